//! A game's own section of the profile, whose contents only that game knows.

use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::Table;

use super::merge::take_changed_keys;
use super::reader::LenientReader;

/// What a game keeps under `[games.GAME.own]`. Any key may be absent, and then has its default.
pub trait ProfileSection: Default + Serialize + DeserializeOwned {
    /// Makes the changes that led from `base` to `theirs`, which were made later than those that led to `self`.
    /// By default the later value of each key wins, which suits choices but not things that are counted.
    fn merge(&mut self, base: Self, theirs: Self) {
        *self = take_changed_keys(self, &base, &theirs);
    }
}

/// What shared code can do with a game's section without knowing its type.
#[derive(Clone, Copy)]
pub struct SectionFormat {
    /// Reports the bad values under a path, and leaves them out of later reads.
    pub(super) check: fn(&mut LenientReader, &[&str]),
    pub(super) merge: fn(&mut Table, &Table, &Table),
}

/// The sections' formats, by the names of their games.
pub type SectionFormats = BTreeMap<&'static str, SectionFormat>;

impl SectionFormat {
    pub const fn of<T: ProfileSection>() -> Self {
        Self {
            check: |reader, path| _ = reader.read::<T>(path),
            merge: |ours, base, theirs| change(ours, |section: &mut T| section.merge(read(base), read(theirs))),
        }
    }
}

pub(super) fn read<T: ProfileSection>(own: &Table) -> T {
    own.clone().try_into().unwrap_or_default()
}

/// A new section gets every key. Later only changed keys are set, since an absent one may be a bad value in the file.
pub(super) fn change<T: ProfileSection>(own: &mut Table, change: impl FnOnce(&mut T)) {
    let mut section = read(own);
    let before = if own.is_empty() { Table::new() } else { Table::try_from(&section).unwrap_or_default() };
    change(&mut section);
    let after = Table::try_from(section).unwrap_or_default();
    own.extend(after.into_iter().filter(|(key, value)| before.get(key) != Some(value)));
}
