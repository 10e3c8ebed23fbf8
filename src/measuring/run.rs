//! What `bench --json` has printed, read back. It may come from another build, or from an earlier release.

use serde::{Serialize, Serializer};
use serde_json::Value;

use crate::base::Problem;

/// The fields that say what work was timed, and those that say how it was done.
const WORK: [&str; 6] = ["scene", "round", "count", "warmup", "frames", "checksum"];
const SETUP: [&str; 13] = [
    "size",
    "quality",
    "adapter",
    "backend",
    "driver",
    "crowds",
    "present_mode",
    "offscreen",
    "fps_cap",
    "overlay",
    "threads",
    "mods",
    "version",
];

#[derive(Clone, Debug)]
pub struct BenchRun {
    pub mean_ms: f64,
    /// The mean of each of its `--runs`.
    pub run_means: Vec<f64>,
    json: Value,
}

impl BenchRun {
    pub fn read(json: Value) -> Result<Self, Problem> {
        let mean_of = |object: &Value| object["mean_ms"].as_f64().filter(|&mean| mean > 0.0);
        let run_means = json["runs"].as_array().and_then(|runs| runs.iter().map(mean_of).collect::<Option<Vec<_>>>());
        let (mean_ms, run_means) = mean_of(&json)
            .zip(run_means.filter(|means| !means.is_empty()))
            .ok_or_else(|| Problem::new("this is not what `bench --json` prints for one scene"))?;
        Ok(Self { mean_ms, run_means, json })
    }

    pub fn field(&self, name: &str) -> &Value {
        &self.json[name]
    }

    pub fn is_on_software(&self) -> bool {
        self.json["software"] == true
    }

    /// How the work differs from `other`'s. A run that is timed by the clock has no fixed frames or checksum.
    pub fn differences_of_work(&self, other: &Self, is_by_clock: bool) -> Vec<String> {
        let is_round = !self.json["round"].is_null() && !other.json["round"].is_null();
        let counts = |name: &&str| match *name {
            // A round's checksum tells it apart, wherever its file lies. Its count is of what was drawn.
            "scene" | "count" => !is_round,
            "frames" | "checksum" => !is_by_clock,
            _ => true,
        };
        self.differences(other, WORK.into_iter().filter(counts))
    }

    pub fn differences_of_setup(&self, other: &Self) -> Vec<String> {
        self.differences(other, SETUP.into_iter())
    }

    /// A field that one of the two lacks is from a later build, and is passed over.
    pub fn differences<'a>(&self, other: &Self, names: impl Iterator<Item = &'a str>) -> Vec<String> {
        let differing = names.filter_map(|name| {
            let (own, others) = self.json.get(name).zip(other.json.get(name)).filter(|(own, others)| own != others)?;
            let [own, others] = [own, others].map(|value| value.as_str().map_or_else(|| value.to_string(), Into::into));
            Some(format!("{name} {own} against {others}"))
        });
        differing.collect()
    }
}

impl Serialize for BenchRun {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.json.serialize(serializer)
    }
}
