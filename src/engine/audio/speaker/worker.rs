//! The thread that does everything slow: it decodes, opens a device, keeps it fed, and replaces it when it goes.

use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, Instant};

use rtrb::{Consumer, Producer};

use crate::engine::audio::bank::{self, Bank};
use crate::engine::audio::counters::AudioCounters;
use crate::engine::audio::cues::{MusicState, SoundEffect, Volumes};
use crate::engine::audio::device::{DeviceOutput, Devices};
use crate::engine::audio::feeder::Feeder;
use crate::engine::audio::mixer::Mixer;
use crate::engine::content::{Content, Revision};

const FEED_INTERVAL: Duration = Duration::from_millis(100);
const FIRST_RETRY: Duration = Duration::from_millis(500);
const LONGEST_RETRY: Duration = Duration::from_secs(4);
/// The wait before closing is long enough for the volumes to ramp down and for that to be heard, so that closing does
/// not click.
const CLOSING_FADE: Duration = Duration::from_millis(60);

pub struct AudioWorker {
    pub counters: Arc<AudioCounters>,
    content: Content,
    music_states: Consumer<MusicState>,
    /// The latest state is remembered here, so that a new device plays on even while a hidden window draws no frames.
    music_state: MusicState,
    new_effects: Sender<Producer<SoundEffect>>,
}

impl AudioWorker {
    pub fn new(
        content: Content,
        music_states: Consumer<MusicState>,
        new_effects: Sender<Producer<SoundEffect>>,
    ) -> Self {
        Self { counters: Arc::default(), content, music_states, music_state: MusicState::default(), new_effects }
    }

    pub fn run(mut self, mut devices: impl Devices) {
        let revision = self.content.revision();
        let mut bank = (Arc::new(bank::load(&self.content)), revision);
        let mut retry = FIRST_RETRY;
        while self.receive_state() {
            retry = if self.play_on(&mut devices, &mut bank).is_some() { FIRST_RETRY } else { retry };
            self.wait(retry);
            retry = LONGEST_RETRY.min(retry * 2);
        }
    }

    /// Plays until the device goes or the speaker is dropped. Gives nothing if there is no device.
    fn play_on(&mut self, devices: &mut impl Devices, bank: &mut (Arc<Bank>, Revision)) -> Option<()> {
        let mut connection = None;
        let mut output = devices.open(|sample_rate| {
            let (mut mixer, inputs) = Mixer::new(bank.0.clone(), sample_rate);
            mixer.counters = self.counters.clone();
            connection = Some((sample_rate, inputs));
            mixer
        })?;
        let (sample_rate, inputs) = connection?;
        let mut feeder = Feeder::new(self.content.clone(), sample_rate, inputs.commands, bank.clone());
        self.new_effects.send(inputs.effects).ok()?;

        while self.receive_state() && output.is_alive() {
            feeder.update(self.music_state);
            let was_suspended = self.music_state.is_suspended;
            thread::park_timeout(FEED_INTERVAL);
            if was_suspended && self.receive_state() && self.music_state.is_suspended {
                self.suspend_device(&mut output);
            }
        }
        feeder.update(MusicState { volumes: Volumes::default(), ..self.music_state });
        thread::sleep(CLOSING_FADE);
        // The callback stops before the feeder lets go of its rings, so it is never left to free one.
        drop(output);
        *bank = feeder.bank.clone();
        Some(())
    }

    /// Stops the device until the speaker plays again. The tune keeps its place, since nothing takes from its ring.
    fn suspend_device(&mut self, output: &mut impl DeviceOutput) {
        output.set_playing(false);
        while self.receive_state() && self.music_state.is_suspended {
            thread::park();
        }
        output.set_playing(true);
    }

    /// Takes the speaker's latest state, and says whether the speaker is still there.
    fn receive_state(&mut self) -> bool {
        while let Ok(music_state) = self.music_states.pop() {
            self.music_state = music_state;
        }
        !self.music_states.is_abandoned()
    }

    fn wait(&mut self, duration: Duration) {
        let start = Instant::now();
        while self.receive_state()
            && let Some(left) = duration.checked_sub(start.elapsed())
        {
            thread::park_timeout(left);
        }
    }
}
