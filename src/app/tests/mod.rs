//! The whole application, driven as a person drives it.

mod access;
mod balloon;
mod benchmark;
mod boomshine;
mod controls;
mod daily;
mod designer;
mod dingle;
mod every_screen;
mod formats;
mod front_door;
mod gallery;
mod hero;
mod honours;
mod languages;
mod large_text;
mod leaving;
mod missions;
mod mods;
mod monkey;
mod night_run;
mod notices;
mod old_scores;
mod packs;
mod playing;
mod prizes;
mod rooms;
mod screens;
mod soak;
mod speech;
mod standard;
mod sushi;
mod theatre;
mod tickets;
mod together;

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use glam::{UVec2, uvec2, vec2};

use crate::engine::controls::{DeviceSignal, Key, KeyEdge, UserInput};
use crate::engine::profile::Score;
use crate::shell::headless::Headless;
use crate::sim::round::{Action, Phase};
use crate::testing::{shell, shell_in};

const WIDE: UVec2 = uvec2(1280, 720);
const TALL: UVec2 = uvec2(540, 960);

/// One red shot straight up wins it.
fn easy_level(name: &str) -> String {
    format!("format = 1\ngame = 'hero'\nname = '{name}'\nshots = 'R'\nstars = [10, 20, 9999]\ngrid = '.....RR'\n")
}

fn key_signal(name: &str, edge: KeyEdge) -> UserInput {
    UserInput::Signal(DeviceSignal::Key { name: name.try_into().unwrap(), legend: None, edge })
}

impl Headless {
    fn clicks(&mut self, controls: &str) {
        controls.split(' ').for_each(|control| self.click(control).unwrap());
    }

    fn controls(&self) -> Vec<String> {
        self.app.stack.top().focus.outline().controls.iter().map(|control| control.id.to_string()).collect()
    }

    fn focus(&self) -> String {
        self.app.stack.top().focus.focused().map(|id| id.to_string()).unwrap_or_default()
    }

    /// Presses a key of the keyboard, by its place.
    fn strike(&mut self, name: &str) {
        [KeyEdge::Down, KeyEdge::Up].into_iter().for_each(|edge| self.app.input(key_signal(name, edge)));
        self.settle();
    }

    fn type_text(&mut self, text: &str) {
        text.chars().for_each(|c| self.app.input(UserInput::Typed(c)));
        self.settle();
    }

    fn own_level(&self, file: &str) -> PathBuf {
        self.data.root().join("levels/hero").join(file)
    }

    fn put_level(&self, file: &str, text: &str) -> PathBuf {
        self.data.write(&self.own_level(file), text).unwrap();
        self.own_level(file)
    }

    /// In a gallery opened from the menu.
    fn focus_last_level(&mut self) {
        self.key(Key::End);
        self.key(Key::PreviousControl);
    }

    fn level_name(&self) -> String {
        let level = self.session().replay().level;
        level.lines().find_map(|line| line.strip_prefix("name = ")).unwrap().trim_matches('"').to_owned()
    }

    fn detail(&self, key: &str) -> serde_json::Value {
        self.session().summary().detail[key].clone()
    }

    fn scores(&self) -> Vec<Score> {
        let levels = self.app.cx.profile.games.values().flat_map(|game| game.levels.values());
        levels.flat_map(|level| level.scores.clone()).collect()
    }

    fn tap_field(&mut self, point: glam::Vec2) {
        let pixel = self.field_pixel(point).unwrap();
        self.drag(pixel, pixel);
    }

    /// The effects that sound while this long passes.
    fn listen(&mut self, seconds: f32) -> Vec<&'static str> {
        let frame = |_| {
            self.frame(Duration::from_millis(20));
            Vec::from_iter(self.app.cx.cues.effects().iter().map(|effect| effect.name))
        };
        (0..(seconds * 50.0) as u32).flat_map(frame).collect()
    }

    fn notices(&self) -> String {
        self.app.notices.texts().collect()
    }
}
