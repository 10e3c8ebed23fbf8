//! Levels of the iOS Bubble Hero, which are JSON.

use std::fmt;

use serde::Deserialize;
use serde::de::{Error, Unexpected, Visitor};

use super::level::{HeroDesign, ROWS};
use super::rules::{BubbleKind, LATTICE};
use crate::base::Problem;
use crate::base::text::json_problem;
use crate::game_api::{Converted, Import};
use crate::sim::level::{Level, LevelInfo};
use crate::sim::physics::lattice::Cell;

pub const IOS: Import = Import {
    format: "the iOS Bubble Hero's JSON",
    // A replay is JSON too.
    recognises: |text| ["\"numOfRows\"", "\"evenCount\"", "\"oddCount\""].iter().any(|key| text.contains(key)),
    convert: |text, name| Ok(vec![Converted { suffix: String::new(), text: convert(text, name)? }]),
};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct IosLevel {
    // Some writers spell every number with a point.
    num_of_rows: f64,
    even_count: f64,
    odd_count: f64,
    bubbles: Vec<Vec<Option<Code>>>,
}

/// Checked as it is read, so that the complaint has a line.
#[derive(Clone, Copy)]
struct Code(BubbleKind);

impl<'de> Deserialize<'de> for Code {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_u64(Code(BubbleKind::Blue))
    }
}

impl Visitor<'_> for Code {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("null or a bubble's number, from 0 to 8")
    }

    fn visit_u64<E: Error>(self, code: u64) -> Result<Self, E> {
        self.visit_f64(code as f64)
    }

    fn visit_f64<E: Error>(self, code: f64) -> Result<Self, E> {
        let kind =
            BubbleKind::ALL[..=BubbleKind::Magnet as usize].iter().copied().find(|&kind| f64::from(kind as u8) == code);
        kind.map(Self).ok_or_else(|| E::invalid_value(Unexpected::Other(&code.to_string()), &self))
    }
}

fn convert(text: &str, name: &str) -> Result<String, Problem> {
    let saved: IosLevel = serde_json::from_str(text).map_err(|error| json_problem(&error))?;
    let complain = |key: &str, message: String| {
        let line = text.find(&format!("\"{key}\"")).map(|offset| crate::base::text::line_at(text, offset));
        Err(Problem { line, ..Problem::new(format!("`{key}` {message}")) })
    };
    for (key, found, wanted) in [
        ("numOfRows", saved.num_of_rows, ROWS),
        ("evenCount", saved.even_count, LATTICE.row_length(0)),
        ("oddCount", saved.odd_count, LATTICE.row_length(1)),
    ] {
        if found != wanted as f64 {
            return complain(key, format!("must be {wanted}, not {found}"));
        }
    }
    if saved.bubbles.len() != ROWS {
        return complain("bubbles", format!("must have {ROWS} rows, not {}", saved.bubbles.len()));
    }
    let mut design = HeroDesign::default();
    for (row, codes) in saved.bubbles.iter().enumerate() {
        let room = LATTICE.row_length(row);
        if !(room..=LATTICE.columns).contains(&codes.len()) {
            return complain(
                "bubbles",
                format!("has {} entries in row {}, not {}", codes.len(), row + 1, LATTICE.columns),
            );
        }
        if codes[room..].iter().any(Option::is_some) {
            return complain("bubbles", format!("must end row {} with null, since it holds {room} bubbles", row + 1));
        }
        for (column, code) in codes[..room].iter().enumerate() {
            design.grid.set(Cell { row, column }, code.map(|Code(kind)| kind.letter()));
        }
    }
    Ok(Level { about: LevelInfo { name: name.to_owned(), ..LevelInfo::default() }, design }.write())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn json(first: &str, second: &str) -> String {
        let empty = vec![format!("[{}]", ["null"; 12].join(",")); 10].join(",\n");
        format!(
            "{{\"numOfRows\":12,\n\"evenCount\":12,\"oddCount\":11,\n\"bubbles\":[[{first}],\n[{second}],\n{empty}]}}"
        )
    }

    const LONG: &str = "0,1,2.0,3,4,5,6,7,8,null,null,0";
    const SHORT: &str = "3,null,null,null,null,null,null,null,null,null,1,null";

    #[test]
    fn every_number_becomes_its_bubble() {
        let text = convert(&json(LONG, SHORT), "Mine").unwrap();
        assert!(text.ends_with("\nB G Y R X L O S M . . B\n R . . . . . . . . . G\n\"\"\"\n"), "{text}");
        assert_eq!(Level::<HeroDesign>::read(&text, &mut Vec::new()).unwrap().about.name, "Mine");
    }

    #[test]
    fn a_bad_file_is_refused_with_line_and_cause() {
        for (text, expected) in [
            (json(LONG, &SHORT.replace('3', "9")), "line 4: invalid value: 9, expected null or a bubble's"),
            (json(LONG, LONG), "line 3: `bubbles` must end row 2 with null"),
            (json("0,1", SHORT), "line 3: `bubbles` has 2 entries in row 1, not 12"),
            (json(LONG, SHORT).replace("11", "12"), "line 2: `oddCount` must be 11, not 12"),
            (json(LONG, SHORT)[..90].to_owned(), "line 3: the file is cut short"),
            ("{}".to_owned(), "line 1: missing field `numOfRows`"),
        ] {
            let problem = convert(&text, "Mine").unwrap_err().to_string();
            assert!(problem.starts_with(expected), "{problem}");
        }
    }
}
