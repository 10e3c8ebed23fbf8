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
