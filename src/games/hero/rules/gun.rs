//! One player's cannon and shots: aiming, firing and flying.

use glam::{Vec2, vec2};

use super::{
    BubbleDealer, BubbleKind, CANNON, CourseStep, FIELD, Hero, HeroEvent, HeroFlight, HeroMission, HeroShot,
    RemovalCounts, useful_colours,
};
use crate::games::hero::level::HeroDesign;
use crate::sim::level::Limit;
use crate::sim::round::{Action, Cannon, ChecksumHasher, Control, QUIT, RoundState, Trigger};

#[derive(Clone, Debug)]
pub struct HeroGun {
    pub cannon: Cannon,
    pub(super) dealer: BubbleDealer,
    pub(super) flying: Option<HeroFlight>,
    /// Where its last shot has stuck without popping. A partner who pops that bubble has been set up.
    pub left_for_partner: Option<Vec2>,
}

impl HeroGun {
    pub(super) fn new(design: &HeroDesign, seed: u64, seat: u8, colours: &[BubbleKind]) -> Self {
        let across = (f32::from(seat) + 0.5) / f32::from(design.players);
        let (cannon, dealer) =
            (Cannon::new(vec2(FIELD.x * across, CANNON.y), false), BubbleDealer::new(design, seed, seat, colours));
        Self { cannon, dealer, flying: None, left_for_partner: None }
    }

    pub fn waiting(&self) -> [HeroShot; 2] {
        self.dealer.waiting
    }

    pub fn flying(&self) -> Option<(HeroShot, Vec2)> {
        self.flying.map(|flying| (flying.shot, flying.flight.position))
    }

    pub(super) fn hash(&self, hasher: &mut ChecksumHasher) {
        self.cannon.hash(hasher);
        self.dealer.hash(hasher);
        hasher.whole(self.flying.is_some());
        self.flying.inspect(|flying| flying.hash(hasher));
        self.left_for_partner.inspect(|&at| _ = hasher.point(at));
    }
}

impl Hero {
    pub(super) fn apply_control(&mut self, seat: usize, control: Control, events: &mut Vec<HeroEvent>) {
        match control {
            _ if control.is_command(QUIT) => self.state = RoundState::Over,
            Control::Action { action: Action::Swap | Action::Down, down: true } => {
                if self.can_swap() {
                    self.guns[seat].dealer.waiting.reverse();
                    events.push(HeroEvent::Swapped);
                }
            }
            _ => match self.guns[seat].cannon.apply_control(control) {
                Some(Trigger::Pulled) => self.fire_if_ready(seat, events),
                Some(Trigger::BareClick) => events.push(HeroEvent::BareClick),
                None => {}
            },
        }
    }

    /// Two players could keep a shot in the air for ever, so none is fired while a row is due.
    pub(super) fn fire_if_ready(&mut self, seat: usize, events: &mut Vec<HeroEvent>) {
        if self.is_loaded(seat)
            && let Some(angle) = self.guns[seat].cannon.take_pull()
        {
            let shot = self.take_shot(seat);
            self.guns[seat].flying = Some(self.course().launch(shot, self.guns[seat].cannon.pivot, angle));
            events.push(HeroEvent::Fired(shot));
        }
    }

    pub fn is_loaded(&self, seat: usize) -> bool {
        self.guns[seat].flying.is_none()
            && self.takes_shots()
            && self.endless_pace().is_none_or(|pace| pace.ticks_left > 0)
    }

    pub(super) fn take_shot(&mut self, seat: usize) -> HeroShot {
        self.shots_fired += 1;
        self.guiding_fireflies = self.guiding_fireflies.saturating_sub(1);
        self.mission.iter_mut().for_each(|mission| mission.progress.spend(Limit::Shots));
        self.guns[seat].dealer.take(&useful_colours(&self.board, self.mission.as_ref()))
    }

    pub(super) fn fly(&mut self, seat: usize, tick: u32, events: &mut Vec<HeroEvent>) {
        let Some(mut flying) = self.guns[seat].flying.take() else { return };
        match self.course().step(&mut flying, tick) {
            CourseStep::Flew => {}
            CourseStep::Bounced(at) => events.push(HeroEvent::Bounced(at)),
            CourseStep::Entered(portal) => events.push(HeroEvent::Entered(portal)),
            CourseStep::Landed(landing) => {
                let landing = self.attracted(landing);
                self.guns.iter_mut().flat_map(|gun| &mut gun.flying).for_each(HeroFlight::forget_room);
                return self
                    .land(seat, landing, flying.flight.velocity / self.shot_speed, &mut |event| events.push(event));
            }
            CourseStep::Lost => {
                self.mission.iter_mut().for_each(HeroMission::miss);
                self.note_move(flying.flight.position, &RemovalCounts::default());
                events.push(HeroEvent::ShotLost(flying.flight.position));
                return self.give_moth_her_turn(0, &mut |event| events.push(event));
            }
        }
        self.guns[seat].flying = Some(flying);
    }

    /// Follows a shot of `seat`'s that has come to rest `at` and removed this. Popping the bubble that the partner has
    /// just left doubles the points, and in a mission gives the shot back.
    pub(super) fn judge_set_up(
        &mut self,
        seat: usize,
        at: Vec2,
        counts: &RemovalCounts,
        tell: &mut impl FnMut(HeroEvent),
    ) {
        if self.guns.len() == 1 {
            return;
        }
        self.guns[seat].left_for_partner = (counts.removed() == 0).then_some(at);
        if self.guns[1 - seat].left_for_partner.take_if(|left| self.board.index_at(*left).is_none()).is_some() {
            self.set_up_points += counts.points();
            self.set_ups += 1;
            self.mission.iter_mut().for_each(|mission| mission.progress.refund(Limit::Shots));
            tell(HeroEvent::SetUp(counts.points()));
        }
    }
}
