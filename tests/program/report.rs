//! `popcade report` on other tools' logs.

use serde_json::json;

use super::*;

#[test]
fn any_number_of_logs_give_json_and_a_page_and_each_choice_is_said() {
    let sandbox = Sandbox::new();
    for (name, case) in [("a.csv", "presentmon-1.csv"), ("b.csv", "thousands.csv"), ("c.txt", "afterburner.txt")] {
        sandbox.write(name, fs::read(format!("tests/cases/logs/{case}")).unwrap());
    }
    let (printed, said) = sandbox.run("report a.csv b.csv c.txt --json --out all.html", 0);
    let logs: Vec<Value> = serde_json::from_str(&printed).unwrap();
    assert_eq!(
        Value::from_iter(logs.iter().map(|log| json!([log["source"], log["process"], log["frames"], log["sampled"]]))),
        json!([
            ["PresentMon", "Marbles.exe", 198, false],
            ["MangoHud", null, 60, false],
            ["Afterburner", null, 200, true]
        ])
    );
    assert!(said.contains("left out dwm.exe") && sandbox.read("all.html").contains("left out dwm.exe"));
    assert!(sandbox.run("report a.csv --process dwm", 0).0.starts_with("a.csv: 112 frames"));
    assert_eq!(sandbox.json("report b.csv --from 0.3 --to 1.55 --json")[0]["mean_ms"], 1250.0);

    assert!(sandbox.run("report a.csv --process other", 1).1.contains("Marbles.exe"));
    assert!(sandbox.run("report b.csv --process dwm", 2).1.contains("nothing to choose"));
    assert!(sandbox.run("report b.csv --from 2 --to 1", 2).1.contains("later than"));
}

/// Drives the page as a reader would, and leaves what it found in the title.
#[cfg(target_os = "linux")]
const READER: &str = r##"<script>
const rows = () => Array.from(document.querySelectorAll("#trimmed tr"), (row) => Array.from(row.cells, (cell) => cell.textContent).join("|"));
const settled = () => new Promise((resolve) => setTimeout(resolve, 500));
(async () => {
  await settled();
  const whole = rows()[1], [from, to] = document.querySelectorAll("input");
  [from.value, to.value] = [100, 200];
  to.dispatchEvent(new Event("change", { bubbles: true }));
  await settled();
  const trimmed = rows()[1];
  document.querySelector(".worst button").click();
  await settled();
  document.title = [whole, trimmed, rows()[1], document.images.length].join(" # ");
})();
</script>"##;

#[cfg(target_os = "linux")]
#[test]
fn in_a_browser_the_page_trims_and_zooms_and_agrees_with_the_command() {
    let (sandbox, name) = (Sandbox::new(), "'><img>.csv");
    let time = |frame: u32| if frame == 30_000 { 90.0 } else { 4.0 + f64::from(frame * 7919 % 1024) / 256.0 };
    sandbox.write(
        name,
        format!("frametime\n{}", String::from_iter((1..=50_000).map(|frame| format!("{}\n", time(frame))))),
    );
    let figures = |options: &str| {
        let log = sandbox.json(&format!("report {name} --json {options}"))[0].take();
        let times = ["mean_ms", "p50_ms", "p99_ms", "p999_ms", "max_ms"]
            .map(|key| format!("{:.2}", log[key].as_f64().unwrap()));
        let low = log["low_1_percent_fps"].as_f64().unwrap();
        format!("'&gt;&lt;img&gt;.csv|{}|{}|{low:.1}|{}", log["frames"], times.join("|"), log["stutters"])
    };
    let (whole, trimmed) = (figures("--out page.html"), figures("--from 100 --to 200"));
    sandbox.write("page.html", sandbox.read("page.html").replace("</body>", READER));

    // The browser can look up no host, and has no sandbox of its own only where root could not start it with one.
    let offline =
        ["--host-resolver-rules=MAP * ~NOTFOUND", "--disable-background-networking", "--disable-component-update"];
    let is_root = std::os::unix::fs::MetadataExt::uid(&fs::metadata(sandbox.path("page.html")).unwrap()) == 0;
    let dump = |browser| {
        let mut command = std::process::Command::new(browser);
        command.args(["--headless", "--disable-gpu", "--no-first-run", "--virtual-time-budget=5000", "--dump-dom"]);
        command.args(offline).args(is_root.then_some("--no-sandbox"));
        command.arg(format!("--user-data-dir={}", sandbox.path("browser").display())).arg(sandbox.path("page.html"));
        command.output().ok()
    };
    let dumped =
        ["google-chrome", "chromium", "chromium-browser"].into_iter().find_map(dump).expect("Chromium is installed");
    let page = String::from_utf8(dumped.stdout).unwrap();
    let found = Vec::from_iter(page.split(['<', '>']).skip_while(|part| *part != "title").nth(1).unwrap().split(" # "));
    assert_eq!([found[0], found[1], found[3]], [&*whole, &*trimmed, "0"]);
    assert!(found[2].contains("|90.00|") && found[2].split('|').nth(1).unwrap().len() < 4, "{found:?}");
}
