//! The screen stack, and the fades between screens. A fade is only drawing: input goes to the new screen at once.

use glam::vec2;

use super::scene_of;
use crate::base::ease;
use crate::engine::canvas::Canvas;
use crate::engine::content::Changes;
use crate::game_api::{GameDef, Reply, Screen, Services};
use crate::ui::{Focus, Theme, Ui};

const FADE_SECONDS: f32 = 0.2;
const DIALOG_RISE: f32 = 22.0;

pub struct OpenScreen {
    pub screen: Box<dyn Screen>,
    pub focus: Focus,
    /// Whether `focus` knows the controls that the screen has now.
    pub is_drawn: bool,
    /// From 0 to 1.
    shown: f32,
    is_closed: bool,
}

/// Bottom first. Closed screens stay until they have faded, and the bottom one never closes.
pub struct ScreenStack(Vec<OpenScreen>);

impl ScreenStack {
    pub fn new(root: Box<dyn Screen>) -> Self {
        let mut stack = Self(Vec::new());
        stack.open(root, false);
        stack.skip_fades();
        stack
    }

    /// From the top down.
    pub fn open_layers(&self) -> impl Iterator<Item = &OpenScreen> {
        self.0.iter().rev().filter(|layer| !layer.is_closed)
    }

    pub fn top(&self) -> &OpenScreen {
        &self.0[self.top_index()]
    }

    pub fn top_mut(&mut self) -> &mut OpenScreen {
        let index = self.top_index();
        &mut self.0[index]
    }

    /// The uppermost screen that is no dialog.
    pub fn full_screen(&self) -> &dyn Screen {
        &*self.open_layers().find(|layer| !layer.screen.is_dialog()).unwrap_or(&self.0[0]).screen
    }

    pub fn game(&self) -> Option<&'static GameDef> {
        self.full_screen().game()
    }

    pub fn is_paused(&self) -> bool {
        self.open_layers().take_while(|layer| layer.screen.is_dialog()).any(|layer| layer.screen.stops_time())
    }

    pub fn is_fading(&self) -> bool {
        self.0.iter().any(|layer| layer.is_closed || layer.shown < 1.0)
    }

    pub fn open(&mut self, screen: Box<dyn Screen>, by_keys: bool) {
        if !self.0.is_empty() {
            self.top_mut().focus.let_go(false);
        }
        self.0.push(OpenScreen { screen, focus: Focus::new(by_keys), is_drawn: false, shown: 0.0, is_closed: false });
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
            top.screen.reply(reply, cx);
        }
    }

    /// Closes whatever covers `game`'s screen called `name`, if there is such a screen.
    pub fn close_down_to(&mut self, name: &str, game: &GameDef, cx: &mut Services) -> bool {
        let is_wanted = |layer: &OpenScreen| layer.screen.name() == name && scene_of(layer.screen.game()) == game.scene;
        let covering = self.open_layers().position(is_wanted);
        (0..covering.unwrap_or(0)).for_each(|_| self.close(None, false, cx));
        covering.is_some()
    }

    pub fn close_all(&mut self, cx: &mut Services) {
        while self.top_index() > 0 {
            self.close(None, false, cx);
        }
    }

    pub fn close_dialogs(&mut self, cx: &mut Services) {
        while self.top().screen.is_dialog() {
            self.close(None, false, cx);
        }
    }

    pub fn reload(&mut self, changes: &Changes, cx: &mut Services) {
        self.0.iter_mut().filter(|layer| !layer.is_closed).for_each(|layer| layer.screen.reload(changes, cx));
    }

    pub fn idle(&mut self, elapsed: std::time::Duration, cx: &mut Services) {
        let top = self.top_index();
        let mut open = self.0.iter_mut().enumerate().rev().filter(|(_, layer)| !layer.is_closed);
        if let Some((_, layer)) = open.find(|(_, layer)| !layer.screen.is_dialog()).filter(|&(index, _)| index < top) {
            layer.screen.idle(elapsed, cx);
        }
    }

    pub fn skip_fades(&mut self) {
        self.advance(FADE_SECONDS);
    }

    pub fn advance(&mut self, seconds: f32) {
        for layer in &mut self.0 {
            layer.shown = (layer.shown + seconds / FADE_SECONDS * if layer.is_closed { -1.0 } else { 1.0 }).min(1.0);
        }
        self.0.retain(|layer| !layer.is_closed || layer.shown > 0.0);
    }

    pub fn draw(&mut self, canvas: &mut Canvas, theme: &Theme, seconds: f32, cx: &Services) {
        let top = self.top_index();
        // A screen that is being replaced stays solid, so that what lies under it never shows.
        let last_full = self.0.iter().rposition(|layer| !layer.is_closed && !layer.screen.is_dialog()).unwrap_or(0);
        let is_solid = |index: usize, layer: &OpenScreen| {
            !layer.screen.is_dialog() && (layer.shown == 1.0 || (layer.is_closed && index < last_full))
        };
        let first = self.0.iter().enumerate().rposition(|(index, layer)| is_solid(index, layer)).unwrap_or(0);
        let last_dialog =
            self.0.iter().rposition(|layer| layer.screen.is_dialog() && !layer.is_closed && layer.shown == 1.0);

        let mut scene = scene_of(None);
        for (index, layer) in self.0.iter_mut().enumerate().skip(first) {
            let is_dialog = layer.screen.is_dialog();
            // Of several dialogs, only the uppermost shows; nor does a menu that is only being passed through.
            let is_passed = !is_dialog && index > first && index < last_full && !layer.is_closed;
            if is_passed || (is_dialog && last_dialog.is_some_and(|last| index < last)) {
                continue;
            }
            scene = if is_dialog { scene } else { scene_of(layer.screen.game()) };
            let shown = if index == first { 1.0 } else { ease::out(layer.shown) };
            let rise = if is_dialog && !cx.settings.reduced_motion { DIALOG_RISE * (1.0 - shown) } else { 0.0 };
            canvas.pen = cx.view.pen.in_scene(scene).faded(shown).moved(vec2(0.0, rise));
            layer.focus.begin_drawing();
            layer.screen.draw(
                &mut Ui { canvas, theme, view: cx.view, focus: &mut layer.focus, prompts: cx.prompts(), seconds },
                cx,
            );
            layer.focus.end_drawing();
            layer.is_drawn = index == top;
        }
    }

    fn top_index(&self) -> usize {
        self.0.iter().rposition(|layer| !layer.is_closed).unwrap_or(0)
    }
}
