//! What the designer edits in a Sushi Gone level: its one board, or that of its first stage.

use std::marker::PhantomData;
use std::sync::{Arc, LazyLock};

use glam::Vec2;

use super::level::{self, Mode, SushiDesign, SushiStage};
use super::rules::{Block, CRATE, DISH, ICE, SUSHI_NAMES, Sushi, SushiCover, WASABI};
use super::view::Face;
use crate::engine::canvas::{Canvas, PieceLayer, Sprite};
use crate::engine::profile::Settings;
use crate::game_api::{
    CellContent, GridEditor, GridEditorFor, GridGame, LevelOption, OptionInfo, OptionValues, PaletteEntry,
};
use crate::sim::level::{Goal, Grid, Limit, Mission};
use crate::ui::{Text, msg};

pub const EDITOR: &dyn GridEditor = &GridEditorFor::<Sushi>(PhantomData);

/// The grid of a level that draws none.
static ALL_DEALT: LazyLock<Grid> = LazyLock::new(level::empty_grid);

const fn sushi(kind: u8, name: Text<'static>) -> PaletteEntry {
    PaletteEntry::piece((b'A' + kind) as char, name, msg!("sushi-paint-sushi-help"))
        .counted_as(SUSHI_NAMES[kind as usize])
}

fn first_stage(design: &mut SushiDesign) -> &mut SushiStage {
    &mut Arc::make_mut(&mut design.stages)[0]
}

impl GridGame for Sushi {
    const PALETTE: &'static [PaletteEntry] = &[
        sushi(0, msg!("sushi-paint-salmon")),
        sushi(1, msg!("sushi-paint-maki")),
        sushi(2, msg!("sushi-paint-onigiri")),
        sushi(3, msg!("sushi-paint-tamago")),
        sushi(4, msg!("sushi-paint-temaki")),
        sushi(5, msg!("sushi-paint-octopus")),
        PaletteEntry::piece('*', msg!("sushi-paint-bomb"), msg!("sushi-paint-bomb-help")),
        PaletteEntry::piece('+', msg!("sushi-paint-chopsticks"), msg!("sushi-paint-chopsticks-help")),
        PaletteEntry::piece('@', msg!("sushi-paint-plate"), msg!("sushi-paint-plate-help")),
        PaletteEntry::piece('X', msg!("sushi-paint-crate"), msg!("sushi-paint-crate-help")).counted_as(CRATE),
        PaletteEntry::piece('Y', msg!("sushi-paint-strong-crate"), msg!("sushi-paint-strong-crate-help"))
            .counted_as(CRATE),
        PaletteEntry::piece('#', msg!("sushi-paint-hole"), msg!("sushi-paint-hole-help")),
        PaletteEntry::piece('W', msg!("sushi-paint-wasabi"), msg!("sushi-paint-wasabi-help")).counted_as(WASABI),
        PaletteEntry::piece('O', msg!("sushi-paint-dish"), msg!("sushi-paint-dish-help")).counted_as(DISH),
        PaletteEntry::piece('K', msg!("sushi-paint-crab"), msg!("sushi-paint-crab-help")),
        PaletteEntry::cover('I', msg!("sushi-paint-ice"), msg!("sushi-paint-ice-help")).counted_as(ICE),
        PaletteEntry::cover('J', msg!("sushi-paint-thick-ice"), msg!("sushi-paint-thick-ice-help")).counted_as(ICE),
        PaletteEntry::cover('<', msg!("sushi-paint-conveyor-left"), msg!("sushi-paint-conveyor-help")),
        PaletteEntry::cover('>', msg!("sushi-paint-conveyor-right"), msg!("sushi-paint-conveyor-help")),
    ];
    const OPTIONS: &'static [LevelOption<SushiDesign>] = &[
        LevelOption {
            info: OptionInfo {
                id: "kinds",
                name: msg!("sushi-option-kinds"),
                help: msg!("sushi-option-kinds-help"),
                values: OptionValues::Numbers(&[3, 4, 5, 6]),
            },
            get: |design| design.stages[0].kinds.into(),
            set: |design, kinds| first_stage(design).kinds = kinds as u8,
        },
        LevelOption {
            info: OptionInfo {
                id: "fever",
                name: msg!("sushi-option-fever"),
                help: msg!("sushi-option-fever-help"),
                values: OptionValues::Numbers(&[0, 6, 8, 10, 12, 15, 20, 30]),
            },
            get: |design| design.fever.unwrap_or(0),
            set: |design, charge| design.fever = (charge > 0).then_some(charge),
        },
        LevelOption {
            info: OptionInfo {
                id: "wasabi-spread",
                name: msg!("sushi-option-wasabi-spread"),
                help: msg!("sushi-option-wasabi-spread-help"),
                values: OptionValues::Numbers(&[0, 1, 2, 3, 4]),
            },
            get: |design| design.wasabi_spread,
            set: |design, cells| design.wasabi_spread = cells,
        },
    ];
    /// Every level has at least these kinds.
    const DEALT: &'static [char] = &['A', 'B', 'C'];
    const USUAL_POINTS: u32 = 5000;
    const USUAL_HEALTH: u32 = 20;

    /// A new design is a mission, since that needs nothing from the player's wallet.
    fn blank() -> SushiDesign {
        let mission = Mission::new(Goal::Score { points: Self::USUAL_POINTS }).with_limit(Limit::Steps, 20);
        SushiDesign::of_mission(mission, SushiStage::default())
    }

    fn empty_grid(_design: &SushiDesign) -> Grid {
        level::empty_grid()
    }

    fn grid(design: &SushiDesign) -> &Grid {
        design.stages[0].grid.as_ref().unwrap_or(&ALL_DEALT)
    }

    fn covers(design: &SushiDesign) -> Option<&Grid> {
        design.stages[0].covers.as_ref()
    }

    fn set_drawings(design: &mut SushiDesign, grid: Grid, covers: Grid) {
        let stage = first_stage(design);
        [stage.grid, stage.covers] = [grid, covers].map(|drawing| Some(drawing).filter(|it| *it != *ALL_DEALT));
    }

    /// A mission has one board, and a level that stops being one becomes a Challenge.
    fn set_mission(design: &mut SushiDesign, mission: Option<Mission>) {
        (design.mission, design.mode, design.stages) = (mission, Mode::Challenge, design.stages[..1].into());
    }

    fn can_cover(piece: Option<char>) -> bool {
        piece != Some(Block::Hole.letter())
    }

    fn draw_cell(canvas: &mut Canvas, layer: PieceLayer, content: CellContent, centre: Vec2, _settings: &Settings) {
        if layer != PieceLayer::Emblems {
            return;
        }
        let cover = content.cover.and_then(SushiCover::from_letter);
        let ice = cover.filter(|cover| matches!(cover, SushiCover::Ice | SushiCover::ThickIce));
        let conveyor = cover.filter(|_| ice.is_none());
        let block = content.piece.and_then(Block::from_letter);
        let block = block.map(|block| Sprite::square(block.sprite(Face::Calm), centre, 1.0));
        let lowest_first = [conveyor.map(|it| it.sprite(centre)), block, ice.map(|it| it.sprite(centre))];
        lowest_first.into_iter().flatten().for_each(|sprite| canvas.sprite(sprite));
    }
}
