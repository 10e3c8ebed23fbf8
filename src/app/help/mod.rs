//! A game's rules in three moving pictures, and its controls. It also comes up by itself on first play.

mod lesson_player;

use std::time::Duration;

use glam::vec2;

use lesson_player::LessonPlayer;

use crate::base::Rect;
use crate::game_api::{GameDef, Route, Screen, Services, draw_ways};
use crate::ui::{Act, Button, Ui};

pub struct HelpDialog {
    game: &'static GameDef,
    stages: Vec<LessonPlayer>,
    /// A round waits behind it.
    is_first_play: bool,
}

pub fn teach_once(game: &'static GameDef, cx: &mut Services) {
    if cx.teaches && !cx.profile.games.get(game.name()).is_some_and(|record| record.taught) {
        cx.change_profile(|profile| profile.game_mut(game.name()).taught = true);
        cx.open(HelpDialog::new(game, true));
    }
}

impl HelpDialog {
    pub fn new(game: &'static GameDef, is_first_play: bool) -> Self {
        let stage = |lesson: &'static crate::game_api::Lesson| {
            LessonPlayer::new(game, &lesson.skit).expect("skits are built in")
        };
        Self { game, stages: game.help.lessons.iter().map(stage).collect(), is_first_play }
    }
}

impl Screen for HelpDialog {
    fn name(&self) -> &'static str {
        "help"
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn update(&mut self, elapsed: Duration, _cx: &mut Services) {
        self.stages.iter_mut().for_each(|stage| stage.advance(elapsed));
    }

    fn draw(&self, ui: &mut Ui, cx: &Services) {
        let (theme, space, help, is_wide) = (ui.theme, ui.theme.space, &self.game.help, ui.view.is_wide);
        let mut inside = ui.dialog(ui.view.centred(vec2(1060.0, 664.0), vec2(500.0, 866.0)), "How to play");
        let footer = Rect::around(inside.cut_bottom(space.control, space.gap).centre(), vec2(452.0, space.control));
        let ways = inside.cut_bottom(ui.view.pick(84.0, 16.0 + 32.0 * (help.controls.len() + 1) as f32), 8.0);
        let more = inside.cut_bottom(ui.view.pick(28.0, 44.0), 8.0);
        for (index, (lesson, stage)) in help.lessons.iter().zip(&self.stages).enumerate() {
            let mut card = if is_wide { inside.cell(3, 1, 22.0, index) } else { inside.cell(1, 3, 8.0, index) };
            let picture = if is_wide { card.cut_top(222.0, 6.0) } else { card.cut_left(196.0, space.gap) };
            stage.draw(picture.grown(-5.0), ui, cx);
            let (heading, words) = (theme.label().coloured(theme.colours.accent), theme.body());
            let line = card.cut_top(34.0, 0.0);
            ui.canvas.text(
                lesson.heading,
                line.at(ui.view.pick(0.5, 0.0), 0.5),
                ui.view.pick(heading.centred(), heading),
            );
            ui.canvas.paragraph(lesson.words, card, ui.view.pick(words.centred(), words.scaled(0.9)));
        }
        ui.canvas.paragraph(help.more, more, theme.small().centred());
        draw_ways(help, ways, is_wide, ui);
        let [controls, done] = footer.columns(space.gap);
        ui.button(controls, Button::new("controls", "Change keys").icon("icons/keyboard"));
        let play = Button::new("back", "Let's play").icon("icons/play");
        ui.button(done, if self.is_first_play { play } else { Button::new("back", "Done") }.primary());
    }

    fn act(&mut self, act: Act, cx: &mut Services) {
        match act.pressed() {
            Some("back") => cx.close(),
            Some("controls") => cx.go(Route::Controls),
            _ => {}
        }
    }
}
