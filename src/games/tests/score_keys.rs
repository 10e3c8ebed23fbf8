//! What does and does not move a level's table of scores.

use super::*;

fn level(game: &str, keys: &str) -> Arc<dyn AnyLevel> {
    named(game).unwrap().own_level("Test", keys)
}

/// A line of `score_keys.txt` that changes takes that level's scores and unlocks from every player.
#[test]
fn every_shipped_level_keeps_its_score_key() {
    let mut keys = Vec::new();
    for game in ALL {
        keys.extend(shipped(game).iter().map(|listed| format!("{} {} {}", game.name(), listed.id, listed.score_key)));
        let (id, key) = daily::launch(game, jiff::civil::date(2026, 12, 25)).ranked_as.unwrap();
        keys.push(format!("{} {id} {key}", game.name()));
    }
    for entry in &pier::THE_PIER.levels {
        let (game, listed) = entry.loaded.as_ref().unwrap();
        keys.push(format!("{} pier/{} {}", game.name(), entry.id, listed.score_key));
    }
    let pinned = Vec::from_iter(include_str!("score_keys.txt").lines());
    assert!(keys == pinned, "the keys are now:\n{}", keys.join("\n"));
}

#[test]
fn no_two_shipped_levels_share_a_table() {
    for levels in ALL.map(shipped) {
        assert_eq!(BTreeSet::from_iter(levels.iter().map(|listed| &listed.score_key)).len(), levels.len());
    }
}

#[test]
fn a_copy_of_a_shipped_level_with_another_name_and_colour_ranks_with_it() {
    let (folder, game) = (tempfile::tempdir().unwrap(), named("balloon").unwrap());
    let recoloured = include_str!("../../../levels/balloon/wide.toml").replace("#ff2e4d", "#ff2e4e");
    std::fs::write(folder.path().join("wide-other-colour.toml"), recoloured).unwrap();
    let copy = ListedLevel::open(game, &folder.path().join("wide-other-colour.toml"));
    let wide = Launch::built_in(game, "wide", &Content::built_in()).unwrap();
    assert_ne!(copy.level.unwrap().write(), wide.level.write());
    assert_eq!(copy.score_key, wide.ranked_as.unwrap().1);
}

#[test]
fn levels_that_differ_only_in_looks_or_spelling_have_one_key_and_play_alike() {
    const POND: &str = "stage = [{ circles = 20, goal = 5 }, { circles = 20, goal = 5, magnets = 2 }]";
    let pond = |keys: &str| format!("{keys}\n{POND}");
    for (game, one, other) in [
        ("balloon", "", "colours = ['#123']"),
        ("balloon", "sway = 0.5\nseconds = 9", "seconds = 9.0\nfield = [16, 12.0]\nsway = 5e-1"),
        ("boomshine", POND, &pond("colours = ['#123', '#456']\nbackground = '#fff'")),
        ("boomshine", &pond("speed = 70"), &POND.replace("goal = 5", "goal = '25%', speed = 70")),
        ("hero", "shots = 'R B*'\ngrid = 'R R'", "grid = '''\nrr..\n.'''\nshots = 'r,b*'\nseconds = 90\ntip = 'Aim'"),
        ("dingle", "difficulty = 'easy'\ngrid = '11'", "difficulty = 'Easy'\ngrid = '1 1'\nitems = []\nversus = false"),
        ("sushi", "mode = 'challenge'\nkinds = 4", "mode = 'challenge'\nseconds = 60\nstage = [{ kinds = 4 }]"),
        (
            "sushi",
            "mode = 'challenge'\nskills = ['score-up', 'easy-combo']\nprops = { picky = 1 }",
            "mode = 'challenge'\nskills = ['easy-combo', 'score-up', 'score-up']\nprops = { bang = 0, picky = 1 }",
        ),
    ] {
        let outcome = |keys| {
            let (level, tape) = (level(game, keys), random_tape(named(game).unwrap(), 1, 10));
            (level.rules_hash(), played(&*level, 1, Driver::Tape(tape)).summary())
        };
        assert_eq!(outcome(one), outcome(other), "{other}");
    }
}

/// This covers keys that are added later too, since it changes whatever numbers a level is written with.
#[test]
fn changing_any_number_of_a_shipped_level_changes_its_key() {
    for game in ALL {
        let level = Launch::built_in(game, game.levels.showpiece, &Content::built_in()).unwrap().level;
        let text = level.write();
        let numbers = text.lines().filter_map(|line| {
            let (key, value) = line.split_once(" = ").filter(|(key, _)| !["format", "players"].contains(key))?;
            Some((line, key, value.parse::<f64>().ok()?))
        });
        let mut changed = 0;
        for (line, key, number) in numbers {
            let mut nearby = [number + 1.0, number - 1.0, number / 2.0].into_iter().filter_map(|other| {
                let text = text.replacen(&format!("\n{line}\n"), &format!("\n{key} = {other}\n"), 1);
                (game.rules.read_level)(&text, &mut Vec::new()).ok()
            });
            assert_ne!(nearby.next().expect(line).rules_hash(), level.rules_hash(), "{line}");
            changed += 1;
        }
        assert!(changed > 0, "{}", game.title);
    }
}
