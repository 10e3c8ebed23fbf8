//! A pack's map, which shows one stretch at a time and lights up as its levels are won.

mod boardwalk;
mod card;
mod header;
mod layout;
mod stall;
mod view;

use std::sync::Arc;
use std::time::Duration;

use super::list::find_packs;
use super::story::StoryScreen;
use crate::app::gallery::MissionPicture;
use crate::base::jobs::{self, Pending};
use crate::engine::audio::SoundEffect;
use crate::engine::content::{FileKind, Revision};
use crate::engine::profile::PackRecord;
use crate::game_api::pack::{Pack, PackProgress, Story, Stretch};
use crate::game_api::{Question, Route, Screen, ScreenInfo, Services};
use crate::ui::{Node, Ui, msg};

/// Levels that have been won since the map last showed light up one after another, this far apart.
const LIGHTING_GAP_SECONDS: f32 = 0.35;
/// The map then waits this long before it moves on to another stretch or to the ending.
const ADMIRING_SECONDS: f32 = 1.4;
/// The share of its lamps that a scenery gains in a second.
const LIGHT_SPEED: f32 = 0.25;

pub struct PackMap {
    pack: Arc<Pack>,
    progress: PackProgress,
    /// The level that the card describes, and so also the stretch that shows.
    selected: Selection,
    /// Of the selected level.
    picture: MissionPicture,
    /// How long the map has been the top screen.
    seconds: f32,
    /// For each level, when on that clock its stall lights up. It is infinite for a level that is not won.
    lit_at: Vec<f32>,
    /// How far the scenery is lit for now.
    light: f32,
    /// When the map goes on to the level that it suggests.
    moves_on_at: Option<f32>,
    revision: Revision,
    reloading: Option<Pending<Vec<Arc<Pack>>>>,
}

#[derive(Clone, Copy)]
struct Selection {
    level: usize,
    /// The level that was selected before, and when this one was.
    previous: usize,
    since: f32,
}

pub enum PackMapAction {
    Select(usize),
    Play(usize),
    ShowStretch(usize),
    TellStory,
    ShowScores,
    ShowPacks,
    Close,
}

impl PackMap {
    pub fn new(pack: Arc<Pack>, cx: &mut Services) -> Self {
        let progress = credited_progress(&pack, cx);
        let level = progress.suggestion(&pack);
        Self {
            selected: Selection { level, previous: level, since: f32::NEG_INFINITY },
            picture: MissionPicture::default(),
            seconds: 0.0,
            lit_at: progress
                .stars
                .iter()
                .map(|&stars| if stars > 0 { f32::NEG_INFINITY } else { f32::INFINITY })
                .collect(),
            light: progress.share_won(&pack.stretches[pack.trail.stops[level].stretch]),
            moves_on_at: None,
            revision: cx.content.revision(),
            reloading: None,
            progress,
            pack,
        }
    }

    fn stretch_index(&self) -> usize {
        self.pack.trail.stops[self.selected.level].stretch
    }

    fn stretch(&self) -> &Stretch {
        &self.pack.stretches[self.stretch_index()]
    }

    fn is_stretch_open(&self, stretch: &Stretch) -> bool {
        stretch.levels.clone().any(|level| self.progress.is_open(level))
    }

    fn select(&mut self, level: usize, cx: &mut Services) {
        cx.focus(("level", level));
        if level == self.selected.level {
            return;
        }
        let is_same_stretch = self.stretch().levels.contains(&level);
        self.selected = Selection { level, previous: self.selected.level, since: self.seconds };
        self.picture = MissionPicture::default();
        if !is_same_stretch {
            self.light = self.progress.share_won(self.stretch());
        }
    }

    fn show_stretch(&mut self, index: usize, cx: &mut Services) {
        let Some(mut levels) = self.pack.stretches.get(index).map(|stretch| stretch.levels.clone()) else { return };
        let first = levels.start;
        let unwon = levels.find(|&level| self.progress.is_open(level) && !self.progress.is_won(level));
        self.select(unwon.unwrap_or(first), cx);
    }

    fn play(&mut self, level: usize, cx: &mut Services) {
        self.select(level, cx);
        match self.pack.launch(level, &cx.profile) {
            Ok(launch) if self.progress.is_open(level) => cx.go(Route::Play(launch)),
            Ok(_) => cx.sound("ui/denied"),
            Err(problem) => {
                let question = Question::new(msg!("gallery-broken-title"), problem.to_string());
                Self::ask(Question { way_out: msg!("gallery-close"), ..question }, cx);
            }
        }
    }

    /// Takes in the rounds that have been played since the map last showed.
    fn follow_profile(&mut self, cx: &mut Services) {
        if *cx.profile.packs.get(&self.pack.key).unwrap_or(&PackRecord::default()) == self.progress.record {
            return;
        }
        let before = std::mem::replace(&mut self.progress, credited_progress(&self.pack, cx));
        let improved = (0..self.pack.levels.len()).filter(|&level| self.progress.stars[level] > before.stars[level]);
        for (count, level) in (1..).zip(Vec::from_iter(improved)) {
            self.lit_at[level] = self.seconds + count as f32 * LIGHTING_GAP_SECONDS;
            self.moves_on_at = Some(self.lit_at[level]);
        }
        let record = &self.progress.record;
        let has_played = record.last_level != before.record.last_level || self.moves_on_at.is_some();
        if let Some(last) =
            self.pack.levels.iter().position(|level| level.id == record.last_level).filter(|_| has_played)
        {
            self.select(last, cx);
        }
        // Within the stretch the next level has the focus at once, so that a quick press never replays the last.
        let next = self.progress.suggestion(&self.pack);
        if self.moves_on_at.is_some() && self.stretch().levels.contains(&next) {
            self.select(next, cx);
        }
        self.moves_on_at = self.moves_on_at.map(|last_lit| last_lit + ADMIRING_SECONDS);
    }

    fn follow_files(&mut self, cx: &mut Services) {
        if cx.content.changes(&mut self.revision).is_some_and(|changes| changes.has_kind(FileKind::Level)) {
            self.reloading = Some(find_packs(cx));
        }
        let Some(packs) = jobs::collect(&mut self.reloading) else { return };
        let Some(pack) = packs.into_iter().find(|pack| pack.key == self.pack.key) else { return cx.close() };
        let selected = pack.levels.iter().position(|level| level.id == self.pack.levels[self.selected.level].id);
        *self = Self::new(pack, cx);
        self.select(selected.unwrap_or(self.selected.level), cx);
    }

    fn light_up(&mut self, seconds: f32, cx: &mut Services) {
        let span = self.seconds..self.seconds + seconds;
        self.seconds = span.end;
        let levels = self.stretch().levels.clone();
        let lit = levels.clone().filter(|&level| self.lit_at[level] < span.end).count() as f32 / levels.len() as f32;
        if levels.clone().any(|level| span.contains(&self.lit_at[level])) {
            cx.cues.play(SoundEffect::new("ui/lamp").pitch(1.0 + 0.5 * lit));
        }
        self.light = lit.min(self.light + LIGHT_SPEED * seconds);
    }

    fn move_on(&mut self, cx: &mut Services) {
        let next = self.progress.suggestion(&self.pack);
        if next >= self.stretch().levels.end {
            cx.sound("ui/gate");
            self.select(next, cx);
        }
    }

    /// The stories that belong to the stretch that shows, and that the player has come far enough for.
    fn stories(&self) -> impl Iterator<Item = &Story> {
        let is_at_end = self.stretch_index() + 1 == self.pack.stretches.len() && self.progress.is_finished(&self.pack);
        let stories = [(&self.stretch().story, self.is_stretch_open(self.stretch())), (&self.pack.ending, is_at_end)];
        stories.into_iter().filter(|(story, is_due)| *is_due && !story.pages.is_empty()).map(|(story, _)| story)
    }

    fn tell(&self, story: &Story, cx: &mut Services) {
        let (pack, key) = (self.pack.key.clone(), story.key.clone());
        cx.change_profile(move |profile| _ = profile.pack_mut(&pack).stories_seen.insert(key.clone()));
        cx.open(StoryScreen::new(story.clone()));
    }
}

/// Saves the wins that the pack's levels have had outside it, so that they outlast an edit of those levels.
fn credited_progress(pack: &Pack, cx: &mut Services) -> PackProgress {
    let progress = PackProgress::of(pack, &cx.profile);
    if cx.profile.packs.get(&pack.key).unwrap_or(&PackRecord::default()).stars != progress.record.stars {
        let (key, stars) = (pack.key.clone(), progress.record.stars.clone());
        cx.change_profile(move |profile| {
            stars.iter().for_each(|(level, &stars)| profile.pack_mut(&key).earn(level, stars))
        });
    }
    progress
}

impl Screen for PackMap {
    type Action = PackMapAction;

    fn info(&self) -> ScreenInfo {
        ScreenInfo { tune: self.stretch().tune, ..ScreenInfo::full("map") }
    }

    fn view<'a>(&'a self, ui: Ui<'a, PackMapAction>, cx: &'a Services) -> Node<'a> {
        view::map(self, ui, cx)
    }

    fn act(&mut self, action: PackMapAction, cx: &mut Services) {
        self.moves_on_at = None;
        match action {
            PackMapAction::Select(level) => self.select(level, cx),
            PackMapAction::Play(level) => self.play(level, cx),
            PackMapAction::ShowStretch(index) => self.show_stretch(index, cx),
            PackMapAction::TellStory => self.stories().last().into_iter().for_each(|story| self.tell(story, cx)),
            PackMapAction::ShowScores => {
                let selected = &self.pack.levels[self.selected.level].loaded;
                selected.iter().for_each(|(game, listed)| cx.go(Route::scores(game, listed)));
            }
            PackMapAction::ShowPacks => cx.go(Route::Packs),
            PackMapAction::Close => cx.close(),
        }
    }

    fn update(&mut self, elapsed: Duration, cx: &mut Services) {
        self.follow_files(cx);
        self.follow_profile(cx);
        self.light_up(elapsed.as_secs_f32().min(0.1), cx);
        if self.moves_on_at.take_if(|at| *at <= self.seconds).is_some() {
            self.move_on(cx);
        }
        let untold = self.stories().find(|story| !self.progress.record.stories_seen.contains(&story.key));
        if let Some(story) = untold.filter(|_| self.moves_on_at.is_none()) {
            self.tell(story, cx);
        }
    }
}
