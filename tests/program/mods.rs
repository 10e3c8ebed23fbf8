//! A modder's commands, and their editor beside a running game.

use super::*;

#[test]
fn a_new_mod_passes_its_check_and_never_replaces_work() {
    let sandbox = Sandbox::new();
    sandbox.run("mod new mine", 0);
    assert!(!sandbox.run("check mine", 0).0.contains("warning"));
    assert!(sandbox.run("mod new mine --all", 1).1.contains("something is there already"));
    sandbox.run("mod new all --all", 0);
    assert_eq!(sandbox.read("all/shaders/bubble.wgsl"), fs::read_to_string("shaders/bubble.wgsl").unwrap());

    sandbox.write("mine/shaders/post.wgsl", "fn post(p: vec2f) -> vec4f {\r\n\treturn oops;\r\n}");
    sandbox.write("mine/assets/sprites/hero/stra.png", fs::read("tests/fixtures/pictures/grey.png").unwrap());
    let checked: Value = serde_json::from_str(&sandbox.run("check mine --json", 1).0).unwrap();
    let (image, shader) = (&checked[0], &checked[3]["problems"][0]);
    assert_eq!([&image["width"], &image["height"], &shader["line"], &shader["column"]], [9, 7, 2, 9]);
    assert!(image["problems"][0]["message"].as_str().unwrap().contains("assets/sprites/hero/star.png"));
}

#[test]
fn sim_takes_only_named_mods_and_the_later_wins() {
    let sandbox = Sandbox::new();
    sandbox.write("shot.txt", "press fire\nwait 3");
    sandbox.write("data/mods/installed/levels/hero/arch.toml", ARCH);
    sandbox.write("red/levels/hero/arch.toml", ARCH);
    sandbox.write("blue/levels/hero/arch.toml", ARCH.replace("R B", "B"));
    let sim = "sim hero --level arch --script shot.txt";
    assert!(sandbox.run(sim, 1).1.contains("there is no level"));
    assert_eq!(sandbox.json(&format!("--mod blue {sim} --mod=red"))["score"], 15);
    assert_eq!(sandbox.json(&format!("--mod red {sim} --mod blue"))["score"], 0);
    assert!(sandbox.run(&format!("{sim} --mod gone"), 1).1.contains("gone: cannot be read"));
    assert!(sandbox.run("info", 0).0.contains("  installed ("));
    assert!(sandbox.run("info --no-mods", 0).0.contains("Active mods: none"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_shader_that_is_edited_broken_and_mended_shows_each_time_in_the_running_round() {
    use super::desktop::{Desktop, wait_for};

    for backend in ["vulkan", "gl"] {
        let desktop = Desktop::start();
        let save = |colour| {
            let shader = format!("fn bubble(b: Bubble) -> vec4f {{\n    return vec4f({colour}, 1.0);\n}}\n");
            desktop.sandbox.write("mine/shaders/bubble.wgsl", shader);
        };
        save("1.0, 0.0, 1.0");
        desktop.sandbox.write("tall.toml", "format = 1\ngame = 'hero'\nname = 'Tall'\ngrid = \"G\\nG\\nG\\nG\\nG\"");
        let window =
            desktop.open(&format!("play hero --level tall.toml --mod mine --backend {backend} --size 800x450"));
        let field = window.screen("play")["field"].clone();
        let shows =
            |colour| wait_for("a colour", || (window.colour(&field, 0.5 / 12.0, 4.0 / 16.0) == colour).then_some(()));
        let says = |words: &str| window.state_where(words, |state| state["notices"].to_string().contains(words));
        shows([255, 0, 255]);
        save("0.0, 1.0, 1.0");
        shows([0, 255, 255]);

        save("oops");
        let ticks = says("mine/shaders/bubble.wgsl:2:18: nothing is called")["round"]["ticks"].as_u64();
        window.state_where("the round to go on", |state| state["round"]["ticks"].as_u64() > ticks);
        shows([0, 255, 255]);

        save("1.0, 1.0, 0.0");
        shows([255, 255, 0]);
        window.state_where("the notice to go", |state| !state["notices"].to_string().contains("nothing is called"));

        desktop.sandbox.write("tall.toml", ARCH);
        window.state_where("a restart", |state| state["round"]["detail"]["bubbles"][11]["kind"] == "G");
        window.terminate();
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_start_after_a_kill_offers_to_leave_mods_off_and_one_after_an_exit_does_not() {
    let desktop = super::desktop::Desktop::start();
    desktop.sandbox.run("mod new data/mods/mine", 0);
    desktop.open("--size 400x300").terminate();
    let window = desktop.open("--size 400x300");
    window.screen("arcade");
    drop(window);
    let window = desktop.open("--size 400x300");
    window.screen("crash-offer");
    window.click("back");
    window.screen("arcade");
    window.terminate();
    assert!(desktop.sandbox.run("info", 0).0.contains("Active mods: none"));
}

#[test]
fn a_zip_packed_with_deflate64_or_lzma_draws_its_background() {
    for (name, colour) in [("deflate64", [204, 102, 51]), ("lzma", [51, 102, 204])] {
        let sandbox = Sandbox::new();
        sandbox.write("m.zip", fs::read(format!("tests/cases/mods/{name}.zip")).unwrap());
        sandbox.run("screenshot arcade --mod m.zip --size 160x90 --quality low --out a.png", 0);
        let file = std::io::Cursor::new(fs::read(sandbox.path("a.png")).unwrap());
        let mut pixels = vec![0; 160 * 90 * 3];
        png::Decoder::new(file).read_info().unwrap().next_frame(&mut pixels).unwrap();
        assert!(pixels.chunks(3).filter(|pixel| *pixel == colour).count() > 500, "{name}");
    }
}

#[test]
fn a_mod_is_packed_installed_replaced_removed_and_brought_back_with_its_settings() {
    let sandbox = Sandbox::new();
    let pack = |version: &str| {
        sandbox.write("work/mod.toml", format!("id = 'glow'\nname = 'Glow'\nversion = '{version}'"));
        sandbox.run(&format!("mod pack work --out glow-{version}.zip"), 0);
    };
    let listed = || {
        let fields = |it: &Value| ["id", "name", "version", "enabled"].map(|key| it[key].to_string()).join(" ");
        Vec::from_iter(sandbox.json("mod list --json").as_array().unwrap().iter().map(fields))
    };
    ["1.9", "1.10"].into_iter().for_each(pack);
    sandbox.run("mod install glow-1.9.zip", 0);
    sandbox.write("data/settings.toml", "format = 1\n[mods]\noff = ['glow']");
    sandbox.run("mod install glow-1.10.zip", 0);
    assert_eq!(listed(), [r#""glow" "Glow" "1.10" false"#]);
    assert!(sandbox.run("mod install glow-1.9.zip", 1).1.contains("newer version 1.10"));
    sandbox.run("mod restore glow", 0);
    assert_eq!(listed(), [r#""glow" "Glow" "1.9" false"#]);
    sandbox.run("mod install work", 0);
    assert!(sandbox.run("mod remove glwo", 1).1.contains("did you mean `glow`"));
    sandbox.run("mod remove glow", 0);
    assert_eq!(listed(), [""; 0]);
    sandbox.run("mod restore glow", 0);
    assert_eq!(listed(), [r#""glow" "Glow" "1.10" false"#]);

    sandbox.write("work/shaders/post.wgsl", "fn post(p: vec2f) -> vec4f { return iTme; }");
    assert!(sandbox.run("mod pack work --out broken.zip", 1).1.contains("return iTme;"));
    assert!(!sandbox.path("broken.zip").exists());
    sandbox.write("escape/mod.toml", "id = '../outside'");
    assert!(sandbox.run("mod install escape", 1).1.contains("mod.toml:1"));
    sandbox.run("mod remove ../mods", 1);
}

#[test]
fn a_mods_background_frame_and_animated_scenery_show_in_a_round() {
    let sandbox = Sandbox::new();
    let svg = |width, body| format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} 10'>{body}</svg>");
    let strip = svg(20, "<rect width='10' height='3' fill='#f00'/><rect x='10' width='10' height='3' fill='#00f'/>");
    sandbox.write("m/mod.toml", "[[strip]]\npicture = 'assets/sprites/own/sky.svg'\nframes = 2\nfps = 1");
    sandbox.write("m/assets/sprites/own/sky.svg", strip);
    sandbox.write("m/assets/sprites/hero/frame.svg", svg(10, "<rect width='10' height='10' fill='#ff0'/>"));
    sandbox.write("m/shaders/background.glsl", "void mainImage(out vec4 O, vec2 U) { O.g = 1.; }");
    sandbox.write("m/levels/hero/own.toml", format!("{ARCH}scenery = 'own/sky'"));
    assert!(!sandbox.run("check m", 0).0.contains("warning"));
    sandbox.run("sim hero --level own --mod m --record own.json --autoplay", 0);
    let colours = |subject: &str| {
        sandbox.run(&format!("screenshot {subject} --mod m --size 320x180 --quality low --out out.png"), 0);
        let picture = image::open(sandbox.path("out.png")).unwrap().into_rgb8();
        [(3, 3), (3, 90), (160, 90)].map(|(x, y)| picture.get_pixel(x, y).0)
    };
    let [early, later] = ["2", "3"].map(|seconds| colours(&format!("--replay own.json --at {seconds}")));
    assert_eq!([early[1], early[2]], [[0, 255, 0], [255, 255, 0]]);
    assert_eq!(std::collections::BTreeSet::from([early[0], later[0]]), [[255, 0, 0], [0, 0, 255]].into());
    // A background for all games leaves Sushi Gone as it was in the first release.
    assert_ne!(colours("sushi")[1], [0, 255, 0]);
    sandbox.write("m/shaders/sushi/background.glsl", sandbox.read("m/shaders/background.glsl"));
    assert_eq!(colours("sushi")[1], [0, 255, 0]);
}
