//! Two bots play a match, and every move is shown with the table and its points.

use std::error::Error;
use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use domino_core::analysis::{BotLevel, BuiltinBot};
use domino_core::pictures::{Options, Picture};
use domino_core::{Bot, Dealer, Event, Match, Observer, Rules, Variant};
use lexopt::prelude::*;

const USAGE: &str = "\
Two bots play a match of dominoes.

  --variant NAME   the game (default: fives-and-threes)
  --seed N         the deals and dice (default: 1)
  --bot NAME       the bot in every seat (default: greedy)
  --list           list the games";

type Done = Result<(), Box<dyn Error>>;

fn list(out: &mut impl Write) -> Done {
    for variant in Variant::all() {
        writeln!(out, "{:<18} {:<12} {}", variant.name(), variant.inventor(), variant.summary())?;
    }
    Ok(())
}

fn show(out: &mut impl Write, game: &Match, events: &[Event]) -> Done {
    for event in events {
        match event {
            Event::RoundStarted { .. } => writeln!(out, "\n=== {event} ===")?,
            Event::Placed { .. } => {
                writeln!(out, "\n{event}")?;
                let table = Picture::table(&game.view(Observer::Spectator)?).text(&Options::new());
                writeln!(out, "{}", table.trim_end())?;
            }
            Event::MatchEnded { .. } => {
                writeln!(out, "\nFinal scores {:?}: {event}", game.scores())?
            }
            _ => writeln!(out, "{event}")?,
        }
    }
    Ok(())
}

fn play(out: &mut impl Write, rules: &Rules, seed: u64, level: BotLevel) -> Done {
    let variant = rules.variant();
    writeln!(out, "{} ({}), seed {seed}, {level} bots", variant.title(), variant.inventor())?;
    writeln!(out, "{}", variant.summary())?;

    let mut game = Match::new(rules);
    let dealer = Dealer::new(seed);
    let mut bots: Vec<_> =
        (0..rules.players()).map(|seat| BuiltinBot::new(level, dealer.bot_seed(seat))).collect();
    while game.outcome().is_none() {
        let mut events = Vec::new();
        match (game.to_move(), game.mover_view()) {
            (Some(seat), Some(view)) => {
                let mv = bots[seat].choose(&view).ok_or("the bot found no move")?;
                game.play(mv, |event| events.push(event))?;
            }
            _ => dealer.serve(&mut game, |event| events.push(event))?,
        }
        show(out, &game, &events)?;
    }
    Ok(())
}

fn run(arguments: impl IntoIterator<Item: Into<OsString>>, out: &mut impl Write) -> Done {
    let mut variant = String::from("fives-and-threes");
    let mut seed = 1;
    let mut level = BotLevel::Greedy;
    let mut parser = lexopt::Parser::from_args(arguments);
    while let Some(argument) = parser.next()? {
        match argument {
            Long("variant") => variant = parser.value()?.string()?,
            Long("seed") => {
                let wrong = |_| format!("--seed takes a whole number from 0 to {}", u64::MAX);
                seed = parser.value()?.parse().map_err(wrong)?;
            }
            Long("bot") => level = parser.value()?.string()?.parse()?,
            Long("list") => return list(out),
            Long("help") | Short('h') => return Ok(writeln!(out, "{USAGE}")?),
            _ => return Err(format!("{}\n\n{USAGE}", argument.unexpected()).into()),
        }
    }
    play(out, &Rules::new(&variant)?, seed, level)
}

fn main() -> ExitCode {
    let closed_pipe = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    match run(std::env::args_os().skip(1), &mut io::stdout().lock()) {
        Err(error) if !error.downcast_ref().is_some_and(closed_pipe) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
        _ => ExitCode::SUCCESS,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn output(arguments: &[&str]) -> Result<String, String> {
        let mut out = Vec::new();
        run(arguments, &mut out).map_err(|error| error.to_string())?;
        Ok(String::from_utf8(out).unwrap())
    }

    #[test]
    fn every_variant_is_listed_and_played_to_a_result() {
        let listed = output(&["--list"]).unwrap();
        for variant in Variant::all() {
            assert!(listed.contains(variant.summary()));
            let played = output(&["--variant", variant.name(), "--seed", "2"]).unwrap();
            assert!(played.starts_with(variant.title()) && played.contains("Final scores"));
        }
    }

    #[test]
    fn the_default_is_fives_and_threes_with_reasons() {
        let played = output(&[]).unwrap();
        assert!(
            played.contains("for the count, and has 61")
                || played.contains("going out, and has 61")
        );
        assert_ne!(played, output(&["--seed", "2"]).unwrap());
    }

    #[test]
    fn mistakes_are_explained() {
        assert!(output(&["--variant", "mugins"]).unwrap_err().contains("\"muggins\""));
        assert!(output(&["--seed", "-1"]).unwrap_err().contains("whole number"));
        assert!(output(&["--varaint"]).unwrap_err().contains("--variant NAME"));
    }
}
