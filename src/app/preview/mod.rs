//! `popcade preview`: everything that a mod can change, on a loop. A file that is saved is shown at once.

mod view;

use std::time::Duration;

use super::miniature::Miniature;
use super::scene_of;
use crate::authoring::catalogue;
use crate::engine::audio::{EFFECT_FOLDER, TUNE_FOLDER};
use crate::engine::canvas::{SPRITE_FOLDER, Scene};
use crate::engine::content::{Changes, built_in, stem};
use crate::game_api::{GameDef, Screen, Services, library};
use crate::games;
use crate::ui::{Act, Id, Ui, turned};

const SPRITES_A_PAGE: usize = 15;
const PAGE_SECONDS: f32 = 5.0;
const EFFECT_SECONDS: f32 = 1.25;

/// What one game has, or the arcade.
struct PreviewSubject {
    game: Option<&'static GameDef>,
    sprites: Vec<&'static str>,
    effects: Vec<&'static str>,
    tunes: Vec<&'static str>,
}

impl PreviewSubject {
    fn of(game: Option<&'static GameDef>) -> Self {
        let is_own = |name: &&str| {
            let owner = games::named(name.split(['/', '-']).next().unwrap_or_default()).ok();
            scene_of(owner) == scene_of(game)
        };
        let [sprites, effects, tunes] =
            [SPRITE_FOLDER, EFFECT_FOLDER, TUNE_FOLDER].map(|folder| built_in::stems(folder).filter(is_own).collect());
        Self { game, sprites, effects, tunes }
    }

    fn pages(&self) -> usize {
        self.sprites.len().div_ceil(SPRITES_A_PAGE)
    }

    /// Long enough for every page, every effect, and two pages' time of every tune.
    fn seconds(&self) -> f32 {
        (self.pages().max(2 * self.tunes.len()) as f32 * PAGE_SECONDS).max(self.effects.len() as f32 * EFFECT_SECONDS)
    }
}

/// Which of a row of things is showing.
#[derive(Clone, Copy, Default)]
struct Rotation {
    index: usize,
    seconds: f32,
    /// It is the one being worked on, and stays.
    is_held: bool,
}

impl Rotation {
    fn held(index: usize) -> Self {
        Self { index, seconds: f32::INFINITY, is_held: true }
    }

    /// Says whether a turn has begun.
    fn advance(&mut self, seconds: f32, length: f32, count: usize) -> bool {
        self.seconds += seconds;
        let is_over = self.seconds >= length;
        if is_over {
            (self.index, self.seconds) = ((self.index + usize::from(!self.is_held)) % count.max(1), 0.0);
        }
        is_over
    }
}

pub struct Preview {
    exhibits: Vec<PreviewSubject>,
    exhibit: Rotation,
    page: Rotation,
    effect: Rotation,
    tune: Rotation,
    miniature: Option<Miniature>,
    seconds: f32,
    plays_effects: bool,
}

impl Preview {
    pub fn new(game: Option<&'static GameDef>, cx: &Services) -> Self {
        let exhibits = Vec::from_iter(games::ALL.map(Some).into_iter().chain([None]).map(PreviewSubject::of));
        let index = game.and_then(|game| exhibits.iter().position(|exhibit| scene_of(exhibit.game) == game.scene));
        let [exhibit, page, effect, tune] = Default::default();
        let mut preview =
            Self { exhibits, exhibit, page, effect, tune, miniature: None, seconds: 0.0, plays_effects: true };
        preview.show(index.map_or(Rotation::default(), Rotation::held), cx);
        preview
    }

    fn shown(&self) -> &PreviewSubject {
        &self.exhibits[self.exhibit.index]
    }

    /// The arcade and one game have no bubbles, and show the first game's.
    fn bubble_scene(&self) -> Scene {
        Some(scene_of(self.shown().game)).filter(|scene| !scene.bubbles.kinds.is_empty()).unwrap_or(games::ALL[0].scene)
    }

    fn show(&mut self, exhibit: Rotation, cx: &Services) {
        (self.exhibit, self.page, self.tune) =
            (Rotation { seconds: 0.0, ..exhibit }, Rotation::default(), Rotation::default());
        // The last has just ended, so that the first is heard.
        self.effect = Rotation { index: self.shown().effects.len() - 1, seconds: EFFECT_SECONDS, is_held: false };
        self.miniature = Miniature::of_showpiece(self.shown().game.unwrap_or(games::ALL[0]), cx);
    }

    /// Turns to the file called `name`, and stays with it.
    fn turn_to(&mut self, name: &str, cx: &Services) {
        let place = |folder: &str, list: &[&str]| list.iter().position(|own| stem(name) == format!("{folder}/{own}"));
        let places = |exhibit: &PreviewSubject| {
            let PreviewSubject { sprites, effects, tunes, .. } = exhibit;
            [place(SPRITE_FOLDER, sprites), place(EFFECT_FOLDER, effects), place(TUNE_FOLDER, tunes)]
        };
        let is_home = |exhibit: &PreviewSubject| {
            places(exhibit) != [None; 3] || name.split('/').any(|part| part == scene_of(exhibit.game).name)
        };
        match self.exhibits.iter().position(is_home) {
            Some(index) if index != self.exhibit.index => self.show(Rotation::held(index), cx),
            _ => self.exhibit.is_held = true,
        }
        let [sprite, effect, tune] = places(self.shown());
        self.page = sprite.map_or(self.page, |index| Rotation::held(index / SPRITES_A_PAGE));
        (self.effect, self.tune) = (effect.map_or(self.effect, Rotation::held), tune.map_or(self.tune, Rotation::held));
        if let Some(game) = catalogue::game_of(name).filter(|_| cx.content.has(&[name]))
            && let Ok(level) = library::stacked(&cx.content, game, name).level
        {
            self.miniature = Some(Miniature::new(game, level));
        }
    }
}

impl Screen for Preview {
    fn name(&self) -> &'static str {
        "preview"
    }

    fn game(&self) -> Option<&'static GameDef> {
        self.shown().game
    }

    fn tune(&self) -> Option<&'static str> {
        self.shown().tunes.get(self.tune.index).copied()
    }

    fn update(&mut self, elapsed: Duration, cx: &mut Services) {
        let (seconds, length) = (elapsed.as_secs_f32().min(0.25), self.shown().seconds());
        self.seconds = (self.seconds + seconds) % 3600.0;
        if !self.exhibit.is_held && self.exhibit.advance(seconds, length, self.exhibits.len()) {
            self.show(self.exhibit, cx);
        }
        let exhibit = &self.exhibits[self.exhibit.index];
        self.page.advance(seconds, PAGE_SECONDS, exhibit.pages());
        self.tune.advance(seconds, length / exhibit.tunes.len() as f32, exhibit.tunes.len());
        if self.effect.advance(seconds, EFFECT_SECONDS, exhibit.effects.len()) && self.plays_effects {
            cx.sound(exhibit.effects[self.effect.index]);
        }
        self.miniature.iter_mut().for_each(|miniature| miniature.advance(elapsed));
    }

    fn reload(&mut self, changes: &Changes, cx: &mut Services) {
        // More at once are a mod being switched, and no one's work in hand.
        if changes.names().count() <= 2 {
            changes.names().for_each(|name| self.turn_to(name, cx));
        }
    }

    fn draw(&self, ui: &mut Ui, cx: &Services) {
        self.draw_whole(ui, cx);
    }

    fn act(&mut self, act: Act, cx: &mut Services) {
        let stepped = |turn: Rotation, by: i32, count: usize| Rotation::held(turned(turn.index, by, count));
        match act {
            _ if act.pressed() == Some("back") => cx.close(),
            Act::Press(Id { name: "effects", .. }) => self.plays_effects = !self.plays_effects,
            Act::Press(Id { name: "loop", .. }) => self.show(Rotation { is_held: false, ..self.exhibit }, cx),
            Act::Step(Id { name: "game", .. }, by) => self.show(stepped(self.exhibit, by, self.exhibits.len()), cx),
            Act::Step(id, by) => {
                self.exhibit.is_held = true;
                match id.name {
                    "page" => self.page = stepped(self.page, by, self.shown().pages()),
                    _ => self.effect = stepped(self.effect, by, self.shown().effects.len()),
                }
            }
            _ => {}
        }
    }
}
