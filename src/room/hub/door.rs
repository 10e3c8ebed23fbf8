//! Who comes into a room, comes back to it, and is put out of it.

use super::{GUEST_BYTES, GUEST_MESSAGES, GUEST_WISHES, Hub, Occupant, OccupantLine, Stranger};
use crate::engine::net::{PeerId, ServerOrder};
use crate::games::matches::{Entrant, MAX_PLAYERS, PlayerName};
use crate::room::messages::{
    self, ClientMessage, Hello, HubMessage, LogEntry, MAX_KNOCKERS, MAX_WATCHERS, Member, MemberId, MemberRole, Refusal,
};

/// The oldest are forgotten beyond so many.
const MOST_BARRED: usize = 256;

impl Hub {
    pub(super) fn greet(&mut self, peer: PeerId) {
        self.strangers.insert(peer, Stranger { opened_at: self.now, has_greeted: false });
        self.orders.push(ServerOrder::Send(peer, messages::greeting(self.version)));
    }

    /// A stranger may send its version, if that is ours, and then a hello. Anything else ends the connection.
    pub(super) fn meet_stranger(&mut self, peer: PeerId, frame: &[u8], message: Option<ClientMessage>) {
        let Some(stranger) = self.strangers.remove(&peer) else { return };
        let verdict = match message {
            _ if !stranger.has_greeted && messages::version_in(frame) == Some(self.version) => {
                self.strangers.insert(peer, Stranger { has_greeted: true, ..stranger });
                Ok(())
            }
            Some(ClientMessage::Hello(hello)) if stranger.has_greeted => self.take_hello(peer, hello),
            _ => Err(Refusal::BrokeProtocol),
        };
        verdict.unwrap_or_else(|refusal| self.refuse(peer, refusal));
    }

    fn refuse(&mut self, peer: PeerId, refusal: Refusal) {
        self.tell(peer, &HubMessage::Refused(refusal));
        self.orders.push(ServerOrder::Close(peer));
    }

    fn take_hello(&mut self, peer: PeerId, hello: Hello) -> Result<(), Refusal> {
        if let Some(&(_, refusal)) = self.barred.iter().find(|(identity, _)| *identity == hello.identity) {
            return Err(refusal);
        }
        if self.lines().any(|(_, line)| line.identity == hello.identity) {
            return self.take_back(peer, &hello);
        }
        let is_invited = hello.key == Some(self.key);
        match hello.heard {
            Some(_) => return Err(Refusal::TooLate),
            None if !is_invited && !self.answers_knocks => return Err(Refusal::NotLetIn),
            None if !is_invited && self.count(MemberRole::Knocker) == MAX_KNOCKERS => return Err(Refusal::Full),
            None => {}
        }
        let allowance = if is_invited { &mut self.entries } else { &mut self.knocks };
        allowance.spend(1, self.now).then_some(()).ok_or(Refusal::Full)?;
        let line = OccupantLine {
            identity: hello.identity,
            peer: Some(peer),
            wants_to_watch: hello.wants_to_watch,
            sent: 0,
            heard: 0,
            came_at: self.now,
            spoke_at: self.now,
            bytes: GUEST_BYTES,
            messages: GUEST_MESSAGES,
            wishes: GUEST_WISHES,
        };
        let member = self.add_occupant(&hello.name, MemberRole::Knocker, Some(line));
        if is_invited {
            self.let_in(member);
        }
        Ok(())
    }

    fn take_back(&mut self, peer: PeerId, hello: &Hello) -> Result<(), Refusal> {
        let (now, end) = (self.now, self.log.end());
        let (member, line) = self.lines().find(|(_, line)| line.identity == hello.identity).ok_or(Refusal::TooLate)?;
        let (member, is_knocker, first) =
            (member.id, member.role == MemberRole::Knocker, hello.heard.unwrap_or(line.heard));
        // Each return may cost a part of the log again, so it is paid for like a wish.
        if !(line.heard..=end).contains(&first) || !line.wishes.spend(1, now) {
            return Err(Refusal::BrokeProtocol);
        }
        (line.sent, line.heard, line.spoke_at) = (first, first, now);
        let replaced = line.peer.replace(peer);
        self.orders.extend(replaced.map(ServerOrder::Close));
        if !is_knocker {
            self.tell(peer, &HubMessage::Welcome { member, first });
        }
        Ok(())
    }

    pub(super) fn add_occupant(&mut self, name: &PlayerName, role: MemberRole, line: Option<OccupantLine>) -> MemberId {
        let entrants = || self.occupants.iter().map(|occupant| &occupant.member.entrant);
        let name = name.made_unique(|name| entrants().any(|entrant| entrant.name == *name));
        // A name leads to the same face in every room, unless someone else has that.
        let liked = name.as_str().bytes().fold(0, |sum, byte| (sum * 31 + usize::from(byte)) % MAX_PLAYERS);
        let mut faces = (0..MAX_PLAYERS).map(|step| ((liked + step) % MAX_PLAYERS + 1) as u8);
        let face = faces.find(|&face| entrants().all(|entrant| entrant.face != face)).unwrap_or(liked as u8 + 1);
        let entrant = Entrant { name, team: 0, face: if line.is_some() { face } else { 0 } };
        let is_host = line.as_ref().is_some_and(|line| line.peer == Some(PeerId::OWNER));
        let id = if is_host { MemberId::HOST } else { self.next_member };
        self.next_member.0 += 1;
        let member = Member { id, entrant, role, is_ready: line.is_none(), is_away: false };
        self.occupants.insert(if is_host { 0 } else { self.occupants.len() }, Occupant { member, line });
        id
    }

    pub(super) fn has_room_for(&self, role: MemberRole) -> bool {
        self.count(role) < if role == MemberRole::Player { MAX_PLAYERS } else { MAX_WATCHERS }
    }

    /// Gives a knocker a seat, or else a place to watch from. The log begins for them with the match that is on.
    pub(super) fn let_in(&mut self, id: MemberId) {
        let first = self.running.as_ref().map_or(self.log.end(), |running| running.first_entry);
        let (has_seat, has_place) = (self.has_room_for(MemberRole::Player), self.has_room_for(MemberRole::Watcher));
        let now = self.now;
        let Some((member, line)) =
            self.lines().find(|(member, _)| member.id == id && member.role == MemberRole::Knocker)
        else {
            return;
        };
        member.role = match (has_seat && !line.wants_to_watch, has_place) {
            (true, _) => MemberRole::Player,
            (false, true) => MemberRole::Watcher,
            (false, false) => return self.put_out(id, Some(Refusal::Full)),
        };
        (line.sent, line.heard, line.came_at) = (first, first, now);
        if let Some(peer) = line.peer {
            self.tell(peer, &HubMessage::Welcome { member: id, first });
        }
        if let Some(announcement) = self.announcement.clone() {
            self.log.push(LogEntry::Announce(announcement), now);
        }
    }

    /// With a `refusal`, they are told why, and cannot come back as who they were.
    pub(super) fn put_out(&mut self, id: MemberId, refusal: Option<Refusal>) {
        let Some(index) = self.occupants.iter().position(|occupant| occupant.member.id == id) else { return };
        let Some(line) = self.occupants.remove(index).line else { return };
        self.barred.extend(refusal.map(|refusal| (line.identity, refusal)));
        self.barred.drain(..self.barred.len().saturating_sub(MOST_BARRED));
        match (line.peer, refusal) {
            (Some(peer), Some(refusal)) => self.refuse(peer, refusal),
            (peer, _) => self.orders.extend(peer.map(ServerOrder::Close)),
        }
    }
}
