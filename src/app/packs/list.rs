//! The dialog that lists every pack and set.

use std::sync::Arc;
use std::time::Duration;

use crate::base::jobs::{self, Pending};
use crate::engine::content::{ContentChanges, FileKind};
use crate::game_api::pack::{self, ListedPack, Pack};
use crate::game_api::{Request, Route, Screen, ScreenInfo, Services};
use crate::games;
use crate::ui::{Node, Ui, cycled, msg};

const PACKS_A_PAGE: usize = 4;

pub struct PackList {
    packs: Vec<ListedPack>,
    finding: Option<Pending<Vec<Arc<Pack>>>>,
    page: usize,
}

pub enum PackListAction {
    Open(usize),
    NextPage,
    Close,
}

/// Starts a job that loads every pack and set.
pub(super) fn find_packs(cx: &mut Services) -> Pending<Vec<Arc<Pack>>> {
    let content = cx.content.clone();
    cx.jobs.read(move |data| pack::all(&content, Some(data), &games::ALL))
}

impl PackList {
    pub fn new(cx: &mut Services) -> Self {
        Self { packs: Vec::new(), finding: Some(find_packs(cx)), page: 0 }
    }

    fn pages(&self) -> usize {
        self.packs.len().div_ceil(PACKS_A_PAGE)
    }
}

impl Screen for PackList {
    type Action = PackListAction;

    fn info(&self) -> ScreenInfo {
        ScreenInfo::dialog("packs")
    }

    fn view<'a>(&'a self, ui: Ui<'a, PackListAction>, cx: &'a Services) -> Node<'a> {
        let shown = self.packs.iter().enumerate().skip(self.page * PACKS_A_PAGE).take(PACKS_A_PAGE);
        let rows = shown.map(|(index, listed)| listed.row(ui, ("pack", index), PackListAction::Open(index), cx));
        let more = ui.button("more", PackListAction::NextPage, msg!("packs-more")).icon("icons/next");
        let back = ui.back_button(PackListAction::Close, msg!("done"));
        let content = ui
            .column()
            .child(ui.column().gap(8.0).min_height(100.0).children(rows))
            .child(ui.paragraph(msg!("packs-advice"), ui.theme.small().centred()))
            .child(ui.row().child(back.grow()).child(more.grow().shown(self.pages() > 1)));
        ui.dialog(msg!("packs-title"), (720.0, 500.0), content)
    }

    fn act(&mut self, action: PackListAction, cx: &mut Services) {
        match action {
            PackListAction::Open(index) => {
                // One map takes another's place, so that Back never leads through a pile of them.
                cx.request(Request::Home);
                cx.go(Route::Pack(self.packs[index].pack.clone()));
            }
            PackListAction::NextPage => self.page = cycled(self.page, 1, self.pages()),
            PackListAction::Close => cx.close(),
        }
    }

    fn update(&mut self, _elapsed: Duration, cx: &mut Services) {
        if let Some(packs) = jobs::collect(&mut self.finding) {
            self.packs = packs.into_iter().map(|pack| ListedPack::new(pack, cx)).collect();
            self.page = self.page.min(self.pages().saturating_sub(1));
            cx.focus(("pack", self.page * PACKS_A_PAGE));
        }
    }

    fn reload(&mut self, changes: &ContentChanges, cx: &mut Services) {
        if changes.has_kind(FileKind::Level) {
            self.finding = Some(find_packs(cx));
        }
    }
}
