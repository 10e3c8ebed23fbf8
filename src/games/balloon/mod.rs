//! Pop the Balloon: two minutes of tapping what rises.

mod bot;
mod design;
mod help;
mod rules;
mod standard;
mod start;
mod view;

use design::BalloonDesign;
use rules::Sky;

use crate::canvas::Scene;
use crate::kit::{Entry, Game, Sight, read_level};
use crate::level::Design;
use crate::round::{Action, Rules};

pub static ENTRY: Entry = Entry {
    scene: Scene { name: BalloonDesign::GAME, number: 5, bubbles: &view::BUBBLES },
    title: "Pop the Balloon",
    title_sprite: "balloon/title",
    rules_version: Sky::VERSION,
    commands: Sky::COMMANDS,
    read_level: read_level::<Sky>,
    read_data: None,
    backdrop: view::backdrop,
    menu: |game, _| Box::new(start::Start(game)),
    end_screen: None,
    section: None,
    steward: None,
    price_screen: None,
    play_tune: None,
    pause_keys: &[Action::Back],
    help: help::HELP,
    usual_level: ["wide", "tall"],
    showpiece: "wide",
    showpiece_from: 3.0,
    daily: Some("field = [12, 12]\nseconds = 60\ncrossing_seconds = [5, 3]\ninterval_seconds = [0.6, 0.26]"),
    check_replay: Some(standard::check),
    sights: &[("unpopped", Sight::Script { level: "wide", steps: "wait 113" })],
    odds: None,
    workshop: None,
    import: None,
};

impl Game for Sky {
    type View = view::SkyView;
}
