//! Scripts: what a player does, one step a line.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::Path;

use super::{Axis, Control, FieldPoint, InputTape, MAX_TICKS, Phase, TICKS_PER_SECOND, TimedInput};
use crate::base::Problem;
use crate::base::text::{SizeLimit, suggestion};

const LIMIT: SizeLimit = SizeLimit::mebibytes("a script", 64);
const COORDINATES: RangeInclusive<f64> = -100_000.0..=100_000.0;

/// Each step, and what follows its name.
const STEPS: [(&str, &str); 14] = [
    ("wait", " SECONDS"),
    ("move", " X Y"),
    ("pointer-down", ""),
    ("pointer-up", ""),
    ("pointer-cancel", ""),
    ("tap", " X Y"),
    ("drag", " X Y X Y ..."),
    ("press", " ACTION"),
    ("hold", " ACTION"),
    ("release", " ACTION"),
    ("player", " N"),
    ("finger", " N"),
    ("axis", " NAME VALUE"),
    ("command", " NAME [VALUE]"),
];

pub fn open(path: &Path, commands: &[&'static str]) -> Result<InputTape, Problem> {
    read(&LIMIT.read(path)?, commands).map_err(|problem| problem.in_file(path.display()))
}

/// The inputs of the script `text`, for a game that knows `commands`.
pub fn read(text: &str, commands: &[&'static str]) -> Result<InputTape, Problem> {
    let mut script =
        ScriptReader { commands, tape: InputTape::default(), player: 0, finger: 0, pointers: BTreeMap::new() };
    for (line, number) in text.lines().zip(1..) {
        let line = line.split('#').next().unwrap_or_default().to_lowercase();
        let words: Vec<_> = line.split_whitespace().collect();
        let [step, arguments @ ..] = words.as_slice() else { continue };
        script.step(step, arguments).map_err(|message| Problem::at(number, message))?;
        if script.tape.ticks > MAX_TICKS {
            return Err(Problem::at(number, "a script may last at most 6 hours"));
        }
    }
    Ok(script.tape)
}

struct ScriptReader<'a> {
    commands: &'a [&'static str],
    tape: InputTape,
    player: u8,
    finger: u8,
    /// Where each finger of each player last was.
    pointers: BTreeMap<(u8, u8), FieldPoint>,
}

impl ScriptReader<'_> {
    fn step(&mut self, step: &str, arguments: &[&str]) -> Result<(), String> {
        let here = self.pointers.get(&(self.player, self.finger)).copied().unwrap_or_default();
        match (step, arguments) {
            ("wait", [seconds]) => {
                let seconds = number(seconds, 0.0..=f64::from(MAX_TICKS / TICKS_PER_SECOND))?;
                self.tape.ticks += (seconds * f64::from(TICKS_PER_SECOND)).round() as u32;
            }
            ("move", [x, y]) => self.pointer(Phase::Move, point(x, y)?),
            ("pointer-down", []) => self.pointer(Phase::Down, here),
            ("pointer-up", []) => self.pointer(Phase::Up, here),
            ("pointer-cancel", []) => self.pointer(Phase::Cancel, here),
            ("tap", [x, y]) => {
                self.pointer(Phase::Down, point(x, y)?);
                self.pointer(Phase::Up, point(x, y)?);
            }
            ("drag", [first_x, first_y, between @ .., last_x, last_y]) if between.len().is_multiple_of(2) => {
                self.pointer(Phase::Down, point(first_x, first_y)?);
                for pair in between.chunks(2) {
                    self.pointer(Phase::Move, point(pair[0], pair[1])?);
                }
                self.pointer(Phase::Up, point(last_x, last_y)?);
            }
            ("press", [action]) => {
                self.send(Control::Action { action: action.parse()?, down: true });
                self.send(Control::Action { action: action.parse()?, down: false });
            }
            ("hold" | "release", [action]) => {
                self.send(Control::Action { action: action.parse()?, down: step == "hold" })
            }
            ("player", [player]) => self.player = whole_number(player, 0..=255)? as u8,
            ("finger", [finger]) => self.finger = whole_number(finger, 0..=255)? as u8,
            ("axis", [axis, tilt]) => {
                let value = (number(tilt, -1.0..=1.0)? * f64::from(Axis::FULL_TILT)).round() as i16;
                self.send(Control::Axis { axis: axis.parse()?, value });
            }
            ("command", [name]) => self.command(name, 1)?,
            ("command", [name, value]) => self.command(name, whole_number(value, i32::MIN..=i32::MAX)?)?,
            _ => {
                return Err(match STEPS.iter().find(|(name, _)| *name == step) {
                    Some((name, usage)) => format!("this step is written `{name}{usage}`"),
                    None => format!("unknown step `{step:.40}`; {}", suggestion(step, STEPS.map(|(name, _)| name))),
                });
            }
        }
        Ok(())
    }

    fn command(&mut self, name: &str, value: i32) -> Result<(), String> {
        let Some(known) = self.commands.iter().find(|known| **known == name) else {
            return Err(format!("unknown command `{name:.40}`; {}", suggestion(name, self.commands.iter().copied())));
        };
        self.send(Control::command(known, value));
        Ok(())
    }

    fn pointer(&mut self, phase: Phase, at: FieldPoint) {
        self.pointers.insert((self.player, self.finger), at);
        self.send(Control::Pointer { finger: self.finger, phase, at });
    }

    fn send(&mut self, control: Control) {
        self.tape.inputs.push(TimedInput { tick: self.tape.ticks, input: control.by(self.player) });
        self.tape.ticks += 1;
    }
}

fn point(x: &str, y: &str) -> Result<FieldPoint, String> {
    Ok(FieldPoint::nearest(number(x, COORDINATES)?, number(y, COORDINATES)?))
}

fn number(word: &str, range: RangeInclusive<f64>) -> Result<f64, String> {
    word.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        let hint = if word.contains(',') { "; decimals take a point, and spaces part the numbers" } else { "" };
        format!("`{word:.40}` is not a number from {} to {}{hint}", range.start(), range.end())
    })
}

fn whole_number(word: &str, range: RangeInclusive<i32>) -> Result<i32, String> {
    let number = word.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("`{word:.40}` is not a whole number from {} to {}", range.start(), range.end()))
}
