//! How the Mods screen looks.

use glam::vec2;

use super::{ModsScreen, Tab, installing, share, sliders};
use crate::base::{Colour, Rect};
use crate::engine::canvas::{Shape, Sprite};
use crate::engine::mods::Mod;
use crate::game_api::Services;
use crate::ui::{Behaviour, Button, Id, Ui, Viewport, short_text};

pub const TABS: [Tab; 3] = [Tab::About, Tab::Sliders, Tab::Problems];
const SLIDERS_A_PAGE: usize = 4;
const PROBLEMS_A_PAGE: usize = 2;
const SMALL_BUTTON: f32 = 44.0;
const INVITATION: &str = "A mod is a folder or zip of shaders, pictures, sounds or levels. Drop a zip on this window, \
    add the three examples, or start your own.";

/// Of mods, on a page.
pub fn rows(view: &Viewport) -> usize {
    view.pick(6, 3)
}

impl ModsScreen {
    pub(super) fn pages(&self) -> usize {
        let Some(listed) = self.mods.get(self.chosen_index()) else { return 1 };
        match self.tab {
            Tab::About => 1,
            Tab::Sliders => sliders(listed).len().div_ceil(SLIDERS_A_PAGE).max(1),
            Tab::Problems => self.findings(listed).len().div_ceil(PROBLEMS_A_PAGE).max(1),
        }
    }

    pub(super) fn draw_whole(&self, ui: &mut Ui, cx: &Services) {
        let (view, theme, gap) = (ui.view, ui.theme, ui.theme.space.gap);
        ui.canvas.background(view.area);
        ui.scenery("arcade/scenery", vec2(3.0, 1.0), view.area.size.y * 0.66);
        let mut area = view.centred(vec2(1080.0, 688.0), vec2(508.0, (view.area.size.y - 24.0).min(1040.0)));
        let mut header = area.cut_top(56.0, gap);
        ui.canvas.text("Mods", header.centre(), theme.gilded(theme.sizes.title).centred());
        ui.button(
            header.cut_left(view.pick(140.0, 64.0), 0.0),
            Button::new("back", view.pick("Back", "")).icon("icons/back"),
        );
        ui.button(header.cut_right(view.pick(170.0, 150.0), 0.0), Button::new("preview", "Preview").icon("icons/play"));

        let (footer, can_install) = (area.cut_bottom(52.0, gap), cx.mods.places().installed.is_some());
        let examples =
            Button::new("examples", "Add examples").enabled(installing::missing_examples(cx).next().is_some());
        let examples = if self.mods.is_empty() { examples.primary() } else { examples };
        let buttons = [Button::new("folder", "Open folder"), examples, Button::new("new", "New mod")];
        for (index, button) in buttons.into_iter().enumerate() {
            ui.button(footer.cell(3, 1, gap, index), button.enabled(can_install));
        }
        let list = if view.is_wide { area.cut_left(440.0, gap) } else { area.cut_top(274.0, gap) };
        self.draw_list(list, ui, cx);
        let chosen = self.mods.get(self.chosen_index());
        let detail = chosen.map(|listed| (listed, area.cut_bottom(300.0, gap)));
        self.miniature.iter().for_each(|miniature| miniature.draw(area.grown(-2.0), ui, cx));
        ui.canvas.shape(Shape::rounded(area.grown(1.0), 8.0, theme.colours.accent).outline(4.0));
        detail.into_iter().for_each(|(listed, area)| self.draw_detail(listed, area, ui, cx));
    }

    fn draw_list(&self, area: Rect, ui: &mut Ui, cx: &Services) {
        let (theme, rows, mut inside) = (ui.theme, rows(&ui.view), area.grown(-14.0));
        ui.panel(area);
        if self.mods.is_empty() {
            let (heading, text) = match cx.mods.places().installed {
                Some(_) => ("No mods yet", INVITATION),
                None => ("Mods are off", "Popcade was started with --no-mods."),
            };
            let mut middle = Rect::around(inside.centre(), vec2(inside.size.x - 30.0, inside.size.y.min(440.0)));
            let words = middle.cut_bottom(ui.view.pick(110.0, 84.0), 0.0);
            ui.canvas.text(heading, middle.cut_bottom(48.0, 0.0).centre(), theme.gilded(theme.sizes.heading).centred());
            ui.canvas.sprite(Sprite::new("arcade/paintbox", middle.fit(vec2(360.0, 260.0))));
            return ui.canvas.paragraph(text, words, theme.body().centred());
        }
        let (mut footer, page) = (inside.cut_bottom(SMALL_BUTTON, 10.0), self.chosen_index() / rows);
        for (index, listed) in self.mods.iter().enumerate().skip(page * rows).take(rows) {
            self.draw_row(index, listed, inside.cell(1, rows, 6.0, index % rows), ui);
        }
        for (id, icon, by) in [("raise", "icons/up", -1), ("lower", "icons/down", 1)] {
            ui.button(footer.cut_left(60.0, 8.0), Button::new(id, "").icon(icon).enabled(self.neighbour(by).is_some()));
        }
        let pages = self.mods.len().div_ceil(rows);
        if pages > 1 {
            ui.stepper("mods-page", footer.cut_right(130.0, 8.0), format_args!("{}/{pages}", page + 1));
        }
        ui.canvas.text("Higher mods win", footer.at(0.02, 0.5), theme.small().within(footer.size.x));
    }

    fn draw_row(&self, index: usize, listed: &Mod, mut row: Rect, ui: &mut Ui) {
        let (theme, colours, corner) = (ui.theme, &ui.theme.colours, ui.theme.space.corner * 0.7);
        ui.well(row);
        if index == self.chosen_index() {
            ui.canvas.shape(
                Shape::rounded(row, corner, colours.button[0].faded(0.55)).down_to(colours.button[1].faded(0.55)),
            );
            ui.canvas.shape(Shape::rounded(row, corner, colours.accent).outline(2.0));
        }
        let switch = row.cut_right(112.0, 0.0).grown(-10.0);
        let behaviour = if index == self.chosen_index() { Behaviour::FirstButton } else { Behaviour::Button };
        let mood = ui.control(Id::nth("mod", index), row, behaviour);
        ui.focus_ring(row.grown(-5.0), corner, mood);
        ui.switch(Id::nth("switch", index), switch, listed.is_on);
        if let Some(worst) = self.findings(listed).first() {
            ui.icon("icons/warning", row.cut_right(30.0, 0.0).centre(), 26.0, severity(worst.is_error, ui));
        }
        let (at, width) = (|down| row.at(0.0, down) + vec2(16.0, 0.0), row.size.x - 24.0);
        let lettering = if listed.is_on || mood.hovered { colours.text } else { colours.muted };
        ui.canvas.text(
            format_args!("{:.40}", listed.title()),
            at(0.34),
            theme.label().coloured(lettering).within(width),
        );
        let file = listed.path.file_name().map_or(listed.id.as_str().into(), |file| file.to_string_lossy());
        let origin = if listed.is_named { ", from the command line" } else { "" };
        ui.canvas.text(format_args!("{file:.40}{origin}"), at(0.72), theme.small().within(width));
    }

    fn draw_detail(&self, listed: &Mod, area: Rect, ui: &mut Ui, cx: &Services) {
        let mut inside = area.grown(-14.0);
        ui.panel(area);
        let (tabs, counts) =
            (inside.cut_top(SMALL_BUTTON, 8.0), [0, sliders(listed).len(), self.findings(listed).len()]);
        for (index, (title, count)) in ["About", "Sliders", "Problems"].into_iter().zip(counts).enumerate() {
            let counted = short_text(format_args!("{title} ({count})"));
            let button = Button::new(Id::nth("tab", index), if count > 0 { &counted } else { title });
            ui.button(tabs.cell(TABS.len(), 1, 8.0, index), button.chosen(self.tab == TABS[index]));
        }
        let (mut footer, pages) = (inside.cut_bottom(SMALL_BUTTON, 6.0), self.pages());
        let (page, body) = (self.page.min(pages - 1), Rect::around(inside.centre(), inside.size - vec2(16.0, 0.0)));
        match self.tab {
            Tab::About => draw_about(listed, body, ui),
            Tab::Sliders => draw_sliders(listed, page, body, ui, cx),
            Tab::Problems => self.draw_problems(listed, page, body, ui),
        }
        let button = match self.tab {
            Tab::Sliders => Button::new("reset", "Reset")
                .icon("icons/undo")
                .enabled(cx.settings.mods.values.contains_key(&listed.id)),
            _ => Button::new("files", "Show its files").icon("icons/load"),
        };
        ui.button(footer.cut_left(200.0, 0.0), button);
        if pages > 1 {
            ui.stepper("page", footer.cut_right(150.0, 0.0), format_args!("{}/{pages}", page + 1));
        }
    }

    fn draw_problems(&self, listed: &Mod, page: usize, area: Rect, ui: &mut Ui) {
        let findings = self.findings(listed);
        if findings.is_empty() {
            let is_checking = self.reviews.get(&listed.path).is_none_or(|review| review.pending.is_some());
            let words = if is_checking { "Checking…" } else { "Every file is in order." };
            ui.canvas.text(words, area.centre(), ui.theme.body().centred());
        }
        for (index, finding) in findings.iter().skip(page * PROBLEMS_A_PAGE).take(PROBLEMS_A_PAGE).enumerate() {
            let mut row = area.cell(1, PROBLEMS_A_PAGE, 0.0, index).grown(-2.0);
            ui.icon(
                "icons/warning",
                row.cut_left(24.0, 8.0).at(0.5, 0.0) + vec2(0.0, 12.0),
                22.0,
                severity(finding.is_error, ui),
            );
            ui.canvas.paragraph(&finding.text, row, ui.theme.small().coloured(ui.theme.colours.text));
        }
    }
}

fn severity(is_error: bool, ui: &Ui) -> Colour {
    if is_error { ui.theme.colours.warning } else { ui.theme.colours.accent }
}

fn draw_about(listed: &Mod, mut area: Rect, ui: &mut Ui) {
    let (theme, width) = (ui.theme, area.size.x);
    let heading = area.cut_top(42.0, 0.0).at(0.0, 0.5);
    ui.canvas.text(format_args!("{:.40}", listed.title()), heading, theme.gilded(theme.sizes.heading).within(width));
    let Some(manifest) = listed.pack.as_ref().map(|pack| &pack.manifest) else {
        return ui.canvas.paragraph("It cannot be opened. Problems says why.", area, theme.body());
    };
    let lead = |lead, text: &str| if text.is_empty() { "" } else { lead };
    let (version, author) = (&manifest.version, &manifest.author);
    let credit = format_args!(
        "{}{version:.20}{}{}{author:.60}",
        lead("Version ", version),
        lead("  ", version),
        lead("by ", author)
    );
    ui.canvas.text(credit, area.cut_top(22.0, 4.0).at(0.0, 0.5), theme.small().within(width));
    ui.canvas.paragraph(&manifest.description, area, theme.body());
}

fn draw_sliders(listed: &Mod, page: usize, area: Rect, ui: &mut Ui, cx: &Services) {
    let theme = ui.theme;
    if sliders(listed).is_empty() {
        ui.canvas.text("It has nothing to adjust.", area.centre(), theme.body().centred());
    }
    for (index, slider) in sliders(listed).iter().enumerate().skip(page * SLIDERS_A_PAGE).take(SLIDERS_A_PAGE) {
        let mut row = area.cell(1, SLIDERS_A_PAGE, 0.0, index % SLIDERS_A_PAGE);
        let (label, number) = (row.cut_left(area.size.x * 0.36, 16.0), row.cut_right(56.0, 16.0));
        ui.canvas.text(format_args!("{:.30}", slider.label), label.at(0.0, 0.5), theme.body().within(label.size.x));
        ui.slider(Id::nth("slider", index), row, share(slider, listed, cx));
        let decimals = (2.0 - libm::log10f(slider.max - slider.min)).round().clamp(0.0, 6.0) as usize;
        let value = slider.value(&listed.id, &cx.settings.mods.values);
        ui.canvas.text(format_args!("{value:.decimals$}"), number.at(1.0, 0.5), theme.small().right().within(56.0));
    }
}
