//! Dingle Pop's picture and sound.

mod art;
mod barrel;
mod brothers;
mod field;
mod hud;
mod lava;
mod piece_effects;
mod pieces;
mod sliders;
mod tally;
mod tiles;
mod winning_shot;

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

pub use art::{BUBBLES, PLUM, Place, badge, bumper, darken, difficulty_name, gumball, paint, praise, toy_number};
use barrel::{BOMB_OFFSET, BarrelMotion};
pub use barrel::{CANNON_ART, draw_barrel, draw_bomb};
pub use brothers::{Brother, BrotherMood, Figure};
pub use hud::{key_hint, mood_of};
use lava::LavaView;
use piece_effects::{EffectTick, KEY_SECONDS, PieceEffects, show_points};
pub use pieces::BallPicture;
pub use sliders::{GRUMBLE_SHAPE, slider_sprite};
use tiles::CoverTiles;
use winning_shot::WinningShot;

use super::rules::{Ball, BallKind, Barrel, Dingle, DingleEvent, Field, Item, LOSING_Y, MOST_AT_ONCE, SLOTS};
use crate::base::{Colour, Rect};
use crate::engine::audio::{SoundCues, SoundEffect};
use crate::engine::canvas::effects::{Particle, ParticleEffects, ParticleLook};
use crate::engine::canvas::{Canvas, RoundMood};
use crate::engine::profile::Settings;
use crate::game_api::shooting::danger_with;
use crate::game_api::{DrawContext, GameView, RemovedBodies, RoundParts, RoundReport, RoundStyle};
use crate::sim::physics::flight::Bounce;
use crate::sim::physics::heading;
use crate::sim::round::{Action, RoundState, TICK_SECONDS, TICKS_PER_SECOND};
use crate::ui::{Node, Painter, Text, Ui, msg};

const MUZZLE_DISTANCE: f32 = 1.85;
/// The bomb flashes, and ticks, for this long before it goes off.
const HURRY_TICKS: u32 = 2 * TICKS_PER_SECOND;
const TICKS_A_FLASH: u32 = 48;
const FIRE: Colour = Colour::hex(0xff9a3d);
const LONG_AGO: f32 = -100.0;

/// Places are in the field, and times on the view's clock.
pub struct DingleView {
    effects: ParticleEffects,
    /// It is large, and a match has two views.
    removed_balls: Box<RemovedBodies<Ball>>,
    piece_effects: PieceEffects,
    lava: Option<LavaView>,
    winning_shot: Option<WinningShot>,
    tiles: CoverTiles,
    barrels: [BarrelMotion; 2],
    /// The barrel whose doing the events are.
    seat: usize,
    /// Where the ceiling was at the end of the last tick, which is what this tick's events are measured from.
    ceiling: Vec2,
    /// Where the last shot landed, and when; and likewise the last bumper that was hit.
    landing: (Vec2, f32),
    bump: (Vec2, f32),
    /// The opponent's last balls: where on the board each has stuck, and when it set out.
    arrivals: ArrayVec<(Vec2, f32), { MOST_AT_ONCE as usize }>,
    /// When everything last came down, and by how many rows.
    ceiling_dropped_at: f32,
    dropped_rows: f32,
    praised_at: f32,
    /// When each slot last got an item.
    won_at: [f32; SLOTS],
    /// It counts up to the real one.
    shown_score: f32,
}

impl DingleView {
    pub fn of(field: &Field, seed: u64) -> Self {
        Self {
            effects: ParticleEffects::new(seed),
            removed_balls: Box::default(),
            piece_effects: PieceEffects::new(),
            lava: LavaView::of(field),
            winning_shot: WinningShot::of(field),
            tiles: CoverTiles::after(field.board.columns(), field.destroyed, field.board.balls().len()),
            barrels: [0, field.barrels.len() - 1].map(|seat| BarrelMotion::of(&field.barrels[seat], field.ceiling())),
            seat: 0,
            ceiling: field.ceiling(),
            landing: (Vec2::ZERO, LONG_AGO),
            bump: (Vec2::ZERO, LONG_AGO),
            arrivals: ArrayVec::new(),
            ceiling_dropped_at: LONG_AGO,
            dropped_rows: 1.0,
            praised_at: LONG_AGO,
            won_at: [LONG_AGO; SLOTS],
            shown_score: field.score as f32,
        }
    }

    pub fn follow(&mut self, field: &Field, events: &[DingleEvent], now: f32, cues: &mut SoundCues) {
        self.barrels.iter_mut().zip(&field.barrels).for_each(|(motion, barrel)| motion.follow(barrel, field.ceiling()));
        for &event in events {
            self.react_to(event, field, now, cues);
        }
        let tick = EffectTick { field, events, ceiling: self.ceiling, landing: self.landing.0, now };
        self.piece_effects.follow(&tick, &mut self.effects, cues);
        self.show_removals(&tick, cues);
        self.lava.iter_mut().for_each(|lava| lava.follow(field, now, cues));
        self.winning_shot.iter_mut().for_each(|shot| shot.follow(field, events));
        self.effects.expire(now);
        self.ceiling = field.ceiling();
        let flashes =
            |barrel: &Barrel| barrel.fuse_ticks <= HURRY_TICKS && barrel.fuse_ticks.is_multiple_of(TICKS_A_FLASH);
        if field.is_in_play() && field.barrels.iter().any(flashes) {
            cues.play(SoundEffect::new("dingle/fuse").pan(0.3));
        }
        let behind = field.score as f32 - self.shown_score;
        self.shown_score += behind.min((behind * 6.0 + 120.0) * TICK_SECONDS);
    }

    pub fn draw(&self, field: &Field, canvas: &mut Canvas, context: &DrawContext) {
        let pen = self.effects.shaken(canvas.pen, context.seconds, context.settings.reduced_motion);
        canvas.with(pen, |canvas| field::draw(self, field, canvas, context));
    }

    fn react_to(&mut self, event: DingleEvent, field: &Field, now: f32, cues: &mut SoundCues) {
        let (pivot, ceiling, pitch) =
            (field.barrels[self.seat].cannon.pivot, self.ceiling, self.effects.rng.between(0.96, 1.04));
        let mut sound = |name, at: Vec2| cues.play(placed(name, at, field).pitch(pitch));
        let particle = |look, at: Vec2, colour| Particle::new(look, now, at, colour);
        match event {
            DingleEvent::By(seat) => self.seat = seat,
            DingleEvent::FuseBlew => {
                self.barrels[self.seat].blew_at = now;
                self.explode(pivot + BOMB_OFFSET, now);
                sound("dingle/boom", pivot + BOMB_OFFSET);
            }
            DingleEvent::Fired => {
                (self.barrels[self.seat].fired_at, self.barrels[self.seat].flight[0]) = (now, pivot);
                let forward = heading(field.barrels[self.seat].cannon.angle);
                let puff = particle(ParticleLook::Smoke, pivot + forward * MUZZLE_DISTANCE, Colour::WHITE.faded(0.7));
                self.effects.burst(Particle { lifetime: 0.35, size: 0.24, throw: forward * 0.4, ..puff }, 5, 0.55);
                sound("dingle/fire", pivot);
            }
            DingleEvent::Bounced(Bounce { at, bumper }) => {
                let spark = particle(ParticleLook::Spark, at + ceiling, Colour::hex(0xffe9a8));
                self.effects.burst(Particle { lifetime: 0.3, size: 0.08, ..spark }, 6, 0.9);
                self.bump = bumper.map_or(self.bump, |centre| (centre + ceiling, now));
                let name = match bumper {
                    Some(centre) if field.board.bumpers().contains(&centre) => "dingle/bumper",
                    Some(_) => "dingle/slider",
                    None => "dingle/bounce",
                };
                sound(name, at);
            }
            DingleEvent::ShotLost(at) => {
                self.effects.add(particle(ParticleLook::Ring, (at + ceiling).min(field.size()), Colour::WHITE));
                sound("dingle/miss", at);
            }
            DingleEvent::Landed(ball, item) => {
                self.landing = (ball.at + ceiling, now);
                sound("dingle/land", ball.at);
                self.show_item(item, field, now, cues);
            }
            DingleEvent::Struck(at) => self.landing = (at + ceiling, now),
            DingleEvent::Arrived(ball) => {
                self.arrivals.retain(|&mut (_, at)| at >= now);
                let _ = self.arrivals.try_push((ball.at, now + 0.04 * self.arrivals.len() as f32));
                sound("dingle/bumper", ball.at);
            }
            DingleEvent::Scored(points) => {
                show_points(&mut self.effects, points, points_place(self.landing.0, field), now)
            }
            DingleEvent::StreakGrew => {
                self.praised_at = now;
                let semitones = [0.0, 5.0, 7.0][field.streak.clamp(1, 3) as usize - 1];
                cues.play(SoundEffect::new("dingle/praise").pan(-0.4).pitch(libm::exp2f(semitones / 12.0)));
            }
            DingleEvent::ItemWon(slot) => {
                self.won_at[slot] = now;
                sound("dingle/item", field.size());
                sound("dingle/cheer", field.size());
            }
            DingleEvent::Armed => sound("dingle/arm", pivot),
            DingleEvent::EmptySlot => sound("ui/denied", pivot),
            DingleEvent::CeilingWarning => sound("dingle/warning", pivot),
            DingleEvent::CeilingDropped | DingleEvent::RowAdded => {
                let is_first = self.ceiling_dropped_at != now;
                self.dropped_rows = if is_first { 1.0 } else { self.dropped_rows + 1.0 };
                self.ceiling_dropped_at = now;
                if is_first {
                    self.effects.shake(now, 0.55);
                    sound("dingle/ceiling", pivot);
                }
            }
            // The removals and the pieces' effects show the rest.
            _ => {}
        }
    }

    fn explode(&mut self, at: Vec2, now: f32) {
        let particle = |look, colour| Particle::new(look, now, at, colour);
        self.effects.add(Particle { size: 2.6, lifetime: 0.35, ..particle(ParticleLook::Flash, FIRE) });
        self.effects.add(Particle { size: 2.2, lifetime: 0.4, ..particle(ParticleLook::Ring, FIRE) });
        self.effects.burst(Particle { size: 0.11, gravity: 7.0, ..particle(ParticleLook::Spark, FIRE) }, 14, 2.6);
        self.effects.shake(now, 0.55);
    }

    fn show_item(&mut self, item: Option<Item>, field: &Field, now: f32, cues: &mut SoundCues) {
        let at = self.landing.0;
        match item {
            None => {}
            Some(Item::Chameleon) => (1..=6).for_each(|colour| {
                let twinkle = Particle::new(ParticleLook::Twinkle, now, at, paint(colour));
                self.effects.burst(Particle { size: 0.7, lifetime: 0.7, ..twinkle }, 2, 1.8);
            }),
            Some(Item::Burst) => {
                self.explode(at, now);
                cues.play(placed("dingle/burst", at, field));
            }
            Some(Item::Flame) => {
                for x in (0..field.board.columns()).map(|column| column as f32 + 0.5) {
                    let flame = Particle::new(ParticleLook::Flash, now + 0.03 * (x - at.x).abs(), at.with_x(x), FIRE);
                    self.effects.add(Particle { size: 1.3, ..flame });
                    let look = ParticleLook::Scrap(badge(Item::Flame), 0.0);
                    self.effects.add(Particle {
                        look,
                        size: 1.2,
                        throw: vec2(0.0, -0.5),
                        colour: Colour::WHITE,
                        ..flame
                    });
                }
                cues.play(placed("dingle/flame", at, field));
            }
        }
    }

    fn show_removals(&mut self, tick: &EffectTick, cues: &mut SoundCues) {
        let EffectTick { field, now, .. } = *tick;
        let removed = tick.events.iter().filter_map(|&event| match event {
            DingleEvent::Popped(ball) => Some((ball, ball.at + tick.ceiling, false)),
            DingleEvent::Dropped(ball) => Some((ball, ball.at + tick.ceiling, true)),
            _ => None,
        });
        // What a map leaves hanging was not destroyed.
        if field.destroyed > 0 {
            let left = field.board.balls().len() + removed.clone().count();
            for (index, (_, at, _)) in removed.clone().enumerate() {
                self.tiles.uncover(at, left - index - 1, now + 0.1 + 0.02 * index as f32);
            }
        }
        // Chicks fly off by themselves, and when locks open, what falls waits for the key to reach them.
        let (removed, has_key) =
            (removed.filter(|(ball, ..)| ball.kind != BallKind::Chick), tick.opened_locks().next().is_some());
        for (is_late, goes_at) in [(false, now), (true, now + KEY_SECONDS)] {
            let batch = removed.clone().filter(|&(_, _, falls)| (falls && has_key) == is_late);
            self.removed_balls.stage(batch, tick.landing, goes_at, &mut self.effects.rng);
        }
        for leaving in self.removed_balls.due(now) {
            if !leaving.falls {
                let drop = Particle::new(ParticleLook::Drop, now, leaving.at, paint(leaving.body.colour));
                self.effects.burst(Particle { size: 0.16, gravity: 9.0, lifetime: 0.55, ..drop }, 6, 1.1);
                cues.play(placed("dingle/pop", leaving.at, field).pitch(leaving.pitch()));
                if let BallKind::Own(_) = leaving.body.kind {
                    self.effects.add(Particle { look: ParticleLook::Ring, size: 2.4, ..drop });
                    self.effects.burst(Particle { look: ParticleLook::Spark, size: 0.1, ..drop }, 12, 2.2);
                    cues.play(placed("dingle/burst", leaving.at, field));
                }
                continue;
            }
            let lava = self.lava.as_ref().filter(|_| field.is_in_play());
            if leaving.step == 0 {
                cues.play(placed(if lava.is_some() { "dingle/sizzle" } else { "dingle/fall" }, leaving.at, field));
            }
            if let Some(lava) = lava {
                let (at, seconds) =
                    (leaving.at.with_y(lava.surface_y), 0.07 + 0.26 * (lava.surface_y - leaving.at.y).max(0.0).sqrt());
                let steam = Particle::new(ParticleLook::Smoke, now + seconds, at, Colour::WHITE);
                self.effects.burst(Particle { size: 0.4, lifetime: 0.7, throw: vec2(0.0, -1.1), ..steam }, 3, 0.5);
            }
        }
    }
}

pub fn mood_for_shaders(field: &Field) -> RoundMood {
    RoundMood {
        streak: field.streak,
        seconds_left: None,
        danger: danger_with(LOSING_Y - field.lowest_y().unwrap_or(0.0)),
    }
}

pub fn popped_at(event: &DingleEvent, field: &Field) -> Option<Vec2> {
    if let DingleEvent::Popped(ball) = event { Some(ball.at + field.ceiling()) } else { None }
}

/// Where the points of a shot that has landed at `landing` are shown.
fn points_place(landing: Vec2, field: &Field) -> Vec2 {
    landing.clamp(vec2(1.6, 1.6), field.size() - 1.6)
}

fn placed(name: &'static str, at: Vec2, field: &Field) -> SoundEffect {
    SoundEffect::new(name).pan((at.x / field.size().x - 0.5) * 1.4)
}

impl GameView<Dingle> for DingleView {
    const STYLE: RoundStyle = RoundStyle { has_aim_guide: true, ..RoundStyle::USUAL };

    fn new(rules: &Dingle, seed: u64) -> Self {
        Self::of(&rules.field, seed)
    }

    fn react(&mut self, rules: &Dingle, events: &[DingleEvent], now: f32, cues: &mut SoundCues) {
        self.follow(&rules.field, events, now, cues);
    }

    fn mood(rules: &Dingle) -> RoundMood {
        mood_for_shaders(&rules.field)
    }

    fn pops(rules: &Dingle, events: &[DingleEvent], note: impl FnMut(Vec2)) {
        events.iter().filter_map(|event| popped_at(event, &rules.field)).for_each(note);
    }

    fn draw_backdrop(rules: &Dingle, painter: &mut Painter) {
        Place::of(rules.field.difficulty).draw(painter);
    }

    fn draw_field(&self, rules: &Dingle, canvas: &mut Canvas, context: &DrawContext) {
        self.draw(&rules.field, canvas, context);
    }

    fn interface<'a>(
        &'a self,
        rules: &'a Dingle,
        ui: Ui<'a, Action>,
        context: DrawContext<'a>,
        parts: RoundParts<'a>,
    ) -> Node<'a> {
        hud::view(self, &rules.field, ui, context, parts)
    }

    fn draw_item(item: &str, canvas: &mut Canvas, area: Rect, settings: &Settings) {
        pieces::draw_goal_item(item, canvas, area, settings);
    }

    fn item_name(item: &str) -> Text<'static> {
        pieces::goal_item_name(item)
    }

    fn winning_moment(&self, _rules: &Dingle) -> Option<Vec2> {
        self.winning_shot.as_ref()?.moment()
    }

    fn report(rules: &Dingle) -> RoundReport {
        let headline = match rules.field.state {
            RoundState::Won if rules.field.progress.is_some() => msg!("dingle-mission-won"),
            RoundState::Won => msg!("dingle-won"),
            RoundState::Lost if rules.field.endless_rows().is_some() => msg!("endless-over"),
            RoundState::Lost => msg!("dingle-lost"),
            RoundState::Over | RoundState::Playing => msg!("ending-cut-short"),
        };
        RoundReport {
            headline,
            again: msg!("dingle-play-again"),
            ..RoundReport::new(rules.field.state, tally::lines(&rules.field))
        }
    }
}
