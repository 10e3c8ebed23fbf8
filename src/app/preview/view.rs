//! The layout of the preview.

use glam::Vec2;

use super::{Preview, PreviewAction, SPRITES_A_PAGE};
use crate::app::miniature;
use crate::app::mods::values::{self, value_row};
use crate::engine::canvas::{BubbleLook, PieceLayer, Sprite};
use crate::game_api::Services;
use crate::ui::{Align, Builder, Node, Text, Ui, cycled, msg};

/// Each bubble rests, and then pops, a little after its neighbour.
const CYCLE_SECONDS: f32 = 4.0;
const POP_SECONDS: f32 = 0.7;
const GAP: f32 = 10.0;
const SPRITE_COLUMNS: usize = 5;
/// A tall window shows more bubbles than this on two lines.
const MAX_BUBBLES_A_TALL_LINE: usize = 6;

impl Preview {
    pub(super) fn describe<'a>(&'a self, ui: Ui<'a, PreviewAction>, cx: &'a Services) -> Node<'a> {
        ui.scene(|painter, window| painter.canvas.background(window))
            .padding(14.0)
            .gap(GAP)
            .child(self.header(ui))
            .child(self.bubbles(&ui, cx))
            .child(
                ui.along()
                    .gap(GAP)
                    .grow()
                    .child(self.small_round(ui, cx).share(42.0))
                    .child(self.value_panel(ui, cx).unwrap_or_else(|| self.sprites(ui)).share(58.0)),
            )
            .child(self.sounds(ui))
    }

    /// A whole level or one piece's lesson, over the stepper that chooses among them.
    fn small_round<'a>(&'a self, ui: Ui<'a, PreviewAction>, cx: &'a Services) -> Node<'a> {
        let (picture, name) = match &self.lesson {
            Some(player) => (player.picture(&ui, cx), player.lesson.heading),
            None => (miniature::framed(self.miniature.as_ref(), &ui, cx), msg!("preview-whole-level")),
        };
        let chooser = ui.stepper("piece", msg!("preview-piece"), name, PreviewAction::StepRound);
        ui.column().gap(GAP).child(picture.grow()).child(chooser.shown(self.shown().rounds() > 1))
    }

    fn header<'a>(&self, ui: Ui<'a, PreviewAction>) -> Node<'a> {
        let back = ui.back_button(PreviewAction::Back, msg!("preview-back")).icon("icons/back").without_caption();
        let loop_all = ui.toggle_button("loop", PreviewAction::LoopAll, msg!("preview-loop"), !self.subject.is_held);
        let title = self.shown().game.map_or(msg!("preview-arcade"), |game| game.shown_title);
        let subject = ui.stepper("game", msg!("preview-game"), title, PreviewAction::StepSubject).heading();
        // The toggle stands beside the way back, since left and right cannot pass the stepper.
        let buttons = ui
            .row()
            .gap(GAP)
            .child(back.height(48.0).width(64.0))
            .child(loop_all.height(48.0).min_width((150.0, 120.0)));
        ui.row()
            .gap(GAP)
            .child(buttons.share((1.0, 0.0)))
            .child(subject.width((340.0, 0.0)).share((0.0, 1.0)))
            .child(ui.column().share(1.0).wide_only())
    }

    fn bubbles<'a>(&'a self, ui: &Builder<'a>, cx: &Services) -> Node<'a> {
        let (scene, theme, symbol) = (self.bubble_scene(), ui.theme, cx.settings.symbol_strength());
        let kinds = scene.bubbles.kinds;
        let cells = kinds.iter().enumerate().map(|(index, &(sprite, colour))| {
            let age = (self.seconds - index as f32 * 0.3).rem_euclid(CYCLE_SECONDS) - (CYCLE_SECONDS - POP_SECONDS);
            let (pop, seed) = ((age / POP_SECONDS).max(0.0), (index as u8).wrapping_mul(89));
            let bubble = ui.column().grow().in_scene(scene).paint_pieces(move |painter, area, layer| {
                if layer == PieceLayer::Bubbles {
                    let look = BubbleLook { pop, seed, symbol, ..BubbleLook::plain(colour, index as u8) };
                    painter.canvas.bubble(area.centre(), area.size.min_element() * 0.44, look);
                }
            });
            let name = sprite.rsplit_once("bubble-").map_or(sprite, |(_, kind)| kind);
            let name = ui.readout(Text::Verbatim(name), theme.small().coloured(theme.colours.text).centred());
            ui.column().gap(2.0).child(bubble).child(name.well().padding_xy(3.0, 1.0))
        });
        let lines = ui.viewport.pick(1, kinds.len().div_ceil(MAX_BUBBLES_A_TALL_LINE).min(2));
        let columns = kinds.len().div_ceil(lines);
        ui.grid(columns)
            .gap(4.0)
            .height((150.0, 50.0 + 66.0 * lines as f32))
            .up_to_width(190.0 * columns as f32)
            .children(cells)
    }

    fn sprites<'a>(&self, ui: Ui<'a, PreviewAction>) -> Node<'a> {
        let (shown, first) = (self.shown(), self.page.index * SPRITES_A_PAGE);
        let cell = |&sprite: &&'static str| {
            let picture = ui.scene(move |painter, area| {
                painter.canvas.sprite(Sprite::new(sprite, area.grown(-4.0).fit(Vec2::ONE)).contained());
            });
            // The name leaves out the game's own folder.
            let name =
                shown.game.and_then(|game| sprite.strip_prefix(game.name())?.strip_prefix('/')).unwrap_or(sprite);
            let name = ui.paragraph(Text::Verbatim(name), ui.theme.small().centred());
            ui.column().well().gap(0.0).child(picture.grow()).child(name.padding_edges([2.0, 0.0, 2.0, 3.0]))
        };
        let cells =
            (first..first + SPRITES_A_PAGE).map(|index| shown.sprites.get(index).map_or_else(|| ui.column(), cell));
        let page = msg!("preview-sprites", page = self.page.index + 1, pages = shown.pages());
        let pager = ui.stepper("page", msg!("preview-sprite-page"), page, PreviewAction::StepPage);
        let cells = ui.grid(SPRITE_COLUMNS).gap(6.0).grow().children(cells);
        ui.column().panel().gap(6.0).padding(GAP).child(cells).child(self.panel_footer(pager, ui))
    }

    fn value_panel<'a>(&'a self, ui: Ui<'a, PreviewAction>, cx: &'a Services) -> Option<Node<'a>> {
        let pages = values::pages(self.values().map(|(_, value)| value), ui.viewport.pick(7, 6));
        let page = self.value_page?.min(pages.len().checked_sub(1)?);
        let shown = self.values().enumerate().filter(|(index, _)| pages[page].contains(index));
        let rows =
            shown.map(|(index, (listed, value))| value_row(index, value, listed, ui.map(PreviewAction::SetValue), cx));
        let rows = ui.column().gap(3.0).grow().padding_xy(10.0, 0.0).children(rows);
        let (label, number) = (msg!("mods-tab-page"), msg!("mods-page-of", page = page + 1, pages = pages.len()));
        let pager =
            ui.stepper("page", label, number, |by| PreviewAction::ShowValues(Some(cycled(page, by, pages.len()))));
        Some(
            ui.column()
                .panel()
                .gap(6.0)
                .padding(GAP)
                .child(rows)
                .child(self.panel_footer(pager.shown(pages.len() > 1), ui)),
        )
    }

    fn panel_footer<'a>(&self, pager: Node<'a>, ui: Ui<'a, PreviewAction>) -> Node<'a> {
        let (count, other) = (self.values().count(), self.value_page.xor(Some(0)));
        let label = msg!("mods-values", count = count);
        let adjust = ui.toggle_button("adjust", PreviewAction::ShowValues(other), label, self.value_page.is_some());
        let adjust = adjust.height(44.0).min_width(170.0).shown(count > 0);
        ui.row().justify(Align::Centre).child(adjust).child(pager.width(280.0))
    }

    fn sounds<'a>(&self, ui: Ui<'a, PreviewAction>) -> Node<'a> {
        let shown = self.shown();
        let tune = Text::Verbatim(ui.format(format_args!("music/{}", shown.tunes[self.tune.index])));
        let effect = Text::Verbatim(shown.effects[self.effect.index]);
        let effects =
            ui.toggle_button("effects", PreviewAction::SwitchEffects, msg!("preview-effects"), self.plays_effects);
        ui.row()
            .panel()
            .gap(GAP)
            .padding_edges([18.0, 8.0, 8.0, 8.0])
            .align(Align::Centre)
            .child(ui.readout(tune, ui.theme.body()).grow())
            .child(
                ui.stepper("effect", msg!("preview-effect"), effect, PreviewAction::StepEffect).width((340.0, 230.0)),
            )
            .child(effects.height(44.0).width((150.0, 100.0)))
    }
}
