//! Where a stall's Continue leads.

use std::sync::Arc;

use crate::base::Problem;
use crate::game_api::library::{self, ListedLevel};
use crate::game_api::{GameDef, Launch, NextLevel, Request, Route, Services};

/// Goes on with an unfinished run if the game has one, and otherwise begins the next round.
pub fn next_move(game: &'static GameDef, own: Vec<ListedLevel>, cx: &mut Services) -> Result<Request, Problem> {
    let kept = |listed: &ListedLevel| {
        listed.level.as_ref().is_ok_and(|level| level.players() == 1)
            && !cx.profile.has_deleted(game.name(), &listed.id)
    };
    let levels: Arc<[ListedLevel]> = library::built_in(&cx.content, game).into_iter().chain(own).filter(kept).collect();
    let last = cx.profile.games.get(game.name()).map_or("", |record| &record.last_level);
    if let Some(resume) = unfinished_run(game, &levels, last, cx) {
        return Ok(Request::Go(resume));
    }
    let launch = next_round(game, &levels, last, cx)?;
    let first = game.play.before_new_round.and_then(|before| before(&launch, cx));
    Ok(first.unwrap_or(Request::Go(Route::Play(launch))))
}

/// The run on the level that was played `last`, or else the one that has come furthest.
fn unfinished_run(game: &'static GameDef, levels: &Arc<[ListedLevel]>, last: &str, cx: &Services) -> Option<Route> {
    let run = |index| {
        let launch = Launch { sequel: NextLevel::None, ..Launch::listed(game, levels, index).ok()? };
        Some((levels[index].id == last, launch.record(cx)?.next_run()?.clone(), launch))
    };
    let runs = (0..levels.len()).filter_map(run);
    let (_, point, launch) = runs.max_by_key(|(is_last, point, _)| (*is_last, point.stages_passed))?;
    Some(Route::Resume(launch, point.into()))
}

/// The level that was played `last`, or the one after it if that went well.
fn next_round(
    game: &'static GameDef,
    levels: &Arc<[ListedLevel]>,
    last: &str,
    cx: &Services,
) -> Result<Launch, Problem> {
    // Classic levels come in an order only where each is drawn by hand.
    let is_in_order = game.grid_editor.is_some_and(|grid_editor| !grid_editor.deals());
    let launch = match levels.iter().position(|listed| listed.id == last) {
        Some(index) if levels[index].is_mission() => Launch::listed(game, levels, index)?,
        index if is_in_order && !levels.is_empty() => Launch::listed(game, levels, index.unwrap_or(0))?,
        Some(index) if !game.levels.usual.contains(&last) => {
            Launch { sequel: NextLevel::None, ..Launch::listed(game, levels, index)? }
        }
        _ => Launch::usual(game, &cx.content, &cx.viewport())?,
    };
    let has_won = launch.record(cx).is_some_and(|record| record.wins > 0);
    let went_well = has_won || launch.best(cx).is_some_and(|best| launch.level.stars_for(best, has_won) > 0);
    Ok(launch.next(0, &cx.catalogue).filter(|_| went_well).unwrap_or(launch))
}
