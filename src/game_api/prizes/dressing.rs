//! The parts of a game's look that prizes can replace, unless a mod has replaced them first.

use glam::Vec2;

use crate::base::Rect;
use crate::engine::canvas::{Canvas, SPRITE_FOLDER, Scene, Sprite};
use crate::engine::content::{Content, FileKind};
use crate::engine::render::contract::ShaderRole;

/// A game takes skins if its [`BubbleKinds`](crate::engine::canvas::BubbleKinds) have symbols.
pub struct Dressing {
    pub cannon: Option<&'static CannonArt>,
    /// The sprites that a bought backdrop takes the place of. A game that lists none keeps its own backdrop.
    pub scenery: &'static [&'static str],
}

impl Dressing {
    pub const NONE: Self = Self { cannon: None, scenery: &[] };
}

/// A shooter's cannon. Every prize for it has the same shape and pivot as its plain one.
pub struct CannonArt {
    /// Its slot in the profile, and the `kind` of its prizes.
    pub slot: &'static str,
    /// The plain barrel and base.
    pub sprites: [&'static str; 2],
    /// What each fills, in a bubble's diameters from the pivot, while the barrel points up.
    pub barrel: Rect,
    pub base: Rect,
}

impl CannonArt {
    /// Draws the cannon that is worn. The barrel turns about `recoiled`, which is `pivot` except just after a shot.
    pub fn draw(&self, canvas: &mut Canvas, pivot: Vec2, recoiled: Vec2, angle: f32) {
        let [barrel, base] = canvas.outfit().cannon.unwrap_or(self.sprites);
        canvas.sprite(Sprite::new(base, self.base.moved(pivot)));
        canvas.sprite(Sprite::new(barrel, self.barrel.moved(recoiled)).about(recoiled).turned(angle));
    }
}

/// The parts of one game for which a mod has pictures or shaders of its own.
#[derive(Clone, Copy, Default)]
pub struct ModdedParts {
    pub cannon: bool,
    pub bubbles: bool,
    pub backdrop: bool,
}

impl ModdedParts {
    pub fn find(scene: Scene, dressing: &Dressing, content: &Content) -> Self {
        let has_sprite =
            |sprite: &str| content.is_replaced(&FileKind::Image.names(&format!("{SPRITE_FOLDER}/{sprite}")));
        let has_shader = |role: ShaderRole| content.is_replaced(&role.files(scene));
        Self {
            cannon: dressing.cannon.is_some_and(|art| art.sprites.into_iter().any(has_sprite)),
            bubbles: scene.bubbles.sprites().any(has_sprite) || has_shader(ShaderRole::Bubble),
            backdrop: dressing.scenery.iter().copied().any(has_sprite) || has_shader(ShaderRole::Background),
        }
    }
}
