//! A room's screen after a match: the podium, everyone's place, and the way to the next match.

use glam::Vec2;

use super::screen::{CUP_BREAK_SECONDS, OUTRO_SECONDS, RoomAction, RoomScreen};
use super::{emotes, fairground, podium, words};
use crate::engine::canvas::{Shape, Sprite};
use crate::game_api::{Request, Services};
use crate::games::matches::{Standing, Standings, face, foul_name, paint_team_badge};
use crate::room::{CUP_ROUNDS, Cup, MatchOutcome};
use crate::ui::{Align, Node, Text, Ui, msg};

/// A longer list has two columns.
const ROWS_A_COLUMN: usize = 10;

impl RoomScreen {
    /// A cup's, if the match is a round of one.
    fn shown_standings(&self, outcome: &MatchOutcome) -> Standings {
        self.room.cup.as_ref().map_or_else(|| outcome.standings.clone(), |cup| cup.standings(outcome))
    }

    pub(super) fn open_results(&self, cx: &mut Services) {
        let Some(outcome) = &self.room.outcome else { return };
        let is_own = |standing: &&Standing| Some(standing.seat) == outcome.own_seat;
        let has_won = self.shown_standings(outcome).iter().find(is_own).is_some_and(|own| own.place == 1);
        cx.sound(if has_won { "ui/record" } else { "ui/over" });
        cx.request(Request::CloseDialogs);
    }

    pub(super) fn results_view<'a>(&'a self, outcome: &'a MatchOutcome, ui: Ui<'a, RoomAction>) -> Node<'a> {
        let (theme, cup, standings) = (ui.theme, self.room.cup.as_ref(), self.shown_standings(outcome));
        let seconds = self.seconds_since_end.unwrap_or(0.0) - OUTRO_SECONDS;
        let title = match cup {
            Some(cup) if cup.is_final() => msg!("rooms-cup-over"),
            Some(cup) => msg!("rooms-cup-after", round = cup.round, rounds = CUP_ROUNDS),
            None => Text::Authored(outcome.terms.level.name()),
        };
        let stage = ui.scene(move |painter, area| {
            let standings = self.shown_standings(outcome);
            let counting = standings.iter().filter(|standing| cup.is_some() || outcome.results[standing.seat].counts());
            let leaders = counting.take(3).map(|standing| (&outcome.terms.entrants[standing.seat], standing.place));
            podium::paint(leaders, cup.is_some_and(Cup::is_final), seconds, area, painter);
        });
        let tickets =
            ui.row().gap(6.0).centred().align(Align::Centre).child(ui.icon("icons/ticket", 32.0, theme.colours.accent));
        let tickets =
            tickets.child(ui.label(msg!("rooms-tickets", tickets = self.tickets_won), theme.gilded(theme.sizes.label)));
        let stage = ui.column().gap(0.0).grow().child(stage.grow()).child(tickets.shown(self.tickets_won > 0));

        let is_long = standings.len() > ROWS_A_COLUMN;
        let columns =
            standings.chunks(if is_long { standings.len().div_ceil(2) } else { ROWS_A_COLUMN }).map(|column| {
                ui.column()
                    .gap(4.0)
                    .share(1.0)
                    .children(column.iter().map(|&standing| self.standing_row(standing, outcome, ui)))
            });
        let list = ui.row().gap(6.0).children(columns);
        let ending = self.room.end.as_ref().map(|end| {
            let text = words::describe_end(end);
            ui.status(
                ui.paragraph(text, theme.body().coloured(theme.colours.warning).centred()),
                "state",
                msg!("together"),
                text,
            )
        });
        let list = ui.column().panel().padding(10.0).gap(8.0).children(self.knock(ui)).children(ending).child(list);
        let list = list.width((if is_long { 640.0 } else { 460.0 }, 0.0)).align_self((Align::Centre, Align::Fill));
        let heading = ui.readout(title, theme.gilded(theme.sizes.title).centred()).heading();
        let page =
            ui.column().grow().up_to_width(1280.0).child(heading).child(ui.along().grow().child(stage).child(list));
        fairground(&ui).child(page.child(self.ways_on(ui)))
    }

    fn standing_row<'a>(&'a self, standing: Standing, outcome: &'a MatchOutcome, ui: Ui<'a, RoomAction>) -> Node<'a> {
        let (theme, Standing { seat, place }, count) = (ui.theme, standing, outcome.results.len());
        let (entrant, result, member) = (&outcome.terms.entrants[seat], outcome.results[seat], outcome.members[seat]);
        let (height, style) = match count {
            ..=5 => (ui.viewport.pick(64.0, 50.0), theme.label()),
            6..=ROWS_A_COLUMN => (ui.viewport.pick(42.0, 32.0), theme.body()),
            _ => (ui.viewport.pick(42.0, 32.0), theme.body().scaled(ui.viewport.pick(0.95, 0.8))),
        };
        let figure = match (&self.room.cup, result.foul) {
            (_, Some(foul)) => foul_name(foul),
            _ if result.has_left => msg!("rooms-tile-left"),
            (Some(cup), _) => {
                let gained = Cup::points_for(Standing { seat, place: outcome.place_of(seat) }, outcome);
                msg!("rooms-cup-points", points = cup.points_of(member), gained = gained)
            }
            (None, _) => result.score.into(),
        };
        let portrait = ui.scene(move |painter, area| {
            painter.canvas.sprite(Sprite::new(self.emotes.sprite_of(member).unwrap_or(face(entrant)), area));
            paint_team_badge(entrant.team, area.at(0.85, 0.8), (area.size.x * 0.42).max(15.0), painter);
        });
        let ground =
            if outcome.own_seat == Some(seat) { theme.colours.button[1] } else { theme.colours.well.faded(0.7) };
        let row = ui.row().gap(5.0).height(height).padding_xy(6.0, 0.0).align(Align::Centre);
        let row = row
            .paint(move |painter, area| painter.canvas.shape(Shape::rounded(area, 10.0, ground)))
            .child(ui.readout(place, style.centred()).width(26.0))
            .child(portrait.size(Vec2::splat(height - 4.0)))
            .child(ui.readout(Text::Verbatim(entrant.name.as_str()), style).grow())
            .child(ui.label(
                figure,
                style.coloured(if result.counts() { theme.colours.accent } else { theme.colours.warning }).right(),
            ));
        ui.status(
            row,
            ("place", seat),
            msg!("scores-row", place = place, name = Text::Verbatim(entrant.name.as_str()), score = result.score),
            figure,
        )
    }

    fn ways_on<'a>(&'a self, ui: Ui<'a, RoomAction>) -> Node<'a> {
        if self.room.end.is_some() {
            let replay = ui.button("replay", RoomAction::WatchReplay, msg!("rooms-watch-replay")).icon("icons/replay");
            return ui
                .grid(2)
                .up_to_width(640.0)
                .child(replay)
                .child(ui.back_button(RoomAction::Leave, msg!("done")).primary());
        }
        let (back, onward) = match self.room.unfinished_cup() {
            Some(cup) => {
                let seconds = (CUP_BREAK_SECONDS - self.seconds_since_end.unwrap_or(0.0)).max(0.0).ceil() as u32;
                let label =
                    msg!("rooms-next-round", game = Cup::game_of_round(cup.round + 1).shown_title, seconds = seconds);
                let next = match self.room.is_host() {
                    true => ui.button("start", RoomAction::Start, label).icon("icons/play").primary(),
                    false => ui.status(
                        ui.column()
                            .panel()
                            .justify(Align::Centre)
                            .min_height(50.0)
                            .child(ui.readout(label, ui.theme.label().centred())),
                        "next",
                        label,
                        Text::Verbatim(""),
                    ),
                };
                (ui.back_button(RoomAction::AskToLeave, msg!("leave")).icon("icons/back"), next)
            }
            None => (
                ui.back_button(RoomAction::ToLobby, msg!("rooms-to-lobby")).icon("icons/back"),
                self.go_button(msg!("rooms-rematch"), ui),
            ),
        };
        let buttons = ui.row().grow().child(back.compact_when_tall().min_width((220.0, 0.0))).child(onward.grow());
        ui.along().gap((24.0, 8.0)).child(emotes::bar(ui.map(RoomAction::emote), 54.0).centred()).child(buttons)
    }
}
