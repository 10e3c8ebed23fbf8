//! What holds for every screen.

use std::collections::BTreeSet;

use super::*;
use crate::app::tour;
use crate::profile::{AimGuide, DataDir, Saved, Settings};
use crate::round::Rng;

#[test]
fn every_screen_draws_whole_in_both_shapes_with_every_control_in_reach_of_the_keys() {
    for (stop, size) in tour::stops().iter().flat_map(|stop| [(stop, WIDE), (stop, TALL)]) {
        let (mut shell, _folder) = shell(size);
        stop.visit(&mut shell).unwrap();
        assert_eq!(shell.app.cx.troubles, [""; 0], "{}", stop.name);
        // At the front door, each stall shows a game of its own.
        let (calls, limit) = (
            shell.canvas.list.batches.len(),
            12 + 6 * crate::games::ALL.len() * usize::from(shell.app.title().is_none()),
        );
        assert!(calls <= limit, "{} takes {calls} draw calls", stop.name);

        // The gallery's tiles scroll, and have a test of their own.
        let controls = shell.app.stack.top().focus.controls().to_vec();
        if shell.screen() != "gallery" {
            assert!(
                controls.iter().all(|control| control.visible.size.abs_diff_eq(control.area.size, 0.01)),
                "{}",
                stop.name
            );
            let wanted: BTreeSet<_> =
                controls.iter().filter(|control| control.takes_focus()).map(|c| c.id.to_string()).collect();
            let mut reached = BTreeSet::new();
            for _ in &wanted {
                shell.key(Key::NextControl);
                reached.insert(shell.focus());
            }
            assert_eq!(reached, wanted, "{}", stop.name);
        }
    }
}

#[test]
fn rule_15_the_menu_has_start_design_settings_and_about() {
    for (control, screen) in
        [("start", "gallery"), ("design", "designer"), ("settings", "settings"), ("about", "about")]
    {
        let (mut shell, _folder) = shell(WIDE);
        shell.clicks(&format!("hero {control}"));
        assert_eq!(shell.screen(), screen);
        shell.action(Action::Back);
        assert_eq!(shell.screen(), "hero-menu");
    }
}

#[test]
fn presses_that_arrive_in_one_frame_each_reach_their_own_screen() {
    let (mut shell, _folder) = shell(WIDE);
    for edge in [Edge::Down, Edge::Up].repeat(3) {
        shell.app.input(UserInput::Key(Key::Action(Action::Confirm), edge));
    }
    shell.settle();
    assert_eq!((shell.screen(), shell.app.cx.cues.music), ("play", Some("hero")));
}

#[test]
fn settings_are_saved_at_once() {
    let (mut shell, folder) = shell(TALL);
    shell.clicks("settings click-to-fire aim-guide page-2 music");
    shell.action(Action::Left);
    shell.key(Key::Fullscreen);
    let expected = Settings {
        click_to_fire: true,
        aim_guide: AimGuide::Full,
        music_percent: 45,
        fullscreen: true,
        ..Settings::default()
    };
    assert_eq!(*Saved::<Settings>::load(&DataDir::at(folder.path().into())).0, expected);
    assert_eq!(shell.app.cx.cues.music_volume, 0.45);
}

#[test]
fn the_player_is_told_of_an_unreadable_profile_and_of_a_full_disk_and_plays_on() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("profile.toml"), "format = 9").unwrap();
    let mut shell = shell_in(folder.path(), WIDE);
    assert!(shell.notices().contains("profile.toml: it has format 9"));
    shell.data = shell.data.clone().failing(std::io::ErrorKind::StorageFull);
    shell.clicks("settings click-to-fire back hero start level-0");
    assert!(shell.notices().contains("cannot be written: no storage space"));
    assert_eq!((shell.screen(), shell.app.cx.settings.click_to_fire), ("play", true));
}

#[test]
fn random_input_at_any_size_never_panics() {
    let keys = [Key::Restart, Key::NextControl, Key::Delete, Key::End, Key::PageUp, Key::Undo, Key::Redo, Key::Save];
    let mut seen = BTreeSet::new();
    for seed in 0..6 {
        let ((mut shell, _folder), mut rng) = (shell(WIDE), Rng::new(seed, "monkey", 0));
        let dropped = shell.put_level("a.toml", &easy_level("A"));
        for _ in 0..1200 {
            let (edge, controls) = (rng.pick(&[Edge::Down, Edge::Down, Edge::Repeat, Edge::Up]), shell.controls());
            let pixel = vec2(rng.between(-0.1, 1.1), rng.between(-0.1, 1.1)) * shell.size.as_vec2();
            match rng.below(100) {
                0 => shell.size = rng.pick(&[WIDE, WIDE, TALL, uvec2(1, 1), uvec2(900, 20)]),
                1 => shell.app.input(UserInput::FocusLost),
                2 if rng.chance(0.2) => shell.app.input(UserInput::Dropped(dropped.clone())),
                3..8 => shell.app.input(UserInput::Typed(rng.pick(&['a', '3', '0', 'f', 'm', ' ', 'é']))),
                8..12 => shell.app.input(UserInput::Secondary { down: rng.chance(0.5) }),
                12..15 => shell.app.input(UserInput::Wheel(rng.between(-9.0, 9.0))),
                15..25 => shell.app.input(UserInput::Key(rng.pick(&keys), edge)),
                25..50 => shell.app.input(UserInput::Key(Key::Action(rng.pick(Action::ALL)), edge)),
                50..75 => shell.app.input(UserInput::Pointer {
                    finger: rng.below(2) as u8,
                    phase: rng.pick(Phase::ALL),
                    pixel,
                }),
                _ if controls.is_empty() => {}
                _ => {
                    let at = shell.within(&controls[rng.below(controls.len())], 0.5, 0.5).unwrap();
                    shell.drag(at, at);
                }
            }
            shell.app.frame(
                std::time::Duration::from_millis(rng.below(300) as u64),
                shell.size,
                &mut shell.canvas,
                &mut Default::default(),
            );
            // Rating has a test of its own, and would take most of this one's time.
            for job in shell.app.cx.jobs.drain().filter(|job| job.lane == crate::jobs::Lane::Disk) {
                (job.run)(&shell.data);
            }
            seen.insert(shell.screen());
        }
    }
    assert!(seen.len() >= 9, "{seen:?}");
}
