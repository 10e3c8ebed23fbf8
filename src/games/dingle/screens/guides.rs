//! The instructions, in pictures, and the controls.

use glam::{Vec2, vec2};

use crate::base::Rect;
use crate::engine::canvas::{BubbleLook, PieceLayer, Sprite};
use crate::engine::profile::Settings;
use crate::game_api::{GameDef, Route, Screen, ScreenInfo, Services};
use crate::games::dingle::help::HELP;
use crate::games::dingle::rules::Item;
use crate::games::dingle::view::{badge, bumper, draw_bomb, gumball, praise};
use crate::ui::{Align, Builder, Node, Painter, Text, Ui, msg};

#[derive(Clone, Copy)]
enum InstructionPicture {
    Chain,
    Bomb,
    Bumper,
    Praise,
    Sprite(&'static str),
    Of(Item),
}

const INSTRUCTIONS: [(InstructionPicture, Text, Text); 8] = [
    (InstructionPicture::Chain, msg!("dingle-pop-heading"), msg!("dingle-guide-pop")),
    (InstructionPicture::Sprite("dingle/cup"), msg!("dingle-guide-win-heading"), msg!("dingle-guide-win")),
    (InstructionPicture::Bomb, msg!("dingle-guide-hurry-heading"), msg!("dingle-guide-hurry")),
    (InstructionPicture::Praise, msg!("dingle-guide-streak-heading"), msg!("dingle-guide-streak")),
    (InstructionPicture::Bumper, msg!("dingle-bumper"), msg!("dingle-guide-bumper")),
    (InstructionPicture::Of(Item::Chameleon), msg!("dingle-chameleon"), msg!("dingle-guide-chameleon")),
    (InstructionPicture::Of(Item::Burst), msg!("dingle-burst"), msg!("dingle-guide-burst")),
    (InstructionPicture::Of(Item::Flame), msg!("dingle-flame"), msg!("dingle-guide-flame")),
];

impl InstructionPicture {
    fn view<'a>(self, ui: &Builder<'a>, settings: &'a Settings) -> Node<'a> {
        ui.column().size((vec2(112.0, 102.0), vec2(86.0, 74.0))).paint_pieces(move |painter, area, layer| {
            let pen = painter.canvas.pen.moved(area.centre()).scaled(area.size.y / 2.1);
            let own_layer = if matches!(self, Self::Chain) { PieceLayer::Bubbles } else { PieceLayer::Emblems };
            if layer == own_layer {
                painter.with(pen, |painter| self.draw(painter, settings));
            }
        })
    }

    /// Draws about the origin, in a ball's diameters.
    fn draw(self, painter: &mut Painter, settings: &Settings) {
        let (canvas, seconds) = (&mut *painter.canvas, painter.seconds);
        match self {
            Self::Chain => {
                for (centre, order) in [vec2(-0.42, -0.36), vec2(0.42, -0.36), vec2(0.0, 0.36)].into_iter().zip(0..) {
                    let pop = (((seconds * 0.5).fract() - 0.8 - 0.02 * order as f32) * 9.0).clamp(0.0, 1.0);
                    canvas.bubble(centre, 0.42, BubbleLook { pop, ..gumball(1, settings) });
                }
            }
            Self::Bomb => draw_bomb(canvas, vec2(0.0, 0.35), 0.45 - (seconds / 7.0).fract() * 0.4, 0.0, Some(seconds)),
            Self::Bumper => canvas.sprite(bumper(Vec2::ZERO).scaled(1.3)),
            Self::Praise => praise(painter, 1, Rect::around(Vec2::ZERO, vec2(2.16, 0.6)), -0.3),
            Self::Sprite(name) => canvas.sprite(Sprite::new(name, Rect::around(Vec2::ZERO, vec2(1.45, 1.7)))),
            Self::Of(item) => canvas.sprite(Sprite::square(badge(item), Vec2::ZERO, 1.5)),
        }
    }
}

pub struct Instructions(pub &'static GameDef);

pub enum InstructionsAction {
    ShowPieces,
    Close,
}

impl Screen for Instructions {
    type Action = InstructionsAction;

    fn info(&self) -> ScreenInfo {
        ScreenInfo::dialog("dingle-instructions")
    }

    fn view<'a>(&'a self, ui: Ui<'a, InstructionsAction>, cx: &'a Services) -> Node<'a> {
        let (theme, columns) = (ui.theme, ui.viewport.pick(2, 1));
        let style = ui.viewport.pick(theme.body(), theme.small().coloured(theme.colours.text));
        // The instructions run down the first column, and then down the second.
        let cards = (0..INSTRUCTIONS.len()).map(|cell| {
            let (picture, heading, words) =
                INSTRUCTIONS[cell % columns * INSTRUCTIONS.len() / columns + cell / columns];
            let heading = ui.label(heading, theme.label().coloured(theme.colours.accent));
            let text =
                ui.column().gap(0.0).padding_xy(8.0, 3.0).share(1.0).child(heading).child(ui.paragraph(words, style));
            ui.row().well().gap(0.0).align(Align::Centre).child(picture.view(&ui, &cx.settings)).child(text)
        });
        let buttons = ui
            .grid(2)
            .up_to_width(452.0)
            .child(ui.button("pieces", InstructionsAction::ShowPieces, msg!("pieces")).icon("icons/sparkle"))
            .child(ui.back_button(InstructionsAction::Close, msg!("done")).primary());
        let content = ui.column().child(ui.grid(columns).gap(6.0).children(cards)).child(buttons);
        ui.dialog(msg!("dingle-instructions"), (1050.0, 500.0), content)
    }

    fn act(&mut self, action: InstructionsAction, cx: &mut Services) {
        match action {
            InstructionsAction::ShowPieces => cx.go(Route::Pieces(self.0)),
            InstructionsAction::Close => cx.close(),
        }
    }
}

pub struct ControlsGuide;

pub enum ControlsGuideAction {
    ChangeKeys,
    Close,
}

impl Screen for ControlsGuide {
    type Action = ControlsGuideAction;

    fn info(&self) -> ScreenInfo {
        ScreenInfo::dialog("dingle-controls")
    }

    fn view<'a>(&'a self, ui: Ui<'a, ControlsGuideAction>, _cx: &'a Services) -> Node<'a> {
        let change = ui.button("change", ControlsGuideAction::ChangeKeys, msg!("change-keys")).icon("icons/keyboard");
        let content = ui
            .column()
            .child(HELP.controls_table(&ui, false).min_height(236.0))
            .child(change.height(48.0).min_width(220.0).centred())
            .child(ui.done_button(ControlsGuideAction::Close));
        ui.dialog(msg!("dingle-controls"), (600.0, 500.0), content)
    }

    fn act(&mut self, action: ControlsGuideAction, cx: &mut Services) {
        match action {
            ControlsGuideAction::ChangeKeys => cx.go(Route::Controls),
            ControlsGuideAction::Close => cx.close(),
        }
    }
}
