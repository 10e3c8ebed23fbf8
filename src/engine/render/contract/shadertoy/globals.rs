//! Rearranges what stands outside a shader's functions.

use std::collections::BTreeSet;
use std::ops::Range;

use super::tokens::{Token, Tokens};
use crate::engine::render::contract::hints::is_name;

const SCALARS: [&str; 4] = ["float", "int", "uint", "bool"];

/// The names that the shader declares outside its functions.
pub fn declared_names(tokens: &Tokens) -> BTreeSet<String> {
    // A closing bracket is never outermost, so a name after `float[2]` follows the `[`.
    let words = Vec::from_iter(tokens.outermost().map(|index| tokens.at(index)));
    let declarations = words.windows(2).filter(|pair| is_name(pair[0]) || [",", "["].contains(&pair[0]));
    declarations.map(|pair| pair[1].to_owned()).filter(|word| is_name(word)).collect()
}

struct GlslFunction<'a> {
    name: &'a str,
    tokens: Range<usize>,
}

/// Gives the shader with its variables first and each function after those that it calls, and then the statements that
/// set the variables. naga silently leaves a variable at zero if it cannot work its first value out.
pub fn rearranged(tokens: &Tokens) -> (Tokens, Vec<Token>) {
    let (mut shader, mut setting, mut constants) = (Tokens::default(), Vec::new(), BTreeSet::new());
    let (mut functions, mut announced, mut start) = (Vec::new(), BTreeSet::new(), 0);
    while start < tokens.0.len() {
        let (stop, mut end) = (tokens.next_of(&["(", "=", ";"], start), tokens.next_of(&[";"], start));
        if tokens.at(stop) != "(" {
            declare(tokens, start..end, &mut constants, &mut shader, &mut setting);
        } else if tokens.at(tokens.partner(stop) + 1) == "{" {
            end = tokens.partner(tokens.partner(stop) + 1);
            functions.push(GlslFunction { name: tokens.before(stop), tokens: start..end + 1 });
        } else {
            announced.insert(tokens.before(stop));
        }
        start = end + 1;
    }
    let mut is_placed = vec![false; functions.len()];
    (0..functions.len()).for_each(|index| place(index, tokens, &functions, &announced, &mut is_placed, &mut shader));
    (shader, setting)
}

/// A function can call a later one only if that has been `announced` by a prototype.
fn place(
    index: usize,
    tokens: &Tokens,
    functions: &[GlslFunction],
    announced: &BTreeSet<&str>,
    is_placed: &mut [bool],
    shader: &mut Tokens,
) {
    if std::mem::replace(&mut is_placed[index], true) {
        return;
    }
    let own = &tokens.0[functions[index].tokens.clone()];
    let called = BTreeSet::from_iter(own.iter().map(|token| token.text.as_str()));
    for (other, GlslFunction { name, .. }) in functions.iter().enumerate() {
        if called.contains(name) && (other < index || (announced.contains(name) && *name != functions[index].name)) {
            place(other, tokens, functions, announced, is_placed, shader);
        }
    }
    shader.0.extend_from_slice(own);
}

/// Only plain arithmetic on `constants` stays a constant, which an array's size or a loop's end may need.
fn declare<'a>(
    tokens: &'a Tokens,
    range: Range<usize>,
    constants: &mut BTreeSet<&'a str>,
    shader: &mut Tokens,
    setting: &mut Vec<Token>,
) {
    let is_constant = tokens.at(range.start) == "const";
    let (mut declaration, mut assignments, mut names) = (Tokens::default(), Tokens::default(), Vec::new());
    let (mut start, mut is_plain) =
        (range.start + usize::from(is_constant), SCALARS.contains(&tokens.at(range.start + 1)));
    while start <= range.end {
        let (equals, end) = (tokens.next_of(&["=", ",", ";"], start), tokens.next_of(&[",", ";"], start));
        declaration.0.extend_from_slice(&tokens.0[start..equals]);
        declaration.0.extend(tokens.0.get(end).cloned());
        if equals < end {
            let name = if tokens.before(equals) == "]" { tokens.partner(equals - 1) } else { equals }.saturating_sub(1);
            let is_known = |word: &str| {
                !is_name(word) || SCALARS.contains(&word) || constants.contains(word) || names.contains(&word)
            };
            is_plain &= name + 1 == equals && (equals..end).all(|index| is_known(tokens.at(index)));
            names.push(tokens.at(name));
            assignments.0.push(tokens.0[name].clone());
            assignments.0.extend_from_slice(&tokens.0[equals..end]);
            assignments.insert(assignments.0.len(), ";");
        }
        start = end + 1;
    }
    if is_constant && is_plain {
        constants.extend(names);
        shader.0.extend(tokens.0[range.start..].iter().take(range.len() + 1).cloned());
    } else {
        shader.0.append(&mut declaration.0);
        setting.append(&mut assignments.0);
    }
}
