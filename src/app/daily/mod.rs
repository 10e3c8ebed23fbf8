//! Today's five rounds, their medals, and the streak.

mod result;

use std::time::Duration;

use glam::{Vec2, vec2};
use jiff::ToSpan;
use jiff::civil::Date;
use result::{DayResult, medal_look};

use super::arcade::draw_fairground;
use super::dates::{long_date, short_weekday};
use crate::base::jobs::Pending;
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{Shape, Sprite};
use crate::game_api::{GameDef, Launch, Request, Route, Screen, ScreenInfo, Services, daily, menu};
use crate::games;
use crate::ui::{Align, Builder, Node, Ui, msg};

const DAYS_SHOWN: i32 = 7;
/// The size of `arcade/ticket`, and the parts of it that have the game's title, the best score and the icon.
const TICKET: Vec2 = vec2(480.0, 160.0);
const TICKET_TITLE: Rect = Rect::xywh(41.0, 29.0, 197.0, 96.0);
const TICKET_SCORE: Rect = Rect::xywh(240.0, 29.0, 112.0, 96.0);
const TICKET_ICON: Rect = Rect::xywh(396.0, 53.0, 48.0, 48.0);
const TICKET_RED: Colour = Colour::hex(0xa01c48);

pub struct DailyDialog {
    today: Date,
    rounds: [DailyRound; games::ALL.len()],
    /// The round that was chosen, until it has been made.
    chosen: Option<usize>,
}

/// One game's round, which a job makes.
struct DailyRound {
    game: &'static GameDef,
    making: Pending<Launch>,
    launch: Option<Launch>,
}

pub enum DailyAction {
    Play(usize),
    CopyResult,
    Close,
}

impl DailyDialog {
    pub fn new(cx: &mut Services) -> Self {
        let today = cx.now().date();
        let round =
            |game| DailyRound { game, making: cx.jobs.compute(move || daily::launch(game, today)), launch: None };
        Self { today, rounds: games::ALL.map(round), chosen: None }
    }

    /// The length of the streak, and the time that is left of today.
    fn streak<'a>(&self, ui: &Builder<'a>, cx: &Services) -> Node<'a> {
        let (theme, days, now) = (ui.theme, cx.profile.streak(self.today), cx.now());
        let flame = ui.scene(move |painter, area| {
            let glow = theme.colours.primary[1].faded(if days > 0 { 0.6 } else { 0.1 });
            let sway = 0.06 * ease::wave(painter.seconds * 0.7);
            painter.canvas.shape(Shape::glow(area.centre(), 80.0, glow));
            painter.canvas.sprite(Sprite::square("arcade/streak", area.centre(), area.size.y).turned(sway));
        });
        let minutes_left = 24 * 60 - i32::from(now.hour()) * 60 - i32::from(now.minute());
        let (hours, minutes) = (minutes_left / 60, minutes_left % 60);
        let time_left = match cx.profile.has_played_daily(self.today) {
            true => msg!("daily-time-to-next", hours = hours, minutes = minutes),
            false => msg!("daily-time-left", hours = hours, minutes = minutes),
        };
        let words = ui
            .column()
            .gap(0.0)
            .grow()
            .child(ui.readout(msg!("daily-streak", days = days), theme.gilded(theme.sizes.heading)))
            .child(ui.readout(time_left, theme.body().coloured(theme.colours.muted)));
        ui.row().align(Align::Centre).child(flame.size(Vec2::splat(84.0))).child(words)
    }

    /// One day of the last week, which has the day's medal, or else a tick if a daily round was finished on it.
    fn day<'a>(&self, ui: &Builder<'a>, date: Date, cx: &Services) -> Node<'a> {
        let (colours, style) = (&ui.theme.colours, ui.theme.small().centred());
        let (is_done, is_today) = (cx.profile.has_played_daily(date), date == self.today);
        let disc = ui.scene(move |painter, area| {
            let [top, bottom] = if is_done { colours.primary } else { [colours.well; 2] };
            painter.canvas.shape(Shape::circle(area.centre(), 19.0, top).down_to(bottom));
            if is_today {
                painter.canvas.shape(Shape::circle(area.centre(), 21.0, colours.focus).outline(2.5));
            }
        });
        let mark = match medal_look(DayResult::of(date, &cx.profile).medal()) {
            Some((medal, _)) => ui.icon(medal, 42.0, Colour::WHITE),
            None if is_done => ui.icon("icons/check", 22.0, colours.ink),
            None => ui.readout(i32::from(date.day()), style),
        };
        let disc = disc.height(42.0).justify(Align::Centre).child(mark);
        ui.column().gap(2.0).child(ui.readout(short_weekday(date), style)).child(disc)
    }

    /// The sixth place among the tickets, with today's result and the button that copies it.
    fn result<'a>(&self, ui: Ui<'a, DailyAction>, cx: &Services) -> Node<'a> {
        let (theme, result) = (ui.theme, DayResult::of(self.today, &cx.profile));
        let medals = ui.scene(move |painter, area| {
            for (index, medal) in result.medals.into_iter().enumerate() {
                let centre = area.at((index as f32 + 0.5) / result.medals.len() as f32, 0.5);
                match medal_look(medal) {
                    Some((medal, _)) => painter.icon(medal, centre, area.size.y, Colour::WHITE),
                    None => {
                        painter.canvas.shape(Shape::circle(centre, 10.0, theme.colours.muted.faded(0.5)).outline(2.0))
                    }
                }
            }
        });
        let points = msg!("daily-points", points = result.points(), most = DayResult::MOST_POINTS);
        let total =
            ui.column().gap(0.0).share(1.0).child(ui.readout(points, theme.gilded(theme.sizes.heading).centred()));
        let total = ui.status(total.child(medals.height(36.0)), "result", msg!("daily-result"), points);
        let copy = ui.button("copy", DailyAction::CopyResult, msg!("daily-copy")).min_width(112.0).height(50.0);
        let copy = ui.with_label(copy, msg!("daily-copy-result")).enabled(cx.profile.has_played_daily(self.today));
        let card = ui.row().well().gap(6.0).padding_xy(10.0, 0.0).margin(6.0).align(Align::Centre);
        card.size((TICKET * 0.7 - 12.0, TICKET * 0.66 - 12.0)).child(total).child(copy)
    }
}

fn ticket<'a>(ui: Ui<'a, DailyAction>, index: usize, round: &DailyRound, medal: u8, cx: &Services) -> Node<'a> {
    let (theme, colours) = (ui.theme, &ui.theme.colours);
    let record = round.launch.as_ref().and_then(|launch| launch.record(cx));
    let best = record.and_then(|record| Some(record.scores.first()?.score));
    let is_played = record.is_some_and(|record| record.rounds > 0);
    let paper = ui.scene(move |painter, area| {
        painter.focus_ring(area.grown(-4.0), 12.0);
        if painter.state.is_hovered {
            painter.canvas.shape(Shape::rounded(area, 14.0, colours.accent.faded(0.6)).blurred(6.0));
        }
        painter.canvas.sprite(Sprite::new("arcade/ticket", area));
    });
    let title = ui.scene(move |painter, area| {
        painter.canvas.shape(Shape::rounded(area, 10.0, colours.panel[0]).down_to(colours.well));
    });
    let standing = match (best, is_played) {
        _ if round.launch.is_none() => msg!("daily-making"),
        (Some(_), _) => msg!("daily-best"),
        (None, true) => msg!("daily-try-again"),
        (None, false) => msg!("daily-new"),
    };
    let standing = medal_look(medal).map_or(standing, |(_, name)| name);
    let score = ui
        .column()
        .gap(0.0)
        .justify(Align::Centre)
        .child(ui.readout(standing, theme.small().coloured(colours.ink).centred()))
        .children(best.map(|best| ui.readout(best, theme.label().coloured(colours.ink).centred())));
    let icon = if is_played { "icons/retry" } else { "icons/play" };
    let icon = ui.scene(move |painter, area| match medal_look(medal) {
        Some((medal, _)) => painter.icon(medal, area.centre(), area.size.y * 1.9, Colour::WHITE),
        None => painter.icon(icon, area.centre(), area.size.y, TICKET_RED),
    });
    let paper = paper
        .size((TICKET * 0.7, TICKET * 0.66))
        .child(title.padding(3.0).child(menu::title(&ui, round.game).grow()).part(TICKET_TITLE, TICKET))
        .child(score.part(TICKET_SCORE, TICKET))
        .child(icon.part(TICKET_ICON, TICKET));
    let label = msg!("daily-play", game = round.game.shown_title);
    let button = ui.pressable(paper, ("round", index), DailyAction::Play(index), label).focused_first(index == 0);
    ui.with_value(button, best.map_or(standing, |best| msg!("best-score", score = best)))
}

impl Screen for DailyDialog {
    type Action = DailyAction;

    fn info(&self) -> ScreenInfo {
        ScreenInfo::full("daily")
    }

    fn view<'a>(&'a self, ui: Ui<'a, DailyAction>, cx: &'a Services) -> Node<'a> {
        let date = msg!("daily-date", date = ui.resolve(long_date(&ui, self.today)));
        let days = (0..DAYS_SHOWN).rev().map(|days_ago| self.day(&ui, self.today.saturating_sub(days_ago.days()), cx));
        let progress = ui
            .along()
            .gap((12.0, 0.0))
            .up_to_width(900.0)
            .child(self.streak(&ui, cx).grow())
            .child(ui.grid(DAYS_SHOWN as usize).gap(0.0).width((430.0, 0.0)).align(Align::Centre).children(days));
        let medals = DayResult::of(self.today, &cx.profile).medals;
        let tickets = self.rounds.iter().enumerate().map(|(index, round)| ticket(ui, index, round, medals[index], cx));
        let back = ui.back_button(DailyAction::Close, msg!("daily-back")).icon("icons/back");
        let content = ui
            .column()
            .gap((20.0, 6.0))
            .child(ui.paragraph(date, ui.theme.body().centred()))
            .child(progress)
            .child(ui.row().wrap().gap((10.0, 0.0)).justify(Align::Centre).children(tickets).child(self.result(ui, cx)))
            .child(back.height(50.0).min_width(220.0).centred());
        let dialog = ui.dialog(msg!("daily-title"), (1080.0, 500.0), content);
        ui.scene(|painter, _| draw_fairground(painter)).child(dialog.cover())
    }

    fn act(&mut self, action: DailyAction, cx: &mut Services) {
        match action {
            DailyAction::Play(index) => self.chosen = Some(index),
            DailyAction::CopyResult => {
                let line = DayResult::of(self.today, &cx.profile).line(cx.profile.streak(self.today), &cx.catalogue);
                cx.request(Request::Copy(line));
            }
            DailyAction::Close => cx.close(),
        }
    }

    fn update(&mut self, _elapsed: Duration, cx: &mut Services) {
        if cx.now().date() != self.today {
            *self = Self { chosen: self.chosen, ..Self::new(cx) };
        }
        for round in self.rounds.iter_mut().filter(|round| round.launch.is_none()) {
            round.launch = round.making.take();
        }
        if let Some(launch) = self.chosen.and_then(|index| self.rounds[index].launch.clone()) {
            self.chosen = None;
            cx.go(Route::Play(launch));
        }
    }
}
