//! Plays a transcript, and fills in the forced moves that it leaves out.

use alloc::vec::Vec;

use super::after::After;
use super::written::{Action, Entry, Transcript, WrittenHand, WrittenRound};
use crate::moves::Move;
use crate::play::AnyEngine;
use crate::records::position::Statement;
use crate::records::replay::{Header, Replay};
use crate::records::{Game, LoadCause, LoadError};
use crate::round::{Deal, DealError, ManualDeal, Phase};
use crate::tiles::Tile;

impl Game {
    /// Loads a transcript, checking every deal, roll, move and score.
    ///
    /// ```
    /// let game = domino_core::Game::from_transcript(
    ///     "rules muggins hand_size=3
    ///      hand 0: 5-5 5-0 2-1
    ///      hand 1: 6-5 4-4 3-0
    ///      5-5 6-5   # a tile alone is enough",
    /// )?;
    /// assert_eq!(game.scores(), [10, 0]);
    /// # Ok::<(), domino_core::records::LoadError>(())
    /// ```
    pub fn from_transcript(text: &str) -> Result<Self, LoadError> {
        load(None, text)
    }
}

pub fn load(engine: Option<AnyEngine>, text: &str) -> Result<Game, LoadError> {
    let Transcript { rules, custom, scorer_name, dealer, scores, names, rounds, hosted, .. } =
        Transcript::parse(text)?;
    let position = rounds.first().and_then(WrittenRound::position_with_draws);
    let header = Header {
        position: position.as_ref(),
        names: &names,
        rules: &rules,
        custom,
        scorer_name: scorer_name.as_deref(),
        dealer,
        scores: scores.as_ref().map(|(scores, _)| &scores[..]),
    };
    let replay = Replay::new(engine, &header).map_err(|error| match (error.cause(), &scores) {
        (LoadCause::Start(_), Some((_, line))) => error.on_line(*line),
        _ if position.is_some() => error.on_line(rounds[0].line),
        _ => error,
    })?;
    let mut loader = Loader { replay, stated_draws: 0 };
    for (round, number) in rounds.iter().zip(loader.replay.game.first_round()..) {
        loader.round(round, number).map_err(|error| error.on_line(round.line).in_round(number))?;
    }
    loader.replay.game.serve()?;
    hosted.restore(&mut loader.replay.game)?;
    loader.replay.finish()
}

struct Loader {
    replay: Replay,
    /// How many tiles at the front of the boneyard are known without a draw naming them.
    stated_draws: usize,
}

impl WrittenRound {
    fn stated_boneyard(&self) -> &[Tile] {
        let of_position = self.position.as_ref().map(|position| &position.boneyard[..]);
        self.boneyard.as_deref().or(of_position).unwrap_or_default()
    }

    /// The position that the round starts from, with all that the round says of the boneyard.
    fn position_with_draws(&self) -> Option<Statement> {
        Some(Statement { boneyard: self.boneyard_front(), ..self.position.as_deref()?.clone() })
    }

    /// The stated boneyard, and then the other tiles that draws name.
    fn boneyard_front(&self) -> Vec<Tile> {
        let stated = self.stated_boneyard();
        let named = self.entries.iter().filter_map(|entry| match entry.action {
            Action::Draw(tile) if !stated.contains(&tile) => Some(tile),
            _ => None,
        });
        stated.iter().copied().chain(named).collect()
    }

    /// The seat that the first move shows to be the leader, if it shows one.
    fn first_mover(&self, has_starter: bool) -> Option<usize> {
        let first = self.entries.iter().find(|entry| {
            entry.seat.is_some() || !matches!(entry.action, Action::Roll(_) | Action::Scores(_))
        })?;
        first.seat.or_else(|| {
            let Action::Move(mv) = first.action else { return None };
            let lead = mv.tile().filter(|_| !has_starter)?;
            self.hands.iter().position(|hand| hand.tiles().is_some_and(|hand| hand.contains(&lead)))
        })
    }

    /// Whether all that is stated of the deal is true of `deal`.
    fn agrees_with(&self, deal: &Deal, in_rows: bool) -> bool {
        let same = |stated: &[Tile], dealt: &[Tile]| {
            let same_tiles =
                stated.len() == dealt.len() && dealt.iter().all(|tile| stated.contains(tile));
            stated == dealt || (same_tiles && !in_rows)
        };
        let mut hands = self.hands.iter().zip(deal.hands());
        hands.all(|(stated, dealt)| stated.tiles().is_none_or(|stated| same(stated, dealt)))
            && self.starter.is_none_or(|tile| deal.starter() == Some(tile))
            && self.leader.is_none_or(|seat| deal.leader() == seat)
            && self.boneyard.as_ref().is_none_or(|front| deal.boneyard().starts_with(front))
    }
}

impl Loader {
    fn round(&mut self, round: &WrittenRound, number: usize) -> Result<(), LoadError> {
        if let Some(stated) = round.number.filter(|&stated| stated != number) {
            let error = format_args!("this is round {number}, but it is numbered {stated}");
            return Err(LoadError::inconsistent(error));
        }
        if round.position.is_some() {
            self.stated_draws = round.stated_boneyard().len();
        } else {
            while let Some(mv) = self.forced_move() {
                let next_move = self.replay.next_move();
                self.play(mv).map_err(|error| error.in_round(number - 1).at_move(next_move))?;
            }
            self.deal(round)?;
        }
        if let Some(after) = &round.after {
            self.check_after(&After::parse(after)?)?;
        }
        for entry in &round.entries {
            let made = match &entry.action {
                Action::Scores(scores) => self.check_scores(scores),
                _ => self.entry(entry).map_err(|error| error.at_move(self.replay.next_move())),
            };
            made.map_err(|error| error.on_line(entry.line))?;
        }
        let game = &self.replay.game;
        match round.left.iter().find(|&&(seat, tiles)| game.hand(seat) != Some(tiles)) {
            Some((seat, _)) => Err(LoadError::inconsistent(format_args!(
                "the moves leave seat {seat} other tiles than \"left\" says"
            ))),
            None => Ok(()),
        }
    }

    fn deal(&mut self, round: &WrittenRound) -> Result<(), LoadError> {
        let rules = self.replay.game.rules().clone();
        if let Some(deal) = self.replay.deal_by_itself()? {
            if !round.agrees_with(deal, rules.rows() > 1) {
                return Err(self.replay.other_deal());
            }
            // An exchanged round has the boneyard of the one before, as far as that was known.
            return Ok(());
        }
        let hands = round.hands[..rules.players()].iter().zip(0..).map(|(hand, seat)| {
            let state = if *hand == WrittenHand::Unknown { "unknown" } else { "missing" };
            hand.tiles().ok_or_else(|| {
                LoadError::syntax(format_args!(
                    "hand {seat} is {state}: a game without a seed needs every hand, as in \
                     \"hand {seat}: 6-4 5-5\""
                ))
            })
        });
        let hands = hands.collect::<Result<Vec<_>, _>>()?;
        let front = round.boneyard_front();
        self.stated_draws = round.boneyard.as_ref().map_or(0, Vec::len);
        let deal = ManualDeal::new(&hands).starter(round.starter).boneyard_front(&front);
        let game = &mut self.replay.game;
        let dealt = match game.record_deal(&deal.clone().leader(round.leader)) {
            Err(DealError::LeaderNeeded) => {
                let has_starter = rules.starter() != crate::rules::Starter::None;
                game.record_deal(&deal.leader(round.first_mover(has_starter)))
            }
            dealt => dealt,
        };
        Ok(dealt?)
    }

    fn check_after(&self, after: &After) -> Result<(), LoadError> {
        let game = &self.replay.game;
        let mut stated = game.standing;
        after.complete(game.setup(), &mut stated, game.standing.leader.unwrap_or(0).into())?;
        if stated == game.standing {
            return Ok(());
        }
        Err(LoadError::inconsistent("the rounds before did not end as \"after\" says"))
    }

    /// The draw or the pass that is the only legal move, if one is.
    fn forced_move(&self) -> Option<Move> {
        match self.replay.game.legal_moves()[..] {
            [mv @ (Move::Draw | Move::Pass)] => Some(mv),
            _ => None,
        }
    }

    /// The draw or the pass that must have been left out before `entry`, if any.
    fn omitted_before(&self, entry: &Entry) -> Option<Move> {
        let game = &self.replay.game;
        let seat = game.to_move()?;
        let written = match entry.action {
            Action::Move(mv) => Some(mv),
            Action::Draw(_) => Some(Move::Draw),
            Action::Roll(_) | Action::Scores(_) => None,
        };
        let other_seat = entry.seat.is_some_and(|stated| stated != seat);
        if let Some(forced) = self.forced_move() {
            return (other_seat || written != Some(forced)).then_some(forced);
        }
        // A seat that may pass by choice has done so if the next entry cannot be its own.
        let holds = |tile| game.hand(seat).is_some_and(|hand| hand.contains(tile));
        let own = written.is_some_and(|mv| mv == Move::Pass || mv.tile().is_some_and(holds));
        ((other_seat || !own) && game.check(Move::Pass).is_ok()).then_some(Move::Pass)
    }

    fn entry(&mut self, entry: &Entry) -> Result<(), LoadError> {
        // Why the seat that is named could not make the move, which says more than whose turn it
        // became afterwards.
        let mut refusal = None;
        loop {
            let game = &mut self.replay.game;
            let is_mover = entry.seat.is_none_or(|seat| game.to_move() == Some(seat));
            if game.phase() == Phase::Roll && !(is_mover && matches!(entry.action, Action::Roll(_)))
            {
                game.serve_once()?;
            }
            let Some(omitted) = self.omitted_before(entry) else { break };
            if let Action::Move(mv) = &entry.action
                && is_mover
                && entry.seat.is_some()
            {
                let error = self.replay.game.check(*mv).err().map(LoadError::from);
                refusal = refusal.or(error.map(|error| error.at_move(self.replay.next_move())));
            }
            self.play(omitted)?;
        }
        if let Some(stated) = entry.seat
            && let Some(seat) = self.replay.game.to_move()
            && seat != stated
        {
            let error = format_args!("seat {seat} is to move, not seat {stated}");
            return Err(refusal.unwrap_or(LoadError::inconsistent(error)));
        }
        match entry.action {
            Action::Move(mv) => self.play(mv),
            Action::Draw(tile) => self.draw(tile),
            Action::Roll(dice) => self.replay.roll(dice),
            Action::Scores(_) => Ok(()),
        }
    }

    /// Makes a move. A draw must be of a known tile, since a guess would give wrong scores.
    fn play(&mut self, mv: Move) -> Result<(), LoadError> {
        let game = &self.replay.game;
        let is_known = game.dealer.is_some()
            || usize::from(game.progress().drawn) < self.stated_draws
            || game.boneyard_size() == 1;
        if mv == Move::Draw && !is_known && game.check(mv).is_ok() {
            return Err(LoadError::inconsistent(format_args!(
                "seat {} must draw here, but the tile is not given: write it as in draw=4-2, or \
                 list the tiles drawn on a boneyard line",
                game.progress().seat()
            )));
        }
        self.replay.play(mv)
    }

    fn draw(&mut self, named: Tile) -> Result<(), LoadError> {
        let game = &self.replay.game;
        game.check(Move::Draw)?;
        if let Some(next) = game.boneyard().and_then(<[_]>::first).filter(|&&next| next != named) {
            let error = format_args!("the next tile of the boneyard is {next}, not {named}");
            return Err(LoadError::inconsistent(error));
        }
        self.stated_draws = self.stated_draws.max(usize::from(game.progress().drawn) + 1);
        self.replay.play(Move::Draw)
    }

    /// Forced moves that were left out may still end the round, and so change the scores.
    fn check_scores(&mut self, scores: &[i32]) -> Result<(), LoadError> {
        while let Some(mv) = self.forced_move().filter(|_| self.replay.game.scores() != scores) {
            if self.play(mv).is_err() {
                break;
            }
        }
        self.replay.check_scores(scores)
    }
}
