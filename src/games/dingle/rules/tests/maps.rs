//! Map files.

use crate::games::dingle::level::DingleDesign;
use crate::sim::level::Level;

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
        ("swap = true\nversus = true\ndifficulty = 'easy'\ngrid = '1'", "has no `swap`"),
        ("covers = '. C'\ndifficulty = 'easy'\ngrid = '1 @'", "cell 2 of row 1 of `covers` has no ball"),
        ("grid = '1 G . . G'\ndifficulty = 'easy'", "only one Grumble"),
        ("grid = '1 >>>>>>>>>'\ndifficulty = 'easy'", "at most 8 sliders"),
        ("mission = { goal = 'boss', health = 5 }\ngrid = '1'", "needs the Grumble"),
        ("mission = { goal = 'rescue', items = { chick = 2 } }\ngrid = '1 @ . @'", "2 of `chick`, but the map holds 1"),
        ("mission = { goal = 'collect', items = { blue = 2 } }\ngrid = '1'", "2 of `blue`, but the map holds 0"),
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
