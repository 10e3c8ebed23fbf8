//! Map files, and the maps that ship.

use std::collections::BTreeSet;

use crate::engine::content::Content;
use crate::game_api::{design_of, library};
use crate::games::dingle::GAME_DEF;
use crate::games::dingle::level::{Difficulty, DingleDesign, colour_of};
use crate::games::dingle::odds::Odds;
use crate::games::dingle::rules::Dingle;
use crate::sim::level::Level;

#[test]
fn rule_7_each_difficulty_has_its_colours_and_five_maps_that_the_bot_wins_with_ever_more_turns() {
    let levels = Vec::from_iter(
        library::built_in(&Content::built_in(), &GAME_DEF)
            .into_iter()
            .map(|map| map.level.unwrap())
            .filter(|level| level.players() == 1),
    );
    let layouts = BTreeSet::from_iter(levels.iter().map(|level| design_of::<Dingle>(&**level).grid.write()));
    assert_eq!(layouts.len(), 20);
    for (maps, difficulty) in levels.chunks(5).zip(Difficulty::ALL) {
        for design in maps.iter().map(|level| design_of::<Dingle>(&**level)) {
            let colours = BTreeSet::from_iter(design.grid.filled().filter_map(|(_, letter)| colour_of(letter)));
            assert_eq!((design.difficulty, colours.len()), (difficulty, 4 + difficulty as usize));
        }
        let costs = Vec::from_iter(maps.iter().map(|level| Odds::of(&**level, 24).turns_a_win()));
        assert!(costs.is_sorted() && costs[4].is_finite(), "{difficulty:?}: {costs:?}");
    }
}

#[test]
fn a_map_with_every_key_is_written_back_the_same() {
    let keys =
        "difficulty = 'Insane'\ncolumns = 6\nceiling_drop_shots = 9\nshots = '1, 8'\nitems = ['Burst']\nset = 'Mine'";
    let read = |text: &str| Level::<DingleDesign>::read(text, &mut Vec::new()).unwrap();
    let level = read(&format!("format = 1\ngame = 'dingle'\nname = 'All'\n{keys}\ngrid = '12#.78'"));
    assert_eq!((level.design.shots.as_slice(), level.design.grid.filled().count()), (&[1, 8][..], 5));
    assert_eq!(read(&level.write()), level);
}

#[test]
fn each_fault_in_a_map_is_named_with_its_line() {
    let faults = [
        ("difficulty = 'brutal'\ngrid = '1'", "`difficulty` must be"),
        ("columns = 17\ndifficulty = 'easy'\ngrid = '1'", "`columns` must be"),
        ("ceiling_drop_shots = 0\ndifficulty = 'easy'\ngrid = '1'", "`ceiling_drop_shots` must be"),
        ("items = ['bomb']\ndifficulty = 'easy'\ngrid = '1'", "`items` must be"),
        ("new_row_shots = 3\ndifficulty = 'easy'\ngrid = '1'", "needs `versus = true`"),
        ("items = ['flame']\nversus = true\ndifficulty = 'easy'\ngrid = '1'", "has no `items`"),
        ("shots = '9'\ndifficulty = 'easy'\ngrid = '1'", "`shots` takes"),
        ("grid = '0'\ndifficulty = 'easy'", "'0' means nothing"),
        ("grid = '1111111'\ndifficulty = 'easy'\ncolumns = 6", "holds 6"),
    ];
    for (body, cause) in faults {
        let text = format!("format = 1\ngame = 'dingle'\nname = 'Test'\n{body}");
        let problem = Level::<DingleDesign>::read(&text, &mut Vec::new()).unwrap_err();
        assert!(problem.line == Some(4) && problem.message.contains(cause), "{problem}");
    }
}
