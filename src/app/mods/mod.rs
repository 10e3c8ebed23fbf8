//! The Mods screen: which are on, in what order, their sliders and their problems.

mod installing;
mod offer;
mod set_aside;
mod view;

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

pub use installing::install;
pub use offer::CrashOffer;
pub use set_aside::ModsSetAside;

use super::miniature::Miniature;
use crate::authoring::check;
use crate::base::jobs::Pending;
use crate::engine::content::{Slider, Source};
use crate::engine::mods::Mod;
use crate::game_api::{Route, Screen, Services};
use crate::games;
use crate::ui::{Act, Id, Ui, turned};

/// A key moves a slider by this share of its length.
const SLIDER_STEP: f32 = 0.05;

/// A mod's problem as it is shown, without the mod's own path.
struct Finding {
    text: String,
    is_error: bool,
}

#[derive(Default)]
struct Review {
    /// Of the files that it was made of.
    stamps: Vec<(String, u64)>,
    pending: Option<Pending<Vec<Finding>>>,
    findings: Vec<Finding>,
}

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    About,
    Sliders,
    Problems,
}

pub struct ModsScreen {
    /// Topmost first.
    mods: Arc<[Mod]>,
    reviews: HashMap<PathBuf, Review>,
    /// By id, so that it stays chosen as the list changes.
    chosen: String,
    tab: Tab,
    /// Of the tab.
    page: usize,
    miniature: Option<Miniature>,
}

impl ModsScreen {
    pub fn new(cx: &mut Services) -> Self {
        let (miniature, reviews) = (Miniature::of_showpiece(games::ALL[0], cx), HashMap::new());
        let mut screen =
            Self { mods: Arc::new([]), reviews, chosen: String::new(), tab: Tab::About, page: 0, miniature };
        screen.follow_shelf(cx);
        screen
    }

    fn follow_shelf(&mut self, cx: &mut Services) {
        for review in self.reviews.values_mut() {
            crate::base::jobs::collect(&mut review.pending).into_iter().for_each(|findings| review.findings = findings);
        }
        let mods = cx.mods.mods();
        if Arc::ptr_eq(&mods, &self.mods) {
            return;
        }
        self.mods = mods;
        for listed in self.mods.iter().cloned() {
            let review = self.reviews.entry(listed.path.clone()).or_default();
            let stamps = listed.pack.as_ref().filter(|_| listed.trouble.is_none()).map(|pack| pack.stamps());
            if stamps.as_ref().is_none_or(|stamps| stamps.is_empty() || *stamps != review.stamps) {
                (review.stamps, review.pending) =
                    (stamps.unwrap_or_default(), Some(cx.jobs.compute(move || findings(&listed))));
            }
        }
    }

    fn chosen_index(&self) -> usize {
        self.mods.iter().position(|listed| listed.id == self.chosen).unwrap_or(0)
    }

    fn choose(&mut self, index: usize) {
        if let Some(listed) = self.mods.get(index).filter(|listed| listed.id != self.chosen) {
            (self.chosen, self.page) = (listed.id.clone(), 0);
        }
    }

    fn findings(&self, listed: &Mod) -> &[Finding] {
        self.reviews.get(&listed.path).map_or(&[], |review| &review.findings)
    }

    /// The place that the chosen mod would change with. The command line orders the mods that it names.
    fn neighbour(&self, by: isize) -> Option<usize> {
        let (index, is_free) = (self.chosen_index(), |index| self.mods.get(index).is_some_and(|m: &Mod| !m.is_named));
        index.checked_add_signed(by).filter(|&other| is_free(index) && is_free(other))
    }

    fn shift(&mut self, by: isize, cx: &mut Services) {
        let Some(other) = self.neighbour(by) else { return };
        self.choose(self.chosen_index());
        let mut mods = self.mods.to_vec();
        mods.swap(self.chosen_index(), other);
        let order = Vec::from_iter(mods.into_iter().filter(|listed| !listed.is_named).map(|listed| listed.id));
        cx.choose_mods(move |choices| choices.order.clone_from(&order));
    }

    /// `to` is given the share of its length at which the slider stands, and gives the new one.
    fn slide(&self, index: usize, to: impl Fn(f32) -> f32, cx: &mut Services) -> Option<()> {
        let listed = self.mods.get(self.chosen_index())?;
        let slider = sliders(listed).get(index)?;
        let share = (to(share(slider, listed, cx)).clamp(0.0, 1.0) * 100.0).round() / 100.0;
        let (id, name, value) =
            (listed.id.clone(), slider.name.clone(), slider.min + (slider.max - slider.min) * share);
        cx.change_settings(move |settings| {
            _ = settings.mods.values.entry(id.clone()).or_default().insert(name.clone(), value)
        });
        Some(())
    }

    fn press(&mut self, id: Id, cx: &mut Services) {
        let chosen = self.mods.get(self.chosen_index());
        match (id.name, id.index) {
            ("back", _) => cx.close(),
            ("mod", Some(index)) => self.choose(index),
            ("switch", Some(index)) => {
                self.choose(index);
                self.mods.get(index).into_iter().for_each(|listed| cx.switch_mod(listed, !listed.is_on));
            }
            ("raise", _) => self.shift(-1, cx),
            ("lower", _) => self.shift(1, cx),
            ("tab", Some(index)) => (self.tab, self.page) = (view::TABS[index], 0),
            ("reset", _) => {
                let id = chosen.map(|listed| listed.id.clone()).unwrap_or_default();
                cx.change_settings(move |settings| _ = settings.mods.values.remove(&id));
            }
            ("folder", _) => cx.folder_to_show = cx.mods.places().installed.clone(),
            ("files", _) => cx.folder_to_show = chosen.map(|listed| listed.path.clone()),
            ("examples", _) => installing::add_examples(cx),
            ("new", _) => (self.chosen, self.tab) = (installing::add_starter(cx), Tab::About),
            ("preview", _) => cx.go(Route::Preview(None)),
            _ => {}
        }
    }
}

fn sliders(listed: &Mod) -> &[Slider] {
    listed.pack.as_ref().map_or(&[], |pack| &pack.manifest.inputs.sliders)
}

fn share(slider: &Slider, listed: &Mod, cx: &Services) -> f32 {
    (slider.value(&listed.id, &cx.settings.mods.values) - slider.min) / (slider.max - slider.min)
}

/// Errors first.
fn findings(listed: &Mod) -> Vec<Finding> {
    if let Some(trouble) = &listed.trouble {
        return vec![Finding { text: trouble.message.clone(), is_error: true }];
    }
    let Some(pack) = &listed.pack else { return Vec::new() };
    let (checked, folder) = (check::whole_mod(pack), pack.path_of(""));
    let problems = checked.iter().flat_map(|file| file.problems());
    let finding = |(problem, is_error): (&crate::base::Problem, _)| {
        let text = problem.to_string();
        Finding { text: text.strip_prefix(&folder).unwrap_or(&text).chars().take(300).collect(), is_error }
    };
    let mut findings = Vec::from_iter(problems.map(finding));
    if checked.is_empty() {
        findings.push(Finding { text: "It has no shaders, assets or levels.".to_owned(), is_error: false });
    }
    findings.sort_by_key(|finding| !finding.is_error);
    findings
}

impl Screen for ModsScreen {
    fn name(&self) -> &'static str {
        "mods"
    }

    fn update(&mut self, elapsed: Duration, cx: &mut Services) {
        self.follow_shelf(cx);
        self.miniature.iter_mut().for_each(|miniature| miniature.advance(elapsed));
        self.miniature.iter_mut().for_each(|miniature| miniature.follow_level(cx));
    }

    fn draw(&self, ui: &mut Ui, cx: &Services) {
        self.draw_whole(ui, cx);
    }

    fn act(&mut self, act: Act, cx: &mut Services) {
        match act {
            Act::Back => cx.close(),
            Act::Press(id) => self.press(id, cx),
            Act::Slide(Id { index: Some(index), .. }, share) => _ = self.slide(index, |_| share, cx),
            Act::Step(Id { name: "slider", index: Some(index) }, by) => {
                self.slide(index, |share| share + by as f32 * SLIDER_STEP, cx);
            }
            Act::Step(Id { name: "page", .. }, by) => self.page = turned(self.page, by, self.pages()),
            Act::Step(_, by) => {
                let rows = view::rows(&cx.view);
                self.choose(rows * turned(self.chosen_index() / rows, by, self.mods.len().div_ceil(rows)));
            }
            _ => {}
        }
    }
}
