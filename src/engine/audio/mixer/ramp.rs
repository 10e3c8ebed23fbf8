//! A level that moves in a straight line, because a gain that jumps is heard as a click.

pub struct Ramp {
    level: f32,
    target: f32,
    step_per_frame: f32,
}

impl Ramp {
    /// A ramp that starts at `level`, and takes `seconds` to go between 0 and 1.
    pub fn new(level: f32, seconds: f32, sample_rate: u32) -> Self {
        Self { level, target: level, step_per_frame: (seconds * sample_rate as f32).recip() }
    }

    pub fn set_target(&mut self, target: f32) {
        self.target = target;
    }

    /// The level one frame on.
    pub fn advance(&mut self) -> f32 {
        self.level = self.target.max(self.level - self.step_per_frame).min(self.level + self.step_per_frame);
        self.level
    }

    pub fn is_fading_out(&self) -> bool {
        self.target == 0.0
    }

    pub fn has_faded_out(&self) -> bool {
        self.is_fading_out() && self.level == 0.0
    }
}
