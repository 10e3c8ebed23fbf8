//! Dates as the player's language writes them.

use jiff::civil::Date;

use crate::ui::{Builder, Text, msg};

/// Such as `25 Dec 2026`.
pub fn day_month_year<'a>(ui: &Builder<'a>, date: Date) -> Text<'a> {
    // A year's digits are not grouped.
    let year = ui.format(format_args!("{}", date.year()));
    let month = ui.resolve(msg!("month-short", month = i32::from(date.month())));
    msg!("date", day = i32::from(date.day()), month = month, year = year)
}
