//! What the two sides say to each other: one JSON value in each WebSocket message.

use std::error::Error;
use std::net::TcpStream;

use serde::{Deserialize, Serialize};
use tungstenite::{Message, WebSocket};

pub type Result<T = ()> = std::result::Result<T, Box<dyn Error + Send + Sync>>;
pub type Socket = WebSocket<TcpStream>;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Request {
    /// Asks for all that is new since `revision`. Without a seat's token, it is a spectator's.
    Join {
        token: Option<String>,
        revision: u64,
    },
    Play {
        text: String,
        revision: u64,
    },
    Resign,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Notice {
    Delta(String),
    Commitment { round: usize, hash: String },
    Secret { round: usize, text: String },
    Refused { code: String },
}

pub fn send(socket: &mut Socket, value: &impl Serialize) -> Result {
    Ok(socket.send(Message::text(serde_json::to_string(value)?))?)
}
