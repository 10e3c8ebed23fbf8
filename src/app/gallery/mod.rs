//! A game's levels as tiles. Only the rows in view are touched, so a thousand levels cost no more than twenty.

mod shelf;
mod tile;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use glam::vec2;

use shelf::TileLayout;

use super::question::Question;
use crate::base::Rect;
use crate::base::jobs::{self, Pending};
use crate::engine::canvas::{Shape, Sprite};
use crate::engine::content::{FileKind, Revision};
use crate::engine::controls::{Edge, Key, UserInput};
use crate::game_api::library::{self, ListedLevel};
use crate::game_api::{GameDef, Launch, PieceLayer, Reply, Route, Screen, Services};
use crate::ui::{Act, Behaviour, Button, Focus, Id, Tone, Ui};

/// Files that are copied into the data folder appear within this time.
const RESCAN_SECONDS: f32 = 1.0;
/// How quickly the scroll closes on its goal, as the rate of an exponential.
const SCROLL_RATE: f32 = 22.0;

#[derive(Clone, Copy, PartialEq)]
pub enum GalleryPurpose {
    Play,
    /// It replies with the chosen level.
    Edit,
}

pub struct Gallery {
    game: &'static GameDef,
    purpose: GalleryPurpose,
    built_in: Vec<ListedLevel>,
    /// Of those in the stack, it lists only the ones that mods add.
    only_added: bool,
    revision: Revision,
    own: Arc<[ListedLevel]>,
    /// Those built-in levels that are not deleted, and then the player's own.
    levels: Arc<[ListedLevel]>,
    /// It answers with nothing if nothing has changed.
    scan: Option<Pending<Option<Arc<[ListedLevel]>>>>,
    seconds_since_scan: f32,
    /// The level played last, as of the last time that the focus was put on it.
    followed: String,
    scroll: f32,
    scroll_goal: f32,
    to_delete: Option<ListedLevel>,
}

impl Gallery {
    pub fn new(game: &'static GameDef, purpose: GalleryPurpose, cx: &mut Services) -> Self {
        let mut gallery = Self {
            game,
            purpose,
            revision: cx.content.revision(),
            built_in: library::built_in(&cx.content, game),
            only_added: false,
            own: Arc::new([]),
            levels: Arc::new([]),
            scan: None,
            seconds_since_scan: 0.0,
            followed: String::new(),
            scroll: 0.0,
            scroll_goal: 0.0,
            to_delete: None,
        };
        gallery.gather(cx);
        gallery.rescan(cx);
        gallery
    }

    pub fn of_own_levels(game: &'static GameDef, cx: &mut Services) -> Self {
        let mut gallery = Self { only_added: true, ..Self::new(game, GalleryPurpose::Play, cx) };
        gallery.gather(cx);
        gallery
    }

    fn gather(&mut self, cx: &Services) {
        self.built_in.retain(|listed| !self.only_added || listed.is_added());
        let kept = self.built_in.iter().filter(|listed| !cx.profile.has_deleted(self.game.name(), &listed.id));
        self.levels = kept.chain(self.own.iter()).cloned().collect();
    }

    fn rescan(&mut self, cx: &mut Services) {
        let (game, known) = (self.game, self.own.clone());
        self.seconds_since_scan = 0.0;
        self.scan = Some(cx.jobs.read(move |data| {
            let found = library::own(data, game, &known);
            let is_unchanged = found.len() == known.len() && found.iter().zip(known.iter()).all(|(a, b)| a.is_same(b));
            (!is_unchanged).then(|| found.into())
        }));
    }

    fn tile_count(&self) -> usize {
        self.levels.len() + usize::from(self.purpose == GalleryPurpose::Play && self.game.grid_editor.is_some())
    }

    /// The tile after the last level is the random one.
    fn tile_id(&self, index: usize) -> Id {
        if index < self.levels.len() { Id::nth("level", index) } else { "random".into() }
    }

    fn index_of(&self, id: Id) -> Option<usize> {
        if id.name == "random" { Some(self.levels.len()) } else { id.index }
    }

    fn shelf(&self, cx: &Services) -> TileLayout {
        TileLayout::new(&cx.view, self.tile_count())
    }

    fn focus_on(&mut self, index: usize, cx: &mut Services) {
        let (shelf, index) = (self.shelf(cx), index.min(self.tile_count().saturating_sub(1)));
        self.scroll_goal = shelf.scroll_to_show(index, self.scroll_goal);
        // The tile must be drawn in this very frame, or it could not keep the focus.
        self.scroll = self.scroll.clamp(self.scroll_goal - shelf.pitch.y / 2.0, self.scroll_goal + shelf.pitch.y / 2.0);
        cx.wanted_focus = Some(self.tile_id(index));
    }

    fn pick(&mut self, index: usize, cx: &mut Services) {
        let Some(listed) = self.levels.get(index) else {
            let launch = Launch::generated(self.game, cx.fresh_seed());
            return launch.into_iter().for_each(|launch| cx.go(Route::Play(launch)));
        };
        match (Launch::listed(self.game, &self.levels, index), self.purpose) {
            (Ok(launch), GalleryPurpose::Play) => cx.go(Route::Play(launch)),
            (Ok(_), GalleryPurpose::Edit) => cx.close_with(Reply::Level(listed.clone())),
            (Err(problem), _) => cx.open(Question::new("A broken level", problem.to_string(), &[]).or_else("Close")),
        }
    }

    fn ask_to_delete(&mut self, index: usize, cx: &mut Services) {
        let Some(listed) = self.levels.get(index) else { return cx.sound("ui/denied") };
        let consequence =
            if listed.path().is_some() { "Its file goes for good." } else { "It can be restored in Settings." };
        let text = format!("Delete “{}”? {consequence}", listed.name());
        cx.open(Question::new("Delete level", text, &[("delete", "Delete", Tone::Danger)]));
        self.to_delete = Some(listed.clone());
    }

    fn delete(&mut self, listed: ListedLevel, cx: &mut Services) {
        let (game, index) = (self.game.name(), self.levels.iter().position(|other| other.is_same(&listed)));
        match listed.path().map(Path::to_owned) {
            Some(path) => cx.write(move |data| data.remove(&path)),
            None => {
                let id = listed.id.clone();
                cx.change_profile(move |profile| _ = profile.game_mut(game).deleted_levels.insert(id.clone()));
            }
        }
        self.own = self.own.iter().filter(|other| !other.is_same(&listed)).cloned().collect();
        self.gather(cx);
        self.rescan(cx);
        self.focus_on(index.unwrap_or(0), cx);
    }

    fn draw_header(&self, mut header: Rect, ui: &mut Ui, cx: &Services) {
        let theme = ui.theme;
        let title = if self.purpose == GalleryPurpose::Play { "Pick a level" } else { "Load a level" };
        ui.canvas.text(
            title,
            header.centre(),
            theme.gilded(ui.view.pick(theme.sizes.title, theme.sizes.heading)).centred(),
        );
        let back = Button::new("back", ui.view.pick("Back", "")).icon("icons/back");
        ui.button(header.cut_left(ui.view.pick(140.0, 64.0), 0.0), back);
        let has_stars = |listed: &ListedLevel| listed.level.as_ref().is_ok_and(|level| level.about().stars.is_some());
        if !self.built_in.iter().any(has_stars) {
            return;
        }
        let earned: usize = self.built_in.iter().map(|listed| tile::stars_earned(self.game, listed, cx)).sum();
        let purse = header.cut_right(ui.view.pick(150.0, 120.0), 0.0);
        ui.panel(purse.grown(-2.0));
        ui.canvas.sprite(Sprite::square("icons/star", purse.at(0.22, 0.5), 34.0));
        let count = format_args!("{earned}/{}", 3 * self.built_in.len());
        ui.canvas.text(count, purse.at(0.65, 0.5), theme.label().centred().within(purse.size.x * 0.52));
    }
}

impl Screen for Gallery {
    fn name(&self) -> &'static str {
        "gallery"
    }

    fn game(&self) -> Option<&'static GameDef> {
        Some(self.game)
    }

    fn update(&mut self, elapsed: Duration, cx: &mut Services) {
        if cx.content.changes(&mut self.revision).is_some_and(|changes| changes.has_kind(FileKind::Level)) {
            self.built_in = library::built_in(&cx.content, self.game);
            self.gather(cx);
            self.rescan(cx);
        }
        if let Some(own) = jobs::collect(&mut self.scan).flatten() {
            self.own = own;
            self.gather(cx);
        }
        self.seconds_since_scan += elapsed.as_secs_f32();
        if self.scan.is_none() && self.seconds_since_scan > RESCAN_SECONDS {
            self.rescan(cx);
        }
        let last_level = cx.profile.games.get(self.game.name()).map_or("", |record| &record.last_level);
        if last_level != self.followed
            && let Some(index) = self.levels.iter().position(|listed| listed.id == last_level)
        {
            self.followed = last_level.to_owned();
            self.focus_on(index, cx);
        }
        self.scroll_goal = self.scroll_goal.clamp(0.0, self.shelf(cx).max_scroll);
        let left = (self.scroll - self.scroll_goal) * libm::expf(-SCROLL_RATE * elapsed.as_secs_f32());
        self.scroll = self.scroll_goal + if left.abs() < 0.5 { 0.0 } else { left };
    }

    fn draw(&self, ui: &mut Ui, cx: &Services) {
        (self.game.backdrop)(ui);
        let (shelf, colours) = (self.shelf(cx), &ui.theme.colours);
        let tiles = shelf.tiles_near_view(self.scroll);
        ui.with(ui.canvas.pen.clipped(shelf.window), |ui| {
            for (index, area) in tiles.clone() {
                tile::draw_card(self.game, self.tile_id(index), self.levels.get(index), area, ui, cx);
            }
            let in_view = tiles.filter(|(_, area)| area.intersection(shelf.window).size.y > 0.0);
            for layer in PieceLayer::ALL {
                for (listed, area) in in_view.clone().filter_map(|(index, area)| Some((self.levels.get(index)?, area)))
                {
                    tile::draw_thumbnail(self.game, listed, layer, area, ui, cx);
                }
            }
        });
        self.draw_header(shelf.header, ui, cx);
        ui.canvas.shape(Shape::rounded(shelf.footer, 14.0, colours.well.faded(0.92)));
        let hint =
            ui.prompts.pick("Press and hold a level to delete it", "{confirm} plays a level, and {erase} deletes it");
        ui.hint(hint, shelf.footer.centre(), ui.theme.small().centred().within(shelf.footer.size.x));
        if shelf.max_scroll > 0.0 {
            let mood = ui.control("scrollbar", shelf.scrollbar, Behaviour::Scrollbar);
            let (top, bottom) = (shelf.scrollbar.at(0.5, 0.0), shelf.scrollbar.at(0.5, 1.0));
            ui.canvas.shape(Shape::line(top, bottom, 10.0, colours.well.faded(0.7)));
            let thumb = vec2(
                0.0,
                (shelf.window.size.y / (shelf.window.size.y + shelf.max_scroll)).max(0.08) * shelf.scrollbar.size.y,
            );
            let start = top.lerp(bottom - thumb, self.scroll / shelf.max_scroll);
            ui.canvas.shape(Shape::line(
                start,
                start + thumb,
                8.0,
                if mood.hovered { colours.text } else { colours.accent },
            ));
        }
    }

    fn input(&mut self, input: &UserInput, focus: &Focus, cx: &mut Services) -> bool {
        let UserInput::Key(key, Edge::Down | Edge::Repeat) = *input else { return false };
        let (at, page) = (focus.focused().and_then(|id| self.index_of(id)).unwrap_or(0), self.shelf(cx).tiles_a_page());
        match key {
            Key::Home => self.focus_on(0, cx),
            Key::End => self.focus_on(usize::MAX, cx),
            Key::PageUp => self.focus_on(at.saturating_sub(page), cx),
            Key::PageDown => self.focus_on(at + page, cx),
            _ => {}
        }
        false
    }

    fn act(&mut self, act: Act, cx: &mut Services) {
        match act {
            _ if act.pressed() == Some("back") => cx.close_with(Reply::Choice("back")),
            Act::Press(Id { name: "scores", index: Some(index) }) => {
                if let Some(listed) = self.levels.get(index) {
                    cx.go(Route::scores(self.game, listed));
                }
            }
            Act::Press(id) => self.index_of(id).into_iter().for_each(|index| self.pick(index, cx)),
            Act::Hold(id) => self.index_of(id).into_iter().for_each(|index| self.ask_to_delete(index, cx)),
            Act::Focused(id) => {
                if let Some(index) = self.index_of(id) {
                    self.focus_on(index, cx);
                    cx.wanted_focus = Some(id);
                }
            }
            Act::Scroll(by) => self.scroll_goal += by,
            Act::Slide(_, share) => self.scroll_goal = share * self.shelf(cx).max_scroll,
            _ => {}
        }
    }

    fn reply(&mut self, reply: Reply, cx: &mut Services) {
        if let (Reply::Choice("delete"), Some(listed)) = (reply, self.to_delete.take()) {
            self.delete(listed, cx);
        }
    }
}
