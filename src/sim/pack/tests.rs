//! Reading pack files, and walking their trails.

use proptest::prelude::*;

use super::*;
use crate::base::ProblemKind;
use crate::testing::seeded;

fn pack(stretches: &[&str]) -> String {
    let stretch = |keys: &&str| format!("[[stretch]]\nname = 'Stretch'\n{keys}\n");
    format!("format = 1\nname = 'Pack'\n{}", String::from_iter(stretches.iter().map(stretch)))
}

fn trail_of(file: &PackFile) -> Trail {
    Trail::through(file.stretches.iter().map(|stretch| &stretch.legs[..]))
}

/// The levels that are reached, given those that are won and those that are missing. Each is one letter.
fn reached(stretches: &[&str], won: &str, missing: &str) -> String {
    let file = PackFile::read(&pack(stretches), &mut Vec::new()).unwrap();
    let names = Vec::from_iter(file.levels().map(|level| level.text.as_str()));
    let reached = trail_of(&file).reached(|index| won.contains(names[index]), |index| !missing.contains(names[index]));
    names.iter().zip(reached).filter_map(|(name, is_reached)| is_reached.then_some(*name)).collect()
}

const FORKED: [&str; 2] = ["levels = ['a', 'b', [['c', 'd', 'e'], ['f']], 'g']", "levels = ['h', 'i', 'j', 'k']"];

#[test]
fn a_win_opens_the_next_two_levels_along_every_way() {
    for (won, expected) in [("", "ab"), ("a", "abcf"), ("b", "abcdfg"), ("bf", "abcdfgh"), ("ac", "abcdef")] {
        assert_eq!(reached(&FORKED, won, ""), expected, "{won}");
    }
}

#[test]
fn a_missing_level_is_stepped_over() {
    assert_eq!(reached(&FORKED[1..], "", "hi"), "hijk");
}

#[test]
fn a_win_keeps_all_earlier_stretches_open() {
    assert_eq!(reached(&FORKED, "h", ""), "abcdefghij");
}

#[test]
fn the_shorter_way_of_a_fork_is_spread_along_the_longer() {
    let file = PackFile::read(&pack(&FORKED), &mut Vec::new()).unwrap();
    let steps = Vec::from_iter(trail_of(&file).stops.iter().map(|stop| stop.step));
    assert_eq!(steps, [0.0, 1.0, 2.0, 3.0, 4.0, 3.0, 5.0, 0.0, 1.0, 2.0, 3.0]);
}

#[test]
fn a_fault_is_named_with_its_line() {
    let long = format!("levels = {:?}", Vec::from_iter((0..13).map(|number| number.to_string())));
    for (stretches, expected) in [
        (&[][..], "`stretch` is missing"),
        (&["levels = []"], "line 5: a stretch is 1 to 12 levels long by its longest way, and this one is 0"),
        (&[long.as_str()], "line 5: a stretch is 1 to 12 levels long by its longest way, and this one is 13"),
        (&["levels = ['a',\n'A']"], "line 6: `a` is listed twice"),
        (&["levels = [['a', 'b']]"], "line 5: `levels` must be a list of levels' names, in which a fork is"),
        (&["level = ['a']"], "line 5: `levels` is missing; is `level` a misspelling of it?"),
        (&["levels = ['a']", "stars = 4\nlevels = ['b']"], "line 9: nobody can reach this level: “Stretch” asks for 4"),
        (&["levels = ['a']\nstory = [{ text = 'Once' }]"], "line 6: `picture` is missing"),
    ] {
        let problem = PackFile::read(&pack(stretches), &mut Vec::new()).unwrap_err().to_string();
        assert!(problem.starts_with(expected), "{problem}");
    }
}

#[test]
fn an_unknown_key_gives_a_warning_and_a_newer_format_is_refused() {
    let mut warnings = Vec::new();
    PackFile::read(&pack(&["levels = ['a']\ntunes = 'x'"]), &mut warnings).unwrap();
    assert_eq!(warnings[0].line, Some(6));
    assert_eq!(PackFile::read("format = 2", &mut warnings).unwrap_err().kind, ProblemKind::TooNew);
}

/// A pack of stretches, each a list of the lengths of its forks' two ways. A second length of 0 is a plain level.
fn generated(stretches: &[Vec<(usize, usize)>]) -> String {
    let mut numbers = 0..;
    let mut way = |length| Vec::from_iter(numbers.by_ref().take(length).map(|number: u32| number.to_string()));
    let mut leg = |&(first, second): &(usize, usize)| match second {
        0 => format!("{:?}", way(1)[0]),
        _ => format!("{:?}", [way(first), way(second)]),
    };
    let keys =
        stretches.iter().map(|legs| format!("levels = [{}]", Vec::from_iter(legs.iter().map(&mut leg)).join(",")));
    pack(&Vec::from_iter(Vec::from_iter(keys).iter().map(String::as_str)))
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn no_one_level_blocks_the_way_and_a_win_closes_nothing(
        stretches in prop::collection::vec(prop::collection::vec((1..4usize, 0..4usize), 1..5), 1..4),
        hard: prop::sample::Index,
    ) {
        let trail = trail_of(&PackFile::read(&generated(&stretches), &mut Vec::new()).unwrap());
        let (hard, mut won) = (hard.index(trail.stops.len()), vec![false; trail.stops.len()]);
        let mut open = trail.reached(|_| false, |_| true);
        while let Some(next) = (0..won.len()).rfind(|&index| open[index] && !won[index] && index != hard) {
            won[next] = true;
            let before = std::mem::replace(&mut open, trail.reached(|index| won[index], |_| true));
            prop_assert!(before.iter().zip(&open).all(|(was, is)| *is || !was));
        }
        prop_assert!(open.iter().all(|&is_open| is_open));
    }

    #[test]
    fn a_damaged_file_is_read_or_refused_without_a_panic(at: prop::sample::Index, cut in 0..9usize, put in "[\\[\\]'\",=a-c1\n ]{0,5}") {
        let mut text = pack(&FORKED);
        let start = at.index(text.len());
        text.replace_range(start..(start + cut).min(text.len()), &put);
        match PackFile::read(&text, &mut Vec::new()) {
            Ok(file) => prop_assert_eq!(trail_of(&file).stops.len(), file.levels().count()),
            Err(problem) => prop_assert!(problem.line.is_some() || problem.message.ends_with("is missing"), "{}", problem),
        }
    }
}
