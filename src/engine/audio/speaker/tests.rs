use std::sync::mpsc::{Sender, TryRecvError};

use super::*;
use crate::engine::audio::device::DeviceOutput;
use crate::engine::audio::fixtures::{MONO, STEREO, content, peak};
use crate::engine::audio::mixer::Mixer;

/// Only a test that has already failed waits this long.
const TIMEOUT: Duration = Duration::from_secs(60);

/// Answers each attempt to open it as the test says, and hangs until it does.
struct FakeDevices {
    sample_rates: Receiver<Option<u32>>,
    opened: Sender<OpenedDevice>,
}

/// A device whose callback is the test. Dropping it unplugs it.
struct OpenedDevice {
    mixer: Mixer,
    _plug: Sender<()>,
    switches: Receiver<bool>,
}

struct FakeOutput {
    plug: Receiver<()>,
    switch: Sender<bool>,
}

impl Devices for FakeDevices {
    type Output = FakeOutput;

    fn open(&mut self, mut mixer_at: impl FnMut(u32) -> Mixer) -> Option<FakeOutput> {
        let mixer = mixer_at(self.sample_rates.recv().ok()??);
        let ((_plug, plug), (switch, switches)) = (mpsc::channel(), mpsc::channel());
        self.opened.send(OpenedDevice { mixer, _plug, switches }).ok()?;
        Some(FakeOutput { plug, switch })
    }
}

impl DeviceOutput for FakeOutput {
    fn is_alive(&mut self) -> bool {
        self.plug.try_recv() != Err(TryRecvError::Disconnected)
    }

    fn set_playing(&mut self, is_playing: bool) {
        let _ = self.switch.send(is_playing);
    }
}

/// Closing hangs for as long as the test holds the device.
impl Drop for FakeOutput {
    fn drop(&mut self) {
        let _unplugged = self.plug.recv();
    }
}

impl OpenedDevice {
    fn is_sounding(&mut self) -> bool {
        peak(&self.mixer.frames().take(512).collect::<Vec<_>>()) > 0.1
    }
}

fn start() -> (Speaker, Sender<Option<u32>>, Receiver<OpenedDevice>) {
    let content = content(&[("assets/sounds/ui/press.ogg", MONO), ("assets/music/test/tune.ogg", STEREO)]);
    let ((rates_in, sample_rates), (opened, opened_out)) = (mpsc::channel(), mpsc::channel());
    (Speaker::start_on(FakeDevices { sample_rates, opened }, content), rates_in, opened_out)
}

fn cues(music: Option<&'static str>) -> SoundCues {
    let mut cues = SoundCues::default();
    (cues.music, cues.music_volume, cues.effects_volume) = (music, 1.0, 1.0);
    cues
}

#[track_caller]
fn eventually(mut holds: impl FnMut() -> bool) {
    let interval = Duration::from_millis(1);
    for _ in 0..TIMEOUT.as_millis() {
        if holds() {
            return;
        }
        thread::sleep(interval);
    }
    panic!("it never happened");
}

#[test]
fn effects_reach_the_device_and_playing_them_never_allocates() {
    let (mut speaker, rates, opened) = start();
    rates.send(Some(48_000)).unwrap();
    let mut device = opened.recv_timeout(TIMEOUT).unwrap();
    let mut cues = cues(None);
    cues.play(SoundEffect::new("ui/press"));
    eventually(|| {
        assert_eq!(allocation_counter::measure(|| speaker.play(&cues)).count_total, 0);
        device.is_sounding()
    });
}

#[test]
fn music_finds_a_late_device_and_its_replacement_with_no_help_from_the_main_thread() {
    let (mut speaker, rates, opened) = start();
    speaker.play(&cues(Some("test/tune")));
    rates.send(None).unwrap();
    for rate in [44_100, 48_000] {
        rates.send(Some(rate)).unwrap();
        let mut device = opened.recv_timeout(TIMEOUT).unwrap();
        eventually(|| device.is_sounding());
    }
}

#[test]
fn dropping_the_speaker_ends_its_worker() {
    let (speaker, rates, _opened) = start();
    rates.send(None).unwrap();
    drop(speaker);
    eventually(|| rates.send(None).is_err());
}

#[test]
fn a_hung_server_holds_up_neither_playing_nor_closing() {
    let (mut speaker, rates, opened) = start();
    rates.send(Some(48_000)).unwrap();
    let _stalled_device = opened.recv_timeout(TIMEOUT).unwrap();
    let mut cues = cues(None);
    cues.play(SoundEffect::new("ui/press"));
    for step in 0..1000 {
        cues.music_volume = step as f32 / 1000.0;
        speaker.play(&cues);
    }
    drop(speaker);
    assert!(rates.send(None).is_ok(), "the worker is still stuck in closing the device");
}

#[test]
fn suspending_stops_the_device_and_the_next_frame_starts_it() {
    let (mut speaker, rates, opened) = start();
    rates.send(Some(48_000)).unwrap();
    let mut device = opened.recv_timeout(TIMEOUT).unwrap();
    speaker.play(&cues(Some("test/tune")));
    speaker.suspend();
    assert_eq!(device.switches.recv_timeout(TIMEOUT), Ok(false));
    speaker.play(&cues(Some("test/tune")));
    assert_eq!(device.switches.recv_timeout(TIMEOUT), Ok(true));
    eventually(|| device.is_sounding());
}
