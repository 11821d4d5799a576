//! The rows of rounds and moves tell what the replayed matches do.

use std::ops::ControlFlow::{Break, Continue};

use domino_core::analysis::BotLevel::{Greedy, Random};
use domino_core::analysis::simulation::{
    Details, MoveRow, RoundRow, Series, Simulation, SimulationError, Watch,
};
use domino_core::play::{AnyEngine, Step};
use domino_core::scoring::RoundEnd;
use domino_core::{Game, Match, Move, Rules, Variant};

use crate::simulation::{rules, seated};

pub fn move_rows(simulation: &Simulation, matches: u64) -> Vec<MoveRow<Move>> {
    let mut rows = Vec::new();
    let mut keep = |row: &MoveRow<Move>| {
        rows.push(*row);
        Continue(())
    };
    let summary = simulation.run_detailed(0..matches, Watch::new(), Details::Moves(&mut keep));
    assert_eq!(summary, simulation.run(matches));
    rows
}

pub fn round_rows(simulation: &Simulation, matches: u64) -> Vec<RoundRow> {
    let mut rows = Vec::new();
    let mut keep = |row: &RoundRow| {
        rows.push(*row);
        Continue(())
    };
    let summary = simulation.run_detailed(0..matches, Watch::new(), Details::Rounds(&mut keep));
    assert_eq!(summary, simulation.run(matches));
    rows
}

fn lone_winner(game: &Game) -> Option<u8> {
    let winners: Vec<_> = game.outcome().unwrap().winners().collect();
    (winners.len() == 1).then(|| winners[0] as u8)
}

fn assert_rows_tell(game: &Game, rounds: &[RoundRow], moves: &[MoveRow<Move>]) {
    let rules = game.rules();
    let sides = rules.sides();
    let mut again = Match::from(game.engine());
    let mut moves = moves.iter();
    assert_eq!(rounds.len(), game.rounds().len(), "{rules}");
    for (record, round) in game.rounds().zip(rounds) {
        let at_deal = again.scores().to_vec();
        again.deal(&record.deal().into(), |_| {}).unwrap();
        let mut movers = Vec::new();
        for &step in record.steps() {
            if let Step::Roll(dice) = step {
                again.roll(dice, |_| {}).unwrap();
            }
            let Step::Move(seat, mv) = step else { continue };
            let row = moves.next().unwrap();
            let side = rules.seating().side(seat);
            let before = again.scores()[side];
            assert_eq!(row.choices as usize, again.legal_moves().len(), "{rules}");
            again.play(mv, |_| {}).unwrap();
            assert_eq!((row.round, row.turn), (round.round, movers.len() as u32), "{rules}");
            assert_eq!((row.seat, row.side, row.mv), (seat as u8, side as u8, mv), "{rules}");
            assert_eq!(&row.scores[..sides], again.scores(), "{rules}");
            assert_eq!(row.points, again.scores()[side] - before, "{rules}");
            assert_eq!(row.winner, lone_winner(game), "{rules}");
            movers.push(row.seat);
        }
        assert_eq!(usize::from(round.round), again.round());
        assert_eq!(
            (round.first_mover, round.moves),
            (movers.first().copied(), movers.len() as u32)
        );
        assert_eq!(round.blocked, again.round_end() == Some(RoundEnd::Blocked));
        assert_eq!(round.round_winner.map(usize::from), again.round_winner());
        assert_eq!((round.winner, &round.scores[..sides]), (lone_winner(game), again.scores()));
        assert!((0..sides).all(|side| at_deal[side] + round.points[side] == round.scores[side]));
    }
    assert_eq!(moves.next(), None);
}

#[test]
fn rows_tell_the_replayed_match_in_every_variant() {
    for variant in Variant::all() {
        let simulation = seated(&variant.rules(), &[Random]).seed(3);
        let game = simulation.replay(0).unwrap();
        assert_rows_tell(&game, &round_rows(&simulation, 1), &move_rows(&simulation, 1));
    }
}

#[test]
fn rows_come_in_order_on_any_number_of_threads() {
    let simulation = seated(&rules("blitz"), &[Greedy, Random]).paired(true);
    let moves = move_rows(&simulation, 60);
    assert!(moves.is_sorted_by_key(|row| (row.index, row.round, row.turn)));
    assert!(moves.iter().all(|row| u64::from(row.bot) == (u64::from(row.seat) + row.index) % 2));
    assert_eq!(move_rows(&simulation.clone().threads(3), 60), moves);
    assert_eq!(round_rows(&simulation.clone().threads(3), 60), round_rows(&simulation, 60));
}

#[test]
fn a_closure_for_rows_can_cancel() {
    for threads in [1, 3] {
        let simulation = seated(&rules("block"), &[Random]).threads(threads);
        let mut stop = |_: &RoundRow| Break(());
        let run = simulation.run_detailed(0..1 << 30, Watch::new(), Details::Rounds(&mut stop));
        assert_eq!(run, Err(SimulationError::Cancelled));
    }
}

#[test]
fn a_series_gives_the_rows_of_a_simulation() {
    let rules = Rules::new("muggins").unwrap();
    let series = Series::new(Match::from(AnyEngine::from(&rules)), [Greedy; 2]).unwrap();
    let mut rounds = Vec::new();
    let mut keep = |row: &RoundRow| {
        rounds.push(*row);
        Continue(())
    };
    series.run_detailed(0..2, Watch::new(), Details::Rounds(&mut keep)).unwrap();
    let mut moves = Vec::new();
    let mut keep = |row: &MoveRow<Move>| {
        moves.push(*row);
        Continue(())
    };
    series.run_detailed(0..2, Watch::new(), Details::Moves(&mut keep)).unwrap();
    let simulation = seated(&rules, &[Greedy]);
    assert_eq!((rounds, moves), (round_rows(&simulation, 2), move_rows(&simulation, 2)));
}
