//! What a screen reader is told: the top screen as a list of items, and what it is to announce.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use super::App;
use crate::base::Rect;
use crate::ui::{ControlInfo, Outline, Reading, ReadingKind, Role, Text};

/// A screen's words are announced once they have stood still for this long, as a tally does when it has counted up.
const STILL_TIME: Duration = Duration::from_millis(600);
const LONGEST_WAIT: Duration = Duration::from_secs(5);

#[derive(Clone, Debug, PartialEq)]
pub struct SpokenScreen {
    /// It differs from screen to screen.
    pub number: u64,
    pub title: String,
    pub is_dialog: bool,
    pub language: &'static str,
    pub items: Vec<SpokenItem>,
    /// The number of the control that has the focus.
    pub focus: Option<u64>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SpokenItem {
    /// A control's is its [`ControlId::number`](crate::ui::ControlId::number).
    pub number: u64,
    pub kind: SpokenKind,
    pub name: String,
    pub value: Option<String>,
    /// The other words that a control shows.
    pub description: String,
    /// In pixels.
    pub area: Rect,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SpokenKind {
    Control { role: Role, is_enabled: bool, takes_focus: bool, is_chosen: bool },
    Reading(ReadingKind),
}

/// Follows the top screen's words, which are announced when it opens and when the player has changed them.
#[derive(Default)]
pub(super) struct ScreenAnnouncer {
    screen: &'static str,
    /// The lines as they were last seen, and as they were at the last announcement.
    lines: Vec<String>,
    known: Vec<String>,
    /// While an announcement is awaited: for how long, and for how long the lines have stood still.
    waiting: Option<(Duration, Duration)>,
    announcement: String,
}

impl ScreenAnnouncer {
    /// Gives the latest announcement. Words that change by themselves, as a countdown does, make no new one.
    fn follow(&mut self, screen: &'static str, lines: Vec<String>, has_input: bool, elapsed: Duration) -> Option<&str> {
        if self.screen != screen {
            *self = Self { screen, waiting: Some(Default::default()), ..Self::default() };
        }
        if let Some((age, still_for)) = self.waiting.or(has_input.then(Default::default)) {
            let still_for = if self.lines == lines { still_for + elapsed } else { Duration::ZERO };
            self.waiting = (still_for < STILL_TIME && age < LONGEST_WAIT).then_some((age + elapsed, still_for));
            if self.waiting.is_none() {
                let new = Vec::from_iter(lines.iter().filter(|line| !self.known.contains(line)).map(String::as_str));
                self.announcement = new.join("\n");
                self.known.clone_from(&lines);
            }
        }
        self.lines = lines;
        Some(&*self.announcement).filter(|words| !words.is_empty())
    }

    pub fn is_waiting(&self) -> bool {
        self.waiting.is_some()
    }
}

impl App {
    /// Call it after each frame while there is a screen reader. There is none until the top screen has been drawn.
    pub fn spoken_screen(&mut self, elapsed: Duration) -> Option<SpokenScreen> {
        let top = Some(self.stack.top()).filter(|top| top.is_drawn)?;
        let (info, outline, catalogue) = (top.info(), top.focus.outline(), &self.cx.catalogue);
        let mut items = items_of(outline);
        let heading = items.iter().find(|item| item.kind == SpokenKind::Reading(ReadingKind::Heading));
        let title = heading.map(|item| &*item.name).or(self.shown_title()).unwrap_or("Popcade").to_owned();

        // A round's figures never stand still. What matters in one, it narrates itself.
        let summary = if self.is_playing() { Vec::new() } else { summary_of(&items) };
        let summary =
            self.announcer.follow(info.name, summary, self.cx.host.idle_seconds == 0.0, elapsed).map(str::to_owned);
        let notices = self.notices.shown().map(|notice| match notice.problem {
            Some(kind) => format!("{} {}", catalogue.show(Text::from(kind)), notice.text),
            None => notice.text.clone(),
        });
        let window = self.cx.viewport().pen.clip;
        let announced = summary.into_iter().chain(notices);
        items.extend(announced.map(|words| reading_item(number_of(&words), words, ReadingKind::Narration, window)));
        let (number, focus) = (number_of(info.name), top.focus.focused().map(|id| id.number()));
        Some(SpokenScreen {
            number,
            title,
            is_dialog: info.is_dialog(),
            language: catalogue.language().tag(),
            items,
            focus,
        })
    }
}

fn number_of(thing: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    thing.hash(&mut hasher);
    hasher.finish()
}

/// The loose words, and then the controls.
fn items_of(outline: &Outline) -> Vec<SpokenItem> {
    let is_narration = |reading: &&Reading| reading.kind == ReadingKind::Narration;
    let loose = outline.readings.iter().filter(|reading| reading.control.is_none() && !is_narration(reading));
    // Narration is counted apart, or other words that come and go would have it said again.
    let numbered = loose.enumerate().chain(outline.readings.iter().filter(is_narration).enumerate());
    let readings = numbered.map(|(index, Reading { words, kind, area, .. })| {
        reading_item(number_of((index, *kind as u8)), words.clone(), *kind, *area)
    });
    readings.chain(outline.controls.iter().map(|control| control_item(control, outline))).collect()
}

fn reading_item(number: u64, name: String, kind: ReadingKind, area: Rect) -> SpokenItem {
    SpokenItem { number, kind: SpokenKind::Reading(kind), name, value: None, description: String::new(), area }
}

fn control_item(control: &ControlInfo, outline: &Outline) -> SpokenItem {
    let (&ControlInfo { id, role, is_enabled, is_chosen, area, .. }, takes_focus) = (control, control.takes_focus());
    let (name, value) = (outline.label(control), outline.value(control));
    let own = outline.readings.iter().filter(|reading| reading.control == Some(id)).map(|reading| &*reading.words);
    let further = own.filter(|words| !name.contains(words) && value != Some(words));
    SpokenItem {
        number: id.number(),
        kind: SpokenKind::Control { role, is_enabled, takes_focus, is_chosen },
        name: name.to_owned(),
        value: value.map(str::to_owned),
        description: Vec::from_iter(further).join(". "),
        area,
    }
}

/// What a screen says besides its controls, such as a question or an outcome.
fn summary_of(items: &[SpokenItem]) -> Vec<String> {
    let parts = items.iter().flat_map(|item| match item.kind {
        SpokenKind::Reading(ReadingKind::Heading | ReadingKind::Text)
        | SpokenKind::Control { role: Role::Status, .. } => {
            [&item.name, item.value.as_deref().unwrap_or_default(), &item.description]
        }
        _ => [""; 3],
    });
    parts.filter(|part| !part.is_empty()).map(str::to_owned).collect()
}
