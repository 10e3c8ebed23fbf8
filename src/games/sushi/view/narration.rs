//! The round in words, by which it can be played with a screen reader and keys.

use super::{items, notes};
use crate::games::sushi::rules::{Block, BoardCell, COLUMNS, LEAST_LINK, RESURRECTION_STEPS, ROWS, Sushi, SushiPhase};
use crate::ui::{Builder, Node, Text, msg};

/// It shows nothing. Two of its lines are said as they change, and the board's rows can be read on request.
pub fn view<'a>(sushi: &Sushi, ui: &Builder<'a>) -> Node<'a> {
    let rows = (0..ROWS).map(|row| {
        let blocks = (0..COLUMNS).map(|column| name_of(sushi.board[BoardCell::new(row, column)]));
        let words = msg!("sushi-spoken-row", row = row + 1, blocks = joined(ui, blocks, ", "));
        ui.spoken_as(ui.column().cover(), words)
    });
    let cursor = if sushi.phase == SushiPhase::Playing { cursor(sushi, ui) } else { "" };
    let lines = [news(sushi, ui), cursor].map(|line| ui.narration(Text::Verbatim(line)));
    ui.column()
        .cover()
        .children(lines)
        .child(ui.spoken_as(ui.column().cover(), msg!("sushi-spoken-keys")))
        .children(rows)
}

fn joined<'a, 't>(ui: &Builder<'a>, parts: impl IntoIterator<Item = Text<'t>>, gap: &str) -> &'a str {
    let parts = Vec::from_iter(parts.into_iter().map(|part| ui.resolve(part)));
    ui.format(format_args!("{}", parts.join(gap)))
}

fn name_of(block: Block) -> Text<'static> {
    match block {
        Block::Bomb => msg!("sushi-paint-bomb"),
        Block::Chopsticks => msg!("sushi-paint-chopsticks"),
        Block::Plate => msg!("sushi-paint-plate"),
        Block::Hole => msg!("sushi-paint-hole"),
        _ => items::item_name(block.item().unwrap_or_default()),
    }
}

/// How the round stands. It changes with every move.
fn news<'a>(sushi: &Sushi, ui: &Builder<'a>) -> &'a str {
    let (score, target, steps) = (sushi.score, sushi.target, sushi.steps_left);
    let has_target = sushi.progress.is_none() && sushi.ticks_left.is_none();
    let is_new = score == 0 && steps == sushi.stage().steps;
    let parts = match (sushi.phase, sushi.stage().lesson) {
        (_, Some(lesson)) => vec![notes::words_of(lesson, true), msg!("sushi-spoken-keys")],
        _ if has_target && (sushi.phase == SushiPhase::Banner || is_new) => {
            let (level, keys) = (sushi.stage_index() + 1, is_new.then_some(msg!("sushi-spoken-keys")));
            let task = [msg!("sushi-level", level = level), msg!("sushi-level-task", target = target, steps = steps)];
            task.into_iter().chain(keys).collect()
        }
        (SushiPhase::Offer, _) => {
            vec![
                msg!("sushi-offer", points = target - score, steps = RESURRECTION_STEPS),
                msg!("sushi-spoken-offer-keys"),
            ]
        }
        _ if has_target => vec![msg!("sushi-spoken-standing", score = score, target = target, steps = steps)],
        _ => vec![msg!("sushi-spoken-score", score = score)],
    };
    joined(ui, parts.into_iter().chain(sushi.loadout.is_pet_ready().then_some(msg!("sushi-spoken-pet-ready"))), "\n")
}

/// What is under the cursor, and where a link can go from it. During a link, that is from the link's end.
fn cursor<'a>(sushi: &Sushi, ui: &Builder<'a>) -> &'a str {
    let (cell, link) = (sushi.hand.cursor, &sushi.hand.link);
    let block = name_of(sushi.board[cell]);
    let place = msg!("sushi-spoken-cell", block = block, row = cell.row() + 1, column = cell.column() + 1);
    let end = link.last().copied().unwrap_or(cell);
    let is_open = |other: BoardCell| sushi.board.partners(end).has(other) && !link.contains(&other);
    let ways = [
        (-1, -1, msg!("sushi-spoken-up-left")),
        (-1, 0, msg!("sushi-spoken-up")),
        (-1, 1, msg!("sushi-spoken-up-right")),
        (0, -1, msg!("sushi-spoken-left")),
        (0, 1, msg!("sushi-spoken-right")),
        (1, -1, msg!("sushi-spoken-down-left")),
        (1, 0, msg!("sushi-spoken-down")),
        (1, 1, msg!("sushi-spoken-down-right")),
    ];
    let ways = ways.into_iter().filter(|&(rows, columns, _)| cell.moved(rows, columns).is_some_and(is_open));
    let ways = joined(ui, ways.map(|(.., way)| way), ", ");
    let size = group_size(sushi, cell);
    let extent = match link.len() {
        0 => (size >= LEAST_LINK).then(|| msg!("sushi-spoken-group", count = size)),
        length => Some(msg!("sushi-spoken-link", count = length)),
    };
    let ways = (!ways.is_empty()).then(|| msg!("sushi-spoken-ways", ways = ways));
    joined(ui, [place].into_iter().chain(extent).chain(ways), "\n")
}

/// How many sushi of its kind touch `cell`, directly or through one another. A sighted player sees that at a glance.
fn group_size(sushi: &Sushi, cell: BoardCell) -> usize {
    let (mut group, mut visited) = (vec![cell], 0);
    while let Some(&member) = group.get(visited) {
        let new = Vec::from_iter(sushi.board.partners(member).filter(|partner| !group.contains(partner)));
        group.extend(new);
        visited += 1;
    }
    group.len()
}
