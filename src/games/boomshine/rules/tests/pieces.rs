//! Each piece, in a small drawn pond.

use super::*;

/// The distance between a drawing's cells. A blast reaches the next cell in a row or column, and no other.
const CELL: f32 = 50.0;

pub fn cell(column: u8, row: u8) -> Vec2 {
    (vec2(column.into(), row.into()) + 0.5) * CELL
}

/// A still pond from a drawing: `o` a circle, `P` a pearl, `N` a nova, `S` a splitter, `H` a shell, `D` a duckling and
/// `B` a bud. Rows are parted by `/`.
pub fn drawn(keys: &str, drawing: &str) -> RulesHarness<Boomshine> {
    let cells = drawing
        .split('/')
        .zip(0..)
        .flat_map(|(line, row)| line.chars().zip(0..).map(move |(letter, column)| (letter, cell(column, row))));
    let mut table = still(keys, &Vec::from_iter(cells.clone().filter(|&(letter, _)| letter == 'o').map(|(_, at)| at)));
    use SpecialKind::{Bud, Duckling, Nova, Pearl, Shell, Splitter};
    let special = |(letter, at)| {
        let kind = [Pearl, Nova, Splitter, Shell, Duckling, Bud]["PNSHDB".find(letter)?];
        Some(SpecialCircle { kind, at, velocity: Vec2::ZERO, ready_at: 0 })
    };
    table.rules.pond.specials = cells.filter_map(special).collect();
    table
}

fn in_a_run(keys: &str, drawing: &str) -> RulesHarness<Boomshine> {
    drawn(&format!("{keys}\n{}", stage(9, 1)), drawing)
}

impl RulesHarness<Boomshine> {
    pub fn chain_in(self, column: u8, row: u8) -> Self {
        let at = cell(column, row);
        self.chain_from(at.x, at.y)
    }

    fn specials(&self) -> Vec<SpecialKind> {
        Vec::from_iter(self.rules.pond.specials.iter().map(|special| special.kind))
    }
}

#[test]
fn a_wall_keeps_even_a_nova_from_the_far_side() {
    assert_eq!(in_a_run("", "/.Noo").chain_in(0, 1).rules.pond.caught(), 3);
    assert_eq!(in_a_run("walls = [[100, 0, 100, 300]]", "/.Noo").chain_in(0, 1).rules.pond.caught(), 1);
}

#[test]
fn a_current_carries_circles_and_blasts_and_drops_them_at_its_end() {
    let current = "currents = [[0, 25, 200, 25]]\ncurrent_width = 40\ncurrent_speed = 100";
    let table = in_a_run(current, "o//o").play("wait 3");
    assert!(table.rules.pond.crowd.positions()[0].abs_diff_eq(vec2(200.0, 25.0), 1.0));
    assert_eq!(table.rules.pond.crowd.positions()[1], cell(0, 2));
    let caught = |keys| in_a_run(keys, "/...o").chain_in(0, 0).rules.pond.caught();
    assert_eq!([caught(""), caught(current)], [0, 1]);
}

#[test]
fn only_a_chain_takes_a_pearl_or_opens_a_bud_and_neither_carries_it_on() {
    for letter in ["P", "B"] {
        assert_eq!(in_a_run("", letter).chain_in(0, 0).rules.pond.caught(), 0);
        let table = in_a_run("", &format!(".o{letter}o")).chain_in(0, 0);
        assert_eq!((table.rules.pond.caught(), table.specials()), (2, vec![]));
    }
}

#[test]
fn a_nova_blasts_wide_enough_to_jump_a_gap() {
    let caught = |drawing| in_a_run("", drawing).chain_in(0, 0).rules.pond.caught();
    assert_eq!([caught(".o.o"), caught(".N.o"), caught(".N..o")], [1, 2, 1]);
}

#[test]
fn a_splitter_throws_three_seeds_away_from_the_blast() {
    let pond = "/////o..S..o";
    for (from, left) in [(2, cell(0, 5)), (4, cell(6, 5))] {
        let table = in_a_run("", pond).chain_in(from, 5);
        assert_eq!(table.rules.pond.crowd.positions(), [left]);
        assert_eq!(table.rules.pond.blasts().iter().filter(|blast| blast.source == BlastSource::Seed).count(), 3);
    }
}

#[test]
fn a_shell_is_knocked_away_by_one_touch_and_caught_by_a_second() {
    let mut table = in_a_run("chain_clicks = 2", ".H");
    table.rules.pond.specials[0].velocity = vec2(-20.0, 0.0);
    let table = table.play("tap 25 25; wait 2");
    assert_eq!((table.rules.pond.caught(), table.specials()), (0, vec![SpecialKind::CrackedShell]));
    assert!(table.rules.pond.specials[0].velocity.x > 0.0);
    assert_eq!(table.chain_in(2, 0).score(), 1);
}

#[test]
fn touching_a_duckling_fails_a_try_that_reached_its_goal() {
    let phase = |drawing| in_a_run("", drawing).chain_in(0, 0).rules.phase;
    assert_eq!([phase(".o.D"), phase(".oD")], [BoomshinePhase::End, BoomshinePhase::Repeat]);
}

#[test]
fn ducklings_swim_in_line_round_walls_and_through_currents() {
    let keys = "ducklings = 4\nwalls = [[320, 0, 320, 300]]\ncurrents = [[0, 240, 640, 240]]\n";
    let table = RulesHarness::<Boomshine>::new(&format!("{keys}{}", stage(1, 1)), 3).play("wait 20");
    assert!(table.rules.pond.specials.windows(2).all(|pair| pair[0].at.distance(pair[1].at) < 32.0));
}

#[test]
fn a_chain_may_have_several_clicks_while_it_lives() {
    let table = in_a_run("chain_clicks = 2", "o...o...o").play("tap 25 25; wait 1; tap 225 25; wait 1; tap 425 25");
    assert_eq!(table.until(|_| false).score(), 2);
    assert_eq!(in_a_run("chain_clicks = 2", "o...o").chain_in(0, 0).state(), RoundState::Won);
}

fn with_magnet() -> RulesHarness<Boomshine> {
    in_a_run("herd_seconds = 2", "////..o.o").play("move 300 225")
}

#[test]
fn a_pointer_or_finger_herds_while_it_is_down_and_blasts_where_it_comes_up() {
    for finger in [0, 3] {
        let table = with_magnet().play(&format!("finger {finger}; move 300 225; pointer-down; wait 1.5"));
        assert_eq!((table.detail("herding"), table.rules.phase), (json!(true), BoomshinePhase::Aiming));
        let [far, near] = table.rules.pond.crowd.positions().try_into().unwrap();
        assert!(far == cell(2, 4) && near.x > 265.0, "{far} {near}");
        let table = table.play(&format!("finger {finger}; move 310 225; pointer-up"));
        assert_eq!((table.rules.pond.blasts()[0].centre, table.detail("herding")), (vec2(310.0, 225.0), json!(false)));
    }
}

#[test]
fn swap_herds_without_a_blast_and_so_does_a_press_that_is_cancelled() {
    for (hold, release) in [("hold swap", "release swap"), ("pointer-down", "pointer-cancel")] {
        let table = with_magnet().play(hold).play("wait 1");
        assert_eq!(table.detail("herding"), true);
        let table = table.play(release).play("wait 0.1");
        assert_eq!((table.detail("herding"), table.rules.phase), (json!(false), BoomshinePhase::Aiming));
        assert_eq!(table.play("press fire").rules.phase, BoomshinePhase::Chain);
    }
}

#[test]
fn the_magnet_runs_down_and_a_press_that_began_in_a_chain_never_blasts() {
    assert_eq!(with_magnet().play("hold swap; wait 2.1").detail("herding"), false);
    let table = with_magnet().play("tap 600 20; pointer-down").until(|rules| rules.phase == BoomshinePhase::Repeat);
    let table = table.play("press confirm; pointer-up; hold swap; wait 1.9");
    assert_eq!((table.rules.phase, table.detail("herding")), (BoomshinePhase::Aiming, json!(true)));
}
