//! What a player brings to a round: props, skills and a pet. It arrives as commands, so a replay holds it.

use serde::{Deserialize, Serialize};

use super::KINDS;
use crate::games::sushi::level::SushiDesign;
use crate::sim::round::{Action, ChecksumHasher, Control, TICKS_PER_SECOND};

pub const MAX_STOCK: u32 = 9999;
pub const RESURRECTIONS: &str = "resurrections";
/// The commands that set the pet (0 for none, or else its number from 1), its favourite kind, appetite and power.
pub const PET: [&str; 4] = ["pet", "pet-favourite", "pet-appetite", "pet-power"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Prop {
    Slice,
    Picky,
    Bang,
    GoldFinger,
}

impl Prop {
    pub const ALL: [Self; 4] = [Self::Slice, Self::Picky, Self::Bang, Self::GoldFinger];

    /// A prop's name is also the command that sets its stock.
    pub const fn name(self) -> &'static str {
        ["slice", "picky", "bang", "gold-finger"][self as usize]
    }

    /// The command that sets its cool-down, in seconds.
    pub const fn cooldown_command(self) -> &'static str {
        ["slice-cooldown", "picky-cooldown", "bang-cooldown", "gold-finger-cooldown"][self as usize]
    }

    pub fn key(self) -> Action {
        [Action::Item1, Action::Item2, Action::Item3, Action::Item4][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Skill {
    ScoreUp,
    TimeReverse,
    EasyCombo,
    DeathBomb,
}

impl Skill {
    pub const ALL: [Self; 4] = [Self::ScoreUp, Self::TimeReverse, Self::EasyCombo, Self::DeathBomb];

    /// A skill's name is also the command that switches it on.
    pub const fn name(self) -> &'static str {
        ["score-up", "time-reverse", "easy-combo", "death-bomb"][self as usize]
    }
}

/// Each pet is known by its skill, which does so many of something: its power.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pet {
    /// Swipes away rows from the bottom.
    #[default]
    Miso,
    /// Turns sushi into his favourite.
    Yuzu,
    /// Turns sushi into wasabi bombs.
    Fugu,
}

impl Pet {
    pub const ALL: [Self; 3] = [Self::Miso, Self::Yuzu, Self::Fugu];
}

#[derive(Clone, Copy, Debug)]
pub struct PropSupply {
    pub stock: u32,
    /// How many this round has used.
    pub used: u32,
    pub cooldown_ticks: u32,
    pub ticks_to_ready: u32,
}

impl PropSupply {
    pub fn is_ready(&self) -> bool {
        self.stock > 0 && self.ticks_to_ready == 0
    }

    /// Uses one if one is ready, and says whether it was.
    pub fn draw(&mut self) -> bool {
        let is_ready = self.is_ready();
        if is_ready {
            *self = Self { stock: self.stock - 1, used: self.used + 1, ticks_to_ready: self.cooldown_ticks, ..*self };
        }
        is_ready
    }
}

#[derive(Clone, Debug)]
pub struct Loadout {
    pub props: [PropSupply; Prop::ALL.len()],
    pub resurrections: PropSupply,
    skills: [bool; Skill::ALL.len()],
    pub pet: Option<Pet>,
    pub favourite: u8,
    /// How many of its favourite charge the pet, and how many it has had.
    pub appetite: u32,
    pub eaten: u32,
    pub power: u32,
}

impl Loadout {
    pub fn new(design: &SushiDesign) -> Self {
        let supply = |stock, seconds: u32| PropSupply {
            stock,
            used: 0,
            cooldown_ticks: seconds * TICKS_PER_SECOND,
            ticks_to_ready: 0,
        };
        let (stocks, cooldowns) = (design.props.unwrap_or_default(), [30, 15, 30, 60]);
        Self {
            props: std::array::from_fn(|prop| supply(stocks[prop], cooldowns[prop])),
            resurrections: supply(design.resurrections.unwrap_or(0), 0),
            skills: Skill::ALL.map(|skill| design.skills.iter().flatten().any(|&given| given == skill)),
            pet: None,
            favourite: 0,
            appetite: 30,
            eaten: 0,
            power: 1,
        }
    }

    pub fn has(&self, skill: Skill) -> bool {
        self.skills[skill as usize]
    }

    pub fn is_pet_ready(&self) -> bool {
        self.pet.is_some() && self.eaten >= self.appetite
    }

    pub fn apply_control(&mut self, control: Control) {
        let Control::Command { name, value } = control else { return };
        let (name, count) = (name.as_str(), value.clamp(0, MAX_STOCK as i32) as u32);
        for (prop, supply) in Prop::ALL.into_iter().zip(&mut self.props) {
            if name == prop.name() {
                supply.stock = count;
            } else if name == prop.cooldown_command() {
                supply.cooldown_ticks = count * TICKS_PER_SECOND;
            }
        }
        if let Some(skill) = Skill::ALL.into_iter().find(|skill| skill.name() == name) {
            self.skills[skill as usize] = count > 0;
        }
        match PET.iter().position(|&command| command == name) {
            Some(0) => self.pet = count.checked_sub(1).and_then(|number| Pet::ALL.get(number as usize).copied()),
            Some(1) => self.favourite = count.min(u32::from(KINDS) - 1) as u8,
            Some(2) => self.appetite = count.max(1),
            Some(_) => self.power = count.clamp(1, 63),
            None if name == RESURRECTIONS => self.resurrections.stock = count,
            None => {}
        }
    }

    pub fn hash(&self, hasher: &mut ChecksumHasher) {
        for supply in self.props.iter().chain([&self.resurrections]) {
            hasher.whole(supply.stock).whole(supply.used).whole(supply.cooldown_ticks).whole(supply.ticks_to_ready);
        }
        self.skills.into_iter().fold(&mut *hasher, ChecksumHasher::whole);
        hasher.whole(self.pet.map_or(-1, |pet| pet as i8)).whole(self.favourite).whole(self.appetite);
        hasher.whole(self.eaten).whole(self.power);
    }
}
