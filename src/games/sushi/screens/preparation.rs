//! The last step before a Challenge, at which skills are bought.

use std::time::Duration;

use super::mode::{StartAction, SushiMode};
use super::page::{PageAction, page};
use super::wares::ware_row;
use crate::base::Colour;
use crate::game_api::{Launch, Route, Screen, ScreenInfo, Services};
use crate::games::sushi::rules::Skill;
use crate::games::sushi::view::{COUNTER, GOLD, on_tray};
use crate::games::sushi::wallet::{WalletAccess, Ware};
use crate::ui::{Align, Node, Ui, msg};

pub struct Preparation {
    pub mode: SushiMode,
    pub wallet: WalletAccess,
}

pub enum PreparationAction {
    Page(PageAction),
    Start(StartAction),
    Buy(Ware),
    ShowScores,
}

impl Screen for Preparation {
    type Action = PreparationAction;

    fn info(&self) -> ScreenInfo {
        ScreenInfo::of_game("sushi-preparation", self.mode.launch.game)
    }

    fn view<'a>(&'a self, ui: Ui<'a, PreparationAction>, cx: &'a Services) -> Node<'a> {
        use PreparationAction::{Buy, Page, ShowScores, Start};
        let (theme, seconds) = (ui.theme, self.mode.design().seconds.unwrap_or(0.0).round() as u32);
        let task = ui
            .column()
            .gap(0.0)
            .share(1.0)
            .child(ui.paragraph(msg!("sushi-challenge-task", seconds = seconds), theme.body().centred()))
            .child(ui.readout(self.mode.best(cx), theme.gilded(theme.sizes.title).centred()));
        let goal = on_tray(ui.row().gap(8.0).padding_xy(16.0, 8.0).align(Align::Centre), 3.0)
            .up_to_width(560.0)
            .min_height(128.0)
            .child(ui.icon("sushi/challenge", 100.0, Colour::WHITE))
            .child(task)
            .child(ui.icon_button("scores", ShowScores, msg!("top-ten"), "icons/trophy"));
        let skills = Skill::ALL.into_iter().enumerate().map(|(index, skill)| {
            ware_row(ui.map(Buy), ("skill", index), Ware::Skill(skill), &self.wallet).min_height((114.0, 101.0))
        });
        let heading = theme.label().coloured(GOLD[0]).outlined(theme.colours.ink).centred();
        let start = self.mode.start_buttons(ui.map(Start), &self.wallet, cx);
        let body = ui
            .column()
            .justify(Align::Centre)
            .child(goal)
            .child(ui.readout(msg!("sushi-skills-heading"), heading).margin_top(6.0))
            .child(ui.grid((2, 1)).up_to_width(1000.0).children(skills))
            .child(start.up_to_width(480.0).height(68.0).margin_top(8.0));
        page(ui.map(Page), (COUNTER, msg!("sushi-challenge")), &self.wallet, body, cx)
    }

    fn act(&mut self, action: PreparationAction, cx: &mut Services) {
        match action {
            PreparationAction::Page(action) => action.carry_out(self.mode.launch.game, &self.wallet, cx),
            PreparationAction::Start(StartAction::Play { is_practice }) => {
                cx.go(Route::Play(Launch { is_practice, ..self.mode.launch.clone() }));
            }
            PreparationAction::Start(StartAction::BuyStrength) => _ = self.wallet.buy(Ware::Strength, cx),
            PreparationAction::Buy(ware) => _ = self.wallet.buy(ware, cx),
            PreparationAction::ShowScores => self.mode.show_scores(cx),
        }
    }

    fn update(&mut self, _elapsed: Duration, cx: &mut Services) {
        self.wallet.refresh(cx);
        self.mode.refresh(cx);
    }
}
