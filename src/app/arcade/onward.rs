//! Where a stall's Continue leads.

use std::sync::Arc;

use crate::kit::library::{self, Listed};
use crate::kit::{Context, Entry, Launch, Route, Sequel};
use crate::problem::Problem;

/// To an unfinished run, or to the level played last, or to the one after it if that went well.
pub fn route(game: &'static Entry, own: Vec<Listed>, cx: &Context) -> Result<Route, Problem> {
    let kept = |listed: &Listed| {
        listed.level.as_ref().is_ok_and(|level| level.players() == 1)
            && !cx.profile.has_deleted(game.name(), &listed.id)
    };
    let levels: Arc<[Listed]> = library::built_in(&cx.content, game).into_iter().chain(own).filter(kept).collect();
    let last = cx.profile.games.get(game.name()).map_or("", |record| &record.last_level);
    // Only where levels are drawn on a grid do they come in an order.
    let is_in_order = game.workshop.is_some();
    let launch = match levels.iter().position(|listed| listed.id == last) {
        index if is_in_order && !levels.is_empty() => Launch::listed(game, &levels, index.unwrap_or(0))?,
        Some(index) if !game.usual_level.contains(&last) => {
            Launch { sequel: Sequel::None, ..Launch::listed(game, &levels, index)? }
        }
        _ => Launch::usual(game, &cx.content, &cx.view)?,
    };
    let Some(record) = launch.record(cx) else { return Ok(Route::Play(launch)) };
    let went_well = record.wins > 0 || launch.best(cx).is_some_and(|best| launch.level.about().stars_for(best) > 0);
    Ok(match record.resume.clone() {
        Some(point) => Route::Resume(launch, point),
        None => Route::Play(launch.next(0).filter(|_| went_well).unwrap_or(launch)),
    })
}
