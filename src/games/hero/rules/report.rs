//! A round's state as others read it: in its checksum, and in what `sim` prints.

use glam::Vec2;
use serde_json::{Map, Value, json};

use super::{Bubble, Hero, HeroBonus, RemovalCause};
use crate::sim::round::{ChecksumHasher, TICKS_PER_SECOND, tidy};

/// What only pieces and missions have comes last and only where it is, so a classic round keeps its released checksums.
pub fn hash(hero: &Hero, hasher: &mut ChecksumHasher) {
    hasher.whole(hero.state as u8).whole(hero.ticks_left().unwrap_or(0)).whole(hero.shots_fired).whole(hero.bonus);
    for count in hero.counts.by_cause {
        hasher.whole(count);
    }
    hero.guns.iter().for_each(|gun| gun.hash(hasher));
    hero.board.hash(hasher);

    let of_pieces = [hero.counts.ice_hits, hero.counts.ice_broken, hero.counts.fireflies(), hero.guiding_fireflies];
    if of_pieces != [0; 4] {
        of_pieces.into_iter().for_each(|count| _ = hasher.whole(count));
    }
    if let Some(mission) = &hero.mission {
        mission.hash(hasher);
        for flying in hero.guns.iter().flat_map(|gun| gun.flying) {
            hasher.whole(flying.tricks.has_bounced).whole(flying.tricks.has_used_portal);
        }
        hero.finale.inspect(|finale| finale.hash(hasher));
    }
    hero.rows.iter().for_each(|rows| rows.hash(hasher));
    hero.battle.iter().for_each(|battle| battle.hash(hasher));
    if let Some(moth) = &hero.moth {
        moth.hash(hasher.whole(hero.counts.damage));
    }
}

pub fn detail(hero: &Hero) -> Value {
    let scroll = hero.board.scroll();
    let bubbles = hero.board.bubbles().map(|Bubble { kind, at, snapped, ice }| {
        let mut bubble =
            json!({ "kind": kind.letter(), "x": tidy(at.x), "y": tidy(at.y - scroll), "snapped": snapped });
        if ice > 0 {
            bubble["ice"] = ice.into();
        }
        bubble
    });
    let removed = RemovalCause::ALL.map(|cause| (cause.name().to_owned(), hero.counts.by_cause[cause as usize].into()));
    let mut detail = json!({
        "seconds_left": hero.ticks_left().map(|ticks| f64::from(ticks) / f64::from(TICKS_PER_SECOND)),
        "shots_fired": hero.shots_fired,
        "bonus": hero.bonus,
        "removed": Map::from_iter(removed),
        "bubbles": Vec::from_iter(bubbles),
        "ice_hits": hero.counts.ice_hits,
        "fireflies": hero.counts.fireflies(),
        "scroll": tidy(scroll),
        "hub_degrees": hero.board.hub().map(|hub| tidy(hub.angle.to_degrees())),
    });
    if hero.guns.len() > 1 {
        detail["set_ups"] = hero.set_ups.into();
    }
    if let Some(pace) = hero.endless_pace() {
        detail["endless_rows"] = pace.rows.into();
    }
    if let Some(mission) = &hero.mission {
        let bonuses = HeroBonus::ALL.map(|bonus| (bonus.name().to_owned(), mission.earnings().points(bonus).into()));
        detail["streak"] = mission.streak().into();
        detail["bonuses"] = Map::from_iter(bonuses).into();
    }
    if let Some(moth) = &hero.moth {
        let place = |at: Vec2| json!({ "x": tidy(at.x), "y": tidy(at.y) });
        detail["moth"] = json!({
            "x": tidy(moth.at().x),
            "y": tidy(moth.at().y),
            "phase": moth.phase() + 1,
            "damage": hero.counts.damage,
            "next_perch": place(moth.next_perch()),
            "next_move": moth.next_move().name(),
            "shots_to_move": moth.shots_to_move(),
            "marks": Vec::from_iter(moth.marks().iter().copied().map(place)),
            "stolen": moth.stolen().len(),
        });
    }
    detail
}
