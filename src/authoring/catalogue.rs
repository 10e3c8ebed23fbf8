//! Every name that a mod can give a file.

use std::collections::BTreeSet;

use crate::engine::canvas::{SPRITE_FOLDER, Scene};
use crate::engine::content::{FileKind, built_in, stem};
use crate::engine::render::contract::ShaderRole;
use crate::game_api::prizes::PICTURE_FOLDER;
use crate::game_api::{GameDef, pack};
use crate::games;
use crate::ui::{LANGUAGES_FOLDER, Language};

const ENGINE_SHADERS: &str = "shaders/engine/";

/// The files that are compiled in, without the translations and those that no mod can replace.
pub fn built_in_files() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    let files = built_in::FILES.iter().map(|(name, bytes)| (name.as_str(), *bytes));
    let is_translation = |name| Language::of_file(name).is_some_and(|language| language != Language::ENGLISH);
    files.filter(move |(name, _)| !name.starts_with(ENGINE_SHADERS) && !is_translation(name))
}

/// The built-in files' names, and the names that are looked for though nothing is built in under them. Each has one of
/// its endings.
pub fn names() -> BTreeSet<String> {
    let optional = games::scenes().flat_map(|scene| {
        let skins = scene.bubbles.sprites().map(|sprite| format!("{SPRITE_FOLDER}/{sprite}.png"));
        let roles = ShaderRole::ALL.into_iter().filter(move |&role| match role {
            ShaderRole::Bubble => !scene.bubbles.kinds.is_empty(),
            ShaderRole::Crowd => scene.bubbles.has_crowds,
            ShaderRole::Field => scene != Scene::ARCADE,
            ShaderRole::Background | ShaderRole::Post => true,
        });
        let frame = (scene != Scene::ARCADE).then(|| format!("{SPRITE_FOLDER}/{}/frame.png", scene.name));
        skins.chain(frame).chain(roles.flat_map(move |role| role.files(scene)))
    });
    built_in_files().map(|(name, _)| name.to_owned()).chain(optional).collect()
}

/// The game that a level of this name is played in.
pub fn game_of(name: &str) -> Option<&'static GameDef> {
    games::named(name.strip_prefix("levels/")?.split_once('/')?.0).ok()
}

/// Why no game would read a file called `name`, if that is so. `known` is what [`names`] gives.
pub fn why_unused(name: &str, known: &BTreeSet<String>) -> Option<String> {
    let kind = FileKind::of(name);
    if let Some(meant) = name.strip_suffix(".txt").filter(|meant| FileKind::of(meant).is_some()) {
        return Some(format!("this replaces nothing; take `.txt` off its name, to leave `{meant}`"));
    }
    if kind == Some(FileKind::Level)
        && let Some(id) = pack::owner_of(name)
    {
        return (!known.contains(name)).then(|| format!("this is never played; the pack `{id}` does not list it"));
    }
    if kind == Some(FileKind::Level) {
        let advice = "this is never played; a level goes in its game's folder, such as `levels/hero/`";
        return (game_of(name).is_none() && pack::id_of_file(name).is_none()).then(|| advice.to_owned());
    }
    // A mod's prizes and charms bring pictures of their own.
    let is_in = |folder| name.starts_with(&format!("{SPRITE_FOLDER}/{folder}/"));
    if kind == Some(FileKind::Image) && (is_in(PICTURE_FOLDER) || games::night::PICTURE_FOLDERS.into_iter().any(is_in))
    {
        return None;
    }
    if kind == Some(FileKind::Text) {
        let advice = format!("this is never read; messages go in a language's folder, such as `{LANGUAGES_FOLDER}de/`");
        return Language::of_file(name).is_none().then_some(advice);
    }
    if name.starts_with(ENGINE_SHADERS) {
        return Some("this replaces nothing; the engine's own shaders cannot be replaced".to_owned());
    }
    if let Some(twin) = known.iter().find(|known| stem(known) == stem(name)).and_then(|twin| FileKind::of(twin)) {
        let endings = twin.endings().join("` or `.");
        return (kind != Some(twin)).then(|| format!("this replaces nothing; it must be a `.{endings}` file"));
    }
    Some(format!("this replaces nothing; the nearest name is `{}`", nearest(name, known)))
}

/// A right name in a wrong folder is as likely a slip as a wrong letter, so the last part counts by itself too.
pub(super) fn nearest(name: &str, known: &BTreeSet<String>) -> String {
    let (kind, wanted) = (FileKind::of(name), String::from_iter(stem(name).chars().take(120)));
    let last = |stem: &str| stem.rsplit('/').next().unwrap_or_default().to_owned();
    let likeness = |other: &&String| {
        let alike = strsim::normalized_damerau_levenshtein;
        alike(&wanted, stem(other)) + alike(&last(&wanted), &last(stem(other)))
    };
    let of_its_kind = known.iter().filter(|other| kind.is_none() || FileKind::of(other) == kind);
    let nearest = of_its_kind.max_by(|a, b| likeness(a).total_cmp(&likeness(b))).map_or("", String::as_str);
    if kind.is_some() { format!("{}{}", stem(nearest), &name[stem(name).len()..]) } else { nearest.to_owned() }
}
