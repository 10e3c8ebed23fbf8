//! A level's design as Popcade 0.1 wrote it out, which is the text that its score keys were hashes of.
//!
//! This file is frozen. It repeats that release's keys, defaults and spelling, and uses nothing of today's reader or
//! writer, so that those are free to change. It does not validate, since a wrong text only matches no hash.

use std::fmt::Write;

use toml::{Table, Value};

/// The text for the level file `level`, whose keys from later releases are left out.
pub fn of(game: &str, level: &str) -> Option<String> {
    let level: Table = level.parse().ok()?;
    match game {
        "hero" => hero(&level),
        "boomshine" => boomshine(&level),
        "sushi" => sushi(&level),
        "dingle" => dingle(&level),
        "balloon" => balloon(&level),
        _ => None,
    }
}

fn hero(level: &Table) -> Option<String> {
    let mut text = shots(level);
    for (key, default) in
        [("seconds", 90.0), ("magnet_strength", 80.0), ("shot_speed", 14.0), ("non_snapping_chance", 0.05)]
    {
        writeln!(text, "{key} = {}", level.get(key).map_or(Some(default), number)?).ok()?;
    }
    Some(text + &bubble_grid(level, 12)?)
}

fn dingle(level: &Table) -> Option<String> {
    let columns = whole(level, "columns").unwrap_or(10);
    let mut text = format!("difficulty = \"{}\"\ncolumns = {columns}\n", word(level.get("difficulty")?)?);
    if let Some(shots) = whole(level, "ceiling_drop_shots") {
        writeln!(text, "ceiling_drop_shots = {shots}").ok()?;
    }
    if level.get("versus") == Some(&Value::Boolean(true)) {
        writeln!(text, "versus = true\nnew_row_shots = {}", whole(level, "new_row_shots").unwrap_or(12)).ok()?;
    }
    text += &shots(level);
    if let Some(items) = level.get("items").and_then(|items| list(items, word)).filter(|items| !items.is_empty()) {
        writeln!(text, "items = {items:?}").ok()?;
    }
    Some(text + &bubble_grid(level, (6..=16).contains(&columns).then_some(columns as usize)?)?)
}

fn balloon(level: &Table) -> Option<String> {
    let single = |key, default| level.get(key).map_or(Some(default), number).map(|number| number as f32);
    let two = |key, default| level.get(key).map_or(Some(default), pair);
    let [width, height] = two("field", [16.0, 12.0])?;
    Some(format!(
        "field = [{width}, {height}]\nseconds = {}\ncrossing_seconds = {:?}\ninterval_seconds = {:?}\n\
         radius = {:?}\nsway = {}\ncolours = {}\n",
        single("seconds", 120.0)?,
        two("crossing_seconds", [6.0, 3.0])?,
        two("interval_seconds", [0.85, 0.26])?,
        two("radius", [0.72, 0.92])?,
        single("sway", 0.4)?,
        colours(level.get("colours"), ["#ff2e4d", "#ff8a1e", "#ffd21f", "#22c94e", "#9b3dff", "#ff47b3"])?,
    ))
}

fn boomshine(level: &Table) -> Option<String> {
    let mut text = String::new();
    for stage in level.get("stage")?.as_array()? {
        let get = |key: &str| stage.get(key).or(level.get(key));
        let circles = stage.get("circles")?.as_integer()?;
        let goal = match stage.get("goal")? {
            Value::String(share) => {
                let percent: f64 = share.trim().strip_suffix('%')?.trim().parse().ok()?;
                (circles as f64 * percent / 100.0 - 1e-6).ceil() as i64
            }
            count => count.as_integer()?,
        };
        let [width, height] = get("field").map_or(Some([640.0, 480.0]), pair)?;
        let colours = colours(get("colours"), ["#ff8fb8", "#ffc080", "#f7f08a", "#86f0b8", "#7fd0ff", "#bf9cff"])?;
        let background = get("background").map_or(Some("#061a2b".to_owned()), colour)?;
        let collide = get("collide") == Some(&Value::Boolean(true));
        let magnets = match get("magnets") {
            None => "0".to_owned(),
            Some(Value::Integer(count)) => count.to_string(),
            Some(places) => format!("{:?}", list(places, pair)?),
        };
        writeln!(text, "\n[[stage]]\ncircles = {circles}\ngoal = {goal}\nfield = [{width}, {height}]").ok()?;
        writeln!(text, "colours = {colours}\nbackground = \"{background}\"").ok()?;
        writeln!(text, "collide = {collide}\nmagnets = {magnets}").ok()?;
        for (key, default) in [
            ("speed", 80.0),
            ("radius", 8.0),
            ("blast_radius", 45.0),
            ("grow_speed", 60.0),
            ("hold_seconds", 2.5),
            ("shrink_speed", 84.0),
            ("magnet_strength", 200.0),
            ("magnet_swirl", 2.0),
            ("magnet_speed", 20.0),
        ] {
            writeln!(text, "{key} = {}", get(key).map_or(Some(default), number)? as f32).ok()?;
        }
    }
    Some(text)
}

fn sushi(level: &Table) -> Option<String> {
    let mode = word(level.get("mode")?)?;
    let mut text = format!("mode = \"{mode}\"\npoints_a_gold = {}\n", whole(level, "points_a_gold").unwrap_or(100));
    if let Some(props) = level.get("props").and_then(Value::as_table) {
        let count = |prop| format!("{prop} = {}", whole(props, prop).unwrap_or(0));
        writeln!(text, "props = {{ {} }}", ["slice", "picky", "bang", "gold-finger"].map(count).join(", ")).ok()?;
    }
    if let Some(skills) = level.get("skills") {
        writeln!(text, "skills = {:?}", list(skills, word)?).ok()?;
    }
    if let Some(count) = whole(level, "resurrections") {
        writeln!(text, "resurrections = {count}").ok()?;
    }
    let mut stages = level.get("stage").and_then(Value::as_array).into_iter().flatten().filter_map(Value::as_table);
    if mode == "challenge" {
        writeln!(text, "seconds = {}", level.get("seconds").map_or(Some(60.0), number)? as f32).ok()?;
        return Some(text + &sushi_board(stages.next().unwrap_or(level)));
    }
    for stage in stages {
        text += &match stage.get("lesson") {
            Some(lesson) => format!("\n[[stage]]\nlesson = \"{}\"\n", word(lesson)?),
            None => format!(
                "\n[[stage]]\nsteps = {}\ntarget = {}\nleast_gain = {}\n",
                whole(stage, "steps")?,
                whole(stage, "target")?,
                whole(stage, "least_gain").unwrap_or(0),
            ),
        };
        text += &sushi_board(stage);
    }
    Some(text)
}

fn sushi_board(stage: &Table) -> String {
    let kinds = format!("kinds = {}\n", whole(stage, "kinds").unwrap_or(5));
    let Some(mut rows) = rows(stage) else { return kinds };
    rows.resize(7, String::new());
    let rows = String::from_iter(rows.iter().map(|row| format!("{row:.<9}\n")));
    format!("{kinds}grid = \"\"\"\n{rows}\"\"\"\n")
}

/// Odd rows are one cell shorter and indented, and empty rows at the end are left out.
fn bubble_grid(level: &Table, columns: usize) -> Option<String> {
    let mut rows = rows(level)?;
    while rows.pop_if(|row| row.chars().all(|cell| cell == '.')).is_some() {}
    let mut text = String::from("grid = \"\"\"\n");
    for (index, row) in rows.iter().enumerate() {
        let cells = row.chars().chain(std::iter::repeat('.')).take(columns - index % 2).map(String::from);
        writeln!(text, "{}{}", " ".repeat(index % 2), Vec::from_iter(cells).join(" ")).ok()?;
    }
    Some(text + "\"\"\"\n")
}

/// The cells of each row of `grid`, in upper case.
fn rows(table: &Table) -> Option<Vec<String>> {
    let drawing = table.get("grid")?.as_str()?.replace('…', "...").to_ascii_uppercase();
    let rows = drawing.lines().map(|row| String::from_iter(row.split_whitespace()));
    Some(rows.filter(|row| !row.is_empty()).collect())
}

/// The `shots` line, or nothing if there are no shots.
fn shots(level: &Table) -> String {
    let written = level.get("shots").and_then(Value::as_str).unwrap_or_default().to_ascii_uppercase();
    let letters = Vec::from_iter(written.chars().filter(|&c| !c.is_whitespace() && c != ',').map(String::from));
    if letters.is_empty() { String::new() } else { format!("shots = \"{}\"\n", letters.join(" ").replace(" *", "*")) }
}

fn whole(table: &Table, key: &str) -> Option<i64> {
    table.get(key)?.as_integer()
}

/// Adding zero turns -0 into 0.
fn number(value: &Value) -> Option<f64> {
    Some(value.as_float().or(value.as_integer().map(|whole| whole as f64))? + 0.0)
}

fn pair(value: &Value) -> Option<[f32; 2]> {
    list(value, |item| Some(number(item)? as f32))?.try_into().ok()
}

fn word(value: &Value) -> Option<String> {
    Some(value.as_str()?.trim().to_ascii_lowercase())
}

fn colour(value: &Value) -> Option<String> {
    let digits = word(value)?.strip_prefix('#')?.to_owned();
    let digits = if digits.len() == 3 { digits.chars().flat_map(|digit| [digit; 2]).collect() } else { digits };
    Some(format!("#{:06x}", u32::from_str_radix(&digits, 16).ok()?))
}

fn colours(value: Option<&Value>, default: [&str; 6]) -> Option<String> {
    match value {
        Some(value) => Some(format!("{:?}", list(value, colour)?)),
        None => Some(format!("{default:?}")),
    }
}

fn list<T>(value: &Value, item: impl Fn(&Value) -> Option<T>) -> Option<Vec<T>> {
    value.as_array()?.iter().map(item).collect()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::sim::round::Replay;

    #[test]
    fn a_level_file_gives_the_text_that_the_release_put_in_its_replay_whatever_keys_are_added() {
        for folder in ["hero", "boomshine", "sushi", "dingle", "versus", "balloon"] {
            let read = |file| fs::read_to_string(format!("tests/formats/v1/{folder}/{file}")).unwrap();
            let Replay { game, level: released, .. } = Replay::read(&read("replay.json")).unwrap();
            let is_about = |line: &&str| {
                ["format ", "game ", "name ", "tip ", "set ", "stars "].iter().any(|key| line.starts_with(key))
            };
            let design = String::from_iter(released.split_inclusive('\n').skip_while(is_about));
            for level in [read("level.toml"), format!("wind = 3\n{}", read("level.toml")), released] {
                assert_eq!(of(&game, &level).as_ref(), Some(&design), "{folder}");
            }
        }
    }
}
