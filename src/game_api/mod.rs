//! All that a game implements, and all that it may ask for. The application knows games only through this.

mod achievements;
mod any_level;
mod any_screen;
mod close_up;
pub mod daily;
mod design_parts;
mod ending;
mod field_mapping;
mod game_def;
mod grid_editor;
mod help;
mod hooks;
mod latest_pops;
mod launch;
mod lens;
mod level_list;
pub mod level_paths;
pub mod library;
pub mod menu;
pub mod mission;
mod mission_maker;
pub mod pack;
pub mod prizes;
mod question;
pub mod rating;
mod removed_bodies;
mod request;
mod round_journal;
mod scenery;
pub mod score_migration;
mod screen;
mod seekable_replay;
mod services;
mod session;
pub mod shooting;
mod slowdown;
pub mod standard;
mod typed_session;
pub mod unfinished;
mod view;

pub use achievements::{Achievement, Feats, Honours, Measure};
pub use any_level::{AnyLevel, design_of};
pub use any_screen::{AnyScreen, ScreenRunner, boxed_screen};
pub use close_up::CloseUp;
pub use design_parts::{CellContent, DesignParts, LevelOption, OptionInfo, OptionValues, PaletteEntry};
pub use ending::{EndingButtons, EndingOptions, EndingStyle, NameBackdrop, Outcome, RoundReport, TallyLine};
pub use field_mapping::FieldMapping;
pub use game_def::{
    Converted, DataReader, FeaturedLevels, Game, GameDef, GameLook, GameTools, Import, PlayDef, RulesDef,
    ScreenshotRecipe,
};
pub use grid_editor::{GridEditor, GridEditorFor, GridGame};
pub use help::{ControlHelp, Help, Lesson, LessonClip, PieceLesson};
pub use hooks::{Exit, ProfileUpdate, RoundChoice, RoundHooks};
pub use launch::{Launch, NextLevel};
pub use lens::Lens;
pub use level_list::LevelList;
pub use mission_maker::MissionMaker;
pub use question::Question;
pub use removed_bodies::RemovedBodies;
pub use request::{Notice, NoticeKind, Request, Route};
pub use scenery::{LevelSetting, PICTURE_SHAPE, Scenery, draw_mods_frame};
pub use screen::{Reply, Screen, ScreenInfo, ScreenInput, ScreenKind};
pub use seekable_replay::{SeekPoint, SeekableReplay};
pub use services::Services;
pub use session::{
    BotSeat, Driver, RoundPicture, RoundProgress, Session, SessionStage, SessionWork, Snapshot, ViewerState,
};
pub use slowdown::Slowdown;
pub use typed_session::{rules_of, session_of};
pub use view::{DrawContext, GameView, PAUSE_BUTTON_SIZE, RoundParts, RoundStyle};
