use super::*;
use crate::testing::{one_pixel, write_files};

const REPLAY: &str = r#"{"format": 1, "game": "hero", "rules": 1, "seed": "1", "level": "#;

fn refusal(outputs: &mut Outputs, path: &Path, kind: OutputKind) -> String {
    outputs.claim("--out", path, kind).unwrap_err().downcast::<RefusedOutput>().unwrap().to_string()
}

#[test]
fn only_an_empty_file_or_one_of_the_same_kind_is_replaced_without_force() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    write_files(folder.path(), &[("empty", vec![]), ("picture", one_pixel([1, 2, 3])), ("replay", REPLAY.into())]);
    let mut outputs = Outputs::new(false);
    assert!(refusal(&mut outputs, &path("replay"), OutputKind::Picture).contains("is not a PNG picture"));
    assert!(refusal(&mut outputs, &path("picture"), OutputKind::Replay).contains("--force"));
    assert!(refusal(&mut outputs, &path("new.JPG"), OutputKind::Picture).contains("should end in .png"));
    for name in ["empty", "picture", "new/folder/tmp.x7Qz"] {
        outputs.claim("--out", &path(name), OutputKind::Picture).unwrap().write("new").unwrap();
        assert_eq!(fs::read(path(name)).unwrap(), b"new");
    }
    Outputs::new(true).claim("--out", &path("replay"), OutputKind::Picture).unwrap();
}

#[test]
fn nothing_is_touched_until_there_is_something_to_write() {
    let folder = tempfile::tempdir().unwrap();
    let (old, mut outputs) = (folder.path().join("old"), Outputs::new(true));
    fs::write(&old, "the old log").unwrap();
    let mut streams = [&old, &folder.path().join("new/log")]
        .map(|path| outputs.claim("--out", path, OutputKind::FrameLog).unwrap().into_stream());
    streams.iter_mut().for_each(|stream| stream.flush().unwrap());
    assert_eq!((fs::read_dir(&folder).unwrap().count(), &*fs::read_to_string(&old).unwrap()), (1, "the old log"));
    streams[0].write_all(b"new").unwrap();
    assert_eq!(fs::read(&old).unwrap(), b"new");
}

#[cfg(unix)]
#[test]
fn no_spelling_or_link_reaches_an_input_or_another_output_even_with_force() {
    use std::os::unix::fs::symlink;

    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    write_files(folder.path(), &[("real/input", REPLAY)]);
    fs::hard_link(path("real/input"), path("hard")).unwrap();
    for (target, link) in [("real/input", "soft"), ("real", "alias"), ("real/later", "dangling"), ("loop", "loop")] {
        symlink(target, path(link)).unwrap();
    }
    let mut outputs = Outputs::new(true).reading([path("real/input")]);
    for name in ["real/./input", "hard", "soft", "alias/input", "absent/../real/input"] {
        assert!(refusal(&mut outputs, &path(name), OutputKind::Replay).ends_with("this command reads"), "{name}");
    }
    outputs.claim("--trace", &path("real/later"), OutputKind::Trace).unwrap();
    for name in ["real/later", "alias/later", "dangling", "absent/../real/later"] {
        assert!(refusal(&mut outputs, &path(name), OutputKind::Replay).ends_with("--trace writes"), "{name}");
    }
    assert_eq!(resolve(&path("loop"), &mut { MAX_LINKS }).file_name().unwrap(), "loop");
    for _ in 0..2 {
        outputs.claim("--out", Path::new("/dev/null"), OutputKind::Trace).unwrap().write("lost").unwrap();
    }
}

#[test]
fn a_series_passes_over_files_that_nobody_named() {
    for (force, expected) in [(false, ["r.json", "r-5.json", "r-6.json"]), (true, ["r.json", "r-2.json", "r-5.json"])] {
        let folder = tempfile::tempdir().unwrap();
        write_files(folder.path(), &[("r.json", REPLAY), ("r-2.json", REPLAY), ("r-3.json", "someone's notes")]);
        let mut outputs = Outputs::new(force);
        outputs.claim("--trace", &folder.path().join("r-4.json"), OutputKind::Trace).unwrap();
        let series = outputs.claim_series("--record", &folder.path().join("r.json"), OutputKind::Replay).unwrap();
        expected.into_iter().for_each(|name| assert_eq!(series.claim_next().unwrap().path(), folder.path().join(name)));
    }
}
