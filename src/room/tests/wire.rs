//! What travels: batches, invites, names, and damaged messages.

use proptest::prelude::*;

use super::*;
use crate::engine::net::ServerAddress;
use crate::games::matches::PlayerName;
use crate::sim::round::{Action, Axis, Checksum, Control, FieldPoint, Phase, TimedInput};
use crate::testing::seeded;
use messages::{ClientMessage, InputBatch, Secret};

/// Frames of a guest and of a hub in a battle, each after its length. The fuzzer starts from them too.
const EXAMPLES: [&[u8]; 2] =
    [include_bytes!("../../../tests/fixtures/room/guest.bin"), include_bytes!("../../../tests/fixtures/room/hub.bin")];

fn any_control() -> impl Strategy<Value = Control> {
    use proptest::sample::select;
    prop_oneof![
        (0..11_u8, select(Phase::ALL), any::<[i32; 2]>()).prop_map(|(finger, phase, [x, y])| Control::Pointer {
            finger,
            phase,
            at: FieldPoint { x, y }
        }),
        (select(Action::ALL), any::<bool>()).prop_map(|(action, down)| Control::Action { action, down }),
        (select(Axis::ALL), -1000..=1000_i16).prop_map(|(axis, value)| Control::Axis { axis, value }),
        (select(games::matches::COMMANDS), 50..=200).prop_map(|(name, value)| Control::command(name, value)),
    ]
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn a_batch_arrives_as_it_was_sent_and_fits_a_guests_frame(
        mut controls in prop::collection::vec((0..12_u32, any_control()), 0..=64),
    ) {
        controls.sort_by_key(|&(tick, _)| tick);
        let inputs = Vec::from_iter(controls.into_iter().map(|(tick, control)| TimedInput { tick: 600 + tick, input: control.by(0) }));
        let batch = InputBatch::pack(600..612, &inputs, Checksum(7));
        let frame = messages::encode(&ClientMessage::Inputs { start: u32::MAX, seat: 19, batch });
        let Some(ClientMessage::Inputs { batch, .. }) = messages::decode(&frame) else { panic!() };
        prop_assert_eq!(&batch.unpack().unwrap()[..], &inputs[..]);
        prop_assert!(frame.len() <= 1024);
    }

    #[test]
    fn an_invite_is_read_within_a_message_in_any_case_and_wrapped_but_never_when_cut(
        address in prop::collection::vec(any::<u8>(), 0..120),
        cut in any::<prop::sample::Index>(),
    ) {
        let invite = Invite { address: ServerAddress(address), key: Some(Secret::fresh()) };
        let text = invite.to_string();
        let (first, rest) = text.split_at(8 + cut.index(text.len() - 8));
        for pasted in [format!("\u{feff}Join me: “{text}”, see you"), text.to_uppercase(), format!("{first}\r\n  {rest}\n")] {
            prop_assert_eq!(pasted.parse(), Ok(invite.clone()));
        }
        prop_assert!(first.parse::<Invite>().is_err());
    }

    #[test]
    fn any_name_becomes_one_short_harmless_line_and_then_stays_as_it_is(written in "(\\PC|[\\x00-\\x20\u{202e}\u{2066}\u{200b}]){0,40}") {
        let name: PlayerName = messages::decode(&messages::encode(&written)).unwrap();
        prop_assert!((1..=16).contains(&name.as_str().chars().count()) && !name.as_str().contains(['\n', '\t']));
        prop_assert_eq!(crate::base::terminal::Escaped(name.as_str()).to_string(), name.as_str());
        prop_assert_eq!(PlayerName::from(name.to_string()), name);
    }

    #[test]
    fn no_damage_to_a_message_makes_a_hub_or_a_client_panic(damage in prop::collection::vec(any::<(u16, u8)>(), 1..4)) {
        for example in EXAMPLES {
            let mut bytes = example.to_vec();
            damage.iter().for_each(|&(place, byte)| bytes[usize::from(place) % example.len()] = byte);
            fuzzing::read_messages(&bytes);
        }
    }
}

/// If this fails, the format has changed: raise `PROTOCOL`, and write the examples again.
#[test]
fn the_examples_are_still_messages() {
    for (mut rest, is_guests) in EXAMPLES.into_iter().zip([true, false]) {
        while let Some((&length, after)) = rest.split_first() {
            let frame;
            (frame, rest) = after.split_at(length.into());
            let again = match is_guests {
                true => messages::encode(&messages::decode::<ClientMessage>(frame).unwrap()),
                false => messages::encode(&messages::decode::<messages::HubMessage>(frame).unwrap()),
            };
            assert_eq!(again, frame);
        }
    }
}
