//! The choice between Leisure and Challenge.

use std::time::Duration;

use glam::Vec2;

use super::map::Map;
use super::mode::SushiMode;
use super::page::{PageAction, page};
use super::preparation::Preparation;
use crate::base::{Problem, ease};
use crate::engine::canvas::{Shape, Sprite};
use crate::game_api::{GameDef, Screen, ScreenInfo, Services};
use crate::games::sushi::view::{COUNTER, GOLD, on_tray};
use crate::games::sushi::wallet::WalletAccess;
use crate::ui::{Align, Builder, Node, Text, Ui, msg};

pub struct Modes {
    leisure: SushiMode,
    challenge: SushiMode,
    wallet: WalletAccess,
}

pub enum ModesAction {
    Page(PageAction),
    Leisure,
    Challenge,
}

impl Modes {
    pub fn load(game: &'static GameDef, wallet: WalletAccess, cx: &Services) -> Result<Self, Problem> {
        let (leisure, challenge) = (SushiMode::load(game, "leisure", cx)?, SushiMode::load(game, "challenge", cx)?);
        Ok(Self { leisure, challenge, wallet })
    }
}

/// The picture rocks `pace` times a second.
fn card<'a>(
    ui: &Builder<'a>,
    (sprite, pace): (&'static str, f32),
    summary: Text,
    best: Text,
    button: Node<'a>,
) -> Node<'a> {
    let picture = ui.scene(move |painter, area| {
        let square = area.fit(Vec2::ONE);
        painter.canvas.shape(Shape::glow(square.centre(), square.size.x, GOLD[1].faded(0.35)));
        painter.canvas.sprite(Sprite::new(sprite, square).turned(0.05 * ease::wave(painter.seconds * pace)));
    });
    on_tray(ui.column().gap(8.0).padding(20.0), 3.0)
        .child(picture.height((200.0, 128.0)))
        .child(ui.paragraph(summary, ui.theme.body().centred()).grow())
        .child(ui.readout(best, ui.theme.label().coloured(GOLD[0]).centred()))
        .child(button.icon("icons/play").primary().height(68.0))
}

impl Screen for Modes {
    type Action = ModesAction;

    fn info(&self) -> ScreenInfo {
        ScreenInfo::of_game("sushi-modes", self.leisure.launch.game)
    }

    fn view<'a>(&'a self, ui: Ui<'a, ModesAction>, cx: &'a Services) -> Node<'a> {
        let leisure = ui.button("leisure", ModesAction::Leisure, msg!("sushi-leisure"));
        let challenge = ui.button("challenge", ModesAction::Challenge, msg!("sushi-challenge"));
        let cards = ui
            .grid((2, 1))
            .gap((40.0, 18.0))
            .width((860.0, 440.0))
            .min_height((440.0, 730.0))
            .child(card(&ui, ("sushi/leisure", 0.3), msg!("sushi-leisure-summary"), self.leisure.best(cx), leisure))
            .child(card(
                &ui,
                ("sushi/challenge", 1.3),
                msg!("sushi-challenge-summary"),
                self.challenge.best(cx),
                challenge,
            ));
        let body = ui.column().justify(Align::Centre).child(cards.centred());
        page(ui.map(ModesAction::Page), (COUNTER, msg!("sushi-modes-title")), &self.wallet, body, cx)
    }

    fn act(&mut self, action: ModesAction, cx: &mut Services) {
        let wallet = self.wallet.clone();
        match action {
            ModesAction::Page(action) => action.carry_out(self.leisure.launch.game, &wallet, cx),
            ModesAction::Leisure => cx.open(Map { mode: self.leisure.clone(), wallet }),
            ModesAction::Challenge => cx.open(Preparation { mode: self.challenge.clone(), wallet }),
        }
    }

    fn update(&mut self, _elapsed: Duration, cx: &mut Services) {
        self.wallet.refresh(cx);
        self.leisure.refresh(cx);
        self.challenge.refresh(cx);
    }
}
