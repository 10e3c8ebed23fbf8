//! The names, icons and sentences of goals and limits.

use super::spent_limit;
use crate::sim::level::{Goal, GoalKind, Limit, Mission};
use crate::sim::round::{MissionProgress, RoundState};
use crate::ui::{Text, msg};

pub fn goal_icon(kind: GoalKind) -> &'static str {
    match kind {
        GoalKind::Clear => "icons/goal-clear",
        GoalKind::Score => "icons/goal-score",
        GoalKind::Collect => "icons/goal-collect",
        GoalKind::Rescue => "icons/goal-rescue",
        GoalKind::Survive => "icons/goal-survive",
        GoalKind::Boss => "icons/goal-boss",
    }
}

pub fn goal_name(kind: GoalKind) -> Text<'static> {
    match kind {
        GoalKind::Clear => msg!("mission-clear"),
        GoalKind::Score => msg!("mission-score"),
        GoalKind::Collect => msg!("mission-collect"),
        GoalKind::Rescue => msg!("mission-rescue"),
        GoalKind::Survive => msg!("mission-survive"),
        GoalKind::Boss => msg!("mission-boss"),
    }
}

pub fn limit_icon(limit: Limit) -> &'static str {
    match limit {
        Limit::Shots => "icons/limit-shots",
        Limit::Steps => "icons/limit-steps",
        Limit::Clicks => "icons/limit-clicks",
        Limit::Seconds => "icons/limit-seconds",
        Limit::Misses => "icons/limit-misses",
    }
}

/// What the state log calls the figure of `limit`.
pub(super) fn limit_id(limit: Limit) -> &'static str {
    match limit {
        Limit::Shots => "shots-left",
        Limit::Steps => "steps-left",
        Limit::Clicks => "clicks-left",
        Limit::Seconds => "seconds-left",
        Limit::Misses => "misses-left",
    }
}

/// The heading of what is left of `limit`.
pub fn limit_name(limit: Limit) -> Text<'static> {
    match limit {
        Limit::Shots => msg!("mission-shots"),
        Limit::Steps => msg!("mission-steps"),
        Limit::Clicks => msg!("mission-clicks"),
        Limit::Seconds => msg!("mission-time"),
        Limit::Misses => msg!("mission-misses"),
    }
}

/// So many of `limit`, such as "25 shots".
pub fn amount(limit: Limit, count: u32) -> Text<'static> {
    match limit {
        Limit::Shots => msg!("mission-so-many-shots", count = count),
        Limit::Steps => msg!("mission-so-many-steps", count = count),
        Limit::Clicks => msg!("mission-so-many-clicks", count = count),
        Limit::Seconds => msg!("mission-so-many-seconds", count = count),
        Limit::Misses => msg!("mission-so-many-misses", count = count),
    }
}

/// The limit that the goal's sentence names. It is never the misses.
pub fn main_limit(mission: &Mission) -> Option<(Limit, u32)> {
    mission.limits().find(|&(limit, _)| limit != Limit::Misses)
}

/// The goal with its main limit, such as "Score 5,000 points in 25 shots". Items are shown beside it as pictures.
/// `resolve` words the parts of the sentence.
pub fn sentence<'a>(mission: &Mission, resolve: impl Fn(Text) -> &'a str) -> Text<'a> {
    let limit = main_limit(mission).map(|(limit, allowed)| resolve(amount(limit, allowed)));
    let total = |items: &[(&str, u32)]| items.iter().map(|&(_, count)| count).sum::<u32>();
    let task = match &mission.goal {
        Goal::Clear => msg!("mission-task-clear"),
        Goal::Score { points } => msg!("mission-task-score", points = *points),
        Goal::Collect(items) => msg!("mission-task-collect", count = total(items)),
        Goal::Rescue(items) => msg!("mission-task-rescue", count = total(items)),
        Goal::Boss { .. } => msg!("mission-task-boss"),
        Goal::Survive => return msg!("mission-task-survive", limit = limit.unwrap_or_default()),
    };
    limit.map_or(task, |limit| msg!("mission-task-within", task = resolve(task), limit = limit))
}

/// How the mission ended. Where the game's own rules have lost it, the game has the word.
pub fn headline(progress: &MissionProgress, state: RoundState) -> Option<Text<'static>> {
    Some(match state {
        RoundState::Playing => return None,
        RoundState::Won => msg!("mission-won"),
        RoundState::Lost | RoundState::Over => match spent_limit(progress)? {
            Limit::Shots => msg!("mission-out-of-shots"),
            Limit::Steps => msg!("mission-out-of-steps"),
            Limit::Clicks => msg!("mission-out-of-clicks"),
            Limit::Seconds => msg!("mission-out-of-time"),
            Limit::Misses => msg!("mission-out-of-misses"),
        },
    })
}

/// What was still missing from a mission that was not won. Items are shown beside it as pictures.
pub fn shortfall<'a>(progress: &MissionProgress, resolve: impl Fn(Text) -> &'a str) -> Text<'a> {
    let left = progress.quotas().iter().map(|quota| quota.left()).sum::<u32>();
    match progress.mission().goal {
        _ if progress.is_met() => msg!("mission-short-of-nothing"),
        Goal::Clear => msg!("mission-short-of-clear", count = left),
        Goal::Score { .. } => msg!("mission-short-of-score", points = left),
        Goal::Collect(_) => msg!("mission-short-of-collect"),
        Goal::Rescue(_) => msg!("mission-short-of-rescue"),
        Goal::Boss { .. } => msg!("mission-short-of-boss", health = left),
        Goal::Survive => {
            let left = main_limit(progress.mission()).and_then(|(limit, _)| Some(amount(limit, progress.left(limit)?)));
            msg!("mission-short-of-survive", limit = left.map_or("", resolve))
        }
    }
}
