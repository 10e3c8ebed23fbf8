//! Colours, in sRGB with premultiplied alpha. All blending happens on these values, whatever the window's format.

use glam::Vec4;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Colour([f32; 4]);

impl Colour {
    pub const WHITE: Self = Self::hex(0xffffff);
    pub const BLACK: Self = Self::hex(0x000000);

    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0, 1.0])
    }

    pub const fn faded(self, opacity: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red * opacity, green * opacity, blue * opacity, alpha * opacity])
    }

    /// This colour made additive, so that it hides nothing of what lies beneath.
    pub const fn as_light(self) -> Self {
        self.covering(0.0)
    }

    /// Hides only `cover` times as much of what lies beneath, so that layers add up to light but keep their hue.
    pub const fn covering(self, cover: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, alpha * cover])
    }

    pub fn mix(self, other: Self, amount: f32) -> Self {
        Self(Vec4::from(self.0).lerp(other.0.into(), amount).into())
    }

    pub fn to_bytes(self) -> [u8; 4] {
        // Every quad comes through here, and a development build does not inline an array's `map`.
        let ([red, green, blue, alpha], byte) = (self.0, |channel: f32| (channel * 255.0 + 0.5) as u8);
        [byte(red), byte(green), byte(blue), byte(alpha)]
    }
}

impl std::fmt::Display for Colour {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let [red, green, blue, _] = self.to_bytes();
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6);
        let rgb = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
        rgb.map(Self::hex).ok_or_else(|| format!("`{text}` is not a colour such as #ffc857"))
    }
}
