//! From the lines of a transcript to what they state.

mod header;
mod round;

use alloc::{format, string::String, vec::Vec};

use super::after::After;
use super::written::{Action, Entry, Transcript, WrittenRound};
use super::{hosted, names};
use crate::base::names::{is_close, nearest};
use crate::base::parse_error::Excerpt;
use crate::moves::Move;
use crate::play::{Dealer, NoSuchSeat};
use crate::records::hosted::Hosted;
use crate::records::words::{self, expected, is_gap, once, take_while};
use crate::records::{LoadError, MAX_FILE_SIZE, text};
use crate::round::CustomParts;
use crate::rules::Rules;
use crate::tiles::Tile;

const MAX_LINE_SIZE: usize = 64 << 10;
const KEYWORDS: [&str; 28] = [
    "format", "rules", "variant", "custom", "seed", "key", "scores", "round", "hand", "starter",
    "boneyard", "leader", "moves", "end", "draw", "pass", "roll", "defaults", "scorer", "after",
    "resign", "forfeit", "abandon", "position", "names", "left", "observer", "next",
];

#[derive(Default)]
struct Parser {
    line: usize,
    format: Option<u64>,
    /// Whether the later options that the rules leave out are plain, whatever the variant says.
    has_plain_defaults: bool,
    rules: Option<Rules>,
    custom: Option<CustomParts>,
    scorer_name: Option<String>,
    dealer: Option<Dealer>,
    scores: Option<(Vec<i32>, usize)>,
    names: Option<Vec<String>>,
    observer: Option<usize>,
    rounds: Vec<WrittenRound>,
    hosted: Hosted,
    ended: bool,
}

impl Transcript {
    pub fn parse(text: &str) -> Result<Self, LoadError> {
        let mut parser = Parser::default();
        for line in text::open(text, MAX_FILE_SIZE)?.lines() {
            parser.line += 1;
            parser.read(line).map_err(|error| parser.locate(error))?;
        }
        if parser.format.is_some() && !parser.ended {
            let error = "the transcript is cut short: one that states its format ends with \"end\"";
            return Err(parser.locate(LoadError::syntax(error)));
        }
        let Parser { rules, custom, scorer_name, dealer, scores, names, rounds, hosted, .. } =
            parser;
        let rules = rules.ok_or_else(no_rules)?;
        Ok(Self {
            rules,
            custom: custom.unwrap_or_default(),
            scorer_name,
            dealer,
            scores,
            names: names.unwrap_or_default(),
            observer: parser.observer,
            rounds,
            hosted,
        })
    }
}

impl Entry {
    /// Reads lines that hold nothing but moves and rolls.
    pub fn parse_all(text: &str, rules: &Rules) -> Result<Vec<Self>, LoadError> {
        let rounds = alloc::vec![WrittenRound::default()];
        let mut parser = Parser { rules: Some(rules.clone()), rounds, ..Parser::default() };
        for line in text::open(text, MAX_LINE_SIZE)?.lines() {
            parser.read_moves(take_while(line, |c| c != '#').0).map_err(|error| {
                let is_move = |entry: &&Self| !matches!(entry.action, Action::Roll(_));
                error.at_move(parser.rounds[0].entries.iter().filter(is_move).count() + 1)
            })?;
        }
        Ok(parser.rounds.swap_remove(0).entries)
    }
}

fn no_rules() -> LoadError {
    LoadError::syntax("a transcript starts by naming its game, as in \"rules muggins players=3\"")
}

fn unknown_line(word: &str) -> LoadError {
    let nearest = nearest(word, KEYWORDS);
    let hint =
        if is_close(word, nearest) { format!(": did you mean \"{nearest}\"?") } else { ".".into() };
    LoadError::syntax(format_args!(
        "no line starts with {}{hint} A comment starts with #, and an option goes on the line of \
         the rules",
        Excerpt::from(word),
    ))
}

impl Parser {
    fn rules(&self) -> Result<&Rules, LoadError> {
        self.rules.as_ref().ok_or_else(no_rules)
    }

    /// The highest number that a tile can have.
    fn highest(&self) -> u8 {
        self.rules.as_ref().map_or(Tile::MAX_NUMBER, Rules::set)
    }

    fn locate(&self, error: LoadError) -> LoadError {
        let error = error.on_line(self.line);
        match self.rounds.last() {
            Some(round) => error.in_round(round.number.unwrap_or(self.rounds.len())),
            None => error,
        }
    }

    fn read(&mut self, line: &str) -> Result<(), LoadError> {
        if line.len() > MAX_LINE_SIZE {
            let error = format_args!("the line is longer than the limit of {MAX_LINE_SIZE} bytes");
            return Err(LoadError::syntax(error));
        }
        let line = take_while(line, |c| c != '#').0.trim_matches(is_gap);
        if line.is_empty() {
            return Ok(());
        }
        if self.ended {
            return Err(expected("nothing after \"end\"", line));
        }
        let is_free_text = line.starts_with("host ") || line.starts_with("scorer ");
        let names = self.names.as_deref().filter(|_| !is_free_text).unwrap_or_default();
        let line = &*names::with_seats(line, names, &KEYWORDS);
        let (word, rest) = take_while(line, char::is_alphabetic);
        let rest = rest.trim_start();
        let value = rest.strip_prefix([':', '=']).unwrap_or(rest).trim_start();
        let keyword = word.to_ascii_lowercase();
        if hosted::read(&mut self.hosted, &keyword, value)? {
            return Ok(());
        }
        match keyword.as_str() {
            word @ ("format" | "defaults" | "rules" | "variant" | "custom" | "scorer" | "seed"
            | "key" | "names" | "observer") => self.header(word, value),
            "scores" | "score" => self.read_scores(value),
            "round" => {
                let number = Some(value.trim_end_matches(':')).filter(|number| !number.is_empty());
                self.begin_round(
                    number.map(|text| words::number(text, "the round's number")).transpose()?,
                )
            }
            "after" => {
                After::parse(value)?;
                once(&mut self.dealing()?.after, value.into(), "the rounds before")
            }
            "position" => self.read_position(value),
            "left" => self.read_left(value),
            "next" => {
                let next = self.read_next(value)?;
                once(&mut self.round(|_| false)?.next, next, "the next turn")
            }
            "hand" => self.read_hand(value),
            "starter" => once(&mut self.dealing()?.starter, value.parse()?, "the starter"),
            "boneyard" => {
                let tiles = words::tiles(value, self.highest())?;
                once(&mut self.round(|_| false)?.boneyard, tiles, "the boneyard")
            }
            "leader" => {
                let seat = self.seat(value)?;
                once(&mut self.dealing()?.leader, seat, "the leader")
            }
            "end" if value.is_empty() => {
                self.ended = true;
                Ok(())
            }
            "moves" => self.read_moves(value),
            "" | "roll" | "blank" | "play" | "place" => self.read_moves(line),
            _ if word.parse::<Move>().is_ok() => self.read_moves(line),
            _ if self.rules.is_none() => Err(no_rules()),
            _ => Err(unknown_line(word)),
        }
    }

    /// A seat of the table, by its number or its player's name.
    fn seat(&self, text: &str) -> Result<usize, LoadError> {
        let named = self.names.iter().flatten().position(|name| name == text);
        self.checked_seat(named.map_or_else(|| words::number(text, "a seat"), Ok)?)
    }

    fn checked_seat(&self, seat: usize) -> Result<usize, LoadError> {
        let players = self.rules()?.players();
        if seat < players { Ok(seat) } else { Err(NoSuchSeat { seat, players }.into()) }
    }
}
