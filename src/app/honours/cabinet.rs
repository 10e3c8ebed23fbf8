//! The cabinet of achievements, whose second page is the statistics.

use std::time::Duration;

use glam::vec2;

use super::old_replays::ReplayCount;
use super::shelves::{self, Shelf};
use super::{Career, rosette, statistics};
use crate::app::arcade::draw_fairground;
use crate::app::dates::day_month_year;
use crate::base::jobs::{self, Pending};
use crate::base::text::utc;
use crate::base::{Colour, Rect};
use crate::engine::canvas::Shape;
use crate::game_api::{Achievement, Screen, ScreenInfo, Services};
use crate::ui::{Align, Builder, Node, Text, Ui, msg};

const WOOD: [Colour; 2] = [Colour::hex(0xc98a52), Colour::hex(0x7a4a2c)];

pub struct Cabinet {
    shows_statistics: bool,
    /// An index into [`shelves::achievements`].
    selected: usize,
    career: Option<Career>,
    measuring: Option<Pending<Career>>,
    counting: Option<ReplayCount>,
}

pub enum CabinetAction {
    ShowStatistics(bool),
    Select(usize),
    Close,
}

impl Cabinet {
    pub fn new(cx: &mut Services) -> Self {
        let (measuring, counting) = (Some(Career::measure(cx)), ReplayCount::begin(cx));
        Self { shows_statistics: false, selected: 0, career: None, measuring, counting }
    }

    fn done(&self, index: usize) -> u32 {
        self.career.as_ref().map_or(0, |career| career.progress[index])
    }

    fn share(&self, index: usize, achievement: &Achievement, cx: &Services) -> f32 {
        let is_earned = cx.profile.honours.achievements.contains_key(achievement.id);
        if is_earned { 1.0 } else { self.done(index) as f32 / achievement.goal as f32 }
    }

    /// When it was earned, or else how far it has come.
    fn standing<'a>(&self, ui: &Builder<'a>, index: usize, achievement: &Achievement, cx: &Services) -> Text<'a> {
        match cx.profile.honours.achievements.get(achievement.id) {
            Some(&time) => msg!("achievements-earned-on", date = ui.resolve(day_month_year(ui, utc(time).date()))),
            None if achievement.goal == 1 => msg!("achievements-not-earned"),
            None => msg!("achievements-progress", done = self.done(index), goal = achievement.goal),
        }
    }

    fn header<'a>(&self, ui: Ui<'a, CabinetAction>, cx: &Services) -> Node<'a> {
        let back = ui.back_button(CabinetAction::Close, msg!("gallery-back")).icon("icons/back").compact_when_tall();
        let tab = |id, label, is_statistics| {
            let tab =
                ui.tab(id, CabinetAction::ShowStatistics(is_statistics), label, self.shows_statistics == is_statistics);
            tab.min_width((220.0, 150.0)).share((0.0, 1.0))
        };
        let earned = shelves::achievements().filter(|(_, it)| cx.profile.honours.achievements.contains_key(it.id));
        let count = match self.counting {
            Some(_) => msg!("achievements-counting"),
            None => msg!("achievements-count", earned = earned.count(), count = shelves::achievements().count()),
        };
        let tally = ui.row().panel().padding_xy(16.0, 0.0).child(ui.label(count, ui.theme.body()).centred());
        let tally = ui.status(tally, "count", msg!("achievements-title"), count);
        ui.row()
            .height(52.0)
            .child(ui.row().share((1.0, 0.0)).child(back.min_width((140.0, 64.0))))
            .child(tab("achievements", msg!("achievements-title"), false))
            .child(tab("statistics", msg!("statistics-title"), true))
            .child(ui.row().share(1.0).justify(Align::End).wide_only().child(tally))
    }

    fn shelf<'a>(&'a self, ui: Ui<'a, CabinetAction>, number: usize, shelf: Shelf, cx: &'a Services) -> Node<'a> {
        let rosettes = (number * shelf.achievements.len()..).zip(shelf.achievements).map(|(index, achievement)| {
            let share = self.share(index, achievement, cx);
            let rosette = ui.scene(move |painter, area| {
                let area = area.fit(vec2(1.0, 1.0));
                painter.focus_ring(area.grown(-3.0), area.size.x / 2.0);
                rosette::paint(achievement, share, area.grown(if painter.state.is_lit() { 3.0 } else { 0.0 }), painter);
            });
            let rosette = ui.pressable(rosette, ("achievement", index), CabinetAction::Select(index), achievement.name);
            ui.with_value(rosette, self.standing(&ui, index, achievement, cx)).share(1.0).focused_first(index == 0)
        });
        let board = ui.row().height(22.0).paint(|painter, area| {
            let (top, colours) = (Rect::new(area.min - vec2(0.0, 5.0), area.size.with_y(7.0)), &painter.theme.colours);
            painter.canvas.shape(Shape::rounded(area, 5.0, colours.well));
            painter.canvas.shape(Shape::rounded(top, 3.0, WOOD[0]).down_to(WOOD[1]));
        });
        let name = ui.readout(shelf.name, ui.theme.small().centred()).grow().centred();
        ui.column().gap(5.0).child(ui.row().gap(2.0).grow().children(rosettes)).child(board.child(name))
    }

    fn card<'a>(&'a self, ui: &Builder<'a>, cx: &'a Services) -> Option<Node<'a>> {
        let (theme, (_, achievement)) = (ui.theme, shelves::achievements().nth(self.selected)?);
        let share = self.share(self.selected, achievement, cx);
        let picture = ui.scene(move |painter, area| rosette::paint(achievement, share, area, painter)).width(84.0);
        let standing = ui.readout(self.standing(ui, self.selected, achievement, cx), theme.small().right());
        let name = ui.readout(achievement.name, theme.label().coloured(theme.colours.accent)).share(1.0);
        let task = ui.paragraph(achievement.task, theme.body()).max_height(56.0);
        let words = ui.column().gap(0.0).share(1.0).justify(Align::Centre);
        let words = words.child(ui.row().child(name).child(standing.width((240.0, 150.0)).centred())).child(task);
        let card = ui.row().panel().gap(14.0).padding_xy(16.0, 8.0).height((100.0, 112.0)).up_to_width(900.0);
        Some(ui.status(card.child(picture).child(words), "task", achievement.name, achievement.task))
    }
}

impl Screen for Cabinet {
    type Action = CabinetAction;

    fn info(&self) -> ScreenInfo {
        ScreenInfo::full(if self.shows_statistics { "statistics" } else { "achievements" })
    }

    fn view<'a>(&'a self, ui: Ui<'a, CabinetAction>, cx: &'a Services) -> Node<'a> {
        ui.on_focus(|id| id.index.filter(|_| id.name == "achievement").map(CabinetAction::Select));
        let page = ui.column().grow().padding(12.0).up_to_width((1240.0, 540.0)).child(self.header(ui, cx));
        let page = if self.shows_statistics {
            page.children(self.career.as_ref().map(|career| statistics::view(&ui, career, cx).grow()))
        } else {
            let rows = ui.viewport.pick(4, 8);
            let side = |side: usize| {
                let shelves = shelves::all().enumerate().skip(side * rows).take(rows);
                ui.column()
                    .gap((8.0, 2.0))
                    .share(1.0)
                    .children(shelves.map(|(number, it)| self.shelf(ui, number, it, cx).share(1.0)))
            };
            let sides = (0..shelves::all().count().div_ceil(rows)).map(side);
            let case = ui.row().panel().padding_xy((26.0, 14.0), (16.0, 10.0)).gap(30.0).grow().children(sides);
            page.child(case).children(self.card(&ui, cx))
        };
        ui.scene(|painter, _| draw_fairground(painter)).child(page)
    }

    fn act(&mut self, action: CabinetAction, cx: &mut Services) {
        match action {
            CabinetAction::ShowStatistics(shows) => self.shows_statistics = shows,
            CabinetAction::Select(index) => self.selected = index,
            CabinetAction::Close => cx.close(),
        }
    }

    fn update(&mut self, _elapsed: Duration, cx: &mut Services) {
        if let Some(career) = jobs::collect(&mut self.measuring) {
            career.award_achievements(cx);
            self.career = Some(career);
        }
        if self.counting.take_if(|counting| counting.advance(cx)).is_some() {
            self.measuring = Some(Career::measure(cx));
        }
    }
}
