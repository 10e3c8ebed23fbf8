//! This game's part of what `sim` prints.

use serde_json::json;

use super::{Block, BoardCell, COLUMNS, CellSet, Prop, Sushi, SushiPhase};
use crate::sim::round::TICKS_PER_SECOND;

pub fn of(sushi: &Sushi) -> serde_json::Value {
    let places =
        |cells: &mut dyn Iterator<Item = BoardCell>| Vec::from_iter(cells.map(|cell| [cell.row(), cell.column()]));
    let rows = sushi.board.0.chunks(COLUMNS).map(|row| String::from_iter(row.iter().map(|block| block.letter())));
    let stocks = Prop::ALL.map(|prop| (prop.name().to_owned(), sushi.loadout.props[prop as usize].stock.into()));
    let phase = match sushi.phase {
        SushiPhase::Playing => "playing",
        SushiPhase::Banner => "banner",
        SushiPhase::Offer => "offer",
        SushiPhase::Doom => "death-bomb",
        SushiPhase::Ended(_) => "end",
    };
    let mut detail = json!({
        "stage": sushi.stage_index() + 1,
        "target": sushi.ticks_left.is_none().then_some(sushi.target),
        "gold": sushi.gold(),
        "board": Vec::from_iter(rows),
        "phase": phase,
        "combo": sushi.combo.map_or(0, |(steps, _)| steps),
        "props": serde_json::Map::from_iter(stocks),
        "resurrections": sushi.loadout.resurrections.stock,
        "pet_ready": sushi.loadout.is_pet_ready(),
        "link": places(&mut sushi.hand.link.iter().copied()),
        "hint": places(&mut sushi.hint.iter().copied()),
        "clocks": places(&mut CellSet::matching(|cell| matches!(sushi.board[cell], Block::Clock(_)))),
    });
    match sushi.ticks_left {
        Some(ticks) => detail["seconds_left"] = (f64::from(ticks) / f64::from(TICKS_PER_SECOND)).into(),
        None => detail["steps_left"] = sushi.steps_left.into(),
    }
    detail
}
