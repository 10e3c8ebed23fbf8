use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

const MANGOHUD: &str = "os,cpu,gpu,ram,kernel,driver,cpuscheduler\n\
    Some Linux,Some CPU,Some <GPU>,16000000,6.1,,performance\n\
    fps,frametime,cpu_load,gpu_load,elapsed\n\
    100,10,5,50,510000000\n\
    50,20,5,50,530000000\n\
    80,12.5,5,50,542500000\n";

fn chosen(text: &str, selection: &FrameSelection) -> Result<LoggedRun, String> {
    LoggedRun::read_selected("run", text, selection).map_err(|problem| problem.to_string())
}

fn read(text: &str) -> Result<LoggedRun, String> {
    chosen(text, &FrameSelection::default())
}

fn case(name: &str) -> String {
    LIMIT.read(&std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/logs").join(name)).unwrap()
}

fn process(name: &str) -> FrameSelection {
    FrameSelection { process: Some(name.to_owned()), ..FrameSelection::default() }
}

#[test]
fn each_tools_log_gives_its_figures_and_says_what_was_chosen_or_left_out() {
    for (name, extent, mean, note) in [
        ("mangohud-0.6.8.csv", "200 frames in 3.34 s (MangoHud)", 16.719, "microseconds"),
        ("mangohud-junk-first-row.csv", "203 frames in 1.43 s (MangoHud)", 7.048, "uptime"),
        ("presentmon-1.csv", "198 frames in 1.85 s (PresentMon, Marbles.exe)", 9.341, "left out dwm.exe"),
        ("presentmon-2.csv", "205 frames in 2.44 s (PresentMon, Marbles.exe)", 11.915, "left out dwm.exe"),
        ("presentmon-current.csv", "210 frames in 1.12 s (PresentMon, Marbles.exe)", 5.343, ""),
        ("frameview.csv", "196 frames in 2.79 s (FrameView, Marbles.exe)", 14.255, ""),
        ("ocat.csv", "201 frames in 4.23 s (OCAT, Marbles.exe)", 21.050, ""),
        ("capframex.json", "207 frames in 2.10 s (CapFrameX, Marbles.exe)", 10.162, ""),
        ("afterburner.txt", "200 samples in 20.00 s (Afterburner)", 25.265, "samples, not frames"),
        ("thousands.csv", "60 frames in 1.84 s (MangoHud)", 30.7, ""),
    ] {
        let run = read(&case(name)).unwrap();
        assert_eq!(run.extent(), extent);
        assert!((run.stats.mean_ms - mean).abs() < 6e-4, "{name}: {}", run.stats.mean_ms);
        assert!(
            run.notes.concat().contains(note) && run.notes.is_empty() == note.is_empty(),
            "{name}: {:?}",
            run.notes
        );
        assert!(name.starts_with("presentmon") || run.facts.iter().any(|(fact, _)| fact == "gpu"), "{name}");
    }
}

#[test]
fn mangohuds_logs_read_alike_in_every_version_and_after_a_spreadsheet() {
    let versioned =
        format!("v1\n0.8.0\n-----SYSTEM INFO-----\n{}", MANGOHUD.replace("fps,", "-----FRAME METRICS-----\nfps,"));
    let uptime = "0.0000003,3.1e+09,5,50,100\n";
    for text in [
        MANGOHUD,
        &versioned,
        "fps,frametime,elapsed\n100,10000,510000\n50,20000,530000\n80,12500,542500\n",
        "frametime,elapsed\n10000,510000000\n20000,530000000\n12500,542500000\n",
        "fps;frametime;elapsed\n100;10.000;510.000.000\n50;20.000;530.000.000\n80;12.500;542.500.000\n",
        &MANGOHUD.replace(',', ";").replace("12.5", "\"12,5\"").replace('\n', ";;\n\n"),
        &MANGOHUD.replace("50,20", "#N/A,20"),
        &MANGOHUD.replace("100,10", &format!("{uptime}{uptime}inf,0,5,50,200\n100,10")),
        &MANGOHUD.replace("frametime", "Frame Time"),
        &MANGOHUD.replace("530000000", "990000000"),
        &format!("{MANGOHUD}60,16"),
    ] {
        let run = read(text).unwrap();
        assert_eq!((&run.times[..], (run.seconds() * 1e4).round()), (&[10.0, 20.0, 12.5][..], 425.0), "{text}");
    }
}

#[test]
fn a_long_frame_that_the_clock_bears_out_counts_and_a_log_interval_gives_samples() {
    assert_eq!(read("fps,frametime,elapsed\n0.1,9000,9000000000\n100,10,9010000000\n").unwrap().times, [9000.0, 10.0]);
    let sampled = read("fps,frametime,elapsed\n100,10,100000000\n100,10,200000000\n100,10,300000000\n").unwrap();
    assert_eq!(sampled.extent(), "3 samples in 0.21 s (MangoHud)");
}

#[test]
fn presentmons_other_forms_give_the_same_frames() {
    for (text, source) in [
        (
            "Application,CPUStartQPC,CPUBusy,CPUWait\ng.exe,9000,7.5,0.5\ng.exe,9800,NA,NA\ng.exe,9900,11,1\n",
            "PresentMon",
        ),
        ("//GameName=G\n//GPU=A, B\nApplication,MsBetweenPresents\ng.exe,8\ng.exe,12\n", "CapFrameX"),
        ("Application,SwapChainAddress,FrameTime\ng.exe,0x1,8\ng.exe,0x2,99\ng.exe,0x1,12\ng.exe,0x", "PresentMon"),
        (
            r#"{"Runs":[{"CaptureData":{"MsBetweenPresents":[8]}},{"CaptureData":{"MsBetweenPresents":[12]}}]}"#,
            "CapFrameX",
        ),
    ] {
        let run = read(text).unwrap();
        assert_eq!((run.source, &run.times[..]), (source, &[8.0, 12.0][..]), "{text}");
    }
}

#[test]
fn the_game_is_chosen_over_a_busier_desktop_unless_another_process_is_named() {
    let log = format!(
        "Application,ProcessID,MsBetweenPresents\n{}My Game.exe,7,30\n",
        "dwm.exe,4,16\nchrome.exe,5,9\n".repeat(3)
    );
    assert_eq!(read(&log).unwrap().process.unwrap(), "My Game.exe");
    for wanted in ["dwm.exe", "DWM", "4"] {
        assert_eq!(chosen(&log, &process(wanted)).unwrap().times, [16.0; 3]);
    }
    assert!(chosen(&log, &process("other")).err().unwrap().contains("My Game.exe (process 7, 1 frames)"));
    assert!(chosen(&case("capframex.json"), &process("other")).err().unwrap().contains("Marbles.exe"));
}

#[test]
fn a_span_keeps_the_frames_that_end_in_it() {
    let between = |from, to| chosen(MANGOHUD, &FrameSelection { process: None, from, to });
    let run = between(Some(0.01), Some(0.04)).unwrap();
    assert_eq!((run.extent(), &run.times[..]), ("1 frames in 0.02 s (MangoHud)".to_owned(), &[20.0][..]));
    assert!(
        run.notes[0].contains("leaves out 2 of 3") && page(&[run]).contains("<td>2</td><td>0.03</td><td>20.00</td>")
    );
    assert!(between(Some(5.0), None).err().unwrap().contains("the log lasts 0.04 seconds"));
}

#[test]
fn a_bad_log_names_its_line_and_cause() {
    for (text, expected) in [
        (MANGOHUD.replace("50,20", "\n50,fast"), "line 6: `fast` in column 2 is not a time"),
        (MANGOHUD.replace("12.5", "nan"), "line 6: `nan` in column 2 is not a time"),
        (MANGOHUD.replace("10,5,50,", ""), "line 4: this row has 2 fields, and there are 5 columns"),
        (MANGOHUD.replace("12.5", "12,5"), "line 6: this row has 6 fields, and there are 5 columns"),
        (format!("{MANGOHUD}Total,42.5,,,\n"), "line 7: the row `Total` is no frame"),
        ("frametime\n8\n\"1,250\"\n".into(), "line 3: `1,250` in column 1 could be 1250 or 1.25"),
        ("fps,frametime\n100,0.01\n".into(), "`fps` and `frametime` agree neither"),
        (case("stray-quote.csv"), "line 14: a stray quote"),
        (case("mangohud_summary.csv"), "this is MangoHud's summary"),
        (case("afterburner.txt").replace("Frametime", "Power"), "this Afterburner log has no `Frametime`"),
        ("{\"traceEvents\": []}".into(), "this is no frame log"),
        ("fps,frametime\n".into(), "the log has no frames"),
        ("a,b\n1,2\n".into(), "line 1: this is no frame log"),
    ] {
        assert!(read(&text).err().unwrap().starts_with(expected), "{:?}", read(&text).err());
    }
}

#[test]
fn a_comparison_warns_only_of_what_differs_and_keeps_text_as_text() {
    let other = |text: &str| LoggedRun::read("<b>", text).unwrap();
    let changed = MANGOHUD.replace("<GPU>", "<script>").replace(",10,", ",52.5,");
    assert!(!page(&[read(MANGOHUD).unwrap(), other(MANGOHUD)]).contains("Warning"));
    let two = page(&[read(MANGOHUD).unwrap(), other(&changed)]);
    assert!(
        two.contains("<li>gpu: Some &lt;GPU&gt;, against Some &lt;script&gt;</li></ul>") && two.contains("+100.0%")
    );
    let many =
        page(&[other(MANGOHUD), other(&changed), other(MANGOHUD), other("Application,FrameTime\n<b>,1\n<script>,2\n")]);
    assert!(
        many.contains("<li>gpu: Some &lt;GPU&gt;, against Some &lt;script&gt;, against") && many.contains("+100.0%")
    );
    for page in [two, many] {
        assert!(page.matches("<script").count() == 1 && !page.contains("<b>") && !page.contains("://"));
    }
}

/// A log of Popcade's with the columns `more`, whose frames wait for 12 ms and take 4 to upload unless a row says otherwise.
fn own_log(more: &str, rows: impl IntoIterator<Item = (f64, f64, String)>) -> LoggedRun {
    let header = "frametime,wait_ms,upload_ms,input_ms,simulation_ms,draw_list_ms,overlay_ms,submit_ms,present_ms";
    let rows =
        rows.into_iter().map(|(wait, upload, more)| format!("{},{wait},{upload},0,0,0,0,0,0,{more}\n", wait + upload));
    read(&format!("{header},{more}\n{}", String::from_iter(rows))).unwrap()
}

#[test]
fn a_stutter_under_a_cap_is_blamed_on_the_phase_that_grew_with_what_had_happened() {
    let frame = |index| match index {
        5 => (12.0, 4.0, "1,2,9,4".to_owned()),
        6 => (12.0, 10.0, "1,2,0,10".to_owned()),
        17 => (12.0, 54.0, "2,2,0,4".to_owned()),
        _ => (12.0, 4.0, format!("{},2,0,4", 1 + index / 10)),
    };
    let worst = own_log("run,round,pops,main_cpu_ms", (0..20).map(frame)).worst_frames();
    assert_eq!((worst[0].frame, worst[0].in_run, worst[1].phase), (18, Some((2, 8)), Some("upload")));
    assert!(
        worst[0].cause.as_ref().unwrap().starts_with("Upload, 50.00 ms over its usual; the thread was not running")
    );
    assert_eq!(worst[1].cause.as_deref(), Some("Upload, 6.00 ms over its usual; a chain of 9 popped"));
}

#[test]
fn a_screenshot_is_named_in_its_frame_and_in_those_that_its_saving_may_slow() {
    let uploads = [4.0, 40.0, 30.0, 4.0, 20.0, 4.0, 4.0, 4.0];
    let frames = uploads.into_iter().zip(0..).map(|(upload, index)| (0.0, upload, u8::from(index == 1).to_string()));
    let worst = own_log("screenshot", frames).worst_frames();
    let reasons = [0, 1, 2].map(|rank| worst[rank].cause.as_ref().unwrap().split("; ").nth(1));
    assert_eq!(reasons, [Some("a screenshot was taken"), Some("a screenshot was being saved"), None]);
}

#[test]
fn a_difference_is_coloured_only_beyond_the_noise_of_the_runs() {
    let log = |uploads: &[f64]| {
        let runs = uploads.iter().zip(1..).flat_map(|(&upload, run)| vec![(0.0, upload, format!("{run}")); 50]);
        own_log("run", runs)
    };
    let is_coloured = |a, b| page(&[log(a), log(b)]).contains("<td class='worse'>");
    assert!(
        is_coloured(&[10.0, 10.1, 9.9], &[10.6, 10.5, 10.7]) && !is_coloured(&[10.0, 12.0, 8.0], &[12.0, 14.0, 10.0])
    );
    assert!(is_coloured(&[10.0], &[11.5]) && !is_coloured(&[10.0], &[10.6]));
}

#[test]
fn pacing_is_the_mean_gap_and_another_checksum_is_other_work_and_few_frames_have_no_high_percentile() {
    let log =
        |checksum| own_log("shown_ms,checksum", [(12.0, 4.0, "18,0".into()), (12.0, 8.0, format!("16,{checksum}"))]);
    assert_eq!(log(1).pacing_ms(), Some(3.0));
    assert_eq!(other_work(&[log(255), log(16)]), ["checksum: 000000ff, against 00000010"]);
    assert!(other_work(&[log(16), log(16)]).is_empty() && !page(&[log(1)]).contains("<td>p99"));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_log_that_reads_gives_a_page_of_finite_numbers(
        header in "fps,frametime,elapsed|Application,CPUBusy,CPUWait|02,1 00:00:00,Frametime",
        rows in prop::collection::vec("(0|1e-9|3|80|8e7|1e17|x|\"|)(,(0|1e-9|3|16.7|8e7|1e17|00:00:07)){2}", 1..6),
    ) {
        if let Ok(run) = read(&format!("{header}\n{}", rows.join("\n"))) {
            let page = page(&[run]).split("<template").next().unwrap().to_owned();
            prop_assert!(!page.contains("NaN") && !page.contains("inf"));
        }
    }

    #[test]
    fn times_in_any_countrys_spelling_are_read_right_or_refused(
        thousandths in prop::collection::vec(1..3_000_000_u32, 1..5),
        (mark, separator) in prop::sample::select(&[(".", ""), (".", ","), (".", "'"), (",", ""), (",", "."), (",", " ")]),
    ) {
        let spelled = |&time: &u32| match (time / 1_000_000, time / 1000 % 1000, time % 1000) {
            (0, whole, part) => format!("g;{whole}{mark}{part:03}\n"),
            (thousands, whole, part) => format!("g;{thousands}{separator}{whole:03}{mark}{part:03}\n"),
        };
        match read(&format!("Application;FrameTime\n{}", String::from_iter(thousandths.iter().map(spelled)))) {
            Ok(run) => prop_assert_eq!(Vec::from_iter(run.times.iter().map(|time| (time * 1000.0).round() as u32)), thousandths),
            Err(message) => prop_assert!(mark == "," && message.contains("could be"), "{message}"),
        }
    }
}
