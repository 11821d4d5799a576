//! The bots, simulations and advice in the trick games.

use domino_core::analysis::BotLevel::{self, Casual, Greedy, Random, Skilled};
use domino_core::analysis::generic::{self, GameState, Search};
use domino_core::analysis::simulation::{Series, SimulationError, Watch};
use domino_core::analysis::{AdviceError, BuiltinBot};
use domino_tricks::analysis::{HandError, advise, advise_hand, replay};
use domino_tricks::{Contract, DealError, Game, Match, Move, Phase, Rules, Tile, Variant};

const STRONG: &str = "5-5 6-5 5-4 5-0 6-6 3-3 2-1";
const JUNK: &str = "6-4 6-0 5-1 4-2 3-2 3-0 1-0";

fn tiles(text: &str) -> Vec<Tile> {
    text.split(' ').map(|tile| tile.parse().unwrap()).collect()
}

/// A round of 42 in which seat 0 holds `hand` and speaks first.
fn holding(hand: &str) -> Game {
    let rules = Rules::new("texas-42").unwrap();
    let hand = tiles(hand);
    let rest: Vec<_> = rules.tiles().iter().filter(|tile| !hand.contains(tile)).collect();
    let mut game = Game::manual(&rules);
    game.deal(&[&hand, &rest[..7], &rest[7..14], &rest[14..]], Some(0)).unwrap();
    game
}

/// `bot` plays for side 0, and `rival` for the others.
fn series(rules: &Rules, bot: BotLevel, rival: BotLevel) -> Series<Match> {
    let level = |seat| if rules.seating().side(seat) == 0 { bot } else { rival };
    Series::new(Match::new(rules), (0..rules.players()).map(level)).unwrap().paired(true)
}

#[test]
fn casual_lies_between_random_and_greedy_in_every_game() {
    for variant in Variant::all() {
        let rules = variant.rules();
        let matches = if variant.name() == "pai-gow" { 2_400 } else { 120 };
        for (bot, rival) in [(Casual, Random), (Greedy, Casual)] {
            let tally = series(&rules, bot, rival).run(matches).unwrap();
            assert!(tally.bots()[0].share().value > 1.0 / rules.sides() as f64, "{tally}");
        }
    }
}

#[test]
fn greedy_beats_random_at_42_and_a_search_beats_greedy() {
    let rules = Rules::new("texas-42").unwrap();
    let tally = series(&rules, Greedy, Random).run(200).unwrap();
    assert!(tally.bots()[0].share().low > 0.9, "{tally}");
    let tally = series(&rules, Skilled, Greedy).run(16).unwrap();
    assert!(tally.bots()[0].share().value > 0.5, "{tally}");
}

#[test]
fn every_level_but_random_bids_a_strong_hand_and_passes_junk() {
    for (level, seed) in [Casual, Greedy, Skilled].into_iter().cycle().zip(0..30) {
        let choice = |game: &Game| {
            BuiltinBot::new(level, seed).choose_in::<Match>(&game.mover_view().unwrap()).unwrap()
        };
        assert_eq!(choice(&holding(JUNK)), Move::Pass);
        let mut game = holding(STRONG);
        for mv in [choice(&game), Move::Pass, Move::Pass, Move::Pass] {
            game.play(mv).unwrap();
        }
        assert_eq!(choice(&game), Move::Contract(Contract::Fives));
    }
}

#[test]
fn a_replayed_match_is_the_one_that_was_simulated() {
    for variant in Variant::all() {
        let series = series(&variant.rules(), Greedy, Casual);
        let end = series.replay(5, Watch::new(), |_, _| {}).unwrap();
        assert_eq!(*replay(&series, 5, Watch::new()).unwrap(), end);
        let finished = Series::new(end, vec![Greedy; end.players()]).unwrap();
        let refusal = replay(&finished, 0, Watch::new());
        assert!(matches!(refusal, Err(SimulationError::Refused { .. })));
    }
}

#[test]
fn rewards_foretell_who_wins() {
    for variant in Variant::all() {
        let rules = variant.rules();
        let series = series(&rules, Greedy, Greedy).paired(false);
        let mut foretold = 0.0;
        let mut won = 0.0;
        let mut favourites = 0.0;
        for index in 0..300 {
            let mut chances = Vec::new();
            let note = |state: &Match, _| {
                if state.phase() == Phase::Deal {
                    chances.extend((0..rules.sides()).map(|side| (side, state.reward(side))));
                }
            };
            let end = series.replay(index, Watch::new(), note).unwrap();
            for (side, chance) in chances.into_iter().filter(|&(_, chance)| chance > 0.5) {
                foretold += chance;
                won += end.reward(side);
                favourites += 1.0;
            }
        }
        let error: f32 = (foretold - won) / favourites;
        assert!(error.abs() < 0.08, "{variant}: {foretold} foretold, {won} won of {favourites}");
    }
}

#[test]
fn advice_covers_every_legal_move_whatever_the_slices() {
    for variant in Variant::all() {
        let view = Game::new(&variant.rules(), 4).mover_view().unwrap();
        let advice = generic::advise::<Match>(&view, 20_000, 1).unwrap().unwrap();
        let mut advised: Vec<_> = advice.moves().iter().map(|advised| advised.mv).collect();
        let mut legal = view.legal_moves().to_vec();
        advised.sort();
        legal.sort();
        assert_eq!(advised, legal);
        let mut search = Search::<Match>::advising(&view, 20_000, 1).unwrap();
        while !search.advance(100).unwrap() {}
        assert_eq!(search.best(), Some(advice.best().mv));
        assert_eq!(search.advice(), Some(advice));
    }
    let game = holding(JUNK);
    assert_eq!(advise(&game.view(1).unwrap()), Err(AdviceError::NotYourTurn { seat: 0 }));
    assert_eq!(advise(&Game::manual(game.rules())), Err(AdviceError::WrongPhase(Phase::Deal)));
}

#[test]
fn the_intervals_of_advice_hold_what_a_long_search_finds() {
    let mut game = Game::new(&Rules::new("texas-42").unwrap(), 1);
    while game.tricks().len() < 3 || game.legal_moves().len() < 3 {
        game.play(game.rule_of_thumb().unwrap()).unwrap();
    }
    let view = game.mover_view().unwrap();
    let truth = *advise(&view).unwrap().best();
    let covers = |&seed: &u64| {
        let advice = generic::advise::<Match>(&view, 30_000, seed).unwrap().unwrap();
        let same = advice.moves().iter().find(|advised| advised.mv == truth.mv).unwrap();
        same.win.contains(truth.win.value)
    };
    assert!((1..=40).filter(covers).count() >= 34);
}

#[test]
fn a_hand_is_told_its_chance_of_each_bid() {
    let laydown = advise_hand(&tiles("6-6 6-5 6-4 6-3 5-5 4-4 3-3"), 200, 1).unwrap();
    assert_eq!(laydown.best(84).chance(84).value, 1.0);
    assert_eq!(laydown.best(42).points().value, 42.0);

    let advice = advise_hand(&tiles(STRONG), 300, 1).unwrap();
    assert_eq!((advice.trumps().len(), advice.deals()), (9, 300));
    assert_eq!(advice.trumps()[0].contract(), Contract::Fives);
    for trump in advice.trumps() {
        assert!((30..42).all(|bid| trump.chance(bid).value >= trump.chance(bid + 1).value));
    }
    assert!(advise_hand(&tiles(JUNK), 300, 1).unwrap().best(30).chance(30).high < 0.4);
}

#[test]
fn a_bad_hand_is_refused() {
    let refusal = |hand, deals| advise_hand(&tiles(hand), deals, 1).unwrap_err();
    assert_eq!(refusal("6-6", 10), HandError::Size { given: 1 });
    assert_eq!(refusal(JUNK, 1), HandError::Deals { given: 1 });
    let twice = DealError::Twice { tile: "6-6".parse().unwrap() };
    assert_eq!(refusal("6-6 6-6 6-5 6-4 6-3 6-2 6-1", 10), twice.into());
    let outside = DealError::OutsideSet { tile: "9-9".parse().unwrap() };
    assert_eq!(refusal("9-9 6-6 6-5 6-4 6-3 6-2 6-1", 10), outside.into());
}
