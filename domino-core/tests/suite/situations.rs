//! The situations that house rules bring about, so that a test can show that it met them.

use std::collections::BTreeSet;

use domino_core::play::Step;
use domino_core::scoring::AwardReason;
use domino_core::{Event, Game, Move, Rules};

use crate::positions::rules;

/// Rules with short rounds, under which each situation is common.
pub fn house_rules() -> [Rules; 9] {
    [
        "jamaican set=3 hand_size=2 tie_carry=plus-one rounds=20",
        "haitian set=3 hand_size=2 rounds=12",
        "kozel hand_size=2 opening_score=5 rounds=12",
        "kozel set=3 hand_size=2 opening_score=3 lead_after_block=as-first rounds=12",
        "mexican-train-run set=6 players=3 hand_size=5 draw=free rounds=3",
        "french hand_size=3 target=40 rounds=6",
        "partnership redeal_doubles=4 rounds=2",
        "draw draw=free hand_size=3 lead_double=true players=3 reserve=12 rounds=5",
        "block players=8 hand_size=2 matching=sum match_number=12 tie_carry=double rounds=8 \
         round_points=win",
    ]
    .map(rules)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Situation {
    PassedLead,
    SkippedLeader,
    Wipe,
    PlayOff,
    CarriedTie,
    Run,
    StoppedRun,
    FreeDraw,
    Redeal,
}

#[derive(Default)]
pub struct Situations(BTreeSet<Situation>);

impl Situations {
    /// Makes a move in a seeded game, and notes what it meets.
    pub fn play(&mut self, game: &mut Game, mv: Move) {
        let has_choice = game.legal_moves().len() > 1;
        let placer = match game.steps().last() {
            Some(Step::Move(seat, Move::Place(placement))) if !placement.tile().is_double() => {
                Some(seat)
            }
            _ => None,
        };
        let is_run = game.rules().opening_run() && placer == game.to_move();
        self.note(Situation::Run, is_run && mv != Move::Pass);
        self.note(Situation::StoppedRun, is_run && mv == Move::Pass);
        self.note(Situation::PassedLead, game.table().is_empty() && mv == Move::Pass);
        self.note(Situation::FreeDraw, has_choice && mv == Move::Draw);
        self.note(Situation::Redeal, game.history().len() == 1 && was_dealt_again(game));
        self.note(Situation::SkippedLeader, game.table().is_empty() && skipped_a_seat(game));
        for event in game.play(mv).unwrap() {
            self.note(Situation::Wipe, matches!(event, Event::Wiped { .. }));
            if let Event::Awarded { award, .. } = event {
                let has = |wanted| award.reasons().any(|reason| reason == wanted);
                self.note(Situation::PlayOff, has(AwardReason::OneAll));
                self.note(Situation::CarriedTie, has(AwardReason::TieCarry));
            }
        }
    }

    fn note(&mut self, situation: Situation, is_met: bool) {
        self.0.extend(is_met.then_some(situation));
    }

    #[track_caller]
    pub fn assert_all_met(&self) {
        assert_eq!(self.0.len(), Situation::Redeal as usize + 1, "only {:?} were met", self.0);
    }
}

fn was_dealt_again(game: &Game) -> bool {
    if game.rules().redeal_doubles() == 0 {
        return false;
    }
    let lenient = game.rules().to_builder().option("redeal_doubles", "0").build().unwrap();
    let first = Game::builder(lenient).dealer(*game.dealer().unwrap()).build().unwrap();
    first.dealt(0) != game.dealt(0)
}

fn skipped_a_seat(game: &Game) -> bool {
    game.rules().lead_double() && due_leader(game).is_some_and(|due| Some(due) != game.leader())
}

/// The seat that the round before made due to lead, if it made one.
pub fn due_leader(game: &Game) -> Option<usize> {
    let data = serde_json::to_value(game.view(0).unwrap()).unwrap();
    serde_json::from_value(data["start"]["leader"].clone()).unwrap()
}
