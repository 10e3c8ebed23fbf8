//! The ways to the screens of rooms. The other machines are bots on a simulated network.

use anyhow::{Context as _, Result, ensure};

use super::Walk;
use super::walks::click_all;
use crate::engine::audio::SoundCues;
use crate::engine::controls::{Key, UserInput};
use crate::engine::net::{NetworkConsent, NetworkReach, SimulatedNetwork};
use crate::game_api::Driver;
use crate::games;
use crate::room::messages::{Emote, Wish};
use crate::room::{HostOptions, Invite, Room, RoomMode, RoomPlan, RoomVisitor};
use crate::shell::headless::{FRAME, Headless};
use crate::sim::round::BotSkill;

pub const NICKNAMES: [&str; 19] = [
    "Toffee", "Fudge", "Sherbet", "Humbug", "Nougat", "Praline", "Truffle", "Gumdrop", "Bonbon", "Caramel", "Marzipan",
    "Taffy", "Brittle", "Wafer", "Jelly", "Mint", "Cocoa", "Biscuit", "Meringue",
];

pub const SCREENS: [(&str, Walk); 16] = [
    ("rooms", |shell, _| {
        let mut company = Company::new(shell);
        for (name, mode, game) in
            [(0, RoomMode::Battle, "dingle"), (1, RoomMode::Race, "sushi"), (2, RoomMode::Cup, "hero")]
        {
            let plan = RoomPlan::usual(mode, games::named(game)?)?;
            company.rooms.push(Room::host(&plan, visitor(NICKNAMES[name]), HostOptions::default(), &company.network));
        }
        shell.click("together")?;
        company.wait(shell, 1.0);
        Ok(())
    }),
    ("rooms-offline", |shell, _| shell.click("together")),
    ("internet", |shell, _| {
        Company::new(shell);
        click_all(shell, &["together", "internet"])
    }),
    ("room-door", |shell, _| {
        let mut company = Company::new(shell);
        let plan = RoomPlan::usual(RoomMode::Race, games::ALL[0])?;
        company.rooms.push(Room::host(&plan, visitor(NICKNAMES[0]), HostOptions::default(), &company.network));
        shell.click("together")?;
        company.wait(shell, 1.0);
        shell.click("room-0").map(|()| company.wait(shell, 1.0))
    }),
    ("room", |shell, _| {
        let mut company = Company::around(shell, RoomMode::Battle, "dingle", 3, 0)?;
        let knock = Invite { key: None, ..company.invite.clone().context("there is no invite")? };
        company.rooms.push(Room::join(&knock, visitor(NICKNAMES[5]), &company.network));
        company.rooms[1].wish(Wish::Emote(Emote::Hello));
        shell.click("add-bot").map(|()| company.wait(shell, 1.0))
    }),
    ("room-full", |shell, _| {
        let mut company = Company::around(shell, RoomMode::Cup, "hero", 19, 0)?;
        company.rooms.iter_mut().zip((1..=4).cycle()).for_each(|(room, team)| _ = room.wish(Wish::Team(team)));
        NICKNAMES[..6].iter().try_for_each(|name| company.join(name))?;
        company.wait(shell, 1.0);
        Ok(())
    }),
    ("room-guest", |shell, _| {
        let mut company = Company::new(shell);
        let plan = RoomPlan::usual(RoomMode::Race, games::named("sushi")?)?;
        company.rooms.push(Room::host(&plan, visitor(NICKNAMES[0]), HostOptions::default(), &company.network));
        shell.click("together")?;
        company.wait(shell, 0.5);
        company.invite = company.rooms[0].invite();
        NICKNAMES[1..7].iter().try_for_each(|name| company.join(name))?;
        shell.app.input(UserInput::Pasted(company.invite.as_ref().context("there is no invite")?.to_string()));
        company.wait(shell, 2.0);
        Ok(())
    }),
    ("room-countdown", |shell, _| Company::around(shell, RoomMode::Battle, "hero", 3, 0)?.play(shell, -1.5)),
    ("room-race", |shell, _| Company::around(shell, RoomMode::Race, "sushi", 3, 0)?.play(shell, 8.7)),
    ("room-battle", |shell, _| Company::with_bots(shell, RoomMode::Battle, "dingle", 19)?.play(shell, 12.6)),
    ("room-watching", |shell, _| {
        let mut company = Company::with_bots(shell, RoomMode::Race, "balloon", 6)?;
        shell.click("watch")?;
        company.play(shell, 8.1)
    }),
    ("room-menu", |shell, _| {
        Company::with_bots(shell, RoomMode::Race, "boomshine", 1)?.play(shell, 1.0)?;
        shell.key(Key::Pause);
        Ok(())
    }),
    ("room-results", |shell, _| Company::around(shell, RoomMode::Race, "hero", 3, 6)?.finish(shell, 1)),
    ("room-cup", |shell, _| Company::around(shell, RoomMode::Cup, "hero", 2, 3)?.finish(shell, 5)),
    ("room-closed", |shell, _| {
        let mut company = Company::new(shell);
        let (plan, options) = (RoomPlan::usual(RoomMode::Race, games::named("balloon")?)?, options(0));
        let mut host =
            Room::host(&plan, visitor(NICKNAMES[0]), HostOptions { seats: Some(20), ..options }, &company.network);
        NICKNAMES[1..].iter().for_each(|name| host.add_bot((*name).to_owned().into()));
        company.rooms.push(host);
        company.wait(shell, 0.5);
        let invite = company.rooms[0].invite().context("there is no invite")?;
        shell.app.start_in_room(Room::join(&invite, visitor("Player"), &company.network));
        company.wait(shell, 9.0);
        company.rooms.clear();
        company.wait(shell, 4.0);
        Ok(())
    }),
    ("match-replay", |shell, _| {
        Company::around(shell, RoomMode::Battle, "hero", 3, 8)?.finish(shell, 1)?;
        click_all(shell, &["back", "back", "leave", "replays", "replay-0", "timeline"])
    }),
];

/// A bot plays for everyone, so that the pictures show play.
fn visitor(name: &str) -> RoomVisitor {
    RoomVisitor {
        name: name.to_owned().into(),
        wants_to_watch: false,
        driver: Driver::SkilledBot(BotSkill::Ordinary),
        consent: NetworkConsent::default(),
    }
}

/// With 0 `seconds`, matches have their usual limits.
fn options(seconds: u32) -> HostOptions {
    HostOptions { seed: Some(3), seconds: (seconds > 0).then_some(seconds), ..HostOptions::default() }
}

/// The other machines on the application's network.
struct Company {
    network: SimulatedNetwork,
    rooms: Vec<Room>,
    invite: Option<Invite>,
}

impl Company {
    fn new(shell: &mut Headless) -> Self {
        let network = SimulatedNetwork::new(NetworkReach::Internet, 1);
        shell.app.cx.network = Box::new(network.clone());
        Self { network, rooms: Vec::new(), invite: None }
    }

    /// The application hosts a room for so many `guests`.
    fn around(shell: &mut Headless, mode: RoomMode, game: &str, guests: usize, seconds: u32) -> Result<Self> {
        let mut company = Self::hosted(shell, &RoomPlan::usual(mode, games::named(game)?)?, 0, seconds);
        NICKNAMES[..guests].iter().try_for_each(|name| company.join(name))?;
        company.wait(shell, 1.0);
        Ok(company)
    }

    /// The host's own bots cost far less than as many guests, who would each run every field.
    fn with_bots(shell: &mut Headless, mode: RoomMode, game: &str, bots: usize) -> Result<Self> {
        let company = Self::hosted(shell, &RoomPlan::usual(mode, games::named(game)?)?, bots, 0);
        shell.wait(0.5);
        Ok(company)
    }

    fn hosted(shell: &mut Headless, plan: &RoomPlan, bots: usize, seconds: u32) -> Self {
        let company = Self::new(shell);
        let mut room = Room::host(plan, visitor("Player"), options(seconds), &company.network);
        NICKNAMES[..bots].iter().for_each(|name| room.add_bot((*name).to_owned().into()));
        room.advance(FRAME, &mut SoundCues::default());
        let invite = room.invite();
        shell.app.start_in_room(room);
        Self { invite, ..company }
    }

    fn join(&mut self, name: &str) -> Result<()> {
        self.rooms.push(Room::join(self.invite.as_ref().context("there is no invite")?, visitor(name), &self.network));
        Ok(())
    }

    fn wait(&mut self, shell: &mut Headless, seconds: f32) {
        for _ in 0..(seconds * 20.0).round() as u32 {
            self.rooms.iter_mut().for_each(|room| _ = room.advance(3 * FRAME, &mut SoundCues::default()));
            shell.frame(3 * FRAME);
        }
    }

    /// Starts the match, and stops when its own time is `seconds`.
    fn play(&mut self, shell: &mut Headless, seconds: f32) -> Result<()> {
        shell.click("start")?;
        self.wait(shell, 3.7 + seconds);
        Ok(())
    }

    /// Plays so many `rounds` to their ends.
    fn finish(&mut self, shell: &mut Headless, rounds: u8) -> Result<()> {
        for _ in 0..rounds {
            self.play(shell, 0.0)?;
            for _ in 0..15 {
                if shell.screen() == "room-match" {
                    self.wait(shell, 1.0);
                }
            }
            ensure!(shell.screen() == "room-results", "the match did not end");
        }
        self.wait(shell, 1.5);
        Ok(())
    }
}
