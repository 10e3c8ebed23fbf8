//! What reaches the terminal: messages and diagnostics through `tracing`, and users' text made harmless.

use std::fmt::{self, Write as _};

use tracing::field::Field;
use tracing::{Event, Level, Subscriber};
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::fmt::format::Writer;
use tracing_subscriber::fmt::{FmtContext, FormatEvent, FormatFields};
use tracing_subscriber::prelude::*;
use tracing_subscriber::registry::LookupSpan;

/// The target of every event that comes from another crate's `log` output.
const LIBRARY: &str = "library";

/// Shows each character that could command a terminal, or reorder its text, as `\u001b`. JSON stays JSON.
pub struct Escaped<'a>(pub &'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.chars().try_for_each(|c| {
            let is_reordering = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
            match is_reordering || (c.is_control() && !matches!(c, '\n' | '\t')) {
                true => write!(f, "\\u{:04x}", u32::from(c)),
                false => f.write_char(c),
            }
        })
    }
}

/// Sends events to standard error. `verbosity` is how often `--verbose` was given.
pub fn start_diagnostics(verbosity: u8) {
    let (own_level, library_level) = match verbosity {
        0 => (Level::INFO, log::LevelFilter::Off),
        1 => (Level::DEBUG, log::LevelFilter::Info),
        _ => (Level::TRACE, log::LevelFilter::Debug),
    };
    // Some libraries, such as winit, use `tracing` themselves, and their warnings are no messages for the user.
    let others = if verbosity == 0 { LevelFilter::OFF } else { own_level.into() };
    let targets = Targets::new().with_target(env!("CARGO_CRATE_NAME"), own_level).with_default(others);
    // Standard error may be closed or full, which is no reason to stop.
    let subscriber = tracing_subscriber::fmt().log_internal_errors(false).with_max_level(own_level);
    subscriber.with_writer(std::io::stderr).event_format(PlainLine).finish().with(targets).init();
    if log::set_logger(&LogBridge).is_ok() {
        log::set_max_level(library_level);
    }
}

/// An event at `info` or above is a message for the user. Those below also name their level and source.
struct PlainLine;

impl<S: Subscriber + for<'a> LookupSpan<'a>, N: for<'a> FormatFields<'a> + 'static> FormatEvent<S, N> for PlainLine {
    fn format_event(&self, _: &FmtContext<'_, S, N>, mut writer: Writer<'_>, event: &Event<'_>) -> fmt::Result {
        let (level, target, mut line) = (*event.metadata().level(), event.metadata().target(), String::new());
        if level > Level::INFO && target != LIBRARY {
            write!(line, "[{level} {target}] ")?;
        }
        event.record(&mut |field: &Field, value: &dyn fmt::Debug| {
            _ = if field.name() == "message" { write!(line, "{value:?}") } else { write!(line, " {field}={value:?}") };
        });
        writeln!(writer, "popcade: {}", Escaped(&line))
    }
}

/// Passes on what wgpu and other crates log.
struct LogBridge;

impl log::Log for LogBridge {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        metadata.level() <= log::max_level()
    }

    fn log(&self, record: &log::Record) {
        tracing::debug!(target: LIBRARY, "[{} {}] {}", record.level(), record.target(), record.args());
    }

    fn flush(&self) {}
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn only_what_commands_a_terminal_is_escaped() {
        let shown = Escaped("Café\t😀\n\x1b[2J\r\x07\u{9b}\u{202e}").to_string();
        assert_eq!(shown, "Café\t😀\n\\u001b[2J\\u000d\\u0007\\u009b\\u202e");
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]

        #[test]
        fn escaped_json_has_no_control_character_and_the_same_value(text in "[\\x00-\\xff\\u{2028}-\\u{2070}]{0,40}") {
            let json = Escaped(&serde_json::to_string(&text).unwrap()).to_string();
            prop_assert!(!json.contains(char::is_control));
            prop_assert_eq!(serde_json::from_str::<String>(&json).unwrap(), text);
        }
    }
}
