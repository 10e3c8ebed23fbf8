//! The main menu.

use std::time::Duration;

use glam::{Vec2, vec2};

use super::entry;
use super::mall::Mall;
use super::modes::Modes;
use super::page::wallet_bar;
use super::pets::Pets;
use super::widgets::with_pet;
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{Shape, Sprite};
use crate::game_api::menu::{self, MenuLink};
use crate::game_api::{GameDef, Route, Screen, ScreenInfo, Services};
use crate::games::sushi::rules::Block;
use crate::games::sushi::view::{Face, GOLD, LACQUER, PetPose};
use crate::games::sushi::wallet::WalletAccess;
use crate::ui::{Node, Painter, Ui, msg};

const PLATE_PITCH: f32 = 132.0;

pub struct SushiMenu {
    game: &'static GameDef,
    wallet: WalletAccess,
}

pub enum SushiMenuAction {
    Follow(MenuLink),
    Modes,
    Tutorial,
    Mall,
    Pets,
}

impl SushiMenu {
    pub fn new(game: &'static GameDef, cx: &Services) -> Self {
        Self { game, wallet: WalletAccess::open(cx) }
    }

    fn buttons<'a>(&self, ui: Ui<'a, SushiMenuAction>, cx: &Services) -> Node<'a> {
        use SushiMenuAction::{Mall, Modes, Pets, Tutorial};
        let (modes, tutorial) =
            (|label| ui.button("modes", Modes, label), |label| ui.button("tutorial", Tutorial, label));
        // A newcomer's Play begins with the tutorial.
        let (play, other) = match entry::is_newcomer(&self.wallet, cx) {
            true => (tutorial(msg!("sushi-play")), modes(msg!("sushi-skip-tutorial")).icon("icons/next")),
            false => (modes(msg!("sushi-play")), tutorial(msg!("sushi-learn")).icon("icons/hand")),
        };
        let mall = ui.button("mall", Mall, msg!("sushi-mall")).icon("sushi/mall");
        let pets = ui.button("pets", Pets, msg!("sushi-pets")).icon("sushi/paw");
        let shops = ui.grid(2).child(mall).child(pets);
        ui.column()
            .width(400.0)
            .centred()
            .child(play.icon("icons/play").primary().height(74.0))
            .child(MenuLink::Missions.button(ui, SushiMenuAction::Follow))
            .child(shops)
            .child(other)
    }
}

impl Screen for SushiMenu {
    type Action = SushiMenuAction;

    fn info(&self) -> ScreenInfo {
        ScreenInfo::of_game("sushi-menu", self.game)
    }

    fn view<'a>(&'a self, ui: Ui<'a, SushiMenuAction>, cx: &'a Services) -> Node<'a> {
        let pet = with_pet(ui.column(), self.wallet.pet, PetPose::Idle).size((Vec2::splat(250.0), Vec2::splat(190.0)));
        let pet = ui.pressable(pet.centred(), ("pets", 0), SushiMenuAction::Pets, self.wallet.pet.label().title);
        let pet = if ui.viewport.is_wide { pet.pin(1.115, 0.75) } else { pet };
        let column = ui
            .column()
            .gap(8.0)
            .width((600.0, 500.0))
            .child(menu::floating_title(&ui, self.game).height((236.0, 226.0)))
            .child(pet.pointer_only())
            .child(self.buttons(ui, cx));
        let wallet = wallet_bar(ui, SushiMenuAction::Mall, &self.wallet, cx).width(490.0);
        menu::backdrop(&ui, self.game)
            .paint(|painter, _| draw_conveyor(painter))
            .child(column.inside(0.5, (0.42, 0.6)))
            .child(wallet.margin_top((28.0, 94.0)).inside(0.5, 0.0))
            .child(menu::top_bar(
                ui,
                SushiMenuAction::Follow,
                &[MenuLink::Design, MenuLink::Levels, MenuLink::Help, MenuLink::Settings],
            ))
    }

    fn act(&mut self, action: SushiMenuAction, cx: &mut Services) {
        let (game, wallet) = (self.game, self.wallet.clone());
        match action {
            SushiMenuAction::Follow(MenuLink::Levels) => cx.go(Route::OwnLevels(game)),
            SushiMenuAction::Follow(link) => link.follow(game, cx),
            SushiMenuAction::Modes => match Modes::load(game, wallet, cx) {
                Ok(modes) => cx.open(modes),
                Err(problem) => cx.report(problem),
            },
            SushiMenuAction::Tutorial => {
                // Play is the other button from now on.
                cx.focus("modes");
                let route = entry::tutorial(game, &mut self.wallet, cx);
                cx.try_go(route);
            }
            SushiMenuAction::Mall => cx.open(Mall::new(game, wallet)),
            SushiMenuAction::Pets => cx.open(Pets { game, wallet }),
        }
    }

    fn update(&mut self, _elapsed: Duration, cx: &mut Services) {
        self.wallet.refresh(cx);
    }

    fn idle(&mut self, elapsed: Duration, cx: &mut Services) {
        self.update(elapsed, cx);
    }
}

/// Sushi goes by on little plates, along the bottom of the window.
fn draw_conveyor(painter: &mut Painter) {
    let (area, travelled) = (painter.viewport.area, painter.seconds * 34.0);
    let belt = Rect::xywh(-20.0, area.size.y - 46.0, area.size.x + 40.0, 66.0);
    painter.canvas.shape(Shape::rounded(belt, 0.0, LACQUER[0]).down_to(LACQUER[1]));
    painter.canvas.shape(Shape::line(belt.min, belt.at(1.0, 0.0), 4.0, GOLD[1]));
    for place in 0..(area.size.x / PLATE_PITCH) as usize + 3 {
        let number = place + (travelled / PLATE_PITCH) as usize;
        let centre = vec2((place as f32 - 0.5) * PLATE_PITCH - travelled % PLATE_PITCH, belt.min.y + 14.0);
        let block = Block::Sushi((number % 6) as u8);
        painter.canvas.shape(Shape::rounded(
            Rect::around(centre + vec2(0.0, 3.0), vec2(104.0, 26.0)),
            13.0,
            block.colour().mix(LACQUER[1], 0.35),
        ));
        painter.canvas.shape(Shape::rounded(
            Rect::around(centre - vec2(0.0, 1.0), vec2(100.0, 20.0)),
            10.0,
            Colour::hex(0xfff4e0),
        ));
        let hop = ease::wave(painter.seconds * 0.45 - number as f32 * 0.17).max(0.85) - 0.85;
        let sprite = block.sprite(if hop > 0.0 { Face::Happy } else { Face::Calm });
        painter.canvas.sprite(Sprite::square(sprite, centre - vec2(0.0, 30.0 + 90.0 * hop), 76.0));
    }
}
