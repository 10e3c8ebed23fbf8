//! Son of Boomshine's menu: a card for each run that ships.

use std::f32::consts::TAU;
use std::time::Duration;

use glam::Vec2;

use super::level::BoomshineStage;
use super::rules::Boomshine;
use super::view::{PALE, SHINE};
use crate::base::{Problem, Rect};
use crate::engine::canvas::Shape;
use crate::engine::profile::ResumePoint;
use crate::game_api::library::{self, ListedLevel};
use crate::game_api::menu::{self, MenuLink};
use crate::game_api::{GameDef, Launch, LevelList, NextLevel, Route, Screen, ScreenInfo, Services, design_of};
use crate::ui::{Align, Node, Painter, Text, Ui, msg};

const RUNS: [&str; 4] = ["classic", "short", "swarm", "million"];
/// More dots would be a blur at an emblem's size.
const MAX_EMBLEM_DOTS: u32 = 420;
/// The golden angle, in turns.
const DOT_TURN: f32 = 0.381_966;

pub struct BoomshineMenu {
    game: &'static GameDef,
    levels: LevelList,
    /// For each card, the index of its run among the built-in levels.
    cards: Vec<usize>,
}

/// The numbers are those of cards.
pub enum BoomshineMenuAction {
    Follow(MenuLink),
    /// Goes on with the unfinished run, if there is one.
    Play(usize),
    NewGame(usize),
    ShowScores(usize),
}

impl BoomshineMenu {
    pub fn new(game: &'static GameDef, cx: &Services) -> Self {
        let levels = LevelList::new(game, cx);
        Self { game, cards: find_runs(&levels), levels }
    }

    fn run(&self, card: usize) -> &ListedLevel {
        &self.levels.built_in()[self.cards[card]]
    }

    fn launch(&self, card: usize) -> Result<Launch, Problem> {
        let launch = Launch::listed(self.game, self.levels.built_in(), self.cards[card])?;
        Ok(Launch { sequel: NextLevel::None, ..launch })
    }

    fn resume_point<'a>(&self, card: usize, cx: &'a Services) -> Option<&'a ResumePoint> {
        cx.profile.level(self.game.name(), &self.run(card).score_key)?.next_run()
    }

    fn card<'a>(&'a self, card: usize, ui: Ui<'a, BoomshineMenuAction>, cx: &'a Services) -> Option<Node<'a>> {
        let (theme, run) = (ui.theme, self.run(card));
        let stages = &design_of::<Boomshine>(&**run.level.as_ref().ok()?).stages;
        let heading = theme.label().scaled(theme.sizes.heading / theme.sizes.label).coloured(PALE);
        let size = msg!("boomshine-run-size", levels = stages.len(), circles = stages.last()?.circles);
        let best = match cx.profile.best(self.game.name(), &run.score_key) {
            Some(best) => ui.readout(msg!("best-score", score = best), theme.small().coloured(SHINE)),
            None => ui.readout(msg!("boomshine-no-best"), theme.small()),
        };
        let words = ui.column().gap(4.0).grow().justify(Align::Centre);
        let words = words.child(ui.readout(Text::Authored(run.name()), heading));
        let words = words.child(ui.paragraph(size, theme.small())).child(best);
        let emblem = ui.scene(|painter, area| paint_emblem(painter, area.fit(Vec2::ONE), stages));
        let about = ui.row().grow().child(emblem.width(84.0).min_height(80.0)).child(words.share(1.0));
        Some(
            ui.scene(paint_card)
                .padding_xy(14.0, ui.viewport.pick(16.0, 7.0))
                .child(about)
                .child(self.buttons(card, ui, cx)),
        )
    }

    fn buttons<'a>(&'a self, card: usize, ui: Ui<'a, BoomshineMenuAction>, cx: &'a Services) -> Node<'a> {
        use BoomshineMenuAction::{NewGame, Play, ShowScores};
        let (point, run) = (self.resume_point(card, cx), Text::Authored(self.run(card).name()));
        let (label, icon) = match point {
            Some(point) => (msg!("boomshine-level", level = point.stages_passed + 1), "icons/next"),
            None => (msg!("boomshine-play"), "icons/play"),
        };
        let new_game =
            ui.icon_button(("anew", card), NewGame(card), msg!("boomshine-new-game", run = run), "icons/retry");
        let scores = msg!("boomshine-top-ten", run = run);
        ui.row()
            .child(ui.button(("play", card), Play(card), label).icon(icon).primary().share(1.0))
            .child(new_game.shown(point.is_some()))
            .child(ui.icon_button(("scores", card), ShowScores(card), scores, "icons/trophy"))
    }
}

impl Screen for BoomshineMenu {
    type Action = BoomshineMenuAction;

    fn info(&self) -> ScreenInfo {
        ScreenInfo::of_game("boomshine-menu", self.game)
    }

    fn view<'a>(&'a self, ui: Ui<'a, BoomshineMenuAction>, cx: &'a Services) -> Node<'a> {
        let cards = (0..self.cards.len()).filter_map(|card| self.card(card, ui, cx));
        let missions = MenuLink::Missions.button(ui, BoomshineMenuAction::Follow);
        let column = ui
            .column()
            .gap((22.0, 10.0))
            .width((1232.0, 470.0))
            .child(menu::floating_title(&ui, self.game).height((280.0, 104.0)))
            .child(ui.row().justify(Align::Centre).child(missions.width((350.0, 470.0)).height((64.0, 58.0))))
            .child(ui.grid((RUNS.len(), 1)).gap((14.0, 6.0)).min_height((216.0, 592.0)).children(cards));
        let links = [MenuLink::Levels, MenuLink::Help, MenuLink::Settings];
        menu::backdrop(&ui, self.game).child(column.margin_top((0.0, 50.0)).inside(0.5, 0.5)).child(menu::top_bar(
            ui,
            BoomshineMenuAction::Follow,
            &links,
        ))
    }

    fn act(&mut self, action: BoomshineMenuAction, cx: &mut Services) {
        match action {
            BoomshineMenuAction::Follow(link) => link.follow(self.game, cx),
            BoomshineMenuAction::Play(card) => match self.resume_point(card, cx).cloned() {
                Some(point) => cx.try_go(self.launch(card).map(|launch| Route::Resume(launch, point.into()))),
                None => cx.try_go(self.launch(card).map(Route::Play)),
            },
            BoomshineMenuAction::NewGame(card) => cx.try_go(self.launch(card).map(Route::Play)),
            BoomshineMenuAction::ShowScores(card) => cx.go(Route::scores(self.game, self.run(card))),
        }
    }

    fn update(&mut self, elapsed: Duration, cx: &mut Services) {
        if self.levels.update(elapsed, cx) {
            self.cards = find_runs(&self.levels);
        }
    }
}

fn find_runs(levels: &LevelList) -> Vec<usize> {
    RUNS.into_iter().filter_map(|name| library::find(levels.built_in(), name).ok()).collect()
}

fn paint_card(painter: &mut Painter, area: Rect) {
    painter.canvas.shape(Shape::rounded(area, 26.0, painter.theme.colours.well.faded(0.82)));
    painter.canvas.shape(Shape::rounded(area, 26.0, SHINE.faded(0.5)).down_to(SHINE.faded(0.12)).outline(1.5));
}

/// Paints dots in the pattern of a sunflower's seeds. A larger run has more of them.
fn paint_emblem(painter: &mut Painter, area: Rect, stages: &[BoomshineStage]) {
    let Some(last) = stages.last() else { return };
    if !last.galaxies.is_empty() {
        return paint_galaxy(painter, area, last);
    }
    let dots = (last.circles * stages.len() as u32 / 14).clamp(9, MAX_EMBLEM_DOTS);
    let radius = area.size.x * 0.6 / libm::powf(dots as f32, 0.56);
    for dot in (0..dots).map(|dot| dot as f32) {
        let out = ((dot + 0.5) / dots as f32).sqrt();
        let turn = dot * DOT_TURN + painter.seconds * 0.05 * (1.6 - out);
        let centre = area.centre() + Vec2::from_angle(turn * TAU) * out * area.size.x * 0.4;
        let colour = last.colours[((out + (dot * DOT_TURN).fract()) * 6.0) as usize % last.colours.len()];
        painter.canvas.shape(Shape::circle(centre, radius, colour.faded(0.7).covering(0.4)));
    }
}

fn paint_galaxy(painter: &mut Painter, area: Rect, stage: &BoomshineStage) {
    let colour_at = |out: f32| stage.colours[(out * 3.0) as usize % stage.colours.len()];
    painter.canvas.shape(Shape::glow(area.centre(), area.size.x * 0.5, colour_at(0.5).faded(0.5)));
    for dot in 0..MAX_EMBLEM_DOTS {
        let (out, stray) = (dot as f32 / MAX_EMBLEM_DOTS as f32, (dot as f32 * DOT_TURN).fract());
        let turn = (dot % 2) as f32 / 2.0 + 1.2 * out.sqrt() + 0.2 * stray * stray - painter.seconds * 0.05;
        let centre = area.centre() + Vec2::from_angle(turn * TAU) * out * area.size.x * 0.48;
        let radius = area.size.x * (0.02 - 0.011 * stray);
        painter.canvas.shape(Shape::circle(centre, radius, colour_at(out).faded(0.75).covering(0.6)));
    }
}
