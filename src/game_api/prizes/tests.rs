use proptest::prelude::*;
use proptest::sample::Index;

use super::*;
use crate::base::Problem;
use crate::games;
use crate::sim::round::{QUIT, TICKS_PER_SECOND, script};
use crate::testing::seeded;

const BUILT_IN: &str = include_str!("../../../assets/prizes.toml");
const KITE: &str =
    "format = 1\n\n[[prize]]\nid = 'kite'\nprice = 5\nkind = 'sky-piece'\nlayers = [{ picture = 'kite' }]\n";

fn read(text: &str) -> Result<PrizeFile, Problem> {
    PrizeFile::read(text, &games::ALL, &|stem| !stem.ends_with("absent"), &mut Vec::new())
}

fn effort(steps: &str, seconds: u32) -> Effort {
    Effort::measure(&script::read(steps, &[QUIT]).unwrap().inputs, 1, 0..seconds * TICKS_PER_SECOND)
}

/// A press every two seconds.
fn busy(seconds: u32) -> Effort {
    effort(&"press fire\nwait 1.98\n".repeat(seconds as usize / 2), seconds)
}

#[test]
fn play_pays_by_time_and_a_win_doubles_it() {
    assert_eq!(TicketPay::in_full(busy(60), false, 0), TicketPay { playing: 12, winning: 0, stars: 0 });
    assert_eq!(TicketPay::in_full(busy(60), true, 2), TicketPay { playing: 12, winning: 12, stars: 10 });
    assert_eq!(TicketPay::for_time_alone(busy(60)).total(), 12);
}

#[test]
fn idling_and_giving_up_at_once_pay_next_to_nothing() {
    assert_eq!(TicketPay::in_full(effort("wait 600", 600), true, 3).total(), 0);
    assert_eq!(TicketPay::in_full(effort("press fire\nwait 600", 600), false, 0).total(), 2);
    assert_eq!(TicketPay::in_full(effort("press fire\nwait 1\ncommand quit", 2), false, 0).total(), 0);
}

#[test]
fn the_first_prize_takes_a_few_rounds_and_the_whole_booth_a_campaign() {
    let prices = Vec::from_iter(read(BUILT_IN).unwrap().prizes.iter().map(|prize| prize.price));
    // Four hours: each of 150 levels is won in 50 seconds with two stars, and every other one is first lost.
    let (won, lost) = (TicketPay::in_full(busy(50), true, 2).total(), TicketPay::in_full(busy(50), false, 0).total());
    let (campaign, total) = (150 * won + 75 * lost, prices.iter().sum::<u32>());
    assert!(prices.len() >= 30 && (won + 1..=2 * won).contains(prices.iter().min().unwrap()));
    assert!(total.abs_diff(campaign) < campaign / 10, "{total} against {campaign}");
}

#[test]
fn a_mistake_is_told_at_its_line() {
    for (right, wrong, line, cause) in [
        ("format = 1", "format = 2", 1, "format"),
        ("id = 'kite'", "id = '../Kite'", 4, "small letters"),
        ("price = 5", "price = -5", 5, "price"),
        ("'sky-piece'", "'sky-peice'", 6, "sky-piece"),
        ("picture = 'kite'", "picture = 'absent'", 7, "assets/sprites/prizes/absent.svg"),
        ("'kite' }", "'kite', motion = 'whirl' }", 7, "spin"),
        ("'kite' }", "'kite', seconds = 0.1 }", 7, "seconds"),
        ("}]\n", "}]\n[[prize]]\nid = 'kite'\nprice = 1\nkind = 'backdrop'\npicture = 'kite'", 9, "two prizes"),
    ] {
        let problem = read(&KITE.replace(right, wrong)).err().unwrap();
        assert!(problem.line == Some(line) && problem.message.contains(cause), "{wrong}: {problem}");
    }
}

#[test]
fn an_unknown_key_is_a_warning() {
    let mut warnings = Vec::new();
    PrizeFile::read(&format!("{KITE}prise = 3"), &games::ALL, &|_| true, &mut warnings).unwrap();
    assert_eq!(Vec::from_iter(warnings.iter().map(|warning| warning.line)), [Some(8)]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_damaged_list_is_refused_with_a_line_or_gives_sound_prizes(
        place: Index,
        value in r#"-?[0-9]{1,12}|[0-9]\.[0-9]|nan|inf|'[a-z./-]{0,45}'|\[\]|\[\{\}\]|\{\}|true|\PC{0,8}"#,
    ) {
        let mut lines = Vec::from_iter(BUILT_IN.lines().map(str::to_owned));
        let line = place.get_mut(&mut lines);
        *line = line.rsplit_once("= ").map_or(value.clone(), |(key, _)| format!("{key}= {value}"));
        match read(&lines.join("\n")) {
            Err(problem) => prop_assert!(problem.line.is_some_and(|line| line <= lines.len()), "{problem}"),
            Ok(file) => {
                let is_sound = |prize: &Prize| prize.price < 100_000 && !prize.id.is_empty() && !prize.id.contains('/');
                prop_assert!(file.prizes.iter().all(is_sound));
            }
        }
    }
}
