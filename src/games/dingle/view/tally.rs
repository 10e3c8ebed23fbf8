//! How a round's score adds up.

use crate::game_api::TallyLine;
use crate::games::dingle::rules::{Field, ScoreSource};
use crate::ui::msg;

pub fn lines(field: &Field) -> Vec<TallyLine> {
    let label = |source| match source {
        ScoreSource::Pops => msg!("dingle-tally-popped"),
        ScoreSource::Drops => msg!("dingle-tally-dropped"),
        ScoreSource::Streaks => msg!("dingle-tally-streaks"),
        ScoreSource::BankShots => msg!("dingle-bank-shots"),
        ScoreSource::SetUps => msg!("together-set-ups"),
        ScoreSource::AllClears => msg!("dingle-tally-all-clear"),
        ScoreSource::Fireworks => msg!("dingle-tally-fireworks"),
    };
    let shown = field.tally.lines().filter(|&(source, count, _)| count > 0 || source == ScoreSource::Pops);
    shown.map(|(source, count, points)| TallyLine::new(label(source), count, points)).collect()
}
