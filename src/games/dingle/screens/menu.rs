//! The menu as a little scene: Bo walks among the things on the ground, and Pip climbs past the signs on the tree.

use std::time::Duration;

use glam::{Vec2, vec2};

use super::guides::{ControlsGuide, Instructions};
use super::intro::Intro;
use super::maps::{Maps, MapsPurpose};
use super::meadow::GROUND_DEPTH;
use super::progress::{DingleProfile, MapSequence};
use crate::base::{Colour, Rect, ease};
use crate::engine::audio::SoundEffect;
use crate::engine::canvas::{Shape, Sprite};
use crate::engine::controls::{InputName, Key, KeyCap, KeyEdge, UserInput};
use crate::game_api::menu::{self, MenuLink};
use crate::game_api::{GameDef, LevelList, Route, Screen, ScreenInfo, Services};
use crate::games::dingle::versus::Lobby;
use crate::games::dingle::view::{Brother, BrotherMood, Figure, PLUM, draw_barrel};
use crate::sim::round::Action;
use crate::ui::{ControlId, Node, Painter, Text, Ui, msg};

const STOPS_A_SECOND: [f32; 2] = [3.0, 2.3];
const WOOD: [Colour; 2] = [Colour::hex(0xf2c27a), Colour::hex(0xc98a45)];
const STORY_BUTTON: &str = "story";
const FIRST_LINK: &str = "endless";

/// A place where a brother can stand, and so a choice of the menu.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MenuStop {
    Instructions,
    Controls,
    Scores,
    Play,
    Missions,
    Maps,
    Versus,
    Design,
}

impl MenuStop {
    /// Pip's stops run from the top down, and Bo's from the left.
    fn of(brother: Brother) -> &'static [Self] {
        match brother {
            Brother::Pip => &[Self::Instructions, Self::Controls, Self::Scores],
            Brother::Bo => &[Self::Play, Self::Missions, Self::Maps, Self::Versus, Self::Design],
        }
    }

    /// The name of its button, and the button's label.
    fn sign(self) -> (&'static str, Text<'static>) {
        match self {
            Self::Instructions => ("help", msg!("dingle-instructions")),
            Self::Controls => ("controls", msg!("dingle-controls")),
            Self::Scores => ("scores", msg!("dingle-high-scores")),
            Self::Play => ("play", msg!("dingle-play")),
            Self::Missions => ("missions", msg!("missions")),
            Self::Maps => ("difficulty", msg!("dingle-maps")),
            Self::Versus => ("versus", msg!("dingle-versus")),
            Self::Design => ("design", msg!("design")),
        }
    }

    /// Whose stop has the button `id`, and which of his stops that is.
    fn find(id: ControlId) -> Option<(Brother, usize)> {
        let position = |brother| Self::of(brother).iter().position(|stop| id == stop.sign().0.into());
        Brother::BOTH.into_iter().find_map(|brother| Some((brother, position(brother)?)))
    }
}

#[derive(Clone, Copy, Default)]
struct Walker {
    /// The index of the stop that he is bound for.
    stop: usize,
    /// Where he is now, in stops.
    at: f32,
}

pub struct DingleMenu {
    game: &'static GameDef,
    levels: LevelList,
    /// Pip and Bo.
    walkers: [Walker; 2],
    /// Whose stop Enter chooses.
    leader: Brother,
    /// A choice by letter, which waits for the end of the frame: the A key is also a Left that must not count.
    chooser: Option<Brother>,
    is_intro_due: bool,
    seconds: f32,
}

pub enum DingleMenuAction {
    /// Sends a brother to his stop of this index.
    Send(Brother, usize),
    Choose(Brother, usize),
    ChooseByLetter(Brother),
    Focus(&'static str),
    ShowStory,
    Follow(MenuLink),
    Ignore,
}

impl DingleMenu {
    pub fn new(game: &'static GameDef, cx: &Services) -> Self {
        let (levels, is_intro_due) =
            (LevelList::new(game, cx), !cx.profile.own::<DingleProfile>(game.name()).intro_seen);
        Self {
            game,
            levels,
            walkers: Default::default(),
            leader: Brother::Bo,
            chooser: None,
            is_intro_due,
            seconds: 0.0,
        }
    }

    fn send(&mut self, brother: Brother, stop: usize, cx: &mut Services) {
        (self.walkers[brother as usize].stop, self.leader) = (stop, brother);
        cx.focus(MenuStop::of(brother)[stop].sign().0);
    }

    fn choose(&mut self, brother: Brother, stop: usize, cx: &mut Services) {
        self.send(brother, stop, cx);
        let game = self.game;
        match MenuStop::of(brother)[stop] {
            MenuStop::Instructions => cx.open(Instructions(game)),
            MenuStop::Controls => cx.open(ControlsGuide),
            MenuStop::Scores => cx.open(Maps::new(game, MapsPurpose::Scores, cx)),
            MenuStop::Play => {
                let sequence = MapSequence::built_in(game, &self.levels);
                sequence.play_next_of(sequence.of(cx.profile.own::<DingleProfile>(game.name()).difficulty), cx);
            }
            MenuStop::Missions => MenuLink::Missions.follow(game, cx),
            MenuStop::Maps => cx.open(Maps::new(game, MapsPurpose::Play, cx)),
            MenuStop::Versus => cx.open(Lobby::new(game)),
            MenuStop::Design => cx.go(Route::Designer(game, None)),
        }
    }

    /// While the focus is in the scene, the arrows move the brothers.
    fn interpret(&self, input: &UserInput, focused: Option<ControlId>) -> Option<DingleMenuAction> {
        let (way, is_fresh) = match *input {
            UserInput::Typed(letter) => return Brother::of_letter(letter).map(DingleMenuAction::ChooseByLetter),
            UserInput::Key(..) if self.chooser.is_some() => return Some(DingleMenuAction::Ignore),
            UserInput::Key(Key::Action(way), edge) if way.is_direction() && edge != KeyEdge::Up => {
                (way, edge == KeyEdge::Down)
            }
            _ => return None,
        };
        match (focused.and_then(MenuStop::find), way) {
            // The row of buttons lies above the top of the tree, and its two ends lead to each other.
            (Some((Brother::Pip, 0)), Action::Up) if is_fresh => Some(DingleMenuAction::Focus(STORY_BUTTON)),
            (None, Action::Left) if focused == Some(FIRST_LINK.into()) => Some(DingleMenuAction::Focus("back")),
            (None, Action::Right) if focused == Some("back".into()) => Some(DingleMenuAction::Focus(FIRST_LINK)),
            (None, _) => None,
            (Some(_), _) => {
                let brother = if matches!(way, Action::Up | Action::Down) { Brother::Pip } else { Brother::Bo };
                let step = if matches!(way, Action::Up | Action::Left) { -1 } else { 1 };
                let stop = self.walkers[brother as usize].stop.saturating_add_signed(step);
                Some(DingleMenuAction::Send(brother, stop.min(MenuStop::of(brother).len() - 1)))
            }
        }
    }

    /// The button of a stop. The brother's letter is on the one that he is at.
    fn sign<'a>(&self, brother: Brother, stop: usize, area: Rect, ui: Ui<'a, DingleMenuAction>) -> Node<'a> {
        let ((id, label), is_here) = (MenuStop::of(brother)[stop].sign(), self.walkers[brother as usize].stop == stop);
        let letter = KeyCap::Key(InputName::from(brother.letter()).unwrap_or_default());
        let letter = ui.scene(move |painter, area| painter.cap(letter, area.min + vec2(8.0, -2.0), 28.0));
        let button = ui.button(id, DingleMenuAction::Choose(brother, stop), label);
        let button = if MenuStop::of(brother)[stop] == MenuStop::Missions { button.icon("icons/flag") } else { button };
        button
            .primary_if(is_here && brother == self.leader)
            .place(move |_| area)
            .child(letter.cover().shown(is_here && !ui.prompts.is_pad()))
    }

    fn tree<'a>(&'a self, ui: Ui<'a, DingleMenuAction>) -> Node<'a> {
        let viewport = ui.viewport;
        let root =
            viewport.area.at(0.5, 1.0) + viewport.pick(vec2(455.0, 0.0), vec2(172.0, -60.0)) - vec2(0.0, GROUND_DEPTH);
        let sign_at = move |stop: f32| root + vec2(-172.0, stop * viewport.pick(84.0, 72.0) - 372.0);
        let stops = 0..MenuStop::of(Brother::Pip).len();
        let tree = ui.scene(move |painter, _| {
            draw_tree(painter, root);
            for sign in (0..MenuStop::of(Brother::Pip).len()).map(|stop| sign_at(stop as f32)) {
                draw_pole(painter, sign, sign + vec2(132.0, 0.0));
            }
            let Walker { stop, at } = self.walkers[Brother::Pip as usize];
            let seconds = if at == stop as f32 { painter.seconds * 0.1 } else { self.seconds };
            let feet = root.with_y(sign_at(at).y + 62.0);
            Figure::new(Brother::Pip, BrotherMood::Moving, feet, 140.0, seconds).draw(painter.canvas);
        });
        let sign = |stop| self.sign(Brother::Pip, stop, Rect::around(sign_at(stop as f32), vec2(190.0, 56.0)), ui);
        tree.cover().children(stops.map(sign))
    }

    fn ground<'a>(&'a self, ui: Ui<'a, DingleMenuAction>) -> Node<'a> {
        let viewport = ui.viewport;
        let (first, pitch, side) = viewport.pick((-482.0, 140.0, 160.0), (-204.0, 102.0, 112.0));
        let foot_at = move |stop: f32| viewport.area.at(0.5, 1.0) + vec2(first + pitch * stop, -GROUND_DEPTH - 8.0);
        let stops = MenuStop::of(Brother::Bo).iter().enumerate().flat_map(|(index, &stop)| {
            let (foot, (id, label)) = (foot_at(index as f32), stop.sign());
            // The sign of the missions stands out above the others. A tall window needs one more there, to make room.
            let is_raised = stop == MenuStop::Missions || (stop == MenuStop::Versus && !viewport.is_wide);
            let (rise, width) = if is_raised { (64.0, 196.0) } else { (0.0, viewport.pick(pitch - 8.0, 116.0)) };
            let sign = Rect::around(foot - vec2(0.0, side + 28.0 + rise), vec2(width, 56.0));
            let prop = ui.scene(move |painter, _| {
                if is_raised {
                    draw_pole(painter, sign.centre(), foot - vec2(0.0, side * 0.6));
                }
                draw_prop(painter, stop, foot, side);
            });
            let prop = prop.place(move |_| Rect::around(foot - vec2(0.0, side * 0.475), vec2(pitch - 8.0, side)));
            let prop = ui.pressable(prop, (id, 0), DingleMenuAction::Choose(Brother::Bo, index), label).pointer_only();
            [prop, self.sign(Brother::Bo, index, sign, ui)]
        });
        let bo = ui.scene(move |painter, _| {
            let Walker { stop, at } = self.walkers[Brother::Bo as usize];
            let (mood, seconds) = if at == stop as f32 {
                (BrotherMood::Idle, painter.seconds)
            } else {
                (BrotherMood::Moving, self.seconds)
            };
            let feet = foot_at(at) + vec2(side * 0.17, 34.0);
            let bo = Figure::new(Brother::Bo, mood, feet, viewport.pick(150.0, 116.0), seconds);
            Figure { faces_left: at > stop as f32, ..bo }.draw(painter.canvas);
        });
        ui.column().cover().children(stops).child(bo.cover())
    }
}

fn draw_pole(painter: &mut Painter, from: Vec2, to: Vec2) {
    painter.canvas.shape(Shape::line(from, to, 16.0, PLUM));
    painter.canvas.shape(Shape::line(from, to, 10.0, WOOD[1]));
}

fn draw_tree(painter: &mut Painter, root: Vec2) {
    let scale = painter.viewport.pick(0.68, 0.66);
    let area = Rect::new(root - vec2(260.0, 890.0) * scale, vec2(520.0, 900.0) * scale);
    painter.canvas.sprite(Sprite::new("dingle/tree", area));
    let rungs = (0..14).map(|rung| [-1.0, 1.0].map(|side| root + vec2(side * 30.0, -18.0 - 32.0 * rung as f32)));
    for [from, to] in rungs.chain([-30.0, 30.0].map(|x| [root + vec2(x, 0.0), root + vec2(x, -456.0)])) {
        painter.canvas.shape(Shape::line(from, to, 12.0, PLUM));
        painter.canvas.shape(Shape::line(from, to, 7.0, WOOD[0]).down_to(WOOD[1]));
    }
}

/// Draws the thing that stands at one of Bo's stops, in a square of this `side`.
fn draw_prop(painter: &mut Painter, stop: MenuStop, foot: Vec2, side: f32) {
    let (canvas, square) = (&mut *painter.canvas, Rect::around(foot - vec2(0.0, side * 0.475), Vec2::splat(side)));
    match stop {
        MenuStop::Play => canvas.sprite(Sprite::new("dingle/tent", square)),
        MenuStop::Missions => {
            canvas.shape(Shape::glow(square.centre(), side * 0.85, Colour::hex(0xfff3b8).faded(0.7)));
            canvas.sprite(Sprite::new("dingle/mission-board", square));
            for (across, down) in [(0.08, 0.1), (0.92, 0.02), (0.98, 0.55)] {
                let twinkle = ease::wave(painter.seconds * 0.6 + across + down).abs();
                canvas.sprite(Sprite::square("icons/sparkle", square.at(across, down), side * 0.2).scaled(twinkle));
            }
        }
        MenuStop::Maps => canvas.sprite(Sprite::new("dingle/signpost", square)),
        MenuStop::Versus => {
            canvas.sprite(Sprite::new("dingle/robot-2", square.fit(vec2(6.0, 7.0))).about(foot).scaled(0.9));
            let emblem = Rect::around(square.at(0.8, 0.24), vec2(0.41, 0.32) * side);
            canvas.sprite(Sprite::new("dingle/versus", emblem).turned(0.2));
        }
        _ => canvas.with(canvas.pen.moved(foot).scaled(side / 4.2), |canvas| {
            draw_barrel(canvas, vec2(0.0, -1.1), 0.5, f32::MAX);
        }),
    }
}

impl Screen for DingleMenu {
    type Action = DingleMenuAction;

    fn info(&self) -> ScreenInfo {
        ScreenInfo::of_game("dingle-menu", self.game)
    }

    fn view<'a>(&'a self, ui: Ui<'a, DingleMenuAction>, _cx: &'a Services) -> Node<'a> {
        use DingleMenuAction::{Follow, Send, ShowStory};
        ui.on_input(|input| self.interpret(input, ui.focused));
        ui.on_focus(|id| MenuStop::find(id).map(|(brother, stop)| Send(brother, stop)));
        let title = menu::floating_title(&ui, self.game).size((menu::TITLE_SHAPE * 26.0, menu::TITLE_SHAPE * 21.0));
        let hints = match ui.prompts.is_pad() {
            true => [msg!("dingle-menu-bo-pad"), msg!("dingle-menu-pip-pad")],
            false => [msg!("dingle-menu-bo-keys"), msg!("dingle-menu-pip-keys")],
        };
        let hints = hints.map(|hint| ui.hint(hint, ui.theme.body().scaled(0.85).centred()));
        let top_bar = ui
            .row()
            .child(MenuLink::Arcade.button(ui, Follow))
            .child(ui.spacer())
            .children([MenuLink::Endless, MenuLink::Together].map(|link| link.button(ui, Follow).compact_when_tall()))
            .child(ui.icon_button(STORY_BUTTON, ShowStory, msg!("dingle-story"), "icons/replay"))
            .child(MenuLink::Settings.button(ui, Follow));
        menu::backdrop(&ui, self.game)
            .padding(ui.theme.space.margin)
            .child(self.tree(ui))
            .child(self.ground(ui))
            .child(title.pin(0.5, (0.27, 0.2)).moved((vec2(-130.0, 0.0), Vec2::ZERO)))
            .child(ui.row().panel().gap(20.0).padding_xy(12.0, 10.0).margin(7.0).children(hints).inside(0.5, 1.0))
            .child(top_bar)
    }

    fn act(&mut self, action: DingleMenuAction, cx: &mut Services) {
        match action {
            DingleMenuAction::Send(brother, stop) => self.send(brother, stop, cx),
            DingleMenuAction::Choose(brother, stop) => self.choose(brother, stop, cx),
            DingleMenuAction::ChooseByLetter(brother) => self.chooser = Some(brother),
            DingleMenuAction::Focus(id) => cx.focus(id),
            DingleMenuAction::ShowStory => cx.open(Intro::new(self.game)),
            DingleMenuAction::Follow(link) => link.follow(self.game, cx),
            DingleMenuAction::Ignore => {}
        }
    }

    fn update(&mut self, elapsed: Duration, cx: &mut Services) {
        self.levels.update(elapsed, cx);
        if std::mem::take(&mut self.is_intro_due) {
            cx.change_own(self.game, |own: &mut DingleProfile| own.intro_seen = true);
            cx.open(Intro::new(self.game));
        }
        if let Some(brother) = self.chooser.take() {
            cx.sound("ui/press");
            self.choose(brother, self.walkers[brother as usize].stop, cx);
        }
        let (before, seconds) = (self.seconds, elapsed.as_secs_f32());
        self.seconds += seconds;
        for (Walker { stop, at }, speed) in self.walkers.iter_mut().zip(STOPS_A_SECOND) {
            if *at != *stop as f32 && (before * 6.0) as u32 != (self.seconds * 6.0) as u32 {
                cx.cues.play(SoundEffect::new("dingle/step").pitch(0.55 + speed * 0.25));
            }
            *at = (*stop as f32).clamp(*at - speed * seconds, *at + speed * seconds);
        }
    }
}
