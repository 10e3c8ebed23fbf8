//! The shader contract: a replaceable shader is one function, which the engine's own WGSL is joined to and calls.

use wgpu::naga;

use crate::canvas::Scene;
use crate::content::Content;
use crate::problem::Problem;
use crate::text;

const MAX_SHADER_BYTES: usize = 256 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    Bubble,
    Background,
    Post,
}

impl Role {
    /// The name of both the file and its function.
    pub fn name(self) -> &'static str {
        match self {
            Self::Bubble => "bubble",
            Self::Background => "background",
            Self::Post => "post",
        }
    }

    fn signature(self) -> String {
        let parameter = if self == Self::Bubble { "b: Bubble" } else { "fragCoord: vec2f" };
        format!("fn {}({parameter}) -> vec4f", self.name())
    }
}

/// `shaders/engine/NAME.wgsl`, after what all shaders share.
pub fn engine_source(content: &Content, names: &[&str]) -> String {
    let read = |name| content.load(&[&format!("shaders/engine/{name}.wgsl")], |_, bytes| Ok(text::decode(&bytes)));
    ["common"].iter().chain(names).filter_map(read).collect()
}

/// What `build` makes of the topmost valid shader for `role` in `scene`. It is given a whole module.
pub fn load<T>(content: &Content, scene: Scene, role: Role, build: impl Fn(&str) -> Result<T, Problem>) -> Option<T> {
    let engine = engine_source(content, &["contract", role.name()]);
    let names = [format!("shaders/{}/{}.wgsl", scene.name, role.name()), format!("shaders/{}.wgsl", role.name())];
    content.load(&[&names[0], &names[1]], |_, bytes| {
        if bytes.len() > MAX_SHADER_BYTES {
            return Err(Problem::new(format!("a shader may be at most {} KiB", MAX_SHADER_BYTES >> 10)));
        }
        let own = text::decode(&bytes);
        // The file goes first, so that its line numbers are the module's.
        let module = format!("{own}\nconst iGame = {}u;\n{engine}", scene.number);
        validate(&module, own.len(), role)?;
        build(&module)
    })
}

fn validate(module: &str, own_length: usize, role: Role) -> Result<(), Problem> {
    let problem = |location: Option<naga::SourceLocation>, message: String| match location {
        Some(at) if (at.offset as usize) < own_length => {
            Problem::at(at.line_number as usize, format!("column {}: {message}", at.line_position))
        }
        // A fault in the engine's part means that it could not call the function.
        _ => Problem::new(format!("the shader must be whole and define `{}` ({message})", role.signature())),
    };
    let parsed = naga::front::wgsl::parse_str(module).map_err(|e| problem(e.location(module), e.message().into()))?;
    let mut validator = naga::valid::Validator::new(naga::valid::ValidationFlags::all(), Default::default());
    validator.validate(&parsed).map(drop).map_err(|error| {
        let location = error.spans().last().map(|(span, _)| span.location(module));
        problem(location, format!("{:#}", anyhow::Error::new(error.into_inner())))
    })
}
