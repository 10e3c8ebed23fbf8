use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

use super::*;
use crate::base::DataDir;
use crate::engine::content::{Content, FileKind, stem};
use crate::engine::mods::ModPack;
use crate::testing::{one_pixel, write_files};

/// The problems that a check of `folder` finds, without the folder's own path.
fn problems(folder: &Path) -> Vec<String> {
    let (checked, prefix) = (check::path(folder), format!("{}/", folder.display()).replace('\\', "/"));
    let problems = checked.iter().flat_map(|file| file.problems());
    problems.map(|(problem, _)| problem.to_string().replace('\\', "/").replace(&prefix, "")).collect()
}

#[test]
fn the_starter_and_every_example_are_faultless() {
    let folder = tempfile::tempdir().unwrap();
    let own = folder.path().join("Zoë's \u{201c}mod\u{201d}");
    let mods = starter::EXAMPLES.map(|id| (folder.path().join(id), starter::example(id)));
    for (place, files) in mods.into_iter().chain([(own.clone(), starter::starter(&own, false))]) {
        let data = DataDir::at(place.clone());
        starter::write(&data, &place, &files).unwrap();
        assert_eq!(problems(&place), [""; 0]);
        assert!(starter::write(&data, &place, &files).unwrap_err().message.contains("something is there already"));
    }
    assert_eq!(ModPack::open(&own, None).unwrap().manifest.name, "Zoë's \u{201c}mod\u{201d}");
}

#[test]
fn every_built_in_file_is_one_that_a_mod_can_replace() {
    let known = catalogue::names();
    for name in starter::starter(Path::new("all"), true).keys().filter(|name| name.contains('/')) {
        assert_eq!(catalogue::why_unused(name, &known), None, "{name}");
    }
}

#[test]
fn a_file_that_replaces_nothing_is_told_the_nearest_name() {
    let known = catalogue::names();
    for (name, expected) in [
        ("shaders/buble.wgsl", "`shaders/bubble.wgsl`"),
        ("bubble.wgsl", "`shaders/bubble.wgsl`"),
        ("assets/sprites/hero/bmob.png", "`assets/sprites/hero/bomb.png`"),
        ("assets/carriage.svg", "`assets/sprites/hero/carriage.svg`"),
        ("assets/music/heros.wav", "`assets/music/hero.wav`"),
        ("assets/music/hero.m4a", "a `.wav` or `.flac` or `.mp3` or `.oga` or `.ogg` file"),
        ("mod.toml.txt", "`mod.toml`"),
        ("levels/mine.toml", "`levels/hero/`"),
        ("shaders/engine/quad.wgsl", "cannot be replaced"),
    ] {
        let why = catalogue::why_unused(name, &known).unwrap();
        assert!(why.ends_with(expected), "{name}: {why}");
    }
}

#[test]
fn each_file_of_a_mod_is_judged_by_itself() {
    let folder = tempfile::tempdir().unwrap();
    let texts = [
        ("README.txt", "Hello"),
        ("assets/font.ttf", "no font"),
        ("assets/sprites/hero/bomb.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='1' height='1'/>"),
        ("assets/sushi.toml", "format = 1"),
        ("assets/theme.toml", "[colours]\ntext = 'reddish'"),
        ("levels/hero/mine.toml", "format = 1\ngame = 'hero'\nname = 'Mine'\ngrid = 'R?'"),
        ("mod.toml", "channels = ['gone.png']\nnmae = 'x'"),
        ("shaders/post.wgsl", "fn post(p: vec2f) -> vec4f {\n  return 1 +;\n}"),
    ];
    write_files(folder.path(), &texts);
    write_files(folder.path(), &[("assets/sprites/hero/bomb.png", one_pixel([1, 2, 3]))]);
    let expected = [
        "assets/font.ttf: ",
        "assets/sprites/hero/bomb.svg: `assets/sprites/hero/bomb.png` is used instead",
        "assets/sushi.toml:1:1: missing field",
        "assets/theme.toml:2: `text` must be",
        "levels/hero/mine.toml:4: ",
        "mod.toml: the mod has no texture `gone.png`",
        "mod.toml:2: ",
        "shaders/post.wgsl:2:13: ",
    ];
    let found = problems(folder.path());
    assert!(found.len() == expected.len() && found.iter().zip(expected).all(|(a, b)| a.starts_with(b)), "{found:#?}");
}

#[test]
fn a_file_of_which_the_game_would_leave_something_out_fails() {
    let folder = tempfile::tempdir().unwrap();
    let lettered = "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'><text>Hi</text></svg>";
    write_files(folder.path(), &[("assets/sprites/hero/bomb.svg", lettered)]);
    let spec =
        hound::WavSpec { channels: 1, sample_rate: 10, bits_per_sample: 8, sample_format: hound::SampleFormat::Int };
    let mut long = std::io::Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut long, spec).unwrap();
    (0..310).for_each(|_| writer.write_sample(9_i8).unwrap());
    writer.finalize().unwrap();
    write_files(
        folder.path(),
        &["assets/music/hero.wav", "assets/sounds/hero/pop.wav"].map(|name| (name, long.get_ref())),
    );
    assert_eq!(
        Vec::from_iter(check::path(folder.path()).iter().map(|file| file.outcome.is_ok())),
        [true, false, false]
    );
}

#[test]
fn an_ogg_that_ends_in_oga_replaces_a_sound() {
    let folder = tempfile::tempdir().unwrap();
    write_files(folder.path(), &[("assets/music/hero.OGA", include_bytes!("../../tests/cases/sounds/loopend.ogg"))]);
    let checked = check::path(folder.path());
    assert_eq!((checked[0].kind, problems(folder.path())), ("sound", Vec::new()));
    let content = Content::stacked(vec![Arc::new(ModPack::open(folder.path(), None).unwrap())]);
    let found = content.load(&FileKind::Sound.names("assets/music/hero"), |file, _| Ok(file.name.to_owned()));
    assert_eq!(found.unwrap(), "assets/music/hero.oga");
}

#[test]
fn zips_with_deflate64_or_lzma_unpack() {
    for name in ["deflate64", "lzma"] {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/cases/mods/{name}.zip"));
        assert_eq!((check::path(&path).len(), problems(&path)), (2, Vec::new()), "{name}");
    }
}

#[test]
fn a_mod_whose_folders_are_all_misnamed_is_still_taken_for_one() {
    let folder = tempfile::tempdir().unwrap();
    write_files(folder.path(), &[("sprites/hero/barel.png", one_pixel([0; 3])), ("post.wgsl.txt", Vec::new())]);
    let found = problems(folder.path());
    assert!(found[0].ends_with("`post.wgsl`") && found[1].ends_with("`assets/sprites/hero/barrel.png`"), "{found:?}");
}

/// Each row is a folder, and then the names in it without their endings.
#[test]
fn the_guides_table_has_every_name_and_no_other() {
    let mut folders = BTreeMap::<_, BTreeSet<_>>::new();
    for name in catalogue::names() {
        let (folder, file) = name.rsplit_once('/').unwrap();
        folders.entry(folder.to_owned()).or_default().insert(format!("`{}`", stem(file)));
    }
    let row =
        |(folder, names): (String, BTreeSet<String>)| format!("| `{folder}/` | {} |", Vec::from_iter(names).join(" "));
    let expected = Vec::from_iter(folders.into_iter().map(row));
    let table = include_str!("../../docs/modding.md").lines().skip_while(|line| *line != "| Folder | Names |").skip(2);
    assert!(table.take_while(|line| line.starts_with('|')).eq(&expected), "it should be:\n{}", expected.join("\n"));
}

#[test]
fn every_name_that_a_released_mod_may_replace_is_still_one() {
    let names = BTreeSet::from_iter(catalogue::names().iter().map(|name| name.rsplit_once('.').unwrap().0.to_owned()));
    let folders =
        include_str!("../../tests/formats/v1/asset-names.txt").lines().map(|line| line.split_once(": ").unwrap());
    let promised = folders.flat_map(|(folder, stems)| stems.split(' ').map(move |stem| format!("{folder}/{stem}")));
    assert_eq!(Vec::from_iter(promised.filter(|name| !names.contains(name))), [""; 0]);
}

#[test]
fn a_pack_makes_its_own_files_used_and_is_told_at_which_line_it_names_one_that_is_missing() {
    let folder = tempfile::tempdir().unwrap();
    let level = "format = 1\ngame = 'hero'\nname = 'Mine'\ngrid = 'RR'";
    let picture = "<svg xmlns='http://www.w3.org/2000/svg' width='1' height='1'/>";
    let pack = "format = 1\nname = 'Trip'\n[[stretch]]\nname = 'Near'\nscenery = 'trip/Cove'\ntune = 'pier-shor'\n\
        levels = [\n'one',\n'hero/04-bell',\n'too']";
    let files = [
        ("assets/sprites/trip/cove-lights.svg", picture),
        ("assets/sprites/trip/cove.svg", picture),
        ("levels/packs/trip.toml", pack),
        ("levels/packs/trip/one.toml", level),
        ("levels/packs/trip/two.toml", level),
    ];
    write_files(folder.path(), &files);
    assert_eq!(
        problems(folder.path()),
        [
            "levels/packs/trip.toml:10: there is no level `levels/packs/trip/too`; the nearest is `levels/packs/trip/two`",
            "levels/packs/trip.toml:6: there is no sound `assets/music/pier-shor`; the nearest is `assets/music/pier-shore`",
            "levels/packs/trip/two.toml: this is never played; the pack `trip` does not list it",
        ]
    );
}
