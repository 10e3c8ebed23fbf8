//! Finds packs among the content and the player's levels, and loads what they name.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{PIER, Pack, PackLevel, Story, StoryPage, Stretch};
use crate::base::text::decode;
use crate::base::{DataDir, ProblemKind, intern};
use crate::engine::audio::TUNE_FOLDER;
use crate::engine::canvas::SPRITE_FOLDER;
use crate::engine::content::{Content, FileKind, stem};
use crate::game_api::library::{self, ListedLevel};
use crate::game_api::{GameDef, Scenery};
use crate::sim::level::{self, LocatedText};
use crate::sim::pack::{Leg, PackFile, PageEntry, Trail};

/// The pack `NAME` is the file `NAME.toml` here, and its own levels are in the folder `NAME` beside that.
const FOLDER: &str = "levels/packs";
const LEVELS_IN_A_SETS_STRETCH: usize = 10;

/// The id of the pack that the file called `name` describes, if it is such a file.
pub fn id_of_file(name: &str) -> Option<&str> {
    below_folder(name)?.strip_suffix(".toml").filter(|id| !id.contains('/'))
}

/// The id of the pack in whose own folder the file called `name` lies.
pub fn owner_of(name: &str) -> Option<&str> {
    Some(below_folder(name)?.split_once('/')?.0)
}

fn below_folder(name: &str) -> Option<&str> {
    name.strip_prefix(FOLDER)?.strip_prefix('/')
}

/// The ids of the packs that have files, with the Pier first.
pub fn file_names(content: &Content) -> Vec<String> {
    let mut ids = Vec::from_iter(content.list(FOLDER).iter().filter_map(|name| id_of_file(name)).map(str::to_owned));
    ids.sort_by_key(|id| id != PIER);
    ids
}

/// The pack's file and its path. The content reports a broken one.
fn read_file(id: &str, content: &Content) -> Option<(PackFile, String)> {
    let read = |bytes: &[u8]| PackFile::read(&decode(bytes), &mut Vec::new());
    content.load(&[format!("{FOLDER}/{id}.toml")], |file, bytes| Ok((read(&bytes)?, file.path())))
}

/// Every pack that has a file, and then every set. Without `data`, the player's own levels are left out.
pub fn all(content: &Content, data: Option<&DataDir>, games: &[&'static GameDef]) -> Vec<Arc<Pack>> {
    let sets = games.iter().flat_map(|game| {
        let own = data.into_iter().flat_map(|data| library::own(data, game, &[]));
        sets_among(game, &Vec::from_iter(library::built_in(content, game).into_iter().chain(own)))
    });
    file_names(content).iter().filter_map(|id| load(id, content, games)).chain(sets).collect()
}

/// A level that is missing or broken costs only itself.
pub fn load(id: &str, content: &Content, games: &[&'static GameDef]) -> Option<Arc<Pack>> {
    let (file, path) = read_file(id, content)?;
    let levels = file.levels().map(|name| {
        let loaded = load_level(&level_file(id, &name.text), content, games)
            .map_err(|cause| name.problem(cause).of_kind(ProblemKind::Level).in_file(&path));
        PackLevel { id: name.text.clone(), loaded }
    });
    let mut first_level = 0;
    let stretches = file.stretches.iter().map(|entry| {
        let (start, tune) = (first_level, entry.tune.as_ref().map(|tune| intern(&tune.text)));
        first_level += entry.levels().count();
        Stretch {
            name: Some(entry.name.clone()),
            stars: entry.stars,
            scenery: entry.scenery.as_ref().map(|scenery| Scenery::named(&scenery.text, content)),
            tune,
            story: story(entry.levels().next().map_or("", |first| &first.text), &entry.story, tune),
            levels: start..first_level,
        }
    });
    Some(Arc::new(Pack {
        id: id.to_owned(),
        key: id.to_owned(),
        name: file.name.clone(),
        set_of: None,
        stretches: stretches.collect(),
        trail: Trail::through(file.stretches.iter().map(|stretch| &stretch.legs[..])),
        levels: levels.collect(),
        ending: story("the ending", &file.ending, file.ending_tune.as_ref().map(|tune| intern(&tune.text))),
    }))
}

fn story(key: &str, pages: &[PageEntry], tune: Option<&'static str>) -> Story {
    let page = |entry: &PageEntry| StoryPage { picture: intern(&entry.picture.text), text: entry.text.clone() };
    Story { key: key.to_owned(), pages: pages.iter().map(page).collect(), tune }
}

/// A plain name is one of the pack's own levels. One with a folder, such as `hero/04-bell`, is found from `levels/`.
fn level_file(pack: &str, name: &str) -> String {
    let name = name.strip_suffix(".toml").unwrap_or(name);
    if name.contains('/') { format!("levels/{name}.toml") } else { format!("{FOLDER}/{pack}/{name}.toml") }
}

fn load_level(
    file: &str,
    content: &Content,
    games: &[&'static GameDef],
) -> Result<(&'static GameDef, ListedLevel), String> {
    if !content.has(&[file]) {
        return Err(format!("there is no level `{file}`"));
    }
    let game = game_of(file, content, games).ok_or_else(|| format!("`{file}` cannot be read as a level"))?;
    let listed = library::stacked(content, game, file);
    match &listed.level {
        Err(problem) => Err(problem.to_string()),
        Ok(level) if level.players() > 1 => Err(format!("`{file}` is for two players, and a pack is for one")),
        Ok(_) => Ok((game, listed)),
    }
}

fn game_of(file: &str, content: &Content, games: &[&'static GameDef]) -> Option<&'static GameDef> {
    content.load(&[file], |_, bytes| {
        let named = level::game_of(&decode(&bytes))?;
        let game = games.iter().copied().find(|game| game.name().eq_ignore_ascii_case(&named.text));
        game.ok_or_else(|| named.problem(format!("there is no game `{}`", named.text)))
    })
}

/// The levels of `game` that lie in the packs' own folders.
pub fn levels_of_game(content: &Content, game: &GameDef) -> Vec<ListedLevel> {
    let names_game = |text: &str| level::game_of(text).is_ok_and(|named| named.text.eq_ignore_ascii_case(game.name()));
    let is_of_game = |file: &&String| content.load(&[file], |_, bytes| Ok(names_game(&decode(&bytes)))) == Some(true);
    let files = content.list(FOLDER);
    let levels = files.iter().filter(|file| owner_of(file).is_some() && file.ends_with(".toml")).filter(is_of_game);
    levels.map(|file| library::stacked(content, game, file)).collect()
}

/// A file that a pack names.
pub struct WantedFile<'a> {
    pub written: &'a LocatedText,
    pub kind: FileKind,
    /// Its name among the content, without its ending.
    pub stem: String,
}

pub fn files_wanted<'a>(id: &str, file: &'a PackFile) -> Vec<WantedFile<'a>> {
    let sceneries = file.stretches.iter().filter_map(|stretch| stretch.scenery.as_ref());
    let pictures = sceneries.chain(file.pages().map(|page| &page.picture));
    let tunes = file.stretches.iter().filter_map(|stretch| stretch.tune.as_ref()).chain(&file.ending_tune);
    (file.levels().map(|name| (name, FileKind::Level, stem(&level_file(id, &name.text)).to_owned())))
        .chain(pictures.map(|name| (name, FileKind::Image, format!("{SPRITE_FOLDER}/{}", name.text))))
        .chain(tunes.map(|name| (name, FileKind::Sound, format!("{TUNE_FOLDER}/{}", name.text))))
        .map(|(written, kind, stem)| WantedFile { written, kind, stem })
        .collect()
}

/// A pack for each `set` that some of these levels of `game` name. Its levels are in the order of their names.
pub fn sets_among<'a>(game: &'static GameDef, levels: impl IntoIterator<Item = &'a ListedLevel>) -> Vec<Arc<Pack>> {
    let mut sets = BTreeMap::<&str, Vec<&ListedLevel>>::new();
    for listed in levels {
        if let Some(set) = listed.set() {
            sets.entry(set).or_default().push(listed);
        }
    }
    sets.into_iter().map(|(name, levels)| set(game, name, levels)).collect()
}

fn set(game: &'static GameDef, name: &str, mut levels: Vec<&ListedLevel>) -> Arc<Pack> {
    levels.sort_by_cached_key(|listed| library::natural_order(listed.name()));
    let legs = Vec::from_iter(levels.iter().map(|listed| Leg::Level(LocatedText { text: listed.id.clone(), line: 0 })));
    let stretches = (0..levels.len()).step_by(LEVELS_IN_A_SETS_STRETCH).map(|start| Stretch {
        name: None,
        stars: 0,
        scenery: None,
        tune: None,
        story: Story::default(),
        levels: start..levels.len().min(start + LEVELS_IN_A_SETS_STRETCH),
    });
    let level = |listed: &&ListedLevel| PackLevel { id: listed.id.clone(), loaded: Ok((game, (*listed).clone())) };
    Arc::new(Pack {
        id: name.to_owned(),
        key: format!("{}/{name}", game.name()),
        name: name.to_owned(),
        set_of: Some(game),
        stretches: stretches.collect(),
        trail: Trail::through(legs.chunks(LEVELS_IN_A_SETS_STRETCH)),
        levels: levels.iter().map(level).collect(),
        ending: Story::default(),
    })
}
