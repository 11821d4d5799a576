//! What a scorer of a stranger's can do beyond points for placements, and what happens when it errs.

use domino_core::analysis::Solver;
use domino_core::round::MoveError;
use domino_core::scoring::{
    AwardReason, Awards, PassContext, PlacementContext, RoundContext, Scorer, StandardScorer,
};
use domino_core::{Engine, Event, FastRng, Game};

use crate::any_rules::below;
use crate::positions::rules;

/// The rules of `dominican`, written as a scorer for `partnership`.
#[derive(Clone)]
struct Dominican;

impl Dominican {
    /// The seat that went out, or else the lighter of the blocker and the seat after it.
    fn winning_seat(round: &RoundContext<'_>) -> Option<usize> {
        let seating = round.seating();
        let last = round.last_seat()?;
        if round.went_out().is_some() {
            return Some(last);
        }
        let merit = |&seat: &usize| {
            (round.hands()[seat].pips(), seating.side(seat) != seating.side(round.leader()))
        };
        [last, seating.next(last)].into_iter().min_by_key(merit)
    }
}

impl Scorer for Dominican {
    /// The passes since the last placement.
    type State = usize;

    fn placement(&self, passes: &mut usize, placed: &PlacementContext<'_>, awards: &mut Awards) {
        if let (2, 1, Some(leader)) = (placed.tiles_on_table(), *passes, placed.previous_seat()) {
            awards.give_for(placed.seating().side(leader), 25, "salida");
        }
        *passes = 0;
    }

    fn pass(&self, passes: &mut usize, passed: &PassContext<'_>, awards: &mut Awards) {
        *passes = passed.passes_in_a_row();
        if let (3, Some(placer)) = (*passes, passed.previous_seat()) {
            awards.give_for(passed.seating().side(placer), 25, "pase corrido");
        }
    }

    fn round_winner(&self, _: &usize, round: &RoundContext<'_>) -> Option<usize> {
        Self::winning_seat(round).map(|seat| round.seating().side(seat))
    }

    fn next_leader(&self, _: &usize, round: &RoundContext<'_>) -> Option<usize> {
        Self::winning_seat(round).filter(|_| round.went_out().is_none())
    }

    fn round_end(&self, _: &mut usize, round: &RoundContext<'_>, awards: &mut Awards) {
        let (Some(winner), Some(tile)) = (round.winner(), round.last_tile()) else { return };
        awards.give(winner, round.pips().iter().sum(), AwardReason::PipsLeft);
        let shown = |[a, b]: [u8; 2]| a != b && tile.other(a) == Some(b);
        if round.ends_before().is_some_and(shown) {
            awards.join(winner, 25, AwardReason::BothEndsBonus);
        }
    }
}

#[test]
fn a_scorer_can_play_dominican_on_partnership() {
    let engine = Engine::new(&rules("partnership next_lead=winner target=200"));
    let rng = &mut FastRng::new(1);
    let mut labels = std::collections::BTreeSet::new();
    for seed in 0..60 {
        let mut built_in = Game::new(&rules("dominican"), seed);
        let mut own =
            Game::builder(engine.clone().with_scorer(Dominican)).seed(seed).build().unwrap();
        while built_in.to_move().is_some() {
            let moves = built_in.legal_moves();
            let mv = moves[below(rng, moves.len())];
            built_in.play(mv).unwrap();
            for event in own.play(mv).unwrap() {
                if let Event::Awarded { award, .. } = event {
                    labels.extend(award.label().map(|_| award.to_string()));
                }
            }
            assert_eq!((own.scores(), own.to_move()), (built_in.scores(), built_in.to_move()));
        }
        assert_eq!(own.outcome(), built_in.outcome());
    }
    assert_eq!(Vec::from_iter(labels), ["25 for pase corrido", "25 for salida"]);
}

#[derive(Clone, Copy, Debug)]
enum Mistake {
    Winner,
    Leader,
    Label(&'static str),
    Points(i32),
}

impl Scorer for Mistake {
    type State = ();

    fn placement(&self, _: &mut (), _: &PlacementContext<'_>, awards: &mut Awards) {
        match *self {
            Self::Label(label) => awards.give_for(0, 1, label),
            Self::Points(points) => {
                awards.give(0, points, AwardReason::Custom);
                awards.give(1, points, AwardReason::Custom);
            }
            Self::Winner | Self::Leader => {}
        }
    }

    fn round_winner(&self, _: &(), _: &RoundContext<'_>) -> Option<usize> {
        matches!(self, Self::Winner).then_some(2)
    }

    fn next_leader(&self, _: &(), _: &RoundContext<'_>) -> Option<usize> {
        matches!(self, Self::Leader).then_some(2)
    }
}

#[test]
fn a_scorers_mistake_refuses_the_move_and_changes_nothing() {
    for mistake in [
        Mistake::Winner,
        Mistake::Leader,
        Mistake::Label(""),
        Mistake::Label("two\nlines"),
        Mistake::Label("a label of more than thirty-two bytes"),
        Mistake::Points(600_000_000),
        Mistake::Points(-600_000_000),
        Mistake::Points(i32::MAX),
    ] {
        let engine = Engine::new(&rules("block target=none rounds=2 below_zero=true"));
        let mut game = Game::builder(engine.with_scorer(mistake)).seed(1).build().unwrap();
        let error = loop {
            let before = game.to_json();
            if let Err(error) = game.play(game.legal_moves()[0]) {
                assert_eq!(game.to_json(), before, "{mistake:?}");
                break error;
            }
        };
        assert!(matches!(error, MoveError::Scorer(_)), "{mistake:?}: {error}");
    }
}

/// The standard points for a round, from a scorer that does not say that it has no others.
#[derive(Clone)]
struct AtTheEnd(StandardScorer);

impl Scorer for AtTheEnd {
    type State = ();

    fn placement(&self, _: &mut (), _: &PlacementContext<'_>, _: &mut Awards) {}

    fn round_end(&self, _: &mut (), round: &RoundContext<'_>, awards: &mut Awards) {
        self.0.round_end(&mut (), round, awards);
    }
}

#[test]
fn a_cut_search_rolls_out_a_scorer_that_scores_only_at_the_end() {
    // Too many tiles for an attempt on the whole round, so every value is an estimate.
    let rules = rules("cuban");
    let values = |game: &Game| {
        let mut solver = Solver::new(game).unwrap().every_move();
        while solver.solution().depth() == 0 {
            solver.advance(1).unwrap();
        }
        let solution = solver.solution();
        assert!(!solution.is_exact());
        solution.moves().iter().map(|each| each.value).collect::<Vec<_>>()
    };
    let engine = Engine::new(&rules).with_scorer(AtTheEnd(rules.scorer()));
    let own = values(&Game::builder(engine).seed(1).build().unwrap());
    assert_ne!(own.first(), own.last());
    assert_eq!(own, values(&Game::new(&rules, 1)));
}
