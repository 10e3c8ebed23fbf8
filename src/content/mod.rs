//! Every shader, picture, sound and level, found by name in one stack of sources.

mod built_in;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, PoisonError};

use crate::problem::Problem;

pub type Bytes = Cow<'static, [u8]>;

/// A set of files under names such as `shaders/bubble.wgsl`: lower case, with forward slashes.
pub trait Source: Send + Sync {
    fn read(&self, name: &str) -> Option<Bytes>;

    /// The full names of all files below `folder`, at any depth.
    fn list(&self, folder: &str) -> Vec<String>;
}

/// The stack. Clones are cheap and share one list of problems, so any thread can load from it.
#[derive(Clone)]
pub struct Content {
    /// Topmost first.
    sources: Arc<[Box<dyn Source>]>,
    problems: Arc<Mutex<Vec<Problem>>>,
}

impl Content {
    pub fn built_in() -> Self {
        Self::stacked(Vec::new())
    }

    /// `sources`, topmost first, over the built-in files.
    pub fn stacked(mut sources: Vec<Box<dyn Source>>) -> Self {
        sources.push(Box::new(built_in::BuiltIn));
        Self { sources: sources.into(), problems: Arc::default() }
    }

    /// The first file that `parse` accepts, trying each of `names` in a source before the source below.
    ///
    /// A broken file costs only itself: it is reported, and the search goes on.
    pub fn load<T>(&self, names: &[&str], mut parse: impl FnMut(&str, Bytes) -> Result<T, Problem>) -> Option<T> {
        let mut found = false;
        for (source, name) in self.sources.iter().flat_map(|source| names.iter().map(move |name| (source, name))) {
            let Some(bytes) = source.read(name) else { continue };
            found = true;
            match parse(name, bytes) {
                Ok(value) => return Some(value),
                Err(problem) => self.report(problem.in_file(name)),
            }
        }
        if !found {
            self.report(Problem::new("there is no such file").in_file(names.join(" or ")));
        }
        None
    }

    /// The names below `folder` in any source, sorted.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let names: BTreeSet<_> = self.sources.iter().flat_map(|source| source.list(folder)).collect();
        names.into_iter().collect()
    }

    /// Keeps a problem for [`Self::take_problems`], which is how it reaches the user.
    pub fn report(&self, problem: Problem) {
        let mut problems = self.problems.lock().unwrap_or_else(PoisonError::into_inner);
        if !problems.contains(&problem) {
            problems.push(problem);
        }
    }

    pub fn take_problems(&self) -> Vec<Problem> {
        std::mem::take(&mut self.problems.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

/// Files held in memory, as tests lay them over the built-in ones.
#[cfg(test)]
impl Source for Vec<(&'static str, Vec<u8>)> {
    fn read(&self, name: &str) -> Option<Bytes> {
        self.iter().find(|(held, _)| *held == name).map(|(_, bytes)| bytes.clone().into())
    }

    fn list(&self, folder: &str) -> Vec<String> {
        self.iter().map(|(name, _)| name.to_string()).filter(|name| name.starts_with(&format!("{folder}/"))).collect()
    }
}
