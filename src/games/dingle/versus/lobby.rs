//! The choice of an opponent.

use std::time::Duration;

use glam::vec2;

use super::bot::LADDER;
use super::players::Player;
use super::record::{in_the_way, record_against};
use crate::base::{Colour, ease};
use crate::engine::canvas::{Shape, Sprite};
use crate::game_api::{BotSeat, GameDef, Launch, Route, Screen, ScreenInfo, Services, menu};
use crate::games::dingle::screens::{DingleProfile, MatchRecord};
use crate::games::dingle::view::{BrotherMood, PLUM};
use crate::sim::round::STRENGTHS;
use crate::ui::{Align, Builder, Node, Text, Ui, msg};

/// For a friend, and then for each rival by its number: a note, and the colours of the card.
const CARDS: [(Text, [u32; 2]); STRENGTHS as usize + 1] = [
    (msg!("dingle-a-friend"), [0xffe08a, 0xff9a3d]),
    (msg!("dingle-rival-1"), [0xb5f5c0, 0x3fbf7f]),
    (msg!("dingle-rival-2"), [0xa8dcff, 0x3f86e8]),
    (msg!("dingle-rival-3"), [0xf5b5ff, 0xa04cd8]),
    (msg!("dingle-rival-4"), [0xe6f5a8, 0x8fb63f]),
    (msg!("dingle-rival-5"), [0xb0f5ec, 0x2fb5b0]),
    (msg!("dingle-rival-6"), [0xc9c9ff, 0x6a62e0]),
    (msg!("dingle-rival-7"), [0xffc9b0, 0xe8683f]),
    (msg!("dingle-rival-8"), [0xffb5cf, 0xd8367a]),
];

pub struct Lobby {
    game: &'static GameDef,
    /// For each card: the record, and the rival who must be beaten first.
    standings: [(MatchRecord, Option<u8>); CARDS.len()],
    is_classic: bool,
    /// The profile is to be read again, since a match may have been played.
    is_stale: bool,
}

pub enum LobbyAction {
    /// Against the rival with this number, or else against a friend.
    Play(Option<u8>),
    SetClassic(bool),
    SetPointerSecond(bool),
    ChangeKeys,
    Close,
}

impl Lobby {
    pub fn new(game: &'static GameDef) -> Self {
        Self { game, standings: Default::default(), is_classic: false, is_stale: true }
    }
}

fn opponent_card(index: u8, (record, in_the_way): (MatchRecord, Option<u8>), ui: Ui<LobbyAction>) -> Node {
    let (theme, bot_strength) = (ui.theme, (index > 0).then_some(index));
    let (opponent, (note, colours)) = (Player::pair(bot_strength)[1], CARDS[usize::from(index)]);
    let note =
        in_the_way.map_or(note, |rival| msg!("dingle-beat-first", name = ui.resolve(Player::Robot(rival).name())));
    let colours = if in_the_way.is_some() { [0x6d5a96, 0x45356e] } else { colours };
    let portrait = ui.scene(move |painter, area| {
        painter.rays(area.centre(), area.size.min_element() * 1.1, Colour::WHITE.faded(0.6));
        let mood = if painter.state.is_lit() { BrotherMood::Cheering } else { BrotherMood::Idle };
        let pen = painter.canvas.pen.faded(if in_the_way.is_some() { 0.35 } else { 1.0 });
        let (feet, height) = (area.at(0.5, 0.98), area.size.y.min(230.0) * 0.96);
        painter.with(pen, |painter| opponent.draw(mood, feet, height, painter.seconds, painter.canvas));
        if in_the_way.is_some() {
            painter.icon("icons/lock", area.centre(), 46.0, Colour::WHITE);
        } else if record.won > 0 && index > 0 {
            painter.icon("icons/star", area.at(1.0, 0.0) + vec2(-16.0, 16.0), 38.0, Colour::WHITE);
        }
    });
    let score = ui.label(
        msg!("dingle-match-record", won = record.won, lost = record.lost),
        theme.small().coloured(theme.colours.text),
    );
    let score = ui
        .scene(|painter, area| painter.canvas.shape(Shape::rounded(area, 11.0, PLUM)))
        .padding_xy(8.0, 0.0)
        .child(score);
    let portrait = portrait.child(score.inside(0.0, 0.0).shown(record != MatchRecord::default()));
    let caption = ui
        .scene(|painter, area| painter.canvas.shape(Shape::rounded(area, 14.0, PLUM)))
        .gap(0.0)
        .padding(5.0)
        .child(ui.readout(opponent.name(), theme.body().centred()))
        .child(ui.readout(note, theme.small().coloured(theme.colours.accent).centred()));
    let card = ui.scene(move |painter, area| {
        let ([top, bottom], edge) =
            (colours.map(Colour::hex), if painter.state.is_hovered { Colour::WHITE } else { PLUM });
        painter.focus_ring(area.grown(2.0), 22.0);
        painter.canvas.shape(Shape::rounded(area.grown(4.0), 24.0, edge));
        painter.canvas.shape(Shape::rounded(area, 20.0, top).down_to(bottom));
    });
    let card = card.padding(7.0).gap(5.0).child(portrait.grow()).child(caption);
    let label = msg!("dingle-play-against", name = opponent.name(), note = ui.resolve(note));
    ui.pressable(card, ("opponent", usize::from(index)), LobbyAction::Play(bot_strength), label)
        .focused_first(index == 0)
        .enabled(in_the_way.is_none())
}

/// The rules, and the keys of two people.
fn explanation<'a>(ui: &Builder<'a>, is_classic: bool) -> Node<'a> {
    let theme = ui.theme;
    let keys = |line| ui.hint(line, theme.body().scaled(0.85).coloured(theme.colours.accent).centred()).grow();
    let rules = if is_classic { msg!("dingle-versus-rules") } else { msg!("dingle-duel-rules") };
    ui.column()
        .panel()
        .padding(8.0)
        .gap(4.0)
        .justify(Align::Centre)
        .child(ui.paragraph(rules, theme.body().scaled(0.85).centred()))
        .child(ui.along().gap(2.0).child(keys(msg!("dingle-pips-keys"))).child(keys(msg!("dingle-bos-keys"))))
        .child(ui.label(msg!("dingle-pads"), theme.small().centred()))
}

impl Screen for Lobby {
    type Action = LobbyAction;

    fn info(&self) -> ScreenInfo {
        ScreenInfo::of_game("dingle-lobby", self.game)
    }

    fn view<'a>(&'a self, ui: Ui<'a, LobbyAction>, cx: &'a Services) -> Node<'a> {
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
            .child(emblem.heading().grow().height(64.0))
            .child(keys.min_width(140.0));
        let card = |index: u8| opponent_card(index, self.standings[usize::from(index)], ui);
        let ladder = ui
            .grid((4, 3))
            .gap(16.0)
            .share((4.0, 1.0))
            .children((!ui.viewport.is_wide).then(|| card(0)))
            .children(LADDER.map(card));
        let cards = ui.along().gap(22.0).grow().children(ui.viewport.is_wide.then(|| card(0).share(1.0))).child(ladder);
        let is_second = cx.settings.pointer_plays_second;
        let options = [
            ui.toggle_button(
                "attacks",
                LobbyAction::SetClassic(!self.is_classic),
                msg!("dingle-attacks"),
                !self.is_classic,
            ),
            ui.toggle_button(
                "pointer",
                LobbyAction::SetPointerSecond(!is_second),
                msg!("dingle-pointer-is-bos"),
                is_second,
            ),
        ];
        let options =
            ui.grid((1, 2)).gap(8.0).width((250.0, 0.0)).children(options.map(|option| option.min_height(48.0)));
        let footer = ui.along().gap(10.0).child(explanation(&ui, self.is_classic).share((1.0, 0.0))).child(options);
        let column = ui.column().gap(14.0).up_to_width((1180.0, 508.0)).max_height((700.0, 940.0)).grow();
        let column = column.child(header).child(cards).child(footer);
        menu::backdrop(&ui, self.game).padding(16.0).justify(Align::Centre).child(column)
    }

    fn act(&mut self, action: LobbyAction, cx: &mut Services) {
        match action {
            LobbyAction::Play(bot_strength) => {
                let bots = Vec::from_iter(bot_strength.map(|strength| BotSeat { player: 1, strength }));
                let launch =
                    Launch::built_in(self.game, if self.is_classic { "versus" } else { "versus-duel" }, &cx.content);
                self.is_stale = true;
                cx.try_go(launch.map(|launch| Route::Play(Launch { bots, ..launch })));
            }
            LobbyAction::SetClassic(is_classic) => {
                self.is_classic = is_classic;
                cx.change_own(self.game, move |own: &mut DingleProfile| own.classic_versus = is_classic);
            }
            LobbyAction::SetPointerSecond(is_on) => {
                cx.change_settings(move |settings| settings.pointer_plays_second = is_on)
            }
            LobbyAction::ChangeKeys => cx.go(Route::Controls),
            LobbyAction::Close => cx.close(),
        }
    }

    fn update(&mut self, _elapsed: Duration, cx: &mut Services) {
        if std::mem::take(&mut self.is_stale) {
            let own = cx.profile.own::<DingleProfile>(self.game.name());
            let standing =
                |rival: Option<u8>| (record_against(&own, rival), rival.and_then(|rival| in_the_way(&own, rival)));
            self.standings = std::array::from_fn(|index| standing((index > 0).then_some(index as u8)));
            self.is_classic = own.classic_versus;
        }
    }
}
