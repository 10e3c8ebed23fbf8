//! A game's levels as tiles, from which the player picks one to play or to edit.

mod lucky_dip;
mod mission_picture;
mod tile;
mod view;

use std::sync::Arc;
use std::time::Duration;

use lucky_dip::LuckyDip;
pub use mission_picture::MissionPicture;
#[cfg(test)]
pub use tile::stars_earned;

use crate::game_api::library::{LevelFilter, LevelOrigin, ListedLevel};
use crate::game_api::{GameDef, Launch, LevelList, Question, Reply, Route, Screen, ScreenInfo, Services};
use crate::ui::{ControlId, Node, ScrollAction, ScrollGrid, Text, Tone, Ui, msg};

const RANDOM_TILE: ControlId = ControlId { name: "random", index: None };

#[derive(Clone, Copy)]
enum GalleryPurpose {
    Play,
    /// As `Play`, without the levels that ship.
    PlayAdded,
    PlayMissions,
    PlayTogether,
    /// The gallery closes with a reply, which is made from the chosen level if there is one.
    Load(fn(Option<ListedLevel>) -> Reply),
}

pub struct Gallery {
    game: &'static GameDef,
    purpose: GalleryPurpose,
    list: LevelList,
    /// Those built-in levels that are not deleted, and then the player's own.
    levels: Arc<[ListedLevel]>,
    /// One for each level, which only a mission uses.
    pictures: Vec<MissionPicture>,
    grid: ScrollGrid,
    /// A level that gets the focus as soon as it is listed.
    opens_at: Option<LevelOrigin>,
    /// The id of the level played last, as of the last time that the focus was put on it.
    followed: String,
}

pub enum GalleryAction {
    Pick(usize),
    PlayRandom,
    ShowScores(usize),
    AskToDelete(usize),
    Delete(LevelOrigin),
    ShowPacks,
    SetPointerSecond(bool),
    Refuse,
    Scroll(ScrollAction),
    Back,
}

impl Gallery {
    pub fn new(game: &'static GameDef, cx: &mut Services) -> Self {
        Self::with_purpose(game, GalleryPurpose::Play, cx)
    }

    pub fn of_own_levels(game: &'static GameDef, cx: &mut Services) -> Self {
        Self::with_purpose(game, GalleryPurpose::PlayAdded, cx)
    }

    pub fn of_levels_for_several(game: &'static GameDef, cx: &mut Services) -> Self {
        Self::with_purpose(game, GalleryPurpose::PlayTogether, cx)
    }

    pub fn of_missions(game: &'static GameDef, cx: &mut Services) -> Self {
        Self::with_purpose(game, GalleryPurpose::PlayMissions, cx)
    }

    /// It opens at the level from `opens_at`, or else at the level played last.
    pub fn for_loading(
        game: &'static GameDef,
        opens_at: Option<LevelOrigin>,
        reply: fn(Option<ListedLevel>) -> Reply,
        cx: &mut Services,
    ) -> Self {
        let followed = if opens_at.is_some() { last_played(game, cx) } else { "" }.to_owned();
        Self { opens_at, followed, ..Self::with_purpose(game, GalleryPurpose::Load(reply), cx) }
    }

    fn with_purpose(game: &'static GameDef, purpose: GalleryPurpose, cx: &mut Services) -> Self {
        let filter = match purpose {
            GalleryPurpose::Play | GalleryPurpose::PlayAdded => LevelFilter::Classic,
            GalleryPurpose::PlayMissions => LevelFilter::Missions,
            GalleryPurpose::PlayTogether => LevelFilter::Together,
            GalleryPurpose::Load(_) => LevelFilter::All,
        };
        let (list, levels, grid) = (LevelList::filtered(game, filter, cx), Arc::default(), ScrollGrid::default());
        let mut gallery =
            Self { game, purpose, list, levels, pictures: Vec::new(), grid, opens_at: None, followed: String::new() };
        gallery.gather_levels(cx);
        gallery
    }

    /// The built-in levels that suit the gallery's purpose, with those that the player has deleted.
    fn built_in(&self) -> impl Iterator<Item = &ListedLevel> + Clone {
        let only_added = matches!(self.purpose, GalleryPurpose::PlayAdded);
        self.list.built_in().iter().filter(move |listed| !only_added || listed.is_added())
    }

    fn gather_levels(&mut self, cx: &Services) {
        let kept = self.built_in().filter(|listed| !cx.profile.has_deleted(self.game.name(), &listed.id));
        self.levels = kept.chain(self.list.own().iter()).cloned().collect();
        self.pictures = self.levels.iter().map(|_| MissionPicture::default()).collect();
        self.grid.set_count(self.tile_count());
    }

    fn offers_sets(&self) -> bool {
        !self.is_for_loading() && self.levels.iter().any(|listed| listed.set().is_some())
    }

    fn is_for_loading(&self) -> bool {
        matches!(self.purpose, GalleryPurpose::Load(_))
    }

    fn is_of_missions(&self) -> bool {
        matches!(self.purpose, GalleryPurpose::PlayMissions | GalleryPurpose::PlayTogether)
    }

    /// The tile after the last level is the random one.
    fn tile_count(&self) -> usize {
        let has_random = match self.purpose {
            GalleryPurpose::Play | GalleryPurpose::PlayAdded => self.game.grid_editor.is_some_and(|it| it.generates()),
            GalleryPurpose::PlayMissions => true,
            GalleryPurpose::PlayTogether | GalleryPurpose::Load(_) => false,
        };
        self.levels.len() + usize::from(has_random)
    }

    fn tile_id(&self, index: usize) -> ControlId {
        if index < self.levels.len() { ("level", index).into() } else { RANDOM_TILE }
    }

    fn tile_index(&self, id: ControlId) -> Option<usize> {
        if id == RANDOM_TILE { Some(self.levels.len()) } else { id.index }
    }

    fn focus_on(&mut self, index: usize, cx: &mut Services) {
        self.grid.show(index);
        cx.focus(self.tile_id(index));
    }

    fn position_of(&self, origin: &LevelOrigin) -> Option<usize> {
        self.levels.iter().position(|listed| listed.origin == *origin)
    }

    fn pick(&self, index: usize, cx: &mut Services) {
        match (Launch::listed(self.game, &self.levels, index), self.purpose) {
            (Ok(_), GalleryPurpose::Load(reply)) => cx.close_with(reply(Some(self.levels[index].clone()))),
            (Ok(launch), _) => cx.go(Route::Play(launch)),
            (Err(problem), _) => {
                let question = Question::new(msg!("gallery-broken-title"), problem.to_string());
                Self::ask(Question { way_out: msg!("gallery-close"), ..question }, cx);
            }
        }
    }

    fn ask_to_delete(listed: &ListedLevel, cx: &mut Services) {
        let text = match listed.origin {
            LevelOrigin::File(_) => msg!("gallery-delete-own", name = Text::Authored(listed.name())),
            LevelOrigin::Stack(_) => msg!("gallery-delete-built-in", name = Text::Authored(listed.name())),
        };
        let question = Question::new(msg!("gallery-delete-title"), cx.catalogue.string(text));
        let delete = GalleryAction::Delete(listed.origin.clone());
        Self::ask(question.answer("delete", delete, msg!("gallery-delete"), Tone::Danger), cx);
    }

    fn delete(&mut self, origin: LevelOrigin, cx: &mut Services) {
        let Some(index) = self.position_of(&origin) else { return };
        match origin {
            LevelOrigin::File(path) => self.list.delete_own(path, cx),
            LevelOrigin::Stack(_) => {
                let (game, id) = (self.game.name(), self.levels[index].id.clone());
                cx.change_profile(move |profile| _ = profile.game_mut(game).deleted_levels.insert(id.clone()));
            }
        }
        self.gather_levels(cx);
        self.focus_on(index.min(self.tile_count().saturating_sub(1)), cx);
    }
}

fn last_played<'a>(game: &GameDef, cx: &'a Services) -> &'a str {
    cx.profile.games.get(game.name()).map_or("", |record| &record.last_level)
}

impl Screen for Gallery {
    type Action = GalleryAction;

    fn info(&self) -> ScreenInfo {
        let name = match self.purpose {
            GalleryPurpose::PlayMissions => "missions",
            GalleryPurpose::PlayTogether => "together",
            _ => "gallery",
        };
        ScreenInfo::of_game(name, self.game)
    }

    fn view<'a>(&'a self, ui: Ui<'a, GalleryAction>, cx: &'a Services) -> Node<'a> {
        view::gallery(self, ui, cx)
    }

    fn act(&mut self, action: GalleryAction, cx: &mut Services) {
        match action {
            GalleryAction::Pick(index) => self.pick(index, cx),
            GalleryAction::PlayRandom if self.is_of_missions() => cx.open(LuckyDip::new(self.game)),
            GalleryAction::PlayRandom => {
                let launch = Launch::generated(self.game, cx.fresh_seed(), &cx.catalogue);
                launch.into_iter().for_each(|launch| cx.go(Route::Play(launch)));
            }
            GalleryAction::ShowScores(index) => cx.go(Route::scores(self.game, &self.levels[index])),
            GalleryAction::AskToDelete(index) => Self::ask_to_delete(&self.levels[index], cx),
            GalleryAction::Delete(origin) => self.delete(origin, cx),
            GalleryAction::ShowPacks => cx.go(Route::Packs),
            GalleryAction::SetPointerSecond(is_on) => {
                cx.change_settings(move |settings| settings.pointer_plays_second = is_on);
            }
            GalleryAction::Refuse => cx.sound("ui/denied"),
            GalleryAction::Scroll(scroll) => {
                if let Some(index) = self.grid.act(scroll) {
                    cx.sound("ui/move");
                    cx.focus(self.tile_id(index));
                }
            }
            GalleryAction::Back => match self.purpose {
                GalleryPurpose::Load(reply) => cx.close_with(reply(None)),
                _ => cx.close(),
            },
        }
    }

    fn update(&mut self, elapsed: Duration, cx: &mut Services) {
        if self.list.update(elapsed, cx) {
            self.gather_levels(cx);
        }
        if let Some(index) = self.opens_at.as_ref().and_then(|origin| self.position_of(origin)) {
            self.opens_at = None;
            self.focus_on(index, cx);
        }
        let last_level = last_played(self.game, cx);
        if last_level != self.followed
            && let Some(index) = self.levels.iter().position(|listed| listed.id == last_level)
        {
            self.followed = last_level.to_owned();
            self.focus_on(index, cx);
        }
        self.grid.advance(elapsed.as_secs_f32());
    }
}
