//! What a charm is, and how a file writes one.

use std::sync::Arc;

use crate::base::{Problem, intern};
use crate::sim::level::syntax::{OneOf, Stages};
use crate::sim::level::{FieldReader, KeyScope, Keys, Syntax, WritePurpose, WrittenValue, keys, looks, play};

pub const MAX_EFFECTS: usize = 4;
const MAX_TEXT_LENGTH: usize = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CharmTrigger {
    Start,
    /// Any move, whether it pops something or not.
    Move,
    Pop,
    BigPop,
    /// A pop that is the third in a row, or a later one.
    Streak,
    /// A pop in the last third of the limit.
    LatePop,
    Miss,
    /// A move that sets off one of the game's own explosives.
    Special,
    /// Another charm has popped something.
    Charm,
    /// The limit has run out, for the first time in the round.
    Out,
}

impl CharmTrigger {
    pub const ALL: [Self; 10] = {
        use CharmTrigger::*;
        [Start, Move, Pop, BigPop, Streak, LatePop, Miss, Special, Charm, Out]
    };

    pub fn name(self) -> &'static str {
        ["start", "move", "pop", "big-pop", "streak", "late-pop", "miss", "special", "charm", "out"][self as usize]
    }
}

/// The first five act on the field. The others add to a figure that holds for the rest of the round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CharmDeed {
    /// Pops so many neighbours.
    Spark,
    /// Pops so many pieces anywhere, first those that the goal wants.
    Lightning,
    /// Sets off so many blasts.
    Blast,
    /// Pops so many rows.
    Beam,
    /// Gives so many of the game's own explosives.
    Gift,
    /// Percent more shots, steps, clicks and seconds.
    Time,
    /// Percent more that everything counts for the goal.
    Worth,
    /// Percent wider blasts.
    Reach,
    /// The chance, in percent, that a move is drawn to a match.
    Magnet,
    /// Percent more of each chance.
    Luck,
    /// The chance, in percent, that a charm acts on the field twice.
    Echo,
    /// More pieces for each spark and bolt.
    Power,
}

impl CharmDeed {
    pub const ALL: [Self; 12] = {
        use CharmDeed::*;
        [Spark, Lightning, Blast, Beam, Gift, Time, Worth, Reach, Magnet, Luck, Echo, Power]
    };

    pub fn name(self) -> &'static str {
        ["spark", "lightning", "blast", "beam", "gift", "time", "worth", "reach", "magnet", "luck", "echo", "power"]
            [self as usize]
    }

    pub fn acts_on_field(self) -> bool {
        (self as u8) < Self::Time as u8
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CharmKind {
    Common,
    Rare,
    /// It comes with one round, and cannot be taken.
    Twist,
}

impl CharmKind {
    pub const ALL: [Self; 3] = [Self::Common, Self::Rare, Self::Twist];

    pub fn name(self) -> &'static str {
        ["common", "rare", "twist"][self as usize]
    }
}

keys! {
    pub struct CharmEffect {
        when: CharmTrigger = CharmTrigger::Start => play(OneOf(&CharmTrigger::ALL, CharmTrigger::name)),
        /// It waits for its trigger to come so many times.
        every: u32 = 1 => play(1..=100),
        /// In percent.
        chance: u32 = 100 => play(1..=100),
        does: CharmDeed = CharmDeed::Spark => play(OneOf(&CharmDeed::ALL, CharmDeed::name)).required(),
        amount: i64 = 1 => play(if does.acts_on_field() { 1..=30 } else { -100..=300 }),
    }
}

keys! {
    pub struct Charm {
        id: &'static str = "" => play(ShortLine).required(),
        name: &'static str = "" => looks(ShortLine).required(),
        /// What it does, in one line.
        text: &'static str = "" => looks(ShortLine).required(),
        kind: CharmKind = CharmKind::Common => play(OneOf(&CharmKind::ALL, CharmKind::name)),
        picture: &'static str = usual_picture(id, *kind) => looks(ShortLine),
        /// How many stops a player must have won, in all their runs, before it is offered.
        opens_at: u32 = 0 => looks(0..=100_000),
        /// A twist's round has a goal of so many percent of the usual one.
        goal: u32 = 100 => play(25..=400).only_if(*kind == CharmKind::Twist),
        effects as "effect": Arc<[CharmEffect]> = Arc::from([]) => play(EffectList),
    }
}

fn usual_picture(id: &str, kind: CharmKind) -> &'static str {
    intern(&format!("night/{}/{id}", if kind == CharmKind::Twist { "twists" } else { "charms" }))
}

/// Text that is neither empty nor longer than a card has room for.
struct ShortLine;

impl Syntax<&'static str> for ShortLine {
    fn read(&self, key: &'static str, fields: &mut FieldReader) -> Result<Option<&'static str>, Problem> {
        match fields.line(key)? {
            Some(line) if !(1..=MAX_TEXT_LENGTH).contains(&line.chars().count()) => {
                Err(fields.problem(key, format!("`{key}` must have from 1 to {MAX_TEXT_LENGTH} characters")))
            }
            line => Ok(line.as_deref().map(intern)),
        }
    }

    fn write(&self, line: &&'static str, _: WritePurpose) -> WrittenValue {
        WrittenValue::text(line)
    }
}

struct EffectList;

impl Syntax<Arc<[CharmEffect]>> for EffectList {
    fn read(&self, key: &'static str, fields: &mut FieldReader) -> Result<Option<Arc<[CharmEffect]>>, Problem> {
        match fields.tables(key, |fields| CharmEffect::read(fields, KeyScope::All, None))? {
            Some(effects) if effects.len() > MAX_EFFECTS => {
                Err(fields.problem(key, format!("a charm can have up to {MAX_EFFECTS} of `{key}`")))
            }
            effects => Ok(effects.map(Arc::from)),
        }
    }

    fn write(&self, effects: &Arc<[CharmEffect]>, purpose: WritePurpose) -> WrittenValue {
        Stages::Separate.write(effects, purpose)
    }
}
