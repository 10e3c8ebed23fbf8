//! A story: a few pictures, each with a line or two beneath it.

use std::time::Duration;

use glam::{Vec2, vec2};

use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{Shape, Sprite};
use crate::game_api::pack::Story;
use crate::game_api::{PICTURE_SHAPE, Screen, ScreenInfo, Services};
use crate::ui::{Align, Node, Painter, Text, Ui, msg};

const FADE_SECONDS: f32 = 0.5;
/// A picture closes in by this share, over this long.
const ZOOM: f32 = 0.06;
const ZOOM_SECONDS: f32 = 14.0;
/// A tall window shows the middle of each picture, in these proportions.
const SHAPE_WHEN_TALL: Vec2 = vec2(1.0, 1.0);

pub struct StoryScreen {
    story: Story,
    page: usize,
    seconds_on_page: f32,
    /// How long the page before had shown when it was turned.
    seconds_on_last_page: f32,
}

pub enum StoryAction {
    Turn,
    Skip,
}

impl StoryScreen {
    /// `story` must have a page.
    pub fn new(story: Story) -> Self {
        Self { story, page: 0, seconds_on_page: 0.0, seconds_on_last_page: 0.0 }
    }

    /// The page's picture, fading in over the one before.
    fn paint_pictures(&self, frame: Rect, painter: &mut Painter, cx: &Services) {
        let turned = self.page.checked_sub(1).filter(|_| self.seconds_on_page < FADE_SECONDS);
        let fade = if turned.is_some() { ease::out(self.seconds_on_page / FADE_SECONDS) } else { 1.0 };
        let turned = turned.map(|page| (page, self.seconds_on_last_page, 1.0));
        painter.with(painter.canvas.pen.clipped(frame), |painter| {
            for (page, seconds, opacity) in turned.into_iter().chain([(self.page, self.seconds_on_page, fade)]) {
                let zoom = if cx.settings.reduced_motion { 0.0 } else { ZOOM * ease::out(seconds / ZOOM_SECONDS) };
                let picture = Sprite::new(self.story.pages[page].picture, frame.cover(PICTURE_SHAPE));
                painter.canvas.sprite(picture.scaled(1.0 + zoom).tinted(Colour::WHITE.faded(opacity)));
            }
        });
    }

    fn caption<'a>(&'a self, ui: Ui<'a, StoryAction>) -> Node<'a> {
        let (theme, pages, text) = (ui.theme, self.story.pages.len(), &self.story.pages[self.page].text);
        let beads = ui.scene(move |painter, area| {
            for page in 0..pages {
                let centre = area.centre() + vec2(page as f32 - (pages - 1) as f32 / 2.0, 0.0) * 16.0;
                let bead = Shape::circle(centre, 5.0, theme.colours.accent);
                painter.canvas.shape(if page <= self.page { bead } else { bead.outline(1.5) });
            }
        });
        let words = ui.paragraph(Text::Authored(text), theme.label().centred()).max_height((100.0, 170.0));
        let words = ui.status(words, "caption", msg!("story"), Text::Authored(text));
        let label = if self.page + 1 < pages { msg!("story-turn") } else { msg!("continue") };
        let turn = ui.button("next", StoryAction::Turn, label).icon("icons/next").primary();
        let text = ui
            .column()
            .gap(6.0)
            .share(1.0)
            .justify(Align::Centre)
            .child(words)
            .child(beads.height(12.0).shown(pages > 1));
        let skip = ui.back_button(StoryAction::Skip, msg!("story-skip")).min_width(110.0);
        let buttons = ui.row().align(Align::Centre).child(skip).child(turn.min_width(180.0).grow());
        ui.along().panel().padding_xy(22.0, 12.0).gap(18.0).min_height((110.0, 210.0)).child(text).child(buttons)
    }
}

impl Screen for StoryScreen {
    type Action = StoryAction;

    fn info(&self) -> ScreenInfo {
        ScreenInfo { tune: self.story.tune, ..ScreenInfo::full("story") }
    }

    fn view<'a>(&'a self, ui: Ui<'a, StoryAction>, cx: &'a Services) -> Node<'a> {
        let (colours, margin) = (&ui.theme.colours, ui.theme.space.margin);
        let window = ui.scene(move |painter, window| {
            painter.canvas.shape(Shape::rounded(window.grown(2.0), 0.0, colours.well).down_to(colours.panel[1]));
        });
        let framed = ui.scene(move |painter, area| {
            let frame = area.fit(painter.viewport.pick(PICTURE_SHAPE, SHAPE_WHEN_TALL));
            painter.canvas.shape(Shape::rounded(frame, 8.0, colours.accent.faded(0.25).as_light()).blurred(30.0));
            self.paint_pictures(frame, painter, cx);
            painter.canvas.shape(Shape::rounded(frame.grown(3.0), 8.0, colours.accent).outline(5.0));
        });
        window.padding(margin * 0.7).gap(16.0).child(framed.grow()).child(self.caption(ui).up_to_width(1120.0))
    }

    fn act(&mut self, action: StoryAction, cx: &mut Services) {
        match action {
            StoryAction::Turn if self.page + 1 < self.story.pages.len() => {
                self.page += 1;
                cx.sound("ui/page");
                self.seconds_on_last_page = std::mem::take(&mut self.seconds_on_page);
            }
            StoryAction::Turn | StoryAction::Skip => cx.close(),
        }
    }

    fn update(&mut self, elapsed: Duration, _cx: &mut Services) {
        self.seconds_on_page += elapsed.as_secs_f32();
    }
}
