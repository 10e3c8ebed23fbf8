//! The dialog that sets a design's goal and limits.

use glam::Vec2;

use super::goal_choice::{GoalChange, GoalChoice};
use super::palette::paint_swatch;
use super::version::LevelVersion;
use crate::game_api::mission::{BOSS, words};
use crate::game_api::{DesignParts, Reply, Screen, ScreenInfo, Services};
use crate::sim::level::{Goal, GoalKind, Limit, Mission};
use crate::ui::{Align, Builder, Node, Role, Text, Ui, msg};

const ROW_HEIGHT: f32 = 46.0;
const PICTURE_SIDE: f32 = 42.0;
const STEPPER_WIDTH: f32 = 190.0;
const ITEMS_IN_A_ROW: usize = 6;

pub struct GoalDialog {
    /// The design with the present choice, which tells whether the reader would refuse that.
    version: LevelVersion,
    choice: GoalChoice,
    reply: fn(Option<Mission>) -> Reply,
}

pub enum GoalAction {
    Change(GoalChange),
    Done,
}

impl GoalDialog {
    /// `reply` is given the mission when the dialog closes, so that all of it is one step to undo.
    pub fn new(version: &LevelVersion, reply: fn(Option<Mission>) -> Reply) -> Self {
        Self { version: version.clone(), choice: GoalChoice::new(version), reply }
    }

    fn kinds<'a>(&self, ui: Ui<'a, GoalChange>) -> Node<'a> {
        let GoalChoice { vocabulary, kind: chosen, .. } = self.choice;
        let classic = ui.tab("classic", GoalChange::Kind(None), msg!("designer-goal-classic"), chosen.is_none());
        let missions = vocabulary.goals.iter().map(|&kind| {
            let tab = ui.tab(kind.name(), GoalChange::Kind(Some(kind)), words::goal_name(kind), chosen == Some(kind));
            tab.icon(words::goal_icon(kind)).focused_first(chosen == Some(kind))
        });
        let count = vocabulary.goals.len() + 1;
        let tabs = ui.grid((count, count.div_ceil(2))).gap(8.0);
        tabs.child(classic.focused_first(chosen.is_none())).children(missions)
    }

    /// What the goal asks for.
    fn task<'a>(&self, ui: Ui<'a, GoalChange>, goal: &Goal, cx: &'a Services) -> Node<'a> {
        let art = self.version.level.item_art();
        let icon = |side| ui.icon(words::goal_icon(goal.kind()), side, ui.theme.colours.accent);
        let amount = |id, picture, label, value: u32| {
            amount_row(&ui, picture, label, ui.stepper(id, label, value.into(), GoalChange::StepAmount))
        };
        let section = section(&ui, msg!("designer-goal"));
        match goal {
            Goal::Clear | Goal::Survive => section.child(ui.row().grow().justify(Align::Centre).child(icon(96.0))),
            Goal::Score { points } => {
                section.child(amount("points", icon(34.0), msg!("designer-goal-points"), *points))
            }
            Goal::Boss { health } => {
                let boss = art.picture(&ui, BOSS, PICTURE_SIDE, &cx.settings);
                section.child(amount("health", boss, msg!("designer-goal-health"), *health))
            }
            Goal::Collect(items) | Goal::Rescue(items) => {
                let names = self.choice.item_names();
                let switches = names.iter().enumerate().map(|(index, &item)| {
                    let is_chosen = items.iter().any(|&(other, _)| other == item);
                    let face = ui.scene(move |painter, area| paint_swatch(is_chosen, painter, area)).height(52.0);
                    let face = face.justify(Align::Centre).child(art.picture(&ui, item, PICTURE_SIDE, &cx.settings));
                    let switch = ui.pressable(face, ("item", index), GoalChange::ToggleItem(item), (art.name)(item));
                    ui.with_value(switch.role(Role::Switch), if is_chosen { msg!("on") } else { msg!("off") })
                });
                let counts = items.iter().enumerate().map(|(index, &(item, count))| {
                    let (name, step) = ((art.name)(item), |by| GoalChange::StepItem(item, by));
                    let picture = art.picture(&ui, item, PICTURE_SIDE, &cx.settings);
                    amount_row(&ui, picture, name, ui.stepper(("count", index), name, count.into(), step))
                });
                let switches = ui.grid(ITEMS_IN_A_ROW).gap(6.0).children(switches).shown(names.len() > 1);
                section.child(switches).children(counts)
            }
        }
    }

    fn limits<'a>(&self, ui: Ui<'a, GoalChange>) -> Node<'a> {
        let rows = self.choice.vocabulary.limits.iter().enumerate().map(|(index, &limit)| {
            let (name, allowed) = (words::limit_name(limit), self.choice.limit(limit));
            let switch = ui.toggle_button(limit.name(), GoalChange::ToggleLimit(limit), name, allowed.is_some());
            let value = match allowed {
                Some(allowed) => {
                    let value = if limit == Limit::Seconds {
                        msg!("designer-seconds", count = allowed)
                    } else {
                        allowed.into()
                    };
                    ui.stepper(("limit", index), name, value, |by| GoalChange::StepLimit(limit, by))
                }
                None => ui.readout(msg!("designer-no-limit"), ui.theme.small().centred()).centred(),
            };
            let switch = switch.icon(words::limit_icon(limit)).height(ROW_HEIGHT).share(1.0);
            ui.row().child(switch).child(value.width(STEPPER_WIDTH))
        });
        section(&ui, msg!("designer-limits")).children(rows)
    }

    /// Why the design cannot have this goal yet, or else what the goal means.
    fn explanation<'a>(&self, ui: &Builder<'a>) -> Node<'a> {
        let (style, colours) = (ui.theme.body().centred(), &ui.theme.colours);
        let text = match &self.version.fault {
            Some(fault) => ui.paragraph(msg!("designer-fault", reason = fault), style.coloured(colours.accent)),
            None => ui.paragraph(meaning(self.choice.kind), style),
        };
        ui.column().height((50.0, 72.0)).child(text.cover())
    }
}

fn meaning(kind: Option<GoalKind>) -> Text<'static> {
    match kind {
        None => msg!("designer-goal-classic-help"),
        Some(GoalKind::Clear) => msg!("designer-goal-clear-help"),
        Some(GoalKind::Score) => msg!("designer-goal-score-help"),
        Some(GoalKind::Collect) => msg!("designer-goal-collect-help"),
        Some(GoalKind::Rescue) => msg!("designer-goal-rescue-help"),
        Some(GoalKind::Survive) => msg!("designer-goal-survive-help"),
        Some(GoalKind::Boss) => msg!("designer-goal-boss-help"),
    }
}

fn section<'a>(ui: &Builder<'a>, title: Text) -> Node<'a> {
    let title = ui.label(title, ui.theme.label().coloured(ui.theme.colours.accent).centred());
    ui.column().well().gap(6.0).padding_xy(14.0, 8.0).child(title)
}

fn amount_row<'a>(ui: &Builder<'a>, picture: Node<'a>, name: Text, stepper: Node<'a>) -> Node<'a> {
    let (picture, name) = (picture.size(Vec2::splat(PICTURE_SIDE)), ui.readout(name, ui.theme.body()).centred());
    ui.row().gap(8.0).height(ROW_HEIGHT).child(picture).child(name.share(1.0)).child(stepper.width(STEPPER_WIDTH))
}

impl Screen for GoalDialog {
    type Action = GoalAction;

    fn info(&self) -> ScreenInfo {
        ScreenInfo::dialog("goal")
    }

    fn view<'a>(&'a self, ui: Ui<'a, GoalAction>, cx: &'a Services) -> Node<'a> {
        let changes = ui.map(GoalAction::Change);
        // The body has one height for every goal, so that the tabs stay under the pointer.
        let body = ui.along().height((364.0, 560.0));
        let body = match self.choice.goal() {
            Some(goal) => {
                body.child(self.task(changes, goal, cx).share(1.0)).child(self.limits(changes).share((1.0, 0.0)))
            }
            None => body.well().justify(Align::Centre).child(ui.icon("icons/grid", 96.0, ui.theme.colours.muted)),
        };
        let content = ui.column().gap(8.0).child(self.kinds(changes)).child(body).child(self.explanation(&ui));
        let done = ui.done_button(GoalAction::Done).focused_first(false);
        ui.dialog(msg!("designer-goal-title"), (980.0, 500.0), content.child(done))
    }

    fn act(&mut self, action: GoalAction, cx: &mut Services) {
        match action {
            GoalAction::Change(change) if self.choice.change(change) => {
                let parts = DesignParts { mission: self.choice.mission(), ..self.version.parts.clone() };
                self.version = self.version.edited(self.version.about().clone(), &parts);
            }
            GoalAction::Change(_) => cx.sound("ui/denied"),
            GoalAction::Done => cx.close_with((self.reply)(self.choice.mission())),
        }
    }
}
