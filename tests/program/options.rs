//! Every option is used by a command, or refused.

use super::*;

#[test]
fn an_option_that_would_have_no_effect_is_wrong_usage_on_either_side_of_the_command() {
    let sandbox = Sandbox::new();
    for (command, option) in [
        ("sim hero --autoplay", "--frame-log a.csv"),
        ("sim hero --autoplay", "--fault panic:1"),
        ("sim hero --autoplay", "--quality low"),
        ("screenshot arcade --out a.png", "--trace a.json"),
        ("screenshot arcade --out a.png", "--overlay"),
        ("export r.json --frames f", "--state-log a.jsonl"),
        ("export r.json --wav a.wav", "--backend gl"),
        ("bench circles", "--state-log a.jsonl"),
        ("bench circles --offscreen", "--fault panic:1"),
        ("bench collide", "--mod m"),
        ("replay r.json --verify", "--mod m"),
        ("check a.toml", "--mod m"),
        ("rate a.toml", "--mod m"),
        ("report a.csv --out a.html", "--size 9x9"),
        ("import a.json", "--force"),
        ("mod new m", "--stall 1:wait:1"),
        ("info", "--fullscreen"),
        ("completions bash", "--threads 2"),
    ] {
        let name = option.split(' ').next().unwrap();
        for arguments in [format!("{command} {option}"), format!("{option} {command}")] {
            let (_, said) = sandbox.run(&arguments, 2);
            assert!(said.ends_with(&format!("has no use for {name}\n")), "{arguments}: {said}");
        }
    }
    assert_eq!(fs::read_dir(sandbox.path("")).unwrap().count(), 0);
}

#[test]
fn options_that_always_hold_go_with_any_command() {
    Sandbox::new().run("--mute --no-mods completions bash --data-dir elsewhere", 0);
}

#[test]
fn a_commands_help_lists_only_the_options_that_it_takes() {
    let (help, _) = Sandbox::new().run("sim --help", 0);
    assert!(help.contains("--mod ") && !help.contains("--frame-log"), "{help}");
}
