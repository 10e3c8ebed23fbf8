//! `include_dir!` cannot tell cargo what it read, so an edited asset would otherwise not be rebuilt in.

fn main() {
    for folder in ["assets", "levels", "mods", "shaders"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
