//! Names start with the number of the rule in `docs/sushi-gone.md`.

mod balance;
mod repair;

use proptest::prelude::*;

use super::*;
use crate::engine::content::Content;
use crate::game_api::{Launch, design_of};
use crate::games::sushi::GAME_DEF;
use crate::games::sushi::bot::play_out;
use crate::games::sushi::rules::Sushi;
use crate::sim::round::BotSkill;
use crate::testing::seeded;

const QUARTER_HOUR: i64 = 15 * 60;

fn new_player() -> (Wallet, Shop) {
    let (mut wallet, shop) = (Wallet::default(), Shop::load(&Content::built_in()));
    wallet.catch_up(&shop, 1_000_000);
    (wallet, shop)
}

fn all_wares() -> Vec<Ware> {
    let listed = [Prop::ALL.map(Ware::Prop), Prop::ALL.map(Ware::PropUpgrade), Skill::ALL.map(Ware::Skill)];
    listed.into_iter().flatten().chain(Pet::ALL.map(Ware::Pet)).chain([Ware::Strength, Ware::Resurrection]).collect()
}

#[test]
fn rule_14_strength_returns_at_1_a_quarter_hour_up_to_5_and_bought_strength_piles_up() {
    let (mut wallet, shop) = new_player();
    wallet.strength = 0;
    let strengths = [QUARTER_HOUR - 1, QUARTER_HOUR, 3 * QUARTER_HOUR, 999_999].map(|later| {
        wallet.catch_up(&shop, 1_000_000 + later);
        wallet.strength
    });
    assert_eq!(strengths, [0, 1, 3, 5]);
    wallet.buy(Ware::Strength, &shop);
    wallet.catch_up(&shop, i64::MAX);
    assert_eq!((wallet.strength, wallet.seconds_to_strength(&shop, 0)), (6, None));
}

#[test]
fn rule_14_setting_the_clock_back_neither_takes_strength_nor_stalls_it() {
    let (mut wallet, shop) = new_player();
    wallet.strength = 2;
    for now in [1_000_600, 5000, 5300] {
        assert_eq!(wallet.strength, 2);
        wallet.catch_up(&shop, now);
    }
    assert_eq!(wallet.strength, 3);
}

#[test]
fn rule_15_a_new_player_can_try_each_prop() {
    let (mut wallet, shop) = new_player();
    Prop::ALL.into_iter().for_each(|prop| wallet.buy(Ware::Prop(prop), &shop));
    assert_eq!(Prop::ALL.map(|prop| wallet.stock(prop)), [1; 4]);
}

/// It counts nothing that the props themselves would add.
#[test]
fn rules_14_and_15_each_ordinary_challenge_pays_for_its_strength_and_steady_play_for_props_too() {
    let (mut wallet, shop) = new_player();
    let challenge = Launch::built_in(&GAME_DEF, "challenge", &Content::built_in()).unwrap().level;
    let start = (wallet.gold, wallet.diamonds);
    for seed in 1..=30 {
        let for_diamonds = match seed % 10 {
            0 => Some(Prop::Slice),
            1..=5 => Some(Prop::GoldFinger),
            _ => None,
        };
        let props = for_diamonds.into_iter().chain([[Prop::Picky, Prop::Bang][seed % 2]]);
        for ware in props.map(Ware::Prop).chain([Ware::Strength]) {
            assert!(wallet.can_buy(ware, &shop), "round {seed}");
            wallet.buy(ware, &shop);
        }
        let gold = play_out(design_of::<Sushi>(&*challenge), Some(BotSkill::Ordinary), seed as u64).gold();
        assert!(gold >= shop.strength.price.gold);
        wallet.receive(Price { gold, diamonds: shop.diamonds.challenge });
    }
    assert!(wallet.gold >= start.0 && wallet.diamonds >= start.1);
}

#[test]
fn rule_15_a_stage_pays_once_and_its_diamond_only_the_first_time() {
    let (mut wallet, shop) = new_player();
    [(1, 40), (1, 40), (2, 90), (1, 40)].into_iter().for_each(|(stages, gold)| wallet.settle_run(stages, gold, &shop));
    assert_eq!((wallet.gold, wallet.diamonds), (150 + 90, 6 + 2));
    wallet.run_gold = 0;
    wallet.settle_run(2, 80, &shop);
    assert_eq!((wallet.gold, wallet.diamonds), (150 + 170, 6 + 2));
}

#[test]
fn rule_17_each_pet_and_prop_has_five_levels() {
    let (mut wallet, shop) = new_player();
    wallet.receive(Price { gold: u32::MAX, diamonds: u32::MAX });
    all_wares().repeat(9).into_iter().for_each(|ware| wallet.buy(ware, &shop));
    assert_eq!(
        (Pet::ALL.map(|pet| wallet.pets[&pet]), Prop::ALL.map(|prop| wallet.prop_level(prop))),
        ([5; 3], [5; 4])
    );
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn rule_16_a_purchase_happens_whole_or_not_at_all_no_balance_goes_below_0_and_all_survives_saving(
        deeds in prop::collection::vec((prop::sample::select(all_wares()), 0..200_u32, 0..2_u32, -2000..2000_i64), 80),
    ) {
        let ((mut wallet, shop), mut now) = (new_player(), 1_000_000);
        for (ware, gold, diamonds, seconds) in deeds {
            now += seconds;
            let strength = wallet.strength;
            wallet.catch_up(&shop, now);
            prop_assert!(wallet.strength >= strength);
            wallet.receive(Price { gold, diamonds });

            let (before, price) = (wallet.clone(), wallet.price(ware, &shop));
            wallet.buy(ware, &shop);
            let left = price.and_then(|price| before.gold.checked_sub(price.gold).zip(before.diamonds.checked_sub(price.diamonds)));
            prop_assert_eq!((wallet.gold, wallet.diamonds), left.unwrap_or((before.gold, before.diamonds)));
            prop_assert_eq!(Wallet { gold: before.gold, diamonds: before.diamonds, ..wallet.clone() } != before, left.is_some());
        }
        prop_assert_eq!(toml::Table::try_from(&wallet).unwrap().try_into::<Wallet>().unwrap(), wallet);
    }
}
