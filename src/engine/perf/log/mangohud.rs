//! MangoHud's CSV, with our own columns between its `frametime` and `elapsed`.

use std::io::{Result, Write};

use sysinfo::{CpuRefreshKind, MemoryRefreshKind, RefreshKind, System};

use super::FrameEntry;
use crate::engine::frame_timer::FramePhase;
use crate::engine::perf::{FrameActivity, FrameMarkers, FrameRecord, RunSetup, milliseconds};
use crate::engine::render::GpuPass;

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
    let pass_times = GpuPass::ALL.map(|pass| format!("gpu_{}_ms", pass.key())).join(",");
    writeln!(
        file,
        "fps,frametime,{phase_times},gpu_ms,latency_ms,ticks,instances,draw_calls,voices,underruns,width,height,\
         {pass_times},cpu_ms,main_cpu_ms,shown_ms,pacing_ms,memory_mib,run,round,round_s,checksum,\
         pops,reload,screenshot,screen_change,elapsed"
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
pub fn row(file: &mut impl Write, FrameEntry { frame, elapsed, memory_mebibytes, .. }: &FrameEntry) -> Result<()> {
    let FrameRecord { activity, instances, draw_calls, size, processor, .. } = frame;
    let FrameActivity { ticks, voices, underruns, round, shown, run, markers } = activity;
    let (time, gpu) = (milliseconds(frame.time()).max(1e-6), frame.gpu.unwrap_or_default());
    write!(file, "{:.3},{time:.6}", 1000.0 / time)?;
    for time in frame.phase_times.into_iter().chain([gpu.whole, frame.latency.unwrap_or_default()]) {
        write!(file, ",{:.6}", milliseconds(time))?;
    }
    write!(file, ",{ticks},{instances},{draw_calls},{voices},{underruns},{},{}", size.x, size.y)?;
    let times = gpu.passes.into_iter().chain([processor.all_threads, processor.main_thread, shown.unwrap_or_default()]);
    for time in times.map(milliseconds).chain([frame.pacing_ms().unwrap_or(0.0)]) {
        write!(file, ",{time:.4}")?;
    }
    let (round, round_seconds) = round.map_or((0, 0.0), |round| (round.number, round.seconds()));
    // Half of a checksum is as much as a spreadsheet keeps whole.
    let checksum = frame.checksum.map_or(0, |checksum| checksum.0 >> 32);
    write!(file, ",{memory_mebibytes:.1},{},{round},{round_seconds:.4},{checksum}", run + 1)?;
    let FrameMarkers { pops, reload, screenshot, screen } = *markers;
    let [reload, screenshot, screen] = [reload, screenshot, screen.is_some()].map(u8::from);
    writeln!(file, ",{pops},{reload},{screenshot},{screen},{}", elapsed.as_nanos())
}
