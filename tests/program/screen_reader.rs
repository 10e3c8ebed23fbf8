//! Reads and drives the real window over AT-SPI, as Orca does, on a bus of the test's own.

use std::collections::HashMap;
use std::sync::mpsc::{Receiver, channel};

use zbus::blocking::{Connection, MessageIterator, connection};
use zbus::zvariant::{self, DynamicType, OwnedObjectPath, OwnedValue, Type};

use super::desktop::{Desktop, Process, wait_for};

const ACCESSIBLE: &str = "org.a11y.atspi.Accessible";
/// AT-SPI's numbers for the roles and the states that are looked for.
const DIALOG: u32 = 16;
const BUTTON: u32 = 43;
const SLIDER: u32 = 51;
const FOCUSED: u32 = 12;

/// A program's name on the bus, and a path in it.
type Object = (String, OwnedObjectPath);

struct Reader {
    bus: Connection,
    announcements: Receiver<String>,
    session_address: String,
    _session: Process,
    _folder: tempfile::TempDir,
}

impl Reader {
    fn start(desktop: &Desktop) -> Self {
        // A bus's address cannot hold the sandbox's name as it is.
        let folder = tempfile::tempdir().unwrap();
        let session_address = format!("unix:path={}/bus", folder.path().display());
        let mut daemon = desktop.tool(&format!("dbus-daemon --session --nofork --address={session_address}"));
        daemon
            .env("XDG_RUNTIME_DIR", folder.path())
            .env("GSETTINGS_BACKEND", "memory")
            .stdout(std::process::Stdio::null());
        let _session = Process::spawn(&mut daemon);
        let connect = |address: &str| connection::Builder::address(address).unwrap().build().ok();
        let session = wait_for("the session's bus", || connect(&session_address));
        let launcher = ("org.a11y.Bus".to_owned(), "/org/a11y/bus".try_into().unwrap());
        let address: String = call(&session, &launcher, "org.a11y.Bus.GetAddress", &()).unwrap();
        for property in ["IsEnabled", "ScreenReaderEnabled"] {
            let switch_on = ("org.a11y.Status", property, zvariant::Value::from(true));
            call::<()>(&session, &launcher, "org.freedesktop.DBus.Properties.Set", &switch_on).unwrap();
        }
        let (bus, (sender, announcements)) = (connect(&address).unwrap(), channel());
        let signals = MessageIterator::for_match_rule("type='signal',member='Announcement'", &bus, Some(1000)).unwrap();
        std::thread::spawn(move || {
            for signal in signals.map_while(Result::ok) {
                let (.., words, _): (String, i32, i32, OwnedValue, HashMap<String, OwnedValue>) =
                    signal.body().deserialize().unwrap();
                let _ = sender.send(String::try_from(words).unwrap());
            }
        });
        Self { bus, announcements, session_address, _session, _folder: folder }
    }

    fn property(&self, object: &Object, interface: &str, name: &str) -> Option<OwnedValue> {
        call(&self.bus, object, "org.freedesktop.DBus.Properties.Get", &(interface, name))
    }

    /// Every object of every program, with its name.
    fn everything(&self) -> Vec<(Object, String)> {
        let root = ("org.a11y.atspi.Registry".to_owned(), "/org/a11y/atspi/accessible/root".try_into().unwrap());
        let (mut unread, mut found) = (vec![root], Vec::new());
        while let Some(object) = unread.pop() {
            let children: Option<Vec<Object>> = call(&self.bus, &object, "org.a11y.atspi.Accessible.GetChildren", &());
            unread.extend(children.unwrap_or_default().into_iter().rev());
            let name = self.property(&object, ACCESSIBLE, "Name").and_then(|name| name.try_into().ok());
            found.push((object, name.unwrap_or_default()));
        }
        found
    }

    fn find(&self, name: &str, role: Option<u32>) -> Object {
        let has_role = |object: &Object| {
            role.is_none() || role == call(&self.bus, object, "org.a11y.atspi.Accessible.GetRole", &())
        };
        wait_for(name, || self.everything().into_iter().find(|(object, own)| own == name && has_role(object))).0
    }

    fn press(&self, name: &str) {
        let is_pressed = || {
            let named = self.everything().into_iter().filter(|(_, own)| own == name);
            named
                .into_iter()
                .find_map(|(object, _)| call::<bool>(&self.bus, &object, "org.a11y.atspi.Action.DoAction", &0))
        };
        assert!(wait_for(name, is_pressed));
    }

    fn has_focus(&self, object: &Object) -> bool {
        let states: Option<Vec<u32>> = call(&self.bus, object, "org.a11y.atspi.Accessible.GetState", &());
        states.is_some_and(|states| states[0] & 1 << FOCUSED != 0)
    }

    /// The next announcement that has these words.
    fn hear(&self, words: &str) -> String {
        wait_for(words, || self.announcements.try_iter().find(|said| said.contains(words)))
    }
}

fn call<T: Type + serde::de::DeserializeOwned>(
    bus: &Connection,
    (program, path): &Object,
    method: &str,
    arguments: &(impl serde::Serialize + DynamicType),
) -> Option<T> {
    let (interface, method) = method.rsplit_once('.').unwrap();
    bus.call_method(Some(program.as_str()), path, Some(interface), method, arguments).ok()?.body().deserialize().ok()
}

#[test]
fn a_screen_reader_reads_and_works_the_menus() {
    let desktop = Desktop::start();
    let reader = Reader::start(&desktop);
    let _window = desktop.open_with("--size 640x360", &[("DBUS_SESSION_BUS_ADDRESS", &reader.session_address)]);
    reader.press("Settings");
    reader.find("Settings", Some(DIALOG));
    reader.press("Aim guide: Short");
    let stepper = reader.find("Aim guide: Whole path", None);
    wait_for("the stepper to have the focus", || reader.has_focus(&stepper).then_some(()));
    desktop.xdotool("key Down");
    let next = reader.find("Turn speed: 100%", None);
    wait_for("the focus to follow the key", || reader.has_focus(&next).then_some(()));

    reader.press("Sound");
    let (slider, value) = (reader.find("Music", Some(SLIDER)), "org.a11y.atspi.Value");
    let percent = || reader.property(&slider, value, "CurrentValue").and_then(|percent| f64::try_from(percent).ok());
    assert_eq!(percent(), Some(80.0));
    let turn_down = (value, "CurrentValue", zvariant::Value::from(35.0));
    call::<()>(&reader.bus, &slider, "org.freedesktop.DBus.Properties.Set", &turn_down).unwrap();
    wait_for("the volume to fall", || (percent() == Some(35.0)).then_some(()));

    desktop.xdotool("key F12");
    reader.hear(".png");
    reader.press("Language");
    reader.press("Deutsch");
    reader.find("Fertig", Some(BUTTON));
}

#[test]
fn a_link_in_leisure_is_found_and_made_by_ear_and_keys() {
    let desktop = Desktop::start();
    let reader = Reader::start(&desktop);
    let arguments = "play sushi --level leisure --seed 1 --size 640x360";
    let window = desktop.open_with(arguments, &[("DBUS_SESSION_BUS_ADDRESS", &reader.session_address)]);
    // What was there before the reader came is not announced, but it is again after a pause.
    reader.press("Pause");
    reader.press("Resume");
    reader.hear("Space begins a link");
    let (mut said, mut place) = (String::new(), (4, 5));
    let mut step = |way: &str, words: &str| {
        desktop.xdotool(&format!("key {way}"));
        let along = |back, forth| i32::from(way == forth) - i32::from(way == back);
        place = (place.0 + along("Up", "Down"), place.1 + along("Left", "Right"));
        reader.hear(&format!("row {}, column {}.{words}", place.0, place.1))
    };
    let straight_ways = |said: &str| {
        let ways =
            Vec::from_iter(said.split("Matches: ").skip(1).flat_map(|ways| ways.trim_end_matches('.').split(", ")));
        Vec::from_iter(["Up", "Down", "Left", "Right"].into_iter().filter(|way| ways.contains(&&*way.to_lowercase())))
    };
    // A sushi with two matches straight beside it is the middle of a link.
    let mut search = ["Left"; 4].into_iter().chain(["Up"]).chain(["Right"; 8]).chain(["Down"; 2]).chain(["Left"; 8]);
    while straight_ways(&said).len() < 2 {
        said = step(search.next().expect("these rows have a link"), "");
    }
    let ways = straight_ways(&said);
    let back = [("Up", "Down"), ("Down", "Up"), ("Left", "Right"), ("Right", "Left")]
        .into_iter()
        .find(|(way, _)| *way == ways[0]);
    step(ways[0], "\nGroup of");
    step("space", "\nLink of 1");
    step(back.unwrap().1, "\nLink of 2");
    step(ways[1], "\nLink of 3");
    desktop.xdotool("key space");
    let score =
        window.state_where("a score", |state| state["round"]["score"].as_i64() > Some(0))["round"]["score"].clone();
    reader.hear(&format!("Score {score} of"));
}
