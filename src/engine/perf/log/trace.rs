//! Chrome's trace JSON, which Perfetto opens: a span for each frame with its phases inside, and counters.

use std::io::{Result, Write};
use std::time::Duration;

use serde_json::json;

use crate::engine::frame_timer::FramePhase;
use crate::engine::perf::{FrameActivity, FrameRecord, RunSetup, milliseconds};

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

pub fn frame(file: &mut impl Write, frame: &FrameRecord, number: u64, elapsed: Duration) -> Result<()> {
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
    let FrameRecord { activity: FrameActivity { ticks, voices, underruns }, instances, draw_calls, .. } = frame;
    write!(file, ",\n{{\"name\":\"counts\",\"ph\":\"C\",\"ts\":{},\"pid\":1,\"tid\":1,\"args\":{{", began.as_micros())?;
    for (name, time) in [("gpu_ms", frame.gpu), ("latency_ms", frame.latency)] {
        time.map_or(Ok(()), |time| write!(file, "\"{name}\":{:.3},", milliseconds(time)))?;
    }
    write!(
        file,
        "\"ticks\":{ticks},\"instances\":{instances},\"draw_calls\":{draw_calls},\"voices\":{voices},\"underruns\":{underruns}}}}}"
    )
}

pub fn close(file: &mut impl Write) -> Result<()> {
    writeln!(file, "\n]}}")
}
