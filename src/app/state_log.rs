//! What the application shows of itself: enough for `--state-log`, or a test, to find every control and follow a round.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde_json::{Value, json};

use super::App;
use crate::base::Rect;
use crate::game_api::Session;
use crate::sim::round::TICKS_PER_SECOND;
use crate::ui::{ControlInfo, Outline};

impl App {
    pub fn screen_name(&self) -> &'static str {
        self.stack.top().info().name
    }

    /// Whether the top screen has been drawn, and so takes input.
    pub fn is_ready(&self) -> bool {
        self.stack.top().is_drawn
    }

    /// The round on the screen, or under its dialogs.
    pub fn session(&self) -> Option<&dyn Session> {
        self.stack.full_screen().screen.session()
    }

    /// Where that round's field is, in pixels.
    pub fn field(&self) -> Option<Rect> {
        self.session().and(self.stack.full_screen().focus.outline().field)
    }

    /// The top screen's controls and then the notices', each with the outline that holds its words.
    pub fn controls(&self) -> impl Iterator<Item = (&ControlInfo, &Outline)> {
        let outlines = [self.stack.top().focus.outline(), self.notices.outline()];
        outlines.into_iter().flat_map(|outline| outline.controls.iter().map(move |control| (control, outline)))
    }

    /// Changes whenever there is something new to log. A round counts as changed by an event, and once a second.
    pub fn state_stamp(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        (self.screen_name(), self.stack.top().focus.focused(), self.stack.is_fading()).hash(&mut hasher);
        self.cx.viewport().pen.clip.size.as_uvec2().hash(&mut hasher);
        self.notices.texts().for_each(|text| text.hash(&mut hasher));
        for (control, outline) in self.controls() {
            (control.id, control.visible.min.as_ivec2(), control.is_enabled).hash(&mut hasher);
            (outline.label(control), outline.value(control)).hash(&mut hasher);
        }
        if let Some(session) = self.session() {
            (session.events_seen(), session.ticks().div_ceil(TICKS_PER_SECOND), session.is_finished())
                .hash(&mut hasher);
        }
        hasher.finish()
    }

    /// Rectangles are in the window's pixels.
    pub fn state(&self) -> Value {
        let visible = self.controls().filter(|(control, _)| control.visible.size.min_element() > 0.0);
        let controls = visible.map(|(control, outline)| {
            let mut value = rect(control.visible);
            value["id"] = control.id.to_string().into();
            value["enabled"] = control.is_enabled.into();
            value["role"] = json!(control.role);
            value["label"] = outline.label(control).into();
            value["value"] = outline.value(control).into();
            value
        });
        let field = self.session().zip(self.field()).map(|(session, place)| {
            // Where two fields are stacked, the pointer is measured as if the second lay beside the first.
            let (mapping, shown) = (session.field_mapping(place), place.intersection(self.cx.viewport().pen.clip));
            let (min, max) = (mapping.to_field(shown.min), mapping.to_field(shown.max()));
            let mut value = rect(shown);
            value["transposed"] = mapping.is_transposed.into();
            value["units"] = json!({ "x": min.x, "y": min.y, "width": max.x - min.x, "height": max.y - min.y });
            value
        });
        json!({
            "screen": self.screen_name(),
            "focus": self.stack.top().focus.focused().map(|id| id.to_string()),
            "fading": self.stack.is_fading(),
            "window": rect(self.cx.viewport().pen.clip),
            "controls": Vec::from_iter(controls),
            "notices": Vec::from_iter(self.notices.texts()),
            "field": field,
            "round": self.session().map(|session| session.summary()),
            "ghost": self.stack.full_screen().info().ghost_score,
        })
    }
}

fn rect(rect: Rect) -> Value {
    let (min, size) = (rect.min.round().as_ivec2(), rect.size.round().as_ivec2());
    json!({ "x": min.x, "y": min.y, "width": size.x, "height": size.y })
}
