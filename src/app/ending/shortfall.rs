//! What the end screen shows of a lost mission: how near it came, and what was still missing.

use crate::base::{Colour, ease};
use crate::engine::profile::Settings;
use crate::game_api::mission::{BOSS, share_done, words};
use crate::game_api::{Outcome, Services};
use crate::sim::level::GoalKind;
use crate::sim::round::MissionProgress;
use crate::ui::{Align, Builder, Node, Text, msg};

pub struct Shortfall {
    progress: MissionProgress,
    /// Items are drawn as these say.
    settings: Settings,
}

impl Shortfall {
    pub fn new(progress: &MissionProgress, cx: &Services) -> Self {
        Self { progress: progress.clone(), settings: Settings::clone(&cx.settings) }
    }

    pub fn view<'a>(&'a self, ui: &Builder<'a>, outcome: &Outcome) -> Node<'a> {
        let (theme, level, kind) = (ui.theme, &outcome.launch.level, self.progress.mission().goal.kind());
        let (art, tip, share) = (level.item_art(), &level.about().tip, share_done(&self.progress));
        let sentence = words::shortfall(&self.progress, |part| ui.resolve(part));
        let missing = self.progress.quotas().iter().filter(|quota| quota.left() > 0);
        let missing = missing.filter_map(|quota| Some(art.card(ui, quota.item?, Some(quota.left()), &self.settings)));
        let pictures = ui.row().gap(4.0).justify(Align::Centre);
        let pictures = match kind {
            GoalKind::Collect | GoalKind::Rescue => pictures.children(missing),
            GoalKind::Boss => pictures.child(art.card(ui, BOSS, None, &self.settings)),
            _ => pictures.child(ui.icon(words::goal_icon(kind), 96.0, Colour::WHITE)),
        };
        let shown = share * ease::out(outcome.seconds / Outcome::COUNT_SECONDS);
        let meter = ui.scene(move |painter, area| painter.meter(area, shown)).height(14.0).grow().centred();
        let percent = ui.label(msg!("percent", percent = (share * 100.0) as u32), theme.body().right());
        let panel = ui
            .column()
            .well()
            .gap(8.0)
            .padding(14.0)
            .justify(Align::Centre)
            .child(ui.paragraph(sentence, theme.label().centred()))
            .child(pictures)
            .child(ui.row().child(meter).child(percent))
            .child(ui.paragraph(Text::Authored(tip), theme.small().centred()).max_height(64.0).shown(!tip.is_empty()));
        ui.status(panel.grow(), "shortfall", outcome.report.headline, sentence)
    }
}
