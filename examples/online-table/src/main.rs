//! A server, two players and a spectator, over WebSockets on loopback.
//!
//! One player loses her connection and comes back. The other lets the turn timer run out, and
//! resigns in the second round. Run it with `cargo run -p online-table`.

mod player;
mod protocol;
mod server;
mod table;

use std::thread;
use std::time::Duration;

use domino_core::Rules;

use player::{Player, Script};
use protocol::Result;
use server::Server;
use table::Table;

const TURN_TIME: Duration = Duration::from_millis(500);

fn play_a_match() -> Result<(Table, Vec<Player>)> {
    let table = Table::new(&Rules::new("block")?, TURN_TIME)?;
    let ana = Script {
        name: "Ana",
        token: Some(table.tokens[0].clone()),
        loses_signal_at_tile: Some(1),
        ..Script::default()
    };
    let bo = Script {
        name: "Bo",
        token: Some(table.tokens[1].clone()),
        sleeps_through_a_turn: true,
        resigns_in_round: Some(2),
        ..Script::default()
    };
    let spectator = Script { name: "The spectator", ..Script::default() };

    let server = Server::start(table)?;
    let address = server.address;
    let threads =
        [ana, bo, spectator].map(|script| thread::spawn(move || Player::run(address, script)));
    let players = threads.into_iter().map(|thread| thread.join().expect("a player panicked"));
    let players = players.collect::<Result<_>>()?;
    Ok((server.stop()?, players))
}

fn main() -> Result {
    let (table, _) = play_a_match()?;
    println!("the server moved for a late player {} time(s)", table.moves_on_time_out);
    Ok(())
}

#[test]
fn everyone_ends_with_the_servers_view() {
    use domino_core::{Observer, round::OutcomeReason};

    let (table, players) = play_a_match().unwrap();
    let outcome = table.game.outcome().unwrap();
    assert_eq!(outcome.reason(), OutcomeReason::Resigned);
    assert_eq!(outcome.winner(), Some(0));
    assert!(table.moves_on_time_out > 0);
    assert_eq!(players[0].reconnections, 1);
    let observers = [Observer::Seat(0), Observer::Seat(1), Observer::Spectator];
    for (player, observer) in players.iter().zip(observers) {
        assert_eq!(player.client.view(), Some(&table.game.view(observer).unwrap()));
        assert!(player.checked >= 2);
    }
}
