//! The front door: a funfair with a stall for each game, where the bot plays it in miniature.

mod attract;
mod onward;
mod pieces;
mod pier_sign;
mod side_sign;
mod stall;

use std::time::Duration;

use glam::{Vec2, vec2};

use attract::AttractMode;

use super::miniature::Miniature;
use crate::base::jobs::{self, Pending};
use crate::base::{Rect, ease};
use crate::engine::canvas::Sprite;
use crate::game_api::library::{self, ListedLevel};
use crate::game_api::pack::{self, PIER};
use crate::game_api::{GameDef, Request, Route, Screen, ScreenInfo, Services};
use crate::games;
use crate::ui::{Align, Node, Painter, Ui, msg};

const LANTERNS: Vec2 = vec2(440.0, 88.0);
const LOGO: Vec2 = vec2(900.0, 260.0);
/// Left alone for this long, it shows the bots full size.
const IDLE_SECONDS: f32 = 30.0;
/// The sign that leads to the Pier, and the room that it keeps above and below.
const SIGN: Vec2 = vec2(420.0, 78.0);
const SIGN_MARGIN: f32 = 20.0;
/// The other two stand beside it in a wide window, and under it in a tall one.
const SIDE_SIGNS: (Vec2, Vec2) = (vec2(250.0, SIGN.y), vec2(232.0, 54.0));
const SIGNS_APART: f32 = 28.0;
const FOOTER_HEIGHT: f32 = 50.0;

pub struct Arcade {
    stalls: Vec<Miniature>,
    /// How long it has been the top screen since it last showed the bots.
    seconds_on_top: f32,
    /// The game to go on with, once the player's own levels have been listed.
    continuing: Option<Pending<(&'static GameDef, Vec<ListedLevel>)>>,
}

pub enum ArcadeAction {
    Go(fn() -> Route),
    OpenMenu(&'static GameDef),
    OpenPier,
    Continue(&'static GameDef),
    /// Back only moves the focus to Quit, so that one press too many does not end the program.
    OfferToQuit,
    Quit,
}

impl Arcade {
    pub fn new(cx: &Services) -> Self {
        let stalls = games::ALL.into_iter().filter_map(|game| Miniature::of_showpiece(game, cx)).collect();
        Self { stalls, seconds_on_top: 0.0, continuing: None }
    }

    /// The stalls stand low in `area`, under the Pier's sign, and the name has whatever sky they leave.
    fn fair<'a>(&'a self, ui: Ui<'a, ArcadeAction>, area: Rect, cx: &'a Services) -> Node<'a> {
        let side = ui.viewport.pick(SIDE_SIGNS.0, SIDE_SIGNS.1);
        let signs_height = SIGN.y + SIGN_MARGIN + ui.viewport.pick(0.0, side.y + SIGN_MARGIN);
        let least_sky = ui.viewport.pick(140.0, 90.0) + signs_height;
        let ground = Rect::new(area.min + vec2(0.0, least_sky), area.size - vec2(0.0, least_sky));
        let pitches = stall::pitches(self.stalls.len(), ground);
        let roofs = pitches.clone().next().map_or(area.min.y, |first| first.min.y);
        let sign = Rect::new(vec2(area.centre().x - SIGN.x / 2.0, roofs - signs_height), SIGN);
        let offset = ui.viewport.pick(
            vec2((SIGN.x + side.x) / 2.0 + SIGNS_APART, 0.0),
            vec2(side.x / 2.0 + 12.0, (SIGN.y + side.y) / 2.0 + SIGN_MARGIN + 6.0),
        );
        let [left, right] = [-1.0, 1.0].map(|way| Rect::around(sign.centre() + offset * vec2(way, 1.0), side));
        let sky = Rect::new(area.min, area.size.with_y(sign.min.y - area.min.y - SIGN_MARGIN / 2.0));
        let logo = Rect::around(sky.centre(), sky.size.with_x((sky.size.x - 30.0).min(720.0))).fit(LOGO);
        let bob = vec2(0.0, 3.0 * ease::wave(ui.seconds * 0.2));
        let favourite = self.stalls.iter().position(|stall| stall.game.name() == cx.profile.last_game);
        let stalls = self.stalls.iter().zip(pitches).enumerate().map(|(index, (miniature, pitch))| {
            stall::view(ui, miniature, index, Some(index) == favourite, cx).place(move |_| pitch)
        });
        let name = ui.column().heading().place(move |_| logo).child(ui.picture("arcade/logo", LOGO).cover().moved(bob));
        let pier = pier_sign::view(ui, favourite.is_none(), cx).place(move |_| sign);
        let behind = pieces::behind_stalls(&ui, area, roofs, cx);
        ui.column()
            .child(behind)
            .child(name)
            .child(pier)
            .child(side_sign::together(ui).place(move |_| left))
            .child(side_sign::night_run(ui).place(move |_| right))
            .children(stalls)
    }
}

pub fn draw_fairground(painter: &mut Painter) {
    let area = painter.viewport.area;
    painter.canvas.background(area);
    painter.scenery("arcade/scenery", vec2(3.0, 1.0), area.size.y * painter.viewport.pick(0.74, 0.7));
    let swags = (area.size.x / LANTERNS.x / 2.0).ceil() as i32;
    // In a wide window the middle one would hang behind the name.
    let has_middle = !painter.viewport.is_wide;
    for swag in (-swags..=swags).filter(|&swag| swag != 0 || has_middle) {
        let corner = vec2(area.centre().x + (swag as f32 - 0.5) * LANTERNS.x, -8.0);
        painter.canvas.sprite(Sprite::new("arcade/lanterns", Rect::new(corner, LANTERNS)));
    }
}

fn footer<'a>(ui: Ui<'a, ArcadeAction>, cx: &Services) -> Node<'a> {
    use ArcadeAction::{Go, Quit};
    let daily = match cx.profile.streak(cx.now().date()) {
        0 => ui.button("daily", Go(|| Route::Daily), msg!("door-daily")).icon("icons/calendar"),
        days => ui.button("daily", Go(|| Route::Daily), msg!("door-daily-streak", days = days)).icon("icons/flame"),
    };
    let prizes = ui.button("prizes", Go(|| Route::Prizes), msg!("door-prizes")).icon("icons/ticket");
    let extras = [daily, prizes, ui.button("replays", Go(|| Route::Theatre), msg!("door-replays")).icon("icons/film")];
    let others = [
        ui.button("achievements", Go(|| Route::Achievements), msg!("door-achievements")).icon("icons/trophy"),
        ui.button("settings", Go(|| Route::Settings), msg!("settings")).icon("icons/settings"),
        ui.button("mods", Go(|| Route::Mods), msg!("door-mods")).icon("icons/mods"),
        ui.button("about", Go(|| Route::About), msg!("about")).icon("icons/about"),
        ui.button("quit", Quit, msg!("door-quit")).icon("icons/quit"),
    ];
    ui.along()
        .padding(ui.theme.space.gap + 2.0)
        .justify(Align::Fill)
        .child(ui.row().min_width((540.0, 0.0)).children(extras.map(|button| button.height(FOOTER_HEIGHT).grow())))
        .child(ui.row().min_width((520.0, 0.0)).children(others.map(|button| button.height(FOOTER_HEIGHT).grow())))
}

impl Screen for Arcade {
    type Action = ArcadeAction;

    fn info(&self) -> ScreenInfo {
        ScreenInfo::full("arcade")
    }

    fn view<'a>(&'a self, ui: Ui<'a, ArcadeAction>, cx: &'a Services) -> Node<'a> {
        ui.on_back(ArcadeAction::OfferToQuit);
        let fair = ui.sized(move |area| self.fair(ui, area, cx)).margin_top((10.0, 34.0)).grow();
        ui.scene(|painter, _| draw_fairground(painter))
            .gap(0.0)
            .child(fair)
            .child(pieces::promenade(&ui, cx))
            .child(footer(ui, cx))
    }

    fn act(&mut self, action: ArcadeAction, cx: &mut Services) {
        match action {
            ArcadeAction::Go(route) => cx.go(route()),
            ArcadeAction::OpenMenu(game) => cx.go(Route::Menu(game)),
            ArcadeAction::OpenPier => {
                pack::load(PIER, &cx.content, &games::ALL).into_iter().for_each(|pier| cx.go(Route::Pack(pier)));
            }
            ArcadeAction::Continue(game) => {
                self.continuing = Some(cx.jobs.read(move |data| (game, library::own(data, game, &[]))));
            }
            ArcadeAction::OfferToQuit => cx.focus("quit"),
            ArcadeAction::Quit => cx.request(Request::Quit),
        }
    }

    fn update(&mut self, elapsed: Duration, cx: &mut Services) {
        for stall in &mut self.stalls {
            stall.advance(elapsed);
            stall.follow_level(cx);
        }
        self.seconds_on_top += elapsed.as_secs_f32().min(0.25);
        if let Some((game, own)) = jobs::collect(&mut self.continuing) {
            cx.go(Route::Menu(game));
            match onward::next_move(game, own, cx) {
                Ok(next) => cx.request(next),
                Err(problem) => cx.report(problem),
            }
        } else if self.seconds_on_top.min(cx.host.idle_seconds) > IDLE_SECONDS
            // Someone who is listening to the screen presses nothing for a long time.
            && !(cx.settings.reduced_motion || cx.host.has_screen_reader)
        {
            self.seconds_on_top = 0.0;
            AttractMode::show(0, cx);
        }
    }
}
