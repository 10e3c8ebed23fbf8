//! What each entry of the log does to a client's room. The host is trusted no more than a guest is.

use super::connection::Delivery;
use super::{Room, RoomEnd, RoomNews};
use crate::game_api::Driver;
use crate::games::matches::{MAX_PLAYERS, MAX_SECONDS, MatchLevel, MatchTerms, TEAMS};
use crate::room::hub::ticks_in;
use crate::room::messages::{HostOrder, Lineup, LogEntry, MAX_KNOCKERS, MAX_WATCHERS, Member, MemberRole};
use crate::room::{CUP_ROUNDS, Cup, LiveMatch, RoomPlan};
use crate::sim::round::TICKS_PER_SECOND;

/// A frame reads about so many entries at most, so that catching up with a long match does not stall the window.
const ENTRIES_A_FRAME: usize = 1_500;
const LONGEST_COUNTDOWN: u32 = 10 * TICKS_PER_SECOND;
const MOST_NEWS: usize = 64;

impl Room {
    pub(super) fn read_log(&mut self) -> Result<(), RoomEnd> {
        let mut read = 0;
        while read < ENTRIES_A_FRAME
            && let Some(delivery) = self.connection.next_delivery()?
        {
            match delivery {
                Delivery::Welcome => {
                    self.live.iter_mut().for_each(LiveMatch::send_again);
                    self.give_waiting_orders();
                }
                Delivery::Entries(entries) => {
                    read += entries.len();
                    entries.into_iter().try_for_each(|entry| self.read_entry(entry))?;
                }
            }
        }
        Ok(())
    }

    fn read_entry(&mut self, entry: LogEntry) -> Result<(), RoomEnd> {
        if entry == LogEntry::Close {
            return Err(RoomEnd::Closed);
        }
        let is_judged = matches!(entry, LogEntry::Clock(_) | LogEntry::End);
        let is_stopped = entry == LogEntry::End;
        self.apply(entry).ok_or(RoomEnd::HostBrokeProtocol)?;
        if is_judged && self.running().is_some_and(|live| is_stopped || live.referee.is_over()) {
            self.conclude();
            self.order(HostOrder::End);
        }
        Ok(())
    }

    /// Gives none for an entry that no hub would log.
    fn apply(&mut self, entry: LogEntry) -> Option<()> {
        let running = self.live.as_mut().filter(|_| self.outcome.is_none());
        match entry {
            LogEntry::Clock(clock) => {
                // The entry may have been held up on its way, but the room's time is never earlier than it says.
                let offset = i64::from(clock) - i64::from(ticks_in(self.connection.now));
                (self.logged_clock, self.clock_offset) = (clock, self.clock_offset.max(offset));
                running
                    .into_iter()
                    .for_each(|live| live.referee.follow_clock(clock.saturating_sub(live.start).min(u32::MAX / 2)));
            }
            LogEntry::Members(members) => {
                (members.len() <= MAX_PLAYERS + MAX_WATCHERS + MAX_KNOCKERS).then_some(())?;
                running.into_iter().for_each(|live| live.referee.follow_members(&members));
                self.take_members(members);
            }
            LogEntry::Announce(announcement) => {
                let plan = RoomPlan { mode: announcement.mode, level: MatchLevel::read(&announcement.level).ok()? };
                if self
                    .plan
                    .as_ref()
                    .is_none_or(|known| (known.mode, &known.level.text) != (plan.mode, &plan.level.text))
                {
                    self.plan = Some(plan);
                    self.tell(RoomNews::Planned);
                }
            }
            LogEntry::Begin { start, lineup } => running.is_none().then(|| self.begin(start, &lineup))??,
            LogEntry::Inputs { seat, batch } => {
                if let Some(live) = running {
                    live.referee.take_inputs(seat.into(), &batch)?;
                    live.confirm(seat.into());
                }
            }
            LogEntry::Emote(member, emote) => self.tell(RoomNews::Emote(member, emote)),
            LogEntry::End | LogEntry::Close => {}
        }
        Some(())
    }

    /// For news that can be missed.
    fn tell(&mut self, news: RoomNews) {
        if self.news.len() < MOST_NEWS {
            self.news.push_back(news);
        }
    }

    fn take_members(&mut self, members: Vec<Member>) {
        let is_inside = |member: &Member| member.role != MemberRole::Knocker;
        let is_among = |member: &Member, list: &[Member]| {
            list.iter().any(|other| other.id == member.id && is_inside(other) == is_inside(member))
        };
        let (was_inside, before) = (self.own().is_some(), std::mem::replace(&mut self.members, members.clone()));
        for member in members.iter().filter(|member| was_inside && !is_among(member, &before)) {
            let name = member.entrant.name.clone();
            self.tell(if is_inside(member) { RoomNews::Joined } else { RoomNews::Knocked(name) });
        }
        for member in before.iter().filter(|member| was_inside && is_inside(member) && !is_among(member, &members)) {
            self.tell(RoomNews::Left(member.entrant.name.clone()));
        }
    }

    fn begin(&mut self, start: u32, lineup: &Lineup) -> Option<()> {
        let Lineup { level, seed, seconds, seats, cup_round } = lineup;
        let is_sound = (1..=MAX_PLAYERS).contains(&seats.len())
            && (1..=MAX_SECONDS).contains(seconds)
            && cup_round.is_none_or(|round| (1..=CUP_ROUNDS).contains(&round))
            && seats.iter().all(|seat| seat.entrant.team <= TEAMS)
            && self.matches.spend(1, self.connection.now);
        let level = MatchLevel::read(level).ok().filter(|_| is_sound)?;
        let terms = MatchTerms {
            level,
            seed: *seed,
            seconds: *seconds,
            entrants: seats.iter().map(|seat| seat.entrant.clone()).collect(),
        };
        let members = Vec::from_iter(seats.iter().map(|seat| seat.member));
        let own_seat = members.iter().position(|&member| Some(member) == self.connection.member);
        let driver_of = |seat: usize| {
            let skill = match &self.hosting {
                _ if own_seat == Some(seat) && self.driver == Driver::Person => return Some(Driver::Person),
                _ if own_seat == Some(seat) => self.driver.skill(),
                Some(hosting) if seats[seat].entrant.is_bot() => Some(hosting.options.bot_skill),
                _ => return None,
            };
            Some(Driver::RivalBot { skill, number: seat as u8 })
        };
        let mut live = LiveMatch::new(start, terms, &members, driver_of);
        live.board.own_seat = own_seat;
        // The next `Clock` sets this machine's afresh, so that no drift carries over from earlier matches.
        self.clock_offset = i64::from(start) - i64::from(LONGEST_COUNTDOWN) - i64::from(ticks_in(self.connection.now));
        (self.live, self.outcome, self.cup) = (Some(live), None, Cup::entering(lineup, self.cup.take()));
        self.news.push_back(RoomNews::Began);
        Some(())
    }
}
