//! Reads files as the games would, with no window, GPU or sound card, and says what is wrong with each.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use serde::Serialize;

use super::shaders::{ShaderParts, mod_around};
use super::{catalogue, packs};
use crate::base::{Problem, text};
use crate::engine::audio;
use crate::engine::canvas::{Artwork, Font};
use crate::engine::content::built_in::{self, BuiltIn, ROOTS};
use crate::engine::content::{Bytes, ContentSource, FileKind, FoundFile, stem};
use crate::engine::mods::manifest::{self, Manifest};
use crate::engine::mods::{ModPack, is_junk};
use crate::engine::render::contract;
use crate::game_api::GameDef;
use crate::game_api::pack::id_of_file;
use crate::game_api::prizes::{PRIZE_FILE, PrizeFile};
use crate::games;
use crate::games::night::{CHARM_FILE, CharmFile};
use crate::sim::pack::PackFile;
use crate::ui::{LANGUAGES_FOLDER, Language, Theme, check_messages, decode_messages, missing_messages};

/// The result of checking one file, whose problems carry its path.
pub struct CheckedFile {
    pub path: String,
    pub kind: &'static str,
    pub outcome: Result<Option<FileMeasures>, Problem>,
    pub warnings: Vec<Problem>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum FileMeasures {
    Sound { sample_rate: u32, channels: u8, frames: u64 },
    Image { width: u32, height: u32 },
}

type CheckResult = Result<Option<FileMeasures>, Problem>;

impl CheckedFile {
    fn of(path: impl ToString, kind: &'static str, read: impl FnOnce(&mut Vec<Problem>) -> CheckResult) -> Self {
        let (path, mut warnings) = (path.to_string(), Vec::new());
        let outcome = read(&mut warnings).map_err(|problem| problem.in_file(&path));
        Self { warnings: warnings.into_iter().map(|warning| warning.in_file(&path)).collect(), path, kind, outcome }
    }

    /// The file's problems, each with whether it is an error. An error comes first.
    pub fn problems(&self) -> impl Iterator<Item = (&Problem, bool)> {
        let error = self.outcome.as_ref().err().map(|error| (error, true));
        error.into_iter().chain(self.warnings.iter().map(|warning| (warning, false)))
    }
}

/// Checks a file, a mod, or a folder of either.
pub fn path(path: &Path) -> Vec<CheckedFile> {
    let mut checked = Vec::new();
    visit(path, &mut checked);
    if checked.is_empty() {
        let empty = Problem::new("it holds no levels, sounds, images, shaders or mods");
        checked.push(CheckedFile::of(path.display(), "folder", |_| Err(empty)));
    }
    checked
}

pub fn whole_mod(pack: &ModPack) -> Vec<CheckedFile> {
    let left_out = pack.warnings.iter().map(|warning| {
        CheckedFile::of(warning.file.as_deref().unwrap_or_default(), "other", |warnings| {
            warnings.push(warning.clone());
            Ok(None)
        })
    });
    left_out.chain(in_mod(pack, pack.names())).chain(translations(pack)).collect()
}

/// For each language that the mod has messages in, those that will show in English.
fn translations(pack: &ModPack) -> Vec<CheckedFile> {
    let mut sources = BTreeMap::<_, (Language, Vec<String>)>::new();
    for (language, name) in pack.names().filter_map(|name| Some((Language::of_file(name)?, name))) {
        let (_, own) = sources.entry(language.tag()).or_insert((language, Vec::new()));
        own.extend(pack.read(name).map(|bytes| decode_messages(&bytes)));
    }
    let checked = sources.into_iter().map(|(tag, (language, own))| {
        CheckedFile::of(pack.path.join(LANGUAGES_FOLDER).join(tag).display(), "language", |warnings| {
            let missing = missing_messages(language, &Vec::from_iter(own.iter().map(String::as_str)));
            let lines = missing.into_iter().map(|(file, ids)| format!("missing from `{file}`: {}", ids.join(" ")));
            warnings.extend(lines.map(Problem::new));
            Ok(None)
        })
    });
    checked.filter(|language| !language.warnings.is_empty()).collect()
}

/// Checks these files of a mod, and passes over what is not meant for the games, such as a licence.
pub fn in_mod<'a>(pack: &ModPack, names: impl Iterator<Item = &'a str>) -> Vec<CheckedFile> {
    let (mut known, parts) = (catalogue::names(), ShaderParts::of(pack));
    known.extend(parts.names_used(pack, &known).into_iter().chain(packs::names_used(pack)).chain(pack.icon()));
    let is_meant = |name: &&str| {
        let is_in_root = name.split_once('/').is_some_and(|(root, _)| ROOTS.contains(&root));
        // Notepad adds `.txt` to a name of its own accord.
        let was_renamed = name.strip_suffix(".txt").and_then(FileKind::of).is_some();
        let is_prose = [".md", ".txt"].iter().any(|ending| name.ends_with(ending)) && !name.starts_with("levels/");
        let is_engines = pack.is_checkout && name.starts_with("shaders/engine/");
        was_renamed || ((is_in_root || FileKind::of(name).is_some()) && !is_prose && !is_engines)
    };
    names.filter(is_meant).map(|name| file_of_mod(pack, name, &known, &parts)).collect()
}

fn file_of_mod(pack: &ModPack, name: &str, known: &BTreeSet<String>, parts: &ShaderParts) -> CheckedFile {
    let (kind, inputs) = (FileKind::of(name), pack.shader_inputs());
    CheckedFile::of(pack.path_of(name), kind.map_or("other", FileKind::name), |warnings| {
        if name == manifest::FILE {
            let manifest = pack.read_manifest(warnings)?;
            let has_shader = |stem: &&String| FileKind::Shader.names(stem).iter().any(|name| pack.has(name));
            let strays = manifest.inputs.own_channels.keys().filter(|stem| !has_shader(stem));
            warnings
                .extend(strays.map(|stem| Problem::new(format!("the mod has no shader `{stem}` for these channels"))));
            let missing = manifest.pictures().find(|picture| !pack.has(picture));
            return missing.map_or(Ok(None), |name| Err(Problem::new(format!("the mod has no texture `{name}`"))));
        }
        let is_texture = inputs.pictures().any(|picture| picture == name);
        let why_unused = catalogue::why_unused(name, known).filter(|_| !is_texture);
        warnings.extend(why_unused.iter().map(Problem::new));
        let Some(kind) = kind.filter(|_| pack.has(name)) else { return Ok(None) };
        let winner = kind.names(stem(name)).into_iter().find(|twin| pack.has(twin));
        let winner = winner.filter(|winner| winner != name && !is_texture);
        warnings.extend(winner.map(|winner| Problem::new(format!("`{winner}` is used instead"))));
        if why_unused.is_some() && kind == FileKind::Data {
            return Ok(None);
        }
        if let Some(id) = id_of_file(name) {
            return packs::check(pack, id, &text::decode(&pack.read(name)?), warnings).map(|()| None);
        }
        let has = |file: &String| pack.has(file) || built_in::FILES.contains_key(file);
        let has_picture = |stem: &str| FileKind::Image.names(stem).iter().any(has);
        if name == CHARM_FILE {
            return CharmFile::read(&text::decode(&pack.read(name)?), &has_picture, warnings).map(|_| None);
        }
        if name == PRIZE_FILE {
            return PrizeFile::read(&text::decode(&pack.read(name)?), &games::ALL, &has_picture, warnings)
                .map(|_| None);
        }
        if kind == FileKind::Shader {
            return parts.check(pack, name).map(|found| warnings.extend(found)).map(|()| None);
        }
        if kind == FileKind::Level {
            warnings.extend(packs::missing_from_level(pack, name));
        }
        read(kind, &FoundFile { name, source: pack }, pack.read(name)?, warnings)
    })
}

fn visit(path: &Path, checked: &mut Vec<CheckedFile>) {
    if ModPack::is_at(path) || is_misshapen_mod(path) {
        return match ModPack::open(path, None) {
            Ok(pack) => checked.extend(whole_mod(&pack)),
            Err(problem) => checked.push(CheckedFile::of(path.display(), "mod", |_| Err(problem))),
        };
    }
    let Ok(entries) = fs::read_dir(path) else { return checked.push(loose_file(path)) };
    let mut entries = Vec::from_iter(entries.flatten());
    entries.sort_by_key(fs::DirEntry::path);
    for entry in entries {
        let name = entry.file_name().to_string_lossy().to_lowercase();
        // Links to folders are not followed, since they can go round in a circle.
        let is_folder = entry.file_type().is_ok_and(|kind| kind.is_dir()) && !entry.path().ends_with("shaders/engine");
        if !is_junk(&name) && (is_folder || FileKind::of(&name).is_some() || name.ends_with(".zip")) {
            visit(&entry.path(), checked);
        }
    }
}

/// Whether `path` has a folder that only a mod would, with a letter or a level missing.
fn is_misshapen_mod(path: &Path) -> bool {
    let slips = ["shader", "asset", "level", "sprites"];
    !path.ends_with("assets") && slips.iter().any(|slip| path.join(slip).is_dir())
}

fn loose_file(path: &Path) -> CheckedFile {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let kind = match FileKind::of(&name) {
        Some(FileKind::Data) if reader_of_data(&name).is_none() => Some(FileKind::Level),
        None if !path.is_file() || stem(&name) == name || name.ends_with(".txt") => Some(FileKind::Level),
        kind => kind,
    };
    CheckedFile::of(path.display(), kind.map_or("other", FileKind::name), |warnings| {
        let known = "levels (.toml), sounds, images, shaders (.wgsl, .glsl), messages (.ftl), fonts and mods";
        let kind = kind.ok_or_else(|| Problem::new(format!("only {known} can be checked")))?;
        if let Some((pack, name)) = (kind == FileKind::Shader).then(|| mod_around(path)).flatten() {
            return ShaderParts::of(&pack).check(&pack, &name).map(|found| warnings.extend(found)).map(|()| None);
        }
        read(kind, &FoundFile { name: &name, source: &BuiltIn }, kind.limit().read_bytes(path)?.into(), warnings)
    })
}

pub fn read(kind: FileKind, found: &FoundFile, bytes: Bytes, warnings: &mut Vec<Problem>) -> CheckResult {
    let (name, file) = (found.name, found.name.rsplit('/').next().unwrap_or_default());
    match kind {
        FileKind::Sound => {
            let sound = audio::inspect(bytes)?;
            warnings.extend(sound.warnings);
            let (seconds, most) = (sound.seconds, audio::MAX_EFFECT_SECONDS);
            if name.starts_with(audio::EFFECT_FOLDER) && seconds > most as f64 {
                return Err(Problem::new(format!(
                    "it lasts {seconds:.1} seconds, and only the first {most} of an effect play"
                )));
            }
            let (sample_rate, channels, frames) = (sound.sample_rate, sound.channels, sound.frames);
            return Ok(Some(FileMeasures::Sound { sample_rate, channels, frames }));
        }
        FileKind::Image => {
            let artwork = Artwork::read(bytes)?.cut(found.source.strip_of(name))?;
            artwork.try_painting()?;
            let mut omissions = artwork.flaws.omissions.into_iter();
            let first = omissions.next();
            warnings.extend(omissions.chain(artwork.flaws.warnings));
            first.map_or(Ok(()), Err)?;
            return Ok(Some(FileMeasures::Image { width: artwork.size.x, height: artwork.size.y }));
        }
        FileKind::Font => _ = Font::read(bytes)?,
        FileKind::Shader => warnings.extend(contract::check(found, &text::decode(&bytes))?),
        FileKind::Text => {
            let is_translation = Language::of_file(name).is_some_and(|language| language != Language::ENGLISH);
            check_messages(&decode_messages(&bytes), is_translation, warnings)?
        }
        FileKind::Level => level(&text::decode(&bytes), catalogue::game_of(name), warnings)?,
        FileKind::Data => reader_of_data(file).map_or(Ok(()), |read| read(&text::decode(&bytes), warnings))?,
    }
    Ok(None)
}

fn reader_of_data(file: &str) -> Option<crate::game_api::DataReader> {
    match file {
        manifest::FILE => Some(|text, warnings| Manifest::read(text, "", warnings).map(drop)),
        "theme.toml" => Some(|text, warnings| Theme::read(text, warnings).map(drop)),
        "charms.toml" => Some(|text, warnings| CharmFile::read(text, &|_| true, warnings).map(drop)),
        "prizes.toml" => Some(|text, warnings| PrizeFile::read(text, &games::ALL, &|_| true, warnings).map(drop)),
        _ => games::named(stem(file)).ok()?.tools.read_data,
    }
}

fn level(text: &str, game: Option<&'static GameDef>, warnings: &mut Vec<Problem>) -> Result<(), Problem> {
    if game.is_none() && PackFile::is_meant_by(text) {
        return PackFile::read(text, warnings).map(drop);
    }
    let game = game.map_or_else(|| games::of_level(text), Ok)?;
    let level = (game.rules.read_level)(text, warnings)?;
    if let Some(grid_editor) = game.grid_editor.filter(|grid_editor| !grid_editor.deals()) {
        warnings.extend(match (grid_editor.grid(&*level).filled().count(), grid_editor.hanging(&*level).len()) {
            (0, _) => Some(Problem::new("the grid is empty")),
            (_, 0) => None,
            (_, loose) => {
                Some(Problem::new(format!("nothing holds up {loose} of the bubbles, so they fall before play")))
            }
        });
    }
    Ok(())
}
