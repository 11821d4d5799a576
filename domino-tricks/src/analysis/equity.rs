//! The chance of winning a match, from the scores between two rounds.

use domino_core::internal::share;

use crate::round::View;
use crate::rules::{Rules, Scoring, System};

/// How the scores move in a round between sensible players.
struct Pace {
    /// With one round left, a lead of this much makes a side e times as likely to win.
    telling_lead: f32,
    /// What a side that is doing well gains in a round.
    gain: f32,
}

impl Pace {
    fn of(rules: &Rules) -> Self {
        match (rules.system(), rules.scoring()) {
            (System::Counters, Scoring::Marks) => Self { telling_lead: 0.6, gain: 0.5 },
            (System::Counters, Scoring::Points) => Self { telling_lead: 20.0, gain: 25.0 },
            (System::Tricks, _) => Self { telling_lead: 2.2, gain: 2.0 },
            (System::Stacks, _) => Self { telling_lead: 9.0, gain: 0.0 },
            (System::Splits, _) => Self { telling_lead: 1.2, gain: 0.0 },
        }
    }
}

/// The scores are taken to wander at random for as many rounds as are likely to be left.
pub(super) fn chance(view: &View, side: usize) -> f32 {
    if let Some(outcome) = view.outcome() {
        return share(outcome, side);
    }
    let Some(&own) = view.scores().get(side) else { return 0.0 };
    let pace = Pace::of(&view.rules);
    let scale = pace.telling_lead * libm::sqrtf(rounds_left(view, pace.gain));
    let odds_against = |&other: &i32| libm::expf((other as f32 - own as f32) / scale);
    1.0 / view.scores().iter().map(odds_against).sum::<f32>()
}

fn rounds_left(view: &View, gain: f32) -> f32 {
    let last = view.rules.rounds().unwrap_or(Rules::ROUND_LIMIT);
    let by_number = last.saturating_sub(view.round()) as f32;
    let top = view.scores().iter().copied().max().unwrap_or(0);
    let by_target = |target: i32| (target as f32 - top as f32) / gain;
    view.rules.target().map_or(by_number, by_target).min(by_number).max(1.0)
}
