//! The bar under a run, with its lives and its charms, and the route of its twelve stops.

use glam::{Vec2, vec2};

use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{Shape, Sprite};
use crate::game_api::ViewerState;
use crate::games::night::run::{Run, STOPS, STOPS_AN_ACT};
use crate::games::night::session::NightSession;
use crate::sim::round::charms::Charm;
use crate::sim::round::{Action, TICK_SECONDS};
use crate::ui::{Builder, Node, Painter, Ui, msg};

const LARGEST_ICON: f32 = 54.0;
const FLASH_SECONDS: f32 = 0.55;

pub fn view<'a>(
    night: &'a NightSession,
    ui: Ui<'a, Action>,
    viewer: ViewerState<'a>,
    pause_button: Node<'a>,
) -> Node<'a> {
    let (theme, colours, run) = (ui.theme, &ui.theme.colours, &night.run);
    let board = ui.scene(move |painter, area| {
        let face = area.grown(2.0).moved(vec2(0.0, 2.0));
        painter.canvas.shape(Shape::rounded(face, 0.0, colours.panel[0]).down_to(colours.panel[1]));
        painter.canvas.shape(Shape::line(area.min, area.at(1.0, 0.0), 3.0, colours.accent));
    });
    let lanterns = (0..run.terms.rules_of_night().lives).map(|life| {
        let sprite = if life < run.lives { "night/life" } else { "night/life-lost" };
        ui.icon(sprite, ui.viewport.pick(44.0, 32.0), Colour::WHITE)
    });
    let lives =
        ui.status(ui.row().gap(0.0).children(lanterns), "lives", msg!("night-lives"), u32::from(run.lives).into());
    let stop = ui.readout(msg!("night-stop", stop = (run.stop + 1).min(STOPS), stops = STOPS), theme.body().centred());
    let standing = ui.column().gap(0.0).width(150.0).child(stop.height(27.0));
    let standing = standing.child(ui.readout(run.score, theme.label().coloured(colours.accent).centred()).height(29.0));
    let charms = ui.scene(move |painter, area| paint_charms(night, viewer, painter, area)).grow();
    let charms = match night.round.is_none() && !run.held.is_empty() {
        true => ui.pressable(charms, "charms", Action::Swap, msg!("night-your-charms")).pointer_only(),
        false => charms,
    };
    let row = ui.row().gap((14.0, 6.0)).height(56.0).child(lives).child(standing.wide_only()).child(charms);
    board.padding_xy((16.0, 6.0), 5.0).on_top().child(row.child(pause_button))
}

/// Each charm jumps and glows as it fires. The round's twist comes last.
fn paint_charms(night: &NightSession, viewer: ViewerState, painter: &mut Painter, area: Rect) {
    let (run, now) = (&night.run, night.seconds() + viewer.blend * TICK_SECONDS);
    let twist = night.round.as_ref().and(night.place.chosen.as_ref()).map(|offer| (offer.twist, 1));
    let shown = run.distinct().chain(twist);
    let pitch = (area.size.x / shown.clone().count().max(1) as f32).min(LARGEST_ICON + 8.0);
    painter.canvas.shape(Shape::rounded(area, 14.0, painter.theme.colours.well.faded(0.6)));
    for (place, (index, count)) in shown.enumerate() {
        let is_at = |&slot: &usize| run.held.get(slot).copied().or(twist.map(|(twist, _)| twist)) == Some(index);
        let fired_at =
            (0..=run.held.len()).filter(is_at).map(|slot| night.show.fired_at(slot)).fold(f32::MIN, f32::max);
        let flash = if night.round.is_some() { 1.0 - ease::out((now - fired_at) / FLASH_SECONDS) } else { 0.0 };
        let jump = if viewer.settings.reduced_motion { 0.0 } else { flash };
        let centre = area.at(0.0, 0.5) + vec2(pitch * (place as f32 + 0.5), -12.0 * jump);
        let glow = if viewer.settings.reduced_flashing { 0.4 } else { 1.0 } * flash;
        painter.canvas.shape(Shape::glow(centre, 58.0, painter.theme.colours.accent.faded(glow)));
        let side = (pitch * 1.1).min(LARGEST_ICON);
        paint_charm(run.charm(index), count, Rect::around(centre, Vec2::splat(side)), 1.0 + 0.4 * jump, painter);
    }
}

/// Two or more of one charm are fanned out behind each other.
fn paint_charm(charm: &Charm, count: usize, area: Rect, swell: f32, painter: &mut Painter) {
    let count = count.min(4);
    for copy in (0..count).rev() {
        let (turn, shade) = (copy as f32 - (count - 1) as f32 / 2.0, 0.22 * copy as f32);
        let sprite = Sprite::new(charm.picture, area.moved(vec2(0.13 * turn * area.size.x, 0.0)));
        let tint = Colour::WHITE.mix(painter.theme.colours.well, shade);
        painter.canvas.sprite(
            sprite.contained().turned(0.3 * turn).scaled(swell * if count > 1 { 0.9 } else { 1.0 }).tinted(tint),
        );
    }
}

pub fn charm_icon<'a>(ui: &Builder<'a>, charm: &'a Charm, count: usize, side: f32) -> Node<'a> {
    ui.scene(move |painter, area| paint_charm(charm, count, area, 1.0, painter)).size(Vec2::splat(side)).centred()
}

/// A string of lamps, lit as far as the run has come, with a boss at the end of each act.
pub fn route<'a>(ui: &Builder<'a>, run: &'a Run) -> Node<'a> {
    let colours = &ui.theme.colours;
    let string = ui.scene(move |painter, area| {
        let at = |stop: usize| area.at((stop as f32 + 0.5) / STOPS as f32, 0.5);
        painter.canvas.shape(Shape::line(at(0), at(STOPS - 1), 30.0, colours.well.faded(0.85)));
        painter.canvas.shape(Shape::line(at(0), at(STOPS - 1), 3.0, colours.muted.faded(0.5)));
        painter.canvas.shape(Shape::line(at(0), at(run.stop.min(STOPS - 1)), 4.0, colours.accent));
        for stop in 0..STOPS {
            let (is_boss, is_lit) = ((stop + 1).is_multiple_of(STOPS_AN_ACT), stop < run.stop);
            let (radius, [top, bottom]) =
                (if is_boss { 18.0 } else { 9.0 }, if is_lit { colours.primary } else { colours.button });
            painter.canvas.shape(Shape::glow(at(stop), 2.4 * radius, colours.accent.faded(0.6 * f32::from(is_lit))));
            painter.canvas.shape(Shape::circle(at(stop), radius + 2.5, colours.ink));
            painter.canvas.shape(Shape::circle(at(stop), radius, top).down_to(bottom));
            if is_boss {
                painter.icon("icons/goal-boss", at(stop), 30.0, Colour::WHITE);
            }
            if stop == run.stop {
                let ring = radius + 6.0 + 1.5 * ease::wave(painter.seconds);
                painter.canvas.shape(Shape::circle(at(stop), ring, colours.focus).outline(3.0));
            }
        }
    });
    let stop = msg!("night-stop", stop = (run.stop + 1).min(STOPS), stops = STOPS);
    ui.status(string.height(50.0).up_to_width(640.0), "route", msg!("night-route"), stop)
}
