//! What is kept between runs: settings, progress and scores, in the data folder.

mod background_writes;
mod editor;
mod file;
mod honours;
mod merge;
mod packs;
mod reader;
mod records;
mod section;
mod settings;
mod snapshot;
mod standby;
mod store;
#[cfg(test)]
mod tests;
mod tickets;

pub use background_writes::BackgroundWrites;
pub use honours::{BEST_MEDAL, FeatCount};
pub use packs::PackRecord;
pub use records::UNNAMED_PLAYER;
pub use records::{Assist, LevelRecord, MAX_NAME_CHARACTERS, Profile, ResumePoint, Score, TABLE_LENGTH};
pub use section::{ProfileSection, SectionFormat, SectionFormats};
pub use settings::{AimGuide, QualityChoice, Settings, WindowSize};
pub use store::Saved;
pub use tickets::Tickets;
