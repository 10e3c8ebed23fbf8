//! MSI Afterburner's hardware monitoring log. Each row begins with its kind and the date, and a sample is no frame.

use csv::StringRecord;

use super::table::{CsvHeader, CsvLog, CsvRow};
use super::{LoggedFrames, SkippedRows};
use crate::base::Problem;

const GPU_ROW: u8 = 1;
const NAMES_ROW: u8 = 2;
const SAMPLE_ROW: u8 = 80;
const SECONDS_A_DAY: u32 = 86_400;

pub fn is_header(header: &CsvHeader) -> bool {
    kind(&header.names) == Some(NAMES_ROW) && header.names.get(1).and_then(second_of_day).is_some()
}

pub fn read(log: &CsvLog) -> Result<LoggedFrames, Problem> {
    let mut frames = LoggedFrames { source: "Afterburner", is_sampled: true, ..LoggedFrames::default() };
    let gpus = log.preamble_rows().into_iter().filter(|cells| kind(cells) == Some(GPU_ROW));
    frames.facts.extend(gpus.filter_map(|cells| Some(("gpu".to_owned(), cells.get(2)?.to_owned()))));
    frames.notes.push(
        "These are timed samples, not frames, so percentiles, lows and stutters are only those of the samples."
            .to_owned(),
    );

    let (mut names, mut recordings, mut idle) = (log.header.names.clone(), 1, SkippedRows::default());
    // The whole second of each sample, from the first, and the time of day of the last in this recording.
    let (mut seconds, mut latest) = (Vec::<u32>::new(), None);
    let mut rows = log.rows().peekable();
    while let Some(row) = rows.next().transpose()? {
        match kind(&row.cells) {
            Some(NAMES_ROW) => (names, recordings, latest) = (row.cells, recordings + 1, None),
            Some(SAMPLE_ROW) | None if row.cells.len() < names.len() && rows.peek().is_none() => {
                frames.notes.push(format!("Line {} is cut short, and is left out.", row.line));
            }
            Some(SAMPLE_ROW) => {
                let Some(time) = sample(log, &names, &row)? else {
                    idle.add(row.line);
                    continue;
                };
                let now = row.cells.get(1).and_then(second_of_day).ok_or_else(|| row.not_a_time(1))?;
                let passed = latest.replace(now).map_or(1, |before| (now + SECONDS_A_DAY - before) % SECONDS_A_DAY);
                seconds.push(seconds.last().map_or(0, |last| last.saturating_add(passed)));
                frames.times.push(time);
            }
            Some(_) => {}
            None => {
                return Err(Problem::at(row.line, "this row does not begin with the number of its kind, such as 80"));
            }
        }
    }
    frames.notes.extend(idle.note("no game was running then"));
    frames
        .notes
        .extend((recordings > 1).then(|| format!("Its {recordings} recordings are joined, one after another.")));
    frames.ends = spread(&seconds);
    Ok(frames)
}

/// A sample's frame time in milliseconds, or none while no game runs.
fn sample(log: &CsvLog, names: &StringRecord, row: &CsvRow) -> Result<Option<f64>, Problem> {
    if row.cells.len() != names.len() {
        return Err(Problem::at(
            row.line,
            format!("this row has {} fields, and there are {} columns", row.cells.len(), names.len()),
        ));
    }
    let place = |wanted: &str| names.iter().position(|name| name.eq_ignore_ascii_case(wanted));
    let advice = "this Afterburner log has no `Frametime`; tick it under Settings, Monitoring, and log again";
    let column = place("Frametime").ok_or_else(|| Problem::new(advice))?;
    Ok(log.time(row, column)?.filter(|&time| time > 0.0))
}

/// The log's clock has only whole seconds, so the samples of each are spread over it. On average, the first and the
/// last second are half inside the log.
fn spread(seconds: &[u32]) -> Vec<f64> {
    let last = f64::from(seconds.last().copied().unwrap_or(0));
    let scale = last.max(1.0) / (last + 1.0);
    let within = |same: &[u32]| {
        let (second, count) = (f64::from(same[0]), same.len());
        (1..=count).map(move |place| (second + place as f64 / count as f64) * scale)
    };
    seconds.chunk_by(|a, b| a == b).flat_map(within).collect()
}

fn kind(cells: &StringRecord) -> Option<u8> {
    cells.get(0)?.parse().ok()
}

/// The time of day in `stamp`. The date before it is not needed, and the order of its parts differs by country.
fn second_of_day(stamp: &str) -> Option<u32> {
    let time: jiff::civil::Time =
        format!("{:0>8}", stamp.rsplit([' ', 'T']).next().filter(|time| time.matches(':').count() == 2)?)
            .parse()
            .ok()?;
    Some(time.duration_since(jiff::civil::Time::midnight()).as_secs() as u32)
}
