//! What a game is built from, and what the arcade knows of one. It is the seam between `app` and `games`.

pub mod daily;
mod game_def;
mod grid_editor;
mod help;
mod hooks;
mod launch;
pub mod library;
pub mod menu;
mod outcome;
pub mod rating;
mod removed_bodies;
pub mod score_migration;
mod screen;
mod seekable_replay;
mod services;
mod session;
pub mod shooting;
pub mod standard;
mod view;

pub use game_def::{AnyLevel, Converted, DataReader, Game, GameDef, Import, ScreenshotRecipe, design_of, read_level};
pub use grid_editor::{GridEditor, GridEditorFor, GridGame, PaletteEntry, PieceLayer};
pub use help::{Help, Lesson, LessonClip, draw_ways};
pub use hooks::{RoundHooks, Settlement};
pub use launch::{Launch, NextLevel};
pub use outcome::{Outcome, retries};
pub use removed_bodies::RemovedBodies;
pub use screen::{Answer, Move, Reply, Route, Screen};
pub use seekable_replay::{SeekPoint, SeekableReplay};
pub use services::{Notice, Services};
pub use session::{Driver, Session, Snapshot, ViewerState, rules_of, session_of};
pub use view::{DrawContext, GameView, Places, RoundReport, TallyLine};
