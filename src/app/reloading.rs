//! What the application does when files change, and what it tells the modder who saved them.

use std::sync::Arc;

use super::App;
use crate::authoring::check::{self, CheckedFile};
use crate::base::Problem;
use crate::base::jobs::{self, Pending};
use crate::engine::content::{FileKind, Revision, Source, stem};
use crate::engine::mods::{Pack, SavedFile};
use crate::game_api::Services;
use crate::ui::Theme;

/// More would cover the game. The next shows when one of these is mended.
const MAX_FAULTS_SHOWN: usize = 2;

pub struct Reloading {
    revision: Revision,
    stack: Arc<[Arc<Pack>]>,
    /// Saved files that are not known to be sound, newest first. A change to any file may mend one.
    doubtful: Vec<SavedFile>,
    /// Those of them that nothing has been said of yet.
    untold: Vec<SavedFile>,
    /// Every saved file is checked, since the screen that is open may never read it.
    check: Option<Pending<Vec<(SavedFile, CheckedFile)>>>,
    /// The notices of faults that are up.
    shown: Vec<String>,
    theme: Option<Pending<Theme>>,
}

impl Reloading {
    pub fn new(cx: &Services) -> Self {
        let (doubtful, untold, check, shown, theme) = Default::default();
        Self { revision: cx.content.revision(), stack: Arc::new([]), doubtful, untold, check, shown, theme }
    }

    pub fn is_behind(&self, cx: &Services) -> bool {
        self.revision != cx.content.revision() || self.check.is_some() || self.theme.is_some()
    }

    fn follow_shelf(&mut self, cx: &mut Services) {
        let (edits, stack) = (cx.mods.take_edits(), cx.mods.stack());
        if Arc::ptr_eq(&stack, &self.stack) && edits.is_empty() {
            return;
        }
        self.stack = stack.clone();
        fix_order(cx);
        let opened =
            Vec::from_iter(cx.mods.mods().iter().filter(|m| m.trouble.is_none()).map(|m| m.path.display().to_string()));
        cx.notices.retain(|notice| notice.file.as_ref().is_none_or(|file| !opened.contains(file)));

        self.doubtful.retain(|file| !edits.contains(file));
        self.doubtful.splice(..0, edits.iter().cloned());
        self.untold.extend(edits);
        let files = self.doubtful.clone();
        let check = move || {
            Vec::from_iter(files.into_iter().filter_map(|file| checked(&stack, &file).map(|found| (file, found))))
        };
        self.check = (!self.doubtful.is_empty()).then(|| cx.jobs.compute(check));
    }

    fn tell(&mut self, checked: &[(SavedFile, CheckedFile)], cx: &mut Services) {
        let faults = checked.iter().filter_map(|(_, file)| file.outcome.as_ref().err()).take(MAX_FAULTS_SHOWN);
        let before = std::mem::replace(&mut self.shown, faults.clone().map(Problem::to_string).collect());
        cx.notices.retain(|notice| {
            let is_ours = before.contains(&notice.text)
                || checked.iter().any(|(_, file)| notice.file.as_ref() == Some(&file.path));
            self.shown.contains(&notice.text) || !(is_ours || notice.text.starts_with("Reloaded "))
        });
        faults.for_each(|fault| cx.find_fault(fault, true));

        let saved = checked.iter().filter(|(edit, file)| self.untold.contains(edit) && file.outcome.is_ok());
        let mut sound = saved.clone().filter(|(_, file)| file.warnings.is_empty()).map(|((_, name), _)| name);
        match (sound.next(), sound.count()) {
            (None, _) => {}
            (Some(name), 0) => cx.announce(format_args!("Reloaded {name}")),
            (Some(name), more) => cx.announce(format_args!("Reloaded {name} and {more} more")),
        }
        saved.filter_map(|(_, file)| file.warnings.first()).take(1).for_each(|warning| cx.find_fault(warning, false));
        self.doubtful =
            checked.iter().filter(|(_, file)| file.outcome.is_err()).map(|(edit, _)| edit.clone()).collect();
        self.untold.clear();
    }
}

/// Gives nothing if the file is gone, or its mod is off.
fn checked(stack: &[Arc<Pack>], (path, name): &SavedFile) -> Option<CheckedFile> {
    let place = stack.iter().position(|pack| pack.path == *path)?;
    let mut checked = check::in_mod(&stack[place], stack[place].names().filter(|own| own == name)).pop()?;
    let twins =
        FileKind::of(name).filter(|_| name.contains('/')).map(|kind| kind.names(stem(name))).unwrap_or_default();
    if let Some(above) = stack[..place].iter().find(|pack| twins.iter().any(|twin| pack.has(twin))) {
        let message = format!("the mod “{}” lies above this one, and its file is used", above.manifest.name);
        checked.warnings.push(Problem::new(message).in_file(&checked.path));
    }
    Some(checked)
}

/// Saves the places of mods that are new, so that the next to come lies above them.
fn fix_order(cx: &mut Services) {
    let (mods, order) = (cx.mods.mods(), &cx.settings.mods.order);
    let new = mods.iter().filter(|listed| !listed.is_named && !order.contains(&listed.id));
    let whole = Vec::from_iter(new.map(|listed| &listed.id).chain(order).cloned());
    if whole.len() > order.len() {
        cx.choose_mods(move |choices| choices.order.clone_from(&whole));
    }
}

impl App {
    pub(super) fn follow_files(&mut self) {
        if let Some(changes) = self.cx.content.changes(&mut self.reloading.revision) {
            self.cx.forgive(&changes);
            if changes.has_stem(stem(Theme::FILE)) {
                let content = self.cx.content.clone();
                self.reloading.theme = Some(self.cx.jobs.on_disk(move |_| Theme::load(&content)));
            }
            self.fonts.take_if(|_| changes.has_kind(FileKind::Font));
            self.stack.reload(&changes, &mut self.cx);
        }
        jobs::collect(&mut self.reloading.theme).into_iter().for_each(|theme| self.theme = theme);
        self.reloading.follow_shelf(&mut self.cx);
        if let Some(checked) = jobs::collect(&mut self.reloading.check) {
            self.reloading.tell(&checked, &mut self.cx);
        }
    }
}
