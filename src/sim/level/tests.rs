//! What follows from a declaration of keys, shown on a design and on the same design a release later.

use std::sync::Arc;

use super::syntax::{Flag, Hex, Optional, Stages};
use super::*;
use crate::base::Colour;

keys! {
    pub struct Earlier {
        seconds: f32 = 60.0 => play(1.0..=100.0),
        lives: u32 = 3 => play(1..=9),
        stages as "stage": Arc<[EarlierStage]> = Arc::default() => play(Stages::Inheriting).required(),
    }
}

keys! {
    pub struct EarlierStage {
        goal: u32 = 1 => play(1..=9).required().stage_only(),
        speed: f32 = 2.0 => play(0.0..=9.0),
    }
}

keys! {
    /// The design a release later: its keys are in another order, one has a wider type and range, and there are new
    /// ones.
    pub struct Later {
        stages as "stage": Arc<[LaterStage]> = Arc::default() => play(Stages::Inheriting).required(),
        lives: u32 = 3 => play(1..=9),
        wind: bool = false => play(Flag),
        sky: Colour = Colour::BLACK => looks(Hex),
        seconds: f64 = 60.0 => play(1.0..=1000.0),
    }
}

keys! {
    pub struct LaterStage {
        walls as "wall": Arc<[EarlierStage]> = Arc::default() => play(OptionalTables),
        clicks: Option<u32> = None => play(Optional(1..=9)),
        speed: f32 = 2.0 => play(0.0..=9.0),
        goal: u32 = 1 => play(1..=9).required().stage_only(),
    }
}

/// Tables within a stage, of which there may be none.
struct OptionalTables;

impl Syntax<Arc<[EarlierStage]>> for OptionalTables {
    fn read(&self, key: &'static str, fields: &mut FieldReader) -> Result<Option<Arc<[EarlierStage]>>, Problem> {
        Ok(fields.tables(key, |fields| EarlierStage::read(fields, KeyScope::All, None))?.map(Arc::from))
    }

    fn write(&self, tables: &Arc<[EarlierStage]>, purpose: WritePurpose) -> WrittenValue {
        Stages::Separate.write(tables, purpose)
    }
}

macro_rules! test_design {
    ($($design:ty),*) => {$(
        impl Design for $design {
            const GAME: &'static str = "test";
            const MISSIONS: MissionVocabulary = MissionVocabulary {
                classic_goal: GoalKind::Score,
                goals: &[],
                limits: &[],
                collectable: &[],
                rescuable: &[],
            };

            fn mission(&self) -> Option<&Mission> {
                None
            }

            fn features(&self) -> Vec<&'static str> {
                Vec::new()
            }
        }
    )*};
}

test_design!(Earlier, Later);

fn read<D: Design>(keys: &str) -> Level<D> {
    let mut warnings = Vec::new();
    let level = Level::read(&format!("format = 1\ngame = 'test'\nname = 'Test'\n{keys}"), &mut warnings).unwrap();
    assert_eq!(warnings, []);
    level
}

const KEYS: &str = "seconds = 7.3\nlives = 4\nstage = [{ goal = 1 }, { goal = 2, speed = 3 }]";

#[test]
fn new_keys_at_their_defaults_and_another_order_of_keys_leave_the_hash_alone() {
    let hash = read::<Earlier>(KEYS).rules_hash();
    for added in ["", "wind = false", "sky = '#123456'", "speed = 2.0"] {
        assert_eq!(read::<Later>(&format!("{added}\n{KEYS}")).rules_hash(), hash, "{added}");
    }
    let replays_level = Level::<Later>::read(&read::<Earlier>(KEYS).write(), &mut Vec::new()).unwrap();
    assert_eq!(replays_level.rules_hash(), hash);
}

#[test]
fn each_change_to_play_gives_another_hash() {
    let changed = [
        KEYS.to_owned(),
        format!("wind = true\n{KEYS}"),
        format!("clicks = 1\n{KEYS}"),
        format!("speed = 3\n{KEYS}"),
        KEYS.replace("7.3", "7.31"),
        KEYS.replace("{ goal = 1 }, ", ""),
        KEYS.replace("{ goal = 1 }, { goal = 2,", "{ goal = 2 }, { goal = 1,"),
        KEYS.replace("goal = 1", "goal = 1, wall = [{ goal = 1 }]"),
    ];
    let hashes = std::collections::BTreeSet::from_iter(changed.iter().map(|keys| read::<Later>(keys).rules_hash()));
    assert_eq!(hashes.len(), changed.len());
}

#[test]
fn a_file_spells_every_value_out_with_its_tables_last_and_reads_back() {
    let level = read::<Later>("stage = [{ goal = 2, wall = [{ goal = 5 }] }, { goal = 1 }]");
    let expected = "format = 1\ngame = \"test\"\nname = \"Test\"\nlives = 3\nwind = false\nsky = \"#000000\"\nseconds = 60\n\n\
        [[stage]]\nspeed = 2\ngoal = 2\n\n[[stage.wall]]\ngoal = 5\nspeed = 2\n\n[[stage]]\nwall = []\nspeed = 2\ngoal = 1\n";
    assert_eq!(level.write(), expected);
    assert_eq!(Level::read(expected, &mut Vec::new()), Ok(level));
}
