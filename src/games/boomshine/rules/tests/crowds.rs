//! Galaxies, merged blasts, and crowds that are shared among threads.

use super::*;
use crate::base::wide::on_every_machine;

const TWO_GALAXIES: &str = "galaxies = [[150, 240, 120], [490, 240, 120]]\nradius = 0.3\nblast_radius = 3\n\
    click_scale = 6\ngrow_speed = 140\nhold_seconds = 0.2\nmerge_blasts = true\nherd_seconds = 5\nherd_strength = 330\n";

fn checksum_after(keys: &str, steps: &str) -> String {
    let mut hasher = ChecksumHasher::default();
    RulesHarness::<Boomshine>::new(keys, 1).play(steps).rules.hash(&mut hasher);
    hasher.finish().to_string()
}

#[test]
fn a_plain_crowd_has_its_released_checksum_on_every_machine() {
    for (collide, released) in [(true, "a1dba03ac75c2528"), (false, "86687f546e766115")] {
        let keys = format!("radius = 0.6\nblast_radius = 4\nhold_seconds = 0.3\nmagnets = 3\ncollide = {collide}\n");
        for checksum in
            on_every_machine(|| checksum_after(&(keys.clone() + &stage(20_011, 1)), "wait 0.5; tap 150 240; wait 1"))
        {
            assert_eq!(checksum, released);
        }
    }
}

#[test]
fn herded_galaxies_and_their_chain_have_one_checksum_on_every_machine() {
    let (keys, steps) =
        (TWO_GALAXIES.to_owned() + &stage(20_011, 1), "move 250 240; pointer-down; wait 0.7; pointer-up; wait 0.5");
    for checksum in on_every_machine(|| checksum_after(&keys, steps)) {
        assert_eq!(checksum, "b08bd6e387323608");
    }
}

#[test]
fn a_lone_galaxy_comes_round_in_its_period_with_its_arms_whole() {
    let keys = "galaxies = [[320, 240, 100]]\ngalaxy_seconds = 8\nradius = 0.3\n".to_owned() + &stage(500, 1);
    let table = RulesHarness::<Boomshine>::new(&keys, 1);
    let first = table.rules.pond.crowd.clone();
    let half = table.play("wait 4");
    let whole = half.clone().play("wait 4");
    for ((from, opposite), back) in
        first.positions().iter().zip(half.rules.pond.crowd.positions()).zip(whole.rules.pond.crowd.positions())
    {
        assert!(
            from.midpoint(*opposite).distance(vec2(320.0, 240.0)) < 3.0 && from.distance(*back) < 7.0,
            "{from} {opposite} {back}"
        );
    }
}

#[test]
fn rule_12_a_chain_stays_in_one_galaxy_unless_the_magnet_has_drawn_a_bridge() {
    let share_caught = |steps| {
        let table = RulesHarness::<Boomshine>::new(&(TWO_GALAXIES.to_owned() + &stage(40_000, 1)), 1).play(steps);
        table.until(|rules| rules.phase != BoomshinePhase::Chain).rules.pond.caught() / 400
    };
    let (alone, bridged) =
        (share_caught("tap 150 240"), share_caught("move 320 240; pointer-down; wait 3; pointer-up; wait 0.1"));
    assert!((35..=50).contains(&alone) && bridged > 70, "{alone} and {bridged}");
}

#[test]
fn circles_that_are_caught_together_share_a_blast_and_all_count() {
    let places = [vec2(100.0, 100.0), vec2(104.0, 100.0), vec2(100.0, 103.0), vec2(140.0, 100.0)];
    let table =
        still(&format!("merge_blasts = true\ngrow_speed = 10000\n{}", stage(4, 1)), &places).chain_from(110.0, 100.0);
    let weights = Vec::from_iter(table.rules.pond.blasts()[1..].iter().map(|blast| blast.circles));
    assert_eq!((table.rules.pond.caught(), weights), (4, vec![3, 1]));
}

#[test]
fn only_the_players_own_blast_is_widened_by_click_scale() {
    let places = [vec2(220.0, 100.0), vec2(300.0, 100.0)];
    let caught =
        |keys: &str| still(&format!("{keys}\n{}", stage(2, 1)), &places).chain_from(100.0, 100.0).rules.pond.caught();
    assert_eq!([caught(""), caught("click_scale = 3")], [0, 1]);
}
