//! How each kind of ball looks, on the field and as a goal's item.

use glam::{Vec2, vec2};

use super::art::{PLUM, gumball};
use super::sliders::GRUMBLE_SHAPE;
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{BubbleLook, Canvas, PieceLayer, Shape, Sprite};
use crate::engine::profile::Settings;
use crate::games::dingle::rules::ball::COLOUR_NAMES;
use crate::games::dingle::rules::{BANK_SHOT, BallKind};
use crate::ui::{Text, msg};

/// From a changer's centre to its badge, which shows the next colour.
const BADGE_OFFSET: Vec2 = vec2(0.27, 0.27);
const BADGE_RADIUS: f32 = 0.22;

/// One ball at one instant. A crowd of them is drawn a part at a time, which keeps the draw calls few.
#[derive(Clone, Copy)]
pub struct BallPicture {
    pub colour: u8,
    pub kind: BallKind,
    pub centre: Vec2,
    pub swell: f32,
    pub pop: f32,
    pub opacity: f32,
    /// It drives the ball's idle movement, and differs from ball to ball.
    pub seconds: f32,
    /// How far a changer is through its change, from 0 to 1.
    pub change: f32,
    /// That of a level's own piece.
    pub picture: Option<&'static str>,
}

impl BallPicture {
    pub fn new(colour: u8, kind: BallKind, centre: Vec2) -> Self {
        Self { colour, kind, centre, swell: 1.0, pop: 0.0, opacity: 1.0, seconds: 0.0, change: 1.0, picture: None }
    }

    pub fn draw_all(balls: impl Iterator<Item = Self> + Clone, canvas: &mut Canvas, settings: &Settings) {
        balls.clone().for_each(|ball| ball.draw_gumball(canvas, settings));
        balls.clone().for_each(|ball| ball.draw_emblem(canvas));
        balls.for_each(|ball| ball.draw_badge(canvas, settings));
    }

    /// One layer of a ball among other pieces. A changer's badge is flat here, since no bubble can lie over an emblem.
    pub fn draw_layer(&self, canvas: &mut Canvas, layer: PieceLayer, settings: &Settings) {
        if layer == PieceLayer::Bubbles {
            return self.draw_gumball(canvas, settings);
        }
        self.draw_emblem(canvas);
        if let BallKind::Changer { next } = self.kind {
            canvas.shape(Shape::circle(self.centre + BADGE_OFFSET, BADGE_RADIUS, gumball(next, settings).colour));
        }
    }

    fn draw_gumball(&self, canvas: &mut Canvas, settings: &Settings) {
        let size = match self.kind {
            BallKind::Chick | BallKind::Clouded => return,
            BallKind::Changer { .. } => 0.6 + 0.34 * ease::overshoot(self.change),
            _ => 1.0,
        };
        let look = BubbleLook { pop: self.pop, opacity: self.opacity, ..gumball(self.colour, settings) };
        canvas.bubble(self.centre, 0.5 * self.swell * size, look);
    }

    fn draw_emblem(&self, canvas: &mut Canvas) {
        let opacity = self.opacity * (1.0 - self.pop);
        if let BallKind::Own(_) = self.kind {
            // It is small, so that the ball's colour still shows.
            let pose = |sprite: Sprite| sprite.scaled(self.swell).tinted(Colour::WHITE.faded(opacity));
            canvas.own_piece(self.picture, self.centre, 0.75, pose);
        }
        let Some(emblem) = emblem(self.kind, self.centre, self.seconds) else { return };
        if matches!(self.kind, BallKind::Changer { .. }) {
            let turn = self.seconds * 0.5 + std::f32::consts::TAU / 3.0 * ease::out(self.change);
            canvas.sprite(emblem.scaled(self.swell).turned(turn).tinted(Colour::WHITE.faded(opacity)));
            let rim = (BADGE_RADIUS + 0.035) * ease::overshoot(self.change);
            canvas.shape(Shape::circle(self.centre + BADGE_OFFSET, rim + 0.025, PLUM.faded(opacity)));
            canvas.shape(Shape::circle(self.centre + BADGE_OFFSET, rim, Colour::WHITE.faded(opacity)));
        } else {
            canvas.sprite(emblem.scaled(self.swell).tinted(Colour::WHITE.faded(opacity)));
        }
    }

    fn draw_badge(&self, canvas: &mut Canvas, settings: &Settings) {
        if let BallKind::Changer { next } = self.kind {
            let look = BubbleLook { opacity: self.opacity * (1.0 - self.pop), ..gumball(next, settings) };
            canvas.bubble(self.centre + BADGE_OFFSET, BADGE_RADIUS * ease::overshoot(self.change), look);
        }
    }
}

/// What lies over a ball of this kind, or stands in its place.
pub fn emblem(kind: BallKind, centre: Vec2, seconds: f32) -> Option<Sprite> {
    let sway = |a_second: f32| ease::wave(seconds * a_second);
    Some(match kind {
        BallKind::Plain | BallKind::Own(_) => return None,
        BallKind::Changer { .. } => Sprite::square("dingle/changer", centre, 1.08),
        BallKind::Clouded => {
            Sprite::square("dingle/cloud", centre + vec2(0.0, 0.02 * sway(0.35)), 1.1).turned(0.06 * sway(0.23))
        }
        BallKind::Locked => Sprite::square("dingle/lock", centre, 1.04),
        // It hangs low, so that the ball's own symbol still shows.
        BallKind::Key => Sprite::square("dingle/key", centre + vec2(0.1, 0.16), 0.86).turned(0.25 + 0.14 * sway(0.7)),
        BallKind::Chick => {
            let name = if seconds % 2.7 > 2.55 { "dingle/chick-blink" } else { "dingle/chick" };
            Sprite::square(name, centre, 1.12).turned(0.12 * sway(0.6))
        }
    })
}

fn colour_named(item: &str) -> Option<u8> {
    COLOUR_NAMES.iter().position(|&name| name == item).map(|index| index as u8 + 1)
}

/// Fills the square `area` with the picture of a goal's item, or of the boss.
pub fn draw_goal_item(item: &str, canvas: &mut Canvas, area: Rect, settings: &Settings) {
    let sprite = match (item, colour_named(item)) {
        (_, Some(colour)) => return canvas.bubble(area.centre(), area.size.x * 0.46, gumball(colour, settings)),
        ("changer", _) => {
            let changer = BallPicture::new(3, BallKind::Changer { next: 2 }, Vec2::ZERO);
            let pen = canvas.pen.moved(area.centre()).scaled(area.size.x / 1.08);
            return canvas.with(pen, |canvas| BallPicture::draw_all([changer].into_iter(), canvas, settings));
        }
        ("cloud", _) => Sprite::new("dingle/cloud", area),
        ("key", _) => Sprite::new("dingle/key", area),
        ("chick", _) => Sprite::new("dingle/chick", area),
        (BANK_SHOT, _) => Sprite::new("dingle/bank-shot", area),
        _ => Sprite::new("dingle/grumble", area.fit(GRUMBLE_SHAPE)).scaled(1.2),
    };
    canvas.sprite(sprite);
}

pub fn goal_item_name(item: &str) -> Text<'static> {
    let colours = [
        msg!("dingle-red"),
        msg!("dingle-yellow"),
        msg!("dingle-blue"),
        msg!("dingle-green"),
        msg!("dingle-purple"),
        msg!("dingle-orange"),
        msg!("dingle-white"),
        msg!("dingle-pink"),
    ];
    match (item, colour_named(item)) {
        (_, Some(colour)) => colours[usize::from(colour - 1)],
        ("changer", _) => msg!("dingle-changers"),
        ("cloud", _) => msg!("dingle-cloud-covers"),
        ("key", _) => msg!("dingle-keys-to-locks"),
        ("chick", _) => msg!("dingle-chicks"),
        (BANK_SHOT, _) => msg!("dingle-bank-shots"),
        _ => msg!("dingle-grumble"),
    }
}
