//! The catfish, and the signs of what it will do next.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::{BoomshineView, INK, SHINE, shown};
use crate::base::{Colour, ease};
use crate::engine::canvas::{Canvas, Shape, Sprite};
use crate::game_api::DrawContext;
use crate::games::boomshine::level::BossMove;
use crate::games::boomshine::rules::{Boomshine, Catfish, CatfishActivity};

pub const DANGER: Colour = Colour::hex(0xff9a5a);
/// A gulp is the player's chance, so it has the colour of a reward.
const CHANCE: Colour = Colour::hex(0xffe07a);
const MOVE_ICONS: [&str; 4] =
    ["boomshine/move-gulp", "boomshine/move-charge", "boomshine/move-splash", "boomshine/move-dive"];
/// The side of the body's sprite, in the boss's radii.
const SIDE: f32 = 2.9;
const FLINCH_SECONDS: f32 = 0.35;
const SINKING_SECONDS: f32 = 2.2;

/// The water that the next move will act on. It is faint while the boss swims there, and fills as the move comes.
pub fn draw_warning(boss: &Catfish, canvas: &mut Canvas, context: &DrawContext) {
    let (post, end, reach, line) =
        (shown(boss.post, context), shown(boss.end, context), boss.reach(), boss.radius() / 20.0);
    let (activity, progress) = boss.activity();
    let (strength, filled) = match activity {
        CatfishActivity::Swimming => (0.3 * ease::out(2.0 * progress), 0.0),
        CatfishActivity::Warning => (0.3 + 0.7 * ease::out(3.0 * progress), progress),
        CatfishActivity::Moving => ((4.0 - 4.0 * progress).min(1.0), 1.0),
        CatfishActivity::Resting => return,
    };
    let colour = if boss.next == BossMove::Gulp { CHANCE } else { DANGER };
    let (edge, wash) = (colour.faded(0.7 * strength), colour.faded(0.1 * strength).as_light());
    let arrow = |canvas: &mut Canvas, at: Vec2, way: Vec2, opacity: f32| {
        let sprite = Sprite::square("boomshine/current", at, boss.radius()).turned(way.to_angle());
        canvas.sprite(sprite.tinted(colour.faded(strength * opacity)));
    };
    let flow = context.decoration_seconds() * if activity == CatfishActivity::Moving { 1.3 } else { 0.4 };
    match boss.next {
        BossMove::Gulp | BossMove::Splash => {
            canvas.shape(Shape::circle(post, reach * filled, wash));
            canvas.shape(Shape::circle(post, reach, edge).outline(line));
            for spoke in 0..12 {
                let (out, along) =
                    (Vec2::from_angle(spoke as f32 / 12.0 * TAU), (flow + 0.25 + 0.5 * spoke as f32).fract());
                let (share, way) = if boss.next == BossMove::Gulp { (1.0 - along, -out) } else { (along, out) };
                arrow(canvas, post + out * reach * (0.36 + 0.56 * share), way, ease::wave(along / 2.0));
            }
        }
        BossMove::Charge | BossMove::Dive => {
            let (from, way) =
                (if boss.next == BossMove::Charge { post } else { end }, (end - post).normalize_or(Vec2::X));
            canvas.shape(Shape::line(from, from.lerp(end, filled), 2.0 * reach, wash.faded(filled.sqrt())));
            canvas.shape(Shape::line(from, end, 2.0 * reach, edge).outline(line));
            for step in 0..6 {
                let along = (step as f32 + flow.fract()) / 6.0;
                arrow(canvas, post.lerp(end, along), way, ease::wave(along / 2.0));
            }
        }
    }
}

pub fn draw(view: &BoomshineView, rules: &Boomshine, canvas: &mut Canvas, context: &DrawContext) {
    let Some(boss) = &rules.pond().boss else { return draw_beaten(view, canvas, context) };
    let (at, radius, (activity, progress)) = (shown(boss.at(), context), boss.radius(), boss.activity());
    let heading = if activity == CatfishActivity::Swimming || boss.post == boss.end {
        boss.post - boss.start
    } else {
        boss.end - boss.post
    };
    let flinch = (1.0 - (context.seconds - view.feedback.boss_hit_at) / FLINCH_SECONDS).max(0.0);
    let is_last_phase = rules.stage_index() > 0 && rules.stage_index() + 1 == rules.stages().len();
    let face = if flinch > 0.0 {
        "boomshine/catfish-hurt"
    } else if boss.is_making(BossMove::Gulp) {
        "boomshine/catfish-gulp"
    } else if is_last_phase || (boss.next != BossMove::Gulp && activity != CatfishActivity::Swimming) {
        "boomshine/catfish-angry"
    } else {
        "boomshine/catfish"
    };
    let depth = if boss.is_making(BossMove::Dive) { (8.0 * progress.min(1.0 - progress)).min(1.0) } else { 0.0 };
    let swell =
        if activity == CatfishActivity::Warning { 0.1 * progress } else { 0.0 } - 0.1 * ease::wave(flinch / 2.0);
    let pose = CatfishPose {
        face,
        at: at + Vec2::Y * 0.05 * radius * ease::wave(context.decoration_seconds() * 0.6),
        radius,
        size: 1.0 - 0.2 * depth + if context.settings.reduced_motion { 0.0 } else { swell },
        is_facing_left: shown(heading, context).x < 0.0,
        roll: 0.0,
        wag: ease::wave(context.decoration_seconds() * if activity == CatfishActivity::Swimming { 1.2 } else { 2.4 }),
        tint: Colour::WHITE.mix(Colour::hex(0x28507a), depth).faded(1.0 - 0.65 * depth),
    };
    canvas.shape(
        Shape::circle(at + vec2(0.1, 0.25) * radius, radius, INK.faded(0.5 - 0.3 * depth)).blurred(0.4 * radius),
    );
    canvas.shape(Shape::circle(at, 1.25 * radius, SHINE.faded(0.2 * (1.0 - depth)).as_light()).outline(0.04 * radius));
    pose.draw(canvas);

    if matches!(activity, CatfishActivity::Swimming | CatfishActivity::Warning) {
        let badge = at + vec2(if pose.is_facing_left { -1.0 } else { 1.0 }, -1.15) * radius;
        let size = if activity == CatfishActivity::Warning { 1.25 } else { ease::overshoot(progress * 8.0) };
        canvas.sprite(Sprite::square(MOVE_ICONS[boss.next as usize], badge, 0.8 * radius).scaled(size));
    }
}

/// It rolls over and sinks.
fn draw_beaten(view: &BoomshineView, canvas: &mut Canvas, context: &DrawContext) {
    let Some((beaten_at, at, radius)) = view.feedback.beaten_boss else { return };
    let progress = ((context.seconds - beaten_at) / SINKING_SECONDS).min(1.0);
    let roll = if context.settings.reduced_motion { 0.0 } else { TAU / 2.0 * ease::out(progress) };
    let (size, tint) = (1.0 - 0.4 * progress, Colour::WHITE.faded(1.0 - progress * progress));
    let (face, at) = ("boomshine/catfish-hurt", shown(at, context));
    CatfishPose { face, at, radius, size, is_facing_left: false, roll, wag: 0.0, tint }.draw(canvas);
}

/// The sprites face right.
struct CatfishPose {
    face: &'static str,
    at: Vec2,
    radius: f32,
    size: f32,
    is_facing_left: bool,
    roll: f32,
    /// How far the tail is swung, from -1 to 1.
    wag: f32,
    tint: Colour,
}

impl CatfishPose {
    fn draw(&self, canvas: &mut Canvas) {
        let back = Vec2::X * self.radius * if self.is_facing_left { 1.0 } else { -1.0 };
        let root = self.at + Vec2::from_angle(self.roll).rotate(0.8 * self.size * back);
        let tail = Sprite::square("boomshine/catfish-tail", root + 0.55 * back, 1.45 * self.radius);
        let body = Sprite::square(self.face, self.at, SIDE * self.radius);
        for sprite in [tail.about(root).turned(self.roll + 0.25 * self.wag), body.turned(self.roll)] {
            canvas.sprite(sprite.mirrored(self.is_facing_left).scaled(self.size).tinted(self.tint));
        }
    }
}
