//! PresentMon's CSV in any of its versions, and those of FrameView, OCAT and CapFrameX, which are built on it.

use std::collections::BTreeMap;

use super::process::{self, Presenter};
use super::table::{CsvHeader, CsvLog};
use super::{LoggedFrames, SkippedRows};
use crate::base::Problem;

/// The columns that add up to a frame's time. The first set that a log has is used.
const TIMES: [&[&str]; 5] = [
    &["MsBetweenPresents"],
    &["FrameTime"],
    &["MsBetweenAppStart"],
    &["CPUBusy", "CPUWait"],
    &["MsCPUBusy", "MsCPUWait"],
];
/// Columns that tell of the machine, with the names that other logs give the same.
const FACTS: [(&str, &str); 12] = [
    ("OS", "os"),
    ("CPU", "cpu"),
    ("Processor", "cpu"),
    ("GPU", "gpu"),
    ("System RAM", "ram"),
    ("Base Driver Version", "driver"),
    ("Motherboard", "motherboard"),
    ("Resolution", "size"),
    ("Runtime", "runtime"),
    ("PresentRuntime", "runtime"),
    ("SyncInterval", "sync_interval"),
    ("PresentMode", "present_mode"),
];

#[derive(Default)]
struct SwapChain {
    times: Vec<f64>,
    facts: Vec<(String, String)>,
    untimed: SkippedRows,
    generated: usize,
}

pub fn is_header(header: &CsvHeader) -> bool {
    // MangoHud has a `frametime` too.
    let marks = ["MsBetweenPresents", "Application", "SwapChainAddress"];
    time_columns(header).is_some() && marks.iter().any(|mark| header.place(mark).is_some())
}

pub fn read(log: &CsvLog, wanted: Option<&str>) -> Result<LoggedFrames, Problem> {
    let (header, time_columns) = (&log.header, time_columns(&log.header).unwrap_or_default());
    let keys = ["Application", "ProcessID", "SwapChainAddress"].map(|name| header.place(name));
    let frame_type = header.place("FrameType");
    // OCAT's and FrameView's rows can end before their columns about the machine.
    let least = header.place("Motherboard").or(header.place("GPU0Clk(MHz)")).unwrap_or(header.columns());
    let least = time_columns.iter().fold(least, |least, column| least.max(column + 1));

    let mut chains = BTreeMap::<_, SwapChain>::new();
    let cut_short = log.each_row(least, |row| {
        let cell = |column: Option<usize>| column.and_then(|column| row.cells.get(column)).unwrap_or_default();
        let chain = chains.entry(keys.map(|column| cell(column).to_owned())).or_insert_with(|| {
            let facts = FACTS.iter().map(|&(column, name)| (name.to_owned(), cell(header.place(column)).to_owned()));
            SwapChain { facts: facts.filter(|(_, value)| !value.is_empty()).collect(), ..SwapChain::default() }
        });
        let time: Option<f64> = time_columns.iter().map(|&column| log.time(row, column)).sum::<Result<_, _>>()?;
        match time.filter(|&time| time > 0.0) {
            Some(time) => chain.times.push(time),
            None => chain.untimed.add(row.line),
        }
        chain.generated += usize::from(!["", "Application", "Unspecified", "NA"].contains(&cell(frame_type)));
        Ok(())
    })?;

    let presenters =
        Vec::from_iter(chains.iter().map(|([name, id, _], chain)| Presenter { name, id, frames: chain.times.len() }));
    let names_processes = presenters.iter().any(|one| !one.name.is_empty());
    let (place, choice) = match presenters.len() {
        0 => (0, None),
        _ => process::choose(&presenters, wanted.filter(|_| names_processes))?,
    };
    let ([name, ..], SwapChain { times, mut facts, untimed, generated }) =
        chains.into_iter().nth(place).unwrap_or_default();
    let comments = Vec::from_iter(log.preamble().lines().filter_map(|line| line.strip_prefix("//")?.split_once('=')));
    facts.extend(
        comments
            .iter()
            .filter_map(|(key, value)| super::capframex::fact(key, value.trim_end_matches([',', ';', '\t']))),
    );
    let source = match () {
        () if !comments.is_empty() => "CapFrameX",
        () if header.place("Render Queue Depth").or(header.place("GPU0Clk(MHz)")).is_some() => "FrameView",
        () if header.place("Motherboard").or(header.place("MsEstimatedDriverLag")).is_some() => "OCAT",
        () => "PresentMon",
    };
    let generated =
        (generated > 0).then(|| format!("{generated} of the frames are generated or repeated ones, and they count."));
    let notes =
        [choice, untimed.note("there is no frame time there"), generated, cut_short].into_iter().flatten().collect();
    Ok(LoggedFrames {
        process: Some(name).filter(|name| !name.is_empty()),
        facts,
        notes,
        ..LoggedFrames::of_every_frame(source, times)
    })
}

fn time_columns(header: &CsvHeader) -> Option<Vec<usize>> {
    TIMES.iter().find_map(|names| names.iter().map(|name| header.place(name)).collect())
}
