//! Feeds arbitrary bytes to each part of a room that reads what another machine has sent.

use std::collections::VecDeque;
use std::time::Duration;

use super::hub::Hub;
use super::messages::{
    self, ClientMessage, Hello, HostOrder, HubMessage, Lineup, LineupSeat, LogEntry, MemberId, Secret,
};
use super::{Invite, Room, RoomMode, RoomPlan, RoomVisitor};
use crate::engine::audio::SoundCues;
use crate::engine::net::{LinkEvent, NetworkConsent, PeerId, Server, ServerLink, ServerOrder};
use crate::game_api::Driver;
use crate::games;
use crate::games::matches::Entrant;

const STEP: Duration = Duration::from_millis(100);

/// A hub that says what it has been given to say, a frame at a time.
struct ScriptedHub {
    events: VecDeque<LinkEvent>,
    is_due: bool,
    now: Duration,
}

impl ServerLink for ScriptedHub {
    fn advance(&mut self, elapsed: Duration) -> Duration {
        (self.now, self.is_due) = (self.now + elapsed, true);
        self.now
    }

    fn next_event(&mut self) -> Option<LinkEvent> {
        std::mem::take(&mut self.is_due).then(|| self.events.pop_front()).flatten()
    }

    fn send(&mut self, _frame: Vec<u8>) {}

    fn redial(&mut self) {}
}

fn lineup() -> Lineup {
    let entrant = Entrant { name: "A".to_owned().into(), team: 0, face: 1 };
    let seats = [0, 2].map(|id| LineupSeat { member: MemberId(id), entrant: entrant.clone(), cup_points: 0 }).into();
    let level = RoomPlan::usual(RoomMode::Battle, games::ALL[0]).expect("the first game has battles").level.text;
    Lineup { level, seed: 1, seconds: 20, seats, cup_round: Some(1) }
}

/// Gives `frames` to a client that is in a match, and says whether it is still in the room.
fn as_from_a_hub(frames: impl Iterator<Item = Vec<u8>>) -> bool {
    static OPENING: std::sync::LazyLock<[Vec<u8>; 3]> = std::sync::LazyLock::new(|| {
        let log = vec![LogEntry::Begin { start: 0, lineup: lineup() }, LogEntry::Clock(1)];
        let welcome = HubMessage::Welcome { member: MemberId(2), first: 0 };
        [messages::greeting(1), messages::encode(&welcome), messages::encode(&HubMessage::Log(log.into()))]
    });
    let frames = OPENING.iter().cloned().chain(frames).map(LinkEvent::Frame);
    let events = VecDeque::from_iter([LinkEvent::Opened].into_iter().chain(frames));
    let visitor = RoomVisitor {
        name: "A".to_owned().into(),
        wants_to_watch: false,
        driver: Driver::Person,
        consent: NetworkConsent::default(),
    };
    let steps = events.len();
    let mut room = Room::over(Box::new(ScriptedHub { events, is_due: false, now: Duration::ZERO }), 1, None, visitor);
    for _ in 0..steps {
        let ticks = room.advance(STEP, &mut SoundCues::default());
        room.live.iter_mut().for_each(|live| live.show_rivals(ticks, None, &mut SoundCues::default()));
    }
    let is_inside = room.end.is_none();
    room.leave();
    is_inside
}

/// Gives `frames` to a hub as those of a guest who is in a match. Gives the log that the host is then sent.
fn as_from_a_guest(frames: impl Iterator<Item = Vec<u8>>) -> Vec<Vec<u8>> {
    static LINEUP: std::sync::LazyLock<Lineup> = std::sync::LazyLock::new(lineup);
    let (key, guest, mut now) = (Secret::fresh(), PeerId(1), Duration::ZERO);
    let mut hub = Hub::new(1, key, true);
    for peer in [PeerId::OWNER, guest] {
        let hello = Hello {
            name: "A".to_owned().into(),
            identity: Secret::fresh(),
            key: Some(key),
            wants_to_watch: false,
            heard: None,
        };
        hub.receive(peer, LinkEvent::Opened, now);
        hub.receive(peer, LinkEvent::Frame(messages::greeting(1)), now);
        hub.receive(peer, LinkEvent::Frame(messages::encode(&ClientMessage::Hello(hello))), now);
    }
    let begin = ClientMessage::Order(HostOrder::Begin(LINEUP.clone()));
    hub.receive(PeerId::OWNER, LinkEvent::Frame(messages::encode(&begin)), now);
    now += Duration::from_secs(4);
    hub.advance(now);
    let mut log = Vec::new();
    for frame in frames {
        now += STEP;
        hub.receive(guest, LinkEvent::Frame(frame), now);
        log.extend(hub.advance(now).into_iter().filter_map(|order| match order {
            ServerOrder::Send(PeerId::OWNER, frame) => Some(frame),
            _ => None,
        }));
    }
    log
}

/// `bytes` are frames, each after a byte that gives its length.
pub fn read_messages(bytes: &[u8]) {
    let mut rest = bytes;
    let frames = Vec::from_iter(
        std::iter::from_fn(|| {
            let (&length, after) = rest.split_first()?;
            let frame;
            (frame, rest) = after.split_at(after.len().min(length.into()));
            Some(frame.to_vec())
        })
        .take(24),
    );
    as_from_a_hub(frames.iter().cloned());
    // Whatever a guest sends, the log that comes of it must cost nobody else their place in the room.
    let log = as_from_a_guest(frames.into_iter()).into_iter().map(|frame| match messages::decode(&frame) {
        Some(HubMessage::Log(entries)) => {
            // That hub's match starts four seconds in, and the scripted one's at once.
            let shifted = entries.iter().map(|entry| {
                if let LogEntry::Clock(clock) = entry { LogEntry::Clock(clock - 480) } else { entry.clone() }
            });
            messages::encode(&HubMessage::Log(shifted.collect()))
        }
        _ => panic!("a hub sends its host nothing but the log"),
    });
    assert!(as_from_a_hub(log));
    if let Ok(invite) = String::from_utf8_lossy(bytes).parse::<Invite>() {
        assert_eq!(invite.to_string().parse(), Ok(invite));
    }
}
