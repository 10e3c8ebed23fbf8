use super::*;
use crate::games::balloon::level::BalloonDesign;
use crate::sim::level::Level;
use crate::sim::round::{Action, RoundState, Trial, TrialPlayer};

const EASIEST: [&str; 4] = [
    include_str!("../../../../levels/balloon/mission-01-paper-chains.toml"),
    include_str!("../../../../levels/balloon/mission-02-stay-true.toml"),
    include_str!("../../../../levels/balloon/mission-03-gold-rush.toml"),
    include_str!("../../../../levels/balloon/mission-04-teddy-trouble.toml"),
];

fn design(text: &str) -> BalloonDesign {
    Level::read(text, &mut Vec::new()).unwrap().design
}

fn keys(keys: &str) -> BalloonDesign {
    design(&format!("format = 1\ngame = 'balloon'\nname = 'Test'\n{keys}"))
}

fn played_by(design: &BalloonDesign, mut player: impl FnMut(&Sky, &mut Vec<Input>)) -> RoundState {
    let mut sky = Sky::start(design, 1, &mut Vec::new());
    while sky.status(0).state == RoundState::Playing {
        let mut inputs = Vec::new();
        player(&sky, &mut inputs);
        sky.tick(&inputs, &mut Vec::new());
    }
    sky.status(0).state
}

#[test]
fn each_skill_scores_more_than_the_one_below_it_in_a_classic_round() {
    let design = keys("seconds = 30\ninterval_seconds = [0.4, 0.26]");
    let skills = [Some(BotSkill::Careless), Some(BotSkill::Ordinary), None, Some(BotSkill::Expert)];
    let scores = skills.map(|skill| Trial::play::<Sky>(&design, 1, TrialPlayer::Bot(skill), 60).status.score);
    assert!(scores.is_sorted_by(|less, more| less < more), "{scores:?}");
}

#[test]
fn the_expert_waits_for_the_moment_that_each_piece_rewards() {
    for (points, pieces) in [
        (300, "wave = [{ after = 60, balloons = '$' }]"),
        (100, "chains = true\nwave = [{ after = 60, balloons = 'R / R / R / R / R' }]"),
        (500, "chains = true\nwave = [{ after = 60, balloons = 'R* R* R* R' }]"),
        (
            45,
            "chains = true\nwind = [{ between = [6, 9] }]\nwave = [{ after = 60, spacing = [2, 1], balloons = 'R R R' }]",
        ),
        (
            70,
            "wave = [
            { after = 60, across = [0.5, 0.5], crossing_seconds = 14, balloons = 'R G Y' },
            { after = 4, across = [0.5, 0.5], crossing_seconds = 5, balloons = 'B' },
        ]",
        ),
    ] {
        let design =
            keys(&format!("mission = {{ goal = 'score', points = {points}, clicks = 1, seconds = 30 }}\n{pieces}"));
        let wins =
            |skill| (1..=3).all(|seed| Trial::play::<Sky>(&design, seed, TrialPlayer::Bot(Some(skill)), 60).is_won());
        assert_eq!([wins(BotSkill::Expert), wins(BotSkill::Careless)], [true, false], "{pieces}");
    }
}

#[test]
fn tapping_every_balloon_ten_times_a_second_wins_not_even_the_easiest_missions() {
    for text in EASIEST {
        let mut rng = Rng::new(1, "test", 0);
        let state = played_by(&design(text), |sky, inputs| {
            let showing = || sky.air().balloons.iter().filter(|balloon| balloon.y < sky.field().y);
            if rng.chance(1.0 / 12.0)
                && let Some(balloon) = showing().nth(rng.below(showing().count()))
            {
                inputs.extend(Control::tap(balloon.centre()).map(|tap| tap.by(0)));
            }
        });
        assert_eq!(state, RoundState::Lost, "{text}");
    }
}

/// The player follows the balloon that the bot would choose with the arrows, which it can change 15 times a second.
#[test]
fn arrows_and_fire_alone_win_the_easiest_missions() {
    for text in EASIEST {
        let (mut planner, mut chosen, mut ticks) = (TapPlanner::new(0, None, Rng::new(1, "test", 0)), None, 0_u32);
        let state = played_by(&design(text), |sky, inputs| {
            let balloons = &sky.air().balloons;
            let nearest = |tap: PlannedTap| {
                let gap = |index: &usize| balloons[*index].after(tap.seconds).centre().distance(tap.at);
                (0..balloons.len()).min_by(|a, b| gap(a).total_cmp(&gap(b))).map(|index| balloons[index].number)
            };
            chosen = chosen.or_else(|| planner.choose(sky).and_then(nearest));
            ticks += 1;
            if !ticks.is_multiple_of(8) {
                return;
            }
            let way = balloons
                .iter()
                .find(|balloon| Some(balloon.number) == chosen)
                .map(|balloon| balloon.centre() - sky.throwers()[0].cursor.at);
            let Vec2 { x, y } = way.unwrap_or_default();
            for (action, distance) in [(Action::Left, -x), (Action::Right, x), (Action::Up, -y), (Action::Down, y)] {
                inputs.push(Control::Action { action, down: distance > 0.33 }.by(0));
            }
            if way.is_none_or(|way| way.length() < 0.5) {
                inputs.extend(way.iter().flat_map(|_| Control::press(Action::Fire)).map(|press| press.by(0)));
                chosen = None;
            }
        });
        assert_eq!(state, RoundState::Won, "{text}");
    }
}
