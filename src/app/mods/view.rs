//! The layout of the Mods screen, and its list of mods.

use glam::vec2;

use super::details::{SMALL_CONTROL, pager, warning_icon};
use super::installing;
use super::screen::{ModsAction, ModsScreen};
use crate::app::miniature;
use crate::engine::canvas::{Shape, Sprite};
use crate::engine::mods::Mod;
use crate::game_api::Services;
use crate::ui::{Align, Builder, Node, Text, Ui, msg};

impl ModsScreen {
    pub(super) fn describe<'a>(&'a self, ui: Ui<'a, ModsAction>, cx: &'a Services) -> Node<'a> {
        let list = if self.mods.is_empty() { self.empty_list(&ui) } else { self.list(ui) };
        let list = list.panel().width((440.0, 0.0)).height((0.0, 274.0));
        let chosen = ui
            .column()
            .share(1.0)
            .child(miniature::framed(self.miniature.as_ref(), &ui, cx).grow())
            .children(self.chosen().map(|listed| self.details(listed, ui, cx).height(300.0)));
        let page = ui
            .column()
            .grow()
            .up_to_width((1080.0, 508.0))
            .max_height((688.0, 1040.0))
            .child(header(ui))
            .child(ui.along().share(1.0).child(list).child(chosen))
            .child(self.footer(ui));
        let backdrop = ui.scene(|painter, window| {
            painter.canvas.background(window);
            painter.scenery("arcade/scenery", vec2(3.0, 1.0), window.size.y * 0.66);
        });
        backdrop.padding(12.0).justify(Align::Centre).child(page)
    }

    fn can_install(&self) -> bool {
        self.library.locations().installed.is_some()
    }

    fn footer<'a>(&'a self, ui: Ui<'a, ModsAction>) -> Node<'a> {
        let examples = ui.button("examples", ModsAction::AddExamples, msg!("mods-add-examples"));
        let buttons = [
            ui.button("folder", ModsAction::ShowFolder, msg!("mods-open-folder")),
            examples
                .enabled(installing::missing_examples(&self.library).next().is_some())
                .primary_if(self.mods.is_empty()),
            ui.button("new", ModsAction::AddStarter, msg!("mods-new")),
        ];
        let buttons = ui.grid(3).children(buttons.map(|button| button.height(52.0).enabled(self.can_install())));
        let offer = self.removed.as_ref().map(|removed| {
            let news = ui.readout(msg!("mods-removed", name = removed.title()), ui.theme.body()).grow();
            let undo = ui.button("undo", ModsAction::UndoRemoval, msg!("mods-undo")).icon("icons/undo");
            let row = ui.row().panel().align(Align::Centre).padding_edges([18.0, 4.0, 4.0, 4.0]);
            row.child(news).child(undo.height(SMALL_CONTROL).min_width(160.0))
        });
        ui.column().children(offer).child(buttons)
    }

    fn empty_list<'a>(&self, ui: &Builder<'a>) -> Node<'a> {
        let (heading, text) = match self.can_install() {
            true => (msg!("mods-none-heading"), msg!("mods-none")),
            false => (msg!("mods-disabled-heading"), msg!("mods-disabled")),
        };
        ui.column()
            .gap(4.0)
            .padding_xy(28.0, 14.0)
            .justify(Align::Centre)
            .child(ui.picture("arcade/paintbox", vec2(360.0, 260.0)).grow().max_height(282.0))
            .child(ui.label(heading, ui.theme.gilded(ui.theme.sizes.heading).centred()))
            .child(ui.paragraph(text, ui.theme.body().centred()).max_height((170.0, 110.0)))
    }

    fn list<'a>(&'a self, ui: Ui<'a, ModsAction>) -> Node<'a> {
        let rows = ui.viewport.pick(6, 3);
        let (page, pages) = (self.chosen_index() / rows, self.mods.len().div_ceil(rows));
        let row = |index| self.mods.get(index).map_or_else(|| ui.column(), |listed| self.row(index, listed, ui));
        let mover = |id, by, label, icon| {
            let other = self.neighbour(by);
            ui.icon_button(id, ModsAction::ExchangeWith(other), label, icon)
                .size(vec2(60.0, SMALL_CONTROL))
                .enabled(other.is_some())
        };
        let footer = ui
            .row()
            .gap(8.0)
            .child(mover("raise", -1, msg!("mods-raise"), "icons/up"))
            .child(mover("lower", 1, msg!("mods-lower"), "icons/down"))
            .child(ui.readout(msg!("mods-order"), ui.theme.small()).grow())
            .child(pager(ui, "mods-page", msg!("mods-list-page"), (page, pages), |page| {
                ModsAction::Choose(page * rows)
            }));
        let rows = ui.grid(1).gap(6.0).grow().children((page * rows..(page + 1) * rows).map(row));
        ui.column().gap(10.0).padding(14.0).child(rows).child(footer)
    }

    fn row<'a>(&'a self, index: usize, listed: &'a Mod, ui: Ui<'a, ModsAction>) -> Node<'a> {
        let (theme, colours, corner) = (ui.theme, &ui.theme.colours, ui.theme.space.corner * 0.7);
        let (title, is_chosen) = (Text::Verbatim(listed.title()), index == self.chosen_index());
        let file = listed.path.file_name().and_then(|file| file.to_str()).unwrap_or(&listed.id);
        let origin = if listed.is_named { msg!("mods-from-command-line", file = file) } else { Text::Verbatim(file) };
        let words = ui
            .column()
            .gap(0.0)
            .grow()
            .justify(Align::Centre)
            .child(ui.readout(title, theme.label().coloured(if listed.is_on { colours.text } else { colours.muted })))
            .child(ui.readout(origin, theme.small()));
        let face = ui.row().share(1.0).padding_edges([16.0, 0.0, 4.0, 0.0]).paint(move |painter, area| {
            if painter.state.is_hovered {
                painter.canvas.shape(Shape::rounded(area.grown(-5.0), corner, colours.button[0].faded(0.3)));
            }
            painter.focus_ring(area.grown(-5.0), corner);
        });
        let icon = listed.icon.map(|icon| {
            let picture = ui.scene(move |painter, area| painter.canvas.sprite(Sprite::new(icon, area).contained()));
            picture.size(vec2(44.0, 44.0)).align_self(Align::Centre)
        });
        let face = face
            .children(icon)
            .child(words)
            .children(self.checks.findings(listed).first().map(|worst| warning_icon(worst, 26.0, &ui)));
        let label = msg!("mods-switch", name = listed.title());
        let switch = ui.switch(("switch", index), ModsAction::Switch(index), label, listed.is_on, ui.column());
        let row = ui.row().gap(0.0).well().paint(move |painter, area| {
            if is_chosen {
                let [top, bottom] = colours.button.map(|colour| colour.faded(0.55));
                painter.canvas.shape(Shape::rounded(area, corner, top).down_to(bottom));
                painter.canvas.shape(Shape::rounded(area, corner, colours.accent).outline(2.0));
            }
        });
        row.child(ui.pressable(face, ("mod", index), ModsAction::Choose(index), title).focused_first(is_chosen))
            .child(switch.gap(0.0).padding_xy(12.0, 0.0))
    }
}

fn header(ui: Ui<ModsAction>) -> Node {
    let back = ui.back_button(ModsAction::Back, msg!("mods-back")).icon("icons/back").compact_when_tall();
    let title = ui.label(msg!("door-mods"), ui.theme.gilded(ui.theme.sizes.title).centred()).heading();
    let preview = ui.button("preview", ModsAction::Preview, msg!("mods-preview")).icon("icons/play");
    let side = |align, button| ui.row().share(1.0).justify(align).child(button);
    ui.row()
        .height(56.0)
        .child(side(Align::Start, back.min_width((140.0, 64.0))))
        .child(title.share(1.0))
        .child(side(Align::End, preview.min_width((170.0, 150.0))))
}
