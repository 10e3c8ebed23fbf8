//! What sets charms off, and how they add up. How they act in each game is tested with the Night Run.

use super::*;
use crate::sim::level::{FieldReader, Goal, KeyScope, Keys, Mission};

const BIG_POP: u32 = 5;

/// A rack with a charm for each of these effects, at the start of a round.
fn rack(effects: &[&str]) -> CharmRack {
    let charm = |effect| {
        let text = format!("id = 'a'\nname = 'A'\ntext = 'B'\neffect = [{{ {effect} }}]");
        Charm::read(&mut FieldReader::parse(&text).unwrap(), KeyScope::All, None).unwrap()
    };
    let mut rack = CharmRack::new(effects.iter().map(charm).collect(), &Mission::new(Goal::Clear), 1);
    rack.set_off(CharmTrigger::Start, Vec2::ZERO, None);
    rack
}

/// How many deeds each of these moves sets off.
fn deeds(mut rack: CharmRack, pops: &[u32]) -> Vec<usize> {
    let follow = |&pops: &u32| {
        rack.follow_move(PlayerMove { pops, at: Vec2::ZERO, has_special: false }, BIG_POP, false);
        rack.waiting.take().len()
    };
    pops.iter().map(follow).collect()
}

#[test]
fn each_trigger_answers_its_own_moves() {
    for (when, expected) in [
        ("'move'", [1, 1, 1, 1, 1, 1]),
        ("'pop'", [1, 1, 1, 1, 0, 1]),
        ("'pop', every = 2", [0, 1, 0, 1, 0, 0]),
        ("'big-pop'", [0, 1, 0, 0, 0, 1]),
        ("'streak'", [0, 0, 1, 1, 0, 0]),
        ("'miss'", [0, 0, 0, 0, 1, 0]),
        ("'late-pop'", [0; 6]),
        ("'special'", [0; 6]),
    ] {
        assert_eq!(deeds(rack(&[&format!("when = {when}, does = 'spark'")]), &[3, 5, 4, 1, 0, 9]), expected, "{when}");
    }
}

#[test]
fn figures_stack_up_to_their_bounds() {
    let time = |copies| rack(&vec!["does = 'time', amount = 30"; copies]).figure(CharmDeed::Time);
    assert_eq!([0, 1, 3, 9].map(time), [0, 30, 90, 100]);
    assert_eq!(rack(&["does = 'time', amount = -100"]).figure(CharmDeed::Time), -60);
}

#[test]
fn luck_raises_a_chance_and_an_echo_repeats_a_deed() {
    let total = |other| -> usize {
        deeds(rack(&["when = 'pop', chance = 25, does = 'spark'", other]), &[3; 1000]).iter().sum()
    };
    assert!((210..290).contains(&total("does = 'power'")));
    assert!((450..550).contains(&total("does = 'luck', amount = 100")));
    assert!((325..425).contains(&total("does = 'echo', amount = 50")));
}

#[test]
fn charms_set_each_other_off_but_never_themselves_and_never_for_ever() {
    let links = |copies| {
        let mut rack = rack(&[vec!["when = 'charm', does = 'spark'"; copies], vec!["does = 'blast'"]].concat());
        let mut count = 0;
        while let Some(deed) = rack.waiting.pop() {
            rack.set_off(CharmTrigger::Charm, Vec2::ZERO, Some(deed));
            count += 1;
        }
        count
    };
    assert_eq!([0, 1, 2].map(links), [1, 2, 9]);
}
