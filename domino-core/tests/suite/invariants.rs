//! What holds in every match, under every variant and under random mixes of options.

use std::cell::RefCell;

use domino_core::layouts::Placement;
use domino_core::scoring::{CornerRule, Goal};
use domino_core::{
    End, Event, FastRng, Game, Match, Move, Observer, Phase, Rules, Tile, TileSet, Variant,
};
use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use crate::any_rules::below;
use crate::positions::{rules, with_swapped};
use crate::situations::{Situations, house_rules};
use crate::strategies::{Choices, Mix, choices, config, mixes, seeds};

/// The costly checks are made on about this many moves of a match.
const PROBED_MOVES: usize = 150;

fn tiles_are_conserved(game: &Game) {
    let hands = (0..game.rules().players()).flat_map(|seat| game.hand(seat).unwrap());
    let table = game.table().iter().map(|laid| laid.tile());
    let all: Vec<Tile> =
        hands.chain(table).chain(game.boneyard().unwrap().iter().copied()).collect();
    assert_eq!((all.len(), all.iter().collect::<TileSet>()), (game.tiles().len(), game.tiles()));
    for seat in 0..game.rules().players() {
        assert_eq!(game.hand_size(seat), game.hand(seat).unwrap().len());
    }
}

fn accepts_exactly_the_legal_moves(game: &Game, rng: &mut FastRng) {
    let legal = game.legal_moves();
    assert!(legal.iter().enumerate().all(|(place, mv)| !legal[..place].contains(mv)));
    assert_eq!(game.mover_view().unwrap().legal_moves(), legal);

    let any_end = End::from_code(below(rng, 107) as u8).unwrap();
    let ends = game.ends().map(|open| open.end).chain([End::LEAD, End::LEFT, any_end]);
    let tiles =
        game.hand(game.to_move().unwrap()).unwrap().with(Tile::from_index(below(rng, 91)).unwrap());
    let placements = ends.flat_map(|end| {
        tiles.iter().map(move |tile| Placement::new(tile.high(), tile.low(), end).unwrap())
    });
    let candidates =
        placements.flat_map(|placement| [placement, placement.turned()]).map(Move::from);
    let mut trial = Match::clone(game);
    for mv in candidates.chain([Move::Draw, Move::Pass]).chain(legal.iter().copied()) {
        let turned_lead =
            mv.placement().filter(|lead| lead.is_lead()).map(|lead| lead.turned().into());
        let is_legal = legal.contains(&mv) || turned_lead.is_some_and(|lead| legal.contains(&lead));
        assert_eq!(trial.play(mv, |_| assert!(is_legal)).is_ok(), is_legal, "{mv} in {game:?}");
        if is_legal {
            trial = Match::clone(game);
        }
    }
    assert_eq!(*trial, ***game, "a refused move changed the match");
}

/// What `observer` saw before the last round: the events, and the order of its hands.
fn earlier_rounds(game: &Game, observer: Observer) -> (Vec<Event>, Vec<Vec<Tile>>) {
    let events = game.events();
    let start = events.iter().rposition(|event| matches!(event, Event::RoundStarted { .. }));
    let seen = events[..start.unwrap()].iter().map(|event| event.seen_by(observer)).collect();
    let Observer::Seat(seat) = observer else { return (seen, Vec::new()) };
    let rounds = game.rounds().take(game.round() - 1);
    (seen, rounds.map(|round| round.deal().hand(seat).to_vec()).collect())
}

/// Replays the match with two hidden tiles swapped. Says whether the observer had no way to tell.
fn view_ignores_hidden_tiles(game: &Game, rng: &mut FastRng) -> bool {
    let seat = below(rng, game.rules().players() + 1);
    let observer =
        if seat < game.rules().players() { Observer::Seat(seat) } else { Observer::Spectator };
    let view = game.view(observer).unwrap();
    let unseen: Vec<Tile> = view.unseen().iter().collect();
    if unseen.len() < 2 {
        return false;
    }
    let a = unseen[below(rng, unseen.len())];
    let b = unseen[below(rng, unseen.len())];
    let Some(other) = with_swapped(game, a, b) else { return false };
    // A round that this one repeats may have shown the swap.
    if earlier_rounds(game, observer) != earlier_rounds(&other, observer) {
        return false;
    }
    assert_eq!(other.view(observer).unwrap(), view);
    let seen =
        |game: &Game| game.events().iter().map(|event| event.seen_by(observer)).collect::<Vec<_>>();
    assert_eq!(seen(&other), seen(game));
    a != b
}

fn awards_add_up_to_the_result(game: &Game) {
    let rules = game.rules();
    let mut scores = vec![0; rules.sides()];
    for event in game.events() {
        if let Event::Wiped { side, lost, .. } = *event {
            assert_eq!(std::mem::take(&mut scores[side]), lost);
        }
        if let Event::Awarded { award, score, .. } = *event {
            let before = scores[award.side()];
            scores[award.side()] += award.points();
            assert_eq!(scores[award.side()], score);
            assert!(!rules.exact() || Some(score) <= rules.target());
            assert!(rules.below_zero() || score >= 0);
            let passes_corner =
                rules.corners().iter().any(|&corner| before < corner && corner < score);
            assert!(!passes_corner || rules.corner_rule() != CornerRule::Each);
        }
    }
    assert_eq!(game.scores(), scores);
    let outcome = game.outcome().unwrap();
    assert!(
        matches!(game.events().last(), Some(Event::MatchEnded { outcome: told, .. }) if *told == outcome)
    );
    if !outcome.corners().contains(&2) {
        let best =
            if rules.goal() == Goal::High { scores.iter().max() } else { scores.iter().min() };
        assert!(
            outcome.winners().eq((0..scores.len()).filter(|&side| Some(&scores[side]) == best))
        );
    }
}

/// Plays a match to its end, and returns the round of each swap of hidden tiles that it compared.
fn check_match(rules: &Rules, seed: u64, choices: &Choices, met: &mut Situations) -> Vec<usize> {
    let mut game = Game::new(rules, seed);
    let mut rng = FastRng::new(seed);
    let mut swaps = Vec::new();
    for made in 0.. {
        if game.phase() == Phase::Over {
            break;
        }
        assert!(
            game.round() <= rules.rounds().unwrap_or(Rules::ROUND_LIMIT)
                && game.steps().count() < 2000
        );
        if made < PROBED_MOVES {
            tiles_are_conserved(&game);
            accepts_exactly_the_legal_moves(&game, &mut rng);
            if view_ignores_hidden_tiles(&game, &mut rng) {
                swaps.push(game.round());
            }
        }
        let mv = choices.pick(made, &game.legal_moves());
        met.play(&mut game, mv);
    }
    tiles_are_conserved(&game);
    awards_add_up_to_the_result(&game);
    assert!(game.legal_moves().is_empty());
    swaps
}

#[test]
fn house_rules_keep_the_invariants_in_every_situation() {
    let met = RefCell::new(Situations::default());
    let checked = TestRunner::new(config(16)).run(&(seeds(), choices()), |(seed, choices)| {
        for rules in house_rules() {
            check_match(&rules, seed, &choices, &mut met.borrow_mut());
        }
        Ok(())
    });
    checked.unwrap();
    met.borrow().assert_all_met();
}

proptest! {
    #![proptest_config(config(4))]
    #[test]
    fn every_variant_keeps_the_invariants(seed in seeds(), choices in choices()) {
        let check = |rules: Rules| check_match(&rules, seed, &choices, &mut Situations::default());
        let swaps: Vec<usize> = Variant::all().iter().map(|variant| variant.rules()).flat_map(check).collect();
        let later = swaps.iter().filter(|&&round| round > 1).count();
        prop_assert!(later > 100, "only {later} swaps were compared after the first round");
    }

    #[test]
    fn an_exchanged_deal_keeps_its_secrets(seed in seeds(), choices in choices()) {
        let rules = rules("block exchange=true rounds=8 target=none");
        let swaps = check_match(&rules, seed, &choices, &mut Situations::default());
        prop_assert!(swaps.iter().any(|round| round % 2 == 0), "no exchanged deal was compared");
    }
}

proptest! {
    #![proptest_config(config(400))]
    #[test]
    fn mixed_options_keep_the_invariants(
        Mix(rules) in mixes(),
        seed in seeds(),
        choices in choices(),
    ) {
        check_match(&rules, seed, &choices, &mut Situations::default());
    }

    #[test]
    fn rules_are_rebuilt_from_their_overrides(Mix(rules) in mixes()) {
        let as_text = rules.overrides().fold(Rules::builder(rules.variant().name()), |builder, (name, value)| {
            builder.option(name, &*value.to_string())
        });
        prop_assert_eq!(&as_text.build().unwrap(), &rules);
        prop_assert_eq!(rules.to_builder().build().unwrap(), rules);
    }
}
