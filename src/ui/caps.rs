//! Pictures of keys and buttons, and lines of text that have them among the words.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, vec2};

use super::Ui;
use crate::base::{Colour, Rect};
use crate::engine::canvas::{Canvas, Shape, Sprite, TextStyle};
use crate::engine::controls::{Brand, KeyCap};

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

enum Piece<'a> {
    Words(&'a str),
    Cap(KeyCap),
}

fn legend_style(height: f32, colour: Colour) -> TextStyle {
    TextStyle::new(height * 0.56, colour).centred()
}

impl Ui<'_> {
    pub fn cap_width(&mut self, cap: KeyCap, height: f32) -> f32 {
        match cap {
            KeyCap::Key(legend) | KeyCap::Button(legend) => {
                (self.canvas.text_width(legend, legend_style(height, INK)) + height * 0.5).max(height)
            }
            _ => height,
        }
    }

    pub fn cap(&mut self, cap: KeyCap, centre: Vec2, height: f32) {
        let (area, canvas) = (Rect::around(centre, vec2(self.cap_width(cap, height), height)), &mut *self.canvas);
        let is_key = matches!(cap, KeyCap::Key(_) | KeyCap::Arrow(_));
        let corner = height * if matches!(cap, KeyCap::Face(..)) { 0.5 } else { 0.22 };
        let face = Rect::new(area.min, area.size - vec2(0.0, if is_key { height * 0.11 } else { 0.0 }));
        canvas.shape(Shape::rounded(area.grown(height * 0.06), corner + height * 0.06, if is_key { INK } else { RIM }));
        if is_key {
            canvas.shape(Shape::rounded(area, corner, Colour::hex(0xa99bcb)));
        }
        let [top, bottom] = if is_key { [Colour::WHITE, Colour::hex(0xece4f7)] } else { SLATE };
        canvas.shape(Shape::rounded(face, corner, top).down_to(bottom));
        match cap {
            KeyCap::Key(legend) => canvas.text(legend, face.centre(), legend_style(height, INK)),
            KeyCap::Button(legend) => canvas.text(legend, centre, legend_style(height, Colour::WHITE)),
            KeyCap::Arrow(quarters) | KeyCap::Cross(quarters) => {
                let arrow = Sprite::square("icons/right", face.centre(), height * 0.54);
                canvas.sprite(
                    arrow.tinted(if is_key { INK } else { Colour::WHITE }).turned(f32::from(quarters) * FRAC_PI_2),
                );
            }
            KeyCap::Face(brand, place) => match FACES[brand as usize][usize::from(place)] {
                (_, rgb) if brand == Brand::PlayStation => draw_symbol(canvas, place, centre, height, Colour::hex(rgb)),
                (letter, rgb) => canvas.text(letter, centre, legend_style(height * 1.15, Colour::hex(rgb))),
            },
        }
    }

    /// The cap of the deed called `name`, if it has a switch on the device in use.
    pub fn prompt(&mut self, name: &str, centre: Vec2, height: f32) {
        if let Some(cap) = self.prompts.cap(name) {
            self.cap(cap, centre, height);
        }
    }

    /// One line, in which a deed's name in braces stands for its cap: `{fire} shoots`. It shrinks to fit.
    pub fn hint(&mut self, line: &str, at: Vec2, style: TextStyle) {
        let (width, free) = (self.hint_width(line, style), style.within(f32::INFINITY));
        let pen = self.canvas.pen.moved(at).scaled((style.max_width() / width).min(1.0));
        self.with(pen, |ui| {
            let mut x = -style.anchor() * width;
            for piece in ui.pieces(line) {
                let width = ui.piece_width(&piece, free);
                match piece {
                    Piece::Words(words) => ui.canvas.text(words.trim(), vec2(x + width / 2.0, 0.0), free.centred()),
                    Piece::Cap(cap) => ui.cap(cap, vec2(x + width / 2.0, 0.0), style.size() * LINE_SHARE),
                }
                x += width;
            }
        });
    }

    pub fn hint_width(&mut self, line: &str, style: TextStyle) -> f32 {
        self.pieces(line).iter().map(|piece| self.piece_width(piece, style.within(f32::INFINITY))).sum()
    }

    fn pieces<'a>(&self, line: &'a str) -> arrayvec::ArrayVec<Piece<'a>, 16> {
        let piece = |(index, part): (usize, &'a str)| match index % 2 {
            0 => (!part.is_empty()).then_some(Piece::Words(part)),
            _ => Some(self.prompts.cap(part).map_or(Piece::Words("(not set)"), Piece::Cap)),
        };
        line.split(['{', '}']).enumerate().filter_map(piece).take(16).collect()
    }

    fn piece_width(&mut self, piece: &Piece, style: TextStyle) -> f32 {
        match *piece {
            Piece::Words(words) => self.canvas.text_width(words.trim(), style) + style.size() * 0.4,
            Piece::Cap(cap) => self.cap_width(cap, style.size() * LINE_SHARE) + style.size() * 0.36,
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
