//! Level files, and the levels that ship.

use super::*;
use crate::base::Problem;
use crate::sim::level::{Design, Level};
use crate::sim::round::{BotSkill, Trial, TrialPlayer};

fn play_shipped(text: &str, skill: Option<BotSkill>, seed: u64) -> RoundStatus {
    let design = Level::<SushiDesign>::read(text, &mut Vec::new()).unwrap().design;
    Trial::play::<Sushi>(&design, seed, TrialPlayer::Bot(skill), 3600).status
}

fn read(body: &str) -> Result<Level<SushiDesign>, Problem> {
    Level::read(&format!("format = 1\ngame = 'sushi'\nname = 'Test'\n{body}"), &mut Vec::new())
}

#[test]
fn rule_10_careless_play_fails_within_the_first_third_of_the_30_levels_and_thoughtful_play_can_finish() {
    let leisure = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/levels/sushi/leisure.toml"));
    let stages = Level::<SushiDesign>::read(leisure, &mut Vec::new()).unwrap().design.stages;
    assert!(stages.len() == 30 && stages.iter().all(|stage| stage.least_gain > 0));
    assert!(
        (1..=10).all(|seed| (1..10).contains(&play_shipped(leisure, Some(BotSkill::Careless), seed).stages_passed))
    );
    assert!((1..=6).any(|seed| play_shipped(leisure, None, seed).stages_passed == 30));
}

#[test]
fn rule_18_following_the_hints_finishes_the_tutorial() {
    let tutorial = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/levels/sushi/tutorial.toml"));
    assert_eq!(play_shipped(tutorial, Some(BotSkill::Careless), 1).state, RoundState::Won);
}

#[test]
fn a_level_with_every_key_is_written_back_the_same() {
    let keys = "points_a_gold = 7\nprops = { picky = 2 }\nskills = ['Death-Bomb']\nresurrections = 1";
    let stages = "[[stage]]\nsteps = 3\ntarget = 9\nleast_gain = 2\ngrid = '''\n.\na b * + @ . F f A'''\n[[stage]]\nlesson = 'pet'";
    let mission = "fever = 9\nwasabi_spread = 2\ngrid = '# X Y W O K'\ncovers = '. I J < >'\n[mission]\ngoal = 'clear'\nsteps = 5";
    for body in [
        format!("mode = 'leisure'\n{keys}\n{stages}"),
        format!("mode = 'challenge'\nseconds = 9.5\nkinds = 6\n{keys}"),
        mission.to_owned(),
    ] {
        let (level, mut warnings) = (read(&body).unwrap(), Vec::new());
        assert_eq!(Level::read(&level.write(), &mut warnings), Ok(level));
        assert_eq!(warnings, []);
    }
}

#[test]
fn a_level_names_the_pieces_that_it_has_and_those_that_will_come() {
    let features = |body| read(body).unwrap().design.features();
    assert_eq!(features("mode = 'challenge'\ngrid = 'A*+@'"), [""; 0]);
    assert_eq!(
        features("mode = 'challenge'\ngrid = '#Y'\ncovers = 'I.<'\nfever = 5"),
        ["shaped-board", "crate", "conveyor", "fever"]
    );
    assert_eq!(features("[mission]\ngoal = 'rescue'\nitems = { dish = 1 }\nsteps = 9"), ["dish"]);
    assert_eq!(features("grid = 'K'\n[mission]\ngoal = 'boss'\nhealth = 9\nsteps = 9"), ["crate", "wasabi", "crab"]);
}

#[test]
fn each_fault_in_a_level_is_named_with_its_line() {
    let faults = [
        ("mode = 'relaxed'", 4, "`mode` must be"),
        ("mode = 'challenge'\nseconds = 0", 5, "`seconds` must be"),
        ("mode = 'challenge'\nprops = { picky = -1 }", 5, "`picky` must be"),
        ("mode = 'challenge'\nskills = ['flying']", 5, "`skills` must be"),
        ("mode = 'challenge'\ngrid = '''\nAAAAAAAAA\nAAAAAAAAG'''", 7, "'G' means nothing"),
        ("mode = 'challenge'\ngrid = 'AAAAAAAAAA'", 5, "has 10 cells, but holds 9"),
        ("mode = 'challenge'\ncovers = 'A'", 5, "'A' means nothing"),
        ("mode = 'challenge'\ngrid = 'KK'", 5, "only one crab"),
        (&format!("mode = 'challenge'\ngrid = '''\n{}O'''", "#########\n".repeat(6)), 6, "needs 9 cells"),
        ("[mission]\ngoal = 'score'\npoints = 9", 4, "needs a limit"),
        ("[mission]\ngoal = 'clear'\nsteps = 9", 4, "needs ice, crates or wasabi"),
        ("[mission]\ngoal = 'boss'\nhealth = 9\nsteps = 9", 4, "needs the crab"),
        ("[mission]\ngoal = 'collect'\nitems = { octopus = 1 }\nsteps = 9", 4, "can give only 0"),
        ("covers = 'IJ'\n[mission]\ngoal = 'collect'\nitems = { ice = 3 }\nsteps = 9", 5, "can give only 2"),
        ("mode = 'leisure'\n[[stage]]\nsteps = 0\ntarget = 1", 6, "`steps` must be"),
        ("mode = 'leisure'\n[[stage]]\nsteps = 1", 5, "`target` is missing"),
    ];
    for (body, line, cause) in faults {
        let problem = read(body).unwrap_err();
        assert!(problem.line == Some(line) && problem.message.contains(cause), "{problem}");
    }
}
