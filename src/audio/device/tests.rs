use cpal::{FromSample, SizedSample};

use super::stream::{fill, period_frames};
use crate::audio::Effect;
use crate::audio::cues::Volumes;
use crate::audio::fixtures::bank;
use crate::audio::mixer::{Command, Mixer};

/// What a device gets for a frame of a half on the left and a quarter on the right.
fn device_frame<Sample: SizedSample + FromSample<f32>>(channels: usize, stale: Sample) -> Vec<Sample> {
    let (mut mixer, mut inputs) = Mixer::new(bank(8000, &[("flat", &[[0.5, 0.25]; 1000])]), 8000);
    inputs.commands.push(Command::Volumes(Volumes { music: 1.0, effects: 1.0 })).unwrap();
    inputs.effects.push(Effect::new("flat")).unwrap();
    let mut samples = vec![stale; 333 * channels];
    let allocations = allocation_counter::measure(|| fill(&mut samples, channels, &mut mixer));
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
