//! Frame logs and traces. A thread writes them as frames come, so memory is bounded and no frame waits for the disk.

mod mangohud;
mod trace;

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, SyncSender, TryRecvError, TrySendError, sync_channel};
use std::thread::{self, JoinHandle};
use std::time::{Duration, SystemTime};

use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

use super::{FrameRecord, RunSetup};
use crate::base::Problem;
use crate::base::output::{Output, OutputKind, OutputStream, Outputs};
use crate::sim::round::Replay;

/// The queue holds over a minute at 240 frames a second, for a disk that stalls.
const QUEUE_FRAMES: usize = 16_384;
/// The writer polls at this interval and is never woken, so that logging a frame costs it no system call.
const POLL_INTERVAL: Duration = Duration::from_millis(50);

#[expect(clippy::large_enum_variant, reason = "a frame must be queued with no allocation")]
enum LogMessage {
    Setup(Box<RunSetup>),
    /// A frame, with the time from the log's start to the frame's end.
    Frame(FrameRecord, Duration),
    Round(u32, Box<Replay>),
}

/// What is written of one frame.
struct FrameEntry {
    frame: FrameRecord,
    /// Counted from 1.
    number: u64,
    elapsed: Duration,
    memory_mebibytes: f64,
}

/// Where the log at `path` keeps the replay of one of its rounds.
pub fn round_file(path: &Path, number: u32) -> PathBuf {
    path.with_extension("rounds").join(format!("{number}.json"))
}

#[derive(Clone, Copy)]
enum LogFormat {
    MangoHud,
    Trace,
}

struct LogFile {
    path: PathBuf,
    file: BufWriter<OutputStream>,
    format: LogFormat,
    /// A device or a pipe has no place beside it.
    keeps_rounds: bool,
}

impl LogFile {
    fn new(output: Output, format: LogFormat) -> Self {
        let keeps_rounds = matches!(format, LogFormat::MangoHud) && output.file().is_some();
        Self { path: output.path().to_owned(), file: BufWriter::new(output.into_stream()), format, keeps_rounds }
    }

    fn write_round(&self, number: u32, replay: &Replay) -> Result<(), Problem> {
        let output = Outputs::default().claim("a frame log", &round_file(&self.path, number), OutputKind::Replay);
        output.map_err(Problem::new)?.write(replay.write())
    }

    fn write(
        &mut self,
        write: impl FnOnce(LogFormat, &mut BufWriter<OutputStream>) -> io::Result<()>,
    ) -> Result<(), Problem> {
        write(self.format, &mut self.file).map_err(|error| Problem::unwritable(&self.path, error))
    }
}

/// What the user is told of logs and captures.
#[derive(Debug, PartialEq)]
pub enum LogNews {
    CaptureStarted,
    CaptureSaved { frames: u64, path: String },
    StallNeverCame,
}

pub struct FrameLog {
    queue: Option<SyncSender<LogMessage>>,
    /// The writing thread, which gives what the user is to be told.
    writer: JoinHandle<Result<Option<LogNews>, Problem>>,
    /// Where the queue is full, a frame waits and is not left out.
    pub loses_nothing: bool,
    has_begun: bool,
    elapsed: Duration,
    lost_frames: u64,
}

impl FrameLog {
    /// Starts a log, or gives none if neither file is wanted. They are not touched before the first timed frame.
    pub fn start_if_wanted(csv: Option<Output>, trace: Option<Output>) -> Result<Option<Self>, Problem> {
        let wanted = [(csv, LogFormat::MangoHud), (trace, LogFormat::Trace)];
        let sinks =
            Vec::from_iter(wanted.into_iter().filter_map(|(output, format)| Some(LogFile::new(output?, format))));
        (!sinks.is_empty()).then(|| Self::start(move |queue| write_all(sinks, &queue).map(|_| None))).transpose()
    }

    /// Starts a log that writes a CSV file and a trace, under a new name in `folder`.
    pub(super) fn capture(folder: PathBuf) -> Result<Self, Problem> {
        Self::start(move |queue| {
            let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
            let [csv, trace] = ["csv", "json"].map(|ending| folder.join(format!("capture-{now}.{ending}")));
            let sink = |path, kind, format| {
                Outputs::default()
                    .claim("a capture", path, kind)
                    .map(|output| LogFile::new(output, format))
                    .map_err(Problem::new)
            };
            let sinks = vec![
                sink(&csv, OutputKind::FrameLog, LogFormat::MangoHud)?,
                sink(&trace, OutputKind::Trace, LogFormat::Trace)?,
            ];
            let frames = write_all(sinks, &queue)?;
            Ok(Some(LogNews::CaptureSaved { frames, path: csv.display().to_string() }))
        })
    }

    fn start(
        write: impl FnOnce(Receiver<LogMessage>) -> Result<Option<LogNews>, Problem> + Send + 'static,
    ) -> Result<Self, Problem> {
        let (queue, messages) = sync_channel(QUEUE_FRAMES);
        let writer = thread::Builder::new().name("frame log".into()).spawn(|| write(messages)).map_err(Problem::new)?;
        Ok(Self {
            queue: Some(queue),
            writer,
            loses_nothing: false,
            has_begun: false,
            elapsed: Duration::ZERO,
            lost_frames: 0,
        })
    }

    pub(super) fn begin(&mut self, setup: impl FnOnce() -> RunSetup) {
        if !std::mem::replace(&mut self.has_begun, true) {
            self.send(LogMessage::Setup(Box::new(setup())));
        }
    }

    pub(super) fn add(&mut self, frame: FrameRecord) {
        self.elapsed += frame.time();
        self.send(LogMessage::Frame(frame, self.elapsed));
    }

    pub(super) fn keep_round(&mut self, number: u32, replay: Replay) {
        self.send(LogMessage::Round(number, Box::new(replay)));
    }

    /// Whether the log is closed and whole, or has failed.
    pub(super) fn has_ended(&self) -> bool {
        self.writer.is_finished()
    }

    pub(super) fn closed(self) -> Self {
        Self { queue: None, ..self }
    }

    pub(super) fn finish(self) -> Result<Option<LogNews>, Problem> {
        drop(self.queue);
        self.writer.thread().unpark();
        let message = self.writer.join().unwrap_or_else(|_| Err(Problem::new("the frame log's thread has failed")))?;
        match self.lost_frames {
            0 => Ok(message),
            lost => Err(Problem::new(format!("the disk was too slow, and the frame log lacks {lost} frames"))),
        }
    }

    /// Queues `message`. If the writer has gone, [`Self::finish`] says why.
    fn send(&mut self, message: LogMessage) {
        let Some(queue) = &self.queue else { return };
        match queue.try_send(message) {
            Err(TrySendError::Full(message)) if self.loses_nothing => {
                self.writer.thread().unpark();
                drop(queue.send(message));
            }
            Err(TrySendError::Full(_)) => self.lost_frames += 1,
            _ => {}
        }
    }
}

/// Writes the queued messages until the queue is closed, and gives the number of frames.
fn write_all(mut sinks: Vec<LogFile>, queue: &Receiver<LogMessage>) -> Result<u64, Problem> {
    let each = |sinks: &mut [LogFile], write: &dyn Fn(LogFormat, &mut BufWriter<OutputStream>) -> io::Result<()>| {
        sinks.iter_mut().try_for_each(|sink| sink.write(write))
    };
    let (mut frames, mut has_begun, mut rounds) = (0, false, Vec::new());
    // A round that cannot be saved must not cost the frames that follow.
    let (mut system, mut memory, mut rounds_saved) = (System::new(), None, Ok(()));
    loop {
        match queue.try_recv() {
            Ok(LogMessage::Setup(setup)) => {
                has_begun = true;
                each(&mut sinks, &|format, file| match format {
                    LogFormat::MangoHud => mangohud::header(file, &setup),
                    LogFormat::Trace => trace::open(file, &setup),
                })?;
            }
            Ok(LogMessage::Frame(frame, elapsed)) => {
                frames += 1;
                let memory_mebibytes = *memory.get_or_insert_with(|| resident_mebibytes(&mut system));
                let entry = FrameEntry { frame, number: frames, elapsed, memory_mebibytes };
                each(&mut sinks, &|format, file| match format {
                    LogFormat::MangoHud => mangohud::row(file, &entry),
                    LogFormat::Trace => trace::frame(file, &entry),
                })?;
            }
            Ok(LogMessage::Round(number, replay)) => rounds.push((number, replay)),
            // Flushing whenever the queue is empty means that a killed program loses only its last moment.
            Err(TryRecvError::Empty) => {
                each(&mut sinks, &|_, file| file.flush())?;
                thread::park_timeout(POLL_INTERVAL);
                memory = None;
            }
            Err(TryRecvError::Disconnected) => break,
        }
        for (number, replay) in rounds.extract_if(.., |_| has_begun) {
            let mut keepers = sinks.iter().filter(|sink| sink.keeps_rounds);
            rounds_saved = rounds_saved.and(keepers.try_for_each(|sink| sink.write_round(number, &replay)));
        }
    }
    let is_open_trace = |format| matches!(format, LogFormat::Trace) && has_begun;
    each(&mut sinks, &|format, file| if is_open_trace(format) { trace::close(file) } else { Ok(()) })?;
    each(&mut sinks, &|_, file| file.flush()).and(rounds_saved).map(|()| frames)
}

/// Asking takes too long for a frame, so the writer asks each time that it wakes.
fn resident_mebibytes(system: &mut System) -> f64 {
    let Ok(own) = sysinfo::get_current_pid() else { return 0.0 };
    let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[own]), false, wanted);
    system.process(own).map_or(0.0, |process| process.memory() as f64 / f64::from(1 << 20))
}
