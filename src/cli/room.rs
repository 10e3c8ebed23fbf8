//! `popcade room`: host a room, join one, or list those nearby.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use serde_json::json;

use super::play::RoundArgs;
use super::{SharedOptions, WrongUsage, choices, print, print_json, room_bot};
use crate::app::{bot_name, consent_in, open_services};
use crate::base::output::OutputKind;
use crate::engine::content::Content;
use crate::engine::net::{Network, NetworkReach, is_relay_address};
use crate::game_api::{Driver, GameDef, Services};
use crate::games;
use crate::games::matches::{MAX_PLAYERS, MAX_SECONDS, MatchLevel};
use crate::room::{HostOptions, Invite, NearbyRoom, Room, RoomMode, RoomPlan, RoomVisitor, messages};
use crate::sim::round::BotSkill;
use crate::ui::{Catalogue, Language};

const LISTENING_TIME: Duration = Duration::from_millis(2500);

#[derive(clap::Subcommand)]
pub enum RoomCommand {
    /// Open a room
    Host(HostArgs),
    /// Join a room
    Join {
        /// As the host has copied it, or as `room list` prints it
        invite: Invite,
        /// Take no seat
        #[arg(long, group = "unmanned")]
        watch: bool,
        #[command(flatten)]
        visit: VisitArgs,
    },
    /// List the rooms on the local network
    List {
        #[arg(long)]
        json: bool,
    },
}

#[derive(clap::Args)]
pub struct HostArgs {
    /// hero, boomshine, sushi, dingle or balloon
    #[arg(value_parser = games::named)]
    game: &'static GameDef,
    /// A level's name, PACK/NAME, `random`, or a level file
    #[arg(long, value_name = "NAME|FILE")]
    level: Option<PathBuf>,
    /// The seed of every match
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Start when so many players are there, the host and the bots included [default with --no-window: 2]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=MAX_PLAYERS as i64))]
    seats: Option<u8>,
    /// By default a race, unless the level is a battle
    #[arg(long, ignore_case = true, value_parser = choices::room_mode())]
    mode: Option<RoomMode>,
    /// Fill so many seats with bots
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = clap::value_parser!(u8).range(..MAX_PLAYERS as i64))]
    bots: u8,
    /// End each match after this long [default: 180 for a race, 300 for a battle]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_SECONDS)))]
    seconds: Option<u32>,
    /// The relay to use over the internet, in place of the one in the settings
    #[arg(long, value_name = "URL", value_parser = parse_relay)]
    relay: Option<String>,
    #[command(flatten)]
    visit: VisitArgs,
}

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("unmanned").multiple(true))]
pub struct VisitArgs {
    /// Play one match with no window, and print JSON lines
    #[arg(long, requires = "unmanned")]
    no_window: bool,
    /// Let the bot play
    #[arg(long, group = "unmanned")]
    autoplay: bool,
    /// How well this machine's bots play
    #[arg(long, ignore_case = true, value_parser = choices::skill())]
    skill: Option<BotSkill>,
    /// The name that the others see [default: the profile's]
    #[arg(long)]
    name: Option<String>,
    /// Write the match's replay here
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Agree, for this run, that a relay and the host or the invite's holders can see your IP address
    #[arg(long)]
    agree_to_internet: bool,
}

fn parse_relay(text: &str) -> Result<String, &'static str> {
    is_relay_address(text).then(|| text.to_owned()).ok_or("it must begin with https:// or http://")
}

pub fn run(command: &RoomCommand, options: &SharedOptions) -> Result<()> {
    let has_only_bots =
        matches!(command, RoomCommand::Host(args) if !args.visit.no_window || args.seats() <= Some(args.bots + 1));
    if options.network == NetworkReach::Off && !has_only_bots {
        bail!("the network is off, by --network or POPCADE_NETWORK");
    }
    match command {
        RoomCommand::Host(args) => args.visit.run(args.level.as_ref(), options, |mut visitor, content, network| {
            visitor.consent.relay = args.relay.clone().unwrap_or(visitor.consent.relay);
            let mut room = Room::host(&args.plan(content, options)?, visitor, args.options(), network);
            (0..args.bots).for_each(|_| room.add_bot(bot_name(&Catalogue::new(Language::ENGLISH))));
            Ok(room)
        }),
        RoomCommand::Join { invite, watch, visit } => visit.run(None, options, |visitor, _, network| {
            Ok(Room::join(invite, RoomVisitor { wants_to_watch: *watch, ..visitor }, network))
        }),
        RoomCommand::List { json } => list(*json, &*options.open_network()),
    }
}

impl HostArgs {
    fn seats(&self) -> Option<u8> {
        self.seats.or(self.visit.no_window.then_some(2.max(self.bots + 1)))
    }

    fn options(&self) -> HostOptions {
        let (seats, usual) = (self.seats().map(usize::from), HostOptions::default());
        let bot_skill = self.visit.skill.unwrap_or(usual.bot_skill);
        HostOptions { seats, seed: self.seed, seconds: self.seconds, bot_skill, answers_knocks: !self.visit.no_window }
    }

    fn plan(&self, content: &Content, options: &SharedOptions) -> Result<RoomPlan> {
        let Some(written) = &self.level else {
            return Ok(RoomPlan::usual(self.mode.unwrap_or(RoomMode::Race), self.game)
                .map_err(|problem| WrongUsage(problem.message))?);
        };
        let launch = RoundArgs::on(self.game, self.level.clone()).launch(content, options, self.seed.unwrap_or(1))?;
        let level = MatchLevel::new(self.game, launch.level).map_err(|problem| problem.in_file(written.display()))?;
        match (self.mode, RoomPlan::mode_of(&level)) {
            (Some(RoomMode::Battle), RoomMode::Race) => {
                bail!(WrongUsage("a battle needs a level with `battle = true`".to_owned()))
            }
            (Some(RoomMode::Race), RoomMode::Battle) => bail!(WrongUsage("that level is for a battle".to_owned())),
            (_, mode) => Ok(RoomPlan { mode, level }),
        }
    }
}

impl VisitArgs {
    fn visitor(&self, Services { settings, profile, .. }: &Services) -> RoomVisitor {
        let mut consent = consent_in(settings);
        consent.uses_internet |= self.agree_to_internet;
        RoomVisitor {
            name: self.name.as_ref().unwrap_or(&profile.player).clone().into(),
            wants_to_watch: false,
            driver: if self.autoplay { Driver::bot(self.skill) } else { Driver::Person },
            consent,
        }
    }

    /// `level` may be a file, which no output may then replace.
    fn run(
        &self,
        level: Option<&PathBuf>,
        options: &SharedOptions,
        enter: impl FnOnce(RoomVisitor, &Content, &dyn Network) -> Result<Room>,
    ) -> Result<()> {
        if !self.no_window {
            let file = level.map(PathBuf::as_path).filter(|path| path.is_file());
            return options.open_recorded_window(file, self.record.as_deref(), |app| {
                let room = enter(self.visitor(&app.cx), &app.cx.content, &*app.cx.network)?;
                app.start_in_room(room);
                Ok(())
            });
        }
        let (mods, data, network) = (options.named_mods()?, options.data()?.read_only(), options.open_network());
        let mut outputs = options.outputs_protecting(&mods).reading(level);
        let record = outputs.claim_if_named("--record", self.record.as_deref(), OutputKind::Replay)?;
        let visitor = self.visitor(&open_services(mods.content().clone(), &data, 0.0));
        let outcome = room_bot::play(enter(visitor, mods.content(), &*network)?, record);
        network.finish();
        outcome
    }
}

fn list(is_json: bool, network: &dyn Network) -> Result<()> {
    let (mut lookout, started) = (network.look_around(), Instant::now());
    while started.elapsed() < LISTENING_TIME && network.limit() >= NetworkReach::Lan {
        std::thread::sleep(Duration::from_millis(50));
        lookout.adverts();
    }
    let rooms = Vec::from_iter(lookout.adverts().iter().filter_map(NearbyRoom::from_advert));
    let (mode, game) = (
        |room: &NearbyRoom| room.plan.map(|(mode, _)| mode.name()),
        |room: &NearbyRoom| room.plan.map(|(_, game)| game.name()),
    );
    if is_json {
        return print_json(&Vec::from_iter(rooms.iter().map(|room| {
            let (invite, can_join) = (room.invite.to_string(), room.version == messages::version());
            json!({ "name": room.host, "game": game(room), "mode": mode(room), "players": room.players, "compatible": can_join, "invite": invite })
        })));
    }
    rooms.iter().try_for_each(|room| {
        let (game, mode) = (game(room).unwrap_or("?"), mode(room).unwrap_or("?"));
        print(format_args!(
            "{:16}  {game:9}  {mode:6}  {:2}/{MAX_PLAYERS}  {}",
            room.host.as_str(),
            room.players,
            room.invite
        ))
    })
}
