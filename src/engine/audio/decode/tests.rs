use std::f32::consts::FRAC_1_SQRT_2;

use proptest::prelude::*;
use proptest::sample::Index;

use super::container::HEADER_PACKETS;
use super::*;
use crate::engine::audio::fixtures::*;

fn info(file: &[u8]) -> SoundInfo {
    inspect(file.to_vec().into()).unwrap()
}

#[track_caller]
fn assert_refused(file: &[u8], words: &str) {
    let message = inspect(file.to_vec().into()).unwrap_err().message;
    assert!(message.contains(words), "{message}");
}

#[track_caller]
fn assert_warned(file: &[u8], words: &str) {
    let warnings = info(file).warnings;
    assert!(matches!(&warnings[..], [warning] if warning.message.contains(words)), "{warnings:?}");
}

/// The mono sound with bytes of one packet overwritten.
fn patched(packet: usize, offset: usize, bytes: &[u8]) -> Vec<u8> {
    let mut packets = Packets::of(MONO);
    packets.0[packet].0[offset..offset + bytes.len()].copy_from_slice(bytes);
    packets.file()
}

/// The mono sound with one packet of sound a page, as if its granule positions began at `first_granule`.
fn repaged(first_granule: i64) -> Vec<Vec<u8>> {
    const FRAMES_PER_PACKET: i64 = 256;
    let mut packets = Packets::of(MONO);
    for (index, (_, granule)) in packets.0[HEADER_PACKETS..].iter_mut().enumerate().skip(1) {
        *granule = Some((first_granule + (index as i64 * FRAMES_PER_PACKET).min(MONO_FRAMES as i64)) as u64);
    }
    packets.pages(1)
}

#[test]
fn a_file_gives_its_rate_channels_and_exact_length() {
    let facts =
        [MONO, STEREO, CENTRE_OF_SIX].map(info).map(|i| (i.sample_rate, i.channels, i.frames, i.warnings.len()));
    assert_eq!(facts, [(8000, 1, MONO_FRAMES, 0), (44_100, 2, STEREO_FRAMES, 0), (44_100, 6, 4410, 0)]);
}

#[test]
fn samples_are_those_that_were_encoded() {
    assert!(largest_difference(&decoded(MONO)[200..3800], &tone(400.0, 8000, 4000)[200..3800]) < 0.02);

    let sides = tone(440.0, 44_100, 8000).into_iter().zip(tone(660.0, 44_100, 8000));
    let expected: Vec<_> = sides.map(|(left, right)| [left[0], right[1]]).collect();
    assert!(largest_difference(&decoded(STEREO)[2000..8000], &expected[2000..]) < 0.03);
}

#[test]
fn the_centre_of_a_surround_file_is_heard_on_both_sides() {
    let frames = decoded(CENTRE_OF_SIX);
    assert!((0.2..0.5 * FRAC_1_SQRT_2).contains(&peak(&frames)));
    assert!(frames.iter().all(|[left, right]| (left - right).abs() < 0.01));
}

#[test]
fn the_first_granule_position_can_trim_the_start_or_only_shift_the_count() {
    assert_eq!(decoded(&repaged(-100).concat()), decoded(MONO)[100..]);
    assert_eq!(decoded(&repaged(1_000_000).concat()), decoded(MONO));
}

#[test]
fn a_stream_may_begin_with_any_kind_of_block() {
    let (whole, mut packets) = (decoded(STEREO), Packets::of(STEREO));
    packets.0[HEADER_PACKETS..].iter_mut().for_each(|(_, granule)| *granule = None);
    let padded = decoded(&packets.file());
    assert!(padded.starts_with(&whole));

    // Each cut moves the start from the middle of one block to the middle of the next.
    let (mut length, mut cuts) = (padded.len(), std::collections::BTreeSet::new());
    while packets.0.len() > HEADER_PACKETS + 2 {
        packets.0.remove(HEADER_PACKETS);
        let rest = decoded(&packets.file());
        assert!(padded.ends_with(&rest));
        cuts.insert(std::mem::replace(&mut length, rest.len()) - rest.len());
    }
    assert_eq!(cuts, [(256 + 256) / 4, (256 + 2048) / 4, (2048 + 2048) / 4].into());
}

#[test]
fn tags_junk_and_empty_packets_are_skipped() {
    let mut packets = Packets::of(MONO);
    packets.0.insert(6, (Vec::new(), None));
    let cover_picture = [b"ID3\x04\0\0\0\x10\0\0".as_slice(), &[7; 1 << 18]].concat();
    let file = [cover_picture, packets.pages(1).join(b"junk OggS\0 junk".as_slice()), b"TAG".to_vec()].concat();
    assert_eq!(decoded(&file), decoded(MONO));
    assert_eq!(info(&file).warnings, []);
}

#[test]
fn the_first_vorbis_stream_is_picked_from_among_others() {
    let skeleton = Packets(vec![(b"fishead\0".to_vec(), Some(0)), (vec![0; 9], Some(0))]).pages(7);
    let streams = [skeleton, Packets::of(MONO).pages(8), Packets::of(STEREO).pages(9)];
    let interleaved = (0..9).flat_map(|index| streams.iter().filter_map(move |pages| pages.get(index)));
    assert_eq!(decoded(&interleaved.flatten().copied().collect::<Vec<_>>()), decoded(MONO));
}

#[test]
fn every_link_of_a_chain_plays_at_its_own_rate() {
    let file = [MONO, STEREO, MONO].concat();
    assert_eq!(decoded(&file), [decoded(MONO), decoded(STEREO), decoded(MONO)].concat());

    let mut rates: Vec<_> =
        Decoder::open(file.clone().into()).unwrap().blocks(0..u64::MAX).map(|block| block.sample_rate).collect();
    rates.dedup();
    assert_eq!(rates, [8000, 44_100, 8000]);
}

#[test]
fn a_file_cut_short_keeps_what_came_before() {
    let file = repaged(0).concat();
    let cut = &file[..file.len() - 100];
    assert!(decoded(MONO).starts_with(&decoded(cut)) && decoded(cut).len() > 2000);
    assert_warned(cut, "cut short");
    assert_warned(&[MONO, &STEREO[..100]].concat(), "cut short");
    assert_refused(&MONO[..100], "cut short");
}

#[test]
fn a_damaged_page_is_skipped() {
    let mut pages = repaged(0);
    *pages[6].last_mut().unwrap() ^= 1;
    assert!(info(&pages.concat()).frames > MONO_FRAMES - 512);
    assert_warned(&pages.concat(), "damaged");
}

#[test]
fn other_formats_are_named() {
    let in_ogg = |header: &[u8]| Packets(vec![(header.to_vec(), Some(0))]).file();
    assert_refused(&in_ogg(b"OpusHead\x01\x02"), "this is Opus");
    assert_refused(&in_ogg(b"\x7fFLAC\x01\0"), "this is FLAC");
    assert_refused(b"fLaC\0\0\0\x22", "damaged or cut short");
    assert_refused(b"\xff\xfb\x90\0", "cannot be read");
    assert_refused(b"", "not an Ogg Vorbis file");
}

#[test]
fn limits_are_named() {
    assert_refused(&patched(0, 11, &[9]), "the limit is 8 channels");
    assert_refused(&patched(0, 12, &192_001_u32.to_le_bytes()), "the limit is 192 kHz");
    assert_refused(&patched(0, 12, &3_u32.to_le_bytes()), "the limit is 20 minutes");
    assert_refused(&MONO.repeat(65), "the limit is 64");
}

#[test]
fn counts_in_headers_cannot_exhaust_memory() {
    // Sixteen million entries of 65,535 values each, in a first codebook that takes a few bytes to say so.
    let huge_codebook = [[0xff; 5].as_slice(), &[0xef, 0xff, 0xff, 0x7f, 0x00], &[0; 12]].concat();
    let allocations = allocation_counter::measure(|| {
        assert_refused(&patched(2, 11, &huge_codebook), "headers are damaged");
        assert_eq!(info(&patched(1, 7, &[0, 0, 0, 0, 0xff, 0xff, 0xff, 0xff])).frames, MONO_FRAMES);
    });
    assert!(allocations.bytes_max < 1 << 22, "{allocations:?}");
}

#[test]
fn a_file_that_makes_lewton_panic_is_only_refused() {
    // The setup header ends with a count of modes, the modes, and a set bit. With a third mode, packets name a fourth.
    const MODE_BITS: usize = 41;
    let mut packets = Packets::of(STEREO);
    let setup = &mut packets.0[2].0;
    let end_bit = setup.len() * 8 - 1 - setup.last().unwrap().leading_zeros() as usize;
    let count_bit = end_bit - 2 * MODE_BITS - 6;
    setup.extend([0; 6]);
    for bit in [count_bit, count_bit + 1, end_bit, end_bit + MODE_BITS] {
        setup[bit / 8] ^= 1 << (bit % 8);
    }
    assert_refused(&packets.file(), "damaged");
}

#[test]
fn loop_tags_count_in_any_case_and_wrong_ones_only_warn() {
    let tagged = |comments: &[&str]| Packets::of(MONO).with_comments(comments).file();
    let loop_frames = |comments: &[&str]| Decoder::open(tagged(comments).into()).unwrap().loop_frames();
    assert_eq!(loop_frames(&["TITLE=Tone"]), 0..MONO_FRAMES);
    assert_eq!(loop_frames(&["LoopStart=100"]), 100..MONO_FRAMES);
    assert_eq!(loop_frames(&["looplength= 50", "LOOPSTART=100"]), 100..150);
    assert_eq!(loop_frames(&["LOOPSTART=100", "LOOPLENGTH=18446744073709551615"]), 100..MONO_FRAMES);
    assert_eq!(loop_frames(&["LOOP_START=0:00.25", "Loop-End=3000"]), 2000..3000);
    assert_eq!(loop_frames(&["LOOPSTART=100", "LOOPLENGTH=50", "LOOPEND=149"]), 100..150);
    assert_warned(&tagged(&["LOOPSTART=100", "LOOPEND=100"]), "LOOPEND is not after");
    for wrong in ["LOOPSTART=4000", "LOOPSTART=soon"] {
        assert_eq!(loop_frames(&[wrong]), 0..MONO_FRAMES);
        assert_warned(&tagged(&[wrong]), "LOOPSTART");
    }
}

/// Either the file is refused, or it gives every frame that it promised and each is fit to mix.
fn assert_safe(file: &[u8]) {
    if let Ok(mut decoder) = Decoder::open(file.to_vec().into()) {
        let frames: Vec<_> = decoder.blocks(0..decoder.frames()).flat_map(|block| block.frames).collect();
        assert_eq!(frames.len() as u64, decoder.frames());
        assert!(frames.as_flattened().iter().all(|sample| sample.abs() < 10.0));
    }
}

fn any_fixture() -> impl Strategy<Value = &'static [u8]> {
    (0..3_usize).prop_map(|index| [MONO, STEREO, CENTRE_OF_SIX][index])
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn reading_from_any_frame_gives_the_same_samples(start in 0..STEREO_FRAMES, length in 0..3000_u64) {
        let end = STEREO_FRAMES.min(start + length);
        let mut decoder = Decoder::open(STEREO.into()).unwrap();
        let whole: Vec<_> = decoder.blocks(0..STEREO_FRAMES).flat_map(|block| block.frames).collect();
        let part: Vec<_> = decoder.blocks(start..end).flat_map(|block| block.frames).collect();
        prop_assert!(part == whole[start as usize..end as usize]);
    }

    #[test]
    fn no_spliced_file_panics(file in any_fixture(), cut: Index, resume: Index, junk: Vec<u8>) {
        assert_safe(&[&file[..cut.index(file.len())], &junk, &file[resume.index(file.len())..]].concat());
    }

    #[test]
    fn no_mutated_packet_panics(
        file in any_fixture(),
        edits in prop::collection::vec((prop_oneof![0..HEADER_PACKETS, 0..64_usize], any::<Index>(), 0..8), 1..6),
        last_granule: Option<u64>,
    ) {
        let mut packets = Packets::of(file);
        let count = packets.0.len();
        for (packet, byte, bit) in edits {
            *byte.get_mut(&mut packets.0[packet % count].0) ^= 1_u8 << bit;
        }
        packets.0[count - 1].1 = last_granule;
        assert_safe(&packets.file());
    }
}

/// A WAV file made by another writer than ours. `sample` is given a frame and a channel, and is from -1 to 1.
fn wav(channels: u16, bits: u16, is_float: bool, frames: usize, sample: impl Fn(usize, u16) -> f32) -> Vec<u8> {
    let sample_format = if is_float { hound::SampleFormat::Float } else { hound::SampleFormat::Int };
    let spec = hound::WavSpec { channels, sample_rate: 8000, bits_per_sample: bits, sample_format };
    let mut file = std::io::Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut file, spec).unwrap();
    for value in
        (0..frames).flat_map(|frame| (0..channels).map(move |channel| (frame, channel))).map(|(f, c)| sample(f, c))
    {
        if is_float {
            writer.write_sample(value)
        } else {
            writer.write_sample((value * (1_u32 << (bits - 1)) as f32) as i32)
        }
        .unwrap();
    }
    writer.finalize().unwrap();
    file.into_inner()
}

#[test]
fn a_wav_of_any_depth_gives_its_samples() {
    let sample = |frame: usize, channel| (frame % 7) as f32 / 8.0 * if channel == 0 { 1.0 } else { -1.0 };
    for (bits, is_float) in [(8, false), (16, false), (24, false), (32, false), (32, true)] {
        let expected = Vec::from_iter((0..5000).map(|frame| [sample(frame, 0), sample(frame, 1)]));
        assert!(decoded(&wav(2, bits, is_float, 5000, sample)) == expected, "{bits}");
    }
}

#[test]
fn a_surround_wav_has_its_centre_third() {
    let [left, right] = decoded(&wav(6, 16, false, 1, |_, channel| if channel == 2 { 0.5 } else { 0.0 }))[0];
    assert!(left > 0.1 && left == right);
}

#[test]
fn a_wav_reads_past_odd_chunks_and_unfilled_lengths_and_honours_its_loop() {
    let plain = wav(1, 16, false, 100, |_, _| 0.5);
    let sampler =
        [&b"smpl\x3c\0\0\0"[..], &[0; 28], &[1], &[0; 15], &20_u32.to_le_bytes(), &59_u32.to_le_bytes(), &[0; 8]]
            .concat();
    let streamed = [&plain[..36], b"note\x03\0\0\0odd\0", &sampler, b"data\xff\xff\xff\xff", &plain[44..]].concat();
    assert_eq!((info(&streamed).frames, info(&streamed).warnings.len()), (100, 0));
    assert_eq!(Decoder::open(streamed.into()).unwrap().loop_frames(), 20..60);
    assert_warned(&plain[..100], "cut short");
    assert_refused(&plain[..30], "damaged");
    assert_refused(&wav(9, 16, false, 1, |_, _| 0.0), "the limit is 8 channels");
}

#[test]
fn a_sampler_chunk_with_no_loop_loops_whole_and_loopend_ends_a_loop() {
    let open = |file: &'static [u8]| Decoder::open(file.into()).unwrap();
    let whole = open(include_bytes!("../../../../tests/cases/sounds/smpl-no-loops.wav"));
    assert_eq!((whole.loop_frames(), whole.warnings), (0..8820, Vec::new()));
    assert_eq!(open(include_bytes!("../../../../tests/cases/sounds/loopend.ogg")).loop_frames(), 4410..13_230);
}

/// Half a second at 22,050 Hz, with 440 Hz on the left and 660 Hz on the right.
const TONES: [&[u8]; 5] = [
    include_bytes!("../../../../tests/cases/sounds/tones.flac"),
    include_bytes!("../../../../tests/cases/sounds/tones.mp3"),
    include_bytes!("../../../../tests/cases/sounds/tones-ima.wav"),
    include_bytes!("../../../../tests/cases/sounds/tones-ms.wav"),
    include_bytes!("../../../../tests/cases/sounds/tones-ulaw.wav"),
];

#[test]
fn flac_mp3_and_compressed_wav_give_their_sound_on_time_from_any_frame() {
    for (index, file) in TONES.into_iter().enumerate() {
        let (whole, found) = (decoded(file), info(file));
        assert_eq!((found.sample_rate, found.channels, found.warnings), (22_050, 2, Vec::new()), "{index}");
        // ADPCM fills its last block.
        assert!(whole.len() == 11_025 || ([2, 3].contains(&index) && whole.len() < 13_000), "{index}: {}", whole.len());
        for (frame, &[left, right]) in whole.iter().enumerate().take(9000).skip(2000) {
            let tone = |hertz: f32| libm::sinf(std::f32::consts::TAU * hertz * frame as f32 / 22_050.0);
            assert!((left - 0.5 * tone(440.0)).abs().max((right - 0.25 * tone(660.0)).abs()) < 0.03, "{index} {frame}");
        }
        let mut decoder = Decoder::open(file.into()).unwrap();
        assert!(
            Vec::from_iter(decoder.blocks(8000..8700).flat_map(|block| block.frames)) == whole[8000..8700],
            "{index}"
        );
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(100))]

    #[test]
    fn a_damaged_packet_sound_plays_or_is_refused(kind in 0..TONES.len(), place in 0..400_usize, byte: u8, end: Index) {
        let mut file = TONES[kind].to_vec();
        file[place] = byte;
        file.truncate(400 + end.index(file.len()));
        prop_assert!(inspect(file.into()).map_or_else(|problem| !problem.message.is_empty(), |sound| sound.frames > 0));
    }
}
