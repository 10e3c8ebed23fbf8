//! The choice of an opponent.

use glam::vec2;

use super::cast::Player;
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{Shape, Sprite};
use crate::game_api::{GameDef, Launch, Route, Screen, Services};
use crate::games::dingle::screens::meadow;
use crate::games::dingle::view::{BrotherMood, PLUM};
use crate::sim::round::STRENGTHS;
use crate::ui::{Act, Behaviour, Button, Id, Ui};

const RULES: &str =
    "Pop more than three, and the rest fly at your opponent. Clear your field, or outlast theirs. Best of three.";
const NOTES: [&str; 4] = ["A friend", "Easy", "Medium", "Hard"];
const SKIES: [[u32; 2]; 4] = [[0xffe08a, 0xff9a3d], [0xb5f5c0, 0x3fbf7f], [0xa8dcff, 0x3f86e8], [0xf5b5ff, 0xa04cd8]];

pub struct Lobby(pub &'static GameDef);

fn draw_card(strength: u8, mut card: Rect, ui: &mut Ui) {
    let (theme, index) = (ui.theme, usize::from(strength));
    let mood = ui.control(
        Id::nth("opponent", index),
        card,
        if index == 0 { Behaviour::FirstButton } else { Behaviour::Button },
    );
    let (is_lit, [top, bottom]) = (mood.hovered || mood.focused, SKIES[index].map(Colour::hex));
    ui.focus_ring(card.grown(2.0), 22.0, mood);
    ui.canvas.shape(Shape::rounded(card.grown(4.0), 24.0, if mood.hovered { Colour::WHITE } else { PLUM }));
    ui.canvas.shape(Shape::rounded(card, 20.0, top).down_to(bottom));
    let label = card.cut_bottom(76.0, 0.0).grown(-7.0);
    ui.rays(card.centre(), card.size.min_element() * 1.1, Colour::WHITE.faded(0.6));
    let opponent = Player::pair((strength > 0).then_some(strength))[1];
    opponent.draw(
        if is_lit { BrotherMood::Cheering } else { BrotherMood::Idle },
        card.at(0.5, 0.98),
        card.size.y.min(230.0) * 0.94,
        ui.seconds,
        ui.canvas,
    );
    ui.canvas.shape(Shape::rounded(label, 14.0, PLUM));
    ui.canvas.text(opponent.name(), label.at(0.5, 0.32), theme.label().centred());
    ui.canvas.text(NOTES[index], label.at(0.5, 0.75), theme.small().coloured(theme.colours.accent).centred());
}

impl Screen for Lobby {
    fn name(&self) -> &'static str {
        "dingle-lobby"
    }

    fn game(&self) -> Option<&'static GameDef> {
        Some(self.0)
    }

    fn draw(&self, ui: &mut Ui, _cx: &Services) {
        meadow(ui);
        let (theme, view) = (ui.theme, ui.view);
        let mut column = view.centred(vec2(1060.0, 680.0), vec2(500.0, 876.0));
        let mut header = column.cut_top(view.pick(170.0, 130.0), 14.0);
        let emblem = header.grown(view.pick(0.0, -8.0)).fit(vec2(256.0, 200.0));
        ui.canvas.sprite(Sprite::new("dingle/versus", emblem).turned(0.05 * ease::wave(ui.seconds * 0.4)));
        let mut row = header.cut_top(theme.space.control, 0.0);
        ui.button(row.cut_left(140.0, 0.0), Button::new("back", "Back").icon("icons/back"));
        ui.button(row.cut_right(140.0, 0.0), Button::new("controls", "Keys").icon("icons/keyboard"));

        let board = column.cut_bottom(view.pick(130.0, 190.0), 22.0);
        for strength in 0..=STRENGTHS {
            draw_card(strength, column.cell(view.pick(4, 2), view.pick(1, 2), 22.0, strength.into()), ui);
        }
        ui.panel(board);
        let mut inside = board.grown(-14.0);
        ui.canvas.paragraph(RULES, inside.cut_top(view.pick(32.0, 60.0), 0.0), theme.body().centred());
        let pads = "With one pad, it is Bo's. With two, each has one.";
        ui.canvas.text(pads, inside.cut_bottom(22.0, 0.0).centre(), theme.small().centred());
        let keys = ["Pip: {p1-left}{p1-right} aim, {p1-fire} shoots", "Bo: {p2-left}{p2-right} aim, {p2-fire} shoots"];
        for (index, line) in keys.into_iter().enumerate() {
            let cell = Rect::around(inside.centre(), inside.size.min(vec2(760.0, 90.0))).cell(
                view.pick(2, 1),
                view.pick(1, 2),
                0.0,
                index,
            );
            ui.hint(line, cell.centre(), theme.body().coloured(theme.colours.accent).centred().within(cell.size.x));
        }
    }

    fn act(&mut self, act: Act, cx: &mut Services) {
        match (act, act.pressed()) {
            (Act::Press(Id { index: Some(strength), .. }), _) => {
                let (launch, computer) =
                    (Launch::built_in(self.0, "versus", &cx.content), (strength > 0).then_some(strength as u8));
                cx.try_go(launch.map(|launch| Route::Play(Launch { computer, ..launch })));
            }
            (_, Some("controls")) => cx.go(Route::Controls),
            (_, Some("back")) => cx.close(),
            _ => {}
        }
    }
}
