//! What a hub does with each message from a member.

use super::{Hub, RunningMatch, ticks_in};
use crate::games::matches::TEAMS;
use crate::room::batch::BATCH_TICKS;
use crate::room::messages::{
    ClientMessage, HostOrder, InputBatch, Lineup, LogEntry, Member, MemberId, MemberRole, Refusal, Wish,
};
use crate::sim::round::TICKS_PER_SECOND;

/// Time to read the goal, between a match's `Begin` and its first tick.
const COUNTDOWN_TICKS: u32 = 4 * TICKS_PER_SECOND;
/// No field may be further ahead of the log's clock than this.
pub const FURTHEST_AHEAD: u32 = TICKS_PER_SECOND + BATCH_TICKS;

impl Hub {
    /// Gives none if the message breaks the protocol. One that has merely come too late is ignored.
    pub(super) fn obey(&mut self, sender: MemberId, message: ClientMessage) -> Option<()> {
        let is_inside = self.member(sender)?.role != MemberRole::Knocker;
        match message {
            ClientMessage::Leave if sender != MemberId::HOST => self.put_out(sender, None),
            ClientMessage::Heard(count) => {
                let (_, line) = self.lines().find(|(member, _)| member.id == sender)?;
                (count <= line.sent).then(|| line.heard = line.heard.max(count))?;
            }
            ClientMessage::Inputs { start, seat, batch } if is_inside => {
                self.take_inputs(sender, start, seat, batch)?
            }
            ClientMessage::Wish(wish) if is_inside => self.grant(sender, wish)?,
            ClientMessage::Order(order) if sender == MemberId::HOST => self.carry_out(order)?,
            _ => return None,
        }
        Some(())
    }

    fn member(&mut self, id: MemberId) -> Option<&mut Member> {
        self.occupants.iter_mut().map(|occupant| &mut occupant.member).find(|member| member.id == id)
    }

    fn take_inputs(&mut self, sender: MemberId, start: u32, seat: u8, batch: InputBatch) -> Option<()> {
        batch.unpack()?;
        let Some(running) = self.running.as_mut().filter(|running| running.start == start) else { return Some(()) };
        let (owner, ticks) = running.seats.get_mut(usize::from(seat))?;
        let is_bot = self.occupants.iter().any(|occupant| occupant.member.id == *owner && occupant.line.is_none());
        let is_owner = sender == *owner || (sender == MemberId::HOST && is_bot);
        let is_in_time = start.checked_add(batch.end())? <= ticks_in(self.flushed_at) + FURTHEST_AHEAD;
        (is_owner && is_in_time && batch.first_tick <= *ticks).then_some(())?;
        // After a dropped connection, a client sends again whatever it has not yet seen in the log.
        if batch.first_tick == *ticks {
            *ticks = batch.end();
            self.log.push(LogEntry::Inputs { seat, batch }, self.now);
        }
        Some(())
    }

    fn grant(&mut self, sender: MemberId, wish: Wish) -> Option<()> {
        match wish {
            Wish::Ready(is_ready) => self.member(sender)?.is_ready = is_ready,
            Wish::Watch(wants_to_watch) => {
                let role = if wants_to_watch { MemberRole::Watcher } else { MemberRole::Player };
                if self.has_room_for(role) {
                    self.member(sender)?.role = role;
                }
            }
            Wish::Team(team) => self.member(sender)?.entrant.team = Some(team).filter(|&team| team <= TEAMS)?,
            Wish::Emote(emote) => self.log.push(LogEntry::Emote(sender, emote), self.now),
        }
        Some(())
    }

    fn carry_out(&mut self, order: HostOrder) -> Option<()> {
        match order {
            HostOrder::Announce(announcement) => {
                self.log.push(LogEntry::Announce(announcement.clone()), self.now);
                self.announcement = Some(announcement);
                self.advertise();
            }
            HostOrder::AddBot(name) => {
                self.has_room_for(MemberRole::Player).then(|| self.add_occupant(&name, MemberRole::Player, None))?;
            }
            HostOrder::SetTeam(member, team) => self.grant(member, Wish::Team(team))?,
            HostOrder::LetIn(member) => self.let_in(member),
            HostOrder::Remove(MemberId::HOST) => return None,
            HostOrder::Remove(member) => {
                let is_knocker = self.member(member)?.role == MemberRole::Knocker;
                self.put_out(member, Some(if is_knocker { Refusal::NotLetIn } else { Refusal::Removed }));
            }
            HostOrder::ChangeKey(key) => self.key = key,
            HostOrder::Begin(lineup) => self.running.is_none().then(|| self.begin(lineup))?,
            HostOrder::End => {
                self.running.take()?;
                self.log.push(LogEntry::End, self.now);
            }
        }
        Some(())
    }

    fn begin(&mut self, lineup: Lineup) {
        let start = ticks_in(self.now) + COUNTDOWN_TICKS;
        let seats = lineup.seats.iter().map(|seat| (seat.member, 0)).collect();
        self.running = Some(RunningMatch { start, first_entry: self.log.end(), seats });
        self.log.push(LogEntry::Begin { start, lineup }, self.now);
        self.lines().for_each(|(member, _)| member.is_ready = false);
        // Whoever reads the log from here on must know who is away.
        self.log_members();
    }
}
