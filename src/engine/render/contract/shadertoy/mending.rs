//! Rewrites the GLSL that browsers accept into GLSL that naga reads, and reads rightly.

use std::collections::BTreeSet;

use super::tokens::{Tokens, is_closer};
use crate::engine::render::contract::hints::is_name;

/// The prelude has a `popcade_NAME` for each.
const REPLACED_CALLS: &str =
    "texture textureLod textureGrad texelFetch textureSize smoothstep dFdy isnan isinf outerProduct modf";
/// These are keywords to naga, but not to WebGL.
const FREE_NAMES: &str = "buffer shared sampler precise main";
const ASSIGNMENTS: [&str; 11] = ["=", "+=", "-=", "*=", "/=", "%=", "<<=", ">>=", "&=", "^=", "|="];

/// `own` has the names that the shader declares.
pub fn mend(tokens: &mut Tokens, own: &BTreeSet<String>) {
    tokens.0.retain(|token| !["lowp", "mediump", "highp"].contains(&&*token.text));
    // naga does not take a `const in` parameter.
    tokens.edit(|tokens, index| {
        if tokens.at(index) == "const" && tokens.at(index + 1) == "in" {
            tokens.replace(index..index + 1, "");
        }
    });
    tokens.edit(start_at_zero);
    tokens.edit(|tokens, index| rename(tokens, index, own));
    tokens.edit(count_array);
    // `&&` binds tighter, so its operands are found first.
    for operator in ["&&", "||"] {
        let mut index = 0;
        while let Some(found) = (index..tokens.0.len()).find(|&index| tokens.at(index) == operator) {
            short_circuit(tokens, found, own);
            index = found + 1;
        }
    }
}

/// naga would work out the left side of `a[i++] += x` twice.
pub fn index_that_would_run_twice(tokens: &Tokens) -> Option<usize> {
    let changes = |index: usize| ["++", "--"].contains(&tokens.at(index)) || ASSIGNMENTS.contains(&tokens.at(index));
    (0..tokens.0.len()).filter(|&index| tokens.at(index) == "[").find(|&open| {
        let mut next = tokens.partner(open) + 1;
        let has_effect = (open..next).any(changes);
        while tokens.at(next) == "." || tokens.at(next) == "[" {
            next = if tokens.at(next) == "." { next + 2 } else { tokens.partner(next) + 1 };
        }
        has_effect && ASSIGNMENTS[1..].contains(&tokens.at(next))
    })
}

fn rename(tokens: &mut Tokens, index: usize, own: &BTreeSet<String>) {
    let (word, is_call) = (tokens.at(index), tokens.at(index + 1) == "(");
    let is_in = |names: &str| names.split(' ').any(|name| name == word);
    let renamed = match word {
        "sampler2D" => "int".to_owned(),
        "texture2D" if is_call && !own.contains(word) => "popcade_texture".to_owned(),
        "mat2" | "mat2x2" if is_call && tokens.arguments(index + 1) == 1 => "popcade_mat2".to_owned(),
        _ if is_call && is_in(REPLACED_CALLS) && !own.contains(word) => format!("popcade_{word}"),
        _ if is_in(FREE_NAMES) => format!("popcade_own_{word}"),
        _ => return,
    };
    tokens.0[index].text = renamed;
}

/// A browser sets a variable to zero each time that it is declared, and short shaders count on that inside loops.
fn start_at_zero(tokens: &mut Tokens, index: usize) {
    let kind = tokens.at(index).to_owned();
    let is_plain = ["float", "int", "uint", "bool", "vec", "ivec", "uvec", "bvec", "mat"]
        .contains(&kind.trim_end_matches(['2', '3', '4']));
    let before = tokens.before(index);
    let begins_statement = [";", "{", "}"].contains(&before) || (before == "(" && tokens.before(index - 1) == "for");
    if !is_plain || !begins_statement || is_in_struct(tokens, index) {
        return;
    }
    let mut name = index + 1;
    while is_name(tokens.at(name)) && tokens.at(name + 1) != "(" {
        if [",", ";"].contains(&tokens.at(name + 1)) {
            tokens.insert(name + 1, &format!("= {kind} ( 0 )"));
        }
        name = tokens.next_of(&[",", ";"], name) + 1;
        if tokens.before(name) != "," {
            break;
        }
    }
}

fn is_in_struct(tokens: &Tokens, index: usize) -> bool {
    let brace = (0..index).rev().find(|&index| ["{", "}"].contains(&tokens.at(index)));
    brace.is_some_and(|brace| {
        tokens.at(brace) == "{" && [brace, brace.wrapping_sub(1)].iter().any(|&at| tokens.before(at) == "struct")
    })
}

/// Fills in an empty `[]` from the constructor that it belongs to or is followed by.
fn count_array(tokens: &mut Tokens, index: usize) {
    if tokens.at(index) == "[" && tokens.at(index + 1) == "]" {
        let end = tokens.next_of(&[";"], index);
        if let Some(arguments) = (index + 2..end).find(|&at| tokens.at(at) == "(" && tokens.before(at) == "]") {
            tokens.insert(index + 1, &tokens.arguments(arguments).to_string());
        }
    }
}

/// naga evaluates both sides of `&&` and `||`. Where that could matter, the operator at `index` becomes a `?:`.
fn short_circuit(tokens: &mut Tokens, index: usize, own: &BTreeSet<String>) {
    let is_and = tokens.at(index) == "&&";
    let looser: &[&str] = if is_and { &[";", ",", "?", ":", "||", "^^"] } else { &[";", ",", "?", ":"] };
    let end = tokens.next_of(&[looser, &[tokens.at(index)]].concat(), index + 1);
    let has_effect = |at: usize| {
        let word = tokens.at(at);
        let is_own_call = tokens.at(at + 1) == "("
            && (own.contains(word) || word.starts_with("popcade_own") || word == "popcade_modf");
        is_own_call || ["++", "--"].contains(&word) || ASSIGNMENTS.contains(&word)
    };
    if !(index + 1..end).any(has_effect) {
        return;
    }
    let mut start = index;
    loop {
        let word = tokens.before(start);
        let begins_here = ["", "(", "[", "{", "}", "return", "else", "do"].contains(&word);
        if begins_here || looser.contains(&word) || ASSIGNMENTS.contains(&word) {
            break;
        }
        let earlier = if is_closer(word) { tokens.partner(start - 1) } else { start - 1 };
        if ["if", "while", "for"].contains(&tokens.before(earlier)) {
            break;
        }
        start = earlier;
    }
    tokens.insert(end, if is_and { ") : false )" } else { ") )" });
    tokens.replace(index..index + 1, if is_and { ") ? (" } else { ") ? true : (" });
    tokens.insert(start, "( (");
}
