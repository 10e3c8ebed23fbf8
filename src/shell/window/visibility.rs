//! Works out whether the window can be seen, which each system reports in its own way.

use std::time::{Duration, Instant};

/// Asking whether the window is minimised costs a round trip to the window system.
const ASKING_INTERVAL: Duration = Duration::from_millis(125);
/// A window that is hidden still gets frames for this long, in which the sound fades and its round is saved.
const HIDING_TIME: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Visibility {
    pub has_focus: bool,
    /// macOS and X11 report this, also of a window that keeps the focus.
    pub is_occluded: bool,
    /// Windows gives a minimised window a size of 0.
    pub is_empty: bool,
    is_minimised: bool,
    asked_at: Option<Instant>,
    hidden_since: Option<Instant>,
}

impl Visibility {
    /// Says whether the window has become hidden since the last call.
    pub fn update(&mut self, now: Instant, ask_if_minimised: impl FnOnce() -> bool) -> bool {
        if self.has_focus {
            self.is_minimised = false;
        } else if self.asked_at.is_none_or(|at| now - at > ASKING_INTERVAL) {
            (self.is_minimised, self.asked_at) = (ask_if_minimised(), Some(now));
        }
        let (was_hidden, is_hidden) =
            (self.hidden_since.is_some(), self.is_occluded || self.is_empty || self.is_minimised);
        self.hidden_since = is_hidden.then(|| self.hidden_since.unwrap_or(now));
        is_hidden && !was_hidden
    }

    pub fn has_stayed_hidden(&self, now: Instant) -> bool {
        self.hidden_since.is_some_and(|since| now - since > HIDING_TIME)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_systems_sign_of_hiding_counts_at_once_and_only_once() {
        let on_windows = Visibility { has_focus: true, is_empty: true, ..Visibility::default() };
        let on_macos = Visibility { has_focus: true, is_occluded: true, ..Visibility::default() };
        for (mut window, is_minimised) in [(on_windows, false), (on_macos, false), (Visibility::default(), true)] {
            let (now, later) = (Instant::now(), Instant::now() + Duration::from_secs(1));
            assert!(window.update(now, || is_minimised) && !window.has_stayed_hidden(now));
            assert!(!window.update(later, || is_minimised) && window.has_stayed_hidden(later));
            (window.has_focus, window.is_occluded, window.is_empty) = (true, false, false);
            assert!(!window.update(later, || unreachable!()) && !window.has_stayed_hidden(later));
        }
    }
}
