//! Choosing a language, and translations that come as mods.

use super::every_screen::faults_of_layout;
use super::*;
use crate::authoring::check;
use crate::engine::canvas::{Canvas, TextRecord, TextStyle};
use crate::engine::content::{Content, built_in};
use crate::game_api::{Launch, Request, Route, library, pack};
use crate::games;
use crate::testing::write_files;
use crate::ui::{Catalogue, Language, Text, msg};

impl Headless {
    fn label_of(&self, id: &str) -> String {
        let (control, outline) = self.app.controls().find(|(control, _)| control.id.to_string() == id).unwrap();
        outline.label(control).to_owned()
    }
}

#[test]
fn the_systems_language_is_the_default_and_a_choice_shows_at_once_and_is_kept() {
    let (mut shell, folder) = shell(WIDE);
    shell.app.cx.host.system_languages = vec!["nl-NL".into(), "fr-CA".into()];
    shell.app.cx.reload_catalogue();
    shell.clicks("settings language");
    assert_eq!([shell.label_of("ja"), shell.label_of("de")], ["日本語", "Deutsch"]);
    assert_eq!(shell.app.cx.catalogue.language().tag(), "fr");
    shell.clicks("de");
    assert_eq!(shell.label_of("back"), "Fertig");
    assert_eq!(shell_in(folder.path(), WIDE).label_of("settings"), "Optionen");
    shell.clicks("system");
    assert_eq!(shell.app.cx.catalogue.language().tag(), "fr");
}

#[test]
fn a_mods_language_is_listed_reloads_as_it_is_saved_falls_back_to_english_and_is_checked() {
    let (folder, name) = (tempfile::tempdir().unwrap(), "assets/languages/nl-BE/mine.ftl");
    let save = |text: &str| write_files(&folder.path().join("mods/dutch"), &[(name, text)]);
    save("language-name = Vlaams\ndone = Klaar\n");
    let mut shell = shell_in(folder.path(), WIDE);
    shell.clicks("settings language nl-BE");
    assert_eq!(["nl-BE", "back", "system"].map(|id| shell.label_of(id)), ["Vlaams", "Klaar", "As the system has it"]);

    save("done = Gedaan\nbest-score = Beste { $punten }\nauthored-pier = De Pier\n");
    shell.app.mods.refresh();
    shell.settle();
    let catalogue = &shell.app.cx.catalogue;
    let said = [Text::Authored("The Pier"), msg!("scores-turns", turns = 1)].map(|text| catalogue.string(text));
    assert_eq!((shell.label_of("back"), said), ("Gedaan".to_owned(), ["De Pier", "1 turn"].map(String::from)));

    let checked = check::path(&folder.path().join("mods/dutch"));
    let warnings =
        String::from_iter(checked.iter().flat_map(|file| &file.warnings).map(|warning| format!("{warning}\n")));
    for wanted in
        ["mine.ftl:2: `best-score` is given no `$punten`", "leaves out `$score`", "en/common.ftl`: about arcade "]
    {
        assert!(warnings.contains(wanted), "{wanted}: {warnings:.600}");
    }
    assert!(!warnings.contains(" done "));
}

#[test]
fn the_built_in_fonts_have_every_character_of_every_language_and_fit_in_four_megabytes() {
    let mut canvas = Canvas::new(&Content::built_in());
    let files = built_in::FILES.iter().filter_map(|(name, bytes)| Some((Language::of_file(name)?, *bytes)));
    let characters =
        files.flat_map(|(language, bytes)| str::from_utf8(bytes).unwrap().chars().map(move |c| (language.tag(), c)));
    let mut record = TextRecord::default();
    record.hides_text = true;
    canvas.text_record = Some(record);
    for (tag, character) in std::collections::BTreeSet::from_iter(characters.filter(|(_, c)| !c.is_control())) {
        canvas.set_language(tag);
        canvas.text(character, glam::Vec2::ZERO, TextStyle::new(9.0, crate::base::Colour::WHITE));
    }
    let boxes = canvas.text_record.unwrap().drawn_texts.into_iter().filter(|text| text.has_box);
    assert_eq!(String::from_iter(boxes.map(|text| text.words)), "", "run scripts/make-fonts");
    let bytes: u64 = fs::read_dir("fonts").unwrap().map(|file| file.unwrap().metadata().unwrap().len()).sum();
    assert!(bytes as usize + built_in::FILES["assets/font.ttf"].len() <= 4_000_000);
}

/// The tour sees only a few levels.
#[test]
fn every_levels_name_and_tip_can_be_read_in_every_language() {
    let (content, mut catalogues) = (Content::built_in(), Language::BUILT_IN.map(Catalogue::new));
    let own = games::ALL.into_iter().flat_map(|game| {
        library::built_in(&content, game).into_iter().map(move |listed| (game, listed.level.unwrap()))
    });
    let pier = pack::load("pier", &content, &games::ALL).unwrap();
    let of_pier =
        pier.levels.iter().flat_map(|entry| &entry.loaded).map(|(game, listed)| (*game, listed.level.clone().unwrap()));
    let (levels, mut faults) = (Vec::from_iter(own.chain(of_pier)), std::collections::BTreeSet::new());
    for size in [WIDE, TALL] {
        let (mut shell, _folder) = shell(size);
        for (game, level) in levels.iter().filter(|(_, level)| !level.about().tip.is_empty()) {
            shell.app.start_in(game, Some(Route::Play(Launch::unranked(game, level.clone()))));
            shell.app.advance(Duration::from_millis(250));
            shell.frame(Duration::from_millis(250));
            for catalogue in &mut catalogues {
                let tag = catalogue.language().tag();
                std::mem::swap(&mut shell.app.cx.catalogue, catalogue);
                faults.extend(
                    faults_of_layout(&mut shell).into_iter().map(|fault| format!("in {tag}, {fault} at {size}\n")),
                );
                std::mem::swap(&mut shell.app.cx.catalogue, catalogue);
            }
            shell.app.cx.request(Request::Home);
        }
    }
    assert!(faults.is_empty(), "\n{}", String::from_iter(faults));
}
