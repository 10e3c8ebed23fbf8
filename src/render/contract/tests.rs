use proptest::prelude::*;

use super::*;
use crate::games;
use crate::testing::seeded;

fn post(body: &str) -> String {
    format!("fn post(p: vec2f) -> vec4f {{\n{body}\nreturn vec4f(1.0);\n}}\n")
}

fn fault(source: &str) -> String {
    check(source, Some(Role::Post), &ShaderInputs::NONE).unwrap_err().to_string()
}

#[test]
fn every_built_in_shader_meets_the_contract() {
    let content = Content::built_in();
    for scene in games::scenes() {
        for role in Role::ALL {
            assert_eq!(load(&content, scene, role, |_, shader| Ok(shader.is_replaced)), Some(false));
        }
    }
    for name in built_in::stems("shaders/engine") {
        assert_eq!(
            validate::module(&text::decode(built_in::FILES[&engine_file(name)]), &surroundings(name), None),
            Ok(())
        );
    }
    assert_eq!(content.take_problems(), []);
}

#[test]
fn a_fault_is_given_at_the_modders_own_line_and_column() {
    for (source, expected) in [
        (post("/* é */ let a = oops;"), "line 2, column 17: no definition in scope for identifier: `oops`"),
        (post("for (var i = 0; i < 2; i++) { let a = oops; }"), "line 2, column 39: "),
        (post("let a = iValue.missing;"), "line 2, column 16: "),
        (post("") + "const iTime = 1.0;", "line 5, column 7: redefinition of `iTime`"),
        (post("  /* /* */"), "line 2, column 3: this comment is never closed"),
        (
            "fn post(p: vec2f) -> vec4f {\n  return vec4f(1.0);\n".into(),
            "line 2, column 21: the file ends before a `}`",
        ),
        (String::new(), "the shader must define `fn post(fragCoord: vec2f) -> vec4f`"),
    ] {
        assert!(fault(&source).starts_with(expected), "{}", fault(&source));
    }
}

#[test]
fn what_would_hang_a_driver_or_reach_the_engine_is_refused() {
    let doubling = (1..40).map(|n| format!("fn g{n}() -> f32 {{ return g{0}() + g{0}(); }}\n", n - 1));
    for (source, expected) in [
        (post("loop { }"), "this loop never ends"),
        (post("while (true) { if p.x > 0.0 { continue; } } // break"), "this loop never ends"),
        (post("for (var i = 0;; i++) { }"), "this loop never ends"),
        (post("popcade_turns = 0u;"), "are the engine's"),
        (post("") + "@group(0) @binding(7) var<uniform> mine: f32;", "the engine supplies the bindings"),
        (post("var huge: array<vec4f, 1000000>;"), "at most 16 KiB"),
        (post(&format!("let a = p.x{};", " + p.x".repeat(30_000))), "this expression is too long"),
        (post("") + "fn g0() -> f32 { return iTime; }\n" + &String::from_iter(doubling), "over 20,000 steps"),
    ] {
        assert!(fault(&source).contains(expected), "{}", fault(&source));
    }
}

#[test]
fn a_value_needs_a_name_that_wgsl_allows() {
    assert_eq!(
        ["glow_2", "2glow", "fn", "a b", "popcade_end", ""].map(is_field_name),
        [true, false, false, false, false, false]
    );
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn every_loop_gets_one_bound_whatever_lies_between_its_words(
        loops in prop::collection::vec((0..3usize, 0..5usize), 0..5),
    ) {
        let body = loops.iter().fold(String::from("break_ = 1;"), |inner, &(kind, gap)| {
            let gap = [" ", "\n", "/* { loop */", "// while {\n", "\u{200e}"][gap];
            let head = ["loop", "while break_ < 9", "for (var forth = 0; forth < 2; forth++)"][kind];
            format!("{head}{gap}{{ {inner} if p.x > 0.0 {{ break; }} }}")
        });
        let engine = declarations(Scene::ARCADE, &ShaderInputs::NONE) + &engine_source(&Content::built_in(), &["contract", "post"]);
        let module = join(&post(&format!("var break_ = 0; {body}")), Role::Post, &engine).unwrap();
        prop_assert_eq!(module.matches("if popcade_spent()").count(), loops.len());
        prop_assert_eq!(validate::module(&module, "", None), Ok(()));
    }
}
