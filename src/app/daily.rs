//! Today's five rounds, and the streak.

use std::time::Duration;

use glam::{Vec2, vec2};
use jiff::civil::Date;

use super::arcade::draw_fairground;
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{Shape, Sprite};
use crate::game_api::{Launch, Route, Screen, Services, daily};
use crate::games;
use crate::ui::{Act, Behaviour, Button, Grouped, Id, Ui};

const DAYS_SHOWN: usize = 7;
/// The size of `arcade/ticket`.
const TICKET: Vec2 = vec2(480.0, 160.0);

pub struct DailyDialog {
    today: Date,
    rounds: [Launch; games::ALL.len()],
}

impl DailyDialog {
    pub fn new(cx: &Services) -> Self {
        let today = cx.now().date();
        Self { today, rounds: games::ALL.map(|game| daily::launch(game, today)) }
    }

    fn draw_streak(&self, mut area: Rect, ui: &mut Ui, cx: &Services) {
        let (theme, colours, streak) = (ui.theme, &ui.theme.colours, cx.profile.streak(self.today));
        let (mut week, mut words) = match ui.view.is_wide {
            true => (area.cut_right(430.0, 0.0), area),
            false => (area.cut_bottom(62.0, 0.0), area),
        };
        let flame = words.cut_left(96.0, 4.0).centre();
        ui.canvas.shape(Shape::glow(flame, 80.0, colours.primary[1].faded(if streak > 0 { 0.6 } else { 0.1 })));
        ui.canvas.sprite(Sprite::square("arcade/streak", flame, 84.0).turned(0.06 * ease::wave(ui.seconds * 0.7)));
        let (heading, at) = (theme.gilded(theme.sizes.heading).within(words.size.x), words.at(0.0, 0.36));
        match streak {
            0 => ui.canvas.text("Start a streak", at, heading),
            1 => ui.canvas.text("1 day", at, heading),
            _ => ui.canvas.text(format_args!("{streak} days in a row"), at, heading),
        }
        let minutes = 24 * 60 - i32::from(cx.now().hour()) * 60 - i32::from(cx.now().minute());
        let task = if cx.profile.has_played_daily(self.today) { "New rounds in" } else { "Finish any one within" };
        let line = format_args!("{task} {} h {} min", minutes / 60, minutes % 60);
        ui.canvas.text(line, words.at(0.0, 0.72), theme.body().coloured(colours.muted).within(words.size.x));

        week = Rect::around(week.centre(), vec2(week.size.x, 62.0));
        for (back, date) in
            std::iter::successors(Some(self.today), |date| date.yesterday().ok()).take(DAYS_SHOWN).enumerate()
        {
            let cell = week.cell(DAYS_SHOWN, 1, 0.0, DAYS_SHOWN - 1 - back);
            let (centre, is_done) = (cell.at(0.5, 0.66), cx.profile.has_played_daily(date));
            let [top, bottom] = if is_done { colours.primary } else { [colours.well; 2] };
            ui.canvas.text(date.strftime("%a"), cell.at(0.5, 0.12), theme.small().centred());
            ui.canvas.shape(Shape::circle(centre, 19.0, top).down_to(bottom));
            ui.canvas.shape(Shape::circle(centre, 21.0, colours.focus.faded(f32::from(back == 0))).outline(2.5));
            match is_done {
                true => ui.icon("icons/check", centre, 22.0, colours.ink),
                false => ui.canvas.text(date.day(), centre, theme.small().centred()),
            }
        }
    }
}

fn draw_ticket(index: usize, launch: &Launch, cell: Rect, ui: &mut Ui, cx: &Services) {
    let (theme, ink, ticket) = (ui.theme, ui.theme.colours.ink, cell.fit(TICKET));
    let mood = ui.control(
        Id::nth("round", index),
        ticket,
        if index == 0 { Behaviour::FirstButton } else { Behaviour::Button },
    );
    let ticket = ticket.moved(vec2(0.0, if mood.hovered && mood.pressed.is_none() { -3.0 } else { 0.0 }));
    ui.focus_ring(ticket.grown(-4.0), 12.0, mood);
    ui.canvas.sprite(Sprite::new("arcade/ticket", ticket));
    let title = Rect::around(ticket.at(0.29, 0.48), ticket.size * vec2(0.41, 0.6));
    ui.canvas.shape(Shape::rounded(title, 10.0, theme.colours.panel[0]).down_to(theme.colours.well));
    ui.canvas.sprite(Sprite::new(launch.game.title_sprite, title.grown(-3.0).fit(vec2(20.0, 9.0))));
    let (small, room) = (theme.small().coloured(ink).centred(), ticket.size.x * 0.23);
    let best = launch.best(cx);
    let is_played = launch.record(cx).is_some_and(|record| record.rounds > 0);
    let words = if best.is_some() {
        "Best"
    } else if is_played {
        "Try again"
    } else {
        "New"
    };
    ui.canvas.text(words, ticket.at(0.615, if best.is_some() { 0.34 } else { 0.48 }), small.within(room));
    if let Some(best) = best {
        ui.canvas.text(Grouped(best), ticket.at(0.615, 0.57), theme.label().coloured(ink).centred().within(room));
    }
    ui.icon(
        if is_played { "icons/retry" } else { "icons/play" },
        ticket.at(0.875, 0.48),
        ticket.size.y * 0.3,
        Colour::hex(0xa01c48),
    );
}

impl Screen for DailyDialog {
    fn name(&self) -> &'static str {
        "daily"
    }

    fn update(&mut self, _elapsed: Duration, cx: &mut Services) {
        if cx.now().date() != self.today {
            *self = Self::new(cx);
        }
    }

    fn draw(&self, ui: &mut Ui, cx: &Services) {
        draw_fairground(ui);
        let (theme, space, view) = (ui.theme, ui.theme.space, ui.view);
        let mut inside = ui.dialog(view.centred(vec2(1080.0, 590.0), vec2(500.0, 866.0)), "Daily round");
        let line = format_args!("{}: the same five for everyone", self.today.strftime("%-d %B %Y"));
        ui.canvas.text(
            line,
            inside.cut_top(24.0, view.pick(8.0, 0.0)).centre(),
            theme.body().centred().within(inside.size.x),
        );
        let streak = inside.cut_top(view.pick(104.0, 146.0), view.pick(16.0, 6.0));
        self.draw_streak(Rect::around(streak.centre(), streak.size.min(vec2(900.0, 200.0))), ui, cx);
        let footer = Rect::around(inside.cut_bottom(50.0, view.pick(space.gap, 4.0)).centre(), vec2(220.0, 50.0));
        let (count, columns) = (self.rounds.len(), view.pick(3, 1));
        for (index, launch) in self.rounds.iter().enumerate() {
            let cell = inside.cell(columns, count.div_ceil(columns), view.pick(10.0, 0.0), index);
            let missing = (index / columns * columns + columns).saturating_sub(count);
            draw_ticket(index, launch, cell.moved(vec2((cell.size.x + 10.0) * missing as f32 / 2.0, 0.0)), ui, cx);
        }
        ui.button(footer, Button::new("back", "Back").icon("icons/back"));
    }

    fn act(&mut self, act: Act, cx: &mut Services) {
        match act {
            Act::Press(Id { index: Some(index), .. }) => cx.go(Route::Play(self.rounds[index].clone())),
            _ if act.pressed() == Some("back") => cx.close(),
            _ => {}
        }
    }
}
