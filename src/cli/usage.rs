//! Which command uses which of the shared options. One that would have no effect is refused.

use clap::ArgMatches;
use clap::parser::ValueSource;

use super::WrongUsage;

/// What these ask for holds even where there is no sound, mod, data or network to apply it to.
pub const ALWAYS: &[&str] = &["data-dir", "no-mods", "mute", "network", "verbose"];
const PICTURES: &[&str] = &["size", "quality", "backend", "adapter", "crowds"];
const TIMING: &[&str] = &["frame-log", "trace", "stall", "fps-cap"];
const WINDOW: &[&str] = &["fullscreen", "present-mode", "fault"];

/// Whether `command` can use `option`, given the right arguments. `command` is empty for the arcade itself.
fn can_use(command: &str, option: &str) -> bool {
    let is_among = |groups: &[&[&str]]| groups.iter().any(|group| group.contains(&option));
    is_among(&[ALWAYS])
        || match command {
            "" | "play" | "preview" | "design" | "replay" | "room" => true,
            "bench" => !["state-log", "language"].contains(&option),
            "compare" | "scale" => {
                is_among(&[PICTURES, &["mod", "threads", "fps-cap", "overlay", "fullscreen", "present-mode"]])
                    || (command, option) == ("scale", "force")
            }
            "screenshot" | "export" => is_among(&[PICTURES, &["language", "mod", "threads", "force"]]),
            "sim" => is_among(&[&["mod", "size", "threads", "force"]]),
            "report" | "mod" => option == "force",
            "rate" => is_among(&[&["mod", "threads"]]),
            "info" | "levels" => option == "mod",
            _ => false,
        }
}

/// The form of `command`, if any, in which it has no use for `option` after all.
fn form_without(command: &str, arguments: &ArgMatches, option: &str) -> Option<&'static str> {
    // An undrawn scene takes a picture's options, so that one list serves all scenes. Its results say that it used none.
    let suits_undrawn = PICTURES.contains(&option) || TIMING.contains(&option) || option == "force";
    let is_scene =
        |name: &str| arguments.get_raw("scene").into_iter().flatten().any(|scene| scene.eq_ignore_ascii_case(name));
    match command {
        _ if ALWAYS.contains(&option) || option == "threads" => None,
        "rate" if !arguments.contains_id("pack") && !arguments.contains_id("night") => {
            Some("rate without --pack or --night")
        }
        "room" => match arguments.subcommand() {
            Some(("list", _)) => Some("room list"),
            Some((_, inner)) if inner.get_flag("no_window") && !["mod", "force"].contains(&option) => {
                Some("room --no-window")
            }
            _ => None,
        },
        "mod" if arguments.subcommand_name() != Some("pack") => Some("any mod command but mod pack"),
        "replay" if arguments.get_flag("verify") => Some("replay --verify"),
        "export" if !arguments.contains_id("frames") && PICTURES.contains(&option) && option != "size" => {
            Some("export without --frames")
        }
        "bench" if is_scene("collide") && !suits_undrawn => Some("bench collide"),
        "bench" if is_scene("memory") && !suits_undrawn => Some("bench memory"),
        "bench" if arguments.get_flag("offscreen") && WINDOW.contains(&option) => Some("bench --offscreen"),
        _ => None,
    }
}

/// `definition` is the whole command line's, from which `matches` came.
pub fn refuse_unused_options(definition: &clap::Command, matches: &ArgMatches) -> Result<(), WrongUsage> {
    let (command, arguments) = matches.subcommand().unwrap_or(("", matches));
    let is_given =
        |option: &&clap::Arg| matches.value_source(option.get_id().as_str()) == Some(ValueSource::CommandLine);
    let shared = definition.get_arguments().filter(|option| option.is_global_set());
    for option in shared.filter(is_given).filter_map(clap::Arg::get_long) {
        let form = if can_use(command, option) { form_without(command, arguments, option) } else { Some(command) };
        if let Some(form) = form {
            return Err(WrongUsage(format!("`{form}` has no use for --{option}")));
        }
    }
    Ok(())
}

/// Leaves out of each command's help the options that it would refuse.
pub fn hide_unused_options(mut definition: clap::Command) -> clap::Command {
    fn hide(command: clap::Command, name: &str) -> clap::Command {
        let is_unused =
            |option: &clap::Arg| option.is_global_set() && !can_use(name, option.get_long().unwrap_or_default());
        command
            .mut_args(|option| if is_unused(&option) { option.hide(true) } else { option })
            .mut_subcommands(|inner| hide(inner, name))
    }
    // Building copies the shared options into each command.
    definition.build();
    definition.mut_subcommands(|command| {
        let name = command.get_name().to_owned();
        hide(command, &name)
    })
}
