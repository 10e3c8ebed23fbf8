//! Gives a screen to the system's screen readers through AccessKit, and takes their requests.

use accesskit::{Action, ActionData, ActionRequest, Live, Node, NodeId, Role, TreeId, TreeInfo, TreeUpdate};
use accesskit_winit::{Adapter, WindowEvent as ReaderEvent};
use winit::event::WindowEvent;
use winit::window::Window;

use crate::app::{SpokenItem, SpokenKind, SpokenScreen};
use crate::engine::controls::{AssistedAction, UserInput};
use crate::ui::{ReadingKind, Role as ControlRole};

const WINDOW: NodeId = NodeId(0);

pub struct ScreenReader {
    adapter: Adapter,
    pub is_listening: bool,
    told: Option<SpokenScreen>,
}

impl ScreenReader {
    pub fn new(adapter: Adapter) -> Self {
        Self { adapter, is_listening: false, told: None }
    }

    /// Whether it has asked for the screen, and has not been given it.
    pub fn is_waiting(&self) -> bool {
        self.is_listening && self.told.is_none()
    }

    pub fn follow_window(&mut self, window: &Window, event: &WindowEvent) {
        self.adapter.process_event(window, event);
    }

    /// Gives the input that the screen reader asks for, if it does.
    pub fn take_event(&mut self, event: ReaderEvent) -> Option<UserInput> {
        let ReaderEvent::ActionRequested(ActionRequest { action, target_node, data, .. }) = event else {
            (self.is_listening, self.told) = (event == ReaderEvent::InitialTreeRequested, None);
            return None;
        };
        let action = match (action, data) {
            (Action::Click, _) => AssistedAction::Press,
            (Action::Focus, _) => AssistedAction::Focus,
            (Action::Increment, _) => AssistedAction::Step(1),
            (Action::Decrement, _) => AssistedAction::Step(-1),
            (Action::SetValue, Some(ActionData::NumericValue(percent))) if percent.is_finite() => {
                AssistedAction::Slide(percent as f32 / 100.0)
            }
            _ => return None,
        };
        // A request for a screen that has gone then names no control.
        Some(UserInput::Assisted(target_node.0 ^ self.told.as_ref()?.number, action))
    }

    pub fn tell(&mut self, screen: SpokenScreen) {
        if self.told.as_ref() != Some(&screen) {
            self.adapter.update_if_active(|| tree_of(&screen));
            self.told = Some(screen);
        }
    }
}

fn tree_of(screen: &SpokenScreen) -> TreeUpdate {
    let (page_id, id_of) = (NodeId(screen.number), |number: u64| NodeId(number ^ screen.number));
    let mut nodes = Vec::<(NodeId, Node)>::new();
    for item in &screen.items {
        // AccessKit panics on an id that comes twice.
        if nodes.iter().all(|(id, _)| *id != id_of(item.number)) {
            nodes.push((id_of(item.number), node_of(item)));
        }
    }
    let focus = screen.focus.map(id_of).filter(|focus| nodes.iter().any(|(id, _)| id == focus));
    let mut page = Node::new(if screen.is_dialog { Role::Dialog } else { Role::Group });
    page.set_label(&*screen.title);
    page.set_children(Vec::from_iter(nodes.iter().map(|(id, _)| *id)));
    page.add_action(Action::Focus);
    let mut window = Node::new(Role::Window);
    window.set_label("Popcade");
    window.set_language(screen.language);
    window.set_children([page_id]);
    nodes.extend([(page_id, page), (WINDOW, window)]);
    TreeUpdate { nodes, tree: Some(TreeInfo::new(WINDOW)), tree_id: TreeId::ROOT, focus: focus.unwrap_or(page_id) }
}

fn role_of(kind: SpokenKind) -> Role {
    match kind {
        SpokenKind::Reading(ReadingKind::Heading) => Role::Heading,
        SpokenKind::Reading(ReadingKind::Text | ReadingKind::Narration) => Role::Label,
        SpokenKind::Control { role, .. } => match role {
            ControlRole::Button | ControlRole::Tile => Role::Button,
            ControlRole::Tab => Role::Tab,
            ControlRole::Switch => Role::Switch,
            ControlRole::Stepper => Role::SpinButton,
            ControlRole::Slider => Role::Slider,
            ControlRole::Scrollbar => Role::ScrollBar,
            ControlRole::Canvas => Role::Canvas,
            ControlRole::TextField => Role::TextInput,
            ControlRole::Status => Role::Status,
        },
    }
}

fn node_of(item: &SpokenItem) -> Node {
    let (role, min, max) = (role_of(item.kind), item.area.min.as_dvec2(), item.area.max().as_dvec2());
    let mut node = Node::new(role);
    node.set_bounds(accesskit::Rect::new(min.x, min.y, max.x, max.y));
    match role {
        Role::Label => node.set_value(&*item.name),
        _ => node.set_label(&*item.name),
    }
    if !item.description.is_empty() {
        node.set_description(&*item.description);
    }
    match item.kind {
        SpokenKind::Reading(ReadingKind::Narration) => node.set_live(Live::Polite),
        SpokenKind::Reading(_) => {}
        SpokenKind::Control { is_enabled: false, is_chosen, .. } => {
            set_value(&mut node, item, is_chosen);
            node.set_disabled();
        }
        SpokenKind::Control { takes_focus, is_chosen, .. } => {
            set_value(&mut node, item, is_chosen);
            let actions: &[_] = match role {
                Role::Button | Role::Tab | Role::Switch => &[Action::Click],
                Role::SpinButton => &[Action::Click, Action::Increment, Action::Decrement],
                Role::Slider => &[Action::SetValue, Action::Increment, Action::Decrement],
                _ => &[],
            };
            actions
                .iter()
                .copied()
                .chain(takes_focus.then_some(Action::Focus))
                .for_each(|action| node.add_action(action));
        }
    }
    node
}

fn set_value(node: &mut Node, SpokenItem { name, value, .. }: &SpokenItem, is_chosen: bool) {
    let value = value.as_deref().unwrap_or_default();
    match node.role() {
        Role::Switch => node.set_toggled(is_chosen.into()),
        Role::Tab => node.set_selected(is_chosen),
        // A slider's value is a percentage, however the language writes that.
        Role::Slider => {
            node.set_numeric_value(value.trim_matches(|c: char| !c.is_ascii_digit()).parse().unwrap_or(0.0));
            node.set_min_numeric_value(0.0);
            node.set_max_numeric_value(100.0);
        }
        _ if value.is_empty() => {}
        // AT-SPI has no value in words, and UI Automation reads none of a button's.
        Role::SpinButton | Role::TextInput if !cfg!(target_os = "linux") => node.set_value(value),
        _ => node.set_label(format!("{name}: {value}")),
    }
}
