//! Frames on a QUIC stream. Each is its length in four bytes, with the highest first, and then that many bytes.

use std::time::Duration;

use anyhow::{Result, ensure};
use iroh::endpoint::{RecvStream, SendStream};
use tokio::io::{AsyncReadExt, BufReader};
use tokio::sync::mpsc;

use crate::engine::net::MAX_FRAME_BYTES;

/// So many frames can wait to be sent. A connection that falls further behind is closed.
pub const WAITING_FRAMES: usize = 1024;
/// The last frames of a connection that is being closed have this long to arrive.
pub const PARTING_TIME: Duration = Duration::from_secs(1);

/// Sends the frames of `outgoing`, and gives `incoming` those that arrive, as `wrap` makes them. It returns once
/// `outgoing` has been closed and sent, or the connection has broken.
pub async fn carry<T>(
    (mut writer, reader): (SendStream, RecvStream),
    mut outgoing: mpsc::Receiver<Vec<u8>>,
    incoming: &mpsc::Sender<T>,
    wrap: impl Fn(Vec<u8>) -> T,
) -> Result<()> {
    let write = async {
        while let Some(frame) = outgoing.recv().await {
            writer.write_all(&[&(frame.len() as u32).to_be_bytes()[..], &frame].concat()).await?;
        }
        writer.finish()?;
        writer.stopped().await?;
        Ok(())
    };
    let read = async {
        let mut reader = BufReader::new(reader);
        loop {
            let length = reader.read_u32().await? as usize;
            ensure!(length <= MAX_FRAME_BYTES, "a frame is too long");
            let mut frame = vec![0; length];
            reader.read_exact(&mut frame).await?;
            // Even if nobody listens any more, what has been sent must still go out.
            let _ = incoming.send(wrap(frame)).await;
        }
    };
    tokio::select! {
        outcome = write => outcome,
        outcome = read => outcome,
    }
}
