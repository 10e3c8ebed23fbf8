//! This game's part of what `sim` prints.

use serde_json::json;

use super::{Block, BoardCell, COLUMNS, CellSet, Prop, ROWS, Sushi, SushiCover, SushiPhase};
use crate::sim::level::Limit;
use crate::sim::round::TICKS_PER_SECOND;

pub fn of(sushi: &Sushi) -> serde_json::Value {
    let places =
        |cells: &mut dyn Iterator<Item = BoardCell>| Vec::from_iter(cells.map(|cell| [cell.row(), cell.column()]));
    let rows = sushi.board.0.chunks(COLUMNS).map(|row| String::from_iter(row.iter().map(|block| block.letter())));
    let cover = |row, column| sushi.covers.at(BoardCell::new(row, column)).map_or('.', SushiCover::letter);
    let covers = (0..ROWS).map(|row| String::from_iter((0..COLUMNS).map(|column| cover(row, column))));
    let stocks = Prop::ALL.map(|prop| (prop.name().to_owned(), sushi.loadout.props[prop as usize].stock.into()));
    let phase = match sushi.phase {
        SushiPhase::Playing => "playing",
        SushiPhase::Banner => "banner",
        SushiPhase::Offer => "offer",
        SushiPhase::Doom => "death-bomb",
        SushiPhase::Finale => "finale",
        SushiPhase::Ended(_) => "end",
    };
    let mut detail = json!({
        "stage": sushi.stage_index() + 1,
        "target": sushi.design.is_leisure().then_some(sushi.target),
        "gold": sushi.gold(),
        "board": Vec::from_iter(rows),
        "covers": Vec::from_iter(covers),
        "phase": phase,
        "streak": sushi.streak,
        "fever": sushi.fever.map(|fever| json!({"charge": fever.charge, "links_left": fever.links_left})),
        "crab_heads_for": sushi.pieces.crab_heads_for.map(|cell| [cell.row(), cell.column()]),
        "combo": sushi.combo.map_or(0, |(steps, _)| steps),
        "props": serde_json::Map::from_iter(stocks),
        "resurrections": sushi.loadout.resurrections.stock,
        "pet_ready": sushi.loadout.is_pet_ready(),
        "link": places(&mut sushi.hand.link.iter().copied()),
        "hint": places(&mut sushi.hint.iter().copied()),
        "clocks": places(&mut CellSet::matching(|cell| matches!(sushi.board[cell], Block::Clock(_)))),
    });
    match sushi.ticks_left {
        _ if sushi.progress.is_some() => {
            detail["steps_left"] = sushi.left(Limit::Steps).into();
            detail["seconds_left"] = sushi.left(Limit::Seconds).into();
        }
        Some(ticks) => detail["seconds_left"] = (f64::from(ticks) / f64::from(TICKS_PER_SECOND)).into(),
        None => detail["steps_left"] = sushi.steps_left.into(),
    }
    detail
}
