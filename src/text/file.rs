//! Opening a file so that a wait for a pipe's writer can be interrupted.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::monitor::Monitor;

/// Opens a file, which may be a pipe. A read that waits ends with an error once `monitor` is
/// interrupted.
pub fn open(path: &Path, monitor: &Monitor) -> io::Result<Box<dyn Read + Send>> {
    match path.metadata() {
        #[cfg(unix)]
        Ok(file) if std::os::unix::fs::FileTypeExt::is_fifo(&file.file_type()) => {
            Ok(Box::new(pipe::Pipe::open(path, monitor)?))
        }
        _ => Ok(Box::new(File::open(path)?)),
    }
}

#[cfg(unix)]
mod pipe {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    use rustix::fs::{Mode, OFlags};

    use super::*;

    pub struct Pipe {
        file: File,
        monitor: Monitor,
    }

    impl Pipe {
        pub fn open(path: &Path, monitor: &Monitor) -> io::Result<Self> {
            let flags = OFlags::RDONLY | OFlags::NONBLOCK | OFlags::CLOEXEC;
            Ok(Self {
                file: rustix::fs::open(path, flags, Mode::empty())?.into(),
                monitor: monitor.clone(),
            })
        }
    }

    impl Read for Pipe {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            const GLANCE: Timespec = Timespec { tv_sec: 0, tv_nsec: 100_000_000 };
            loop {
                self.monitor.check().map_err(io::Error::other)?;
                // Until a writer has come, a read would report the end at once.
                if poll(&mut [PollFd::new(&self.file, PollFlags::IN)], Some(&GLANCE))? == 0 {
                    continue;
                }
                match self.file.read(buffer) {
                    Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
                    outcome => return outcome,
                }
            }
        }
    }
}
