//! What the arcade shows when it is left alone: each game in turn, full size, played by its bot.

use std::time::Duration;

use glam::vec2;

use crate::base::Rect;
use crate::engine::canvas::Sprite;
use crate::engine::controls::{Edge, UserInput};
use crate::game_api::{Driver, GameDef, Launch, Screen, Services, Session, ViewerState};
use crate::games;
use crate::sim::round::TickClock;
use crate::ui::{Act, Focus, Ui};

const SECONDS_A_GAME: f32 = 20.0;
/// The game's name covers the field for this long.
const TITLE_SECONDS: f32 = 2.2;

pub struct AttractMode {
    index: usize,
    session: Box<dyn Session>,
    clock: TickClock,
    seconds_left: f32,
    seconds: f32,
}

impl AttractMode {
    /// After the last game, the fairground has its turn again.
    pub fn show(index: usize, cx: &mut Services) {
        let Some(&game) = games::ALL.get(index) else { return };
        if let Ok(launch) = Launch::showpiece(game, &cx.content, &cx.view) {
            let session = launch.level.start(cx.fresh_seed(), Driver::Bot);
            cx.open(Self { index, session, clock: TickClock::default(), seconds_left: SECONDS_A_GAME, seconds: 0.0 });
        }
    }
}

impl Screen for AttractMode {
    fn name(&self) -> &'static str {
        "attract"
    }

    fn game(&self) -> Option<&'static GameDef> {
        Some(games::ALL[self.index])
    }

    fn update(&mut self, elapsed: Duration, cx: &mut Services) {
        (0..self.clock.advance(elapsed, 100)).for_each(|_| self.session.tick(&mut cx.cues));
        self.seconds += elapsed.as_secs_f32();
        self.seconds_left = self.seconds_left.min(if self.session.is_finished() { 2.0 } else { f32::MAX });
        self.seconds_left -= elapsed.as_secs_f32();
        if self.seconds_left < 0.0 {
            cx.close();
            Self::show(self.index + 1, cx);
        }
    }

    fn draw(&self, ui: &mut Ui, cx: &Services) {
        let onlooker = ViewerState { blend: self.clock.blend(), pointer: None, settings: &cx.settings, best: None };
        let field = self.session.draw_whole(ui, &onlooker).field;
        let words = match ui.prompts.is_pad() {
            true => "Press any button",
            false => ui.prompts.pick("Click to play", "Press any key"),
        };
        let board = Rect::around(field.at(0.5, 0.6), vec2(360.0, 210.0));
        let titled = ((TITLE_SECONDS - self.seconds) * 4.0).clamp(0.0, 1.0);
        ui.with(ui.canvas.pen.faded(titled), |ui| {
            ui.panel(board);
            let place = board.grown(-14.0).cut_top(146.0, 0.0).fit(vec2(20.0, 9.0));
            ui.canvas.sprite(Sprite::new(games::ALL[self.index].title_sprite, place));
        });
        ui.tag(words, board.at(0.5, 0.87));
    }

    /// Whatever wakes it does nothing else.
    fn input(&mut self, input: &UserInput, _focus: &Focus, cx: &mut Services) -> bool {
        // A space comes as a key too, which must not be left to press a button at the front door.
        if matches!(input, UserInput::Key(_, Edge::Down) | UserInput::Pointer { .. } | UserInput::Typed('!'..)) {
            cx.close();
        }
        true
    }

    fn act(&mut self, _act: Act, _cx: &mut Services) {}
}
