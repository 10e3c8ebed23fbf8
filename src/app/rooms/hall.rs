//! The screen behind the front door's Together: host a room, join one nearby, or paste an invite.

use std::time::Duration;

use glam::vec2;

use super::internet::InternetDialog;
use super::{RoomScreen, consent_in, fairground, words};
use crate::app::name_entry::{NameEntry, NameRequest};
use crate::engine::canvas::Shape;
use crate::engine::controls::{Key, UserInput};
use crate::engine::net::{Lookout, NetworkReach};
use crate::game_api::{Driver, Request, Screen, ScreenInfo, Services, menu};
use crate::games;
use crate::room::{HostOptions, Invite, NearbyRoom, Room, RoomMode, RoomPlan, RoomVisitor, messages};
use crate::ui::{Align, Node, Text, Ui, cycled, msg};

const LOOKING_INTERVAL: Duration = Duration::from_millis(250);
const ROOMS_A_PAGE: usize = 4;

#[derive(Default)]
pub struct RoomHall {
    /// It opens the program's first socket. There is none while a room is open.
    lookout: Option<Box<dyn Lookout>>,
    nearby: Vec<NearbyRoom>,
    page: usize,
    time_to_look: Duration,
}

pub enum HallAction {
    Host,
    Knock(usize),
    TurnPage(i32),
    AskForPaste,
    Pasted(String),
    AskForName,
    Rename(String),
    Internet,
    Close,
}

impl RoomHall {
    fn visitor(cx: &Services) -> RoomVisitor {
        // It is put into words here, so that everyone in the room knows the player by the same name.
        let name = cx.catalogue.string(Text::player(&cx.profile.player)).into();
        RoomVisitor { name, wants_to_watch: false, driver: Driver::Person, consent: consent_in(&cx.settings) }
    }

    fn enter(&mut self, room: Room, cx: &mut Services) {
        *self = Self::default();
        cx.open(RoomScreen::new(room, None));
    }

    fn join(&mut self, invite: &Invite, cx: &mut Services) {
        self.enter(Room::join(invite, Self::visitor(cx), &*cx.network), cx);
    }

    fn pages(&self) -> usize {
        self.nearby.len().div_ceil(ROOMS_A_PAGE)
    }

    fn nearby_panel<'a>(&'a self, ui: Ui<'a, HallAction>, cx: &Services) -> Node<'a> {
        let theme = ui.theme;
        let rooms = self.nearby.iter().enumerate().skip(self.page * ROOMS_A_PAGE).take(ROOMS_A_PAGE);
        let note = match cx.network.limit() {
            NetworkReach::Off | NetworkReach::Loopback => msg!("rooms-network-off"),
            NetworkReach::Lan | NetworkReach::Internet => msg!("rooms-looking"),
        };
        let empty = ui.column().grow().justify(Align::Centre).shown(self.nearby.is_empty());
        let empty = empty.child(ui.picture("rooms/title", menu::TITLE_SHAPE).height((170.0, 100.0)));
        let pages = msg!("rooms-page", page = self.page + 1, pages = self.pages());
        ui.column()
            .panel()
            .padding(16.0)
            .gap(8.0)
            .child(ui.label(msg!("rooms-nearby"), theme.gilded(theme.sizes.heading).centred()))
            .child(empty.child(ui.paragraph(note, theme.body().centred())))
            .children(rooms.map(|(index, room)| room_row(ui, index, room)))
            .child(ui.stepper("page", msg!("rooms-nearby"), pages, HallAction::TurnPage).shown(self.pages() > 1))
    }
}

fn room_row<'a>(ui: Ui<'a, HallAction>, index: usize, room: &'a NearbyRoom) -> Node<'a> {
    let (theme, title) = (ui.theme, msg!("rooms-room-of", name = Text::Verbatim(room.host.as_str())));
    let note = match (room.version.cmp(&messages::version()), room.plan) {
        (std::cmp::Ordering::Less, _) => msg!("rooms-row-host-must-update"),
        (std::cmp::Ordering::Greater, _) => msg!("rooms-row-guest-must-update"),
        (_, plan) => {
            let mode = words::mode_name(plan.map_or(RoomMode::Race, |(mode, _)| mode));
            msg!("rooms-row", mode = mode, players = room.players)
        }
    };
    let poster = match room.plan {
        Some((RoomMode::Cup, _)) | None => ui.picture("rooms/cup", vec2(1.0, 1.0)),
        Some((_, game)) => menu::title(&ui, game),
    };
    let row = ui.row().padding(8.0).height((84.0, 64.0)).paint(move |painter, area| {
        let top = if painter.state.is_lit() { theme.colours.button[1] } else { theme.colours.well };
        painter.canvas.shape(Shape::rounded(area, 14.0, top).down_to(theme.colours.panel[1]));
        painter.focus_ring(area.grown(-3.0), 11.0);
    });
    let lines = ui.column().gap(0.0).grow().justify(Align::Centre);
    let lines = lines.child(ui.readout(title, theme.label())).child(ui.readout(note, theme.small()));
    let row =
        row.child(poster.width((130.0, 96.0))).child(lines).child(ui.icon("icons/next", 28.0, theme.colours.accent));
    ui.with_value(ui.pressable(row, ("room", index), HallAction::Knock(index), title), note)
}

impl Screen for RoomHall {
    type Action = HallAction;

    fn info(&self) -> ScreenInfo {
        ScreenInfo::full("rooms")
    }

    fn view<'a>(&'a self, ui: Ui<'a, HallAction>, cx: &'a Services) -> Node<'a> {
        use HallAction::{AskForName, AskForPaste, Close, Host, Internet, Pasted};
        ui.on_key(Key::Paste, AskForPaste);
        ui.on_input(|input| if let UserInput::Pasted(text) = input { Some(Pasted(text.clone())) } else { None });
        let (theme, limit) = (ui.theme, cx.network.limit());
        let name = ui.button("name", AskForName, Text::player(&cx.profile.player)).icon("icons/design");
        let top = ui
            .row()
            .child(ui.back_button(Close, msg!("arcade")).icon("icons/back").compact_when_tall())
            .child(ui.readout(msg!("together"), theme.gilded(theme.sizes.title).centred()).grow().heading())
            .child(
                ui.with_label(name, msg!("ending-name", name = Text::player(&cx.profile.player)))
                    .max_width((260.0, 180.0)),
            );
        let reach = match cx.settings.internet_play && limit == NetworkReach::Internet {
            true => msg!("rooms-internet-on"),
            false => msg!("rooms-internet-off"),
        };
        let welcome = ui
            .across()
            .grow()
            .child(ui.picture("rooms/gathering", vec2(360.0, 300.0)).min_height(150.0).share((1.0, 0.8)));
        let welcome = welcome.child(
            ui.column()
                .share((0.0, 1.0))
                .justify(Align::Centre)
                .child(ui.paragraph(msg!("rooms-about"), theme.body().centred())),
        );
        let ways_in = ui
            .column()
            .panel()
            .padding(16.0)
            .gap(10.0)
            .child(welcome)
            .child(ui.button("host", Host, msg!("rooms-host")).icon("icons/together").primary().height(68.0))
            .child(
                ui.button("paste", AskForPaste, msg!("rooms-paste"))
                    .icon("icons/copy")
                    .enabled(limit > NetworkReach::Off),
            )
            .child(ui.button("internet", Internet, reach).icon("icons/globe").enabled(limit == NetworkReach::Internet));
        let panels = ui.along().gap((18.0, 12.0)).grow().up_to_width(1100.0);
        fairground(&ui)
            .child(top)
            .child(panels.child(ways_in.share((0.85, 0.0))).child(self.nearby_panel(ui, cx).share(1.0)))
    }

    fn act(&mut self, action: HallAction, cx: &mut Services) {
        match action {
            HallAction::Host => {
                let game = games::named(&cx.profile.last_game).unwrap_or(games::ALL[0]);
                let options = HostOptions { seed: cx.host.fixed_seed, ..HostOptions::default() };
                match RoomPlan::usual(RoomMode::Race, game) {
                    Ok(plan) => self.enter(Room::host(&plan, Self::visitor(cx), options, &*cx.network), cx),
                    Err(problem) => cx.report(problem),
                }
            }
            HallAction::Knock(index) => self.join(&self.nearby[index].invite.clone(), cx),
            HallAction::TurnPage(by) => self.page = cycled(self.page, by, self.pages()),
            HallAction::AskForPaste if cx.network.limit() == NetworkReach::Off => cx.sound("ui/denied"),
            HallAction::AskForPaste => cx.request(Request::Paste),
            HallAction::Pasted(text) => match text.parse() {
                Ok(invite) => self.join(&invite, cx),
                Err(_) => cx.complain(msg!("rooms-no-invite")),
            },
            HallAction::AskForName => {
                let reply = |name| Self::reply(HallAction::Rename(name));
                cx.open(NameEntry::new(NameRequest::for_player(
                    cx.catalogue.string(Text::player(&cx.profile.player)),
                    reply,
                )));
            }
            HallAction::Rename(name) => {
                cx.change_profile(move |profile| {
                    (profile.player, profile.has_chosen_name) = (name.trim().to_owned(), true)
                });
            }
            HallAction::Internet => cx.open(InternetDialog),
            HallAction::Close => cx.close(),
        }
    }

    fn update(&mut self, elapsed: Duration, cx: &mut Services) {
        self.time_to_look = self.time_to_look.saturating_sub(elapsed);
        if self.time_to_look.is_zero() && cx.network.limit() >= NetworkReach::Lan {
            let adverts = self.lookout.get_or_insert_with(|| cx.network.look_around()).adverts();
            self.nearby = adverts.iter().filter_map(NearbyRoom::from_advert).collect();
            (self.page, self.time_to_look) = (self.page.min(self.pages().saturating_sub(1)), LOOKING_INTERVAL);
        }
    }

    fn idle(&mut self, elapsed: Duration, cx: &mut Services) {
        self.update(elapsed, cx);
    }

    fn close(&mut self, _cx: &mut Services) {
        self.lookout = None;
    }
}
