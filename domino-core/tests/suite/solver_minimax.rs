//! The solver against minimax, which prunes nothing and merges no two positions that differ.

use std::collections::HashMap;

use domino_core::analysis::{MatchResult, Solution, Solver, analyze, solve};
use domino_core::layouts::{Layout, OpenEnd, Placement, Start, Turn};
use domino_core::play::AnyEngine;
use domino_core::round::{Deal, Outcome, Position};
use domino_core::rules::{Draw, LayoutKind, RulesBuilder};
use domino_core::scoring::{
    AwardReason, Awards, CornerRule, Fours, Goal, PassContext, PlacementContext, RoundContext,
    RoundPoints, Scorer,
};
use domino_core::tiles::{AnySet, DominoSet};
use domino_core::{Budget, End, Engine, FastRng, Game, Match, Move, Rules, TileSet, Variant};
use proptest::prelude::*;

use crate::any_rules::below;
use crate::positions::rules;
use crate::strategies::{Choices, Mix, choices, config, mixes, seeds};

/// For side 0: 1 for winning the match and -1 for losing it, and then its lead.
type Value = (i64, i64);

fn value_at(rules: &Rules, scores: &[i32], outcome: Option<Outcome>) -> Value {
    let lead = i64::from(scores[0]) - i64::from(scores[1]);
    let result = outcome.and_then(|outcome| outcome.winner()).map_or(0, |side| 1 - 2 * side as i64);
    (result, if rules.goal() == Goal::Low { -lead } else { lead })
}

fn best_for(rules: &Rules, seat: usize, values: Vec<Value>) -> Option<Value> {
    if rules.seating().side(seat) == 0 {
        values.into_iter().max()
    } else {
        values.into_iter().min()
    }
}

/// None if it would take more than `nodes`.
fn minimax(game: &Match<AnyEngine>, nodes: &mut u32) -> Option<Value> {
    *nodes = nodes.checked_sub(1)?;
    let Some(seat) = game.to_move() else {
        return Some(value_at(game.rules(), game.scores(), game.outcome()));
    };
    let moves = game.legal_moves().to_vec();
    let values = moves.into_iter().map(|mv| minimax(&after(game, mv), nodes));
    best_for(game.rules(), seat, values.collect::<Option<_>>()?)
}

/// Boxed, since minimax goes as deep as a round is long.
#[inline(never)]
fn after(game: &Match<AnyEngine>, mv: Move) -> Box<Match<AnyEngine>> {
    let mut game = Box::new(game.clone());
    game.play(mv, |_| {}).unwrap();
    game
}

/// Checks every value, the best move and the line against `truth`, the value of each move.
fn check(game: &Match<AnyEngine>, truth: &HashMap<Move, Value>) {
    let rules = game.rules();
    let seat = game.to_move().unwrap();
    let sign = 1 - 2 * rules.seating().side(seat) as i64;
    let now = value_at(rules, game.scores(), None);
    let as_value = |result, value| {
        let won = [Some(MatchResult::Win), Some(MatchResult::Loss)].map(|r| i64::from(r == result));
        (sign * (won[0] - won[1]), now.1 + sign * value)
    };
    let best = best_for(rules, seat, truth.values().copied().collect()).unwrap();
    let check_best = |solution: &Solution| {
        assert!(solution.is_exact());
        assert_eq!(as_value(solution.result(), solution.value()), best, "{game:?}");
        assert_eq!((truth[&solution.best()], solution.line()[0]), (best, solution.best()));
        let end = solution.line().iter().fold(game.clone(), |game, &mv| *after(&game, mv));
        assert!(end.round_end().is_some(), "{solution} stops short in {game:?}");
        assert_eq!(value_at(rules, end.scores(), end.outcome()), best, "{solution} in {game:?}");
        assert_eq!(solution.result().is_some(), end.outcome().is_some());
    };
    check_best(&solve(game).unwrap());
    check_best(&Solver::new(game).unwrap().memory(0).run(Budget::unlimited()).unwrap());
    let analysis = analyze(game).unwrap();
    check_best(&analysis);
    let found = analysis.moves().iter().map(|each| (each.mv, as_value(each.result, each.value)));
    assert_eq!(&found.collect::<HashMap<_, _>>(), truth, "{game:?}");
    assert!(analysis.moves().iter().all(|each| each.exact));
}

/// Checks one position, from the first deal that leads to one which plain minimax can manage.
fn check_an_endgame(engine: impl Into<AnyEngine>, seed: u64, choices: &Choices) {
    let fresh = Match::from(engine.into());
    let rng = &mut FastRng::new(seed);
    let endgame = (0..200).find_map(|_| solved_endgame(fresh.clone(), rng, choices));
    let (game, truth) = endgame.expect("minimax solved no position of 200 rounds");
    check(&game, &truth);
}

/// Plays some rounds from scores short of a target or corner, and gives the earliest position of the
/// last that plain minimax can manage, with the value of each move.
fn solved_endgame(
    mut game: Match<AnyEngine>,
    rng: &mut FastRng,
    choices: &Choices,
) -> Option<(Match<AnyEngine>, HashMap<Move, Value>)> {
    let goals = [game.rules().corners(), game.rules().target().as_slice(), &[30]].concat();
    let scores = [(); 2].map(|()| goals[below(rng, goals.len())] - 1 - below(rng, 24) as i32);
    if game.restart(&scores).is_err() {
        assert_eq!(game.scores(), [0, 0]);
    }
    let mut past = Vec::new();
    // A later round can have a carried tie, a play-off or a lead to pass.
    for _ in 0..=below(rng, 3) {
        if game.outcome().is_some() {
            break;
        }
        game.deal_from(rng, |_| {}).unwrap();
        past.clear();
        while game.to_move().is_some() {
            let mv = choices.pick(past.len(), &game.legal_moves());
            past.push(game.clone());
            game = *after(&game, mv);
        }
    }
    let solved = past.iter().rev().map_while(|game| {
        let mut nodes = 800;
        let value_of = |mv| Some((mv, minimax(&after(game, mv), &mut nodes)?));
        Some((game, game.legal_moves().into_iter().map(value_of).collect::<Option<_>>()?))
    });
    solved.last().map(|(game, truth)| (game.clone(), truth))
}

fn is_accepted(rules: &Rules) -> bool {
    rules.sides() == 2 && !rules.dice()
}

/// While a seat may draw at will, even its last move has a tree too large for plain minimax.
fn with_few_free_draws(rules: Rules) -> Rules {
    if rules.draw() != Draw::Free {
        return rules;
    }
    let undealt = rules.tiles().len() - rules.players() * rules.hand_size();
    rules.to_builder().reserve(undealt.saturating_sub(4)).build().unwrap()
}

fn check_endgames(cases: u32, rules: impl Strategy<Value = Mix>) {
    proptest!(config(cases), |(Mix(rules) in rules, seed in seeds(), choices in choices())| {
        check_an_endgame(with_few_free_draws(rules), seed, &choices);
    });
}

#[test]
fn endgames_of_every_variant() {
    for variant in Variant::all() {
        let mut rules = variant.rules();
        if rules.sides() > 2 {
            rules = rules.to_builder().players(2).build().unwrap();
        }
        if is_accepted(&rules) {
            check_endgames(8, Just(Mix(rules)));
        }
    }
}

#[test]
fn endgames_of_mixed_rules() {
    check_endgames(300, mixes().prop_filter("the solver refuses them", |mix| is_accepted(&mix.0)));
}

/// Minimax over whole positions, which reaches deals large enough for many transpositions.
struct Exhaustive<'a, S: DominoSet, L: Layout, C: Scorer> {
    engine: &'a Engine<S, L, C>,
    deal: Deal,
    known: HashMap<Position<S, L, C>, Value>,
}

impl<S: DominoSet, L: Layout, C: Scorer> Exhaustive<'_, S, L, C> {
    fn after(&mut self, mut position: Position<S, L, C>, mv: Move) -> Value {
        let engine = self.engine;
        engine.play(&mut position, &self.deal, mv).unwrap();
        let Some(seat) = position.to_move() else {
            return value_at(engine.rules(), position.scores(), engine.outcome(&position));
        };
        if !self.known.contains_key(&position) {
            let moves = engine.legal_moves(&position);
            let values = moves.iter().map(|&mv| self.after(position, mv)).collect();
            self.known.insert(position, best_for(engine.rules(), seat, values).unwrap());
        }
        self.known[&position]
    }
}

fn check_a_deal<S: DominoSet, L: Layout, C: Scorer>(engine: &Engine<S, L, C>, rng: &mut FastRng) {
    let deal = engine.shuffle(rng);
    let mut game = Game::manual(engine.clone());
    game.deal(&(&deal).into()).unwrap();
    let start = engine.start(&deal).unwrap();
    let known = HashMap::new();
    let mut search = Exhaustive { engine, deal, known };
    let moves = engine.legal_moves(&start);
    if !moves.is_empty() {
        check(&game, &moves.iter().map(|&mv| (mv, search.after(start, mv))).collect());
    }
}

/// The tiles up to `highest`: few numbers make many orders of play meet.
fn small(rules: RulesBuilder, highest: u8) -> Engine {
    Engine::new(&rules.build().unwrap()).with_set(AnySet::from(TileSet::up_to(highest))).unwrap()
}

#[test]
fn whole_deals_in_which_pegs_meet_targets_and_corners() {
    let rng = &mut FastRng::new(3);
    let twists: [fn(RulesBuilder) -> RulesBuilder; 12] = [
        |rules| rules,
        |rules| rules.exact(false),
        |rules| rules.goal(Goal::Low),
        |rules| rules.rounds(1),
        |rules| rules.corners(&[4, 7]),
        |rules| rules.target(40).corners(&[3, 6, 9]).corner_rule(CornerRule::Race).rounds(1),
        |rules| rules.target(40).corners(&[3, 6]).corner_rule(CornerRule::RaceSkippable),
        |rules| rules.target(30).hops(&[3, 7, 16]),
        |rules| rules.fours(Fours::Penalty),
        |rules| rules.fours(Fours::Gift).round_points(RoundPoints::Own),
        |rules| rules.again_after_double(true),
        |rules| rules.hand_size(2).reserve(5).draw(Draw::One).round_points(RoundPoints::Mate),
    ];
    for twist in twists.repeat(5) {
        let rules =
            Rules::builder("fives-and-threes").hand_size(6).target(8 + below(rng, 8) as i32);
        check_a_deal(&small(twist(rules), 4), rng);
    }
}

/// Small two-sided games, which between them use every option that came after the first 42.
/// They are played on the double-four set, unless they name another.
const HOUSE_RULES: &[&str] = &[
    "block without=0-0,2-1 redeal_doubles=4",
    "kozel lead_tile=2-1",
    "block lead_double=true tie=lightest-tile double_blank=9 double_blank_when=always",
    "block round_points=all double_blank=25 double_blank_when=alone tie_carry=pips",
    "haitian tie=leader",
    "colombian pass_lead=true tie=leader lead_after_block=blocker opening_pass=3",
    "draw draw=free reserve=3 hand_size=4",
    "draw draw=one reserve=2 hand_size=4 round_winner=out-or-duel tie=not-blocker",
    "muggins draw=free reserve=3 hand_size=4 tie=blocker",
    "mexican-train players=2 hand_size=5 reserve=2 cover=anywhere",
    "mexican-train players=2 hand_size=6 draw=none cover=never",
    "mexican-train-run players=2 hand_size=5 reserve=2 double_out_doubles=true",
    "mexican-train-run players=4 teams=true draw=none round_points=win double_bonus=2",
    "french players=2 opening_toes=2 third_pass=7 target=30",
    "french teams=true arms=free opening_toes=3 finish_round=false",
    "sebastopol players=2 opening_toes=3 round_scale=up-to-five",
    "sniff draw=none hand_size=5 spinners=first-closed round_scale=down-to-five",
    "sniff draw=none hand_size=5 round_points=own-subtracted",
    "block double_bonus=20",
    "block blank_bonus=30 round_points=net round_scale=nearest-three",
    "block both_ends_bonus=25",
    "block both_ends_bonus=15 equal_ends=true round_winner=lightest-side",
    "block double_both_bonus=30 key_bonus=40",
    "block round_bonuses=10,20,5 tie_carry=double",
    "block round_points=own held_double_doubles=true",
    "block pass_points=2 all_pass=3 target=12",
    "dominican target=60",
    "fives-and-threes opening_score=3 exact=false target=12",
    "fives-and-threes finish_round=true exact=false target=6",
    "jamaican players=2 teams=false one_all=true target=3 tie_carry=plus-one",
    "bergen draw=none target=7",
    "blitz play_points=multiples-pegged divisors=2,7 matching=difference match_number=1",
    "muggins draw=none play_points=multiples divisors=4,6 matching=sum match_number=4",
];

#[test]
fn every_house_rule_in_endgames_and_whole_deals() {
    let rng = &mut FastRng::new(6);
    let on_a_small_set = |text: &&str| rules(&format!("{text} ").replacen(' ', " set=4 ", 1));
    let games: Vec<_> = HOUSE_RULES.iter().map(on_a_small_set).collect();
    let plain = Rules::new("block").unwrap();
    for (name, default) in plain.options().skip(42) {
        let is_used = |rules: &Rules| rules.option(name) != Ok(default);
        assert!(games.iter().any(is_used), "no game here uses {name}");
    }
    for rules in games {
        // A whole deal grows quickly with the ends and with the tiles to draw.
        let is_narrow = rules.layout() == LayoutKind::Line && rules.draw() != Draw::Free;
        let hand_size = rules.hand_size().min(if is_narrow { 6 } else { 3 });
        let reserve = rules.tiles().len() - rules.players() * hand_size;
        let smaller = rules.to_builder().hand_size(hand_size).reserve(reserve.saturating_sub(3));
        let engine = Engine::new(&smaller.build().unwrap());
        for _ in 0..8 {
            check_a_deal(&engine, rng);
        }
        check_endgames(12, Just(Mix(rules)));
    }
}

/// Three ends, of which a double closes its own until somebody passes. A blank moves again.
#[derive(Clone)]
struct Gates;

impl Layout for Gates {
    type State = [(u8, bool); 3];

    fn start(&self, start: &Start) -> Self::State {
        let lead = start.placement();
        [lead.touching(), lead.showing(), 0].map(|number| (number, true))
    }

    fn ends(&self, state: &Self::State, mut visit: impl FnMut(OpenEnd)) {
        let open = End::CUSTOM.iter().zip(state).filter(|(_, gate)| gate.1);
        for (&end, gate) in open {
            visit(OpenEnd::new(end, gate.0));
        }
    }

    fn place(&self, state: &mut Self::State, _: usize, placement: Placement) {
        let gate = (placement.showing(), !placement.tile().is_double());
        state[placement.end().custom().unwrap()] = gate;
    }

    fn ever_placeable(&self, _: &Self::State, _: usize) -> TileSet {
        TileSet::ALL
    }

    fn turn_after(&self, _: &Self::State, placement: Placement) -> Turn {
        if placement.showing() == 0 { Turn::MayFollow } else { Turn::Next }
    }

    fn pass(&self, state: &mut Self::State, seat: usize) {
        state[seat].1 = true;
    }
}

/// Remembers the last count, reads the scores and the last tile, and gives huge awards and losses.
#[derive(Clone)]
struct Moody;

impl Scorer for Moody {
    type State = i32;

    fn placement(&self, last: &mut i32, placed: &PlacementContext<'_>, awards: &mut Awards) {
        let is_behind = placed.scores()[placed.side()] < placed.scores()[placed.opponent()];
        let placed_last_too = placed.previous_seat() == Some(placed.seat());
        let points = (placed.count() - *last) * (1 + i32::from(is_behind || placed_last_too));
        awards.give(placed.side(), points, AwardReason::Custom);
        *last = placed.count();
    }

    fn pass(&self, _: &mut i32, passed: &PassContext<'_>, awards: &mut Awards) {
        let placer = passed.previous_seat().unwrap_or(0);
        awards.give(placer, passed.passes_in_a_row() as i32, AwardReason::Custom);
    }

    fn round_end(&self, last: &mut i32, round: &RoundContext<'_>, awards: &mut Awards) {
        let pips = round.last_tile().map_or(0, |tile| i32::from(tile.pips()));
        let points = if pips == 4 { 100_000_000 } else { pips };
        awards.give(*last as usize % 2, points, AwardReason::Custom);
    }
}

#[test]
fn a_strangers_layout_and_scorer() {
    let rng = &mut FastRng::new(4);
    for deal in 0..12 {
        let rules = Rules::builder("draw").hand_size(4).target([12, 1000][deal % 2]);
        let engine = small(rules, 3);
        check_a_deal(&engine.clone().with_scorer(Moody), rng);
        check_a_deal(&engine.clone().with_layout(Gates), rng);
        let engine = engine.with_layout(Gates).with_scorer(Moody);
        proptest!(config(2), |(seed in seeds(), choices in choices())| {
            check_an_endgame(engine.clone(), seed ^ deal as u64, &choices);
        });
    }
}

#[test]
fn a_strangers_layout_cannot_stall_under_the_rules_of_trains() {
    let engine = Engine::new(&rules("mexican-train-run players=2 set=3 hand_size=4 draw=none"));
    let rng = &mut FastRng::new(7);
    for _ in 0..12 {
        check_a_deal(&engine.clone().with_layout(Gates), rng);
    }
}
