//! A message in the system's own dialog, for a player who has no terminal and can be given no window.

#[cfg(not(windows))]
use std::io::{IsTerminal, stderr};

use crate::ui::{Catalogue, Language, Text};

const TITLE: &str = "Popcade";

/// Shows `cause` if it would go unseen. A serious one has a `heading`, and is shown even where that is merely likely.
pub fn alert(heading: Option<Text>, cause: &str) {
    match heading {
        // The first words are ours, so that no tool takes the message for an option or for markup.
        Some(heading) => {
            let language = Language::closest(&Vec::from_iter(sys_locale::get_locales()), &Language::BUILT_IN);
            let heading = Catalogue::new(language.unwrap_or(Language::ENGLISH)).string(heading);
            show_if_unseen(&format!("{heading}\n\n{cause}"), true)
        }
        None => show_if_unseen(cause, false),
    }
}

#[cfg(windows)]
fn show_if_unseen(message: &str, _is_serious: bool) {
    use std::os::windows::io::AsRawHandle;

    if std::io::stderr().as_raw_handle().is_null() {
        show(message);
    }
}

#[cfg(target_os = "macos")]
fn show_if_unseen(message: &str, is_serious: bool) {
    let is_bundled = std::env::current_exe().is_ok_and(|path| path.parent().is_some_and(|at| at.ends_with("MacOS")));
    if is_serious && is_bundled && !stderr().is_terminal() {
        show(message);
    }
}

#[cfg(any(windows, target_os = "macos"))]
fn show(message: &str) {
    rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error).set_title(TITLE).set_description(message).show();
}

/// A desktop's launcher cannot be told from a script, so the dialog is never waited for.
#[cfg(not(any(windows, target_os = "macos")))]
fn show_if_unseen(message: &str, is_serious: bool) {
    use std::process::{Command, Stdio};

    if !is_serious || stderr().is_terminal() {
        return;
    }
    let in_lines = message.replace(". ", ".\n").replace(", ", ",\n");
    let tools: [(&str, &[&str]); 3] = [
        ("zenity", &["--error", "--no-markup", "--width=480", "--title", TITLE, "--text", message]),
        ("kdialog", &["--title", TITLE, "--error", message]),
        ("xmessage", &["-center", "-title", TITLE, &in_lines]),
    ];
    let _is_shown = tools.into_iter().any(|(tool, arguments)| {
        Command::new(tool)
            .args(arguments)
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .is_ok()
    });
}
