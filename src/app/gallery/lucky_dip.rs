//! The dialog in which the player chooses how hard a generated mission is to be.

use std::time::Duration;

use glam::vec2;

use crate::base::jobs::{self, Pending};
use crate::base::{Colour, ease};
use crate::engine::canvas::Sprite;
use crate::game_api::{GameDef, Launch, Route, Screen, ScreenInfo, Services};
use crate::sim::generator::MissionDifficulty;
use crate::ui::{Align, Node, Text, Ui, msg};

/// The name of each difficulty, and the colours of its button.
const DIFFICULTIES: [(Text, [Colour; 2]); MissionDifficulty::ALL.len()] = [
    (msg!("lucky-dip-breezy"), [Colour::hex(0x1c7a4a), Colour::hex(0x0f5233)]),
    (msg!("lucky-dip-gentle"), [Colour::hex(0x14738a), Colour::hex(0x0c4a63)]),
    (msg!("lucky-dip-medium"), [Colour::hex(0x5c44cc), Colour::hex(0x3b2994)]),
    (msg!("lucky-dip-hard"), [Colour::hex(0x9c2f96), Colour::hex(0x6a1a6e)]),
    (msg!("lucky-dip-fierce"), [Colour::hex(0xbd2450), Colour::hex(0x8c143d)]),
];

pub struct LuckyDip {
    game: &'static GameDef,
    making: Option<Pending<Launch>>,
}

pub enum LuckyDipAction {
    Choose(MissionDifficulty),
    Cancel,
}

impl LuckyDip {
    pub fn new(game: &'static GameDef) -> Self {
        Self { game, making: None }
    }
}

/// A button with the difficulty's name, and as many flames as its number.
fn difficulty_button<'a>(ui: Ui<'a, LuckyDipAction>, difficulty: MissionDifficulty) -> Node<'a> {
    let (number, theme) = (usize::from(difficulty.number()), ui.theme);
    let (name, colours) = DIFFICULTIES[number - 1];
    let flames = (0..number).map(|_| ui.icon("icons/flame", 24.0, theme.colours.accent));
    let face = ui
        .across()
        .paint(move |painter, area| _ = painter.raised_face(area, colours))
        .gap(4.0)
        .height((104.0, 60.0))
        .padding_edges(([8.0, 0.0, 8.0, 5.0], [24.0, 0.0, 20.0, 5.0]))
        .justify((Align::Centre, Align::Fill))
        .child(ui.label(name, theme.label().centred()))
        .child(ui.row().gap(0.0).justify(Align::Centre).children(flames));
    let button = ui.pressable(face, ("difficulty", number), LuckyDipAction::Choose(difficulty), name);
    button.focused_first(difficulty == MissionDifficulty::GENTLE)
}

impl Screen for LuckyDip {
    type Action = LuckyDipAction;

    fn info(&self) -> ScreenInfo {
        ScreenInfo::dialog("lucky-dip")
    }

    fn view<'a>(&'a self, ui: Ui<'a, LuckyDipAction>, _cx: &'a Services) -> Node<'a> {
        let (theme, is_making) = (ui.theme, self.making.is_some());
        let tub = ui.column().rays(330.0, theme.colours.accent.faded(0.3)).paint(move |painter, area| {
            let turn = 0.07 * ease::wave(painter.seconds * if is_making { 3.0 } else { 0.4 });
            painter.canvas.sprite(Sprite::square("icons/lucky-dip", area.centre(), area.size.y).turned(turn));
        });
        let words = if is_making { msg!("lucky-dip-making") } else { msg!("lucky-dip-question") };
        let buttons = MissionDifficulty::ALL.map(|difficulty| difficulty_button(ui, difficulty));
        let content = ui
            .column()
            .gap((16.0, 12.0))
            .child(tub.size(vec2(0.0, 170.0)))
            .child(ui.label(words, theme.label().centred()))
            .child(ui.grid((buttons.len(), 1)).children(buttons))
            .child(ui.back_button(LuckyDipAction::Cancel, msg!("cancel")).min_width(220.0).centred());
        ui.dialog(msg!("gallery-random"), (860.0, 480.0), content)
    }

    fn act(&mut self, action: LuckyDipAction, cx: &mut Services) {
        match action {
            LuckyDipAction::Choose(difficulty) => {
                self.making = Some(Launch::generate_mission(self.game, cx.fresh_seed(), difficulty, cx));
            }
            LuckyDipAction::Cancel => cx.close(),
        }
    }

    fn update(&mut self, _elapsed: Duration, cx: &mut Services) {
        if let Some(launch) = jobs::collect(&mut self.making) {
            cx.close();
            cx.go(Route::Play(launch));
        }
    }
}
