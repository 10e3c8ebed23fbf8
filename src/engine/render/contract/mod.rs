//! The shader contract: a replaceable shader is one function, which the engine's own WGSL is joined to and calls.

mod guard;
mod loops;
pub(super) mod probe;
mod smoothstep;
#[cfg(test)]
mod tests;
mod validate;

use std::fmt::Write;
use std::thread::{self, JoinHandle};

use wgpu::naga::{Arena, Expression, Handle, Literal, Module, Span};

use crate::base::{Problem, text};
use crate::engine::canvas::Scene;
use crate::engine::content::{Content, FoundFile, ShaderInputs, built_in};
use loops::{LoopTurns, MAX_SOFTWARE_TURNS, MAX_TURNS};

/// The compiler recurses as deep as a shader's expressions and declarations are chained.
const COMPILER_STACK_BYTES: usize = 256 << 20;
/// Loops that are known to turn no more than this are far from every limit, and are drawn with no probe.
const MAX_UNPROBED_TURNS: u64 = 8192;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ShaderRole {
    Bubble,
    Background,
    Post,
}

impl ShaderRole {
    pub const ALL: [Self; 3] = [Self::Bubble, Self::Background, Self::Post];

    /// The name of both the file and its function.
    pub fn name(self) -> &'static str {
        match self {
            Self::Bubble => "bubble",
            Self::Background => "background",
            Self::Post => "post",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|role| role.name() == name)
    }

    /// The scene's own file, and then the one for every scene.
    pub fn files(self, scene: Scene) -> [String; 2] {
        [format!("shaders/{}/{}.wgsl", scene.name, self.name()), format!("shaders/{}.wgsl", self.name())]
    }

    fn signature(self) -> String {
        let parameter = if self == Self::Bubble { "b: Bubble" } else { "fragCoord: vec2f" };
        format!("fn {}({parameter}) -> vec4f", self.name())
    }
}

/// A valid replaceable shader.
pub struct Shader {
    /// The whole module, with its loops bounded.
    pub module: String,
    /// The shader is not the one that was compiled in.
    pub is_replaced: bool,
    /// The shader reads the time or the pointer.
    pub moves: bool,
    /// The shader's loops could meet a limit, so each frame must try them first.
    pub needs_probe: bool,
}

/// A limit on the turns of loops that a running shader has met.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LoopOverrun {
    OurLimit,
    DriversLimit,
}

impl LoopOverrun {
    pub fn problem(self) -> Problem {
        let limit = match self {
            Self::OurLimit => format!("the limit of {MAX_TURNS} turns for one pixel"),
            Self::DriversLimit => format!("this adapter's limit of about {MAX_SOFTWARE_TURNS} turns for one pixel"),
        };
        Problem::new(format!("this shader's loops have met {limit}, so it is not used; does one of them never end?"))
    }
}

/// A shader file and the engine's text as one module.
struct JoinedShader {
    module: String,
    moves: bool,
    turns: LoopTurns,
    warnings: Vec<Problem>,
}

/// Runs `work` on a thread that has the stack for any shader.
pub fn compiling<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<JoinHandle<T>, Problem> {
    let builder = thread::Builder::new().name("shaders".into()).stack_size(COMPILER_STACK_BYTES);
    builder.spawn(work).map_err(|error| Problem::new(format!("no thread can be started for shaders: {error}")))
}

pub fn finished<T>(compiling: JoinHandle<T>) -> Result<T, Problem> {
    compiling.join().map_err(|_| Problem::new("the shader compiler has failed"))
}

/// Says what is wrong with a shader, with no GPU. Without a `role`, it has that of the function that it defines.
///
/// For a shader that can be used, it gives the warnings.
pub fn check(own: &str, role: Option<ShaderRole>, inputs: &ShaderInputs) -> Result<Vec<Problem>, Problem> {
    let (own, inputs) = (own.to_owned(), inputs.clone());
    finished(compiling(move || {
        let role = role.or_else(|| guard::functions(&own).iter().find_map(|name| ShaderRole::named(name)));
        let role = role.ok_or_else(|| Problem::new("the shader must define `bubble`, `background` or `post`"))?;
        let engine = engine_source(&Content::built_in(), &["contract", role.name()]);
        Ok(join(&own, role, Scene::ARCADE, &inputs, &engine)?.warnings)
    })?)?
}

/// Whether a shader could say `iValue.NAME`.
pub fn is_field_name(name: &str) -> bool {
    let is_plain = name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        && !name.starts_with(guard::RESERVED);
    is_plain && wgpu::naga::front::wgsl::parse_str(&format!("struct S {{ {name}: f32 }}")).is_ok()
}

/// `shaders/engine/NAME.wgsl`, after what all shaders share.
pub fn engine_source(content: &Content, names: &[&str]) -> String {
    let read = |&name: &&str| {
        content.load(&[engine_file(name)], |file, bytes| {
            let own = text::decode(&bytes);
            // Only a checkout can have an engine shader that differs from the built-in one, and so needs checking.
            if *bytes != *built_in::FILES[file.name] {
                validate::module(&own, &surroundings(name), None)?;
            }
            Ok(own)
        })
    };
    ["common"].iter().chain(names).filter_map(read).collect()
}

/// What `build` makes of the topmost valid shader for `role` in `scene`. Call it while [`compiling`].
pub fn load<T>(
    content: &Content,
    scene: Scene,
    role: ShaderRole,
    build: impl Fn(&FoundFile, Shader) -> Result<T, Problem>,
) -> Option<T> {
    let (engine, names) = (engine_source(content, &["contract", role.name()]), role.files(scene));
    let usual = names.iter().find_map(|name| built_in::FILES.get(name)).map(|bytes| text::decode(bytes));
    content.load(&names, |file, bytes| {
        let own = text::decode(&bytes);
        let JoinedShader { module, moves, turns, .. } = join(&own, role, scene, file.source.shader_inputs(), &engine)?;
        let needs_probe = turns.most.is_none_or(|most| most > MAX_UNPROBED_TURNS);
        build(file, Shader { module, is_replaced: usual.as_ref() != Some(&own), moves, needs_probe })
    })
}

fn join(
    own: &str,
    role: ShaderRole,
    scene: Scene,
    inputs: &ShaderInputs,
    engine: &str,
) -> Result<JoinedShader, Problem> {
    let code = guard::check_and_strip(own)?;
    let frame_is_channel = role == ShaderRole::Post && inputs.channels.is_empty();
    let engine = declarations(scene, inputs, frame_is_channel) + engine;
    // The file goes first, and before anything is put into it, so that its lines and columns are the module's.
    let parsed = validate::module(&code, &engine, Some(&role.signature()))?;
    let at =
        |span: Span, message: &str| guard::problem_at(&code, span.to_range().map_or(0, |range| range.start), message);

    let turns = loops::turns(&parsed, role.name());
    if turns.least > MAX_TURNS {
        return Err(at(
            turns.heaviest,
            &format!("the loops take more than the limit of {MAX_TURNS} turns for one pixel"),
        ));
    }
    let mut warnings = Vec::from_iter(loop_warning(turns).map(|message| at(turns.heaviest, &message)));
    let reversed = "the edges of this `smoothstep` are equal or reversed, which some GPUs draw wrongly; \
                    for a falling step, write `1.0 - smoothstep(low, high, x)`";
    warnings.extend(smoothstep::reversed_calls(&parsed).into_iter().map(|span| at(span, reversed)));
    for index in inputs.channels.len().max(frame_is_channel.into())..ShaderInputs::MAX_CHANNELS {
        let name = format!("iChannel{index}");
        let message = format!("`{name}` is clear, since `channels` in mod.toml lists no picture for it");
        warnings.extend(guard::first_mention(&code, &name).map(|offset| guard::problem_at(&code, offset, message)));
    }

    let moves = ["iTime", "iMouse"].iter().any(|name| guard::first_mention(&code, name).is_some());
    let code = guard::without_discards_in_probe(&code);
    let code = if frame_is_channel { guard::renamed(&code, "iChannel0", "popcade_scene") } else { code };
    Ok(JoinedShader { module: format!("{}\n{engine}", guard::bound_loops(&code)), moves, turns, warnings })
}

fn loop_warning(LoopTurns { least, most, .. }: LoopTurns) -> Option<String> {
    if most > Some(MAX_TURNS) {
        return Some(format!(
            "unless they end early, the loops take more than the limit of {MAX_TURNS} turns for one pixel"
        ));
    }
    let limit =
        format!("the software adapter llvmpipe has a limit of {MAX_SOFTWARE_TURNS}, and cannot use this shader");
    (least > MAX_SOFTWARE_TURNS).then(|| format!("the loops take {least} turns for one pixel; {limit}"))
}

/// The value of an expression that is a number or names one.
fn constant(module: &Module, expressions: &Arena<Expression>, handle: Handle<Expression>) -> Option<Literal> {
    match expressions[handle] {
        Expression::Literal(literal) => Some(literal),
        Expression::Constant(named) => constant(module, &module.global_expressions, module.constants[named].init),
        _ => None,
    }
}

/// The part of the contract that depends on the scene and the mod.
fn declarations(scene: Scene, inputs: &ShaderInputs, frame_is_channel: bool) -> String {
    let (mut fields, mut values) = (String::new(), String::new());
    for (index, slider) in inputs.sliders.iter().enumerate() {
        let _ = write!(fields, "{}: f32, ", slider.name);
        let _ = write!(values, "popcade_inputs.values[{}][{}], ", index / 4, index % 4);
    }
    let game = scene.number;
    // The frame does not repeat, or a blur would carry one edge over to the other. GL allows a texture only one sampler.
    let sampler = if frame_is_channel { "popcade_sampler" } else { "popcade_repeating" };
    format!(
        "const iGame = {game}u;\nconst popcade_MAX_TURNS = {MAX_TURNS}u;\n\
         const popcade_FRAME_IS_CHANNEL = {frame_is_channel};\n\
         fn popcade_texel(channel: texture_2d<f32>, uv: vec2f) -> vec4f {{\n\
         return textureSampleLevel(channel, {sampler}, uv, 0.0); }}\n\
         struct popcade_Values {{ {fields}popcade_end: f32 }}\n\
         fn popcade_values() -> popcade_Values {{ return popcade_Values({values}0.0); }}\n"
    )
}

fn engine_file(name: &str) -> String {
    format!("shaders/engine/{name}.wgsl")
}

/// What the engine's file `name` needs to be a whole module.
fn surroundings(name: &str) -> String {
    let (content, declared) = (Content::built_in(), declarations(Scene::ARCADE, &ShaderInputs::NONE, false));
    match (name, ShaderRole::named(name)) {
        ("common", _) => String::new(),
        ("contract", _) => declared + &engine_source(&content, &[]),
        (_, Some(role)) => {
            let function = text::decode(built_in::FILES[&role.files(Scene::ARCADE)[1]]);
            declared + &function + &engine_source(&content, &["contract"])
        }
        _ => engine_source(&content, &[]),
    }
}
