//! The controls for a mod's values, which the Mods screen and the preview share.

use std::ops::Range;

use arrayvec::ArrayVec;
use glam::vec2;

use crate::base::Colour;
use crate::engine::canvas::Shape;
use crate::engine::content::{ModValue, ValueKind};
use crate::engine::mods::Mod;
use crate::game_api::Services;
use crate::ui::{Align, Node, Text, Ui, msg};

/// A key moves a slider by this share of its length.
const SLIDER_STEP: f32 = 0.05;

/// The index of a value in the list that shows it, and its new number.
pub struct ValueChange(pub usize, pub f32);

pub type ValuePages = ArrayVec<Range<usize>, 64>;

pub fn values_of(listed: &Mod) -> &[ModValue] {
    listed.pack.as_ref().map_or(&[], |pack| &pack.manifest.inputs.values)
}

pub fn set_value(listed: &Mod, value: &ModValue, number: f32, cx: &mut Services) {
    let (id, name) = (listed.id.clone(), value.name.clone());
    cx.change_settings(move |settings| {
        _ = settings.mods.values.entry(id.clone()).or_default().insert(name.clone(), number)
    });
}

pub fn value_row<'a>(
    index: usize,
    value: &'a ModValue,
    listed: &Mod,
    ui: Ui<'a, ValueChange>,
    cx: &Services,
) -> Node<'a> {
    let (now, label) = (value.value(&listed.id, &cx.settings.mods.values), Text::Verbatim(&value.label));
    let (name, row) = (ui.readout(label, ui.theme.body()), ui.row().gap(16.0).align(Align::Centre));
    match value.kind {
        ValueKind::Switch => {
            ui.switch(("slider", index), ValueChange(index, f32::from(now <= 0.5)), label, now > 0.5, name)
        }
        ValueKind::Slider => {
            let range = value.max - value.min;
            let decimals = (2.0 - libm::log10f(range)).round().clamp(0.0, 6.0) as usize;
            let number = Text::Verbatim(ui.format(format_args!("{now:.decimals$}")));
            let slide =
                |share: f32| ValueChange(index, value.min + range * (share.clamp(0.0, 1.0) * 100.0).round() / 100.0);
            let track = ui.slider(("slider", index), label, ((now - value.min) / range, SLIDER_STEP), slide);
            row.child(name.share(4.0))
                .child(ui.with_value(track, number).min_height(36.0).share(5.0))
                .child(ui.readout(number, ui.theme.small().right()).width(56.0))
        }
        ValueKind::Colour => {
            let swatch = ui.scene(move |painter, area| {
                painter.canvas.shape(Shape::rounded(area, 8.0, Colour::hex(now as u32)));
                painter.canvas.shape(Shape::rounded(area, 8.0, Colour::WHITE).outline(2.0));
            });
            row.child(name.share(4.0))
                .child(mixer(index, now as u32, value, ui).share(5.0))
                .child(swatch.size(vec2(56.0, 28.0)))
        }
    }
}

/// Red, green and blue lie one above another, since left and right cannot pass from one slider to the next.
fn mixer<'a>(index: usize, digits: u32, value: &'a ModValue, ui: Ui<'a, ValueChange>) -> Node<'a> {
    let parts = [
        ("red", 16, msg!("mods-red-of", name = &value.label)),
        ("green", 8, msg!("mods-green-of", name = &value.label)),
        ("blue", 0, msg!("mods-blue-of", name = &value.label)),
    ];
    ui.column().gap(0.0).children(parts.map(|(id, shift, label)| {
        let with = move |level: u32| digits & !(255 << shift) | level << shift;
        let share = (digits >> shift & 255) as f32 / 255.0;
        let slide = |share: f32| ValueChange(index, with((share.clamp(0.0, 1.0) * 255.0).round() as u32) as f32);
        let track = ui.slider((id, index), label, (share, SLIDER_STEP), slide).min_height(36.0);
        let dot = ui.scene(move |painter, area| {
            painter.canvas.shape(Shape::circle(area.centre(), 7.0, Colour::hex(0x404040 | 255 << shift)))
        });
        ui.row().gap(14.0).child(dot.width(14.0)).child(track.grow())
    }))
}

/// The pages that `values` fill, each of so many lines, as ranges of their indices.
pub fn pages<'a>(values: impl Iterator<Item = &'a ModValue>, lines: usize) -> ValuePages {
    let (mut pages, mut used) = (ValuePages::new(), lines);
    for (index, value) in values.enumerate() {
        let height = if value.kind == ValueKind::Colour { 3 } else { 1 };
        match pages.last_mut().filter(|_| used + height <= lines) {
            Some(page) => (page.end, used) = (index + 1, used + height),
            None => used = pages.try_push(index..index + 1).map_or(lines, |()| height),
        }
    }
    pages
}
