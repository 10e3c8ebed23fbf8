//! Random input at the whole application.

use std::collections::BTreeSet;

use super::*;
use crate::base::Rng;
use crate::base::jobs::Lane;
use crate::engine::controls::{
    AssistedAction, BINDABLE_ACTIONS, BindableAction, Hardware, InputName, PadBrand, PhysicalInput,
};
use crate::sim::round::Axis;
use crate::ui::Language;

const INPUTS_A_SEED: u64 = 1000;

fn signal(hardware: Hardware, name: &str, pad: usize, edge: KeyEdge) -> UserInput {
    match BINDABLE_ACTIONS.iter().flat_map(|action| action.usual(Hardware::Pad)).find(|&&known| known == name) {
        Some(name) if hardware == Hardware::Pad => {
            UserInput::Signal(DeviceSignal::Button { pad, name, down: edge != KeyEdge::Up })
        }
        _ => key_signal(name, edge),
    }
}

impl Headless {
    pub(super) fn step(&mut self, elapsed: Duration) {
        self.app.frame(elapsed, self.size, &mut self.canvas, &mut Default::default());
        // Rating has a test of its own, and would take most of this one's time.
        let is_rating = self.screen() == "rate";
        for job in self.app.cx.jobs.drain().filter(|job| job.lane != Lane::Compute || !is_rating) {
            (job.run)(&self.data);
        }
    }

    pub(super) fn do_anything(&mut self, rng: &mut Rng, dropped: &[PathBuf]) {
        let (edge, controls) =
            (rng.pick(&[KeyEdge::Down, KeyEdge::Down, KeyEdge::Repeat, KeyEdge::Up, KeyEdge::Up]), self.controls());
        let (pixel, pad) = (vec2(rng.between(-0.1, 1.1), rng.between(-0.1, 1.1)) * self.size.as_vec2(), rng.below(3));
        let input = match rng.below(200) {
            0 => return self.size = rng.pick(&[WIDE, WIDE, TALL, TALL, uvec2(1, 1), uvec2(900, 20)]),
            1 => UserInput::FocusLost,
            2 if rng.chance(0.3) => UserInput::Dropped(dropped[rng.below(dropped.len())].clone()),
            3 => UserInput::Signal(DeviceSignal::Plugged { pad, brand: PadBrand::Nintendo, is_newly_connected: true }),
            4 => UserInput::Signal(DeviceSignal::Unplugged { pad }),
            5 => UserInput::Composing(rng.pick(&["", "にほ"]).to_owned()),
            6 => {
                UserInput::Signal(DeviceSignal::Key {
                    name: InputName::from("KeyA").unwrap(), legend: Some('ф'), edge
                })
            }
            7..15 => UserInput::Typed(rng.pick(&['a', 'b', '3', '0', 'f', 'm', ' ', 'é', 'Ж', '\u{301}'])),
            15..20 => UserInput::Secondary { down: rng.chance(0.5) },
            20..25 => UserInput::Wheel(rng.between(-9.0, 9.0)),
            25..30 => UserInput::Key(rng.pick(&[Key::Undo, Key::Redo, Key::Save, Key::PreviousControl]), edge),
            30..40 => key_signal(rng.pick(&["Tab", "Delete", "Backspace", "End", "PageUp", "KeyQ"]), edge),
            40..52 => {
                UserInput::Signal(DeviceSignal::Stick { pad, axis: rng.pick(Axis::ALL), tilt: rng.between(-1.2, 1.2) })
            }
            52..110 => {
                let hardware = rng.pick(&[Hardware::Keyboard, Hardware::Pad]);
                let Some(name) = BINDABLE_ACTIONS[rng.below(BINDABLE_ACTIONS.len())].usual(hardware).first() else {
                    return;
                };
                self.app.input(signal(hardware, name, pad, edge));
                signal(hardware, name, pad, if rng.chance(0.8) { KeyEdge::Up } else { edge })
            }
            110..146 => UserInput::Pointer { finger: rng.below(2) as u8, phase: rng.pick(Phase::ALL), pixel },
            _ if controls.is_empty() => UserInput::Wheel(1.0),
            146..150 => {
                let control = self.app.controls().nth(rng.below(controls.len())).map_or(0, |(it, _)| it.id.number());
                let (step, slide) =
                    (AssistedAction::Step(rng.pick(&[-1, 1])), AssistedAction::Slide(rng.between(-1.0, 2.0)));
                UserInput::Assisted(control, rng.pick(&[AssistedAction::Focus, AssistedAction::Press, step, slide]))
            }
            _ => {
                let at = self.within(&controls[rng.below(controls.len())], 0.5, 0.5).unwrap();
                return self.drag(at, at);
            }
        };
        self.app.input(input);
    }

    /// By one device alone, with whatever it is now bound to. Says whether it has come to the front door.
    fn find_the_way_out(&mut self, hardware: Hardware) -> bool {
        self.size = WIDE;
        self.app.input(UserInput::FocusLost);
        for _ in 0..400 {
            (0..3).for_each(|_| self.step(Duration::from_millis(350)));
            let action = match (self.screen(), &*self.focus()) {
                ("arcade", _) => return true,
                ("listening", _) => continue,
                ("pause", "leave") | ("question", "suspend" | "leave-anyway") => "fire",
                ("question", _) if self.controls().contains(&"leave-anyway".to_owned()) => "right",
                ("pause", "resume" | "pieces" | "retry" | "help") => "down",
                ("pause", _) => "right",
                _ => "back",
            };
            let names = self.app.cx.settings.controls.of(BindableAction::named(action).unwrap(), hardware);
            let works = |name: &&str| PhysicalInput::new(hardware, name).fixed_in_menus().is_none();
            let name = names.into_iter().find(works).unwrap().to_owned();
            [KeyEdge::Down, KeyEdge::Up].into_iter().for_each(|edge| self.app.input(signal(hardware, &name, 0, edge)));
        }
        false
    }
}

/// Whatever a person does, only the level can make their replay not standard.
fn assert_recent_replays_are_standard(shell: &Headless) {
    for entry in fs::read_dir(shell.data.replays().join("recent")).into_iter().flatten() {
        let (replay, launch) = crate::app::theatre::open(&entry.unwrap().path()).unwrap();
        if let Err(reason) = crate::game_api::standard::check_standard(&launch, &replay) {
            assert!(reason.to_string().starts_with("its level"), "{}: {reason}", replay.game);
        }
    }
}

/// `POPCADE_MONKEY_SEEDS=0..1000` makes it a million inputs.
#[test]
fn random_input_meets_no_panic_and_no_dead_end() {
    let seeds = std::env::var("POPCADE_MONKEY_SEEDS").unwrap_or_else(|_| "0..12".to_owned());
    let (from, to) = seeds.split_once("..").unwrap();
    let (mut seen, mut stuck) = (BTreeSet::new(), Vec::new());
    for seed in from.parse().unwrap()..to.parse().unwrap() {
        println!("seed {seed}");
        let ((mut shell, _folder), mut rng) = (shell(WIDE), Rng::new(seed, "monkey", 0));
        shell.app.play_options.teaches = true;
        shell.app.cx.host.has_screen_reader = seed % 4 == 1;
        shell.app.cx.settings.override_with(|settings| {
            settings.text_percent = [100, 100, 150][seed as usize % 3];
            settings.language = Language::BUILT_IN[seed as usize / 2 % 12].tag().to_owned();
        });
        let replay = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/formats/v1/dingle/replay.json");
        let dropped = [shell.put_level("a.toml", &easy_level("A")), shell.put_level("b.txt", "?"), replay];
        for _ in 0..INPUTS_A_SEED {
            shell.do_anything(&mut rng, &dropped);
            shell.step(Duration::from_millis(rng.below(300) as u64));
            shell.app.spoken_screen(Duration::from_millis(100));
            seen.insert(shell.screen());
        }
        let hardware = [Hardware::Keyboard, Hardware::Pad][seed as usize % 2];
        if !shell.find_the_way_out(hardware) {
            stuck.push(format!("seed {seed} at {}, with {:?}", shell.screen(), shell.app.cx.settings.controls));
        }
        assert_recent_replays_are_standard(&shell);
    }
    assert!(stuck.is_empty(), "{stuck:#?}");
    println!("{} screens: {seen:?}", seen.len());
    assert!(seen.len() >= 15);
}
