use std::fs;
use std::io::Cursor;
use std::path::Path;
use std::time::{Duration, Instant, SystemTime};

use proptest::prelude::*;

use super::crash_marker::{CrashMarker, signed_in_at};
use super::manifest::Manifest;
use super::*;
use crate::base::Problem;
use crate::engine::content::{Content, ContentSource};
use crate::testing::{seeded, write_files, zip};

const POST: &str = "shaders/post.wgsl";

fn zipped(bytes: Vec<u8>) -> Result<ModPack, Problem> {
    ModPack::zipped(Path::new("m.zip"), Cursor::new(bytes))
}

fn text_of(content: &Content, name: &str) -> String {
    content.load(&[name], |_, bytes| Ok(crate::base::text::decode(&bytes))).unwrap()
}

fn installed(folder: &Path) -> ModLocations {
    ModLocations { installed: Some(folder.to_owned()), ..ModLocations::default() }
}

#[test]
fn a_zip_as_people_make_it_has_the_usual_names() {
    let files = [
        ("My Mod/Shaders/POST.wgsl", "mine"),
        ("My Mod\\MOD.TOML", "name = 'Mine'"),
        ("My Mod/.DS_Store", ""),
        ("My Mod/shaders/._POST.wgsl", ""),
        ("__MACOSX/My Mod/shaders/post.wgsl", ""),
    ];
    let pack = zipped(zip(&files)).unwrap();
    assert_eq!(Vec::from_iter(pack.names()), ["mod.toml", POST]);
    assert_eq!((&*pack.read(POST).unwrap(), &*pack.manifest.name, pack.warnings.len()), (&b"mine"[..], "Mine", 0));
}

#[test]
fn no_zip_entry_leads_out_of_the_mod() {
    let names =
        ["../shaders/post.wgsl", "/shaders/post.wgsl", "C:/shaders/post.wgsl", "shaders/post.wgsl@", "shaders/../../x"];
    let pack = zipped(zip(&names.map(|name| (name, "../outside")))).unwrap();
    assert_eq!((pack.names().count(), pack.warnings.len()), (0, names.len()));
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_only_within_the_mod() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name| folder.path().join(name);
    write_files(folder.path(), &[("outside/secret.wgsl", "secret"), ("mod/shaders/own.wgsl", "own")]);
    for (target, link) in [
        ("own.wgsl", "mod/shaders/bubble.wgsl"),
        ("../../outside/secret.wgsl", "mod/shaders/post.wgsl"),
        ("../outside", "mod/assets"),
    ] {
        std::os::unix::fs::symlink(target, at(link)).unwrap();
    }
    let pack = ModPack::open(&at("mod"), None).unwrap();
    assert_eq!(Vec::from_iter(pack.names()), ["shaders/bubble.wgsl", "shaders/own.wgsl"]);
    assert!(pack.warnings.iter().all(|warning| warning.message.contains("leads out")) && pack.warnings.len() == 2);

    fs::remove_file(at("mod/shaders/own.wgsl")).unwrap();
    std::os::unix::fs::symlink("../../outside/secret.wgsl", at("mod/shaders/own.wgsl")).unwrap();
    assert!(pack.read("shaders/own.wgsl").is_err());
}

#[test]
fn a_mod_or_a_file_over_its_limit_is_refused_unread() {
    let names = Vec::from_iter((0..=20_000).map(|index| format!("levels/{index}")));
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stored = zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    names.iter().for_each(|name| writer.start_file(name, stored).unwrap());
    assert!(zipped(writer.finish().unwrap().into_inner()).err().unwrap().message.contains("20,000 files"));

    let pack = zipped(zip(&[(POST, vec![b' '; (256 << 10) + 1])])).unwrap();
    assert_eq!(pack.read(POST).unwrap_err().message, "a shader may be at most 256 KiB");

    // The size that the zip's directory states, which is 24 bytes into its entry.
    let stating = |size: u32| {
        let mut bytes = zip(&[(POST, [b' '; 9000])]);
        let entry = bytes.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap();
        bytes[entry + 24..][..4].copy_from_slice(&size.to_le_bytes());
        zipped(bytes)
    };
    assert!(stating(2 << 30).err().unwrap().message.contains("at most 1 GiB"));
    assert!(stating(10).unwrap().read(POST).is_err());
}

#[test]
fn mods_stack_file_by_file_in_the_chosen_order_beneath_those_that_are_named() {
    let folder = tempfile::tempdir().unwrap();
    let files = [
        ("in/a/shaders/post.wgsl", "a"),
        ("in/a/shaders/bubble.wgsl", "a"),
        ("x/shaders/post.wgsl", "x"),
        ("y/shaders/post.wgsl", "y"),
    ];
    write_files(folder.path(), &files);
    write_files(folder.path(), &[("in/b.zip", zip(&[(POST, "b")])), ("in/broken.zip", b"PK".to_vec())]);
    let library = ModLibrary::open(installed(&folder.path().join("in")), ModChoices::default(), None);
    let texts = |library: &ModLibrary| {
        [POST, "shaders/bubble.wgsl"].map(|name| text_of(library.content(), name)[..1].to_owned())
    };
    assert_eq!(texts(&library), ["a", "a"]);
    assert!(library.content().take_problems()[0].to_string().contains("broken.zip: this is not a zip"));

    library.choose(ModChoices { order: vec!["b".into(), "a".into()], ..ModChoices::default() });
    assert_eq!(texts(&library), ["b", "a"]);
    library.choose(ModChoices { off: ["a".into()].into(), ..ModChoices::default() });
    assert_eq!(texts(&library), ["b", "/"]);
    let named = ["x", "y"].map(|name| folder.path().join(name)).into();
    assert_eq!(
        texts(&ModLibrary::open(ModLocations { named, ..library.locations().clone() }, ModChoices::default(), None)),
        ["y", "a"]
    );
}

/// A data folder in which one mod is installed.
struct FolderWithMod(tempfile::TempDir);

impl FolderWithMod {
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.save_shader("first");
        folder
    }

    fn save_shader(&self, text: &str) {
        write_files(self.0.path(), &[("mods/a/shaders/post.wgsl", text)]);
    }

    /// Starts a run. Dropping it is a sudden end.
    fn start(&self) -> ModLibrary {
        ModLibrary::open(installed(&self.0.path().join("mods")), ModChoices::default(), Some(self.0.path()))
    }

    /// Whether a start in a session that began at `signed_in` blames the mod.
    fn is_blamed(&self, signed_in: Option<u64>) -> bool {
        CrashMarker::begin_in_session(self.0.path(), || signed_in).1.contains("a")
    }
}

fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs()
}

#[test]
fn only_a_run_that_died_with_mods_on_has_them_held_back() {
    let folder = FolderWithMod::new();
    folder.start().remove_crash_marker();
    let running = folder.start();
    assert_eq!((running.suspects().len(), running.active().len()), (0, 1));
    drop(running);
    let after_crash = folder.start();
    assert_eq!((after_crash.suspects().len(), after_crash.active().len()), (1, 0));
}

#[test]
fn a_shutdown_is_no_crash_while_the_mods_are_steady() {
    let folder = FolderWithMod::new();
    let is_blamed_after = |signed_in, meanwhile: &dyn Fn(&ModLibrary)| {
        let running = folder.start();
        running.set_steady(true);
        meanwhile(&running);
        drop(running);
        folder.is_blamed(signed_in)
    };
    let (same_session, next_session) = (Some(now() - 3600), Some(now() + 3600));
    assert!(!is_blamed_after(next_session, &ModLibrary::refresh));
    assert!(is_blamed_after(same_session, &|_| {}));
    assert!(is_blamed_after(None, &|_| {}));
    assert!(is_blamed_after(next_session, &|running| running.set_steady(false)));
    assert!(is_blamed_after(next_session, &|running| {
        folder.save_shader("one that freezes the computer");
        running.refresh();
    }));
}

#[test]
fn the_marker_of_version_0_1_is_a_crash_in_any_session() {
    let folder = FolderWithMod::new();
    write_files(folder.0.path(), &[("running-with-mods-7", r#"["a"]"#)]);
    assert!(folder.is_blamed(Some(now() + 3600)));
}

#[test]
fn the_system_tells_when_this_session_began() {
    // The system rounds its times to whole seconds.
    assert!((1..=now() + 1).contains(&signed_in_at().unwrap()));
}

#[test]
fn the_watcher_sees_every_way_of_saving() {
    let folder = tempfile::tempdir().unwrap();
    let (mods, file) = (folder.path().join("mods"), folder.path().join("mods/a").join(POST));
    fs::create_dir(&mods).unwrap();
    let library = ModLibrary::open(installed(&mods), ModChoices::default(), None);
    let _watcher = ModWatcher::start(library.clone(), Vec::new()).unwrap();
    let mut seen = library.content().revision();
    let mut expect = |start: &str| {
        let began = Instant::now();
        while library.content().changes(&mut seen).is_none() || !text_of(library.content(), POST).starts_with(start) {
            assert!(began.elapsed() < Duration::from_secs(60), "gave up waiting for {start}");
            std::thread::sleep(Duration::from_millis(5));
        }
    };
    write_files(&mods, &[("a/shaders/post.wgsl", "new")]);
    expect("new");
    fs::write(&file, "truncated").unwrap();
    expect("truncated");
    write_files(&mods, &[("a/shaders/post.wgsl", "renamed")]);
    expect("renamed");
    fs::remove_dir_all(mods.join("a")).unwrap();
    expect("// The last pass");
    write_files(&mods, &[("a.zip", zip(&[(POST, "zipped")]))]);
    expect("zipped");
}

#[test]
fn a_bad_manifest_names_its_line_and_cause() {
    for (text, expected) in [
        ("format = 2", "line 1: this mod has format 2 and needs a newer Popcade"),
        ("[[value]]\nname = 'my glow'", "line 2: a shader could not say `iValue.my glow`"),
        ("[[value]]\nname = 'a'\nmin = 2\nmax = 1", "line 4: `max` must be above `min`"),
        ("[[value]]\nname = 'a'\n[[value]]\nname = 'a'", "line 4: there is already a value called `a`"),
        ("\nchannels = ['a.mp3']", "line 2: `channels` must be a list of up to 4"),
    ] {
        let problem = Manifest::read(text, "m", &mut Vec::new()).unwrap_err().to_string();
        assert!(problem.starts_with(expected), "{problem}");
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn whatever_a_zip_lists_no_name_climbs_out(
        paths in prop::collection::btree_set(r"((\.\.|\.|shaders|A|c:)?[/\\]){0,4}[a-c]\.wgsl", 1..6),
    ) {
        let pack = zipped(zip(&Vec::from_iter(paths.iter().map(|path| (path.as_str(), "x"))))).unwrap();
        for name in pack.names() {
            prop_assert!(name.split('/').all(|part| !["", ".", "..", "c:"].contains(&part)), "{name}");
            prop_assert_eq!(&*pack.read(name).unwrap(), b"x");
        }
    }
}

#[test]
fn versions_are_ordered_by_their_numbers() {
    let keys = ["", "0.9", "1.0-beta2", "1.0-beta10", "v1", "1.9", "1.10", "2026-01-02"]
        .map(|version| Manifest { version: version.to_owned(), ..Manifest::plain("m") }.version_key());
    assert!(keys.windows(2).all(|pair| pair[0] < pair[1]));
}

#[test]
fn of_two_copies_with_one_id_only_the_newer_is_used() {
    let folder = tempfile::tempdir().unwrap();
    for (name, version) in [("a", "1.9"), ("b", "1.10")] {
        let manifest = format!("id = 'glow'\nversion = '{version}'");
        write_files(&folder.path().join(name), &[("mod.toml", &*manifest), (POST, version)]);
    }
    let library = ModLibrary::open(installed(folder.path()), ModChoices::default(), None);
    assert_eq!((library.active_ids(), text_of(library.content(), POST)), (vec!["glow".to_owned()], "1.10".to_owned()));
}
