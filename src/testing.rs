//! What tests in several modules share.

use std::io::{Cursor, Write};
use std::path::Path;

use glam::UVec2;
use proptest::test_runner::{Config, RngSeed};
use tempfile::TempDir;

use crate::base::DataDir;
use crate::engine::mods::{ModLibrary, ModLocations};
use crate::engine::profile::{Saved, Settings};
use crate::shell::headless::Headless;

/// Property tests run the same cases everywhere, so a failure can always be repeated.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}

/// The application on its first screen, with an empty data folder that lasts as long as the second value.
pub fn shell(size: UVec2) -> (Headless, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    (shell_in(folder.path(), size), folder)
}

pub fn shell_in(folder: &Path, size: UVec2) -> Headless {
    let mut shell = undrawn_shell(folder, size);
    shell.settle();
    shell
}

/// As [`shell`], but it takes over the canvas of `earlier`, and so need not paint its sprites again.
pub fn shell_after(earlier: Headless) -> (Headless, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let mut shell = Headless { canvas: earlier.canvas, ..undrawn_shell(folder.path(), earlier.size) };
    shell.settle();
    (shell, folder)
}

fn undrawn_shell(folder: &Path, size: UVec2) -> Headless {
    let places = ModLocations { installed: Some(folder.join("mods")), ..ModLocations::default() };
    let choices = Saved::<Settings>::load(&DataDir::at(folder.to_owned())).0.mods.clone();
    let mods = ModLibrary::open(places, choices, Some(&folder.join("logs")));
    Headless::new(mods, DataDir::at(folder.to_owned()), size)
}

/// A PNG file of these samples. A paletted one has the single colour 1, 2, 3.
pub fn png(size: UVec2, colour: png::ColorType, depth: png::BitDepth, samples: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, size.x, size.y);
    encoder.set_color(colour);
    encoder.set_depth(depth);
    if colour == png::ColorType::Indexed {
        encoder.set_palette(vec![1, 2, 3]);
    }
    encoder.write_header().unwrap().write_image_data(samples).unwrap();
    file
}

pub fn one_pixel(rgb: [u8; 3]) -> Vec<u8> {
    png(UVec2::ONE, png::ColorType::Rgb, png::BitDepth::Eight, &rgb)
}

pub fn write_files(folder: &Path, files: &[(&str, impl AsRef<[u8]>)]) {
    for (name, contents) in files {
        crate::base::write_atomically(&folder.join(name), contents.as_ref()).unwrap();
    }
}

/// A zip of these entries, deflated. A name that ends in `@` is a link.
pub fn zip(files: &[(&str, impl AsRef<[u8]>)]) -> Vec<u8> {
    let (mut writer, options) =
        (zip::ZipWriter::new(Cursor::new(Vec::new())), zip::write::SimpleFileOptions::default());
    for (name, contents) in files {
        match name.strip_suffix('@') {
            Some(link) => writer.add_symlink(link, str::from_utf8(contents.as_ref()).unwrap(), options).unwrap(),
            None => {
                writer.start_file(*name, options).unwrap();
                writer.write_all(contents.as_ref()).unwrap();
            }
        }
    }
    writer.finish().unwrap().into_inner()
}

/// One of the crate's own source files.
pub struct SourceFile {
    /// The path from `src`, with forward slashes.
    pub path: String,
    pub text: String,
    pub is_test: bool,
}

impl SourceFile {
    /// The file's text without comment lines, and without the tests at its end.
    pub fn code(&self) -> String {
        let lines = self.text.lines().take_while(|line| *line != "mod tests {");
        lines.filter(|line| !line.trim_start().starts_with("//")).flat_map(|line| [line, "\n"]).collect()
    }
}

pub fn source_files() -> impl Iterator<Item = SourceFile> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let files = walkdir::WalkDir::new(&root).sort_by_file_name().into_iter().map(Result::unwrap);
    files.filter(|file| file.path().extension().is_some_and(|ending| ending == "rs")).map(move |file| {
        let path = file.path().strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
        let is_test =
            ["tests", "testing", "fixtures", "harness", "architecture"].iter().any(|word| path.contains(word));
        SourceFile { text: std::fs::read_to_string(file.path()).unwrap(), is_test, path }
    })
}
