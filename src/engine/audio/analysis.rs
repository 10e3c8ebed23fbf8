//! The music as shaders hear it. The numbers are those of a browser's analyser, which Shadertoy's shaders are made for.

use std::f32::consts::TAU;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering::Relaxed};

use realfft::{RealFftPlanner, RealToComplex};

use super::StereoFrame;

const WINDOW: usize = 2048;
/// The share of a band's last level that it keeps.
const SMOOTHING: f32 = 0.8;
const QUIETEST_DECIBELS: f32 = -100.0;
const LOUDEST_DECIBELS: f32 = -30.0;

/// The music's latest samples, before its volume is applied. A read may mix two moments, which no eye can tell.
#[derive(Debug)]
pub struct MusicTap {
    samples: Box<[AtomicU32]>,
    written: AtomicUsize,
}

impl Default for MusicTap {
    fn default() -> Self {
        Self { samples: (0..WINDOW).map(|_| AtomicU32::new(0)).collect(), written: AtomicUsize::new(0) }
    }
}

impl MusicTap {
    /// Only one thread may call it.
    pub fn push(&self, [left, right]: StereoFrame) {
        let index = self.written.load(Relaxed);
        self.samples[index].store(left.midpoint(right).to_bits(), Relaxed);
        self.written.store((index + 1) % WINDOW, Relaxed);
    }

    fn read(&self) -> Vec<f32> {
        let (newer, older) = self.samples.split_at(self.written.load(Relaxed));
        older.iter().chain(newer).map(|sample| f32::from_bits(sample.load(Relaxed))).collect()
    }
}

pub struct HeardMusic {
    /// From 0 to 1, for the lower half of the frequencies that the device plays.
    pub spectrum: [f32; Self::BANDS],
    /// From -1 to 1.
    pub wave: [f32; Self::BANDS],
    /// The whole, the bass, the middle and the treble, from 0 to 1.
    pub levels: [f32; 4],
}

impl HeardMusic {
    pub const BANDS: usize = 512;
}

pub struct MusicAnalyser {
    transform: Arc<dyn RealToComplex<f32>>,
    magnitudes: [f32; HeardMusic::BANDS],
}

impl Default for MusicAnalyser {
    fn default() -> Self {
        Self { transform: RealFftPlanner::new().plan_fft_forward(WINDOW), magnitudes: [0.0; HeardMusic::BANDS] }
    }
}

impl MusicAnalyser {
    /// Call it once a frame. With no `tap`, it hears silence.
    pub fn listen(&mut self, tap: Option<&MusicTap>) -> HeardMusic {
        let mut samples = tap.map_or_else(|| vec![0.0; WINDOW], MusicTap::read);
        let wave = std::array::from_fn(|index| samples[WINDOW - HeardMusic::BANDS + index].clamp(-1.0, 1.0));
        let loudness = (samples.iter().map(|sample| sample * sample).sum::<f32>() / WINDOW as f32).sqrt();
        for (index, sample) in samples.iter_mut().enumerate() {
            let phase = TAU * index as f32 / WINDOW as f32;
            // Blackman's window.
            *sample *= 0.42 - 0.5 * libm::cosf(phase) + 0.08 * libm::cosf(2.0 * phase);
        }
        let mut bins = self.transform.make_output_vec();
        self.transform.process(&mut samples, &mut bins).expect("both buffers have the transform's lengths");
        for (magnitude, bin) in self.magnitudes.iter_mut().zip(bins) {
            *magnitude = SMOOTHING * *magnitude + (1.0 - SMOOTHING) * bin.norm_sqr().sqrt() / WINDOW as f32;
        }
        let spectrum = self.magnitudes.map(|magnitude| {
            let decibels = 20.0 * libm::log10f(magnitude);
            ((decibels - QUIETEST_DECIBELS) / (LOUDEST_DECIBELS - QUIETEST_DECIBELS)).clamp(0.0, 1.0)
        });
        let [bass, middle, treble] = [1..11, 11..86, 86..HeardMusic::BANDS]
            .map(|bands| spectrum[bands.clone()].iter().sum::<f32>() / bands.len() as f32);
        HeardMusic { spectrum, wave, levels: [(4.0 * loudness).min(1.0), bass, middle, treble] }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tone_stands_in_its_own_band_at_its_own_level_and_fades_in_silence() {
        let (tap, mut analyser) = (MusicTap::default(), MusicAnalyser::default());
        (0..3000).for_each(|index| tap.push([0.01 * libm::sinf(TAU * 40.0 * index as f32 / WINDOW as f32); 2]));
        let heard = (0..60).map(|_| analyser.listen(Some(&tap))).last().unwrap();
        // Half the amplitude, times the window's mean of 0.42, is -53.6 dB.
        assert!((heard.spectrum[40] - 46.4 / 70.0).abs() < 0.005, "{}", heard.spectrum[40]);
        assert_eq!([heard.spectrum[30], heard.spectrum[50], heard.levels[1]], [0.0; 3]);
        assert_eq!((0..60).map(|_| analyser.listen(None)).last().unwrap().levels, [0.0; 4]);
    }
}
