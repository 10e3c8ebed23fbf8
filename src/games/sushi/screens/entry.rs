//! What a player sees before a new round: the tutorial if they are new, and otherwise the round's price.

use std::sync::Arc;

use super::level_dialog::LevelDialog;
use super::mode::SushiMode;
use super::preparation::Preparation;
use crate::base::Problem;
use crate::game_api::{GameDef, Launch, NextLevel, Request, Route, Services, boxed_screen, library};
use crate::games::sushi::hooks::is_built_in_mode;
use crate::games::sushi::level::SushiDesign;
use crate::games::sushi::wallet::WalletAccess;
use crate::sim::level::Design;

/// Whether the player has neither begun the tutorial nor come through a level without it.
pub fn is_newcomer(wallet: &WalletAccess, cx: &Services) -> bool {
    !wallet.tutorial_seen && cx.profile.games.get(SushiDesign::GAME).is_none_or(|record| record.last_level.is_empty())
}

/// The way into the tutorial, which leads on to Leisure. From now on the player counts as taught.
pub fn tutorial(game: &'static GameDef, wallet: &mut WalletAccess, cx: &mut Services) -> Result<Route, Problem> {
    let (levels, launch) = (library::built_in(&cx.content, game), Launch::built_in(game, "tutorial", &cx.content)?);
    let leisure = levels[library::find_shipped(&levels, "leisure")?].clone();
    wallet.change(cx, |wallet, _| wallet.tutorial_seen = true);
    cx.change_profile(|profile| profile.game_mut(game.name()).taught = true);
    Ok(Route::Play(Launch { ranked_as: None, sequel: NextLevel::Listed(Arc::new([leisure]), 0), ..launch }))
}

pub fn before_new_round(launch: &Launch, cx: &mut Services) -> Option<Request> {
    let (mode, mut wallet) = (SushiMode::new(launch.clone(), cx), WalletAccess::open(cx));
    if !is_built_in_mode(launch, cx) {
        return None;
    }
    if is_newcomer(&wallet, cx) {
        match tutorial(launch.game, &mut wallet, cx) {
            Ok(route) => return Some(Request::Go(route)),
            Err(problem) => cx.report(problem),
        }
    }
    Some(Request::Open(match mode.design().seconds {
        Some(_) => boxed_screen(Preparation { mode, wallet }),
        None => boxed_screen(LevelDialog { mode, wallet }),
    }))
}
