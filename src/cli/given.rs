//! The options that a command was given, for passing on to the benchmarks that it runs as processes of their own.

use clap::ArgMatches;
use clap::parser::ValueSource;

use super::WrongUsage;

/// Runs that are repeated many times are short, unless a length is given.
const SHORT_RUN: &str = "--frames=60";

/// Each is written `--name` or `--name=value`.
pub struct GivenOptions(Vec<String>);

impl GivenOptions {
    /// `definition` is the whole command line's. Clap keeps only some of the `mods`, so they come apart.
    pub fn new(definition: &clap::Command, matches: &ArgMatches, mods: &[std::path::PathBuf]) -> Self {
        let mut given = Vec::from_iter(mods.iter().map(|path| format!("--mod={}", path.display())));
        let Some((name, matches)) = matches.subcommand() else { return Self(given) };
        for option in definition.find_subcommand(name).into_iter().flat_map(clap::Command::get_arguments) {
            let (id, long) = (option.get_id().as_str(), option.get_long().unwrap_or_default());
            if ["", "mod", "help"].contains(&long) || matches.value_source(id) != Some(ValueSource::CommandLine) {
                continue;
            }
            let values = matches.get_raw(id).into_iter().flatten().map(|value| format!("--{long}={}", value.display()));
            given.extend(if option.get_action().takes_values() { values.collect() } else { vec![format!("--{long}")] });
        }
        Self(given)
    }

    /// Takes out the command's own options, which mean nothing to a benchmark.
    pub fn without(mut self, own: &[&str]) -> Self {
        self.0.retain(|option| !own.contains(&name_of(option)));
        self
    }

    pub fn refuse_all_but(&self, allowed: &[&str], form: &str) -> Result<(), WrongUsage> {
        let refused = self.0.iter().map(|option| name_of(option)).find(|name| !allowed.contains(name));
        refused.map_or(Ok(()), |name| Err(WrongUsage(format!("`{form}` has no use for --{name}"))))
    }

    /// The arguments of a run: these options and then `own`, which take the place of any of the same name.
    pub fn with(&self, own: Vec<String>) -> Vec<String> {
        let is_replaced = |option: &str| own.iter().any(|other| kind_of(other) == kind_of(option));
        let kept = self.0.iter().filter(|option| name_of(option) == "mod" || !is_replaced(option));
        [Vec::from_iter(kept.cloned()), own].concat()
    }

    /// As [`Self::with`], for a short run of `scene`.
    pub fn short_run(&self, scene: &std::path::Path, own: Vec<String>) -> Vec<String> {
        let options = Self(vec![SHORT_RUN.to_owned()]).with(self.with(own));
        [vec![scene.display().to_string()], options].concat()
    }
}

fn name_of(word: &str) -> &str {
    word.strip_prefix("--").and_then(|option| option.split('=').next()).unwrap_or_default()
}

/// `--frames` and `--seconds` are two ways to say one thing.
fn kind_of(word: &str) -> &str {
    Some(name_of(word)).filter(|&name| name != "seconds").unwrap_or("frames")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_runs_own_options_replace_the_common_ones_but_mods_add_up() {
        let words = |text: &str| Vec::from_iter(text.split_whitespace().map(String::from));
        let common = GivenOptions(words("--size=8x8 --mod=a --offscreen"));
        let run = |own| common.short_run("hero".as_ref(), words(own)).join(" ");
        assert_eq!(run(""), "hero --frames=60 --size=8x8 --mod=a --offscreen");
        assert_eq!(run("--size 9x9 --mod b --seconds 1"), "hero --mod=a --offscreen --size 9x9 --mod b --seconds 1");
    }
}
