//! Measures how hard a night is for the bots, and what each charm is worth.

use serde::Serialize;

use super::chooser::{choose_charm, choose_offer};
use super::offer::{self, Offer};
use super::run::{Run, STOPS_AN_ACT};
use super::terms::NightLevel;
use crate::game_api::mission::share_done;
use crate::game_api::{AnyLevel, Driver, Session};
use crate::sim::round::charms::CharmKind;
use crate::sim::round::{BotSkill, MissionProgress, RoundState, TICK_SECONDS};

#[derive(Serialize)]
pub struct RunFigures {
    pub seed: u64,
    pub won: bool,
    pub charms: Vec<&'static str>,
    pub rounds: Vec<StopFigures>,
}

#[derive(Serialize)]
pub struct StopFigures {
    /// From 1.
    pub stop: usize,
    pub game: &'static str,
    pub goal: &'static str,
    pub twist: &'static str,
    pub prize: &'static str,
    pub won: bool,
    /// How many times over the goal would be met by the end of the limit, at the round's own pace.
    pub pace: f32,
    pub seconds: f32,
}

fn play(run: &Run, offer: &Offer, skill: Option<BotSkill>) -> Box<dyn Session> {
    let mut round = offer.start(run.charms_with(offer.twist), Driver::bot(skill));
    round.run_to_end();
    round
}

fn pace(progress: &MissionProgress) -> f32 {
    share_done(progress) / progress.share_used().max(0.1)
}

/// The run that `sim` plays on `level` with this seed. It is quicker, since it makes only the rounds that are chosen.
pub fn play_run(level: &dyn AnyLevel, seed: u64, skill: Option<BotSkill>) -> RunFigures {
    let (mut run, mut rounds) = (Run::new(NightLevel::of(level).terms.clone(), seed), Vec::new());
    while run.state() == RoundState::Playing {
        let plans = offer::plans(&run);
        let offer = plans[choose_offer(&run, &plans, skill)].make(&run);
        let round = play(&run, &offer, skill);
        let (won, progress) =
            (round.status().state == RoundState::Won, round.mission().expect("an offer is a mission"));
        rounds.push(StopFigures {
            stop: run.stop + 1,
            game: offer.game.name(),
            goal: offer.level.goal_kind().name(),
            twist: run.charm(offer.twist).id,
            prize: offer.prize.name(),
            won,
            pace: pace(progress),
            seconds: round.ticks() as f32 * TICK_SECONDS,
        });
        run.begin(&offer);
        if !won {
            run.lose();
            continue;
        }
        run.win(offer.prize, progress.share_used());
        if run.state() == RoundState::Playing {
            let charms = run.draw_charms(offer.prize);
            run.take(charms[choose_charm(&run, &charms, skill)], offer.prize);
        }
    }
    let charms = run.held.iter().map(|&index| run.charm(index).id).collect();
    RunFigures { seed, won: run.state() == RoundState::Won, charms, rounds }
}

/// A charm's id and kind, and a round's pace with it.
pub type CharmPace = (&'static str, &'static str, f32);

/// One round of the second act, played with a few charms by chance, and then again with each charm added to those.
pub fn try_charms(level: &dyn AnyLevel, seed: u64, skill: Option<BotSkill>) -> Vec<CharmPace> {
    let mut run = Run {
        stop: STOPS_AN_ACT + seed as usize % STOPS_AN_ACT,
        ..Run::new(NightLevel::of(level).terms.clone(), seed)
    };
    let (mut rng, all) =
        (run.rng("trial"), [CharmKind::Common, CharmKind::Rare].map(|kind| run.terms.of_kind(kind)).concat());
    run.held = (0..run.stop - 1).map(|_| rng.pick(&all)).collect();
    let offer = offer::plans(&run)[0].make(&run);
    let with = |&index: &usize| {
        let run = Run { held: [&run.held[..], &[index]].concat(), ..run.clone() };
        let (charm, round) = (run.charm(index), play(&run, &offer, skill));
        (charm.id, charm.kind.name(), round.mission().map_or(0.0, pace))
    };
    all.iter().map(with).collect()
}
