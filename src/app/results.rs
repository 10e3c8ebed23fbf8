//! How a round went, and where to go from it.

use std::time::Duration;

use glam::{Vec2, vec2};

use super::name_entry::NameEntry;
use super::scores::Scores;
use crate::audio::Effect;
use crate::canvas::effects::{Effects, Look, Particle};
use crate::canvas::{Colour, Rect, Sprite, ease};
use crate::kit::{Context, Driver, Launch, Reply, Screen, Sequel, Session, TallyLine};
use crate::round::{Action, State, Status};
use crate::ui::{Act, Button, Edge, Focus, Key, Ui, UserInput, short_text};

const COUNT_SECONDS: f32 = 0.9;
/// When each star lands, and how many semitones up it rings.
const STARS: [(f32, f32); 3] = [(0.45, 0.0), (0.75, 4.0), (1.05, 7.0)];
const RECORD_AT_SECONDS: f32 = 1.4;
const STAR_SIDE: f32 = 84.0;
const SPARKLE_UNIT: f32 = 40.0;
const MAX_NAME_CHARACTERS: usize = 16;

pub fn headline(state: State) -> &'static str {
    match state {
        State::Won => "Cleared!",
        State::Lost => "Game over",
        State::Over => "Time's up!",
        State::Playing => "The end",
    }
}

pub struct Results {
    launch: Launch,
    status: Status,
    tally: Vec<TallyLine>,
    /// The replay's name, if the score is in the table.
    kept: Option<String>,
    is_record: bool,
    seconds: f32,
    last_fired_at: f32,
    /// Placed from the middle star, in units of `SPARKLE_UNIT`.
    sparkles: Effects,
}

impl Results {
    pub fn new(launch: Launch, session: &dyn Session, kept: Option<String>, best_before: Option<i64>) -> Self {
        let status = session.status();
        let is_record = kept.is_some() && status.score > best_before.unwrap_or(0);
        Self {
            launch,
            status,
            tally: session.tally(),
            kept,
            is_record,
            seconds: 0.0,
            last_fired_at: 0.0,
            sparkles: Effects::new(0),
        }
    }

    fn earned(&self) -> usize {
        self.launch.level.about().stars_for(self.status.score)
    }

    fn star_offset(index: usize) -> Vec2 {
        vec2((index as f32 - 1.0) * (STAR_SIDE + 14.0), if index == 1 { -8.0 } else { 4.0 })
    }

    fn draw_stars(&self, area: Rect, thresholds: [i64; 3], ui: &mut Ui) {
        for (index, (lands_at, _)) in STARS.into_iter().enumerate() {
            let (centre, turn) = (area.at(0.5, 0.42) + Self::star_offset(index), (index as f32 - 1.0) * 0.16);
            ui.canvas.sprite(Sprite::square("icons/star-empty", centre, STAR_SIDE).turned(turn));
            if index < self.earned() {
                let swell = ease::overshoot((self.seconds - lands_at) / 0.25);
                ui.canvas.sprite(Sprite::square("icons/star", centre, STAR_SIDE).turned(turn).swollen(swell));
            }
            ui.canvas.text(thresholds[index], centre + vec2(0.0, STAR_SIDE * 0.62), ui.theme.small().centred());
        }
        ui.canvas.with(ui.canvas.pen.moved(area.at(0.5, 0.42)).scaled(SPARKLE_UNIT), |canvas| {
            self.sparkles.draw(canvas, self.seconds, false);
        });
    }

    fn draw_tally(&self, area: Rect, ui: &mut Ui) {
        let theme = ui.theme;
        ui.well(area);
        for (index, line) in self.tally.iter().enumerate() {
            let row = area.grown(-12.0).cell(1, self.tally.len(), 0.0, index);
            let style = if line.points == 0 { theme.body().coloured(theme.colours.muted) } else { theme.body() };
            ui.canvas.text(line.label, row.at(0.02, 0.5), style);
            ui.canvas.text(
                format_args!("× {}", line.count),
                row.at(0.7, 0.5),
                style.coloured(theme.colours.muted).right(),
            );
            let points = if line.points == 0 { style } else { style.coloured(theme.colours.accent) };
            ui.canvas.text(line.points, row.at(0.98, 0.5), points.right());
        }
    }

    fn draw_standing(&self, area: Rect, ui: &mut Ui, cx: &Context) {
        let theme = ui.theme;
        let record = self.launch.ranked_as.as_ref().and_then(|(_, key)| cx.profile.level(self.launch.game.name(), key));
        let rank = record.zip(self.kept.as_ref()).and_then(|(record, kept)| record.rank_of(kept));
        let (at, style) = (area.centre(), theme.label().coloured(theme.colours.muted).centred().within(area.size.x));
        match (rank, record.and_then(|record| record.scores.first())) {
            _ if self.is_record => {
                let swell = ease::overshoot((self.seconds - RECORD_AT_SECONDS) / 0.25);
                ui.canvas.text("New best!", at, style.coloured(theme.colours.focus).scaled(swell * 1.15));
            }
            (Some(rank), Some(best)) => {
                ui.canvas.text(format_args!("Place {}, best {}", rank + 1, best.score), at, style)
            }
            (None, Some(best)) => ui.canvas.text(format_args!("Best {}", best.score), at, style),
            (_, None) => ui.canvas.text(&self.launch.level.about().name, at, style),
        }
    }
}

impl Screen for Results {
    fn name(&self) -> &'static str {
        "results"
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn update(&mut self, elapsed: Duration, cx: &mut Context) {
        let span = self.seconds..self.seconds + elapsed.as_secs_f32();
        self.seconds = span.end;
        if span.end < COUNT_SECONDS && self.status.score != 0 && (span.start * 16.0) as u32 != (span.end * 16.0) as u32
        {
            cx.cues.play(Effect::new("ui/count").pitch(1.0 + 0.4 * span.end));
        }
        for (index, (lands_at, semitones)) in STARS.into_iter().enumerate().take(self.earned()) {
            if span.contains(&lands_at) {
                cx.cues.play(Effect::new("ui/star").pitch(libm::exp2f(semitones / 12.0)));
                let sparkle = Particle::new(
                    Look::Twinkle,
                    lands_at,
                    Self::star_offset(index) / SPARKLE_UNIT,
                    Colour::hex(0xffe9a8),
                );
                self.sparkles.burst(Particle { size: 0.6, lifetime: 0.8, ..sparkle }, 10, 2.0);
            }
        }
        if self.is_record && span.contains(&RECORD_AT_SECONDS) {
            cx.sound("ui/record");
        }
    }

    fn draw(&self, ui: &mut Ui, cx: &Context) {
        let (theme, space) = (ui.theme, ui.theme.space);
        let mut inside =
            ui.dialog(ui.view.centred(vec2(780.0, 480.0), vec2(480.0, 800.0)), headline(self.status.state));
        let has_next = !matches!(self.launch.sequel, Sequel::None);
        let mut footer =
            inside.cut_bottom(ui.view.pick(1.0, if has_next { 2.2 } else { 1.0 }) * space.control, space.margin);
        let mut summary =
            if ui.view.is_wide { inside.cut_left(340.0, space.margin) } else { inside.cut_top(240.0, space.gap) };

        match self.launch.level.about().stars {
            Some(thresholds) => self.draw_stars(summary.cut_top(124.0, 0.0), thresholds, ui),
            None => {
                let tint =
                    if self.status.state == State::Won { theme.colours.accent } else { theme.colours.muted.faded(0.4) };
                ui.icon("icons/trophy", summary.cut_top(124.0, 0.0).centre(), STAR_SIDE, tint);
            }
        }
        self.draw_standing(summary.cut_bottom(36.0, 0.0), ui, cx);
        let counted = (self.status.score as f64 * f64::from(ease::out(self.seconds / COUNT_SECONDS))).round();
        ui.canvas.text(counted as i64, summary.centre(), theme.gilded(theme.sizes.huge * 1.2).centred());

        let mut standing = self.launch.ranked_as.as_ref().map(|_| inside.cut_bottom(48.0, space.gap));
        self.draw_tally(inside, ui);
        if let Some(row) = &mut standing {
            if self.kept.is_some() {
                let label = short_text(format_args!("Name: {}", cx.profile.player));
                ui.button(row.cut_left(row.size.x * 0.55, space.gap), Button::new("name", &label).icon("icons/design"));
            }
            ui.button(*row, Button::new("scores", "Top ten").icon("icons/trophy"));
        }

        let again = if matches!(self.launch.driver, Driver::Tape(_)) { "Watch again" } else { "Retry" };
        let (retry, next) =
            (Button::new("retry", again).icon("icons/retry"), Button::new("next", "Next level").icon("icons/next"));
        let leads_on = has_next && (self.status.state == State::Won || self.earned() > 0);
        if has_next {
            let area = if ui.view.is_wide {
                footer.cut_right(250.0, space.gap)
            } else {
                footer.cut_top(space.control, space.gap)
            };
            ui.button(area, if leads_on { next.primary() } else { next });
        }
        let [leave_area, retry_area] = footer.columns(space.gap);
        ui.button(leave_area, Button::new("leave", "Leave").icon("icons/home"));
        ui.button(retry_area, if leads_on { retry } else { retry.primary() });
    }

    fn input(&mut self, input: &UserInput, _focus: &Focus, cx: &mut Context) -> bool {
        // Someone still hammering the fire key must not skip the results unseen.
        let is_late_shot = *input == UserInput::Key(Key::Action(Action::Fire), Edge::Down)
            && self.seconds - std::mem::replace(&mut self.last_fired_at, self.seconds) < COUNT_SECONDS;
        is_late_shot || super::pause::retries(input, cx)
    }

    fn act(&mut self, act: Act, cx: &mut Context) {
        match (act.pressed(), &self.launch.ranked_as) {
            (Some("name"), _) => {
                let objection = |name: &str| name.trim().is_empty().then_some("Type a name.");
                cx.open(NameEntry::new("Your name", cx.profile.player.clone(), MAX_NAME_CHARACTERS, objection));
            }
            (Some("scores"), Some((_, key))) => {
                cx.open(Scores::new(self.launch.game, &self.launch.level.about().name, key, self.kept.clone()));
            }
            (Some("back"), _) => cx.close_with(Reply::Choice("leave")),
            (Some(choice), _) => cx.close_with(Reply::Choice(choice)),
            (None, _) => {}
        }
    }

    fn reply(&mut self, reply: Reply, cx: &mut Context) {
        let (Reply::Text(name), Some(replay), Some((_, key))) =
            (reply, self.kept.clone(), self.launch.ranked_as.clone())
        else {
            return;
        };
        let game = self.launch.game.name();
        cx.change_profile(move |profile| {
            profile.player = name.trim().to_owned();
            for score in profile.level_mut(game, &key).scores.iter_mut().filter(|score| score.replay == replay) {
                score.name = name.trim().to_owned();
            }
        });
    }
}
