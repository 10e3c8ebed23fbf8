//! The bot's choice in a level with pieces. It tries each tap now and a little later, and takes the best one that will
//! not get better by waiting, if that is worth a dart.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::PlannedTap;
use super::worth::{ForeseenSky, looks_useful, needed_of_a_click};
use crate::base::Rng;
use crate::games::balloon::level::{BalloonKind, BaronMove, WindBand};
use crate::games::balloon::rules::{
    Airspace, BOW_RADIUS, BalloonHit, Baron, BurstTracer, MAX_BUNCHES, MAX_PIECES, Sky, TapTarget,
};
use crate::sim::level::Limit;
use crate::sim::round::{BotSkill, Rules, TICK_SECONDS};

/// A later tap must be this many times as good for the bot to wait for it.
const WORTH_WAITING: f32 = 1.2;
/// It aims at nothing that is nearer than this to the top or the bottom of the field.
const EDGE: f32 = 0.35;
/// A group with a balloon this many radii from the bottom may have more rows coming.
const ENTERING_RADII: f32 = 1.3;
/// It lets a wind gather balloons only if there is this much sky above the wind to pop them in.
const ROOM_ABOVE_WIND: f32 = 3.0;
/// With this few seconds left it takes any tap that is worth something, and with this few it dares nothing for points.
const LAST_SECONDS: u32 = 2;
const DARING_SECONDS: u32 = 12;
/// The Baron is taken to need this long to fly to a new place.
const SWOOP_SECONDS: f32 = 0.6;

/// How a skill plays.
struct TapHabits {
    /// The ticks between two looks at the sky, and the seconds that the hand then needs.
    look_ticks: u32,
    reach_seconds: f32,
    unsteadiness: f32,
    /// How many seconds later it also imagines each tap.
    foresight: &'static [f32],
    /// Its estimate of a tap's worth is off by up to this share.
    misjudgement: f32,
    /// The chance that it taps any balloon that looks useful, without asking what the tap will do.
    haste: f32,
    /// How much of a dart's worth it asks a tap to bring.
    thrift: f32,
    /// The share of the field that it lets a passenger rise, for the points.
    daring: f32,
}

impl TapHabits {
    const CARELESS: Self = Self {
        look_ticks: 12,
        reach_seconds: 0.3,
        unsteadiness: 1.4,
        foresight: &[],
        misjudgement: 0.0,
        haste: 1.0,
        thrift: 0.0,
        daring: 0.0,
    };
    const ORDINARY: Self = Self {
        look_ticks: 40,
        reach_seconds: 0.55,
        unsteadiness: 1.2,
        foresight: &[1.3],
        misjudgement: 0.45,
        haste: 0.08,
        thrift: 0.75,
        daring: 0.15,
    };
    const USUAL: Self = Self {
        look_ticks: 30,
        reach_seconds: 0.45,
        unsteadiness: 0.85,
        foresight: &[0.9, 2.0],
        misjudgement: 0.2,
        haste: 0.015,
        thrift: 0.9,
        daring: 0.25,
    };
    const EXPERT: Self = Self {
        look_ticks: 22,
        reach_seconds: 0.32,
        unsteadiness: 0.45,
        foresight: &[0.5, 1.3, 2.6],
        misjudgement: 0.0,
        haste: 0.0,
        thrift: 1.0,
        daring: 0.42,
    };
}

#[derive(Clone, Copy)]
struct TapOption {
    target: TapTarget,
    at: Vec2,
    radius: f32,
    worth: f32,
    /// The index of the option that is the same tap in effect, and is traced in this one's place.
    group: usize,
    should_wait: bool,
    is_clear: bool,
}

type TapOptions = ArrayVec<TapOption, { MAX_PIECES + MAX_BUNCHES }>;

/// How much of the next `seconds` the balloons will move for.
fn moving_seconds(sky: &Sky, seconds: f32) -> f32 {
    (seconds - sky.frozen_ticks() as f32 * TICK_SECONDS).max(0.0)
}

pub struct TapPlanner {
    seat: usize,
    habits: TapHabits,
    judgement: Rng,
    /// The balloons that a person could see, moved on to the moment that is being imagined.
    seen: Airspace,
    ticks_to_look: u32,
    /// A running mean of what its taps have been worth.
    usual_worth: f32,
}

impl TapPlanner {
    pub fn new(seat: usize, skill: Option<BotSkill>, judgement: Rng) -> Self {
        let habits = match skill {
            Some(BotSkill::Careless) => TapHabits::CARELESS,
            Some(BotSkill::Ordinary) => TapHabits::ORDINARY,
            None => TapHabits::USUAL,
            Some(BotSkill::Expert) => TapHabits::EXPERT,
        };
        Self { seat, habits, judgement, seen: Airspace::with_room(MAX_PIECES), ticks_to_look: 0, usual_worth: 0.0 }
    }

    pub(super) fn choose(&mut self, sky: &Sky) -> Option<PlannedTap> {
        let TapHabits { look_ticks, reach_seconds: seconds, unsteadiness, .. } = self.habits;
        self.ticks_to_look = self.ticks_to_look.saturating_sub(1);
        let darts_then = sky.throwers()[self.seat]
            .quiver
            .map_or(1.0, |quiver| quiver.darts() + seconds / sky.design().reload_seconds);
        if self.ticks_to_look > 0 || darts_then < 1.0 || sky.is_won() {
            return None;
        }
        self.ticks_to_look = look_ticks;
        let best =
            if self.judgement.chance(self.habits.haste) { self.hasty_choice(sky) } else { self.best_choice(sky) }?;
        Some(PlannedTap { at: best.at, radius: best.radius, seconds, unsteadiness })
    }

    fn hasty_choice(&mut self, sky: &Sky) -> Option<TapOption> {
        let seconds = self.look(sky);
        let mut options = self.options_now(sky, seconds);
        options.retain(|option| looks_useful(sky, &self.seen, option.target));
        options.get(self.judgement.below(options.len())).copied()
    }

    fn best_choice(&mut self, sky: &Sky) -> Option<TapOption> {
        let mut seconds = self.look(sky);
        let mut options = self.options_now(sky, seconds);
        options.iter_mut().for_each(|option| option.is_clear = self.is_clear(option, sky.field()));
        for later in self.habits.foresight {
            let before = std::mem::replace(&mut seconds, moving_seconds(sky, self.habits.reach_seconds + later));
            self.seen.advance(seconds - before, sky.design());
            self.mark_those_that_improve(sky, seconds, &mut options);
        }
        let can_wait = sky.seconds_left() > LAST_SECONDS;
        let price = if can_wait { self.price(sky) } else { 0.0 };
        let ready = options.iter().filter(|option| option.is_clear && !(can_wait && options[option.group].should_wait));
        let mut error = || self.habits.misjudgement * self.judgement.between(-1.0, 1.0);
        let judged = ready.map(|option| TapOption { worth: option.worth * (1.0 + error()), ..*option });
        let best = judged.filter(|option| option.worth > price).max_by(|a, b| a.worth.total_cmp(&b.worth))?;
        self.usual_worth += (best.worth - self.usual_worth) * 0.2;
        Some(best)
    }

    /// The least that a tap must be worth. A dart is cheap while the quiver is full, and a click when time is short.
    fn price(&self, sky: &Sky) -> f32 {
        let of_dart = sky.throwers()[self.seat].quiver.map_or(0.0, |quiver| {
            let room = (quiver.size as f32 - quiver.darts() - 0.4).max(0.0) / quiver.size as f32;
            0.7 * self.usual_worth * room
        });
        let of_click = needed_of_a_click(sky).map_or(0.0, |needed| {
            let clicks = sky.progress().and_then(|progress| progress.left(Limit::Clicks)).unwrap_or(0);
            needed * (sky.seconds_left() as f32 / (2.0 * clicks as f32 + 4.0)).min(1.0)
        });
        self.habits.thrift * of_dart.max(of_click)
    }

    /// Takes in the balloons that show, and moves them on to when the hand can be there. Returns how far that is.
    fn look(&mut self, sky: &Sky) -> f32 {
        let (air, seconds) = (sky.air(), moving_seconds(sky, self.habits.reach_seconds));
        self.seen.balloons.clear();
        self.seen.balloons.extend(air.balloons.iter().filter(|balloon| balloon.is_in_field(sky.field())));
        self.seen.bunches.clone_from(&air.bunches);
        self.seen.advance(seconds, sky.design());
        seconds
    }

    /// The taps that the hand could make next.
    fn options_now(&self, sky: &Sky, seconds: f32) -> TapOptions {
        let (foreseen, mut tracer) = (self.foreseen(sky, seconds), BurstTracer::new(&self.seen, sky.design()));
        let is_plain = |target| matches!(target, TapTarget::Balloon(index) if self.seen.balloons[index].kind == BalloonKind::Plain);
        let mut options = TapOptions::new();
        let bows = self.seen.bunches.iter().map(|bunch| TapTarget::Bow(bunch.number));
        for target in (0..self.seen.balloons.len()).map(TapTarget::Balloon).chain(bows) {
            let Some((at, radius)) = self.place_of(target, sky.field()) else { continue };
            let hits = tracer.trace(target);
            let is_twin = |other: &TapOption| is_plain(other.target) && hits.iter().any(|hit| hit.at == other.at);
            let twin = options.iter().position(is_twin).filter(|_| is_plain(target));
            let worth = twin.map_or_else(|| foreseen.worth(target, hits), |twin| options[twin].worth);
            let should_wait = sky.frozen_ticks() == 0 && hits.iter().any(|hit| self.is_too_low(hit, sky, seconds));
            let group = twin.unwrap_or(options.len());
            options.push(TapOption { target, at, radius, worth, group, should_wait, is_clear: true });
        }
        options
    }

    /// A person waits to see what else is in a formation, what hangs under a bunch, and what the wind brings together.
    fn is_too_low(&self, hit: &BalloonHit, sky: &Sky, seconds: f32) -> bool {
        let (height, balloon) = (sky.field().y, hit.balloon.after(-seconds));
        let daring = if sky.seconds_left() > DARING_SECONDS { self.habits.daring } else { 0.0 };
        let gathers =
            |wind: &WindBand| wind.spread < 1.0 && wind.between[0] > ROOM_ABOVE_WIND && hit.at.y > wind.between[0];
        let will_be_gathered = sky.design().chains && sky.design().winds().iter().any(gathers);
        match self.seen.bunch(balloon.bunch) {
            Some(bunch) => bunch.knot.y > height * if bunch.passenger.is_some() { 1.0 - daring } else { 1.0 },
            None => balloon.speed > 0.0 && (balloon.y > height - ENTERING_RADII * balloon.radius || will_be_gathered),
        }
    }

    fn mark_those_that_improve(&self, sky: &Sky, seconds: f32, options: &mut TapOptions) {
        let (foreseen, mut tracer) = (self.foreseen(sky, seconds), BurstTracer::new(&self.seen, sky.design()));
        for (index, option) in options.iter_mut().enumerate() {
            if option.group == index && !option.should_wait && self.place_of(option.target, sky.field()).is_some() {
                let hits = tracer.trace(option.target);
                option.should_wait = foreseen.worth(option.target, hits) > option.worth * WORTH_WAITING;
            }
        }
    }

    fn foreseen<'a>(&'a self, sky: &'a Sky, seconds: f32) -> ForeseenSky<'a> {
        let place = |baron: &Baron| {
            let since_move = seconds - baron.ticks_to_move as f32 * TICK_SECONDS;
            let swooped = if baron.next_move == BaronMove::Swoop { since_move / SWOOP_SECONDS } else { 0.0 };
            let perched = baron.at.lerp(baron.perch(sky.field()), (seconds / SWOOP_SECONDS).min(1.0));
            perched.lerp(baron.next_perch(sky.field()), swooped.clamp(0.0, 1.0))
        };
        ForeseenSky { sky, air: &self.seen, baron_at: sky.baron().map(place), seconds }
    }

    /// The middle and the radius of `target`, if it is well inside the field.
    fn place_of(&self, target: TapTarget, field: Vec2) -> Option<(Vec2, f32)> {
        let place = match target {
            TapTarget::Balloon(index) => (self.seen.balloons[index].centre(), self.seen.balloons[index].radius),
            TapTarget::Bow(number) => (self.seen.bunch(Some(number))?.bow(field)?, BOW_RADIUS),
        };
        (EDGE..field.y - EDGE).contains(&place.0.y).then_some(place)
    }

    /// Whether the tap finds its target, with no forbidden balloon where a slip of the hand would hit it.
    fn is_clear(&self, &TapOption { target, at, radius, .. }: &TapOption, field: Vec2) -> bool {
        let slip = 0.55 * self.habits.unsteadiness * radius;
        let mut forbidden = self.seen.balloons.iter().filter(|balloon| balloon.kind == BalloonKind::Forbidden);
        forbidden.all(|balloon| balloon.centre().distance(at) > balloon.radius + slip)
            && self.seen.target_at(at, field) == Some(target)
    }
}
