//! A client: it follows the game, checks each deal, and moves as the greedy bot would.

use std::collections::HashMap;
use std::net::{SocketAddr, TcpStream};
use std::time::Duration;

use domino_core::records::MessageError;
use domino_core::{Bot, Client, GreedyBot};
use tungstenite::Message;

use crate::protocol::{Notice, Request, Result, Socket, send};

const PATIENCE: Duration = Duration::from_secs(60);

/// What a player does besides playing.
#[derive(Default)]
pub struct Script {
    pub name: &'static str,
    /// None for a spectator.
    pub token: Option<String>,
    pub sleeps_through_a_turn: bool,
    pub loses_signal_at_tile: Option<usize>,
    pub resigns_in_round: Option<usize>,
}

pub struct Player {
    pub client: Client,
    pub reconnections: usize,
    /// The last round whose deal has been checked.
    pub checked: usize,
    script: Script,
    address: SocketAddr,
    socket: Socket,
    commitments: HashMap<usize, String>,
}

fn connect(address: SocketAddr) -> Result<Socket> {
    let stream = TcpStream::connect(address)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    Ok(tungstenite::client(format!("ws://{address}"), stream)?.0)
}

impl Player {
    /// Plays or watches until the match is over and its last deal has been checked.
    pub fn run(address: SocketAddr, script: Script) -> Result<Self> {
        let mut player = Self {
            client: Client::new(),
            reconnections: 0,
            checked: 0,
            script,
            address,
            socket: connect(address)?,
            commitments: HashMap::new(),
        };
        player.join()?;
        while !player.is_done() {
            if let Message::Text(text) = player.socket.read()? {
                player.hear(serde_json::from_str(&text)?)?;
            }
        }
        player.socket.close(None)?;
        Ok(player)
    }

    fn is_done(&self) -> bool {
        self.client
            .view()
            .is_some_and(|view| view.outcome().is_some() && view.round() == self.checked)
    }

    fn join(&mut self) -> Result {
        let token = self.script.token.clone();
        send(&mut self.socket, &Request::Join { token, revision: self.client.revision() })
    }

    fn hear(&mut self, notice: Notice) -> Result {
        match notice {
            Notice::Delta(message) => self.follow(&message)?,
            // The first commitment is the one that counts.
            Notice::Commitment { round, hash } => _ = self.commitments.entry(round).or_insert(hash),
            Notice::Secret { round, text } => self.check_deal(round, &text)?,
            Notice::Refused { code } => println!("{} is refused: {code}", self.script.name),
        }
        Ok(())
    }

    fn follow(&mut self, message: &str) -> Result {
        let events = match self.client.apply(message) {
            Err(MessageError::Gap { .. }) => return self.join(),
            applied => applied?,
        };
        if self.script.token.is_none() {
            events.iter().for_each(|event| println!("{event}"));
        }
        self.act()
    }

    fn act(&mut self) -> Result {
        let Some(view) = self.client.view() else { return Ok(()) };
        let script = &mut self.script;
        if script.resigns_in_round.take_if(|round| view.round() >= *round).is_some() {
            return send(&mut self.socket, &Request::Resign);
        }
        if let Some(mv) = GreedyBot::new().choose(view) {
            if std::mem::take(&mut script.sleeps_through_a_turn) {
                println!("{} lets the clock run out", script.name);
                return Ok(());
            }
            let play = Request::Play { text: mv.to_string(), revision: self.client.revision() };
            return send(&mut self.socket, &play);
        }
        if script.loses_signal_at_tile.take_if(|tile| view.table().len() >= *tile).is_some() {
            println!("{} loses the connection and comes back", script.name);
            self.socket = connect(self.address)?;
            self.reconnections += 1;
            self.join()?;
        }
        Ok(())
    }

    fn check_deal(&mut self, round: usize, secret: &str) -> Result {
        let mut views = self.client.finished_view().into_iter().chain(self.client.view());
        if let Some(view) = views.find(|view| view.round() == round) {
            view.check_deal(self.commitments.get(&round).ok_or("no commitment")?, secret)?;
            println!("{} finds that round {round} was dealt as promised", self.script.name);
            self.checked = round;
        }
        Ok(())
    }
}
