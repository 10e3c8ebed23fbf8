//! The kinds of value that a key can have. Each kind knows both how it is read and how it is written.

use std::ops::RangeInclusive;
use std::sync::Arc;

use glam::Vec2;

use super::value::Number;
use super::{FieldReader, FieldValue, Grid, KeyScope, Keys, Palette, WritePurpose, WrittenValue};
use crate::base::{Colour, Problem};

const MAX_STAGES: usize = 1000;

/// How a `T` stands in a level file. A range is the syntax of the numbers in it, and of pairs of them.
pub trait Syntax<T> {
    /// Reads the value of `key`, or gives none where the file lacks it.
    fn read(&self, key: &'static str, fields: &mut FieldReader) -> Result<Option<T>, Problem>;

    fn write(&self, value: &T, purpose: WritePurpose) -> WrittenValue;
}

impl<N: Number> Syntax<N> for RangeInclusive<N> {
    fn read(&self, key: &'static str, fields: &mut FieldReader) -> Result<Option<N>, Problem> {
        fields.number(key, self.clone())
    }

    fn write(&self, number: &N, _: WritePurpose) -> WrittenValue {
        WrittenValue::plain(number)
    }
}

macro_rules! whole_numbers {
    ($($type:ty),*) => {$(
        impl Syntax<$type> for RangeInclusive<$type> {
            fn read(&self, key: &'static str, fields: &mut FieldReader) -> Result<Option<$type>, Problem> {
                Ok(fields.whole_number(key, *self.start() as i64..=*self.end() as i64)?.map(|number| number as $type))
            }

            fn write(&self, number: &$type, _: WritePurpose) -> WrittenValue {
                WrittenValue::plain(number)
            }
        }
    )*};
}

whole_numbers!(u8, u32, usize, i64);

impl Syntax<[f32; 2]> for RangeInclusive<f32> {
    fn read(&self, key: &'static str, fields: &mut FieldReader) -> Result<Option<[f32; 2]>, Problem> {
        fields.pair(key, self.clone())
    }

    fn write(&self, pair: &[f32; 2], _: WritePurpose) -> WrittenValue {
        WrittenValue::list(pair.map(WrittenValue::plain))
    }
}

impl Syntax<Vec2> for RangeInclusive<f32> {
    fn read(&self, key: &'static str, fields: &mut FieldReader) -> Result<Option<Vec2>, Problem> {
        Ok(fields.pair(key, self.clone())?.map(Vec2::from))
    }

    fn write(&self, pair: &Vec2, purpose: WritePurpose) -> WrittenValue {
        self.write(&pair.to_array(), purpose)
    }
}

/// The syntax of a key whose absence means something that no value does.
pub struct Optional<S>(pub S);

impl<T, S: Syntax<T>> Syntax<Option<T>> for Optional<S> {
    fn read(&self, key: &'static str, fields: &mut FieldReader) -> Result<Option<Option<T>>, Problem> {
        Ok(self.0.read(key, fields)?.map(Some))
    }

    fn write(&self, value: &Option<T>, purpose: WritePurpose) -> WrittenValue {
        value.as_ref().map_or(WrittenValue::Absent, |value| self.0.write(value, purpose))
    }
}

pub struct Flag;

impl Syntax<bool> for Flag {
    fn read(&self, key: &'static str, fields: &mut FieldReader) -> Result<Option<bool>, Problem> {
        fields.flag(key)
    }

    fn write(&self, flag: &bool, _: WritePurpose) -> WrittenValue {
        WrittenValue::plain(flag)
    }
}

pub struct AnyText;

impl Syntax<String> for AnyText {
    fn read(&self, key: &'static str, fields: &mut FieldReader) -> Result<Option<String>, Problem> {
        Ok(fields.text(key)?.map(|written| written.text))
    }

    fn write(&self, text: &String, _: WritePurpose) -> WrittenValue {
        WrittenValue::text(text)
    }
}

/// A colour such as `"#ffc857"`, or a list of them.
pub struct Hex;

impl Syntax<Colour> for Hex {
    fn read(&self, key: &'static str, fields: &mut FieldReader) -> Result<Option<Colour>, Problem> {
        fields.colour(key)
    }

    fn write(&self, colour: &Colour, _: WritePurpose) -> WrittenValue {
        WrittenValue::text(&colour.to_string())
    }
}

impl Syntax<Palette> for Hex {
    fn read(&self, key: &'static str, fields: &mut FieldReader) -> Result<Option<Palette>, Problem> {
        fields.colours(key)
    }

    fn write(&self, palette: &Palette, purpose: WritePurpose) -> WrittenValue {
        WrittenValue::list(palette.iter().map(|colour| self.write(colour, purpose)))
    }
}

/// One of these choices, by the name that the function gives it, in any letter case.
pub struct OneOf<T: 'static>(pub &'static [T], pub fn(T) -> &'static str);

impl<T: Copy> OneOf<T> {
    fn parse(&self, value: FieldValue) -> Option<T> {
        value.one_of(self.0.iter().copied(), self.1)
    }

    fn name(&self, choice: T) -> String {
        self.1(choice).to_lowercase()
    }

    /// Lists the choices for a message, such as `"a", "b" or "c"`.
    fn choices(&self, conjunction: &str) -> String {
        let mut names = Vec::from_iter(self.0.iter().map(|&choice| format!("\"{}\"", self.name(choice))));
        let last = names.pop().unwrap_or_default();
        if names.is_empty() { last } else { format!("{} {conjunction} {last}", names.join(", ")) }
    }
}

impl<T: Copy> Syntax<T> for OneOf<T> {
    fn read(&self, key: &'static str, fields: &mut FieldReader) -> Result<Option<T>, Problem> {
        fields.get(key, &self.choices("or"), |value| self.parse(value))
    }

    fn write(&self, choice: &T, _: WritePurpose) -> WrittenValue {
        WrittenValue::text(&self.name(*choice))
    }
}

/// A list of up to so many choices, whose order matters.
pub struct ListOf<T: 'static>(pub usize, pub OneOf<T>);

impl<T: Copy> Syntax<Vec<T>> for ListOf<T> {
    fn read(&self, key: &'static str, fields: &mut FieldReader) -> Result<Option<Vec<T>>, Problem> {
        let Self(most, item) = self;
        let wanted = format!("a list of up to {most} of {}", item.choices("and"));
        fields.get(key, &wanted, |value| value.list(|value| item.parse(value)).filter(|list| list.len() <= *most))
    }

    fn write(&self, list: &Vec<T>, purpose: WritePurpose) -> WrittenValue {
        WrittenValue::list(list.iter().map(|choice| self.1.write(choice, purpose)))
    }
}

/// A list of choices in which order and repeats mean nothing.
pub struct SetOf<T: 'static>(pub OneOf<T>);

impl<T: Copy> Syntax<Vec<T>> for SetOf<T> {
    fn read(&self, key: &'static str, fields: &mut FieldReader) -> Result<Option<Vec<T>>, Problem> {
        let wanted = format!("a list of any of {}", self.0.choices("and"));
        fields.get(key, &wanted, |value| value.list(|value| self.0.parse(value)))
    }

    fn write(&self, list: &Vec<T>, purpose: WritePurpose) -> WrittenValue {
        let mut names = Vec::from_iter(list.iter().map(|&choice| self.0.name(choice)));
        if purpose == WritePurpose::ScoreKey {
            names.sort();
            names.dedup();
        }
        WrittenValue::list(names.iter().map(|name| WrittenValue::text(name)))
    }
}

/// A drawing that fills the `empty` grid with these `letters`.
pub struct Drawn {
    pub empty: Grid,
    pub letters: String,
}

impl Syntax<Grid> for Drawn {
    fn read(&self, key: &'static str, fields: &mut FieldReader) -> Result<Option<Grid>, Problem> {
        fields.text(key)?.map(|drawing| self.empty.clone().read(&drawing, &self.letters)).transpose()
    }

    fn write(&self, grid: &Grid, _: WritePurpose) -> WrittenValue {
        WrittenValue::Drawing(grid.write())
    }
}

/// One `[[key]]` or more.
#[derive(PartialEq)]
pub enum Stages {
    Separate,
    /// A key that stands above the stages holds for each that does not give it.
    Inheriting,
}

impl<T: Keys> Syntax<Arc<[T]>> for Stages {
    fn read(&self, key: &'static str, fields: &mut FieldReader) -> Result<Option<Arc<[T]>>, Problem> {
        let above = (*self == Self::Inheriting).then(|| T::read(fields, KeyScope::Shared, None)).transpose()?;
        let stages = fields.tables(key, |fields| T::read(fields, KeyScope::All, above.as_ref()))?;
        if stages.as_ref().is_some_and(|stages| !(1..=MAX_STAGES).contains(&stages.len())) {
            return Err(fields.problem(key, format!("a level needs from 1 to {MAX_STAGES} of `[[{key}]]`")));
        }
        Ok(stages.map(Arc::from))
    }

    fn write(&self, stages: &Arc<[T]>, purpose: WritePurpose) -> WrittenValue {
        WrittenValue::Tables(stages.iter().map(|stage| stage.write(KeyScope::All, purpose)).collect())
    }
}
