use super::*;

fn source(files: &[(&'static str, &str)]) -> Arc<dyn ContentSource> {
    Arc::new(Vec::from_iter(files.iter().map(|(name, text)| (*name, text.as_bytes().to_vec()))))
}

fn over_built_in(files: &[(&'static str, &str)]) -> Content {
    Content::stacked(vec![source(files)])
}

fn text(_: &FoundFile, bytes: Bytes) -> Result<String, Problem> {
    match String::from_utf8_lossy(&bytes).into_owned() {
        text if text == "broken" => Err(Problem::at(3, "it is broken")),
        text => Ok(text),
    }
}

#[test]
fn a_higher_source_wins_even_under_a_later_name() {
    let content = over_built_in(&[("shaders/background.wgsl", "mine")]);
    let found = content.load(&["shaders/hero/background.wgsl", "shaders/background.wgsl"], text);
    assert_eq!(found.as_deref(), Some("mine"));
}

#[test]
fn a_broken_file_is_reported_and_the_one_below_is_used() {
    let content = over_built_in(&[("shaders/bubble.wgsl", "broken")]);
    assert!(content.load(&["shaders/bubble.wgsl"], text).unwrap().contains("fn bubble"));
    assert_eq!(content.take_problems()[0].to_string(), "shaders/bubble.wgsl:3: it is broken");
    assert_eq!(content.take_problems(), []);
}

#[test]
fn a_missing_file_is_reported() {
    let content = Content::built_in();
    assert_eq!(content.load(&["assets/nothing.svg"], text), None);
    assert_eq!(content.take_problems()[0].to_string(), "assets/nothing.svg: there is no such file");
}

#[test]
fn a_listing_merges_the_sources() {
    let built_in = Content::built_in().list("levels/hero");
    let names = over_built_in(&[("levels/hero/zz.toml", ""), ("levels/heroic/a.toml", "")]).list("levels/hero");
    assert_eq!(names, [built_in, vec!["levels/hero/zz.toml".to_owned()]].concat());
}

#[test]
fn a_file_that_breaks_keeps_its_last_good_version_until_it_is_removed() {
    const NAME: &str = "shaders/bubble.wgsl";
    let content = over_built_in(&[(NAME, "good")]);
    let load_with = |files: &[_]| {
        content.restack(vec![source(files)]);
        content.load(&[NAME], text).unwrap()
    };
    assert_eq!([load_with(&[(NAME, "good")]), load_with(&[(NAME, "broken")])], ["good", "good"]);
    assert_eq!(content.take_problems().len(), 1);
    assert!(load_with(&[]).contains("fn bubble") && load_with(&[(NAME, "broken")]).contains("fn bubble"));
}

#[test]
fn each_user_hears_once_of_what_was_edited_added_or_removed() {
    let content = over_built_in(&[("same", "1"), ("edited", "1"), ("removed", "1")]);
    let (mut early, mut late) = (content.revision(), content.revision());
    content.restack(vec![source(&[("same", "1"), ("edited", "2"), ("added", "1")])]);
    assert_eq!(Vec::from_iter(content.changes(&mut early).unwrap().names()), ["added", "edited", "removed"]);
    assert!(content.changes(&mut early).is_none());
    content.touch("loose");
    assert_eq!([&mut early, &mut late].map(|seen| content.changes(seen).unwrap().names().count()), [1, 4]);
}
