//! Two applications in one room, each driven as a person drives it.

use super::*;
use crate::engine::net::{NetworkReach, SimulatedNetwork};
use crate::shell::headless::FRAME;

struct TwoMachines {
    host: Headless,
    guest: Headless,
    _folders: [tempfile::TempDir; 2],
}

impl TwoMachines {
    /// The host is in the lobby, and the guest in the hall.
    fn new() -> Self {
        let network = SimulatedNetwork::new(NetworkReach::Internet, 1);
        let [(host, first), (guest, second)] = [WIDE, TALL].map(|size| {
            let (mut shell, folder) = shell(size);
            (shell.app.cx.network, shell.app.cx.host.fixed_seed) = (Box::new(network.clone()), Some(1));
            shell.clicks("together");
            (shell, folder)
        });
        let mut machines = Self { host, guest, _folders: [first, second] };
        machines.by_host("host");
        machines
    }

    fn in_one_room() -> Self {
        let mut machines = Self::new();
        machines.join();
        machines
    }

    fn join(&mut self) {
        self.by_host("invite");
        let invite = self.host.app.for_shell.text_to_copy.take().unwrap();
        self.by_guest("paste");
        assert!(self.guest.app.for_shell.wants_paste);
        self.guest.app.input(UserInput::Pasted(format!("Come and play: {invite}")));
        self.wait(0.6);
    }

    fn wait(&mut self, seconds: f32) {
        for _ in 0..(seconds * 15.0) as u32 {
            [&mut self.host, &mut self.guest].into_iter().for_each(|shell| shell.frame(4 * FRAME));
        }
    }

    fn click(&mut self, is_hosts: bool, controls: &str) {
        for control in controls.split(' ') {
            let shell = if is_hosts { &mut self.host } else { &mut self.guest };
            // The right end of a stepper steps on.
            let pixel = shell.within(control, 0.9, 0.5).unwrap();
            shell.drag(pixel, pixel);
            self.wait(0.5);
        }
    }

    fn by_host(&mut self, controls: &str) {
        self.click(true, controls);
    }

    fn by_guest(&mut self, controls: &str) {
        self.click(false, controls);
    }

    fn screens(&self) -> [&'static str; 2] {
        [self.host.screen(), self.guest.screen()]
    }
}

impl Headless {
    fn shown_control(&self, id: &str) -> serde_json::Value {
        self.app.state()["controls"].as_array().unwrap().iter().find(|control| control["id"] == id).unwrap().clone()
    }

    fn recent_replays(&self) -> Vec<Vec<u8>> {
        let files =
            fs::read_dir(self.data.replays().join("recent")).into_iter().flatten().flatten().map(|entry| entry.path());
        files
            .filter(|path| path.extension().is_some_and(|ending| ending == "json"))
            .map(|path| fs::read(path).unwrap())
            .collect()
    }
}

#[test]
fn a_guest_who_has_chosen_no_name_is_known_to_all_by_their_own_word_for_player() {
    let mut machines = TwoMachines::new();
    machines.guest.app.cx.change_settings(|settings| settings.language = "de".to_owned());
    machines.join();
    for shell in [&machines.host, &machines.guest] {
        assert_eq!(["member-0", "member-1"].map(|id| shell.shown_control(id)["label"].clone()), ["Player", "Spieler"]);
    }
}

#[test]
fn the_host_can_start_only_once_the_guest_is_ready_and_both_see_the_plan() {
    let mut machines = TwoMachines::in_one_room();
    machines.by_host("mode game");
    assert_eq!(["mode", "game"].map(|id| machines.guest.shown_control(id)["value"].clone()), ["Battle", "Dingle Pop"]);
    assert_eq!(machines.host.shown_control("start")["enabled"], false);
    machines.by_guest("team ready");
    assert_eq!(machines.host.shown_control("member-1")["value"], "Ready · Team 1, red");
    machines.by_host("start");
    assert_eq!(machines.screens(), ["room-match"; 2]);
}

#[test]
fn a_battle_goes_on_under_the_menu_pays_tickets_and_leaves_both_the_same_replay() {
    let mut machines = TwoMachines::in_one_room();
    machines.by_host("mode game add-bot");
    machines.by_guest("ready");
    machines.by_host("start");
    machines.guest.tap_field(vec2(4.0, 2.0));
    machines.wait(4.0);
    assert_eq!(machines.guest.detail("turns"), 0, "a press in the countdown is no shot");
    machines.by_host("seat-2 menu");
    let paused_at = machines.host.session().ticks();
    machines.by_host("emote-0 menu");
    assert!(machines.host.screen() == "room-menu" && machines.host.session().ticks() > paused_at + 60);
    while machines.screens() != ["room-results"; 2] {
        if machines.guest.app.field().is_some() {
            machines.guest.tap_field(vec2(4.0, 2.0));
        }
        machines.host.app.input(UserInput::FocusLost);
        machines.wait(0.8);
    }
    let replays = machines.host.recent_replays();
    assert!(replays.len() == 1 && replays == machines.guest.recent_replays());
    assert!(str::from_utf8(&replays[0]).unwrap().contains(" 0 command target 2"));
    assert!(machines.guest.app.cx.profile.ticket_balance() > 0 && machines.guest.scores().is_empty());
    assert_eq!(machines.host.app.cx.profile.ticket_balance(), 0, "doing nothing earns nothing");
    machines.by_guest("ready");
    machines.by_host("start");
    assert_eq!(machines.screens(), ["room-match"; 2]);
}

#[test]
fn someone_nearby_knocks_is_let_in_and_can_be_removed() {
    let mut machines = TwoMachines::new();
    machines.by_guest("room-0");
    assert_eq!(machines.screens(), ["room", "room-door"]);
    machines.by_host("let-in");
    assert_eq!(machines.screens(), ["room"; 2]);
    machines.by_host("member-1 remove");
    assert_eq!(machines.guest.shown_control("state")["value"], "The host has removed you from the room.");
}

#[test]
fn a_guest_whose_host_quits_in_a_match_is_told_and_can_watch_the_replay() {
    let mut machines = TwoMachines::in_one_room();
    machines.by_guest("ready");
    machines.by_host("start");
    machines.wait(6.0);
    machines.host.app.shut_down();
    machines.wait(3.0);
    assert_eq!(machines.guest.shown_control("state")["value"], "The host has closed the room.");
    assert_eq!([&machines.host, &machines.guest].map(|shell| shell.recent_replays().len()), [1, 1]);
    machines.by_guest("replay");
    assert_eq!(machines.guest.screen(), "replay");
}

#[test]
fn internet_play_is_off_until_the_player_agrees_and_a_relay_must_be_a_web_address() {
    let TwoMachines { mut guest, _folders, .. } = TwoMachines::new();
    guest.clicks("internet");
    guest.action(Action::Confirm);
    assert!(guest.screen() == "rooms" && !guest.app.cx.settings.internet_play, "Enter alone is no consent");
    guest.clicks("internet relay");
    guest.type_text("relay.example");
    guest.clicks("accept");
    assert_eq!(guest.screen(), "relay");
    guest.clicks("back relay");
    guest.type_text("https://relay.example");
    guest.clicks("accept agree");
    let saved = fs::read_to_string(guest.data.root().join("settings.toml")).unwrap();
    assert!(saved.contains("internet_play = true") && saved.contains("relay = \"https://relay.example\""), "{saved}");
}

#[test]
fn a_host_can_step_through_every_mode_game_and_level() {
    let (mut shell, _folder) = shell(WIDE);
    shell.clicks("together host");
    let mut levels = std::collections::BTreeSet::new();
    for control in
        ["game", "game", "level", "level", "level", "game", "game", "game", "mode", "game", "level", "mode", "mode"]
    {
        let pixel = shell.within(control, 0.9, 0.5).unwrap();
        shell.drag(pixel, pixel);
        shell.settle();
        levels.extend(
            shell.controls().contains(&"level".to_owned()).then(|| shell.shown_control("level")["value"].to_string()),
        );
    }
    assert_eq!(levels.len(), 10, "{levels:?}");
}
