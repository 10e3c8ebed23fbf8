//! The screen stack, and the fades between screens. A fade is only drawing: input goes to the new screen at once.

use std::time::Duration;

use glam::{UVec2, vec2};

use super::magnifier::Magnifier;
use super::scene_of;
use crate::base::ease;
use crate::engine::canvas::Canvas;
use crate::engine::content::ContentChanges;
use crate::game_api::{AnyScreen, GameDef, Reply, ScreenInfo, ScreenKind, ScreenRunner, Services};
use crate::ui::{Focus, Interface, Viewport};

const FADE_SECONDS: f32 = 0.2;
const DIALOG_RISE: f32 = 22.0;

pub struct OpenScreen {
    pub screen: Box<dyn AnyScreen>,
    pub focus: Focus,
    pub magnifier: Magnifier,
    /// It has been drawn since it came to the top. Input waits until then, so that nobody presses what they cannot see.
    pub is_drawn: bool,
    /// From 0 to 1.
    shown: f32,
    is_closed: bool,
}

impl OpenScreen {
    pub fn info(&self) -> ScreenInfo {
        self.screen.info()
    }

    /// In a round only the text grows, since all of the field must be seen at once.
    pub fn viewport(&self, window: UVec2, cx: &Services) -> Viewport {
        let factor = cx.settings.text_percent as f32 / 100.0;
        match self.screen.session() {
            Some(_) => Viewport::new(window).with_text_growth(factor),
            None => self.magnifier.viewport(window, factor),
        }
    }

    fn is_dialog(&self) -> bool {
        self.info().is_dialog()
    }
}

/// The bottom screen is first, and never closes. A closed screen stays until it has faded.
pub struct ScreenStack(Vec<OpenScreen>);

impl ScreenStack {
    pub fn new(root: Box<dyn AnyScreen>) -> Self {
        let mut stack = Self(Vec::new());
        stack.open(root, false);
        stack.skip_fades();
        stack
    }

    pub fn top_down(&self) -> impl Iterator<Item = &OpenScreen> {
        self.0.iter().rev().filter(|open| !open.is_closed)
    }

    pub fn top(&self) -> &OpenScreen {
        &self.0[self.top_index()]
    }

    pub fn top_mut(&mut self) -> &mut OpenScreen {
        let index = self.top_index();
        &mut self.0[index]
    }

    /// The uppermost screen that is no dialog.
    pub fn full_screen(&self) -> &OpenScreen {
        &self.0[self.full_screen_index()]
    }

    pub fn game(&self) -> Option<&'static GameDef> {
        self.full_screen().info().game
    }

    pub fn is_paused(&self) -> bool {
        self.top_down().take_while(|open| open.is_dialog()).any(|open| open.info().kind == ScreenKind::PausingDialog)
    }

    pub fn is_fading(&self) -> bool {
        self.0.iter().any(|open| open.is_closed || open.shown < 1.0)
    }

    pub fn open(&mut self, screen: Box<dyn AnyScreen>, by_keys: bool) {
        if !self.0.is_empty() {
            self.top_mut().focus.let_go(false);
        }
        let (focus, magnifier) = (Focus::new(by_keys), Magnifier::default());
        self.0.push(OpenScreen { screen, focus, magnifier, is_drawn: false, shown: 0.0, is_closed: false });
    }

    pub fn close(&mut self, reply: Option<Reply>, by_keys: bool, cx: &mut Services) {
        if self.top_index() == 0 {
            return;
        }
        let closing = self.top_mut();
        closing.screen.close(cx);
        closing.is_closed = true;
        let top = self.top_mut();
        top.focus.let_go(by_keys);
        top.is_drawn = false;
        if let Some(reply) = reply {
            top.screen.take_reply(reply, cx);
        }
    }

    /// Closes whatever covers `game`'s screen called `name`, and says whether there is such a screen.
    pub fn close_down_to(&mut self, name: &str, game: &GameDef, cx: &mut Services) -> bool {
        let is_wanted = |open: &OpenScreen| open.info().name == name && scene_of(open.info().game) == game.scene;
        let covering = self.top_down().position(is_wanted);
        (0..covering.unwrap_or(0)).for_each(|_| self.close(None, false, cx));
        covering.is_some()
    }

    pub fn close_all(&mut self, cx: &mut Services) {
        while self.top_index() > 0 {
            self.close(None, false, cx);
        }
    }

    pub fn close_dialogs(&mut self, cx: &mut Services) {
        while self.top().is_dialog() {
            self.close(None, false, cx);
        }
    }

    pub fn reload(&mut self, changes: &ContentChanges, cx: &mut Services) {
        self.0.iter_mut().filter(|open| !open.is_closed).for_each(|open| open.screen.reload(changes, cx));
    }

    /// Lets time pass for the top screen, and for the screen that shows through it.
    pub fn update(&mut self, elapsed: Duration, cx: &mut Services) {
        let (top, full) = (self.top_index(), self.full_screen_index());
        self.0[top].screen.update(elapsed, cx);
        if full < top {
            self.0[full].screen.idle(elapsed, cx);
        }
    }

    pub fn skip_fades(&mut self) {
        self.fade(FADE_SECONDS);
    }

    pub fn fade(&mut self, seconds: f32) {
        for open in &mut self.0 {
            open.shown = (open.shown + seconds / FADE_SECONDS * if open.is_closed { -1.0 } else { 1.0 }).min(1.0);
        }
        self.0.retain(|open| !open.is_closed || open.shown > 0.0);
    }

    pub fn draw(&mut self, canvas: &mut Canvas, interface: &mut Interface, seconds: f32, cx: &mut Services) {
        let (top, last_full) = (self.top_index(), self.full_screen_index());
        // A screen that is being replaced stays solid, so that what lies under it never shows.
        let is_solid = |index: usize, open: &OpenScreen| {
            !open.is_dialog() && (open.shown == 1.0 || (open.is_closed && index < last_full))
        };
        let first = self.0.iter().enumerate().rposition(|(index, open)| is_solid(index, open)).unwrap_or(0);
        let last_dialog = self.0.iter().rposition(|open| open.is_dialog() && !open.is_closed && open.shown == 1.0);

        let mut scene = scene_of(None);
        for (index, open) in self.0.iter_mut().enumerate().skip(first) {
            let is_dialog = open.is_dialog();
            // Of several dialogs, only the uppermost shows; nor does a menu that is only being passed through.
            let is_passed = !is_dialog && index > first && index < last_full && !open.is_closed;
            if is_passed || (is_dialog && last_dialog.is_some_and(|last| index < last)) {
                continue;
            }
            scene = if is_dialog { scene } else { scene_of(open.info().game) };
            let shown = if index == first { 1.0 } else { ease::out(open.shown) };
            let rise = if is_dialog && !cx.settings.reduced_motion { DIALOG_RISE * (1.0 - shown) } else { 0.0 };
            cx.host.viewport = open.viewport(canvas.list.size, cx);
            canvas.pen = cx.viewport().pen.in_scene(scene).faded(shown).moved(vec2(0.0, rise));
            open.screen.draw(ScreenRunner { interface, canvas, focus: &mut open.focus, seconds }, cx);
            open.magnifier.follow(cx.viewport(), &open.focus, is_dialog);
            open.is_drawn = index == top;
        }
        cx.host.viewport = self.top().viewport(canvas.list.size, cx);
    }

    fn top_index(&self) -> usize {
        self.0.iter().rposition(|open| !open.is_closed).unwrap_or(0)
    }

    fn full_screen_index(&self) -> usize {
        self.0.iter().rposition(|open| !open.is_closed && !open.is_dialog()).unwrap_or(0)
    }
}
