//! Dingle Pop: a keyboard-first shooter against a fuse, with the brothers Pip and Bo.

mod bot;
mod help;
mod import;
mod level;
mod odds;
mod rules;
mod screens;
mod standard;
mod versus;
mod view;

use std::marker::PhantomData;

use glam::Vec2;

use level::{Difficulty, DingleDesign, colour_of};
use rules::{BUMPER, Dingle};

use crate::base::Rng;
use crate::engine::canvas::{Canvas, Scene};
use crate::engine::profile::{SectionFormat, Settings};
use crate::game_api::{
    Driver, Game, GameDef, GridEditorFor, GridGame, PaletteEntry, PieceLayer, ScreenshotRecipe, Session, read_level,
    session_of,
};
use crate::sim::level::{Design, Grid, Level, patchwork};
use crate::sim::round::{Action, Rules};

pub static GAME_DEF: GameDef = GameDef {
    scene: Scene { name: DingleDesign::GAME, number: 4, bubbles: &view::BUBBLES },
    title: "Dingle Pop",
    title_sprite: "dingle/title",
    rules_version: Dingle::VERSION,
    commands: Dingle::COMMANDS,
    read_level: read_level::<Dingle>,
    read_data: None,
    backdrop: screens::meadow,
    menu: |game, cx| Box::new(screens::DingleMenu::new(game, cx)),
    end_screen: Some(|outcome, _| match outcome.launch.level.players() {
        1 => Box::new(screens::SoloEnding::new(outcome)),
        _ => Box::new(versus::MatchEnding::new(outcome)),
    }),
    section: Some(SectionFormat::of::<screens::DingleProfile>()),
    steward: None,
    price_screen: None,
    play_tune: Some("dingle-play"),
    pause_keys: &[Action::Back, Action::Confirm],
    help: help::HELP,
    usual_level: ["stripes"; 2],
    showpiece: "butterfly",
    showpiece_from: 0.0,
    daily: None,
    check_replay: Some(standard::check),
    sights: &[
        ("intro", ScreenshotRecipe::Clicks { controls: &["story"], seconds: 12.0 }),
        ("intro-barrel", ScreenshotRecipe::Clicks { controls: &["story"], seconds: 18.2 }),
        ("controls", ScreenshotRecipe::Clicks { controls: &["controls"], seconds: 0.0 }),
        ("difficulty", ScreenshotRecipe::Clicks { controls: &["difficulty", "tab-1"], seconds: 0.0 }),
        ("yours", ScreenshotRecipe::Clicks { controls: &["difficulty", "yours"], seconds: 0.0 }),
        ("scores", ScreenshotRecipe::Clicks { controls: &["scores"], seconds: 0.0 }),
        ("lobby", ScreenshotRecipe::Clicks { controls: &["versus"], seconds: 0.3 }),
        ("versus-start", ScreenshotRecipe::Clicks { controls: &["versus", "opponent-0"], seconds: 2.4 }),
        (
            "versus",
            ScreenshotRecipe::Watch {
                level: "versus",
                until: |round| round.detail["fields"][1]["incoming"].as_u64() > Some(3),
                seconds: 0.3,
            },
        ),
        (
            "versus-break",
            ScreenshotRecipe::Watch { level: "versus", until: |round| round.detail["phase"] == "break", seconds: 1.0 },
        ),
        (
            "versus-end",
            ScreenshotRecipe::Script { level: "versus", steps: "player 1\ncommand computer 2\nhold left\nwait 900" },
        ),
        ("fuse", ScreenshotRecipe::Script { level: "stripes", steps: "wait 5.4" }),
        ("lost", ScreenshotRecipe::Script { level: "stripes", steps: "wait 900" }),
        ("name", ScreenshotRecipe::AfterRound(&["sign"])),
        ("medium", ScreenshotRecipe::Watch { level: "08", until: |round| round.detail["turns"] == 8, seconds: 0.6 }),
        ("hard", ScreenshotRecipe::Watch { level: "13", until: |round| round.detail["turns"] == 14, seconds: 0.6 }),
        ("insane", ScreenshotRecipe::Watch { level: "19", until: |round| round.detail["turns"] == 14, seconds: 0.6 }),
    ],
    odds: Some(odds::report),
    grid_editor: Some(&GridEditorFor::<Dingle>(PhantomData)),
    import: Some(import::FROZEN_BUBBLE),
};

impl Game for Dingle {
    type View = view::DingleView;

    fn session(level: Level<DingleDesign>, seed: u64, driver: Driver) -> Box<dyn Session> {
        match level.design.versus {
            true => session_of::<versus::Versus>(level, seed, driver),
            false => session_of::<Self>(level, seed, driver),
        }
    }
}

const fn ball(letter: char, name: &'static str) -> PaletteEntry {
    PaletteEntry { letter, name, help: "Pops in a chain of three or more." }
}

impl GridGame for Dingle {
    const PALETTE: &'static [PaletteEntry] = &[
        ball('1', "Red"),
        ball('2', "Yellow"),
        ball('3', "Blue"),
        ball('4', "Green"),
        ball('5', "Purple"),
        ball('6', "Orange"),
        ball('7', "White"),
        ball('8', "Pink"),
        PaletteEntry { letter: BUMPER, name: "Bumper", help: "Shots bounce off it. It holds nothing up." },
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
