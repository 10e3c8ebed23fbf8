//! GLSL as a row of tokens, after its preprocessor has run.

use std::ops::Range;

use super::GlslFault;
use super::directives::preprocess;
use super::macros::TOO_LARGE;

const MAX_TOKENS: usize = 200_000;
/// The compiler recurses as deep as brackets nest and operators chain.
const MAX_DEPTH: usize = 200;
const MAX_TOKENS_IN_A_ROW: usize = 4000;

#[derive(Clone, Debug)]
pub struct Token {
    pub text: String,
    /// Where it stands in the source. A token that a macro makes stands in the macro's definition.
    pub offset: usize,
}

#[derive(Clone, Default)]
pub struct Tokens(pub Vec<Token>);

impl Tokens {
    /// Every bracket in the result is closed by one of its own kind.
    pub fn read(source: &str) -> Result<Self, GlslFault> {
        let (mut tokens, mut opened, mut in_a_row) = (Vec::<Token>::new(), Vec::new(), 0);
        for Token { text, offset } in preprocess(source)? {
            in_a_row = if [";", ",", "{", "}"].contains(&&*text) { 0 } else { in_a_row + 1 };
            if let Some(closer) = closer_of(&text) {
                opened.push((closer, offset));
            } else if is_closer(&text) {
                match opened.pop() {
                    Some((closer, _)) if closer == text => {}
                    Some((closer, at)) => {
                        return Err((at, format!("this bracket has no `{closer}` before the next `{text}`")));
                    }
                    None => return Err((offset, format!("this `{text}` closes nothing"))),
                }
            }
            if tokens.len() > MAX_TOKENS || opened.len() > MAX_DEPTH || in_a_row > MAX_TOKENS_IN_A_ROW {
                return Err((offset, TOO_LARGE.to_owned()));
            }
            tokens.push(Token { text, offset });
        }
        opened.pop().map_or(Ok(Self(tokens)), |(closer, at)| Err((at, format!("this bracket has no `{closer}`"))))
    }

    /// The token at `index`, which is empty beyond either end.
    pub fn at(&self, index: usize) -> &str {
        self.0.get(index).map_or("", |token| &token.text)
    }

    pub fn before(&self, index: usize) -> &str {
        self.at(index.wrapping_sub(1))
    }

    /// The index of the other bracket of a pair, or else `index` itself.
    pub fn partner(&self, index: usize) -> usize {
        let mut depth = 0;
        let is_balanced = |other: &usize| {
            depth += i32::from(closer_of(self.at(*other)).is_some()) - i32::from(is_closer(self.at(*other)));
            depth == 0
        };
        let found = match is_closer(self.at(index)) {
            true => (0..=index).rev().find(is_balanced),
            false => (index..self.0.len()).find(is_balanced),
        };
        found.unwrap_or(index)
    }

    /// The first of `stops` from `index` on that no bracket encloses, or else the bracket that closes round `index`.
    pub fn next_of(&self, stops: &[&str], mut index: usize) -> usize {
        while index < self.0.len() && !stops.contains(&self.at(index)) && !is_closer(self.at(index)) {
            index = self.partner(index) + 1;
        }
        index
    }

    /// How many arguments stand in the bracket that opens at `index`.
    pub fn arguments(&self, index: usize) -> usize {
        let starts = std::iter::successors(Some(index), |&start| {
            Some(self.next_of(&[","], start + 1)).filter(|&end| self.at(end) == ",")
        });
        starts.count()
    }

    /// Puts the words of `text` in the place of `range`.
    pub fn replace(&mut self, range: Range<usize>, text: &str) {
        let offset = self.0.get(range.start).or(self.0.last()).map_or(0, |token| token.offset);
        self.0.splice(range, text.split_whitespace().map(|word| Token { text: word.to_owned(), offset }));
    }

    pub fn insert(&mut self, index: usize, text: &str) {
        self.replace(index..index, text);
    }

    /// Visits every token in turn. `visit` may change the tokens from its index on.
    pub fn edit(&mut self, mut visit: impl FnMut(&mut Self, usize)) {
        let mut index = 0;
        while index < self.0.len() {
            visit(self, index);
            index += 1;
        }
    }

    /// The indices of the tokens that no bracket encloses.
    pub fn outermost(&self) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(0), |&index| Some(self.partner(index) + 1)).take_while(|&index| index < self.0.len())
    }
}

fn closer_of(text: &str) -> Option<&'static str> {
    match text {
        "(" => Some(")"),
        "[" => Some("]"),
        "{" => Some("}"),
        _ => None,
    }
}

pub fn is_closer(text: &str) -> bool {
    matches!(text, ")" | "]" | "}")
}
