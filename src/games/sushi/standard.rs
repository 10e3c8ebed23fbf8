//! What makes a replay of Sushi Gone standard, beyond what all games require: a loadout that the Mall sells, that the
//! mode allows, and that arrives when the game would send it.

use super::level::SushiDesign;
use super::rules::{Loadout, MAX_STOCK, PET, Pet, Prop, RESURRECTIONS, Skill, Sushi, SushiPhase};
use super::wallet::Shop;
use crate::engine::content::Content;
use crate::game_api::standard::NotStandard;
use crate::game_api::{AnyLevel, design_of};
use crate::sim::round::{Control, Input, Replay, RoundState, Rules, TimedInput};
use crate::ui::{Text, msg};

/// Why a loadout is not standard.
type LoadoutFault = Box<Text<'static>>;

/// The commands of the loadout that begins at `tick`, where `inputs` are those from that tick on. The game sends them
/// all in that tick and a script sends one a tick, so they end at the first tick without one, or at the first move.
pub fn loadout_at(tick: u32, inputs: &[TimedInput]) -> impl Iterator<Item = &TimedInput> {
    let mut latest = tick;
    let goes_on = move |timed: &&TimedInput| {
        let is_in_time = timed.tick <= std::mem::replace(&mut latest, timed.tick + 1);
        is_in_time && matches!(timed.input.control, Control::Command { .. })
    };
    inputs.iter().take_while(goes_on).filter(|timed| timed.input.control.is_games_own_command())
}

/// Runs the round again, as far as its last command, since whether one can be sent depends on how the round stands.
pub fn check(level: &dyn AnyLevel, replay: &Replay) -> Result<(), NotStandard> {
    let (design, shop, mut events) = (design_of::<Sushi>(level), Shop::load(&Content::built_in()), Vec::new());
    let mut sushi = Sushi::start(design, replay.seed, &mut events);
    let is_own_command = |timed: &&TimedInput| timed.input.control.is_games_own_command();
    let Some(last) = replay.inputs.iter().rfind(is_own_command) else { return Ok(()) };
    // A loadout can arrive at the start, and where a run that was left goes on: just after a stage is passed.
    let (mut may_load, mut loadout_left, mut rest) = (true, 0, &replay.inputs[..]);
    for tick in 0..=last.tick {
        if may_load {
            let commands = Vec::from_iter(loadout_at(tick, rest).map(|timed| timed.input.control));
            check_loadout(&commands, &sushi, &shop).map_err(|reason| NotStandard::at(tick, reason))?;
            loadout_left = commands.len();
        }
        let (now, later) = rest.split_at(rest.partition_point(|timed| timed.tick == tick));
        for timed in now.iter().filter(is_own_command) {
            if loadout_left > 0 {
                loadout_left -= 1;
            } else if !is_bought_resurrection(timed.input.control, &sushi) {
                return Err(NotStandard::at(tick, msg!("standard-loadout-changes")));
            }
        }
        let (inputs, passed_before): (Vec<Input>, _) =
            (now.iter().map(|timed| timed.input).collect(), sushi.stages_passed);
        if sushi.status(0).state == RoundState::Playing {
            sushi.tick(&inputs, &mut events);
        }
        events.clear();
        (may_load, rest) = (sushi.stages_passed > passed_before, later);
    }
    Ok(())
}

/// A player who has none can buy one while it is on offer.
fn is_bought_resurrection(command: Control, sushi: &Sushi) -> bool {
    let can_buy = sushi.design.resurrections.is_none() && sushi.loadout.resurrections.stock == 0;
    can_buy && sushi.phase == SushiPhase::Offer && command == Control::command(RESURRECTIONS, 1)
}

fn check_loadout(commands: &[Control], sushi: &Sushi, shop: &Shop) -> Result<(), LoadoutFault> {
    let mut loadout = sushi.loadout.clone();
    for &command in commands {
        let Control::Command { name, value } = command else { continue };
        let Some(name) = Sushi::COMMANDS.iter().find(|&&known| known == &name) else { continue };
        check_command(name, value, &sushi.design, shop)?;
        loadout.apply_control(command);
    }
    check_pet(&loadout, shop)
}

/// A level's own props, skills or resurrections take the place of the player's, and a mission admits nothing.
fn check_command(name: &'static str, value: i32, design: &SushiDesign, shop: &Shop) -> Result<(), LoadoutFault> {
    let is_stock = (0..=MAX_STOCK as i32).contains(&value);
    let (is_players_own, is_sold) = if design.mission.is_some() {
        (false, is_stock)
    } else if Prop::ALL.iter().any(|prop| prop.name() == name) {
        (design.props.is_none(), is_stock)
    } else if let Some(prop) = Prop::ALL.iter().find(|prop| prop.cooldown_command() == name) {
        (design.props.is_none(), shop.props[prop].cooldown_seconds.map(i32::from).contains(&value))
    } else if Skill::ALL.iter().any(|skill| skill.name() == name) {
        if design.seconds.is_none() {
            return Err(msg!("standard-skill-in-leisure", name = name).into());
        }
        (design.skills.is_none(), value == 1)
    } else if name == RESURRECTIONS {
        (design.resurrections.is_none(), is_stock)
    } else if name == PET[0] {
        (true, (1..=Pet::ALL.len() as i32).contains(&value))
    } else {
        // The pet's values are judged together, once all have arrived.
        (true, is_stock)
    };
    match (is_players_own, is_sold) {
        (false, _) => Err(msg!("standard-level-provides", name = name).into()),
        (_, false) => Err(msg!("standard-not-in-mall", name = name, value = value).into()),
        _ => Ok(()),
    }
}

/// The favourite, the appetite and the power must all be those of one level of the chosen pet.
fn check_pet(loadout: &Loadout, shop: &Shop) -> Result<(), LoadoutFault> {
    // A lesson lends the first pet to a player who has none, with whatever values have been sent.
    let pet = loadout.pet.unwrap_or_default();
    let (terms, &Loadout { favourite, appetite, power, .. }) = (&shop.pets[&pet], loadout);
    let mut levels = terms.appetite.map(u32::from).into_iter().zip(terms.power.map(u32::from));
    if favourite == terms.favourite && levels.any(|level| level == (appetite, power)) {
        return Ok(());
    }
    let pet = pet.label().title;
    Err(msg!("standard-no-such-pet", pet = pet, favourite = favourite, appetite = appetite, power = power).into())
}
