//! The picture, name and effect of each prop, skill and pet.

use super::art::PetPose;
use crate::games::sushi::rules::{Pet, Prop, Skill};
use crate::ui::{Text, msg};

pub struct ItemLabel {
    pub sprite: &'static str,
    pub title: Text<'static>,
    pub effect: Text<'static>,
}

impl Prop {
    pub fn label(self) -> ItemLabel {
        let (sprite, title, effect) = match self {
            Self::Slice => ("sushi/slice", msg!("sushi-slice"), msg!("sushi-slice-effect")),
            Self::Picky => ("sushi/picky", msg!("sushi-picky"), msg!("sushi-picky-effect")),
            Self::Bang => ("sushi/bang", msg!("sushi-bang"), msg!("sushi-bang-effect")),
            Self::GoldFinger => ("sushi/gold-finger", msg!("sushi-gold-finger"), msg!("sushi-gold-finger-effect")),
        };
        ItemLabel { sprite, title, effect }
    }
}

impl Skill {
    pub fn label(self) -> ItemLabel {
        let (sprite, title, effect) = match self {
            Self::ScoreUp => ("sushi/score-up", msg!("sushi-score-up"), msg!("sushi-score-up-effect")),
            Self::TimeReverse => ("sushi/time-reverse", msg!("sushi-time-reverse"), msg!("sushi-time-reverse-effect")),
            Self::EasyCombo => ("sushi/easy-combo", msg!("sushi-easy-combo"), msg!("sushi-easy-combo-effect")),
            Self::DeathBomb => ("sushi/death-bomb", msg!("sushi-death-bomb"), msg!("sushi-death-bomb-effect")),
        };
        ItemLabel { sprite, title, effect }
    }
}

impl Pet {
    pub fn label(self) -> ItemLabel {
        let (title, effect) = match self {
            Self::Miso => (msg!("sushi-miso"), msg!("sushi-miso-effect")),
            Self::Yuzu => (msg!("sushi-yuzu"), msg!("sushi-yuzu-effect")),
            Self::Fugu => (msg!("sushi-fugu"), msg!("sushi-fugu-effect")),
        };
        ItemLabel { sprite: self.sprite(PetPose::Idle), title, effect }
    }
}
