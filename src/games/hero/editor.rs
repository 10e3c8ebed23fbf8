//! What the designer edits in a Bubble Hero level.

use std::marker::PhantomData;

use glam::Vec2;

use super::generate;
use super::level::{HeroDesign, MOTH, PERCH};
use super::rules::{BubbleKind, COLOUR_ITEMS, FIREFLY, FloatingKind, Hero, HeroBoard, ICE, ICE_LETTERS, LATTICE};
use super::view::{self, Piece};
use crate::engine::canvas::{Canvas, PieceLayer, Sprite};
use crate::engine::profile::Settings;
use crate::game_api::{
    CellContent, GridEditor, GridEditorFor, GridGame, LevelOption, OptionInfo, OptionValues, PaletteEntry,
};
use crate::sim::level::{GoalKind, Grid, Mission};
use crate::sim::physics::lattice::Cell;
use crate::ui::{Text, msg};

pub const EDITOR: &dyn GridEditor = &GridEditorFor::<Hero>(PhantomData);

const fn colour(letter: char, name: Text<'static>, kind: BubbleKind) -> PaletteEntry {
    PaletteEntry::piece(letter, name, msg!("hero-colour-help")).counted_as(COLOUR_ITEMS[kind as usize])
}

const fn floating(kind: FloatingKind, name: Text<'static>, help: Text<'static>) -> PaletteEntry {
    PaletteEntry::piece(kind.letter(), name, help)
}

impl GridGame for Hero {
    const PALETTE: &'static [PaletteEntry] = &[
        colour('B', msg!("hero-blue"), BubbleKind::Blue),
        colour('G', msg!("hero-green"), BubbleKind::Green),
        colour('Y', msg!("hero-yellow"), BubbleKind::Yellow),
        colour('R', msg!("hero-red"), BubbleKind::Red),
        PaletteEntry::piece('X', msg!("hero-indestructible"), msg!("hero-indestructible-help")),
        PaletteEntry::piece('L', msg!("hero-lightning"), msg!("hero-lightning-help")),
        PaletteEntry::piece('O', msg!("hero-bomb"), msg!("hero-bomb-help")),
        PaletteEntry::piece('S', msg!("hero-star"), msg!("hero-star-help")),
        PaletteEntry::piece('M', msg!("hero-magnet"), msg!("hero-magnet-help")),
        PaletteEntry::piece('N', msg!("hero-paint-repeller"), msg!("hero-paint-repeller-help")),
        floating(FloatingKind::MovingMagnet, msg!("hero-paint-moving-magnet"), msg!("hero-paint-moving-help")),
        floating(FloatingKind::MovingRepeller, msg!("hero-paint-moving-repeller"), msg!("hero-paint-moving-help")),
        floating(FloatingKind::RoundPortal, msg!("hero-paint-round-portal"), msg!("hero-paint-portal-help")),
        floating(FloatingKind::SquarePortal, msg!("hero-paint-square-portal"), msg!("hero-paint-portal-help")),
        PaletteEntry::piece('H', msg!("hero-paint-hub"), msg!("hero-paint-hub-help")),
        PaletteEntry::piece('F', msg!("hero-paint-firefly"), msg!("hero-paint-firefly-help")).counted_as(FIREFLY),
        PaletteEntry::piece(MOTH, msg!("hero-moth"), msg!("hero-paint-moth-help")),
        PaletteEntry::piece(PERCH, msg!("hero-paint-perch"), msg!("hero-paint-perch-help")),
        PaletteEntry::cover(ICE_LETTERS[1], msg!("hero-paint-ice"), msg!("hero-paint-ice-help")).counted_as(ICE),
        PaletteEntry::cover(ICE_LETTERS[0], msg!("hero-paint-cracked-ice"), msg!("hero-paint-cracked-ice-help"))
            .counted_as(ICE),
    ];
    const OPTIONS: &'static [LevelOption<HeroDesign>] = &[
        LevelOption {
            info: OptionInfo {
                id: "rows",
                name: msg!("hero-option-rows"),
                help: msg!("hero-option-rows-help"),
                values: OptionValues::Numbers(&[12, 16, 20, 24, 28, 32, 36]),
            },
            get: |design| design.rows as u32,
            set: |design, rows| design.rows = rows as usize,
        },
        LevelOption {
            info: OptionInfo {
                id: "hub-spin",
                name: msg!("hero-option-hub-spin"),
                help: msg!("hero-option-hub-spin-help"),
                values: OptionValues::Numbers(&[0, 8, 16, 24, 32, 48, 64]),
            },
            get: |design| design.hub_spin.round() as u32,
            set: |design, degrees| design.hub_spin = degrees.into(),
        },
        LevelOption {
            info: OptionInfo {
                id: "magnet-strength",
                name: msg!("hero-option-magnet-strength"),
                help: msg!("hero-option-magnet-strength-help"),
                values: OptionValues::Numbers(&[20, 40, 60, 80, 100, 120, 160, 200]),
            },
            get: |design| design.magnet_strength.round() as u32,
            set: |design, strength| design.magnet_strength = strength.into(),
        },
        LevelOption {
            info: OptionInfo {
                id: "magnet-speed",
                name: msg!("hero-option-magnet-speed"),
                help: msg!("hero-option-magnet-speed-help"),
                values: OptionValues::Numbers(&[1, 2, 3, 4, 5, 6]),
            },
            get: |design| design.magnet_speed.ceil() as u32,
            set: |design, speed| design.magnet_speed = speed.into(),
        },
    ];
    const FLOATING: &'static [char] = &{
        let [first, second, third, fourth] = FloatingKind::ALL;
        [first.letter(), second.letter(), third.letter(), fourth.letter(), MOTH, PERCH]
    };
    const USUAL_POINTS: u32 = 1000;
    const USUAL_HEALTH: u32 = 20;
    const GENERATE: Option<fn(u64) -> HeroDesign> =
        Some(|seed| HeroDesign { grid: generate::grid(seed), ..HeroDesign::default() });

    fn empty_grid(design: &HeroDesign) -> Grid {
        Grid::empty(LATTICE, design.rows)
    }

    fn grid(design: &HeroDesign) -> &Grid {
        &design.grid
    }

    fn covers(design: &HeroDesign) -> Option<&Grid> {
        Some(&design.covers)
    }

    fn set_drawings(design: &mut HeroDesign, grid: Grid, covers: Grid) {
        (design.grid, design.covers) = (grid, covers);
    }

    fn set_mission(design: &mut HeroDesign, mission: Option<Mission>) {
        if mission.as_ref().is_none_or(|mission| mission.goal.kind() != GoalKind::Boss) {
            design.phases = None;
        }
        design.mission = mission;
    }

    fn can_cover(piece: Option<char>) -> bool {
        piece.and_then(BubbleKind::from_letter).is_some_and(|kind| kind != BubbleKind::Hub)
    }

    fn hanging(design: &HeroDesign) -> Vec<Cell> {
        let board = HeroBoard::new(design);
        let falling = Vec::from_iter(board.unsupported().into_iter().map(|index| board.positions()[index]));
        design.grid.cells().filter(|cell| falling.contains(&cell.centre())).collect()
    }

    fn warning(design: &HeroDesign) -> Option<Text<'static>> {
        let is_alone = |kind: FloatingKind| design.grid.filled().filter(|it| it.1 == kind.letter()).count() == 1;
        let mut portals = FloatingKind::ALL.into_iter().filter(|kind| kind.is_portal());
        portals.any(is_alone).then_some(msg!("hero-lone-portal"))
    }

    fn draw_cell(canvas: &mut Canvas, layer: PieceLayer, content: CellContent, centre: Vec2, settings: &Settings) {
        let ice = ICE_LETTERS.iter().position(|&ice| Some(ice) == content.cover).map_or(0, |index| index as u8 + 1);
        match content.piece.map(|letter| (BubbleKind::from_letter(letter), FloatingKind::from_letter(letter))) {
            Some((Some(kind), _)) => Piece { ice, ..Piece::new(kind, centre) }.draw(canvas, layer, settings),
            _ if layer == PieceLayer::Bubbles => {}
            Some((_, Some(kind))) => view::draw_floating(canvas, kind, centre),
            _ if content.piece == Some(MOTH) => canvas.sprite(Sprite::square("hero/moth", centre, 1.4)),
            _ if content.piece == Some(PERCH) => canvas.sprite(Sprite::square("hero/perch", centre, 1.0)),
            _ if ice > 0 => canvas.sprite(view::ice_sprite(ice, centre, 1.0)),
            _ => {}
        }
    }
}
