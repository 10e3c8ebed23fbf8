//! Carries out what screens have asked for, and knows which screen each route leads to.

use super::question::QuestionDialog;
use super::{
    App, about, benchmark, booth, daily, designer, gallery, help, honours, mods, packs, play, preview, rooms, scores,
    settings, theatre,
};
use crate::game_api::{AnyScreen, GameDef, Launch, Request, Route, Screen, Services, boxed_screen};
use crate::room::Room;
use crate::sim::round::Replay;

impl App {
    /// Goes straight to `game`'s menu and on along `route`, so that Back leads where it would have.
    pub fn start_in(&mut self, game: &'static GameDef, route: Option<Route>) {
        [Route::Menu(game)].into_iter().chain(route).for_each(|route| self.start_at(route));
    }

    /// Opens `route` over the top screen, with no fade.
    pub fn start_at(&mut self, route: Route) {
        self.cx.go(route);
        self.carry_out_requests();
        self.stack.skip_fades();
    }

    /// Goes straight to this tick of a replay.
    pub fn start_in_replay(&mut self, launch: Launch, replay: Replay, tick: u32) {
        self.start_in(launch.game, None);
        let viewer = theatre::Viewer::new(launch, replay.into(), &mut self.cx);
        self.start_on(viewer.starting_at(tick));
    }

    /// Goes straight into `room`.
    pub fn start_in_room(&mut self, room: Room) {
        self.start_on(rooms::RoomScreen::new(room, self.play_options.recording.clone()));
    }

    fn start_on(&mut self, screen: impl Screen) {
        self.cx.open(screen);
        self.carry_out_requests();
        self.stack.skip_fades();
    }

    /// If the last run died with mods on, asks whether to leave them off. Otherwise it may mention them.
    pub fn speak_of_mods(&mut self) {
        mods::speak_at_start(&self.mods, &mut self.cx);
        self.carry_out_requests();
    }

    pub(super) fn carry_out_requests(&mut self) {
        let by_keys = self.cx.prompts().pick(false, true);
        while let Some(request) = self.cx.next_request() {
            match request {
                Request::Open(screen) => self.stack.open(screen, by_keys),
                Request::Go(route) => {
                    let screen = self.screen_for(route);
                    self.stack.open(screen, by_keys);
                }
                Request::Close(reply) => self.stack.close(reply, by_keys, &mut self.cx),
                Request::CloseDialogs => self.stack.close_dialogs(&mut self.cx),
                Request::Home => self.stack.close_all(&mut self.cx),
                Request::Quit => self.for_shell.quit = true,
                Request::Focus(id) => self.stack.top_mut().focus.set(id),
                Request::Notify(notice) => self.notices.post(notice),
                Request::WithdrawNotices(file) => self.notices.withdraw(|notice| notice.file.as_ref() == Some(&file)),
                Request::ShowFolder(path) => self.for_shell.folder_to_show = Some(path),
                Request::Copy(text) => self.for_shell.text_to_copy = Some(text),
                Request::Paste => self.for_shell.wants_paste = true,
                Request::ReviewAchievements => self.awaited.career = Some(honours::Career::measure(&mut self.cx)),
            }
        }
    }

    fn screen_for(&mut self, route: Route) -> Box<dyn AnyScreen> {
        let (cx, options) = (&mut self.cx, &self.play_options);
        match route {
            Route::Menu(game) => match game.menu {
                Some(menu) => menu(game, cx),
                None => boxed_screen(theatre::ReplayList::default()),
            },
            Route::Gallery(game) => boxed_screen(gallery::Gallery::new(game, cx)),
            Route::OwnLevels(game) => boxed_screen(gallery::Gallery::of_own_levels(game, cx)),
            Route::Missions(game) => boxed_screen(gallery::Gallery::of_missions(game, cx)),
            Route::Together(game) => boxed_screen(gallery::Gallery::of_levels_for_several(game, cx)),
            Route::Designer(game, listed) => boxed_screen(designer::Designer::new(game, listed, cx)),
            Route::Play(launch) => play::open(launch, options, cx),
            Route::NewRun(launch) => boxed_screen(play::Play::new(launch, options, cx)),
            Route::Resume(launch, point) => play::resume(launch, *point, options, cx),
            Route::PlayOn(launch, session) => boxed_screen(play::Play::resumed(launch, session, options, cx)),
            Route::Watch(launch, replay) => boxed_screen(theatre::Viewer::new(launch, replay, cx)),
            Route::Pack(pack) => boxed_screen(packs::PackMap::new(pack, cx)),
            Route::Packs => boxed_screen(packs::PackList::new(cx)),
            Route::Rooms => boxed_screen(rooms::RoomHall::default()),
            Route::Theatre => boxed_screen(theatre::ReplayList::default()),
            Route::Achievements => boxed_screen(honours::Cabinet::new(cx)),
            Route::Daily => boxed_screen(daily::DailyDialog::new(cx)),
            Route::Prizes => boxed_screen(booth::Booth::new(cx)),
            Route::Help(game) => boxed_screen(help::HelpDialog::new(game, false)),
            Route::Pieces(game) => boxed_screen(help::PiecesDialog::new(game, game.help.pieces.iter().collect())),
            Route::Scores { game, title, key, highlighted } => {
                boxed_screen(scores::ScoreTable::new(game, title, key, highlighted))
            }
            Route::Question(question) => boxed_screen(QuestionDialog::new(*question, Services::close_with)),
            Route::Settings => boxed_screen(settings::SettingsDialog::default()),
            Route::Controls => boxed_screen(settings::ControlsDialog::default()),
            Route::Mods => boxed_screen(mods::ModsScreen::new(self.mods.clone(), cx)),
            Route::Preview(game) => boxed_screen(preview::Preview::new(game, self.mods.clone(), cx)),
            Route::Benchmark => boxed_screen(benchmark::BenchmarkScreen::default()),
            Route::About => boxed_screen(about::AboutDialog),
        }
    }
}
