//! Programs that cheat, or that break the protocol.

use std::collections::VecDeque;

use super::*;
use crate::games::matches::{Foul, MatchLevel, MatchTerms};
use crate::room::referee::Referee;
use crate::sim::round::{ATTACK, Control, TICKS_PER_SECOND, TimedInput};
use messages::{Announcement, ClientMessage, Emote, HostOrder, InputBatch, Wish};

/// Plays a race of the host, an honest guest, and one whose frames go through `change`.
fn race_with(change: impl FnMut(Vec<u8>) -> Vec<Vec<u8>> + 'static) -> Party {
    let mut party = Party::new(&plan(RoomMode::Race, "balloon"), 3, 20, 1);
    party.join("Honest", LinkQuality::default());
    party.join_changed("Cheat", change);
    party.play_out();
    party.assert_agreement(0..2);
    party
}

fn batch_in(frame: &[u8]) -> Option<(u32, u8, InputBatch)> {
    let ClientMessage::Inputs { start, seat, batch } = messages::decode(frame)? else { return None };
    Some((start, seat, batch))
}

#[test]
fn a_wrong_checksum_is_marked_on_every_machine_and_comes_last() {
    let party = race_with(|frame| match batch_in(&frame) {
        Some((start, seat, mut batch)) if batch.first_tick == 2280 => {
            batch.checksum ^= 1;
            vec![messages::encode(&ClientMessage::Inputs { start, seat, batch })]
        }
        _ => vec![frame],
    });
    party.assert_agreement(0..3);
    assert!(party.standings(2).ends_with("Cheat 3 wrong-checksum"));
}

#[test]
fn a_field_that_runs_at_half_speed_is_marked() {
    let (mut held, mut count) = (VecDeque::new(), 0);
    let party = race_with(move |frame| {
        if batch_in(&frame).is_none() {
            return vec![frame];
        }
        held.push_back(frame);
        count += 1;
        Vec::from_iter((count % 2 == 0).then(|| held.pop_front()).flatten())
    });
    assert!(party.standings(0).ends_with("Cheat 3 ran-slow"));
}

#[test]
fn whoever_breaks_a_limit_or_a_rule_is_dropped_and_the_others_finish() {
    type Breach = fn(u32, u8, InputBatch) -> Vec<Vec<u8>>;
    let breaches: [Breach; 8] = [
        |_, _, _| vec![vec![0xff; 9]],
        |_, _, _| vec![vec![0; 2000]],
        |_, _, _| vec![messages::encode(&ClientMessage::Heard(0)); 2000],
        |_, _, _| vec![messages::encode(&ClientMessage::Heard(u32::MAX))],
        |_, _, _| vec![messages::encode(&ClientMessage::Wish(Wish::Emote(Emote::Laugh))); 50],
        |_, _, _| vec![messages::encode(&ClientMessage::Order(HostOrder::End))],
        |start, _, batch| vec![messages::encode(&ClientMessage::Inputs { start, seat: 0, batch })],
        |start, seat, mut batch| {
            let ahead = |_| {
                let frame = messages::encode(&ClientMessage::Inputs { start, seat, batch: batch.clone() });
                batch.first_tick += 12;
                frame
            };
            (0..30).map(ahead).collect()
        },
    ];
    for (index, breach) in breaches.into_iter().enumerate() {
        let party = race_with(move |frame| match batch_in(&frame) {
            Some((start, seat, batch)) if batch.first_tick == 600 => breach(start, seat, batch),
            _ => vec![frame],
        });
        assert_eq!(party.ends(), [None, None, Some(RoomEnd::Refused(Refusal::BrokeProtocol))], "{index}");
        assert!(party.standings(1).contains("Cheat 3 "), "{index}");
    }
}

#[test]
fn no_amount_of_pressing_gets_an_honest_player_dropped() {
    let mut party = Party::new(&plan(RoomMode::Race, "sushi"), 2, 20, 1);
    party.rooms.push(Room::join(
        &party.invite(),
        RoomVisitor { driver: Driver::Person, ..visitor("Busy") },
        &party.network,
    ));
    let mut rng = crate::base::Rng::new(1, "hand", 0);
    while party.rooms.iter().any(|room| room.outcome.is_none()) {
        party.rooms[1].wish(Wish::Emote(Emote::Wow));
        for live in party.rooms[1].live.iter_mut().filter(|live| live.is_playing()) {
            let mut anywhere = || glam::vec2(rng.between(-50.0, 50.0), rng.between(-50.0, 50.0));
            (0..200).for_each(|_| live.steer(Control::move_to(anywhere())));
            Control::tap(anywhere()).into_iter().for_each(|control| live.steer(control));
        }
        party.step();
        assert_eq!(party.ends(), [None, None]);
    }
    party.assert_agreement(0..2);
    assert!(party.rooms[0].outcome.as_ref().unwrap().results[1].counts());
}

#[test]
fn a_guest_refuses_a_level_that_is_too_costly_too_large_or_no_level() {
    let costly = "format = 1\ngame = 'boomshine'\nname = 'Big'\n[[stage]]\ncircles = 1000000\ngoal = 1".to_owned();
    let large = format!("format = 1\ngame = 'balloon'\nname = 'Long'\ntip = '{}'", "x".repeat(40_000));
    for (level, cause) in [(costly, "500 circles"), (large, "32"), ("../../profile.toml".to_owned(), "line 1")] {
        let problem = MatchLevel::read(&level).err().unwrap().to_string();
        assert!(problem.contains(cause), "{problem}");
        let mut party = Party::in_lobby();
        party.join("Guest", LinkQuality::default());
        party.wait(1.0);
        party.rooms[0].order(HostOrder::Announce(Announcement { mode: RoomMode::Race, level }));
        party.wait(1.0);
        assert_eq!(party.ends()[1], Some(RoomEnd::HostBrokeProtocol));
    }
}

/// Two bots fight before a referee. The second takes of each attack what `taken` gives, or nothing.
fn foul_of_second(taken: fn(u32) -> Option<u32>) -> Option<Foul> {
    let entrant = crate::games::matches::Entrant { name: "A".to_owned().into(), team: 0, face: 1 };
    let terms =
        MatchTerms { level: plan(RoomMode::Battle, "dingle").level, seed: 1, seconds: 60, entrants: vec![entrant; 2] };
    let mut referee = Referee::new(terms.clone(), [0, 1].map(MemberId).into_iter());
    let mut fields = [0, 1].map(|number| (terms.level.level.start(1, Driver::RivalBot { skill: None, number }), 0));
    for tick in 0..30 * TICKS_PER_SECOND {
        referee.follow_clock(tick);
        for (seat, (field, seen)) in fields.iter_mut().enumerate() {
            if let Some(attack) = referee.seats[seat].attacks.get(*seen) {
                *seen += 1;
                let balls = if seat == 0 { Some(attack.balls) } else { taken(attack.balls) };
                balls.into_iter().for_each(|balls| field.impose(Control::command(ATTACK, balls as i32).by(0)));
            }
            field.skip();
            let inputs = Vec::from_iter(field.last_inputs().iter().map(|&input| TimedInput { tick, input }));
            referee.take_inputs(seat, &InputBatch::pack(tick..tick + 1, &inputs, field.checksum())).unwrap();
        }
    }
    assert!(!referee.seats[1].attacks.is_empty());
    assert_eq!(referee.seats[0].result().foul, None);
    referee.seats[1].result().foul
}

#[test]
fn a_player_who_ignores_attacks_or_takes_less_is_marked() {
    assert_eq!(foul_of_second(Some), None);
    assert_eq!(foul_of_second(|_| None), Some(Foul::IgnoredAttacks));
    assert_eq!(foul_of_second(|balls| Some(balls - 1)), Some(Foul::IgnoredAttacks));
}
