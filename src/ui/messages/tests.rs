use std::collections::{BTreeMap, BTreeSet};

use super::sources::{AUTHORED, built_in_files};
use super::*;
use crate::engine::content::built_in;
use crate::testing::source_files;

type VariableNames = BTreeSet<String>;

fn word(text: &str) -> String {
    text.chars().take_while(|&c| c.is_alphanumeric() || c == '_').collect()
}

/// Each message's id, and the variables that it uses.
fn messages_in_the_catalogue() -> BTreeMap<String, VariableNames> {
    let mut messages = BTreeMap::new();
    for (_, source) in built_in_files(Language::ENGLISH) {
        for entry in fluent_syntax::parser::parse_runtime(source).unwrap().body {
            let fluent_syntax::ast::Entry::Message(message) = &entry else { continue };
            let id = message.id.name.to_owned();
            let written = fluent_syntax::serializer::serialize(&fluent_syntax::ast::Resource { body: vec![entry] });
            messages.insert(id, written.split('$').skip(1).map(word).collect());
        }
    }
    messages
}

/// The id and the variables of the call whose arguments `rest` begins with.
fn call_at(rest: &str) -> (String, VariableNames) {
    let (mut depth, mut variables) = (0, VariableNames::new());
    for (index, character) in rest.char_indices() {
        match character {
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => variables.extend(Some(word(rest[index + 1..].trim_start()))),
            _ => {}
        }
    }
    variables.remove("");
    (rest.split('"').nth(1).unwrap().to_owned(), variables)
}

#[test]
fn the_program_uses_every_message_and_no_other_and_gives_each_its_variables() {
    let (catalogue, mut faults) = (messages_in_the_catalogue(), Vec::new());
    let mut unused = BTreeSet::from_iter(catalogue.keys().filter(|id| !id.starts_with(AUTHORED)).cloned());
    for file in source_files().filter(|file| !file.is_test) {
        for (id, variables) in file.code().split("msg!(").skip(1).map(call_at) {
            unused.remove(&id);
            match catalogue.get(&id) {
                None => faults.push(format!("{}: `{id}` is missing", file.path)),
                Some(wanted) if *wanted != variables => faults.push(format!("{}: `{id}` needs {wanted:?}", file.path)),
                Some(_) => {}
            }
        }
    }
    faults.extend(unused.into_iter().map(|id| format!("`{id}` is not used")));
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

/// The tour sees only what its screens show, so this reads the source for the rest.
#[test]
fn no_word_in_the_source_goes_to_the_screen_as_it_is() {
    let mut faults = Vec::new();
    for file in source_files().filter(|file| !file.is_test) {
        let code = file.code();
        for call in ["Verbatim(\"", "canvas.text(\"", "canvas.text(format_args!(\"", "Notice::new(\""] {
            for literal in code.split(call).skip(1).filter_map(|rest| rest.split('"').next()) {
                // Angle brackets hold the name of an action, and braces that of a variable.
                let mut shown = literal.split(['<', '>', '{', '}']).step_by(2);
                if shown.any(|part| part.contains(|c: char| c.is_ascii_lowercase())) {
                    faults.push(format!("{}: `{literal}` is not a message", file.path));
                }
            }
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn a_count_chooses_its_plural_form_and_has_its_digits_grouped() {
    let catalogue = Catalogue::new(Language::ENGLISH);
    let turns = [1, 2, 1200].map(|turns| catalogue.string(msg!("scores-turns", turns = turns)));
    assert_eq!(turns, ["1 turn", "2 turns", "1,200 turns"]);
    assert_eq!(catalogue.string(msg!("best-score", score = -1_234_567)), "Best -1,234,567");
    assert_eq!([999, 1000].map(|number| catalogue.string(number)), ["999", "1,000"]);
}

#[test]
fn a_long_name_is_kept_whole_and_is_not_read_as_syntax() {
    let name = "Ж{ $name }<fire>".repeat(40);
    for language in [Language::ENGLISH, Language::PSEUDO] {
        assert!(Catalogue::new(language).string(msg!("ending-name", name = &name)).ends_with(&name));
    }
}

#[test]
fn a_counter_in_a_message_allocates_nothing_as_it_counts() {
    let (catalogue, mut line) = (Catalogue::new(Language::ENGLISH), String::with_capacity(64));
    let counted = allocation_counter::measure(|| {
        for score in (0..2_000_000).step_by(9973) {
            line.clear();
            std::fmt::write(&mut line, format_args!("{}", catalogue.show(msg!("best-score", score = score)))).unwrap();
        }
    });
    assert_eq!((counted.count_total, line.as_str()), (0, "Best 1,994,600"));
}

#[test]
fn the_pseudo_language_is_two_fifths_longer_and_keeps_the_names_of_keys() {
    let (english, pseudo) = (Catalogue::new(Language::ENGLISH), Catalogue::new(Language::PSEUDO));
    let without_variables = messages_in_the_catalogue().into_iter().filter(|(_, variables)| variables.is_empty());
    let texts = Vec::from_iter(without_variables.map(|(id, _)| Text::message(id.leak())));
    let [short, long] = [english, pseudo].map(|catalogue| {
        let without_keys = texts.iter().map(|&text| catalogue.string(text)).filter(|text| !text.contains('<'));
        without_keys.map(|text| text.chars().count()).sum::<usize>() as f32
    });
    assert!((1.4..1.43).contains(&(long / short)), "{}", long / short);
    assert_eq!(pseudo::lengthen("<fire> go"), "<fire> ĝĝóó");
}

fn language(tag: &str) -> Language {
    Language::BUILT_IN.into_iter().find(|language| language.tag() == tag).unwrap()
}

#[test]
fn every_built_in_language_has_every_message_with_its_variables_and_keys() {
    for language in Language::BUILT_IN {
        let mut warnings = Vec::new();
        built_in_files(language).for_each(|(_, source)| check_messages(source, true, &mut warnings).unwrap());
        assert_eq!((warnings, missing_messages(language, &[])), (Vec::new(), BTreeMap::new()), "{language:?}");
    }
}

#[test]
fn every_name_tip_and_story_in_the_built_in_files_is_a_message_and_no_other_is() {
    let files = built_in::FILES.iter().filter(|(name, _)| name.starts_with("levels/") || name.ends_with("charms.toml"));
    let lines = files.flat_map(|(_, bytes)| str::from_utf8(bytes).unwrap().lines());
    let texts = lines.filter(|line| ["name = ", "tip = ", "text = "].iter().any(|key| line.starts_with(key)));
    let in_files = texts.map(|line| line.split_once(" = ").unwrap().1.parse::<toml::Value>().unwrap());
    let in_files = BTreeSet::from_iter(in_files.map(|text| text.as_str().unwrap().to_owned()));
    let messages = built_in_files(Language::ENGLISH).flat_map(|(_, source)| source.lines());
    let in_messages = messages.filter_map(|line| Some(line.strip_prefix(AUTHORED)?.split_once(" = ")?.1.to_owned()));
    assert_eq!(Vec::from_iter(in_files.symmetric_difference(&in_messages.collect())), [""; 0]);
}

#[test]
fn the_systems_language_finds_the_closest_one() {
    let closest = |wanted: &str| {
        Language::closest(&Vec::from_iter(wanted.split(' ').map(String::from)), &Language::BUILT_IN)
            .map_or("", Language::tag)
    };
    let wanted =
        ["de-AT", "zh-CN", "zh-TW", "zh-HK", "zh", "pt-PT", "es-419", "nl fr-CA en", "en-GB de", "ZH-hans", "C", "nl"];
    let found = ["de", "zh-Hans", "zh-Hant", "zh-Hant", "zh-Hans", "pt-BR", "es", "fr", "en", "zh-Hans", "", ""];
    assert_eq!(wanted.map(closest), found);
}

#[test]
fn plurals_numbers_and_the_words_of_files_follow_the_language() {
    let [russian, german] = ["ru", "de"].map(language).map(Catalogue::new);
    let turns = [1, 2, 5, 21].map(|turns| russian.string(msg!("scores-turns", turns = turns)));
    assert_eq!(turns, ["1 ход", "2 хода", "5 ходов", "21 ход"]);
    assert_eq!([&russian, &german].map(|catalogue| catalogue.string(1_234_567)), ["1\u{a0}234\u{a0}567", "1.234.567"]);
    let names = ["Rainbow", "Night 3", "My Rainbow"].map(|name| german.string(Text::Authored(name)));
    assert_eq!(names, ["Regenbogen", "Nacht 3", "My Rainbow"]);
}

#[test]
fn a_name_that_runs_from_right_to_left_is_set_apart_in_a_sentence() {
    assert!(
        Catalogue::new(Language::ENGLISH).string(msg!("ending-name", name = "שלום")).ends_with("\u{2068}שלום\u{2069}")
    );
}

#[test]
fn a_translations_no_break_spaces_stay_in_its_words_and_harm_no_syntax() {
    let saved = "percent~=~{~$percent~}~%\r\ndone =\r\n~~Fini~!".replace('~', "\u{a0}");
    assert_eq!(decode_messages(saved.as_bytes()).replace('\u{a0}', "~"), "percent = { $percent }~%\ndone =\n  Fini~!");
}

proptest::proptest! {
    #![proptest_config(crate::testing::seeded(200))]

    #[test]
    fn any_file_of_messages_is_checked_or_refused_at_one_of_its_lines(
        source in "((done|percent|-t|#| |\u{a0}|\\*?\\[one\\])( = |[{}<>é]|\\$percent| ->){0,5}\n){0,6}",
    ) {
        let mut problems = Vec::new();
        let outcome = check_messages(&decode_messages(source.as_bytes()), true, &mut problems);
        let mut lines = problems.into_iter().chain(outcome.err()).map(|problem| problem.line.unwrap());
        proptest::prop_assert!(lines.all(|line| (1..=source.lines().count() + 1).contains(&line)));
    }
}
