//! No order of damage, play and repair of `profile.toml` loses anything that was earned.

use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::sync::LazyLock;

use super::*;
use crate::base::DataDir;
use crate::base::jobs::Jobs;
use crate::engine::profile::{Profile, ProfileSection, ResumePoint, Saved, Score, TABLE_LENGTH};

static SHOP: LazyLock<Shop> = LazyLock::new(|| Shop::load(&Content::built_in()));

/// Enough that no order of purchases empties the wallet.
const FORTUNE: u32 = 100_000;
const FILE: &str = "profile.toml";
const BACKUP: &str = "profile.toml.bak";
const STANDBY: &str = "profile.standby.toml";
/// One level's key before and after a migration.
const KEYS: [&str; 2] = ["leisure@old", "new"];

/// A section that merges in the default way, with the keys of Dingle Pop's.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct DingleChoices {
    intro_seen: bool,
}

impl ProfileSection for DingleChoices {}

#[derive(Clone, Debug)]
enum RepairStep {
    /// The number is of the disk's changes that succeed before it fills up. There is room again at once.
    Play(Activity, Option<isize>),
    /// The program dies after so many of the disk's changes, in a save that has nothing new.
    Crash(isize),
    Damage(usize),
    Mend,
    DeleteFile,
    RestoreBackup,
    CopyStandbyOverFile,
    DeleteBackup,
    KeepCopyOfBackup,
    PutBackStaleBackup,
    DamageStandby {
        and_its_backup: bool,
    },
    MendStandbys,
}

#[derive(Clone, Copy, Debug)]
enum Activity {
    PassStage,
    BeginRun,
    /// The player chooses the last of the runs that wait.
    SwitchRun,
    Finish {
        gold: u32,
    },
    Buy(Ware),
    SeeIntro,
}

/// A data folder, two running copies of the program, and what the player must end up with.
struct RepairScenario {
    folder: tempfile::TempDir,
    copies: [Saved<Profile>; 2],
    /// The text that each damaged file had before.
    damaged: BTreeMap<String, String>,
    stale_backup: Option<String>,
    serial: u32,
    gold: u32,
    scores: Vec<i64>,
    has_seen_intro: bool,
    /// The stages that each unfinished run has passed, by its replay.
    runs: BTreeMap<String, u32>,
    ended_runs: BTreeSet<String>,
}

fn load(folder: &tempfile::TempDir) -> Saved<Profile> {
    let sections = crate::games::ALL.iter().filter_map(|game| Some((game.name(), game.play.section?)));
    Saved::load_with(&DataDir::at(folder.path().into()), sections.collect()).0
}

fn change_wallet(profile: &mut Profile, change: impl Fn(&mut Wallet)) {
    profile.change_own("sushi", |wallet: &mut Wallet| {
        wallet.catch_up(&SHOP, 0);
        change(wallet);
    });
}

/// The program does this at each start.
fn migrate(profile: &mut Profile) {
    if let Some(record) = profile.game_mut("sushi").levels.remove(KEYS[0]) {
        profile.level_mut("sushi", KEYS[1]).merge(record);
    }
}

/// What it holds, and what was paid for all that it owns.
fn worth(wallet: &Wallet) -> Price {
    let mut paid = Vec::from_iter(wallet.skills.iter().map(|skill| SHOP.skills[skill]));
    paid.extend(std::iter::repeat_n(SHOP.resurrection, wallet.resurrections as usize));
    paid.extend(std::iter::repeat_n(SHOP.strength.price, (wallet.strength - SHOP.strength.most) as usize));
    for prop in Prop::ALL {
        paid.extend(std::iter::repeat_n(SHOP.props[&prop].price, wallet.stock(prop) as usize));
        paid.extend(&SHOP.props[&prop].upgrades[..wallet.prop_level(prop) - 1]);
    }
    for (pet, &level) in &wallet.pets {
        paid.extend([SHOP.pets[pet].price].into_iter().chain(SHOP.pets[pet].upgrades).take(level.into()));
    }
    let mut total = wallet.clone();
    paid.into_iter().for_each(|price| total.receive(price));
    Price { gold: total.gold, diamonds: total.diamonds }
}

/// As version 0.1 wrote it, with one round played and a run at its second stage.
fn released_profile() -> String {
    format!(
        "format = 1\n[games.sushi.own]\nis_opened = true\ngold = {FORTUNE}\ndiamonds = {FORTUNE}\nstrength = 5\n\
         pets = {{ miso = 1 }}\n[games.sushi.levels.\"leisure@old\"]\nrounds = 1\n\
         resume = {{ stages_passed = 2, score = 0, replay = \"first\" }}\n\
         scores = [{{ name = \"A\", score = 2451, replay = \"best\", time = 0 }}]\n"
    )
}

impl RepairScenario {
    fn new(has_backup: bool) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for file in [FILE, BACKUP].into_iter().take(1 + usize::from(has_backup)) {
            fs::write(folder.path().join(file), released_profile()).unwrap();
        }
        Self {
            copies: [load(&folder), load(&folder)],
            folder,
            damaged: BTreeMap::new(),
            stale_backup: None,
            serial: 0,
            gold: FORTUNE,
            scores: vec![2451],
            has_seen_intro: false,
            runs: [("first".to_owned(), 2)].into(),
            ended_runs: BTreeSet::new(),
        }
    }

    /// Version 0.1 found the file broken, began a standby file from the backup, and finished the run in it.
    fn with_released_standby(mut self) -> Self {
        let text = released_profile().replace(&format!("gold = {FORTUNE}"), &format!("gold = {}", FORTUNE + 40));
        let text = text.replace("rounds = 1\nresume", "rounds = 2\n# resume");
        let text = text.replace("0 }]", "0 }, { name = \"A\", score = 9, replay = \"next\", time = 0 }]");
        self.write(STANDBY, &text);
        self.take(RepairStep::Damage(0));
        self.gold += 40;
        self.scores.push(9);
        self.end_run("first");
        self
    }

    fn path(&self, file: &str) -> PathBuf {
        self.folder.path().join(file)
    }

    fn read(&self, file: &str) -> Option<String> {
        fs::read_to_string(self.path(file)).ok()
    }

    fn write(&self, file: &str, text: &str) {
        fs::write(self.path(file), text).unwrap();
    }

    fn damage(&mut self, file: &str, spoil: impl Fn(&str) -> String) {
        if let Some(text) = self.read(file).filter(|_| !self.damaged.contains_key(file)) {
            self.write(file, &spoil(&text));
            self.damaged.insert(file.to_owned(), text);
        }
    }

    fn mend(&mut self, is_chosen: impl Fn(&str) -> bool) {
        for (file, text) in self.damaged.clone().into_iter().filter(|(file, _)| is_chosen(file)) {
            // A damaged backup may have been written afresh, or removed with its standby file.
            if self.read(&file).is_some_and(|now| now.is_empty() || now.contains("spoilt")) {
                self.write(&file, &text);
            }
            self.damaged.remove(&file);
        }
    }

    fn save(&mut self, room: Option<isize>, change: impl Fn(&mut Profile) + Send + 'static) {
        self.serial += 1;
        let (data, mut jobs) = (DataDir::at(self.folder.path().into()), Jobs::default());
        let copy = &mut self.copies[self.serial as usize % 2];
        copy.change(&mut jobs, change);
        if let Some(room) = room {
            jobs.drain().for_each(|job| (job.run)(&data.clone().failing_after(room, ErrorKind::StorageFull)));
            copy.flush(&mut jobs);
        }
        jobs.drain().for_each(|job| (job.run)(&data));
        copy.poll().unwrap();
    }

    fn end_run(&mut self, replay: &str) {
        self.runs.remove(replay);
        self.ended_runs.insert(replay.to_owned());
    }

    fn play(&mut self, activity: Activity, room: Option<isize>) {
        let mut seen = (*load(&self.folder)).clone();
        migrate(&mut seen);
        let record = seen.level_mut("sushi", KEYS[1]);
        let run = match activity {
            Activity::SwitchRun => record.runs().last().cloned(),
            Activity::PassStage => record.next_run().cloned(),
            _ => record.resume.clone(),
        };
        let (replay, mut point, mut score) = (format!("replay-{}", self.serial), run.clone(), None);
        match activity {
            Activity::PassStage if run.is_some() => point.iter_mut().for_each(|point| point.stages_passed += 1),
            Activity::PassStage | Activity::BeginRun => {
                run.iter().for_each(|run| self.end_run(&run.replay));
                point = Some(ResumePoint { stages_passed: 1, score: 0, replay, ranked_replay: None, marks: [].into() });
            }
            Activity::Finish { gold } => {
                run.iter().for_each(|run| self.end_run(&run.replay));
                let points = i64::from(gold * 100 + self.serial);
                score = Some(Score { name: "A".into(), score: points, turns: None, replay, time: 0, marks: [].into() });
                (point, self.gold) = (None, self.gold + gold);
                self.scores.push(points);
            }
            Activity::SwitchRun | Activity::Buy(_) => {}
            Activity::SeeIntro => self.has_seen_intro = true,
        }
        if let Some(point) = point.as_ref().filter(|point| !self.ended_runs.contains(&point.replay)) {
            let stages = self.runs.entry(point.replay.clone()).or_default();
            *stages = point.stages_passed.max(*stages);
        }
        self.save(room, move |profile| {
            migrate(profile);
            let record = profile.level_mut("sushi", KEYS[1]);
            record.take_up(run.as_ref().map(|run| run.replay.as_str()));
            record.resume = point.clone();
            match activity {
                Activity::Finish { gold } => {
                    profile.level_mut("sushi", KEYS[1]).add(score.clone(), true);
                    change_wallet(profile, |wallet| wallet.receive(Price { gold, diamonds: 0 }));
                }
                Activity::Buy(ware) => change_wallet(profile, |wallet| wallet.buy(ware, &SHOP)),
                Activity::SeeIntro => {
                    profile.change_own("dingle", |choices: &mut DingleChoices| choices.intro_seen = true)
                }
                Activity::PassStage | Activity::BeginRun | Activity::SwitchRun => {}
            }
        });
    }

    fn take(&mut self, step: RepairStep) {
        // A player who discards the only copy of something has chosen to lose it.
        let sound_text = self.damaged.get(FILE).cloned().or_else(|| self.read(FILE));
        let may_discard = sound_text.is_some() && sound_text == self.read(BACKUP);
        match step {
            RepairStep::Play(activity, room) => self.play(activity, room),
            RepairStep::Crash(changes) => {
                let (mut jobs, data) = (Jobs::default(), DataDir::at(self.folder.path().into()));
                load(&self.folder).change(&mut jobs, |_| {});
                jobs.drain().for_each(|job| (job.run)(&data.clone().failing_after(changes, ErrorKind::Other)));
            }
            RepairStep::Damage(way) => self.damage(FILE, |text| {
                [format!("{text}\n[spoilt"), String::new(), "format = 99 # spoilt".to_owned()][way].clone()
            }),
            RepairStep::Mend => self.mend(|file| file == FILE),
            RepairStep::DeleteFile if may_discard => {
                self.damaged.remove(FILE);
                fs::remove_file(self.path(FILE)).unwrap();
            }
            RepairStep::RestoreBackup if may_discard => {
                self.damaged.remove(FILE);
                fs::rename(self.path(BACKUP), self.path(FILE)).unwrap();
            }
            RepairStep::CopyStandbyOverFile if may_discard && !self.damaged.contains_key(STANDBY) => {
                // The player does this when the standby file shows all that they have.
                let has_all = |text: &String| toml::from_str::<Profile>(text).unwrap() == *load(&self.folder);
                if let Some(text) = self.read(STANDBY).filter(has_all) {
                    self.damaged.remove(FILE);
                    self.write(FILE, &text);
                }
            }
            RepairStep::DeleteBackup if sound_text.is_some() => _ = fs::remove_file(self.path(BACKUP)),
            RepairStep::KeepCopyOfBackup => self.stale_backup = self.read(BACKUP),
            RepairStep::PutBackStaleBackup if sound_text.is_some() => {
                self.stale_backup.iter().for_each(|text| self.write(BACKUP, text));
            }
            RepairStep::DamageStandby { and_its_backup } => {
                for file in [STANDBY, "profile.standby.toml.bak"].into_iter().take(1 + usize::from(and_its_backup)) {
                    self.damage(file, |text| format!("[spoilt\n{text}"));
                }
            }
            RepairStep::MendStandbys => self.mend(|file| file != FILE),
            _ => {}
        }
    }

    fn mend_all_and_check(mut self) -> Result<(), TestCaseError> {
        self.mend(|_| true);
        self.save(None, migrate);
        let mut files = Vec::from_iter(fs::read_dir(self.folder.path()).unwrap().map(|file| file.unwrap().file_name()));
        files.sort();
        prop_assert_eq!(files, [".lock", FILE, BACKUP]);

        let profile = load(&self.folder);
        let record = profile.level("sushi", KEYS[1]).unwrap();
        prop_assert_eq!(worth(&profile.own("sushi")), Price { gold: self.gold, diamonds: FORTUNE });
        prop_assert_eq!(record.rounds as usize, self.scores.len());
        self.scores.sort_by(|a, b| b.cmp(a));
        self.scores.truncate(TABLE_LENGTH);
        prop_assert_eq!(Vec::from_iter(record.scores.iter().map(|score| score.score)), self.scores);
        prop_assert_eq!(profile.own::<DingleChoices>("dingle").intro_seen, self.has_seen_intro);
        let mut runs = Vec::from_iter(record.runs().map(|run| (run.replay.clone(), run.stages_passed)));
        runs.sort();
        prop_assert_eq!(runs, Vec::from_iter(self.runs));
        Ok(())
    }
}

fn any_step() -> impl Strategy<Value = RepairStep> {
    let activity = prop_oneof![
        2 => Just(Activity::PassStage),
        2 => Just(Activity::BeginRun),
        1 => Just(Activity::SwitchRun),
        3 => (1..300_u32).prop_map(|gold| Activity::Finish { gold }),
        3 => prop::sample::select(all_wares()).prop_map(Activity::Buy),
        1 => Just(Activity::SeeIntro),
    ];
    let by_hand = vec![
        RepairStep::DeleteFile,
        RepairStep::RestoreBackup,
        RepairStep::CopyStandbyOverFile,
        RepairStep::DeleteBackup,
        RepairStep::KeepCopyOfBackup,
        RepairStep::PutBackStaleBackup,
        RepairStep::DamageStandby { and_its_backup: false },
        RepairStep::DamageStandby { and_its_backup: true },
        RepairStep::MendStandbys,
    ];
    prop_oneof![
        8 => (activity, prop::option::weighted(0.2, 0..6_isize)).prop_map(|(activity, room)| RepairStep::Play(activity, room)),
        2 => (1..8_isize).prop_map(RepairStep::Crash),
        4 => (0..3_usize).prop_map(RepairStep::Damage),
        2 => Just(RepairStep::Mend),
        8 => prop::sample::select(by_hand),
    ]
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn no_order_of_damage_play_and_repair_loses_or_doubles_a_coin_a_round_a_score_or_a_run(
        has_backup: bool,
        steps in prop::collection::vec(any_step(), 1..30),
    ) {
        let mut scenario = RepairScenario::new(has_backup);
        steps.into_iter().for_each(|step| scenario.take(step));
        scenario.mend_all_and_check()?;
    }
}

#[test]
fn a_run_from_before_the_damage_waits_while_the_one_that_was_begun_since_goes_on() {
    let mut scenario = RepairScenario::new(false);
    let pass_stage = RepairStep::Play(Activity::PassStage, None);
    [RepairStep::Damage(0), pass_stage.clone(), RepairStep::Mend].into_iter().for_each(|step| scenario.take(step));
    let offered = |scenario: &RepairScenario| {
        let mut profile = (*load(&scenario.folder)).clone();
        migrate(&mut profile);
        profile.level("sushi", KEYS[1]).unwrap().next_run().unwrap().replay.clone()
    };
    assert_eq!((scenario.runs.len(), &*offered(&scenario)), (2, "replay-0"));
    scenario.take(RepairStep::Play(Activity::Finish { gold: 7 }, None));
    assert_eq!(offered(&scenario), "first");
    scenario.mend_all_and_check().unwrap();
}

#[test]
fn a_standby_file_of_version_0_1_is_merged_once_however_the_profile_is_repaired() {
    for repair in [RepairStep::Mend, RepairStep::DeleteFile, RepairStep::RestoreBackup] {
        for (plays_first, crash) in (0..8).flat_map(|changes| [(false, changes), (true, changes)]) {
            let mut scenario = RepairScenario::new(true).with_released_standby();
            if plays_first {
                scenario.take(RepairStep::Play(Activity::Finish { gold: 7 }, None));
            }
            scenario.take(repair.clone());
            scenario.take(RepairStep::Crash(crash));
            scenario.mend_all_and_check().unwrap_or_else(|error| panic!("{repair:?}, {plays_first}, {crash}: {error}"));
        }
    }
}

#[test]
fn what_is_bought_on_both_sides_is_paid_for_once_and_a_new_players_gift_is_had_once() {
    let mut ours =
        Wallet { is_opened: true, gold: 5000, strength: 5, pets: [(Pet::Miso, 2)].into(), ..Wallet::default() };
    let (mut theirs, shop) = new_player();
    theirs.buy(Ware::Pet(Pet::Miso), &shop);
    theirs.receive(Price { gold: 30, diamonds: 1 });
    ours.merge(Wallet::default(), theirs);
    assert_eq!((ours.gold, ours.diamonds, ours.strength, ours.pet_level(Pet::Miso)), (5030, 1, 5, 2));
}

#[test]
fn gold_that_cannot_be_read_is_not_overwritten_by_what_is_earned_meanwhile() {
    let mut scenario = RepairScenario::new(false);
    scenario.damage(FILE, |text| text.replace("gold = ", "gold = 'spoilt' # "));
    scenario.take(RepairStep::Play(Activity::Finish { gold: 30 }, None));
    assert_eq!(load(&scenario.folder).own::<Wallet>("sushi").gold, 30);
    scenario.mend_all_and_check().unwrap();
}

#[test]
fn a_wallet_that_has_lost_the_key_is_opened_keeps_its_gold() {
    let mut wallet = Wallet { gold: 5000, pets: [(Pet::Miso, 3)].into(), ..Wallet::default() };
    wallet.catch_up(&SHOP, 0);
    assert_eq!((wallet.gold, wallet.pet_level(Pet::Miso)), (5000, 3));
}
