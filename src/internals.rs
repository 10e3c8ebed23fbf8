//! Each reader of users' files and of the network, as a function of bytes that panics where a promise is broken. `fuzz/` drives them.

use std::io::Cursor;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use crate::authoring::check;
use crate::base::text;
use crate::engine::audio;
use crate::engine::canvas::{Artwork, Fit};
use crate::engine::content::built_in::BuiltIn;
use crate::engine::content::{Content, FoundFile};
use crate::engine::mods::ModPack;
use crate::engine::mods::manifest::Manifest;
use crate::engine::render::contract;
use crate::game_api::{AnyLevel, Driver, GameDef, library};
use crate::games;
use crate::sim::pack::{PackFile, Trail};
use crate::sim::round::{InputTape, Replay};
use crate::tools::report;
use crate::ui::Theme;

/// A round is played for enough ticks for a first shot to land, and few enough for many tries a second.
const TICKS: u32 = 90;

static FIRST_LEVELS: LazyLock<[(&GameDef, Arc<dyn AnyLevel>); 5]> = LazyLock::new(|| {
    let first = |game| library::built_in(&Content::built_in(), game).remove(0).level.expect("a built-in level loads");
    games::ALL.map(|game| (game, first(game)))
});

type FuzzTarget = fn(&[u8]);

pub const READERS: &[(&str, FuzzTarget)] = &[
    ("level", level),
    ("pack", pack),
    ("script", script),
    ("replay", replay),
    ("import", import),
    ("sound", sound),
    ("picture", picture),
    ("shader", shader),
    ("mod", zipped_mod),
    ("log", frame_log),
    ("room", crate::room::fuzzing::read_messages),
];

fn pack(bytes: &[u8]) {
    let Ok(pack) = PackFile::read(&text::decode(bytes), &mut Vec::new()) else { return };
    let trail = Trail::through(pack.stretches.iter().map(|stretch| &stretch.legs[..]));
    assert!(trail.reached(|_| false, |_| true)[0]);
}

fn level(bytes: &[u8]) {
    let text = text::decode(bytes);
    let Ok(game) = games::of_level(&text) else { return };
    let Ok(level) = (game.rules.read_level)(&text, &mut Vec::new()) else { return };
    let again = reread(game, &level.write());
    assert_eq!((again.write(), again.rules_hash()), (level.write(), level.rules_hash()));
    play(&*level, 1, Driver::Bot);
}

/// The first byte chooses the game.
fn script(bytes: &[u8]) {
    let Some((&choice, script)) = bytes.split_first() else { return };
    let (game, level) = &FIRST_LEVELS[usize::from(choice) % FIRST_LEVELS.len()];
    let Ok(tape) = crate::sim::round::script::read(&text::decode(script), game.rules.commands) else { return };
    play(&**level, 1, hurried(tape));
}

fn replay(bytes: &[u8]) {
    let Ok(replay) = Replay::read(&text::decode(bytes)) else { return };
    assert_eq!(Replay::read(&replay.write()).expect("a written replay reads").write(), replay.write());
    if let Ok(level) = games::of_replay(&replay.game).and_then(|game| game.level_of(&replay)) {
        play(&*level, replay.seed, hurried(replay.tape()));
    }
}

fn import(bytes: &[u8]) {
    let text = text::decode(bytes);
    for (game, import) in games::ALL.into_iter().filter_map(|game| Some((game, game.tools.import.as_ref()?))) {
        if (import.recognises)(&text) {
            (import.convert)(&text, "Imported").iter().flatten().for_each(|level| drop(reread(game, &level.text)));
        }
    }
}

fn sound(bytes: &[u8]) {
    let _ = audio::inspect(bytes.to_vec().into());
}

fn picture(bytes: &[u8]) {
    if let Ok(artwork) = Artwork::read(bytes.to_vec().into()) {
        assert_eq!(artwork.paint(glam::uvec2(9, 7), Fit::Contained).len(), 9 * 7 * 4);
    }
}

fn shader(bytes: &[u8]) {
    for name in ["shader.wgsl", "post.glsl"] {
        let _ = contract::check(&FoundFile { name, source: &BuiltIn }, &text::decode(bytes));
    }
}

/// A zip, or else a `mod.toml` or a theme.
fn zipped_mod(bytes: &[u8]) {
    if let Ok(pack) = ModPack::zipped(Path::new("mod.zip"), Cursor::new(bytes.to_vec())) {
        assert!(pack.names().flat_map(|name| name.split('/')).all(|part| !["", ".", ".."].contains(&part)));
        check::whole_mod(&pack);
    }
    let _ = Theme::read(&text::decode(bytes), &mut Vec::new());
    let _ = games::night::CharmFile::read(&text::decode(bytes), &|_| true, &mut Vec::new());
    let _ = crate::game_api::prizes::PrizeFile::read(&text::decode(bytes), &games::ALL, &|_| true, &mut Vec::new());
    let _ = crate::ui::check_messages(&crate::ui::decode_messages(bytes), true, &mut Vec::new());
    if Manifest::read(&text::decode(bytes), "mod", &mut Vec::new()).is_ok() {
        let post = "fn post(p: vec2f) -> vec4f { return vec4f(); }";
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        zip.start_file("mod.toml", zip::write::SimpleFileOptions::default()).expect("a zip is begun");
        std::io::Write::write_all(&mut zip, bytes).expect("memory is written");
        let source =
            &ModPack::zipped(Path::new("mod.zip"), zip.finish().expect("a zip is ended")).expect("it is a mod");
        contract::check(&FoundFile { name: "shaders/post.wgsl", source }, post)
            .expect("any values that are read can be declared");
    }
}

fn frame_log(bytes: &[u8]) {
    if let Ok(run) = report::LoggedRun::read("log", &text::decode(bytes)) {
        assert!(!report::page(&[run]).contains("<script"));
    }
}

fn reread(game: &GameDef, text: &str) -> Arc<dyn AnyLevel> {
    (game.rules.read_level)(text, &mut Vec::new()).expect("a level that Popcade wrote reads")
}

/// Plays `tape` without its waits, so that the inputs come within the ticks that are played.
fn hurried(mut tape: InputTape) -> Driver {
    tape.inputs.iter_mut().zip(0..).for_each(|(input, tick)| input.tick = tick);
    Driver::Tape(InputTape { ticks: TICKS, ..tape })
}

fn play(level: &dyn AnyLevel, seed: u64, driver: Driver) {
    let mut session = level.start(seed, driver);
    (0..TICKS).for_each(|_| session.tick_now());
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::authoring::starter;
    use crate::testing::{one_pixel, seeded, zip};

    proptest! {
        #![proptest_config(seeded(48))]

        #[test]
        fn no_damage_to_a_mods_files_makes_their_readers_panic(damage in prop::collection::vec(any::<(u16, u8)>(), 1..4)) {
            let files = starter::example("crt");
            let archive = zip(&Vec::from_iter(files.iter().map(|(name, bytes)| (name.as_str(), bytes))));
            let file = |name: &str| files[name].to_vec();
            let examples: [(FuzzTarget, _); 5] = [
                (zipped_mod, archive),
                (zipped_mod, file("mod.toml")),
                (shader, file("shaders/bubble.wgsl")),
                (picture, file("assets/textures/mask.svg")),
                (picture, one_pixel([1, 2, 3])),
            ];
            for (reader, mut bytes) in examples {
                let length = bytes.len();
                damage.iter().for_each(|&(place, byte)| bytes[usize::from(place) % length] = byte);
                reader(&bytes);
            }
        }
    }
}
