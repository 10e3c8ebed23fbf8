//! Bubble Hero's picture and sound.

mod field;
mod floating;
mod hud;
mod moth;
mod motion;
mod piece;
mod pops;
mod rewards;
mod tally;

use glam::{Vec2, vec2};

pub use field::CANNON_ART;
pub use floating::draw_floating;
use moth::MothAnimation;
use motion::{BoardMotion, GunMotion};
pub use piece::{BUBBLES, Piece, ice_sprite};
use pops::PopAnimations;
use rewards::RewardAnimations;

use super::rules::{
    Bubble, BubbleKind, CANNON, FIELD, FIREFLY, Hero, HeroBonus, HeroEvent, HeroGun, HeroMission, ICE, MothEvent,
    Portal,
};
use crate::base::{Colour, Rect};
use crate::engine::audio::{SoundCues, SoundEffect};
use crate::engine::canvas::effects::{Particle, ParticleEffects, ParticleLook};
use crate::engine::canvas::{Canvas, PieceLayer, RoundMood, Sprite};
use crate::engine::profile::Settings;
use crate::game_api::mission::BOSS;
use crate::game_api::shooting::danger_with;
use crate::game_api::{DrawContext, GameView, RoundParts, RoundReport, RoundStyle};
use crate::games::hero::rules::{LOSING_Y, RemovalCause};
use crate::sim::physics::heading;
use crate::sim::physics::lattice::ROW_HEIGHT;
use crate::sim::round::{Action, RoundState, Rules, TICK_SECONDS, TICKS_PER_SECOND};
use crate::ui::{Node, Painter, Text, Ui, msg};

const BRASS: [Colour; 2] = [Colour::hex(0xf3cf7a), Colour::hex(0xa9742c)];
const NIGHT: Colour = Colour::hex(0x070a24);
const MUZZLE_DISTANCE: f32 = 2.15;
const LONG_AGO: f32 = -100.0;
/// The winning moment starts so many ticks before the shot lands, and ends so many after.
const WINNING_TICKS: [u32; 2] = [26, 22];
/// A shot that comes this near to a repeller or a moving magnet is heard to feel it.
const MAGNET_EARSHOT: f32 = 2.2;

pub fn backdrop(painter: &mut Painter) {
    painter.canvas.background(painter.viewport.area);
    painter.scenery("hero/scenery", vec2(4.0, 1.0), painter.viewport.area.size.y * 0.42);
}

pub struct HeroView {
    effects: ParticleEffects,
    aftermath: PopAnimations,
    rewards: RewardAnimations,
    motion: BoardMotion,
    moth: MothAnimation,
    /// After the tick before last and after the last, for drawing between them.
    ticks: [u32; 2],
    guns: [GunMotion; 2],
    /// The player whose doing the events are.
    seat: usize,
    /// Where in the field the winning shot lands, and in which tick.
    win: Option<(Vec2, u32)>,
    has_passed_magnet: bool,
    /// When the streak last grew.
    streak_at: f32,
    /// Where the last shot landed, and when.
    landing: (Vec2, f32),
    hinted_at: f32,
    /// It counts up to the real one.
    shown_score: f32,
    whole_seconds_left: u32,
}

impl HeroView {
    /// A sound from `at` in the field, never twice at quite the same pitch.
    fn sound(&mut self, name: &'static str, at: Vec2) -> SoundEffect {
        placed(name, at).pitch(self.effects.rng.between(0.96, 1.04))
    }

    fn react_to(&mut self, event: HeroEvent, hero: &Hero, now: f32, cues: &mut SoundCues) {
        let scroll = vec2(0.0, hero.board().scroll() + self.motion.scroll.left(now));
        let (seat, cannon) = (self.seat, &hero.guns[self.seat].cannon);
        match event {
            HeroEvent::By(seat) => self.seat = seat,
            HeroEvent::SetUp(points) => {
                self.rewards.call_out(None, points, 0, self.landing.0 - scroll, now);
                cues.play(SoundEffect::new("ui/quota"));
            }
            HeroEvent::Fired(shot) => {
                (self.guns[seat].fired_at, self.hinted_at, self.guns[seat].flight[0]) =
                    (now, LONG_AGO, cannon.pivot + vec2(0.0, hero.board().scroll()));
                self.win = hero
                    .foresee_win(seat)
                    .map(|(at, ticks)| (at - vec2(0.0, hero.board().scroll()), hero.ticks() + ticks));
                self.has_passed_magnet = false;
                if hero.is_puzzle() && hero.known_shots().next().is_some() {
                    cues.play(placed("hero/rack", FIELD));
                }
                let forward = heading(cannon.angle);
                let muzzle =
                    |look, colour| Particle::new(look, now, cannon.pivot + scroll + forward * MUZZLE_DISTANCE, colour);
                self.effects.add(Particle { lifetime: 0.16, size: 1.5, ..muzzle(ParticleLook::Flash, BRASS[0]) });
                let spark = muzzle(ParticleLook::Spark, piece::glass(shot.colour));
                self.effects.burst(Particle { lifetime: 0.3, size: 0.09, throw: forward * 0.9, ..spark }, 7, 0.8);
                cues.play(self.sound("hero/fire", cannon.pivot));
            }
            HeroEvent::Swapped => {
                self.guns[seat].swapped_at = now;
                cues.play(self.sound("hero/swap", FIELD));
            }
            HeroEvent::BareClick => {
                self.hinted_at = now;
                cues.play(SoundEffect::new("ui/denied"));
            }
            HeroEvent::Bounced(at) => {
                let side = at.with_x(if at.x < CANNON.x { 0.0 } else { FIELD.x });
                let wall = if at.y < at.distance(side) { at.with_y(0.0) } else { side };
                let spark = Particle::new(ParticleLook::Spark, now, wall, BRASS[0]);
                self.effects.burst(Particle { lifetime: 0.3, size: 0.07, throw: at - wall, ..spark }, 6, 0.6);
                cues.play(self.sound("hero/bounce", at));
            }
            HeroEvent::ShotLost(at) => {
                self.effects.add(Particle::new(ParticleLook::Ring, now, at.min(FIELD + scroll), Colour::WHITE));
                cues.play(self.sound("hero/miss", at));
            }
            HeroEvent::Landed(bubble) => {
                self.landing = (bubble.at, now);
                cues.play(self.sound("hero/land", bubble.at));
            }
            HeroEvent::Arrived(Bubble { kind, at, .. }) => {
                let (colour, rise) = (piece::glass(kind), vec2(0.0, CANNON.y - at.y));
                self.effects.add(Particle { size: 1.4, ..Particle::new(ParticleLook::Ring, now, at, colour) });
                for step in 0..6 {
                    let streak = Particle::new(ParticleLook::Spark, now, at + rise * (1.0 - step as f32 / 6.0), colour);
                    self.effects.add(Particle { size: 0.16, lifetime: 0.3, throw: at - streak.from, ..streak });
                }
                cues.play(self.sound("hero/land", at));
            }
            HeroEvent::Entered(Portal { kind, at, exit, .. }) => {
                self.guns[seat].flight[0] = exit;
                for end in [at, exit] {
                    let particle = |look| Particle::new(look, now, end, floating::portal_colour(kind));
                    self.effects.add(Particle { size: 1.7, lifetime: 0.4, ..particle(ParticleLook::Ring) });
                    self.effects.burst(Particle { size: 0.45, ..particle(ParticleLook::Twinkle) }, 5, 1.1);
                }
                cues.play(self.sound("hero/portal", exit));
            }
            HeroEvent::WentOff(at) => self.landing = (at, now),
            HeroEvent::IceHit(bubble) => pops::splinter(bubble, bubble.ice == 1, now, &mut self.effects, cues),
            HeroEvent::Removed(Bubble { kind: BubbleKind::Firefly, at, .. }, _) => {
                self.rewards.free_firefly(at - scroll, now);
                let sparkle = Particle::new(ParticleLook::Twinkle, now, at, piece::FIREFLY_LIGHT);
                self.effects.burst(Particle { size: 0.5, lifetime: 0.8, ..sparkle }, 8, 1.5);
                cues.play(placed("hero/firefly", at));
            }
            HeroEvent::Earned(HeroBonus::ShotsLeft | HeroBonus::SecondsLeft, points) => {
                self.guns[0].fired_at = now;
                self.rewards.launch_rocket(points, scroll, now, &mut self.effects, cues);
            }
            HeroEvent::Earned(bonus, points) => {
                self.streak_at = now;
                let streak = hero.mission().map_or(0, HeroMission::streak);
                self.rewards.call_out(Some(bonus), points, streak, self.landing.0 - scroll, now);
            }
            HeroEvent::Spun(turn) if turn.abs() > 0.05 => {
                cues.play(self.sound("hero/spin", CANNON).gain(turn.abs().clamp(0.4, 1.0)))
            }
            HeroEvent::Scrolled(_) | HeroEvent::RowAdded => cues.play(self.sound("hero/scroll", CANNON)),
            HeroEvent::Moth(MothEvent::Struck(_)) => self.landing = (self.guns[0].flight[1], now),
            HeroEvent::Removed(..) | HeroEvent::Shed(_) | HeroEvent::Spun(_) | HeroEvent::Moth(_) => {}
        }
    }

    /// Starts the picture after the board. It comes first, so that this tick's other events know what is on show.
    fn follow_board(&mut self, events: &[HeroEvent], now: f32) {
        for event in events {
            match *event {
                HeroEvent::Spun(turn) => self.motion.turn.add(turn, now),
                HeroEvent::Scrolled(distance) => self.motion.scroll.add(distance, now),
                HeroEvent::RowAdded => self.motion.scroll.add(ROW_HEIGHT, now),
                _ => {}
            }
        }
    }

    /// A shot leaves a wake, and is heard once as it passes a repeller or a moving magnet.
    fn follow_shot(&mut self, hero: &Hero, gun: &HeroGun, now: f32, cues: &mut SoundCues) {
        let Some((shot, at)) = gun.flying().filter(|_| hero.status(0).state == RoundState::Playing) else { return };
        let wake = Particle::new(ParticleLook::Flash, now, at, piece::glass(shot.colour).faded(0.22));
        self.effects.add(Particle { lifetime: 0.22, size: 0.6, ..wake });
        let moving = hero.floating().active_rails(hero.board()).map(|rail| rail.magnet(hero.ticks() as f32));
        let mut heard = hero.board().magnets().filter(|magnet| magnet.repels).chain(moving);
        if let Some(magnet) = heard.find(|magnet| !self.has_passed_magnet && magnet.at.distance(at) < MAGNET_EARSHOT) {
            self.has_passed_magnet = true;
            cues.play(self.sound(if magnet.repels { "hero/repel" } else { "hero/pull" }, at));
        }
    }
}

fn placed(name: &'static str, at: Vec2) -> SoundEffect {
    SoundEffect::new(name).pan((at.x / FIELD.x - 0.5) * 1.4)
}

fn turn_of(event: &HeroEvent) -> Option<f32> {
    if let HeroEvent::Spun(turn) = *event { Some(turn) } else { None }
}

/// The clock ticks aloud, and turns red, for this many seconds.
fn hurry_seconds(hero: &Hero) -> u32 {
    if hero.endless_pace().is_some() { 2 } else { 10 }
}

/// Until the round ends, or in an endless one until the next row.
fn whole_seconds_left(hero: &Hero) -> u32 {
    hero.endless_pace().map(|pace| pace.ticks_left).or(hero.ticks_left()).unwrap_or(0).div_ceil(TICKS_PER_SECOND)
}

impl GameView<Hero> for HeroView {
    const STYLE: RoundStyle = RoundStyle { has_aim_guide: true, ..RoundStyle::USUAL };

    fn new(hero: &Hero, seed: u64) -> Self {
        Self {
            effects: ParticleEffects::new(seed),
            aftermath: PopAnimations::default(),
            rewards: RewardAnimations::default(),
            motion: BoardMotion::STILL,
            moth: MothAnimation::new(),
            ticks: [hero.ticks(); 2],
            win: None,
            has_passed_magnet: false,
            streak_at: LONG_AGO,
            guns: [0, hero.guns.len() - 1].map(|seat| GunMotion::of(&hero.guns[seat])),
            seat: 0,
            landing: (CANNON, LONG_AGO),
            hinted_at: LONG_AGO,
            shown_score: hero.status(0).score as f32,
            whole_seconds_left: whole_seconds_left(hero),
        }
    }

    fn react(&mut self, hero: &Hero, events: &[HeroEvent], now: f32, cues: &mut SoundCues) {
        self.guns.iter_mut().zip(&hero.guns).for_each(|(motion, gun)| motion.follow(gun));
        self.ticks = [self.ticks[1], hero.ticks()];
        self.follow_board(events, now);
        for &event in events {
            self.react_to(event, hero, now, cues);
        }
        self.moth.react(hero, events, (self.guns[0].flight[1], now), &mut self.effects, cues);
        self.aftermath.stage(events, self.landing.0, now, &mut self.effects);
        if events.iter().any(|event| matches!(event, HeroEvent::Landed(_) | HeroEvent::WentOff(_))) {
            self.aftermath.tilt = self.motion.angle(hero.board(), now);
        }
        if let (Some(hub), Some(turn)) = (hero.board().hub(), events.iter().find_map(turn_of)) {
            self.landing.0 = hub.turning(turn)(self.landing.0);
        }
        self.aftermath.advance(hero.board(), now, &mut self.effects, cues);
        self.rewards.advance(now, cues);
        hero.guns.iter().for_each(|gun| self.follow_shot(hero, gun, now, cues));
        self.effects.expire(now);

        let behind = hero.status(0).score as f32 - self.shown_score;
        self.shown_score += behind.min((behind * 4.0 + 25.0) * TICK_SECONDS);
        let seconds = whole_seconds_left(hero);
        // A mission's own display sounds its clock.
        let hurries = hero.mission().is_none() && (1..=hurry_seconds(hero)).contains(&seconds);
        if std::mem::replace(&mut self.whole_seconds_left, seconds) != seconds && hurries {
            cues.play(SoundEffect::new("ui/tick").pan(-0.4).gain(1.25 - 0.05 * seconds as f32));
        }
    }

    fn mood(hero: &Hero) -> RoundMood {
        let danger = if hero.board().hub().is_some() { 0.0 } else { danger_with(LOSING_Y - hero.board().lowest_y()) };
        let streak = hero.mission().map_or(0, |mission| mission.streak());
        RoundMood { streak, seconds_left: hero.ticks_left().map(|ticks| ticks as f32 * TICK_SECONDS), danger }
    }

    fn pops(hero: &Hero, events: &[HeroEvent], note: impl FnMut(Vec2)) {
        let popped = events.iter().filter_map(|event| match *event {
            HeroEvent::Removed(bubble, cause) if cause != RemovalCause::Fall => Some(bubble.at),
            _ => None,
        });
        popped.map(|at| at - Vec2::Y * hero.board().scroll()).for_each(note);
    }

    fn draw_backdrop(_rules: &Hero, painter: &mut Painter) {
        backdrop(painter);
    }

    fn draw_field(&self, hero: &Hero, canvas: &mut Canvas, context: &DrawContext) {
        let pen = self.effects.shaken(canvas.pen, context.seconds, context.settings.reduced_motion);
        canvas.with(pen, |canvas| field::draw(self, hero, canvas, context));
    }

    fn interface<'a>(
        &'a self,
        hero: &'a Hero,
        ui: Ui<'a, Action>,
        context: DrawContext<'a>,
        parts: RoundParts<'a>,
    ) -> Node<'a> {
        hud::view(self, hero, ui, context, parts)
    }

    fn draw_item(item: &str, canvas: &mut Canvas, area: Rect, settings: &Settings) {
        if item == BOSS {
            return canvas.sprite(Sprite::new("hero/moth", area));
        }
        let kind = BubbleKind::ALL.into_iter().find(|kind| kind.item() == Some(item));
        let piece = kind.map_or(Piece { ice: 2, swell: 0.88, ..Piece::new(BubbleKind::Blue, area.centre()) }, |kind| {
            Piece::new(kind, area.centre())
        });
        PieceLayer::ALL
            .into_iter()
            .for_each(|layer| Piece { size: area.size.x * 0.92, ..piece }.draw(canvas, layer, settings));
    }

    fn item_name(item: &str) -> Text<'static> {
        match item {
            "blue" => msg!("hero-item-blue"),
            "green" => msg!("hero-item-green"),
            "yellow" => msg!("hero-item-yellow"),
            "red" => msg!("hero-item-red"),
            ICE => msg!("hero-item-ice"),
            FIREFLY => msg!("hero-item-firefly"),
            BOSS => msg!("hero-moth"),
            _ => Text::Verbatim(""),
        }
    }

    fn winning_moment(&self, hero: &Hero) -> Option<Vec2> {
        let ((at, tick), [before, after]) = (self.win?, WINNING_TICKS);
        let is_now = (tick.saturating_sub(before)..tick + after).contains(&hero.ticks());
        is_now.then(|| at.with_y(at.y.max(0.5)))
    }

    fn report(hero: &Hero) -> RoundReport {
        RoundReport::new(hero.status(0).state, tally::lines(hero))
    }
}
