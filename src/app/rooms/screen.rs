//! The one screen of a room. It shows the lobby, a match or the results, as the room stands, and keeps the room running
//! beneath any dialog.

use std::time::Duration;

use glam::vec2;

use super::choosing::{PlanChooser, PlanStep};
use super::emotes::ShownEmotes;
use super::menu::MatchChoice;
use super::playing::MatchControls;
use super::{fairground, words};
use crate::app::miniature::Miniature;
use crate::app::steering::Steer;
use crate::app::theatre;
use crate::base::output::OutputSeries;
use crate::engine::audio::SoundEffect;
use crate::game_api::prizes::{Effort, TicketPay};
use crate::game_api::{Question, Request, Route, Screen, ScreenInfo, ScreenInput, Services, Session};
use crate::games::matches::{BoardAction, team_name};
use crate::room::messages::{Emote, HostOrder, MemberId, MemberRole, Wish};
use crate::room::{MatchOutcome, Room, RoomNews};
use crate::sim::round::{BotSkill, TICK_SECONDS, TimedInput};
use crate::ui::{Align, Node, Text, Tone, Ui, msg};

/// The fields stay in view for this long after a match.
pub const OUTRO_SECONDS: f32 = 2.2;
/// The next round of a cup begins this long after the last.
pub const CUP_BREAK_SECONDS: f32 = 16.0;

#[derive(Clone, Copy, PartialEq)]
enum RoomPhase {
    /// Not yet inside, or no longer.
    Outside,
    Lobby,
    Match,
    Results,
}

pub struct RoomScreen {
    pub(super) room: Room,
    /// Only a host has one.
    chooser: Option<PlanChooser>,
    pub(super) preview: Option<Miniature>,
    pub(super) emotes: ShownEmotes,
    pub(super) controls: MatchControls,
    /// Since the last match ended, until the player goes back to the lobby.
    pub(super) seconds_since_end: Option<f32>,
    pub(super) tickets_won: u32,
    recording: Option<OutputSeries>,
}

pub enum RoomAction {
    Wish(Wish),
    Plan(PlanStep),
    AddBot,
    SetBotSkill(BotSkill),
    /// The host has pressed a member's card.
    Manage(MemberId),
    Order(HostOrder),
    Remove(MemberId),
    CopyInvite,
    Help,
    Start,
    ToLobby,
    WatchReplay,
    Steer(Steer),
    Board(BoardAction),
    NextTarget,
    ShowAllFields,
    LetGo,
    OpenMenu,
    AskToLeave,
    Leave,
}

impl RoomAction {
    pub(super) fn emote(emote: Emote) -> Self {
        Self::Wish(Wish::Emote(emote))
    }

    pub(super) fn of_choice(choice: MatchChoice) -> Self {
        match choice {
            MatchChoice::Emote(emote) => Self::emote(emote),
            MatchChoice::Leave => Self::AskToLeave,
        }
    }
}

impl RoomScreen {
    pub fn new(room: Room, recording: Option<OutputSeries>) -> Self {
        let (chooser, preview, emotes, controls, seconds_since_end, tickets_won) = Default::default();
        Self { room, chooser, preview, emotes, controls, seconds_since_end, tickets_won, recording }
    }

    fn phase(&self) -> RoomPhase {
        match self.seconds_since_end {
            _ if self.room.running().is_some() => RoomPhase::Match,
            Some(seconds) if seconds < OUTRO_SECONDS => RoomPhase::Match,
            Some(_) => RoomPhase::Results,
            None if self.room.end.is_none() && self.room.own().is_some() && self.room.plan.is_some() => {
                RoomPhase::Lobby
            }
            None => RoomPhase::Outside,
        }
    }

    fn run(&mut self, elapsed: Duration, cx: &mut Services) {
        let phase_before = self.phase();
        // The room's own ticks measure the time, since a hidden window's frames have no length.
        let ticks = self.room.advance(elapsed, &mut cx.cues);
        let (seconds, before) = (ticks as f32 * TICK_SECONDS, self.seconds_since_end.unwrap_or(0.0));
        self.seconds_since_end.iter_mut().for_each(|since| *since += seconds);
        self.emotes.advance(seconds);
        if before < CUP_BREAK_SECONDS
            && self.seconds_since_end >= Some(CUP_BREAK_SECONDS)
            && self.room.unfinished_cup().is_some()
        {
            self.room.begin_next();
        }
        self.take_news(cx);
        match self.phase() {
            RoomPhase::Match => self.follow_match(ticks, cx),
            RoomPhase::Results if phase_before == RoomPhase::Match => self.open_results(cx),
            RoomPhase::Lobby => {
                self.preview.iter_mut().for_each(|preview| preview.advance(elapsed));
                self.chooser.iter_mut().for_each(|chooser| chooser.update(elapsed, cx));
            }
            RoomPhase::Results | RoomPhase::Outside => {}
        }
    }

    fn take_news(&mut self, cx: &mut Services) {
        while let Some(news) = self.room.next_news() {
            match news {
                RoomNews::Joined => cx.sound("ui/lamp"),
                RoomNews::Left(_) => cx.sound("ui/back"),
                RoomNews::Knocked(name) if self.room.is_host() => {
                    cx.sound("ui/gate");
                    // The lobby and the results show it, with its answers.
                    if self.phase() == RoomPhase::Match {
                        cx.announce(msg!("rooms-knock", name = Text::Verbatim(name.as_str())));
                    }
                }
                RoomNews::Knocked(_) => {}
                RoomNews::Emote(member, emote) => {
                    self.emotes.add(member, emote);
                    cx.cues.play(SoundEffect::new("ui/count").pitch(1.0 + 0.1 * f32::from(emote as u8)));
                }
                RoomNews::Planned => self.follow_plan(cx),
                RoomNews::Began => {
                    self.seconds_since_end = None;
                    self.controls = MatchControls::default();
                    cx.request(Request::CloseDialogs);
                    cx.sound("ui/goal");
                }
                RoomNews::Ended(outcome) => self.keep(&outcome, cx),
            }
        }
    }

    fn follow_plan(&mut self, cx: &Services) {
        let Some(plan) = &self.room.plan else { return };
        self.preview = Some(Miniature::new(plan.level.game, plan.level.level.clone()));
        if self.chooser.is_none() && self.room.is_host() {
            self.chooser = Some(PlanChooser::new(plan.clone(), cx));
        }
        // Whoever still looks at the results must see what they would be ready for.
        self.seconds_since_end.take_if(|&mut since| since >= OUTRO_SECONDS);
    }

    /// Saves the replay, and pays a person who has played.
    fn keep(&mut self, outcome: &MatchOutcome, cx: &mut Services) {
        self.seconds_since_end = self.room.outcome.as_ref().map(|_| 0.0);
        let own_seat =
            outcome.own_seat.filter(|&seat| self.room.is_played_by_person() && outcome.results[seat].counts());
        self.tickets_won = own_seat.map_or(0, |seat| tickets_for(outcome, seat));
        if let tickets @ 1.. = self.tickets_won {
            cx.change_profile(move |profile| profile.earn_tickets(tickets));
        }
        if outcome.replay.ending.ticks == 0 {
            return;
        }
        theatre::add_recent(outcome.replay.clone(), cx);
        if let Some(series) = self.recording.clone() {
            let replay = outcome.replay.clone();
            cx.write(move |_| series.claim_next()?.write(replay.write()));
        }
    }

    /// A question about a player, with what the host can do about them.
    fn manage(&self, id: MemberId, cx: &mut Services) {
        let Some(member) = self.room.members.iter().find(|member| member.id == id) else { return };
        let team = super::members::next_team(member.entrant.team);
        let mut question = Question::new(msg!("rooms-manage"), member.entrant.name.to_string());
        if member.role == MemberRole::Player {
            question =
                question.answer("team", RoomAction::Order(HostOrder::SetTeam(id, team)), team_name(team), Tone::Plain);
        }
        Self::ask(question.answer("remove", RoomAction::Remove(id), msg!("rooms-remove"), Tone::Danger), cx);
    }

    fn ask_to_leave(&mut self, cx: &mut Services) {
        let has_guests = self.room.is_host() && self.room.members.iter().skip(1).any(|member| !member.entrant.is_bot());
        let is_playing = self.room.running().is_some_and(|live| live.is_playing());
        let text = match (self.room.end.is_none(), has_guests, is_playing) {
            (true, true, _) => msg!("rooms-close-question"),
            (true, false, true) => msg!("rooms-leave-question"),
            _ => return cx.close(),
        };
        let question = Question::new(msg!("rooms-leave"), cx.catalogue.string(text));
        Self::ask(question.answer("leave", RoomAction::Leave, msg!("leave"), Tone::Danger), cx);
    }

    fn outside<'a>(&'a self, ui: Ui<'a, RoomAction>, cx: &Services) -> Node<'a> {
        let (theme, end) = (ui.theme, self.room.end.as_ref());
        let waiting = if self.room.is_knocking() { msg!("rooms-knocking") } else { msg!("rooms-connecting") };
        let text = end.map_or(waiting, words::describe_end);
        let needs_internet =
            end.is_some_and(|end| end.may_be_too_far()) && !cx.settings.internet_play && !self.room.is_host();
        let content = ui
            .column()
            .child(ui.picture("rooms/gathering", vec2(360.0, 300.0)).height(230.0))
            .child(ui.status(ui.paragraph(text, theme.label().centred()), "state", msg!("together"), text))
            .child(ui.paragraph(msg!("rooms-try-internet"), theme.small().centred()).shown(needs_internet))
            .child(
                ui.back_button(RoomAction::Leave, if end.is_some() { msg!("done") } else { msg!("cancel") }).primary(),
            );
        fairground(&ui).child(ui.dialog(msg!("together"), (600.0, 490.0), content).cover())
    }

    fn connection_warning<'a>(&self, ui: Ui<'a, RoomAction>) -> Option<Node<'a>> {
        let text = msg!("rooms-reconnecting", seconds = self.room.time_to_return()?.as_secs() as u32);
        let strip = ui.row().panel().padding_xy(16.0, 8.0).align(Align::Centre).child(ui.icon(
            "icons/warning",
            26.0,
            ui.theme.colours.warning,
        ));
        let strip = ui.status(strip.child(ui.label(text, ui.theme.body())), "connection", text, Text::Verbatim(""));
        Some(strip.margin(10.0).inside(1.0, 1.0).on_top())
    }
}

fn tickets_for(outcome: &MatchOutcome, seat: usize) -> u32 {
    let own = outcome.replay.inputs.iter().filter(|timed| usize::from(timed.input.player) == seat);
    let inputs = Vec::from_iter(own.map(|timed| TimedInput { input: timed.input.control.by(0), ..*timed }));
    let has_won = outcome.results.len() > 1 && outcome.place_of(seat) == 1;
    TicketPay::in_full(Effort::measure(&inputs, 1, 0..outcome.results[seat].ticks), has_won, 0).total()
}

impl Screen for RoomScreen {
    type Action = RoomAction;

    fn info(&self) -> ScreenInfo {
        let info = match (self.phase(), &self.room.live) {
            (RoomPhase::Match, Some(live)) => {
                let game = live.board.terms.level.game;
                let input = if self.is_steering() { ScreenInput::Playing { people: 1 } } else { ScreenInput::Menu };
                ScreenInfo { tune: game.look.play_tune, input, ..ScreenInfo::of_game("room-match", game) }
            }
            (RoomPhase::Results, _) => ScreenInfo::full("room-results"),
            (RoomPhase::Lobby, _) => ScreenInfo::full("room"),
            _ => ScreenInfo::full("room-door"),
        };
        ScreenInfo { is_live: self.room.end.is_none(), ..info }
    }

    fn view<'a>(&'a self, ui: Ui<'a, RoomAction>, cx: &'a Services) -> Node<'a> {
        let page = match (self.phase(), &self.room.live, &self.room.outcome, &self.room.plan) {
            (RoomPhase::Match, Some(live), ..) => self.match_view(live, ui, cx),
            (RoomPhase::Results, _, Some(outcome), _) => self.results_view(outcome, ui),
            (RoomPhase::Lobby, .., Some(plan)) => self.lobby_view(plan, ui, cx),
            _ => self.outside(ui, cx),
        };
        page.children(self.connection_warning(ui))
    }

    fn act(&mut self, action: RoomAction, cx: &mut Services) {
        match action {
            RoomAction::Wish(wish) => {
                if !self.room.wish(wish) {
                    cx.sound("ui/denied");
                }
            }
            RoomAction::Plan(step) => {
                self.chooser.iter_mut().for_each(|chooser| self.room.announce(chooser.step(step, cx)))
            }
            RoomAction::AddBot => self.room.add_bot(words::bot_name(&cx.catalogue)),
            RoomAction::SetBotSkill(skill) => self.room.set_bot_skill(skill),
            RoomAction::Manage(member) => self.manage(member, cx),
            RoomAction::Order(order) => self.room.order(order),
            RoomAction::Remove(member) => {
                if self.room.remove(member) {
                    cx.announce(msg!("rooms-invite-changed"));
                }
            }
            RoomAction::CopyInvite => {
                self.room.invite().into_iter().for_each(|invite| cx.request(Request::Copy(invite.to_string())))
            }
            RoomAction::Help => self.room.plan.iter().for_each(|plan| cx.go(Route::Help(plan.level.game))),
            RoomAction::Start => self.room.begin_next(),
            RoomAction::ToLobby => self.seconds_since_end = None,
            RoomAction::WatchReplay => {
                self.room.outcome.iter().for_each(|outcome| cx.try_go(theatre::way_to_watch(outcome.replay.clone())));
            }
            RoomAction::Steer(steer) => self.steer(steer, cx),
            RoomAction::Board(action) => self.use_board(action, cx),
            RoomAction::NextTarget => self.choose_next_target(cx),
            RoomAction::ShowAllFields => self.controls.watched = None,
            RoomAction::LetGo => self.let_go(),
            RoomAction::OpenMenu => self.open_menu(cx),
            RoomAction::AskToLeave => self.ask_to_leave(cx),
            RoomAction::Leave => cx.close(),
        }
    }

    fn update(&mut self, elapsed: Duration, cx: &mut Services) {
        self.run(elapsed, cx);
    }

    fn idle(&mut self, elapsed: Duration, cx: &mut Services) {
        self.run(elapsed, cx);
    }

    fn close(&mut self, cx: &mut Services) {
        self.room.leave();
        self.take_news(cx);
    }

    fn session(&self) -> Option<&dyn Session> {
        let board = &self.room.live.as_ref().filter(|_| self.phase() == RoomPhase::Match)?.board;
        Some(&*board.fields[self.large_seat(board).unwrap_or(board.leader())].session)
    }
}
