//! Says in plain words what the compiler has found wrong with a WGSL shader, and how the common slips are mended.

use super::guard;
use crate::base::Problem;

const BUILT_IN: &str = "abs acos asin atan atan2 ceil clamp cos cross degrees distance dot dpdx dpdy exp exp2 floor fract \
    fwidth inverseSqrt length log log2 max min mix normalize pow radians reflect refract round saturate select sign sin \
    smoothstep sqrt step tan tanh transpose trunc f32 i32 u32 vec2f vec3f vec4f mat2x2f mat3x3f";

/// GLSL's words, and what WGSL has for each.
const FROM_GLSL: [(&str, &str); 13] = [
    ("float", "f32"),
    ("int", "i32"),
    ("uint", "u32"),
    ("mat2", "mat2x2f"),
    ("mat3", "mat3x3f"),
    ("mat4", "mat4x4f"),
    ("ivec2", "vec2i"),
    ("mod", "x - y * floor(x / y)"),
    ("dFdx", "dpdx"),
    ("dFdy", "dpdy"),
    ("inversesqrt", "inverseSqrt"),
    ("texture2D", "texture"),
    ("gl_FragCoord", "fragCoord"),
];
const GLSL_TYPES: [&str; 10] = ["void", "float", "int", "bool", "vec2", "vec3", "vec4", "mat2", "mat3", "mat4"];

/// Words of the compiler's, and what to say before them.
const PLAIN_WORDS: [(&str, &str); 9] = [
    (
        "invalid left-hand side of assignment",
        "this cannot be changed: declare it with `var`, or copy a parameter into a `var`",
    ),
    ("swizzle", "WGSL sets one component at a time, or the whole vector, as in `c = vec4f(rgb, c.a)`"),
    ("expected `vec4<f32>`", "a colour is a `vec4f`, such as `vec4f(rgb, 1.0)`"),
    ("automatic conversions cannot", "these types do not go together; convert with `f32(n)` or `vec3f(x)`"),
    ("can't work with", "the two sides have different types; convert one, as in `f32(n)` or `vec3f(x)`"),
    ("inconsistent type", "these arguments must be of one type; widen a number with `vec3f(x)`"),
    ("wrong type passed", "an argument has the wrong type"),
    ("doesn't match the type stored", "this value is not of the variable's type"),
    ("expected `;`", "a `;` is missing here or at the end of the line before"),
];

/// `code` is the shader without its comments, and `known` has the names that the engine gives it.
pub fn explained(problem: Problem, code: &str, known: &[&str]) -> Problem {
    if let Some(offset) =
        guard::first_mention(code, "mainImage").filter(|_| guard::first_mention(code, "void").is_some())
    {
        return guard::problem_at(
            code,
            offset,
            "this is GLSL, as on Shadertoy; end the file's name in `.glsl`, and it runs as it is",
        );
    }
    let line = problem.line.and_then(|line| code.lines().nth(line - 1)).unwrap_or_default();
    let words = guard::words(line);
    let declared_as_in_glsl = words.windows(2).find(|pair| GLSL_TYPES.contains(&pair[0]) && is_name(pair[1]));
    let named = problem.message.split('`').nth(1).unwrap_or_default();
    let message = if let Some(pair) = declared_as_in_glsl {
        let name = pair[1];
        format!("`{} {name}` is GLSL; WGSL declares with `let {name} = …`, `var {name} = …` or `fn {name}(…)`", pair[0])
    } else if words.first() == Some(&"#") {
        "WGSL has no `#` lines but `#include`; in place of `#define`, write `const NAME = …;`".to_owned()
    } else if words.contains(&"?") {
        "WGSL has no `a ? b : c`; write `select(c, b, a)`".to_owned()
    } else if let Some((word, ours)) = FROM_GLSL.iter().find(|(word, _)| *word == named) {
        format!("`{word}` is GLSL; in WGSL, write `{ours}`")
    } else if problem.message.starts_with("no definition in scope") {
        let others = guard::words(code).into_iter().chain(known.iter().copied()).chain(BUILT_IN.split(' '));
        unknown_name(named, others)
    } else if problem.message.starts_with("invalid field accessor") && line.contains(&format!("iValue.{named}")) {
        format!("mod.toml has no `[[value]]` called `{named}`")
    } else if let Some((_, plain)) =
        PLAIN_WORDS.iter().find(|(said, _)| problem.line.is_some() && problem.message.contains(said))
    {
        format!("{plain} ({})", problem.message)
    } else {
        return problem;
    };
    Problem { message, ..problem }
}

pub fn unknown_name<'a>(name: &str, others: impl Iterator<Item = &'a str>) -> String {
    let distance = |other: &&str| strsim::damerau_levenshtein(&name.to_lowercase(), &other.to_lowercase());
    let others = others.filter(|other| *other != name && is_name(other) && other.len().abs_diff(name.len()) < 3);
    let nearest = others.min_by_key(distance).filter(|nearest| distance(nearest) <= (name.len() / 3).min(2));
    format!(
        "nothing is called `{name}` here{}",
        nearest.map(|it| format!("; did you mean `{it}`?")).unwrap_or_default()
    )
}

pub fn is_name(word: &str) -> bool {
    word.starts_with(|c: char| c.is_alphabetic() || c == '_')
}
