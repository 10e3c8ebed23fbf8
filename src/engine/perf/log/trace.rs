//! Chrome's trace JSON, which Perfetto opens: a span for each frame with its phases inside, counters, and markers.

use std::io::{Result, Write};
use std::time::Duration;

use serde_json::{Value, json};

use super::FrameEntry;
use crate::engine::frame_timer::FramePhase;
use crate::engine::perf::{FrameActivity, FrameMarkers, FrameRecord, RunSetup, milliseconds};
use crate::engine::render::GpuPass;

/// Every later event begins with its comma, so that a trace which is cut short lacks only its last brackets.
pub fn open(file: &mut impl Write, setup: &RunSetup) -> Result<()> {
    let name = |kind, name| json!({ "name": kind, "ph": "M", "ts": 0, "pid": 1, "tid": 1, "args": { "name": name } });
    write!(
        file,
        "{{\"displayTimeUnit\":\"ms\",\"traceEvents\":[\n{},\n{}",
        name("process_name", "Popcade"),
        name("thread_name", "main")
    )?;
    write!(file, ",\n{}", json!({ "name": "setup", "ph": "i", "s": "p", "ts": 0, "pid": 1, "tid": 1, "args": setup }))
}

pub fn frame(file: &mut impl Write, entry: &FrameEntry) -> Result<()> {
    let &FrameEntry { ref frame, number, elapsed, .. } = entry;
    let began = elapsed - frame.time();
    // Spans are in whole microseconds, since sums of fractions would round a phase past the end of its frame.
    let mut span = |name: &str, from: Duration, to: Duration| {
        let (from, length) = (from.as_micros(), to.as_micros() - from.as_micros());
        write!(
            file,
            ",\n{{\"name\":\"{name}\",\"ph\":\"X\",\"ts\":{from},\"dur\":{length},\"pid\":1,\"tid\":1,\"args\":{{\"frame\":{number}}}}}"
        )
    };
    span("frame", began, elapsed)?;
    let mut from = began;
    for (phase, length) in FramePhase::ALL.into_iter().zip(frame.phase_times) {
        if (from + length).as_micros() > from.as_micros() {
            span(phase.key(), from, from + length)?;
        }
        from += length;
    }
    counters(file, entry, began)?;
    markers(file, frame, began)
}

fn counters(file: &mut impl Write, entry: &FrameEntry, at: Duration) -> Result<()> {
    let FrameRecord { activity, instances, draw_calls, gpu, latency, processor, .. } = entry.frame;
    let FrameActivity { ticks, voices, underruns, round, run, .. } = activity;
    let times = [
        ("gpu_ms", gpu.map(|gpu| milliseconds(gpu.whole))),
        ("latency_ms", latency.map(milliseconds)),
        ("cpu_ms", Some(milliseconds(processor.all_threads))),
        ("main_cpu_ms", Some(milliseconds(processor.main_thread))),
        ("pacing_ms", entry.frame.pacing_ms()),
        ("memory_mib", Some(entry.memory_mebibytes)),
        ("round_s", round.map(|round| round.seconds())),
    ];
    write!(file, ",\n{{\"name\":\"counts\",\"ph\":\"C\",\"ts\":{},\"pid\":1,\"tid\":1,\"args\":{{", at.as_micros())?;
    for (name, value) in times {
        value.map_or(Ok(()), |value| write!(file, "\"{name}\":{value:.3},"))?;
    }
    for (pass, time) in GpuPass::ALL.into_iter().zip(gpu.iter().flat_map(|gpu| gpu.passes)) {
        write!(file, "\"gpu_{}_ms\":{:.3},", pass.key(), milliseconds(time))?;
    }
    write!(file, "\"run\":{},\"ticks\":{ticks},\"instances\":{instances},\"draw_calls\":{draw_calls},", run + 1)?;
    write!(file, "\"voices\":{voices},\"underruns\":{underruns}}}}}")
}

fn markers(file: &mut impl Write, frame: &FrameRecord, at: Duration) -> Result<()> {
    let FrameMarkers { pops, reload, screenshot, screen } = frame.activity.markers;
    let markers = [
        (pops >= FrameMarkers::CHAIN).then(|| ("chain", json!({ "pops": pops }))),
        reload.then(|| ("reload", json!({}))),
        screenshot.then(|| ("screenshot", json!({}))),
        screen.map(|screen| ("screen", json!({ "name": screen }))),
        frame.checksum.map(|checksum| ("checksum", json!({ "value": checksum }))),
    ];
    markers.into_iter().flatten().try_for_each(|(name, details): (&str, Value)| {
        let at = at.as_micros() as u64;
        write!(
            file,
            ",\n{}",
            json!({ "name": name, "ph": "i", "s": "t", "ts": at, "pid": 1, "tid": 1, "args": details })
        )
    })
}

pub fn close(file: &mut impl Write) -> Result<()> {
    writeln!(file, "\n]}}")
}
