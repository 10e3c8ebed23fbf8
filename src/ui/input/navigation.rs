//! Which control the arrows and Tab lead to.

use glam::Vec2;

use super::{ControlId, ControlInfo};
use crate::engine::controls::Key;
use crate::sim::round::Action;

pub fn next(controls: &[ControlInfo], from: &ControlInfo, key: Key) -> Option<ControlId> {
    let vertical = |way: f32| neighbour(controls, from, Vec2::Y * way).or_else(|| beside_stepper(controls, from, way));
    match key {
        Key::Action(Action::Left) => neighbour(controls, from, Vec2::NEG_X),
        Key::Action(Action::Right) => neighbour(controls, from, Vec2::X),
        Key::Action(Action::Up) => vertical(-1.0),
        Key::Action(Action::Down) => vertical(1.0),
        Key::NextControl => after(from.id, controls.iter()),
        Key::PreviousControl => after(from.id, controls.iter().rev()),
        _ => None,
    }
}

/// Left and right cannot leave a stepper, so where there is nothing above or below one, up and down go to its sides.
fn beside_stepper(controls: &[ControlInfo], from: &ControlInfo, side: f32) -> Option<ControlId> {
    [side, -side].into_iter().filter(|_| from.adjusts()).find_map(|side| neighbour(controls, from, Vec2::X * side))
}

/// The nearest control that lies in `direction`, where being out of line counts heavily against one.
fn neighbour(controls: &[ControlInfo], from: &ControlInfo, direction: Vec2) -> Option<ControlId> {
    let (along, across) = (direction.abs(), direction.perp().abs());
    let cost = |to: &ControlInfo| {
        let offset = to.area.centre() - from.area.centre();
        let gap = offset.abs() - (to.area.size + from.area.size) / 2.0;
        let cost = gap.dot(along) + 4.0 * gap.dot(across).max(0.0) + 0.05 * offset.abs().dot(across);
        (offset.dot(direction) > 0.0 && gap.dot(along) > -1.0).then_some((cost, to.id))
    };
    let reachable = controls.iter().filter(|control| control.takes_focus()).filter_map(cost);
    reachable.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, id)| id)
}

fn after<'a>(id: ControlId, controls: impl Iterator<Item = &'a ControlInfo> + Clone) -> Option<ControlId> {
    let ids = controls.filter(|control| control.takes_focus()).map(|control| control.id);
    ids.clone().skip_while(|&other| other != id).nth(1).or_else(|| ids.clone().next())
}
