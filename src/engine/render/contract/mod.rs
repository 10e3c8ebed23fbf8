//! The shader contract: a replaceable shader is one function, which the engine's own WGSL is joined to and calls.

mod declarations;
mod guard;
mod hints;
mod listing;
mod loops;
mod pass;
pub(super) mod probe;
mod role;
mod shadertoy;
mod smoothstep;
#[cfg(test)]
mod tests;
mod validate;

use std::thread::{self, JoinHandle};

use wgpu::naga::{Arena, Expression, Handle, Literal, Module};

pub use pass::{ShaderPass, ShaderReads};
pub use role::{BUFFERS, ShaderRole, buffer_files};

use crate::base::{Problem, text};
use crate::engine::canvas::Scene;
use crate::engine::content::{Bytes, Content, FoundFile, ShaderInputs, built_in};
use declarations::Declarations;
use listing::SourceListing;
use loops::{MAX_SOFTWARE_TURNS, MAX_TURNS};
use pass::PassSetting;

/// The compiler recurses as deep as a shader's expressions and declarations are chained.
const COMPILER_STACK_BYTES: usize = 256 << 20;

/// A valid replaceable shader.
pub struct Shader {
    pub image: ShaderPass,
    /// They are drawn in this order before the image. Each has its index in [`BUFFERS`].
    pub buffers: Vec<(usize, ShaderPass)>,
    /// The shader is not the one that was compiled in.
    pub is_replaced: bool,
    pub is_shadertoy: bool,
}

impl Shader {
    pub fn passes(&self) -> impl Iterator<Item = &ShaderPass> {
        self.buffers.iter().map(|(_, pass)| pass).chain([&self.image])
    }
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

/// Runs `work` on a thread that has the stack for any shader.
pub fn compiling<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<JoinHandle<T>, Problem> {
    compiler_thread().spawn(work).map_err(no_thread)
}

/// Like [`compiling`], and waits for the work.
pub fn compiled<T: Send>(work: impl FnOnce() -> T + Send) -> Result<T, Problem> {
    thread::scope(|scope| finished(compiler_thread().spawn_scoped(scope, work).map_err(no_thread)?.join()))
}

pub fn finished<T>(joined: thread::Result<T>) -> Result<T, Problem> {
    joined.map_err(|_| Problem::new("the shader compiler has failed"))
}

fn compiler_thread() -> thread::Builder {
    thread::Builder::new().name("shaders".into()).stack_size(COMPILER_STACK_BYTES)
}

fn no_thread(error: std::io::Error) -> Problem {
    Problem::new(format!("no thread can be started for shaders: {error}"))
}

/// Says what is wrong with `file`, whose text is `own`, with no GPU. If its name tells no role, it has that of the
/// function that it defines.
///
/// For a shader that can be used, it gives the warnings.
pub fn check(file: &FoundFile, own: &str) -> Result<Vec<Problem>, Problem> {
    compiled(|| {
        let by_function = || guard::functions(own).iter().find_map(|name| ShaderRole::of_file(name));
        let by_text = || if role::is_shadertoy(file.name) { Some(ShaderRole::Background) } else { by_function() };
        let role = ShaderRole::of_file(file.name).or_else(by_text);
        let role =
            role.ok_or_else(|| Problem::new("the shader must define `bubble`, `crowd`, `background` or `post`"))?;
        if role::is_shadertoy(file.name) && !role.fills_a_picture() {
            return Err(Problem::new("a Shadertoy shader can be `background.glsl`, `field.glsl` or `post.glsl`"));
        }
        let engine = engine_source(&Content::built_in(), &["contract", role.function()]);
        Ok(ShaderPass::of(file, own, PassSetting { role, scene: Scene::ARCADE, engine: &engine })?.warnings)
    })?
}

/// The names of the files that `file` includes, and of its Common.
pub fn parts_of(file: &FoundFile) -> Vec<String> {
    let listing = file.source.read(file.name).and_then(|bytes| SourceListing::of(file, &text::decode(&bytes)));
    listing.iter().flat_map(SourceListing::parts).map(str::to_owned).collect()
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
    content.load(&role.files(scene), |file, bytes| build(file, read(content, file, &bytes, scene, role)?))
}

/// Like [`load`], for every mod that has a shader of its own for `role`, from the bottom up.
pub fn load_chain<T>(
    content: &Content,
    scene: Scene,
    role: ShaderRole,
    build: impl Fn(&FoundFile, Shader) -> Result<T, Problem>,
) -> Vec<T> {
    let links = content.load_each(&role.files(scene), |file, bytes| {
        let is_own = is_replaced(&text::decode(&bytes), scene, role);
        is_own.then(|| build(file, read(content, file, &bytes, scene, role)?)).transpose()
    });
    links.into_iter().flatten().collect()
}

fn is_replaced(own: &str, scene: Scene, role: ShaderRole) -> bool {
    role.files(scene).iter().find_map(|name| built_in::FILES.get(name)).is_none_or(|usual| text::decode(usual) != own)
}

fn read(content: &Content, file: &FoundFile, bytes: &[u8], scene: Scene, role: ShaderRole) -> Result<Shader, Problem> {
    let engine = engine_source(content, &["contract", role.function()]);
    let (setting, own) = (PassSetting { role, scene, engine: &engine }, text::decode(bytes));
    let (image, mut buffers) = (ShaderPass::of(file, &own, setting)?, Vec::new());
    for index in (0..BUFFERS.len()).filter(|_| role.fills_a_picture()) {
        let Some(name) = buffer_files(file.name, index).into_iter().find(|name| file.source.has(name)) else {
            continue;
        };
        let mut read_buffer = |file: &FoundFile, bytes: Bytes| ShaderPass::of(file, &text::decode(&bytes), setting);
        let buffer = content.load_found(&FoundFile { name: &name, ..*file }, &mut read_buffer);
        buffers.push((index, buffer.ok_or_else(|| Problem::new(format!("it is not used until `{name}` is mended")))?));
    }
    Ok(Shader {
        image,
        buffers,
        is_replaced: is_replaced(&own, scene, role),
        is_shadertoy: role::is_shadertoy(file.name),
    })
}

/// The value of an expression that is a number or names one.
fn constant(module: &Module, expressions: &Arena<Expression>, handle: Handle<Expression>) -> Option<Literal> {
    match expressions[handle] {
        Expression::Literal(literal) => Some(literal),
        Expression::Constant(named) => constant(module, &module.global_expressions, module.constants[named].init),
        _ => None,
    }
}

fn engine_file(name: &str) -> String {
    format!("shaders/engine/{name}.wgsl")
}

/// What the engine's file `name` needs to be a whole module.
fn surroundings(name: &str) -> String {
    let (content, scene, inputs) = (Content::built_in(), Scene::ARCADE, &ShaderInputs::NONE);
    let declared = Declarations { scene, role: ShaderRole::Post, inputs, wanted: &[], frame_is_channel: false }.write();
    match (name, ShaderRole::of_file(name)) {
        ("common", _) => String::new(),
        ("contract", _) => declared + &engine_source(&content, &[]),
        ("shadertoy", _) => declared + &engine_source(&content, &["contract"]),
        (_, Some(role)) => {
            format!("{declared}{} {{ return vec4f(); }}{}", role.signature(), engine_source(&content, &["contract"]))
        }
        _ => engine_source(&content, &[]),
    }
}
