//! The one declaration of a design's keys, from which its reader, its writer and its score key all follow.

use super::{FieldReader, Syntax, WritePurpose, WrittenKeys, WrittenValue};
use crate::base::Problem;

/// Declares a struct whose fields are the keys of a level, or of a stage within one. Each key is one line:
///
/// ```text
/// seconds: f64 = 90.0 => play(1.0..=3600.0),
/// ```
///
/// The line gives the key's name, type and default, and then a [`KeySpec`]. The default and the `KeySpec` can refer to the keys
/// above them by name. `field as "key"` gives a key another name than its field, and `checked by` names a function
/// that judges the keys together.
///
/// A released key's name and default must never change, since files and score keys leave defaults out.
macro_rules! keys {
    (
        $(#[$about:meta])*
        pub struct $name:ident {
            $($(#[$doc:meta])* $field:ident $(as $key:literal)?: $type:ty = $default:expr => $declared:expr,)*
        }
        $(checked by $check:path;)?
    ) => {
        $(#[$about])*
        #[derive(Clone, Debug, PartialEq)]
        pub struct $name {
            $($(#[$doc])* pub $field: $type,)*
        }

        impl Default for $name {
            fn default() -> Self {
                $(let $field: &$type = &$default;)*
                Self { $($field: Clone::clone($field),)* }
            }
        }

        impl $crate::sim::level::Keys for $name {
            fn read(
                fields: &mut $crate::sim::level::FieldReader,
                scope: $crate::sim::level::KeyScope,
                inherited: Option<&Self>,
            ) -> Result<Self, $crate::base::Problem> {
                $(
                    let $field: &$type = &match $declared.read([$($key,)? stringify!($field)][0], fields, scope)? {
                        Some(value) => value,
                        None => inherited.map_or_else(|| $default, |inherited| Clone::clone(&inherited.$field)),
                    };
                )*
                let keys = Self { $($field: Clone::clone($field),)* };
                $(if scope == $crate::sim::level::KeyScope::All {
                    $check(&keys, fields)?;
                })?
                Ok(keys)
            }

            fn write(&self, scope: $crate::sim::level::KeyScope, purpose: $crate::sim::level::WritePurpose) -> $crate::sim::level::WrittenKeys {
                let Self { $($field,)* } = self;
                let keys = [$(([$($key,)? stringify!($field)][0], $declared.write($field, || $default, scope, purpose)),)*];
                keys.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
            }
        }
    };
}

pub(crate) use keys;

/// A struct that [`keys!`] has declared.
pub trait Keys: Clone + Default {
    /// A key that `fields` lacks has its value in `inherited`, or else its default.
    fn read(fields: &mut FieldReader, scope: KeyScope, inherited: Option<&Self>) -> Result<Self, Problem>;

    fn write(&self, scope: KeyScope, purpose: WritePurpose) -> WrittenKeys;
}

/// Which keys are read or written.
#[derive(Clone, Copy, PartialEq)]
pub enum KeyScope {
    All,
    /// Those of a stage's keys that may also stand outside a stage.
    Shared,
}

/// How one key is written, when it must be there, and whether it changes play.
pub struct KeySpec<S> {
    syntax: S,
    changes_play: bool,
    presence: Presence,
    is_stage_only: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Presence {
    Optional,
    Required,
    Ignored,
    Unknown,
}

/// A key that changes play, so that a level with another value has another table of scores.
pub fn play<S>(syntax: S) -> KeySpec<S> {
    KeySpec { syntax, changes_play: true, presence: Presence::Optional, is_stage_only: false }
}

/// A key that changes only how a level looks. It must not change any checksum of a round.
pub fn looks<S>(syntax: S) -> KeySpec<S> {
    KeySpec { changes_play: false, ..play(syntax) }
}

impl<S> KeySpec<S> {
    /// A file must give the key. Its default serves only for a design that is made in the program.
    pub fn required(self) -> Self {
        Self { presence: Presence::Required, ..self }
    }

    /// Where `condition` holds, a file may give the key, but its value is not used.
    pub fn ignored_if(self, condition: bool) -> Self {
        Self { presence: if condition { Presence::Ignored } else { self.presence }, ..self }
    }

    /// Unless `condition` holds, the key is an unknown one.
    pub fn only_if(self, condition: bool) -> Self {
        Self { presence: if condition { self.presence } else { Presence::Unknown }, ..self }
    }

    /// The key can stand only in a `[[stage]]`.
    pub fn stage_only(self) -> Self {
        Self { is_stage_only: true, ..self }
    }

    pub fn read<T>(&self, name: &'static str, fields: &mut FieldReader, scope: KeyScope) -> Result<Option<T>, Problem>
    where
        S: Syntax<T>,
    {
        match self.presence_in(scope) {
            Presence::Optional => self.syntax.read(name, fields),
            Presence::Required => self.syntax.read(name, fields)?.ok_or_else(|| fields.missing(name)).map(Some),
            Presence::Ignored => self.syntax.read(name, fields).map(|_| None),
            Presence::Unknown => Ok(None),
        }
    }

    /// The key's value as it is written, or none where the key is left out.
    pub fn write<T>(
        &self,
        value: &T,
        default: impl FnOnce() -> T,
        scope: KeyScope,
        purpose: WritePurpose,
    ) -> Option<WrittenValue>
    where
        S: Syntax<T>,
    {
        let written = || self.syntax.write(value, purpose);
        match (self.presence_in(scope), purpose) {
            (Presence::Ignored | Presence::Unknown, _) => None,
            (_, WritePurpose::ScoreKey) if !self.changes_play => None,
            // Leaving defaults out is what lets a later release add a key without moving any table of scores.
            (Presence::Optional, WritePurpose::ScoreKey) => {
                Some(written()).filter(|written| *written != self.syntax.write(&default(), purpose))
            }
            _ => Some(written()),
        }
    }

    fn presence_in(&self, scope: KeyScope) -> Presence {
        if self.is_stage_only && scope == KeyScope::Shared { Presence::Unknown } else { self.presence }
    }
}
