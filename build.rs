//! Follows the built-in files, and gives the Windows programs their icon and version.

fn main() {
    // `include_dir!` cannot tell cargo what it read, so an edited asset would otherwise not be rebuilt in.
    for path in ["assets", "levels", "mods", "shaders", "packaging/popcade.ico"] {
        println!("cargo::rerun-if-changed={path}");
    }
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let mut resource = winresource::WindowsResource::new();
        resource.set_icon("packaging/popcade.ico").set("ProductName", "Popcade").set("FileDescription", "Popcade");
        // A lint from another system has no resource compiler, and needs none.
        if let Err(error) = resource.compile() {
            println!("cargo::warning=the programs will have no icon: {error}");
        }
    }
}
