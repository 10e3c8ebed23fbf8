//! How charms act on a round: they change its mission's figures, and choose what to strike.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::rack::WaitingDeed;
use super::{CharmDeed, CharmFiring, CharmRack, CharmTarget, CharmTrigger, Charmable};
use crate::sim::level::Limit;
use crate::sim::physics::groups::MAX_BODIES;
use crate::sim::round::MissionProgress;

/// Deeds come this far apart, so that each can be seen. The more of them wait, the quicker they come.
const PACE_TICKS: [u32; 2] = [26, 9];
/// These lengths are in spacings of the field's pieces.
const BLAST_RADIUS: f32 = 1.5;
const SPARK_REACH: f32 = 3.5;

type CharmTargets = ArrayVec<CharmTarget, MAX_BODIES>;

/// Lets a tick pass for the round's charms, if it has any.
pub fn act<R: Charmable>(rules: &mut R, events: &mut Vec<R::Event>) {
    // While the rack is out of the rules, what charms pop cannot be noted as a move.
    let Some(mut rack) = rules.rack_mut().take() else { return };
    let middle = rules.field() / 2.0;
    if let Some(progress) = rules.progress_mut().filter(|progress| !progress.is_met()) {
        let was_idle = rack.waiting.is_empty();
        follow_play(&mut rack, progress, middle, R::BIG_POP);
        rack.ticks_to_next = if was_idle { PACE_TICKS[0] } else { rack.ticks_to_next.saturating_sub(1) };
        if rack.ticks_to_next == 0 {
            let waiting = rack.waiting.remove(0);
            rack.ticks_to_next = PACE_TICKS[0].saturating_sub(3 * rack.waiting.len() as u32).max(PACE_TICKS[1]);
            carry_out(waiting, &mut rack, rules, events);
        }
    } else {
        rack.moves.clear();
        rack.waiting.clear();
    }
    if let Some(progress) = rules.progress_mut() {
        progress.stretch_limits(&rack.mission, rack.figure(CharmDeed::Time));
        progress.set_worth(rack.figure(CharmDeed::Worth));
    }
    *rules.rack_mut() = Some(rack);
}

fn follow_play(rack: &mut CharmRack, progress: &MissionProgress, middle: Vec2, big_pop: u32) {
    // Luck thus depends on when a move is made, and a round cannot be learnt by heart.
    rack.rng.unit();
    if !std::mem::replace(&mut rack.has_started, true) {
        rack.set_off(CharmTrigger::Start, middle, None);
    }
    for made in rack.moves.take() {
        rack.follow_move(made, big_pop, progress.share_used() >= 2.0 / 3.0);
    }
    let is_out = progress.exhausted().is_some_and(|limit| limit != Limit::Misses);
    if is_out && !std::mem::replace(&mut rack.has_run_out, true) {
        rack.set_off(CharmTrigger::Out, middle, None);
    }
}

fn carry_out<R: Charmable>(waiting: WaitingDeed, rack: &mut CharmRack, rules: &mut R, events: &mut Vec<R::Event>) {
    let WaitingDeed { charm, deed, amount, at, .. } = waiting;
    let (mut targets, spacing) = (CharmTargets::from_iter(rules.targets().take(MAX_BODIES)), rules.spacing());
    let distance = |target: &CharmTarget| target.at.distance(at) / spacing;
    let Some(nearest) = targets.iter().copied().min_by(|a, b| distance(a).total_cmp(&distance(b))) else { return };
    let bolts = (amount + rack.figure(CharmDeed::Power) as usize) * R::PIECES_A_BOLT;
    let (mut from, mut size) = (at, spacing);
    match deed {
        CharmDeed::Spark => {
            targets.retain(|target| distance(target) <= SPARK_REACH.max(distance(&nearest)));
            keep_least(&mut targets, bolts, |target| distance(target) - f32::from(target.is_wanted));
        }
        CharmDeed::Lightning => keep_least(&mut targets, bolts, |target| rack.rng.unit() - f32::from(target.is_wanted)),
        CharmDeed::Blast => {
            (from, size) = (nearest.at, spacing * BLAST_RADIUS * (100 + rack.figure(CharmDeed::Reach)) as f32 / 100.0);
            targets.retain(|target| target.at.distance(from) <= size);
        }
        CharmDeed::Beam => {
            from = nearest.at;
            targets.retain(|target| (target.at.y - from.y).abs() < spacing / 2.0);
        }
        _ => keep_least(&mut targets, 1, |target| distance(target) + 2.0 * rack.rng.unit()),
    }
    let struck = targets.iter().map(|target| target.at).take(12).collect();
    rack.show(CharmFiring { charm, deed, amount: 0, at: from, size, struck });
    match deed {
        CharmDeed::Spark | CharmDeed::Lightning => rack.credit(CharmDeed::Power, from, 0.0),
        CharmDeed::Blast => rack.credit(CharmDeed::Reach, from, 0.0),
        _ => {}
    }
    if amount > 1 && !matches!(deed, CharmDeed::Spark | CharmDeed::Lightning) {
        // The others come one after another, each somewhere else.
        let elsewhere = Vec2::new(rack.rng.unit(), rack.rng.unit()) * rules.field();
        let _ = rack.waiting.try_push(WaitingDeed { amount: amount - 1, at: elsewhere, ..waiting });
    }
    if deed == CharmDeed::Gift {
        return rules.give_special(targets[0].id, events);
    }
    rules.strike(&ArrayVec::<_, MAX_BODIES>::from_iter(targets.iter().map(|target| target.id)), events);
    rack.set_off(CharmTrigger::Charm, targets[0].at, Some(waiting));
}

/// Keeps the `count` targets whose `rank` is least.
fn keep_least(targets: &mut CharmTargets, count: usize, mut rank: impl FnMut(&CharmTarget) -> f32) {
    let mut ranked = ArrayVec::<_, MAX_BODIES>::from_iter(targets.iter().map(|target| (rank(target), *target)));
    ranked.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.id.cmp(&b.1.id)));
    *targets = ranked.into_iter().map(|(_, target)| target).take(count).collect();
}
