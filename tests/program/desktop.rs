//! A private X server, window manager and sound server, and the program in a window on them.

use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::*;

/// Only a test that fails ever waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub fn wait_for<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// A child that ends with the test, however that goes.
pub struct Process(Child);

impl Process {
    pub fn spawn(command: &mut Command) -> Self {
        Self(
            command
                .spawn()
                .unwrap_or_else(|error| panic!("{command:?}: {error}; scripts/test installs what tests need")),
        )
    }

    pub fn signal(&self, name: &str) {
        Command::new("sh").args(["-c", "kill -s \"$0\" \"$1\"", name, &self.0.id().to_string()]).status().unwrap();
    }

    fn exit_status(&mut self) -> Option<i32> {
        wait_for("the program to end", || self.0.try_wait().unwrap()).code()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    pub sandbox: Sandbox,
    display: String,
    servers: Vec<Process>,
    _turn: MutexGuard<'static, ()>,
}

impl Desktop {
    pub fn start() -> Self {
        // A software rasteriser takes every core, so windows come one at a time.
        static TURN: Mutex<()> = Mutex::new(());
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let mut desktop = Self { sandbox: Sandbox::new(), display: String::new(), servers: Vec::new(), _turn };
        let mut x = Process::spawn(
            desktop.tool("Xvfb -displayfd 1 -noreset -nolisten tcp -screen 0 1600x1000x24").stdout(Stdio::piped()),
        );
        let mut number = String::new();
        BufReader::new(x.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        desktop.display = format!(":{}", number.trim());
        // Openbox answers queries before it is ready, and overlooks a window that opens in between.
        let mut manager = desktop.tool("openbox --startup");
        manager.arg("touch openbox-ready").current_dir(desktop.sandbox.path("")).stdout(Stdio::null());
        desktop.servers.extend([x, Process::spawn(&mut manager)]);
        wait_for("the window manager", || desktop.sandbox.path("openbox-ready").exists().then_some(()));
        desktop
    }

    /// With one sink, `out`, that plays to nowhere.
    pub fn with_sound(mut self) -> Self {
        self.servers.push(self.start_sound_server());
        self.wait_until_succeeds("pactl load-module module-null-sink sink_name=out norewinds=1");
        self
    }

    /// With no device.
    pub fn start_sound_server(&self) -> Process {
        self.start_tool("pulseaudio -n --exit-idle-time=-1 --use-pid-file=no -L module-native-protocol-unix")
    }

    pub fn start_tool(&self, line: &str) -> Process {
        Process::spawn(self.tool(line).stdout(Stdio::null()))
    }

    fn join(&self, command: &mut Command) {
        let home = self.sandbox.path("");
        command
            .env("DISPLAY", &self.display)
            .env("XDG_RUNTIME_DIR", &home)
            .env("HOME", &home)
            .env_remove("WAYLAND_DISPLAY");
        command
            .env_remove("PULSE_SERVER")
            .env_remove("DBUS_SESSION_BUS_ADDRESS")
            .env_remove("AT_SPI_BUS_ADDRESS")
            .env_remove("XDG_CONFIG_HOME")
            .env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"));
    }

    pub fn tool(&self, line: &str) -> Command {
        let mut words = line.split(' ');
        let mut command = Command::new(words.next().unwrap());
        self.join(command.args(words).stderr(Stdio::null()));
        command
    }

    pub fn wait_until_succeeds(&self, line: &str) -> String {
        let output = || self.tool(line).output().unwrap_or_else(|error| panic!("{line}: {error}"));
        String::from_utf8(wait_for(line, || Some(output()).filter(|output| output.status.success())).stdout).unwrap()
    }

    pub fn xdotool(&self, arguments: &str) -> String {
        self.wait_until_succeeds(&format!("xdotool {arguments}")).trim().to_owned()
    }

    /// Listens to the sink until `count` tenths of a second in a row are well above silence.
    pub fn hear_tenths(&self, count: usize) {
        let mut recorder = self.tool("parec -d out.monitor --format=s16le --rate=8000 --channels=1 --latency-msec=50");
        let (mut recorder, mut heard) = (Process::spawn(recorder.stdout(Stdio::piped())), 0);
        wait_for("sound", || {
            let mut tenth = [0; 1600];
            recorder.0.stdout.as_mut().unwrap().read_exact(&mut tenth).unwrap();
            let is_loud = tenth.chunks(2).any(|sample| i16::from_le_bytes([sample[0], sample[1]]).unsigned_abs() > 200);
            heard = if is_loud { heard + 1 } else { 0 };
            (heard == count).then_some(())
        });
    }

    pub fn launch(&self, arguments: &str, environment: &[(&str, &str)]) -> Process {
        let mut command = self.sandbox.command(arguments);
        self.join(&mut command);
        command.envs(environment.iter().copied());
        Process::spawn(command.stderr(fs::File::create(self.sandbox.path("messages.txt")).unwrap()))
    }

    /// Until it ends by itself. Gives its exit status.
    pub fn run(&self, arguments: &str, environment: &[(&str, &str)]) -> Option<i32> {
        self.launch(arguments, environment).exit_status()
    }

    /// What the program that was last started has written to standard error.
    pub fn messages(&self) -> String {
        self.sandbox.read("messages.txt")
    }

    /// Waits for the system's dialog, closes it, and gives what it was told to say.
    pub fn dialog(&self) -> String {
        let id = self.xdotool("search --onlyvisible --name ^Popcade$");
        let properties = self.wait_until_succeeds(&format!("xprop -id {id} WM_COMMAND _NET_WM_PID"));
        let process = properties.lines().find_map(|line| line.strip_prefix("_NET_WM_PID(CARDINAL) = "));
        let arguments = process.map(|process| fs::read_to_string(format!("/proc/{process}/cmdline")).unwrap());
        self.xdotool(&format!("windowkill {id}"));
        arguments.unwrap_or(properties)
    }

    pub fn open(&self, arguments: &str) -> Window<'_> {
        self.open_with(arguments, &[])
    }

    pub fn open_with(&self, arguments: &str, environment: &[(&str, &str)]) -> Window<'_> {
        let _ = fs::remove_file(self.sandbox.path("state.jsonl"));
        // Drawing as fast as it can, a software rasteriser would leave no processor time for anything else.
        let sets_its_own_pace = ["--fps-cap", "--frame-log"].iter().any(|option| arguments.contains(option));
        let cap = if sets_its_own_pace { "" } else { " --fps-cap 30" };
        let process = self.launch(&format!("{arguments}{cap} --state-log state.jsonl"), environment);
        let mut window = Window { desktop: self, process, id: String::new() };
        window.state_where("the first frame", |_| true);
        window.id = wait_for("the window to have the focus", || {
            Some(self.xdotool("getactivewindow"))
                .filter(|id| self.xdotool(&format!("getwindowname {id}")).starts_with("Popcade"))
        });
        window
    }

    pub fn json(&self, arguments: &str) -> Value {
        let mut command = self.sandbox.command(arguments);
        self.join(&mut command);
        serde_json::from_slice(&command.output().unwrap().stdout).unwrap()
    }
}

impl Drop for Desktop {
    /// An X server that is killed outright leaves its lock file behind.
    fn drop(&mut self) {
        for mut server in self.servers.drain(..).rev() {
            server.signal("TERM");
            let _ = server.0.wait();
        }
    }
}

/// The pixel at these fractions across and down a rectangle of the state log.
pub fn pixel(rect: &Value, across: f64, down: f64) -> [f64; 2] {
    let number = |key: &str| rect[key].as_f64().unwrap();
    [number("x") + number("width") * across, number("y") + number("height") * down].map(f64::round)
}

pub struct Window<'a> {
    desktop: &'a Desktop,
    pub process: Process,
    pub id: String,
}

impl Drop for Window<'_> {
    /// The folder goes with the test, and with it the only sign of where a failed one had got to.
    fn drop(&mut self) {
        if std::thread::panicking() {
            let log = fs::read_to_string(self.desktop.sandbox.path("state.jsonl")).unwrap_or_default();
            log.lines().rev().take(3).for_each(|line| eprintln!("state, newest first: {line}"));
            eprintln!("messages: {}", self.desktop.messages());
        }
    }
}

impl Window<'_> {
    /// Waits until the state log's last line is as wanted.
    pub fn state_where(&self, what: &str, is_wanted: impl Fn(&Value) -> bool) -> Value {
        wait_for(what, || {
            let log = fs::read_to_string(self.desktop.sandbox.path("state.jsonl")).ok()?;
            serde_json::from_str(log.lines().last()?).ok().filter(&is_wanted)
        })
    }

    pub fn process_id(&self) -> u32 {
        self.process.0.id()
    }

    pub fn screen(&self, name: &str) -> Value {
        self.state_where(name, |state| state["screen"] == name && state["fading"] == false)
    }

    /// The rectangle of a control, once it is there and enabled.
    pub fn control(&self, id: &str) -> Value {
        let find = |state: &Value| {
            state["controls"]
                .as_array()?
                .iter()
                .find(|control| control["id"] == id && control["enabled"] == true)
                .cloned()
        };
        find(&self.state_where(id, |state| state["fading"] == false && find(state).is_some())).unwrap()
    }

    pub fn point(&self, rect: &Value, across: f64, down: f64) {
        let [x, y] = pixel(rect, across, down);
        self.desktop.xdotool(&format!("mousemove --window {} {x} {y}", self.id));
    }

    pub fn drag(&self, rect: &Value, from: (f64, f64), to: (f64, f64)) {
        self.point(rect, from.0, from.1);
        self.desktop.xdotool("mousedown 1");
        self.point(rect, to.0, to.1);
        self.desktop.xdotool("mouseup 1");
    }

    pub fn click(&self, id: &str) {
        self.point(&self.control(id), 0.5, 0.5);
        self.desktop.xdotool("click 1");
    }

    /// The colour on the screen at these fractions of a rectangle.
    pub fn colour(&self, rect: &Value, across: f64, down: f64) -> [u8; 3] {
        let [x, y] = pixel(rect, across, down);
        let grab = format!("import -silent -window {} -crop 1x1+{x}+{y} -depth 8 rgb:-", self.id);
        self.desktop.tool(&grab).output().unwrap().stdout.try_into().unwrap()
    }

    /// As by Ctrl+C or `kill`.
    pub fn terminate(self) {
        self.process.signal("TERM");
        self.expect_clean_exit();
    }

    /// By the window manager, which can miss a key that comes just after a grab.
    pub fn close(mut self) {
        wait_for("the window to close", || {
            self.desktop.xdotool("key alt+F4 sleep 0.5");
            self.process.0.try_wait().unwrap()
        });
        self.expect_clean_exit();
    }

    pub fn expect_clean_exit(mut self) {
        assert_eq!(self.process.exit_status(), Some(0));
    }
}
