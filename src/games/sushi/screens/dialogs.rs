//! The last step before a round: Leisure's level dialog, and Challenge's preparation.

use std::time::Duration;

use glam::vec2;

use super::mall::Mall;
use super::widgets::{draw_board, draw_dish, draw_header, draw_ware, price_button};
use crate::base::{Colour, Problem, Rect, ease};
use crate::engine::canvas::Shape;
use crate::engine::profile::ResumePoint;
use crate::game_api::{GameDef, Launch, Route, Screen, Services, design_of};
use crate::games::sushi::cashier::is_built_in_mode;
use crate::games::sushi::level::SushiDesign;
use crate::games::sushi::rules::{Block, Skill, Sushi};
use crate::games::sushi::view::{Face, GOLD, PetPose, backdrop, draw_tray};
use crate::games::sushi::wallet::{WalletAccess, Ware};
use crate::ui::{Act, Button, Grouped, Id, Ui, short_text};

/// One of the two built-in levels.
#[derive(Clone)]
pub struct SushiMode {
    pub launch: Launch,
}

impl SushiMode {
    pub fn load(game: &'static GameDef, name: &str, cx: &Services) -> Result<Self, Problem> {
        Ok(Self { launch: Launch::built_in(game, name, &cx.content)? })
    }

    pub fn design(&self) -> &SushiDesign {
        design_of::<Sushi>(&*self.launch.level)
    }

    /// The score to beat, in words.
    pub fn best(&self, cx: &Services) -> impl std::fmt::Display + use<> {
        match self.launch.best(cx) {
            Some(best) => short_text(format_args!("Best {}", Grouped(best))),
            None => short_text(format_args!("No best yet")),
        }
    }

    /// Of the stage that the run is at.
    pub fn stage_index(&self, cx: &Services) -> usize {
        self.resume_point(cx).map_or(0, |point| point.stages_passed as usize).min(self.design().stages.len() - 1)
    }

    pub fn show_scores(&self, cx: &mut Services) {
        self.launch.scores(None).into_iter().for_each(|route| cx.go(route));
    }

    fn resume_point<'a>(&self, cx: &'a Services) -> Option<&'a ResumePoint> {
        self.launch.record(cx).and_then(|record| record.resume.as_ref())
    }

    /// For the controls of [`draw_ways_in`].
    fn act(&self, name: &str, purse: &mut WalletAccess, cx: &mut Services) -> Option<Route> {
        if name == "buy-strength" {
            purse.buy(Ware::Strength, cx);
        }
        ["start", "practice"]
            .contains(&name)
            .then(|| Route::Play(Launch { is_practice: name == "practice", ..self.launch.clone() }))
    }
}

/// The screen on which the player sees what `launch` costs before it begins, if it would take a strength.
pub fn price_screen(launch: &Launch, cx: &Services) -> Option<Box<dyn Screen>> {
    let (mode, purse) = (SushiMode { launch: launch.clone() }, WalletAccess::open(cx));
    match mode.design().seconds {
        _ if !is_built_in_mode(launch, cx) => None,
        Some(_) => Some(Box::new(Preparation { mode, purse })),
        None if purse.wallet.run_is_unplayed => None,
        None => Some(Box::new(LevelDialog { mode, purse })),
    }
}

/// A new game for 1 strength, or where there is none a way to buy it; and practice.
fn draw_ways_in(label: &str, leads: bool, is_prepaid: bool, purse: &WalletAccess, mut row: Rect, ui: &mut Ui) {
    let practice = row.cut_left(row.size.x * 0.36, ui.theme.space.gap);
    if is_prepaid {
        ui.button(row, Button::new("start", "Start: already paid").primary());
    } else if purse.wallet.strength > 0 {
        let start = Button::new("start", label);
        ui.button(row, if leads { start.primary() } else { start });
        ui.icon("sushi/strength", row.at(1.0, 0.45) - vec2(32.0, 0.0), 38.0, Colour::WHITE);
    } else {
        let picture = row.cut_left(row.size.x - 124.0, 0.0);
        ui.canvas.text("Buy one", picture.at(0.62, 0.5), ui.theme.body().outlined(ui.theme.colours.ink).right());
        ui.icon("sushi/strength", picture.at(0.8, 0.45), 40.0, Colour::WHITE);
        price_button("buy-strength".into(), Ware::Strength, purse, row, ui);
    }
    ui.button(practice, Button::new("practice", "Practice"));
}

pub struct LevelDialog {
    pub mode: SushiMode,
    pub purse: WalletAccess,
}

impl Screen for LevelDialog {
    fn name(&self) -> &'static str {
        "sushi-level"
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn update(&mut self, _elapsed: Duration, cx: &mut Services) {
        self.purse.refresh(cx);
    }

    fn draw(&self, ui: &mut Ui, cx: &Services) {
        let (theme, space, index) = (ui.theme, ui.theme.space, self.mode.stage_index(cx));
        let (stage, point) = (&self.mode.design().stages[index], self.mode.resume_point(cx));
        let size = vec2(500.0, if point.is_some() { 636.0 } else { 568.0 });
        let mut inside = draw_board(ui.view.centred(size, size), format_args!("Level {}", index + 1), ui);
        let mut order = inside.cut_top(184.0, space.gap);
        let seat = order.cut_left(190.0, space.gap);
        ui.canvas.shape(Shape::glow(seat.centre(), 130.0, GOLD[1].faded(0.45)));
        self.purse.wallet.pet.draw(PetPose::Happy, seat, ui.seconds, ui.canvas);
        let target = stage.target_after(point.map_or(0, |point| point.score));
        let terms = [("icons/target", "Reach", target), ("icons/hand", "Steps", stage.steps.into())];
        for (index, (icon, label, figure)) in terms.into_iter().enumerate() {
            let mut dish = order.cell(1, 2, 8.0, index);
            draw_dish(dish, ui);
            ui.icon(icon, dish.cut_left(70.0, 0.0).centre(), 38.0, GOLD[0]);
            ui.canvas.text(label, dish.at(0.0, 0.24), theme.small().coloured(GOLD[0]));
            ui.canvas.text(
                Grouped(figure),
                dish.at(0.0, 0.62),
                theme.gilded(theme.sizes.title).within(dish.size.x - 12.0),
            );
        }
        // What is on the menu at this level.
        let platter = inside.cut_top(76.0, space.gap);
        draw_dish(platter, ui);
        for kind in 0..stage.kinds {
            let across = (f32::from(kind) - f32::from(stage.kinds - 1) / 2.0) * 70.0;
            let hop = (ease::wave(ui.seconds * 0.5 - f32::from(kind) * 0.12) - 0.8).max(0.0);
            let sprite = Block::Sushi(kind).sprite(if hop > 0.0 { Face::Happy } else { Face::Calm });
            ui.icon(sprite, platter.centre() + vec2(across, -30.0 * hop), 62.0, Colour::WHITE);
        }
        let (line, small) = (inside.cut_top(40.0, space.gap).centre(), theme.small().centred().within(inside.size.x));
        match point {
            Some(point) => {
                ui.canvas.text(
                    format_args!("You carry {} points. Any new game ends this run.", point.score),
                    line,
                    small,
                );
                ui.button(
                    inside.cut_top(space.control, space.gap),
                    Button::new("continue", "Continue").icon("icons/play").primary(),
                );
            }
            None => ui.canvas.text("A game costs 1 strength. Practice is free, and pays nothing.", line, small),
        }
        let label = if point.is_some() { "New game" } else { "Start" };
        draw_ways_in(
            label,
            point.is_none(),
            self.purse.wallet.run_is_unplayed,
            &self.purse,
            inside.cut_top(space.control, space.gap),
            ui,
        );
        ui.button(inside.cut_top(48.0, 0.0), Button::new("back", "Cancel"));
    }

    fn act(&mut self, act: Act, cx: &mut Services) {
        let route = match (act.pressed(), self.mode.resume_point(cx).cloned()) {
            (Some("continue"), Some(point)) => Some(Route::Resume(
                Launch { is_practice: !self.purse.wallet.run_is_paid, ..self.mode.launch.clone() },
                point,
            )),
            (Some("back"), _) => return cx.close(),
            (name, _) => name.and_then(|name| self.mode.act(name, &mut self.purse, cx)),
        };
        if let Some(route) = route {
            // This dialog has said that a new game ends the run, so the player is not asked again.
            if let Route::Play(Launch { game, ranked_as: Some((_, key)), .. }) = &route {
                let (game, key) = (game.name(), key.clone());
                cx.change_profile(move |profile| profile.level_mut(game, &key).resume = None);
            }
            cx.close();
            cx.go(route);
        }
    }
}

pub struct Preparation {
    pub mode: SushiMode,
    pub purse: WalletAccess,
}

impl Screen for Preparation {
    fn name(&self) -> &'static str {
        "sushi-preparation"
    }

    fn game(&self) -> Option<&'static GameDef> {
        Some(self.mode.launch.game)
    }

    fn update(&mut self, _elapsed: Duration, cx: &mut Services) {
        self.purse.refresh(cx);
    }

    fn draw(&self, ui: &mut Ui, cx: &Services) {
        backdrop(ui);
        let (theme, space, room) = (ui.theme, ui.theme.space, draw_header("Challenge", &self.purse, ui, cx));
        let mut column = Rect::around(room.centre(), vec2(room.size.x.min(1000.0), ui.view.pick(520.0, 720.0)));
        let aim = Rect::around(column.cut_top(128.0, 16.0).centre(), vec2(room.size.x.min(560.0), 128.0));
        draw_tray(ui.canvas, aim, 3.0);
        ui.icon("sushi/challenge", aim.at(0.0, 0.5) + vec2(68.0, 0.0), 100.0, Colour::WHITE);
        let task = format_args!("Score all you can in {} seconds", self.mode.design().seconds.unwrap_or(0.0));
        ui.canvas.text(task, aim.at(0.55, 0.28), theme.body().centred().within(aim.size.x * 0.6));
        ui.canvas.text(
            self.mode.best(cx),
            aim.at(0.55, 0.64),
            theme.gilded(theme.sizes.title).centred().within(aim.size.x * 0.52),
        );

        let footer = Rect::around(column.cut_bottom(68.0, 20.0).centre(), vec2(480.0, 68.0));
        let heading = theme.label().coloured(GOLD[0]).outlined(theme.colours.ink).centred();
        ui.canvas.text("Skills for the coming round", column.cut_top(36.0, space.gap).centre(), heading);
        let columns = ui.view.pick(2, 1);
        for (index, skill) in Skill::ALL.into_iter().enumerate() {
            let area = column.cell(columns, Skill::ALL.len() / columns, space.gap, index);
            draw_ware(Id::nth("skill", index), Ware::Skill(skill), (skill.label(), ""), &self.purse, area, ui);
        }
        draw_ways_in("Start", true, false, &self.purse, footer, ui);
        ui.button(
            Rect::around(aim.at(1.0, 0.5) - vec2(44.0, 0.0), vec2(56.0, 56.0)),
            Button::new("scores", "").icon("icons/trophy"),
        );
    }

    fn act(&mut self, act: Act, cx: &mut Services) {
        match (act, act.pressed()) {
            (Act::Press(Id { index: Some(skill), .. }), _) => _ = self.purse.buy(Ware::Skill(Skill::ALL[skill]), cx),
            (_, Some("scores")) => self.mode.show_scores(cx),
            (_, Some("wallet")) => cx.open(Mall::new(self.mode.launch.game, self.purse.clone())),
            (_, Some("back")) => cx.close(),
            (_, Some(name)) => self.mode.act(name, &mut self.purse, cx).into_iter().for_each(|route| cx.go(route)),
            _ => {}
        }
    }
}
