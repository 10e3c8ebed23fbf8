use proptest::prelude::*;

use super::*;
use crate::base::text;
use crate::sim::level::{Level, LevelInfo};
use crate::testing::seeded;

const ARCH: &str = r#"format = 1
game = "hero"
name = "Arch"
shots = "R R B* G"   # the first shots
grid = """
G G G G G O X G G G G G
 B B . . . . . . . Y Y
.
 . M
"""
"#;

fn read(text: &str) -> Result<Level<HeroDesign>, Problem> {
    Level::read(text, &mut Vec::new())
}

#[test]
fn a_file_as_people_type_it_reads_like_the_clean_one() {
    let clean = read(ARCH).unwrap();
    assert_eq!(clean.design.grid.filled().count(), 17);
    for typed in [
        ARCH.replace("G G G G G O X G G G G G", "gggggoxggggg").replace("R R B* G", "rrb*g"),
        ARCH.replace("\n B B . . . . . . . Y Y", "\n\n\t\tb\tb …… . Y Y . .  \n"),
        ARCH.replace('\n', "\n    "),
        ARCH.replace('\n', "\r\n"),
        ARCH.replace("\"\"\"", "'''").replace("\"hero\"", "'Hero'"),
        format!("# A comment\n\n{}", ARCH.trim_end()),
        ARCH.replace("grid", "seconds = 90.0\ngrid"),
    ] {
        assert_eq!(read(&text::decode(typed.as_bytes())).as_ref(), Ok(&clean), "{typed}");
    }
}

#[test]
fn a_bad_file_is_refused_with_line_and_cause() {
    for (from, to, expected) in [
        (" . M", " . Q", "line 9: 'Q' means nothing in a grid"),
        ("Y Y", "Y Y Y", "line 7: row 2 of the grid has 12 cells, but holds 11"),
        (" . M\n", &"B\n".repeat(10), "line 18: the grid may have at most 12 rows"),
        ("B* G", "B** G", "line 4: '*' is not a shot"),
        ("B* G", "O", "line 4: 'O' is not a shot"),
        ("grid", "seconds = -1\ngrid", "line 5: `seconds` must be a number from 1 to 3600, not -1"),
        ("grid", "shot_speed = nan\ngrid", "line 5: `shot_speed` must be a number from 1 to 1000, not nan"),
        ("grid", "magnet_strength = inf\ngrid", "line 5: `magnet_strength` must be a number"),
        ("grid", "stars = [3, 2, 1]\ngrid", "line 5: `stars` must be three rising scores"),
        ("grid", "gird", "line 5: `grid` is missing; is `gird` a misspelling of it?"),
        ("format = 1", "format = 2", "line 1: this level has format 2 and needs a newer Popcade"),
        ("format = 1", "", "`format` is missing"),
        ("\"hero\"", "\"dingle\"", "line 2: this is a level for `dingle`, not `hero`"),
        ("\"Arch\"", "“Arch”", "line 3, column 8: curly quotes do not work here"),
        ("\"Arch\"", "7", "line 3: `name` must be text in quotes, not 7"),
    ] {
        let problem = read(&ARCH.replace(from, to)).unwrap_err().to_string();
        assert!(problem.starts_with(expected), "{problem}");
    }
}

#[test]
fn an_unknown_key_is_a_warning_that_suggests_the_nearest() {
    let mut warnings = Vec::new();
    let level = Level::<HeroDesign>::read(&ARCH.replace("grid", "secnods = 30\ngrid"), &mut warnings).unwrap();
    assert_eq!(level.design.seconds, 90.0);
    assert_eq!(warnings, [Problem::at(5, "unknown key `secnods`; did you mean `seconds`?")]);
}

#[test]
fn only_what_the_rules_see_changes_the_hash_that_scores_are_kept_under() {
    let hash = |from, to| read(&ARCH.replace(from, to)).unwrap().rules_hash();
    assert_eq!(hash("\"Arch\"", "'Renamed'\ntip = 'New'\nstars = [1, 2, 3]"), hash("", ""));
    assert_ne!(hash(". M", "M ."), hash("", ""));
    assert_ne!(hash("grid", "seconds = 91\ngrid"), hash("", ""));
}

fn any_level() -> impl Strategy<Value = Level<HeroDesign>> {
    let cells = prop::collection::vec(
        prop::option::of(prop::sample::select(&BubbleKind::ALL[..BubbleKind::Hub as usize])),
        0..=138,
    );
    let shots = prop::collection::vec((prop::sample::select(&BubbleKind::COLOURS[..]), any::<bool>()), 0..8);
    let tuning = (1.0..=3600.0, 0.0..=10_000.0, 1.0..=1000.0, 0.0..=1.0);
    let words = "[^\\s]{1,8}( [\"'\\\\#a-zé泡]{1,8}){0,2}";
    (cells, shots, tuning, (words, words, prop::option::of(-99_i64..9999))).prop_map(|(cells, shots, tuning, about)| {
        let (seconds, magnet_strength, shot_speed, non_snapping_chance) = tuning;
        let mut grid = HeroDesign::default().grid;
        grid.cells().zip(cells).for_each(|(cell, kind)| grid.set(cell, kind.map(BubbleKind::letter)));
        let shots = shots.into_iter().map(|(colour, snaps)| HeroShot { colour, snaps }).collect();
        let design = HeroDesign {
            grid,
            shots,
            seconds,
            magnet_strength,
            shot_speed,
            non_snapping_chance,
            ..HeroDesign::default()
        };
        Level {
            about: LevelInfo {
                name: about.0,
                set: about.1.clone(),
                tip: about.1,
                stars: about.2.map(|one| [one, one + 1, one + 9]),
                ..LevelInfo::default()
            },
            design,
        }
    })
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_level_survives_writing_and_reading(level in any_level()) {
        let mut warnings = Vec::new();
        prop_assert_eq!(Level::read(&level.write(), &mut warnings), Ok(level));
        prop_assert_eq!(warnings, []);
    }

    #[test]
    fn no_bytes_make_the_reader_panic(bytes in prop::collection::vec(any::<u8>(), 0..200)) {
        prop_assert!(read(&text::decode(&bytes)).is_err());
    }

    #[test]
    fn no_edit_makes_the_reader_panic_or_blame_a_line_that_is_not_there(
        edits in prop::collection::vec((0..ARCH.len(), 0..4_usize, "[\\n\"'\\[\\]{}=#*.,0-9a-zA-Z é泡…\\\\]{0,4}"), 1..4),
    ) {
        let mut bytes = ARCH.as_bytes().to_vec();
        for (at, removed, inserted) in edits {
            bytes.splice(at.min(bytes.len())..(at + removed).min(bytes.len()), inserted.bytes());
        }
        let text = text::decode(&bytes);
        match read(&text) {
            Ok(level) => prop_assert_eq!(read(&level.write()), Ok(level)),
            Err(problem) => prop_assert!(problem.line.is_none_or(|line| line <= text.lines().count() + 1)),
        }
    }
}

#[test]
fn deep_nesting_is_refused_without_overflowing_the_stack() {
    assert!(read(&format!("{ARCH}stars = {}", "[".repeat(500_000))).is_err());
}

const FIGHT: &str = r#"format = 1
game = "hero"
name = "Fight"
grid = """
R R
.
. . . A . . P
"""
[mission]
goal = "boss"
health = 9
[[phase]]
moves = ["dust", "fly"]
[[phase]]
every = 2
grid = """
B B N
 . . . . . . A
"""
covers = "I"
"#;

#[test]
fn a_fight_with_luna_reads_back_whole_and_has_the_features_of_all_its_phases() {
    let level = read(FIGHT).unwrap();
    assert_eq!(level.design.features(), ["ice", "repeller", "moth"]);
    assert_eq!(read(&level.write()), Ok(level));
}

#[test]
fn a_mistake_in_a_fight_is_refused_with_its_line_and_cause() {
    for (from, to, line, cause) in [
        (". A . . P", ". . . . P", 4, "needs Luna, `A`"),
        (". A . . P", ". A . . A", 4, "only one Luna"),
        (". . . A", "P . . A", 4, "no room in row 3"),
        ("R R", "R H", 4, "cannot have a hub"),
        ("\"boss\"\nhealth", "\"score\"\npoints", 4, "whose goal is \"boss\""),
        ("\"dust\", \"fly\"", "", 13, "at least one move"),
        ("\"dust\"", "\"bite\"", 13, "\"spin\", \"dust\""),
        ("moves = [\"dust\", \"fly\"]", "covers = 'I'", 13, "need its own `grid`"),
        ("moves = [\"dust\", \"fly\"]", "grid = \".\\n. . A\"", 12, "the first `phase`"),
        ("every = 2", "every = 0", 15, "from 1 to 20"),
        (". . . . . . A", ". . . . . . A . . . B", 16, "row 2, column 11"),
    ] {
        let problem = read(&FIGHT.replacen(from, to, 1)).unwrap_err();
        assert!(problem.line == Some(line) && problem.message.contains(cause), "{to}: {problem}");
    }
}
