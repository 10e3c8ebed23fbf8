//! `popcade preview`: everything that a mod can change, on a loop. A file that is saved is shown at once.

mod view;

use std::sync::Arc;
use std::time::Duration;

use super::help::LessonPlayer;
use super::miniature::Miniature;
use super::mods::values::{ValueChange, set_value, values_of};
use super::scene_of;
use crate::authoring::catalogue;
use crate::engine::audio::{EFFECT_FOLDER, TUNE_FOLDER};
use crate::engine::canvas::{SPRITE_FOLDER, Scene};
use crate::engine::content::{ContentChanges, ModValue, built_in, stem};
use crate::engine::mods::{Mod, ModLibrary};
use crate::game_api::{GameDef, PieceLesson, Screen, ScreenInfo, Services, library};
use crate::games;
use crate::ui::{Node, Ui, cycled};

const SPRITES_A_PAGE: usize = 15;
const PAGE_SECONDS: f32 = 5.0;
const PIECE_SECONDS: f32 = 5.0;
const EFFECT_SECONDS: f32 = 1.25;

/// The sprites and sounds of one game, or of the arcade.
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

    fn pieces(&self) -> &'static [PieceLesson] {
        self.game.map_or(&[], |game| game.help.pieces)
    }

    /// The small round shows a whole level, and then each piece's lesson.
    fn rounds(&self) -> usize {
        1 + self.pieces().len()
    }

    /// How long it shows: long enough for every page, effect and piece, and two pages' time of every tune.
    fn seconds(&self) -> f32 {
        let pages = self.pages().max(2 * self.tunes.len()) as f32 * PAGE_SECONDS;
        pages.max(self.effects.len() as f32 * EFFECT_SECONDS).max(self.rounds() as f32 * PIECE_SECONDS)
    }
}

/// Which of a row of things is showing.
#[derive(Clone, Copy, Default)]
struct Rotation {
    index: usize,
    seconds: f32,
    /// The modder is working on this one, so the rotation stays with it.
    is_held: bool,
}

impl Rotation {
    fn held(index: usize) -> Self {
        Self { index, seconds: f32::INFINITY, is_held: true }
    }

    fn stepped(self, by: i32, count: usize) -> Self {
        Self::held(cycled(self.index, by, count))
    }

    /// Says whether a new turn of `length` seconds has begun.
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
    subjects: Vec<PreviewSubject>,
    subject: Rotation,
    page: Rotation,
    effect: Rotation,
    tune: Rotation,
    /// At 0 the miniature shows, and after that a piece's lesson.
    round: Rotation,
    miniature: Option<Miniature>,
    lesson: Option<LessonPlayer>,
    seconds: f32,
    plays_effects: bool,
    library: ModLibrary,
    mods: Arc<[Mod]>,
    /// While there is one, the mods' values take the place of the sprites.
    value_page: Option<usize>,
}

pub enum PreviewAction {
    Back,
    LoopAll,
    SwitchEffects,
    /// By -1 or 1, as in the other steps.
    StepSubject(i32),
    StepPage(i32),
    StepRound(i32),
    StepEffect(i32),
    ShowValues(Option<usize>),
    SetValue(ValueChange),
}

impl Preview {
    pub fn new(game: Option<&'static GameDef>, library: ModLibrary, cx: &Services) -> Self {
        let subjects = Vec::from_iter(games::ALL.map(Some).into_iter().chain([None]).map(PreviewSubject::of));
        let index = game.and_then(|game| subjects.iter().position(|subject| scene_of(subject.game) == game.scene));
        let [subject, page, effect, tune, round] = Default::default();
        let mut preview = Self {
            subjects,
            subject,
            page,
            effect,
            tune,
            round,
            miniature: None,
            lesson: None,
            seconds: 0.0,
            plays_effects: true,
            mods: library.mods(),
            library,
            value_page: None,
        };
        preview.show(index.map_or(Rotation::default(), Rotation::held), cx);
        preview
    }

    fn shown(&self) -> &PreviewSubject {
        &self.subjects[self.subject.index]
    }

    /// The values of every mod that is on.
    fn values(&self) -> impl Iterator<Item = (&Mod, &ModValue)> {
        let active = self.mods.iter().filter(|listed| listed.is_on);
        active.flat_map(|listed| values_of(listed).iter().map(move |value| (listed, value)))
    }

    /// The arcade and one game have no bubbles, and show the first game's.
    fn bubble_scene(&self) -> Scene {
        Some(scene_of(self.shown().game)).filter(|scene| !scene.bubbles.kinds.is_empty()).unwrap_or(games::ALL[0].scene)
    }

    fn show(&mut self, subject: Rotation, cx: &Services) {
        (self.subject, self.page, self.tune) =
            (Rotation { seconds: 0.0, ..subject }, Rotation::default(), Rotation::default());
        // The last effect has just ended, so that the first is heard.
        self.effect = Rotation { index: self.shown().effects.len() - 1, seconds: EFFECT_SECONDS, is_held: false };
        self.miniature = Miniature::of_showpiece(self.shown().game.unwrap_or(games::ALL[0]), cx);
        self.show_round(Rotation::default());
    }

    fn show_round(&mut self, round: Rotation) {
        let piece = round.index.checked_sub(1).and_then(|index| self.shown().pieces().get(index));
        self.lesson = self.shown().game.zip(piece).map(|(game, piece)| LessonPlayer::new(game, &piece.lesson));
        self.round = round;
    }

    /// Turns to the file called `name`, and stays with it.
    fn show_file(&mut self, name: &str, cx: &Services) {
        let place = |folder: &str, list: &[&str]| list.iter().position(|own| stem(name) == format!("{folder}/{own}"));
        let places = |subject: &PreviewSubject| {
            let PreviewSubject { sprites, effects, tunes, .. } = subject;
            [place(SPRITE_FOLDER, sprites), place(EFFECT_FOLDER, effects), place(TUNE_FOLDER, tunes)]
        };
        let has_file = |subject: &PreviewSubject| {
            places(subject) != [None; 3] || name.split('/').any(|part| part == scene_of(subject.game).name)
        };
        match self.subjects.iter().position(has_file) {
            Some(index) if index != self.subject.index => self.show(Rotation::held(index), cx),
            _ => self.subject.is_held = true,
        }
        let [sprite, effect, tune] = places(self.shown());
        self.page = sprite.map_or(self.page, |index| Rotation::held(index / SPRITES_A_PAGE));
        (self.effect, self.tune) = (effect.map_or(self.effect, Rotation::held), tune.map_or(self.tune, Rotation::held));
        let file = stem(name).rsplit('/').next().unwrap_or_default();
        if let Some(index) = self.shown().pieces().iter().position(|piece| file.contains(piece.feature)) {
            self.show_round(Rotation::held(index + 1));
        }
        if let Some(game) = catalogue::game_of(name).filter(|_| cx.content.has(&[name]))
            && let Ok(level) = library::stacked(&cx.content, game, name).level
        {
            self.miniature = Some(Miniature::new(game, level));
            self.show_round(Rotation::held(0));
        }
    }
}

impl Screen for Preview {
    type Action = PreviewAction;

    fn info(&self) -> ScreenInfo {
        let shown = self.shown();
        ScreenInfo { game: shown.game, tune: shown.tunes.get(self.tune.index).copied(), ..ScreenInfo::full("preview") }
    }

    fn view<'a>(&'a self, ui: Ui<'a, PreviewAction>, cx: &'a Services) -> Node<'a> {
        self.describe(ui, cx)
    }

    fn act(&mut self, action: PreviewAction, cx: &mut Services) {
        match action {
            PreviewAction::Back => cx.close(),
            PreviewAction::LoopAll => self.show(Rotation { is_held: false, ..self.subject }, cx),
            PreviewAction::ShowValues(page) => self.value_page = page,
            PreviewAction::SetValue(ValueChange(index, number)) => {
                self.values().nth(index).into_iter().for_each(|(listed, value)| set_value(listed, value, number, cx));
            }
            PreviewAction::SwitchEffects => self.plays_effects = !self.plays_effects,
            PreviewAction::StepSubject(by) => self.show(self.subject.stepped(by, self.subjects.len()), cx),
            PreviewAction::StepPage(by) => {
                (self.subject.is_held, self.page) = (true, self.page.stepped(by, self.shown().pages()));
            }
            PreviewAction::StepRound(by) => {
                self.subject.is_held = true;
                self.show_round(self.round.stepped(by, self.shown().rounds()));
            }
            PreviewAction::StepEffect(by) => {
                (self.subject.is_held, self.effect) = (true, self.effect.stepped(by, self.shown().effects.len()));
            }
        }
    }

    fn update(&mut self, elapsed: Duration, cx: &mut Services) {
        let (seconds, length) = (elapsed.as_secs_f32().min(0.25), self.shown().seconds());
        (self.seconds, self.mods) = ((self.seconds + seconds) % 3600.0, self.library.mods());
        if !self.subject.is_held && self.subject.advance(seconds, length, self.subjects.len()) {
            self.show(self.subject, cx);
        }
        let subject = &self.subjects[self.subject.index];
        self.page.advance(seconds, PAGE_SECONDS, subject.pages());
        self.tune.advance(seconds, length / subject.tunes.len() as f32, subject.tunes.len());
        if self.effect.advance(seconds, EFFECT_SECONDS, subject.effects.len()) && self.plays_effects {
            cx.sound(subject.effects[self.effect.index]);
        }
        if self.round.advance(seconds, PIECE_SECONDS, subject.rounds()) && !self.round.is_held {
            self.show_round(self.round);
        }
        match &mut self.lesson {
            Some(lesson) => lesson.advance(elapsed),
            None => self.miniature.iter_mut().for_each(|miniature| miniature.advance(elapsed)),
        }
    }

    fn reload(&mut self, changes: &ContentChanges, cx: &mut Services) {
        // More files than this change when a mod is switched, not when someone saves their work.
        if changes.names().count() <= 2 {
            changes.names().for_each(|name| self.show_file(name, cx));
        }
    }
}
