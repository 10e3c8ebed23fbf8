//! What scripts and mods were written against must go on working. Each list may only be outgrown, never edited.

use std::collections::BTreeSet;

use super::*;

/// Each line of a frozen list is a subject, a colon, and the words that it must still have.
fn promises(file: &str) -> Vec<(String, Vec<String>)> {
    let parse = |line: &str| {
        let (subject, words) = line.split_once(": ").unwrap();
        (subject.to_owned(), words.split(' ').map(str::to_owned).collect())
    };
    let promises = Vec::from_iter(fs::read_to_string(format!("tests/formats/v1/{file}")).unwrap().lines().map(parse));
    assert!(promises.len() > 5);
    promises
}

fn assert_kept(subject: &str, promised: &[String], found: &BTreeSet<String>) {
    let broken = Vec::from_iter(promised.iter().filter(|word| !found.contains(*word)));
    assert!(broken.is_empty(), "{subject} has lost {broken:?}");
}

/// Such as `detail.balls[].x=number`.
fn fields(value: &Value, path: &str) -> BTreeSet<String> {
    let kind = match value {
        Value::Object(object) => {
            let inner = |(key, value)| fields(value, format!("{path}.{key}").trim_start_matches('.'));
            return object.iter().flat_map(inner).collect();
        }
        Value::Array(items) => {
            let inner = items.iter().flat_map(|item| fields(item, &format!("{path}[]")));
            return inner.chain([format!("{path}=array")]).collect();
        }
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(_) => "number",
        Value::String(_) => "string",
    };
    [format!("{path}={kind}")].into()
}

#[test]
fn every_command_flag_and_value_is_still_there() {
    let sandbox = Sandbox::new();
    for (command, promised) in promises("commands.txt") {
        let help = sandbox.run(&format!("{} --help", command.trim_start_matches("popcade")), 0).0;
        let words = help.split(|c: char| !c.is_alphanumeric() && !"-_".contains(c));
        assert_kept(&command, &promised, &words.map(str::to_owned).collect());
    }
}

#[test]
fn every_json_field_is_still_there_and_of_its_kind() {
    let sandbox = Sandbox::new();
    sandbox.write("wait.txt", "wait 2");
    sandbox.write("bad.toml", "format = 1\ngame = 'hero'\nname = 'Bad'\nshotz = 'R'\ngrid = 'RR'");
    sandbox.write("mod.zip", fs::read("tests/formats/v1/mod.zip").unwrap());
    for (command, promised) in promises("json.txt") {
        #[cfg(target_os = "linux")]
        if let Some(arguments) = command.strip_suffix(" --state-log") {
            let desktop = desktop::Desktop::start();
            let state = desktop.open(arguments).screen("play");
            assert_kept(&command, &promised, &fields(&state, ""));
        }
        if !command.ends_with("--state-log") {
            assert_kept(&command, &promised, &fields(&sandbox.json(&command), ""));
        }
    }
}

#[test]
fn completions_know_commands_flags_and_games() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = Sandbox::new().run(&format!("completions {shell}"), 0).0;
        assert!(script.contains("screenshot") && script.contains("frame-log"), "{shell}");
        assert!(script.contains("sushi dingle") || !["bash", "zsh"].contains(&shell), "{shell}");
    }
}
