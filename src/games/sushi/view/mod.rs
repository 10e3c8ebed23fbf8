//! Sushi Gone's picture and sound.

mod art;
mod blocks;
mod cleared;
mod falling;
mod field;
mod hud;
mod items;
mod labels;
mod loadout;
mod mission_hud;
mod narration;
mod notes;
mod pieces;
mod popups;
mod tray;

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

pub use art::{COUNTER, Face, GOLD, LACQUER, PetPose, backdrop, draw_place, draw_tray, on_tray};
use blocks::{ARRIVAL_SECONDS, PieceArrival};
use cleared::{ClearedBlock, ClearedBlocks};
use falling::Falling;
pub use labels::ItemLabel;

use super::rules::{Block, BoardCell, CELLS, COLUMNS, ClearCause, Prop, ROWS, Sushi, SushiEvent, SushiPhase};
use crate::base::{Colour, Rect};
use crate::engine::audio::{SoundCues, SoundEffect};
use crate::engine::canvas::effects::{Particle, ParticleEffects, ParticleLook};
use crate::engine::canvas::{Canvas, RoundMood};
use crate::engine::profile::Settings;
use crate::game_api::shooting::danger_with;
use crate::game_api::{DrawContext, GameView, RoundParts, RoundReport, TallyLine};
use crate::sim::level::Limit;
use crate::sim::round::{Action, RoundState, Rules, TICK_SECONDS, TICKS_PER_SECOND};
use crate::ui::{Node, Painter, Text, Ui, msg};

/// A link climbs the tune's pentatonic scale.
const SCALE: [f32; 5] = [0.0, 2.0, 4.0, 7.0, 9.0];
const HURRY_SECONDS: u32 = 10;
const WASABI: Colour = Colour::hex(0x9dff5a);
const FIRE: Colour = Colour::hex(0xff9a3d);
const LONG_AGO: f32 = -100.0;

const SHADING_SECONDS: f32 = 0.45;

/// Times are on the view's clock.
pub struct SushiView {
    effects: ParticleEffects,
    cleared: ClearedBlocks,
    falling: Falling,
    /// How long the blocks above wait, for what has gone in this tick.
    fall_delay: f32,
    /// When the blocks of the last clear begin to fall.
    falls_at: f32,
    arrivals: [Option<PieceArrival>; CELLS],
    /// How far the fever's glow has come up, from 0 to 1.
    heat: f32,
    /// Where the last points were scored.
    last_clear_at: Vec2,
    /// How many payments the finale has made.
    payments: usize,
    crab_hurt_at: f32,
    fever_at: f32,
    goal_met_at: f32,
    /// When each cell was last linked or changed, which makes its block hop.
    touched_at: [f32; CELLS],
    /// The knife's last places, newest last.
    knife_path: ArrayVec<Vec2, 20>,
    shuffled_at: f32,
    /// How far each block has stepped back from a link that it cannot join. At once, it would be a flash.
    shade: [f32; CELLS],
    combo_at: f32,
    time_gained_at: f32,
    pet_fed_at: f32,
    pet_acted_at: f32,
    /// The prop that the player last tried to use and had none of, and when.
    missing_prop: Option<(Prop, f32)>,
    /// The HUD's score, which counts up to the real one.
    shown_score: f32,
}

impl SushiView {
    fn react_to(&mut self, event: SushiEvent, sushi: &Sushi, now: f32, cues: &mut SoundCues) {
        match event {
            SushiEvent::Linked(cell, length) => {
                self.touched_at[cell.index()] = now;
                cues.play(placed("sushi/link", cell).pitch(scale_pitch(length - 1)));
            }
            SushiEvent::Unlinked => cues.play(SoundEffect::new("sushi/unlink")),
            SushiEvent::Refused => cues.play(SoundEffect::new("ui/denied")),
            SushiEvent::PropRefused(prop) => {
                self.missing_prop = (sushi.loadout.props[prop as usize].stock == 0).then_some((prop, now));
                cues.play(SoundEffect::new("ui/denied"));
            }
            SushiEvent::Removed { cell, block, cause, origin, is_wanted } => {
                self.pet_fed_at = if block.kind() == Some(sushi.loadout.favourite) { now } else { self.pet_fed_at };
                let (at, origin) = (cell.centre(), origin.centre());
                self.show_removal(cell, ClearedBlock { block, cause, at, origin, goes_at: now, is_wanted }, cues);
            }
            SushiEvent::Exploded(cell, cause) => {
                self.explode(cell.centre(), FIRE, if cause == ClearCause::Doom { 2.0 } else { 1.0 }, now);
                cues.play(placed(if cause == ClearCause::Doom { "sushi/doom" } else { "sushi/bang" }, cell));
            }
            SushiEvent::Scored(points, cell) => {
                (self.combo_at, self.last_clear_at) = (now, cell.centre());
                let mut at = cell.centre().clamp(vec2(1.0, 1.2), vec2(COLUMNS as f32 - 1.0, ROWS as f32));
                if matches!(sushi.phase, SushiPhase::Banner | SushiPhase::Offer) {
                    self.effects.forget_points();
                    at.y = 0.9;
                }
                let size = 0.42 + 0.011 * (points as f32).sqrt().min(36.0);
                let points = Particle::new(ParticleLook::Points(points), now, at, GOLD[0]);
                self.effects.add(Particle { lifetime: 0.95, size, throw: vec2(0.0, -0.8), ..points });
            }
            SushiEvent::Made(cell) => {
                self.touched_at[cell.index()] = now;
                let twinkle = Particle::new(ParticleLook::Twinkle, now, cell.centre(), GOLD[0]);
                self.effects.burst(Particle { size: 0.5, lifetime: 0.7, ..twinkle }, 6, 1.1);
                cues.play(placed("sushi/special", cell));
            }
            SushiEvent::Fell(rows) => {
                self.falls_at = now + std::mem::take(&mut self.fall_delay);
                self.falling.drop_by(&rows, self.falls_at);
                self.arrivals
                    .iter_mut()
                    .zip(rows)
                    .filter(|&(_, rows)| rows > 0)
                    .for_each(|(arrival, _)| *arrival = None);
            }
            SushiEvent::Dealt => self.falling.drop_all(now),
            SushiEvent::Shuffled => {
                self.shuffled_at = now;
                cues.play(SoundEffect::new("sushi/shuffle"));
            }
            SushiEvent::PropUsed(prop) => {
                let sound = ["sushi/slice", "sushi/picky", "ui/press", "sushi/coins"][prop as usize];
                cues.play(SoundEffect::new(sound));
                if prop == Prop::GoldFinger {
                    let wave = Particle::new(ParticleLook::Ring, now, sushi.field() / 2.0, GOLD[0]);
                    self.effects.add(Particle { size: 7.0, lifetime: 0.8, ..wave });
                }
            }
            SushiEvent::PetReady => cues.play(SoundEffect::new("sushi/ready")),
            SushiEvent::PetActed => {
                self.pet_acted_at = now;
                self.effects.shake(now, 0.4);
                cues.play(SoundEffect::new("sushi/pet"));
            }
            SushiEvent::TimeGained => {
                self.time_gained_at = now;
                cues.play(SoundEffect::new("sushi/clock"));
            }
            SushiEvent::StagePassed if sushi.status(0).state == RoundState::Playing => {
                cues.play(SoundEffect::new("sushi/level"))
            }
            SushiEvent::StagePassed => {}
            SushiEvent::Revived => cues.play(SoundEffect::new("sushi/revive")),
            SushiEvent::Prodded(cell) => {
                self.touched_at[cell.index()] = now;
                cues.play(placed("sushi/land", cell));
            }
            SushiEvent::Dented(cell) => {
                self.touched_at[cell.index()] = now;
                self.show_crate_hit(cell, false, now, cues);
            }
            SushiEvent::Cracked(cell) => self.show_crack(cell, now, cues),
            SushiEvent::CrabHurt(cell, damage) => self.show_crab_hurt(cell, damage, now, cues),
            SushiEvent::Served(cell) => self.show_serving(cell, now, cues),
            SushiEvent::Conveyed(shifts) => self.show_conveying(&shifts, sushi, now, cues),
            SushiEvent::Spread { from, to, covered } => self.show_spread(from, to, covered, cues),
            SushiEvent::CrabRan { from, to, covered } => self.show_crab_run(from, to, covered, cues),
            SushiEvent::FeverBegan => self.show_fever(sushi, now, cues),
            SushiEvent::GoalMet => {
                self.goal_met_at = now;
                cues.play(SoundEffect::new("sushi/level"));
            }
            SushiEvent::SparePaid(points, cell) => self.show_payment(points, cell, now, cues),
        }
    }

    /// `cleared` goes now, and this lets it wait for its turn.
    fn show_removal(&mut self, cell: BoardCell, cleared: ClearedBlock, cues: &mut SoundCues) {
        let ClearedBlock { block, cause, at, origin, goes_at: now, .. } = cleared;
        let delay = match cause {
            ClearCause::Slice | ClearCause::Picky => 0.0,
            ClearCause::Pet => 0.025 * at.x,
            _ => 0.035 * at.distance(origin),
        };
        let linger = match cause {
            ClearCause::Gold => 0.6,
            ClearCause::Picky => 0.3,
            _ => 0.1,
        };
        self.fall_delay = self.fall_delay.max(delay + linger);
        self.cleared.add(ClearedBlock { goes_at: now + delay, ..cleared });
        let particle = |look, colour| Particle::new(look, now + delay, at, colour);
        if cause != ClearCause::Gold {
            let rice = particle(ParticleLook::Drop, block.colour());
            self.effects.burst(Particle { size: 0.1, gravity: 9.0, lifetime: 0.5, ..rice }, 5, 0.95);
        }
        let pitch = self.effects.rng.between(0.97, 1.03);
        match (block, cause) {
            (Block::Bomb, _) => {
                self.explode(at, WASABI, 1.0, now + delay);
                cues.play(placed("sushi/wasabi", cell));
            }
            (Block::Chopsticks, _) => {
                for lit in BoardCell::all().filter(|other| other.row() == cell.row() || other.column() == cell.column())
                {
                    let born = now + delay + 0.025 * lit.centre().distance(at);
                    self.effects.add(Particle {
                        size: 1.0,
                        from: lit.centre(),
                        born,
                        ..particle(ParticleLook::Flash, GOLD[1])
                    });
                }
                cues.play(placed("sushi/chopsticks", cell));
            }
            (Block::Plate, _) => {
                self.effects.add(Particle {
                    size: 8.0,
                    lifetime: 0.8,
                    ..particle(ParticleLook::Ring, Colour::hex(0x8fd8ff))
                });
                self.effects.burst(
                    Particle { size: 0.7, lifetime: 0.9, ..particle(ParticleLook::Twinkle, GOLD[0]) },
                    14,
                    3.6,
                );
                cues.play(placed("sushi/plate", cell));
            }
            (Block::Crate, _) => self.show_crate_hit(cell, true, now + delay, cues),
            (Block::Wasabi, _) => {
                let splash = particle(ParticleLook::Drop, block.colour());
                self.effects.burst(Particle { size: 0.2, gravity: 9.0, lifetime: 0.6, ..splash }, 7, 1.1);
                cues.play(placed("sushi/squelch", cell).pitch(pitch));
            }
            (_, ClearCause::Slice) => cues.play(placed("sushi/slice", cell).pitch(pitch).gain(0.6)),
            (_, ClearCause::Match | ClearCause::Pet) if at == origin => {
                cues.play(placed("sushi/pop", cell).pitch(pitch))
            }
            _ => {}
        }
    }

    fn explode(&mut self, at: Vec2, colour: Colour, scale: f32, now: f32) {
        let particle = |look| Particle::new(look, now, at, colour);
        self.effects.add(Particle { size: 2.8 * scale, lifetime: 0.4, ..particle(ParticleLook::Flash) });
        self.effects.add(Particle { size: 2.1 * scale, lifetime: 0.4, ..particle(ParticleLook::Ring) });
        self.effects.burst(Particle { size: 0.1, gravity: 7.0, ..particle(ParticleLook::Spark) }, 14, 2.6 * scale);
        self.effects.shake(now, 0.5 * scale);
    }
}

fn scale_pitch(step: usize) -> f32 {
    let step = step.min(12);
    libm::exp2f((SCALE[step % SCALE.len()] + 12.0 * (step / SCALE.len()) as f32) / 12.0)
}

fn placed(name: &'static str, cell: BoardCell) -> SoundEffect {
    SoundEffect::new(name).pan(cell.centre().x / COLUMNS as f32 - 0.5)
}

/// What a won mission has paid for the steps or seconds that were played, and for the spare ones.
fn mission_tally(sushi: &Sushi) -> Vec<TallyLine> {
    let Some(progress) = sushi.progress.as_ref().filter(|progress| progress.is_met()) else { return Vec::new() };
    let (limit, played_label, spare_label) = match progress.left(Limit::Steps) {
        Some(_) => (Limit::Steps, msg!("sushi-played-steps"), msg!("sushi-spare-steps")),
        None => (Limit::Seconds, msg!("sushi-played-seconds"), msg!("sushi-spare-seconds")),
    };
    let (spare, points_each) = sushi.spare();
    let spare = TallyLine::new(spare_label, spare, points_each * i64::from(spare));
    vec![TallyLine::new(played_label, progress.used(limit), sushi.score - spare.points), spare]
}

impl GameView<Sushi> for SushiView {
    fn new(sushi: &Sushi, seed: u64) -> Self {
        Self {
            effects: ParticleEffects::new(seed),
            cleared: ClearedBlocks::default(),
            falling: Falling::default(),
            fall_delay: 0.0,
            falls_at: LONG_AGO,
            arrivals: [None; CELLS],
            heat: f32::from(sushi.has_fever()),
            last_clear_at: sushi.field() / 2.0,
            payments: 0,
            crab_hurt_at: LONG_AGO,
            fever_at: LONG_AGO,
            goal_met_at: LONG_AGO,
            touched_at: [LONG_AGO; CELLS],
            knife_path: ArrayVec::new(),
            shade: [0.0; CELLS],
            shuffled_at: LONG_AGO,
            combo_at: LONG_AGO,
            time_gained_at: LONG_AGO,
            pet_fed_at: LONG_AGO,
            pet_acted_at: LONG_AGO,
            missing_prop: None,
            shown_score: sushi.score as f32,
        }
    }

    fn react(&mut self, sushi: &Sushi, events: &[SushiEvent], now: f32, cues: &mut SoundCues) {
        for &event in events {
            self.react_to(event, sushi, now, cues);
        }
        if self.falling.advance(now) {
            cues.play(SoundEffect::new("sushi/land").gain(0.6));
        }
        self.cleared.expire(now);
        self.effects.expire(now);
        for arrival in &mut self.arrivals {
            arrival.take_if(|arrival| now > arrival.starts_at + ARRIVAL_SECONDS);
        }
        let fade = |level: &mut f32, is_on: bool| {
            *level = (*level + TICK_SECONDS / SHADING_SECONDS * if is_on { 1.0 } else { -1.0 }).clamp(0.0, 1.0);
        };
        fade(&mut self.heat, sushi.has_fever());
        let link = &sushi.hand.link;
        for (cell, shade) in BoardCell::all().zip(&mut self.shade) {
            let block = sushi.board[cell];
            let is_piece = block.kind().is_none() && !block.is_special();
            fade(shade, link.len() > 1 && !is_piece && block.kind() != sushi.board[link[0]].kind());
        }

        let knife = sushi.hand.pointer.filter(|_| sushi.slice_ticks > 0);
        if self.knife_path.is_full() || knife.is_none() {
            self.knife_path.pop_at(0);
        }
        self.knife_path.extend(knife);
        let is_hurry_tick = |ticks: u32| {
            (1..=HURRY_SECONDS * TICKS_PER_SECOND).contains(&ticks) && ticks.is_multiple_of(TICKS_PER_SECOND)
        };
        if sushi.ticks_left.is_some_and(is_hurry_tick) && sushi.status(0).state == RoundState::Playing {
            cues.play(SoundEffect::new("ui/tick"));
        }
        let behind = sushi.score as f32 - self.shown_score;
        self.shown_score += behind.min((behind * 6.0 + 120.0) * TICK_SECONDS);
    }

    fn mood(sushi: &Sushi) -> RoundMood {
        let has_steps = sushi.progress.is_none() && sushi.ticks_left.is_none();
        RoundMood {
            streak: sushi.combo.map_or(sushi.streak, |(steps, _)| steps),
            seconds_left: sushi.ticks_left.map(|ticks| ticks as f32 * TICK_SECONDS),
            danger: if has_steps && sushi.score < sushi.target {
                danger_with(sushi.steps_left as f32 - 1.0)
            } else {
                0.0
            },
        }
    }

    fn pops(_sushi: &Sushi, events: &[SushiEvent], mut note: impl FnMut(Vec2)) {
        for event in events {
            if let SushiEvent::Removed { cell, .. } = event {
                note(cell.centre());
            }
        }
    }

    fn draw_backdrop(_rules: &Sushi, painter: &mut Painter) {
        backdrop(painter);
    }

    fn draw_field(&self, sushi: &Sushi, canvas: &mut Canvas, context: &DrawContext) {
        let pen = self.effects.shaken(canvas.pen, context.seconds, context.settings.reduced_motion);
        canvas.with(pen, |canvas| field::draw(self, sushi, canvas, context));
    }

    fn interface<'a>(
        &'a self,
        sushi: &'a Sushi,
        ui: Ui<'a, Action>,
        context: DrawContext<'a>,
        parts: RoundParts<'a>,
    ) -> Node<'a> {
        let layout = match sushi.progress {
            Some(_) => mission_hud::view(self, sushi, ui, context, parts),
            None => hud::view(self, sushi, ui, context, parts),
        };
        layout.children((ui.has_screen_reader && context.is_person).then(|| narration::view(sushi, &ui)))
    }

    fn draw_item(item: &str, canvas: &mut Canvas, area: Rect, _settings: &Settings) {
        items::draw_item(item, canvas, area);
    }

    fn item_name(item: &str) -> Text<'static> {
        items::item_name(item)
    }

    fn winning_moment(&self, sushi: &Sushi) -> Option<Vec2> {
        sushi.is_winning_moment().then_some(self.last_clear_at)
    }

    fn report(sushi: &Sushi) -> RoundReport {
        let (state, is_leisure) = (sushi.status(0).state, sushi.design.is_leisure());
        if sushi.progress.is_some() {
            return RoundReport::new(state, mission_tally(sushi));
        }
        let is_tutorial = sushi.stage().lesson.is_some();
        let levels =
            TallyLine { icon: Some("icons/star"), ..TallyLine::new(msg!("levels"), sushi.stages_passed as i64, 0) };
        let usual = RoundReport::new(state, Vec::from_iter((is_leisure && !is_tutorial).then_some(levels)));
        let headline = match state {
            RoundState::Won if is_tutorial => msg!("sushi-ending-taught"),
            RoundState::Won => msg!("sushi-ending-won"),
            RoundState::Lost => msg!("sushi-ending-lost"),
            RoundState::Over if is_leisure => msg!("sushi-ending-quit"),
            _ => usual.headline,
        };
        let again = if is_leisure && !is_tutorial { msg!("sushi-restart-game") } else { msg!("sushi-play-again") };
        RoundReport { headline, again, ..usual }
    }
}
