//! The card that states a mission's goal before the round begins.

use glam::vec2;

use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{Shape, Sprite};
use crate::game_api::mission::{BOSS, ItemArt, words};
use crate::game_api::{Driver, Launch, Services, Session};
use crate::sim::level::{Goal, ItemCounts, Mission};
use crate::ui::{Align, Builder, Node, Text, msg};

/// The card shows for the first of these, and longer for each item and each letter of the tip that a person has to read.
const LEAST_SECONDS: f32 = 3.0;
const SECONDS_AN_ITEM: f32 = 0.5;
const SECONDS_A_LETTER: f32 = 0.05;
const MOST_SECONDS: f32 = 8.0;
const FADE_SECONDS: f32 = 0.2;
const MEDAL_RADIUS: f32 = 50.0;

pub struct Briefing {
    mission: Mission,
    art: ItemArt,
    pub seconds: f32,
    /// A press has asked for the round. It begins with the next frame, so that no part of that press reaches it.
    pub is_skipped: bool,
    pub has_sounded: bool,
}

impl Briefing {
    /// There is none for a classic level, or for a round that is taken over half-way.
    pub fn of(launch: &Launch, session: &dyn Session) -> Option<Self> {
        let mission = session.mission().filter(|_| launch.head_start.is_none())?.mission().clone();
        let letters = launch.level.about().tip.chars().count();
        let reading = items_of(&mission).len() as f32 * SECONDS_AN_ITEM + letters as f32 * SECONDS_A_LETTER;
        let seconds = (LEAST_SECONDS + if launch.driver == Driver::Person { reading } else { 0.0 }).min(MOST_SECONDS);
        Some(Self { mission, art: launch.level.item_art(), seconds, is_skipped: false, has_sounded: false })
    }

    pub fn view<'a>(&'a self, ui: &Builder<'a>, launch: &Launch, seconds_left: f32, cx: &'a Services) -> Node<'a> {
        let (theme, about, age) = (ui.theme, launch.level.about(), self.seconds - seconds_left);
        let (icon, share_left) = (words::goal_icon(self.mission.goal.kind()), seconds_left / self.seconds);
        let sentence = words::sentence(&self.mission, |part| ui.resolve(part));
        let board = ui.scene(move |painter, area| {
            let (colours, corner, medal) = (&theme.colours, theme.space.corner, area.at(0.5, 0.0));
            painter.canvas.shape(Shape::rounded(area.grown(10.0), corner, colours.well.faded(0.7)).blurred(26.0));
            painter.rays(medal, 300.0, colours.accent.faded(0.5));
            painter.canvas.shape(Shape::rounded(area.grown(7.0), corner + 7.0, colours.ink));
            painter.canvas.shape(Shape::circle(medal, MEDAL_RADIUS + 7.0, colours.ink));
            let brass = Shape::rounded(area.grown(4.0), corner + 4.0, colours.primary[0]);
            painter.canvas.shape(brass.down_to(colours.primary[1].mix(colours.ink, 0.3)));
            painter.canvas.shape(Shape::rounded(area, corner, colours.panel[0]).down_to(colours.panel[1]));
            painter
                .canvas
                .shape(Shape::circle(medal, MEDAL_RADIUS + 4.0, colours.primary[0]).down_to(colours.primary[1]));
            painter.canvas.shape(Shape::circle(medal, MEDAL_RADIUS, colours.button[0]).down_to(colours.button[1]));
            let sway = 0.06 * ease::wave(painter.seconds * 0.5);
            painter.canvas.sprite(Sprite::square(icon, medal, MEDAL_RADIUS * 1.5).turned(sway));
        });
        let wait =
            ui.scene(move |painter, area| painter.meter(Rect::around(area.centre(), vec2(150.0, 5.0)), share_left));
        let tip = ui.paragraph(Text::Authored(&about.tip), theme.body().centred()).max_height(80.0);
        let start = ui.prompts.pick(msg!("mission-start-by-pointer"), msg!("mission-start-by-keys"));
        let card = board
            .width(440.0)
            .gap(8.0)
            .padding_edges([20.0, MEDAL_RADIUS + 10.0, 20.0, 14.0])
            .child(ui.readout(Text::Authored(&about.name), theme.label().coloured(theme.colours.focus).centred()))
            .child(ui.paragraph(sentence, theme.gilded(theme.sizes.heading).centred()))
            .children(self.items(ui, cx))
            .children(self.other_limits(ui))
            .child(tip.shown(!about.tip.is_empty()))
            .child(ui.hint(start, theme.small().centred()).shown(launch.driver == Driver::Person))
            .child(wait.height(8.0))
            .child(ui.narration(sentence));
        let rise = if cx.settings.reduced_motion { 0.0 } else { 40.0 * (1.0 - ease::overshoot(age / 0.35)) };
        ui.status(card, "briefing", msg!("mission-goal"), sentence)
            .margin(14.0)
            .margin_top(MEDAL_RADIUS + 14.0)
            .inside(0.5, 0.5)
            .moved(vec2(0.0, rise))
            .faded(age.min(seconds_left) / FADE_SECONDS)
            .on_top()
    }

    fn items<'a>(&self, ui: &Builder<'a>, cx: &'a Services) -> Option<Node<'a>> {
        let (items, has_boss) = (items_of(&self.mission), matches!(self.mission.goal, Goal::Boss { .. }));
        let cards = items.iter().map(|&(item, count)| self.art.card(ui, item, Some(count), &cx.settings));
        let row = ui.row().gap(4.0).well().padding(8.0).justify(Align::Centre).children(cards);
        let boss = has_boss.then(|| self.art.card(ui, BOSS, None, &cx.settings));
        (has_boss || !items.is_empty()).then(|| row.children(boss))
    }

    /// A line for each limit that the sentence does not name.
    fn other_limits<'a>(&'a self, ui: &Builder<'a>) -> impl Iterator<Item = Node<'a>> {
        self.mission.limits().filter(|&limit| Some(limit) != words::main_limit(&self.mission)).map(
            |(limit, allowed)| {
                let amount = ui.label(words::amount(limit, allowed), ui.theme.body().coloured(ui.theme.colours.accent));
                let row = ui.row().gap(8.0).justify(Align::Centre);
                row.child(ui.icon(words::limit_icon(limit), 34.0, Colour::WHITE)).child(amount)
            },
        )
    }
}

fn items_of(mission: &Mission) -> ItemCounts {
    match &mission.goal {
        Goal::Collect(items) | Goal::Rescue(items) => items.clone(),
        Goal::Clear | Goal::Score { .. } | Goal::Survive | Goal::Boss { .. } => ItemCounts::new(),
    }
}
