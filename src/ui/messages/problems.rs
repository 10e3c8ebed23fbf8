//! What each kind of problem means for a player.

use super::{Text, msg};
use crate::base::ProblemKind;

impl From<ProblemKind> for Text<'static> {
    fn from(kind: ProblemKind) -> Self {
        match kind {
            ProblemKind::Other => msg!("problem-other"),
            ProblemKind::Unreadable => msg!("problem-unreadable"),
            ProblemKind::Unwritable => msg!("problem-unwritable"),
            ProblemKind::TooNew => msg!("problem-too-new"),
            ProblemKind::Profile => msg!("problem-profile"),
            ProblemKind::Settings => msg!("problem-settings"),
            ProblemKind::Mod => msg!("problem-mod"),
            ProblemKind::Level => msg!("problem-level"),
            ProblemKind::Replay => msg!("problem-replay"),
            ProblemKind::Panic => msg!("problem-panic"),
        }
    }
}
