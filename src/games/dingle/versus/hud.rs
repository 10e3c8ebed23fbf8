//! What stands round the two fields: each player's card and figure, the keys, and the board between games.

use glam::{Vec2, vec2};

use super::layout::ArenaLayout;
use super::players::Player;
use super::rules::{BREAK_TICKS, Versus, WINS_NEEDED};
use super::view::VersusView;
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::Shape;
use crate::game_api::{DrawContext, RoundParts};
use crate::games::dingle::rules::{Field, SLOTS};
use crate::games::dingle::view::{Brother, BrotherMood, badge, key_hint, mood_of};
use crate::sim::round::{Action, Rules, TICK_SECONDS};
use crate::ui::{Align, Builder, Node, Text, Ui, msg};

const CARD_WIDTH: f32 = 172.0;

pub fn view<'a>(
    view: &'a VersusView,
    versus: &'a Versus,
    ui: Ui<'a, Action>,
    context: DrawContext<'a>,
    parts: RoundParts<'a>,
) -> Node<'a> {
    let (players, is_stacked) = (Player::pair_in(versus, &context), !ui.viewport.is_wide);
    let layout = move |arena| ArenaLayout::new(versus, arena, is_stacked, &context);
    let [first_card, second_card] = [0, 1].map(|player| card(versus, player, players[usize::from(player)].name(), &ui));
    let [first_figure, second_figure] = [0, 1].map(|player| figure(view, versus, player, &ui, context));
    let hints = [0, 1].into_iter().filter_map(|player| {
        let keys = match (players[1], player) {
            _ if versus.game > 1 || versus.fields[player].turns > 0 => return None,
            (Player::Brother(_), 0) => msg!("dingle-hint-first-player"),
            (Player::Brother(_), _) => msg!("dingle-hint-second-player"),
            (Player::Robot(_), 0) => msg!("dingle-hint-keys"),
            (Player::Robot(_), _) => return None,
        };
        let hint = key_hint(&ui, keys, context).inside(0.5, 0.6);
        Some(ui.column().place(move |arena| layout(arena).fields[player]).child(hint))
    });
    // Across stacked fields, the board would hide a player's card.
    let board = ui.column().place(move |arena| if is_stacked { layout(arena).fields[0] } else { arena });
    let board = board.child(break_board(versus, players, &ui).margin(4.0).inside(0.5, (0.65, 0.5)));
    let arena = parts.field.children(hints).child(board);
    if !is_stacked {
        let room = ui.viewport.area.size - vec2(2.0 * (CARD_WIDTH + 28.0), 56.0);
        let arena = arena.size(Rect::new(Vec2::ZERO, room.with_y(room.y.min(800.0))).fit(versus.field()).size);
        let side = |top: Node<'a>| ui.column().gap(10.0).width(CARD_WIDTH).child(top);
        let left = side(ui.column().height(56.0).child(parts.tag.margin(0.0).inside(0.5, 0.5)));
        let right = side(parts.pause_button.align_self(Align::End));
        let row = ui.row().gap(20.0).padding_xy(0.0, 20.0).justify(Align::Centre);
        let row = row.child(left.child(first_card).child(first_figure)).child(arena.centred());
        return row.child(right.child(second_card).child(second_figure));
    }
    let beside =
        |player: usize| ui.column().gap(6.0).padding_xy(2.0, 4.0).place(move |arena| layout(arena).beside[player]);
    let top =
        ui.row().child(parts.pause_button).child(ui.column().grow().child(parts.tag.margin(0.0).inside(0.5, 0.5)));
    // The pointer is measured from an arena that lies so that its own player's field is where it shows.
    let pointer_arena = ui.column().field().place(move |arena| {
        let own = layout(arena).fields[usize::from(context.pointer_seat)];
        let scale = own.size / versus.fields[0].size();
        Rect::new(own.min - versus.origin(context.pointer_seat) * scale, scale * versus.field())
    });
    let sides = ui
        .column()
        .margin(6.0)
        .cover()
        .child(beside(0).child(first_card).child(first_figure))
        .child(beside(1).child(top).child(second_card).child(second_figure));
    ui.column().child(sides).child(arena.margin(6.0).cover().child(pointer_arena))
}

fn card<'a>(versus: &Versus, player: u8, name: Text, ui: &Builder<'a>) -> Node<'a> {
    let (theme, wins) = (ui.theme, versus.wins[usize::from(player)]);
    let stars = (0..WINS_NEEDED)
        .map(|win| ui.icon(if win < wins { "icons/star" } else { "icons/star-empty" }, 44.0, Colour::WHITE));
    let (new_row, colour) = match versus.fields[usize::from(player)].shots_to_row() {
        Some(1) => (msg!("dingle-new-row-next"), theme.colours.warning),
        shots => (msg!("dingle-new-row-in", shots = shots.unwrap_or(0)), theme.colours.muted),
    };
    ui.column()
        .panel()
        .padding_xy(4.0, 8.0)
        .gap(3.0)
        .child(ui.readout(name, theme.gilded(theme.sizes.heading).centred()))
        .child(ui.row().gap(4.0).justify(Align::Centre).children(stars))
        .child(ui.readout(versus.status(player).score, theme.label().centred()))
        .child(ui.readout(new_row, theme.small().coloured(colour).centred()))
        .child(items(&versus.fields[usize::from(player)], ui))
}

fn items<'a>(field: &Field, ui: &Builder<'a>) -> Node<'a> {
    let (slots, armed, colours) = (field.items.slots, field.items.armed, &ui.theme.colours);
    let row = ui.scene(move |painter, area| {
        let pitch = (area.size.x / SLOTS as f32).min(area.size.y);
        for (index, item) in slots.into_iter().enumerate() {
            let centre = area.centre() + vec2(pitch * (index as f32 - (SLOTS - 1) as f32 / 2.0), 0.0);
            let is_armed = armed == Some(index);
            painter.canvas.shape(Shape::circle(
                centre,
                0.46 * pitch,
                if is_armed { colours.focus } else { colours.well },
            ));
            item.into_iter().for_each(|item| {
                painter.icon(badge(item), centre, pitch * if is_armed { 1.15 } else { 0.95 }, Colour::WHITE)
            });
        }
    });
    row.height(34.0).shown(field.has_attacks)
}

/// The player's figure, which stands at the foot of whatever room is left in its column.
fn figure<'a>(view: &VersusView, versus: &Versus, player: u8, ui: &Builder<'a>, context: DrawContext) -> Node<'a> {
    let index = usize::from(player);
    let mood = match versus.winner {
        _ if versus.is_on() => mood_of(Brother::Pip, &view.sides[index], &versus.fields[index], context.seconds),
        winner if winner == Some(player) => BrotherMood::Cheering,
        _ => BrotherMood::Sad,
    };
    let (who, seconds) = (Player::pair_in(versus, &context)[index], context.decoration_seconds());
    let figure = ui.scene(move |painter, area| {
        let height = (area.size * vec2(1.3, 1.0)).min_element().min(240.0);
        who.draw(mood, area.at(0.5, 0.97), height, seconds, painter.canvas);
    });
    figure.grow()
}

/// Says who won the last game. It is laid out even while it is hidden, so that its showing allocates nothing.
fn break_board<'a>(versus: &Versus, players: [Player; 2], ui: &Builder<'a>) -> Node<'a> {
    let (theme, age) = (ui.theme, (BREAK_TICKS - versus.break_ticks) as f32 * TICK_SECONDS);
    let result = match versus.winner {
        Some(winner) => msg!("dingle-game-to", name = players[usize::from(winner)].name()),
        None => msg!("dingle-draw"),
    };
    let seconds = (versus.break_ticks as f32 * TICK_SECONDS).ceil() as u32;
    let next = msg!("dingle-next-game", game = versus.game + 1, seconds = seconds);
    ui.column()
        .panel()
        .width((440.0, 370.0))
        .padding_xy(15.0, 24.0)
        .faded(if versus.break_ticks > 0 { ease::out((age - 0.4) / 0.25) } else { 0.0 })
        .child(ui.readout(result, theme.gilded(theme.sizes.title).centred()))
        .child(ui.readout(next, theme.label().centred()))
}
