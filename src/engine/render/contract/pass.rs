//! One file of a replaceable shader, joined to the engine's text.

use wgpu::naga::{Module, Span};

use super::declarations::{self, Declarations};
use super::listing::SourceListing;
use super::loops::{self, LoopTurns, MAX_SOFTWARE_TURNS, MAX_TURNS};
use super::role::{BUFFERS, buffer_files, is_shadertoy};
use super::{ShaderRole, guard, hints, shadertoy, smoothstep, validate};
use crate::base::Problem;
use crate::engine::canvas::Scene;
use crate::engine::content::{Channel, ChannelSource, FoundFile, ShaderInputs};

/// Loops that are known to turn no more than this are far from every limit, and are drawn with no probe.
const MAX_UNPROBED_TURNS: u64 = 8192;

/// What a shader reads besides its mod's own inputs.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ShaderReads {
    /// Anything that changes from frame to frame.
    pub changes: bool,
    pub previous: bool,
    pub music: bool,
    pub keyboard: bool,
    /// What lies behind the bubbles.
    pub behind: bool,
}

impl ShaderReads {
    pub fn and(self, other: Self) -> Self {
        Self {
            changes: self.changes | other.changes,
            previous: self.previous | other.previous,
            music: self.music | other.music,
            keyboard: self.keyboard | other.keyboard,
            behind: self.behind | other.behind,
        }
    }
}

pub struct ShaderPass {
    /// The whole module, with its loops bounded.
    pub module: String,
    pub channels: Vec<Channel>,
    pub reads: ShaderReads,
    /// The shader's loops could meet a limit, so each frame must try them first.
    pub needs_probe: bool,
    pub warnings: Vec<Problem>,
}

/// Where a shader is to be used.
#[derive(Clone, Copy)]
pub struct PassSetting<'a> {
    pub role: ShaderRole,
    pub scene: Scene,
    /// The engine's own WGSL for the role.
    pub engine: &'a str,
}

/// A shader as valid WGSL, in either language at first.
pub struct CheckedCode {
    pub code: String,
    /// What must follow the code for it to be a module.
    pub surroundings: String,
    pub parsed: Module,
    /// The contract's names that it uses, each with the place in the listing where it first does.
    pub names: Vec<(&'static str, usize)>,
    /// The place in the listing that a place in the code comes from.
    pub origin: Box<dyn Fn(usize) -> usize>,
}

pub const CHANNEL_NAMES: [&str; ShaderInputs::MAX_CHANNELS] = ["iChannel0", "iChannel1", "iChannel2", "iChannel3"];

impl ShaderPass {
    /// `own` is the text of `file`.
    pub fn of(file: &FoundFile, own: &str, setting: PassSetting) -> Result<Self, Problem> {
        let listing = SourceListing::of(file, own)?;
        let mut pass = Self::of_listing(file, &listing.text, setting).map_err(|problem| listing.locate(problem))?;
        pass.warnings = pass.warnings.into_iter().map(|warning| listing.locate(warning)).collect();
        Ok(pass)
    }

    fn of_listing(file: &FoundFile, text: &str, setting: PassSetting) -> Result<Self, Problem> {
        let (inputs, is_shadertoy) = (file.source.shader_inputs(), is_shadertoy(file.name));
        let mut channels = inputs.channels_of(file.name).to_vec();
        if channels.is_empty() && setting.role.changes_a_picture() {
            channels.push(Channel::of(ChannelSource::Frame));
        }
        let CheckedCode { code, surroundings, parsed, names, origin } = match is_shadertoy {
            true => shadertoy::translate(text, setting, inputs, &channels)?,
            false => check_wgsl(text, setting, inputs, &channels)?,
        };
        let at = |span: Span, message: &str| {
            guard::problem_at(text, origin(span.to_range().map_or(0, |range| range.start)), message)
        };
        let turns = loops::turns(&parsed, setting.role.function());
        if turns.least > MAX_TURNS {
            let message = format!("the loops take more than the limit of {MAX_TURNS} turns for one pixel");
            return Err(at(turns.heaviest, &message));
        }
        let mut warnings = Vec::from_iter(loop_warning(turns).map(|message| at(turns.heaviest, &message)));
        let reversed = "the edges of this `smoothstep` are equal or reversed, which some GPUs draw wrongly; \
                        for a falling step, write `1.0 - smoothstep(low, high, x)`";
        warnings.extend(smoothstep::reversed_calls(&parsed).into_iter().map(|span| at(span, reversed)));

        let mut sources = Vec::new();
        for &(name, offset) in &names {
            let Some(index) = CHANNEL_NAMES.iter().position(|channel| *channel == name) else { continue };
            let source = channels.get(index).map_or(&ChannelSource::Nothing, |channel| &channel.source);
            let why_clear =
                why_clear(source, index, file, setting.role).map(|why| format!("`{name}` is clear, since {why}"));
            warnings.extend(why_clear.map(|message| guard::problem_at(text, offset, message)));
            sources.push(source);
        }
        let reads = reads(&Vec::from_iter(names.iter().map(|(name, _)| *name)), &sources);
        let needs_probe = turns.most.is_none_or(|most| most > MAX_UNPROBED_TURNS);
        let module = format!("{}\n{surroundings}", guard::bound_loops(&guard::without_discards_in_probe(&code)));
        let module = if !is_shadertoy && frame_is_first(&channels, setting.role) {
            let (own, rest) = module.split_at(module.len() - surroundings.len());
            guard::renamed(own, "iChannel0", "popcade_scene") + rest
        } else {
            module
        };
        Ok(Self { module, channels, reads, needs_probe, warnings })
    }
}

fn frame_is_first(channels: &[Channel], role: ShaderRole) -> bool {
    role.changes_a_picture() && channels.first().is_some_and(|channel| channel.source == ChannelSource::Frame)
}

fn check_wgsl(
    text: &str,
    setting: PassSetting,
    inputs: &ShaderInputs,
    channels: &[Channel],
) -> Result<CheckedCode, Problem> {
    let PassSetting { role, scene, engine } = setting;
    let code = guard::check_and_strip(text)?;
    let (wanted, frame_is_channel) = (declarations::wanted_by(&code, role), frame_is_first(channels, role));
    let surroundings = Declarations { scene, role, inputs, wanted: &wanted, frame_is_channel }.write() + engine;
    // The file goes first, and before anything is put into it, so that its lines and columns are the module's.
    let parsed = validate::module(&code, &surroundings, Some(&role.signature())).map_err(|problem| {
        let known = guard::declared_names(&surroundings)
            .into_iter()
            .chain(declarations::optional_names(role).map(|name| name as &str));
        hints::explained(problem, &code, &Vec::from_iter(known.filter(|name| !name.starts_with(guard::RESERVED))))
    })?;
    let names = wanted.into_iter().chain(["iTime", "iMouse"]).chain(CHANNEL_NAMES);
    let names = names.filter_map(|name| Some((name, guard::first_mention(&code, name)?))).collect();
    Ok(CheckedCode { code, surroundings, parsed, names, origin: Box::new(|offset| offset) })
}

fn reads(names: &[&str], sources: &[&ChannelSource]) -> ShaderReads {
    let has = |wanted: &[&str]| wanted.iter().any(|name| names.contains(name));
    let moving = [ChannelSource::Music, ChannelSource::Keyboard, ChannelSource::Previous];
    ShaderReads {
        changes: names.iter().any(|name| !CHANNEL_NAMES.contains(name)) || sources.iter().any(|it| moving.contains(it)),
        previous: has(&["previousAt"]) || sources.contains(&&ChannelSource::Previous),
        music: has(&["iMusic", "spectrumAt", "waveAt"]) || sources.contains(&&ChannelSource::Music),
        keyboard: sources.contains(&&ChannelSource::Keyboard),
        behind: has(&["backgroundAt"]),
    }
}

fn why_clear(source: &ChannelSource, index: usize, file: &FoundFile, role: ShaderRole) -> Option<String> {
    match *source {
        ChannelSource::Nothing => Some("`channels` in mod.toml lists no picture for it".to_owned()),
        ChannelSource::Picture(_) => None,
        ChannelSource::Frame if !role.changes_a_picture() => Some("only a post shader has a frame to read".to_owned()),
        ChannelSource::Frame if index == 0 => None,
        _ if !is_shadertoy(file.name) => Some(
            "a channel of a WGSL shader can only be a picture; call `bufferAt`, `previousAt` or `spectrumAt`"
                .to_owned(),
        ),
        ChannelSource::Buffer(buffer) => {
            let names = buffer_files(file.name, buffer);
            let letter = BUFFERS[buffer].to_ascii_uppercase();
            names
                .iter()
                .all(|name| !file.source.has(name))
                .then(|| format!("buffer {letter} has no file `{}`", names[0]))
        }
        _ => None,
    }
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
