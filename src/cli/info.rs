//! `popcade info`.

use anyhow::Result;

use super::{SharedOptions, print, report_problems};
use crate::engine::{audio, render};
use crate::games;

pub fn run(options: &SharedOptions) -> Result<()> {
    print(format_args!("Popcade {}", env!("CARGO_PKG_VERSION")))?;
    print(format_args!("Games: {}", games::ALL.map(|game| game.name()).join(", ")))?;
    let adapters = render::adapters();
    print(if adapters.is_empty() { "Adapters: none" } else { "Adapters:" })?;
    for (index, adapter) in adapters.iter().enumerate() {
        let kind = if adapter.software { ", software" } else { "" };
        print(format_args!("  {index}: {} ({}{kind}) {}", adapter.name, adapter.backend, adapter.driver))?;
    }
    print(format_args!("Sound device: {}", audio::describe_device().as_deref().unwrap_or("none, so play is silent")))?;
    let data = options.data()?;
    print(format_args!("Data folder: {}", data.root().display()))?;
    print(format_args!("Your levels: {}", data.levels().display()))?;
    print(format_args!("Replays: {}", data.replays().display()))?;
    print(format_args!("Mods folder: {}", data.mods().display()))?;
    let mods = options.all_mods()?;
    report_problems(mods.content());
    print(if mods.active().is_empty() { "Active mods: none" } else { "Active mods, topmost first:" })?;
    mods.active().iter().try_for_each(|listed| print(format_args!("  {} ({})", listed.title(), listed.path.display())))
}
