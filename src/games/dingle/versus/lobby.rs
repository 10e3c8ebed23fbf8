//! The choice of an opponent.

use glam::vec2;

use super::players::Player;
use crate::base::{Colour, ease};
use crate::engine::canvas::{Shape, Sprite};
use crate::game_api::{BotSeat, GameDef, Launch, Route, Screen, ScreenInfo, Services, menu};
use crate::games::dingle::view::{BrotherMood, PLUM};
use crate::sim::round::STRENGTHS;
use crate::ui::{Align, Builder, Node, Text, Ui, msg};

/// For a friend, and then for each strength of the computer: a note, and the colours of the card.
const CARDS: [(Text, [u32; 2]); STRENGTHS as usize + 1] = [
    (msg!("dingle-a-friend"), [0xffe08a, 0xff9a3d]),
    (msg!("dingle-easy"), [0xb5f5c0, 0x3fbf7f]),
    (msg!("dingle-medium"), [0xa8dcff, 0x3f86e8]),
    (msg!("dingle-hard"), [0xf5b5ff, 0xa04cd8]),
];

pub struct Lobby(pub &'static GameDef);

pub enum LobbyAction {
    /// Against the computer at this strength, or else against a friend.
    Play(Option<u8>),
    ChangeKeys,
    Close,
}

fn opponent_card(index: u8, ui: Ui<LobbyAction>) -> Node {
    let (theme, bot_strength) = (ui.theme, (index > 0).then_some(index));
    let (opponent, (note, colours)) = (Player::pair(bot_strength)[1], CARDS[usize::from(index)]);
    let portrait = ui.scene(move |painter, area| {
        painter.rays(area.centre(), area.size.min_element() * 1.1, Colour::WHITE.faded(0.6));
        let mood = if painter.state.is_lit() { BrotherMood::Cheering } else { BrotherMood::Idle };
        opponent.draw(mood, area.at(0.5, 0.98), area.size.y.min(230.0) * 0.96, painter.seconds, painter.canvas);
    });
    let caption = ui
        .scene(|painter, area| painter.canvas.shape(Shape::rounded(area, 14.0, PLUM)))
        .gap(0.0)
        .padding(5.0)
        .child(ui.label(opponent.name(), theme.label().centred()))
        .child(ui.label(note, theme.small().coloured(theme.colours.accent).centred()));
    let card = ui.scene(move |painter, area| {
        let ([top, bottom], edge) =
            (colours.map(Colour::hex), if painter.state.is_hovered { Colour::WHITE } else { PLUM });
        painter.focus_ring(area.grown(2.0), 22.0);
        painter.canvas.shape(Shape::rounded(area.grown(4.0), 24.0, edge));
        painter.canvas.shape(Shape::rounded(area, 20.0, top).down_to(bottom));
    });
    let card = card.padding(7.0).gap(5.0).child(portrait.grow()).child(caption);
    let label = msg!("dingle-play-against", name = opponent.name(), note = note);
    ui.pressable(card, ("opponent", usize::from(index)), LobbyAction::Play(bot_strength), label)
        .focused_first(index == 0)
}

/// The rules, and the keys. One person has the usual keys, and two have a set each.
fn explanation<'a>(ui: &Builder<'a>) -> Node<'a> {
    let theme = ui.theme;
    let keys = |line| ui.hint(line, theme.body().scaled(0.9).coloured(theme.colours.accent).centred()).grow();
    let group = |heading| {
        ui.column()
            .well()
            .gap(4.0)
            .padding(8.0)
            .child(ui.label(heading, theme.small().coloured(theme.colours.text).centred()))
    };
    let friend = group(msg!("dingle-with-a-friend"))
        .child(ui.along().gap(4.0).child(keys(msg!("dingle-pips-keys"))).child(keys(msg!("dingle-bos-keys"))))
        .child(ui.label(msg!("dingle-pads"), theme.small().centred()));
    let robot = group(msg!("dingle-against-a-robot")).child(keys(msg!("dingle-hint-keys")));
    ui.column()
        .panel()
        .padding(10.0)
        .gap(8.0)
        .child(ui.paragraph(msg!("dingle-versus-rules"), theme.body().scaled(ui.viewport.pick(1.0, 0.9)).centred()))
        .child(ui.along().gap(6.0).child(friend.share((1.6, 0.0))).child(robot.share((1.0, 0.0))))
}

impl Screen for Lobby {
    type Action = LobbyAction;

    fn info(&self) -> ScreenInfo {
        ScreenInfo::of_game("dingle-lobby", self.0)
    }

    fn view<'a>(&'a self, ui: Ui<'a, LobbyAction>, _cx: &'a Services) -> Node<'a> {
        let emblem = ui.scene(|painter, area| {
            let emblem = Sprite::new("dingle/versus", area.fit(vec2(256.0, 200.0)));
            painter.canvas.sprite(emblem.turned(0.05 * ease::wave(painter.seconds * 0.4)));
        });
        let back = ui.back_button(LobbyAction::Close, msg!("dingle-back")).icon("icons/back");
        let keys = ui.button("controls", LobbyAction::ChangeKeys, msg!("dingle-keys")).icon("icons/keyboard");
        let header = ui
            .row()
            .align(Align::Start)
            .child(back.min_width(140.0))
            .child(emblem.heading().grow().height((150.0, 104.0)))
            .child(keys.min_width(140.0));
        let cards = ui.grid((4, 2)).gap(22.0).grow().children((0..=STRENGTHS).map(|index| opponent_card(index, ui)));
        let column = ui.column().gap(18.0).up_to_width((1060.0, 500.0)).max_height((680.0, 940.0)).grow();
        let column = column.child(header).child(cards).child(explanation(&ui));
        menu::backdrop(&ui, self.0).padding(16.0).justify(Align::Centre).child(column)
    }

    fn act(&mut self, action: LobbyAction, cx: &mut Services) {
        match action {
            LobbyAction::Play(bot_strength) => {
                let bots = Vec::from_iter(bot_strength.map(|strength| BotSeat { player: 1, strength }));
                let launch = Launch::built_in(self.0, "versus", &cx.content);
                cx.try_go(launch.map(|launch| Route::Play(Launch { bots, ..launch })));
            }
            LobbyAction::ChangeKeys => cx.go(Route::Controls),
            LobbyAction::Close => cx.close(),
        }
    }
}
