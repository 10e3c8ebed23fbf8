//! CapFrameX's JSON.

use serde::Deserialize;
use serde_json::{Map, Value};

use super::process::{self, Presenter};
use super::{LoggedFrames, MAX_MILLISECONDS};
use crate::base::{Problem, text};

/// Its keys that tell of the machine, with the names that other logs give the same.
const FACTS: [(&str, &str); 12] = [
    ("OS", "os"),
    ("Processor", "cpu"),
    ("GPU", "gpu"),
    ("SystemRam", "ram"),
    ("System RAM", "ram"),
    ("GPUDriverVersion", "driver"),
    ("Motherboard", "motherboard"),
    ("GameName", "game"),
    ("ApiInfo", "runtime"),
    ("ResolutionInfo", "size"),
    ("PresentationMode", "present_mode"),
    ("Comment", "comment"),
];

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct CapFrameXFile {
    info: Option<Map<String, Value>>,
    runs: Option<Vec<CapFrameXRun>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct CapFrameXRun {
    capture_data: CaptureData,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct CaptureData {
    ms_between_presents: Vec<Option<f64>>,
}

pub fn read(text: &str, wanted: Option<&str>) -> Result<LoggedFrames, Problem> {
    let CapFrameXFile { info, runs } = serde_json::from_str(text).map_err(|error| text::json_problem(&error))?;
    let runs = runs
        .ok_or_else(|| Problem::new("this is no frame log: the only JSON that is read is CapFrameX's, with `Runs`"))?;
    let logged = Vec::from_iter(runs.iter().flat_map(|run| &run.capture_data.ms_between_presents));
    let times = Vec::from_iter(logged.iter().filter_map(|time| time.filter(|&time| time != 0.0)));
    if let Some(time) = times.iter().find(|time| !(0.0..=MAX_MILLISECONDS).contains(*time)) {
        return Err(Problem::new(format!("{time:e} in `MsBetweenPresents` is not a time")));
    }
    let info = info.unwrap_or_default();
    let name = info.get("ProcessName").and_then(Value::as_str);
    if let Some(name) = name {
        process::choose(&[Presenter { name, id: "", frames: times.len() }], wanted)?;
    }
    let notes = [
        (runs.len() > 1).then(|| format!("Its {} runs are joined, one after another.", runs.len())),
        (times.len() < logged.len())
            .then(|| format!("{} of its frames have no time, and are left out.", logged.len() - times.len())),
    ];
    Ok(LoggedFrames {
        process: name.map(str::to_owned),
        facts: info.iter().filter_map(|(key, value)| fact(key, value.as_str()?)).collect(),
        notes: notes.into_iter().flatten().collect(),
        ..LoggedFrames::of_every_frame("CapFrameX", times)
    })
}

/// The fact that `key` gives, if any. CapFrameX's older CSV has the same keys, in comments.
pub fn fact(key: &str, value: &str) -> Option<(String, String)> {
    let (_, name) = FACTS.iter().find(|(known, _)| *known == key && !value.is_empty())?;
    Some((name.to_string(), value.to_owned()))
}
