//! The people and bots in a lobby, as cards, and whoever is knocking.

use glam::{Vec2, vec2};

use super::screen::{RoomAction, RoomScreen};
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{Shape, Sprite, TextStyle};
use crate::games::matches::{MAX_PLAYERS, TEAMS, face, paint_team_badge, team_colour, team_name};
use crate::room::messages::{HostOrder, Member, MemberId, MemberRole, Wish};
use crate::ui::{Align, Node, Painter, Text, Ui, msg};

const READY: Colour = Colour::hex(0x3ecf72);

/// After the last team comes none.
pub fn next_team(team: u8) -> u8 {
    (team + 1) % (TEAMS + 1)
}

fn state_of(member: &Member) -> Text<'static> {
    match member {
        Member { is_away: true, .. } => msg!("rooms-away"),
        Member { role: MemberRole::Watcher, .. } => msg!("rooms-watching"),
        Member { id: MemberId::HOST, .. } => msg!("rooms-is-host"),
        Member { is_ready: true, .. } => msg!("rooms-ready"),
        _ => msg!("rooms-not-ready"),
    }
}

impl RoomScreen {
    /// The cards are larger while there are few.
    pub(super) fn seats<'a>(&'a self, ui: Ui<'a, RoomAction>) -> Node<'a> {
        let players = self.room.with_role(MemberRole::Player);
        let taken = players.clone().count();
        let (columns, places) = match taken {
            0..6 => (3, 6),
            6..12 => (4, 12),
            _ => (5, MAX_PLAYERS),
        };
        let cards = players.enumerate().map(|(index, member)| {
            let card = ui.scene(move |painter, area| self.paint_card(member, area, painter));
            self.as_control(card, ("member", index), member, ui)
        });
        let free = (taken..places).map(|place| {
            let offers_bot = place == taken && self.room.is_host();
            let seat = ui.scene(move |painter, area| paint_free_seat(offers_bot, area, painter));
            if offers_bot { ui.pressable(seat, "add-bot", RoomAction::AddBot, msg!("rooms-add-bot")) } else { seat }
        });
        ui.grid(columns).gap(8.0).children(cards).children(free)
    }

    pub(super) fn watchers<'a>(&'a self, ui: Ui<'a, RoomAction>) -> Option<Node<'a>> {
        let watchers = self.room.with_role(MemberRole::Watcher);
        watchers.clone().next()?;
        let faces = watchers.enumerate().map(|(index, member)| {
            let portrait = ui.scene(move |painter, area| {
                painter.focus_ring(area, 10.0);
                let sprite = self.emotes.sprite_of(member.id).unwrap_or(face(&member.entrant));
                painter.canvas.sprite(Sprite::new(sprite, area));
            });
            self.as_control(portrait.size(Vec2::splat(34.0)), ("watcher", index), member, ui)
        });
        Some(
            ui.row()
                .gap(4.0)
                .wrap()
                .align(Align::Centre)
                .child(ui.label(msg!("rooms-watching"), ui.theme.small()))
                .children(faces),
        )
    }

    /// For the host, the first of those who wait to be let in.
    pub(super) fn knock<'a>(&'a self, ui: Ui<'a, RoomAction>) -> Option<Node<'a>> {
        let knocker = self.room.with_role(MemberRole::Knocker).next().filter(|_| self.room.is_host())?;
        let words =
            ui.readout(msg!("rooms-knock", name = Text::Verbatim(knocker.entrant.name.as_str())), ui.theme.body());
        let answers = [
            ui.button("refuse", RoomAction::Remove(knocker.id), msg!("rooms-refuse")).icon("icons/close"),
            ui.button("let-in", RoomAction::Order(HostOrder::LetIn(knocker.id)), msg!("rooms-let-in"))
                .icon("icons/check")
                .chosen(true),
        ];
        let strip = ui.row().gap(8.0).well().padding(6.0).align(Align::Centre).child(ui.icon(
            face(&knocker.entrant),
            40.0,
            Colour::WHITE,
        ));
        Some(strip.child(words.grow()).children(answers.map(|answer| answer.compact_when_tall().height(46.0))))
    }

    /// A player's own card changes their team, and the host can press anyone else's.
    fn as_control<'a>(
        &self,
        card: Node<'a>,
        id: (&'static str, usize),
        member: &'a Member,
        ui: Ui<'a, RoomAction>,
    ) -> Node<'a> {
        let name = Text::Verbatim(member.entrant.name.as_str());
        let state = msg!("list-of-notes", first = state_of(member), second = team_name(member.entrant.team));
        let action = match self.room.own() {
            Some(own) if own.id != member.id => self.room.is_host().then_some(RoomAction::Manage(member.id)),
            _ if member.role == MemberRole::Player => {
                Some(RoomAction::Wish(Wish::Team(next_team(member.entrant.team))))
            }
            _ => None,
        };
        match action {
            Some(action) => ui.with_value(ui.pressable(card, id, action, name), state),
            None => ui.status(card, id, name, state),
        }
    }

    fn paint_card(&self, member: &Member, area: Rect, painter: &mut Painter) {
        let (colours, is_own) = (&painter.theme.colours, self.room.own().is_some_and(|own| own.id == member.id));
        let [top, bottom] =
            if is_own || painter.state.is_hovered { colours.button } else { [colours.button[1], colours.panel[0]] };
        painter.focus_ring(area, 14.0);
        painter.canvas.shape(Shape::rounded(area, 14.0, top).down_to(bottom));
        if let Some(edge) = team_colour(member.entrant.team).or(is_own.then_some(colours.accent)) {
            painter.canvas.shape(Shape::rounded(area, 14.0, edge).outline(3.0));
        }
        let (portrait, line, size) = card_layout(area);
        let is_set = member.is_ready && !member.is_away;
        let hop = if is_set { ease::wave(painter.seconds * 0.7 + member.id.0 as f32 * 0.31).abs() * 0.06 } else { 0.0 };
        let tint = Colour::WHITE.faded(if member.is_away { 0.4 } else { 1.0 });
        painter
            .canvas
            .sprite(Sprite::new(face(&member.entrant), portrait.moved(-Vec2::Y * hop * portrait.size.y)).tinted(tint));
        let style = TextStyle::new(size, colours.text).centred().within(area.size.x - 10.0);
        painter.text(Text::Verbatim(member.entrant.name.as_str()), line, style);

        let side = size * 1.35;
        let (icon, colour) = match member {
            Member { is_away: true, .. } => ("icons/warning", colours.danger[0]),
            Member { id: MemberId::HOST, .. } => ("icons/home", colours.primary[1]),
            Member { is_ready: true, .. } => ("icons/check", READY),
            _ => ("icons/clock", colours.well),
        };
        let corner = area.at(1.0, 0.0) + vec2(-1.0, 1.0) * (side / 2.0 + 6.0);
        painter.canvas.shape(Shape::circle(corner, side / 2.0, colour));
        painter.icon(icon, corner, side * 0.66, Colour::WHITE);
        paint_team_badge(member.entrant.team, corner.with_x(area.min.x + side / 2.0 + 6.0), side, painter);
        if let Some(emote) = self.emotes.sprite_of(member.id) {
            painter.canvas.sprite(Sprite::square(emote, portrait.at(0.95, 0.25), (portrait.size.x * 0.75).max(40.0)));
        }
    }
}

/// Where a card's portrait and its line of text go, and how large the text is.
fn card_layout(area: Rect) -> (Rect, Vec2, f32) {
    let size = (area.size.min_element() * 0.15).clamp(14.0, 24.0);
    let side = (area.size.y - 2.0 * size - 4.0).min(area.size.x * 0.7);
    let portrait = Rect::around(area.centre() - Vec2::Y * size * 0.7, Vec2::splat(side));
    (portrait, portrait.at(0.5, 1.0) + Vec2::Y * size * 0.8, size)
}

fn paint_free_seat(offers_bot: bool, area: Rect, painter: &mut Painter) {
    let (colours, (portrait, line, size)) = (&painter.theme.colours, card_layout(area));
    painter.well(area);
    if !offers_bot {
        return painter.icon("icons/together", area.centre(), portrait.size.x * 0.45, colours.muted.faded(0.12));
    }
    let colour = if painter.state.is_lit() { colours.focus } else { colours.muted };
    painter.focus_ring(area, 14.0);
    painter.canvas.shape(Shape::rounded(area, 14.0, colour.faded(0.5)).outline(2.0));
    painter.icon("icons/robot", portrait.centre(), portrait.size.x * 0.6, colour);
    painter.text(msg!("rooms-add-bot"), line, TextStyle::new(size, colour).centred().within(area.size.x - 8.0));
}
