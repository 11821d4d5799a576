//! Starting a match, and dealing a round.

use arrayvec::ArrayVec;
use domino_core::internal::{MAX_SCORE, below, shuffle_front, shuffler};
use domino_core::play::ScoresError;
use domino_core::rand_core::Rng;
use domino_core::round::DealError;
use domino_core::{Dealer, MAX_SEATS, Phase, Tile};

use super::{Event, Match, Stage, Standing, View};
use crate::rules::{Rules, System};
use crate::tiles::{TileBag, chinese};

impl Match {
    /// A match under these rules, waiting for its first deal.
    pub fn new(rules: &Rules) -> Self {
        Self(View::undealt(*rules, Standing::default()))
    }

    /// Starts again from these scores, by side. Each must lie below any target.
    pub fn restart(&mut self, scores: &[i32]) -> Result<(), ScoresError> {
        let sides = self.rules.sides();
        if scores.len() != sides {
            return Err(ScoresError::Count { given: scores.len(), sides });
        }
        let min = -MAX_SCORE;
        let max = self.rules.target().unwrap_or(MAX_SCORE) - 1;
        let mut standing = Standing::default();
        for (side, &score) in scores.iter().enumerate() {
            if score < min || score > max {
                return Err(ScoresError::OutOfRange { side, score, min, max });
            }
            standing.scores[side] = score;
        }
        self.0 = View::undealt(self.rules, standing);
        Ok(())
    }

    /// Has `dealer` deal the next round if a deal is due, and says whether one was.
    pub fn serve(&mut self, dealer: &Dealer, on_event: impl FnMut(Event)) -> bool {
        self.phase == Phase::Deal
            && self.deal_from(&mut shuffler(dealer, self.round() + 1), on_event).is_ok()
    }

    /// Starts the next round with a deal shuffled by `rng`.
    pub fn deal_from<G: Rng + ?Sized>(
        &mut self,
        rng: &mut G,
        mut on_event: impl FnMut(Event),
    ) -> Result<(), DealError> {
        let mut standing = self.standing_for_deal()?;
        let (hands, lot) = self.rules.shuffle(standing.round.into(), rng);
        standing.leader = lot.unwrap_or(standing.leader);
        self.begin(standing, hands, &mut on_event);
        Ok(())
    }

    /// Starts the next round with the host's full `hands`, by seat. What is left is the widow, or
    /// unused. The `leader` must be named in round 1, and follows from the rules after that.
    pub fn deal<H: AsRef<[Tile]>>(
        &mut self,
        hands: &[H],
        leader: Option<usize>,
        mut on_event: impl FnMut(Event),
    ) -> Result<(), DealError> {
        let mut standing = self.standing_for_deal()?;
        let hands = check_hands(&self.rules, hands)?;
        let players = self.rules.players();
        let required = usize::from(standing.leader);
        match leader {
            Some(seat) if seat >= players => return Err(DealError::NoSuchLeader { seat, players }),
            Some(seat) if standing.round == 1 => standing.leader = seat as u8,
            Some(given) if given != required => {
                return Err(DealError::WrongLeader { given, required });
            }
            None if standing.round == 1 => return Err(DealError::LeaderNeeded),
            _ => {}
        }
        self.begin(standing, hands, &mut on_event);
        Ok(())
    }

    fn standing_for_deal(&self) -> Result<Standing, DealError> {
        if self.phase != Phase::Deal {
            return Err(DealError::WrongPhase(self.phase));
        }
        Ok(self.next_standing())
    }

    /// Starts a round from `standing` with hands that suit the rules.
    pub(crate) fn begin(
        &mut self,
        standing: Standing,
        hands: [TileBag; MAX_SEATS],
        report: &mut impl FnMut(Event),
    ) {
        let rules = self.rules;
        self.0 = View::opening(rules, standing);
        self.0.hands = hands;
        if rules.has_widow() {
            self.0.widow =
                hands.into_iter().fold(rules.tiles(), |rest, hand| rest - hand).highest();
        }
        report(Event::RoundStarted { round: self.round(), leader: standing.leader.into() });
        for (seat, &hand) in hands[..rules.players()].iter().enumerate() {
            report(Event::Dealt { seat, size: hand.len(), tiles: Some(hand) });
        }
    }
}

impl View {
    /// A round before its first move, with the tiles still to be filled in.
    pub(crate) fn opening(rules: Rules, standing: Standing) -> Self {
        let mut view = Self::undealt(rules, standing);
        view.phase = Phase::Move;
        view.hand_sizes[..rules.players()].fill(rules.hand_size() as u8);
        match rules.system() {
            System::Counters | System::Tricks => view.stage = Stage::Auction,
            System::Stacks => view.stage = Stage::Trick,
            System::Splits => {
                view.stage = Stage::Split;
                view.to_move = view.seat_after(standing.leader);
            }
        }
        view
    }
}

impl Rules {
    /// The hands of `round`, and in the first round the leader.
    pub(crate) fn shuffle<G: Rng + ?Sized>(
        &self,
        round: usize,
        rng: &mut G,
    ) -> ([TileBag; MAX_SEATS], Option<u8>) {
        let players = self.players();
        let hand_size = self.hand_size();
        // Seeded deals depend on the order of these tiles and draws, so it never changes.
        let mut tiles: ArrayVec<Tile, { chinese::SET.len() }> = self.tiles().iter().collect();
        shuffle_front(rng, &mut tiles, players * hand_size);
        let lot = (round == 1).then(|| below(rng, players) as u8);
        let mut hands = [TileBag::EMPTY; MAX_SEATS];
        for (hand, tiles) in hands[..players].iter_mut().zip(tiles.chunks(hand_size)) {
            *hand = TileBag::of(tiles);
        }
        (hands, lot)
    }

    /// The round after which no match goes on.
    #[cfg(feature = "alloc")]
    pub(crate) fn last_round(&self) -> usize {
        self.rounds().unwrap_or(Self::ROUND_LIMIT)
    }

    /// Whether the tile that is left after the deal goes to the bidder.
    pub(crate) fn has_widow(&self) -> bool {
        self.system() == System::Tricks
    }
}

fn check_hands<H: AsRef<[Tile]>>(
    rules: &Rules,
    given: &[H],
) -> Result<[TileBag; MAX_SEATS], DealError> {
    let hand_size = rules.hand_size();
    if given.len() != rules.players() {
        return Err(DealError::HandCount { given: given.len(), players: rules.players() });
    }
    let mut rest = rules.tiles();
    let mut hands = [TileBag::EMPTY; MAX_SEATS];
    for (seat, hand) in given.iter().map(H::as_ref).enumerate() {
        if hand.len() != hand_size {
            return Err(DealError::HandSize { seat, given: hand.len(), hand_size });
        }
        for &tile in hand {
            match rules.tiles().count(tile) {
                _ if rest.contains(tile) => rest -= tile.into(),
                0 => return Err(DealError::OutsideSet { tile }),
                1 => return Err(DealError::Twice { tile }),
                _ => return Err(DealError::Thrice { tile }),
            }
        }
        hands[seat] = TileBag::of(hand);
    }
    Ok(hands)
}
