//! A server under test, and what it costs by the kernel's account.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fs;
use std::io::{self, BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use crate::{Result, between, patiently};

/// It is killed when dropped.
pub struct Process(Child);

/// Nanoseconds that each thread has run. The process's own total counts only hundredths of a second.
pub struct CpuTimes(HashMap<OsString, u64>);

impl Process {
    /// Returns once the server has printed a URL, with that URL's address and path.
    pub async fn start(command: &mut Command) -> Result<(Self, SocketAddr, String)> {
        let name = command.get_program().display().to_string();
        let child = command.stdin(Stdio::null()).stdout(Stdio::piped()).spawn();
        let mut process = Self(child.map_err(|error| format!("Could not run {name}: {error}"))?);
        let mut output = BufReader::new(process.0.stdout.take().ok_or("no pipe")?);
        let url = tokio::task::spawn_blocking(move || {
            let mut lines = (&mut output).lines().map_while(io::Result::ok);
            let url = lines.find_map(|line| between(&line, "http://", ' ').map(str::to_owned));
            std::thread::spawn(move || io::copy(&mut output, &mut io::sink()));
            url
        });
        let url = patiently(&name, async { Ok(url.await?) }).await?.ok_or(format!("{name} did not start."))?;
        let (address, path) = url.split_at(url.find('/').unwrap_or(url.len()));
        Ok((process, address.parse()?, path.to_owned()))
    }

    /// With no chance to tidy up: SIGKILL on Unix.
    pub fn kill(&mut self) -> Result {
        if let Some(status) = self.0.try_wait()? {
            return Err(format!("The server had ended by itself ({status}).").into());
        }
        self.0.kill()?;
        Ok(self.0.wait().map(drop)?)
    }

    pub fn rss_mib(&self) -> Result<f64> {
        self.status_mib("VmRSS:")
    }

    pub fn peak_mib(&self) -> Result<f64> {
        self.status_mib("VmHWM:")
    }

    pub fn cpu_times(&self) -> Result<CpuTimes> {
        let threads = fs::read_dir(format!("/proc/{}/task", self.0.id())).map_err(needs_linux)?;
        let times = threads.flatten().filter_map(|thread| {
            let stat = fs::read_to_string(thread.path().join("schedstat")).ok()?;
            Some((thread.file_name(), stat.split(' ').next()?.parse().ok()?))
        });
        let times: HashMap<_, _> = times.collect();
        if times.is_empty() { Err("This kernel keeps no schedstat.".into()) } else { Ok(CpuTimes(times)) }
    }

    pub fn cpu_since(&self, CpuTimes(before): &CpuTimes) -> Result<Duration> {
        let spent = |(thread, now): (OsString, u64)| now.saturating_sub(before.get(&thread).copied().unwrap_or(0));
        Ok(Duration::from_nanos(self.cpu_times()?.0.into_iter().map(spent).sum()))
    }

    fn status_mib(&self, field: &str) -> Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0.id())).map_err(needs_linux)?;
        Ok(between(&status, field, 'k').ok_or("The server has ended.")?.trim().parse::<f64>()? / 1024.0)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.kill();
    }
}

fn needs_linux(error: io::Error) -> String {
    format!("Memory and CPU are read from Linux's /proc: {error}")
}
