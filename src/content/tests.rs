use super::*;

fn over_built_in(files: &[(&'static str, &str)]) -> Content {
    let files: Vec<_> = files.iter().map(|(name, text)| (*name, text.as_bytes().to_vec())).collect();
    Content::stacked(vec![Box::new(files)])
}

fn text(_: &str, bytes: Bytes) -> Result<String, Problem> {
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
