//! The messages that show over every screen, until they expire or the player dismisses them.

mod placement;
mod view;

use std::collections::BTreeSet;

use glam::Vec2;

use crate::base::{Problem, text};
use crate::engine::canvas::Canvas;
use crate::engine::content::ContentChanges;
use crate::engine::controls::UserInput;
use crate::game_api::{Notice, NoticeKind};
use crate::ui::{Environment, Focus, Interface, Outline};

const MAX_NOTICES: usize = 3;

struct ShownNotice {
    notice: Notice,
    age_seconds: f32,
}

impl ShownNotice {
    fn seconds_left(&self) -> f32 {
        let lifetime = match self.notice.kind {
            NoticeKind::News | NoticeKind::Reloaded => 3.0,
            NoticeKind::Trouble => 10.0,
            NoticeKind::LastingTrouble => f32::INFINITY,
        };
        lifetime - self.age_seconds
    }
}

pub struct Notices {
    shown: Vec<ShownNotice>,
    /// Where they hang, in fractions of the room that the window has for them.
    place: Vec2,
    /// For the buttons that dismiss them.
    focus: Focus,
    /// The faults in files that have been told since files last changed.
    told: BTreeSet<String>,
    /// The troubles that the shell has yet to print.
    pub unprinted: Vec<String>,
}

impl Default for Notices {
    fn default() -> Self {
        let (shown, told, unprinted) = Default::default();
        Self { shown, place: placement::USUAL, focus: Focus::new(false), told, unprinted }
    }
}

impl Notices {
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.shown.iter().map(|shown| shown.notice.text.as_str())
    }

    pub fn shown(&self) -> impl Iterator<Item = &Notice> {
        self.shown.iter().map(|shown| &shown.notice)
    }

    pub fn outline(&self) -> &Outline {
        self.focus.outline()
    }

    /// Whether one of them will go by itself, so that frames must still be drawn.
    pub fn is_expiring(&self) -> bool {
        self.shown.iter().any(|shown| shown.seconds_left().is_finite())
    }

    pub fn post(&mut self, notice: Notice) {
        self.told.extend(notice.file.is_some().then(|| notice.text.clone()));
        // A full disk fails every save in the same way.
        if let Some(same) = self.shown.iter_mut().find(|shown| shown.notice.text == notice.text) {
            if notice.kind == NoticeKind::LastingTrouble {
                same.notice = notice;
            }
            return;
        }
        if self.shown.len() == MAX_NOTICES {
            self.shown.remove(self.shown.iter().position(|shown| shown.seconds_left().is_finite()).unwrap_or(0));
        }
        let is_trouble = matches!(notice.kind, NoticeKind::Trouble | NoticeKind::LastingTrouble);
        self.unprinted.extend(is_trouble.then(|| notice.text.clone()));
        self.shown.push(ShownNotice { notice, age_seconds: 0.0 });
    }

    /// For a fault that is come upon again and again, as a broken level is whenever levels are listed.
    pub fn post_once(&mut self, problem: &Problem) {
        if !self.told.contains(&problem.to_string()) {
            self.told.insert(problem.to_string());
            self.post(Notice::of_problem(problem, NoticeKind::Trouble));
        }
    }

    pub fn withdraw(&mut self, is_withdrawn: impl Fn(&Notice) -> bool) {
        self.shown.retain(|shown| !is_withdrawn(&shown.notice));
    }

    /// Takes back what was said of files that have now changed.
    pub fn withdraw_changed(&mut self, changes: &ContentChanges) {
        let has_changed =
            |file: &String| changes.names().any(|name| text::fold_path(file).replace('\\', "/").ends_with(name));
        self.withdraw(|notice| notice.file.as_ref().is_some_and(has_changed));
        self.told.clear();
    }

    pub fn advance(&mut self, seconds: f32) {
        self.shown.retain_mut(|shown| {
            // A stall must not use up the time for reading.
            shown.age_seconds += seconds.min(0.25);
            shown.seconds_left() > 0.0
        });
    }

    /// Says whether `input` was a press of the pointer on one of their buttons, which no screen then gets.
    pub fn take_pointer(
        &mut self,
        input: &UserInput,
        canvas: &mut Canvas,
        interface: &mut Interface,
        environment: Environment,
    ) -> bool {
        let is_claimed = self.focus.claims(input);
        if !is_claimed {
            self.focus.observe(input);
            return false;
        }
        let Self { shown, place, focus, .. } = self;
        let response = interface.respond(input, canvas, focus, environment, |ui| view::view(ui, shown, *place));
        response.action.into_iter().for_each(|index| _ = shown.remove(index));
        true
    }

    /// `screen` is what they hang over.
    pub fn draw(&mut self, screen: &Outline, canvas: &mut Canvas, interface: &mut Interface, environment: Environment) {
        let Self { shown, place, focus, .. } = self;
        let margin = interface.theme.space.gap * environment.viewport.pen.scale;
        // Their size is known from the last frame, in which a new notice was not yet visible.
        *place = match focus.outline().headings.first().filter(|_| !shown.is_empty()) {
            Some(last) => placement::clearest(*place, last.size, environment.viewport.pen.clip.grown(-margin), screen),
            None => placement::USUAL,
        };
        canvas.pen = environment.viewport.pen;
        interface.draw(canvas, focus, environment, |ui| view::view(ui, shown, *place));
    }
}
