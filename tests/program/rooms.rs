//! Rooms between real processes. They meet on loopback, which is all that a test's program may reach.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use serde_json::json;

use super::*;

/// A program in a room with no window. It is killed if the test ends first.
struct RoomProcess {
    child: Child,
    lines: Receiver<String>,
}

impl RoomProcess {
    fn start(sandbox: &Sandbox, arguments: &str) -> Self {
        let mut child =
            sandbox.command(&format!("room {arguments} --no-window")).stdout(Stdio::piped()).spawn().unwrap();
        let (output, (sender, lines)) = (BufReader::new(child.stdout.take().unwrap()), mpsc::channel());
        std::thread::spawn(move || output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Self { child, lines }
    }

    /// A host waits for its players without end, so one that never comes must fail the test.
    fn line_if_any(&mut self) -> Option<Value> {
        let line = self.lines.recv_timeout(Duration::from_secs(90));
        assert_ne!(line, Err(RecvTimeoutError::Timeout));
        line.ok().map(|line| serde_json::from_str(&line).unwrap())
    }

    fn next_line(&mut self) -> Value {
        self.line_if_any().unwrap()
    }

    fn invite(&mut self) -> String {
        self.next_line()["invite"].as_str().unwrap().to_owned()
    }

    /// All its further lines, once it has ended well.
    fn finish(mut self) -> Vec<Value> {
        let lines = std::iter::from_fn(|| self.line_if_any()).collect();
        assert!(self.child.wait().unwrap().success());
        lines
    }
}

impl Drop for RoomProcess {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn a_host_a_guest_and_a_watcher_print_the_same_standings_and_record_the_same_replay() {
    let sandbox = Sandbox::new();
    let arguments =
        "host dingle --mode battle --seats 3 --bots 1 --seconds 5 --seed 4 --autoplay --name Host --record 0.json";
    let mut host = RoomProcess::start(&sandbox, arguments);
    let invite = host.invite();
    let watcher = RoomProcess::start(&sandbox, &format!("join {invite} --watch --name Eye --record 1.json"));
    assert_eq!(host.next_line(), json!({ "joined": "Bot" }));
    assert_eq!(host.next_line(), json!({ "joined": "Eye" }));
    let guest = RoomProcess::start(&sandbox, &format!("join {invite} --autoplay --name G\u{1b}[2Jst --record 2.json"));
    let [at_guest, at_watcher, at_host] = [guest, watcher, host].map(|process| process.finish().pop().unwrap());
    assert_eq!((&at_guest, &at_watcher), (&at_host, &at_host));
    let standings = at_host["standings"].as_array().unwrap();
    let names = std::collections::BTreeSet::from_iter(standings.iter().map(|row| row["name"].as_str().unwrap()));
    assert_eq!(names, ["Bot", "G[2Jst", "Host"].into());
    assert!(standings.iter().all(|row| row["left"] == false) && standings[0]["score"].as_i64() > Some(0));
    assert!(sandbox.read("0.json") == sandbox.read("1.json") && sandbox.read("0.json") == sandbox.read("2.json"));
    assert_eq!(sandbox.json("replay 2.json --verify")["detail"]["standings"], at_host["standings"]);
    assert!(!sandbox.path("data").exists());
}

#[test]
fn what_cannot_be_played_in_a_room_is_refused_with_its_cause() {
    let sandbox = Sandbox::new();
    for (arguments, status, cause) in [
        ("room host sushi --mode battle --no-window --autoplay", 2, "Sushi Gone has no battles"),
        ("room host hero --mode battle --level bunting --no-window --autoplay", 2, "battle = true"),
        ("room host boomshine --level million --no-window --autoplay", 1, "500 circles"),
        ("room host dingle --level versus --no-window --autoplay", 1, "for one player"),
        ("room host hero --no-window", 2, "--autoplay"),
        ("room host hero --no-window --autoplay --fullscreen", 2, "has no use for --fullscreen"),
        ("room host hero --no-window --autoplay --network off", 1, "the network is off"),
        ("room join popcade1abc --no-window --autoplay", 2, "cut short or damaged"),
    ] {
        let (output, messages) = sandbox.run(arguments, status);
        assert!(output.is_empty() && messages.contains(cause), "{arguments}: {messages}");
    }
    assert_eq!(sandbox.json("room list --json"), json!([]));
}

#[test]
fn an_invite_to_another_network_is_refused_before_a_socket_opens() {
    // It names the addresses 10.77.0.1 and 192.0.2.1, and no other.
    let invite = "popcade1f4szhgf4xdzzttox3quaghreh762ptvuuvrx2o4iuz4p4xjxr4tesaqbaafe2aabbeaqbqaaaiaqsaa";
    let (_, messages) =
        Sandbox::new().run(&format!("room join {invite} --no-window --autoplay --agree-to-internet"), 1);
    assert!(messages.contains("beyond the networks that this program may reach"), "{messages}");
}

#[cfg(target_os = "linux")]
mod in_a_window {
    use super::*;
    use crate::desktop::{Desktop, wait_for};

    /// The local addresses of the process's internet sockets, in the kernel's hexadecimal.
    fn socket_addresses(process: u32) -> Vec<String> {
        let links = fs::read_dir(format!("/proc/{process}/fd"))
            .unwrap()
            .flatten()
            .flat_map(|entry| fs::read_link(entry.path()));
        let links = Vec::from_iter(links.map(|link| link.display().to_string()));
        let tables = ["udp", "udp6", "tcp", "tcp6"]
            .map(|kind| fs::read_to_string(format!("/proc/{process}/net/{kind}")).unwrap_or_default());
        let rows =
            tables.iter().flat_map(|table| table.lines().skip(1)).map(|line| Vec::from_iter(line.split_whitespace()));
        let own = rows.filter(|row| links.contains(&format!("socket:[{}]", row[9])));
        own.map(|row| row[1].split(':').next().unwrap().to_owned()).collect()
    }

    #[test]
    fn no_socket_is_open_outside_a_room_and_none_beyond_what_is_allowed_inside_one() {
        let desktop = Desktop::start();
        let window = desktop.open("");
        window.screen("arcade");
        assert_eq!(socket_addresses(window.process_id()), [""; 0]);
        ["together", "host"].into_iter().for_each(|control| window.click(control));
        window.control("invite");
        assert_eq!(socket_addresses(window.process_id()), ["0100007F"]);
        window.click("back");
        wait_for("the socket to close", || socket_addresses(window.process_id()).is_empty().then_some(()));
        window.terminate();
    }

    #[test]
    fn a_person_plays_a_bot_in_another_process_even_while_minimised() {
        let desktop = Desktop::start();
        let mut host = RoomProcess::start(&desktop.sandbox, "host hero --level bunting --seconds 8 --autoplay");
        let window = desktop.open(&format!("room join {} --name Person --record match.json", host.invite()));
        let state = window.state_where("the start", |state| state["round"]["ticks"].as_u64() > Some(0));
        window.drag(&state["field"], (0.5, 0.9), (0.5, 0.2));
        window.state_where("the shot", |state| state["round"]["detail"]["shots_fired"] == 1);
        desktop.xdotool("getactivewindow windowminimize");
        let standings = host.finish().pop().unwrap()["standings"].clone();
        assert!(standings.as_array().unwrap().iter().all(|row| row["left"] == false && row["foul"].is_null()));
        desktop.xdotool(&format!("windowactivate --sync {}", window.id));
        window.state_where("the results", |state| state["screen"] == "room-results");
        window.terminate();
        assert_eq!(desktop.sandbox.json("replay match.json --verify")["detail"]["standings"], standings);
    }
}
