use proptest::prelude::*;

use super::*;
use crate::sim::level::Level;
use crate::testing::seeded;

const HEAD: &str = "format = 1\ngame = 'boomshine'\nname = 'Test'\n";

fn read(body: &str) -> Result<(Level<BoomshineDesign>, Vec<Problem>), Problem> {
    let mut warnings = Vec::new();
    Level::read(&format!("{HEAD}{body}"), &mut warnings).map(|level| (level, warnings))
}

#[test]
fn rule_9_a_goal_is_a_number_or_a_share_rounded_up() {
    for (circles, goal, expected) in
        [(5, "1", 1), (5, "'20%'", 1), (5, "'21 %'", 2), (100, "'7%'", 7), (8, "'100%'", 8)]
    {
        let (level, _) = read(&format!("[[stage]]\ncircles = {circles}\ngoal = {goal}")).unwrap();
        assert_eq!(level.design.stages[0], BoomshineStage { circles, goal: expected, ..BoomshineStage::default() });
    }
}

#[test]
fn rule_9_a_key_above_the_stages_holds_for_each_that_does_not_set_it() {
    let (level, _) =
        read("speed = 5\n[[stage]]\ncircles = 1\ngoal = 1\n[[stage]]\ncircles = 1\ngoal = 1\nspeed = 7").unwrap();
    assert_eq!(Vec::from_iter(level.design.stages.iter().map(|stage| stage.speed)), [5.0, 7.0]);
}

#[test]
fn each_fault_is_named_with_its_key_and_line() {
    let stage = "[[stage]]\ncircles = 5\ngoal = 1\n";
    let bad_values = [
        "speed = -1",
        "speed = nan",
        "radius = 0",
        "radius = 150",
        "blast_radius = 1e30",
        "hold_seconds = -0.5",
        "field = [640]",
        "colours = []",
        "colours = ['red']",
        "background = 7",
        "collide = 'yes'",
        "magnets = 13",
        "magnets = [[700, 10]]",
        "walls = [[10, 10, 10, 10]]",
        "walls = [[10, 10, 10]]",
        "currents = [[10, 10, 10, 500]]",
        "buds = [[700, 10]]",
        "novas = 25",
        "chain_clicks = 0",
    ];
    let mut faults: Vec<_> =
        bad_values.map(|line| (format!("{stage}{line}"), line.split(' ').next().unwrap(), Some(7))).into();
    faults.extend([
        (String::new(), "stage", None),
        ("stage = []".into(), "[[stage]]", Some(4)),
        ("[stage]\ncircles = 5".into(), "[[stage]]", Some(4)),
        (format!("{stage}[[stage]]\ncircles = 5"), "goal", Some(7)),
        ("[[stage]]\ncircles = 5\ngoal = 6".into(), "goal", Some(6)),
        ("[[stage]]\ncircles = 5\ngoal = -1".into(), "goal", Some(6)),
        ("[[stage]]\ncircles = 5\ngoal = '101%'".into(), "goal", Some(6)),
        ("[[stage]]\ncircles = -5\ngoal = 1".into(), "circles", Some(5)),
        ("[[stage]]\ncircles = 2000001\ngoal = 1".into(), "circles", Some(5)),
        ("[[stage]]\ncircles = 5000\ngoal = 1\ncollide = true".into(), "collide", Some(5)),
    ]);
    for (body, key, line) in faults {
        let problem = read(&body).unwrap_err();
        assert!(problem.message.contains(&format!("`{key}`")) && problem.line == line, "{body}: {problem}");
    }
}

#[test]
fn an_unknown_key_in_a_stage_is_a_warning_that_suggests_the_nearest() {
    let (_, warnings) = read("[[stage]]\ncircles = 5\ngoal = 1\ncolors = ['#ffffff']").unwrap();
    assert!(
        matches!(&warnings[..], [only] if only.line == Some(7) && only.message.contains("`colours`")),
        "{warnings:?}"
    );
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_level_that_is_written_reads_back_the_same(
        speed in 0.0..=2000_f32, radius in 0.1..=8_f32, x in 0.0..=640_f32, colour in 0..=0xffffff_u32, spread: bool,
    ) {
        let magnets = if spread { "3".to_owned() } else { format!("[[{x}, 1e-7]]") };
        let keys = format!("speed = {speed}\nradius = {radius}\nmagnets = {magnets}\ncolours = ['#{colour:06X}']");
        let (level, _) = read(&format!("{keys}\n[[stage]]\ncircles = 9\ngoal = '50%'\ncollide = {spread}")).unwrap();
        let mut warnings = Vec::new();
        prop_assert_eq!(Level::read(&level.write(), &mut warnings), Ok(level));
        prop_assert_eq!(warnings, []);
    }
}

#[test]
fn a_missions_stage_needs_no_goal_and_is_warned_of_one() {
    let mission = "[mission]\ngoal = 'clear'\nclicks = 3\n";
    let (level, warnings) = read(&format!("[[stage]]\ncircles = 5\nnovas = 1\n{mission}")).unwrap();
    assert_eq!((level.design.features(), warnings), (vec!["nova"], vec![]));
    let (_, warnings) = read(&format!("{mission}[[stage]]\ncircles = 5\ngoal = 2")).unwrap();
    assert!(matches!(&warnings[..], [only] if only.line == Some(9) && only.message.contains("`goal`")), "{warnings:?}");
}

#[test]
fn a_mission_that_could_not_be_won_or_would_not_end_is_refused() {
    for (mission, stage, word) in [
        ("goal = 'clear', misses = 1", "", "`clicks`"),
        ("goal = 'boss', health = 5, clicks = 3", "", "`boss_moves`"),
        ("goal = 'clear', clicks = 3", "boss_moves = ['gulp']", "`boss_moves`"),
        ("goal = 'collect', items = { pearl = 1 }, clicks = 3", "novas = 1", "`pearls`"),
        ("goal = 'rescue', items = { firefly = 2 }, clicks = 3", "buds = [[9, 9]]", "`buds`"),
    ] {
        let problem = read(&format!("mission = {{ {mission} }}\n[[stage]]\ncircles = 5\n{stage}")).unwrap_err();
        assert!(problem.message.contains(word) && problem.line == Some(4), "{problem}");
    }
}
