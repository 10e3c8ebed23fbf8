//! Chooses whose frames count in a log that has those of every program on the screen.

use std::cmp::Reverse;

use crate::base::Problem;

/// Programs that present frames beside a game, and often more than it does.
const NOT_GAMES: &str = "<error> <unknown> applicationframehost brave capframex chrome code csrss discord dwm \
    epicgameslauncher epicwebhelper explorer firefox frameview frameview_x64 gamebar lockapp msedge msedgewebview2 \
    nvidiaoverlay nvidiashare obs64 ocat opera presentmon radeonsoftware searchhost shellexperiencehost spotify \
    startmenuexperiencehost steam steamwebhelper systemsettings taskmgr textinputhost windowsterminal";

/// The frames of one swap chain of one process. Those of two must not be mixed, since they overlap in time.
pub struct Presenter<'a> {
    pub name: &'a str,
    pub id: &'a str,
    pub frames: usize,
}

/// Chooses a presenter, and gives its index in `all`, which is not empty, and the note that names the choice if there
/// was one.
pub fn choose(all: &[Presenter], wanted: Option<&str>) -> Result<(usize, Option<String>), Problem> {
    let is_wanted = |one: &Presenter| wanted.is_none_or(|wanted| bare(one.name) == bare(wanted) || one.id == wanted);
    let is_game = |one: &Presenter| !NOT_GAMES.split(' ').any(|other| other == bare(one.name));
    let candidates = all.iter().enumerate().filter(|(_, one)| is_wanted(one));
    let Some((place, chosen)) = candidates.min_by_key(|(_, one)| Reverse((is_game(one), one.frames))) else {
        return Err(Problem::new(format!(
            "it has no process `{}`, but only {}",
            wanted.unwrap_or_default(),
            listed(all.iter())
        )));
    };
    let others = all.iter().enumerate().filter(|(other, _)| *other != place).map(|(_, one)| one);
    let advice = if wanted.is_none() { " --process chooses another." } else { "" };
    let note = (all.len() > 1)
        .then(|| format!("Chose {}, and left out {}.{advice}", listed([chosen].into_iter()), listed(others)));
    Ok((place, note))
}

fn bare(name: &str) -> String {
    let name = name.to_lowercase().replace(' ', "");
    name.strip_suffix(".exe").unwrap_or(&name).to_owned()
}

fn listed<'a>(presenters: impl Iterator<Item = &'a Presenter<'a>>) -> String {
    const MOST_SHOWN: usize = 12;
    let mut presenters = Vec::from_iter(presenters);
    presenters.sort_by_key(|one| Reverse(one.frames));
    let shown = presenters.iter().take(MOST_SHOWN).map(|Presenter { name, id, frames }| match *id {
        "" => format!("{name} ({frames} frames)"),
        _ => format!("{name} (process {id}, {frames} frames)"),
    });
    let more = (presenters.len() > MOST_SHOWN).then(|| format!("{} more", presenters.len() - MOST_SHOWN));
    Vec::from_iter(shown.chain(more)).join(", ")
}
