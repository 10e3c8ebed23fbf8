//! The columns that Popcade adds to MangoHud's. A log of an earlier release lacks some.

use super::table::{CsvLog, CsvRow};
use crate::base::Problem;
use crate::engine::frame_timer::{FramePhase, PHASE_COUNT};
use crate::engine::render::{GpuPass, PASS_COUNT};
use crate::tools::report::detail::FrameDetail;

const TIMES: [&str; 6] = ["gpu_ms", "cpu_ms", "main_cpu_ms", "shown_ms", "memory_mib", "round_s"];
const COUNTS: [&str; 7] = ["run", "round", "checksum", "pops", "reload", "screenshot", "screen_change"];

pub struct DetailColumns {
    phases: [usize; PHASE_COUNT],
    passes: [Option<usize>; PASS_COUNT],
    times: [Option<usize>; TIMES.len()],
    counts: [Option<usize>; COUNTS.len()],
}

impl DetailColumns {
    /// There are none in a log of MangoHud's own.
    pub fn of(log: &CsvLog) -> Option<Self> {
        let place = |name: &str| log.header.place(name);
        let phases = FramePhase::ALL.into_iter().map(|phase| place(&format!("{}_ms", phase.key())));
        Some(Self {
            phases: phases.collect::<Option<Vec<_>>>()?.try_into().ok()?,
            passes: GpuPass::ALL.map(|pass| place(&format!("gpu_{}_ms", pass.key()))),
            times: TIMES.map(place),
            counts: COUNTS.map(place),
        })
    }

    pub fn read(&self, log: &CsvLog, row: &CsvRow) -> Result<FrameDetail, Problem> {
        let mut phase_times = [0.0; PHASE_COUNT];
        for (time, column) in phase_times.iter_mut().zip(self.phases) {
            *time = log.number(row, column)?.ok_or_else(|| row.not_a_time(column))? as f32;
        }
        let [gpu_time, processor_time, main_thread_time, shown_time, memory_mebibytes, round_seconds] =
            numbers(log, row, self.times)?.map(|time| time as f32);
        let [run, round, checksum, pops, reload, screenshot, screen_change] =
            numbers(log, row, self.counts)?.map(|count| count as u32);
        Ok(FrameDetail {
            phase_times,
            gpu_time,
            pass_times: numbers(log, row, self.passes)?.map(|time| time as f32),
            processor_time,
            main_thread_time,
            shown_time,
            memory_mebibytes,
            run,
            round,
            round_seconds,
            checksum,
            pops,
            reload: reload > 0,
            screenshot: screenshot > 0,
            screen_change: screen_change > 0,
        })
    }
}

fn numbers<const N: usize>(log: &CsvLog, row: &CsvRow, columns: [Option<usize>; N]) -> Result<[f64; N], Problem> {
    let mut numbers = [0.0; N];
    for (number, column) in numbers.iter_mut().zip(columns) {
        *number = column.map_or(Ok(None), |column| log.number(row, column))?.unwrap_or(0.0);
    }
    Ok(numbers)
}
