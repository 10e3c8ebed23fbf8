//! How the preview looks.

use glam::{Vec2, vec2};

use super::{Preview, SPRITES_A_PAGE};
use crate::base::Rect;
use crate::engine::canvas::{BubbleLook, Shape, Sprite};
use crate::game_api::Services;
use crate::ui::{Button, Ui};

/// Each bubble rests, and then pops, a little after its neighbour.
const CYCLE_SECONDS: f32 = 4.0;
const POP_SECONDS: f32 = 0.7;
const CONTROL: f32 = 44.0;

impl Preview {
    pub(super) fn draw_whole(&self, ui: &mut Ui, cx: &Services) {
        let (view, theme, shown) = (ui.view, ui.theme, self.shown());
        ui.canvas.background(view.area);
        let mut area = view.area.grown(-14.0);
        let mut header = area.cut_top(48.0, 10.0);
        ui.button(header.cut_left(64.0, 10.0), Button::new("back", "").icon("icons/back"));
        let repeat = Button::new("loop", "Loop all").chosen(!self.exhibit.is_held);
        // It stands by the way back, since left and right cannot pass the stepper.
        ui.button(header.cut_left(view.pick(150.0, 120.0), 10.0), repeat);
        header.cut_right(view.pick(234.0, 0.0), 0.0);
        let title = shown.game.map_or("The arcade", |game| game.title);
        ui.stepper("game", Rect::around(header.centre(), header.size.min(vec2(340.0, 48.0))), title);

        let footer = area.cut_bottom(CONTROL + 16.0, 10.0);
        ui.panel(footer);
        let mut footer = footer.grown(-8.0);
        ui.button(
            footer.cut_right(view.pick(150.0, 100.0), 10.0),
            Button::new("effects", "Effects").chosen(self.plays_effects),
        );
        ui.stepper("effect", footer.cut_right(view.pick(340.0, 230.0), 10.0), shown.effects[self.effect.index]);
        let tune = format_args!("music/{}", shown.tunes[self.tune.index]);
        ui.canvas.text(tune, footer.at(0.0, 0.5) + vec2(10.0, 0.0), theme.body().within(footer.size.x - 10.0));

        self.draw_bubbles(area.cut_top(view.pick(150.0, 116.0), 10.0), ui, cx);
        let stage =
            if view.is_wide { area.cut_left(area.size.x * 0.42, 10.0) } else { area.cut_top(area.size.y * 0.42, 10.0) };
        self.miniature.iter().for_each(|miniature| miniature.draw(stage.grown(-2.0), ui, cx));
        ui.canvas.shape(Shape::rounded(stage.grown(1.0), 8.0, theme.colours.accent).outline(4.0));
        self.draw_sprites(area, ui);
    }

    fn draw_bubbles(&self, mut area: Rect, ui: &mut Ui, cx: &Services) {
        let (scene, theme) = (self.bubble_scene(), ui.theme);
        // In a tall window the names stand on two lines, by turns.
        let lines = ui.view.pick(1, 2);
        let (kinds, names) = (scene.bubbles.kinds, area.cut_bottom(4.0 + 20.0 * lines as f32, 2.0));
        let pitch = (area.size.x / kinds.len() as f32).min(190.0);
        let across = |index: usize| vec2((index as f32 - (kinds.len() - 1) as f32 / 2.0) * pitch, 0.0);
        ui.well(Rect::around(names.centre(), vec2(pitch * kinds.len() as f32, names.size.y)));
        for (index, (sprite, _)) in kinds.iter().enumerate() {
            let name = sprite.rsplit_once("bubble-").map_or(*sprite, |(_, kind)| kind);
            ui.canvas.text(
                name,
                names.cell(1, lines, 0.0, index % lines).centre() + across(index),
                theme.small().coloured(theme.colours.text).centred().within(pitch * (0.4 + 0.55 * lines as f32)),
            );
        }
        ui.canvas.with(ui.canvas.pen.in_scene(scene), |canvas| {
            for (index, &(_, colour)) in kinds.iter().enumerate() {
                let age = (self.seconds - index as f32 * 0.3).rem_euclid(CYCLE_SECONDS) - (CYCLE_SECONDS - POP_SECONDS);
                let (pop, seed) = ((age / POP_SECONDS).max(0.0), (index as u8).wrapping_mul(89));
                let symbol = cx.settings.symbol_strength();
                let look = BubbleLook { pop, seed, symbol, ..BubbleLook::plain(colour, index as u8) };
                canvas.bubble(area.centre() + across(index), pitch.min(area.size.y) * 0.42, look);
            }
        });
    }

    fn draw_sprites(&self, area: Rect, ui: &mut Ui) {
        let (shown, theme, mut inside) = (self.shown(), ui.theme, area.grown(-10.0));
        ui.panel(area);
        let pager = Rect::around(inside.cut_bottom(CONTROL, 6.0).centre(), vec2(240.0, CONTROL));
        ui.stepper("page", pager, format_args!("Sprites {}/{}", self.page.index + 1, shown.pages()));
        for (index, name) in
            shown.sprites.iter().skip(self.page.index * SPRITES_A_PAGE).take(SPRITES_A_PAGE).enumerate()
        {
            let mut cell = inside.cell(5, SPRITES_A_PAGE / 5, 6.0, index);
            ui.well(cell);
            let caption = cell.cut_bottom(24.0, 0.0);
            ui.canvas.sprite(Sprite::new(name, cell.grown(-4.0).fit(Vec2::ONE)).contained());
            // A game's own folder goes without saying.
            let name = shown.game.and_then(|game| name.strip_prefix(game.name())?.strip_prefix('/')).unwrap_or(name);
            ui.canvas.text(name, caption.at(0.5, 0.4), theme.small().centred().within(caption.size.x - 4.0));
        }
    }
}
