//! From the lines of a transcript to what they state.

use alloc::{format, vec::Vec};

use domino_core::internal::records::{
    self as words, HexKey, Hosted, Locate, checked_names, expected, hosted_lines, is_close, is_gap,
    once, syntax, take_while,
};
use domino_core::internal::{check_observer, nearest};
use domino_core::records::{LoadError, MAX_FILE_SIZE};
use domino_core::{Dealer, Excerpt, Observer};

use super::pieces::{read_tiles, take_label, take_move};
use super::{Action, Entry, Header, Transcript, WrittenRound};
use crate::rules::{Rules, RulesReader};

const MAX_LINE_SIZE: usize = 64 << 10;
/// Room for a line of scores after every move of the longest round.
const MAX_ENTRIES: usize = 100;
/// The words that no player's name can stand in for.
const KEYWORDS: [&str; 25] = [
    "format", "rules", "variant", "observer", "names", "seed", "key", "scores", "score", "round",
    "hand", "widow", "leader", "resign", "forfeit", "abandon", "end", "pass", "bid", "plunge",
    "splash", "trump", "trumps", "nello", "down",
];

#[derive(Default)]
struct Parser {
    line: usize,
    format: Option<()>,
    rules: Option<Rules>,
    header: Header,
    rounds: Vec<WrittenRound>,
    hosted: Hosted,
    has_ended: bool,
}

impl Transcript {
    pub fn parse(text: &str) -> Result<Self, LoadError> {
        let mut parser = Parser::default();
        for line in words::open(text, MAX_FILE_SIZE)?.lines() {
            parser.line += 1;
            parser.read(line).on_line(parser.line)?;
        }
        if parser.format.is_some() && !parser.has_ended {
            let error = "the transcript is cut short: one that states its format ends with \"end\"";
            return Err(syntax(error)).on_line(parser.line);
        }
        let rules = parser.rules()?;
        let Parser { header, rounds, hosted, .. } = parser;
        Ok(Self { rules, header, rounds, hosted })
    }
}

fn misspelt(word: &str) -> Option<LoadError> {
    let nearest = nearest(word, KEYWORDS);
    let hint = format!("no line starts with {}: did you mean \"{nearest}\"?", Excerpt::from(word));
    (is_close(word, nearest) && !word.eq_ignore_ascii_case(nearest)).then(|| syntax(hint))
}

impl Parser {
    fn rules(&self) -> Result<Rules, LoadError> {
        let error = "a transcript starts by naming its game, as in \"rules texas-42\"";
        self.rules.ok_or_else(|| syntax(error))
    }

    fn read(&mut self, line: &str) -> Result<(), LoadError> {
        if line.len() > MAX_LINE_SIZE {
            return Err(syntax(format_args!("the line is longer than {MAX_LINE_SIZE} bytes")));
        }
        let line = take_while(line, |c| c != '#').0.trim_matches(is_gap);
        if line.is_empty() {
            return Ok(());
        }
        if self.has_ended {
            return Err(expected("nothing after \"end\"", line));
        }
        let names = self.header.names.as_deref().filter(|_| !line.starts_with("host "));
        let line = &*words::with_seats(line, names.unwrap_or_default(), &KEYWORDS);
        let (word, rest) = take_while(line, char::is_alphabetic);
        let rest = rest.trim_start();
        let value = rest.strip_prefix([':', '=']).unwrap_or(rest).trim_start();
        let keyword = word.to_ascii_lowercase();
        if hosted_lines::read(&mut self.hosted, &keyword, value)? {
            return Ok(());
        }
        match keyword.as_str() {
            "format" | "rules" | "variant" | "observer" | "names" | "seed" | "key" => {
                self.read_header(&keyword, value)
            }
            "scores" | "score" if self.rounds.is_empty() => {
                once(&mut self.header.scores, words::scores(value)?, "the starting scores")
            }
            "scores" | "score" => self.add(Action::Scores(words::scores(value)?)),
            "round" => self.read_round(value.trim_end_matches(':')),
            "hand" => self.read_hand(value),
            "widow" => once(&mut self.round()?.deal.widow, value.parse()?, "the widow"),
            "leader" => {
                let seat = self.seat(value)?;
                once(&mut self.dealing()?.leader, seat, "the leader")
            }
            "end" if value.is_empty() => {
                self.has_ended = true;
                Ok(())
            }
            _ => self.read_moves(line).map_err(|error| match take_move(line) {
                Err(_) if !word.is_empty() => misspelt(word).unwrap_or(error),
                _ => error,
            }),
        }
    }

    fn read_header(&mut self, word: &str, value: &str) -> Result<(), LoadError> {
        const DEALER: &str = "a seed or a key";
        if !self.rounds.is_empty() {
            return Err(syntax(format_args!("{word} must come before the first round")));
        }
        match word {
            "format" => once(&mut self.format, words::check_tricks_format(value)?, "the format"),
            "observer" => {
                let observer = match value.to_ascii_lowercase().as_str() {
                    "spectator" => Observer::Spectator,
                    "referee" => Observer::Referee,
                    _ => self.seat(value)?.into(),
                };
                once(&mut self.header.observer, observer, "the observer")
            }
            "names" => {
                let names: Vec<_> = value.split(',').collect();
                let names = checked_names(&names, self.rules()?.players())?;
                once(&mut self.header.names, names, "the names")
            }
            "seed" => {
                let dealer = Dealer::new(words::number(value, "a whole number")?);
                once(&mut self.header.dealer, dealer, DEALER)
            }
            "key" => {
                once(&mut self.header.dealer, value.parse::<HexKey>().map_err(syntax)?.0, DEALER)
            }
            _ => {
                let mut reader = RulesReader::default();
                words::read_rules(value, false, &mut reader)?;
                once(&mut self.rules, reader.finish()?.build()?, "the rules")
            }
        }
    }

    /// A seat, by its number or its player's name.
    fn seat(&self, text: &str) -> Result<usize, LoadError> {
        let named = self.header.names.iter().flatten().position(|name| name == text);
        let seat = named.map_or_else(|| words::number(text, "a seat"), Ok)?;
        check_observer(seat.into(), self.rules()?.players())?;
        Ok(seat)
    }

    fn read_round(&mut self, number: &str) -> Result<(), LoadError> {
        let due = self.rounds.len() + 1;
        if !number.is_empty() && number.parse() != Ok(due) {
            return Err(expected(&format!("round {due}"), number));
        }
        let last = self.rules()?.last_round();
        if due > last {
            return Err(syntax(format_args!("under these rules round {last} is the last")));
        }
        self.rounds.push(WrittenRound { line: self.line, ..WrittenRound::default() });
        Ok(())
    }

    /// The last round, after beginning one if there is none.
    fn round(&mut self) -> Result<&mut WrittenRound, LoadError> {
        if self.rounds.is_empty() {
            self.read_round("")?;
        }
        let last = self.rounds.len() - 1;
        Ok(&mut self.rounds[last])
    }

    /// The round that a line of a deal belongs to: after moves, it begins the next one.
    fn dealing(&mut self) -> Result<&mut WrittenRound, LoadError> {
        if self.rounds.last().is_some_and(|round| round.first_move().is_some()) {
            self.read_round("")?;
        }
        self.round()
    }

    fn read_hand(&mut self, text: &str) -> Result<(), LoadError> {
        let rules = self.rules()?;
        let round = self.dealing()?;
        let (label, tiles) = take_label(text);
        let seat = label.unwrap_or(round.has_hand.trailing_ones() as usize);
        check_observer(seat.into(), rules.players())?;
        if round.has_hand >> seat & 1 == 1 {
            return Err(syntax(format_args!("hand {seat} can be given only once")));
        }
        round.has_hand |= 1 << seat;
        if tiles.trim() == "?" {
            return Ok(());
        }
        round.deal.hands[seat] = Some(read_tiles(tiles, &rules)?);
        Ok(())
    }

    fn read_moves(&mut self, mut text: &str) -> Result<(), LoadError> {
        self.rules()?;
        while !text.is_empty() {
            let (action, rest) = take_move(text)?;
            self.add(action)?;
            text = rest.trim_start_matches(is_gap);
        }
        Ok(())
    }

    fn add(&mut self, action: Action) -> Result<(), LoadError> {
        let line = self.line;
        let entries = &mut self.round()?.entries;
        if entries.len() == MAX_ENTRIES {
            return Err(syntax(format_args!("no round has over {MAX_ENTRIES} moves and scores")));
        }
        entries.push(Entry { line, action });
        Ok(())
    }
}
