//! The menu as a little scene: Bo walks among the things on the ground, and Pip climbs past the signs on the tree.

use std::time::Duration;

use glam::{Vec2, vec2};

use super::guides::{Controls, Instructions};
use super::intro::Intro;
use super::maps::{Maps, MapsPurpose};
use super::progress::{DingleProfile, MapSequence};
use super::scene::{GROUND_DEPTH, meadow};
use crate::base::{Colour, Rect};
use crate::engine::audio::Effect;
use crate::engine::canvas::{Shape, Sprite};
use crate::engine::controls::{Edge, InputName, Key, KeyCap, UserInput};
use crate::game_api::{GameDef, Route, Screen, Services, menu};
use crate::games::dingle::versus::Lobby;
use crate::games::dingle::view::{Brother, BrotherMood, Figure, PLUM, draw_barrel};
use crate::sim::round::Action;
use crate::ui::{Act, Behaviour, Button, Focus, Tone, Ui};

/// The stops of Pip from the top down, and of Bo from the left: each a control's name and its label.
const STOPS: [[(&str, &str); 3]; 2] = [
    [("help", "Instructions"), ("controls", "Controls"), ("scores", "High scores")],
    [("play", "Play"), ("difficulty", "Difficulty"), ("design", "Design")],
];
const STOPS_A_SECOND: [f32; 2] = [3.0, 1.9];
const WOOD: [Colour; 2] = [Colour::hex(0xf2c27a), Colour::hex(0xc98a45)];

#[derive(Clone, Copy, Default)]
struct Walker {
    stop: usize,
    /// In stops, on the way there.
    at: f32,
}

pub struct DingleMenu {
    trail: MapSequence,
    /// Pip and Bo.
    walkers: [Walker; 2],
    /// Whose stop Enter chooses.
    leader: Brother,
    /// A choice by letter, which waits for the end of the frame: the A key is also a Left that must not count.
    chooser: Option<Brother>,
    owes_intro: bool,
    seconds: f32,
}

impl DingleMenu {
    pub fn new(game: &'static GameDef, cx: &Services) -> Self {
        let owes_intro = !cx.profile.own::<DingleProfile>(game.name()).intro_seen;
        let trail = MapSequence::built_in(game, cx);
        Self { trail, walkers: Default::default(), leader: Brother::Bo, chooser: None, owes_intro, seconds: 0.0 }
    }

    fn send(&mut self, brother: Brother, stop: usize, cx: &mut Services) {
        (self.walkers[brother as usize].stop, self.leader) = (stop, brother);
        cx.wanted_focus = Some(STOPS[brother as usize][stop].0.into());
    }

    fn choose(&mut self, name: &'static str, cx: &mut Services) {
        let (game, difficulty) = (self.trail.game, cx.profile.own::<DingleProfile>(self.trail.game.name()).difficulty);
        match name {
            "play" => {
                self.trail.next_of(self.trail.of(difficulty), cx).into_iter().for_each(|map| self.trail.play(map, cx))
            }
            "difficulty" => cx.open(Maps::new(self.trail.clone(), difficulty, MapsPurpose::Play)),
            "scores" => cx.open(Maps::new(self.trail.clone(), difficulty, MapsPurpose::Scores)),
            "design" => cx.go(Route::Designer(game, None)),
            "help" => cx.open(Instructions),
            "controls" => cx.open(Controls),
            "versus" => cx.open(Lobby(game)),
            "story" => cx.open(Intro::new(game)),
            _ => menu::act(game, Act::Press(name.into()), cx),
        }
    }

    fn draw_stop(&self, brother: Brother, stop: usize, area: Rect, ui: &mut Ui) {
        let (name, label) = STOPS[brother as usize][stop];
        let is_here = self.walkers[brother as usize].stop == stop;
        let button = Button::new(name, label);
        ui.button(area, if is_here && brother == self.leader { button.primary() } else { button });
        if is_here && !ui.prompts.is_pad() {
            let letter = InputName::from(if brother == Brother::Pip { "A" } else { "B" }).unwrap_or_default();
            ui.cap(KeyCap::Key(letter), area.min + 2.0, 28.0);
        }
    }

    fn draw_tree(&self, ui: &mut Ui) {
        let (area, ground) = (ui.view.area, ui.view.area.max().y - GROUND_DEPTH);
        let root = vec2(area.centre().x + ui.view.pick(455.0, 172.0), ground - ui.view.pick(0.0, 60.0));
        let scale = ui.view.pick(0.68, 0.66);
        ui.canvas.sprite(Sprite::new(
            "dingle/tree",
            Rect::new(root - vec2(260.0, 890.0) * scale, vec2(520.0, 900.0) * scale),
        ));
        let height_of = |stop: f32| root.y - ui.view.pick(372.0, 368.0) + stop * ui.view.pick(84.0, 68.0);
        let rungs = (0..14).map(|rung| [-1.0, 1.0].map(|side| root + vec2(side * 30.0, -18.0 - 32.0 * rung as f32)));
        let ladder = rungs.chain([-30.0, 30.0].map(|x| [root + vec2(x, 0.0), root + vec2(x, -456.0)]));
        for [from, to] in ladder {
            ui.canvas.shape(Shape::line(from, to, 12.0, PLUM));
            ui.canvas.shape(Shape::line(from, to, 7.0, WOOD[0]).down_to(WOOD[1]));
        }
        let Walker { stop, at } = self.walkers[Brother::Pip as usize];
        let (signs, feet) =
            ([0.0, 1.0, 2.0].map(|stop| vec2(root.x - 172.0, height_of(stop))), root.with_y(height_of(at) + 62.0));
        for (stop, centre) in signs.into_iter().enumerate() {
            ui.canvas.shape(Shape::line(centre, centre + vec2(132.0, 0.0), 16.0, PLUM));
            ui.canvas.shape(Shape::line(centre, centre + vec2(132.0, 0.0), 10.0, WOOD[1]));
            self.draw_stop(Brother::Pip, stop, Rect::around(centre, vec2(190.0, 56.0)), ui);
        }
        let seconds = if at == stop as f32 { ui.seconds * 0.1 } else { self.seconds };
        Figure::new(Brother::Pip, BrotherMood::Moving, feet, 140.0, seconds).draw(ui.canvas);
    }

    fn draw_ground(&self, ui: &mut Ui) {
        let (area, ground) = (ui.view.area, ui.view.area.max().y - GROUND_DEPTH);
        let (first, pitch, side) = ui.view.pick((-440.0, 232.0, 210.0), (-176.0, 176.0, 150.0));
        let place = |stop: f32| vec2(area.centre().x + first + pitch * stop, ground);
        for (stop, prop) in [Some("dingle/tent"), Some("dingle/signpost"), None].into_iter().enumerate() {
            let foot = place(stop as f32) - vec2(0.0, 8.0);
            let whole = Rect::around(foot - vec2(0.0, side * 0.475), Vec2::splat(side));
            ui.control(crate::ui::Id::nth(STOPS[1][stop].0, 0), whole, Behaviour::PointerButton);
            match prop {
                Some(prop) => ui.canvas.sprite(Sprite::new(prop, whole)),
                None => ui.canvas.with(ui.canvas.pen.moved(foot).scaled(side / 4.2), |canvas| {
                    draw_barrel(canvas, vec2(0.0, -1.1), 0.5, f32::MAX);
                }),
            }
            let sign = Rect::around(foot - vec2(0.0, side + 24.0), vec2(ui.view.pick(190.0, 156.0), 56.0));
            self.draw_stop(Brother::Bo, stop, sign, ui);
        }
        let Walker { stop, at } = self.walkers[Brother::Bo as usize];
        let (mood, seconds) =
            if at == stop as f32 { (BrotherMood::Idle, ui.seconds) } else { (BrotherMood::Moving, self.seconds) };
        let bo =
            Figure::new(Brother::Bo, mood, place(at) + vec2(side * 0.24, 26.0), ui.view.pick(156.0, 128.0), seconds);
        Figure { faces_left: at > stop as f32, ..bo }.draw(ui.canvas);
    }
}

fn draw_key_hints(ui: &mut Ui) {
    let bar = Rect::around(ui.view.area.at(0.5, 1.0) - vec2(0.0, 30.0), vec2(520.0, 46.0));
    ui.panel(bar);
    let lines = match ui.prompts.is_pad() {
        true => ["{left}{right} Bo walks", "{up}{down} Pip climbs"],
        false => ["{left}{right} Bo walks, B chooses", "{up}{down} Pip climbs, A chooses"],
    };
    for (half, line) in bar.grown(-8.0).columns::<2>(8.0).into_iter().zip(lines) {
        ui.hint(line, half.centre(), ui.theme.body().scaled(0.85).centred().within(half.size.x));
    }
}

impl Screen for DingleMenu {
    fn name(&self) -> &'static str {
        "dingle-menu"
    }

    fn game(&self) -> Option<&'static GameDef> {
        Some(self.trail.game)
    }

    fn draw(&self, ui: &mut Ui, _cx: &Services) {
        meadow(ui);
        self.draw_tree(ui);
        self.draw_ground(ui);
        let centre =
            vec2(ui.view.area.centre().x - ui.view.pick(130.0, 0.0), ui.view.area.size.y * ui.view.pick(0.27, 0.19));
        menu::draw_title(self.trail.game, Rect::around(centre, vec2(20.0, 9.0) * ui.view.pick(26.0, 21.0)), ui);
        draw_key_hints(ui);
        menu::draw_top_row(&[menu::SETTINGS, ("story", "icons/replay")], ui);
        let space = ui.theme.space;
        let versus =
            Rect::xywh(space.margin + 160.0 + space.gap, space.margin, ui.view.pick(170.0, 160.0), space.control);
        ui.button(versus, Button::new("versus", "Versus").icon("icons/versus").tone(Tone::Danger));
    }

    fn input(&mut self, input: &UserInput, focus: &Focus, cx: &mut Services) -> bool {
        let is_in_scene = focus.focused().is_some_and(|id| STOPS.as_flattened().iter().any(|stop| stop.0 == id.name));
        match *input {
            // Above the top of the tree is the row of buttons.
            UserInput::Key(Key::Action(Action::Up), Edge::Down) if focus.focused() == Some(STOPS[0][0].0.into()) => {
                cx.wanted_focus = Some("versus".into());
            }
            UserInput::Key(Key::Action(Action::Left), Edge::Down) if focus.focused() == Some("story".into()) => {
                cx.wanted_focus = Some("versus".into());
            }
            UserInput::Key(Key::Action(Action::Right), Edge::Down) if focus.focused() == Some("versus".into()) => {
                cx.wanted_focus = Some("story".into());
            }
            UserInput::Key(..) if !is_in_scene => return self.chooser.is_some(),
            UserInput::Typed('a' | 'A') => self.chooser = Some(Brother::Pip),
            UserInput::Typed('b' | 'B') => self.chooser = Some(Brother::Bo),
            UserInput::Key(Key::Action(way), Edge::Down | Edge::Repeat)
                if way.is_direction() && self.chooser.is_none() =>
            {
                let brother = if matches!(way, Action::Up | Action::Down) { Brother::Pip } else { Brother::Bo };
                let step = if matches!(way, Action::Up | Action::Left) { -1 } else { 1 };
                self.send(brother, self.walkers[brother as usize].stop.saturating_add_signed(step).min(2), cx);
            }
            _ => return self.chooser.is_some(),
        }
        true
    }

    fn act(&mut self, act: Act, cx: &mut Services) {
        if let Act::Press(id) | Act::Focused(id) = act {
            for brother in [Brother::Pip, Brother::Bo] {
                let stop = STOPS[brother as usize].iter().position(|&(name, _)| name == id.name);
                stop.into_iter().for_each(|stop| self.send(brother, stop, cx));
            }
        }
        act.pressed().into_iter().for_each(|name| self.choose(name, cx));
    }

    fn update(&mut self, elapsed: Duration, cx: &mut Services) {
        if std::mem::take(&mut self.owes_intro) {
            cx.change_own(self.trail.game, |memory: &mut DingleProfile| memory.intro_seen = true);
            cx.open(Intro::new(self.trail.game));
        }
        if let Some(brother) = self.chooser.take() {
            cx.sound("ui/press");
            self.act(Act::Press(STOPS[brother as usize][self.walkers[brother as usize].stop].0.into()), cx);
        }
        let (before, seconds) = (self.seconds, elapsed.as_secs_f32());
        self.seconds += seconds;
        for (Walker { stop, at }, speed) in self.walkers.iter_mut().zip(STOPS_A_SECOND) {
            if *at != *stop as f32 && (before * 6.0) as u32 != (self.seconds * 6.0) as u32 {
                cx.cues.play(Effect::new("dingle/step").pitch(0.55 + speed * 0.25));
            }
            *at = (*stop as f32).clamp(*at - speed * seconds, *at + speed * seconds);
        }
    }
}
