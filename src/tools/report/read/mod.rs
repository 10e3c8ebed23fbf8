//! Tells which tool wrote a frame log, by its contents, and reads it.

mod afterburner;
mod capframex;
mod mangohud;
mod number;
mod popcade;
mod presentmon;
mod process;
mod table;

use super::detail::FrameDetail;
use crate::base::Problem;
use table::{CsvHeader, CsvLog};

/// The columns are named within this many lines.
const MAX_HEADER_LINES: usize = 64;
/// The longest frame time, which is a day. A larger number is damage, and sums of it could overflow.
const MAX_MILLISECONDS: f64 = 8.64e7;

/// All that a log tells of one process. [`LoggedRun`](super::LoggedRun) describes the fields.
#[derive(Default)]
pub struct LoggedFrames {
    pub source: &'static str,
    pub process: Option<String>,
    pub facts: Vec<(String, String)>,
    pub times: Vec<f64>,
    /// When each frame ended. These times never fall.
    pub ends: Vec<f64>,
    pub details: Vec<FrameDetail>,
    pub is_sampled: bool,
    pub notes: Vec<String>,
}

impl LoggedFrames {
    /// The frames of a log that has every frame, whose own clock is then not needed.
    fn of_every_frame(source: &'static str, times: Vec<f64>) -> Self {
        let ends = times.iter().scan(0.0, |clock, time| {
            *clock += time / 1000.0;
            Some(*clock)
        });
        Self { source, ends: ends.collect(), times, ..Self::default() }
    }
}

/// Reads a log of any tool. `process` counts only in a log that names processes.
pub fn any(text: &str, process: Option<&str>) -> Result<LoggedFrames, Problem> {
    if text.trim_start().starts_with('{') {
        return capframex::read(text, process);
    }
    for header in CsvHeader::candidates(text).take(MAX_HEADER_LINES) {
        if presentmon::is_header(&header) {
            return presentmon::read(&CsvLog::new(text, header), process);
        } else if afterburner::is_header(&header) {
            return afterburner::read(&CsvLog::new(text, header));
        } else if mangohud::is_header(&header) {
            return mangohud::read(&CsvLog::new(text, header));
        } else if header.place("Average FPS").is_some() {
            let wanted = "the log lies beside it, with the same name but for `_summary`";
            return Err(Problem::new(format!("this is MangoHud's summary, which has no frames; {wanted}")));
        } else if header.names.iter().any(|name| name.starts_with("Avg FPS") || name.starts_with("Average FPS")) {
            return Err(Problem::new(
                "this is a summary, which has no frames; give the log of one run that lies beside it",
            ));
        }
    }
    let known = "`frametime` or `MsBetweenPresents`, as those of Popcade, MangoHud, PresentMon and their like do";
    Err(Problem::at(1, format!("this is no frame log: none of its first lines names a column {known}")))
}

/// Counts the rows that are left out for one reason.
#[derive(Default)]
struct SkippedRows {
    count: usize,
    first_line: usize,
}

impl SkippedRows {
    fn add(&mut self, line: usize) {
        self.first_line = if self.count == 0 { line } else { self.first_line };
        self.count += 1;
    }

    fn note(&self, reason: &str) -> Option<String> {
        let Self { count, first_line } = self;
        match count {
            0 => None,
            1 => Some(format!("Line {first_line} is left out: {reason}.")),
            _ => Some(format!("{count} rows are left out, the first on line {first_line}: {reason}.")),
        }
    }
}
