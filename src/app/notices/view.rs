//! How notices look. Their one action is the index of the notice to dismiss.

use glam::{Vec2, vec2};

use super::ShownNotice;
use crate::base::{Colour, ease};
use crate::engine::canvas::Shape;
use crate::engine::controls::Key;
use crate::game_api::NoticeKind;
use crate::ui::{Align, Node, Text, Ui, msg};

const FADE_SECONDS: f32 = 0.2;

pub fn view<'a>(ui: Ui<'a, usize>, notices: &'a [ShownNotice], place: Vec2) -> Node<'a> {
    let cards = notices.iter().enumerate().map(|(index, shown)| card(ui, index, shown));
    let block = ui.column().align(Align::Centre).children(cards);
    ui.column().child(block.margin(ui.theme.space.gap).inside(place.x, place.y).heading().shown(!notices.is_empty()))
}

fn card<'a>(ui: Ui<'a, usize>, index: usize, shown: &'a ShownNotice) -> Node<'a> {
    let (colours, corner) = (&ui.theme.colours, ui.theme.space.corner);
    let (icon, tint) = match shown.notice.kind {
        NoticeKind::News | NoticeKind::Reloaded => ("icons/check", colours.focus),
        NoticeKind::Trouble | NoticeKind::LastingTrouble => ("icons/warning", colours.warning),
    };
    let dismiss = ui.icon_button(("dismiss", index), index, msg!("dismiss"), "icons/close");
    let text = Text::Verbatim(&shown.notice.text);
    let words = match shown.notice.problem {
        Some(problem) => ui
            .column()
            .gap(0.0)
            .child(ui.paragraph(Text::from(problem), ui.theme.body()))
            .child(ui.paragraph(text, ui.theme.small().coloured(colours.text)).max_height(156.0))
            .children(shown.notice.quotation.as_deref().map(|line| {
                ui.readout(Text::Verbatim(line), ui.theme.small().coloured(colours.accent)).well().padding_xy(8.0, 3.0)
            })),
        None => ui.paragraph(text, ui.theme.body()).max_height(180.0),
    };
    ui.row()
        .align(Align::Centre)
        .max_width((830.0, 516.0))
        .padding_edges([18.0, 8.0, 10.0, 8.0])
        .faded(ease::out(shown.age_seconds.min(shown.seconds_left()) / FADE_SECONDS))
        .paint(move |painter, area| {
            painter
                .canvas
                .shape(Shape::rounded(area.moved(vec2(0.0, 5.0)), corner, Colour::BLACK.faded(0.5)).blurred(12.0));
            painter.canvas.shape(Shape::rounded(area, corner, colours.panel[1]).down_to(colours.well));
            painter.canvas.shape(Shape::rounded(area, corner, tint).outline(2.0));
        })
        .child(ui.icon(icon, 28.0, tint))
        .child(words)
        .child(dismiss.size(vec2(38.0, 36.0)).pointer_only().shortcut(Key::DismissNotices))
}
