use std::fs;
use std::path::Path;
use std::time::Duration;

use glam::uvec2;
use serde_json::Value;

use super::overlay::Overlay;
use super::*;
use crate::base::output::{Output, OutputKind, Outputs};
use crate::engine::canvas::Canvas;
use crate::engine::canvas::TextRecord;
use crate::engine::content::Content;
use crate::engine::frame_timer::FramePhase;
use crate::tools::report::{LoggedRun, page};
use crate::ui::{Catalogue, Language};

fn read(text: &str) -> Result<LoggedRun, String> {
    LoggedRun::read("run", text).map_err(|problem| problem.to_string())
}

fn claim(path: &Path, kind: OutputKind) -> Option<Output> {
    Some(Outputs::default().claim("a log", path, kind).unwrap())
}

/// The CSV and the trace of frames that take next to no time, but for the stall.
fn logged(frames: usize, stall: Option<Stall>, mods: &[&str]) -> (String, Value) {
    let folder = tempfile::tempdir().unwrap();
    let [csv, trace] = ["log.csv", "trace.json"].map(|name| folder.path().join(name));
    let mut log = FrameLog::start_if_wanted(claim(&csv, OutputKind::FrameLog), claim(&trace, OutputKind::Trace))
        .unwrap()
        .unwrap();
    log.loses_nothing = true;
    let mut monitor = FrameMonitor::new(Some(log), None, stall);
    for is_timed in [false; 3].into_iter().chain(vec![true; frames]) {
        monitor.begin_frame(is_timed);
        FramePhase::ALL[1..].iter().for_each(|&phase| monitor.frame_timer.end(phase));
        let setup = || RunSetup::new("scene", mods.iter().map(|id| id.to_string()).collect(), None);
        monitor.end_frame(FrameRecord::default(), None, is_timed, setup);
    }
    monitor.finish();
    assert_eq!(monitor.notices, []);
    (fs::read_to_string(csv).unwrap(), serde_json::from_slice(&fs::read(trace).unwrap()).unwrap())
}

#[test]
fn percentiles_are_real_frames_and_the_low_is_of_the_slowest_hundredth() {
    let mut times = Vec::from_iter((1..=998).rev().map(f64::from).chain([1001.0, 3000.0]));
    let FrameStats { frames, p50_ms, p99_ms, p999_ms, max_ms, low_1_percent_fps, stutters, .. } =
        FrameStats::of(&mut times).unwrap();
    assert_eq!((frames, [p50_ms, p99_ms, p999_ms, max_ms], stutters), (1000, [500.0, 990.0, 1001.0, 3000.0], 2));
    assert!((low_1_percent_fps - 1000.0 / 1195.7).abs() < 1e-9);
    assert_eq!(FrameStats::of(&mut []), None);
}

#[test]
fn a_known_stall_shows_in_its_frame_and_phase_in_log_trace_and_report() {
    for phase in FramePhase::ALL {
        let (csv, trace) = logged(9, Some(Stall { frame: 4, phase, length: Duration::from_millis(30) }), &[]);
        let run = read(&csv).unwrap();
        assert!(run.times.len() == 9 && run.details[3].phase_times[phase as usize] >= 30.0, "{csv}");
        let is_it = |event: &&Value| event["name"] == phase.key() && event["args"]["frame"] == 4;
        assert!(trace["traceEvents"].as_array().unwrap().iter().find(is_it).unwrap()["dur"].as_u64() >= Some(30_000));
        assert!(page(&[run]).contains(&format!("<td class='cause'>{}, ", phase.label())));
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
    let log = FrameLog::start_if_wanted(claim(&folder.path().join("log.csv"), OutputKind::FrameLog), None).unwrap();
    let mut monitor = FrameMonitor::new(log, None, None);
    let catalogue = Catalogue::new(Language::ENGLISH);
    let (mut overlay, mut canvas) = (Overlay::default(), Canvas::new(&Content::built_in()));
    let mut frames = || {
        for _ in 0..1100 {
            monitor.begin_frame(true);
            monitor.end_frame(FrameRecord::default(), None, true, || RunSetup::new("scene", Vec::new(), None));
            overlay.add(FrameRecord { phase_times: [Duration::from_millis(2); _], ..FrameRecord::default() }, true);
            canvas.frame(uvec2(1280, 720), |_| {});
            overlay.draw(&mut canvas, false, &catalogue);
        }
    };
    frames();
    assert_eq!(allocation_counter::measure(frames).count_total, 0);
    assert!(canvas.list.quads.len() == 1 && canvas.list.inset.quads.len() > 300);
}

#[test]
fn every_word_of_the_overlay_is_in_the_players_language() {
    let (mut overlay, mut canvas) = (Overlay::default(), Canvas::new(&Content::built_in()));
    overlay.add(FrameRecord { phase_times: [Duration::from_millis(2); _], ..FrameRecord::default() }, true);
    canvas.frame(glam::uvec2(640, 360), |_| {});
    canvas.text_record = Some(TextRecord::default());
    overlay.draw(&mut canvas, false, &Catalogue::new(Language::PSEUDO));
    let texts = canvas.text_record.unwrap().drawn_texts;
    // The p of a percentile belongs to no language.
    let english = texts.iter().find(|text| text.words.contains(|c: char| c.is_ascii_alphabetic() && c != 'p'));
    assert_eq!((texts.len() > 50, english.map(|text| &text.words)), (true, None));
}
