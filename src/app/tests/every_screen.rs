//! What holds for every screen, in both shapes, in every language and in one that is 40% longer: its text can be read, and its
//! controls have labels and can be reached.
//!
//! `POPCADE_SCREENS` narrows the tour to the screens whose names match a list such as `pause,sushi*`,
//! `POPCADE_LANGUAGES` does the like for languages, and `POPCADE_SCREEN_PICTURES` names a folder that gets a picture of each.

use std::collections::BTreeSet;

use super::access::{contrast, luminance};
use super::*;
use crate::base::{Rect, Rng};
use crate::engine::canvas::{DrawnText, TextRecord};
use crate::engine::controls::{InputDevice, PadBrand};
use crate::engine::render::{GpuChoice, Image, Offscreen};
use crate::game_api::ScreenRunner;
use crate::shell::headless::FRAME;
use crate::testing::shell_after;
use crate::tools::tour;
use crate::ui::{Catalogue, ControlInfo, Language, Role, Text, msg};

const LEAST_CONTRAST: f32 = 4.5;
/// Buttons for the pointer that have another way: a menu, a key of their own, waiting, or none as they are only toys.
const HAVE_ANOTHER_WAY: [&str; 9] =
    ["seat", "wallet", "speed", "cancel", "pip", "bo", "choice", "charms", "close-charms"];

impl Headless {
    /// The text of the top screen, without that of any screen that is dimmed beneath it.
    pub(super) fn drawn_texts(&mut self) -> Vec<DrawnText> {
        let (app, canvas) = (&mut self.app, &mut self.canvas);
        canvas.frame(self.size, |canvas| {
            let mut record = TextRecord::default();
            record.hides_text = true;
            canvas.set_language(app.cx.catalogue.language().tag());
            (canvas.text_record, canvas.pen) = (Some(record), app.cx.viewport().pen);
            let (seconds, top) = (app.seconds as f32, app.stack.top_mut());
            top.screen
                .draw(ScreenRunner { interface: &mut app.interface, canvas, focus: &mut top.focus, seconds }, &app.cx);
        });
        canvas.text_record.take().unwrap().drawn_texts
    }

    fn picture(&mut self, camera: &mut Offscreen, hides_text: bool) -> Image {
        let mut record = TextRecord::default();
        record.hides_text = hides_text;
        self.canvas.text_record = Some(record);
        self.app.draw(self.size, &mut self.canvas);
        self.canvas.text_record = None;
        camera.draw(&mut self.canvas).unwrap();
        camera.read().unwrap()
    }

    fn has_tiles(&self) -> bool {
        matches!(self.screen(), "gallery" | "missions" | "together")
    }

    fn control_infos(&self) -> Vec<ControlInfo> {
        self.app.stack.top().focus.outline().controls.clone()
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
            let adjusts = focus.focused().and_then(|id| focus.outline().control(id)).is_some_and(ControlInfo::adjusts);
            let way = &ways[rng.below(if adjusts { ways.len().min(2) } else { ways.len() })];
            way.iter().for_each(|input| self.app.input(input.clone()));
            self.frame(if self.has_tiles() { FRAME * 10 } else { Duration::ZERO });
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

fn visible_texts(shell: &mut Headless) -> Vec<DrawnText> {
    let mut texts = shell.drawn_texts();
    texts.retain(|text| text.opacity > 0.05 && overlap(text.area, text.clip));
    // The card with a mission's goal is drawn last, begins with the level's name, and hides what lies under it.
    if let Some(card) = shell.control_infos().into_iter().find(|control| control.id.name == "briefing") {
        let name = shell.app.cx.catalogue.string(Text::Authored(&shell.level_name()));
        let own = texts.split_off(texts.iter().rposition(|text| text.words == name).unwrap_or(texts.len()));
        texts.retain(|text| !overlap(text.area, card.area));
        texts.extend(own);
    }
    texts
}

/// Finds what is cut, off the window, or on top of something else.
pub(super) fn faults_of_layout(shell: &mut Headless) -> Vec<String> {
    let (viewport, texts, mut faults) = (shell.app.cx.viewport(), visible_texts(shell), Vec::new());
    // An enlarged screen reaches beyond the window, and scrolls.
    let (window, page) = (viewport.pen.clip, viewport.pen.rect_to_pixels(viewport.area));
    for (index, text) in texts.iter().enumerate() {
        // What scrolls, or shows through a stall's window, is meant to be cut by its frame.
        let is_framed = text.clip != window;
        if text.is_cut || !(is_framed || is_within(text.area, page)) {
            faults.push(format!("`{}` is clipped", text.words));
        }
        if text.has_box {
            faults.push(format!("`{}` has a character that no built-in font has", text.words));
        }
        let shown = |text: &DrawnText| text.area.intersection(text.clip);
        for other in texts[..index].iter().filter(|other| overlap(shown(text), shown(other))) {
            faults.push(format!("`{}` overlaps `{}`", text.words, other.words));
        }
    }
    // The gallery's tiles scroll.
    let hidden = shell.control_infos().into_iter().filter(|control| !is_within(control.area, control.visible));
    faults.extend(
        hidden
            .filter(|_| !shell.has_tiles() && is_within(page, window))
            .map(|control| format!("{} is partly hidden", control.id)),
    );
    faults
}

fn faults_of_contrast(shell: &mut Headless, camera: &mut Offscreen) -> Vec<String> {
    let (texts, behind, controls) = (visible_texts(shell), shell.picture(camera, true), shell.control_infos());
    let is_disabled =
        |text: &DrawnText| controls.iter().any(|it| !it.is_enabled && it.area.contains(text.area.centre()));
    let judged =
        texts.iter().filter(|text| text.opacity == 1.0 && !is_disabled(text) && is_within(text.area, text.clip));
    let faint = judged.map(|text| (text, contrast_of(text, &behind))).filter(|&(_, ratio)| ratio < LEAST_CONTRAST);
    faint.map(|(text, ratio)| format!("`{}` has a contrast of {ratio:.2}", text.words)).collect()
}

/// In the pseudo-language, finds the English that did not come from the catalogue.
fn faults_of_language(shell: &mut Headless) -> Vec<String> {
    let outline = shell.app.stack.top().focus.outline();
    let labels = Vec::from_iter(outline.controls.iter().map(|control| outline.label(control).to_owned()));
    let texts = visible_texts(shell).into_iter().map(|text| text.words).chain(labels);
    let is_designer = shell.screen() == "designer";
    let is_english = |words: &String| words.is_ascii() && words.contains(|c: char| c.is_ascii_lowercase());
    texts
        // The designer shows a level's name as its file has it.
        .filter(|words| is_english(words) && !is_data(words) && !(is_designer && shows_level_named(words)))
        .map(|words| format!("`{words}` is not a message"))
        .collect()
}

fn shows_level_named(name: &str) -> bool {
    let line = format!("name = \"{name}\"");
    crate::engine::content::built_in::FILES
        .values()
        .any(|bytes| str::from_utf8(bytes).is_ok_and(|text| text.contains(&line)))
}

/// Whether `words` are what no catalogue holds: the name of a game, a player, a language or a file.
fn is_data(words: &str) -> bool {
    let in_files = |name: &String| name.contains(words);
    let names = ["Player", "Level1", "Untitled", "English", "Deutsch", "Polski"];
    // A new level's name and a question's text are worded once, before the tour changes the language.
    let worded_earlier = [msg!("designer-new-design"), msg!("designer-reset-question")];
    let english = Catalogue::new(Language::ENGLISH);
    words.len() == 1
        || names.contains(&words)
        || words == "Bot"
        || tour::NICKNAMES.iter().any(|name| words.starts_with(name))
        || worded_earlier.into_iter().any(|text| english.string(text) == words)
        || crate::games::ALL.iter().any(|game| game.title == words)
        || crate::authoring::catalogue::names().iter().any(in_files)
}

fn faults_of_controls(shell: &mut Headless) -> Vec<String> {
    let (controls, mut faults) = (shell.control_infos(), Vec::new());
    let wanted =
        BTreeSet::from_iter(controls.iter().filter(|control| control.takes_focus()).map(|it| it.id.to_string()));
    for control in &controls {
        let name = control.id.name;
        let has_key = control.shortcut.is_some() || name.parse::<Action>().is_ok() || control.role == Role::TextField;
        if control.is_pointer_only && !(has_key || wanted.contains(name) || HAVE_ANOTHER_WAY.contains(&name)) {
            faults.push(format!("{} is only for the pointer", control.id));
        }
        if shell.app.stack.top().focus.outline().label(control).is_empty() {
            faults.push(format!("{} has no label", control.id));
        }
        if controls.iter().filter(|other| other.id == control.id).count() > 1 {
            faults.push(format!("{} is the id of two controls", control.id));
        }
    }
    let key = |name| [KeyEdge::Down, KeyEdge::Up].map(|edge| key_signal(name, edge));
    let button = |name| [true, false].map(|down| UserInput::Signal(DeviceSignal::Button { pad: 0, name, down }));
    let devices = [
        ("the arrows", Vec::from(["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"].map(key))),
        ("the D-pad", Vec::from(["up", "down", "left", "right"].map(button))),
        ("Tab", vec![key("Tab"), [KeyEdge::Down, KeyEdge::Up].map(|edge| UserInput::Key(Key::PreviousControl, edge))]),
    ];
    for (device, ways) in devices {
        let unreached = shell.unreached(wanted.clone(), &ways);
        faults.extend(unreached.iter().map(|id| format!("{id} is out of reach of {device}")));
    }
    faults
}

fn faults_of_drawing(shell: &mut Headless) -> Vec<String> {
    // A stall, a lesson or a mission's tile shows a round of its own. A match and a Night Run also hold one more.
    let fields = shell.controls().iter().filter(|id| id.starts_with("seat-")).count();
    let rounds = match shell.app.title() {
        // A match shows each player's round, and its menu lies over those of two.
        _ if fields > 0 => fields + 1,
        _ if shell.screen() == "room-menu" => 3,
        _ if shell.screen() == "replay" && !shell.detail("standings").is_null() => {
            shell.detail("standings").as_array().unwrap().len()
        }
        None => crate::games::ALL.len(),
        Some(_) if matches!(shell.screen(), "missions" | "together" | "lucky-dip") => 16,
        Some(_) if shell.screen() == "play" && ["fields", "round"].iter().any(|key| !shell.detail(key).is_null()) => 1,
        Some(_) => 3 * usize::from(matches!(shell.screen(), "help" | "pieces" | "new-pieces")),
    };
    shell.app.draw(shell.size, &mut shell.canvas);
    let allocations = allocation_counter::measure(|| shell.app.draw(shell.size, &mut shell.canvas)).count_total;
    let calls = shell.canvas.list.batches.len();
    let faults = [
        (calls > 12 + 7 * rounds).then(|| format!("it takes {calls} draw calls")),
        (allocations > 0).then(|| format!("drawing it again allocates {allocations} times")),
    ];
    faults.into_iter().flatten().collect()
}

fn save_picture(shell: &mut Headless, camera: &mut Offscreen, name: &str) {
    if let Some(folder) = std::env::var_os("POPCADE_SCREEN_PICTURES") {
        let png = shell.picture(camera, false).to_png().unwrap();
        crate::base::write_atomically(&PathBuf::from(folder).join(format!("{name}.png")), &png).unwrap();
    }
}

/// Looks at the screen at 150%, scrolled to its top and to its bottom.
fn faults_when_enlarged(shell: &mut Headless, camera: &mut Offscreen, name: &str) -> Vec<String> {
    shell.app.cx.settings.override_with(|settings| settings.text_percent = 150);
    let mut faults = Vec::new();
    for lines in [0.0, 100.0, -100.0].into_iter().take(if shell.app.is_playing() { 1 } else { 3 }) {
        let top = shell.app.stack.top_mut();
        top.magnifier.take_input(&UserInput::Wheel(lines), &top.focus);
        shell.app.draw(shell.size, &mut shell.canvas);
        faults.extend(faults_of_layout(shell).into_iter().map(|fault| format!("at 150%, {fault}")));
    }
    save_picture(shell, camera, name);
    shell.app.cx.settings.override_with(|settings| settings.text_percent = 100);
    shell.app.draw(shell.size, &mut shell.canvas);
    faults
}

/// Every word that is drawn outside a round must also reach a screen reader.
fn faults_of_speech(shell: &mut Headless) -> Vec<String> {
    shell.app.cx.host.has_screen_reader = true;
    shell.app.draw(shell.size, &mut shell.canvas);
    let (drawn, spoken) = (visible_texts(shell), shell.app.spoken_screen(Duration::ZERO).unwrap());
    shell.app.cx.host.has_screen_reader = false;
    let parts =
        spoken.items.iter().flat_map(|item| [&item.name, item.value.as_deref().unwrap_or(""), &item.description]);
    let spoken = String::from_iter(parts);
    let words = drawn.into_iter().filter(|text| text.words.matches(char::is_alphabetic).count() > 2);
    // What earns each star is only painted, and the attract mode never starts for a listener.
    let is_exempt = |text: &DrawnText| shell.app.is_playing() || shell.screen() == "attract" || text.words == "Win";
    let unspoken = words.filter(|text| !is_exempt(text) && !spoken.contains(&text.words));
    unspoken.map(|text| format!("`{}` does not reach a screen reader", text.words)).collect()
}

fn faults_of_screen(
    shell: &mut Headless,
    camera: &mut Offscreen,
    catalogues: &mut [Catalogue],
    name: &str,
) -> Vec<String> {
    let (shape, as_reached) = (shell.app.cx.viewport().pick("wide", "tall"), shell.app.cx.host.device);
    let mut faults = [shell.app.take_errors(), faults_of_drawing(shell)].concat();
    // Prompts change some words, and add others.
    let devices = [as_reached, InputDevice::Keyboard, InputDevice::Pad(PadBrand::PlayStation)];
    for catalogue in catalogues {
        let language = catalogue.language();
        std::mem::swap(&mut shell.app.cx.catalogue, catalogue);
        for device in devices.into_iter().rev() {
            shell.app.cx.host.device = device;
            faults.extend(faults_of_layout(shell).into_iter().map(|fault| format!("in {}, {fault}", language.tag())));
            faults.extend(if language == Language::PSEUDO { faults_of_language(shell) } else { Vec::new() });
        }
        save_picture(shell, camera, &format!("{}/{shape}/{name}", language.tag()));
        // Larger text has no more room in a round, so each language must be seen to fit.
        if shell.app.is_playing() {
            let large = faults_when_enlarged(shell, camera, &format!("large-{}/{shape}/{name}", language.tag()));
            faults.extend(large.into_iter().map(|fault| format!("in {} {fault}", language.tag())));
        }
        std::mem::swap(&mut shell.app.cx.catalogue, catalogue);
    }
    faults.extend(faults_of_speech(shell));
    // Rendering is the slow part, so it is done only for a device that changes the text.
    let mut judged = Vec::new();
    for device in devices {
        shell.app.cx.host.device = device;
        let words = Vec::from_iter(visible_texts(shell).into_iter().map(|text| text.words));
        if !judged.contains(&words) {
            faults.extend(faults_of_contrast(shell, camera));
            judged.push(words);
        }
    }
    faults.extend(faults_of_controls(shell));
    faults.extend(faults_when_enlarged(shell, camera, &format!("large/{shape}/{name}")));
    faults
}

fn is_wanted(variable: &str, name: &str) -> bool {
    let matches = |pattern: &str| pattern.strip_suffix('*').map_or(name == pattern, |start| name.starts_with(start));
    std::env::var(variable).ok().is_none_or(|patterns| patterns.split(',').any(matches))
}

fn check_every_screen(size: UVec2) {
    let (mut shell, mut _folder) = shell(size);
    let mut camera = Offscreen::new(&GpuChoice::default(), shell.app.cx.content.clone(), size).unwrap();
    let (stops, mut report) = (
        Vec::from_iter(tour::screens().into_iter().filter(|stop| is_wanted("POPCADE_SCREENS", &stop.name))),
        BTreeSet::new(),
    );
    assert!(!stops.is_empty());
    let languages = Language::BUILT_IN.into_iter().chain([Language::PSEUDO]);
    let wanted = languages.filter(|language| is_wanted("POPCADE_LANGUAGES", language.tag()));
    let mut catalogues = Vec::from_iter(wanted.map(Catalogue::new));
    for stop in stops {
        (shell, _folder) = shell_after(shell);
        let faults = match stop.visit(&mut shell) {
            Ok(()) => faults_of_screen(&mut shell, &mut camera, &mut catalogues, &stop.name),
            Err(error) => vec![error.to_string()],
        };
        report.extend(faults.into_iter().map(|fault| format!("{}: {fault}\n", stop.name)));
    }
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
