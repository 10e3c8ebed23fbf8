//! What the designer edits in a Bubble Hero level.

use std::marker::PhantomData;

use glam::Vec2;

use super::level::HeroDesign;
use super::rules::{BubbleKind, Hero};
use super::{generate, view};
use crate::engine::canvas::{Canvas, PieceLayer};
use crate::engine::profile::Settings;
use crate::game_api::{GridEditor, GridEditorFor, GridGame, PaletteEntry};
use crate::sim::level::Grid;
use crate::ui::msg;

pub const EDITOR: &dyn GridEditor = &GridEditorFor::<Hero>(PhantomData);

impl GridGame for Hero {
    const PALETTE: &'static [PaletteEntry] = &[
        PaletteEntry { letter: 'B', name: msg!("hero-blue"), help: msg!("hero-colour-help") },
        PaletteEntry { letter: 'G', name: msg!("hero-green"), help: msg!("hero-colour-help") },
        PaletteEntry { letter: 'Y', name: msg!("hero-yellow"), help: msg!("hero-colour-help") },
        PaletteEntry { letter: 'R', name: msg!("hero-red"), help: msg!("hero-colour-help") },
        PaletteEntry { letter: 'X', name: msg!("hero-indestructible"), help: msg!("hero-indestructible-help") },
        PaletteEntry { letter: 'L', name: msg!("hero-lightning"), help: msg!("hero-lightning-help") },
        PaletteEntry { letter: 'O', name: msg!("hero-bomb"), help: msg!("hero-bomb-help") },
        PaletteEntry { letter: 'S', name: msg!("hero-star"), help: msg!("hero-star-help") },
        PaletteEntry { letter: 'M', name: msg!("hero-magnet"), help: msg!("hero-magnet-help") },
    ];

    fn grid(design: &HeroDesign) -> &Grid {
        &design.grid
    }

    fn with_grid(design: &HeroDesign, grid: Grid) -> HeroDesign {
        HeroDesign { grid, ..design.clone() }
    }

    fn generate(seed: u64) -> HeroDesign {
        HeroDesign { grid: generate::grid(seed), ..HeroDesign::default() }
    }

    fn draw_piece(canvas: &mut Canvas, layer: PieceLayer, letter: char, centre: Vec2, settings: &Settings) {
        if let Some(kind) = BubbleKind::from_letter(letter) {
            view::Piece::new(kind, centre).draw(canvas, layer, settings);
        }
    }
}
