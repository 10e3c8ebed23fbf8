//! Shaders as they are written on Shadertoy: GLSL with a `mainImage`, which becomes WGSL that meets the contract.

mod channels;
mod directives;
mod globals;
mod links;
mod macros;
mod mending;
mod module;
mod statements;
mod tokens;

use super::declarations::Declarations;
use super::pass::{CheckedCode, PassSetting};
use super::{engine_file, guard, validate};
use crate::base::crash::catch_expected_panic;
use crate::base::{Problem, text};
use crate::engine::content::{Channel, ShaderInputs, built_in};
use links::Links;
use module::Translation;
use tokens::{Token, Tokens};

const PRELUDE: &str = include_str!("prelude.glsl");
const MAIN_START: &str = "void main ( ) {";
const MAIN_END: &str = "vec4 popcade_colour = vec4 ( 0.0 ) ; \
    mainImage ( popcade_colour , gl_FragCoord . xy ) ; popcade_result = popcade_colour ; }";

/// Where in the source, and what is wrong there.
type GlslFault = (usize, String);

pub fn translate(
    source: &str,
    setting: PassSetting,
    inputs: &ShaderInputs,
    channels: &[Channel],
) -> Result<CheckedCode, Problem> {
    // Places count from the start of the prelude until they leave this function.
    let within_source = |offset: usize| offset.saturating_sub(PRELUDE.len());
    let translated = catch_expected_panic(|| to_wgsl(&format!("{PRELUDE}{source}"), inputs));
    let (Translation { code, functions }, links) = translated
        .ok_or_else(|| Problem::new("the GLSL reader has failed on this shader"))?
        .map_err(|(offset, message)| guard::problem_at(source, within_source(offset), message))?;

    let (PassSetting { role, scene, engine }, main) = (setting, module::MAIN);
    let code = links.put_values_in(code);
    let wanted = Vec::from_iter(links.names.iter().map(|(name, _)| *name));
    let sizes =
        String::from_iter((0..4).map(|index| format!("vec3f(vec2f({}size({index})), 1.0), ", channels::PREFIX)));
    let entry = format!(
        "{} {{\npopcade_toy_coord = vec4f(floor(fragCoord) + 0.5, 0.5, 1.0);\n\
         popcade_toy_times = array(iTime, iTime, iTime, iTime);\niChannelResolution = array({sizes});\n\
         {main}();\nreturn popcade_toy_colour; }}\n",
        role.signature()
    );
    let surroundings = [
        &entry,
        &channels::functions(channels, role),
        &Declarations { scene, role, inputs, wanted: &wanted, frame_is_channel: false }.write(),
        &text::decode(built_in::FILES[&engine_file("shadertoy")]),
        engine,
    ]
    .concat();

    // The WGSL keeps no lines of the source, so a place in it leads to the start of its function.
    let starts =
        functions.iter().filter_map(|(name, at)| Some((code.find(&format!("fn {name}("))?, within_source(*at))));
    let starts = Vec::from_iter(starts);
    let origin = move |offset: usize| starts.iter().rfind(|(start, _)| *start <= offset).map_or(0, |(_, at)| *at);
    let parsed = validate::module(&code, &surroundings, None).map_err(|problem| {
        let offset = code.split_inclusive('\n').take(problem.line.unwrap_or(0)).map(str::len).sum::<usize>();
        let message = format!("this function cannot be translated ({})", problem.message);
        guard::problem_at(source, origin(offset.saturating_sub(1)), message)
    })?;
    let names = links.names.iter().map(|&(name, offset)| (name, within_source(offset))).collect();
    Ok(CheckedCode { code, surroundings, parsed, names, origin: Box::new(origin) })
}

fn to_wgsl(source: &str, inputs: &ShaderInputs) -> Result<(Translation, Links), GlslFault> {
    let mut prelude = Tokens::read(source)?;
    let mut tokens = Tokens(prelude.0.split_off(Tokens::read(PRELUDE)?.0.len()));
    for token in &tokens.0 {
        let refusal = match &*token.text {
            name if name.starts_with(guard::RESERVED) => "names that begin with `popcade_` are the engine's",
            "samplerCube" | "sampler3D" => "a channel is a flat picture, and never a cube map or a volume",
            _ => continue,
        };
        return Err((token.offset, refusal.to_owned()));
    }
    if let Some(index) = mending::index_that_would_run_twice(&tokens) {
        return Err((tokens.0[index].offset, "change the index in a statement of its own".to_owned()));
    }
    links::drop_uniforms(&mut tokens)?;
    let own = globals::declared_names(&tokens);
    let Some(main_image) = tokens.0.iter().rfind(|token| token.text == "mainImage").map(|token| token.offset) else {
        let wanted = "the shader must define `void mainImage(out vec4 fragColor, in vec2 fragCoord)`";
        let advice = if own.contains("post") || own.contains("background") {
            "; if it is WGSL, end its name in `.wgsl`"
        } else {
            ""
        };
        return Err((0, format!("{wanted}{advice}")));
    };
    mending::mend(&mut tokens, &own);
    let (mut tokens, setting) = globals::rearranged(&tokens);
    let words =
        |text: &'static str| text.split_whitespace().map(|word| Token { text: word.to_owned(), offset: main_image });
    tokens.0.extend(words(MAIN_START).chain(setting).chain(words(MAIN_END)));
    let links = Links::make(&mut tokens, &own, inputs);

    let head = links.declarations() + &Vec::from_iter(prelude.0.iter().map(|token| token.text.as_str())).join(" ");
    Ok((module::translate(&head, &tokens)?, links))
}
