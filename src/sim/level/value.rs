//! One value of a level file, as the kinds of thing that levels hold.

use std::fmt;
use std::ops::{Deref, RangeInclusive};

use arrayvec::ArrayVec;
use toml::de::DeValue;

use crate::base::Colour;

/// A level's numbers are read as `f32` or `f64`, straight from their digits, so that writing one back is exact.
pub trait Number:
    Copy + PartialOrd + fmt::Display + std::str::FromStr + std::ops::Add<Output = Self> + Default
{
}

impl Number for f32 {}
impl Number for f64 {}

/// A TOML value. Each method gives none where the value is not of its kind.
#[derive(Clone, Copy)]
pub struct FieldValue<'a>(pub(super) &'a DeValue<'a>);

impl<'a> FieldValue<'a> {
    pub fn text(self) -> Option<&'a str> {
        self.0.as_str()
    }

    pub fn whole_number(self) -> Option<i64> {
        let integer = self.0.as_integer()?;
        i64::from_str_radix(integer.as_str(), integer.radix()).ok()
    }

    pub fn number<N: Number>(self, range: &RangeInclusive<N>) -> Option<N> {
        let digits = self.whole_number().map(|whole| whole.to_string());
        let number: N = digits.as_deref().or_else(|| Some(self.0.as_float()?.as_str()))?.parse().ok()?;
        // Adding zero turns -0 into 0. No range contains nan or inf.
        range.contains(&number).then(|| number + N::default())
    }

    pub fn pair(self, range: &RangeInclusive<f32>) -> Option<[f32; 2]> {
        self.list(|item| item.number(range))?.try_into().ok()
    }

    /// The one of `choices` whose `name` it is, in any letter case.
    pub fn one_of<T: Copy>(self, choices: impl IntoIterator<Item = T>, name: fn(T) -> &'static str) -> Option<T> {
        let text = self.text()?.trim();
        choices.into_iter().find(|&choice| name(choice).eq_ignore_ascii_case(text))
    }

    pub fn colour(self) -> Option<Colour> {
        let text = self.text()?.trim();
        // As in CSS, `#fa0` is `#ffaa00`.
        let short = text.strip_prefix('#').filter(|digits| digits.len() == 3);
        let doubled = |digits: &str| ['#'].into_iter().chain(digits.chars().flat_map(|digit| [digit; 2])).collect();
        short.map_or_else(|| text.to_owned(), doubled).try_into().ok()
    }

    /// A list's items, each after its offset in the file.
    pub fn items(self) -> Option<impl Iterator<Item = (usize, FieldValue<'a>)>> {
        Some(self.0.as_array()?.iter().map(|spanned| (spanned.span().start, FieldValue(spanned.get_ref()))))
    }

    pub fn list<T>(self, item: impl Fn(FieldValue<'a>) -> Option<T>) -> Option<Vec<T>> {
        self.items()?.map(|(_, value)| item(value)).collect()
    }
}

/// A level's own colours. There is at least one.
#[derive(Clone, Debug, PartialEq)]
pub struct Palette(ArrayVec<Colour, { Self::MAX }>);

impl Palette {
    pub const MAX: usize = 16;
}

impl FromIterator<Colour> for Palette {
    fn from_iter<I: IntoIterator<Item = Colour>>(colours: I) -> Self {
        Self(colours.into_iter().collect())
    }
}

impl Deref for Palette {
    type Target = [Colour];

    fn deref(&self) -> &[Colour] {
        &self.0
    }
}
