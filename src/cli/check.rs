//! `popcade check`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use serde::Serialize;

use super::{print, print_json};
use crate::kit::library;
use crate::problem::Problem;
use crate::{audio, games, level};

#[derive(clap::Args)]
pub struct Args {
    /// Level files, OGG files, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Checked {
    path: String,
    kind: &'static str,
    ok: bool,
    problems: Vec<Finding>,
    #[serde(flatten)]
    sound: Option<Sound>,
}

#[derive(Serialize)]
struct Finding {
    severity: &'static str,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
}

#[derive(Serialize)]
struct Sound {
    sample_rate: u32,
    channels: u8,
    frames: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let mut checked = Vec::new();
    for path in &args.paths {
        let before = checked.len();
        visit(path, &mut checked);
        if checked.len() == before {
            checked.push(verdict(path, "folder", Err(Problem::new("it holds no levels or sounds")), Vec::new()));
        }
    }
    if args.json {
        print_json(&checked)?;
    }
    for file in checked.iter().filter(|_| !args.json) {
        for Finding { severity, message, line } in &file.problems {
            print(Problem { line: *line, ..Problem::new(format!("{severity}: {message}")) }.in_file(&file.path))?;
        }
        if file.ok {
            print(format_args!("{}: ok", file.path))?;
        }
    }
    match checked.iter().filter(|file| !file.ok).count() {
        0 => Ok(()),
        failed => bail!("{failed} of {} failed the check", checked.len()),
    }
}

fn is_sound(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ogg"))
}

fn visit(path: &Path, checked: &mut Vec<Checked>) {
    let Ok(entries) = fs::read_dir(path) else { return checked.push(check_file(path)) };
    let mut entries: Vec<_> = entries.flatten().collect();
    entries.sort_by_key(fs::DirEntry::path);
    for entry in entries {
        // Links to folders are not followed, since they can go round in a circle.
        if entry.file_type().is_ok_and(|kind| kind.is_dir())
            || library::is_level_file(&entry.path())
            || is_sound(&entry.path())
        {
            visit(&entry.path(), checked);
        }
    }
}

fn check_file(path: &Path) -> Checked {
    let mut warnings = Vec::new();
    if is_sound(path) {
        let bytes = fs::read(path).map_err(|error| Problem::new(format!("cannot be read: {error}")));
        let sound = bytes.and_then(|bytes| audio::inspect(bytes.into())).map(|info| {
            warnings = info.warnings;
            Some(Sound { sample_rate: info.sample_rate, channels: info.channels, frames: info.frames })
        });
        return verdict(path, "sound", sound, warnings);
    }
    if path.is_file() && path.extension().is_some_and(|ending| !ending.eq_ignore_ascii_case("toml") && ending != "txt")
    {
        return verdict(
            path,
            "other",
            Err(Problem::new("only levels (.toml) and sounds (.ogg) can be checked")),
            warnings,
        );
    }
    let read = level::LIMIT.read(path).and_then(|text| {
        let game = games::of_level(&text)?;
        let level = (game.read_level)(&text, &mut warnings)?;
        if let Some((grid, workshop)) = game.workshop.map(|workshop| (workshop.grid(&*level), workshop)) {
            match (grid.filled().count(), grid.hanging(workshop.floating()).len()) {
                (0, _) => warnings.push(Problem::new("the grid is empty")),
                (_, 0) => {}
                (_, hanging) => warnings
                    .push(Problem::new(format!("nothing holds up {hanging} of the bubbles, so they fall before play"))),
            }
        }
        Ok(None)
    });
    verdict(path, "level", read, warnings)
}

fn verdict(path: &Path, kind: &'static str, read: Result<Option<Sound>, Problem>, warnings: Vec<Problem>) -> Checked {
    let finding = |severity, Problem { message, line, .. }| Finding { severity, message, line };
    let mut checked =
        Checked { path: path.display().to_string(), kind, ok: read.is_ok(), problems: Vec::new(), sound: None };
    match read {
        Ok(sound) => checked.sound = sound,
        Err(problem) => checked.problems.push(finding("error", problem)),
    }
    checked.problems.extend(warnings.into_iter().map(|warning| finding("warning", warning)));
    checked
}
