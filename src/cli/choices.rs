//! The command line's names for the engine's and the shell's enums, so that those layers need not know clap.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::engine::canvas::Quality;
use crate::engine::frame_timer::FramePhase;
use crate::engine::net::NetworkReach;
use crate::engine::render::{Backend, CrowdPath, PresentMode};
use crate::room::RoomMode;
use crate::shell::window::FaultKind;
use crate::sim::generator::MissionDifficulty;
use crate::sim::round::BotSkill;

pub fn backend() -> impl TypedValueParser<Value = Backend> {
    one_of(Backend::ALL.map(|backend| (backend, PossibleValue::new(backend.name()))))
}

pub fn present_mode() -> impl TypedValueParser<Value = PresentMode> {
    let helps = [
        (PresentMode::Fifo, "Wait for the display"),
        (PresentMode::FifoRelaxed, "Wait for the display, unless the frame is late"),
        (PresentMode::Mailbox, "Show the newest frame, without tearing"),
        (PresentMode::Immediate, "Show each frame at once"),
    ];
    one_of(helps.map(|(mode, help)| {
        (mode, PossibleValue::new(mode.name()).help(help).aliases((mode == PresentMode::Fifo).then_some("vsync")))
    }))
}

pub fn quality() -> impl TypedValueParser<Value = Quality> {
    let helps = [(Quality::Low, "Still backgrounds and no glow"), (Quality::High, "Living backgrounds and glow")];
    one_of(helps.map(|(quality, help)| (quality, PossibleValue::new(quality.name()).help(help))))
}

pub fn crowd_path() -> impl TypedValueParser<Value = CrowdPath> {
    let helps =
        [(CrowdPath::Instanced, "The adapter draws each circle"), (CrowdPath::Painted, "The processor paints them")];
    one_of(helps.map(|(path, help)| (path, PossibleValue::new(path.name()).help(help))))
}

pub fn skill() -> impl TypedValueParser<Value = BotSkill> {
    one_of(BotSkill::ALL.map(|skill| (skill, PossibleValue::new(skill.name()))))
}

pub fn network_reach() -> impl TypedValueParser<Value = NetworkReach> {
    let helps = [
        (NetworkReach::Off, "off", "Open no socket"),
        (NetworkReach::Loopback, "loopback", "This machine only"),
        (NetworkReach::Lan, "lan", "The local network"),
        (NetworkReach::Internet, "internet", "Anywhere, once you have agreed to it"),
    ];
    one_of(helps.map(|(reach, name, help)| (reach, PossibleValue::new(name).help(help))))
}

pub fn room_mode() -> impl TypedValueParser<Value = RoomMode> {
    one_of([RoomMode::Race, RoomMode::Battle].map(|mode| (mode, PossibleValue::new(mode.name()))))
}

pub fn difficulty(text: &str) -> Result<MissionDifficulty, &'static str> {
    text.parse().ok().and_then(MissionDifficulty::new).ok_or("it must be a whole number from 1 to 5")
}

/// The phase that logs call `name`. A hyphen may stand for an underscore.
pub fn frame_phase(name: &str) -> Option<FramePhase> {
    FramePhase::ALL.into_iter().find(|phase| phase.key().eq_ignore_ascii_case(&name.replace('-', "_")))
}

pub fn fault_kind(name: &str) -> Option<FaultKind> {
    match &*name.to_ascii_lowercase() {
        "lost-surface" => Some(FaultKind::LostSurface),
        "refused-surface" => Some(FaultKind::RefusedSurface),
        "lost-device" => Some(FaultKind::LostDevice),
        "empty-window" => Some(FaultKind::EmptyWindow),
        "panic" => Some(FaultKind::Panic),
        "thread-panic" => Some(FaultKind::ThreadPanic),
        _ => None,
    }
}

/// A parser that gives the choice whose name was written. Help and completions list the names.
fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    choices: [(T, PossibleValue); N],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.clone().map(|(_, name)| name)).map(move |written| {
        choices.iter().find(|(_, name)| name.matches(&written, true)).expect("clap has accepted the name").0
    })
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::cli::Cli;

    #[test]
    fn choices_are_read_by_name_or_alias_in_any_letter_case() {
        let parse = |line: &str| Cli::try_parse_from(line.split(' ')).ok().map(|cli| cli.options);
        let options = parse("popcade --backend GL --present-mode VSync --quality High").unwrap();
        assert_eq!(options.gpu().backend, Some(Backend::Gl));
        assert_eq!((options.present_mode, options.quality), (Some(PresentMode::Fifo), Some(Quality::High)));
        assert!(parse("popcade --quality medium").is_none());
        assert_eq!(["draw-list", "Draw_List"].map(frame_phase), [Some(FramePhase::DrawList); 2]);
        assert!(matches!(fault_kind("Lost-Device"), Some(FaultKind::LostDevice)));
    }
}
