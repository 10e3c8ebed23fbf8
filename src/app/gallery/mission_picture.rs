//! A mission's picture in the gallery: its round as it opens, with its goal along the foot.

use std::cell::OnceCell;

use glam::vec2;

use crate::app::miniature::cued;
use crate::base::{Colour, Rect};
use crate::engine::canvas::Shape;
use crate::game_api::mission::{BOSS, words};
use crate::game_api::{AnyLevel, Driver, GameDef, Services, Session, ViewerState};
use crate::sim::level::{Goal, Mission};
use crate::sim::round::{InputTape, MAX_TICKS};
use crate::ui::{Align, Builder, Node};

const GOAL_HEIGHT: f32 = 38.0;
/// A field whose height is more than this many times its width shows only its top, which is where its pieces hang.
const TALLEST_WHOLE_FIELD: f32 = 1.15;

/// The round is set up when it is first drawn, since a gallery may list thousands of levels that are never seen.
#[derive(Default)]
pub struct MissionPicture(OnceCell<Box<dyn Session>>);

impl MissionPicture {
    pub fn view<'a>(
        &'a self,
        ui: &Builder<'a>,
        game: &'static GameDef,
        (level, mission): (&'a dyn AnyLevel, &Mission),
        cx: &'a Services,
    ) -> Node<'a> {
        let picture = self.field(ui, game, level, cx);
        ui.column().gap(2.0).child(picture.grow()).child(goal(ui, level, mission, cx))
    }

    /// The picture without the goal, which serves for any level.
    pub fn field<'a>(
        &'a self,
        ui: &Builder<'a>,
        game: &'static GameDef,
        level: &'a dyn AnyLevel,
        cx: &'a Services,
    ) -> Node<'a> {
        ui.scene(move |painter, area| {
            let nobody = || Driver::Tape(InputTape { inputs: Vec::new(), ticks: MAX_TICKS });
            let session = self.0.get_or_init(|| cued(level, nobody(), game.levels.mission_pictured_at));
            let (frame, size) = (area.grown(-3.0), session.field_size());
            let field = match size.y > size.x * TALLEST_WHOLE_FIELD {
                true => Rect::new(frame.min, size * frame.size.x / size.x),
                false => session.frame(frame),
            };
            session.draw_through(frame, field, game, ViewerState::watching(0.0, cx), painter);
            // The edge is wide enough to hide the picture's square corners.
            painter.canvas.shape(Shape::rounded(area.grown(1.0), 13.0, painter.theme.colours.well).outline(5.5));
        })
    }
}

/// The goal's icon and name, and then the things that it asks for.
fn goal<'a>(ui: &Builder<'a>, level: &dyn AnyLevel, mission: &Mission, cx: &'a Services) -> Node<'a> {
    let (theme, kind, art) = (ui.theme, mission.goal.kind(), level.item_art());
    let (picture, style) = (|item| art.picture(ui, item, 26.0, &cx.settings), theme.body().scaled(0.9));
    let wanted = ui.row().gap(1.0);
    let wanted = match &mission.goal {
        Goal::Collect(items) | Goal::Rescue(items) => wanted.children(items.iter().map(|&(item, _)| picture(item))),
        Goal::Boss { .. } => wanted.child(picture(BOSS)),
        Goal::Score { points } => wanted.child(ui.label(*points, style)),
        Goal::Clear | Goal::Survive => wanted.children(words::main_limit(mission).map(|(limit, allowed)| {
            let icon = ui.icon(words::limit_icon(limit), 24.0, Colour::WHITE);
            ui.row().gap(3.0).child(icon).child(ui.label(allowed, style))
        })),
    };
    ui.row()
        .well()
        .gap(4.0)
        .size(vec2(0.0, GOAL_HEIGHT))
        .padding_xy(7.0, 0.0)
        .align(Align::Centre)
        .child(ui.icon(words::goal_icon(kind), 30.0, Colour::WHITE))
        .child(ui.label(words::goal_name(kind), style.coloured(theme.colours.accent)).grow())
        .child(wanted)
}
