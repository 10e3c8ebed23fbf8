//! The main thread's handle on sound.

#[cfg(test)]
mod tests;
mod worker;

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread::{self, Thread};
use std::time::Duration;

use rtrb::{Producer, RingBuffer};

use super::cues::{Cues, Effect, MusicState};
use super::device::{Devices, System};
use super::gauges::Gauges;
use crate::engine::content::Content;
use worker::Worker;

const PROGRAMME_SLOTS: usize = 16;
/// A hung sound server must not keep the program from closing.
const CLOSE_TIMEOUT: Duration = Duration::from_millis(500);

/// Plays cues on the default device, and in silence while there is none.
pub struct Speaker {
    pub gauges: Arc<Gauges>,
    /// Dropping this queue tells the worker to stop.
    programmes: Option<Producer<MusicState>>,
    sent: MusicState,
    /// The queue into the present device's mixer. Each new device sends another through `new_effects`.
    effects: Option<Producer<Effect>>,
    new_effects: Receiver<Producer<Effect>>,
    worker: Option<Thread>,
}

impl Speaker {
    /// Returns at once: effects are decoded, and the device is opened, on another thread.
    pub fn start(content: Content) -> Self {
        Self::start_on(System::default(), content)
    }

    fn start_on(devices: impl Devices + Send + 'static, content: Content) -> Self {
        let (programmes, worker_programmes) = RingBuffer::new(PROGRAMME_SLOTS);
        let (worker_effects, new_effects) = mpsc::channel();
        let worker = Worker::new(content, worker_programmes, worker_effects);
        let gauges = worker.gauges.clone();
        let spawned = thread::Builder::new().name("audio".into()).spawn(move || worker.run(devices));
        let worker = spawned.ok().map(|handle| handle.thread().clone());
        Self { gauges, programmes: Some(programmes), sent: MusicState::default(), effects: None, new_effects, worker }
    }

    /// Plays a frame's cues. Call it once a frame. It never blocks or allocates.
    pub fn play(&mut self, cues: &Cues) {
        self.send(cues.programme());
        if let Some(newest) = self.new_effects.try_iter().last() {
            self.effects = Some(newest);
        }
        if let Some(ring) = &mut self.effects {
            // What does not fit is dropped: the device has stalled, and a late effect is worse than none.
            let _unsent = ring.push_partial_slice(cues.effects());
        }
    }

    /// Falls silent and stops the device, until it is next told to play.
    pub fn rest(&mut self) {
        self.send(MusicState { volumes: Default::default(), is_resting: true, ..self.sent });
    }

    fn send(&mut self, programme: MusicState) {
        if programme != self.sent && self.programmes.as_mut().is_some_and(|ring| ring.push(programme).is_ok()) {
            self.sent = programme;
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
        self.programmes = None;
        self.wake_worker();
        // The channel closes as the worker ends, which makes this a join with a time limit.
        while self.new_effects.recv_timeout(CLOSE_TIMEOUT).is_ok() {}
    }
}
