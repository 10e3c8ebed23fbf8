//! The look of the end screen: the brothers in their place, with confetti for a win and rain for a loss.

use std::ops::Range;

use glam::{Vec2, vec2};

use crate::base::{Colour, Rect, ease};
use crate::engine::audio::SoundEffect;
use crate::engine::canvas::{Shape, Sprite};
use crate::engine::controls::UserInput;
use crate::game_api::{EndingButtons, EndingOptions, EndingStyle, NameBackdrop, Outcome, Services};
use crate::games::dingle::level::Difficulty;
use crate::games::dingle::rules::Dingle;
use crate::games::dingle::view::{Brother, BrotherMood, Figure, Place, darken, paint, toy_number};
use crate::sim::round::RoundState;
use crate::ui::{Align, Builder, Node, Painter, Text, Ui, msg};

const POKE_SECONDS: f32 = 0.9;
const FALLING_THINGS: usize = 70;
const FIGURE_SHAPE: Vec2 = vec2(6.0 / 7.0, 1.0);

/// Either brother can be poked, by the pointer or by his letter.
pub struct SoloEnding {
    difficulty: Difficulty,
    turns: u32,
    is_won: bool,
    poked_at: [f32; 2],
}

impl SoloEnding {
    pub fn new(outcome: &Outcome, rules: &Dingle) -> Self {
        let is_won = outcome.status.state == RoundState::Won;
        Self { difficulty: rules.field.difficulty, turns: rules.field.turns, is_won, poked_at: [-POKE_SECONDS; 2] }
    }

    fn brother<'a>(&self, brother: Brother, ui: Ui<'a, usize>, outcome: &Outcome) -> Node<'a> {
        let poke = (outcome.seconds - self.poked_at[brother as usize]) / POKE_SECONDS;
        let mood = if self.is_won || poke < 1.0 { BrotherMood::Cheering } else { BrotherMood::Sad };
        let figure = ui.scene(move |painter, area| {
            let feet = area.at(0.5, 0.97 - 0.4 * ease::wave(poke.min(1.0) / 2.0));
            Figure::new(brother, mood, feet, area.size.y, painter.seconds).draw(painter.canvas);
        });
        let label = msg!("dingle-poke", name = brother.name());
        ui.pressable(figure, ["pip", "bo"][brother as usize], brother as usize, label).pointer_only()
    }
}

impl EndingStyle for SoloEnding {
    fn options(&self) -> EndingOptions {
        EndingOptions {
            screen_name: if self.is_won { "dingle-won" } else { "dingle-lost" },
            name_button: "sign",
            name_screen_name: "dingle-name",
            name_invitation: Some(msg!("dingle-add-name")),
            next_label: msg!("dingle-next-map"),
            ..EndingOptions::USUAL
        }
    }

    fn update(&mut self, span: Range<f32>, _outcome: &Outcome, cx: &mut Services) {
        if span.contains(&0.0) {
            cx.sound(if self.is_won { "dingle/cheer" } else { "dingle/sob" });
        }
    }

    fn view<'a>(&'a self, ui: Ui<'a, usize>, outcome: &'a Outcome, buttons: EndingButtons<'a>) -> Node<'a> {
        ui.on_input(|input| match *input {
            UserInput::Typed(letter) => Brother::of_letter(letter).map(|brother| brother as usize),
            _ => None,
        });
        let (score, turns) = (outcome.status.score, i64::from(self.turns));
        let numbers = [
            (msg!("dingle-score"), score),
            (msg!("dingle-turns"), turns),
            (msg!("dingle-a-turn"), score / turns.max(1)),
        ];
        let results = numbers.map(|(label, number)| {
            let cell =
                ui.column().well().gap(0.0).padding_xy(8.0, 6.0).child(ui.label(label, ui.theme.small().centred()));
            cell.child(toy_number(&ui, outcome.counted(number, 0), 0.5).height(42.0))
        });
        let centrepiece = ui.scene(|painter, area| {
            if !self.is_won {
                let cloud = Rect::around(area.centre(), area.size.min(vec2(390.0, 260.0))).fit(vec2(3.0, 2.0));
                let drift = vec2(24.0 * ease::wave(painter.seconds * 0.2), 0.0);
                painter.canvas.sprite(Sprite::new("dingle/grumble", cloud.moved(drift)));
            } else if outcome.ranked.is_some() {
                draw_cup(painter, area);
            }
        });
        let brothers = Brother::BOTH.map(|brother| self.brother(brother, ui, outcome));
        let (headline, results) = ((outcome.report.headline, outcome.seconds), ui.grid(3).gap(8.0).children(results));
        ending_layout(&ui, headline, centrepiece, brothers, results, buttons).paint(|painter, _| {
            Place::of(self.difficulty).draw(painter);
            if self.is_won { draw_confetti(painter) } else { draw_rain(painter) }
        })
    }

    fn poke(&mut self, toy: usize, outcome: &Outcome, cx: &mut Services) {
        self.poked_at[toy] = outcome.seconds;
        cx.cues.play(SoundEffect::new("dingle/cheer").pitch([1.15, 0.8][toy]));
    }

    /// The cup and the brothers stand in the room that the dialog leaves.
    fn name_backdrop(&self) -> Option<NameBackdrop> {
        let difficulty = self.difficulty;
        Some(Box::new(move |painter| {
            let (viewport, window) = (painter.viewport, painter.viewport.area);
            Place::of(difficulty).draw(painter);
            draw_confetti(painter);
            for (brother, side) in Brother::BOTH.into_iter().zip([-1.0, 1.0]) {
                let feet = window.at(0.5, 1.0) + viewport.pick(vec2(side * 485.0, -36.0), vec2(side * 130.0, -10.0));
                let height = viewport.pick(270.0, 160.0);
                Figure::new(brother, BrotherMood::Cheering, feet, height, painter.seconds).draw(painter.canvas);
            }
            let cup = viewport.pick(window.at(0.5, 0.3) - vec2(475.0, 0.0), window.at(0.5, 0.0) + vec2(0.0, 85.0));
            draw_cup(painter, Rect::around(cup, Vec2::splat(viewport.pick(200.0, 150.0))));
        }))
    }
}

/// The layout that a map's end shares with a match's. The headline, which has shown for so many seconds, is at the top,
/// and a panel with `results` and the buttons is at the foot. The two `figures` stand beside the panel, or on it.
pub fn ending_layout<'a>(
    ui: &Builder<'a>,
    (headline, seconds): (Text, f32),
    centrepiece: Node<'a>,
    figures: [Node<'a>; 2],
    results: Node<'a>,
    buttons: EndingButtons<'a>,
) -> Node<'a> {
    let (theme, EndingButtons { ranking, restart, next, leave, home, .. }) = (ui.theme, buttons);
    let lettering = theme.gilded(theme.sizes.huge * ui.viewport.pick(1.3, 1.15)).centred();
    let headline = ui.label(headline, lettering).heading().scaled(ease::overshoot(seconds / 0.35 + 0.1));
    let panel = ui
        .column()
        .panel()
        .on_top()
        .padding(16.0)
        .width(500.0)
        .child(results)
        .child(ranking)
        .child(ui.row().child(restart.share(1.0)).child(next.share(1.0)))
        .child(ui.grid(2).child(leave.icon("icons/back").height(46.0)).child(home.height(46.0)));
    let [first, second] = figures.map(|figure| figure.size((FIGURE_SHAPE * 320.0, FIGURE_SHAPE * 220.0)));
    let foot = if ui.viewport.is_wide {
        ui.row().justify(Align::Centre).align(Align::End).child(first).child(panel).child(second)
    } else {
        ui.column().gap(0.0).centred().child(ui.row().justify(Align::Fill).child(first).child(second)).child(panel)
    };
    ui.column()
        .gap(4.0)
        .padding_edges([15.0, ui.viewport.pick(14.0, 36.0), 15.0, 22.0])
        .child(headline.moved(vec2(0.0, 4.0 * ease::wave(ui.seconds * 0.5))))
        .child(centrepiece.grow())
        .child(foot)
}

/// Draws the cup in the middle of `area`, rocking gently.
pub fn draw_cup(painter: &mut Painter, area: Rect) {
    let cup = Rect::around(area.centre(), area.size.min(Vec2::splat(234.0))).fit(vec2(6.0, 7.0));
    painter.canvas.shape(Shape::glow(cup.centre(), cup.size.y * 0.9, painter.theme.colours.accent.faded(0.5)));
    let turn = 0.05 * ease::wave(painter.seconds * 0.7);
    painter.canvas.sprite(Sprite::new("dingle/cup", cup).about(cup.at(0.5, 1.0)).turned(turn));
}

/// Where the falling thing `index` is. Each falls at its own speed within `speeds`, in windows a second.
fn falling_place(painter: &Painter, index: usize, speeds: Range<f32>) -> Vec2 {
    let scatter = |step: f32| (index as f32 * step).fract();
    let fallen = painter.seconds * (speeds.start + (speeds.end - speeds.start) * scatter(0.71));
    painter.viewport.area.grown(30.0).at(scatter(0.618), (scatter(0.383 + index as f32 * 0.011) + fallen).fract())
}

fn draw_confetti(painter: &mut Painter) {
    for index in 0..FALLING_THINGS {
        let sway = vec2(16.0 * ease::wave(painter.seconds * 0.4 + (index as f32 * 0.29).fract()), 0.0);
        let at = falling_place(painter, index, 0.1..0.2) + sway;
        let half = Vec2::from_angle(painter.seconds * 4.0 + index as f32) * 5.0;
        painter.canvas.shape(Shape::line(at - half, at + half, 8.0, paint(1 + index as u8 % 8)));
    }
}

fn draw_rain(painter: &mut Painter) {
    darken(painter, 0.75, 0.45);
    for index in 0..FALLING_THINGS {
        let at = falling_place(painter, index, 0.9..1.3);
        painter.canvas.shape(Shape::line(at, at + vec2(0.0, 26.0), 2.5, Colour::hex(0xaecbff).faded(0.55)));
    }
}
