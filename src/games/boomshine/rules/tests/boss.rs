//! The catfish.

use super::missions::mission;
use super::*;
use crate::games::boomshine::level::BossMove;

/// A pond in which the boss has come to its post, with still circles at these offsets from it.
fn warned_of(boss_move: &str, offsets: &[Vec2]) -> (RulesHarness<Boomshine>, Vec2) {
    let stage = format!("{{ circles = 1, boss_moves = ['{boss_move}'], grow_speed = 900, hold_seconds = 3 }}");
    let table = RulesHarness::<Boomshine>::new(&mission("goal = 'boss', health = 50, clicks = 5", &stage), 1);
    let table = table.until(|rules| boss(rules).activity().0 == CatfishActivity::Warning);
    let post = boss(&table.rules).post;
    (table.with_circles(&Vec::from_iter(offsets.iter().map(|offset| post + offset))), post)
}

fn boss(rules: &Boomshine) -> &Catfish {
    rules.pond.boss.as_ref().unwrap()
}

impl RulesHarness<Boomshine> {
    fn tap(self, at: Vec2) -> Self {
        self.play(&format!("tap {} {}; wait 0.2", at.x, at.y))
    }

    fn until_the_move(self) -> Self {
        self.until(|rules| boss(rules).activity().0 == CatfishActivity::Moving)
    }

    fn damage(&self) -> u32 {
        self.rules.progress().unwrap().quotas()[0].done
    }
}

const BESIDE: Vec2 = vec2(0.0, 48.0);

#[test]
fn each_circles_blast_hits_the_boss_once_and_a_click_does_not() {
    let (table, post) = warned_of("splash", &[BESIDE, -BESIDE]);
    assert_eq!(table.tap(post).play("wait 1").damage(), 2);
}

#[test]
fn a_gulp_draws_circles_in_and_eats_them_and_doubles_the_damage() {
    let (table, post) = warned_of("gulp", &[BESIDE]);
    let table = table.until_the_move();
    assert_eq!(table.clone().tap(post).damage(), 2);
    let table = table.play("wait 2");
    assert_eq!((table.rules.pond.items_left(), table.score()), (0, 0));
    assert_eq!(table.play("wait 1.2").rules.pond.crowd.positions().len(), 1, "what it ate comes back");
}

#[test]
fn a_splash_puts_out_the_blasts_round_the_boss_and_drives_circles_away() {
    let (mut table, post) = warned_of("splash", &[]);
    table.rules.pond.crowd.add([(post + 1.5 * BESIDE, vec2(0.0, -1.0), 0)].into_iter());
    let table = table.tap(post).until_the_move();
    assert_eq!(table.rules.phase, BoomshinePhase::Aiming);
    assert!(table.rules.pond.crowd.velocities()[0].abs_diff_eq(vec2(0.0, 1.0), 1e-3));
}

#[test]
fn a_charge_follows_the_lane_that_it_showed_and_clears_it() {
    let (table, post) = warned_of("charge", &[]);
    let end = boss(&table.rules).end;
    let table = table.with_circles(&[post.lerp(end, 0.3)]).tap(post.lerp(end, 0.8)).until_the_move();
    let table = table.until(|rules| boss(rules).activity().0 == CatfishActivity::Swimming);
    assert_eq!((boss(&table.rules).start, table.rules.pond.crowd.positions().len()), (end, 0));
    assert_eq!(table.rules.phase, BoomshinePhase::Aiming);
}

#[test]
fn nothing_hits_a_boss_that_has_dived() {
    let (table, post) = warned_of("dive", &[BESIDE]);
    let table = table.until_the_move().tap(post);
    assert_eq!((table.rules.pond.caught(), table.damage()), (1, 0));
}

#[test]
fn the_next_stage_is_the_next_phase_and_the_last_hit_wins() {
    let phases = "{ circles = 1, boss_moves = ['gulp'] }, { circles = 1, boss_moves = ['dive', 'charge'] }";
    let keys =
        format!("grow_speed = 900\nhold_seconds = 0.2\n{}", mission("goal = 'boss', health = 2, clicks = 5", phases));
    let strike = |table: RulesHarness<Boomshine>| {
        let at = boss(&table.rules).at();
        table.with_circles(&[at]).chain_from(at.x, at.y)
    };
    let table = strike(RulesHarness::new(&keys, 1));
    assert_eq!((table.detail("stage"), boss(&table.rules).next), (json!(2), BossMove::Dive));
    assert_eq!(strike(table).until(|_| false).state(), RoundState::Won);
}
