use cpal::{FromSample, SizedSample};

use super::callback::DeviceCallback;
use super::stream::period_frames;
use crate::engine::audio::SoundEffect;
use crate::engine::audio::cues::Volumes;
use crate::engine::audio::fixtures::bank;
use crate::engine::audio::mixer::{Mixer, MixerCommand};

/// Plays a half on the left and a quarter on the right.
fn flat_callback() -> DeviceCallback {
    let (mixer, mut inputs) = Mixer::new(bank(8000, &[("flat", &[[0.5, 0.25]; 1000])]), 8000);
    inputs.commands.push(MixerCommand::Volumes(Volumes { music: 1.0, effects: 1.0 })).unwrap();
    inputs.effects.push(SoundEffect::new("flat")).unwrap();
    DeviceCallback::new(mixer, 8000, Default::default())
}

/// What a device gets for one frame.
fn device_frame<Sample: SizedSample + FromSample<f32>>(channels: usize, stale: Sample) -> Vec<Sample> {
    let (mut callback, mut samples) = (flat_callback(), vec![stale; 333 * channels]);
    let allocations = allocation_counter::measure(|| callback.fill(&mut samples, channels));
    assert_eq!((allocations.count_total, allocations.count_current), (0, 0));
    samples.split_off(332 * channels)
}

#[test]
fn any_format_and_channel_count_is_filled() {
    let hundredths = |samples: Vec<f32>| samples.iter().map(|sample| (sample * 100.0).round()).collect::<Vec<_>>();
    assert_eq!(hundredths(device_frame(6, 9.0)), [50.0, 25.0, 0.0, 0.0, 0.0, 0.0]);
    assert!(matches!(device_frame(1, 9_i16)[..], [12_287..=12_288]));
    assert!(matches!(device_frame(3, 9_u8)[..], [191..=192, 159..=160, 128]));
}

#[cfg(target_os = "linux")]
#[test]
fn a_sound_server_gets_whole_stereo_frames_with_no_allocation() {
    let (mut callback, mut bytes, mut written) = (flat_callback(), [9; 333 * 8 + 5], 0);
    let allocations = allocation_counter::measure(|| written = callback.fill_bytes(&mut bytes));
    assert_eq!((written, allocations.count_total), (333 * 8, 0));
    let last = bytes[332 * 8..].as_chunks().0.iter().map(|&sample| (f32::from_le_bytes(sample) * 100.0).round());
    assert!(last.take(2).eq([50.0, 25.0]));
}

#[test]
fn two_periods_last_25_ms_or_less_at_any_rate() {
    for rate in [8000, 22_050, 44_100, 48_000, 96_000, 192_000] {
        assert!((12..=25).contains(&(2 * period_frames(rate) * 1000).div_ceil(rate)), "{rate}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn alsa_is_left_alone_without_a_card_and_after_failing_on_the_same_cards() {
    use cpal::ErrorKind::{DeviceBusy, DeviceNotAvailable};

    let mut alsa = super::linux::AlsaAttempts::default();
    let mut attempts_in_ten = |cards: &[&str], error| {
        let attempt = |_: &i32| {
            let is_worth_another = alsa.is_worth_another(cards.iter().map(Into::into).collect());
            is_worth_another.then(|| alsa.record(error)).is_some()
        };
        (0..10).filter(attempt).count()
    };
    assert_eq!(attempts_in_ten(&[], None), 0);
    assert_eq!(attempts_in_ten(&["first"], Some(DeviceBusy)), 10);
    assert_eq!(attempts_in_ten(&["first"], Some(DeviceNotAvailable)), 3);
    assert_eq!(attempts_in_ten(&["first", "second"], None), 10);
}
