//! Expands GLSL's macros within a budget. pp-rs can do this too, but it expands an argument whole before its caller sees a
//! token, so a file of a few lines could use up the memory.

use foldhash::HashMap;

use super::GlslFault;
use super::tokens::Token;

/// The most text that all of a shader's macros may make, counting what is only made on the way.
const BUDGET_BYTES: usize = 4_000_000;
const MAX_NESTED_ARGUMENTS: usize = 64;
pub const TOO_LARGE: &str = "the shader is too long or too deeply nested here, once its macros are expanded";

pub struct Macro {
    /// A macro that takes no brackets has none.
    pub parameters: Option<Vec<String>>,
    pub body: Vec<Token>,
}

impl Macro {
    pub fn is_same_as(&self, other: &Self) -> bool {
        let words = |body: &[Token]| Vec::from_iter(body.iter().map(|token| token.text.clone()));
        self.parameters == other.parameters && words(&self.body) == words(&other.body)
    }
}

#[derive(Default)]
pub struct Macros {
    pub by_name: HashMap<String, Macro>,
    spent_bytes: usize,
}

impl Macros {
    pub fn expand(&mut self, tokens: Vec<Token>) -> Result<Vec<Token>, GlslFault> {
        let Self { by_name, spent_bytes } = self;
        let mut expansion = Expansion { by_name, spent_bytes, open: Vec::new(), used_at: 0 };
        let words = tokens.into_iter().map(|token| MacroWord { token, is_final: false });
        Ok(expansion.expand(words.collect(), 0)?.into_iter().map(|word| word.token).collect())
    }
}

#[derive(Clone)]
struct MacroWord {
    token: Token,
    /// It named a macro within that macro's own expansion, and so is never expanded.
    is_final: bool,
}

enum Unread {
    Word(MacroWord),
    EndOfMacro,
}

struct Expansion<'a> {
    by_name: &'a HashMap<String, Macro>,
    spent_bytes: &'a mut usize,
    /// The macros whose text is being read, outermost first.
    open: Vec<&'a str>,
    /// Where the outermost of them is used.
    used_at: usize,
}

impl Expansion<'_> {
    fn expand(&mut self, words: Vec<MacroWord>, depth: usize) -> Result<Vec<MacroWord>, GlslFault> {
        let (mut unread, mut done) = (Vec::from_iter(words.into_iter().rev().map(Unread::Word)), Vec::new());
        while let Some(word) = self.take(&mut unread) {
            let found = self.by_name.get_key_value(&word.token.text).filter(|_| !word.is_final);
            let Some((name, Macro { parameters, body })) =
                found.filter(|(_, found)| found.parameters.is_none() || begins_with_bracket(&unread))
            else {
                done.push(word);
                continue;
            };
            if depth == 0 && self.open.is_empty() {
                self.used_at = word.token.offset;
            }
            if depth > MAX_NESTED_ARGUMENTS || self.open.len() > 4 * MAX_NESTED_ARGUMENTS {
                return Err((self.used_at, TOO_LARGE.to_owned()));
            }
            let mut arguments = HashMap::default();
            if let Some(parameters) = parameters {
                let given = self.take_arguments(&mut unread, parameters.len(), word.token.offset)?;
                for (parameter, argument) in parameters.iter().zip(given) {
                    self.spend(&argument)?;
                    arguments.insert(parameter, self.expand(argument, depth + 1)?);
                }
            }
            self.open.push(name);
            unread.push(Unread::EndOfMacro);
            for token in body.iter().rev() {
                let itself = [MacroWord { token: token.clone(), is_final: false }];
                let words = arguments.get(&token.text).map_or(&itself[..], Vec::as_slice);
                self.spend(words)?;
                unread.extend(words.iter().rev().cloned().map(Unread::Word));
            }
        }
        Ok(done)
    }

    fn take(&mut self, unread: &mut Vec<Unread>) -> Option<MacroWord> {
        loop {
            match unread.pop()? {
                Unread::EndOfMacro => drop(self.open.pop()),
                Unread::Word(word) => {
                    let is_final = word.is_final || self.open.contains(&&*word.token.text);
                    return Some(MacroWord { is_final, ..word });
                }
            }
        }
    }

    /// Takes the brackets that `unread` begins with, and gives the `count` arguments in them.
    fn take_arguments(
        &mut self,
        unread: &mut Vec<Unread>,
        count: usize,
        offset: usize,
    ) -> Result<Vec<Vec<MacroWord>>, GlslFault> {
        let (mut arguments, mut argument, mut depth) = (Vec::new(), Vec::new(), 0);
        self.take(unread);
        loop {
            let word = self.take(unread).ok_or_else(|| (offset, "this macro's bracket has no `)`".to_owned()))?;
            match &*word.token.text {
                ")" if depth == 0 => break,
                "," if depth == 0 => arguments.push(std::mem::take(&mut argument)),
                text => {
                    depth += i32::from(text == "(") - i32::from(text == ")");
                    argument.push(word);
                }
            }
        }
        arguments.extend((count > 0 || !argument.is_empty()).then_some(argument));
        let is_right = arguments.len() == count;
        is_right.then_some(arguments).ok_or_else(|| (offset, "this macro takes another number of arguments".to_owned()))
    }

    fn spend(&mut self, words: &[MacroWord]) -> Result<(), GlslFault> {
        *self.spent_bytes += 1 + words.iter().map(|word| word.token.text.len() + 1).sum::<usize>();
        if *self.spent_bytes > BUDGET_BYTES { Err((self.used_at, TOO_LARGE.to_owned())) } else { Ok(()) }
    }
}

fn begins_with_bracket(unread: &[Unread]) -> bool {
    let first = unread.iter().rev().find_map(|next| if let Unread::Word(word) = next { Some(word) } else { None });
    first.is_some_and(|word| word.token.text == "(")
}
