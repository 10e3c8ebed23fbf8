//! The rules of the code's own layout, checked by reading it. `docs/architecture.md` gives the reasons for them.

use std::collections::{BTreeMap, BTreeSet};

use crate::testing::{SourceFile, source_files};

/// From the bottom up. A layer imports only from those before it.
const LAYERS: [&str; 13] = [
    "base",
    "sim",
    "engine",
    "ui",
    "game_api",
    "games",
    "room",
    "authoring",
    "measuring",
    "app",
    "shell",
    "tools",
    "cli",
];

/// Each of these crates is named in one folder only.
const CONFINED_CRATES: [(&str, &str); 14] = [
    ("winit", "shell/window/"),
    ("accesskit", "shell/window/"),
    ("accesskit_winit", "shell/window/"),
    ("arboard", "shell/window/"),
    ("gilrs", "shell/window/"),
    ("wgpu", "engine/render/"),
    ("cpal", "engine/audio/device/"),
    ("iroh", "engine/net/quic/"),
    ("mdns_sd", "engine/net/quic/"),
    ("tokio", "engine/net/quic/"),
    ("if_addrs", "engine/net/quic/"),
    ("clap", "cli/"),
    ("taffy", "ui/tree/"),
    ("fluent_bundle", "ui/messages/"),
];

fn program_files() -> impl Iterator<Item = SourceFile> {
    source_files().filter(|file| !file.is_test && file.path.contains('/') && !file.path.starts_with("bin/"))
}

fn height_of(layer: &str) -> usize {
    let height = LAYERS.into_iter().position(|known| known == layer);
    height.unwrap_or_else(|| panic!("`{layer}` is not a layer"))
}

fn module_of(file: &SourceFile) -> Vec<String> {
    let path = file.path.trim_end_matches(".rs").trim_end_matches("/mod");
    path.split('/').map(String::from).collect()
}

/// Every path into this crate that `file` names, from the crate's root. A list in braces gives a path for each name.
fn imports_of(file: &SourceFile) -> Vec<Vec<String>> {
    let (code, mut imports) = (file.code(), Vec::new());
    let is_in_path = |c: char| c.is_alphanumeric() || matches!(c, '_' | ':');
    let starts = code.match_indices("crate::").chain(code.match_indices("super::"));
    for (start, _) in starts.filter(|&(start, _)| !code[..start].ends_with(is_in_path)) {
        let (stem, rest) = code[start..].split_at(code[start..].find(|c| !is_in_path(c)).unwrap());
        let names = rest.strip_prefix('{').map_or("", |list| &list[..list.find('}').unwrap()]);
        for name in names.split(',') {
            let mut path = module_of(file);
            for segment in format!("{stem}{}", name.trim()).split("::") {
                match segment {
                    "crate" => path.clear(),
                    "super" => _ = path.pop(),
                    _ => path.push(segment.to_owned()),
                }
            }
            imports.push(path);
        }
    }
    imports
}

fn assert_none(faults: impl Iterator<Item = String>) {
    let faults = Vec::from_iter(faults);
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

/// The imports of the program's files that `is_wrong` objects to. It is given the importing module and the import.
fn wrong_imports(is_wrong: impl Fn(&[String], &[String]) -> bool) -> impl Iterator<Item = String> {
    program_files().flat_map(move |file| {
        let wrong = imports_of(&file).into_iter().filter(|import| is_wrong(&module_of(&file), import));
        Vec::from_iter(wrong.map(|import| format!("{} imports {}", file.path, import.join("::"))))
    })
}

#[test]
fn a_layer_imports_only_from_those_below_it() {
    assert_none(wrong_imports(|module, import| height_of(&import[0]) > height_of(&module[0])));
}

#[test]
fn no_game_imports_another_and_nothing_else_imports_one() {
    let is_game = |name: &String| crate::games::ALL.iter().any(|game| game.name() == name);
    let game_of = |path: &[String]| path.get(1).filter(|name| path[0] == "games" && is_game(name)).cloned();
    assert_none(wrong_imports(|module, import| game_of(import).is_some() && game_of(import) != game_of(module)));
}

#[test]
fn rules_levels_and_bots_import_only_the_simulation_and_the_base() {
    let is_pure = |path: &[String]| path.iter().any(|part| ["rules", "level", "bot"].contains(&part.as_str()));
    assert_none(wrong_imports(|module, import| {
        let is_allowed = height_of(&import[0]) <= height_of("sim") || (import[0] == "games" && is_pure(import));
        module[0] == "games" && is_pure(module) && !is_allowed
    }));
}

#[test]
fn the_parts_of_a_layer_import_each_other_in_no_circle() {
    let parts = BTreeSet::from_iter(program_files().filter_map(|file| Some(module_of(&file).get(..2)?.join("::"))));
    let mut uses = BTreeMap::<String, BTreeSet<String>>::new();
    for file in program_files() {
        let Some(part) = module_of(&file).get(..2).map(|part| part.join("::")) else { continue };
        let used = imports_of(&file).into_iter().filter_map(|import| Some(import.get(..2)?.join("::")));
        uses.entry(part.clone()).or_default().extend(used.filter(|used| parts.contains(used) && *used != part));
    }
    // Parts that use nothing, or that nothing uses, are taken away until only circles are left.
    loop {
        let before = uses.clone();
        uses.retain(|part, used| {
            used.retain(|used| before.contains_key(used));
            !used.is_empty() && before.values().any(|others| others.contains(part))
        });
        if uses == before {
            break;
        }
    }
    assert_none(uses.iter().map(|(part, used)| format!("{part} imports {used:?}")));
}

#[test]
fn each_platform_crate_is_named_in_one_folder() {
    assert_none(program_files().flat_map(|file| {
        let strays = CONFINED_CRATES
            .into_iter()
            .filter(|(name, folder)| file.code().contains(&format!("{name}::")) && !file.path.starts_with(folder));
        Vec::from_iter(strays.map(|(name, _)| format!("{} names {name}", file.path)))
    }));
}

#[test]
fn no_two_types_have_the_same_name() {
    let mut files_by_name = BTreeMap::<String, Vec<String>>::new();
    for file in source_files() {
        for line in file.text.lines() {
            let mut words = line.split_whitespace().skip_while(|word| word.starts_with("pub") || word.ends_with(')'));
            // An indented `type` belongs to a trait or to an implementation of one.
            let declares =
                |word: &&str| ["struct", "enum", "trait"].contains(word) || (*word == "type" && !line.starts_with(' '));
            // A name that begins with `$` is a macro's.
            if let (Some(_), Some(rest)) =
                (words.next().filter(declares), words.next().filter(|rest| !rest.starts_with('$')))
            {
                let name = rest.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap_or_default();
                files_by_name.entry(name.to_owned()).or_default().push(file.path.clone());
            }
        }
    }
    assert!(files_by_name.contains_key("GameDef"));
    let shared = files_by_name.into_iter().filter(|(_, files)| files.len() > 1);
    assert_none(shared.map(|(name, files)| format!("{name} is declared in {}", files.join(" and "))));
}

/// So no test that drives the application, however randomly, can open a socket.
#[test]
fn only_the_command_line_gives_the_application_the_real_network() {
    let users =
        source_files().filter(|file| file.code().contains("QuicNetwork::new") && file.path != "architecture.rs");
    assert_eq!(Vec::from_iter(users.map(|file| file.path)), ["cli/options.rs"]);
}
