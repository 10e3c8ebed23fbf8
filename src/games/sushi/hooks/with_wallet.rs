//! The hooks of a round that has stakes. They charge its fee, send the player's loadout, take what is used out of the
//! wallet, and pay.

use glam::vec2;

use super::offer::OfferInput;
use super::{is_built_in_mode, questions, send_loadout};
use crate::base::Colour;
use crate::engine::profile::LevelRecord;
use crate::game_api::{
    Exit, Launch, ProfileUpdate, Question, RoundChoice, RoundHooks, Services, Session, TallyLine, design_of, rules_of,
};
use crate::games::sushi::level::SushiDesign;
use crate::games::sushi::rules::{PET, Prop, RESURRECTIONS, Skill, Sushi, SushiPhase};
use crate::games::sushi::view::GOLD;
use crate::games::sushi::wallet::{Price, WalletAccess, Ware};
use crate::sim::level::Design;
use crate::sim::round::{Action, Control, RoundState, RoundStatus, Rules};
use crate::ui::{Align, Builder, Node, Ui, msg};

/// A count for each prop, and then one for Resurrection.
type SupplyCounts = [u32; Prop::ALL.len() + 1];

pub struct WalletHooks {
    wallet: WalletAccess,
    design: SushiDesign,
    is_built_in_mode: bool,
    is_ranked: bool,
    restart_costs_strength: bool,
    is_paid: bool,
    best_before: i64,
    /// How many of the supplies that the round has used have left the wallet.
    debited: SupplyCounts,
    diamonds_paid: u32,
    /// What the last passed level has paid, for its banner.
    level_reward: Price,
    offer: OfferInput,
}

fn used(sushi: &Sushi) -> SupplyCounts {
    std::array::from_fn(|index| sushi.loadout.props.get(index).unwrap_or(&sushi.loadout.resurrections).used)
}

/// The commands that bring the player's belongings into a round, but for those that the level provides.
fn loadout(wallet: &WalletAccess, design: &SushiDesign) -> Vec<Control> {
    let (shop, mut commands) = (&wallet.shop, Vec::new());
    let mut send = |name, value: u32| commands.push(Control::command(name, value.min(i32::MAX as u32) as i32));
    for prop in Prop::ALL.into_iter().filter(|_| design.props.is_none()) {
        send(prop.name(), wallet.stock(prop));
        send(prop.cooldown_command(), shop.props[&prop].cooldown_seconds[wallet.prop_level(prop) - 1].into());
    }
    if design.resurrections.is_none() {
        send(RESURRECTIONS, wallet.resurrections);
    }
    if design.skills.is_none() && design.seconds.is_some() {
        wallet.skills.iter().for_each(|&skill| send(Skill::name(skill), 1));
    }
    if let Some(level) = wallet.pet_level(wallet.pet).checked_sub(1) {
        let terms = &shop.pets[&wallet.pet];
        let values =
            [wallet.pet as u32 + 1, terms.favourite.into(), terms.appetite[level].into(), terms.power[level].into()];
        PET.into_iter().zip(values).for_each(|(name, value)| send(name, value));
    }
    commands
}

impl WalletHooks {
    pub fn new(launch: &Launch, session: &mut dyn Session, cx: &mut Services) -> Self {
        let (design, mut wallet) = (design_of::<Sushi>(&*launch.level).clone(), WalletAccess::open(cx));
        let is_leisure = design.seconds.is_none();
        let is_built_in_mode = is_built_in_mode(launch, cx);
        let goes_on = session.ticks() > 0 || (is_leisure && launch.is_second_try);
        let wants_pay = is_built_in_mode && !goes_on && !launch.is_practice;
        let is_prepaid = is_leisure && wallet.run_is_unplayed;
        let begins_paid = wants_pay && (is_prepaid || wallet.strength > 0);
        if wants_pay && !begins_paid {
            cx.announce(msg!("sushi-out-of-strength"));
        }
        if let Some((_, key)) = launch.ranked_as.clone().filter(|_| !goes_on) {
            let pay_fee = wallet.edit(cx, move |wallet, _| {
                wallet.strength = wallet.strength.saturating_sub((begins_paid && !is_prepaid).into());
                if is_leisure && is_built_in_mode {
                    (wallet.run_is_paid, wallet.run_gold) = (begins_paid, 0);
                    wallet.run_is_unplayed |= begins_paid;
                }
            });
            // The last run ends in the same write, since it could otherwise be continued and paid again.
            let last_run = launch.current_run(cx);
            cx.change_profile(move |profile| {
                pay_fee(profile);
                let record = profile.level_mut(SushiDesign::GAME, &key);
                record.take_up(last_run.as_deref());
                record.resume = None;
            });
            wallet.refresh(cx);
        }
        // The wallet counts what one run has been paid. A run that has waited was paid as far as it had come.
        let current_score = launch.record(cx).and_then(|record| Some(record.resume.as_ref()?.score));
        if is_leisure && is_built_in_mode && session.ticks() > 0 && current_score != Some(session.status().score) {
            let gold = rules_of::<Sushi>(session).gold();
            wallet.change(cx, move |wallet, _| wallet.run_gold = gold);
        }
        let debited = used(rules_of(session));
        send_loadout(loadout(&wallet, &design), session);
        Self {
            restart_costs_strength: is_built_in_mode && !launch.is_practice,
            is_ranked: launch.ranked_as.is_some(),
            is_paid: begins_paid || (is_built_in_mode && goes_on && wallet.run_is_paid),
            best_before: launch.record(cx).and_then(LevelRecord::best_of_other_runs).unwrap_or(0),
            debited,
            diamonds_paid: 0,
            level_reward: Price::default(),
            offer: OfferInput::new(launch),
            wallet,
            design,
            is_built_in_mode,
        }
    }

    /// A Leisure run that is left in its first level stays paid for.
    fn forfeits_strength(&self) -> bool {
        self.is_paid && !(self.design.seconds.is_none() && self.wallet.run_is_unplayed)
    }

    fn sells_resurrections(&self) -> bool {
        self.design.resurrections.is_none()
    }

    fn is_practice(&self) -> bool {
        self.is_built_in_mode && !self.is_paid
    }

    /// The banner's line on what the passed level has paid.
    fn reward_view<'a>(&self, ui: &Builder<'a>) -> Option<Node<'a>> {
        let (Price { gold, diamonds }, style) = (self.level_reward, ui.theme.label().coloured(GOLD[0]).centred());
        if self.is_practice() {
            return Some(ui.label(msg!("sushi-reward-practice"), style));
        }
        let parts = [
            (gold, "sushi/coin", msg!("sushi-reward-gold", gold = gold)),
            (diamonds, "sushi/diamond", msg!("sushi-reward-diamonds", diamonds = diamonds)),
        ];
        let parts = parts.into_iter().filter(|&(count, ..)| count > 0).map(|(_, sprite, text)| {
            ui.row().gap(6.0).child(ui.icon(sprite, 34.0, Colour::WHITE)).child(ui.label(text, style))
        });
        (self.level_reward != Price::default()).then(|| ui.row().gap(24.0).justify(Align::Centre).children(parts))
    }
}

impl RoundHooks for WalletHooks {
    /// The player has asked to go on, and a press ends the intro.
    fn resume(&mut self, session: &mut dyn Session) {
        session.press(Action::Confirm);
    }

    fn update(&mut self, session: &dyn Session, cx: &mut Services) {
        self.wallet.refresh(cx);
        self.offer.update(session);
        let now = used(rules_of(session));
        let before = std::mem::replace(&mut self.debited, now);
        if before == now {
            return;
        }
        let (own_props, own_resurrections) = (self.design.props.is_none(), self.design.resurrections.is_none());
        self.wallet.change(cx, move |wallet, _| {
            let spent = |index: usize| now[index] - before[index];
            for prop in Prop::ALL.into_iter().filter(|_| own_props) {
                wallet.props.insert(prop, wallet.stock(prop).saturating_sub(spent(prop as usize)));
            }
            if own_resurrections {
                wallet.resurrections = wallet.resurrections.saturating_sub(spent(Prop::ALL.len()));
            }
        });
    }

    fn save(&mut self, session: &dyn Session, cx: &mut Services) -> ProfileUpdate {
        self.wallet.refresh(cx);
        let (sushi, shop): (&Sushi, _) = (rules_of(session), &self.wallet.shop);
        let (status, is_leisure, is_paid) = (sushi.status(0), self.design.seconds.is_none(), self.is_paid);
        let is_over = status.state != RoundState::Playing && (is_leisure || !sushi.has_quit());
        let (stages, gold) = (status.stages_passed, sushi.gold());
        let mut reward = Price::default();
        if is_over && !is_leisure {
            reward = Price { gold, diamonds: shop.diamonds.challenge };
        }
        // A lost run can be continued, and would then be a record again and again.
        if is_over && status.state != RoundState::Lost && status.score > self.best_before {
            reward.diamonds += shop.diamonds.record;
        }
        if is_paid && is_leisure {
            self.level_reward = self.wallet.owed_for_run(stages, gold, shop);
        }
        self.diamonds_paid += reward.diamonds + self.level_reward.diamonds;

        let uses_skills = is_over && !is_leisure && self.design.skills.is_none();
        let change = self.wallet.edit(cx, move |wallet, shop| {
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
        let rewards =
            [(msg!("sushi-gold"), "sushi/coin", gold), (msg!("sushi-diamonds"), "sushi/diamond", self.diamonds_paid)]
                .map(|(label, icon, count)| TallyLine { icon: Some(icon), ..TallyLine::new(label, count, 0) });
        ProfileUpdate { change: Box::new(change), rewards: if is_paid { rewards.into() } else { Vec::new() } }
    }

    fn intercept(&mut self, action: Action, session: &mut dyn Session, cx: &mut Services) -> bool {
        let Some(answer) = self.offer.answer(action, session, cx) else { return false };
        // The rules hear of a purchase only at their next tick, so the wallet may know of one that they do not.
        let has_none = rules_of::<Sushi>(session).loadout.resurrections.stock.max(self.wallet.resurrections) == 0;
        let can_buy = self.sells_resurrections() && self.wallet.can_afford(Ware::Resurrection);
        if answer == Action::Confirm && has_none && can_buy && self.wallet.buy(Ware::Resurrection, cx) {
            session.send(Control::command(RESURRECTIONS, 1).by(0));
        }
        session.press(answer);
        true
    }

    fn exit_question(
        &self,
        exit: Exit,
        loss: Option<String>,
        session: &dyn Session,
        cx: &Services,
    ) -> Option<Question<RoundChoice>> {
        let (sushi, RoundStatus { state, stages_passed, .. }) = (rules_of::<Sushi>(session), session.status());
        let has_run = self.is_built_in_mode && stages_passed > 0 && !session.is_finished();
        // The level that was lost could still be tried again.
        let has_lost_run = self.is_ranked && stages_passed > 0 && state == RoundState::Lost;
        match exit {
            Exit::Restart if has_run || has_lost_run => {
                Some(questions::new_game(sushi, self.restart_costs_strength, cx))
            }
            Exit::Leave if has_run => Some(questions::break_or_quit(sushi, cx)),
            _ if self.forfeits_strength() && !session.is_finished() => Some(questions::lost_fee(exit, loss, cx)),
            _ => loss.map(|loss| exit.question(loss)),
        }
    }

    fn view<'a>(&'a self, ui: Ui<'a, Action>, session: &'a dyn Session) -> Option<Node<'a>> {
        let sushi: &Sushi = rules_of(session);
        match sushi.phase {
            SushiPhase::Banner => self.reward_view(&ui),
            SushiPhase::Offer => Some(self.offer.view(ui, sushi, self.sells_resurrections().then_some(&self.wallet))),
            _ => self.is_practice().then(|| ui.tag(msg!("sushi-practice")).pin(0.5, 0.0).moved(vec2(0.0, -15.0))),
        }
    }
}
