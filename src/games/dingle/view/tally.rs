//! How a round's score adds up.

use crate::game_api::TallyLine;
use crate::games::dingle::rules::{Field, PointSource};
use crate::ui::msg;

pub fn lines(field: &Field) -> Vec<TallyLine> {
    let label = |source| match source {
        PointSource::Pops => msg!("dingle-tally-popped"),
        PointSource::Drops => msg!("dingle-tally-dropped"),
        PointSource::Streaks => msg!("dingle-tally-streaks"),
        PointSource::BankShots => msg!("dingle-bank-shots"),
        PointSource::SetUps => msg!("together-set-ups"),
        PointSource::AllClears => msg!("dingle-tally-all-clear"),
        PointSource::Fireworks => msg!("dingle-tally-fireworks"),
    };
    let shown = field.tally.lines().filter(|&(source, count, _)| count > 0 || source == PointSource::Pops);
    shown.map(|(source, count, points)| TallyLine::new(label(source), count, points)).collect()
}
