//! Bubble Hero: a 90-second bubble shooter with magnets and chaining specials.

mod bot;
mod generate;
mod help;
mod import;
mod level;
mod menu;
mod rules;
mod view;

use std::marker::PhantomData;

use glam::Vec2;

use level::HeroDesign;
use rules::{BubbleKind, Hero};

use crate::engine::canvas::{Canvas, Scene};
use crate::engine::profile::Settings;
use crate::game_api::{Game, GameDef, GridEditorFor, GridGame, PaletteEntry, PieceLayer, read_level};
use crate::sim::level::{Design, Grid};
use crate::sim::round::{Action, Rules};

pub static ENTRY: GameDef = GameDef {
    scene: Scene { name: HeroDesign::GAME, number: 1, bubbles: &view::BUBBLES },
    title: "Bubble Hero",
    title_sprite: "hero/title",
    rules_version: Hero::VERSION,
    commands: Hero::COMMANDS,
    read_level: read_level::<Hero>,
    read_data: None,
    backdrop: view::backdrop,
    menu: |game, _| Box::new(menu::HeroMenu(game)),
    end_screen: None,
    section: None,
    steward: None,
    price_screen: None,
    play_tune: None,
    pause_keys: &[Action::Back],
    help: help::HELP,
    usual_level: ["bunting"; 2],
    showpiece: "fireworks",
    showpiece_from: 0.0,
    daily: None,
    check_replay: None,
    sights: &[],
    odds: None,
    grid_editor: Some(&GridEditorFor::<Hero>(PhantomData)),
    import: Some(import::IOS),
};

impl Game for Hero {
    type View = view::HeroView;
}

impl GridGame for Hero {
    const PALETTE: &'static [PaletteEntry] = &[
        PaletteEntry { letter: 'B', name: "Blue", help: "Pops in a group of three or more." },
        PaletteEntry { letter: 'G', name: "Green", help: "Pops in a group of three or more." },
        PaletteEntry { letter: 'Y', name: "Yellow", help: "Pops in a group of three or more." },
        PaletteEntry { letter: 'R', name: "Red", help: "Pops in a group of three or more." },
        PaletteEntry { letter: 'X', name: "Indestructible", help: "Goes only by a special, or by falling." },
        PaletteEntry { letter: 'L', name: "Lightning", help: "Removes its whole row." },
        PaletteEntry { letter: 'O', name: "Bomb", help: "Removes all that touch it." },
        PaletteEntry { letter: 'S', name: "Star", help: "Removes all of the shot's colour." },
        PaletteEntry { letter: 'M', name: "Magnet", help: "Bends every shot towards itself." },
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
