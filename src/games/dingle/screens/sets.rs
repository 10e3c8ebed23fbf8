//! The player's own maps: each imported set, to play through, and the way to all of them.

use std::collections::BTreeMap;
use std::time::Duration;

use glam::vec2;

use super::progress::MapSequence;
use crate::base::jobs::{self, Pending};
use crate::game_api::library::{self, ListedLevel};
use crate::game_api::{GameDef, Route, Screen, Services};
use crate::games::dingle::view::{Brother, BrotherMood, Figure};
use crate::ui::{Act, Button, Id, Ui, short_text};

const SETS_A_PAGE: usize = 4;
const WAYS: [(Brother, &str, &str); 2] = [
    (Brother::Bo, "Design your own", "Paint a map, try it, and find it under All maps."),
    (Brother::Pip, "Bring a level set", "Frozen Bubble sets show up here, once you have run: popcade import FILE"),
];

pub struct Sets {
    game: &'static GameDef,
    scan: Option<Pending<Vec<ListedLevel>>>,
    sets: Vec<(String, MapSequence)>,
    page: usize,
}

impl Sets {
    pub fn new(game: &'static GameDef, cx: &mut Services) -> Self {
        Self { game, scan: Some(cx.jobs.read(move |data| library::own(data, game, &[]))), sets: Vec::new(), page: 0 }
    }
}

impl Screen for Sets {
    fn name(&self) -> &'static str {
        "dingle-yours"
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn update(&mut self, _elapsed: Duration, cx: &mut Services) {
        let Some(maps) = jobs::collect(&mut self.scan) else { return };
        let mut sets = BTreeMap::<String, Vec<ListedLevel>>::new();
        for listed in maps {
            if let Some(about) =
                listed.level.as_ref().ok().map(|level| level.about()).filter(|about| !about.set.is_empty())
            {
                sets.entry(about.set.clone()).or_default().push(listed);
            }
        }
        self.sets =
            sets.into_iter().map(|(name, maps)| (name, MapSequence { game: self.game, maps: maps.into() })).collect();
        cx.wanted_focus = (!self.sets.is_empty()).then_some(Id::nth("set", 0));
    }

    fn draw(&self, ui: &mut Ui, cx: &Services) {
        let (theme, space) = (ui.theme, ui.theme.space);
        let height = if self.sets.is_empty() { 500.0 } else { 200.0 + 90.0 * self.sets.len().min(SETS_A_PAGE) as f32 };
        let mut inside = ui.dialog(ui.view.centred(vec2(640.0, height), vec2(500.0, height + 20.0)), "Your maps");
        let mut footer = inside.cut_bottom(space.control, space.gap);
        for (index, (brother, heading, words)) in WAYS.into_iter().enumerate().filter(|_| self.sets.is_empty()) {
            let mut card = inside.cell(1, WAYS.len(), 8.0, index);
            ui.well(card);
            let seat = if index == 0 { card.cut_left(140.0, 0.0) } else { card.cut_right(140.0, 0.0) };
            Figure::new(brother, BrotherMood::Idle, seat.at(0.5, 0.93), 140.0, ui.seconds).draw(ui.canvas);
            let mut text = card.grown(-18.0);
            ui.canvas.text(heading, text.cut_top(30.0, 6.0).at(0.0, 0.5), theme.label().coloured(theme.colours.accent));
            ui.canvas.paragraph(words, text, theme.body());
        }
        for (index, (name, trail)) in self.sets.iter().enumerate().skip(self.page * SETS_A_PAGE).take(SETS_A_PAGE) {
            let whole = inside.cut_top(82.0, 8.0);
            ui.well(whole);
            let (mut row, count) = (whole.grown(-13.0), trail.maps.len());
            let won = (0..count).filter(|&map| trail.is_won(map, cx)).count();
            let label = short_text(format_args!("Map {}", trail.next_of(0..count, cx).unwrap_or(0) + 1));
            ui.button(
                row.cut_right(160.0, space.margin),
                Button::new(Id::nth("set", index), &label).icon("icons/play").primary(),
            );
            ui.canvas.text(name, row.at(0.0, 0.25), theme.label().within(row.size.x * 0.62));
            ui.canvas.text(format_args!("{won} of {count}"), row.at(1.0, 0.25), theme.small().right());
            ui.meter(row.cut_bottom(10.0, 0.0).moved(vec2(0.0, -4.0)), won as f32 / count as f32);
        }
        if self.sets.len() > SETS_A_PAGE {
            ui.button(footer.cut_right(120.0, space.gap), Button::new("more", "More"));
        }
        let [back, design, all] = footer.columns(space.gap);
        ui.button(back, Button::new("back", "Back"));
        ui.button(design, Button::new("design", "Design"));
        ui.button(all, Button::new("all", "All maps"));
    }

    fn act(&mut self, act: Act, cx: &mut Services) {
        match (act, act.pressed()) {
            (Act::Press(Id { index: Some(set), .. }), _) => {
                let (_, trail) = &self.sets[set];
                trail.next_of(0..trail.maps.len(), cx).into_iter().for_each(|map| trail.play(map, cx));
            }
            (_, Some("more")) => self.page = (self.page + 1) % self.sets.len().div_ceil(SETS_A_PAGE),
            (_, Some("design")) => cx.go(Route::Designer(self.game, None)),
            (_, Some("all")) => cx.go(Route::OwnLevels(self.game)),
            (_, Some("back")) => cx.close(),
            _ => {}
        }
    }
}
