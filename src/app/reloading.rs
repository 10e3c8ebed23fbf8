//! What the application does when files change, and what it tells the modder who saved them.

use super::App;
use crate::authoring::check::{self, Checked};
use crate::content::{Kind, Revision};
use crate::jobs::Pending;
use crate::kit::Context;
use crate::ui::Theme;

pub struct Reloading {
    revision: Revision,
    /// Every saved file is checked, since the screen that is open may never read it.
    checks: Vec<Pending<Vec<(String, Checked)>>>,
}

impl Reloading {
    pub fn new(cx: &Context) -> Self {
        Self { revision: cx.content.revision(), checks: Vec::new() }
    }

    pub fn is_behind(&self, cx: &Context) -> bool {
        self.revision != cx.content.revision() || !self.checks.is_empty()
    }
}

impl App {
    pub(super) fn follow_files(&mut self) {
        let edits = self.cx.mods.take_edits();
        if let Some(changes) = self.cx.content.changes(&mut self.reloading.revision) {
            self.cx.forgive(&changes);
            if changes.has_stem(crate::content::stem(Theme::FILE)) {
                self.theme = Theme::load(&self.cx.content);
            }
            self.fonts.take_if(|_| changes.has_kind(Kind::Font));
            self.stack.reload(&changes, &mut self.cx);
        }
        if !edits.is_empty() {
            self.reloading.checks.push(self.cx.jobs.compute(move || {
                let checked = edits.into_iter().filter_map(|(pack, name)| {
                    check::in_mod(&pack, [&*name].into_iter()).pop().map(|checked| (name, checked))
                });
                checked.collect()
            }));
        }
        self.reloading.checks.retain(|check| check.take().map(|checked| tell(&checked, &mut self.cx)).is_none());
    }
}

fn tell(checked: &[(String, Checked)], cx: &mut Context) {
    let mut sound = checked.iter().filter(|(_, file)| file.problems().next().is_none()).map(|(name, _)| name);
    cx.notices.retain(|notice| !notice.text.starts_with("Reloaded "));
    match (sound.next(), sound.count()) {
        (None, _) => {}
        (Some(name), 0) => cx.announce(format_args!("Reloaded {name}")),
        (Some(name), more) => cx.announce(format_args!("Reloaded {name} and {more} more")),
    }
    for (problem, is_error) in checked.iter().filter_map(|(_, file)| file.problems().next()) {
        cx.find_fault(problem, is_error);
    }
}
