//! An authoritative server and two clients, which exchange nothing but lines of text.
//!
//! The server owns the only `Game`. A client needs no rules: it reads its legal moves from the JSON.
//! Channels stand in for sockets. Run it with `cargo run --example network [variant]`.

use std::error::Error;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use domino_core::{Dealer, Game, Rules};
use serde_json::{Value, json};

type Failure = Box<dyn Error + Send + Sync>;

/// The server's end of a connection.
struct Connection {
    outbox: Sender<String>,
    /// The first event that this client has not been sent.
    sequence: usize,
}

/// Checks a request such as `{"sequence": 7, "move": "3-5@R"}`, and makes its move.
fn handle(game: &mut Game, seat: usize, request: &str) -> Result<(), Failure> {
    let request: Value = serde_json::from_str(request)?;
    if request["sequence"] != game.sequence() {
        return Err("the game has moved on since that view".into());
    }
    // The seat's own view judges the move, so a refusal says nothing about another hand.
    let text = request["move"].as_str().ok_or("the request has no move")?;
    let mv = game.view(seat)?.read_move(text)?;
    if game.to_move() != Some(seat) {
        return Err("it is not your turn".into());
    }
    game.play(mv)?;
    Ok(())
}

fn broadcast(game: &Game, connections: &mut [Connection]) -> Result<(), Failure> {
    for (seat, connection) in connections.iter_mut().enumerate() {
        let update = game.update_since(connection.sequence, seat)?;
        connection.sequence = update.sequence;
        connection.outbox.send(update.to_json())?;
    }
    Ok(())
}

/// Requests come with the seat of their connection: a client is never asked who it is.
fn server(
    game: &mut Game,
    mut connections: Vec<Connection>,
    requests: &Receiver<(usize, String)>,
) -> Result<(), Failure> {
    broadcast(game, &mut connections)?;
    while game.outcome().is_none() {
        let (seat, request) = requests.recv()?;
        match handle(game, seat, &request) {
            Ok(()) => broadcast(game, &mut connections)?,
            Err(error) => {
                connections[seat].outbox.send(json!({ "error": error.to_string() }).to_string())?;
            }
        }
    }
    Ok(())
}

/// Plays its first legal move each time, and returns the scores that it last saw.
fn client(
    seat: usize,
    inbox: &Receiver<String>,
    server: &Sender<(usize, String)>,
) -> Result<Value, Failure> {
    let mut scores = Value::Null;
    for message in inbox {
        let update: Value = serde_json::from_str(&message)?;
        if let Some(error) = update["error"].as_str() {
            return Err(error.into());
        }
        let view = &update["view"];
        scores = view["scores"].clone();
        if view["to_move"] == seat {
            let mv = &view["legal_moves"][0];
            println!("seat {seat} holds {} and plays {mv}", view["seats"][seat]["hand"]);
            let request = json!({ "sequence": update["sequence"], "move": mv });
            server.send((seat, request.to_string()))?;
        }
    }
    Ok(scores)
}

/// Plays a match, and returns it with the scores as each client saw them.
fn host(rules: &Rules, dealer: Dealer) -> Result<(Game, Vec<Value>), Failure> {
    let mut game = Game::builder(rules).dealer(dealer).build()?;
    let (to_server, requests) = channel();
    let mut connections = Vec::new();
    let mut clients = Vec::new();
    for seat in 0..rules.players() {
        let (outbox, inbox) = channel();
        let to_server = to_server.clone();
        connections.push(Connection { outbox, sequence: 0 });
        clients.push(thread::spawn(move || client(seat, &inbox, &to_server)));
    }
    drop(to_server);
    server(&mut game, connections, &requests)?;
    let seen = clients.into_iter().map(|client| client.join().map_err(|_| "a client crashed")?);
    Ok((game, seen.collect::<Result<_, _>>()?))
}

fn main() -> Result<(), Failure> {
    let rules = Rules::new(&std::env::args().nth(1).unwrap_or("muggins".into()))?;
    // A player could find a small seed from their own hand, so a server needs a whole key.
    let mut key = [0; 32];
    getrandom::fill(&mut key).map_err(|error| error.to_string())?;
    let (game, _) = host(&rules, Dealer::from_key(key))?;
    println!("{}: {:?}", game.outcome().ok_or("the match did not end")?, game.scores());
    Ok(())
}

#[test]
fn both_clients_follow_the_match_to_its_end() {
    let (game, seen) = host(&Rules::new("muggins").unwrap(), Dealer::new(1)).unwrap();
    assert!(game.outcome().is_some());
    assert_eq!(seen, [json!(game.scores()), json!(game.scores())]);
}

#[test]
fn a_bad_request_changes_nothing() {
    // With open hands the waiting seat's view accepts the mover's moves.
    let mut game = Game::new(&Rules::new("i-see-you").unwrap(), 1);
    let before = game.clone();
    let mover = game.to_move().unwrap();
    let mv = game.legal_moves()[0];
    let request = |sequence: usize| json!({ "sequence": sequence, "move": mv }).to_string();
    let now = game.sequence();
    for (seat, request) in [(1 - mover, request(now)), (mover, request(0)), (mover, "{".into())] {
        assert!(handle(&mut game, seat, &request).is_err());
        assert_eq!(game, before);
    }
    handle(&mut game, mover, &request(now)).unwrap();
}
