//! One try at a stage, or one wave of a mission: all that is in the water, and the chain of blasts.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::blast::BlastMerger;
use super::specials::{SEED_FAN, SpecialContacts};
use super::{Blast, BlastSource, Catfish, ChainTally, SpecialCircle, SpecialKind};
use crate::games::boomshine::level::{BoomshineStage, BossMove, MAGNET_MARGIN, MAX_MAGNETS, PondItem};
use crate::sim::physics::crowd::{Crowd, HeldMagnet, Surroundings, bounce_within};
use crate::sim::physics::galaxy;
use crate::sim::physics::whirl::{self, Whirl};
use crate::sim::round::{ChecksumHasher, TICK_SECONDS, TICKS_PER_SECOND};

/// Up to this many circles, a step is cheap enough that a bot can try moves out.
pub const FEW_CIRCLES: usize = 200;
/// Room for the clicks of one chain and the blasts of a finale, or for the events of the boss.
const SPARE_ROOM: usize = 32;
const LURE_TICKS: u32 = 2 * TICKS_PER_SECOND;

/// Something that happened in the pond's last step, and where.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PondEvent {
    /// A special circle of this kind was touched, or a seed landed.
    Touched(SpecialKind, Vec2),
    BossWarned(Vec2),
    BossMoved(BossMove, Vec2),
    BossHit(Vec2),
    /// The boss ate one or more circles.
    Eaten(Vec2),
    /// The boss put out one or more blasts.
    PutOut(Vec2),
}

#[derive(Clone, Debug)]
pub struct Pond {
    pub stage: BoomshineStage,
    pub crowd: Crowd,
    pub specials: Vec<SpecialCircle>,
    /// These circles will join the crowd at the tick `surfaces_at`.
    pub surfacing: Vec<(Vec2, Vec2, u8)>,
    pub surfaces_at: u32,
    pub whirls: ArrayVec<Whirl, MAX_MAGNETS>,
    pub boss: Option<Catfish>,
    /// Where the player holds the magnet. It pulls only while it has charge.
    pub magnet: Option<Vec2>,
    /// Where a charm draws the circles to, for the first moments of a chain.
    pub(super) lure: Option<Vec2>,
    /// For how many more ticks the magnet can pull.
    pub charge: u32,
    pub chain: ChainTally,
    pub ticks: u32,
    pub(super) events: Vec<PondEvent>,
    /// Every blast of this chain, oldest first. All last equally long, so the live ones are the last.
    pub(super) blasts: Vec<Blast>,
    pub(super) first_live: usize,
    /// This tick's new blasts, which catch nothing until the next.
    new_blasts: Vec<Blast>,
    merger: BlastMerger,
}

impl BoomshineStage {
    /// The stage's walls and currents.
    pub fn surroundings(&self) -> Surroundings<'_> {
        let &Self { field: size, current_width, current_speed, wall_width, .. } = self;
        let (currents, walls) = (&self.currents[..], &self.walls[..]);
        Surroundings { size, magnets: ArrayVec::new(), currents, current_width, current_speed, walls, wall_width }
    }

    fn magnet_at(&self, position: Vec2) -> HeldMagnet {
        HeldMagnet {
            position,
            reach: self.herd_reach,
            strength: self.herd_strength,
            is_soft: !self.galaxies.is_empty(),
        }
    }

    /// For how many ticks the held magnet can pull in one chain.
    pub fn full_charge(&self) -> u32 {
        (self.herd_seconds * TICKS_PER_SECOND as f32).ceil() as u32
    }

    /// The most special circles that the stage can hold at once.
    pub fn most_specials(&self) -> usize {
        (self.item_count() - self.circles + self.ducklings) as usize + SEED_FAN.len() * self.splitters as usize
    }
}

impl Pond {
    /// An empty pond that allocates nothing more while it has no more than so many circles and special circles.
    pub fn with_capacity(circles: usize, specials: usize) -> Self {
        Self {
            stage: BoomshineStage::default(),
            crowd: Crowd::with_capacity(circles),
            specials: Vec::with_capacity(specials),
            surfacing: Vec::with_capacity(circles),
            surfaces_at: 0,
            whirls: ArrayVec::new(),
            boss: None,
            magnet: None,
            lure: None,
            charge: 0,
            chain: ChainTally::default(),
            ticks: 0,
            events: Vec::with_capacity(specials + SPARE_ROOM),
            blasts: Vec::with_capacity(circles + specials + SPARE_ROOM),
            first_live: 0,
            new_blasts: Vec::with_capacity(circles + specials),
            merger: BlastMerger::with_capacity(circles),
        }
    }

    /// As `clone_from`, but it allocates nothing where there is room.
    pub fn copy(&mut self, other: &Self) {
        (self.stage, self.whirls, self.boss) = (other.stage.clone(), other.whirls.clone(), other.boss.clone());
        (self.ticks, self.first_live, self.surfaces_at) = (other.ticks, other.first_live, other.surfaces_at);
        (self.magnet, self.charge, self.chain) = (other.magnet, other.charge, other.chain);
        self.lure = other.lure;
        self.crowd.clone_from(&other.crowd);
        self.specials.clone_from(&other.specials);
        self.surfacing.clone_from(&other.surfacing);
        self.blasts.clone_from(&other.blasts);
    }

    /// Starts the blast of a click.
    pub fn ignite(&mut self, centre: Vec2) {
        self.blasts.push(Blast::new(BlastSource::Click, centre, self.ticks));
        (self.chain.clicks, self.chain.clicked_at) = (self.chain.clicks + 1, self.ticks);
    }

    /// Catches the circles that touch `at`, and sets off the special circles there, as a chain's blast would.
    pub(super) fn catch_at(&mut self, at: Vec2) {
        let now = self.ticks;
        self.crowd.take_touching_in_order([(at, 0.0)].into_iter(), |centre, colour| {
            self.new_blasts.push(Blast { colour, ..Blast::new(BlastSource::Circle, centre, now) });
            self.chain.catch(PondItem::Circle, centre);
        });
        if let Some(index) = self.specials.iter().position(|special| special.at == at) {
            self.special_contacts().0.touch(index, at);
        }
        self.blasts.append(&mut self.new_blasts);
    }

    /// Makes ready for a new chain.
    pub(super) fn forget_chain(&mut self) {
        self.blasts.clear();
        self.lure = None;
        (self.first_live, self.chain, self.charge) = (0, ChainTally::default(), self.stage.full_charge());
    }

    pub fn blasts(&self) -> &[Blast] {
        &self.blasts
    }

    /// The blasts that are young enough to be alive, with those among them that the boss has put out.
    pub fn live_blasts(&self) -> &[Blast] {
        &self.blasts[self.first_live..]
    }

    pub fn is_chain_alive(&self) -> bool {
        self.live_blasts().iter().any(|blast| !blast.is_out)
            || self.specials.iter().any(|special| special.kind == SpecialKind::Seed)
    }

    /// In this chain.
    pub fn caught(&self) -> u32 {
        self.chain.caught()
    }

    /// Whether the chain so far would pass a stage of a run.
    pub fn has_passed(&self) -> bool {
        self.caught() >= self.stage.goal && !self.chain.has_missed
    }

    /// How many things are left to catch.
    pub fn items_left(&self) -> u32 {
        let specials = self.specials.iter().filter(|special| special.kind.item().is_some()).count();
        (self.crowd.positions().len() + self.surfacing.len() + specials) as u32
    }

    /// The player's magnet, while it pulls.
    pub fn pulling_magnet(&self) -> Option<HeldMagnet> {
        let position = self.magnet.filter(|_| self.charge > 0)?;
        Some(self.stage.magnet_at(position))
    }

    pub fn step(&mut self) {
        self.advance(1);
    }

    /// Plays so many ticks as one step. The rules take single ticks, and a bot estimates with longer steps.
    pub fn advance(&mut self, ticks: u32) {
        self.ticks += ticks;
        self.events.clear();
        if self.ticks >= self.surfaces_at && !self.surfacing.is_empty() {
            self.crowd.add(self.surfacing.drain(..));
        }
        self.move_everything(ticks);
        let is_gone = |blast: &Blast| self.stage.blast_radius_at(blast.age(self.ticks)) < 0.0;
        self.first_live += self.blasts[self.first_live..].partition_point(is_gone);
        self.advance_boss(ticks);
        self.catch_circles();
        if !self.specials.is_empty() {
            let (mut contacts, live) = self.special_contacts();
            live.iter().filter(|blast| !blast.is_out).for_each(|blast| contacts.touch_with(blast));
            contacts.land_seeds();
        }
        self.blasts.append(&mut self.new_blasts);
    }

    /// What touching a special circle changes, and the live blasts.
    pub(super) fn special_contacts(&mut self) -> (SpecialContacts<'_>, &[Blast]) {
        let Self { stage, specials, chain, new_blasts, events, .. } = self;
        (
            SpecialContacts { stage, now: self.ticks, specials, chain, new_blasts, events },
            &self.blasts[self.first_live..],
        )
    }

    fn move_everything(&mut self, ticks: u32) {
        let seconds = ticks as f32 * TICK_SECONDS;
        self.move_whirls(seconds);
        let (stage, held) = (&self.stage, self.pulling_magnet());
        let mut surroundings = stage.surroundings();
        if !stage.currents.is_empty() {
            for blast in &mut self.blasts[self.first_live..] {
                blast.centre = surroundings.advance_one(seconds, 0.0, blast.centre, Vec2::ZERO).0;
            }
        }
        let lure = self.lure.filter(|_| self.ticks - self.chain.clicked_at < LURE_TICKS);
        let lure = lure.map(|position| stage.magnet_at(position));
        surroundings.magnets.extend(held.or(lure).into_iter().chain(self.boss.as_ref().and_then(Catfish::suction)));
        self.charge = self.charge.saturating_sub(if held.is_some() { ticks } else { 0 });
        let steer = |positions: &[Vec2], velocities: &mut [Vec2]| {
            if !self.whirls.is_empty() {
                whirl::steer(&self.whirls, stage.magnet_strength * seconds, positions, velocities);
            }
            if !stage.galaxies.is_empty() {
                galaxy::steer(&stage.galaxies, stage.galaxy_seconds, seconds, positions, velocities);
            }
        };
        if stage.collide {
            self.crowd.steer(steer);
            self.crowd.collide_and_advance(&surroundings, seconds);
        } else {
            self.crowd.advance(steer, &surroundings, seconds);
        }
        self.specials.iter_mut().for_each(|special| special.advance(self.ticks, ticks, stage, &surroundings));
    }

    fn catch_circles(&mut self) {
        let (live, now) = (&self.blasts[self.first_live..], self.ticks);
        if live.is_empty() {
            return;
        }
        let burning = live.iter().filter(|blast| !blast.is_out);
        let discs = burning.map(|blast| (blast.centre, blast.radius_at(blast.age(now), &self.stage)));
        let catch = |centre, colour| {
            self.new_blasts.push(Blast { colour, ..Blast::new(BlastSource::Circle, centre, now) });
            self.chain.catch(PondItem::Circle, centre);
        };
        if self.stage.is_plain() {
            // Sorting changes the circles' order, which is in the checksums of released runs.
            self.crowd.take_touching_sorted(discs, catch);
        } else if self.stage.circles as usize <= FEW_CIRCLES {
            self.crowd.take_touching_in_order(discs, catch);
        } else {
            self.crowd.take_touching(discs, catch);
        }
        if self.stage.merge_blasts {
            self.merger.merge(&mut self.new_blasts, self.stage.blast_radius);
        }
    }

    fn move_whirls(&mut self, seconds: f32) {
        let field = self.stage.field;
        let margin = Vec2::splat(MAGNET_MARGIN * field.min_element());
        for whirl in &mut self.whirls {
            // One that was placed nearer to a wall must not jump.
            let (low, high) = (margin.min(whirl.position), (field - margin).max(whirl.position));
            let moved = whirl.position + whirl.velocity * seconds;
            (whirl.position, whirl.velocity) = bounce_within(moved, whirl.velocity, low, high);
        }
    }

    /// What a clone allocates.
    pub fn bytes(&self) -> usize {
        let lists = [
            size_of_val(&*self.specials),
            size_of_val(&*self.surfacing),
            size_of_val(&*self.events),
            size_of_val(&*self.blasts),
        ];
        self.crowd.bytes() + lists.into_iter().sum::<usize>()
    }

    pub fn hash(&self, hasher: &mut ChecksumHasher) {
        hasher.whole(self.ticks).whole(self.caught()).points(self.crowd.positions()).points(self.crowd.velocities());
        for whirl in &self.whirls {
            hasher.point(whirl.position).point(whirl.velocity);
        }
        for blast in self.live_blasts() {
            hasher.point(blast.centre).whole(blast.born);
        }
        // The checksums of plain stages are in released replays.
        if self.stage.is_plain() {
            return;
        }
        let ChainTally { clicks, has_missed, streak, points, .. } = self.chain;
        hasher.whole(clicks).whole(has_missed).whole(streak).whole(points).whole(self.charge).whole(self.surfaces_at);
        for blast in self.live_blasts() {
            hasher.whole(blast.source as u8).whole(blast.has_hit).whole(blast.is_out);
        }
        for &(position, velocity, _) in &self.surfacing {
            hasher.point(position).point(velocity);
        }
        self.specials.iter().for_each(|special| special.hash(hasher));
        self.boss.iter().for_each(|boss| boss.hash(hasher));
    }
}
