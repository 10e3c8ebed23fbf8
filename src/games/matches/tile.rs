//! One player's tile: their name, their field in miniature, and how they stand.

use glam::{Vec2, vec2};

use super::{Entrant, Foul, MatchBoard, SeatResult};
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{Shape, Sprite, TextStyle};
use crate::game_api::ViewerState;
use crate::sim::round::RoundState;
use crate::ui::{Builder, Painter, Text, msg};

const FACES: [&str; 20] = [
    "rooms/avatar-1",
    "rooms/avatar-2",
    "rooms/avatar-3",
    "rooms/avatar-4",
    "rooms/avatar-5",
    "rooms/avatar-6",
    "rooms/avatar-7",
    "rooms/avatar-8",
    "rooms/avatar-9",
    "rooms/avatar-10",
    "rooms/avatar-11",
    "rooms/avatar-12",
    "rooms/avatar-13",
    "rooms/avatar-14",
    "rooms/avatar-15",
    "rooms/avatar-16",
    "rooms/avatar-17",
    "rooms/avatar-18",
    "rooms/avatar-19",
    "rooms/avatar-20",
];
const TEAM_COLOURS: [u32; 4] = [0xff6b81, 0x5cb8ff, 0x5fe08a, 0xffd24d];
/// A narrower tile gives all its room to the name.
const LEAST_WIDTH_WITH_FACE: f32 = 90.0;
const MEDALS: [&str; 3] = ["arcade/medal-1", "arcade/medal-2", "arcade/medal-3"];

/// The sprite that stands for a player.
pub fn face(entrant: &Entrant) -> &'static str {
    entrant.face.checked_sub(1).map_or("rooms/bot", |index| FACES[usize::from(index) % FACES.len()])
}

pub fn team_colour(team: u8) -> Option<Colour> {
    TEAM_COLOURS.get(usize::from(team.checked_sub(1)?)).copied().map(Colour::hex)
}

pub fn team_name(team: u8) -> Text<'static> {
    match team {
        1 => msg!("rooms-team-red"),
        2 => msg!("rooms-team-blue"),
        3 => msg!("rooms-team-green"),
        4 => msg!("rooms-team-gold"),
        _ => msg!("rooms-no-team"),
    }
}

pub fn foul_name(foul: Foul) -> Text<'static> {
    match foul {
        Foul::WrongChecksum => msg!("rooms-foul-checksum"),
        Foul::IgnoredAttacks => msg!("rooms-foul-attacks"),
        Foul::RanSlow => msg!("rooms-foul-slow"),
    }
}

/// A team is told by its number as well as by its colour.
pub fn paint_team_badge(team: u8, centre: Vec2, side: f32, painter: &mut Painter) {
    let (Some(colour), ink) = (team_colour(team), painter.theme.colours.ink) else { return };
    painter.canvas.shape(Shape::circle(centre, side / 2.0 + 1.5, ink));
    painter.canvas.shape(Shape::circle(centre, side / 2.0, colour));
    painter.text(team, centre, TextStyle::new(side * 0.72, ink).centred());
}

/// The height of the strips above and below the field, in a tile of this width.
pub fn strip_height(width: f32) -> f32 {
    (width * 0.17).clamp(17.0, 34.0)
}

impl MatchBoard {
    /// What is written across a field that is not simply being played.
    pub(super) fn state_of(&self, seat: usize) -> Option<Text<'static>> {
        Some(match self.result_of(seat) {
            SeatResult { foul: Some(_), .. } => msg!("rooms-tile-marked"),
            SeatResult { has_left: true, .. } => msg!("rooms-tile-left"),
            SeatResult { state: RoundState::Playing, .. } if self.fields[seat].is_away => msg!("rooms-away"),
            SeatResult { state: RoundState::Playing, .. } => return None,
            SeatResult { state: RoundState::Lost, .. } => msg!("rooms-tile-out"),
            SeatResult { state: RoundState::Won | RoundState::Over, .. } => msg!("rooms-tile-done"),
        })
    }

    /// What a screen reader says of a tile.
    pub(super) fn tile_label<'a>(&'a self, seat: usize, ui: &Builder<'a>) -> Text<'a> {
        let (name, field) = (self.terms.entrants[seat].name.as_str(), &self.fields[seat]);
        let row = msg!("scores-row", place = field.place, name = name, score = field.session.status().score);
        self.state_of(seat).map_or(row, |state| msg!("list-of-notes", first = ui.resolve(row), second = state))
    }

    pub(super) fn paint_tile(&self, seat: usize, area: Rect, viewer: ViewerState, painter: &mut Painter) {
        let (entrant, field, colours) = (&self.terms.entrants[seat], &self.fields[seat], &painter.theme.colours);
        let (strip, is_own) = (strip_height(area.size.x), self.own_seat == Some(seat));
        let is_target = self.own_seat.and_then(|own| self.target_of(own)) == Some(seat);
        let edge = match team_colour(entrant.team) {
            _ if painter.state.is_hovered => colours.focus,
            Some(of_team) => of_team,
            None if is_own => colours.accent,
            None => colours.button[0],
        };
        let [top, bottom] = if is_own { colours.button } else { colours.panel };
        painter.focus_ring(area, 9.0);
        painter.canvas.shape(Shape::rounded(area, 9.0, edge));
        painter.canvas.shape(Shape::rounded(area.grown(-2.0), 7.0, top).down_to(bottom));

        let frame = Rect::new(area.min + vec2(3.0, strip + 2.0), area.size - vec2(6.0, 2.0 * strip + 4.0));
        let place = frame.fit(field.session.field_size());
        field.session.draw_through(frame, place, self.terms.level.game, viewer, painter);

        let style = TextStyle::new(strip * 0.66, colours.text);
        let (head, foot) =
            (area.min + 2.0 + strip / 2.0, area.at(0.0, 1.0) + vec2(2.0 + strip / 2.0, -2.0 - strip / 2.0));
        let (indent, room) = (vec2(strip * 0.6, 0.0), area.size.x - 1.1 * strip - 7.0);
        let name = Text::Verbatim(entrant.name.as_str());
        if area.size.x < LEAST_WIDTH_WITH_FACE {
            painter.text(name, head.with_x(area.centre().x), style.centred().within(area.size.x - 6.0));
        } else {
            painter.canvas.sprite(Sprite::square(face(entrant), head, strip * 1.1));
            painter.text(name, head + indent, style.within(room));
        }
        match MEDALS.get(field.place - 1).filter(|_| self.clock > 0) {
            Some(medal) => painter.canvas.sprite(Sprite::square(medal, foot, strip * 1.15)),
            None if self.clock > 0 => painter.text(field.place, foot, style.centred()),
            None => {}
        }
        let score_style = style.coloured(colours.accent).right().within(room);
        painter.text(field.session.status().score, foot.with_x(area.max().x - 7.0), score_style);
        self.paint_over_field(seat, frame, is_target, painter);
        paint_team_badge(entrant.team, frame.at(1.0, 0.0) + vec2(-0.55, 0.55) * strip, strip * 0.9, painter);
    }

    fn paint_over_field(&self, seat: usize, frame: Rect, is_target: bool, painter: &mut Painter) {
        let (field, theme, side) = (&self.fields[seat], painter.theme, frame.size.min_element());
        if let Some(state) = self.state_of(seat) {
            painter.canvas.shape(Shape::rounded(frame, 0.0, theme.colours.well.faded(0.62)));
            let style = theme.gilded((side * 0.24).clamp(13.0, 40.0)).centred().within(frame.size.x - 4.0);
            painter.text(state, frame.centre(), style);
        } else {
            paint_incoming(field.session.status().battle.incoming, frame.grown(-2.0), (side * 0.13).max(10.0), painter);
        }
        if is_target {
            let (at, size) = (frame.at(0.5, 0.68), side * (0.46 + 0.04 * ease::wave(painter.seconds)));
            painter.canvas.shape(Shape::circle(at, size * 0.56, theme.colours.danger[0].faded(0.85)));
            painter.icon("icons/target", at, size, Colour::WHITE);
        }
        if let Some(emote) = field.emote {
            let size = (side * 0.6).clamp(36.0, 90.0);
            painter.canvas.sprite(Sprite::square(emote, frame.min + Vec2::splat(size * 0.5), size));
        }
    }
}

/// Stacks the balls that wait for a field up its left edge, as many as there is room for.
pub fn paint_incoming(balls: u32, field: Rect, side: f32, painter: &mut Painter) {
    let pitch = side * 0.8;
    for index in 0..balls.min((field.size.y / pitch) as u32) {
        let at = field.at(0.0, 1.0) + vec2(side / 2.0, -side / 2.0 - pitch * index as f32);
        let tremble = 0.18 * ease::wave(painter.seconds * 3.0 + index as f32 * 0.37);
        painter.canvas.sprite(Sprite::square("rooms/volley", at, side).turned(tremble));
    }
}
