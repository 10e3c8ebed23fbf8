//! MangoHud's CSV, with our own columns between its `frametime` and `elapsed`.

use std::io::{Result, Write};
use std::time::Duration;

use sysinfo::{CpuRefreshKind, MemoryRefreshKind, RefreshKind, System};

use crate::engine::frame_timer::FramePhase;
use crate::engine::perf::{FrameActivity, FrameRecord, RunSetup, milliseconds};

/// Its first two lines can take no more fields, so our settings follow the driver's name.
pub fn header(file: &mut impl Write, setup: &RunSetup) -> Result<()> {
    let wanted =
        RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing()).with_memory(MemoryRefreshKind::nothing().with_ram());
    let system = System::new_with_specifics(wanted);
    let settings = setup.settings().map(|(key, value)| format!("{key}={}", value.replace(['|', '[', ']'], " ")));
    let governor = std::fs::read_to_string("/sys/devices/system/cpu/cpu0/cpufreq/scaling_governor");
    let values = [
        System::long_os_version().unwrap_or_default(),
        system.cpus().first().map(|cpu| cpu.brand().to_owned()).unwrap_or_default(),
        setup.adapter.clone(),
        (system.total_memory() >> 10).to_string(),
        System::kernel_version().unwrap_or_default(),
        format!("{} [{}]", setup.driver, settings.join("|")),
        governor.unwrap_or_default(),
    ];
    writeln!(file, "os,cpu,gpu,ram,kernel,driver,cpuscheduler\n{}", values.map(|value| plain(&value)).join(","))?;
    let phase_times = FramePhase::ALL.map(|phase| format!("{}_ms", phase.key())).join(",");
    writeln!(
        file,
        "fps,frametime,{phase_times},gpu_ms,latency_ms,ticks,instances,draw_calls,voices,underruns,width,height,elapsed"
    )
}

/// `text` as a safe field. The format's readers split at every comma, and a spreadsheet must find no formula.
fn plain(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control() || [',', ';', '"'].contains(&c));
    Vec::from_iter(words.filter(|word| !word.is_empty()))
        .join(" ")
        .trim_start_matches(['=', '+', '-', '@', ' '])
        .to_owned()
}

/// Writes a frame's row. The format's readers take every field for a number, so a time that is not known is 0.
pub fn row(file: &mut impl Write, frame: &FrameRecord, elapsed: Duration) -> Result<()> {
    let time = milliseconds(frame.time()).max(1e-6);
    write!(file, "{:.3},{time:.6}", 1000.0 / time)?;
    for time in frame.phase_times.into_iter().chain([frame.gpu, frame.latency].map(Option::unwrap_or_default)) {
        write!(file, ",{:.6}", milliseconds(time))?;
    }
    let FrameRecord { activity: FrameActivity { ticks, voices, underruns }, instances, draw_calls, size, .. } = frame;
    writeln!(
        file,
        ",{ticks},{instances},{draw_calls},{voices},{underruns},{},{},{}",
        size.x,
        size.y,
        elapsed.as_nanos()
    )
}
