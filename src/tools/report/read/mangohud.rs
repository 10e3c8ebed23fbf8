//! MangoHud's CSV in any of its versions, and Popcade's own, which is that with more columns.

use super::popcade::DetailColumns;
use super::table::{CsvHeader, CsvLog, CsvRow};
use super::{LoggedFrames, MAX_MILLISECONDS, SkippedRows};
use crate::base::Problem;
use crate::tools::report::detail::FrameDetail;

/// A frame that would have begun this long before the log is no frame. MangoHud times its first from the machine's start.
const MAX_MILLISECONDS_BEFORE_LOG: f64 = 5000.0;
/// In a log with no clock, a first frame this long is taken for the machine's uptime.
const MIN_UPTIME_MILLISECONDS: f64 = 30_000.0;

/// A row in the log's own units.
struct MangoHudRow {
    line: usize,
    time: f64,
    fps: Option<f64>,
    elapsed: Option<f64>,
    detail: Option<FrameDetail>,
}

pub fn is_header(header: &CsvHeader) -> bool {
    header.place("frametime").is_some()
}

pub fn read(log: &CsvLog) -> Result<LoggedFrames, Problem> {
    let mut frames = LoggedFrames { facts: facts(log), ..LoggedFrames::default() };
    let rows = rows(log, &mut frames.notes)?;
    let is_ours = rows.first().is_some_and(|row| row.detail.is_some());
    frames.source = if is_ours { "Popcade" } else { "MangoHud" };
    let unit = milliseconds_a_unit(&rows)?;
    frames.notes.extend(
        (unit != 1.0).then(|| "Its frame times are in microseconds, as MangoHud wrote up to 0.6.8.".to_owned()),
    );
    let tick = seconds_a_tick(&rows, unit);
    let runs_backwards = rows.windows(2).any(|pair| pair[1].elapsed.is_some() && pair[1].elapsed < pair[0].elapsed);
    let disordered =
        "Its clock runs backwards somewhere, so the frames are taken one after another in the rows' order.";
    frames.notes.extend(runs_backwards.then(|| disordered.to_owned()));

    let (mut uptimes, mut empty, mut clock_start) = (SkippedRows::default(), SkippedRows::default(), None);
    for row in rows {
        let (time, clock) = (row.time * unit, row.elapsed.map(|elapsed| elapsed * tick));
        let is_uptime = match clock {
            Some(clock) => time > 1000.0 * clock + MAX_MILLISECONDS_BEFORE_LOG,
            None => frames.times.is_empty() && time > MIN_UPTIME_MILLISECONDS,
        };
        if is_uptime || time == 0.0 {
            if is_uptime { &mut uptimes } else { &mut empty }.add(row.line);
            continue;
        }
        if time > MAX_MILLISECONDS {
            return Err(Problem::at(row.line, "this frame would have taken over a day"));
        }
        let before = frames.ends.last().copied().unwrap_or(0.0);
        let by_sum = before + time / 1000.0;
        let by_clock =
            clock.filter(|_| !runs_backwards).map(|clock| clock - *clock_start.get_or_insert(clock - by_sum));
        frames.ends.push(by_clock.filter(|&end| end > before).unwrap_or(by_sum));
        frames.times.push(time);
        frames.details.extend(row.detail);
    }
    let checksum = frames.details.iter().map(|detail| detail.checksum).find(|&checksum| checksum != 0);
    frames.facts.extend(checksum.map(|checksum| ("checksum".to_owned(), format!("{checksum:08x}"))));
    frames.notes.extend(uptimes.note("the time there is the machine's uptime, and no frame's"));
    frames.notes.extend(empty.note("the frame time there is 0"));
    frames.is_sampled = frames.times.iter().sum::<f64>() / 1000.0 < 0.9 * frames.ends.last().unwrap_or(&0.0);
    let only_some = "The frames add up to less than the time logged, so they are samples, and not every frame.";
    frames.notes.extend(frames.is_sampled.then(|| only_some.to_owned()));
    Ok(frames)
}

fn rows(log: &CsvLog, notes: &mut Vec<String>) -> Result<Vec<MangoHudRow>, Problem> {
    let detail_columns = DetailColumns::of(log);
    let [time, fps, elapsed, width, height] =
        ["frametime", "fps", "elapsed", "width", "height"].map(|name| log.header.place(name));
    let (time, mut rows, mut size, mut has_resized) = (time.unwrap_or_default(), Vec::new(), None, false);
    let cut_short = log.each_row(log.header.columns(), |row| {
        let optional = |column: Option<usize>| column.map_or(Ok(None), |column| log.number(row, column));
        let time = log.number(row, time)?.ok_or_else(|| row.not_a_time(time))?;
        refuse_totals(row)?;
        let detail = detail_columns.as_ref().map(|columns| columns.read(log, row)).transpose()?;
        let own_size = [optional(width)?, optional(height)?];
        has_resized |= *size.get_or_insert(own_size) != own_size;
        rows.push(MangoHudRow { line: row.line, time, fps: optional(fps)?, elapsed: optional(elapsed)?, detail });
        Ok(())
    })?;
    notes.extend(cut_short);
    notes.extend(has_resized.then(|| "The window's size changed during the run.".to_owned()));
    Ok(rows)
}

/// A row that someone has added in a spreadsheet, with a label before its sums, must not pass for a frame.
fn refuse_totals(row: &CsvRow) -> Result<(), Problem> {
    let label = &row.cells[0];
    if label.starts_with(char::is_alphabetic) && !["inf", "nan", "na", "n/a"].contains(&&*label.to_lowercase()) {
        return Err(Problem::at(row.line, format!("the row `{label:.40}` is no frame; take it out")));
    }
    Ok(())
}

/// The header is the same for milliseconds and microseconds, so the frame rate tells them apart, or else the clock.
fn milliseconds_a_unit(rows: &[MangoHudRow]) -> Result<f64, Problem> {
    let by_rate = median(rows.iter().filter_map(|row| Some(1000.0 / (row.fps? * row.time))));
    match by_rate {
        Some(unit) if !(3e-5..30.0).contains(&unit) => {
            Err(Problem::new("`fps` and `frametime` agree neither in milliseconds nor in microseconds"))
        }
        // With a log interval the clock runs ahead of the frames, but it never falls behind them.
        _ => Ok(if by_rate.or_else(|| Some(ticks_a_unit(rows)? / 1e6)).is_some_and(|unit| unit < 0.03) {
            1e-3
        } else {
            1.0
        }),
    }
}

/// `elapsed` is in nanoseconds. A clock that would then be slower than the frames is in microseconds.
fn seconds_a_tick(rows: &[MangoHudRow], unit: f64) -> f64 {
    if ticks_a_unit(rows).is_some_and(|ticks| ticks / 1e6 < 0.03 * unit) { 1e-6 } else { 1e-9 }
}

fn ticks_a_unit(rows: &[MangoHudRow]) -> Option<f64> {
    median(rows.windows(2).filter_map(|pair| Some((pair[1].elapsed? - pair[0].elapsed?) / pair[1].time)))
}

fn median(values: impl Iterator<Item = f64>) -> Option<f64> {
    let mut values = Vec::from_iter(values.filter(|value| value.is_finite() && *value > 0.0));
    let middle = values.len() / 2;
    (!values.is_empty()).then(|| *values.select_nth_unstable_by(middle, f64::total_cmp).1)
}

/// The machine and settings above the header. Popcade's log has its settings in brackets after the driver.
fn facts(log: &CsvLog) -> Vec<(String, String)> {
    let above = log.preamble_rows();
    let Some([names, values]) = above.windows(2).find(|pair| pair[0][0].eq_ignore_ascii_case("os")) else {
        return Vec::new();
    };
    let (mut facts, mut settings) = (Vec::new(), Vec::new());
    for (name, value) in names.iter().zip(values) {
        let (value, ours) = value.find("[popcade=").map_or((value, ""), |at| (value[..at].trim(), &value[at + 1..]));
        facts.push((name, value));
        settings.extend(ours.trim_end_matches(']').split('|').filter_map(|setting| setting.split_once('=')));
    }
    let known = facts.into_iter().chain(settings).filter(|(name, value)| !name.is_empty() && !value.is_empty());
    known.map(|(name, value)| (name.to_owned(), value.to_owned())).collect()
}
