//! Messages that hang from the top of the window for a while, and never take input.

use glam::vec2;

use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{Canvas, Shape, Sprite};
use crate::game_api::{Notice, Services};
use crate::ui::Theme;

const FADE_SECONDS: f32 = 0.2;

fn lifetime_seconds(notice: &Notice) -> f32 {
    match notice {
        Notice { stays: true, .. } => f32::INFINITY,
        Notice { is_trouble: true, .. } => 10.0,
        _ => 3.0,
    }
}

pub fn advance(notices: &mut Vec<Notice>, seconds: f32) {
    notices.retain_mut(|notice| {
        // A stall must not use up the time for reading.
        notice.age_seconds += seconds.min(0.25);
        notice.age_seconds < lifetime_seconds(notice)
    });
}

pub fn draw(cx: &Services, canvas: &mut Canvas, theme: &Theme) {
    let (colours, space) = (&theme.colours, theme.space);
    let mut top = space.gap;
    for notice in &cx.notices {
        let shown = ease::out(notice.age_seconds.min(lifetime_seconds(notice) - notice.age_seconds) / FADE_SECONDS);
        canvas.pen = cx.view.pen.faded(shown);
        let text_width = (canvas.text_width(&notice.text, theme.body()) + 10.0).min(cx.view.pick(720.0, 430.0));
        let text_height = canvas.paragraph_height(&notice.text, text_width, theme.body()).min(180.0);
        let size = vec2(text_width + 78.0, text_height + 2.0 * space.gap);
        let area = Rect::new(vec2(cx.view.area.centre().x - size.x / 2.0, top - 16.0 * (1.0 - shown)), size);
        let (icon, tint) =
            if notice.is_trouble { ("icons/warning", colours.warning) } else { ("icons/check", colours.focus) };
        canvas.shape(Shape::rounded(area.moved(vec2(0.0, 5.0)), space.corner, Colour::BLACK.faded(0.5)).blurred(12.0));
        canvas.shape(Shape::rounded(area, space.corner, colours.panel[1]).down_to(colours.well));
        canvas.shape(Shape::rounded(area, space.corner, tint).outline(2.0));
        canvas.sprite(Sprite::square(icon, area.at(0.0, 0.5) + vec2(32.0, 0.0), 28.0).tinted(tint));
        canvas.paragraph(
            &notice.text,
            Rect::new(area.min + vec2(58.0, space.gap), vec2(text_width, text_height)),
            theme.body(),
        );
        top += (size.y + space.gap) * shown;
    }
}
