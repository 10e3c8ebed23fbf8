//! Pictures of keys and buttons, and lines of text that have them among the words.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, vec2};

use super::legends;
use crate::base::{Colour, Rect};
use crate::engine::canvas::{Canvas, Shape, Sprite, TextStyle};
use crate::engine::controls::{Key, KeyCap, PadBrand};
use crate::ui::{Builder, Node, Painter, Text, msg};

const INK: Colour = Colour::hex(0x1b1440);
const SLATE: [Colour; 2] = [Colour::hex(0x3d3a58), Colour::hex(0x1f1c33)];
const RIM: Colour = Colour::hex(0xd9d3f2);
/// East, south, west and north, on each brand.
const FACES: [[(&str, u32); 4]; 3] = [
    [("B", 0xff9c9c), ("A", 0x8df0a0), ("X", 0x8fd0ff), ("Y", 0xffe27a)],
    [("", 0xff9c9c), ("", 0x9cc4ff), ("", 0xffa6e4), ("", 0x7df0d0)],
    [("A", 0xffffff), ("B", 0xffffff), ("Y", 0xffffff), ("X", 0xffffff)],
];
/// A cap in a line of text is this much higher than the type.
const LINE_SHARE: f32 = 1.5;

enum HintPiece<'a> {
    Words(&'a str),
    KeyCap(KeyCap),
}

fn legend_style(height: f32, colour: Colour) -> TextStyle {
    TextStyle::new(height * 0.56, colour).centred()
}

fn name_of(cap: &KeyCap) -> Text<'_> {
    let directions = [
        msg!("settings-action-right"),
        msg!("settings-action-down"),
        msg!("settings-action-left"),
        msg!("settings-action-up"),
    ];
    match cap {
        KeyCap::Key(character) => Text::Verbatim(character),
        KeyCap::NamedKey(name) => legends::of_key(name),
        KeyCap::Button(brand, name) => legends::of_button(*brand, name),
        KeyCap::Arrow(quarters) | KeyCap::Cross(quarters) => directions[usize::from(*quarters)],
        KeyCap::Face(PadBrand::PlayStation, place) => Text::Verbatim(["○", "×", "□", "△"][usize::from(*place)]),
        KeyCap::Face(brand, place) => Text::Verbatim(FACES[*brand as usize][usize::from(*place)].0),
    }
}

impl<'a> Builder<'a> {
    /// What a screen reader calls the key or button.
    pub fn cap_name(&self, cap: KeyCap) -> &'a str {
        self.resolve(name_of(&cap))
    }

    /// The picture of the key or button that sends `key` on the device in use, if there is one.
    pub fn key_cap(&self, key: Key, height: f32) -> Node<'a> {
        let cap = self.prompts.cap_for(key);
        let node =
            self.scene(move |painter, area| cap.into_iter().for_each(|cap| painter.cap(cap, area.centre(), height)));
        node.size(Vec2::splat(height)).shown(cap.is_some())
    }
}

impl<'a> Painter<'a> {
    /// The words on `cap`, unless it has a picture or a colour of its own.
    fn legend(&self, cap: KeyCap) -> Option<&'a str> {
        matches!(cap, KeyCap::Key(_) | KeyCap::NamedKey(_) | KeyCap::Button(..)).then(|| self.resolve(name_of(&cap)))
    }

    pub fn cap_width(&mut self, cap: KeyCap, height: f32) -> f32 {
        let Some(legend) = self.legend(cap) else { return height };
        (self.canvas.text_width(legend, legend_style(height, INK)) + height * 0.5).max(height)
    }

    pub fn cap(&mut self, cap: KeyCap, centre: Vec2, height: f32) {
        let legend = self.legend(cap).unwrap_or_default();
        let (area, canvas) = (Rect::around(centre, vec2(self.cap_width(cap, height), height)), &mut *self.canvas);
        let is_key = matches!(cap, KeyCap::Key(_) | KeyCap::NamedKey(_) | KeyCap::Arrow(_));
        let corner = height * if matches!(cap, KeyCap::Face(..)) { 0.5 } else { 0.22 };
        let face = Rect::new(area.min, area.size - vec2(0.0, if is_key { height * 0.11 } else { 0.0 }));
        canvas.shape(Shape::rounded(area.grown(height * 0.06), corner + height * 0.06, if is_key { INK } else { RIM }));
        if is_key {
            canvas.shape(Shape::rounded(area, corner, Colour::hex(0xa99bcb)));
        }
        let [top, bottom] = if is_key { [Colour::WHITE, Colour::hex(0xece4f7)] } else { SLATE };
        canvas.shape(Shape::rounded(face, corner, top).down_to(bottom));
        match cap {
            KeyCap::Key(_) | KeyCap::NamedKey(_) => canvas.text(legend, face.centre(), legend_style(height, INK)),
            KeyCap::Button(..) => canvas.text(legend, centre, legend_style(height, Colour::WHITE)),
            KeyCap::Arrow(quarters) | KeyCap::Cross(quarters) => {
                let arrow = Sprite::square("icons/right", face.centre(), height * 0.54);
                canvas.sprite(
                    arrow.tinted(if is_key { INK } else { Colour::WHITE }).turned(f32::from(quarters) * FRAC_PI_2),
                );
            }
            KeyCap::Face(brand, place) => match FACES[brand as usize][usize::from(place)] {
                (_, rgb) if brand == PadBrand::PlayStation => {
                    draw_symbol(canvas, place, centre, height, Colour::hex(rgb))
                }
                (letter, rgb) => canvas.text(letter, centre, legend_style(height * 1.15, Colour::hex(rgb))),
            },
        }
    }

    /// A line in which an action's name in angle brackets stands for its cap. It shrinks to fit.
    pub(in crate::ui) fn resolved_hint(&mut self, line: &str, at: Vec2, style: TextStyle) {
        let (width, free) = (self.hint_size(line, style).x, style.within(f32::INFINITY));
        let pen = self.canvas.pen.moved(at).scaled((style.max_width() / width).min(1.0));
        self.with(pen, |painter| {
            let mut x = -style.anchor() * width;
            for piece in painter.pieces(line) {
                let width = painter.piece_width(&piece, free);
                let centre = vec2(x + width / 2.0, 0.0);
                match piece {
                    HintPiece::Words(words) => painter.canvas.text(words.trim(), centre, free.centred()),
                    HintPiece::KeyCap(cap) => painter.cap(cap, centre, style.size() * LINE_SHARE),
                }
                x += width;
            }
        });
    }

    /// The line with each cap in words.
    pub(in crate::ui) fn spoken_hint(&self, line: &str) -> String {
        let words = self.pieces(line).map(|piece| match piece {
            HintPiece::Words(words) => words.trim(),
            HintPiece::KeyCap(cap) => self.resolve(name_of(&cap)),
        });
        Vec::from_iter(words).join(" ")
    }

    pub(in crate::ui) fn hint_size(&mut self, line: &str, style: TextStyle) -> Vec2 {
        let width = self.pieces(line).map(|piece| self.piece_width(&piece, style.within(f32::INFINITY))).sum();
        vec2(width, style.size() * LINE_SHARE)
    }

    pub(in crate::ui) fn caps_in(&self, line: &str) -> impl Iterator<Item = Option<KeyCap>> {
        line.split(['<', '>']).skip(1).step_by(2).map(|name| self.prompts.cap(name))
    }

    fn pieces<'l>(&self, line: &'l str) -> impl Iterator<Item = HintPiece<'l>> + use<'a, 'l>
    where
        'a: 'l,
    {
        let (prompts, not_set) = (self.prompts, self.resolve(msg!("key-not-set")));
        line.split(['<', '>']).enumerate().filter_map(move |(index, part)| match index % 2 {
            0 => (!part.is_empty()).then_some(HintPiece::Words(part)),
            _ => Some(prompts.cap(part).map_or(HintPiece::Words(not_set), HintPiece::KeyCap)),
        })
    }

    fn piece_width(&mut self, piece: &HintPiece, style: TextStyle) -> f32 {
        match *piece {
            HintPiece::Words(words) => self.canvas.text_width(words.trim(), style) + style.size() * 0.4,
            HintPiece::KeyCap(cap) => self.cap_width(cap, style.size() * LINE_SHARE) + style.size() * 0.36,
        }
    }
}

/// A circle, a cross, a square or a triangle, which the built-in font lacks.
fn draw_symbol(canvas: &mut Canvas, place: u8, centre: Vec2, height: f32, colour: Colour) {
    let (reach, stroke) = (height * 0.2, height * 0.09);
    let strokes: &[[f32; 4]] = match place {
        0 => return canvas.shape(Shape::circle(centre, reach * 1.4, colour).outline(stroke)),
        1 => &[[-1.0, -1.0, 1.0, 1.0], [-1.0, 1.0, 1.0, -1.0]],
        2 => {
            return canvas
                .shape(Shape::rounded(Rect::around(centre, Vec2::splat(reach * 2.4)), 1.0, colour).outline(stroke));
        }
        _ => &[[0.0, -1.25, 1.2, 0.8], [1.2, 0.8, -1.2, 0.8], [-1.2, 0.8, 0.0, -1.25]],
    };
    for &[x0, y0, x1, y1] in strokes {
        canvas.shape(Shape::line(centre + vec2(x0, y0) * reach, centre + vec2(x1, y1) * reach, stroke, colour));
    }
}
