//! SVG files. They read no other file, and one that would take without end to draw is refused.

use std::borrow::Cow;
use std::io::Read;

use glam::Vec2;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, Node, roxmltree};

use super::{ArtworkFlaws, css, omissions};
// resvg panics on some absurd numbers.
use crate::base::Problem;
use crate::base::crash::catch_expected_panic;
use crate::base::text::{self, SizeLimit};

const LIMIT_MEBIBYTES: u64 = 16;
const LIMIT: SizeLimit = SizeLimit::mebibytes("an SVG", LIMIT_MEBIBYTES);
/// Parsing and drawing both take stack for each level.
const MAX_DEPTH: usize = 128;
/// The most shapes in a picture, counted with every copy that `<use>`, patterns and masks make.
const MAX_SHAPES: usize = 100_000;
const MAX_NOISE_OCTAVES: f32 = 12.0;

pub fn parse(bytes: &[u8], flaws: &mut ArtworkFlaws) -> Result<usvg::Tree, Problem> {
    let bytes = unpacked(bytes)?;
    LIMIT.check(bytes.len() as u64)?;
    let source = text::decode(&bytes);
    check_depth(&source)?;
    let document = parse_xml(&source)?;
    omissions::find(&document, flaws);
    let is_bounded = |octaves: &str| octaves.trim().parse().is_ok_and(|octaves: f32| octaves <= MAX_NOISE_OCTAVES);
    if let Some(noise) = document.descendants().find(|node| !node.attribute("numOctaves").is_none_or(is_bounded)) {
        let line = text::line_at(&source, noise.range().start);
        return Err(Problem::at(line, format!("`numOctaves` may be at most {MAX_NOISE_OCTAVES}")));
    }

    let simplified = css::simplified(&document, flaws);
    let document = simplified.as_deref().map_or(Ok(document), parse_xml)?;

    let mut resolvers = usvg::Resolvers::default();
    resolvers.image_href.resolve_string = Box::new(|_, _, _| None);
    resolvers.image_href.resolve_data = Box::new(|_, _, _, _| None);
    let convert = || usvg::Tree::from_xmltree(&document, &usvg::Options::default(), &resolvers).map_err(Problem::new);
    let tree = catch_expected_panic(convert).ok_or_else(undrawable)??;
    check_work(tree.root(), 0, &mut 0).map(|()| tree)
}

/// An `.svgz` is an SVG in gzip. Little more than the limit is ever unpacked.
fn unpacked(bytes: &[u8]) -> Result<Cow<'_, [u8]>, Problem> {
    if !bytes.starts_with(&[0x1f, 0x8b]) {
        return Ok(bytes.into());
    }
    let mut plain = Vec::new();
    let read = flate2::read::GzDecoder::new(bytes).take((LIMIT_MEBIBYTES << 20) + 1).read_to_end(&mut plain);
    read.map(|_| plain.into()).map_err(|error| Problem::new(format!("the SVGZ is damaged or cut short ({error})")))
}

pub fn size(tree: &usvg::Tree) -> Vec2 {
    Vec2::new(tree.size().width(), tree.size().height())
}

pub fn paint(tree: &usvg::Tree, corner: Transform, shown: Vec2, onto: &mut Pixmap) -> Result<(), Problem> {
    let scale = shown / size(tree);
    catch_expected_panic(|| resvg::render(tree, corner.pre_scale(scale.x, scale.y), &mut onto.as_mut()))
        .ok_or_else(undrawable)
}

fn parse_xml(source: &str) -> Result<roxmltree::Document<'_>, Problem> {
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    roxmltree::Document::parse_with_options(source, options).map_err(|error| {
        let cause = error.to_string().replace(&format!(" at {}", error.pos()), "");
        let problem = Problem::new(format!("this is neither a PNG, JPEG, GIF or WebP, nor a whole SVG: {cause}"));
        match error {
            roxmltree::Error::UnclosedRootNode | roxmltree::Error::UnexpectedEndOfStream => problem,
            _ => Problem::at(error.pos().row as usize, problem.message).in_column(error.pos().col as usize),
        }
    })
}

fn undrawable() -> Problem {
    Problem::new("this SVG cannot be drawn")
}

fn too_deep() -> Problem {
    Problem::new(format!("an SVG may nest at most {MAX_DEPTH} elements deep"))
}

/// Refuses deep nesting before any parser can recurse into it.
fn check_depth(source: &str) -> Result<(), Problem> {
    let mut depth = 0_usize;
    for tag in source.split('<').skip(1).filter(|tag| !tag.starts_with(['!', '?'])) {
        if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !tag.rsplit_once('>').is_some_and(|(inside, _)| inside.ends_with('/')) {
            depth += 1;
        }
        if depth > MAX_DEPTH {
            return Err(too_deep());
        }
    }
    Ok(())
}

fn check_work(group: &usvg::Group, depth: usize, shapes: &mut usize) -> Result<(), Problem> {
    *shapes += group.children().len();
    if *shapes > MAX_SHAPES {
        return Err(Problem::new("an SVG may draw at most 100,000 shapes"));
    }
    if depth > MAX_DEPTH {
        return Err(too_deep());
    }
    for child in group.children() {
        let mut outcome = if let Node::Group(inner) = child { check_work(inner, depth + 1, shapes) } else { Ok(()) };
        child.subroots(|root| outcome = outcome.clone().and_then(|()| check_work(root, depth + 1, shapes)));
        outcome?;
    }
    Ok(())
}
