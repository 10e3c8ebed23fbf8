//! The panel on the chosen mod, with a tab each for its description, its sliders and its problems.

use glam::vec2;

use super::findings::Finding;
use super::screen::{ModsAction, ModsScreen, ModsTab, sliders};
use crate::engine::content::Slider;
use crate::engine::mods::Mod;
use crate::game_api::Services;
use crate::ui::{Align, Builder, Node, Text, Ui, cycled, msg};

pub const SMALL_CONTROL: f32 = 44.0;
const SLIDERS_A_PAGE: usize = 4;
const PROBLEMS_A_PAGE: usize = 2;
/// A key moves a slider by this share of its length.
const SLIDER_STEP: f32 = 0.05;

impl ModsScreen {
    pub(super) fn details<'a>(&'a self, listed: &'a Mod, ui: Ui<'a, ModsAction>, cx: &'a Services) -> Node<'a> {
        let (sliders, findings) = (sliders(listed), self.checks.findings(listed));
        let tabs = [
            (ModsTab::About, msg!("about")),
            (ModsTab::Sliders, msg!("mods-sliders", count = sliders.len())),
            (ModsTab::Problems, msg!("mods-problems", count = findings.len())),
        ];
        let tabs = tabs.into_iter().enumerate().map(|(index, (tab, label))| {
            ui.tab(("tab", index), ModsAction::ShowTab(tab), label, tab == self.tab).height(SMALL_CONTROL)
        });
        let pages = match self.tab {
            ModsTab::About => 1,
            ModsTab::Sliders => sliders.len().div_ceil(SLIDERS_A_PAGE).max(1),
            ModsTab::Problems => findings.len().div_ceil(PROBLEMS_A_PAGE).max(1),
        };
        let page = self.page.min(pages - 1);
        let body = match self.tab {
            ModsTab::About => about(listed, &ui),
            ModsTab::Sliders if sliders.is_empty() => remark(msg!("mods-no-sliders"), &ui),
            ModsTab::Sliders => {
                page_of(sliders, page, SLIDERS_A_PAGE, &ui, |index, it| slider_row(index, it, listed, ui, cx))
            }
            ModsTab::Problems if !findings.is_empty() => {
                page_of(findings, page, PROBLEMS_A_PAGE, &ui, |_, it| problem_row(it, &ui))
            }
            ModsTab::Problems if self.checks.is_checking(listed) => remark(msg!("mods-checking"), &ui),
            ModsTab::Problems => remark(msg!("mods-no-problems"), &ui),
        };
        let button = match self.tab {
            ModsTab::Sliders => ui
                .button("reset", ModsAction::ResetSliders, msg!("mods-reset"))
                .icon("icons/undo")
                .enabled(cx.settings.mods.values.contains_key(&listed.id)),
            _ => ui.button("files", ModsAction::ShowFiles, msg!("mods-show-files")).icon("icons/load"),
        };
        let footer = ui.row().justify(Align::Fill).child(button.height(SMALL_CONTROL).min_width(200.0));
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

fn slider_row<'a>(index: usize, slider: &Slider, listed: &Mod, ui: Ui<'a, ModsAction>, cx: &Services) -> Node<'a> {
    let (value, range) = (slider.value(&listed.id, &cx.settings.mods.values), slider.max - slider.min);
    let decimals = (2.0 - libm::log10f(range)).round().clamp(0.0, 6.0) as usize;
    let (label, number) =
        (Text::Verbatim(&slider.label), Text::Verbatim(ui.format(format_args!("{value:.decimals$}"))));
    let slide = |share| ModsAction::Slide { slider: index, share };
    let track = ui.slider(("slider", index), label, ((value - slider.min) / range, SLIDER_STEP), slide);
    ui.row()
        .gap(16.0)
        .child(ui.readout(label, ui.theme.body()).share(4.0))
        .child(ui.with_value(track, number).min_height(36.0).share(5.0))
        .child(ui.readout(number, ui.theme.small().right()).width(56.0))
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
