//! Together: the hall where rooms are hosted and found, and the one screen that a room is played on.

mod choosing;
mod emotes;
mod hall;
mod internet;
mod lobby;
mod members;
mod menu;
mod playing;
mod podium;
mod results;
mod screen;
mod words;

pub use hall::RoomHall;
pub use screen::RoomScreen;
pub use words::{bot_name, describe_end};

use super::arcade::draw_fairground;
use crate::engine::canvas::Shape;
use crate::engine::net::NetworkConsent;
use crate::engine::profile::Settings;
use crate::ui::{Builder, Node};

pub fn consent_in(settings: &Settings) -> NetworkConsent {
    NetworkConsent { uses_internet: settings.internet_play, relay: settings.relay.clone() }
}

/// The fairground, dimmed so that panels stand out from it.
fn fairground<'a>(ui: &Builder<'a>) -> Node<'a> {
    let page = ui.scene(|painter, area| {
        draw_fairground(painter);
        painter.canvas.shape(Shape::rounded(area.grown(4.0), 0.0, painter.theme.colours.well.faded(0.45)));
    });
    page.padding((18.0, 12.0))
}
