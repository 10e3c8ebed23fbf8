//! The table of what each key and button does.

use glam::vec2;

use super::listening::Listening;
use crate::base::Rect;
use crate::engine::canvas::Shape;
use crate::engine::controls::{BINDABLE_ACTIONS, BindableAction, BindingRefusal, GROUPS, Hardware};
use crate::game_api::{Screen, Services};
use crate::ui::{Act, Behaviour, Button, Id, Ui};

const ROWS: usize = 7;
/// Each column's control, its heading, and the slot that it shows.
const COLUMNS: [(&str, &str, Hardware, usize); 3] = [
    ("key", "Key", Hardware::Keyboard, 0),
    ("other-key", "Or", Hardware::Keyboard, 1),
    ("button", "Pad", Hardware::Pad, 0),
];

#[derive(Default)]
pub struct ControlsDialog {
    page: usize,
}

pub(super) fn refuse(BindingRefusal(deed): BindingRefusal, cx: &mut Services) {
    cx.sound("ui/denied");
    cx.complain(format_args!("The menus need {}, so it must keep a key or button that works in them.", deed.label));
}

fn draw_slot(index: usize, column: usize, area: Rect, ui: &mut Ui, cx: &Services) {
    let ((name, _, hardware, slot), colours) = (COLUMNS[column], &ui.theme.colours);
    // A player's pad has the usual buttons.
    if hardware == Hardware::Pad && !BINDABLE_ACTIONS[index].applies(false) {
        return ui.canvas.text("As usual", area.centre(), ui.theme.small().centred());
    }
    let mood = ui.control(Id::nth(name, index), area, Behaviour::Tile);
    let light = if mood.hovered || mood.focused { 1.0 } else { 0.45 };
    ui.canvas.shape(Shape::rounded(area, 10.0, colours.button[1].faded(light)));
    ui.focus_ring(area.grown(-3.0), 7.0, mood);
    let Some(&switch) = cx.settings.controls.of(&BINDABLE_ACTIONS[index], hardware).get(slot) else {
        let dash = Rect::around(area.centre(), vec2(14.0, 3.0));
        return ui.canvas.shape(Shape::rounded(dash, 2.0, colours.muted.faded(0.5)));
    };
    let cap = ui.prompts.cap_of(hardware, switch, cx.device.1);
    let height = 28.0 * ((area.size.x - 12.0) / ui.cap_width(cap, 28.0)).min(1.0);
    ui.cap(cap, area.centre(), height);
}

impl Screen for ControlsDialog {
    fn name(&self) -> &'static str {
        "controls"
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn draw(&self, ui: &mut Ui, cx: &Services) {
        let (theme, space) = (ui.theme, ui.theme.space);
        let mut inside = ui.dialog(ui.view.centred(vec2(800.0, 660.0), vec2(500.0, 820.0)), "Controls");
        let tabs = inside.cut_top(52.0, 6.0);
        for (index, (title, _)) in GROUPS.iter().enumerate() {
            let tab = Button::new(Id::nth("page", index), title).chosen(index == self.page);
            ui.button(tabs.cell(GROUPS.len(), 1, 8.0, index), tab);
        }
        let [reset, done] = inside.cut_bottom(space.control, 4.0).columns(space.gap);
        let how = ui
            .prompts
            .pick("Press one to change it, or hold to clear it", "{confirm} changes one, and {erase} clears it");
        ui.hint(how, inside.cut_bottom(36.0, 0.0).centre(), theme.small().centred().within(inside.size.x));
        let slots = |mut row: Rect| row.cut_right(ui.view.pick(510.0, 312.0), 0.0).grown(-4.0).columns::<3>(6.0);
        let headings = slots(inside.cut_top(30.0, 0.0));
        let rows: [_; ROWS] = std::array::from_fn(|row| inside.cell(1, ROWS, 3.0, row)).map(|row| (row, slots(row)));
        for (area, (_, heading, ..)) in headings.into_iter().zip(COLUMNS) {
            ui.canvas.text(heading, area.centre(), theme.small().coloured(theme.colours.accent).centred());
        }
        for (index, (row, slots)) in GROUPS[self.page].1.clone().zip(rows) {
            ui.well(row);
            let style = theme.body().within(slots[0].min.x - row.min.x - 18.0);
            ui.canvas.text(BINDABLE_ACTIONS[index].label, row.at(0.0, 0.5) + vec2(14.0, 0.0), style);
            slots.into_iter().enumerate().for_each(|(column, area)| draw_slot(index, column, area, ui, cx));
        }
        ui.button(
            reset,
            Button::new("reset", "Reset all").icon("icons/undo").enabled(!cx.settings.controls.is_usual()),
        );
        ui.button(done, Button::new("back", "Done").icon("icons/check"));
    }

    fn act(&mut self, act: Act, cx: &mut Services) {
        let slot_of = |id: Id| -> Option<(&'static BindableAction, Hardware, usize)> {
            let (.., hardware, slot) = COLUMNS.into_iter().find(|column| column.0 == id.name)?;
            Some((&BINDABLE_ACTIONS[id.index?], hardware, slot))
        };
        match (act, act.pressed()) {
            (_, Some("back")) => cx.close(),
            (_, Some("reset")) => cx.change_settings(|settings| settings.controls.reset()),
            (Act::Press(Id { name: "page", index: Some(page) }), _) => self.page = page,
            (Act::Press(id), _) => slot_of(id).into_iter().for_each(|slot| cx.open(Listening::new(slot))),
            (Act::Hold(id), _) => {
                let Some((deed, hardware, slot)) = slot_of(id) else { return };
                match cx.settings.controls.clone().clear(deed, slot, hardware) {
                    Ok(()) => cx.change_settings(move |settings| _ = settings.controls.clear(deed, slot, hardware)),
                    Err(refusal) => refuse(refusal, cx),
                }
            }
            _ => {}
        }
    }
}
