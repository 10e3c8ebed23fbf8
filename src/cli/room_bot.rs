//! `popcade room` with `--no-window`: one match in real time, told as JSON lines.

use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use serde_json::json;

use super::print_json;
use crate::app::describe_end;
use crate::base::output::Output;
use crate::engine::audio::SoundCues;
use crate::room::messages::MemberRole;
use crate::room::{MatchOutcome, Room, RoomNews};
use crate::ui::{Catalogue, Language};

const STEP: Duration = Duration::from_millis(25);

pub fn play(mut room: Room, record: Option<Output>) -> Result<()> {
    let is_interrupted = Arc::new(AtomicBool::new(false));
    let interruption = is_interrupted.clone();
    ctrlc::set_handler(move || interruption.store(true, Ordering::Relaxed))?;
    let (mut owes_invite, mut stepped_at) = (room.is_host(), Instant::now());
    let (mut outcome, mut announced) = (None::<Rc<MatchOutcome>>, Vec::new());
    // A host stays until those who are away have come back for the end of the match, or have left.
    while room.end.is_none()
        && (outcome.is_none() || (room.is_host() && room.members.iter().any(|member| member.is_away)))
    {
        std::thread::sleep(STEP);
        room.advance(std::mem::replace(&mut stepped_at, Instant::now()).elapsed(), &mut SoundCues::default());
        if is_interrupted.load(Ordering::Relaxed) {
            room.leave();
        }
        if owes_invite && let Some(invite) = room.invite() {
            print_json(&json!({ "invite": invite.to_string() }))?;
            owes_invite = false;
        }
        // Whoever is in the room's first list of members is no news, but a script must hear of them too.
        let own = room.own().map(|own| own.id);
        for member in room.members.iter().filter(|member| !owes_invite && Some(member.id) != own) {
            if member.role != MemberRole::Knocker && !announced.contains(&member.id) {
                announced.push(member.id);
                print_json(&json!({ "joined": member.entrant.name }))?;
            }
        }
        // The invite is the first line, if there is going to be one.
        while let Some(news) = (!owes_invite || room.outcome.is_some()).then(|| room.next_news()).flatten() {
            match news {
                RoomNews::Left(name) => print_json(&json!({ "gone": name }))?,
                RoomNews::Began => room.live.iter().try_for_each(|live| {
                    let terms = &live.board.terms;
                    let players = Vec::from_iter(terms.entrants.iter().map(|entrant| &entrant.name));
                    print_json(&json!({ "began": { "game": terms.level.game.name(), "seed": terms.seed, "players": players } }))
                })?,
                RoomNews::Ended(ended) => _ = outcome.get_or_insert(ended),
                RoomNews::Joined | RoomNews::Knocked(_) | RoomNews::Emote(..) | RoomNews::Planned => {}
            }
        }
    }
    let end = room.end.as_ref().map(|end| Catalogue::new(Language::ENGLISH).string(describe_end(end)));
    room.leave();
    let Some(outcome) = outcome else { bail!(end.unwrap_or_default()) };
    if let Some(end) = end.filter(|_| outcome.is_cut_short) {
        print_json(&json!({ "ended": end }))?;
    }
    record.iter().try_for_each(|output| output.write(outcome.replay.write()))?;
    let standings = outcome.standings.iter().map(|standing| standing.to_json(&outcome.terms, &outcome.results));
    print_json(&json!({ "standings": Vec::from_iter(standings) }))
}
