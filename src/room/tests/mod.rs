//! Whole rooms on a simulated network.

mod agreement;
mod door;
mod fouls;
mod wire;

use std::time::Duration;

use super::messages::{self, Member, MemberId, MemberRole, Refusal};
use super::*;
use crate::engine::audio::SoundCues;
use crate::engine::net::{LinkEvent, LinkQuality, Network, NetworkConsent, NetworkReach, ServerLink, SimulatedNetwork};
use crate::game_api::{Driver, Launch};
use crate::games;

const FRAME: Duration = Duration::from_millis(25);

fn visitor(name: &str) -> RoomVisitor {
    RoomVisitor {
        name: name.to_owned().into(),
        wants_to_watch: false,
        driver: Driver::Bot,
        consent: NetworkConsent::default(),
    }
}

fn plan(mode: RoomMode, game: &str) -> RoomPlan {
    RoomPlan::usual(mode, games::named(game).unwrap()).unwrap()
}

fn outage(seconds: std::ops::Range<u64>) -> LinkQuality {
    let span = Duration::from_secs(seconds.start)..Duration::from_secs(seconds.end);
    LinkQuality { outages: Vec::from([span]), ..LinkQuality::default() }
}

/// Machines on one network. The first is the host's.
struct Party {
    network: SimulatedNetwork,
    rooms: Vec<Room>,
    seconds: f32,
}

impl Party {
    /// The match begins once there are so many `seats`, and lasts so many `seconds` at most.
    fn new(plan: &RoomPlan, seats: usize, seconds: u32, seed: u64) -> Self {
        let network = SimulatedNetwork::new(NetworkReach::Lan, seed);
        let options =
            HostOptions { seats: Some(seats), seed: Some(seed), seconds: Some(seconds), ..HostOptions::default() };
        let mut party =
            Self { rooms: vec![Room::host(plan, visitor("Host"), options, &network)], network, seconds: 0.0 };
        party.until(|party| party.rooms[0].own().is_some());
        party
    }

    fn in_lobby() -> Self {
        Self::new(&plan(RoomMode::Race, "balloon"), 99, 10, 1)
    }

    fn invite(&self) -> Invite {
        self.rooms[0].invite().unwrap()
    }

    fn join(&mut self, name: &str, quality: LinkQuality) {
        self.rooms.push(Room::join(&self.invite(), visitor(name), &self.network.with_quality(quality)));
    }

    fn knock(&mut self, name: &str) {
        self.rooms.push(Room::join(&Invite { key: None, ..self.invite() }, visitor(name), &self.network));
        self.wait(1.0);
    }

    /// Joins as a program that sends, in place of each frame, those that `change` gives.
    fn join_changed(&mut self, name: &str, change: impl FnMut(Vec<u8>) -> Vec<Vec<u8>> + 'static) {
        let Invite { address, key } = self.invite();
        let link =
            ChangedLink { link: self.network.dial(&address, &NetworkConsent::default()), change: Box::new(change) };
        self.rooms.push(Room::over(Box::new(link), messages::version(), key, visitor(name)));
    }

    fn step(&mut self) {
        self.seconds += FRAME.as_secs_f32();
        self.rooms.iter_mut().for_each(|room| _ = room.advance(FRAME, &mut SoundCues::default()));
    }

    fn until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let deadline = self.seconds + 400.0;
        while !is_done(self) {
            assert!(self.seconds < deadline, "it never came to that: {:?}", self.ends());
            self.step();
        }
    }

    fn wait(&mut self, seconds: f32) {
        let end = self.seconds + seconds;
        self.until(|party| party.seconds >= end);
    }

    fn play_out(&mut self) {
        self.until(|party| party.rooms.iter().all(|room| room.outcome.is_some() || room.end.is_some()));
    }

    fn ends(&self) -> Vec<Option<RoomEnd>> {
        self.rooms.iter().map(|room| room.end.clone()).collect()
    }

    fn member(&self, name: &str) -> &Member {
        self.rooms[0].members.iter().find(|member| member.entrant.name.as_str() == name).unwrap()
    }

    /// Such as `Host 1, Guest 2 left`, as the machine with this index has them.
    fn standings(&self, index: usize) -> String {
        let outcome = self.rooms[index].outcome.as_ref().unwrap();
        let lines = outcome.standings.iter().map(|standing| {
            let (name, result) = (&outcome.terms.entrants[standing.seat].name, outcome.results[standing.seat]);
            let mark = result.foul.map_or(if result.has_left { "left" } else { "" }, |foul| foul.name());
            format!("{name} {} {mark}", standing.place).trim_end().to_owned()
        });
        Vec::from_iter(lines).join(", ")
    }

    /// The machines with these indices have the same standings and the same replay, and that plays as it was recorded.
    fn assert_agreement(&self, indices: impl IntoIterator<Item = usize>) {
        let outcomes = Vec::from_iter(indices.into_iter().map(|index| self.rooms[index].outcome.clone().unwrap()));
        let (first, replay) = (&outcomes[0], &outcomes[0].replay);
        for other in &outcomes {
            assert_eq!((&other.results, &other.standings), (&first.results, &first.standings));
            assert!(other.replay == *replay);
        }
        let mut rerun = Launch::of_replay(games::of_replay("match").unwrap(), replay).unwrap().start(replay.seed);
        rerun.run_to_end();
        replay.agrees_with(&rerun.replay()).unwrap();
        let standings = first.standings.iter().map(|standing| standing.to_json(&first.terms, &first.results));
        assert_eq!(rerun.summary().detail["standings"], serde_json::Value::from_iter(standings));
    }
}

type FrameChange = Box<dyn FnMut(Vec<u8>) -> Vec<Vec<u8>>>;

struct ChangedLink {
    link: Box<dyn ServerLink>,
    change: FrameChange,
}

impl ServerLink for ChangedLink {
    fn advance(&mut self, elapsed: Duration) -> Duration {
        self.link.advance(elapsed)
    }

    fn next_event(&mut self) -> Option<LinkEvent> {
        self.link.next_event()
    }

    fn send(&mut self, frame: Vec<u8>) {
        (self.change)(frame).into_iter().for_each(|frame| self.link.send(frame));
    }

    fn redial(&mut self) {
        self.link.redial();
    }
}
