//! The part of the HUD that shows what the player has brought: the pet, the props and the skills.

use glam::{Vec2, vec2};

use super::SushiView;
use super::art::{Face, GOLD, LACQUER, PetPose, on_tray};
use super::hud::meter;
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{Shape, Sprite};
use crate::engine::controls::Key;
use crate::game_api::DrawContext;
use crate::games::sushi::rules::{Block, Prop, SLICE_TICKS, Skill, Sushi, SushiPhase, TutorialStep};
use crate::sim::round::{Action, RoundState, TICKS_PER_SECOND};
use crate::ui::{Align, Builder, Node, Ui, msg};

pub fn skills<'a>(sushi: &Sushi, ui: &Builder<'a>) -> Node<'a> {
    let skills = Skill::ALL.into_iter().filter(|&skill| sushi.loadout.has(skill));
    let icons = skills.clone().map(|skill| ui.icon(skill.label().sprite, ui.viewport.pick(44.0, 39.0), Colour::WHITE));
    ui.row().gap((5.0, 0.0)).children(icons).shown(skills.count() > 0)
}

pub fn pet_pose(view: &SushiView, sushi: &Sushi, now: f32) -> PetPose {
    match sushi.phase {
        SushiPhase::Ended(RoundState::Lost) | SushiPhase::Offer => PetPose::Sad,
        _ if now - view.pet_acted_at.max(view.fever_at) < 1.0 => PetPose::Acting,
        SushiPhase::Ended(_) | SushiPhase::Finale => PetPose::Happy,
        _ if now - view.pet_fed_at > 0.9 && !sushi.loadout.is_pet_ready() => PetPose::Idle,
        _ => PetPose::Happy,
    }
}

/// The pet, above a bar that shows its charge. The node is empty in a round without a pet.
pub fn pet<'a>(view: &SushiView, sushi: &Sushi, ui: Ui<'a, Action>, context: DrawContext) -> Node<'a> {
    let (loadout, theme, seconds) = (&sushi.loadout, ui.theme, context.decoration_seconds());
    let Some(pet) = loadout.pet else { return ui.column() };
    let (is_ready, pose) = (loadout.is_pet_ready(), pet_pose(view, sushi, context.seconds));
    let picture = ui.scene(move |painter, area| {
        if is_ready {
            painter.canvas.shape(Shape::glow(area.centre(), 170.0, GOLD[0].faded(0.7 + 0.2 * ease::wave(seconds))));
        }
        pet.draw(pose, area, seconds, painter.canvas);
    });
    let call = ui.prompts.pick(msg!("sushi-pet-ready-click"), msg!("sushi-pet-ready-key"));
    let call = ui.hint(call, theme.body().coloured(theme.colours.focus).centred()).padding_xy(8.0, 0.0).cover();
    let charge = ui
        .row()
        .gap(7.0)
        .align(Align::Centre)
        .padding_edges([7.0, 0.0, 14.0, 0.0])
        .child(ui.icon(Block::Sushi(loadout.favourite).sprite(Face::Calm), 30.0, Colour::WHITE))
        .child(meter(&ui, loadout.eaten as f32 / loadout.appetite as f32, 12.0).grow())
        .cover();
    let status = on_tray(ui.column(), 2.0).height(36.0).margin_top(-4.0).child(if is_ready { call } else { charge });
    let node = ui.column().gap(0.0).child(picture.grow()).child(status);
    let label = msg!("sushi-pet-call", pet = pet.label().title);
    if context.is_person { ui.pressable(node, Action::Item5.name(), Action::Item5, label).pointer_only() } else { node }
}

pub fn props<'a>(sushi: &Sushi, ui: Ui<'a, Action>, context: DrawContext) -> Node<'a> {
    ui.grid(Prop::ALL.len()).height(112.0).children(Prop::ALL.map(|prop| {
        let tile = prop_tile(prop, sushi, &ui, context.decoration_seconds());
        if !context.is_person {
            return tile;
        }
        let tile = ui.pressable(tile, prop.key().name(), prop.key(), prop.label().title).pointer_only();
        ui.with_value(tile, sushi.loadout.props[prop as usize].stock)
    }))
}

fn prop_tile<'a>(prop: Prop, sushi: &Sushi, ui: &Builder<'a>, seconds: f32) -> Node<'a> {
    let (theme, supply) = (ui.theme, sushi.loadout.props[prop as usize]);
    let is_slicing = prop == Prop::Slice && sushi.slice_ticks > 0;
    let is_cooling = !is_slicing && supply.ticks_to_ready > 0;
    let progress = match is_slicing {
        true => Some(sushi.slice_ticks as f32 / SLICE_TICKS as f32),
        false => is_cooling.then(|| 1.0 - supply.ticks_to_ready as f32 / supply.cooldown_ticks.max(1) as f32),
    };
    let picture = ui.scene(move |painter, area| {
        let tint = if supply.is_ready() { Colour::WHITE } else { Colour::hex(0x9c8fa6).faded(0.6) };
        let centre = area.centre() + vec2(0.0, if painter.state.pressed_seconds.is_some() { 3.0 } else { 0.0 });
        let swell = if painter.state.is_hovered && supply.is_ready() { 1.1 } else { 1.0 };
        painter.canvas.sprite(Sprite::square(prop.label().sprite, centre, 76.0).tinted(tint).scaled(swell));
        if is_cooling {
            let wait = supply.ticks_to_ready.div_ceil(TICKS_PER_SECOND);
            painter.text(wait, area.centre(), theme.gilded(theme.sizes.heading).centred());
        }
    });
    let name = if prop == Prop::Bang { msg!("sushi-bang-short") } else { prop.label().title };
    let name = ui.readout(name, theme.small().coloured(theme.colours.text).centred());
    let foot = ui.scene(move |painter, area| {
        let bar = Rect::around(area.centre(), vec2(area.size.x - 16.0, 9.0));
        progress.into_iter().for_each(|share| painter.meter(bar, share));
    });
    let fill = if supply.stock > 0 { theme.colours.danger } else { LACQUER };
    let stock = ui.readout(supply.stock.min(99), theme.body().centred()).paint(move |painter, area| {
        painter.canvas.shape(Shape::circle(area.centre(), 18.0, GOLD[0]));
        painter.canvas.shape(Shape::circle(area.centre(), 16.0, fill[0]).down_to(fill[1]));
    });
    let mut tile = ui.column().gap(0.0).padding_edges([6.0, 10.0, 6.0, 6.0]);
    if sushi.stage().lesson == Some(TutorialStep::Prop) && supply.is_ready() {
        tile = tile.glow(150.0, GOLD[0].faded(0.8 + 0.2 * ease::wave(seconds)));
    }
    on_tray(tile, 2.5)
        .child(picture.grow())
        .child(foot.child(name.faded(f32::from(progress.is_none()))))
        .child(ui.key_cap(Key::Action(prop.key()), 20.0).pin(0.0, 0.0).moved(vec2(18.0, 17.0)))
        .child(stock.size(Vec2::splat(36.0)).pin(1.0, 0.0).moved(vec2(-12.0, 8.0)))
}
