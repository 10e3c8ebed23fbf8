//! A shader's text with all that it includes, in which every line knows the file that it came from.

use std::fmt::Display;

use super::role::{common_file, is_shadertoy};
use crate::base::{Problem, text};
use crate::engine::content::{FileKind, FoundFile};

const MAX_FILES: usize = 64;

#[derive(Default)]
pub struct SourceListing {
    pub text: String,
    /// Each file's name and path. The shader's own is the first.
    files: Vec<(String, String)>,
    /// For each line of `text`, the index of its file and its number there.
    origins: Vec<(usize, usize)>,
}

impl SourceListing {
    /// `own` is the text of `file`.
    pub fn of(file: &FoundFile, own: &str) -> Result<Self, Problem> {
        let mut listing = Self { files: vec![(file.name.to_owned(), file.path())], ..Self::default() };
        let common = common_file(file.name);
        if is_shadertoy(file.name) && file.source.has(&common) {
            listing.include(&FoundFile { name: &common, ..*file })?;
        }
        listing.add(0, file, own)?;
        FileKind::Shader.limit().check(listing.text.len() as u64).map(|()| listing)
    }

    /// The names of the files besides the shader's own.
    pub fn parts(&self) -> impl Iterator<Item = &str> {
        self.files.iter().skip(1).map(|(name, _)| name.as_str())
    }

    /// Moves a problem from a line of the listing to that line's own file, and has it quote the line.
    pub fn locate(&self, problem: Problem) -> Problem {
        let index = problem.line.map(|line| line.clamp(1, self.origins.len().max(1)) - 1);
        let Some((index, &(file, line))) = index.and_then(|index| Some((index, self.origins.get(index)?))) else {
            return problem;
        };
        let (file, excerpt) = ((file > 0).then(|| self.files[file].1.clone()), self.text.lines().nth(index));
        Problem { file, line: Some(line), excerpt: excerpt.map(Box::from), ..problem }
    }

    fn include(&mut self, file: &FoundFile) -> Result<(), Problem> {
        // A file comes only once, so that two may include a third, or each other.
        if self.files.iter().all(|(name, _)| name != file.name) {
            self.files.push((file.name.to_owned(), file.path()));
            self.add(self.files.len() - 1, file, &text::decode(&file.source.read(file.name)?))?;
        }
        Ok(())
    }

    fn add(&mut self, index: usize, file: &FoundFile, own: &str) -> Result<(), Problem> {
        for (line, number) in own.lines().zip(1..) {
            self.text.extend([line, "\n"]);
            self.origins.push((index, number));
            let Some(wanted) = line.trim_start().strip_prefix("#include") else { continue };
            let refuse = |message: &dyn Display| self.locate(Problem::at(self.origins.len(), message));
            let Some(path) = wanted.trim_start().strip_prefix('"').and_then(|rest| Some(rest.split_once('"')?.0))
            else {
                return Err(refuse(&"write the file's name in double quotes, as in `#include \"noise.wgsl\"`"));
            };
            let places = [beside(file.name, path), beside("", path)];
            let is_alike = |name: &String| {
                FileKind::of(name) == Some(FileKind::Shader) && is_shadertoy(name) == is_shadertoy(file.name)
            };
            let Some(name) = places.into_iter().flatten().find(|name| is_alike(name) && file.source.has(name)) else {
                return Err(refuse(&format_args!("this mod has no shader `{path}` in the same language to include")));
            };
            if self.files.len() == MAX_FILES {
                return Err(refuse(&format_args!("a shader may be made of at most {MAX_FILES} files")));
            }
            self.text.truncate(self.text.len() - line.len() - 1);
            self.origins.pop();
            self.include(&FoundFile { name: &name, ..*file })?;
        }
        Ok(())
    }
}

/// The name that `path` leads to from the folder of the file called `name`, unless that is outside the mod.
fn beside(name: &str, path: &str) -> Option<String> {
    let (mut parts, path) = (Vec::from_iter(name.split('/')), text::written_path(path));
    parts.pop();
    for part in path.split('/') {
        match part {
            "." => {}
            ".." => _ = parts.pop()?,
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}
