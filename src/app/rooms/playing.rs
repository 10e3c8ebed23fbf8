//! A room's screen while a match is on: steering one's own field, choosing a target, and watching the others.

use super::emotes;
use super::menu::MatchMenu;
use super::screen::{OUTRO_SECONDS, RoomAction, RoomScreen};
use super::words;
use crate::app::steering::{HeldControls, Steer, rule_settings};
use crate::base::ease;
use crate::engine::audio::SoundEffect;
use crate::engine::controls::{Key, KeyEdge, UserInput};
use crate::game_api::mission::words as mission_words;
use crate::game_api::{PAUSE_BUTTON_SIZE, RoundParts, Screen, Services, ViewerState};
use crate::games::matches::{self, BoardAction, MatchBoard, SeatResult, TARGET};
use crate::room::{CUP_ROUNDS, LiveMatch, RoomPlan};
use crate::sim::round::{Action, Control, RoundState, TICK_SECONDS, TICKS_PER_SECOND};
use crate::ui::{Align, Builder, Node, Text, Ui, msg};

const GO_SECONDS: f32 = 0.55;
/// A player's own field stays large for this long after it has stopped.
const LINGER_SECONDS: f32 = 2.5;

#[derive(Default)]
pub struct MatchControls {
    held: HeldControls,
    /// The rule settings that the field has been told.
    told: Option<[(&'static str, i32); 3]>,
    seconds_since_stop: f32,
    /// The seat that someone who is not playing has chosen to see large.
    pub watched: Option<usize>,
    /// What has last been sounded.
    whole_second: Option<i64>,
    incoming: u32,
}

impl RoomScreen {
    pub(super) fn is_steering(&self) -> bool {
        self.room.is_played_by_person() && self.room.running().is_some_and(LiveMatch::is_playing)
    }

    pub(super) fn large_seat(&self, board: &MatchBoard) -> Option<usize> {
        self.controls.watched.or(board.own_seat.filter(|_| self.controls.seconds_since_stop < LINGER_SECONDS))
    }

    pub(super) fn follow_match(&mut self, ticks: u32, cx: &mut Services) {
        let large = self.room.live.as_ref().and_then(|live| self.large_seat(&live.board));
        let is_running = self.room.running().is_some();
        let Some(live) = &mut self.room.live else { return };
        live.show_rivals(ticks.min(TICKS_PER_SECOND), large, &mut cx.cues);
        for seat in 0..live.board.fields.len() {
            live.board.fields[seat].emote = self.emotes.sprite_of(live.member_at(seat));
        }
        let (controls, second) = (&mut self.controls, live.board.clock.div_euclid(TICKS_PER_SECOND.into()));
        match controls.whole_second.replace(second) {
            Some(last) if last != second && (-3..0).contains(&second) => cx.sound("ui/tick"),
            Some(..0) if second >= 0 => cx.sound("ui/go"),
            _ => {}
        }
        let Some(session) = live.board.own_seat.map(|seat| &live.board.fields[seat].session) else { return };
        if std::mem::replace(&mut controls.incoming, session.status().battle.incoming) < controls.incoming {
            cx.cues.play(SoundEffect::new("ui/low").pan(-0.4));
        }
        let may_transpose = controls.held.follow_window(cx.viewport().area.size) && session.style().can_transpose;
        if is_running && !live.is_playing() {
            controls.seconds_since_stop += ticks as f32 * TICK_SECONDS;
        }
        let (wanted, game) = (rule_settings(&cx.settings, cx.host.has_screen_reader), live.board.terms.level.game);
        if controls.told.replace(wanted) != Some(wanted) {
            let known = wanted
                .into_iter()
                .filter(|(name, _)| game.rules.commands.contains(name) && matches::COMMANDS.contains(name));
            known.for_each(|(name, value)| live.steer(Control::command(name, value)));
        }
        if may_transpose {
            self.let_go();
        }
    }

    /// A press before the start would be a wasted shot, so only left and right are taken then.
    pub(super) fn steer(&mut self, steer: Steer, cx: &mut Services) {
        let Some(live) = &mut self.room.live else { return };
        let is_arrow = matches!(steer, Steer::Key { action: Action::Left | Action::Right, .. });
        match steer {
            Steer::Key { action, down: true, .. } if live.board.terms.level.game.play.pause_keys.contains(&action) => {
                self.open_menu(cx);
            }
            _ if steer.is_press() && !is_arrow && live.board.clock < 0 => {}
            _ => self.controls.held.follow(steer).into_iter().for_each(|input| live.steer(input.control)),
        }
    }

    pub(super) fn let_go(&mut self) {
        if let Some(live) = &mut self.room.live {
            self.controls.held.release(1).for_each(|input| live.steer(input.control));
        }
    }

    pub(super) fn open_menu(&mut self, cx: &mut Services) {
        self.let_go();
        let Some(live) = &self.room.live else { return };
        cx.open(MatchMenu {
            game: live.board.terms.level.game,
            reply: |choice| Self::reply(RoomAction::of_choice(choice)),
        });
    }

    pub(super) fn use_board(&mut self, action: BoardAction, cx: &mut Services) {
        let is_steering = self.is_steering();
        match (action, &mut self.room.live) {
            (BoardAction::Choose(seat), Some(live)) if is_steering => live.steer(Control::command(TARGET, seat as i32)),
            (BoardAction::Choose(seat), _) => self.controls.watched = Some(seat),
            (BoardAction::Press(action), _) if is_steering => {
                [true, false].into_iter().for_each(|down| self.steer(Steer::Key { player: 0, action, down }, cx));
            }
            (BoardAction::Press(_), _) => {}
        }
    }

    pub(super) fn choose_next_target(&mut self, cx: &mut Services) {
        let board = self.room.live.as_ref().map(|live| &live.board);
        if let Some(next) = board.and_then(|board| Some((board.target_of(board.own_seat?)? + 1) % board.fields.len())) {
            self.use_board(BoardAction::Choose(next), cx);
            cx.sound("ui/move");
        }
    }

    fn interpret(&self, input: &UserInput, live: &LiveMatch, ui: &Builder) -> Option<RoomAction> {
        let (session, window) = (&live.board.fields[live.board.own_seat?].session, ui.viewport.pen.clip);
        match *input {
            UserInput::Key(Key::Restart, KeyEdge::Down) => Some(RoomAction::NextTarget),
            UserInput::FocusLost => Some(RoomAction::LetGo),
            _ => self
                .controls
                .held
                .interpret(input, session.field_mapping(ui.field.unwrap_or(window)), window)
                .map(RoomAction::Steer),
        }
    }

    pub(super) fn match_view<'a>(&'a self, live: &'a LiveMatch, ui: Ui<'a, RoomAction>, cx: &'a Services) -> Node<'a> {
        let (board, is_steering) = (&live.board, self.is_steering());
        if is_steering {
            ui.on_input(|input| self.interpret(input, live, &ui));
        } else if self.controls.watched.is_none() {
            ui.on_back(RoomAction::OpenMenu);
        }
        let viewer = ViewerState::watching(self.room.blend(), cx);
        let menu = move || {
            ui.icon_button("menu", RoomAction::OpenMenu, msg!("rooms-menu"), "icons/pause")
                .size(PAUSE_BUTTON_SIZE)
                .shortcut(Key::Pause)
        };
        let Some(seat) = self.large_seat(board) else {
            let controls =
                ui.row().justify(Align::End).child(emotes::bar(ui.map(RoomAction::emote), 52.0)).child(menu());
            let banner = self.banner(board, None, &ui).map(|banner| banner.inside(0.5, 0.5));
            return board.overview(ui.map(RoomAction::Board), viewer, controls).children(banner);
        };
        let parts = move |inner: &Builder<'a>| {
            let corner = match self.controls.watched {
                Some(_) => ui
                    .icon_button("all", RoomAction::ShowAllFields, msg!("rooms-all-fields"), "icons/grid")
                    .size(PAUSE_BUTTON_SIZE)
                    .shortcut(Key::Action(Action::Back)),
                None => menu().pointer_only(),
            };
            let name = Text::Verbatim(board.terms.entrants[seat].name.as_str());
            let tag = inner.tag(name).margin(12.0).inside(0.0, 1.0).on_top().shown(board.own_seat != Some(seat));
            let banner = self.banner(board, Some(seat), inner).map(|banner| banner.margin(6.0).inside(0.5, 0.55));
            RoundParts { field: inner.column().children(banner), pause_button: corner, tag, ..RoundParts::bare(inner) }
        };
        let viewer = ViewerState { pointer: self.controls.held.pointer.filter(|_| is_steering), ..viewer };
        board.beside(seat, ui.map(RoomAction::Board), viewer, parts)
    }

    /// What lies over the fields before the match, and over `seat`'s once it has stopped.
    fn banner<'a>(&'a self, board: &'a MatchBoard, seat: Option<usize>, ui: &Builder<'a>) -> Option<Node<'a>> {
        let (theme, seconds) = (ui.theme, board.clock as f32 * TICK_SECONDS);
        let own = seat.filter(|&seat| board.own_seat == Some(seat)).map(|seat| board.result_of(seat));
        let (words, age, left) = match (self.seconds_since_end, own) {
            (Some(since), _) => (msg!("rooms-finish"), since, OUTRO_SECONDS - since),
            _ if seconds < 0.0 => return Some(self.countdown(board, -seconds, ui).on_top()),
            (_, Some(result)) if !result.is_in() => {
                let words = match result {
                    SeatResult { foul: Some(foul), .. } => matches::foul_name(foul),
                    SeatResult { state: RoundState::Lost, .. } => msg!("rooms-tile-out"),
                    _ => msg!("rooms-tile-done"),
                };
                (words, self.controls.seconds_since_stop, LINGER_SECONDS - self.controls.seconds_since_stop)
            }
            _ => (msg!("round-go"), seconds, GO_SECONDS - seconds),
        };
        let lettering = ui.label(words, theme.gilded(theme.sizes.huge * 1.25).centred());
        (left > 0.0).then(|| lettering.scaled(ease::overshoot(age / 0.25)).faded(left * 5.0).on_top())
    }

    fn countdown<'a>(&'a self, board: &'a MatchBoard, seconds_left: f32, ui: &Builder<'a>) -> Node<'a> {
        let (theme, level) = (ui.theme, &board.terms.level);
        let mode = RoomPlan::mode_of(level);
        let heading = match &self.room.cup {
            Some(cup) => msg!("rooms-cup-round", round = cup.round, rounds = CUP_ROUNDS),
            None => words::mode_name(mode),
        };
        let goal = level.level.mission().map(|mission| mission_words::sentence(mission, |part| ui.resolve(part)));
        let aiming = ui.prompts.pick(msg!("rooms-target-by-pointer"), msg!("rooms-target-by-keys"));
        let number = ui.readout(seconds_left.ceil() as u32, theme.gilded(theme.sizes.huge * 1.2).centred());
        let card = ui.column().panel().gap(4.0).padding(16.0).width(400.0);
        let card = card
            .child(ui.label(heading, theme.gilded(theme.sizes.heading).centred()))
            .child(ui.paragraph(goal.unwrap_or(words::mode_rule(mode)), theme.label().centred()))
            .child(
                ui.hint(aiming, theme.body().centred())
                    .shown(level.is_battle() && board.fields.len() > 2 && self.is_steering()),
            )
            .child(number.scaled(ease::overshoot((1.0 - seconds_left.fract()) / 0.25)));
        ui.status(card, "briefing", heading, Text::Authored(level.name()))
    }
}
