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

use crate::engine::canvas::{Canvas, PieceLayer, Scene};
use crate::engine::profile::Settings;
use crate::game_api::{
    FeaturedLevels, Game, GameDef, GameLook, GameTools, GridEditorFor, GridGame, PaletteEntry, PlayDef, RulesDef,
    boxed_screen,
};
use crate::sim::level::{Design, Grid};
use crate::ui::msg;

pub static GAME_DEF: GameDef = GameDef {
    scene: Scene { name: HeroDesign::GAME, number: 1, bubbles: &view::BUBBLES },
    title: "Bubble Hero",
    rules: RulesDef::of::<Hero>(),
    levels: FeaturedLevels { usual: ["bunting"; 2], showpiece: "fireworks", showpiece_from: 0.0, daily: None },
    look: GameLook { title_sprite: "hero/title", backdrop: view::backdrop, play_tune: None },
    menu: |game, _| boxed_screen(menu::HeroMenu(game)),
    help: help::HELP,
    play: PlayDef::USUAL,
    tools: GameTools { import: Some(import::IOS), ..GameTools::NONE },
    grid_editor: Some(&GridEditorFor::<Hero>(PhantomData)),
};

impl Game for Hero {
    type View = view::HeroView;
}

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
