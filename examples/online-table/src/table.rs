//! The server's only game, its turn timer, and what each connection has been sent.

use std::collections::HashMap;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use domino_core::play::Refusal;
use domino_core::{Bot, Dealer, Game, GreedyBot, Observer, Rules};

use crate::protocol::{Notice, Request, Result};

pub enum Input {
    Request { id: usize, request: Request, outbox: Sender<Notice> },
    Left(usize),
    Stop,
}

struct Guest {
    observer: Observer,
    outbox: Sender<Notice>,
    revision: u64,
    commitments_sent: usize,
    secrets_sent: usize,
}

pub struct Table {
    pub game: Game,
    /// By seat. Whoever shows one plays that seat.
    pub tokens: Vec<String>,
    pub moves_on_time_out: usize,
    turn_time: Duration,
    guests: HashMap<usize, Guest>,
}

impl Table {
    pub fn new(rules: &Rules, turn_time: Duration) -> Result<Self> {
        let mut key = [0; 32];
        getrandom::fill(&mut key)?;
        let game = Game::builder(rules).dealer(Dealer::from_key(key)).build()?;
        let token = |_| Ok(format!("{:x}{:x}", getrandom::u64()?, getrandom::u64()?));
        let tokens = (0..rules.players()).map(token).collect::<Result<_>>()?;
        Ok(Self { game, tokens, moves_on_time_out: 0, turn_time, guests: HashMap::new() })
    }

    pub fn run(mut self, inputs: &Receiver<Input>) -> Result<Self> {
        // The clock starts when every seat is taken, and then runs whoever is away.
        let mut deadline: Option<Instant> = None;
        loop {
            let revision = self.game.revision();
            let wait = deadline.map_or(Duration::MAX, |at| at.duration_since(Instant::now()));
            match inputs.recv_timeout(wait) {
                Ok(Input::Request { id, request, outbox }) => self.answer(id, request, outbox),
                Ok(Input::Left(id)) => drop(self.guests.remove(&id)),
                Err(RecvTimeoutError::Timeout) => self.time_out()?,
                Ok(Input::Stop) | Err(RecvTimeoutError::Disconnected) => return Ok(self),
            }
            if self.game.outcome().is_some() {
                deadline = None;
            } else if self.game.revision() != revision || (deadline.is_none() && self.is_full()) {
                deadline = Some(Instant::now() + self.turn_time);
            }
            for guest in self.guests.values_mut() {
                guest.bring_up_to_date(&self.game)?;
            }
        }
    }

    fn is_full(&self) -> bool {
        let is_taken =
            |seat: usize| self.guests.values().any(|guest| guest.observer == seat.into());
        (0..self.tokens.len()).all(is_taken)
    }

    fn answer(&mut self, id: usize, request: Request, outbox: Sender<Notice>) {
        let refusal = match (request, self.guests.get(&id).map(|guest| guest.observer)) {
            (Request::Join { token, revision }, _) => {
                let seat = self.tokens.iter().position(|known| Some(known) == token.as_ref());
                let observer = seat.map_or(Observer::Spectator, Observer::Seat);
                let guest =
                    Guest { observer, outbox, revision, commitments_sent: 0, secrets_sent: 0 };
                self.guests.insert(id, guest);
                return;
            }
            (Request::Play { text, revision }, Some(Observer::Seat(seat))) => {
                let played = self.game.play_text_as(&text, seat, revision);
                played.err().map(|error| Refusal::from(error).code)
            }
            (Request::Resign, Some(Observer::Seat(seat))) => {
                self.game.resign(seat).err().map(|_| "wrong-phase")
            }
            _ => Some("no-seat"),
        };
        if let Some(code) = refusal {
            let _ = outbox.send(Notice::Refused { code: code.into() });
        }
    }

    /// A stricter table would call `forfeit`.
    fn time_out(&mut self) -> Result {
        if let Some(mv) = self.game.mover_view().and_then(|view| GreedyBot::new().choose(&view)) {
            self.game.play(mv)?;
            self.moves_on_time_out += 1;
        }
        Ok(())
    }
}

impl Guest {
    fn bring_up_to_date(&mut self, game: &Game) -> Result {
        // A round is dealt as soon as the one before ends, so its commitment goes a round ahead.
        while self.commitments_sent <= game.round()
            && let Ok(hash) = game.commitment(self.commitments_sent + 1)
        {
            self.commitments_sent += 1;
            self.tell(Notice::Commitment { round: self.commitments_sent, hash });
        }
        if self.revision != game.revision() {
            self.tell(Notice::Delta(game.delta_since(self.revision, self.observer)?));
            self.revision = game.revision();
        }
        while let Ok(text) = game.secret(self.secrets_sent + 1) {
            self.secrets_sent += 1;
            self.tell(Notice::Secret { round: self.secrets_sent, text });
        }
        Ok(())
    }

    /// A connection that has gone is about to say so.
    fn tell(&self, notice: Notice) {
        let _ = self.outbox.send(notice);
    }
}
