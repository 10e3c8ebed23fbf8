//! A room's screen between matches: who is there, what will be played, and who is ready.

use glam::{Vec2, vec2};

use super::choosing::PlanStep;
use super::members::next_team;
use super::screen::{RoomAction, RoomScreen};
use super::{emotes, fairground, words};
use crate::app::miniature;
use crate::game_api::Services;
use crate::games::matches::team_name;
use crate::room::messages::{MemberRole, Wish};
use crate::room::{RoomMode, RoomPlan};
use crate::sim::round::BotSkill;
use crate::ui::{Align, Node, Text, Ui, cycled, msg};

impl RoomScreen {
    pub(super) fn lobby_view<'a>(&'a self, plan: &'a RoomPlan, ui: Ui<'a, RoomAction>, cx: &'a Services) -> Node<'a> {
        let (theme, room) = (ui.theme, &self.room);
        let host = room.members.first().map_or("", |host| host.entrant.name.as_str());
        let invite = ui.button("invite", RoomAction::CopyInvite, msg!("rooms-copy-invite")).icon("icons/copy");
        let top = ui
            .row()
            .child(ui.back_button(RoomAction::AskToLeave, msg!("leave")).icon("icons/back").compact_when_tall())
            .child(
                ui.readout(
                    msg!("rooms-room-of", name = Text::Verbatim(host)),
                    theme.gilded(ui.viewport.pick(theme.sizes.title, theme.sizes.heading)).centred(),
                )
                .grow()
                .centred()
                .heading(),
            )
            .child(ui.icon_button("help", RoomAction::Help, msg!("how-to-play"), "icons/help"))
            .child(invite.compact_when_tall().enabled(room.has_invite()).shown(room.is_host()));
        let people = ui.column().panel().padding(12.0).gap(8.0).grow();
        let people = people.children(self.knock(ui)).child(self.seats(ui).grow()).children(self.watchers(ui));
        let middle = ui.along().grow().child(people).child(self.plan_panel(plan, ui, cx).width((370.0, 0.0)));
        let page = ui.column().grow().up_to_width(1280.0).child(top).child(middle).child(self.own_controls(ui));
        fairground(&ui).child(page)
    }

    fn plan_panel<'a>(&'a self, plan: &'a RoomPlan, ui: Ui<'a, RoomAction>, cx: &'a Services) -> Node<'a> {
        let (theme, is_cup) = (ui.theme, plan.mode == RoomMode::Cup);
        let picture = match is_cup {
            true => ui.picture("rooms/cup", Vec2::ONE).rays(280.0, theme.colours.accent.faded(0.3)),
            false => miniature::framed(self.preview.as_ref(), &ui, cx),
        };
        let choice = |id, label, value: Text, step: fn(i32) -> PlanStep| match self.room.is_host() {
            true => ui.stepper(id, label, value, |by| RoomAction::Plan(step(by))),
            false => ui.status(
                ui.column().well().padding(8.0).child(ui.readout(value, theme.body().centred())),
                id,
                label,
                value,
            ),
        };
        let has_bots = self.room.members.iter().any(|member| member.entrant.is_bot());
        let bots = self.room.bot_skill().filter(|_| has_bots).map(|skill| {
            let step = |by| RoomAction::SetBotSkill(BotSkill::ALL[cycled(skill as usize, by, BotSkill::ALL.len())]);
            ui.stepper("bots", msg!("rooms-bot"), words::bots_name(skill), step)
        });
        let rule = ui.paragraph(words::mode_rule(plan.mode), theme.small().centred()).shown((true, is_cup));
        let choices = ui
            .column()
            .gap(8.0)
            .share((0.0, 1.0))
            .justify(Align::Centre)
            .child(choice("mode", msg!("rooms-mode"), words::mode_name(plan.mode), PlanStep::Mode))
            .child(choice("game", msg!("rooms-game"), plan.level.game.shown_title, PlanStep::Game).shown(!is_cup))
            .child(
                choice("level", msg!("rooms-level"), Text::Authored(plan.level.name()), PlanStep::Level).shown(!is_cup),
            )
            .children(bots)
            .child(rule);
        let picture = picture.size((Vec2::ZERO, vec2(190.0, 200.0))).share((1.0, 0.0));
        ui.across().panel().padding(12.0).child(picture).child(choices)
    }

    fn own_controls<'a>(&'a self, ui: Ui<'a, RoomAction>) -> Node<'a> {
        let (team, is_watching) =
            self.room.own().map_or((0, true), |own| (own.entrant.team, own.role == MemberRole::Watcher));
        let team = ui.button("team", RoomAction::Wish(Wish::Team(next_team(team))), team_name(team)).icon("icons/flag");
        let watch =
            ui.toggle_button("watch", RoomAction::Wish(Wish::Watch(!is_watching)), msg!("rooms-watch"), is_watching);
        let choices =
            ui.row().grow().child(team.enabled(!is_watching).share(1.0)).child(watch.icon("icons/eye").share(1.0));
        let go = self.go_button(msg!("start"), ui).width((370.0, 0.0));
        ui.along()
            .gap((12.0, 8.0))
            .child(emotes::bar(ui.map(RoomAction::emote), 54.0).centred())
            .child(choices)
            .child(go)
    }

    /// The host starts once everyone is ready, and a guest says that they are.
    pub(super) fn go_button<'a>(&'a self, start: Text<'static>, ui: Ui<'a, RoomAction>) -> Node<'a> {
        let (room, unready) = (&self.room, self.room.unready());
        if room.is_host() {
            let hindrance = match unready {
                _ if room.with_role(MemberRole::Player).count() < 2 => Some(msg!("rooms-needs-rival")),
                0 => None,
                _ => Some(msg!("rooms-waiting-for", players = unready)),
            };
            let button = ui.button("start", RoomAction::Start, hindrance.unwrap_or(start));
            return button.icon("icons/play").primary().enabled(hindrance.is_none());
        }
        let (is_ready, has_seat) =
            room.own().map_or((false, false), |own| (own.is_ready, own.role == MemberRole::Player));
        let label = if is_ready || !has_seat { msg!("rooms-waiting-for-host") } else { msg!("rooms-ready") };
        let button = ui.button("ready", RoomAction::Wish(Wish::Ready(!is_ready)), label);
        button.icon(if is_ready { "icons/clock" } else { "icons/check" }).primary_if(!is_ready).enabled(has_seat)
    }
}
