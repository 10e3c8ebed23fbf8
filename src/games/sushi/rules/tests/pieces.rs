//! Holes, ice, crates, dishes, conveyors, wasabi, the fever and the crab.

use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

/// Links the first three cells of the top row.
const TOP_THREE: &str = "drag 0.5 0.5 2.5 0.5";

/// A mission that nothing in a test ends.
fn endless(keys: &str, drawing: &str) -> SushiHarness {
    mission(keys, drawing, "goal = 'score'\npoints = 1000000000\nsteps = 999")
}

#[test]
fn blocks_fall_past_a_hole_and_no_link_crosses_one() {
    let table = endless("", "B.......*\n#\nAAA").play("drag 0.5 2.5 2.5 2.5");
    assert_eq!(&table.column(0)[1..3], "#B");
    assert_eq!(endless("", "AA#AA\n.\nBBB").play("drag 0.5 0.5 4.5 0.5").score(), 0);
}

#[test]
fn a_blast_leaves_holes_dishes_and_the_crab() {
    let table = endless("", "#OK\n.*").play("tap 1.5 1.5");
    assert_eq!(table.removed().size(), 6);
    assert_eq!([Block::Hole, Block::Dish, Block::Crab].map(|block| table.rules.board.all(block).size()), [1; 3]);
}

#[test]
fn a_clear_takes_one_layer_of_ice_off_its_own_cells_only() {
    let table = endless("covers = 'IJ.I'", "AAA").play(TOP_THREE);
    assert_eq!((table.detail("covers")[0].clone(), table.score()), (json!(".I.I....."), 90 + 2 * 50));
}

#[test]
fn a_link_hits_the_crates_beside_it_once_and_not_those_at_its_corners() {
    let table = endless("", "AAAX\nY..X").play(TOP_THREE);
    assert_eq!(table.rules.board.all(Block::Crate), CellSet::from_iter([BoardCell::new(1, 0), BoardCell::new(1, 3)]));
    assert_eq!(table.score(), 90 + 30 + 2 * 50);
}

#[test]
fn a_blast_hits_only_the_crates_in_it_and_crates_fall() {
    let table = endless("", "X\n.\n*X\n.\nX").play("tap 0.5 2.5");
    assert_eq!((&table.column(0)[3..5], table.rules.board.all(Block::Crate).size()), ("XX", 2));
}

#[test]
fn a_piece_cannot_be_linked_or_set_off_and_pressing_it_costs_no_step() {
    let table = endless("", "XXXWOK\n.\nAAA").play("drag 0.5 0.5 2.5 0.5; tap 3.5 0.5; tap 4.5 0.5; tap 5.5 0.5");
    assert_eq!((table.score(), table.detail("steps_left")), (0, json!(999)));
}

#[test]
fn a_dish_is_served_from_the_lowest_cell_of_its_column() {
    let table = endless("", "O.O\nAAA\n#\n#\n#\n#\n#").play("drag 0.5 1.5 2.5 1.5");
    assert_eq!(table.rules.board.all(Block::Dish), CellSet::only(BoardCell::new(1, 2)));
    assert_eq!(table.score(), 90 + 500);
}

#[test]
fn a_step_moves_each_belt_by_one_and_its_last_block_round_to_its_first_place() {
    let table = endless("wasabi_spread = 0\ncovers = '''\n.\n.\n>>>><<<<'''", "AAA.....*\n.\nABWXABFX").play(TOP_THREE);
    assert_eq!(table.row(2), "XAWBBFXAC");
}

#[test]
fn a_belt_can_carry_a_dish_to_the_foot_of_a_short_column() {
    let table = endless("covers = '''\n.\n.\n.\n.\n.\n>>'''", "AAA\n.\n.\n.\n.\nO\n.#").play(TOP_THREE);
    assert!(table.events.contains(&SushiEvent::Served(BoardCell::new(5, 1))));
}

#[test]
fn wasabi_spreads_to_sushi_beside_it_after_a_step_that_removes_none() {
    let wasabi_after = |drawing| endless("wasabi_spread = 2", drawing).play(TOP_THREE).rules.board.all(Block::Wasabi);
    let (spread, source) = (wasabi_after("AAA\n.\n.\n.\n....W"), CellSet::only(BoardCell::new(4, 4)));
    assert!(spread.size() == 3 && !(spread & source.beside()).is_empty());
    assert_eq!(wasabi_after("AAAW\n.\n.\n.\n....W"), source);
}

#[test]
fn wasabi_sticks_to_its_place_while_blocks_fall_past() {
    let table = endless("wasabi_spread = 0", "B.......*\nW\nF\nAAA").play("drag 0.5 3.5 2.5 3.5");
    assert_eq!(&table.column(0)[1..4], "WBF");
}

#[test]
fn long_links_fill_the_fever_meter_and_three_links_then_burst_wide_for_double_points() {
    let mut table = endless("fever = 2", "AAAA\nBBBB\n.\n.\n.\n.\nAAA").play("drag 0.5 0.5 3.5 0.5");
    assert_eq!(table.detail("fever"), json!({"charge": 1, "links_left": 0}));
    table = table.play("drag 0.5 1.5 3.5 1.5");
    table.events.clear();
    table = table.play("drag 0.5 6.5 2.5 6.5");
    assert_eq!((table.removed().size(), table.last_points()), (7, 2 * (90 + 4 * 30)));
    table = table.link_three();
    assert!(table.rules.has_fever() && !table.link_three().rules.has_fever());
}

#[test]
fn the_crab_loses_health_for_each_block_cleared_round_it_and_runs_to_where_it_was_heading() {
    for (health, left_behind) in [(7, Block::Crate), (6, Block::Wasabi)] {
        let table = mission("", "AAA\n.K", &format!("goal = 'boss'\nhealth = {health}\nsteps = 9"));
        let heads_for = table.rules.pieces.crab_heads_for.unwrap();
        let Sushi { board, progress, .. } = table.play(TOP_THREE).rules;
        assert_eq!(progress.unwrap().quotas()[0].done, 3);
        assert_eq!((board[heads_for], board[BoardCell::new(1, 1)]), (Block::Crab, left_behind));
    }
}

#[test]
fn the_crab_heads_for_a_cell_that_is_at_least_three_away() {
    for seed in 1..=30 {
        let table = SushiHarness::new("mode = 'challenge'\ngrid = '''\n.\n.\n.\n....K'''", seed);
        let heads_for = table.rules.pieces.crab_heads_for.unwrap();
        assert!((heads_for.centre() - BoardCell::MIDDLE.centre()).abs().max_element() >= 3.0);
    }
}

#[test]
fn a_shuffle_moves_only_sushi_and_a_board_that_no_shuffle_helps_gets_a_bomb() {
    let table = endless("", "X#OW");
    assert!(table.events.contains(&SushiEvent::Shuffled) && table.row(0).starts_with("X#OW"));
    for drawing in ["XXXXXXXXX\n".repeat(7), "A#A#A#A#A\n#########\n".repeat(4)] {
        assert_eq!(endless("", &drawing).rules.board.specials().size(), 1);
    }
}

#[test]
fn pieces_work_in_a_level_without_a_mission() {
    let table = challenge("covers = 'I'", "AAAX\n.\n.\n....W").play(TOP_THREE);
    assert_eq!((table.score(), table.rules.board.all(Block::Wasabi).size()), (90 + 30 + 2 * 50, 2));
}

fn any_drawing(letters: &'static str) -> impl Strategy<Value = String> {
    let cells = prop::collection::vec(prop::sample::select(Vec::from_iter(letters.chars())), CELLS);
    cells.prop_map(|cells| cells.chunks(COLUMNS).flat_map(|row| row.iter().chain(&['\n'])).collect())
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn among_any_pieces_there_is_always_a_move_holes_stay_ice_only_melts_and_the_mission_ends(
        seed: u64, grid in any_drawing("......##XYWO*+"), covers in any_drawing("...IJ<<>>"), spread in 0..=9,
    ) {
        let keys = format!("grid = '''\nK{}'''\ncovers = '''\n{covers}'''\nwasabi_spread = {spread}\nfever = 3", &grid[1..]);
        let goal = "[mission]\ngoal = 'rescue'\nitems = { dish = 99 }\nsteps = 25";
        let mut table = SushiHarness::new(&format!("{keys}\n{goal}"), seed);
        let holes = table.rules.board.all(Block::Hole);
        for step in 0..25 {
            let (board, ice) = (&table.rules.board, table.rules.covers.ice());
            let link = Some(board.best_link(BoardCell(step), CELLS)).filter(|link| !link.is_empty());
            let cells = link.unwrap_or_else(|| board.specials().take(1).flat_map(|cell| [cell; 2]).collect());
            table = table.link(cells);
            let board = &table.rules.board;
            prop_assert_eq!(table.detail("steps_left"), json!(24 - step));
            prop_assert!(board.has_move() && board.dishes_to_serve().is_empty());
            prop_assert_eq!((board.all(Block::Hole), board.all(Block::Crab).size()), (holes, 1));
            prop_assert!((table.rules.covers.ice() - ice).is_empty());
        }
        prop_assert_eq!(table.state(), RoundState::Lost);
    }
}
