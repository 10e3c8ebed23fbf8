//! What the designer edits in a Dingle Pop level.

use std::marker::PhantomData;

use glam::{Vec2, vec2};

use super::level::{Difficulty, DingleDesign, colour_of};
use super::rules::ball::{BUMPER, CHANGER, CHICK, CLOUD, COLOUR_NAMES, GRUMBLE, KEY, LOCK, SLIDERS};
use super::rules::{BallKind, Dingle, DingleBoard};
use super::view::{self, BallPicture};
use crate::base::{Rect, Rng};
use crate::engine::canvas::{Canvas, PieceLayer, Shape, Sprite};
use crate::engine::profile::Settings;
use crate::game_api::{
    CellContent, GridEditor, GridEditorFor, GridGame, LevelOption, OptionInfo, OptionValues, PaletteEntry,
};
use crate::sim::level::{Grid, Mission, patchwork};
use crate::sim::physics::lattice::Cell;
use crate::ui::{Text, msg};

pub const EDITOR: &dyn GridEditor = &GridEditorFor::<Dingle>(PhantomData);

/// The palette shows each cover on a ball of this colour.
const EXAMPLE_COLOUR: u8 = 3;

const fn ball(colour: u8, name: Text<'static>) -> PaletteEntry {
    let entry = PaletteEntry::piece((b'0' + colour) as char, name, msg!("dingle-ball-help"));
    entry.counted_as(COLOUR_NAMES[colour as usize - 1])
}

fn unless_off(value: u32) -> Option<u32> {
    (value > 0).then_some(value)
}

impl GridGame for Dingle {
    const PALETTE: &'static [PaletteEntry] = &[
        ball(1, msg!("dingle-red")),
        ball(2, msg!("dingle-yellow")),
        ball(3, msg!("dingle-blue")),
        ball(4, msg!("dingle-green")),
        ball(5, msg!("dingle-purple")),
        ball(6, msg!("dingle-orange")),
        ball(7, msg!("dingle-white")),
        ball(8, msg!("dingle-pink")),
        PaletteEntry::piece(BUMPER, msg!("dingle-bumper"), msg!("dingle-bumper-help")),
        PaletteEntry::piece(SLIDERS[0], msg!("dingle-paint-slider-left"), msg!("dingle-paint-slider-help")),
        PaletteEntry::piece(SLIDERS[1], msg!("dingle-paint-slider-right"), msg!("dingle-paint-slider-help")),
        PaletteEntry::piece(GRUMBLE, msg!("dingle-paint-grumble"), msg!("dingle-paint-grumble-help")),
        PaletteEntry::piece(CHICK, msg!("dingle-paint-chick"), msg!("dingle-paint-chick-help")).counted_as("chick"),
        PaletteEntry::cover(CHANGER, msg!("dingle-paint-changer"), msg!("dingle-paint-changer-help"))
            .counted_as("changer"),
        PaletteEntry::cover(CLOUD, msg!("dingle-paint-cloud"), msg!("dingle-paint-cloud-help")).counted_as("cloud"),
        PaletteEntry::cover(LOCK, msg!("dingle-paint-lock"), msg!("dingle-paint-lock-help")),
        PaletteEntry::cover(KEY, msg!("dingle-paint-key"), msg!("dingle-paint-key-help")).counted_as("key"),
    ];
    const OPTIONS: &'static [LevelOption<DingleDesign>] = &[
        LevelOption {
            info: OptionInfo {
                id: "difficulty",
                name: msg!("dingle-option-difficulty"),
                help: msg!("dingle-option-difficulty-help"),
                values: OptionValues::Choices(&[
                    msg!("dingle-easy"),
                    msg!("dingle-medium"),
                    msg!("dingle-hard"),
                    msg!("dingle-insane"),
                ]),
            },
            get: |design| design.difficulty as u32,
            set: |design, index| design.difficulty = Difficulty::ALL[index as usize],
        },
        LevelOption {
            info: OptionInfo {
                id: "columns",
                name: msg!("dingle-option-columns"),
                help: msg!("dingle-option-columns-help"),
                values: OptionValues::Numbers(&[6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]),
            },
            get: |design| design.columns as u32,
            set: |design, columns| design.columns = columns as usize,
        },
        LevelOption {
            info: OptionInfo {
                id: "swap",
                name: msg!("dingle-option-swap"),
                help: msg!("dingle-option-swap-help"),
                values: OptionValues::Switch,
            },
            get: |design| design.swap.into(),
            set: |design, is_on| design.swap = is_on > 0,
        },
        LevelOption {
            info: OptionInfo {
                id: "lava",
                name: msg!("dingle-option-lava"),
                help: msg!("dingle-option-lava-help"),
                values: OptionValues::Numbers(&[0, 4, 6, 8, 10, 12, 15, 20, 30]),
            },
            get: |design| design.lava_seconds.map_or(0, |seconds| seconds.round() as u32),
            set: |design, seconds| design.lava_seconds = unless_off(seconds).map(|seconds| seconds as f32),
        },
        LevelOption {
            info: OptionInfo {
                id: "ceiling",
                name: msg!("dingle-option-ceiling"),
                help: msg!("dingle-option-ceiling-help"),
                values: OptionValues::Numbers(&[0, 4, 5, 6, 7, 8, 10, 12, 15]),
            },
            get: |design| design.ceiling_drop_shots.unwrap_or(0),
            set: |design, shots| design.ceiling_drop_shots = unless_off(shots),
        },
        LevelOption {
            info: OptionInfo {
                id: "new-rows",
                name: msg!("dingle-option-new-rows"),
                help: msg!("dingle-option-new-rows-help"),
                values: OptionValues::Numbers(&[0, 4, 5, 6, 7, 8, 10, 12, 15]),
            },
            get: |design| design.new_row_shots.unwrap_or(0),
            set: |design, shots| design.new_row_shots = unless_off(shots),
        },
        LevelOption {
            info: OptionInfo {
                id: "timed-rows",
                name: msg!("dingle-option-timed-rows"),
                help: msg!("dingle-option-timed-rows-help"),
                values: OptionValues::Numbers(&[0, 6, 8, 10, 12, 15, 20, 30]),
            },
            get: |design| design.new_row_seconds.map_or(0, |seconds| seconds.round() as u32),
            set: |design, seconds| design.new_row_seconds = unless_off(seconds).map(|seconds| seconds as f32),
        },
        LevelOption {
            info: OptionInfo {
                id: "slider-speed",
                name: msg!("dingle-option-slider-speed"),
                help: msg!("dingle-option-slider-speed-help"),
                values: OptionValues::Numbers(&[1, 2, 3, 4, 5, 6]),
            },
            get: |design| design.slider_speed.round() as u32,
            set: |design, speed| design.slider_speed = speed as f32,
        },
        LevelOption {
            info: OptionInfo {
                id: "grumble-phases",
                name: msg!("dingle-option-grumble-phases"),
                help: msg!("dingle-option-grumble-phases-help"),
                values: OptionValues::Numbers(&[1, 2, 3]),
            },
            get: |design| design.grumble_phases,
            set: |design, phases| design.grumble_phases = phases,
        },
    ];
    const FLOATING: &'static [char] = &[BUMPER, SLIDERS[0], SLIDERS[1], GRUMBLE];
    const USUAL_POINTS: u32 = 3000;
    const USUAL_HEALTH: u32 = 30;
    const GENERATE: Option<fn(u64) -> DingleDesign> = Some(|seed| {
        let usual = DingleDesign { difficulty: Difficulty::Medium, ..DingleDesign::default() };
        let grid = patchwork(&usual.grid, &['1', '2', '3', '4', '5'], &mut Rng::new(seed, "level", 0));
        DingleDesign { grid, ..usual }
    });

    fn empty_grid(design: &DingleDesign) -> Grid {
        DingleDesign::empty(design.difficulty, design.columns).grid
    }

    fn grid(design: &DingleDesign) -> &Grid {
        &design.grid
    }

    fn covers(design: &DingleDesign) -> Option<&Grid> {
        design.covers.as_ref()
    }

    fn set_drawings(design: &mut DingleDesign, grid: Grid, covers: Grid) {
        (design.grid, design.covers) = (grid, Some(covers).filter(|covers| covers.filled().next().is_some()));
    }

    fn set_mission(design: &mut DingleDesign, mission: Option<Mission>) {
        design.mission = mission;
    }

    fn can_cover(piece: Option<char>) -> bool {
        piece.and_then(colour_of).is_some()
    }

    fn hanging(design: &DingleDesign) -> Vec<Cell> {
        let falling = DingleBoard::new(design).settle_at_start();
        design.grid.cells().filter(|cell| falling.iter().any(|ball| ball.at == cell.centre())).collect()
    }

    fn warning(design: &DingleDesign) -> Option<Text<'static>> {
        let has = |letter| design.covers.iter().flat_map(Grid::filled).any(|(_, cover)| cover == letter);
        (has(LOCK) && !has(KEY)).then_some(msg!("dingle-lock-without-key"))
    }

    fn draw_cell(canvas: &mut Canvas, layer: PieceLayer, content: CellContent, centre: Vec2, settings: &Settings) {
        let colour = content.piece.and_then(colour_of);
        match (layer, colour, content.cover) {
            (PieceLayer::Bubbles, Some(colour), None | Some(CLOUD)) => {
                canvas.bubble(centre, 0.5, view::gumball(colour, settings));
            }
            // The cloud is drawn small, so that the level's maker can see the colour that it will hide.
            (PieceLayer::Emblems, Some(_), Some(CLOUD)) => {
                canvas.sprite(Sprite::square("dingle/cloud", centre + vec2(0.06, 0.15), 0.82));
            }
            (_, _, Some(_)) => {
                let colour = colour.unwrap_or(EXAMPLE_COLOUR);
                let ball = BallPicture::new(colour, BallKind::under(content.cover, colour % 8 + 1), centre);
                ball.draw_layer(canvas, layer, settings);
            }
            (PieceLayer::Bubbles, _, None) => {}
            (PieceLayer::Emblems, _, None) => draw_fixture(canvas, content.piece, centre),
        }
    }
}

/// Draws a piece that is not a ball of some colour.
fn draw_fixture(canvas: &mut Canvas, piece: Option<char>, centre: Vec2) {
    match piece {
        Some(BUMPER) => canvas.sprite(view::bumper(centre)),
        Some(CHICK) => canvas.sprite(Sprite::square("dingle/chick", centre, 1.12)),
        Some(GRUMBLE) => canvas.sprite(Sprite::new("dingle/grumble", Rect::around(centre, view::GRUMBLE_SHAPE * 0.6))),
        Some(letter) if SLIDERS.contains(&letter) => {
            let (arrow, side) = if letter == SLIDERS[0] { ("icons/left", -1.0) } else { ("icons/right", 1.0) };
            let badge = centre + vec2(0.28 * side, 0.28);
            canvas.sprite(view::slider_sprite(centre));
            canvas.shape(Shape::circle(badge, 0.26, view::PLUM));
            canvas.sprite(Sprite::square(arrow, badge, 0.36));
        }
        _ => {}
    }
}
