use proptest::prelude::*;

use super::loops::LoopTurns;
use super::*;
use crate::games;
use crate::testing::seeded;

fn post(body: &str) -> String {
    format!("fn post(p: vec2f) -> vec4f {{\n{body}\nreturn vec4f(1.0);\n}}\n")
}

fn check_as(name: &str, source: &str) -> Result<Vec<Problem>, Problem> {
    check(&FoundFile { name, source: &built_in::BuiltIn }, source)
}

fn fault(source: &str) -> String {
    check_as("post.wgsl", source).unwrap_err().to_string()
}

#[test]
fn every_built_in_shader_meets_the_contract() {
    let content = Content::built_in();
    for scene in games::scenes() {
        for role in [ShaderRole::Bubble, ShaderRole::Background, ShaderRole::Post] {
            assert_eq!(
                load(&content, scene, role, |_, shader| Ok(shader.is_replaced || shader.image.needs_probe)),
                Some(false)
            );
        }
    }
    for name in built_in::stems("shaders/engine") {
        validate::module(&text::decode(built_in::FILES[&engine_file(name)]), &surroundings(name), None).unwrap();
    }
    assert_eq!(content.take_problems(), []);
}

#[test]
fn a_fault_is_given_at_the_modders_own_line_and_column() {
    for (source, expected) in [
        (post("/* é */ let a = oops;"), "line 2, column 17: nothing is called `oops` here"),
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
fn a_common_slip_gets_a_hint() {
    for (body, expected) in [
        ("let a = iTme;", "did you mean `iTime`?"),
        ("let a = smothstep(0.0, 1.0, p.x);", "did you mean `smoothstep`?"),
        ("let a = iScor;", "did you mean `iScore`?"),
        ("float a = 1.0;", "`float a` is GLSL"),
        ("let a = mod(p.x, 2.0);", "x - y * floor(x / y)"),
        ("let a = p.x > 0.0 ? 1.0 : 0.0;", "select(c, b, a)"),
        ("#define A 1", "const NAME"),
        ("let a = 1.0; a = 2.0;", "declare it with `var`"),
        ("p.x = 2.0;", "copy a parameter"),
        ("var n = 1; let a = p.x * n;", "`f32(n)`"),
        ("let a = iValue.glow;", "no `[[value]]` called `glow`"),
        ("return vec3f();", "a colour is a `vec4f`"),
    ] {
        let found = fault(&post(body));
        assert!(found.starts_with("line 2, ") && found.contains(expected), "{body}: {found}");
    }
    assert!(fault("\nvoid mainImage(out vec4 O, vec2 U) {}").contains("end the file's name in `.glsl`"));
}

#[test]
fn glsl_that_cannot_run_is_refused_at_its_own_line() {
    for (body, expected) in [
        ("O = vec4(iTme);", "did you mean `iTime`?"),
        ("O = texture(iChannel0, vec3(U, 1));", "never a cube map"),
        ("O = vec4(lenght(U));", "no function `lenght`"),
        ("O = vec4(1) O = vec4(2);", "is a `;` missing"),
        ("O = vec4((1);", "this bracket has no `)`"),
        ("O = vec4(iValue.glow);", "no `[[value]]` called `glow`"),
        ("uniform float speed;", "nothing can set this `uniform`"),
        ("O = U;", ""),
        ("switch (iFrame) { case 0: O.r = 1.; case 1: O.g = 1.; break; }", "cannot fall through"),
        ("int i; O[i++] += 1.;", "a statement of its own"),
        ("O = vec4(popcade_turns);", "are the engine's"),
        ("#error no", "`#error`"),
    ] {
        let source = format!("// é\r\nvoid mainImage(out vec4 O, vec2 U) {{\r\n{body}\r\n}}");
        let found = check_as("post.glsl", &source).unwrap_err();
        assert!(found.line == Some(3) && found.message.contains(expected), "{body}: {found}");
        assert_eq!(found.excerpt.as_deref(), Some(body));
    }
    assert!(check_as("post.glsl", "").unwrap_err().message.contains("must define `void mainImage"));
    assert!(check_as("post.glsl", &post("")).unwrap_err().message.contains("`.wgsl`"));
}

#[test]
fn an_included_file_comes_once_stays_in_its_mod_and_has_its_own_lines() {
    let files = vec![
        ("shaders/lib/a.wgsl", b"#include \"b.wgsl\"\nconst A = B;".to_vec()),
        ("shaders/lib/b.wgsl", b"#include \"a.wgsl\"\nconst B = 1.0;".to_vec()),
        ("shaders/lib/bad.wgsl", b"\nconst C = oops;".to_vec()),
    ];
    let check = |head: &str| {
        let file = FoundFile { name: "shaders/hero/post.wgsl", source: &files };
        check(&file, &format!("{head}\n{}", post("let a = A;"))).map_err(|it| it.in_file(file.name).to_string())
    };
    assert_eq!(check("#include \"../lib/A.wgsl\"\n#include \"shaders/lib/b.wgsl\""), Ok(Vec::new()));
    for (head, expected) in [
        ("#include \"../lib/bad.wgsl\"", "shaders/lib/bad.wgsl:2:11: nothing is called `oops`"),
        ("#include \"../lib/a.wgsl\"\nconst D = oops;", "shaders/hero/post.wgsl:2:11: "),
        ("\n#include \"../../../shaders/lib/a.wgsl\"", "shaders/hero/post.wgsl:2: this mod has no shader"),
        ("#include <a.wgsl>", "shaders/hero/post.wgsl:1: write the file's name in double quotes"),
    ] {
        assert!(check(head).unwrap_err().starts_with(expected), "{:?}", check(head));
    }
}

#[test]
fn what_would_hang_a_driver_or_reach_the_engine_is_refused() {
    let doubling = (1..40).map(|n| format!("fn g{n}() -> f32 {{ return g{0}() + g{0}(); }}\n", n - 1));
    for (source, expected) in [
        (post("loop { }"), "this loop never ends"),
        (post("while (true) { if p.x > 0.0 { continue; } } // break"), "this loop never ends"),
        (post("for (var i = 0;; i++) { }"), "this loop never ends"),
        (post("for (var i = 0; i < 1000000; i++) { }"), "line 2, column 1: the loops take more than the limit"),
        (post("for (var i = 9u; i >= 0u; i--) { }"), "more than the limit of 500000 turns"),
        (post("popcade_turns = 0u;"), "are the engine's"),
        (post("") + "@group(0) @binding(7) var<uniform> mine: f32;", "the engine supplies the bindings"),
        (post("var huge: array<vec4f, 1000000>;"), "at most 16 KiB"),
        (post(&format!("let a = p.x{};", " + p.x".repeat(30_000))), "this expression is too long"),
        (post("") + "fn g0() -> f32 { return iTime; }\n" + &String::from_iter(doubling), "over 20,000 steps"),
    ] {
        assert!(fault(&source).contains(expected), "{}", fault(&source));
    }
}

fn warnings(source: &str) -> Vec<String> {
    check_as("shader.wgsl", source).unwrap().iter().map(Problem::to_string).collect()
}

fn turns(body: &str) -> (u64, Option<u64>) {
    let helpers =
        "const N = 7;\nfn ten() { for (var i = 0; i < 10; i++) { } }\nfn reset(i: ptr<function, i32>) { *i = 0; }";
    let LoopTurns { least, most, .. } = loops::turns(&validate::module(&post(body), helpers, None).unwrap(), "post");
    (least, most)
}

#[test]
fn turns_are_counted_where_the_text_tells_them() {
    for (body, expected) in [
        ("for (var i = 0; i < N; i++) { ten(); } ten();", (87, Some(87))),
        ("for (var x = 1.0; x <= 8.0; x *= 2.0) { if p.x > x { continue; } ten(); }", (4, Some(44))),
        ("for (var i = 0; i < 5; i++) { if p.x > 0.0 { break; } }", (0, Some(5))),
        ("if p.x > 0.0 { return vec4f(); } ten();", (0, Some(10))),
        ("var i = 0; while i < 6 { i += 2; }", (3, Some(3))),
        ("var i = 0; loop { if i >= 6 { break; } i++; }", (6, Some(6))),
        ("var i = 0; while i < 6 { if p.x > 0.0 { continue; } i++; }", (0, None)),
        ("var i = 0; while i < 6 { if p.x > 0.0 { i++; } }", (0, None)),
        ("for (var i = 0; i < 5; i++) { reset(&i); }", (0, None)),
        ("for (var i = 0; i < 5; i++) { i--; }", (0, None)),
        ("ten(); for (var x = 0.0; x < p.x; x += 1.0) { }", (10, None)),
    ] {
        assert_eq!(turns(body), expected, "{body}");
    }
}

#[test]
fn what_would_draw_wrongly_somewhere_is_a_warning_at_its_place() {
    for (body, expected) in [
        ("for (var i = 0; i < 70000; i++) { }", "line 2, column 1: the loops take 70000 turns"),
        ("for (var i = 0; i < 900000; i++) { if p.x > 0.0 { break; } }", "line 2, column 1: unless they end early"),
        ("let a = texture(iChannel0, p) + texture(iChannel1, p);", "line 2, column 41: `iChannel1` is clear"),
        ("let a = smoothstep(0.5, 0.1, p.x);", "line 2, column 9: the edges"),
        ("let a = smoothstep(vec2f(1.0), vec2f(), p);", "line 2, column 9: the edges"),
        ("let a = smoothstep(0.035 + p.y * 0.0012, 0.0, p.x);", "line 2, column 9: the edges"),
        (
            "let a = smoothstep(p.y + 1.0 / iResolution.y, p.y - 1.0 / iResolution.y, p.x);",
            "line 2, column 9: the edges",
        ),
    ] {
        let found = warnings(&post(body));
        assert!(found.len() == 1 && found[0].starts_with(expected), "{body}: {found:?}");
    }
    let rising = "let a = smoothstep(-p.y, 0.0, p.x) + smoothstep(p.y, 1.0, p.x) + smoothstep(p.y, p.x, 0.5);";
    assert_eq!(warnings(&post(rising)), [""; 0]);
}

#[test]
fn no_built_in_shader_has_a_reversed_smoothstep() {
    for (name, bytes) in built_in::FILES.iter().filter(|(name, _)| name.starts_with("shaders/")) {
        let own = text::decode(bytes);
        match name.strip_prefix("shaders/engine/").map(crate::engine::content::stem) {
            Some(engine) => {
                let module = validate::module(&own, &surroundings(engine), None).unwrap();
                assert_eq!(smoothstep::reversed_calls(&module), [], "{name}");
            }
            None => assert_eq!(warnings(&own), [""; 0], "{name}"),
        }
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
    fn nested_loops_are_counted_as_they_would_run(ranges in prop::collection::vec((-5..5, -5..20, 1..4usize), 1..4)) {
        let (body, expected) = ranges.iter().fold((String::new(), 0), |(inner, turns), &(start, end, stride)| {
            let count = (start..end).step_by(stride).count() as u64;
            (format!("for (var i = {start}; i < {end}; i += {stride}) {{ {inner} }}"), count * (1 + turns))
        });
        prop_assert_eq!(turns(&body), (expected, Some(expected)));
    }

    #[test]
    fn any_glsl_runs_or_is_refused_with_a_line_and_never_fails_the_reader(
        body in r"(O|U|\.x|=|\+\+|&&|\|\||\?|:|;|,|\(|\)|\[\]|\{|\}|float |mat2|for|if|1\.|iTime|é|#|\n| ){0,12}",
    ) {
        let checked = check_as("post.glsl", &format!("void mainImage(out vec4 O, vec2 U) {{ {body} }}"));
        prop_assert!(checked.as_ref().err().is_none_or(|problem| problem.line.is_some()), "{checked:?}");
    }

    #[test]
    fn every_loop_gets_one_bound_whatever_lies_between_its_words(
        loops in prop::collection::vec((0..3usize, 0..5usize), 0..5),
    ) {
        let body = loops.iter().fold(String::from("break_ = 1;"), |inner, &(kind, gap)| {
            let gap = [" ", "\n", "/* { loop */", "// while {\n", "\u{200e}"][gap];
            let head = ["loop", "while break_ < 9", "for (var forth = 0; forth < 2; forth++)"][kind];
            format!("{head}{gap}{{ {inner} if p.x > 0.0 {{ break; }} }}")
        });
        let engine = engine_source(&Content::built_in(), &["contract", "post"]);
        let (file, setting) = (FoundFile { name: "post.wgsl", source: &built_in::BuiltIn }, PassSetting { role: ShaderRole::Post, scene: Scene::ARCADE, engine: &engine });
        let module = ShaderPass::of(&file, &post(&format!("var break_ = 0; {body}")), setting).unwrap().module;
        prop_assert_eq!(module.matches("if popcade_spent()").count(), loops.len());
        prop_assert_eq!(validate::module(&module, "", None).err(), None);
    }
}
