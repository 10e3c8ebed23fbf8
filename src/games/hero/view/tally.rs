//! How a round's score adds up.

use crate::game_api::TallyLine;
use crate::games::hero::rules::{DAMAGE_POINTS, Hero, HeroBonus, RemovalCause};
use crate::sim::round::{RoundState, Rules, TICKS_PER_SECOND};
use crate::ui::{Text, msg};

pub fn cause_label(cause: RemovalCause) -> Text<'static> {
    match cause {
        RemovalCause::Match => msg!("hero-matched"),
        RemovalCause::Fall => msg!("hero-dropped"),
        RemovalCause::Star => msg!("hero-by-star"),
        RemovalCause::Lightning => msg!("hero-by-lightning"),
        RemovalCause::Bomb => msg!("hero-by-bomb"),
    }
}

pub fn bonus_label(bonus: HeroBonus) -> Text<'static> {
    match bonus {
        HeroBonus::Streak => msg!("hero-streaks"),
        HeroBonus::Bank => msg!("hero-bank-shots"),
        HeroBonus::Portal => msg!("hero-portal-shots"),
        HeroBonus::ShotsLeft => msg!("hero-shots-left"),
        HeroBonus::SecondsLeft => msg!("hero-seconds-left"),
    }
}

pub fn lines(hero: &Hero) -> Vec<TallyLine> {
    let set_ups = TallyLine::new(msg!("together-set-ups"), hero.set_ups(), hero.set_up_points());
    [own_lines(hero), Vec::from_iter((set_ups.count > 0).then_some(set_ups))].concat()
}

fn own_lines(hero: &Hero) -> Vec<TallyLine> {
    let counts = hero.counts();
    if let Some(mission) = hero.mission() {
        let bonuses =
            mission.earnings().lines().map(|(bonus, count, points)| TallyLine::new(bonus_label(bonus), count, points));
        let harm = TallyLine::new(msg!("hero-moth-damage"), counts.damage, DAMAGE_POINTS * i64::from(counts.damage));
        let bubbles = TallyLine::new(msg!("hero-bubbles"), counts.removed(), counts.points() - harm.points);
        return [bubbles].into_iter().chain([harm].into_iter().chain(bonuses).filter(|line| line.count > 0)).collect();
    }
    let line = |(cause, count): (RemovalCause, u32)| {
        TallyLine::new(cause_label(cause), count, i64::from(count) * cause.points())
    };
    let mut lines = Vec::from_iter(RemovalCause::ALL.into_iter().zip(counts.by_cause).map(line));
    let of_pieces = counts.points() - lines.iter().map(|line| line.points).sum::<i64>();
    if of_pieces > 0 {
        lines.push(TallyLine::new(msg!("hero-ice-and-fireflies"), counts.ice_hits + counts.fireflies(), of_pieces));
    }
    if hero.status(0).state == RoundState::Won {
        lines.push(TallyLine::new(
            msg!("hero-time-bonus"),
            hero.ticks_left().unwrap_or(0) / TICKS_PER_SECOND,
            hero.bonus(),
        ));
    }
    lines
}
