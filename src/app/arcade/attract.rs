//! What the arcade shows when it is left alone: each game in turn, full size, played by its bot.

use std::time::Duration;

use glam::vec2;

use crate::engine::controls::{KeyEdge, UserInput};
use crate::game_api::{Driver, Launch, RoundParts, Screen, ScreenInfo, Services, Session, ViewerState, menu};
use crate::games;
use crate::sim::round::TickClock;
use crate::ui::{Node, Ui, msg};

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
        if let Ok(launch) = Launch::showpiece(game, &cx.content, &cx.viewport()) {
            let session = launch.level.start(cx.fresh_seed(), Driver::Bot);
            cx.open(Self { index, session, clock: TickClock::default(), seconds_left: SECONDS_A_GAME, seconds: 0.0 });
        }
    }
}

impl Screen for AttractMode {
    /// Waking is all that can be done, and whatever wakes it does nothing else.
    type Action = ();

    fn info(&self) -> ScreenInfo {
        ScreenInfo::of_game("attract", games::ALL[self.index])
    }

    fn view<'a>(&'a self, ui: Ui<'a, ()>, cx: &'a Services) -> Node<'a> {
        // A space comes as a key too, which must not be left to press a button at the front door.
        ui.on_input(|input| {
            matches!(input, UserInput::Key(_, KeyEdge::Down) | UserInput::Pointer { .. } | UserInput::Typed('!'..))
                .then_some(())
        });
        let invitation = match ui.prompts.is_pad() {
            true => msg!("attract-button"),
            false => ui.prompts.pick(msg!("attract-click"), msg!("attract-key")),
        };
        let board = ui.column().panel().padding(14.0).cover().faded((TITLE_SECONDS - self.seconds) * 4.0);
        let board = board.child(menu::title(&ui, games::ALL[self.index]).height(146.0));
        let sign = ui.column().size(vec2(360.0, 210.0)).child(board).child(ui.tag(invitation).pin(0.5, 0.87));
        let parts = RoundParts { field: ui.column().child(sign.pin(0.5, 0.6).on_top()), ..RoundParts::bare(&ui) };
        self.session.view(ui.inert(), ViewerState::watching(self.clock.blend(), cx), parts).without_controls()
    }

    fn act(&mut self, (): (), cx: &mut Services) {
        cx.close();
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
}
