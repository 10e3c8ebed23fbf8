//! One of the two built-in levels, Leisure and Challenge, as the menus show it and start it.

use glam::vec2;

use super::wares::price_button;
use crate::base::{Colour, Problem};
use crate::engine::content::{FileKind, Revision};
use crate::engine::profile::ResumePoint;
use crate::game_api::{GameDef, Launch, Services, design_of};
use crate::games::sushi::level::SushiDesign;
use crate::games::sushi::rules::Sushi;
use crate::games::sushi::wallet::{WalletAccess, Ware};
use crate::ui::{Align, Node, Text, Ui, msg};

#[derive(Clone)]
pub struct SushiMode {
    pub launch: Launch,
    revision: Revision,
}

impl SushiMode {
    pub fn new(launch: Launch, cx: &Services) -> Self {
        Self { launch, revision: cx.content.revision() }
    }

    pub fn load(game: &'static GameDef, name: &str, cx: &Services) -> Result<Self, Problem> {
        Ok(Self::new(Launch::built_in(game, name, &cx.content)?, cx))
    }

    /// Reads the level again if a mod has changed it.
    pub fn refresh(&mut self, cx: &Services) {
        if cx.content.changes(&mut self.revision).is_some_and(|changes| changes.has_kind(FileKind::Level))
            && let Some((id, _)) = &self.launch.ranked_as
            && let Ok(launch) = Launch::built_in(self.launch.game, id, &cx.content)
        {
            self.launch = launch;
        }
    }

    pub fn design(&self) -> &SushiDesign {
        design_of::<Sushi>(&*self.launch.level)
    }

    pub fn best(&self, cx: &Services) -> Text<'static> {
        self.launch.best(cx).map_or(msg!("sushi-no-best"), |best| msg!("best-score", score = best))
    }

    /// The index of the stage that the run has reached.
    pub fn stage_index(&self, cx: &Services) -> usize {
        self.resume_point(cx).map_or(0, |point| point.stages_passed as usize).min(self.design().stages.len() - 1)
    }

    pub fn resume_point<'a>(&self, cx: &'a Services) -> Option<&'a ResumePoint> {
        self.launch.record(cx)?.next_run()
    }

    pub fn show_scores(&self, cx: &mut Services) {
        self.launch.scores(None).into_iter().for_each(|route| cx.go(route));
    }

    /// Practice, and beside it a new game for 1 strength, or a way to buy a strength where there is none.
    pub fn start_buttons<'a>(&self, ui: Ui<'a, StartAction>, wallet: &WalletAccess, cx: &Services) -> Node<'a> {
        let (theme, has_run) = (ui.theme, self.resume_point(cx).is_some());
        let start = |label| ui.button("start", StartAction::Play { is_practice: false }, label).primary_if(!has_run);
        let strength = ui.icon("sushi/strength", 38.0, Colour::WHITE);
        let start = if self.design().seconds.is_none() && wallet.run_is_unplayed {
            start(msg!("sushi-start-prepaid"))
        } else if wallet.strength > 0 {
            let button = start(if has_run { msg!("new-game") } else { msg!("start") });
            button.child(strength.pin(1.0, 0.45).moved(vec2(-32.0, 0.0)))
        } else {
            ui.row()
                .gap(8.0)
                .align(Align::Centre)
                .child(ui.readout(msg!("sushi-buy-strength"), theme.body().outlined(theme.colours.ink).right()).grow())
                .child(strength)
                .child(
                    price_button(ui, "buy-strength", StartAction::BuyStrength, Ware::Strength, wallet)
                        .focused_first(!has_run),
                )
        };
        let practice = ui.button("practice", StartAction::Play { is_practice: true }, msg!("sushi-practice"));
        ui.row().child(practice.share(0.37)).child(start.share(0.63))
    }
}

pub enum StartAction {
    Play { is_practice: bool },
    BuyStrength,
}
