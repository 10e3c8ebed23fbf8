//! The prize booth, and what its prizes change.

use super::*;
use crate::authoring::check;
use crate::engine::canvas::{Material, Outfit};
use crate::game_api::{Driver, Launch, Route};
use crate::games;
use crate::testing::{one_pixel, write_files};

const MODS_LIST: &str =
    "format = 1\n[[prize]]\nid = 'dots'\nname = 'Dots'\nprice = 1\nkind = 'backdrop'\npicture = 'dots'";

impl Headless {
    fn give_tickets(&mut self, tickets: u32) {
        self.app.cx.change_profile(move |profile| profile.earn_tickets(tickets));
    }

    fn wear_something_in_every_slot(&mut self) {
        for prize in self.app.cx.prizes.prizes.clone() {
            self.app.cx.change_profile(move |profile| {
                profile.buy_prize(prize.id, 0);
                prize.slot().into_iter().for_each(|slot| profile.tickets.wear(slot, Some(prize.id)));
            });
        }
        self.settle();
    }

    fn outfit_of(&self, game: &str) -> Outfit {
        self.canvas.outfits.of(games::named(game).unwrap().scene)
    }
}

#[test]
fn a_prize_is_bought_worn_kept_and_taken_off_by_pointer() {
    for size in [WIDE, TALL] {
        let (mut shell, folder) = shell(size);
        shell.give_tickets(39);
        shell.clicks("prizes shelf-0 prize-1 take");
        assert_eq!((shell.app.cx.profile.ticket_balance(), shell.outfit_of("hero").cannon), (39, None));
        shell.give_tickets(6);
        shell.clicks("take take");
        let mut shell = shell_in(folder.path(), size);
        assert_eq!(shell.app.cx.profile.ticket_balance(), 5);
        assert_eq!(shell.outfit_of("hero").cannon.unwrap()[0], "prizes/seaside-rock-barrel");
        assert_eq!(shell.outfit_of("dingle"), Outfit::default());
        shell.clicks("prizes shelf-0 prize-0 take");
        assert_eq!((shell.app.cx.profile.ticket_balance(), shell.outfit_of("hero").cannon), (5, None));
    }
}

#[test]
fn keys_and_the_pad_buy_what_the_focus_is_on() {
    let presses: [fn(&mut Headless, usize); 2] = [
        |shell, press| shell.strike(["ArrowRight", "Enter", "Escape"][press]),
        |shell, press| shell.button(["right", "south", "east"][press]),
    ];
    for (size, press) in [WIDE, TALL].into_iter().flat_map(|size| presses.map(|press| (size, press))) {
        let (mut shell, _folder) = shell(size);
        shell.give_tickets(500);
        shell.clicks("prizes");
        [0, 1, 1, 2].into_iter().for_each(|which| press(&mut shell, which));
        assert_eq!((shell.screen(), shell.app.cx.profile.tickets.worn_in("hero-cannon")), ("arcade", Some("rocket")));
    }
}

#[test]
fn every_built_in_prize_has_a_name_and_a_place_on_the_first_page_of_its_shelf() {
    let (mut shell, _folder) = shell(WIDE);
    for prize in &shell.app.cx.prizes.prizes {
        assert_ne!(shell.app.cx.catalogue.string(prize.name()), prize.id);
    }
    shell.clicks("prizes");
    let places = ["shelf-0", "shelf-1", "shelf-2", "shelf-3"].map(|shelf| {
        shell.clicks(shelf);
        shell.controls().iter().filter(|control| control.starts_with("prize-")).count()
    });
    // Each of the four slots also has its plain look.
    assert_eq!(places.iter().sum::<usize>(), shell.app.cx.prizes.prizes.len() + 4);
}

#[test]
fn prizes_change_the_picture_and_not_the_round() {
    for game in ["hero", "dingle"].map(|name| games::named(name).unwrap()) {
        let [plain, dressed] = [false, true].map(|is_dressed| {
            let (mut shell, _folder) = shell(WIDE);
            if is_dressed {
                shell.wear_something_in_every_slot();
            }
            let launch = Launch::built_in(game, game.levels.showpiece, &shell.app.cx.content).unwrap();
            shell.app.start_in(game, Some(Route::Play(Launch { seed: Some(1), driver: Driver::Bot, ..launch })));
            shell.play_until(400);
            let has_skins = shell.canvas.list.batches.iter().any(|batch| batch.material == Material::Skins);
            (shell.session().replay().write(), has_skins)
        });
        assert_eq!((&plain.0, plain.1, dressed.1), (&dressed.0, false, true), "{}", game.name());
    }
}

#[test]
fn a_mods_own_pictures_win_over_prizes() {
    let folder = tempfile::tempdir().unwrap();
    let files = ["hero/barrel", "hero/bubble", "hero/scenery"].map(|name| format!("assets/sprites/{name}.png"));
    write_files(&folder.path().join("mods/mine"), &files.each_ref().map(|name| (name.as_str(), one_pixel([9; 3]))));
    let mut shell = shell_in(folder.path(), WIDE);
    shell.wear_something_in_every_slot();
    let Outfit { cannon, skin, backdrop } = shell.outfit_of("dingle");
    assert!(cannon.is_some() && skin.is_some() && backdrop.is_some());
    assert_eq!(shell.outfit_of("hero"), Outfit::default());
}

#[test]
fn a_mod_adds_a_prize_which_stays_owned_when_the_mod_goes() {
    let (mut shell, folder) = shell(WIDE);
    let (place, built_in) = (folder.path().join("mods/mine"), shell.app.cx.prizes.prizes.len());
    let problems = || {
        let checked = check::path(&place);
        Vec::from_iter(checked.iter().flat_map(|file| file.problems()).map(|(problem, _)| problem.line))
    };
    write_files(&place, &[("assets/prizes.toml", MODS_LIST)]);
    assert_eq!(problems(), [Some(7)]);
    write_files(&place, &[("assets/sprites/prizes/dots.png", one_pixel([9; 3]))]);
    assert_eq!(problems(), [None; 0]);

    shell.app.mods.refresh();
    shell.give_tickets(1);
    shell.settle();
    shell.clicks("prizes take");
    assert_eq!(
        (shell.app.cx.prizes.prizes.len(), shell.outfit_of("sushi").backdrop),
        (built_in + 1, Some("prizes/dots"))
    );
    fs::remove_dir_all(&place).unwrap();
    shell.app.mods.refresh();
    shell.settle();
    assert_eq!((shell.app.cx.profile.tickets.owns("dots"), shell.outfit_of("sushi").backdrop), (true, None));
}
