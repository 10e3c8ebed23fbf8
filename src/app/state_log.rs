//! What `--state-log` writes: enough for a script to find every control and to follow a round.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde_json::{Value, json};

use super::App;
use crate::base::Rect;
use crate::game_api::Session;
use crate::sim::round::TICKS_PER_SECOND;
use crate::ui::Behaviour;

impl App {
    pub fn screen_name(&self) -> &'static str {
        self.stack.top().screen.name()
    }

    /// Whether the top screen has been drawn, and so takes input.
    pub fn is_ready(&self) -> bool {
        self.stack.top().is_drawn
    }

    pub fn controls(&self) -> &[crate::ui::ControlInfo] {
        self.stack.top().focus.controls()
    }

    pub fn session(&self) -> Option<&dyn Session> {
        self.stack.full_screen().session()
    }

    /// Changes whenever there is something new to log. A round counts as changed by an event, and once a second.
    pub fn state_stamp(&self) -> u64 {
        let (top, mut hasher) = (self.stack.top(), DefaultHasher::new());
        (top.screen.name(), top.focus.focused(), self.stack.is_fading(), self.cx.notices.len()).hash(&mut hasher);
        (self.cx.view.pen.clip.size.as_uvec2(), self.cx.notices.last().map(|notice| &notice.text)).hash(&mut hasher);
        for control in top.focus.controls() {
            (control.id, control.visible.min.as_ivec2(), control.behaviour == Behaviour::Disabled).hash(&mut hasher);
        }
        if let Some(session) = self.session() {
            (session.events_seen(), session.ticks().div_ceil(TICKS_PER_SECOND), session.is_finished())
                .hash(&mut hasher);
        }
        hasher.finish()
    }

    /// Rectangles are in the window's pixels.
    pub fn state(&self) -> Value {
        let (top, view) = (self.stack.top(), &self.cx.view);
        let controls = top.focus.controls().iter().filter(|control| control.visible.size.min_element() > 0.0);
        let controls = controls.map(|control| {
            let mut value = rect(control.visible);
            value["id"] = control.id.to_string().into();
            value["enabled"] = (control.behaviour != Behaviour::Disabled).into();
            value
        });
        json!({
            "screen": top.screen.name(),
            "focus": top.focus.focused().map(|id| id.to_string()),
            "fading": self.stack.is_fading(),
            "window": rect(view.pen.clip),
            "controls": controls.collect::<Vec<_>>(),
            "notices": self.cx.notices.iter().map(|notice| &notice.text).collect::<Vec<_>>(),
            "field": self.session().map(|session| rect(session.field_in_pixels(&self.stack.full_screen().stage(view)))),
            "round": self.session().map(Session::summary),
            "ghost": self.stack.full_screen().ghost_score(),
        })
    }
}

fn rect(rect: Rect) -> Value {
    let (min, size) = (rect.min.round().as_ivec2(), rect.size.round().as_ivec2());
    json!({ "x": min.x, "y": min.y, "width": size.x, "height": size.y })
}
