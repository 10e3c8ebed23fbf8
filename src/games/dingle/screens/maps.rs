//! The four difficulties and their maps: to choose one to play, or to see its high scores.

use std::time::Duration;

use glam::vec2;

use super::map_card::MapCard;
use super::progress::{DingleProfile, MapSequence};
use super::sets::Sets;
use crate::base::{Colour, ease};
use crate::engine::canvas::Shape;
use crate::game_api::{GameDef, LevelList, Route, Screen, ScreenInfo, Services};
use crate::games::dingle::level::Difficulty;
use crate::games::dingle::view::{Brother, BrotherMood, Figure, PLUM, Place, darken, difficulty_name};
use crate::ui::{Align, Builder, Node, Text, Ui, cycled, msg};

const MAPS_A_PAGE: usize = 5;
const CARD_GAP: f32 = 14.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MapsPurpose {
    Play,
    Scores,
}

pub struct Maps {
    levels: LevelList,
    sequence: MapSequence,
    difficulty: Difficulty,
    purpose: MapsPurpose,
    /// A difficulty has more than one page only if mods add maps to it.
    page: usize,
}

pub enum MapsAction {
    ChooseDifficulty(Difficulty),
    ChooseMap(usize),
    NextPage,
    OpenSets,
    Close,
}

impl Maps {
    pub fn new(game: &'static GameDef, purpose: MapsPurpose, cx: &Services) -> Self {
        let (levels, difficulty) = (LevelList::new(game, cx), cx.profile.own::<DingleProfile>(game.name()).difficulty);
        Self { sequence: MapSequence::built_in(game, &levels), levels, difficulty, purpose, page: 0 }
    }

    fn pages(&self) -> usize {
        self.sequence.of(self.difficulty).count().div_ceil(MAPS_A_PAGE)
    }

    fn is_locked(&self, map: usize, cx: &Services) -> bool {
        self.purpose == MapsPurpose::Play && !self.sequence.is_open(map, self.difficulty, cx)
    }

    fn card<'a>(&'a self, map: usize, ui: Ui<'a, MapsAction>, cx: &'a Services) -> Node<'a> {
        let (game, listed, difficulty) = (self.sequence.game, &self.sequence.maps[map], self.difficulty);
        let (is_locked, is_won) = (self.is_locked(map, cx), self.sequence.is_won(map, cx));
        let card = MapCard { game, listed, difficulty, is_locked, is_won };
        let control =
            ui.pressable(card.view(&ui, cx), ("map", map), MapsAction::ChooseMap(map), Text::Authored(listed.name()));
        ui.with_value(control, card.standing(cx))
    }

    /// The stepping stone under a map's card, with pebbles that lead to it. Bo stands by the map that comes next.
    fn stone<'a>(&self, position: usize, map: usize, ui: &Builder<'a>, cx: &Services) -> Node<'a> {
        let grey = [Colour::hex(0xc9c3dd), Colour::hex(0xa29abf)];
        let [top, bottom] = if self.is_locked(map, cx) { grey } else { Place::of(self.difficulty).frame };
        let is_next = self.sequence.next_of(self.sequence.of(self.difficulty), cx) == Some(map);
        let stone = ui.scene(move |painter, area| {
            let (centre, pitch) = (area.centre(), area.size.x + CARD_GAP);
            for step in (1..5u8).map(f32::from).filter(|_| !position.is_multiple_of(MAPS_A_PAGE)) {
                let pebble = centre - vec2(pitch * (0.1 + 0.16 * step), 8.0 * ease::wave(step / 5.0));
                painter.canvas.shape(Shape::circle(pebble, 9.0, PLUM));
                painter.canvas.shape(Shape::circle(pebble, 6.5, top).down_to(bottom));
            }
            painter.canvas.shape(Shape::circle(centre, 28.0, PLUM));
            painter.canvas.shape(Shape::circle(centre, 25.0, top).down_to(top.mix(bottom, 0.5)));
            painter.text(position + 1, centre, painter.theme.label().scaled(1.3).coloured(PLUM).centred());
        });
        let bo = ui.scene(|painter, area| {
            let feet = area.centre() + vec2(66.0, 44.0);
            Figure::new(Brother::Bo, BrotherMood::Idle, feet, 108.0, painter.seconds).draw(painter.canvas);
        });
        stone.child(bo.cover().on_top().shown(is_next && self.purpose == MapsPurpose::Play))
    }
}

impl Screen for Maps {
    type Action = MapsAction;

    fn info(&self) -> ScreenInfo {
        let name = if self.purpose == MapsPurpose::Play { "dingle-difficulty" } else { "dingle-scores" };
        ScreenInfo::of_game(name, self.sequence.game)
    }

    fn view<'a>(&'a self, ui: Ui<'a, MapsAction>, cx: &'a Services) -> Node<'a> {
        let (theme, place, factor) = (ui.theme, Place::of(self.difficulty), self.difficulty.factor());
        let more =
            ui.button("more", MapsAction::NextPage, msg!("dingle-more")).icon("icons/next").shown(self.pages() > 1);
        let yours = ui.button("yours", MapsAction::OpenSets, msg!("dingle-your-maps")).icon("icons/grid");
        // A tall window has a spare cell among the cards for these two.
        let links = ui.along().justify((Align::End, Align::Centre)).child(more).child(yours.min_width(220.0));
        let (in_header, in_grid) =
            if ui.viewport.is_wide { (links, None) } else { (ui.row(), Some(links.padding(12.0))) };

        let back = ui.back_button(MapsAction::Close, msg!("dingle-back")).icon("icons/back").compact_when_tall();
        let title = if self.purpose == MapsPurpose::Play { msg!("dingle-maps") } else { msg!("dingle-high-scores") };
        let lettering = theme.gilded(ui.viewport.pick(theme.sizes.title * 1.2, theme.sizes.title * 0.9)).centred();
        let header = ui
            .row()
            .height(theme.space.control)
            .child(ui.row().share(1.0).child(back.min_width((140.0, 64.0))))
            .child(ui.label(title, lettering).heading().centred())
            .child(in_header.share(1.0));
        let tabs = Difficulty::ALL.into_iter().map(|difficulty| {
            let (action, is_chosen) = (MapsAction::ChooseDifficulty(difficulty), difficulty == self.difficulty);
            ui.tab(("tab", difficulty as usize), action, difficulty_name(difficulty), is_chosen)
                .focused_first(is_chosen)
        });
        let terms = msg!("dingle-difficulty-terms", place = place.name, colours = factor + 3, factor = factor);
        let maps = self.sequence.of(self.difficulty).enumerate().skip(self.page * MAPS_A_PAGE).take(MAPS_A_PAGE);
        let cards = ui.grid((MAPS_A_PAGE, 2)).gap(CARD_GAP).grow().max_height((330.0, 720.0));
        let cards = cards.children(maps.clone().map(|(_, map)| self.card(map, ui, cx))).children(in_grid);
        let stones = maps.map(|(position, map)| self.stone(position, map, &ui, cx));
        let column = ui
            .column()
            .up_to_width((1080.0, 508.0))
            .max_height((672.0, 920.0))
            .grow()
            .child(header)
            .child(
                ui.grid(4).up_to_width(820.0).margin_top((10.0, 4.0)).height(theme.space.control + 4.0).children(tabs),
            )
            .child(ui.tag(terms).centred())
            .child(cards.margin_top(6.0))
            .child(ui.grid(MAPS_A_PAGE).gap(CARD_GAP).height(100.0).children(stones).wide_only());
        let backdrop = ui.scene(move |painter, _| place.draw(painter)).paint(|painter, _| darken(painter, 0.55, 0.1));
        backdrop.padding(16.0).justify(Align::Centre).child(column)
    }

    fn act(&mut self, action: MapsAction, cx: &mut Services) {
        let game = self.sequence.game;
        match action {
            MapsAction::ChooseDifficulty(difficulty) => {
                (self.difficulty, self.page) = (difficulty, 0);
                if let Some(next) = self.sequence.next_of(self.sequence.of(difficulty), cx) {
                    self.page = self.sequence.of(difficulty).take_while(|&map| map < next).count() / MAPS_A_PAGE;
                    cx.focus(("map", next));
                }
                if self.purpose == MapsPurpose::Play {
                    cx.change_own(game, move |own: &mut DingleProfile| own.difficulty = difficulty);
                }
            }
            MapsAction::ChooseMap(map) => match self.purpose {
                MapsPurpose::Play if self.is_locked(map, cx) => cx.sound("ui/denied"),
                MapsPurpose::Play => self.sequence.play(map, cx),
                MapsPurpose::Scores => cx.go(Route::scores(game, &self.sequence.maps[map])),
            },
            MapsAction::NextPage => self.page = cycled(self.page, 1, self.pages()),
            MapsAction::OpenSets => cx.open(Sets::new(game, cx)),
            MapsAction::Close => cx.close(),
        }
    }

    fn update(&mut self, elapsed: Duration, cx: &mut Services) {
        if self.levels.update(elapsed, cx) {
            self.sequence = MapSequence::built_in(self.sequence.game, &self.levels);
            self.page = self.page.min(self.pages().saturating_sub(1));
        }
    }
}
