//! Every machine reaches the same standings, whatever the network does.

use super::*;
use crate::base::Rng;
use crate::sim::round::{ATTACK, BotSkill, TICKS_PER_SECOND};

/// Up to 300 ms of delay and 100 ms of jitter, with 10% loss and up to two outages of up to 20 seconds.
fn bad_link(rng: &mut Rng) -> LinkQuality {
    let mut span = |most: f32| Duration::from_secs_f32(rng.between(0.0, most));
    let (delay, jitter, mut time) = (span(0.3), span(0.1), Duration::from_secs(4));
    let outages = [6.0, 20.0].map(|longest| {
        let start = time + Duration::from_secs(6) + span(10.0);
        time = start + span(longest);
        start..time
    });
    LinkQuality { delay, jitter, loss: 0.1, outages: outages[..rng.below(3)].into() }
}

/// `POPCADE_MATCH_SEEDS=0..1000` plays more.
#[test]
fn matches_on_bad_links_end_in_agreement_with_nobody_marked_or_dropped() {
    let range = std::env::var("POPCADE_MATCH_SEEDS").unwrap_or("0..7".to_owned());
    let [first, end] =
        <[&str; 2]>::try_from(Vec::from_iter(range.split(".."))).unwrap().map(|seed| seed.parse::<u64>().unwrap());
    let kinds = games::ALL
        .into_iter()
        .flat_map(|game| [RoomMode::Race, RoomMode::Battle].map(|mode| RoomPlan::usual(mode, game)));
    let plans = Vec::from_iter(kinds.flatten());
    assert_eq!(plans.len(), 7);
    for seed in first..end {
        println!("seed {seed}");
        let mut rng = Rng::new(seed, "links", 0);
        let (guests, bots) = (1 + rng.below(3), rng.below(2));
        let mut party = Party::new(&plans[seed as usize % plans.len()], 1 + guests + bots, 45, seed);
        (0..bots).for_each(|_| party.rooms[0].add_bot("Bot".to_owned().into()));
        (0..guests).for_each(|_| party.join("Guest", bad_link(&mut rng)));
        party.play_out();
        assert_eq!(party.ends(), vec![None; 1 + guests]);
        party.assert_agreement(0..=guests);
        let results = &party.rooms[0].outcome.as_ref().unwrap().results;
        assert!(results.iter().all(|result| result.counts() && result.ticks > 0), "{}", party.standings(0));
    }
}

#[test]
fn a_players_own_field_goes_on_through_an_outage_and_all_of_it_counts() {
    let mut party = Party::new(&plan(RoomMode::Race, "balloon"), 2, 40, 1);
    party.join("Guest", outage(8..33));
    party.wait(30.0);
    let [at_host, at_guest] = [0, 1].map(|index| party.rooms[index].running().unwrap());
    assert!(at_guest.board.result_of(1).ticks > 25 * TICKS_PER_SECOND && at_host.board.fields[1].is_away);
    assert!(party.rooms[1].time_to_return().is_some_and(|left| left.as_secs() < 10));
    party.play_out();
    party.assert_agreement(0..2);
    assert!(
        party.rooms[0].outcome.as_ref().unwrap().results.iter().all(|result| result.ticks == 40 * TICKS_PER_SECOND)
    );
}

#[test]
fn a_player_who_stays_away_for_30_seconds_has_left_and_the_rest_play_on() {
    let mut party = Party::new(&plan(RoomMode::Race, "balloon"), 3, 45, 1);
    party.join("Gone", outage(10..99));
    party.join("Guest", LinkQuality::default());
    party.until(|party| party.rooms[0].members.len() == 3);
    party.until(|party| party.rooms[0].members.len() == 2);
    assert!((39.5..40.5).contains(&party.seconds), "{}", party.seconds);
    party.play_out();
    party.assert_agreement([0, 2]);
    assert!(party.standings(0).ends_with("Gone 3 left"));
    assert_eq!(party.ends(), [None, Some(RoomEnd::HostLost), None]);
}

#[test]
fn guests_keep_standings_and_replay_whether_the_host_leaves_or_dies() {
    for (is_killed, end) in [(false, RoomEnd::Closed), (true, RoomEnd::HostLost)] {
        let mut party = Party::new(&plan(RoomMode::Race, "balloon"), 3, 120, 1);
        ["One", "Two"].into_iter().for_each(|name| party.join(name, LinkQuality::default()));
        party.wait(15.0);
        if is_killed {
            party.network.kill_servers();
        }
        party.rooms.remove(0).leave();
        party.play_out();
        assert_eq!(party.ends(), [Some(end.clone()), Some(end)]);
        party.assert_agreement(0..2);
        let outcome = party.rooms[0].outcome.as_ref().unwrap();
        assert!(party.standings(0).ends_with("Host 3 left") && outcome.is_cut_short && outcome.replay.ending.score > 0);
    }
}

#[test]
fn a_watcher_who_comes_late_sees_the_whole_match() {
    let mut party = Party::new(&plan(RoomMode::Battle, "hero"), 2, 30, 1);
    party.join("Guest", LinkQuality::default());
    party.wait(20.0);
    party.rooms.push(Room::join(
        &party.invite(),
        RoomVisitor { wants_to_watch: true, ..visitor("Late") },
        &party.network,
    ));
    party.play_out();
    party.assert_agreement(0..3);
    let live = party.rooms[2].live.as_mut().unwrap();
    (0..600).for_each(|_| live.show_rivals(2, None, &mut SoundCues::default()));
    let shown = live.board.results();
    assert_eq!(shown[..], party.rooms[0].outcome.as_ref().unwrap().results);
}

#[test]
fn a_battle_sends_pops_to_rivals_alone_and_ends_when_one_team_is_left() {
    for game in ["dingle", "hero"] {
        let mut party = Party::new(&plan(RoomMode::Battle, game), 99, 300, 1);
        party.rooms[0].set_bot_skill(BotSkill::Careless);
        party.join("Guest", LinkQuality::default());
        party.wait(1.0);
        party.rooms[0].add_bot("Bot".to_owned().into());
        party.rooms.iter_mut().for_each(|room| assert!(room.wish(messages::Wish::Team(2))));
        party.wait(1.0);
        party.rooms[0].begin_next();
        party.play_out();
        party.assert_agreement(0..2);
        let outcome = party.rooms[0].outcome.as_ref().unwrap();
        assert_eq!((outcome.place_of(0), outcome.place_of(1), outcome.place_of(2)), (1, 1, 3), "{game}");
        assert!(outcome.results[0].is_in() && outcome.replay.ending.ticks < 300 * TICKS_PER_SECOND);
        let seats = &party.rooms[0].live.as_ref().unwrap().referee.seats;
        assert!(seats[..2].iter().flat_map(|seat| &seat.attacks).all(|attack| attack.from == 2));
        assert!(
            outcome.replay.inputs.iter().any(|timed| timed.input.player == 2 && timed.input.control.is_command(ATTACK))
        );
    }
}

#[test]
fn attacks_count_double_in_a_battles_second_minute() {
    let mut party = Party::new(&plan(RoomMode::Battle, "hero"), 2, 90, 1);
    party.rooms[0].add_bot("Bot".to_owned().into());
    party.play_out();
    let inputs = &party.rooms[0].outcome.as_ref().unwrap().replay.inputs;
    let has_odd_attack = |seconds: std::ops::Range<u32>| {
        let mut then = inputs
            .iter()
            .filter(|timed| {
                seconds.contains(&(timed.tick / TICKS_PER_SECOND)) && timed.input.control.is_command(ATTACK)
            })
            .peekable();
        then.peek().is_some().then(|| then.any(|timed| timed.input.control.attacking_balls() % 2 == 1))
    };
    assert_eq!([has_odd_attack(0..60), has_odd_attack(61..90)], [Some(true), Some(false)]);
}

#[test]
fn a_cup_has_a_round_in_each_game_and_everyone_counts_the_same_points() {
    let mut party = Party::new(&plan(RoomMode::Cup, "hero"), 3, 6, 1);
    party.rooms[0].add_bot("Bot".to_owned().into());
    party.join("Guest", LinkQuality::default());
    let (mut played, mut points) = (Vec::new(), 0);
    for round in 1..=CUP_ROUNDS {
        party.until(|party| party.rooms.iter().all(|room| room.cup.as_ref().is_some_and(|cup| cup.round == round)));
        party.play_out();
        let outcome = party.rooms[1].outcome.clone().unwrap();
        played.push((outcome.terms.level.game.name(), outcome.terms.level.is_battle()));
        points += 4 - outcome.place_of(0) as u32;
        assert_eq!(party.rooms[0].cup, party.rooms[1].cup);
        assert_eq!(party.rooms[1].cup.as_ref().unwrap().points_of(MemberId::HOST), points);
        party.rooms[0].begin_next();
    }
    assert_eq!(played, [("boomshine", false), ("hero", true), ("sushi", false), ("balloon", false), ("dingle", true)]);
    party.wait(1.0);
    let rematch = party.rooms[1].cup.as_ref().unwrap();
    assert_eq!((rematch.round, rematch.points_of(MemberId::HOST)), (1, 0));
}
