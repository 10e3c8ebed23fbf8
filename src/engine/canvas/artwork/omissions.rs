//! Finds the elements of an SVG that a browser shows and the rasteriser leaves out.

use std::collections::HashSet;

use resvg::usvg::roxmltree::{Document, Node};

use super::ArtworkFlaws;
use crate::base::{Problem, text};

pub const ANIMATED: &str = "this SVG is animated, and is drawn still; save a still picture";
const SVG_NAMESPACE: &str = "http://www.w3.org/2000/svg";
const USE_A_PNG: &str = "export the whole picture as a PNG";

/// Adds the omissions to `flaws`. Each kind is named once, at its first place.
pub fn find(document: &Document, flaws: &mut ArtworkFlaws) {
    let mut reported = HashSet::new();
    for node in document.descendants().filter(|node| matches!(node.tag_name().namespace(), None | Some(SVG_NAMESPACE)))
    {
        let Some(message) = why_left_out(node).filter(|message| !reported.contains(message)) else { continue };
        if !node.ancestors().any(is_hidden) {
            flaws.omissions.push(Problem::at(text::line_at(document.input_text(), node.range().start), &message));
            reported.insert(message);
        }
    }
}

fn why_left_out(node: Node) -> Option<String> {
    let name = node.tag_name().name();
    let has_letters =
        || node.descendants().filter(Node::is_text).any(|part| part.text().is_some_and(|text| !text.trim().is_empty()));
    let points_outside =
        || node.attributes().any(|link| link.name() == "href" && !link.value().trim().starts_with('#'));
    // In a `<switch>`, the next element stands in for it.
    let has_fallback = || node.parent().is_some_and(|parent| parent.has_tag_name("switch"));
    let advice = match name {
        "animate" | "animateColor" | "animateMotion" | "animateTransform" | "set" => return Some(ANIMATED.to_owned()),
        "use" if points_outside() => {
            return Some("a part of another file is not drawn; copy it into this one".to_owned());
        }
        "text" | "flowRoot" if has_letters() => "convert it to paths",
        "image" | "meshgradient" | "meshGradient" | "hatch" | "solidcolor" | "solidColor" => USE_A_PNG,
        "feImage" if points_outside() => USE_A_PNG,
        "foreignObject" if !has_fallback() => USE_A_PNG,
        _ => return None,
    };
    Some(format!("`<{name}>` is not drawn; {advice}"))
}

/// Whether `node` is hidden in the way that an editor hides a layer, such as a sketch that was traced.
fn is_hidden(node: Node) -> bool {
    node.attribute("display") == Some("none")
        || node
            .attribute("style")
            .is_some_and(|style| style.replace(' ', "").split(';').any(|part| part == "display:none"))
}
