//! From the lines of a transcript to what they state.

use alloc::{boxed::Box, format, string::String, vec::Vec};

use super::after::{After, MAX_ROUNDS};
use super::written::{Action, Entry, Transcript, WrittenHand, WrittenRound};
use super::{hosted, names, scorer_name};
use crate::base::names::{is_close, nearest};
use crate::base::parse_error::Excerpt;
use crate::game::checked_names;
use crate::moves::Move;
use crate::play::inference::Due;
use crate::play::{Dealer, key::HexKey, log::MAX_STEPS};
use crate::records::hosted::Hosted;
use crate::records::position::{Statement, split_rules};
use crate::records::words::{self, expected, is_gap, take_while};
use crate::records::{LoadError, MAX_FILE_SIZE, text};
use crate::round::CustomParts;
use crate::rules::{Rules, family::Family};
use crate::tiles::{Tile, notation::Teens};

const MAX_LINE_SIZE: usize = 64 << 10;
/// Room for a line of scores after every step.
const MAX_ENTRIES: usize = 2 * MAX_STEPS;
const ONLY_A_POSITION: &str =
    "a position starts the first round, in place of its hands, starter, leader and \"after\"";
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

fn once<T>(place: &mut Option<T>, value: T, what: &str) -> Result<(), LoadError> {
    match place.replace(value) {
        Some(_) => Err(LoadError::syntax(format_args!("{what} can be given only once"))),
        None => Ok(()),
    }
}

fn custom_parts(text: &str) -> Result<CustomParts, LoadError> {
    let mut parts = CustomParts::default();
    for word in text.split(is_gap).filter(|word| !word.is_empty()) {
        match word.to_ascii_lowercase().as_str() {
            "set" => parts.set = true,
            "layout" => parts.layout = true,
            "scorer" => parts.scorer = true,
            _ => return Err(expected("set, layout or scorer", word)),
        }
    }
    Ok(parts)
}

impl Parser {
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
                let named = self.names.iter().flatten().position(|name| name == value);
                let seat = named.map_or_else(|| words::number(value, "a seat"), Ok)?;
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

    fn header(&mut self, word: &str, value: &str) -> Result<(), LoadError> {
        const DEALER: &str = "a seed or a key";
        if !self.rounds.is_empty() {
            return Err(LoadError::syntax(format_args!("{word} must come before the first round")));
        }
        match word {
            "format" if text::tricks_format(value).is_some() => {
                Err(LoadError::of_family(Family::Tricks))
            }
            "format" => {
                let format = words::number(value, "the format's number")?;
                text::check_format(format)?;
                once(&mut self.format, format, "the format")
            }
            "defaults" if value.eq_ignore_ascii_case("plain") && self.rules.is_none() => {
                self.has_plain_defaults = true;
                Ok(())
            }
            "defaults" => Err(LoadError::syntax("write \"defaults plain\", before the rules")),
            "custom" => once(&mut self.custom, custom_parts(value)?, "the custom parts"),
            "scorer" => {
                let name = scorer_name::unescaped(value);
                let name = name.ok_or_else(|| expected("a name, with %25 for %", value))?;
                once(&mut self.scorer_name, name, "the scorer's name")
            }
            "names" => {
                let players = self.rules.as_ref().ok_or_else(no_rules)?.players();
                let names: Vec<_> = value.split(',').collect();
                once(&mut self.names, checked_names(&names, players)?, "the names")
            }
            "observer" => {
                let seat = self.seat(value)?;
                once(&mut self.observer, seat, "the observer")
            }
            "seed" => {
                once(&mut self.dealer, Dealer::new(words::number(value, "a whole number")?), DEALER)
            }
            "key" => once(
                &mut self.dealer,
                value.parse::<HexKey>().map_err(LoadError::syntax)?.0,
                DEALER,
            ),
            _ => once(
                &mut self.rules,
                words::rules(value, self.format.is_some(), self.has_plain_defaults)?,
                "the rules",
            ),
        }
    }

    fn begin_round(&mut self, number: Option<usize>) -> Result<(), LoadError> {
        self.rules.as_ref().ok_or_else(no_rules)?;
        if self.rounds.len() == MAX_ROUNDS {
            return Err(LoadError::syntax(format_args!("no match has over {MAX_ROUNDS} rounds")));
        }
        self.rounds.push(WrittenRound { line: self.line, number, ..WrittenRound::default() });
        Ok(())
    }

    /// The last round, after beginning a new one if there is none or if `is_done` with it.
    fn round(
        &mut self,
        is_done: fn(&WrittenRound) -> bool,
    ) -> Result<&mut WrittenRound, LoadError> {
        if self.rounds.last().is_none_or(is_done) {
            self.begin_round(None)?;
        }
        self.rounds.last_mut().ok_or_else(no_rules)
    }

    /// The round that a line of a deal belongs to: after moves, it begins the next one.
    fn dealing(&mut self) -> Result<&mut WrittenRound, LoadError> {
        let round = self.round(|round| {
            round.entries.iter().any(|entry| !matches!(entry.action, Action::Scores(_)))
        })?;
        if round.position.is_some() {
            return Err(LoadError::syntax(ONLY_A_POSITION));
        }
        Ok(round)
    }

    fn read_position(&mut self, line: &str) -> Result<(), LoadError> {
        if self.rules.is_none() {
            self.rules = split_rules(line)?.0;
        }
        let mut position = Statement::parse(line, self.rules.as_ref().ok_or_else(no_rules)?)?;
        let scores = self.scores.as_ref().map(|(scores, _)| scores.clone());
        let is_first = self.rounds.len() <= 1;
        let round = self.round(|_| false)?;
        let is_blank = round.hands.iter().all(|hand| *hand == WrittenHand::Absent)
            && round.entries.is_empty()
            && (round.after.is_none() && round.starter.is_none() && round.leader.is_none());
        if !(is_first && is_blank) {
            return Err(LoadError::syntax(ONLY_A_POSITION));
        }
        position.scores = position.scores.or(scores);
        position.round = position.round.or(round.number);
        once(&mut round.position, Box::new(position), "the position")
    }

    /// A seat of the table, by its number or its player's name.
    fn seat(&self, text: &str) -> Result<usize, LoadError> {
        let players = self.rules.as_ref().ok_or_else(no_rules)?.players();
        let named = self.names.iter().flatten().position(|name| name == text);
        let seat = named.map_or_else(|| words::number(text, "a seat"), Ok)?;
        if seat < players {
            Ok(seat)
        } else {
            Err(crate::play::NoSuchSeat { seat, players }.into())
        }
    }

    /// Reads `2`, or with dice `2 can` or `2 cannot`, which say whether the seat can place a tile.
    fn read_next(&self, text: &str) -> Result<Due, LoadError> {
        let (seat, can_place) = match text.rsplit_once(' ') {
            Some((seat, "can")) => (seat, Some(true)),
            Some((seat, "cannot")) => (seat, Some(false)),
            _ => (text, None),
        };
        Ok(Due { seat: self.seat(seat.trim())?, can_place })
    }

    fn read_left(&mut self, text: &str) -> Result<(), LoadError> {
        let players = self.rules.as_ref().ok_or_else(no_rules)?.players();
        let (seat, tiles) = words::take_label(text, Teens::Tiles)
            .ok_or_else(|| expected("a seat and its tiles, as in \"left 1: 6-4 3-3\"", text))?;
        if seat >= players {
            return Err(crate::play::NoSuchSeat { seat, players }.into());
        }
        let tiles = words::tiles(tiles, self.highest())?.into_iter().collect();
        let left = &mut self.round(|_| false)?.left;
        if left.iter().any(|&(other, _)| other == seat) {
            return Err(LoadError::syntax(format_args!("left {seat} can be given only once")));
        }
        left.push((seat, tiles));
        Ok(())
    }

    fn read_hand(&mut self, text: &str) -> Result<(), LoadError> {
        let players = self.rules.as_ref().ok_or_else(no_rules)?.players();
        let highest = self.highest();
        let hands = &mut self.dealing()?.hands[..players];
        let (first, after) = take_while(text, |c| !is_gap(c));
        let bare =
            first.parse().ok().filter(|_| first.len() == 1 && words::tiles(text, highest).is_err());
        let next = hands.iter().position(|hand| *hand == WrittenHand::Absent).unwrap_or(players);
        let (seat, tiles) =
            words::take_label(text, Teens::Tiles).or(bare.zip(Some(after))).unwrap_or((next, text));
        let hand = hands.get_mut(seat).ok_or_else(|| {
            LoadError::syntax(format_args!(
                "there is no seat {seat}: these rules have {players} players, counted from 0"
            ))
        })?;
        if *hand != WrittenHand::Absent {
            return Err(LoadError::syntax(format_args!("hand {seat} can be given only once")));
        }
        *hand = match tiles.trim() {
            "?" => WrittenHand::Unknown,
            _ => WrittenHand::Tiles(words::tiles(tiles, highest)?),
        };
        Ok(())
    }

    fn read_scores(&mut self, text: &str) -> Result<(), LoadError> {
        let scores = words::scores(text)?;
        if self.rounds.is_empty() {
            return once(&mut self.scores, (scores, self.line), "the starting scores");
        }
        self.add(None, Action::Scores(scores))
    }

    fn read_moves(&mut self, line: &str) -> Result<(), LoadError> {
        let teens = Teens::in_list(line, self.highest());
        let mut text = line;
        loop {
            text = words::skip_numbering(text).trim_start_matches(is_gap);
            if text.is_empty() {
                return Ok(());
            }
            let label = words::take_label(text, teens);
            let (action, rest) =
                words::take_action(label.map_or(text, |(_, rest)| rest.trim_start()), teens)?;
            self.add(label.map(|(seat, _)| seat), action)?;
            text = rest.trim_start_matches(is_gap);
        }
    }

    fn add(&mut self, seat: Option<usize>, action: Action) -> Result<(), LoadError> {
        let line = self.line;
        let entries = &mut self.round(|_| false)?.entries;
        if entries.len() == MAX_ENTRIES {
            return Err(LoadError::syntax(format_args!("no round has over {MAX_ENTRIES} entries")));
        }
        entries.push(Entry { line, seat, action });
        Ok(())
    }
}
