//! A round in play, of any game: its rules, whoever steers it, and its view.

use std::any::Any;
use std::sync::Arc;

use glam::Vec2;

use super::{
    AnyLevel, CloseUp, Feats, FieldMapping, GameDef, Lens, RoundParts, RoundReport, RoundStyle, Scenery, Services,
};
use crate::base::Rect;
use crate::engine::audio::SoundCues;
use crate::engine::canvas::Canvas;
use crate::engine::profile::Settings;
use crate::sim::round::charms::CharmRack;
use crate::sim::round::{
    Action, BotSkill, Checksum, Control, Input, InputTape, MissionProgress, Replay, RoundStatus, RoundSummary,
};
use crate::ui::{Catalogue, Node, Painter, Ui};

/// Who steers a round.
#[derive(Clone, Debug, PartialEq)]
pub enum Driver {
    Person,
    /// The bot takes every seat.
    Bot,
    /// As [`Driver::Bot`], but at this skill.
    SkilledBot(BotSkill),
    /// A bot with luck of its own, so that several who get one level and seed each play their own way.
    RivalBot {
        skill: Option<BotSkill>,
        number: u8,
    },
    Tape(InputTape),
}

impl Driver {
    pub fn bot(skill: Option<BotSkill>) -> Self {
        skill.map_or(Self::Bot, Self::SkilledBot)
    }

    pub fn skill(&self) -> Option<BotSkill> {
        match *self {
            Self::SkilledBot(skill) => Some(skill),
            Self::RivalBot { skill, .. } => skill,
            Self::Person | Self::Bot | Self::Tape(_) => None,
        }
    }
}

/// A seat that a bot takes, in a level for several players.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BotSeat {
    pub player: u8,
    pub strength: u8,
}

/// Runs a round.
pub trait Session: RoundProgress + RoundPicture + Any + Send {
    /// Runs one tick of the intro, the round or its aftermath.
    fn tick(&mut self, cues: &mut SoundCues);
    /// Runs one tick of the round, which the view never hears of.
    fn skip(&mut self);
    /// Runs one tick of the round even during the intro, so that what has been sent shows at once.
    fn tick_now(&mut self);
    /// Keeps a person's input for the next tick.
    fn send(&mut self, input: Input);
    /// Adds an input to the next tick, whoever steers.
    fn impose(&mut self, input: Input) {
        self.send(input);
    }
    /// Makes the intro end this long from now.
    fn set_intro_seconds_left(&mut self, seconds: f32);
    fn seat_bot(&mut self, seat: BotSeat);
    /// The same round from this tick on, in other hands. Bots that have played beside a person keep their seats.
    fn fork(&self, driver: Driver) -> Box<dyn Session>;
    /// What has been done since this was last called.
    fn take_feats(&mut self) -> Feats;
    fn snapshot(&self) -> Arc<dyn Snapshot>;

    /// Only a session that is made of other games' rounds has one.
    fn stage(&self) -> Option<SessionStage> {
        None
    }

    /// Slow work that a coming tick needs. Once this has been asked, a tick waits for the work and no longer does it.
    fn work_ahead(&mut self) -> Option<SessionWork> {
        None
    }
}

pub type SessionWork = Box<dyn FnOnce() + Send>;

/// What a session that is made of other games' rounds is showing.
pub struct SessionStage {
    /// There is none between two rounds.
    pub round: Option<(&'static GameDef, Arc<dyn AnyLevel>)>,
    pub tune: &'static str,
}

impl dyn Session + '_ {
    /// Presses and releases one of the first player's actions.
    pub fn press(&mut self, action: Action) {
        Control::press(action).into_iter().for_each(|control| self.send(control.by(0)));
    }

    /// For the field when it is shown at `place`.
    pub fn field_mapping(&self, place: Rect) -> FieldMapping {
        FieldMapping::new(place, self.field_size(), self.style().can_transpose)
    }

    /// Draws the round, which is one of `game`'s, with its field at `field`, as much of it as shows in `frame`.
    pub fn draw_through(&self, frame: Rect, field: Rect, game: &GameDef, viewer: ViewerState, painter: &mut Painter) {
        let pen = painter.canvas.pen.clipped(frame).in_scene(game.scene);
        painter.with(pen, |painter| {
            // The game draws its place as it would in a window of this shape.
            painter.in_window(frame, |painter| self.draw_backdrop(painter));
            self.draw_field(painter.canvas, field, viewer);
        });
    }

    pub fn run_to_end(&mut self) {
        while !self.is_finished() {
            self.skip();
        }
    }

    /// The first player's.
    pub fn status(&self) -> RoundStatus {
        self.status_of(0)
    }
}

/// How a round stands.
pub trait RoundProgress {
    /// The round has ended, or its tape has.
    fn is_finished(&self) -> bool;
    fn ticks(&self) -> u32;
    /// It grows whenever something happens.
    fn events_seen(&self) -> usize;
    /// The number of seats that no bot has taken.
    fn people(&self) -> u8;
    fn status_of(&self, player: u8) -> RoundStatus;
    /// Where the level has a mission.
    fn mission(&self) -> Option<&MissionProgress>;
    /// Where the round is played with charms.
    fn charms(&self) -> Option<&CharmRack>;
    /// Those of the last tick that was played.
    fn last_inputs(&self) -> &[Input];
    fn checksum(&self) -> Checksum;
    fn summary(&self) -> RoundSummary;
    fn replay(&self) -> Replay;
    /// About what a snapshot takes, which also tells how much work a tick is.
    fn bytes(&self) -> usize;
}

/// How a round looks. These are its [`GameView`](super::GameView)'s functions, with the rules filled in.
pub trait RoundPicture {
    fn style(&self) -> RoundStyle;
    /// Until the round begins; negative once it has.
    fn intro_seconds_left(&self) -> f32;
    fn field_size(&self) -> Vec2;
    fn frame(&self, area: Rect) -> Rect;
    fn draw_backdrop(&self, painter: &mut Painter);
    fn draw_field(&self, canvas: &mut Canvas, place: Rect, viewer: ViewerState);
    /// The whole round, backdrop included, for the viewport of `ui`.
    fn view<'a>(&'a self, ui: Ui<'a, Action>, viewer: ViewerState<'a>, parts: RoundParts<'a>) -> Node<'a>;
    /// Only a mission has one.
    fn winning_moment(&self) -> Option<Vec2>;
    fn report(&self) -> RoundReport;

    fn zoom_focus(&self) -> Option<Vec2> {
        None
    }
}

/// What drawing needs to know from outside the round.
#[derive(Clone, Copy)]
pub struct ViewerState<'a> {
    pub blend: f32,
    pub pointer: Option<Vec2>,
    pub best: Option<i64>,
    pub is_newcomer: bool,
    pub close_up: CloseUp,
    pub lens: Lens,
    /// It takes the place of the game's own backdrop.
    pub scenery: Option<Scenery>,
    pub settings: &'a Settings,
    pub catalogue: &'a Catalogue,
}

impl<'a> ViewerState<'a> {
    /// For someone who only watches.
    pub fn watching(blend: f32, cx: &'a Services) -> Self {
        Self {
            blend,
            pointer: None,
            best: None,
            is_newcomer: false,
            close_up: CloseUp::default(),
            lens: Lens::default(),
            scenery: None,
            settings: &cx.settings,
            catalogue: &cx.catalogue,
        }
    }
}

/// A moment of a round, from which it can be played on.
pub trait Snapshot: Send + Sync {
    fn ticks(&self) -> u32;
    fn bytes(&self) -> usize;
    /// `replay` must be the one that led here.
    fn resume(&self, replay: &Replay) -> Box<dyn Session>;
}
