//! `kermes serve`: opens the hall, says how to get in, and closes it on Ctrl-C.

use std::io;
use std::net::{Ipv4Addr, SocketAddr, ToSocketAddrs};

use hall::{Folder, Hall, Problem};

use super::{Context, Failure, Outcome, say};
use crate::lang::Lang;
use crate::web::{PublicUrl, Server, host_link};

const USUAL_ADDRESS: SocketAddr = SocketAddr::new(std::net::IpAddr::V4(Ipv4Addr::UNSPECIFIED), 8075);

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "ADDR", value_parser = address)]
    listen: Option<SocketAddr>,
    #[arg(long, value_name = "URL")]
    public_url: Option<PublicUrl>,
    #[arg(long)]
    no_open: bool,
}

impl Args {
    /// Serving is the default, so its flags may also stand before the word `serve`.
    pub fn or(self, other: Self) -> Self {
        Self {
            listen: self.listen.or(other.listen),
            public_url: self.public_url.or(other.public_url),
            no_open: self.no_open || other.no_open,
        }
    }
}

pub async fn run(args: Args, context: &Context) -> Outcome {
    let (lang, folder) = (context.lang, context.folder()?);
    let hall = Hall::open(folder.clone()).await.map_err(|problem| already_open(problem, &folder, lang))?;
    let listen = args.listen.unwrap_or(USUAL_ADDRESS);
    let server = Server::bind(hall.clone(), listen, args.public_url).await;
    let server = server.map_err(|error| cannot_listen(&error, listen, lang))?;
    hall.announce(server.local())?;
    // Listening for the signals begins before the link is out, so that an early Ctrl-C is a clean one too.
    let closing = closing_time().map_err(|error| Failure::Said(error.to_string()))?;

    let link = host_link(&format!("http://{}", server.local()), &hall.host_key());
    let mut lines = vec![t!(lang, "serve-open"), String::new(), t!(lang, "serve-this-machine"), format!("  {link}")];
    let network = server.network_urls();
    if !network.is_empty() {
        lines.push(t!(lang, "serve-network"));
        lines.extend(network.iter().map(|url| format!("  {}", host_link(url, &hall.host_key()))));
    }
    let folder = folder.path().display().to_string();
    lines.extend([String::new(), t!(lang, "serve-notes", folder = folder), t!(lang, "serve-terminal")]);
    lines.push(t!(lang.other(), "serve-switch-language"));
    say(&lines.join("\n"))?;
    if !args.no_open && has_display() {
        // The link is on screen in any case.
        let _ = open::that_detached(&link);
    }

    tokio::select! {
        () = server.run() => {}
        () = closing => {}
    }
    say(&t!(lang, "serve-closed"))
}

/// `HOST:PORT`, or a port alone for every interface.
fn address(text: &str) -> io::Result<SocketAddr> {
    match text.trim_start_matches(':').parse() {
        Ok(port) => Ok(SocketAddr::new(USUAL_ADDRESS.ip(), port)),
        Err(_) => text.to_socket_addrs()?.min_by_key(SocketAddr::is_ipv6).ok_or(io::ErrorKind::NotFound.into()),
    }
}

/// Whoever starts a second copy most likely wants the first one's link.
fn already_open(problem: Problem, folder: &Folder, lang: Lang) -> Failure {
    match (&problem, folder.address()) {
        (Problem::FolderInUse { .. }, Some(open)) => {
            let link = host_link(&format!("http://{}", open.address), &open.token);
            Failure::Said(format!("{}\n{}\n  {link}", lang.problem(&problem), t!(lang, "serve-other-copy")))
        }
        _ => problem.into(),
    }
}

fn cannot_listen(error: &io::Error, address: SocketAddr, lang: Lang) -> Failure {
    let another = SocketAddr::new(address.ip(), address.port().checked_add(1).unwrap_or(8076)).to_string();
    Failure::Said(match error.kind() {
        io::ErrorKind::AddrInUse => t!(lang, "serve-port-busy", port = address.port().to_string(), another = another),
        _ => t!(lang, "serve-cannot-listen", address = address.to_string(), cause = error.to_string()),
    })
}

/// Without a display, opening a link could start a text browser over the start-up message.
fn has_display() -> bool {
    let set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(any(windows, target_os = "macos")) {
        !set("SSH_CONNECTION")
    } else {
        set("DISPLAY") || set("WAYLAND_DISPLAY")
    }
}

#[cfg(unix)]
pub(super) fn closing_time() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
pub(super) fn closing_time() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
