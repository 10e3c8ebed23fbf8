//! The look of the end screen after a match.

use glam::vec2;

use super::players::Player;
use super::rules::Versus;
use crate::base::{Colour, ease};
use crate::engine::canvas::Sprite;
use crate::game_api::{EndingButtons, EndingOptions, EndingStyle, Outcome};
use crate::games::dingle::level::Difficulty;
use crate::games::dingle::screens::{draw_cup, ending_layout};
use crate::games::dingle::view::{BrotherMood, Place, darken, toy_number};
use crate::sim::round::{RoundState, Rules};
use crate::ui::{Node, Ui, msg};

pub struct MatchEnding {
    difficulty: Difficulty,
    players: [Player; 2],
    wins: [u8; 2],
    scores: [i64; 2],
    winner: Option<usize>,
}

impl MatchEnding {
    pub fn new(versus: &Versus) -> Self {
        let statuses = [0, 1].map(|player| versus.status(player));
        Self {
            difficulty: versus.fields[0].difficulty,
            players: Player::pair(versus.bot_strength(1)),
            wins: versus.wins,
            scores: statuses.map(|status| status.score),
            winner: statuses.iter().position(|status| status.state == RoundState::Won),
        }
    }
}

impl EndingStyle for MatchEnding {
    fn options(&self) -> EndingOptions {
        EndingOptions { screen_name: "dingle-match", ..EndingOptions::USUAL }
    }

    fn view<'a>(&'a self, ui: Ui<'a, usize>, outcome: &'a Outcome, buttons: EndingButtons<'a>) -> Node<'a> {
        let theme = ui.theme;
        let figures = [0, 1].map(|index| {
            let mood = match self.winner {
                None => BrotherMood::Idle,
                Some(winner) if winner == index => BrotherMood::Cheering,
                Some(_) => BrotherMood::Sad,
            };
            ui.scene(move |painter, area| {
                if self.winner == Some(index) {
                    painter.rays(area.centre(), area.size.y * 1.9, theme.colours.accent.faded(0.8));
                }
                self.players[index].draw(mood, area.at(0.5, 0.97), area.size.y, painter.seconds, painter.canvas);
            })
        });
        let results = [0, 1].map(|index| {
            ui.column()
                .well()
                .gap(2.0)
                .padding(5.0)
                .child(ui.label(self.players[index].name(), theme.label().coloured(Colour::WHITE).centred()))
                .child(toy_number(&ui, self.wins[index].into(), 0.5).height(52.0))
                .child(ui.label(msg!("dingle-points", points = self.scores[index]), theme.small().centred()))
        });
        let prize = ui.scene(|painter, area| match self.winner {
            Some(_) => draw_cup(painter, area),
            None => {
                let emblem = Sprite::new("dingle/versus", area.grown(-20.0).fit(vec2(256.0, 200.0)));
                painter.canvas.sprite(emblem.turned(0.05 * ease::wave(painter.seconds * 0.7)));
            }
        });
        let winner = self.winner.map(|winner| msg!("dingle-match-to", name = self.players[winner].name()));
        let (headline, results) = (winner.unwrap_or(outcome.report.headline), ui.grid(2).gap(8.0).children(results));
        ending_layout(&ui, (headline, outcome.seconds), prize, figures, results, buttons).paint(|painter, _| {
            Place::of(self.difficulty).draw(painter);
            darken(painter, 0.6, 0.2);
        })
    }
}
