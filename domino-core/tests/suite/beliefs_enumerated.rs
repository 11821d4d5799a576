//! Beliefs against every deal of a tiny set, each replayed through the engine.

use std::collections::HashMap;

use domino_core::analysis::Beliefs;
use domino_core::rand_core::Rng;
use domino_core::tiles::AnySet;
use domino_core::{
    Bot, Engine, FastRng, ManualDeal, Match, Observer, Phase, RandomBot, Rules, Tile, TileSet, View,
};

use crate::positions::rules;

/// Every order of the tiles in `free` places, with each hidden hand in one order only.
fn orders(order: &mut [Tile], free: &[usize], hands: (usize, usize), found: &mut Vec<Vec<Tile>>) {
    let Some((&place, rest)) = free.split_first() else { return found.push(order.to_vec()) };
    let (size, dealt) = hands;
    for &other in free {
        order.swap(place, other);
        if place >= dealt || place % size == 0 || order[place - 1] < order[place] {
            orders(order, rest, hands, found);
        }
        order.swap(place, other);
    }
}

/// The matches that `observer` cannot tell from `real`, just after the deal.
fn alternatives(real: &Match, fresh: &Match, observer: Observer) -> Vec<Match> {
    let players = real.rules().players();
    let size = real.rules().hand_size();
    let hands = (0..players).flat_map(|seat| real.dealt(seat).unwrap());
    let mut order: Vec<_> = hands.chain(real.boneyard().unwrap()).copied().collect();
    let own = |place: usize| observer == Observer::Seat(place / size) && place < players * size;
    let free: Vec<_> = (0..order.len()).filter(|&place| !own(place)).collect();
    let mut all = Vec::new();
    orders(&mut order, &free, (size, players * size), &mut all);
    let starter = real.table().first().map(|laid| laid.tile());
    let deal = |order: &Vec<Tile>| {
        let (hands, boneyard) = order.split_at(players * size);
        let (hands, mut game): (Vec<_>, _) = (hands.chunks(size).collect(), fresh.clone());
        let deal = ManualDeal::new(&hands).boneyard(boneyard).starter(starter);
        game.deal(&deal.leader(real.leader()), |_| {}).ok().map(|()| game)
    };
    all.iter().filter_map(deal).collect()
}

type Lie = (Vec<TileSet>, Vec<Tile>);

fn lie(game: &Match) -> Lie {
    let hands = (0..game.rules().players()).map(|seat| game.hand(seat).unwrap());
    (hands.collect(), game.boneyard().unwrap().to_vec())
}

fn check_odds(beliefs: &Beliefs, view: &View, lies: &[Lie], tolerance: f64) {
    let share = |holds: &dyn Fn(&Lie) -> bool| {
        lies.iter().filter(|lie| holds(lie)).count() as f64 / lies.len() as f64
    };
    for tile in view.tiles() {
        for seat in 0..view.rules().players() {
            let found = beliefs.probability(seat, tile);
            let real = share(&|lie| lie.0[seat].contains(tile));
            assert!((found - real).abs() <= tolerance, "{seat} {tile}: {found}, {real} {view:?}");
            assert!(real > 0.0 || found == 0.0, "{seat} cannot hold {tile} in {view:?}");
            assert!(real == 0.0 || !view.lacks(seat).contains(tile), "{seat} {tile} {view:?}");
        }
        let real = share(&|lie| lie.1.contains(&tile));
        assert!((beliefs.boneyard_probability(tile) - real).abs() <= tolerance, "{tile} {view:?}");
    }
}

/// Pearson's test on whole worlds, the boneyard's order included.
fn check_samples(beliefs: &Beliefs, view: &View, lies: &[Lie], rng: &mut FastRng) {
    let mut counts = HashMap::<Lie, (f64, f64)>::new();
    lies.iter().for_each(|lie| counts.entry(lie.clone()).or_default().0 += 1.0);
    let samples = if counts.len() > 100 { 50 } else { 20 * counts.len() };
    for _ in 0..samples {
        let world = beliefs.sample(rng);
        let count = counts.get_mut(&(world.hands().to_vec(), world.boneyard().to_vec()));
        count.unwrap_or_else(|| panic!("{world:?} is impossible in {view:?}")).1 += 1.0;
    }
    if counts.len() <= 100 {
        let expected = |deals: f64| deals / lies.len() as f64 * samples as f64;
        let terms = counts
            .values()
            .map(|&(deals, seen)| (seen - expected(deals)).powi(2) / expected(deals));
        let statistic = terms.sum::<f64>();
        let freedom = counts.len() as f64 - 1.0;
        let limit = freedom + 6.0 * (2.0 * freedom).sqrt() + 12.0;
        assert!(statistic < limit, "{statistic} on {freedom} degrees in {view:?}");
    }
}

fn observer_of(rules: &Rules, seed: u64) -> Observer {
    let seat = seed as usize % (rules.players() + 1);
    if seat < rules.players() { seat.into() } else { Observer::Spectator }
}

/// Checks a first round with a set that leaves about so many tiles hidden.
fn check_first_round(rules: &Rules, hidden: usize, seed: u64) -> usize {
    let mut rng = FastRng::new(seed);
    let observer = observer_of(rules, seed);
    let seen = if observer == Observer::Spectator { 0 } else { rules.hand_size() };
    let mut tiles = rules.tiles() & TileSet::up_to(4);
    while tiles.len() > (hidden + seen).max(rules.players() * rules.hand_size() + 1) {
        // Low numbers are kept more often, so that tiles fit each other.
        let place = (0..3).map(|_| rng.next_u32() as usize % tiles.len()).max().unwrap();
        tiles.remove(tiles.iter().nth(place).unwrap());
    }
    let Ok(engine) = Engine::new(rules).with_set(AnySet::from(tiles)) else { return 0 };
    check_round(&Match::from(engine), observer, rng, seed)
}

/// Plays the next deal at random, keeping the alternatives that go on looking the same. Returns how
/// many positions had a clue that the estimate had to walk around.
fn check_round(fresh: &Match, observer: Observer, mut rng: FastRng, seed: u64) -> usize {
    let mut bot = RandomBot::new(seed);
    let mut shuffled = fresh.clone();
    shuffled.deal_from(&mut rng, |_| {}).unwrap();
    let mut games = alternatives(&shuffled, fresh, observer);
    let mut walked = 0;
    let mut real = games[rng.next_u32() as usize % games.len()].clone();
    loop {
        let view = real.view(observer).unwrap();
        games.retain(|game| game.view(observer).unwrap() == view);
        let lies: Vec<_> = games.iter().map(lie).collect();
        let counted = Beliefs::new(&view);
        let estimated = Beliefs::with_effort(&view, 0);
        assert!(counted.is_exact());
        check_odds(&counted, &view, &lies, 1e-12);
        check_samples(&counted, &view, &lies, &mut rng);
        if !estimated.is_exact() {
            check_odds(&estimated, &view, &lies, 0.15);
            check_samples(&estimated, &view, &lies, &mut rng);
            walked += 1;
        }
        let mv = real.mover_view().and_then(|view| bot.choose(&view));
        let step = |game: &mut Match| match (mv, view.phase()) {
            (Some(mv), _) => game.play(mv, |_| {}).is_ok(),
            (_, Phase::Roll) => game.roll([5, 3], |_| {}).is_ok(),
            _ => {
                game.repeated_deal().is_some_and(|deal| game.deal(&(&deal).into(), |_| {}).is_ok())
            }
        };
        if !step(&mut real) {
            return walked;
        }
        games.retain_mut(step);
    }
}

fn check(mixes: &[&str], hidden: usize) {
    for mix in mixes {
        let walked: usize = (0..12).map(|seed| check_first_round(&rules(mix), hidden, seed)).sum();
        assert!(walked > 0, "{mix} never gave a clue");
    }
}

#[test]
fn passes() {
    let mixes = [
        "block hand_size=3",
        "block players=3 hand_size=2",
        "fives-and-threes players=4 teams=true hand_size=2",
        "joker-53 wild=2-1 hand_size=3",
        "mate open_hands=false exchange=false hand_size=3",
    ];
    check(&mixes, 7);
}

#[test]
fn draws() {
    let mixes = [
        "draw hand_size=2",
        "draw hand_size=2 draw=one",
        "draw hand_size=2 players=3 reserve=1",
        "all-fives hand_size=2",
        "bad-neighbor hand_size=2",
        "chicken-foot players=2 hand_size=2",
        "mexican-train players=2 hand_size=2",
    ];
    check(&mixes, 7);
}

#[test]
fn leads() {
    let mixes = [
        "partnership hand_size=2",
        "draw hand_size=2 first_lead=highest-double",
        "draw hand_size=2 first_lead=highest-double free_lead=true",
        "block hand_size=2 players=3 first_lead=lowest-double",
        "block hand_size=2 players=3 first_lead=highest-double doubles=false starter=random",
        "draw hand_size=2 first_lead=lowest-double doubles=false",
    ];
    check(&mixes, 7);
}

#[test]
fn extra_moves_and_dice() {
    let mixes = [
        "block hand_size=3 again_after_double=true",
        "draw hand_size=2 again_after_double=true",
        "shake-the-bones hand_size=3",
        "shake-the-bones hand_size=2 draw=one again_after_double=true first_lead=lowest-double",
    ];
    check(&mixes, 7);
}

#[test]
fn exchanged_deals() {
    let mixes = [
        "mate open_hands=false hand_size=3",
        "draw hand_size=2 exchange=true rounds=2",
        "draw hand_size=2 exchange=true rounds=2 draw=one starter=random",
    ];
    check(&mixes, 7);
}

#[test]
fn draws_by_choice() {
    let mixes = [
        "draw hand_size=2 draw=free reserve=2",
        "draw hand_size=2 draw=free players=3 reserve=1",
        "draw hand_size=2 draw=free reserve=2 exchange=true rounds=2",
    ];
    check(&mixes, 7);
}

#[test]
fn opening_runs_and_open_doubles() {
    let mixes = [
        "mexican-train-run players=2 hand_size=3",
        "mexican-train-run players=3 hand_size=2 cover=at-once",
        "mexican-train-run players=2 hand_size=2 draw=free",
        "mexican-train players=2 hand_size=3 cover=anywhere draw=none",
        "mexican-train players=2 hand_size=2 cover=never",
    ];
    check(&mixes, 7);
}

/// Checks rounds with these tiles, each after so many that were played at random.
fn check_with_tiles(mixes: &[&str], tiles: &str, earlier_rounds: usize) {
    for mix in mixes {
        let set = AnySet::from(tiles.parse::<TileSet>().unwrap());
        let engine = Engine::new(&rules(mix)).with_set(set).unwrap();
        let mut walked = 0;
        for seed in 0..12 {
            let mut rng = FastRng::new(seed);
            let mut bot = RandomBot::new(seed);
            let mut game = Match::from(engine.clone());
            for _ in 0..earlier_rounds {
                game.deal_from(&mut rng, |_| {}).unwrap();
                while let Some(mv) = game.mover_view().and_then(|view| bot.choose(&view)) {
                    game.play(mv, |_| {}).unwrap();
                }
            }
            walked += check_round(&game, observer_of(game.rules(), seed), rng, seed);
        }
        assert!(walked > 0, "{mix} never gave a clue");
    }
}

#[test]
fn named_leads_and_led_doubles() {
    let mixes = [
        "block players=3 hand_size=2 lead_double=true first_lead=seat-0",
        "block players=3 hand_size=2 lead_double=true first_lead=lowest-double",
        "draw hand_size=2 lead_double=true",
        "draw hand_size=2 first_lead=highest-double lead_tile=2-1",
        "draw hand_size=2 first_lead=lowest-double lead_tile=2-2",
        "draw hand_size=2 first_lead=lowest-double lead_tile=2-1 free_lead=true",
        "partnership players=2 teams=false hand_size=2 next_lead=winner lead_after_block=as-first",
        "french players=3 hand_size=2 opening_toes=1 lead_tile=1-1",
        "cross hand_size=2 opening_toes=2 reserve=0",
    ];
    for earlier_rounds in [0, 1] {
        check_with_tiles(&mixes, "1-0 1-1 2-0 2-1 2-2 3-1 3-2", earlier_rounds);
    }
}

#[test]
fn passed_leads() {
    check_with_tiles(&["jamaican hand_size=2"], "0-0 1-0 1-1 2-0 2-1 2-2 3-1 3-2", 1);
}

#[test]
fn redeals() {
    let mixes = [
        "block hand_size=4 redeal_doubles=4",
        "block hand_size=4 redeal_doubles=4 first_lead=highest-double",
        "draw hand_size=4 redeal_doubles=4 lead_double=true first_lead=seat-0",
        "draw hand_size=4 redeal_doubles=4 draw=free",
    ];
    check_with_tiles(&mixes, "0-0 1-1 2-2 3-3 4-4 1-0 2-1 3-2 4-3 4-0", 0);
}
