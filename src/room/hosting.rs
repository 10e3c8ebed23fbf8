//! What only the host of a room can do.

use super::hub::Hub;
use super::messages::{self, Announcement, ClientMessage, HostOrder, Lineup, LineupSeat, MemberId, MemberRole, Secret};
use super::{Cup, Invite, Room, RoomMode, RoomPlan, RoomVisitor};
use crate::engine::net::Network;
use crate::games::matches::PlayerName;
use crate::sim::round::BotSkill;

/// How a host runs the room.
#[derive(Clone)]
pub struct HostOptions {
    /// The first match begins by itself once so many players are there.
    pub seats: Option<usize>,
    /// Without one, each match has a fresh seed.
    pub seed: Option<u64>,
    /// It replaces each match's usual time limit.
    pub seconds: Option<u32>,
    pub bot_skill: BotSkill,
    /// Where nobody is there to answer a knock, it is refused at once.
    pub answers_knocks: bool,
}

impl Default for HostOptions {
    fn default() -> Self {
        Self { seats: None, seed: None, seconds: None, bot_skill: BotSkill::Ordinary, answers_knocks: true }
    }
}

pub struct Hosting {
    key: Secret,
    pub options: HostOptions,
    /// Those that were given before the hub had started.
    waiting_orders: Vec<HostOrder>,
}

impl Room {
    pub fn host(plan: &RoomPlan, visitor: RoomVisitor, options: HostOptions, network: &dyn Network) -> Self {
        let (key, version) = (Secret::fresh(), messages::version());
        let link = network.serve(Box::new(Hub::new(version, key, options.answers_knocks)), &visitor.consent);
        let mut room = Self::over(link, version, Some(key), visitor);
        room.hosting = Some(Hosting { key, options, waiting_orders: Vec::new() });
        room.announce(plan);
        room
    }

    pub fn is_host(&self) -> bool {
        self.hosting.is_some()
    }

    /// A host has one once others can reach the room.
    pub fn invite(&self) -> Option<Invite> {
        Some(Invite { address: self.connection.address.clone()?, key: Some(self.hosting.as_ref()?.key) })
    }

    pub fn has_invite(&self) -> bool {
        self.connection.address.is_some()
    }

    pub fn bot_skill(&self) -> Option<BotSkill> {
        Some(self.hosting.as_ref()?.options.bot_skill)
    }

    pub fn set_bot_skill(&mut self, skill: BotSkill) {
        self.hosting.iter_mut().for_each(|hosting| hosting.options.bot_skill = skill);
    }

    /// A guest's order does nothing.
    pub fn order(&mut self, order: HostOrder) {
        self.hosting.iter_mut().for_each(|hosting| hosting.waiting_orders.push(order.clone()));
        self.give_waiting_orders();
    }

    pub(super) fn give_waiting_orders(&mut self) {
        let Some(hosting) = self.hosting.as_mut().filter(|_| self.connection.is_welcomed()) else { return };
        hosting.waiting_orders.drain(..).for_each(|order| _ = self.connection.send(&ClientMessage::Order(order)));
    }

    pub fn announce(&mut self, plan: &RoomPlan) {
        self.order(HostOrder::Announce(Announcement { mode: plan.mode, level: plan.level.text.clone() }));
    }

    pub fn add_bot(&mut self, name: PlayerName) {
        self.order(HostOrder::AddBot(name));
    }

    /// Someone who was inside may hold the invite, so it is changed. Says whether it has been.
    pub fn remove(&mut self, id: MemberId) -> bool {
        let may_hold_invite =
            self.members.iter().any(|it| it.id == id && !it.entrant.is_bot() && it.role != MemberRole::Knocker);
        if let Some(hosting) = self.hosting.as_mut().filter(|_| may_hold_invite) {
            hosting.key = Secret::fresh();
            let key = hosting.key;
            self.order(HostOrder::ChangeKey(key));
        }
        self.order(HostOrder::Remove(id));
        may_hold_invite
    }

    /// The players, besides the host, who have not said that they are ready.
    pub fn unready(&self) -> usize {
        self.with_role(MemberRole::Player)
            .filter(|member| member.id != MemberId::HOST && (!member.is_ready || member.is_away))
            .count()
    }

    /// The cup that has another round to come.
    pub fn unfinished_cup(&self) -> Option<&Cup> {
        self.cup.as_ref().filter(|cup| !cup.is_final())
    }

    pub(super) fn begin_if_full(&mut self) {
        let players = self.with_role(MemberRole::Player).count();
        let seats = self.hosting.as_mut().filter(|_| self.plan.is_some()).map(|hosting| &mut hosting.options.seats);
        if seats.and_then(|seats| seats.take_if(|seats| players >= *seats)).is_some() {
            self.begin_next();
        }
    }

    /// Begins the next round of the cup, or else what has been announced, with everyone who has a seat.
    pub fn begin_next(&mut self) {
        let (Some(Hosting { options, .. }), Some(plan)) = (&self.hosting, &self.plan) else { return };
        let cup_round = self.unfinished_cup().map(|cup| cup.round + 1).or((plan.mode == RoomMode::Cup).then_some(1));
        let level = cup_round.map_or_else(|| plan.level.clone(), Cup::level_of_round);
        let usual_seconds = if cup_round.is_some() { Cup::seconds_for(&level) } else { level.usual_seconds() };
        let seconds = options.seconds.unwrap_or(usual_seconds);
        let seed = options.seed.unwrap_or_else(|| getrandom::u32().expect("the system gives random numbers").into());
        let seats = Vec::from_iter(self.with_role(MemberRole::Player).map(|member| LineupSeat {
            member: member.id,
            entrant: member.entrant.clone(),
            cup_points: self.cup.as_ref().map_or(0, |cup| cup.points_of(member.id)),
        }));
        if !seats.is_empty() {
            self.order(HostOrder::Begin(Lineup { level: level.text, seed, seconds, seats, cup_round }));
        }
    }
}
