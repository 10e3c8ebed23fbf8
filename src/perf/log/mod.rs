//! Frame logs and traces. A thread writes them as frames come, so memory is bounded and no frame waits for the disk.

mod mangohud;
mod trace;

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, SyncSender, TryRecvError, TrySendError, sync_channel};
use std::thread::{self, JoinHandle};
use std::time::{Duration, SystemTime};

use super::{Frame, Setup};
use crate::problem::Problem;

/// Over a minute at 240 frames a second, for a disk that stalls.
const QUEUE_FRAMES: usize = 16_384;
/// The writer naps, and is never woken, so that logging a frame costs it no system call.
const NAP: Duration = Duration::from_millis(50);

#[expect(clippy::large_enum_variant, reason = "boxing a frame would allocate in each")]
enum Message {
    Setup(Box<Setup>),
    /// With the time from the log's start to the frame's end.
    Frame(Frame, Duration),
}

#[derive(Clone, Copy)]
enum Format {
    MangoHud,
    Trace,
}

struct Sink {
    path: PathBuf,
    file: BufWriter<File>,
    format: Format,
}

impl Sink {
    fn create(path: &Path, format: Format) -> Result<Self, Problem> {
        let file = fs::create_dir_all(path.parent().unwrap_or(path)).and_then(|()| File::create(path));
        Ok(Self {
            file: BufWriter::new(file.map_err(|error| unwritable(path, &error))?),
            path: path.to_owned(),
            format,
        })
    }

    fn write(&mut self, write: impl FnOnce(Format, &mut BufWriter<File>) -> io::Result<()>) -> Result<(), Problem> {
        write(self.format, &mut self.file).map_err(|error| unwritable(&self.path, &error))
    }
}

fn unwritable(path: &Path, error: &io::Error) -> Problem {
    Problem::new(format!("cannot be written: {error}")).in_file(path.display())
}

pub struct Log {
    queue: Option<SyncSender<Message>>,
    /// It gives what the user is to be told.
    writer: JoinHandle<Result<Option<String>, Problem>>,
    /// Where the queue is full, a frame waits and is not left out.
    pub loses_nothing: bool,
    has_begun: bool,
    elapsed: Duration,
    lost_frames: u64,
}

impl Log {
    /// Gives nothing if neither file is wanted.
    pub fn create(csv: Option<&Path>, trace: Option<&Path>) -> Result<Option<Self>, Problem> {
        let wanted = [(csv, Format::MangoHud), (trace, Format::Trace)];
        let sinks = wanted.into_iter().filter_map(|(path, format)| Some(Sink::create(path?, format)));
        let sinks = sinks.collect::<Result<Vec<_>, _>>()?;
        (!sinks.is_empty()).then(|| Self::start(move |queue| write_all(sinks, &queue).map(|_| None))).transpose()
    }

    /// Both files, under a new name in `folder`.
    pub(super) fn capture(folder: PathBuf) -> Result<Self, Problem> {
        Self::start(move |queue| {
            let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
            let [csv, trace] = ["csv", "json"].map(|ending| folder.join(format!("capture-{now}.{ending}")));
            let frames =
                write_all(vec![Sink::create(&csv, Format::MangoHud)?, Sink::create(&trace, Format::Trace)?], &queue)?;
            Ok(Some(format!("Saved {frames} frames in {}, and a trace beside it.", csv.display())))
        })
    }

    fn start(
        write: impl FnOnce(Receiver<Message>) -> Result<Option<String>, Problem> + Send + 'static,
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

    pub(super) fn begin(&mut self, setup: impl FnOnce() -> Setup) {
        if !std::mem::replace(&mut self.has_begun, true) {
            self.send(Message::Setup(Box::new(setup())));
        }
    }

    pub(super) fn add(&mut self, frame: Frame) {
        self.elapsed += frame.time();
        self.send(Message::Frame(frame, self.elapsed));
    }

    /// It is closed and whole, or it has failed.
    pub(super) fn has_ended(&self) -> bool {
        self.writer.is_finished()
    }

    pub(super) fn closed(self) -> Self {
        Self { queue: None, ..self }
    }

    pub(super) fn finish(self) -> Result<Option<String>, Problem> {
        drop(self.queue);
        self.writer.thread().unpark();
        let told = self.writer.join().unwrap_or_else(|_| Err(Problem::new("the frame log's thread has failed")))?;
        match self.lost_frames {
            0 => Ok(told),
            lost => Err(Problem::new(format!("the disk was too slow, and the frame log lacks {lost} frames"))),
        }
    }

    /// A writer that has gone says why when it is finished.
    fn send(&mut self, message: Message) {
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

/// Gives the number of frames.
fn write_all(mut sinks: Vec<Sink>, queue: &Receiver<Message>) -> Result<u64, Problem> {
    let mut each = |write: &dyn Fn(Format, &mut BufWriter<File>) -> io::Result<()>| {
        sinks.iter_mut().try_for_each(|sink| sink.write(write))
    };
    let mut frames = 0;
    each(&|format, file| if matches!(format, Format::Trace) { trace::open(file) } else { Ok(()) })?;
    loop {
        match queue.try_recv() {
            Ok(Message::Setup(setup)) => each(&|format, file| match format {
                Format::MangoHud => mangohud::header(file, &setup),
                Format::Trace => trace::setup(file, &setup),
            })?,
            Ok(Message::Frame(frame, elapsed)) => {
                frames += 1;
                each(&|format, file| match format {
                    Format::MangoHud => mangohud::row(file, &frame, elapsed),
                    Format::Trace => trace::frame(file, &frame, frames, elapsed),
                })?;
            }
            // So a program that is killed loses only its last moment.
            Err(TryRecvError::Empty) => each(&|_, file| file.flush()).map(|()| thread::park_timeout(NAP))?,
            Err(TryRecvError::Disconnected) => break,
        }
    }
    each(&|format, file| if matches!(format, Format::Trace) { trace::close(file) } else { Ok(()) })?;
    each(&|_, file| file.flush()).map(|()| frames)
}
