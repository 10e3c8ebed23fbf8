//! What holds for every screen, in both shapes: its text can be read, and its controls can be reached.

use std::collections::BTreeSet;

use super::access::{contrast, luminance};
use super::*;
use crate::base::{Rect, Rng};
use crate::engine::canvas::{DrawnText, TextRecord};
use crate::engine::controls::{Brand, Device};
use crate::engine::render::{GpuChoice, Image, Offscreen};
use crate::shell::headless::FRAME;
use crate::tools::tour;
use crate::ui::{Behaviour, Ui};

const LEAST_CONTRAST: f32 = 4.5;
/// Buttons for the pointer whose deed has another way: a menu, a key of its own, waiting, or none as it is only a toy.
const HAVE_ANOTHER_WAY: [&str; 6] = ["wallet", "pause", "speed", "cancel", "pip", "bo"];

impl Headless {
    /// The text of the top screen, without that of any dimmed beneath it.
    fn letterings(&mut self) -> Vec<DrawnText> {
        let (app, canvas) = (&mut self.app, &mut self.canvas);
        canvas.frame(self.size, |canvas| {
            (canvas.proof, canvas.pen) = (Some(TextRecord::default()), app.cx.view.pen);
            let (top, cx) = (app.stack.top_mut(), &app.cx);
            let (theme, seconds) = (&app.theme, app.seconds as f32);
            top.focus.begin_drawing();
            top.screen.draw(
                &mut Ui { canvas, theme, view: cx.view, focus: &mut top.focus, prompts: cx.prompts(), seconds },
                cx,
            );
        });
        canvas.proof.take().unwrap().letterings
    }

    fn picture_without_text(&mut self, camera: &mut Offscreen) -> Image {
        let mut proof = TextRecord::default();
        proof.hides_text = true;
        self.canvas.proof = Some(proof);
        self.app.draw(self.size, &mut self.canvas);
        self.canvas.proof = None;
        camera.draw(&mut self.canvas).unwrap();
        camera.read().unwrap()
    }

    /// Those of `wanted` that pressing `ways` at random never comes to.
    fn unreached(&mut self, mut wanted: BTreeSet<String>, ways: &[[UserInput; 2]]) -> BTreeSet<String> {
        let mut rng = Rng::new(1, "walk", 0);
        for _ in 0..20_000 {
            wanted.remove(&self.focus());
            if wanted.is_empty() {
                break;
            }
            // The last two ways would change a stepper's value, and perhaps the screen with it.
            let focus = &self.app.stack.top().focus;
            let adjusts =
                focus.controls().iter().any(|control| Some(control.id) == focus.focused() && control.adjusts());
            let way = &ways[rng.below(if adjusts { ways.len().min(2) } else { ways.len() })];
            way.iter().for_each(|input| self.app.input(input.clone()));
            self.frame(if self.screen() == "gallery" { FRAME * 10 } else { Duration::ZERO });
        }
        wanted
    }
}

fn overlap(a: Rect, b: Rect) -> bool {
    a.intersection(b).size.min_element() > 0.5
}

fn is_within(inner: Rect, outer: Rect) -> bool {
    inner.intersection(outer.grown(1.0)).size.abs_diff_eq(inner.size, 0.01)
}

/// Against its outline if it has one, and else against all but the worst twentieth of what lies behind it.
fn contrast_of(text: &DrawnText, behind: &Image) -> f32 {
    let (min, max) = (text.area.min.as_uvec2(), text.area.max().as_uvec2().min(behind.size));
    let pixels =
        (min.y..max.y).flat_map(|y| (min.x..max.x).map(move |x| behind.pixels[(y * behind.size.x + x) as usize]));
    let against = |ground: [u8; 3]| {
        let ratios = text.colours.map(|colour| {
            let ink = colour.to_bytes();
            let over = |channel: usize| {
                ink[channel].saturating_add((u32::from(ground[channel]) * u32::from(255 - ink[3]) / 255) as u8)
            };
            contrast(luminance([0, 1, 2].map(over)), luminance(ground))
        });
        ratios[0].min(ratios[1])
    };
    if let Some([red, green, blue, _]) = text.outline.map(|outline| outline.to_bytes()) {
        return against([red, green, blue]);
    }
    let mut ratios = Vec::from_iter(pixels.map(against));
    ratios.sort_by(f32::total_cmp);
    ratios.get(ratios.len() / 20).copied().unwrap_or(f32::MAX)
}

/// Also gives the least contrast.
fn faults_of_text(shell: &mut Headless, camera: &mut Offscreen, faults: &mut Vec<String>) -> f32 {
    let (window, mut least) = (shell.app.cx.view.pen.clip, f32::MAX);
    let mut texts = shell.letterings();
    texts.retain(|text| text.opacity > 0.05 && overlap(text.area, text.clip));
    let behind = shell.picture_without_text(camera);
    let controls = shell.app.stack.top().focus.controls();
    for (index, text) in texts.iter().enumerate() {
        // What scrolls, or shows through a stall's window, is meant to be cut by its frame.
        let is_framed = text.clip != window;
        if text.is_cut || !(is_framed || is_within(text.area, window)) {
            faults.push(format!("`{}` is clipped", text.words));
        }
        let shown = |text: &DrawnText| text.area.intersection(text.clip);
        for other in texts[..index].iter().filter(|other| overlap(shown(text), shown(other))) {
            faults.push(format!("`{}` overlaps `{}`", text.words, other.words));
        }
        let is_disabled =
            controls.iter().any(|c| c.behaviour == Behaviour::Disabled && c.area.contains(text.area.centre()));
        if text.opacity == 1.0 && !is_disabled && is_within(text.area, text.clip) {
            let ratio = contrast_of(text, &behind);
            least = least.min(ratio);
            faults.extend((ratio < LEAST_CONTRAST).then(|| format!("`{}` has a contrast of {ratio:.2}", text.words)));
        }
    }
    least
}

fn faults_of_controls(shell: &mut Headless, faults: &mut Vec<String>) {
    let controls = shell.app.stack.top().focus.controls().to_vec();
    let wanted = BTreeSet::from_iter(controls.iter().filter(|control| control.takes_focus()).map(|c| c.id.to_string()));
    for control in &controls {
        // The gallery's tiles scroll.
        if shell.screen() != "gallery" && !is_within(control.area, control.visible) {
            faults.push(format!("{} is partly hidden", control.id));
        }
        let name = control.id.name;
        let has_way = wanted.contains(name) || name.parse::<Action>().is_ok() || HAVE_ANOTHER_WAY.contains(&name);
        if control.behaviour == Behaviour::PointerButton && !has_way {
            faults.push(format!("{} is only for the pointer", control.id));
        }
    }
    let key = |name| [Edge::Down, Edge::Up].map(|edge| key_signal(name, edge));
    let button = |name| [true, false].map(|down| UserInput::Signal(DeviceSignal::Button { pad: 0, name, down }));
    let devices = [
        ("the arrows", Vec::from(["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"].map(key))),
        ("the D-pad", Vec::from(["up", "down", "left", "right"].map(button))),
        ("Tab", vec![key("Tab"), [Edge::Down, Edge::Up].map(|edge| UserInput::Key(Key::PreviousControl, edge))]),
    ];
    for (device, ways) in devices {
        faults.extend(
            shell.unreached(wanted.clone(), &ways).iter().map(|id| format!("{id} is out of reach of {device}")),
        );
    }
}

fn check_every_screen(size: UVec2) {
    let mut camera = Offscreen::new(&GpuChoice::default(), shell(size).0.app.cx.content.clone(), size).unwrap();
    let (mut report, mut least) = (BTreeSet::new(), f32::MAX);
    for stop in tour::stops() {
        let ((mut shell, _folder), mut faults) = (shell(size), Vec::new());
        stop.visit(&mut shell).unwrap();
        faults.append(&mut shell.app.cx.troubles);
        // A stall or a lesson shows a round of its own.
        let rounds = if shell.app.title().is_none() {
            crate::games::ALL.len()
        } else {
            3 * usize::from(shell.screen() == "help")
        };
        let calls = shell.canvas.list.batches.len();
        faults.extend((calls > 12 + 7 * rounds).then(|| format!("it takes {calls} draw calls")));
        least = least.min(faults_of_text(&mut shell, &mut camera, &mut faults));
        faults_of_controls(&mut shell, &mut faults);
        // Prompts change some words, and add others.
        for device in [Device::Keyboard, Device::Pad(Brand::PlayStation)] {
            shell.app.cx.device.0 = device;
            least = least.min(faults_of_text(&mut shell, &mut camera, &mut faults));
        }
        report.extend(faults.into_iter().map(|fault| format!("{}: {fault}\n", stop.name)));
    }
    println!("The least contrast at {size} is {least:.2}");
    assert!(report.is_empty(), "\n{}", String::from_iter(report));
}

#[test]
fn every_wide_screen_can_be_read_and_worked() {
    check_every_screen(WIDE);
}

#[test]
fn every_tall_screen_can_be_read_and_worked() {
    check_every_screen(TALL);
}
