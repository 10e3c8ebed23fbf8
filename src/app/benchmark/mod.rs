//! The screen that scores the machine, or stresses it. The scenes run in processes of their own, as on the command line.

mod view;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use crate::base::Problem;
use crate::base::jobs::{self, Pending};
use crate::game_api::{Request, Screen, ScreenInfo, Services};
use crate::measuring::BenchRun;
use crate::measuring::stress::{self, StressResults};
use crate::measuring::suite::{Suite, SuiteResults};
use crate::ui::{Node, Ui};

/// While a scene is timed, the window takes as little of the machine as it can.
const FRAMES_A_SECOND_WHILE_TIMING: u32 = 4;

#[derive(Default)]
pub struct BenchmarkScreen {
    page: BenchmarkPage,
    running: Option<RunningScene>,
}

#[derive(Default)]
enum BenchmarkPage {
    #[default]
    Start,
    /// With the time since it began.
    Suite(Suite, Duration),
    Results(SuiteResults),
    Stress(StressResults),
}

/// Dropping it ends the process.
struct RunningScene {
    answer: Option<Pending<Result<BenchRun, Problem>>>,
    is_cancelled: Arc<AtomicBool>,
}

impl Drop for RunningScene {
    fn drop(&mut self) {
        self.is_cancelled.store(true, Relaxed);
    }
}

pub enum BenchmarkAction {
    StartSuite,
    StartStress,
    Stop,
    Copy,
    Close,
}

impl BenchmarkScreen {
    /// Starts the page's next scene, or ends the suite.
    fn go_on(&mut self, cx: &mut Services) {
        let next = match &self.page {
            BenchmarkPage::Suite(suite, spent) => suite.next_run(*spent),
            BenchmarkPage::Stress(_) => Some(stress::arguments(stress::LOOP_SECONDS)),
            BenchmarkPage::Start | BenchmarkPage::Results(_) => None,
        };
        self.running = next.map(|mut arguments| {
            let (runner, adapter) = (cx.host.benchmarks.clone(), &cx.host.gpus.in_use);
            arguments.extend((!adapter.is_empty()).then(|| format!("--adapter={adapter}")));
            let is_cancelled = Arc::new(AtomicBool::new(false));
            let watched = is_cancelled.clone();
            let answer = cx.jobs.compute(move || runner.run_until(&arguments, &watched).and_then(BenchRun::read));
            RunningScene { answer: Some(answer), is_cancelled }
        });
        if let (BenchmarkPage::Suite(suite, _), None) = (&self.page, &self.running) {
            self.page = BenchmarkPage::Results(suite.results());
            cx.sound("ui/goal");
        }
    }

    /// The stress test runs until it is stopped, and its loops so far are then its results.
    fn stop(&mut self) {
        self.running = None;
        if !matches!(&self.page, BenchmarkPage::Stress(results) if !results.loops_fps.is_empty()) {
            self.page = BenchmarkPage::Start;
        }
    }
}

impl Screen for BenchmarkScreen {
    type Action = BenchmarkAction;

    fn info(&self) -> ScreenInfo {
        let name = match self.page {
            BenchmarkPage::Start => "benchmark",
            BenchmarkPage::Suite(..) => "benchmark-running",
            BenchmarkPage::Results(_) => "benchmark-results",
            BenchmarkPage::Stress(_) => "benchmark-stress",
        };
        ScreenInfo { frame_cap: self.running.as_ref().map(|_| FRAMES_A_SECOND_WHILE_TIMING), ..ScreenInfo::full(name) }
    }

    fn view<'a>(&'a self, ui: Ui<'a, BenchmarkAction>, _: &'a Services) -> Node<'a> {
        self.describe(ui)
    }

    fn act(&mut self, action: BenchmarkAction, cx: &mut Services) {
        match action {
            BenchmarkAction::StartSuite => {
                self.page = BenchmarkPage::Suite(Suite::new(false), Duration::ZERO);
                self.go_on(cx);
            }
            BenchmarkAction::StartStress => {
                self.page = BenchmarkPage::Stress(StressResults::default());
                self.go_on(cx);
            }
            BenchmarkAction::Stop => self.stop(),
            BenchmarkAction::Copy => match &self.page {
                BenchmarkPage::Results(results) => cx.request(Request::Copy(results.to_string())),
                BenchmarkPage::Stress(results) => cx.request(Request::Copy(results.to_string())),
                BenchmarkPage::Start | BenchmarkPage::Suite(..) => {}
            },
            BenchmarkAction::Close => cx.close(),
        }
    }

    fn update(&mut self, elapsed: Duration, cx: &mut Services) {
        if let BenchmarkPage::Suite(_, spent) = &mut self.page {
            *spent += elapsed;
        }
        let Some(answer) = self.running.as_mut().and_then(|running| jobs::collect(&mut running.answer)) else { return };
        match (answer, &mut self.page) {
            (Ok(run), BenchmarkPage::Suite(suite, _)) => suite.record(run),
            (Ok(run), BenchmarkPage::Stress(results)) => results.record(&run),
            (Ok(_), _) => {}
            (Err(problem), _) => {
                cx.report(problem);
                return self.stop();
            }
        }
        self.go_on(cx);
    }

    fn close(&mut self, _: &mut Services) {
        self.running = None;
    }
}
