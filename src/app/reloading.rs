//! What the application does when files change, and what it tells the modder who saved them.

use std::sync::Arc;

use super::notices::Notices;
use super::{App, mods};
use crate::authoring::check::{self, CheckedFile};
use crate::base::jobs::{self, Pending};
use crate::base::{Problem, ProblemKind};
use crate::engine::content::{ContentSource, FileKind, Revision, stem};
use crate::engine::mods::{ModLibrary, ModPack, SavedFile};
use crate::engine::render::contract::ShaderRole;
use crate::game_api::prizes::PrizeList;
use crate::game_api::{Notice, NoticeKind, Services};
use crate::games;
use crate::ui::{Theme, msg};

/// More would cover the game. The next shows when one of these is mended.
const MAX_FAULTS_SHOWN: usize = 2;

pub struct Reloading {
    revision: Revision,
    stack: Arc<[Arc<ModPack>]>,
    /// Saved files that are not known to be sound, newest first. A change to any file may mend one.
    doubtful: Vec<SavedFile>,
    /// Those of them that nothing has been said of yet.
    untold: Vec<SavedFile>,
    /// Every saved file is checked, since the screen that is open may never read it.
    check: Option<Pending<Vec<(SavedFile, CheckedFile)>>>,
    /// The notices of faults that are up.
    shown: Vec<String>,
    theme: Option<Pending<Theme>>,
    prizes: Option<Pending<PrizeList>>,
}

impl Reloading {
    pub fn new(cx: &Services) -> Self {
        let (doubtful, untold, check, shown, theme, prizes) = Default::default();
        Self { revision: cx.content.revision(), stack: Arc::new([]), doubtful, untold, check, shown, theme, prizes }
    }

    pub fn is_behind(&self, cx: &Services) -> bool {
        self.revision != cx.content.revision() || self.check.is_some() || self.theme.is_some() || self.prizes.is_some()
    }

    fn follow_library(&mut self, library: &ModLibrary, notices: &mut Notices, cx: &mut Services) {
        let (edits, stack) = (library.take_edits(), library.stack());
        if Arc::ptr_eq(&stack, &self.stack) && edits.is_empty() {
            return;
        }
        self.stack = stack.clone();
        fix_order(library, cx);
        let opened = Vec::from_iter(
            library.mods().iter().filter(|m| m.open_error.is_none()).map(|m| m.path.display().to_string()),
        );
        notices.withdraw(|notice| notice.file.as_ref().is_some_and(|file| opened.contains(file)));

        self.doubtful.retain(|file| !edits.contains(file));
        self.doubtful.splice(..0, edits.iter().cloned());
        self.untold.extend(edits);
        let files = self.doubtful.clone();
        let check = move || {
            Vec::from_iter(files.into_iter().filter_map(|file| checked(&stack, &file).map(|found| (file, found))))
        };
        self.check = (!self.doubtful.is_empty()).then(|| cx.jobs.compute(check));
    }

    fn tell(&mut self, checked: &[(SavedFile, CheckedFile)], notices: &mut Notices, cx: &Services) {
        let faults = checked.iter().filter_map(|(_, file)| file.outcome.as_ref().err()).take(MAX_FAULTS_SHOWN);
        let before = std::mem::replace(&mut self.shown, faults.clone().map(Problem::to_string).collect());
        notices.withdraw(|notice| {
            let is_ours = before.contains(&notice.text)
                || checked.iter().any(|(_, file)| notice.file.as_ref() == Some(&file.path));
            (is_ours || notice.kind == NoticeKind::Reloaded) && !self.shown.contains(&notice.text)
        });
        faults.for_each(|fault| notices.post(notice_of(fault, NoticeKind::LastingTrouble)));

        let saved = checked.iter().filter(|(edit, file)| self.untold.contains(edit) && file.outcome.is_ok());
        let mut sound = saved.clone().filter(|(_, file)| file.warnings.is_empty()).map(|((_, name), _)| name);
        if let Some(name) = sound.next() {
            let text = cx.catalogue.string(msg!("notice-reloaded", file = name, others = sound.count()));
            notices.post(Notice::new(text, NoticeKind::Reloaded));
        }
        saved
            .filter_map(|(_, file)| file.warnings.first())
            .take(1)
            .for_each(|warning| notices.post(notice_of(warning, NoticeKind::Trouble)));
        self.doubtful =
            checked.iter().filter(|(_, file)| file.outcome.is_err()).map(|(edit, _)| edit.clone()).collect();
        self.untold.clear();
    }
}

fn notice_of(problem: &Problem, kind: NoticeKind) -> Notice {
    Notice::of_problem(&problem.clone().of_kind(ProblemKind::Mod), kind)
}

/// Gives nothing if the file is gone, or its mod is off.
fn checked(stack: &[Arc<ModPack>], (path, name): &SavedFile) -> Option<CheckedFile> {
    let place = stack.iter().position(|pack| pack.path == *path)?;
    let mut checked = check::in_mod(&stack[place], stack[place].names().filter(|own| own == name)).pop()?;
    let twins =
        FileKind::of(name).filter(|_| is_hidden_by_twins(name)).map(|kind| kind.names(stem(name))).unwrap_or_default();
    if let Some(above) = stack[..place].iter().find(|pack| twins.iter().any(|twin| pack.has(twin))) {
        let message = format!("the mod “{}” lies above this one, and its file is used", above.manifest.name);
        checked.warnings.push(Problem::new(message).in_file(&checked.path));
    }
    Some(checked)
}

/// Messages and post shaders add up across mods.
fn is_hidden_by_twins(name: &str) -> bool {
    let chains = FileKind::of(name) == Some(FileKind::Shader)
        && ShaderRole::of_file(name).is_none_or(ShaderRole::changes_a_picture);
    name.contains('/') && !chains && FileKind::of(name) != Some(FileKind::Text)
}

/// Saves the places of mods that are new, so that the next to come lies above them.
fn fix_order(library: &ModLibrary, cx: &mut Services) {
    let (mods, order) = (library.mods(), &cx.settings.mods.order);
    let new = mods.iter().filter(|listed| !listed.is_named && !order.contains(&listed.id));
    let whole = Vec::from_iter(new.map(|listed| &listed.id).chain(order).cloned());
    if whole.len() > order.len() {
        mods::choose(library, cx, move |choices| choices.order.clone_from(&whole));
    }
}

impl App {
    pub(super) fn follow_files(&mut self) {
        if let Some(changes) = self.cx.content.changes(&mut self.reloading.revision) {
            self.notices.withdraw_changed(&changes);
            if changes.has_stem(stem(Theme::FILE)) {
                let content = self.cx.content.clone();
                self.reloading.theme = Some(self.cx.jobs.on_disk(move |_| Theme::load(&content)));
            }
            // A picture or a shader may be a prize's, or may take a prize's place.
            if [FileKind::Data, FileKind::Image, FileKind::Shader].into_iter().any(|kind| changes.has_kind(kind)) {
                let content = self.cx.content.clone();
                self.reloading.prizes = Some(self.cx.jobs.compute(move || PrizeList::load(&content, &games::ALL)));
            }
            if changes.has_kind(FileKind::Text) {
                self.cx.reload_catalogue();
            }
            self.awaited.fonts.take_if(|_| changes.has_kind(FileKind::Font));
            self.stack.reload(&changes, &mut self.cx);
        }
        jobs::collect(&mut self.reloading.theme).into_iter().for_each(|theme| self.interface.theme = theme);
        jobs::collect(&mut self.reloading.prizes).into_iter().for_each(|prizes| self.cx.prizes = prizes);
        self.reloading.follow_library(&self.mods, &mut self.notices, &mut self.cx);
        if let Some(checked) = jobs::collect(&mut self.reloading.check) {
            self.reloading.tell(&checked, &mut self.notices, &self.cx);
        }
    }
}
