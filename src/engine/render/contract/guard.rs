//! Reads a modder's shader word by word: refuses what is the engine's or cannot end, and bounds every other loop.

use crate::base::Problem;
use crate::base::text::{column_at, line_at};

pub const RESERVED: &str = "popcade_";
/// The compiler takes time and stack by the length of one expression.
const MAX_TOKENS_IN_A_ROW: usize = 2000;
const LOOPS: [&str; 3] = ["loop", "while", "for"];

#[derive(Clone, Copy)]
struct ShaderToken<'a> {
    text: &'a str,
    offset: usize,
}

pub fn problem_at(text: &str, offset: usize, message: impl std::fmt::Display) -> Problem {
    Problem::at(line_at(text, offset), message).in_column(column_at(text, offset))
}

/// Gives `own` with blanks for its comments, so that the compiler sees just what was checked here.
pub fn check_and_strip(own: &str) -> Result<String, Problem> {
    let code = without_comments(own)?;
    let (tokens, mut in_a_row) = (tokens(&code), 0);
    for (index, token) in tokens.iter().enumerate() {
        in_a_row = if [";", ",", "{", "}"].contains(&token.text) { 0 } else { in_a_row + 1 };
        let is_attribute = index > 0 && tokens[index - 1].text == "@";
        let refusal = match token.text {
            name if name.starts_with(RESERVED) => "names that begin with `popcade_` are the engine's",
            "group" | "binding" if is_attribute => "the engine supplies the bindings; list textures in mod.toml",
            "override" => "nothing can set an `override`; use `const`, or a [[value]] in mod.toml",
            word if LOOPS.contains(&word) && is_endless(&tokens[index..]) => "this loop never ends",
            _ if in_a_row > MAX_TOKENS_IN_A_ROW => "this expression is too long; split it with `let`",
            _ => continue,
        };
        return Err(problem_at(&code, token.offset, refusal));
    }
    Ok(code)
}

/// Puts a bound in every loop of `code`, which is valid and has no comments. No loop's head can hold a brace, so the
/// next one opens its body.
pub fn bound_loops(code: &str) -> String {
    let (mut bounded, mut copied, mut is_in_head) = (String::new(), 0, false);
    for token in tokens(code) {
        is_in_head |= LOOPS.contains(&token.text);
        if token.text == "{" && std::mem::take(&mut is_in_head) {
            bounded.extend([&code[copied..=token.offset], "if popcade_spent() { break; }"]);
            copied = token.offset + 1;
        }
    }
    bounded + &code[copied..]
}

/// A pixel that is discarded would tell the probe nothing, so there a `discard` returns instead. `code` is valid and has
/// no comments.
pub fn without_discards_in_probe(code: &str) -> String {
    let (mut changed, mut copied, mut result) = (String::new(), 0, String::new());
    for token in tokens(code) {
        let rest = &code[token.offset..];
        if token.text == "fn" {
            let head = rest.split('{').next().unwrap_or_default();
            result = head.split_once("->").map(|(_, kind)| format!("{}()", kind.trim())).unwrap_or_default();
        } else if token.text == "discard" && !result.contains('@') {
            changed.extend([&code[copied..token.offset], &format!("if popcade_is_probing {{ return {result}; }} ")]);
            copied = token.offset;
        }
    }
    changed + &code[copied..]
}

/// `code`, which has no comments, with each word `name` replaced by `new_name`.
pub fn renamed(code: &str, name: &str, new_name: &str) -> String {
    let (mut renamed, mut copied) = (String::new(), 0);
    for token in tokens(code).into_iter().filter(|token| token.text == name) {
        renamed.extend([&code[copied..token.offset], new_name]);
        copied = token.offset + name.len();
    }
    renamed + &code[copied..]
}

/// Where `code`, which has no comments, first has the word `name`.
pub fn first_mention(code: &str, name: &str) -> Option<usize> {
    tokens(code).iter().find(|token| token.text == name).map(|token| token.offset)
}

pub fn words(code: &str) -> Vec<&str> {
    tokens(code).into_iter().map(|token| token.text).collect()
}

/// The names that `code`, which has no comments, declares outside its functions.
pub fn declared_names(code: &str) -> Vec<&str> {
    let (words, mut depth, mut names) = (words(code), 0, Vec::new());
    for (index, &word) in words.iter().enumerate().skip(1) {
        depth += i32::from(word == "{") - i32::from(word == "}");
        let follows_keyword = ["fn", "const", "var", "struct", "alias"].contains(&words[index - 1]);
        if depth == 0 && (follows_keyword || words[..index].ends_with(&["var", "<", "private", ">"])) {
            names.push(word);
        }
    }
    names
}

pub fn functions(own: &str) -> Vec<String> {
    let code = without_comments(own).unwrap_or_else(|_| own.to_owned());
    tokens(&code).windows(2).filter(|pair| pair[0].text == "fn").map(|pair| pair[1].text.to_owned()).collect()
}

/// Whether the loop that `tokens` begin with has no condition, and no way out in its body.
fn is_endless(tokens: &[ShaderToken]) -> bool {
    let head = tokens.iter().take(64).take_while(|token| token.text != "{");
    let (length, head) = (head.clone().count(), String::from_iter(head.map(|token| token.text)));
    if !(["loop", "whiletrue", "while(true)"].contains(&&*head) || head.contains(";;") || head.contains(";true;")) {
        return false;
    }
    let mut depth = 0;
    for token in &tokens[length..] {
        match token.text {
            "break" | "return" | "discard" => return false,
            "{" => depth += 1,
            "}" if depth <= 1 => return true,
            "}" => depth -= 1,
            _ => {}
        }
    }
    false
}

/// Splits `code` into words, and single characters of any other kind.
fn tokens(code: &str) -> Vec<ShaderToken<'_>> {
    let is_blank = |c: char| c.is_whitespace() || matches!(c, '\u{200e}' | '\u{200f}');
    let is_in_word = |c: char| c.is_ascii_alphanumeric() || c == '_' || !(c.is_ascii() || is_blank(c));
    let (mut tokens, mut rest) = (Vec::new(), code.trim_start_matches(is_blank));
    while !rest.is_empty() {
        let (text, after) = rest.split_at(rest.find(|c| !is_in_word(c)).unwrap_or(rest.len()).max(1));
        tokens.push(ShaderToken { text, offset: code.len() - rest.len() });
        rest = after.trim_start_matches(is_blank);
    }
    tokens
}

/// `own` with blanks for its comments, so that every character keeps its line and column.
fn without_comments(own: &str) -> Result<String, Problem> {
    let (mut code, mut characters) = (String::with_capacity(own.len()), own.char_indices().peekable());
    // Block comments nest.
    let (mut opened, mut is_in_line_comment) = (Vec::new(), false);
    while let Some((offset, character)) = characters.next() {
        match (character, characters.peek().map(|(_, next)| *next)) {
            ('\n', _) => {
                is_in_line_comment = false;
                code.push('\n');
            }
            _ if is_in_line_comment => code.push(' '),
            ('/', Some('*')) | ('*', Some('/')) if character == '/' || !opened.is_empty() => {
                match character {
                    '/' => opened.push(offset),
                    _ => _ = opened.pop(),
                }
                characters.next();
                code.push_str("  ");
            }
            _ if !opened.is_empty() => code.push(' '),
            ('/', Some('/')) => {
                is_in_line_comment = true;
                code.push(' ');
            }
            _ => code.push(character),
        }
    }
    opened.first().map_or(Ok(code), |&offset| Err(problem_at(own, offset, "this comment is never closed")))
}
