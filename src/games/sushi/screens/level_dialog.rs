//! The last step before a Leisure round, which shows the level's terms and the price of a new game.

use std::time::Duration;

use glam::vec2;

use super::mode::{StartAction, SushiMode};
use super::widgets::{dialog, in_hollow, with_pet};
use crate::base::{Colour, ease};
use crate::game_api::{Launch, Route, Screen, ScreenInfo, Services};
use crate::games::sushi::rules::Block;
use crate::games::sushi::view::{Face, GOLD, PetPose};
use crate::games::sushi::wallet::{WalletAccess, Ware};
use crate::ui::{Align, Builder, Node, Text, Ui, msg};

pub struct LevelDialog {
    pub mode: SushiMode,
    pub wallet: WalletAccess,
}

pub enum LevelDialogAction {
    Start(StartAction),
    Continue,
    Cancel,
}

fn term<'a>(ui: &Builder<'a>, icon: &'static str, name: Text, figure: i64) -> Node<'a> {
    let theme = ui.theme;
    let words = ui
        .column()
        .gap(0.0)
        .grow()
        .child(ui.readout(name, theme.small().coloured(GOLD[0])))
        .child(ui.readout(figure, theme.gilded(theme.sizes.title)));
    in_hollow(ui.row().gap(16.0).padding_xy(16.0, 6.0)).child(ui.icon(icon, 38.0, GOLD[0])).child(words)
}

/// The kinds of sushi that the level deals, which hop in turn.
fn kinds<'a>(ui: &Builder<'a>, count: u8) -> Node<'a> {
    in_hollow(ui.row().gap(8.0).height(76.0).justify(Align::Centre)).children((0..count).map(|kind| {
        let hop = (ease::wave(ui.seconds * 0.5 - f32::from(kind) * 0.12) - 0.8).max(0.0);
        let sprite = Block::Sushi(kind).sprite(if hop > 0.0 { Face::Happy } else { Face::Calm });
        ui.icon(sprite, 62.0, Colour::WHITE).moved(vec2(0.0, -30.0 * hop))
    }))
}

impl Screen for LevelDialog {
    type Action = LevelDialogAction;

    fn info(&self) -> ScreenInfo {
        ScreenInfo::dialog("sushi-level")
    }

    fn view<'a>(&'a self, ui: Ui<'a, LevelDialogAction>, cx: &'a Services) -> Node<'a> {
        use LevelDialogAction::{Cancel, Continue, Start};
        let (theme, index, point) = (ui.theme, self.mode.stage_index(cx), self.mode.resume_point(cx));
        let stage = &self.mode.design().stages[index];
        let target = stage.target_after(point.map_or(0, |point| point.score));
        let pet = with_pet(ui.column().width(190.0).glow(130.0, GOLD[1].faded(0.45)), self.wallet.pet, PetPose::Happy);
        let terms = ui
            .column()
            .gap(8.0)
            .grow()
            .child(term(&ui, "icons/target", msg!("sushi-reach"), target))
            .child(term(&ui, "icons/hand", msg!("sushi-steps"), stage.steps.into()));
        let reason = msg!("sushi-target-raised-reason", gain = stage.least_gain);
        let reason = ui.paragraph(reason, theme.small().coloured(GOLD[0]).centred());
        let stakes = point.map_or(msg!("sushi-level-price"), |point| msg!("sushi-level-carried", score = point.score));
        let content = ui
            .column()
            .child(ui.row().child(pet).child(terms))
            .child(reason.shown(point.is_some() && target > stage.target))
            .child(kinds(&ui, stage.kinds))
            .child(ui.paragraph(stakes, theme.small().centred()).padding_xy(0.0, 6.0))
            .children(point.map(|_| ui.button("continue", Continue, msg!("continue")).icon("icons/play").primary()))
            .child(self.mode.start_buttons(ui.map(Start), &self.wallet, cx))
            .child(ui.back_button(Cancel, msg!("cancel")).height(48.0));
        dialog(&ui, msg!("sushi-level", level = index + 1), content)
    }

    fn act(&mut self, action: LevelDialogAction, cx: &mut Services) {
        let launch = |is_practice| Launch { is_practice, ..self.mode.launch.clone() };
        let route = match action {
            LevelDialogAction::Start(StartAction::BuyStrength) => {
                self.wallet.buy(Ware::Strength, cx);
                return;
            }
            // This dialog has said that a new game ends the run, so the player is not asked again.
            LevelDialogAction::Start(StartAction::Play { is_practice }) => Some(Route::NewRun(launch(is_practice))),
            LevelDialogAction::Continue => self
                .mode
                .resume_point(cx)
                .map(|point| Route::Resume(launch(!self.wallet.run_is_paid), point.clone().into())),
            LevelDialogAction::Cancel => None,
        };
        cx.close();
        route.into_iter().for_each(|route| cx.go(route));
    }

    fn update(&mut self, _elapsed: Duration, cx: &mut Services) {
        self.wallet.refresh(cx);
        self.mode.refresh(cx);
    }
}
