//! Plays the Inuit game at a terminal, or has bots play it.

use std::error::Error;
use std::io::{self, BufRead, Read, Write};
use std::process::ExitCode;
use std::time::{SystemTime, UNIX_EPOCH};

use domino_core::FastRng;
use domino_core::analysis::generic::GameState;
use domino_core::analysis::simulation::Series;
use domino_core::analysis::{BotLevel, BuiltinBot};
use inuit::{Game, Move, Pieces, View};
use lexopt::prelude::*;

const USAGE: &str = "usage: inuit [--players 2|3] [--bot LEVEL] [--seed N] [--matches N] [PIECE...]

Play seat 0 against the bot. With --matches, the bot plays that many against greedy instead.
Pieces, such as sled-five, replace the standard set.";
const LONGEST_ANSWER: u64 = 100;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("inuit: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Outcome {
    let mut players = 2;
    let mut level = BotLevel::Skilled;
    let mut seed = SystemTime::now().duration_since(UNIX_EPOCH)?.as_secs();
    let mut matches = None;
    let mut pieces = Vec::new();
    let mut arguments = lexopt::Parser::from_env();
    while let Some(argument) = arguments.next()? {
        match argument {
            Long("players") => players = arguments.value()?.parse()?,
            Long("bot") => level = arguments.value()?.parse()?,
            Long("seed") => seed = arguments.value()?.parse()?,
            Long("matches") => matches = Some(arguments.value()?.parse()?),
            Value(piece) => pieces.push(piece.string()?.parse()?),
            Short('h') | Long("help") => return Ok(writeln!(io::stdout(), "{USAGE}")?),
            _ => return Err(format!("{}\n{USAGE}", argument.unexpected()).into()),
        }
    }
    let set = if pieces.is_empty() { Pieces::STANDARD } else { Pieces::new(pieces)? };
    let game = Game::new(set, players)?;
    let Some(matches) = matches else { return play(game, level, seed) };

    let bots = (0..players).map(|seat| if seat == 0 { level } else { BotLevel::Greedy });
    let tally = Series::new(game, bots)?.seed(seed).paired(true).run(matches)?;
    Ok(writeln!(io::stdout(), "{tally}")?)
}

fn play(mut game: Game, level: BotLevel, seed: u64) -> Outcome {
    let mut out = io::stdout();
    let mut bot = BuiltinBot::new(level, !seed);
    game.apply_chance(&mut FastRng::new(seed))?;
    while let Some(seat) = game.to_move() {
        let view = game.view_of(seat).ok_or("no such seat")?;
        let choice = if seat == 0 { ask(&view)? } else { bot.choose_in::<Game>(&view) };
        let Some(mv) = choice else { return Ok(()) };
        game.apply(mv)?;
        writeln!(out, "Seat {seat}: {mv}")?;
    }
    for (seat, score) in game.scores().iter().enumerate() {
        let result = if game.reward(seat) > 0.0 { "wins" } else { "loses" };
        writeln!(out, "Seat {seat} {result}, with {} left.", -score)?;
    }
    Ok(())
}

/// None at the end of the input.
fn ask(view: &View) -> Outcome<Option<Move>> {
    let mut out = io::stdout();
    let moves = view.legal_moves();
    writeln!(out, "\n{view}")?;
    for (place, mv) in moves.iter().enumerate() {
        writeln!(out, "{:3}. {mv}", place + 1)?;
    }
    loop {
        write!(out, "Your move, from 1 to {}: ", moves.len())?;
        out.flush()?;
        let mut answer = String::new();
        if io::stdin().lock().take(LONGEST_ANSWER).read_line(&mut answer)? == 0 {
            return Ok(None);
        }
        let number = answer.trim().parse::<usize>().ok();
        if let Some(&mv) = number.and_then(|number| moves.get(number.checked_sub(1)?)) {
            return Ok(Some(mv));
        }
    }
}
