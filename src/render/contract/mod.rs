//! The shader contract: a replaceable shader is one function, which the engine's own WGSL is joined to and calls.

mod guard;
#[cfg(test)]
mod tests;
mod validate;

use std::fmt::Write;
use std::thread::{self, JoinHandle};

use crate::canvas::Scene;
use crate::content::{Content, Found, ShaderInputs, built_in};
use crate::problem::Problem;
use crate::text;

/// The compiler recurses as deep as a shader's expressions and declarations are chained.
const COMPILER_STACK_BYTES: usize = 256 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    Bubble,
    Background,
    Post,
}

impl Role {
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
    /// It is not the one that was compiled in.
    pub is_replaced: bool,
    /// It reads the time or the pointer.
    pub moves: bool,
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
pub fn check(own: &str, role: Option<Role>, inputs: &ShaderInputs) -> Result<(), Problem> {
    let (own, inputs) = (own.to_owned(), inputs.clone());
    finished(compiling(move || {
        let role = role.or_else(|| guard::functions(&own).iter().find_map(|name| Role::named(name)));
        let role = role.ok_or_else(|| Problem::new("the shader must define `bubble`, `background` or `post`"))?;
        let engine = engine_source(&Content::built_in(), &["contract", role.name()]);
        join(&own, role, &(declarations(Scene::ARCADE, &inputs) + &engine)).map(drop)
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
            // Only a checkout has others.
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
    role: Role,
    build: impl Fn(&Found, Shader) -> Result<T, Problem>,
) -> Option<T> {
    let (engine, names) = (engine_source(content, &["contract", role.name()]), role.files(scene));
    let usual = names.iter().find_map(|name| built_in::FILES.get(name)).map(|bytes| text::decode(bytes));
    content.load(&names, |file, bytes| {
        let own = text::decode(&bytes);
        let module = join(&own, role, &(declarations(scene, file.source.shader_inputs()) + &engine))?;
        let moves = guard::mentions(&own, &["iTime", "iMouse"]);
        build(file, Shader { module, is_replaced: usual.as_ref() != Some(&own), moves })
    })
}

fn join(own: &str, role: Role, engine: &str) -> Result<String, Problem> {
    let code = guard::admit(own)?;
    // The file goes first, and before anything is put into it, so that its lines and columns are the module's.
    validate::module(&code, engine, Some(&role.signature()))?;
    Ok(format!("{}\n{engine}", guard::bound_loops(&code)))
}

/// The part of the contract that depends on the scene and the mod.
fn declarations(scene: Scene, inputs: &ShaderInputs) -> String {
    let (mut fields, mut values) = (String::new(), String::new());
    for (index, slider) in inputs.sliders.iter().enumerate() {
        let _ = write!(fields, "{}: f32, ", slider.name);
        let _ = write!(values, "popcade_inputs.values[{}][{}], ", index / 4, index % 4);
    }
    let (game, turns) = (scene.number, guard::MAX_TURNS);
    format!(
        "const iGame = {game}u;\nconst popcade_MAX_TURNS = {turns}u;\n\
         struct popcade_Values {{ {fields}popcade_end: f32 }}\n\
         fn popcade_values() -> popcade_Values {{ return popcade_Values({values}0.0); }}\n"
    )
}

fn engine_file(name: &str) -> String {
    format!("shaders/engine/{name}.wgsl")
}

/// What the engine's file `name` needs to be a whole module.
fn surroundings(name: &str) -> String {
    let (content, declared) = (Content::built_in(), declarations(Scene::ARCADE, &ShaderInputs::NONE));
    match (name, Role::named(name)) {
        ("common", _) => String::new(),
        ("contract", _) => declared + &engine_source(&content, &[]),
        (_, Some(role)) => {
            let function = text::decode(built_in::FILES[&role.files(Scene::ARCADE)[1]]);
            declared + &function + &engine_source(&content, &["contract"])
        }
        _ => engine_source(&content, &[]),
    }
}
