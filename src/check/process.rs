//! A child process that is talked to in lines, under a deadline, in bounded memory.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

/// How much of the end of stderr is kept.
const STDERR_BYTES: usize = 2_000;

/// How often a wait looks at the child and at the interrupt flag.
const POLL: Duration = Duration::from_millis(50);

/// How long the pipes may stay open after the child is dead.
const DRAIN: Duration = Duration::from_millis(500);

/// What ended a wait for a line.
pub(super) enum Event {
    Line(Vec<u8>),
    /// The line has passed the limit.
    Flood,
    /// There will be no more output.
    Closed,
    TimedOut,
    Interrupted,
}

/// A running command. Dropping it kills the command and all that it started.
pub(super) struct Process {
    child: Box<dyn ChildWrapper>,
    stdin: Option<Sender<Vec<u8>>>,
    stdout: Receiver<Event>,
    stderr: Arc<Mutex<VecDeque<u8>>>,
    /// Disconnects when stderr has been read to its end.
    stderr_open: Receiver<()>,
    killed: bool,
}

impl Process {
    pub(super) fn start(words: &[OsString], max_line: usize) -> io::Result<Self> {
        let (program, arguments) = words.split_first().ok_or(io::ErrorKind::InvalidInput)?;
        let mut command = CommandWrap::with_new(program, |command| {
            command
                .args(arguments)
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .stderr(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut child = command.spawn()?;

        // Each pipe has its own thread, since a child that stops reading or writing would block us.
        let (stdin, requests) = mpsc::channel::<Vec<u8>>();
        let mut pipe = child.stdin().take().expect("stdin is piped");
        thread::spawn(move || requests.into_iter().try_for_each(|line| pipe.write_all(&line)));

        let (lines, stdout) = mpsc::sync_channel(0);
        let pipe = child.stdout().take().expect("stdout is piped");
        thread::spawn(move || forward_lines(pipe, max_line, &lines));

        let stderr = Arc::<Mutex<VecDeque<u8>>>::default();
        let (open, stderr_open) = mpsc::channel();
        let (pipe, tail) = (child.stderr().take().expect("stderr is piped"), Arc::clone(&stderr));
        thread::spawn(move || {
            keep_tail(pipe, &tail);
            drop(open);
        });
        Ok(Self { child, stdin: Some(stdin), stdout, stderr, stderr_open, killed: false })
    }

    /// A child that has closed its stdin is noticed when it does not reply.
    pub(super) fn send(&self, line: Vec<u8>) {
        let _ = self.stdin.as_ref().map(|stdin| stdin.send(line));
    }

    pub(super) fn close_stdin(&mut self) {
        self.stdin = None;
    }

    pub(super) fn receive(&mut self, timeout: Duration, interrupted: &AtomicBool) -> Event {
        let start = Instant::now();
        while !interrupted.load(Ordering::Relaxed) {
            let Some(left) = timeout.checked_sub(start.elapsed()) else { return Event::TimedOut };
            match self.stdout.recv_timeout(left.min(POLL)) {
                Ok(event) => return event,
                Err(RecvTimeoutError::Disconnected) => return Event::Closed,
                // Something that the child started can hold its stdout open after it has died.
                Err(RecvTimeoutError::Timeout) if self.exit_status(Duration::ZERO).is_some() => {
                    return self.stdout.recv_timeout(POLL).unwrap_or(Event::Closed);
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        Event::Interrupted
    }

    /// How the child ended, if it does within `patience`.
    pub(super) fn exit_status(&mut self, patience: Duration) -> Option<ExitStatus> {
        let start = Instant::now();
        loop {
            match self.child.try_wait() {
                Ok(None) if start.elapsed() < patience => thread::sleep(Duration::from_millis(1)),
                status => return status.ok().flatten(),
            }
        }
    }

    /// The end of what it has written to stderr since the last call.
    pub(super) fn take_stderr(&self) -> String {
        let bytes: Vec<u8> =
            self.stderr.lock().unwrap_or_else(PoisonError::into_inner).drain(..).collect();
        String::from_utf8_lossy(&bytes).trim_end().to_owned()
    }

    /// Kills it, and returns its last words.
    pub(super) fn stop(mut self) -> String {
        self.kill();
        let _ = self.stderr_open.recv_timeout(DRAIN);
        self.take_stderr()
    }

    fn kill(&mut self) {
        if !std::mem::replace(&mut self.killed, true) {
            // This fails only if everything has already ended.
            let _ = self.child.kill();
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

fn forward_lines(pipe: impl Read, max_line: usize, lines: &SyncSender<Event>) {
    let mut pipe = BufReader::new(pipe);
    loop {
        let mut line = Vec::new();
        let event = match pipe.by_ref().take(max_line as u64 + 1).read_until(b'\n', &mut line) {
            Ok(0) | Err(_) => return,
            Ok(length) if length > max_line => Event::Flood,
            Ok(_) if line.trim_ascii().is_empty() => continue,
            Ok(_) => Event::Line(line),
        };
        if lines.send(event).is_err() {
            return;
        }
    }
}

fn keep_tail(mut pipe: impl Read, tail: &Mutex<VecDeque<u8>>) {
    let mut chunk = [0; 8192];
    while let Ok(length @ 1..) = pipe.read(&mut chunk) {
        let mut tail = tail.lock().unwrap_or_else(PoisonError::into_inner);
        tail.extend(&chunk[..length]);
        let excess = tail.len().saturating_sub(STDERR_BYTES);
        tail.drain(..excess);
    }
}
