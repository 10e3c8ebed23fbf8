//! The main thread's handle on sound.

#[cfg(test)]
mod tests;
mod worker;

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread::{self, Thread};
use std::time::Duration;

use rtrb::{Producer, RingBuffer};

use super::counters::AudioCounters;
use super::cues::{MusicState, SoundCues, SoundEffect};
use super::device::{Devices, System};
use crate::engine::content::Content;
use worker::AudioWorker;

const STATE_SLOTS: usize = 16;
/// A hung sound server must not keep the program from closing.
const CLOSE_TIMEOUT: Duration = Duration::from_millis(500);

/// Plays cues on the default device, and in silence while there is none.
pub struct Speaker {
    pub counters: Arc<AudioCounters>,
    /// Dropping this queue tells the worker to stop.
    music_states: Option<Producer<MusicState>>,
    sent: MusicState,
    /// The queue into the present device's mixer. Each new device sends another through `new_effects`.
    effects: Option<Producer<SoundEffect>>,
    new_effects: Receiver<Producer<SoundEffect>>,
    worker: Option<Thread>,
}

impl Speaker {
    /// Returns at once: effects are decoded, and the device is opened, on another thread.
    pub fn start(content: Content) -> Self {
        Self::start_on(System::default(), content)
    }

    fn start_on(devices: impl Devices + Send + 'static, content: Content) -> Self {
        let (music_states, worker_states) = RingBuffer::new(STATE_SLOTS);
        let (worker_effects, new_effects) = mpsc::channel();
        let worker = AudioWorker::new(content, worker_states, worker_effects);
        let counters = worker.counters.clone();
        let spawned = thread::Builder::new().name("audio".into()).spawn(move || worker.run(devices));
        let worker = spawned.ok().map(|handle| handle.thread().clone());
        Self {
            counters,
            music_states: Some(music_states),
            sent: MusicState::default(),
            effects: None,
            new_effects,
            worker,
        }
    }

    /// Plays a frame's cues. Call it once a frame. It never blocks or allocates.
    pub fn play(&mut self, cues: &SoundCues) {
        self.send(cues.music_state());
        if let Some(newest) = self.new_effects.try_iter().last() {
            self.effects = Some(newest);
        }
        if let Some(ring) = &mut self.effects {
            // What does not fit is dropped: the device has stalled, and a late effect is worse than none.
            let _unsent = ring.push_partial_slice(cues.effects());
        }
    }

    /// Falls silent and stops the device, until it is next told to play.
    pub fn suspend(&mut self) {
        self.send(MusicState { volumes: Default::default(), is_suspended: true, ..self.sent });
    }

    fn send(&mut self, music_state: MusicState) {
        if music_state != self.sent && self.music_states.as_mut().is_some_and(|ring| ring.push(music_state).is_ok()) {
            self.sent = music_state;
            self.wake_worker();
        }
    }

    fn wake_worker(&self) {
        if let Some(worker) = &self.worker {
            worker.unpark();
        }
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        self.music_states = None;
        self.wake_worker();
        // The channel closes as the worker ends, which makes this a join with a time limit.
        while self.new_effects.recv_timeout(CLOSE_TIMEOUT).is_ok() {}
    }
}
