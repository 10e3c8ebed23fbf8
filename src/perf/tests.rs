use std::fs;
use std::time::Duration;

use glam::uvec2;
use proptest::prelude::*;
use serde_json::Value;

use super::overlay::Overlay;
use super::report::{Run, page};
use super::*;
use crate::canvas::Canvas;
use crate::content::Content;
use crate::laps::Lap;
use crate::testing::seeded;

const MANGOHUD: &str = "os,cpu,gpu,ram,kernel,driver,cpuscheduler\n\
    Some Linux,Some CPU,Some <GPU>,16000000,6.1,,performance\n\
    fps,frametime,cpu_load,gpu_load,elapsed\n\
    100,10,5,50,510000000\n\
    50,20,5,50,530000000\n\
    80,12.5,5,50,542500000\n";

fn read(text: &str) -> Result<Run, String> {
    Run::read("run", text).map_err(|problem| problem.to_string())
}

/// The CSV and the trace of frames that take next to no time, but for the stall.
fn logged(frames: usize, stall: Option<Stall>, mods: &[&str]) -> (String, Value) {
    let folder = tempfile::tempdir().unwrap();
    let [csv, trace] = ["log.csv", "trace.json"].map(|name| folder.path().join(name));
    let mut log = Log::create(Some(&csv), Some(&trace)).unwrap().unwrap();
    log.loses_nothing = true;
    let mut monitor = Monitor::new(Some(log), None, stall);
    for is_timed in [false; 3].into_iter().chain(vec![true; frames]) {
        monitor.begin_frame(is_timed);
        Lap::ALL[1..].iter().for_each(|&lap| monitor.laps.end(lap));
        let setup = || Setup::new("scene", mods.iter().map(|id| id.to_string()).collect(), None);
        monitor.end_frame(Frame::default(), None, is_timed, setup);
    }
    monitor.finish();
    assert_eq!(monitor.news, []);
    (fs::read_to_string(csv).unwrap(), serde_json::from_slice(&fs::read(trace).unwrap()).unwrap())
}

#[test]
fn percentiles_are_real_frames_and_the_low_is_of_the_slowest_hundredth() {
    let mut times = Vec::from_iter((1..=998).rev().map(f64::from).chain([1001.0, 3000.0]));
    let Stats { frames, p50_ms, p99_ms, p999_ms, max_ms, low_1_percent_fps, stutters, .. } =
        Stats::of(&mut times).unwrap();
    assert_eq!((frames, [p50_ms, p99_ms, p999_ms, max_ms], stutters), (1000, [500.0, 990.0, 1001.0, 3000.0], 2));
    assert!((low_1_percent_fps - 1000.0 / 1195.7).abs() < 1e-9);
    assert_eq!(Stats::of(&mut []), None);
}

#[test]
fn a_known_stall_shows_in_its_frame_and_phase_in_log_trace_and_report() {
    for lap in Lap::ALL {
        let (csv, trace) = logged(9, Some(Stall { frame: 4, lap, length: Duration::from_millis(30) }), &[]);
        let run = read(&csv).unwrap();
        assert!(run.times.len() == 9 && run.laps[3][lap as usize] >= 30.0, "{csv}");
        let is_it = |event: &&Value| event["name"] == lap.key() && event["args"]["frame"] == 4;
        assert!(trace["traceEvents"].as_array().unwrap().iter().find(is_it).unwrap()["dur"].as_u64() >= Some(30_000));
        assert!(page(&[run]).contains(&format!("<td>{}, ", lap.label())));
    }
}

#[test]
fn a_log_longer_than_its_queue_is_whole_and_its_times_add_up() {
    let (csv, trace) = logged(20_000, None, &["=a,b\n\"c\"|d"]);
    let lines = Vec::from_iter(csv.lines());
    assert_eq!((lines[0], lines[1].split(',').count()), ("os,cpu,gpu,ram,kernel,driver,cpuscheduler", 7));
    assert!(lines[2].starts_with("fps,frametime,") && lines[2].ends_with(",elapsed"));
    let (run, elapsed) = (read(&csv).unwrap(), lines[20_002].rsplit(',').next().unwrap().parse::<f64>().unwrap());
    assert!((run.times.iter().sum::<f64>() - elapsed / 1e6).abs() < 1e-3 && run.times.len() == 20_000);
    assert!(run.facts.contains(&("mods".into(), "=a b c d".into())));

    let mut frame_end = 0;
    for span in trace["traceEvents"].as_array().unwrap().iter().filter(|event| event["ph"] == "X") {
        let [start, length] = ["ts", "dur"].map(|key| span[key].as_u64().unwrap());
        if span["name"] == "frame" {
            assert_eq!(std::mem::replace(&mut frame_end, start + length), start);
        }
        assert!(start + length <= frame_end);
    }
}

#[test]
fn measuring_logging_and_the_overlay_allocate_nothing_in_a_steady_frame() {
    let folder = tempfile::tempdir().unwrap();
    let mut monitor = Monitor::new(Log::create(Some(&folder.path().join("log.csv")), None).unwrap(), None, None);
    let (mut overlay, mut canvas) = (Overlay::default(), Canvas::new(&Content::built_in()));
    let mut frames = || {
        for _ in 0..1100 {
            monitor.begin_frame(true);
            monitor.end_frame(Frame::default(), None, true, || Setup::new("scene", Vec::new(), None));
            overlay.add(Frame { laps: [Duration::from_millis(2); _], ..Frame::default() });
            canvas.frame(uvec2(1280, 720), |_| {});
            overlay.draw(&mut canvas, false);
        }
    };
    frames();
    assert_eq!(allocation_counter::measure(frames).count_total, 0);
    assert!(canvas.list.quads.len() == 1 && canvas.list.inset.quads.len() > 300);
}

#[test]
fn mangohuds_logs_read_alike_in_every_version_and_after_a_spreadsheet() {
    let versioned =
        format!("v1\n0.8.0\n-----SYSTEM INFO-----\n{}", MANGOHUD.replace("fps,", "-----FRAME METRICS-----\nfps,"));
    let in_microseconds = "fps,frametime,elapsed\n100,10000,510000\n50,20000,530000\n80,12500,542500\n";
    let continental = MANGOHUD.replace(',', ";").replace("12.5", "\"12,5\"").replace('\n', ";;\n\n");
    for text in [
        MANGOHUD,
        &versioned,
        in_microseconds,
        &continental,
        &MANGOHUD.replace("50,20", "#N/A,20"),
        &format!("{MANGOHUD}60,16"),
    ] {
        let run = read(text).unwrap();
        assert_eq!((&run.times[..], (run.ends[2] * 1e4).round()), (&[10.0, 20.0, 12.5][..], 425.0), "{text}");
    }
}

#[test]
fn a_bad_log_names_its_line_and_cause() {
    for (text, expected) in [
        (MANGOHUD.replace("50,20", "\n50,fast"), "line 6: `fast` in column 2 is not a time"),
        (MANGOHUD.replace("12.5", "nan"), "line 6: `nan` in column 2 is not a time"),
        (MANGOHUD.replace("10,5,50,", ""), "line 4: this row has 2 fields, and there are 5 columns"),
        ("fps,frametime\n".into(), "the log has no frames"),
        ("a,b\n1,2\n".into(), "line 1: this is no frame log"),
    ] {
        assert!(read(&text).err().unwrap().starts_with(expected), "{:?}", read(&text).err());
    }
}

#[test]
fn a_comparison_warns_only_of_what_differs_and_keeps_text_as_text() {
    let compared = |other: &str| page(&[read(MANGOHUD).unwrap(), Run::read("<b>", other).unwrap()]);
    assert!(!compared(MANGOHUD).contains("Warning"));
    let page = compared(&MANGOHUD.replace("<GPU>", "<script>").replace(",10,", ",52.5,"));
    assert!(
        page.contains("<li>gpu: Some &lt;GPU&gt;, against Some &lt;script&gt;</li></ul>") && page.contains("+100.0%")
    );
    assert!(!page.contains("<script") && !page.contains("<b>") && !page.contains("http"));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_log_that_reads_gives_a_page_of_finite_numbers(
        rows in prop::collection::vec("(0|1e-9|3|16.7|8e7|1e17|x|)(,(0|1e-9|3|16.7|8e7|1e17)){2}", 1..6),
    ) {
        if let Ok(run) = read(&format!("fps,frametime,elapsed\n{}", rows.join("\n"))) {
            let page = page(&[run]);
            prop_assert!(!page.contains("NaN") && !page.contains("inf"));
        }
    }
}
