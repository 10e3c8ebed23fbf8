//! The instructions, in pictures, and the controls.

use glam::{Vec2, vec2};

use crate::base::Rect;
use crate::engine::canvas::{BubbleLook, Canvas, Sprite};
use crate::game_api::{Route, Screen, Services, draw_ways};
use crate::games::dingle::help::HELP;
use crate::games::dingle::rules::Item;
use crate::games::dingle::view::{badge, bumper, draw_bomb, gumball};
use crate::ui::{Act, Button, Ui};

#[derive(Clone, Copy)]
enum InstructionPicture {
    Chain,
    Bomb,
    Bumper,
    Praise,
    Sprite(&'static str),
    Of(Item),
}

const LESSONS: [(InstructionPicture, &str, &str); 8] = [
    (InstructionPicture::Chain, "Pop", "Join three or more of a colour. What is left hanging drops, for more."),
    (InstructionPicture::Sprite("dingle/cup"), "Win", "Clear the field in few turns. A ball below the line loses."),
    (InstructionPicture::Bomb, "Hurry", "After seven seconds the bomb fires the barrel for you."),
    (InstructionPicture::Praise, "Streak", "Pop with shot after shot to multiply your points, up to 8 times."),
    (InstructionPicture::Bumper, "Bumper", "Shots bounce off it. It never pops, and need not be cleared."),
    (InstructionPicture::Of(Item::Chameleon), "Chameleon", "The shot takes whichever colour beside it pops the most."),
    (InstructionPicture::Of(Item::Burst), "Burst", "Removes the shot and all six of its neighbours."),
    (InstructionPicture::Of(Item::Flame), "Flame", "Removes the whole row that the shot lands in."),
];

impl InstructionPicture {
    /// All but the balls, in their diameters, about the origin.
    fn draw(self, canvas: &mut Canvas, seconds: f32) {
        match self {
            Self::Chain => {}
            Self::Bomb => draw_bomb(canvas, vec2(0.0, 0.35), 0.45 - (seconds / 7.0).fract() * 0.4, 0.0, Some(seconds)),
            Self::Bumper => canvas.sprite(bumper(Vec2::ZERO).swollen(1.3)),
            Self::Praise => {
                canvas.sprite(Sprite::new("dingle/great", Rect::around(Vec2::ZERO, vec2(2.16, 0.6))).turned(-0.3))
            }
            Self::Sprite(name) => canvas.sprite(Sprite::new(name, Rect::around(Vec2::ZERO, vec2(1.45, 1.7)))),
            Self::Of(item) => canvas.sprite(Sprite::square(badge(item), Vec2::ZERO, 1.5)),
        }
    }
}

/// A dialog with a Done button. Gives the room above that.
fn board(title: &str, wide: Vec2, tall: Vec2, ui: &mut Ui) -> Rect {
    let space = ui.theme.space;
    let mut inside = ui.dialog(ui.view.centred(wide, tall), title);
    let footer = inside.cut_bottom(space.control, space.gap);
    ui.button(Rect::around(footer.centre(), vec2(220.0, space.control)), Button::new("back", "Done").primary());
    inside
}

pub struct Instructions;

impl Screen for Instructions {
    fn name(&self) -> &'static str {
        "dingle-instructions"
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn draw(&self, ui: &mut Ui, cx: &Services) {
        let (theme, seconds) = (ui.theme, ui.seconds);
        let inside = board("Instructions", vec2(980.0, 630.0), vec2(500.0, 870.0), ui);
        let columns = ui.view.pick(2, 1);
        for (index, (picture, heading, words)) in LESSONS.into_iter().enumerate() {
            let rows = LESSONS.len() / columns;
            let mut card = inside.cell(columns, rows, 6.0, index % rows * columns + index / rows);
            ui.well(card);
            let pen = ui.canvas.pen.moved(card.cut_left(card.size.y * 1.1, 4.0).centre()).scaled(card.size.y / 2.1);
            ui.canvas.with(pen, |canvas| {
                picture.draw(canvas, seconds);
                let trio = [vec2(-0.42, -0.36), vec2(0.42, -0.36), vec2(0.0, 0.36)].into_iter().zip(0..);
                for (centre, order) in trio.filter(|_| matches!(picture, InstructionPicture::Chain)) {
                    let pop = (((seconds * 0.5).fract() - 0.8 - 0.02 * order as f32) * 9.0).clamp(0.0, 1.0);
                    canvas.bubble(centre, 0.42, BubbleLook { pop, ..gumball(1, &cx.settings) });
                }
            });
            let mut text = card.grown(ui.view.pick(-10.0, -5.0));
            ui.canvas.text(heading, text.cut_top(26.0, 0.0).at(0.0, 0.5), theme.label().coloured(theme.colours.accent));
            ui.canvas.paragraph(words, text, ui.view.pick(theme.body(), theme.small().coloured(theme.colours.text)));
        }
    }

    fn act(&mut self, act: Act, cx: &mut Services) {
        if act.pressed() == Some("back") {
            cx.close();
        }
    }
}

pub struct Controls;

impl Screen for Controls {
    fn name(&self) -> &'static str {
        "dingle-controls"
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn draw(&self, ui: &mut Ui, _cx: &Services) {
        let mut inside = board("Controls", vec2(600.0, 480.0), vec2(500.0, 480.0), ui);
        let change = Rect::around(inside.cut_bottom(48.0, ui.theme.space.gap).centre(), vec2(220.0, 48.0));
        draw_ways(&HELP, inside, false, ui);
        ui.button(change, Button::new("change", "Change keys").icon("icons/keyboard"));
    }

    fn act(&mut self, act: Act, cx: &mut Services) {
        match act.pressed() {
            Some("back") => cx.close(),
            Some("change") => cx.go(Route::Controls),
            _ => {}
        }
    }
}
