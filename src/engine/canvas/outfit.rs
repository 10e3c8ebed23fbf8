//! Pictures that the player has chosen in place of a game's own. They change only how a round looks.

use super::{Canvas, Scene};

const MAX_SCENES: usize = 8;

/// Two pictures that together draw a bubble of any colour. Its symbol is drawn over them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BubbleSkin {
    /// It is white and grey, and is tinted with the bubble's colour.
    pub body: &'static str,
    /// The highlights and ornaments, which keep their own colours.
    pub trim: &'static str,
}

/// What one game wears. Each part that is absent has the game's own look.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Outfit {
    /// The barrel and its base.
    pub cannon: Option<[&'static str; 2]>,
    pub skin: Option<BubbleSkin>,
    pub backdrop: Option<&'static str>,
}

/// An outfit for each scene.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Outfits([Outfit; MAX_SCENES]);

impl Outfits {
    pub fn of(&self, scene: Scene) -> Outfit {
        self.0[scene.number as usize]
    }

    pub fn of_mut(&mut self, scene: Scene) -> &mut Outfit {
        &mut self.0[scene.number as usize]
    }
}

impl Canvas {
    /// What the pen's scene wears.
    pub fn outfit(&self) -> Outfit {
        self.outfits.of(self.pen.scene)
    }

    /// Draws in `scene` as if it wore `outfit`.
    pub fn wearing(&mut self, scene: Scene, outfit: Outfit, draw: impl FnOnce(&mut Self)) {
        let worn = std::mem::replace(self.outfits.of_mut(scene), outfit);
        self.with(self.pen.in_scene(scene), draw);
        *self.outfits.of_mut(scene) = worn;
    }
}
