//! The replay file: JSON that holds all it takes to play a round again, and to tell if it went the same way.

use std::fmt;
use std::path::Path;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{
    Checksum, CommandName, Control, FieldPoint, InputTape, MAX_TICKS, RoundState, TICKS_PER_SECOND, TimedInput,
};
use crate::base::text::{SizeLimit, json_problem};
use crate::base::{Problem, ProblemKind};

pub const FORMAT: u32 = 1;
const LIMIT: SizeLimit = SizeLimit::mebibytes("a replay", 64);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    pub format: u32,
    pub game: String,
    /// The version of the game's rules.
    pub rules: u32,
    /// The seed is a string in the file, since many JSON readers round 64-bit numbers.
    #[serde(with = "as_text")]
    pub seed: u64,
    /// The whole level file, with every tuning value.
    pub level: String,
    pub ending: ReplayEnding,
    /// One checksum for each whole second.
    pub checksums: Vec<Checksum>,
    pub inputs: Vec<TimedInput>,
}

/// Where a round stood when it ended or was left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReplayEnding {
    pub ticks: u32,
    pub state: RoundState,
    pub score: i64,
    pub checksum: Checksum,
}

impl Replay {
    pub fn open(path: &Path) -> Result<Self, Problem> {
        Self::read(&LIMIT.read(path)?).map_err(|problem| problem.of_kind(ProblemKind::Replay).in_file(path.display()))
    }

    pub fn read(text: &str) -> Result<Self, Problem> {
        let problem = |error: serde_json::Error| {
            let problem = json_problem(&error);
            let cause = if error.is_eof() { "it is cut short" } else { &problem.message };
            Problem { message: format!("not a whole replay: {cause}"), ..problem }
        };
        #[derive(Deserialize)]
        struct ReplayVersion {
            format: u32,
            #[serde(default)]
            recording: bool,
        }
        let ReplayVersion { format, recording } = serde_json::from_str(text).map_err(problem)?;
        if format > FORMAT {
            let message = format!("this replay has format {format} and needs a newer Popcade; this one reads {FORMAT}");
            return Err(Problem::new(message).of_kind(ProblemKind::TooNew));
        }
        let mut replay: Self = serde_json::from_str(text).map_err(problem)?;
        let ticks = replay.ending.ticks;
        if ticks > MAX_TICKS {
            return Err(Problem::new("a replay may last at most 6 hours"));
        }
        // A recording writes its ending last, so one that was killed may hold more than its ending covers.
        if recording {
            replay.inputs.retain(|input| input.tick < ticks);
            replay.checksums.truncate((ticks / TICKS_PER_SECOND) as usize);
        }
        if !replay.inputs.is_sorted_by_key(|input| input.tick) || replay.inputs.iter().any(|input| input.tick >= ticks)
        {
            return Err(Problem::new("the replay's inputs are out of order, or come after its end"));
        }
        if replay.checksums.len() != (ticks / TICKS_PER_SECOND) as usize {
            return Err(Problem::new("the replay does not have one checksum for each second"));
        }
        Ok(replay)
    }

    pub fn write(&self) -> String {
        serde_json::to_string_pretty(self).expect("a replay is plain data") + "\n"
    }

    pub fn tape(&self) -> InputTape {
        InputTape { inputs: self.inputs.clone(), ticks: self.ending.ticks }
    }

    /// Fails where `rerun`, made by playing this replay's tape, went another way.
    pub fn agrees_with(&self, rerun: &Self) -> Result<(), Problem> {
        self.agrees_so_far(rerun)?;
        if self.ending != rerun.ending {
            return Err(Problem::new(format!("it ends with {}, not the recorded {}", rerun.ending, self.ending)));
        }
        Ok(())
    }

    pub fn agrees_so_far(&self, rerun: &Self) -> Result<(), Problem> {
        if let Some(index) = self.checksums.iter().zip(&rerun.checksums).position(|(a, b)| a != b) {
            let (second, recorded, found) = (index + 1, self.checksums[index], rerun.checksums[index]);
            return Err(Problem::new(format!(
                "the checksum at second {second} is {found}, not the recorded {recorded}"
            )));
        }
        Ok(())
    }
}

impl fmt::Display for ReplayEnding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let state = format!("{:?}", self.state).to_lowercase();
        write!(f, "score {} ({state}, tick {}, checksum {})", self.score, self.ticks, self.checksum)
    }
}

/// An input is written as `TICK PLAYER` and then `pointer PHASE FINGER X Y`, `hold ACTION`, `release ACTION`, `axis
/// NAME VALUE` or `command NAME VALUE`.
impl fmt::Display for TimedInput {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} ", self.tick, self.input.player)?;
        match self.input.control {
            Control::Pointer { finger, phase, at } => write!(f, "pointer {} {finger} {} {}", phase.name(), at.x, at.y),
            Control::Action { action, down } => {
                write!(f, "{} {}", if down { "hold" } else { "release" }, action.name())
            }
            Control::Axis { axis, value } => write!(f, "axis {} {value}", axis.name()),
            Control::Command { name, value } => write!(f, "command {name} {value}"),
        }
    }
}

impl FromStr for TimedInput {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        parse_input(&text.split(' ').take(8).collect::<Vec<_>>()).ok_or_else(|| format!("`{text:.60}` is not an input"))
    }
}

fn parse_input(words: &[&str]) -> Option<TimedInput> {
    let [tick, player, rest @ ..] = words else { return None };
    let control = match *rest {
        ["pointer", phase, finger, x, y] => Control::Pointer {
            finger: finger.parse().ok()?,
            phase: phase.parse().ok()?,
            at: FieldPoint { x: x.parse().ok()?, y: y.parse().ok()? },
        },
        [edge @ ("hold" | "release"), action] => Control::Action { action: action.parse().ok()?, down: edge == "hold" },
        ["axis", axis, value] => Control::Axis { axis: axis.parse().ok()?, value: value.parse().ok()? },
        ["command", name, value] => {
            Control::Command { name: CommandName::from(name).ok()?, value: value.parse().ok()? }
        }
        _ => return None,
    };
    Some(TimedInput { tick: tick.parse().ok()?, input: control.by(player.parse().ok()?) })
}

impl Serialize for TimedInput {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        as_text::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for TimedInput {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        as_text::deserialize(deserializer)
    }
}

mod as_text {
    use std::fmt::Display;
    use std::str::FromStr;

    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(value: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(value)
    }

    pub fn deserialize<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}
