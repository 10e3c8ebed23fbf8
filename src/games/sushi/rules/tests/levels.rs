//! Level files, and the levels that ship.

use super::*;
use crate::base::Problem;
use crate::engine::content::Content;
use crate::game_api::{Launch, design_of};
use crate::games::sushi::bot::Style;
use crate::games::sushi::{GAME_DEF, odds};
use crate::sim::level::Level;

fn shipped(name: &str) -> SushiDesign {
    design_of::<Sushi>(&*Launch::built_in(&GAME_DEF, name, &Content::built_in()).unwrap().level).clone()
}

fn read(body: &str) -> Result<Level<SushiDesign>, Problem> {
    Level::read(&format!("format = 1\ngame = 'sushi'\nname = 'Test'\n{body}"), &mut Vec::new())
}

#[test]
fn rule_10_careless_play_fails_within_the_first_third_of_the_30_levels_and_thoughtful_play_can_finish() {
    let leisure = shipped("leisure");
    assert!(leisure.stages.len() == 30 && leisure.stages.iter().all(|stage| stage.least_gain > 0));
    assert!((1..=10).all(|seed| (1..10).contains(&odds::play(&leisure, Style::Careless, seed).stages_passed)));
    assert!((1..=6).any(|seed| odds::play(&leisure, Style::Thoughtful, seed).stages_passed == 30));
}

#[test]
fn rule_18_following_the_hints_finishes_the_tutorial() {
    assert_eq!(odds::play(&shipped("tutorial"), Style::Careless, 1).status(0).state, RoundState::Won);
}

#[test]
fn a_level_with_every_key_is_written_back_the_same() {
    let keys = "points_a_gold = 7\nprops = { picky = 2 }\nskills = ['Death-Bomb']\nresurrections = 1";
    let stages = "[[stage]]\nsteps = 3\ntarget = 9\nleast_gain = 2\ngrid = '''\n.\na b * + @ . F f A'''\n[[stage]]\nlesson = 'pet'";
    for body in
        [format!("mode = 'leisure'\n{keys}\n{stages}"), format!("mode = 'challenge'\nseconds = 9.5\nkinds = 6\n{keys}")]
    {
        let (level, mut warnings) = (read(&body).unwrap(), Vec::new());
        assert_eq!(Level::read(&level.write(), &mut warnings), Ok(level));
        assert_eq!(warnings, []);
    }
}

#[test]
fn each_fault_in_a_level_is_named_with_its_line() {
    let faults = [
        ("mode = 'relaxed'", 4, "`mode` must be"),
        ("mode = 'challenge'\nseconds = 0", 5, "`seconds` must be"),
        ("mode = 'challenge'\nprops = { picky = -1 }", 5, "`picky` must be"),
        ("mode = 'challenge'\nskills = ['flying']", 5, "`skills` must be"),
        ("mode = 'challenge'\ngrid = '''\nAAAAAAAAA\nAAAAAAAAG'''", 7, "'G' means nothing"),
        ("mode = 'challenge'\ngrid = 'AAAA'", 5, "has 4 cells, but holds 9"),
        ("mode = 'leisure'\n[[stage]]\nsteps = 0\ntarget = 1", 6, "`steps` must be"),
        ("mode = 'leisure'\n[[stage]]\nsteps = 1", 5, "`target` is missing"),
    ];
    for (body, line, cause) in faults {
        let problem = read(body).unwrap_err();
        assert!(problem.line == Some(line) && problem.message.contains(cause), "{problem}");
    }
}
