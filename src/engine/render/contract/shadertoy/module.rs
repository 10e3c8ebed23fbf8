//! Has naga turn mended GLSL into WGSL, and says what it finds wrong in the terms of the shader's source.

use naga::front::glsl::{ErrorKind, Frontend};
use naga::valid::{ModuleInfo, ValidationFlags, Validator};
use naga::{Module, Span};

use super::tokens::Tokens;
use super::{GlslFault, channels, links, statements};
use crate::engine::render::contract::guard::RESERVED;
use crate::engine::render::contract::hints;

/// The WGSL function that GLSL's `main` becomes.
pub const MAIN: &str = "popcade_toy";

pub struct Translation {
    pub code: String,
    /// Each function's name in the code, and where it stands in the source.
    pub functions: Vec<(String, usize)>,
}

/// `head` comes before the tokens.
pub fn translate(head: &str, tokens: &Tokens) -> Result<Translation, GlslFault> {
    let (mut glsl, mut starts) = (format!("#version 450\n{head}"), Vec::new());
    for token in &tokens.0 {
        starts.push(glsl.len());
        glsl.extend([&token.text, " "]);
    }
    let index_of =
        |span: Span| starts.partition_point(|&start| start <= span.to_range().map_or(0, |range| range.start));
    let origin = |span: Span| tokens.0[index_of(span).saturating_sub(1)].offset;

    let mut module = Frontend::default().parse(&naga::ShaderStage::Fragment.into(), &glsl).map_err(|errors| {
        let fault = errors
            .errors
            .first()
            .map(|error| (origin(error.meta), describe(&error.kind, tokens, index_of(error.meta))));
        fault.unwrap_or_default()
    })?;
    let validate = |module: &Module| -> Result<ModuleInfo, GlslFault> {
        Validator::new(ValidationFlags::all(), Default::default()).validate(module).map_err(|error| {
            let offset = error.spans().last().map_or(0, |(span, _)| origin(*span));
            let cause = anyhow::Error::new(error.into_inner()).root_cause().to_string();
            (offset, format!("the types here do not go together, or this cannot be translated ({cause})"))
        })
    };
    validate(&module)?;
    naga::compact::compact(&mut module, naga::compact::KeepUnused::No);
    set_names_apart(&mut module);
    let closed = module.functions.iter_mut().try_for_each(|(_, function)| statements::close_cases(&mut function.body));
    closed
        .map_err(|span| (origin(span), "a `case` cannot fall through into the next; end it with `break`".to_owned()))?;
    let name_and_place = |(handle, function): (_, &naga::Function)| {
        (function.name.clone().unwrap_or_default(), origin(module.functions.get_span(handle)))
    };
    let functions = module.functions.iter().map(name_and_place).collect();
    let code = naga::back::wgsl::write_string(&module, &validate(&module)?, naga::back::wgsl::WriterFlags::empty());
    let code = code.map_err(|error| (0, format!("the shader cannot be translated ({error})")))?;
    Ok(Translation { code: finished(&code), functions })
}

/// Gives the shader's own things names that none of the engine's has, and makes its entry point a plain function.
fn set_names_apart(module: &mut Module) {
    let mut count = 0;
    let mut rename = |name: &mut Option<String>| {
        count += 1;
        *name = Some(format!("toy{count}x"));
    };
    let is_engines =
        |name: &Option<String>, prefix| name.as_ref().is_some_and(|name: &String| name.starts_with(prefix));
    module.constants.iter_mut().for_each(|(_, constant)| rename(&mut constant.name));
    let globals = module.global_variables.iter_mut().map(|(_, variable)| &mut variable.name);
    globals.filter(|name| !is_engines(name, links::PREFIX)).for_each(&mut rename);
    for (_, function) in
        module.functions.iter_mut().filter(|(_, function)| !is_engines(&function.name, channels::PREFIX))
    {
        rename(&mut function.name);
        function.arguments.iter_mut().for_each(|argument| rename(&mut argument.name));
        function.local_variables.iter_mut().for_each(|(_, variable)| rename(&mut variable.name));
    }
    for entry in std::mem::take(&mut module.entry_points) {
        module.functions.append(naga::Function { name: Some(MAIN.to_owned()), ..entry.function }, Span::UNDEFINED);
    }
}

/// Cuts the variables and functions that only stood in for the engine's, and mends the calls.
fn finished(code: &str) -> String {
    let (variable, function) = (format!("var<private> {}", links::PREFIX), format!("fn {}", channels::PREFIX));
    let mut is_in_stand_in = false;
    let kept = code.split_inclusive('\n').filter(|line| {
        let is_cut = is_in_stand_in || line.starts_with(&function);
        is_in_stand_in = is_cut && !line.starts_with('}');
        !is_cut && !line.starts_with(&variable)
    });
    let mut copies = 0;
    kept.map(|line| statements::with_arguments_copied(line, &mut copies)).collect()
}

/// The fault lies at the token before index `next`.
fn describe(error: &ErrorKind, tokens: &Tokens, next: usize) -> String {
    let unknown = |name: &str| {
        let names = tokens.0.iter().map(|token| token.text.as_str()).filter(|name| !name.starts_with(RESERVED));
        hints::unknown_name(name, names.chain(links::known_names().map(|name| name as &str)))
    };
    let (found, message) = (tokens.before(next), error.to_string().replace(RESERVED, ""));
    match error {
        ErrorKind::UnknownVariable(name) if name == "iValue" => {
            format!("mod.toml has no `[[value]]` called `{}`", tokens.at(next + 1))
        }
        ErrorKind::UnknownVariable(name) => unknown(name),
        ErrorKind::InvalidToken(..)
            if ["fn", "let"].iter().any(|word| [found, tokens.before(next - 1)].contains(word)) =>
        {
            "this is WGSL; end the file's name in `.wgsl`".to_owned()
        }
        ErrorKind::InvalidToken(..) => {
            format!("`{found}` cannot stand here; is a `;` missing before it, or a type misspelt?")
        }
        _ if message.contains("Unknown function 'texture") => {
            "this lookup is not supported; use `texture`, `textureLod` or `texelFetch` on a flat picture, and never a cube map".to_owned()
        }
        _ if message.contains("Unknown function") => {
            let name = message.split('\'').nth(1).unwrap_or(found);
            format!("no function `{name}` takes these arguments; check its spelling and their types")
        }
        _ => message,
    }
}
