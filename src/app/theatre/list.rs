//! The lists.

use std::path::PathBuf;
use std::time::Duration;

use glam::vec2;
use jiff::civil::DateTime;

use super::archive::{self, MAX_RECENT, ReplayFolder};
use super::clock;
use super::index::{IndexedReplay, ReplayIndex};
use crate::base::jobs::{self, Pending};
use crate::base::text::utc;
use crate::base::{DataDir, Problem, Rect};
use crate::engine::canvas::{Shape, Sprite};
use crate::engine::controls::{Edge, Key, UserInput};
use crate::game_api::{GameDef, Reply, Route, Screen, Services};
use crate::games;
use crate::sim::round::State;
use crate::ui::{Act, Behaviour, Button, Focus, Grouped, Id, Tone, Ui, short_text, turned};

/// Files that are copied into the folders appear within this time.
const RESCAN_SECONDS: f32 = 1.0;
const TABS: [(&str, &str, ReplayFolder, &str); 3] = [
    ("Recent", "icons/clock", ReplayFolder::Recent, "Every round that you play is recorded here."),
    ("Best", "icons/trophy", ReplayFolder::Ranked, "Your best round on each level will be here."),
    ("Kept", "icons/pin", ReplayFolder::Kept, "Keep a replay while you watch it, and it stays here."),
];

struct ReplayRow {
    /// None for a file that cannot be played.
    game: Option<&'static GameDef>,
    title: String,
    note: String,
    score: Option<i64>,
    /// From the folder of replays.
    path: PathBuf,
}

#[derive(Default)]
pub struct ReplayList {
    tab: usize,
    page: usize,
    /// The open tab's index, while no scan has it.
    index: Option<ReplayIndex>,
    /// None until they have been read.
    rows: Option<Vec<ReplayRow>>,
    scan: Option<Pending<(ReplayIndex, Option<Vec<ReplayRow>>)>>,
    seconds_to_scan: f32,
    opening: Option<Pending<Result<Route, Problem>>>,
    folder: Option<Pending<PathBuf>>,
    to_delete: Option<PathBuf>,
}

/// Brings the index of `folder` up to date, and gives its rows, the newest first, unless they are as they were.
fn scan(folder: ReplayFolder, known: Option<ReplayIndex>, data: &DataDir) -> (ReplayIndex, Option<Vec<ReplayRow>>) {
    let (has_changed, index) = match known {
        Some(mut index) => (index.refresh(folder, data), index),
        None => (true, ReplayIndex::open(folder, data)),
    };
    let rows = has_changed.then(|| {
        let time = |replay: &IndexedReplay| {
            archive::time_in_name(&replay.path).unwrap_or_else(|| utc(replay.modified.as_secs() as i64))
        };
        let mut replays = Vec::from_iter(index.replays().map(|replay| (time(replay), replay)));
        replays.sort_by_key(|&(time, _)| time);
        replays.into_iter().rev().map(|(time, replay)| row_of(replay, time)).collect()
    });
    (index, rows)
}

fn row_of(replay: &IndexedReplay, time: DateTime) -> ReplayRow {
    let path = std::path::absolute(&replay.path).unwrap_or_else(|_| replay.path.clone());
    let summary = match &replay.summary {
        Ok(summary) => summary,
        Err(cause) => {
            let title = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            return ReplayRow { game: None, title, note: cause.clone(), score: None, path };
        }
    };
    let outcome = match summary.ending.state {
        State::Playing => " · unfinished",
        // Of two players, one has always won.
        _ if summary.players > 1 => "",
        State::Won => " · won",
        State::Lost => " · lost",
        State::Over => "",
    };
    let note = format!("{} · {} long{outcome}", time.strftime("%-d %b %Y"), clock(summary.ending.ticks));
    let (game, title) = (games::named(&summary.game).ok(), summary.level_name.clone());
    ReplayRow { game, title, note, score: Some(summary.ending.score), path }
}

/// The first place on each level, the newest first. A score's key does not tell its level's name; [`name_levels`] does.
fn best_rows(cx: &Services) -> Vec<ReplayRow> {
    let levels = games::ALL.into_iter().filter_map(|game| Some((game, &cx.profile.games.get(game.name())?.levels)));
    let records = levels.flat_map(|(game, levels)| levels.values().map(move |record| (game, record)));
    let mut bests = Vec::from_iter(records.filter_map(|(game, record)| Some((game, record.scores.first()?))));
    bests.sort_by_key(|(_, score)| std::cmp::Reverse(score.time));
    let row = |(game, score): (_, &crate::engine::profile::Score)| ReplayRow {
        game: Some(game),
        title: "Replay missing".to_owned(),
        note: format!("{} · {}", utc(score.time).strftime("%-d %b %Y"), score.name),
        score: Some(score.score),
        path: std::path::Path::new(&score.replay).file_name().unwrap_or_default().into(),
    };
    bests.into_iter().map(row).collect()
}

/// Gives each row the name of the level in its replay, which is there even if the level's file is gone.
fn name_levels(
    mut rows: Vec<ReplayRow>,
    known: Option<ReplayIndex>,
    data: &DataDir,
) -> (ReplayIndex, Option<Vec<ReplayRow>>) {
    let mut index = known.unwrap_or_else(|| ReplayIndex::open(ReplayFolder::Ranked, data));
    index.refresh(ReplayFolder::Ranked, data);
    for row in &mut rows {
        if let Some(summary) = index.summary_of(&row.path.to_string_lossy()) {
            row.title.clone_from(&summary.level_name);
        }
    }
    (index, Some(rows))
}

fn rows_a_page(cx: &Services) -> usize {
    cx.viewport().pick(6, 8)
}

impl ReplayList {
    fn rows(&self) -> &[ReplayRow] {
        self.rows.as_deref().unwrap_or_default()
    }

    fn pages(&self, cx: &Services) -> usize {
        self.rows().len().div_ceil(rows_a_page(cx)).max(1)
    }

    fn turn(&mut self, by: i32, cx: &Services) {
        self.page = turned(self.page, by, self.pages(cx));
    }

    fn draw_row(index: usize, row: &ReplayRow, whole: Rect, ui: &mut Ui) {
        let (theme, colours, mut inside) = (ui.theme, &ui.theme.colours, whole.grown(-6.0));
        let mood = ui.control(Id::nth("replay", index), whole, Behaviour::Tile);
        let is_lit = mood.hovered || mood.focused;
        ui.canvas.shape(
            Shape::rounded(whole, 14.0, if is_lit { colours.button[1] } else { colours.panel[0] })
                .down_to(colours.panel[1]),
        );
        ui.focus_ring(whole.grown(-3.0), 11.0, mood);
        let poster = inside.cut_left(ui.view.pick(130.0, 104.0), 10.0);
        match row.game {
            Some(game) => ui.canvas.sprite(Sprite::new(game.look.title_sprite, poster.fit(vec2(20.0, 9.0)))),
            None => ui.icon("icons/warning", poster.centre(), 34.0, colours.warning),
        }
        if let Some(score) = row.score {
            ui.icon(
                "icons/replay",
                inside.cut_right(ui.view.pick(50.0, 36.0), 4.0).centre(),
                28.0,
                if is_lit { colours.focus } else { colours.muted },
            );
            let place = inside.cut_right(ui.view.pick(150.0, 86.0), 6.0);
            let style = theme.gilded(ui.view.pick(theme.sizes.heading, theme.sizes.label));
            ui.canvas.text(Grouped(score), place.at(1.0, 0.5), style.right().within(place.size.x));
        }
        ui.canvas.text(&row.title, inside.at(0.0, 0.3), theme.label().within(inside.size.x));
        ui.canvas.text(&row.note, inside.at(0.0, 0.76), theme.small().within(inside.size.x));
    }
}

impl Screen for ReplayList {
    fn name(&self) -> &'static str {
        "theatre"
    }

    fn update(&mut self, elapsed: Duration, cx: &mut Services) {
        if let Some((index, rows)) = jobs::collect(&mut self.scan) {
            (self.index, self.rows) = (Some(index), rows.or(self.rows.take()));
        }
        self.seconds_to_scan -= elapsed.as_secs_f32();
        if self.seconds_to_scan <= 0.0 && self.scan.is_none() {
            self.seconds_to_scan = RESCAN_SECONDS;
            let known = self.index.take();
            self.scan = Some(match TABS[self.tab].2 {
                ReplayFolder::Ranked => {
                    let rows = best_rows(cx);
                    cx.jobs.read(move |data| name_levels(rows, known, data))
                }
                folder => cx.jobs.read(move |data| scan(folder, known, data)),
            });
        }
        self.page = self.page.min(self.pages(cx) - 1);
        cx.folder_to_show = jobs::collect(&mut self.folder).or(cx.folder_to_show.take());
        jobs::collect(&mut self.opening).into_iter().for_each(|route| cx.try_go(route));
    }

    fn draw(&self, ui: &mut Ui, cx: &Services) {
        let (theme, gap, view) = (ui.theme, ui.theme.space.gap, ui.view);
        ui.scenery("arcade/theatre", vec2(16.0, 9.0), view.area.size.y + 6.0);
        let mut column = view.centred(vec2(860.0, 690.0), vec2(504.0, 876.0));
        let mut header = column.cut_top(60.0, gap + 8.0);
        ui.entitle(header.moved(vec2(0.0, -4.0)), "Replays");
        let back = if view.is_wide {
            header.cut_left(80.0, 0.0).moved(vec2(0.0, 2.0)).grown(-4.0)
        } else {
            column.cut_bottom(50.0, gap)
        };
        let mut tabs = column.cut_top(50.0, gap);
        let folder = tabs.cut_right(view.pick(170.0, 60.0), gap);
        for (index, (title, icon, ..)) in TABS.into_iter().enumerate() {
            let tab = Button::new(Id::nth("tab", index), title).icon(icon);
            ui.button(tabs.cell(TABS.len(), 1, 8.0, index), if index == self.tab { tab.primary() } else { tab });
        }
        ui.button(folder, Button::new("folder", view.pick("Folder", "")).icon("icons/load"));
        ui.canvas.shape(Shape::rounded(column, 20.0, theme.colours.well.faded(0.86)));
        let mut inside = column.grown(-10.0);
        let mut footer = inside.cut_bottom(44.0, 8.0);
        let page = self.page.min(self.pages(cx) - 1);
        for (index, row) in self.rows().iter().enumerate().skip(page * rows_a_page(cx)).take(rows_a_page(cx)) {
            Self::draw_row(index, row, inside.cell(1, rows_a_page(cx), 6.0, index % rows_a_page(cx)), ui);
        }
        if self.rows.as_ref().is_some_and(Vec::is_empty) {
            ui.canvas.sprite(Sprite::new("arcade/projector", Rect::around(inside.at(0.5, 0.42), vec2(400.0, 289.0))));
            ui.canvas.text(
                TABS[self.tab].3,
                inside.at(0.5, 0.86),
                theme.label().centred().within(inside.size.x - 20.0),
            );
        }
        if self.pages(cx) > 1 {
            ui.stepper("page", footer.cut_right(160.0, gap), format_args!("{} of {}", page + 1, self.pages(cx)));
        }
        let note = match TABS[self.tab].2 {
            _ if self.rows().is_empty() => {
                short_text(format_args!("Drop a friend's replay on this window to watch it."))
            }
            ReplayFolder::Recent => short_text(format_args!("The last {MAX_RECENT} rounds stay here.")),
            ReplayFolder::Kept => short_text(format_args!(
                "{}",
                ui.prompts.pick("Press and hold one to delete it.", "{erase} deletes one.")
            )),
            ReplayFolder::Ranked => short_text(format_args!("Each level's top ten has more.")),
        };
        ui.hint(&note, footer.centre(), theme.small().centred().within(footer.size.x));
        ui.button(back, Button::new("back", view.pick("", "Back")).icon("icons/back"));
    }

    fn input(&mut self, input: &UserInput, _focus: &Focus, cx: &mut Services) -> bool {
        match *input {
            UserInput::Key(Key::PageUp, Edge::Down) => self.turn(-1, cx),
            UserInput::Key(Key::PageDown, Edge::Down) => self.turn(1, cx),
            UserInput::Wheel(lines) if lines.abs() >= 1.0 => {
                self.page = self.page.saturating_add_signed(lines.signum() as isize)
            }
            _ => return false,
        }
        true
    }

    fn act(&mut self, act: Act, cx: &mut Services) {
        let row = |id: Id| self.rows().get(id.index.filter(|_| id.name == "replay")?);
        match (act, act.pressed()) {
            (_, Some("back")) => cx.close(),
            (_, Some("folder")) => {
                let make = |data: &DataDir| {
                    data.make_folder(&ReplayFolder::Kept.path(data))
                        .map_or(data.replays(), |()| ReplayFolder::Kept.path(data))
                };
                self.folder = Some(cx.jobs.on_disk(make));
            }
            (Act::Press(Id { name: "tab", index: Some(tab) }), _) => *self = Self { tab, ..Self::default() },
            (Act::Step(_, by), _) => self.turn(by, cx),
            (Act::Press(id), _) => {
                let Some(path) = row(id).map(|row| row.path.clone()) else { return };
                self.opening = Some(cx.jobs.read(move |data| archive::way_to(&data.replays().join(path))));
            }
            (Act::Hold(id), _) if TABS[self.tab].2 != ReplayFolder::Ranked => {
                let Some(row) = row(id) else { return };
                let text = format!("Delete this replay of “{}”? Its file goes for good.", row.title);
                self.to_delete = Some(row.path.clone());
                cx.go(Route::Question { title: "Delete replay", text, answers: &[("delete", "Delete", Tone::Danger)] });
            }
            _ => {}
        }
    }

    fn reply(&mut self, reply: Reply, cx: &mut Services) {
        if let (Reply::Choice("delete"), Some(path)) = (reply, self.to_delete.take()) {
            cx.write(move |data| data.remove(&path));
        }
        self.seconds_to_scan = 0.0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::mods::ModLibrary;

    #[test]
    fn each_best_score_has_the_name_of_its_level_even_if_that_is_gone() {
        let data = DataDir::at("tests/formats/v1/data-folder".into()).only_looking();
        let (_, rows) =
            name_levels(best_rows(&Services::new(ModLibrary::default(), &data, &games::ALL, 0.0)), None, &data);
        let titles = Vec::from_iter(rows.unwrap().into_iter().map(|row| row.title));
        assert_eq!(titles, ["Guest", "Edited", "Gone", "Mine", "Brief", "Stripes"]);
    }
}
