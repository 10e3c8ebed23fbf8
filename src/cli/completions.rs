//! `popcade completions`.

use anyhow::Result;
use clap::CommandFactory;
use clap::builder::PossibleValuesParser;

use super::{Cli, print};
use crate::games;

#[derive(clap::Args)]
pub struct CompletionsArgs {
    shell: clap_complete::Shell,
}

pub fn run(args: &CompletionsArgs) -> Result<()> {
    // Games are parsed by name, with suggestions, so clap does not know them.
    let with_games = |argument: clap::Arg| match argument.get_id() == "game" {
        true => argument.value_parser(PossibleValuesParser::new(games::playable().map(|game| game.name()))),
        false => argument,
    };
    let (mut command, mut script) =
        (Cli::command().mut_subcommands(|command| command.mut_args(with_games)), Vec::new());
    clap_complete::generate(args.shell, &mut command, "popcade", &mut script);
    print(String::from_utf8_lossy(&script).trim_end())
}
