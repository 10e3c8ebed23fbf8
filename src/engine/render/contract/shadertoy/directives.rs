//! Carries out GLSL's `#` lines. pp-rs reads the tokens and works out conditions, and is never shown a macro.

use pp_rs::pp::Preprocessor;
use pp_rs::token::{PreprocessorError, TokenValue};

use super::GlslFault;
use super::macros::{Macro, Macros, TOO_LARGE};
use super::tokens::Token;

/// pp-rs recurses as deep as a condition's operators nest.
const MAX_TOKENS_IN_A_CONDITION: usize = 256;

/// What cannot be read is a fault only in a line that counts.
type SourceLine = Vec<Result<Token, GlslFault>>;

/// An `#if` whose `#endif` has yet to come.
struct Conditional {
    offset: usize,
    counts: bool,
    /// No later branch counts, since one has or the whole is left out.
    is_settled: bool,
    has_else: bool,
}

/// The tokens of the lines that count, with their macros expanded.
pub fn preprocess(source: &str) -> Result<Vec<Token>, GlslFault> {
    let (mut macros, mut open) = (Macros::default(), Vec::<Conditional>::new());
    let (mut unexpanded, mut done) = (Vec::new(), Vec::new());
    for line in lines(source) {
        let counts = open.last().is_none_or(|innermost| innermost.counts);
        let word = |index: usize| line.get(index).and_then(|token| token.as_ref().ok());
        let tokens = |from: usize| line.iter().skip(from).cloned().collect::<Result<Vec<_>, _>>();
        let Some(&Token { offset, .. }) = word(0).filter(|first| first.text == "#") else {
            unexpanded.extend(if counts { tokens(0)? } else { Vec::new() });
            continue;
        };
        let fault = |cause: &str| (offset, cause.to_owned());
        match word(1).map_or("", |directive| &directive.text) {
            directive @ ("if" | "ifdef" | "ifndef") => {
                let is_true = counts && holds(directive, tokens(2)?, offset, &mut macros)?;
                open.push(Conditional { offset, counts: is_true, is_settled: is_true || !counts, has_else: false });
            }
            directive @ ("elif" | "else") => {
                let innermost = open.last_mut().filter(|innermost| !innermost.has_else);
                let innermost = innermost.ok_or_else(|| fault("this belongs to no `#if`"))?;
                innermost.has_else = directive == "else";
                innermost.counts =
                    !innermost.is_settled && (innermost.has_else || holds("if", tokens(2)?, offset, &mut macros)?);
                innermost.is_settled |= innermost.counts;
            }
            "endif" => _ = open.pop().ok_or_else(|| fault("this belongs to no `#if`"))?,
            _ if !counts => {}
            directive @ ("define" | "undef") => {
                done.extend(macros.expand(std::mem::take(&mut unexpanded))?);
                let name = word(2).filter(|name| is_name(name)).ok_or_else(|| fault("the macro's name is missing"))?;
                let before = macros.by_name.remove(&name.text);
                if directive == "define" {
                    let defined = definition(name, tokens(3)?)?;
                    if before.is_some_and(|before| !before.is_same_as(&defined)) {
                        return Err(fault("this macro is defined already; `#undef` it first"));
                    }
                    macros.by_name.insert(name.text.clone(), defined);
                }
            }
            "error" => return Err(fault("the shader stops itself with `#error`")),
            "" | "version" | "extension" | "pragma" | "line" => {}
            _ => return Err(fault("the preprocessor cannot read this")),
        }
    }
    if let Some(unclosed) = open.pop() {
        return Err((unclosed.offset, "this `#if` has no `#endif`".to_owned()));
    }
    done.extend(macros.expand(unexpanded)?);
    Ok(done)
}

fn lines(source: &str) -> Vec<SourceLine> {
    let (mut lines, mut end) = (vec![SourceLine::new()], 0);
    // With no `#` in it, pp-rs only splits the text. Each sign's own text is then taken from the source.
    for token in Preprocessor::new(&source.replace('#', "~")).take(source.len()) {
        let place = token.as_ref().map_or_else(|(_, place)| *place, |token| token.location);
        let offset = place.start as usize;
        if ends_a_line(source.get(end..offset).unwrap_or_default()) {
            lines.push(SourceLine::new());
        }
        end = end.max(place.end as usize);
        let text = token.map_err(|(error, _)| (offset, describe(&error))).map(|token| match token.value {
            TokenValue::Ident(name) => name,
            TokenValue::Integer(number) if !number.signed => format!("{}u", number.value),
            TokenValue::Integer(number) => number.value.to_string(),
            TokenValue::Float(number) => format!("{:?}", number.value.min(f32::MAX)),
            _ => source.get(offset..end).unwrap_or_default().trim_end_matches(['\\', '\r', '\n']).to_owned(),
        });
        lines.last_mut().into_iter().for_each(|line| line.push(text.clone().map(|text| Token { text, offset })));
    }
    lines
}

/// Whether the space and comments between two tokens hold a line break that is not escaped or within `/* */`.
fn ends_a_line(gap: &str) -> bool {
    let joined = gap.replace("\\\r\n", "").replace("\\\n", "");
    let mut rest = joined.as_str();
    while let Some(comment) = rest.trim_start_matches([' ', '\t']).strip_prefix("/*") {
        rest = comment.split_once("*/").map_or("", |(_, after)| after);
    }
    rest.contains(['\n', '\r'])
}

fn is_name(token: &Token) -> bool {
    token.text.starts_with(|c: char| c.is_alphabetic() || c == '_')
}

/// `rest` is all that follows the macro's name.
fn definition(name: &Token, mut rest: Vec<Token>) -> Result<Macro, GlslFault> {
    if !rest.first().is_some_and(|first| first.text == "(" && first.offset == name.offset + name.text.len()) {
        return Ok(Macro { parameters: None, body: rest });
    }
    let fault = || (name.offset, "a macro's parameters are names, with commas between them".to_owned());
    let body = rest.split_off(rest.iter().position(|token| token.text == ")").ok_or_else(fault)? + 1);
    let listed = &rest[1..rest.len() - 1];
    let parameters = listed.split(|token| token.text == ",").filter(|_| !listed.is_empty()).map(|one| match one {
        [parameter] if is_name(parameter) => Ok(parameter.text.clone()),
        _ => Err(fault()),
    });
    Ok(Macro { parameters: Some(parameters.collect::<Result<_, _>>()?), body })
}

fn holds(directive: &str, condition: Vec<Token>, offset: usize, macros: &mut Macros) -> Result<bool, GlslFault> {
    let is_defined = |name: &Token| macros.by_name.contains_key(&name.text);
    let unreadable = || (offset, "this condition cannot be read".to_owned());
    if directive != "if" {
        return Ok(is_defined(condition.first().ok_or_else(unreadable)?) == (directive == "ifdef"));
    }
    let (mut answered, mut rest) = (Vec::new(), &condition[..]);
    while let [first, others @ ..] = rest {
        let asked;
        (asked, rest) = match others {
            _ if first.text != "defined" => (None, others),
            [open, name, close, after @ ..] if open.text == "(" && close.text == ")" => (Some(name), after),
            [name, after @ ..] => (Some(name), after),
            [] => return Err(unreadable()),
        };
        let text = asked.map_or_else(|| first.text.clone(), |name| u8::from(is_defined(name)).to_string());
        answered.push(Token { text, offset: first.offset });
    }
    let words = Vec::from_iter(macros.expand(answered)?.into_iter().map(|token| token.text));
    if words.len() > MAX_TOKENS_IN_A_CONDITION {
        return Err((offset, TOO_LARGE.to_owned()));
    }
    let outcome = Preprocessor::new(&format!("#if {}\nyes\n#endif\n", words.join(" "))).next();
    Ok(outcome.transpose().map_err(|_| unreadable())?.is_some())
}

fn describe(error: &PreprocessorError) -> String {
    use PreprocessorError::*;
    match error {
        UnexpectedCharacter => "this character has no meaning in GLSL",
        IntegerOverflow | FloatParsingError | NotSupported16BitLiteral | NotSupported64BitLiteral => {
            "this number cannot be read"
        }
        _ => "the preprocessor cannot read this",
    }
    .to_owned()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::base::text::line_at;
    use crate::testing::seeded;

    fn expanded(source: &str) -> Result<String, (usize, String)> {
        let tokens = preprocess(source).map_err(|(offset, cause)| (line_at(source, offset), cause))?;
        Ok(Vec::from_iter(tokens.into_iter().map(|token| token.text)).join(" "))
    }

    #[test]
    fn macros_and_conditions_work_as_in_c() {
        for (source, wanted) in [
            ("#define F(a, b) a * b\nF((1, 2), F(x, y))", "( 1 , 2 ) * x * y"),
            ("#define x x + 1\n#define F(a) a\nF(x)", "x + 1"),
            ("#define G F\n#define F(a) [a]\nG(1) F", "[ 1 ] F"),
            ("#define A (a) \\\r\n b /* \n */ c // d\nA\n#undef A\nA", "( a ) b c A"),
            ("#define N 2\n#if N > 2 || defined(M)\nit's\n#elif defined N\nb\n#else\nc\n#endif", "b"),
            ("#if 0\n#if 1\na\n#else\nb\n#endif\n#error no\n#endif\n  # pragma x\nc", "c"),
            ("#define F(a, b) b a\nF(1,\n#ifndef F\n2\n#else\n3\n#endif\n)", "3 1"),
        ] {
            assert_eq!(expanded(source).as_deref(), Ok(wanted), "{source}");
        }
    }

    #[test]
    fn macros_that_grow_without_end_are_refused_where_they_are_used() {
        let doubling = String::from_iter((1..40).map(|n| format!("#define A{n} A{0} A{0}\n", n - 1)));
        for (first, used) in [
            ("x x", "A39;".to_owned()),
            ("x x", "F(A39);".to_owned()),
            ("", "F(A39);".to_owned()),
            ("1 +", "#if A39 1".to_owned()),
            ("x", format!("{}x{}", "D(".repeat(40), ")".repeat(40))),
            ("x", format!("{}x{}", "F(".repeat(500), ")".repeat(500))),
        ] {
            let source = format!("#define A0 {first}\n{doubling}#define F(a) a\n#define D(a) a a\n{used}\n");
            assert_eq!(expanded(&source), Err((43, TOO_LARGE.to_owned())), "{used}");
        }
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn any_lines_are_expanded_or_refused_within_the_source(
            source in "((#(define|undef|if|ifdef|elif|else|endif))?( [AF]| F\\(a\\)| defined|[(),a1'\\\\]){0,5}\n){0,8}",
        ) {
            prop_assert!(preprocess(&source).err().is_none_or(|(offset, _)| offset <= source.len()));
        }
    }
}
