//! What stands between a person's round and the wallet: the fee, the loadout, what is used up, and the pay.

use glam::vec2;

use super::level::SushiDesign;
use super::rules::{PET, Prop, RESURRECTIONS, Skill, Sushi, SushiPhase};
use super::screens::price_button;
use super::usher::Offer;
use super::view::offer_buttons;
use super::wallet::{Price, WalletAccess, Ware};
use crate::base::Colour;
use crate::engine::profile::LevelRecord;
use crate::game_api::{Launch, RoundHooks, Route, Services, Session, Settlement, TallyLine, design_of, rules_of};
use crate::sim::level::Design;
use crate::sim::round::{Action, Control, QUIT, Rules, State, Status};
use crate::ui::{Tone, Ui};

/// The lines of a receipt.
pub const GOLD: &str = "Gold";
pub const DIAMONDS: &str = "Diamonds";
const LEAVING: [(&str, &str, Tone); 2] =
    [("quit-run", "Quit run", Tone::Danger), ("suspend", "Take a break", Tone::Primary)];

pub struct Cashier {
    purse: WalletAccess,
    design: SushiDesign,
    is_built_in_mode: bool,
    is_ranked: bool,
    restart_costs_strength: bool,
    is_paid: bool,
    best_before: i64,
    /// Of each prop, and of Resurrection, how many of those used have left the wallet.
    debited: [u32; Prop::ALL.len() + 1],
    diamonds_paid: u32,
    offer: Offer,
}

fn used(sushi: &Sushi) -> [u32; Prop::ALL.len() + 1] {
    std::array::from_fn(|index| sushi.loadout.props.get(index).unwrap_or(&sushi.loadout.resurrections).used)
}

/// Whether `launch` is the built-in Leisure or Challenge, which are the only levels that cost strength and pay.
pub fn is_built_in_mode(launch: &Launch, cx: &Services) -> bool {
    let name = if design_of::<Sushi>(&*launch.level).seconds.is_none() { "leisure" } else { "challenge" };
    // A copy that plays alike shares the built-in level's unfinished run, so it must cost and pay the same.
    let is_alike = |built_in: Launch| built_in.level.rules_hash() == launch.level.rules_hash();
    launch.ranked_as.is_some() && Launch::built_in(launch.game, name, &cx.content).is_ok_and(is_alike)
}

/// Asks before a new game ends a run that could go on from level `stages_passed + 1`.
pub fn new_game_question(stages_passed: u32, costs_strength: bool) -> Route {
    let price = if costs_strength { ", and costs 1 strength" } else { "" };
    let text = format!("A new game ends this run at level {}{price}.", stages_passed + 1);
    Route::Question { title: "Restart", text, answers: &[("retry-anyway", "New game", Tone::Danger)] }
}

impl Cashier {
    pub fn new(launch: &Launch, session: &dyn Session, cx: &mut Services) -> Self {
        let (design, mut purse) = (design_of::<Sushi>(&*launch.level).clone(), WalletAccess::open(cx));
        let is_leisure = design.seconds.is_none();
        let is_built_in_mode = is_built_in_mode(launch, cx);
        let goes_on = session.ticks() > 0 || (is_leisure && launch.is_second_try);
        let wants_pay = is_built_in_mode && !goes_on && !launch.is_practice;
        let is_prepaid = is_leisure && purse.wallet.run_is_unplayed;
        let begins_paid = wants_pay && (is_prepaid || purse.wallet.strength > 0);
        if wants_pay && !begins_paid {
            cx.announce("You are out of strength, so this is practice.");
        }
        if let Some((_, key)) = launch.ranked_as.clone().filter(|_| !goes_on) {
            let pay_fee = purse.edit(cx, move |wallet, _| {
                wallet.strength = wallet.strength.saturating_sub((begins_paid && !is_prepaid).into());
                if is_leisure && is_built_in_mode {
                    (wallet.run_is_paid, wallet.run_gold) = (begins_paid, 0);
                    wallet.run_is_unplayed |= begins_paid;
                }
            });
            // In the same write, since the last run could otherwise be gone on with, and be paid again.
            cx.change_profile(move |profile| {
                pay_fee(profile);
                profile.level_mut(SushiDesign::GAME, &key).resume = None;
            });
            purse.refresh(cx);
        }
        Self {
            restart_costs_strength: is_built_in_mode && !launch.is_practice,
            is_ranked: launch.ranked_as.is_some(),
            is_paid: begins_paid || (is_built_in_mode && goes_on && purse.wallet.run_is_paid),
            best_before: launch.record(cx).and_then(LevelRecord::best_of_other_runs).unwrap_or(0),
            debited: used(rules_of(session)),
            diamonds_paid: 0,
            offer: Offer::default(),
            purse,
            design,
            is_built_in_mode,
        }
    }

    /// A Leisure run that is left in its first level stays paid for.
    fn forfeits_strength(&self) -> bool {
        self.is_paid && !(self.design.seconds.is_none() && self.purse.wallet.run_is_unplayed)
    }

    fn can_buy_resurrection(&self) -> bool {
        self.design.resurrections.is_none() && self.purse.wallet.can_buy(Ware::Resurrection, &self.purse.shop)
    }
}

impl RoundHooks for Cashier {
    fn loadout(&self) -> Vec<Control> {
        let (WalletAccess { wallet, shop, .. }, mut commands) = (&self.purse, Vec::new());
        let mut send = |name, value: u32| commands.push(Control::command(name, value.min(i32::MAX as u32) as i32));
        for prop in Prop::ALL.into_iter().filter(|_| self.design.props.is_none()) {
            send(prop.name(), wallet.stock(prop));
            send(prop.cooldown_command(), shop.props[&prop].cooldown_seconds[wallet.prop_level(prop) - 1].into());
        }
        if self.design.resurrections.is_none() {
            send(RESURRECTIONS, wallet.resurrections);
        }
        if self.design.skills.is_none() && self.design.seconds.is_some() {
            wallet.skills.iter().for_each(|&skill| send(Skill::name(skill), 1));
        }
        if let Some(level) = wallet.pet_level(wallet.pet).checked_sub(1) {
            let terms = &shop.pets[&wallet.pet];
            let values = [
                wallet.pet as u32 + 1,
                terms.favourite.into(),
                terms.appetite[level].into(),
                terms.power[level].into(),
            ];
            PET.into_iter().zip(values).for_each(|(name, value)| send(name, value));
        }
        commands
    }

    fn watch(&mut self, session: &dyn Session, cx: &mut Services) {
        self.purse.refresh(cx);
        self.offer.watch(session);
        let now = used(rules_of(session));
        let before = std::mem::replace(&mut self.debited, now);
        if before == now {
            return;
        }
        let (own_props, own_resurrections) = (self.design.props.is_none(), self.design.resurrections.is_none());
        self.purse.change(cx, move |wallet, _| {
            let spent = |index: usize| now[index] - before[index];
            for prop in Prop::ALL.into_iter().filter(|_| own_props) {
                wallet.props.insert(prop, wallet.stock(prop).saturating_sub(spent(prop as usize)));
            }
            if own_resurrections {
                wallet.resurrections = wallet.resurrections.saturating_sub(spent(Prop::ALL.len()));
            }
        });
    }

    fn settle(&mut self, session: &dyn Session, cx: &mut Services) -> Settlement {
        self.purse.refresh(cx);
        let (sushi, shop): (&Sushi, _) = (rules_of(session), &self.purse.shop);
        let (status, is_leisure, is_paid) = (sushi.status(0), self.design.seconds.is_none(), self.is_paid);
        let is_over = status.state != State::Playing && (is_leisure || !sushi.has_quit());
        let (stages, gold) = (status.stages_passed, sushi.gold());
        let mut reward = Price::default();
        if is_over && !is_leisure {
            reward = Price { gold, diamonds: shop.diamonds.challenge };
        }
        // A lost run can be gone on with, and would then be a record again and again.
        if is_over && status.state != State::Lost && status.score > self.best_before {
            reward.diamonds += shop.diamonds.record;
        }
        let first_clears = if is_leisure { self.purse.wallet.owed_for_run(stages, gold, shop).diamonds } else { 0 };
        self.diamonds_paid += reward.diamonds + first_clears;

        let uses_skills = is_over && !is_leisure && self.design.skills.is_none();
        let change = self.purse.edit(cx, move |wallet, shop| {
            if uses_skills {
                wallet.skills.clear();
            }
            if is_paid {
                wallet.receive(reward);
            }
            if is_paid && is_leisure {
                wallet.run_is_unplayed = false;
                wallet.settle_run(stages, gold, shop);
            }
        });
        let line = |label, count: u32| TallyLine { label, count: count.into(), points: 0 };
        let receipt = if is_paid { vec![line(GOLD, gold), line(DIAMONDS, self.diamonds_paid)] } else { Vec::new() };
        Settlement { change: Box::new(change), receipt }
    }

    fn press(&mut self, name: &str, session: &mut dyn Session, cx: &mut Services) -> bool {
        if let Some(answer) = self.offer.answer(name, session, cx) {
            // The rules hear of a purchase only at their next tick.
            let has_none =
                rules_of::<Sushi>(session).loadout.resurrections.stock.max(self.purse.wallet.resurrections) == 0;
            if answer == Action::Confirm
                && has_none
                && self.can_buy_resurrection()
                && self.purse.buy(Ware::Resurrection, cx)
            {
                session.send(Control::command(RESURRECTIONS, 1).by(0));
            }
            session.press(answer);
            return true;
        }
        let sushi: &Sushi = rules_of(session);
        let Status { state, stages_passed, .. } = sushi.status(0);
        let has_run = self.is_built_in_mode && stages_passed > 0 && !session.is_finished();
        // The level that was lost could still be tried again.
        let is_lost_run = self.is_ranked && stages_passed > 0 && state == State::Lost;
        match name {
            "retry" if has_run || is_lost_run => cx.go(new_game_question(stages_passed, self.restart_costs_strength)),
            "leave" if has_run => {
                let (level, score) = (sushi.stages_passed, sushi.banked_score());
                let text = format!(
                    "A break keeps your run as it was after level {level}. Quitting ends it there, with {score} points."
                );
                cx.go(Route::Question { title: "Leave the run", text, answers: &LEAVING });
            }
            "quit-run" => session.send(Control::command(QUIT, 1).by(0)),
            "suspend" => cx.close(),
            _ => return false,
        }
        true
    }

    fn entry_fee(&self) -> Option<&'static str> {
        self.forfeits_strength().then_some("1 strength")
    }

    fn draw(&self, session: &dyn Session, ui: &mut Ui) {
        let sushi: &Sushi = rules_of(session);
        if self.is_built_in_mode && !self.is_paid {
            ui.tag("Practice", session.places(&ui.view).field.at(0.5, 0.0) - vec2(0.0, 15.0));
        }
        let can_be_bought = self.design.resurrections.is_none();
        Offer::draw(sushi, can_be_bought, ui);
        if sushi.phase == SushiPhase::Offer && can_be_bought && sushi.loadout.resurrections.stock == 0 {
            let [_, accept] = offer_buttons(&ui.view);
            let coin = accept.at(0.72, 0.0) - vec2(0.0, 158.0);
            ui.canvas.text("You have", coin - vec2(0.0, 32.0), ui.theme.small().centred());
            ui.icon("sushi/coin", coin, 36.0, Colour::WHITE);
            ui.canvas.text(self.purse.wallet.gold, coin + vec2(0.0, 34.0), ui.theme.label().centred());
            price_button("confirm".into(), Ware::Resurrection, &self.purse, accept, ui);
        }
    }
}
