//! The sockets: a thread for each connection, which passes requests to the table's thread.

use std::io::ErrorKind::{TimedOut, WouldBlock};
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Error, Message};

use crate::protocol::{Result, send};
use crate::table::{Input, Table};

/// How long a connection waits for a request before it looks for notices to send.
const POLL: Duration = Duration::from_millis(5);
const LONGEST_REQUEST: usize = 1024;

pub struct Server {
    pub address: SocketAddr,
    inbox: Sender<Input>,
    table: JoinHandle<Result<Table>>,
}

impl Server {
    /// Serves the table on loopback, at a port that the system picks.
    pub fn start(table: Table) -> Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        let address = listener.local_addr()?;
        let (inbox, inputs) = mpsc::channel();
        let to_table = inbox.clone();
        thread::spawn(move || {
            for (id, stream) in listener.incoming().flatten().enumerate() {
                let to_table = to_table.clone();
                thread::spawn(move || {
                    // Whatever ends a connection, the game goes on, and the player may come back.
                    let _ = relay(id, stream, &to_table);
                    let _ = to_table.send(Input::Left(id));
                });
            }
        });
        Ok(Self { address, inbox, table: thread::spawn(move || table.run(&inputs)) })
    }

    /// Closes the table, and returns it.
    pub fn stop(self) -> Result<Table> {
        self.inbox.send(Input::Stop)?;
        self.table.join().expect("the table's thread panicked")
    }
}

fn relay(id: usize, stream: TcpStream, to_table: &Sender<Input>) -> Result {
    let limits = WebSocketConfig::default()
        .max_message_size(Some(LONGEST_REQUEST))
        .max_frame_size(Some(LONGEST_REQUEST));
    let mut socket = tungstenite::accept_with_config(stream, Some(limits))?;
    socket.get_ref().set_read_timeout(Some(POLL))?;
    let (outbox, notices) = mpsc::channel();
    loop {
        match socket.read() {
            Ok(Message::Text(text)) => {
                let request = serde_json::from_str(&text)?;
                to_table.send(Input::Request { id, request, outbox: outbox.clone() })?;
            }
            Ok(_) => {}
            Err(Error::Io(error)) if matches!(error.kind(), WouldBlock | TimedOut) => {}
            Err(error) => return Err(error.into()),
        }
        for notice in notices.try_iter() {
            send(&mut socket, &notice)?;
        }
    }
}
