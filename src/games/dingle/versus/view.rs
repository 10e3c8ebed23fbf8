//! Versus in picture and sound: two fields, what is on its way to each, and who is ahead.

use glam::{Vec2, vec2};

use super::cast::Player;
use super::rules::{BREAK_TICKS, GAP, Versus, VersusEvent, WINS_NEEDED};
use crate::base::{Colour, Rect, ease};
use crate::engine::audio::{Cues, Effect};
use crate::engine::canvas::{Canvas, Shape, Sprite, TextStyle};
use crate::game_api::{DrawContext, GameView, Places, RoundReport, TallyLine};
use crate::games::dingle::rules::{self, HEIGHT, MOST_AT_ONCE};
use crate::games::dingle::view::{Brother, BrotherMood, DingleView, PLUM, Place, gumball, mood_of};
use crate::sim::round::{Rules, State, TICK_SECONDS};
use crate::ui::{Grouped, Ui, Viewport};

const ALARM: Colour = Colour::hex(0xff4d5e);
const POST: [Colour; 2] = [Colour::hex(0x7a4bc4), Colour::hex(0x43278a)];
/// More that are waiting show only as a number.
const MAX_STACKED: u32 = 11;
const CROSSING_SECONDS: f32 = 0.45;
const HINTS: [&str; 2] = ["{p1-left}{p1-right} aim, {p1-fire} shoots", "{p2-left}{p2-right} aim, {p2-fire} shoots"];

pub struct VersusView {
    sides: [DingleView; 2],
    seed: u64,
    /// When each last had balls sent to it, and how many.
    threats: [(f32, u32); 2],
    scratch: Vec<rules::DingleEvent>,
}

struct VersusLayout {
    arena: Rect,
    pause_button: Rect,
    cards: [Rect; 2],
    feet: [Vec2; 2],
    height: f32,
}

impl VersusLayout {
    fn new(view: &Viewport, size: Vec2) -> Self {
        let area = view.area;
        if view.is_wide {
            let arena =
                Rect::around(area.centre(), vec2(area.size.x - 400.0, (area.size.y - 56.0).min(800.0))).fit(size);
            let across = [arena.min.x - 106.0, arena.max().x + 106.0];
            let top = (arena.min.y - 8.0).min(area.centre().y - 330.0);
            return Self {
                arena,
                pause_button: Rect::xywh(across[1] + 26.0, top, 60.0, 52.0),
                cards: across.map(|x| Rect::xywh(x - 86.0, top + 66.0, 172.0, 168.0)),
                feet: across.map(|x| vec2(x, area.max().y - 30.0)),
                height: 220.0,
            };
        }
        let mut column = Rect::around(area.centre(), vec2(524.0, 880.0));
        let mut top = column.cut_top(168.0, 20.0);
        let (cards, ground) = ([top.cut_left(218.0, 0.0), top.cut_right(218.0, 0.0)], column.cut_bottom(220.0, 0.0));
        Self {
            arena: Rect::around(column.centre(), column.size - vec2(16.0, 16.0)).fit(size),
            pause_button: Rect::around(top.at(0.5, 0.17), vec2(60.0, 56.0)),
            cards,
            feet: [ground.at(0.22, 0.97), ground.at(0.78, 0.97)],
            height: 220.0,
        }
    }
}

impl VersusView {
    /// The balls that wait to come at `player`, stacked beside that field. Those of the next volley are lit.
    fn draw_incoming(&self, versus: &Versus, player: u8, canvas: &mut Canvas, moment: &DrawContext) {
        let (side, (since, sent)) = (2.0 * f32::from(player) - 1.0, self.threats[usize::from(player)]);
        let incoming = versus.fields[usize::from(player)].siege.as_ref().map_or(0, |siege| siege.incoming);
        let foot = vec2(versus.field().x / 2.0 + side * 0.46, HEIGHT - 0.5);
        let tube = |count: u32| [foot, foot - vec2(0.0, 0.72 * (count.max(1) - 1) as f32)];
        let ([from, to], [_, lit]) = (tube(MAX_STACKED), tube(incoming.min(MOST_AT_ONCE)));
        canvas.shape(Shape::line(from, to, 0.84, PLUM));
        (1..=MAX_STACKED).for_each(|place| canvas.shape(Shape::circle(tube(place)[1], 0.09, POST[0])));
        if incoming == 0 || !versus.is_on() {
            return;
        }
        canvas.shape(Shape::line(
            from,
            lit,
            0.84,
            ALARM.faded(0.8 + 0.2 * ease::wave(moment.decoration_seconds() * 1.5)),
        ));
        let badge = to - vec2(0.0, 1.1);
        canvas.shape(Shape::circle(badge, 0.48, PLUM));
        canvas.shape(Shape::circle(badge, 0.42, Colour::hex(0xc41e3a)));
        canvas.text(incoming.min(99), badge, TextStyle::new(0.52, Colour::WHITE).centred());
        for index in 0..incoming.min(MAX_STACKED) {
            let (rest, source) =
                (tube(index + 1)[1], versus.origin(1 - player) + vec2(versus.fields[0].size().x / 2.0, 4.0));
            let late = 0.04 * (index + sent).saturating_sub(incoming) as f32;
            let flown = if index + sent >= incoming {
                ease::out((moment.seconds - since - late) / CROSSING_SECONDS)
            } else {
                1.0
            };
            let centre = source.lerp(rest, flown) - vec2(0.0, 1.5 * ease::wave(flown / 2.0));
            canvas.shape(Shape::circle(centre, 0.36, PLUM));
            canvas.shape(
                Shape::circle(centre, 0.31, Colour::WHITE).down_to(gumball(7, moment.settings).colour.mix(PLUM, 0.35)),
            );
        }
    }

    fn draw_card(versus: &Versus, player: u8, name: &str, card: Rect, ui: &mut Ui) {
        let (theme, field) = (ui.theme, &versus.fields[usize::from(player)]);
        ui.panel(card);
        let room = card.size.x - 16.0;
        ui.canvas.text(name, card.at(0.5, 0.15), theme.gilded(theme.sizes.heading).centred().within(room));
        for win in 0..WINS_NEEDED {
            let sprite = if win < versus.wins[usize::from(player)] { "icons/star" } else { "icons/star-empty" };
            ui.icon(sprite, card.at(0.5, 0.42) + vec2(48.0 * f32::from(win) - 24.0, 0.0), 44.0, Colour::WHITE);
        }
        ui.canvas.text(Grouped(versus.status(player).score), card.at(0.5, 0.68), theme.label().centred().within(room));
        let (line, small) = (card.at(0.5, 0.87), theme.small().centred().within(room));
        match field.shots_to_row() {
            Some(1) => ui.canvas.text("New row next shot!", line, small.coloured(theme.colours.warning)),
            shots => ui.canvas.text(format_args!("New row in {} shots", shots.unwrap_or(0)), line, small),
        }
    }

    fn draw_break(versus: &Versus, names: [&str; 2], arena: Rect, ui: &mut Ui) {
        let (theme, age) = (ui.theme, (BREAK_TICKS - versus.break_ticks) as f32 * TICK_SECONDS);
        let board = Rect::around(arena.at(0.5, 0.62), vec2(440.0, 150.0));
        ui.with(ui.canvas.pen.faded(ease::out((age - 0.4) / 0.25)), |ui| {
            ui.panel(board);
            let style = theme.gilded(theme.sizes.title).centred().within(board.size.x - 30.0);
            match versus.winner {
                Some(winner) => {
                    ui.canvas.text(format_args!("Game to {}!", names[usize::from(winner)]), board.at(0.5, 0.32), style)
                }
                None => ui.canvas.text("A draw!", board.at(0.5, 0.32), style),
            }
            let next = format_args!(
                "Game {} begins in {}",
                versus.game + 1,
                (versus.break_ticks as f32 * TICK_SECONDS).ceil()
            );
            ui.canvas.text(next, board.at(0.5, 0.72), theme.label().centred());
        });
    }
}

impl GameView<Versus> for VersusView {
    const HAS_AIM_GUIDE: bool = true;

    fn new(versus: &Versus, seed: u64) -> Self {
        let sides = versus.fields.each_ref().map(|field| DingleView::of(field, seed));
        Self { sides, seed, threats: [(f32::MIN, 0); 2], scratch: Vec::with_capacity(512) }
    }

    fn react(&mut self, versus: &Versus, events: &[VersusEvent], now: f32, cues: &mut Cues) {
        for &event in events {
            match event {
                VersusEvent::GameBegan => {
                    *self = Self::new(versus, self.seed);
                    cues.play(Effect::new("ui/go"));
                }
                VersusEvent::GameEnded => cues.play(Effect::new("dingle/cheer")),
                VersusEvent::Of(player, rules::DingleEvent::Sent(count)) => {
                    self.threats[usize::from(1 - player)] = (now, count);
                    cues.play(Effect::new("dingle/warning").pan(0.6 - 1.2 * f32::from(player)).pitch(1.3).gain(0.6));
                }
                VersusEvent::Of(..) => {}
            }
        }
        for ((view, field), player) in self.sides.iter_mut().zip(&versus.fields).zip(0..) {
            self.scratch.clear();
            self.scratch.extend(events.iter().filter_map(|&event| match event {
                VersusEvent::Of(whose, event) if whose == player => Some(event),
                _ => None,
            }));
            let mut own = Cues::default();
            view.follow(field, &self.scratch, now, &mut own);
            own.effects().iter().for_each(|effect| cues.play(effect.pan(effect.pan * 0.4 + f32::from(player) - 0.5)));
        }
    }

    fn places(view: &Viewport, field: Vec2) -> Places {
        let VersusLayout { arena, pause_button, cards, .. } = VersusLayout::new(view, field);
        Places {
            field: arena,
            pause_button,
            tag: view.pick(cards[0].at(0.5, 0.0) - vec2(0.0, 40.0), arena.at(0.5, 1.0) + vec2(0.0, 40.0)),
        }
    }

    fn draw_backdrop(versus: &Versus, ui: &mut Ui) {
        Place::of(versus.fields[0].difficulty).draw(ui);
    }

    fn draw_field(&self, versus: &Versus, canvas: &mut Canvas, moment: &DrawContext) {
        let post = Rect::around(versus.field() / 2.0, vec2(GAP + 0.2, HEIGHT + 0.2));
        canvas.shape(Shape::rounded(post, 0.0, POST[0]).down_to(POST[1]));
        for ((view, field), player) in self.sides.iter().zip(&versus.fields).zip(0..) {
            // Balls come in from above and below the frame.
            let pen = canvas.pen.moved(versus.origin(player)).clipped(Rect::new(Vec2::ZERO, field.size()).grown(0.34));
            let moment = DrawContext { pointer: moment.pointer.filter(|_| player == 0), ..*moment };
            canvas.with(pen, |canvas| view.draw(field, canvas, &moment));
        }
        let emblem = Rect::around(vec2(versus.field().x / 2.0, 1.6), vec2(256.0, 200.0) / 256.0 * GAP * 1.1);
        canvas
            .sprite(Sprite::new("dingle/versus", emblem).turned(0.05 * ease::wave(moment.decoration_seconds() * 0.4)));
        (0..2).for_each(|player| self.draw_incoming(versus, player, canvas, moment));
    }

    fn draw_interface(&self, versus: &Versus, ui: &mut Ui, moment: &DrawContext) {
        let (layout, players) = (VersusLayout::new(&ui.view, versus.field()), Player::pair(versus.computer(1)));
        for (index, player) in [0, 1].into_iter().zip(0u8..) {
            let field = &versus.fields[index];
            Self::draw_card(versus, player, players[index].name(), layout.cards[index], ui);
            let mood = match versus.winner {
                _ if versus.is_on() => mood_of(Brother::Pip, &self.sides[index], field, moment.seconds),
                winner if winner == Some(player) => BrotherMood::Cheering,
                _ => BrotherMood::Sad,
            };
            players[index].draw(mood, layout.feet[index], layout.height, moment.decoration_seconds(), ui.canvas);

            let is_new = moment.is_person && versus.game == 1 && field.turns == 0 && moment.intro_seconds_left < -0.6;
            let scale = layout.arena.size.y / HEIGHT;
            let own = Rect::new(layout.arena.min + versus.origin(player) * scale, field.size() * scale);
            let line = match (versus.computer(1), player) {
                (None, _) => HINTS[index],
                (Some(_), 0) => "{left}{right} aim, {fire} shoots",
                _ => "",
            };
            if is_new && !line.is_empty() {
                let area = Rect::around(own.at(0.5, 0.6), vec2((own.size.x - 12.0).min(320.0), 46.0));
                ui.panel(area);
                ui.hint(line, area.centre(), ui.theme.body().centred().within(area.size.x - 14.0));
            }
        }
        if versus.break_ticks > 0 {
            Self::draw_break(versus, players.map(Player::name), layout.arena, ui);
        }
    }

    fn verdict(versus: &Versus) -> RoundReport {
        let players = Player::pair(versus.computer(1));
        let line = |player: u8| TallyLine {
            label: players[usize::from(player)].name(),
            count: versus.wins[usize::from(player)].into(),
            points: versus.status(player).score,
        };
        let headline = match versus.status(0).state {
            State::Won | State::Lost => "Match!",
            State::Over if versus.wins[0] == versus.wins[1] => "A draw!",
            _ => "The end",
        };
        RoundReport { headline, tally: vec![line(0), line(1)], again: "Rematch" }
    }
}
