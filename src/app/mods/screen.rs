//! The Mods screen's state and actions: which mods are on, in what order, and how their values are set.

use std::sync::Arc;
use std::time::Duration;

use super::findings::ModChecks;
use super::values::{ValueChange, set_value, values_of};
use super::{choose, installing, switch};
use crate::app::miniature::Miniature;
use crate::engine::mods::{Mod, ModLibrary};
use crate::game_api::{Request, Route, Screen, ScreenInfo, Services};
use crate::games;
use crate::ui::{Node, Ui};

#[derive(Clone, Copy, PartialEq)]
pub enum ModsTab {
    About,
    Values,
    Problems,
}

pub struct ModsScreen {
    pub(super) library: ModLibrary,
    /// Topmost first.
    pub(super) mods: Arc<[Mod]>,
    pub(super) checks: ModChecks,
    /// The chosen mod is known by its id, so that it stays chosen as the list changes.
    chosen_id: String,
    pub(super) tab: ModsTab,
    /// The page of the tab.
    pub(super) page: usize,
    pub(super) miniature: Option<Miniature>,
    /// The mod that was last removed here.
    pub(super) removed: Option<Mod>,
}

pub enum ModsAction {
    Back,
    Preview,
    /// The number is the mod's index, as in `Switch`.
    Choose(usize),
    Switch(usize),
    /// Exchanges the chosen mod with the one at this index.
    ExchangeWith(Option<usize>),
    ShowTab(ModsTab),
    ShowPage(usize),
    SetValue(ValueChange),
    ResetValues,
    Remove,
    UndoRemoval,
    ShowFiles,
    ShowFolder,
    AddExamples,
    AddStarter,
}

impl ModsScreen {
    pub fn new(library: ModLibrary, cx: &mut Services) -> Self {
        let mut screen = Self {
            library,
            mods: Arc::new([]),
            checks: ModChecks::default(),
            chosen_id: String::new(),
            tab: ModsTab::About,
            page: 0,
            removed: None,
            miniature: Miniature::of_showpiece(games::ALL[0], cx),
        };
        screen.follow_library(cx);
        screen
    }

    fn follow_library(&mut self, cx: &mut Services) {
        self.checks.collect();
        let mods = self.library.mods();
        if !Arc::ptr_eq(&mods, &self.mods) {
            self.checks.start(&mods, &mut cx.jobs);
            self.mods = mods;
        }
    }

    pub(super) fn chosen_index(&self) -> usize {
        self.mods.iter().position(|listed| listed.id == self.chosen_id).unwrap_or(0)
    }

    pub(super) fn chosen(&self) -> Option<&Mod> {
        self.mods.get(self.chosen_index())
    }

    fn select(&mut self, index: usize) {
        if let Some(listed) = self.mods.get(index).filter(|listed| listed.id != self.chosen_id) {
            (self.chosen_id, self.page) = (listed.id.clone(), 0);
        }
    }

    /// The mod that the chosen one would change places with. The command line orders the mods that it names.
    pub(super) fn neighbour(&self, by: isize) -> Option<usize> {
        let can_move = |index: usize| self.mods.get(index).is_some_and(|listed| !listed.is_named);
        let index = self.chosen_index();
        index.checked_add_signed(by).filter(|&other| can_move(index) && can_move(other))
    }

    fn exchange_with(&mut self, other: usize, cx: &mut Services) {
        self.select(self.chosen_index());
        let mut mods = self.mods.to_vec();
        mods.swap(self.chosen_index(), other);
        let order = Vec::from_iter(mods.into_iter().filter(|listed| !listed.is_named).map(|listed| listed.id));
        choose(&self.library, cx, move |choices| choices.order.clone_from(&order));
    }
}

impl Screen for ModsScreen {
    type Action = ModsAction;

    fn info(&self) -> ScreenInfo {
        ScreenInfo::full("mods")
    }

    fn view<'a>(&'a self, ui: Ui<'a, ModsAction>, cx: &'a Services) -> Node<'a> {
        self.describe(ui, cx)
    }

    fn act(&mut self, action: ModsAction, cx: &mut Services) {
        match action {
            ModsAction::Back => cx.close(),
            ModsAction::Preview => cx.go(Route::Preview(None)),
            ModsAction::Choose(index) => self.select(index),
            ModsAction::Switch(index) => {
                self.select(index);
                switch(&self.library, &self.mods[index], !self.mods[index].is_on, cx);
            }
            ModsAction::ExchangeWith(other) => other.into_iter().for_each(|other| self.exchange_with(other, cx)),
            ModsAction::ShowTab(tab) => (self.tab, self.page) = (tab, 0),
            ModsAction::ShowPage(page) => self.page = page,
            ModsAction::SetValue(ValueChange(index, number)) => {
                self.chosen().into_iter().for_each(|listed| set_value(listed, &values_of(listed)[index], number, cx));
            }
            ModsAction::Remove => {
                self.removed = self.chosen().cloned();
                self.removed.iter().for_each(|listed| installing::remove(listed.id.clone(), &self.library, cx));
                cx.focus("undo");
            }
            ModsAction::UndoRemoval => {
                let Some(Mod { id, .. }) = self.removed.take() else { return };
                installing::restore(id.clone(), &self.library, cx);
                self.chosen_id = id;
            }
            ModsAction::ResetValues => {
                let Some(id) = self.chosen().map(|listed| listed.id.clone()) else { return };
                cx.change_settings(move |settings| _ = settings.mods.values.remove(&id));
            }
            ModsAction::ShowFiles => {
                self.chosen().into_iter().for_each(|listed| cx.request(Request::ShowFolder(listed.path.clone())));
            }
            ModsAction::ShowFolder => {
                self.library
                    .locations()
                    .installed
                    .iter()
                    .for_each(|folder| cx.request(Request::ShowFolder(folder.clone())));
            }
            ModsAction::AddExamples => installing::add_examples(&self.library, cx),
            ModsAction::AddStarter => {
                (self.chosen_id, self.tab) = (installing::add_starter(&self.library, cx), ModsTab::About);
            }
        }
    }

    fn update(&mut self, elapsed: Duration, cx: &mut Services) {
        self.follow_library(cx);
        if let Some(miniature) = &mut self.miniature {
            miniature.advance(elapsed);
            miniature.follow_level(cx);
        }
    }
}
