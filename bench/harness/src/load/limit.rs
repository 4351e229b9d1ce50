//! The limit: one plain loop that writes the same bytes to every socket, with no tasks, timers or reading.

use std::io::Write;
use std::net::{SocketAddr, TcpStream};
use std::sync::mpsc;

use tokio::net::TcpSocket;
use tokio_tungstenite::tungstenite::protocol::frame::Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};
use tokio_tungstenite::tungstenite::{self, WebSocket};

use crate::Result;

/// The first to connect is the host, and whatever it says goes to the rest.
pub async fn serve() -> Result {
    let socket = TcpSocket::new_v4()?;
    socket.bind(SocketAddr::from(([127, 0, 0, 1], 0)))?;
    let listener = socket.listen(4096)?.into_std()?;
    listener.set_nonblocking(false)?;
    println!("http://{}/", listener.local_addr()?);
    let (mut host, (arrive, arrivals)) = (greet(listener.accept()?.0)?, mpsc::channel());
    std::thread::spawn(move || {
        let mut phones = listener.incoming().flatten().flat_map(greet);
        phones.try_for_each(|phone| arrive.send(phone.into_inner()))
    });
    let mut phones: Vec<TcpStream> = Vec::new();
    loop {
        let mut frame = Vec::new();
        Frame::message(host.read()?.into_data(), OpCode::Data(Data::Text), true).format(&mut frame)?;
        phones.extend(arrivals.try_iter());
        phones.iter_mut().try_for_each(|phone| phone.write_all(&frame))?;
    }
}

fn greet(stream: TcpStream) -> Result<WebSocket<TcpStream>> {
    stream.set_nodelay(true)?;
    let mut socket = tungstenite::accept(stream)?;
    socket.send("welcome".into())?;
    Ok(socket)
}
