use super::*;

/// One shot wins it.
const QUICK: &str = "format = 1\ngame = 'hero'\nname = 'Quick'\nshots = 'R'\ngrid = '.....RR'";

fn win<'a>(desktop: &'a Desktop, options: &str) -> Window<'a> {
    desktop.sandbox.write("quick.toml", QUICK);
    let window = desktop.open(&format!("play hero --level quick.toml --size 320x180 {options}"));
    desktop.xdotool("key space");
    window.screen("results");
    window
}

#[test]
fn empty_damaged_and_newer_files_are_left_as_they_are_and_a_new_score_is_kept_beside_them() {
    let desktop = Desktop::start();
    for (contents, cause) in [(&b""[..], "format"), (b"format = 1\n[gam\0\0\xff", ":2"), (b"format = 99", "newer")] {
        let _ = fs::remove_dir_all(desktop.sandbox.path("data"));
        let files = ["settings.toml", "profile.toml", "levels/hero/a.toml", "drafts/hero-1.toml", "mods/a.zip"];
        let files = Vec::from_iter(files.iter().chain(&["replays/recent/a.json"]).map(|file| format!("data/{file}")));
        files.iter().for_each(|file| desktop.sandbox.write(file, contents));
        win(&desktop, "").terminate();

        let messages = desktop.messages();
        assert!(messages.lines().any(|line| line.contains("profile.toml") && line.contains(cause)), "{messages}");
        assert!(files.iter().all(|file| fs::read(desktop.sandbox.path(file)).unwrap() == contents));
        assert!(desktop.sandbox.read("data/profile.standby.toml").contains("wins = 1"));
    }
}

#[test]
fn bad_values_are_told_with_their_lines_and_a_round_played_on_a_broken_profile_joins_it_once_it_is_mended() {
    let desktop = Desktop::start();
    let profile = "# Mine.\nformat = 1\n[games.sushi.own]\nis_opened = true\ngold = 222.0\n";
    let settings = "format = 1\nmusic_percent = -5\n[controls.keys]\nfire = ['Spcae']\n";
    desktop.sandbox.write("data/settings.toml", settings);
    desktop.sandbox.write("data/profile.toml", format!("{profile}[broken"));
    win(&desktop, "").terminate();
    let messages = desktop.messages();
    for place in ["settings.toml:2: `music_percent`", "settings.toml:4: `fire`", "profile.toml:6:"] {
        assert!(messages.contains(place), "{messages}");
    }

    desktop.sandbox.write("data/profile.toml", profile);
    win(&desktop, "").terminate();
    let saved = desktop.sandbox.read("data/profile.toml");
    assert!(saved.starts_with("# Mine.") && saved.contains("gold = 222.0") && saved.contains("wins = 2"), "{saved}");
    assert!(!desktop.sandbox.path("data/profile.standby.toml").exists());
}

#[test]
fn what_a_crash_left_is_recovered_or_cleared() {
    let desktop = Desktop::start();
    desktop.sandbox.write("data/profile.toml.bak", "format = 1\nplayer = 'Zoë'");
    for leftover in [".lock", ".profile.toml.a1B2c3", "logs/running-with-mods-1", "replays/recent/.a.json.a1B2c3"] {
        desktop.sandbox.write(&format!("data/{leftover}"), "{ half");
    }
    win(&desktop, "").terminate();
    assert!(desktop.sandbox.read("data/profile.toml").contains("name = \"Zoë\""));
    assert!(!desktop.sandbox.path("data/.profile.toml.a1B2c3").exists());
}

#[test]
fn a_score_that_a_full_disk_refuses_is_saved_once_there_is_room() {
    let (desktop, old) = (Desktop::start(), "format = 1\nplayer = 'Zoë'");
    desktop.sandbox.write("data/profile.toml", old);
    // The backup is the first thing that a save writes.
    std::os::unix::fs::symlink("/dev/full", desktop.sandbox.path("data/profile.toml.bak")).unwrap();
    let window = win(&desktop, "");
    wait_for("the notice", || desktop.messages().contains("No space left").then_some(()));
    assert_eq!(desktop.sandbox.read("data/profile.toml"), old);
    fs::remove_file(desktop.sandbox.path("data/profile.toml.bak")).unwrap();
    window.terminate();
    assert!(desktop.sandbox.read("data/profile.toml").contains("wins = 1"));
}

#[test]
fn with_a_folder_that_cannot_be_written_it_says_so_and_plays_and_saves_once_it_can() {
    let desktop = Desktop::start();
    // No permission stops root, but a file in the folder's way stops anyone.
    desktop.sandbox.write("blocked", "");
    let window = win(&desktop, "--data-dir blocked/data");
    wait_for("the notice", || desktop.messages().contains("not saved yet").then_some(()));
    fs::remove_file(desktop.sandbox.path("blocked")).unwrap();
    window.terminate();
    let profile: toml::Table = desktop.sandbox.read("blocked/data/profile.toml").parse().unwrap();
    let score = &profile["games"]["hero"]["levels"].as_table().unwrap().values().next().unwrap()["scores"][0];
    let replay = format!("replay blocked/data/replays/{} --verify", score["replay"].as_str().unwrap());
    assert_eq!(desktop.sandbox.json(&replay)["score"].as_i64(), score["score"].as_integer());
}
