//! The round's state as `sim` prints it.

use glam::Vec2;
use serde_json::{Value, json};

use super::{Balloon, Baron, Bunch, Sky};
use crate::games::balloon::level::{COLOUR_NAMES, Passenger};
use crate::sim::round::{TICKS_PER_SECOND, tidy};

pub fn of(sky: &Sky) -> Value {
    let is_classic = sky.design.is_classic();
    let mut detail = json!({
        "seconds_left": seconds(sky.ticks_left),
        "popped": sky.popped(),
        "missed": sky.missed(),
        "spawned": sky.air.spawned,
        "balloons": Vec::from_iter(sky.air.balloons.iter().map(|balloon| of_balloon(balloon, is_classic))),
    });
    if !is_classic {
        detail["bunches"] = sky.air.bunches.iter().map(of_bunch).collect();
        detail["darts"] = json!(sky.throwers[0].quiver.map(|quiver| quiver.darts() as u32));
        detail["streak"] = json!({ "colour": colour_name(sky.streak.colour), "multiplier": sky.streak.multiplier });
        detail["frozen_seconds"] = json!(seconds(sky.frozen_ticks));
        detail["pass"] = json!(sky.waves.as_ref().map(|waves| waves.pass));
        detail["boss"] = json!(sky.baron.as_ref().map(of_baron));
    }
    if sky.design.party {
        detail["points"] = sky.throwers.iter().map(|thrower| thrower.has_joined.then_some(thrower.points)).collect();
    }
    if let Some(left) = sky.escapes_left() {
        detail["escapes_left"] = left.into();
    }
    detail
}

fn of_balloon(balloon: &Balloon, is_classic: bool) -> Value {
    let Vec2 { x, y } = balloon.centre();
    let mut detail =
        json!({ "x": tidy(x), "y": tidy(y), "radius": tidy(balloon.radius), "speed": tidy(balloon.speed) });
    if !is_classic {
        detail["kind"] = json!(balloon.kind.name());
        detail["colour"] = json!(colour_name(balloon.own_colour()));
    }
    detail
}

fn of_bunch(bunch: &Bunch) -> Value {
    let (Vec2 { x, y }, carries) = (bunch.knot, bunch.passenger.map(Passenger::name));
    json!({ "x": tidy(x), "y": tidy(y), "balloons": bunch.balloons, "carries": carries })
}

fn of_baron(baron: &Baron) -> Value {
    json!({
        "x": tidy(baron.at.x),
        "y": tidy(baron.at.y),
        "phase": baron.phase + 1,
        "next_move": baron.next_move.name(),
        "seconds_to_move": seconds(baron.ticks_to_move),
    })
}

fn colour_name(colour: Option<u8>) -> Option<&'static str> {
    colour.map(|colour| COLOUR_NAMES[usize::from(colour)])
}

fn seconds(ticks: u32) -> f64 {
    f64::from(ticks) / f64::from(TICKS_PER_SECOND)
}
