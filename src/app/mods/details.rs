//! The panel on the chosen mod, with a tab each for its description, its values and its problems.

use glam::vec2;

use super::findings::Finding;
use super::screen::{ModsAction, ModsScreen, ModsTab};
use super::values::{self, value_row, values_of};
use crate::engine::mods::Mod;
use crate::game_api::Services;
use crate::ui::{Align, Builder, Node, Text, Ui, cycled, msg};

pub const SMALL_CONTROL: f32 = 44.0;
const VALUE_LINES_A_PAGE: usize = 4;
const PROBLEMS_A_PAGE: usize = 2;

impl ModsScreen {
    pub(super) fn details<'a>(&'a self, listed: &'a Mod, ui: Ui<'a, ModsAction>, cx: &'a Services) -> Node<'a> {
        let (values, findings) = (values_of(listed), self.checks.findings(listed));
        let value_pages = values::pages(values.iter(), VALUE_LINES_A_PAGE);
        let tabs = [
            (ModsTab::About, msg!("about")),
            (ModsTab::Values, msg!("mods-values", count = values.len())),
            (ModsTab::Problems, msg!("mods-problems", count = findings.len())),
        ];
        let tabs = tabs.into_iter().enumerate().map(|(index, (tab, label))| {
            ui.tab(("tab", index), ModsAction::ShowTab(tab), label, tab == self.tab).height(SMALL_CONTROL)
        });
        let pages = match self.tab {
            ModsTab::About => 1,
            ModsTab::Values => value_pages.len().max(1),
            ModsTab::Problems => findings.len().div_ceil(PROBLEMS_A_PAGE).max(1),
        };
        let page = self.page.min(pages - 1);
        let body = match self.tab {
            ModsTab::About => about(listed, &ui),
            ModsTab::Values if values.is_empty() => remark(msg!("mods-no-values"), &ui),
            ModsTab::Values => {
                let row = |index| value_row(index, &values[index], listed, ui.map(ModsAction::SetValue), cx);
                ui.column().gap(3.0).children(value_pages[page].clone().map(row))
            }
            ModsTab::Problems if !findings.is_empty() => {
                page_of(findings, page, PROBLEMS_A_PAGE, &ui, |_, it| problem_row(it, &ui))
            }
            ModsTab::Problems if self.checks.is_checking(listed) => remark(msg!("mods-checking"), &ui),
            ModsTab::Problems => remark(msg!("mods-no-problems"), &ui),
        };
        let button = match self.tab {
            ModsTab::Values => ui
                .button("reset", ModsAction::ResetValues, msg!("mods-reset"))
                .icon("icons/undo")
                .enabled(cx.settings.mods.values.contains_key(&listed.id)),
            _ => ui.button("files", ModsAction::ShowFiles, msg!("mods-show-files")).icon("icons/load"),
        };
        let remove = ui.button("remove", ModsAction::Remove, msg!("mods-remove")).enabled(!listed.is_named);
        let remove = remove.height(SMALL_CONTROL).min_width(150.0).shown(self.tab == ModsTab::About);
        let footer = ui.row().justify(Align::Fill).child(button.height(SMALL_CONTROL).min_width(200.0)).child(remove);
        ui.column()
            .panel()
            .gap(7.0)
            .padding(14.0)
            .child(ui.grid(3).gap(8.0).children(tabs))
            .child(body.grow().padding_xy(8.0, 0.0))
            .child(footer.child(pager(ui, "page", msg!("mods-tab-page"), (page, pages), ModsAction::ShowPage)))
    }
}

/// A stepper through pages, which is left out if there is only one.
pub fn pager<'a>(
    ui: Ui<'a, ModsAction>,
    id: &'static str,
    label: Text,
    (page, pages): (usize, usize),
    show: impl FnOnce(usize) -> ModsAction,
) -> Node<'a> {
    let value = msg!("mods-page-of", page = page + 1, pages = pages);
    ui.stepper(id, label, value, |by| show(cycled(page, by, pages))).size(vec2(140.0, SMALL_CONTROL)).shown(pages > 1)
}

pub fn warning_icon<'a>(finding: &Finding, side: f32, ui: &Builder<'a>) -> Node<'a> {
    let colours = &ui.theme.colours;
    ui.icon("icons/warning", side, if finding.is_error() { colours.warning } else { colours.accent })
}

/// One page of `items`, whose rows are as high on the last page as on a full one.
fn page_of<'a, T>(
    items: &'a [T],
    page: usize,
    rows: usize,
    ui: &Builder<'a>,
    row: impl Fn(usize, &'a T) -> Node<'a>,
) -> Node<'a> {
    let row = |index| items.get(index).map_or_else(|| ui.column(), |item| row(index, item));
    ui.grid(1).gap(0.0).children((page * rows..(page + 1) * rows).map(row))
}

fn remark<'a>(words: Text, ui: &Builder<'a>) -> Node<'a> {
    ui.column().justify(Align::Centre).child(ui.paragraph(words, ui.theme.body().centred()))
}

fn about<'a>(listed: &Mod, ui: &Builder<'a>) -> Node<'a> {
    let theme = ui.theme;
    let about =
        ui.column().gap(2.0).child(ui.readout(Text::Verbatim(listed.title()), theme.gilded(theme.sizes.heading)));
    let Some(manifest) = listed.pack.as_ref().map(|pack| &pack.manifest) else {
        return about.child(ui.paragraph(msg!("mods-unreadable"), theme.body()));
    };
    let credit = match (manifest.version.as_str(), manifest.author.as_str()) {
        ("", "") => None,
        (version, "") => Some(msg!("mods-version", version = version)),
        ("", author) => Some(msg!("mods-author", author = author)),
        (version, author) => Some(msg!("mods-version-and-author", version = version, author = author)),
    };
    let description = ui.paragraph(Text::Verbatim(&manifest.description), theme.body());
    about
        .children(credit.map(|credit| ui.readout(credit, theme.small())))
        .child(ui.column().grow().child(description.cover()))
}

fn problem_row<'a>(finding: &Finding, ui: &Builder<'a>) -> Node<'a> {
    let text = match finding {
        Finding::Error(cause) => msg!("mods-finding-error", cause = cause),
        Finding::Warning(cause) => msg!("mods-finding-warning", cause = cause),
        Finding::NoContent => msg!("mods-no-content"),
    };
    let text = ui.paragraph(text, ui.theme.small().coloured(ui.theme.colours.text));
    let icon = warning_icon(finding, 22.0, ui).align_self(Align::Start);
    ui.row().gap(8.0).padding(2.0).child(icon).child(ui.column().grow().child(text.cover()))
}
