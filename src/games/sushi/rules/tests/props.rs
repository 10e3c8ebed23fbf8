//! Props and pets.

use super::*;

const STOCKED: &str = "props = { slice = 2, picky = 2, bang = 2, gold-finger = 2 }";

#[test]
fn rule_13_props_start_ready_cost_no_step_and_cool_down() {
    for (prop, seconds) in Prop::ALL.into_iter().zip([30.0, 15.0, 30.0, 60.0]) {
        let (key, stock) = (format!("press {}", prop.key().name()), |table: &SushiHarness| {
            table.rules.loadout.props[prop as usize].stock
        });
        let early = leisure(STOCKED, "AAA").play(&format!("{key}; wait {}; {key}", seconds - 0.1));
        assert_eq!(stock(&early), 1);
        let late = early.play(&format!("wait 0.1; {key}; wait 61; {key}"));
        assert_eq!((stock(&late), late.rules.loadout.props[prop as usize].used, late.rules.steps_left), (0, 2, 99));
    }
}

#[test]
fn rule_13_slice_cuts_every_block_that_the_pointer_sweeps_over_for_5_seconds() {
    let table = leisure(STOCKED, "AAA").play("press item1; drag 0.5 6.5 8.5 6.5; wait 4.8; move 8.5 4.5");
    assert_eq!(table.score(), 11 * 30);
    assert_eq!(leisure(STOCKED, "AAA").play("press item1; tap 0.1 3.1").score(), 30);
    assert_eq!(table.play("wait 0.2; move 0.5 4.5").score(), 11 * 30);
}

#[test]
fn rule_13_picky_removes_all_of_the_commonest_kind() {
    assert_eq!(leisure(STOCKED, "AAA").play("press item2").score(), 18 * 30);
}

#[test]
fn rule_13_three_bombs_land_and_explode_by_themselves_even_after_the_last_step() {
    let keys = format!("mode = 'leisure'\n{STOCKED}\n[[stage]]\nsteps = 1\ntarget = 900");
    let table = SushiHarness::new(&keys, 1).play("press item3").link_three();
    assert_eq!((table.score(), table.rules.phase), (90, SushiPhase::Playing));
    let table = table.until(|_| false);
    assert_eq!((table.score(), table.state()), (90 + 27 * 30, RoundState::Won));
}

#[test]
fn rule_13_gold_finger_turns_every_sushi_into_a_coin() {
    let table = leisure(STOCKED, "*").play("press item4");
    assert_eq!((table.score(), table.rules.gold(), table.rules.board.specials().size()), (62 * 30, 18 + 62, 1));
}

#[test]
fn rule_17_a_pet_charges_on_its_favourite_and_then_fires_its_own_skill() {
    let fired = |pet: u32| {
        let hungry = leisure("", "AAA\nBBB")
            .play(&format!("command pet {pet}; command pet-favourite 1; command pet-appetite 3; command pet-power 2"));
        let mut fed = hungry.play("drag 0.5 0.5 2.5 0.5; press item5; drag 0.5 1.5 2.5 1.5");
        assert!(fed.events.contains(&SushiEvent::Refused) && fed.events.contains(&SushiEvent::PetReady));
        fed.events.clear();
        let before = fed.rules.board.clone();
        let table = fed.play("press item5");
        assert_eq!((table.rules.loadout.eaten, table.rules.steps_left), (0, 97));
        (
            table.removed().size(),
            Vec::from_iter(
                BoardCell::all()
                    .filter(|&cell| table.rules.board[cell] != before[cell])
                    .map(|cell| table.rules.board[cell]),
            ),
        )
    };
    assert_eq!(fired(1).0, 18);
    assert_eq!([fired(2), fired(3)], [(0, vec![Block::Sushi(1); 2]), (0, vec![Block::Bomb; 2])]);
}
