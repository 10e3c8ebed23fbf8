//! Tickets and prizes, on disk and through merges.

use super::*;

fn save(profile: &mut Saved<Profile>, data: &DataDir, change: impl Fn(&mut Profile) + Send + 'static) {
    let mut jobs = Jobs::default();
    profile.change(&mut jobs, change);
    jobs.drain().for_each(|job| (job.run)(data));
    profile.poll().unwrap();
}

fn after(before: &Profile, earned: u32, bought: &[(&str, u32)]) -> Profile {
    let mut profile = before.clone();
    profile.earn_tickets(earned);
    bought.iter().for_each(|&(prize, price)| profile.buy_prize(prize, price));
    profile
}

fn merged(mut ours: Profile, base: &Profile, theirs: &Profile) -> Profile {
    crate::engine::profile::merge::profile(&mut ours, base, theirs, &Default::default());
    ours
}

#[test]
fn rounds_from_before_tickets_are_credited_once() {
    let (data, _folder) = folder();
    let mut profile = load(&data);
    save(&mut profile, &data, |profile| {
        [true, false, true].into_iter().for_each(|is_won| profile.level_mut("hero", "arch@1").add(None, is_won));
    });
    assert_eq!(load(&data).ticket_balance(), 50);
    save(&mut profile, &data, |profile| profile.earn_tickets(7));
    add(&mut profile, &data, 5).unwrap();
    assert_eq!(load(&data).ticket_balance(), 57);
}

#[test]
fn a_prize_is_paid_for_once_and_only_an_owned_one_is_worn() {
    let mut profile = after(&Profile::default(), 100, &[("kite", 60), ("kite", 60), ("wool", 41)]);
    profile.tickets.wear("skin", Some("wool"));
    assert_eq!((profile.ticket_balance(), profile.tickets.owns("kite")), (40, true));
    assert_eq!((profile.tickets.owns("wool"), profile.tickets.worn_in("skin")), (false, None));
}

#[test]
fn two_running_copies_add_their_tickets_and_cannot_spend_them_twice() {
    let (data, _folder) = folder();
    let (mut first, mut second) = (load(&data), load(&data));
    save(&mut first, &data, |profile| profile.earn_tickets(30));
    save(&mut second, &data, |profile| profile.earn_tickets(50));
    save(&mut first, &data, |profile| profile.buy_prize("kite", 30));
    assert_eq!(second.ticket_balance(), 80);
    save(&mut second, &data, |profile| profile.buy_prize("wool", 70));
    for profile in [second, load(&data)] {
        assert_eq!(
            (profile.ticket_balance(), profile.tickets.owns("kite"), profile.tickets.owns("wool")),
            (50, true, false)
        );
    }
}

#[test]
fn a_merge_adds_earnings_keeps_every_prize_and_leaves_no_debt() {
    let base = after(&Profile::default(), 100, &[]);
    let both = merged(after(&base, 20, &[("kite", 60)]), &base, &after(&base, 5, &[("kite", 60), ("wool", 40)]));
    assert_eq!((both.ticket_balance(), both.tickets.owns("wool")), (25, true));

    let overspent = merged(after(&base, 0, &[("kite", 90)]), &base, &after(&base, 0, &[("wool", 90)]));
    assert!(overspent.tickets.owns("kite") && overspent.tickets.owns("wool"));
    assert_eq!(after(&overspent, 3, &[]).ticket_balance(), 3);
}

#[test]
fn what_is_earned_and_bought_while_the_file_is_damaged_survives_its_repair() {
    let (data, _folder) = folder();
    let (mut profile, path) = (load(&data), data.root().join("profile.toml"));
    save(&mut profile, &data, |profile| profile.earn_tickets(100));
    let whole = fs::read_to_string(&path).unwrap();
    fs::write(&path, "junk").unwrap();
    save(&mut profile, &data, |profile| {
        profile.earn_tickets(10);
        profile.buy_prize("wool", 70);
        profile.tickets.wear("skin", Some("wool"));
    });
    fs::write(&path, whole).unwrap();
    save(&mut profile, &data, |profile| profile.earn_tickets(1));
    assert_eq!((load(&data).ticket_balance(), load(&data).tickets.worn_in("skin")), (41, Some("wool")));
}
