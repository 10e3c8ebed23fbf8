//! The main menu, and the choice of a mode.

use std::time::Duration;

use glam::{Vec2, vec2};

use super::dialogs::{Preparation, SushiMode};
use super::mall::Mall;
use super::map::Map;
use super::pets::Pets;
use super::widgets::{draw_header, draw_wallet};
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{Shape, Sprite};
use crate::game_api::{GameDef, Launch, Route, Screen, Services, menu};
use crate::games::sushi::rules::Block;
use crate::games::sushi::view::{Face, GOLD, LACQUER, PetPose, backdrop, draw_tray};
use crate::games::sushi::wallet::WalletAccess;
use crate::ui::{Act, Behaviour, Button, Ui};

const PLATE_PITCH: f32 = 132.0;

pub struct SushiMenu {
    game: &'static GameDef,
    purse: WalletAccess,
}

impl SushiMenu {
    pub fn new(game: &'static GameDef, cx: &Services) -> Self {
        Self { game, purse: WalletAccess::open(cx) }
    }

    fn teach(&mut self, cx: &mut Services) {
        self.purse.change(cx, |wallet, _| wallet.tutorial_seen = true);
        let game = self.game.name();
        cx.change_profile(|profile| profile.game_mut(game).taught = true);
        let tutorial = Launch::built_in(self.game, "tutorial", &cx.content);
        cx.try_go(tutorial.map(|launch| Route::Play(Launch { ranked_as: None, ..launch })));
    }
}

/// Sushi going by on little plates, along the bottom of the window.
fn draw_conveyor(ui: &mut Ui) {
    let (area, travelled) = (ui.view.area, ui.seconds * 34.0);
    let belt = area.grown(20.0).cut_bottom(66.0, 0.0);
    ui.canvas.shape(Shape::rounded(belt, 0.0, LACQUER[0]).down_to(LACQUER[1]));
    ui.canvas.shape(Shape::line(belt.min, belt.at(1.0, 0.0), 4.0, GOLD[1]));
    for place in 0..(area.size.x / PLATE_PITCH) as usize + 3 {
        let number = place + (travelled / PLATE_PITCH) as usize;
        let centre = vec2((place as f32 - 0.5) * PLATE_PITCH - travelled % PLATE_PITCH, belt.min.y + 14.0);
        let block = Block::Sushi((number % 6) as u8);
        ui.canvas.shape(Shape::rounded(
            Rect::around(centre + vec2(0.0, 3.0), vec2(104.0, 26.0)),
            13.0,
            block.colour().mix(LACQUER[1], 0.35),
        ));
        ui.canvas.shape(Shape::rounded(
            Rect::around(centre - vec2(0.0, 1.0), vec2(100.0, 20.0)),
            10.0,
            Colour::hex(0xfff4e0),
        ));
        let hop = ease::wave(ui.seconds * 0.45 - number as f32 * 0.17).max(0.85) - 0.85;
        let sprite = block.sprite(if hop > 0.0 { Face::Happy } else { Face::Calm });
        ui.canvas.sprite(Sprite::square(sprite, centre - vec2(0.0, 30.0 + 90.0 * hop), 76.0));
    }
}

impl Screen for SushiMenu {
    fn name(&self) -> &'static str {
        "sushi-menu"
    }

    fn game(&self) -> Option<&'static GameDef> {
        Some(self.game)
    }

    fn update(&mut self, _elapsed: Duration, cx: &mut Services) {
        self.purse.refresh(cx);
    }

    fn draw(&self, ui: &mut Ui, cx: &Services) {
        backdrop(ui);
        draw_conveyor(ui);
        let (area, space) = (ui.view.area, ui.theme.space);
        draw_wallet(
            &self.purse,
            Rect::around(area.at(0.5, 0.0) + vec2(0.0, ui.view.pick(52.0, 118.0)), vec2(490.0, 48.0)),
            ui,
            cx,
        );
        let mut column =
            ui.view.centred(vec2(400.0, 500.0), vec2(400.0, 660.0)).moved(vec2(0.0, ui.view.pick(-14.0, 26.0)));
        let title = Rect::around(
            column.cut_top(ui.view.pick(270.0, 226.0), 8.0).centre(),
            vec2(20.0, 9.0) * ui.view.pick(30.0, 25.0),
        );
        menu::draw_title(self.game, title, ui);
        let seat = if ui.view.is_wide {
            Rect::around(column.at(1.42, 0.42), Vec2::splat(250.0))
        } else {
            column.cut_top(190.0, 6.0)
        };
        ui.control(crate::ui::Id::nth("pets", 0), seat.fit(Vec2::ONE), Behaviour::PointerButton);
        self.purse.wallet.pet.draw(PetPose::Idle, seat, ui.seconds, ui.canvas);

        // Someone new is taught first.
        let is_new = !self.purse.wallet.tutorial_seen;
        let (modes, tutorial) = (
            Button::new("modes", "Play").icon("icons/play"),
            Button::new("tutorial", "Learn to play").icon("icons/hand"),
        );
        let (first, last) = if is_new { (tutorial, modes) } else { (modes, tutorial) };
        ui.button(column.cut_top(74.0, space.gap), first.primary());
        let [mall, pets] = column.cut_top(64.0, space.gap).columns(space.gap);
        for (place, button, sprite) in
            [(mall, Button::new("mall", "Mall"), "sushi/mall"), (pets, Button::new("pets", "Pets"), "sushi/paw")]
        {
            ui.button(place, button);
            ui.icon(sprite, place.at(0.17, 0.45), 44.0, Colour::WHITE);
        }
        ui.button(column.cut_top(space.control, 0.0), last);
        menu::draw_top_row(&[menu::SETTINGS, menu::HELP, menu::LEVELS], ui);
    }

    fn act(&mut self, act: Act, cx: &mut Services) {
        let (game, purse) = (self.game, self.purse.clone());
        match act.pressed() {
            Some("modes") => match [SushiMode::load(game, "leisure", cx), SushiMode::load(game, "challenge", cx)] {
                [Ok(leisure), Ok(challenge)] => cx.open(Modes { modes: [leisure, challenge], purse }),
                [Err(problem), _] | [_, Err(problem)] => cx.complain(problem),
            },
            Some("tutorial") => self.teach(cx),
            Some("mall" | "wallet") => cx.open(Mall::new(game, purse)),
            Some("pets") => cx.open(Pets { game, purse }),
            Some("levels") => cx.go(Route::OwnLevels(game)),
            _ => menu::act(game, act, cx),
        }
    }
}

struct Modes {
    /// Leisure and Challenge.
    modes: [SushiMode; 2],
    purse: WalletAccess,
}

impl Screen for Modes {
    fn name(&self) -> &'static str {
        "sushi-modes"
    }

    fn game(&self) -> Option<&'static GameDef> {
        Some(self.modes[0].launch.game)
    }

    fn update(&mut self, _elapsed: Duration, cx: &mut Services) {
        self.purse.refresh(cx);
    }

    fn draw(&self, ui: &mut Ui, cx: &Services) {
        backdrop(ui);
        let (theme, room) = (ui.theme, draw_header("Pick a mode", &self.purse, ui, cx));
        let cards = Rect::around(room.centre(), ui.view.pick(vec2(860.0, 440.0), vec2(440.0, 730.0)));
        let words = [
            ("leisure", "sushi/leisure", "Leisure", "Take your time. Reach each level's target within its steps."),
            ("challenge", "sushi/challenge", "Challenge", "Be quick. Score all you can in a minute, with combos."),
        ];
        for (index, ((name, sprite, title, summary), mode)) in words.into_iter().zip(&self.modes).enumerate() {
            let card = cards.cell(ui.view.pick(2, 1), ui.view.pick(1, 2), ui.view.pick(40.0, 18.0), index);
            draw_tray(ui.canvas, card, 3.0);
            let mut inside = card.grown(-20.0);
            let picture = inside.cut_top(ui.view.pick(200.0, 128.0), 10.0).fit(Vec2::ONE);
            ui.canvas.shape(Shape::glow(picture.centre(), picture.size.x, GOLD[1].faded(0.35)));
            ui.canvas.sprite(Sprite::new(sprite, picture).turned(0.05 * ease::wave(ui.seconds * (0.3 + index as f32))));
            ui.button(inside.cut_bottom(68.0, 8.0), Button::new(name, title).icon("icons/play").primary());
            let best = mode.best(cx);
            ui.canvas.text(best, inside.cut_bottom(32.0, 0.0).centre(), theme.label().coloured(GOLD[0]).centred());
            ui.canvas.paragraph(summary, inside, theme.body().centred());
        }
    }

    fn act(&mut self, act: Act, cx: &mut Services) {
        let ([leisure, challenge], purse) = (self.modes.clone(), self.purse.clone());
        match act.pressed() {
            Some("leisure") => cx.open(Map { mode: leisure, purse }),
            Some("challenge") => cx.open(Preparation { mode: challenge, purse }),
            Some("wallet") => cx.open(Mall::new(leisure.launch.game, purse)),
            Some("back") => cx.close(),
            _ => {}
        }
    }
}
