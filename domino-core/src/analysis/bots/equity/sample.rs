//! Rounds of self-play, kept as their awards so that they can be pegged again from any score.

use alloc::{collections::BTreeMap, vec::Vec};

use crate::base::MAX_SEATS;
use crate::base::random::FastRng;
use crate::base::short_sort::ShortSort;
use crate::moves::Move;
use crate::play::{AnyEngine, Match};
use crate::round::{Event, Phase, ScorerFailed, Standing};
use crate::scoring::{AwardReason, Carry, Pegs};

/// Sampling stops at whichever comes first.
const MOST_ROUNDS: usize = 1024;
const MOST_MOVES: usize = 24_000;

/// The move of the seat to move; none if a scorer fails.
pub(crate) type Chooser<'a> = &'a mut dyn FnMut(&Match<AnyEngine>) -> Option<Move>;

/// An award. Sides are counted from the one that led the round.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Gain {
    pub side: usize,
    pub points: i32,
    /// The other gains that the side could have had. They are noted only where it may come to want
    /// one, as for an exact finish.
    pub declined: Vec<i32>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct SampledRound {
    /// The side that led; 0 in every round where the sides are alike.
    pub leader: usize,
    pub gains: Vec<Gain>,
    /// The side that leads next; none if the tiles or a lot will decide.
    pub next_leader: Option<usize>,
}

impl SampledRound {
    fn totals(&self) -> [f32; MAX_SEATS] {
        let mut totals = [0.0; MAX_SEATS];
        self.gains.iter().for_each(|gain| totals[gain.side] += gain.points as f32);
        totals
    }
}

#[derive(Clone, Debug)]
pub(super) struct Sample {
    /// Each different round, with how often it was played.
    pub rounds: Vec<(SampledRound, f32)>,
    pub count: u32,
    /// No side scores more than another for being the side that it is.
    pub sides_are_alike: bool,
    sides: usize,
}

impl Sample {
    /// The same for the same engine and choices. Each round starts from no score.
    pub fn play(engine: AnyEngine, choose: Chooser<'_>) -> Result<Self, ScorerFailed> {
        let mut player = Player { game: engine.into(), choose, rng: FastRng::new(0), moves: 0 };
        let mut played = Vec::new();
        while played.len() < MOST_ROUNDS && player.moves < MOST_MOVES {
            played.push(player.play_round()?);
        }
        let sides = player.game.rules().sides();
        let sides_are_alike = sides > 2 || !two_sides_differ(&played);
        let count = played.len() as u32;
        let mut rounds = BTreeMap::<_, f32>::new();
        for mut round in played {
            round.leader = if sides_are_alike { 0 } else { round.leader };
            *rounds.entry(round).or_default() += 1.0;
        }
        Ok(Self { rounds: rounds.into_iter().collect(), count, sides_are_alike, sides })
    }

    /// The points of every award, with how often it was made.
    pub fn points(&self) -> impl Iterator<Item = (i32, f32)> {
        let rounds = self.rounds.iter();
        rounds.flat_map(|(round, times)| round.gains.iter().map(|gain| (gain.points, *times)))
    }

    fn mean(&self, of: impl Fn(&SampledRound) -> f32) -> f32 {
        self.rounds.iter().map(|(round, times)| times * of(round)).sum::<f32>() / self.count as f32
    }

    /// The mean square of what one side gains on another in a round.
    pub fn variance(&self) -> f32 {
        self.mean(|round| {
            let totals = &round.totals()[..self.sides];
            let mean = totals.iter().sum::<f32>() / self.sides as f32;
            let spread: f32 = totals.iter().map(|total| (total - mean) * (total - mean)).sum();
            2.0 * spread / (self.sides - 1) as f32
        })
    }

    /// What leading a round gains on another side, the leads that follow from it included.
    pub fn worth_of_the_lead(&self) -> f32 {
        let others = (self.sides - 1) as f32;
        let edge = self.mean(|round| {
            let totals = round.totals();
            totals[0] - totals[1..].iter().sum::<f32>() / others
        });
        let kept = self.mean(|round| match round.next_leader {
            Some(0) => 1.0,
            Some(_) => -1.0 / others,
            None => 0.0,
        });
        // A lead that is always kept would add up without end.
        edge / (1.0 - kept.min(0.5))
    }
}

/// Whether, on leading, one side gains more than the other, or scores more often, by far more than
/// luck explains.
fn two_sides_differ(rounds: &[SampledRound]) -> bool {
    const ERRORS: f32 = 5.0;
    let differ_in = |worth: fn(&Gain) -> f32| {
        let edge = |round: &SampledRound| {
            let signed = |gain: &Gain| if gain.side == 0 { worth(gain) } else { -worth(gain) };
            round.gains.iter().map(signed).sum::<f32>()
        };
        let [(first, first_doubt), (second, second_doubt)] = [0, 1].map(|leader| {
            let edges = || rounds.iter().filter(|round| round.leader == leader).map(edge);
            let count = edges().count() as f32;
            let mean = edges().sum::<f32>() / count;
            (mean, edges().map(|edge| (edge - mean) * (edge - mean)).sum::<f32>() / (count * count))
        });
        // It is false of a side that never led, whose mean is not a number.
        (first - second).abs() > ERRORS * libm::sqrtf(first_doubt + second_doubt)
    };
    differ_in(|gain| gain.points as f32) || differ_in(|_| 1.0)
}

struct Player<'a> {
    game: Match<AnyEngine>,
    choose: Chooser<'a>,
    rng: FastRng,
    moves: usize,
}

impl Player<'_> {
    fn play_round(&mut self) -> Result<SampledRound, ScorerFailed> {
        let mut gains = Vec::new();
        // The steps are legal, so only a scorer can refuse them.
        let dealt = self.game.deal_from(&mut self.rng, |event| gains.extend(gain_of(event)));
        dealt.map_err(|_| ScorerFailed)?;
        while let Some(seat) = self.game.to_move() {
            if self.game.phase() == Phase::Roll {
                self.game.roll_from(&mut self.rng, |_| {}).map_err(|_| ScorerFailed)?;
            }
            self.play_move(self.game.setup().seating.side(seat), &mut gains)?;
        }

        let setup = self.game.setup();
        let sides = setup.seating.sides();
        let leader = setup.seating.side(self.game.deal.leader());
        let from_leader = |side: usize| (side + sides - leader) % sides;
        gains.iter_mut().for_each(|gain| gain.side = from_leader(gain.side));
        let next_leader = setup.next_leading_side(self.game.progress()).map(from_leader);
        self.clear_the_board();
        Ok(SampledRound { leader, gains, next_leader })
    }

    fn play_move(&mut self, side: usize, gains: &mut Vec<Gain>) -> Result<(), ScorerFailed> {
        let mv = (self.choose)(&self.game).ok_or(ScorerFailed)?;
        let mut declined = self.offers(side);
        let first = gains.len();
        self.game.play(mv, |event| gains.extend(gain_of(event))).map_err(|_| ScorerFailed)?;
        self.moves += 1;
        if let Some(gain) = gains.get_mut(first).filter(|gain| gain.side == side) {
            declined.retain(|&points| points != gain.points);
            gain.declined = declined;
        }
        Ok(())
    }

    /// What the mover's `side` could gain without ending the round.
    fn offers(&self, side: usize) -> Vec<i32> {
        let setup = self.game.setup();
        if !setup.board.is_uneven() || !setup.profile.scores_in_play {
            return Vec::new();
        }
        let round = self.game.dyn_round();
        let hands = round.hands();
        let moves = self.game.legal_moves();
        let after = moves.iter().map(|&mv| round.suppose(&hands, &self.game.deal, mv));
        let mut offers: Vec<_> = (after.filter(|after| after.end.is_none()))
            .map(|after| after.scores()[side] - self.game.scores()[side])
            .filter(|&points| points > 0)
            .collect();
        offers.sort_short();
        offers.dedup();
        offers
    }

    /// Takes the points away, and keeps the rest of what one round hands on to the next.
    fn clear_the_board(&mut self) {
        if self.game.phase() == Phase::Over {
            return self.game.reset(Standing::default());
        }
        let progress = self.game.0.round.0.progress_mut();
        progress.pegs = Pegs::default();
        progress.carry = Carry::default();
    }
}

/// Hops are left out, since the board adds them again.
fn gain_of(event: Event) -> Option<Gain> {
    let (Event::Awarded { award, .. } | Event::Voided { award, .. }) = event else { return None };
    let gain = Gain { side: award.side(), points: award.points(), declined: Vec::new() };
    (award.reason() != AwardReason::Hop).then_some(gain)
}
