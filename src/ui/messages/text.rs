//! What is to be said, before it is put into a language.

use crate::engine::profile::UNNAMED_PLAYER;

const MAX_ARGUMENTS: usize = 4;

/// Names a message of the catalogue, and gives values to its variables: `msg!("scores-turns", turns = 3)`.
/// The id is always a literal, so that a test can compare the source with the catalogue.
macro_rules! msg {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::ui::Text::message($id)$(.with(stringify!($name), $value))*
    };
}
pub(crate) use msg;

/// It is a small value that borrows its strings, so that describing a screen allocates nothing.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Text<'a> {
    Message {
        id: &'static str,
        arguments: [Option<(&'static str, Argument<'a>)>; MAX_ARGUMENTS],
    },
    /// Its digits are grouped as the language groups them.
    Number(i64),
    /// Text that no language changes, such as a name that a player typed.
    Verbatim(&'a str),
    /// English from a level, pack or charm file. It is translated if the catalogue has exactly these words.
    Authored(&'a str),
}

/// The value of a message's variable.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Argument<'a> {
    Number(i64),
    Verbatim(&'a str),
    Authored(&'a str),
    /// The id of another message, which has no variables.
    Message(&'static str),
}

impl<'a> Text<'a> {
    pub const fn message(id: &'static str) -> Self {
        Self::Message { id, arguments: [None; MAX_ARGUMENTS] }
    }

    /// A player's name, which is the catalogue's for one who has chosen none.
    pub fn player(name: &'a str) -> Self {
        if name == UNNAMED_PLAYER { msg!("unnamed-player") } else { Self::Verbatim(name) }
    }

    pub(super) fn id(self) -> Option<&'static str> {
        if let Self::Message { id, .. } = self { Some(id) } else { None }
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Argument<'a>>) -> Self {
        if let Self::Message { arguments, .. } = &mut self {
            let free = arguments.iter_mut().find(|argument| argument.is_none());
            *free.expect("a message has at most four variables") = Some((name, value.into()));
        }
        self
    }
}

impl<'a> From<Text<'a>> for Argument<'a> {
    fn from(text: Text<'a>) -> Self {
        match text {
            Text::Message { id, arguments } => {
                debug_assert!(arguments[0].is_none(), "resolve `{id}` before it becomes another message's variable");
                Self::Message(id)
            }
            Text::Number(number) => Self::Number(number),
            Text::Verbatim(text) => Self::Verbatim(text),
            Text::Authored(text) => Self::Authored(text),
        }
    }
}

impl<'a> From<Argument<'a>> for Text<'a> {
    fn from(argument: Argument<'a>) -> Self {
        match argument {
            Argument::Message(id) => Self::message(id),
            Argument::Number(number) => Self::Number(number),
            Argument::Verbatim(text) => Self::Verbatim(text),
            Argument::Authored(text) => Self::Authored(text),
        }
    }
}

impl<'a> From<&'a str> for Argument<'a> {
    fn from(text: &'a str) -> Self {
        Self::Verbatim(text)
    }
}

impl<'a> From<&'a String> for Argument<'a> {
    fn from(text: &'a String) -> Self {
        Self::Verbatim(text)
    }
}

macro_rules! from_numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Argument<'_> {
            fn from(number: $number) -> Self {
                Self::Number(number as i64)
            }
        }

        impl From<$number> for Text<'_> {
            fn from(number: $number) -> Self {
                Self::Number(number as i64)
            }
        }
    )*};
}
from_numbers!(u8, u16, u32, i32, i64, usize);
