//! The keys of missions and pieces.

use super::*;
use crate::games::balloon::level::Formation;
use crate::sim::level::{Design, LocatedText};

fn read(keys: &str) -> Result<Level<BalloonDesign>, crate::base::Problem> {
    Level::read(&format!("format = 1\ngame = 'balloon'\nname = 'Test'\n{keys}"), &mut Vec::new())
}

#[test]
fn each_fault_of_a_mission_or_a_piece_is_named_with_its_line() {
    for (keys, line, cause) in [
        ("mix = 'R Q'", 4, "`Q` is not a balloon"),
        ("[[wave]]\nballoons = '''\nR R\nRR\n'''", 7, "`RR` is not a balloon"),
        ("wave = [{ balloons = '. .' }]", 4, "no balloon"),
        ("wave = [{ balloons = 'R R R R R R R R R R R R' }]", 4, "wider than the `field`"),
        ("wave = [{ balloons = 'R', after = 0 }]", 4, "must add up"),
        ("wave = [{ balloons = 'R', from_pass = 2 }]", 4, "must add up"),
        ("[[wave]]\ncarries = 'elephant'\nballoons = 'R G'", 6, "more than 2"),
        ("[[wind]]\nbetween = [5, 5]", 5, "the top first"),
        ("chains = true\ncolours = ['#123']", 5, "cannot be changed"),
        ("mission = { goal = 'score', points = 5, clicks = 5 }", 4, "must limit the `seconds`"),
        ("mission = { goal = 'boss', health = 5, seconds = 5 }", 4, "needs a `[[phase]]`"),
        ("phase = [{}]", 4, "whose goal is \"boss\""),
        ("mix = 'R'\nmission = { goal = 'collect', items = { green = 5 }, seconds = 5 }", 5, "in no wave or mix"),
    ] {
        let problem = read(keys).unwrap_err();
        assert!(problem.line == Some(line) && problem.message.contains(cause), "{keys}: {problem}");
    }
}

#[test]
fn a_classic_level_has_no_features_and_the_barons_moves_bring_their_pieces() {
    assert_eq!(read("").unwrap().design.features(), [""; 0]);
    let boss = read("mission = { goal = 'boss', health = 5, seconds = 5 }\nphase = [{ moves = ['drop', 'armour'] }]");
    assert_eq!(boss.unwrap().design.features(), ["armoured", "forbidden", "boss"]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_drawing_is_refused_or_reads_back_as_it_is_written(text in r"((r|G\+|v\*|\$|X|\.|/|\n|\?|é)? {1,2}){0,14}") {
        if let Ok(formation) = Formation::read(&LocatedText { text, line: 1 }) {
            prop_assert_eq!(Formation::read(&LocatedText { text: formation.to_string(), line: 1 }).ok(), Some(formation));
        }
    }
}
