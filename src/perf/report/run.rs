//! Reads a frame log: ours, or MangoHud's own in any of its versions, also as a spreadsheet has saved it again.

use csv::StringRecord;

use crate::laps::{LAPS, Lap};
use crate::perf::Stats;
use crate::problem::Problem;
use crate::text::Limit;

pub const LIMIT: Limit = Limit::mebibytes("a frame log", 2048);
/// The columns are named within this many lines.
const MAX_HEADER_LINES: usize = 16;
/// A day. A larger number is damage, and sums of it could overflow.
const MAX_MILLISECONDS: f64 = 8.64e7;

pub struct Run {
    pub name: String,
    /// The machine and the settings, as far as the log tells them.
    pub facts: Vec<(String, String)>,
    /// In milliseconds, like the rest.
    pub times: Vec<f64>,
    /// When each frame ended, in seconds. MangoHud may log only some.
    pub ends: Vec<f64>,
    /// For each frame, or empty.
    pub laps: Vec<[f32; LAPS]>,
    /// Of the frames that have one.
    pub gpu_times: Vec<f64>,
    pub stats: Stats,
    pub cautions: Vec<String>,
}

struct Columns {
    count: usize,
    time: usize,
    laps: Option<Vec<usize>>,
    /// `fps`, `elapsed`, `gpu_ms`, `width` and `height`.
    optional: [Option<usize>; 5],
}

impl Columns {
    fn of(names: &StringRecord) -> Option<Self> {
        let place = |wanted: &str| names.iter().position(|name| name.eq_ignore_ascii_case(wanted));
        let laps = Lap::ALL.into_iter().map(|lap| place(&format!("{}_ms", lap.key()))).collect();
        let count = Vec::from_iter(names).iter().rposition(|name| !name.is_empty())? + 1;
        Some(Self {
            count,
            time: place("frametime")?,
            laps,
            optional: ["fps", "elapsed", "gpu_ms", "width", "height"].map(place),
        })
    }
}

impl Run {
    pub fn read(name: &str, text: &str) -> Result<Self, Problem> {
        let no_log = || Problem::at(1, "this is no frame log: none of its first lines names a `frametime` column");
        let names = text.lines().take(MAX_HEADER_LINES).find(|line| line.to_lowercase().contains("frametime"));
        let delimiter = names.ok_or_else(no_log)?.bytes().find(|byte| b",;\t".contains(byte)).unwrap_or(b',');
        let mut reader = csv::ReaderBuilder::new();
        let reader = reader.has_headers(false).flexible(true).trim(csv::Trim::All).delimiter(delimiter);
        let mut records = reader.from_reader(text.as_bytes()).into_records().flatten().peekable();

        let mut facts = Vec::new();
        let columns = loop {
            let record = records.next().ok_or_else(no_log)?;
            match Columns::of(&record) {
                Some(columns) => break columns,
                None if record.get(0) == Some("os") => facts = read_facts(&record, records.peek()),
                None => {}
            }
        };
        let (mut rows, mut cautions) = (Rows::default(), Vec::new());
        while let Some(record) = records.next() {
            let line = || record.position().map_or(1, |place| line_of(text, place.byte() as usize));
            match rows.add(&record, &columns) {
                Err(_) if record.iter().all(str::is_empty) || (record.len() == 1 && record[0].starts_with('#')) => {}
                Err(_) if records.peek().is_none() && record.len() < columns.count && !rows.times.is_empty() => {
                    cautions.push(format!("Line {} is cut short, and is left out.", line()));
                }
                outcome => outcome.map_err(|message| Problem::at(line(), message))?,
            }
        }
        cautions.extend(rows.has_resized.then(|| "The window's size changed during the run.".to_owned()));
        let Rows { times, ends, laps, gpu_times, .. } = rows;
        let stats = Stats::of(&mut times.clone()).ok_or_else(|| Problem::new("the log has no frames"))?;
        if stats.mean_ms * stats.frames as f64 / 1000.0 < 0.9 * (ends[ends.len() - 1] - ends[0]) {
            cautions.push("The frames add up to less than the time logged, so only some were logged.".to_owned());
        }
        Ok(Self { name: name.to_owned(), facts, times, ends, laps, gpu_times, stats, cautions })
    }
}

/// The reader places a record before the blank lines that it has skipped.
fn line_of(text: &str, offset: usize) -> usize {
    crate::text::line_at(text, offset + text.bytes().skip(offset).take_while(|&byte| byte == b'\n').count())
}

/// Ours has its settings in brackets after the driver.
fn read_facts(names: &StringRecord, values: Option<&StringRecord>) -> Vec<(String, String)> {
    let (mut facts, mut settings) = (Vec::new(), Vec::new());
    for (name, value) in names.iter().zip(values.into_iter().flatten()) {
        let (value, ours) = value.find("[popcade=").map_or((value, ""), |at| (value[..at].trim(), &value[at + 1..]));
        facts.push((name, value));
        settings.extend(ours.trim_end_matches(']').split('|').filter_map(|setting| setting.split_once('=')));
    }
    let known = facts.into_iter().chain(settings).filter(|(name, value)| !name.is_empty() && !value.is_empty());
    known.map(|(name, value)| (name.to_owned(), value.to_owned())).collect()
}

#[derive(Default)]
struct Rows {
    times: Vec<f64>,
    ends: Vec<f64>,
    laps: Vec<[f32; LAPS]>,
    gpu_times: Vec<f64>,
    /// What its times must be multiplied by. Old versions of MangoHud logged microseconds.
    unit: Option<f64>,
    first_elapsed: Option<f64>,
    size: Option<[Option<f64>; 2]>,
    has_resized: bool,
}

impl Rows {
    fn add(&mut self, record: &StringRecord, columns: &Columns) -> Result<(), String> {
        if record.len() < columns.count {
            return Err(format!("this row has {} fields, and there are {} columns", record.len(), columns.count));
        }
        let number = |column: usize| {
            let field = &record[column];
            let number = field.parse().or_else(|_| field.replace(',', ".").parse::<f64>()).ok();
            number.filter(|number| (0.0..1e18).contains(number))
        };
        let time = |column: usize| {
            let time = number(column).filter(|&time| time <= MAX_MILLISECONDS);
            time.ok_or_else(|| format!("`{:.40}` in column {} is not a time", &record[column], column + 1))
        };
        let [fps, elapsed, gpu, width, height] = columns.optional.map(|column| number(column?));
        let (logged, mut laps) = (time(columns.time)?, [0.0; LAPS]);
        for (lap, &column) in laps.iter_mut().zip(columns.laps.iter().flatten()) {
            *lap = time(column)? as f32;
        }
        let unit = *self.unit.get_or_insert(if fps.is_some_and(|fps| fps * logged > 3e5) { 1e-3 } else { 1.0 });
        let (time, before) = (logged * unit, self.ends.last().copied().unwrap_or(0.0));
        let since_first = elapsed.map(|now| (now - *self.first_elapsed.get_or_insert(now)) / 1e9 / unit);
        let by_clock =
            since_first.zip(self.ends.first()).map(|(since, first)| first + since).filter(|&end| end > before);
        self.ends.push(by_clock.unwrap_or(before + time / 1000.0));
        self.times.push(time);
        self.laps.extend(columns.laps.as_ref().map(|_| laps));
        self.gpu_times.extend(gpu.filter(|&gpu| gpu > 0.0));
        self.has_resized |= *self.size.get_or_insert([width, height]) != [width, height];
        Ok(())
    }
}
