//! The few things that players can say to each other. None is text, so none can be an insult or need translating.

use glam::Vec2;

use crate::engine::canvas::Sprite;
use crate::room::messages::{Emote, MemberId};
use crate::ui::{Node, Text, Ui, msg};

const SHOWN_SECONDS: f32 = 2.5;

fn look_of(emote: Emote) -> (&'static str, Text<'static>) {
    match emote {
        Emote::Hello => ("rooms/emote-hello", msg!("rooms-emote-hello")),
        Emote::Laugh => ("rooms/emote-laugh", msg!("rooms-emote-laugh")),
        Emote::Wow => ("rooms/emote-wow", msg!("rooms-emote-wow")),
        Emote::Oops => ("rooms/emote-oops", msg!("rooms-emote-oops")),
        Emote::Bravo => ("rooms/emote-bravo", msg!("rooms-emote-bravo")),
        Emote::Love => ("rooms/emote-love", msg!("rooms-emote-love")),
    }
}

/// What each member is saying, and for how many more seconds.
#[derive(Default)]
pub struct ShownEmotes(Vec<(MemberId, Emote, f32)>);

impl ShownEmotes {
    pub fn add(&mut self, member: MemberId, emote: Emote) {
        self.0.retain(|&(other, ..)| other != member);
        self.0.push((member, emote, SHOWN_SECONDS));
    }

    pub fn advance(&mut self, seconds: f32) {
        self.0.iter_mut().for_each(|(.., left)| *left -= seconds);
        self.0.retain(|&(.., left)| left > 0.0);
    }

    pub fn sprite_of(&self, member: MemberId) -> Option<&'static str> {
        self.0.iter().find(|&&(other, ..)| other == member).map(|&(_, emote, _)| look_of(emote).0)
    }
}

/// A button for each emote.
pub fn bar<'a>(ui: Ui<'a, Emote>, side: f32) -> Node<'a> {
    let buttons = Emote::ALL.into_iter().enumerate().map(|(index, emote)| {
        let (sprite, label) = look_of(emote);
        let face = ui.scene(move |painter, area| {
            let swell = if painter.state.is_lit() && painter.state.pressed_seconds.is_none() { 1.12 } else { 1.0 };
            painter.focus_ring(area.grown(-3.0), 14.0);
            painter.canvas.sprite(Sprite::square(sprite, area.centre(), area.size.min_element()).scaled(swell));
        });
        ui.pressable(face.size(Vec2::splat(side)).centred(), ("emote", index), emote, label)
    });
    ui.row().gap(4.0).children(buttons)
}
