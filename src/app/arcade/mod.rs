//! The front door: a funfair with a stall for each game, where the bot plays it in miniature.

mod attract;
mod onward;
mod stall;

use std::time::Duration;

use glam::vec2;

use attract::AttractMode;

use super::miniature::Miniature;
use crate::base::jobs::{self, Pending};
use crate::base::{Rect, ease};
use crate::engine::canvas::Sprite;
use crate::engine::controls::UserInput;
use crate::game_api::library::{self, ListedLevel};
use crate::game_api::{GameDef, Move, Route, Screen, Services};
use crate::games;
use crate::ui::{Act, Button, Focus, Id, Ui, short_text};

const LANTERNS: glam::Vec2 = vec2(440.0, 88.0);
/// Left alone for this long, it shows the bots full size.
const IDLE_SECONDS: f32 = 30.0;
const FOOTER_HEIGHT: f32 = 50.0;

pub struct Arcade {
    stalls: Vec<Miniature>,
    idle_seconds: f32,
    /// The game to go on with, once the player's own levels have been listed.
    continuing: Option<Pending<(&'static GameDef, Vec<ListedLevel>)>>,
}

impl Arcade {
    pub fn new(cx: &Services) -> Self {
        let stalls = games::ALL.into_iter().filter_map(|game| Miniature::of_showpiece(game, cx)).collect();
        Self { stalls, idle_seconds: 0.0, continuing: None }
    }
}

pub fn draw_fairground(ui: &mut Ui) {
    let area = ui.view.area;
    ui.canvas.background(area);
    ui.scenery("arcade/scenery", vec2(3.0, 1.0), area.size.y * ui.view.pick(0.74, 0.7));
    let swags = (area.size.x / LANTERNS.x / 2.0).ceil() as i32;
    // The middle one would hang behind the name.
    let has_middle = !ui.view.is_wide;
    for swag in (-swags..=swags).filter(|&swag| swag != 0 || has_middle) {
        let corner = vec2(area.centre().x + (swag as f32 - 0.5) * LANTERNS.x, -8.0);
        ui.canvas.sprite(Sprite::new("arcade/lanterns", Rect::new(corner, LANTERNS)));
    }
}

fn draw_footer(mut footer: Rect, ui: &mut Ui, cx: &Services) {
    let (gap, is_wide) = (ui.theme.space.gap, ui.view.is_wide);
    let extras = if is_wide { footer.cut_left(440.0, gap) } else { footer.cut_top(FOOTER_HEIGHT, gap) };
    let ([daily, replays], streak) = (extras.columns(gap), cx.profile.streak(cx.now().date()));
    let label = if streak > 0 {
        short_text(format_args!("Daily round: {streak}"))
    } else {
        short_text(format_args!("Daily round"))
    };
    ui.button(daily, Button::new("daily", &label).icon(if streak > 0 { "icons/flame" } else { "icons/calendar" }));
    ui.button(replays, Button::new("replays", "Replays").icon("icons/film"));
    let others = [
        ("settings", "Settings", "icons/settings"),
        ("mods", "Mods", "icons/mods"),
        ("about", "About", "icons/about"),
        ("quit", "Quit", "icons/quit"),
    ];
    let row = footer.cut_right(footer.size.x.min(600.0), 0.0);
    for (index, (id, label, icon)) in others.into_iter().enumerate() {
        let button = Button::new(id, label);
        ui.button(row.cell(others.len(), 1, gap, index), if is_wide { button.icon(icon) } else { button });
    }
}

impl Screen for Arcade {
    fn name(&self) -> &'static str {
        "arcade"
    }

    fn input(&mut self, _input: &UserInput, _focus: &Focus, _cx: &mut Services) -> bool {
        self.idle_seconds = 0.0;
        false
    }

    fn update(&mut self, elapsed: Duration, cx: &mut Services) {
        self.stalls.iter_mut().for_each(|stall| stall.advance(elapsed));
        self.stalls.iter_mut().for_each(|stall| stall.follow_level(cx));
        self.idle_seconds += elapsed.as_secs_f32().min(0.25);
        if let Some((game, own)) = jobs::collect(&mut self.continuing) {
            cx.go(Route::Menu(game));
            match onward::next_move(game, own, cx) {
                Ok(next) => cx.moves.push(next),
                Err(problem) => cx.complain(problem),
            }
        } else if self.idle_seconds > IDLE_SECONDS && !cx.settings.reduced_motion {
            self.idle_seconds = 0.0;
            AttractMode::show(0, cx);
        }
    }

    fn draw(&self, ui: &mut Ui, cx: &Services) {
        draw_fairground(ui);
        let (mut column, space) = (ui.view.area, ui.theme.space);
        let footer = column
            .cut_bottom((FOOTER_HEIGHT + space.gap) * ui.view.pick(1.0, 2.0) + space.gap + 4.0, 0.0)
            .grown(-space.gap - 2.0);
        column.cut_top(ui.view.pick(10.0, 34.0), 0.0);
        let mut sky = column.cut_top(ui.view.pick(150.0, 110.0), 0.0);
        let pitches = stall::pitches(self.stalls.len(), column);
        // The name has whatever sky the stalls leave.
        sky.size.y = pitches.clone().next().map_or(sky.size.y, |first| first.min.y - sky.min.y);
        let logo = Rect::around(sky.centre(), vec2((sky.size.x - 30.0).min(720.0), sky.size.y)).fit(vec2(900.0, 260.0));
        ui.canvas.sprite(Sprite::new("arcade/logo", logo.moved(vec2(0.0, 3.0 * ease::wave(ui.seconds * 0.2)))));
        let favourite = self.stalls.iter().position(|stall| stall.game.name() == cx.profile.last_game).unwrap_or(0);
        for (index, (miniature, place)) in self.stalls.iter().zip(pitches).enumerate() {
            stall::draw(miniature, index, index == favourite, place, ui, cx);
        }
        draw_footer(footer, ui, cx);
    }

    fn act(&mut self, act: Act, cx: &mut Services) {
        match (act, act.pressed()) {
            (Act::Back, _) => cx.wanted_focus = Some("quit".into()),
            (Act::Press(Id { index: Some(index), .. }), _) => {
                let game = self.stalls[index].game;
                self.continuing = Some(cx.jobs.read(move |data| (game, library::own(data, game, &[]))));
            }
            (_, Some("settings")) => cx.go(Route::Settings),
            (_, Some("daily")) => cx.go(Route::Daily),
            (_, Some("replays")) => cx.go(Route::Theatre),
            (_, Some("mods")) => cx.go(Route::Mods),
            (_, Some("about")) => cx.go(Route::About),
            (_, Some("quit")) => cx.moves.push(Move::Quit),
            (_, Some(name)) => cx.try_go(games::named(name).map(Route::Menu)),
            _ => {}
        }
    }
}
