//! Luna: what hurts her, her moves and her phases.

use serde_json::json;

use super::BubbleKind::*;
use super::*;
use crate::games::hero::level::MothMove;

/// She begins in the middle, at row 5 and column 5, with another perch to her left.
const OPEN: &str = "B B G G Y Y R R B B G G\n.\n.\n.\n.\n. P . . . A\n";

fn fight(phases: &str, grid: &str) -> HeroHarness {
    let keys = "non_snapping_chance = 0\nmission = { goal = 'boss', health = 12, shots = 30 }";
    table(&format!("{keys}\nphase = [{phases}]"), grid)
}

impl HeroHarness {
    fn moth(&self) -> &Moth {
        self.rules.moth().unwrap()
    }

    fn damage(&self) -> u32 {
        self.rules.progress().unwrap().quotas()[0].done
    }

    /// Uses a shot that touches nothing of hers.
    fn waste(self, column: usize) -> Self {
        self.place(Indestructible, at(1, column))
    }

    fn hit(self) -> Self {
        let target = self.moth().at();
        self.fire_at(target)
    }

    fn marked(&self) -> Vec<Bubble> {
        let board = self.rules.board();
        self.moth().marks().iter().map(|&mark| board.bubble(board.index_at(mark).unwrap())).collect()
    }
}

#[test]
fn a_shot_that_reaches_her_does_two_leaves_no_bubble_and_sends_her_to_the_marked_perch() {
    let round = fight("{ cocoon = 0 }", OPEN);
    assert_eq!((round.moth().at(), round.moth().next_perch()), (at(5, 5), at(5, 1)));
    let round = round.hit();
    assert_eq!((round.damage(), round.left().len(), round.moth().at()), (2, 12, at(5, 1)));
    assert_eq!((round.score(), round.rules.mission().unwrap().streak()), (2 * DAMAGE_POINTS, 1));
}

#[test]
fn her_cocoon_stops_a_straight_shot_and_a_bank_shot_passes_it_for_double() {
    assert_eq!(fight("{ cocoon = 3 }", OPEN).hit().damage(), 0);
    assert_eq!(fight("{ cocoon = 3 }", OPEN).fire_at(vec2(17.0, 3.6)).damage(), 4);
}

#[test]
fn she_holds_her_cocoon_up_and_it_falls_for_no_points_when_she_leaves() {
    let round = fight("{ cocoon = 3, moves = ['fly'], every = 1 }", OPEN);
    assert_eq!(round.rules.board().positions()[12..], [at(7, 4), at(7, 5), at(7, 6)]);
    let round = round.waste(10);
    let shed = round.events.iter().filter(|event| matches!(event, HeroEvent::Shed(_))).count();
    assert_eq!((round.moth().at(), shed, round.score(), round.left().len()), (at(5, 1), 3, 0, 16));
}

#[test]
fn each_bubble_that_falls_on_her_does_one() {
    let grid = ". . . . . R R\n. . . . . B\n. . . B B B B\n.\n.\n. . . . . A\n";
    let round = fight("{ cocoon = 0 }", grid).place(Red, at(0, 7));
    assert_eq!((round.removed()[1], round.damage()), (5, 4));
}

#[test]
fn a_star_a_near_bomb_and_lightning_in_her_rows_each_do_four() {
    let damage = |special: &str, row: usize| {
        let chain = "X\n".repeat(row);
        let round = fight("{ cocoon = 0 }", &format!("{chain}{special}\n{}. . . A\n", ".\n".repeat(6 - row)));
        round.place(Red, at(row, 1)).damage()
    };
    assert_eq!([damage("S", 1), damage("L", 6), damage("L", 5), damage("O", 2)], [4, 4, 0, 0]);
    assert_eq!(harm_by_bubble(Bubble::new(Bomb, at(7, 0)), RemovalCause::Bomb, at(7, 3)), 4);
}

#[test]
fn she_spins_exactly_the_marked_cells_when_her_count_runs_out() {
    let round = fight("{ moves = ['spin'], every = 2, strength = 5 }", OPEN);
    let marks = round.moth().marks().to_vec();
    let round = round.waste(0);
    assert_eq!((round.moth().shots_to_move(), round.left().len(), marks.len()), (1, 16, 5));
    assert_eq!(round.waste(10).rules.board().positions()[17..], marks);
}

#[test]
fn a_shot_that_hurts_her_does_not_bring_her_move_nearer() {
    let round = fight("{ cocoon = 0, every = 2 }", OPEN).waste(10).hit();
    assert_eq!((round.damage(), round.moth().shots_to_move()), (2, 1));
}

#[test]
fn her_dust_ices_the_marked_bubbles() {
    let round = fight("{ moves = ['dust'], every = 1, strength = 3 }", OPEN);
    let marked = round.marked();
    let iced = Vec::from_iter(round.waste(0).rules.board().bubbles().filter(|bubble| bubble.ice == 1));
    assert!(iced.len() == 3 && marked.iter().all(|&bubble| iced.contains(&Bubble { ice: 1, ..bubble })));
}

#[test]
fn she_steals_one_colour_until_she_is_hurt() {
    let round = fight("{ moves = ['steal', 'fly'], every = 1, strength = 9, cocoon = 0 }", OPEN);
    assert!(round.marked().iter().all(|bubble| bubble.kind == Yellow));
    let round = round.waste(0);
    assert_eq!(round.left(), "BBGGXXRRBBGGX");
    assert_eq!(round.hit().left(), "BBGGYYRRBBGGX");
}

#[test]
fn a_second_theft_gives_the_first_back() {
    let round = fight("{ moves = ['steal'], every = 1, strength = 9, cocoon = 0 }", OPEN).waste(0).waste(10);
    assert_eq!((round.left(), round.moth().stolen().len()), ("BBGGYYXXBBGGXX".into(), 2));
}

#[test]
fn popping_all_that_she_has_marked_foils_her_move() {
    let round = fight("{ moves = ['steal'], every = 1, cocoon = 0 }", OPEN).place(Yellow, at(1, 4));
    assert!(round.events.contains(&HeroEvent::Moth(MothEvent::Foiled)) && round.moth().stolen().is_empty());
}

#[test]
fn each_equal_share_of_her_health_begins_a_phase_with_its_own_moves_and_grid() {
    let second = r#"{ cocoon = 0, moves = ['dust'], every = 5, grid = "R R R\n.\n.\n.\n. . . . . . . . A" }"#;
    let round = fight(&format!("{{ cocoon = 0 }}, {second}"), OPEN).hit().hit();
    assert_eq!(round.moth().phase(), 0);
    let round = round.hit();
    assert_eq!((round.left(), round.moth().at(), round.moth().next_move()), ("RRR".into(), at(4, 8), MothMove::Dust));
    let detail = round.detail("moth");
    assert_eq!([&detail["phase"], &detail["shots_to_move"], &detail["damage"]], [&json!(2), &json!(5), &json!(6)]);
    let round = round.hit().hit().hit().until(|hero| hero.status(0).state != RoundState::Playing);
    assert_eq!(round.state(), RoundState::Won);
}

#[test]
fn no_bubble_ever_rests_on_her_or_on_another_and_none_hangs() {
    let phase = "{ moves = ['spin', 'steal', 'dust', 'fly'], every = 1, strength = 12, cocoon = 7 }";
    for seed in 0..12 {
        let (mut round, mut rng) = (fight(phase, OPEN), crate::base::Rng::new(seed, "aim", 0));
        while round.rules.takes_shots() {
            round = round.fire_at(vec2(rng.between(-8.0, 20.0), 4.0));
            let (board, places) = (round.rules.board(), round.rules.board().positions());
            let overlaps = |index: usize| places[..index].iter().any(|other| other.distance(places[index]) < 0.98);
            assert!(board.unsupported().is_empty() && !(0..places.len()).any(overlaps), "seed {seed}");
        }
    }
}
