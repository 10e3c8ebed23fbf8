//! Whether the program is running from the project's own sources.

use std::env;
use std::path::{Path, PathBuf};

/// The checkout that `cargo run` names, or that the program lies in. No path is compiled in, so a copy of the program
/// that has been installed or packaged never reads from where it was built.
pub fn find_checkout() -> Option<PathBuf> {
    let (named, program) = (env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from), env::current_exe().ok());
    let around =
        program.iter().flat_map(|program| program.ancestors().take(5).take_while(|folder| !folder.ends_with("dist")));
    let is_checkout =
        |folder: &&Path| ["Cargo.toml", "shaders/engine/contract.wgsl"].iter().all(|file| folder.join(file).is_file());
    named.as_deref().into_iter().chain(around).find(is_checkout).map(Path::to_owned)
}
