//! What this is, and who is to be thanked.

use glam::vec2;

use crate::base::ease;
use crate::game_api::{Screen, ScreenInfo, Services, menu};
use crate::games;
use crate::ui::{Align, Node, Ui, msg};

pub struct AboutDialog;

impl Screen for AboutDialog {
    /// Closing it is all that can be done.
    type Action = ();

    fn info(&self) -> ScreenInfo {
        ScreenInfo::dialog("about")
    }

    fn view<'a>(&'a self, ui: Ui<'a, ()>, _cx: &'a Services) -> Node<'a> {
        let theme = ui.theme;
        let logo = ui.column().height((170.0, 140.0)).glow(200.0, theme.colours.accent.faded(0.2));
        let titles = games::ALL.into_iter().enumerate().map(|(index, game)| {
            let bob = 4.0 * ease::wave(ui.seconds * 0.3 + index as f32 * 0.2);
            menu::title(&ui, game).size((vec2(154.0, 96.0), vec2(142.0, 78.0))).moved(vec2(0.0, bob))
        });
        let credits = [
            (msg!("about-licence-heading"), msg!("about-licence")),
            (msg!("about-lettering-heading"), msg!("about-lettering")),
            (msg!("about-instruments-heading"), msg!("about-instruments")),
        ];
        let credits = credits.map(|(heading, words)| {
            let card = ui.column().well().gap((8.0, 0.0)).padding_xy(7.0, (18.0, 7.0));
            card.child(ui.label(heading, theme.body().coloured(theme.colours.accent).centred()))
                .child(ui.label(words, theme.small().centred()))
        });
        let content = ui
            .column()
            .child(logo.child(ui.picture("arcade/logo", vec2(900.0, 260.0)).cover()))
            .child(
                ui.paragraph(msg!("about-introduction", version = env!("CARGO_PKG_VERSION")), theme.body().centred()),
            )
            .child(ui.row().wrap().gap(8.0).justify(Align::Centre).children(titles))
            .child(ui.grid((3, 1)).gap(7.0).children(credits))
            .child(ui.done_button(()));
        ui.dialog(msg!("about"), (860.0, 500.0), content)
    }

    fn act(&mut self, (): (), cx: &mut Services) {
        cx.close();
    }
}
