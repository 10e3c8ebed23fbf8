//! Who gets into a room.

use super::*;
use crate::games::matches::MAX_PLAYERS;
use messages::{HostOrder, Secret};

#[test]
fn someone_without_the_invite_learns_nothing_until_the_host_lets_them_in() {
    let mut party = Party::in_lobby();
    ["Friend", "Stranger"].into_iter().for_each(|name| party.knock(name));
    party.wait(40.0);
    assert!(party.rooms[1..].iter().all(|room| room.is_knocking() && room.members.is_empty() && room.plan.is_none()));
    let [friend, stranger] = ["Friend", "Stranger"].map(|name| party.member(name).id);
    party.rooms[0].order(HostOrder::LetIn(friend));
    assert!(!party.rooms[0].remove(stranger));
    party.wait(1.0);
    assert_eq!(party.ends(), [None, None, Some(RoomEnd::Refused(Refusal::NotLetIn))]);
    assert!(party.rooms[1].own().is_some() && party.rooms[1].plan.is_some());
}

#[test]
fn a_removed_players_invite_only_knocks_and_the_others_can_still_come_back() {
    let mut party = Party::in_lobby();
    let old_invite = party.invite();
    party.join("Pest", LinkQuality::default());
    party.join("Friend", outage(3..15));
    party.wait(2.0);
    let pest = party.member("Pest").id;
    assert!(party.rooms[0].remove(pest));
    party.wait(1.0);
    party.rooms.push(Room::join(&old_invite, visitor("Pest"), &party.network));
    party.wait(20.0);
    assert_eq!(party.ends(), [None, Some(RoomEnd::Refused(Refusal::Removed)), None, None]);
    assert!(party.member("Pest").role == MemberRole::Knocker && !party.member("Friend").is_away);
}

#[test]
fn a_room_that_nobody_minds_refuses_a_wrong_key_at_once() {
    let network = SimulatedNetwork::new(NetworkReach::Lan, 1);
    let options = HostOptions { answers_knocks: false, ..HostOptions::default() };
    let host = Room::host(&plan(RoomMode::Race, "hero"), visitor("Host"), options, &network);
    let mut party = Party { network, rooms: vec![host], seconds: 0.0 };
    party.wait(0.5);
    party.rooms.push(Room::join(
        &Invite { key: Some(Secret::fresh()), ..party.invite() },
        visitor("Guess"),
        &party.network,
    ));
    party.wait(0.5);
    assert_eq!(party.ends()[1], Some(RoomEnd::Refused(Refusal::NotLetIn)));
}

#[test]
fn twenty_play_and_twenty_watch_under_names_of_their_own_and_the_next_is_refused() {
    let mut party = Party::in_lobby();
    (0..40).for_each(|_| party.join("A name that is far too long", LinkQuality::default()));
    party.wait(1.0);
    let host = &party.rooms[0];
    assert_eq!([MemberRole::Player, MemberRole::Watcher].map(|role| host.with_role(role).count()), [MAX_PLAYERS, 20]);
    assert_eq!(party.ends()[39..], [None, Some(RoomEnd::Refused(Refusal::Full))]);
    let names = std::collections::BTreeSet::from_iter(host.members.iter().map(|member| member.entrant.name.as_str()));
    assert!(names.len() == 40 && names.contains("A name that i 39"));
}

#[test]
fn another_version_is_told_who_must_update() {
    let mut party = Party::in_lobby();
    for version in [messages::version() - 1, messages::version() + 1] {
        let Invite { address, key } = party.invite();
        party.rooms.push(Room::over(
            party.network.dial(&address, &NetworkConsent::default()),
            version,
            key,
            visitor("Other"),
        ));
    }
    party.wait(1.0);
    assert_eq!(party.ends(), [None, Some(RoomEnd::GuestMustUpdate), Some(RoomEnd::HostMustUpdate)]);
    assert_eq!(party.rooms[0].members.len(), 1);
}

#[test]
fn a_room_that_is_not_there_is_given_up() {
    let mut party = Party::in_lobby();
    party.join("Guest", outage(0..99));
    party.wait(16.0);
    assert_eq!(party.ends()[1], Some(RoomEnd::NoAnswer));
}

#[test]
fn an_advert_says_what_is_played_and_holds_no_key() {
    let mut party = Party::in_lobby();
    party.rooms[0].announce(&plan(RoomMode::Battle, "dingle"));
    party.join("Guest", LinkQuality::default());
    party.wait(1.0);
    let nearby = NearbyRoom::from_advert(&party.network.look_around().adverts()[0]).unwrap();
    assert_eq!((nearby.host.as_str(), nearby.players), ("Host", 2));
    assert_eq!(nearby.plan.map(|(mode, game)| (mode, game.name())), Some((RoomMode::Battle, "dingle")));
    assert_eq!(nearby.invite, Invite { key: None, ..party.invite() });
}
