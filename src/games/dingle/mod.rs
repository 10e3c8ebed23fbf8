//! Dingle Pop: a keyboard-first shooter against a fuse, with the brothers Pip and Bo.

mod bot;
mod draft;
mod editor;
mod help;
mod honours;
mod import;
mod level;
mod odds;
mod piece_lessons;
mod rules;
mod screens;
mod standard;
mod versus;
mod view;

use level::DingleDesign;
use rules::Dingle;

use crate::engine::canvas::Scene;
use crate::engine::profile::SectionFormat;
use crate::game_api::prizes::Dressing;
use crate::game_api::{
    Driver, Feats, FeaturedLevels, Game, GameDef, GameLook, GameTools, PlayDef, RulesDef, ScreenshotRecipe, Session,
    boxed_screen, rules_of, session_of,
};
use crate::sim::level::{Design, Level};
use crate::sim::round::Action;
use crate::ui::msg;

pub static GAME_DEF: GameDef = GameDef {
    scene: Scene { name: DingleDesign::GAME, number: 4, bubbles: &view::BUBBLES },
    title: "Dingle Pop",
    shown_title: msg!("title-dingle"),
    rules: RulesDef::of::<Dingle>(),
    levels: FeaturedLevels {
        usual: ["stripes"; 2],
        showpiece: "butterfly",
        showpiece_from: 0.0,
        mission_pictured_at: 0.8,
        daily: None,
    },
    look: GameLook {
        title_sprite: "dingle/title",
        title_sign: None,
        map_stall: "pier/stall-dingle",
        backdrop: screens::meadow,
        play_tune: Some("dingle-play"),
        dressing: Dressing {
            cannon: Some(&view::CANNON_ART),
            scenery: &["dingle/hills", "dingle/cave", "dingle/clouds", "dingle/volcano"],
        },
    },
    menu: Some(|game, cx| boxed_screen(screens::DingleMenu::new(game, cx))),
    help: help::HELP,
    honours: honours::HONOURS,
    play: PlayDef {
        pause_keys: &[Action::Back, Action::Confirm],
        section: Some(SectionFormat::of::<screens::DingleProfile>()),
        hooks: Some(|launch, _, _| Box::new(versus::MatchHooks::new(launch))),
        ending_style: Some(|outcome, session, _| match outcome.launch.level.is_versus() {
            false => Box::new(screens::SoloEnding::new(outcome, rules_of(session))),
            true => Box::new(versus::MatchEnding::new(rules_of(session))),
        }),
        ..PlayDef::USUAL
    },
    tools: GameTools {
        check_replay: Some(standard::check),
        screenshots: SCREENSHOTS,
        odds: Some(odds::report),
        import: Some(import::FROZEN_BUBBLE),
        ..GameTools::NONE
    },
    grid_editor: Some(editor::EDITOR),
};

const SCREENSHOTS: &[(&str, ScreenshotRecipe)] = &[
    ("intro", ScreenshotRecipe::Clicks { controls: &["story"], seconds: 12.0 }),
    ("intro-barrel", ScreenshotRecipe::Clicks { controls: &["story"], seconds: 18.2 }),
    ("controls", ScreenshotRecipe::Clicks { controls: &["controls"], seconds: 0.0 }),
    ("difficulty", ScreenshotRecipe::Clicks { controls: &["difficulty", "tab-1"], seconds: 0.0 }),
    ("yours", ScreenshotRecipe::Clicks { controls: &["difficulty", "yours"], seconds: 0.0 }),
    ("scores", ScreenshotRecipe::Clicks { controls: &["scores"], seconds: 0.0 }),
    ("lobby", ScreenshotRecipe::Clicks { controls: &["versus"], seconds: 0.3 }),
    (
        "endless",
        ScreenshotRecipe::Watch {
            level: "endless",
            until: |round| round.detail["endless_rows"].as_u64() >= Some(18),
            seconds: 0.6,
        },
    ),
    ("together", ScreenshotRecipe::Clicks { controls: &["together"], seconds: 0.3 }),
    (
        "together-play",
        ScreenshotRecipe::Watch {
            level: "together-2-his-and-his",
            until: |round| round.detail["turns"].as_u64() > Some(6),
            seconds: 0.4,
        },
    ),
    ("versus-robot", ScreenshotRecipe::Clicks { controls: &["versus", "opponent-1"], seconds: 2.4 }),
    ("versus-start", ScreenshotRecipe::Clicks { controls: &["versus", "opponent-0"], seconds: 2.4 }),
    (
        "versus",
        ScreenshotRecipe::Watch {
            level: "versus-duel",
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
    (
        "mission-locks",
        ScreenshotRecipe::Watch {
            level: "mission-12-jailbreak",
            until: |round| round.detail["turns"] == 4,
            seconds: 0.8,
        },
    ),
    (
        "mission-boss",
        ScreenshotRecipe::Watch {
            level: "mission-14-the-last-sneeze",
            until: |round| round.detail["turns"] == 6,
            seconds: 0.8,
        },
    ),
    (
        "mission-finale",
        ScreenshotRecipe::Watch {
            level: "mission-03-out-of-the-nest",
            until: |round| round.detail["finale"] == true,
            seconds: 1.5,
        },
    ),
    ("insane", ScreenshotRecipe::Watch { level: "19", until: |round| round.detail["turns"] == 14, seconds: 0.6 }),
];

impl Game for Dingle {
    type View = view::DingleView;

    fn note_feats(&self, events: &[Self::Event], feats: &mut Feats) {
        honours::note_feats(self, events, feats);
    }

    fn session(level: Level<DingleDesign>, seed: u64, driver: Driver) -> Box<dyn Session> {
        match level.design.versus {
            true => session_of::<versus::Versus>(level, seed, driver),
            false => session_of::<Self>(level, seed, driver),
        }
    }
}
