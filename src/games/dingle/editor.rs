//! What the designer edits in a Dingle Pop level.

use std::marker::PhantomData;

use glam::Vec2;

use super::level::{Difficulty, DingleDesign, colour_of};
use super::rules::{BUMPER, Dingle};
use super::view;
use crate::base::Rng;
use crate::engine::canvas::{Canvas, PieceLayer};
use crate::engine::profile::Settings;
use crate::game_api::{GridEditor, GridEditorFor, GridGame, PaletteEntry};
use crate::sim::level::{Grid, patchwork};
use crate::ui::{Text, msg};

pub const EDITOR: &dyn GridEditor = &GridEditorFor::<Dingle>(PhantomData);

const fn ball(letter: char, name: Text<'static>) -> PaletteEntry {
    PaletteEntry { letter, name, help: msg!("dingle-ball-help") }
}

impl GridGame for Dingle {
    const PALETTE: &'static [PaletteEntry] = &[
        ball('1', msg!("dingle-red")),
        ball('2', msg!("dingle-yellow")),
        ball('3', msg!("dingle-blue")),
        ball('4', msg!("dingle-green")),
        ball('5', msg!("dingle-purple")),
        ball('6', msg!("dingle-orange")),
        ball('7', msg!("dingle-white")),
        ball('8', msg!("dingle-pink")),
        PaletteEntry { letter: BUMPER, name: msg!("dingle-bumper"), help: msg!("dingle-bumper-help") },
    ];
    const FLOATING: &'static [char] = &[BUMPER];

    fn grid(design: &DingleDesign) -> &Grid {
        &design.grid
    }

    fn with_grid(design: &DingleDesign, grid: Grid) -> DingleDesign {
        DingleDesign { grid, ..design.clone() }
    }

    fn generate(seed: u64) -> DingleDesign {
        let usual = DingleDesign { difficulty: Difficulty::Medium, ..DingleDesign::default() };
        DingleDesign {
            grid: patchwork(&usual.grid, &['1', '2', '3', '4', '5'], &mut Rng::new(seed, "level", 0)),
            ..usual
        }
    }

    fn draw_piece(canvas: &mut Canvas, layer: PieceLayer, letter: char, centre: Vec2, settings: &Settings) {
        match (layer, colour_of(letter)) {
            (PieceLayer::Bubbles, Some(colour)) => canvas.bubble(centre, 0.5, view::gumball(colour, settings)),
            (PieceLayer::Emblems, None) => canvas.sprite(view::bumper(centre)),
            _ => {}
        }
    }
}
