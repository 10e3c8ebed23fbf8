//! How a round ended, and how a game dresses the one end screen that shows it.

use std::ops::Range;

use super::prizes::TicketPay;
use super::{Launch, Services};
use crate::base::ease;
use crate::sim::round::{RoundState, RoundStatus};
use crate::ui::{Node, Painter, Text, Ui, msg};

/// One line of how a score, or a reward, adds up.
#[derive(Clone, Copy)]
pub struct TallyLine {
    pub label: Text<'static>,
    pub icon: Option<&'static str>,
    pub count: i64,
    pub points: i64,
}

impl TallyLine {
    pub fn new(label: Text<'static>, count: impl Into<i64>, points: i64) -> Self {
        Self { label, icon: None, count: count.into(), points }
    }
}

/// What a game says of a round that has ended.
#[derive(Clone)]
pub struct RoundReport {
    pub headline: Text<'static>,
    /// The effect that sounds at the moment of the end.
    pub sound: &'static str,
    pub tally: Vec<TallyLine>,
    /// The label of the button that begins it again.
    pub again: Text<'static>,
}

impl RoundReport {
    pub fn new(state: RoundState, tally: Vec<TallyLine>) -> Self {
        let (headline, sound) = match state {
            RoundState::Won => (msg!("ending-won"), "ui/won"),
            RoundState::Lost => (msg!("ending-lost"), "ui/lost"),
            RoundState::Over => (msg!("ending-time-up"), "ui/over"),
            RoundState::Playing => (msg!("ending-cut-short"), "ui/over"),
        };
        Self { headline, sound, tally, again: msg!("ending-retry") }
    }
}

pub struct Outcome {
    pub launch: Launch,
    pub status: RoundStatus,
    pub report: RoundReport,
    /// What the game's hooks have given the player for the round.
    pub rewards: Vec<TallyLine>,
    /// None where no person has earned anything, as in a bot's round.
    pub tickets: Option<TicketPay>,
    /// The score's place in the top ten, from 0, and the name of its replay.
    pub ranked: Option<(usize, String)>,
    /// The level's best score, which may be this one.
    pub best: Option<i64>,
    /// How long the end screen has shown.
    pub seconds: f32,
}

impl Outcome {
    pub const COUNT_SECONDS: f32 = 0.9;

    /// How much of `total` has been counted up, if its count waits for `earlier` others.
    pub fn counted(&self, total: i64, earlier: u8) -> i64 {
        let share = ease::out(self.seconds / Self::COUNT_SECONDS - f32::from(earlier));
        (total as f64 * f64::from(share)).round() as i64
    }

    pub fn counted_score(&self) -> i64 {
        self.counted(self.status.score, 0)
    }

    pub fn is_record(&self) -> bool {
        matches!(self.ranked, Some((0, _))) && self.status.score > 0
    }

    pub fn stars(&self) -> usize {
        self.launch.level.stars_for(self.status.score, self.status.state == RoundState::Won)
    }

    /// A line on where the score stands.
    pub fn standing(&self) -> Text<'_> {
        match (&self.ranked, self.best) {
            _ if self.is_record() => msg!("ending-record"),
            (Some((rank @ 1.., _)), Some(best)) => msg!("ending-place", place = rank + 1, best = best),
            (_, Some(best)) => msg!("best-score", score = best),
            (_, None) => Text::Authored(&self.launch.level.about().name),
        }
    }
}

/// The end screen owns the counting, the name entry and every way on. A style gives it a game's look.
pub trait EndingStyle {
    fn options(&self) -> EndingOptions {
        EndingOptions::USUAL
    }

    /// Called once a frame with the seconds that the screen has just shown, for sounds and particles.
    fn update(&mut self, _span: Range<f32>, _outcome: &Outcome, _cx: &mut Services) {}

    /// Lays out `buttons` with the game's own picture of `outcome`. A control of the style's own is a toy, whose action
    /// is its number.
    fn view<'a>(&'a self, ui: Ui<'a, usize>, outcome: &'a Outcome, buttons: EndingButtons<'a>) -> Node<'a>;

    /// Called when one of the style's toys is pressed.
    fn poke(&mut self, _toy: usize, _outcome: &Outcome, _cx: &mut Services) {}

    /// What fills the window behind the dialog that asks for a name. Without it, the round shows through.
    fn name_backdrop(&self) -> Option<NameBackdrop> {
        None
    }
}

pub type NameBackdrop = Box<dyn Fn(&mut Painter)>;

#[derive(Clone, Copy)]
pub struct EndingOptions {
    /// The names of the end screen, of its button that asks for a name, and of the dialog that then opens.
    pub screen_name: &'static str,
    pub name_button: &'static str,
    pub name_screen_name: &'static str,
    /// With this label, the name button is the primary one for as long as the player has given no name.
    pub name_invitation: Option<Text<'static>>,
    pub next_label: Text<'static>,
    /// A lost run may go on from its last passed stage.
    pub offers_stage_restart: bool,
    /// When the fanfare for a record sounds.
    pub record_seconds: f32,
}

impl EndingOptions {
    pub const USUAL: Self = Self {
        screen_name: "results",
        name_button: "name",
        name_screen_name: "name",
        name_invitation: None,
        next_label: msg!("ending-next"),
        offers_stage_restart: false,
        record_seconds: 1.4,
    };
}

/// A button that does not apply to the round is left out of whatever it is put in. The likeliest one is primary.
pub struct EndingButtons<'a> {
    /// The tickets that were paid, over a row with the player's name and the way to the top ten.
    pub ranking: Node<'a>,
    pub restart_stage: Node<'a>,
    pub restart: Node<'a>,
    pub next: Node<'a>,
    pub leave: Node<'a>,
    /// It leads to the front door. A style need not show it.
    pub home: Node<'a>,
}
