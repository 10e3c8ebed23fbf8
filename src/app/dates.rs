//! Dates as the player's language writes them.

use jiff::civil::Date;

use crate::ui::{Builder, Text, msg};

/// Such as `25 Dec 2026`.
pub fn day_month_year<'a>(ui: &Builder<'a>, date: Date) -> Text<'a> {
    with_month_name(ui, date, msg!("month-short", month = i32::from(date.month())))
}

/// Such as `25 December 2026`.
pub fn long_date<'a>(ui: &Builder<'a>, date: Date) -> Text<'a> {
    with_month_name(ui, date, msg!("dates-month", month = i32::from(date.month())))
}

/// Such as `Fri`.
pub fn short_weekday(date: Date) -> Text<'static> {
    msg!("dates-weekday-short", weekday = i32::from(date.weekday().to_monday_one_offset()))
}

fn with_month_name<'a>(ui: &Builder<'a>, date: Date, month: Text) -> Text<'a> {
    // A year's digits are not grouped.
    let year = ui.format(format_args!("{}", date.year()));
    msg!("date", day = i32::from(date.day()), month = ui.resolve(month), year = year)
}
