//! Views that are loaded, or built from what a player knows, against those of real games.

use domino_core::analysis::Beliefs;
use domino_core::layouts::{End, Layout, OpenEnd, Placement, Start, Turn};
use domino_core::play::{MAX_SNAPSHOT_SIZE, Step};
use domino_core::records::{GameView, LoadError};
use domino_core::tiles::AnySet;
use domino_core::{
    Bot, Dealer, Engine, FastRng, Game, Match, Move, Observer, RandomBot, Rules, Tile, TileSet,
    Variant,
};
use serde_json::{Value, json};

use crate::any_rules::mixed_rules;
use crate::positions::{rules, tiles};
use crate::records_views::after;

const MIXES: [&str; 9] = [
    "draw again_after_double=true players=3",
    "shake-the-bones again_after_double=true draw=one",
    "draw first_lead=highest-double next_lead=as-first hand_size=3",
    "block first_lead=lowest-double doubles=false starter=random players=3",
    "fives-and-threes players=4 teams=true again_after_double=true",
    "draw exchange=true rounds=4 target=none",
    "mate open_hands=false",
    "draw open_hands=true reserve=2",
    "block set=12 players=8 hand_size=11",
];

fn all_rules() -> impl Iterator<Item = Rules> {
    Variant::all().iter().map(|variant| variant.rules()).chain(MIXES.map(rules))
}

/// Visits a match before every deal, roll and move of its first three rounds.
fn visit_positions(rules: &Rules, seed: u64, mut visit: impl FnMut(&Game, usize)) {
    let mut game = Game::manual(rules);
    let mut bot = RandomBot::new(seed);
    let mut rng = FastRng::new(seed);
    for step in 0.. {
        visit(&game, step);
        if let Some(view) = game.mover_view() {
            game.play(bot.choose(&view).unwrap()).unwrap();
        } else if game.to_move().is_some() {
            game.roll([5, 1 + step as u8 % 6]).unwrap();
        } else {
            let mut next = (*game).clone();
            if game.round() >= 3 || next.deal_from(&mut rng, |_| {}).is_err() {
                return;
            }
            let hands: Vec<_> =
                (0..rules.players()).map(|seat| next.dealt(seat).unwrap()).collect();
            let deal = domino_core::ManualDeal::new(&hands).boneyard(next.boneyard().unwrap());
            let starter = next.table().first().map(|laid| laid.tile());
            game.deal(&deal.leader(next.leader()).starter(starter)).unwrap();
        }
    }
}

/// Every observer at the moments that differ most, and one in turn now and then.
fn observers(game: &Game, step: usize) -> Vec<Observer> {
    let seats = (0..game.rules().players()).map(Observer::Seat);
    let all: Vec<_> = seats.chain([Observer::Spectator, Observer::Referee]).collect();
    let every = if game.rules().set() > 6 { 11 } else { 1 };
    match game.to_move() {
        Some(_) if game.steps().count() > 1 && !step.is_multiple_of(every) => Vec::new(),
        Some(_) if game.steps().count() > 1 => vec![all[step / every % all.len()]],
        _ => all,
    }
}

#[test]
fn every_view_loads_as_an_equal_one() {
    for rules in all_rules() {
        visit_positions(&rules, 1, |game, step| {
            for observer in observers(game, step) {
                let view = game.view(observer).unwrap();
                let loaded = GameView::from_json(&view.to_json());
                assert_eq!(loaded, Ok(view), "{rules}, step {step}");
            }
        });
    }
}

/// The view that its observer would get by typing in what it has seen.
pub fn typed_up(game: &Game, view: &GameView) -> Result<GameView, LoadError> {
    let data: Value = serde_json::from_str(&view.to_json()).unwrap();
    let scores: Vec<i32> = serde_json::from_value(data["start"]["scores"].clone()).unwrap();
    let owners: Vec<_> = serde_json::from_value(data["start"]["corner_owners"].clone()).unwrap();
    let starter = view.table().first().filter(|laid| laid.seat().is_none()).map(|laid| laid.tile());
    let drawn: Vec<_> = view.draws().filter_map(|(_, tile)| tile).collect();
    let mut builder = GameView::builder(game.engine(), view.observer()).round(view.round());
    builder = builder.scores(&scores).corner_owners(&owners).drawn(&drawn);
    builder = builder.leader(view.leader()).starter(starter).after(&after(game));
    for seat in 0..view.rules().players() {
        if let Some(tiles) = view.dealt(seat) {
            builder = builder.hand(seat, tiles);
        }
        if view.round_end().is_some() {
            builder = builder.left(seat, view.hand(seat).unwrap());
        }
    }
    let steps: Vec<_> = view.steps().collect();
    for (place, step) in steps.iter().enumerate() {
        let mover = |step: &Step| if let Step::Move(seat, _) = *step { Some(seat) } else { None };
        let seat = steps[place..].iter().find_map(mover).or(view.to_move()).unwrap();
        let has_extra_moves = view.rules().again_after_double() || view.rules().opening_run();
        let label = if has_extra_moves { format!("{seat}: ") } else { "".into() };
        builder = builder.moves(&match step {
            Step::Move(_, mv) => format!("{label}{mv}"),
            Step::Roll([a, b]) => format!("{label}roll={a},{b}"),
            _ => unreachable!(),
        });
    }
    builder.build()
}

#[test]
fn what_a_player_knows_gives_its_view() {
    for rules in all_rules().filter(|rules| rules.open_hands() || !rules.exchange()) {
        visit_positions(&rules, 2, |game, step| {
            let due = game.to_move().unwrap_or(0);
            if game.round() > 0 && !observers(game, step).is_empty() {
                let view = game.view(due).unwrap();
                assert_eq!(typed_up(game, &view), Ok(view), "{rules}, step {step}");
            }
        });
    }
}

#[test]
fn beliefs_in_full_games_add_up_and_allow_the_truth() {
    all_rules().for_each(|rules| check_beliefs(&rules, 3, 1));
}

#[test]
fn beliefs_under_house_rules_add_up_and_allow_the_truth() {
    let mixes = [
        "block set=12 players=8 hand_size=11 redeal_doubles=4",
        "draw redeal_doubles=4 players=3 draw=free",
        "partnership redeal_doubles=4 hand_size=6 lead_tile=3-1",
        "block players=5 hand_size=2 lead_double=true",
    ];
    let mut rng = FastRng::new(4);
    let random = (0..60).map(|_| mixed_rules(&mut rng));
    for (rules, seed) in mixes.map(rules).into_iter().chain(random).zip(0..) {
        check_beliefs(&rules, seed, 3);
    }
}

/// Whether `seat`, if it now held `hand`, could have been dealt few enough doubles.
fn could_count(view: &GameView, seat: usize, hand: TileSet) -> bool {
    let placed = view.table().iter().filter(|laid| laid.seat() == Some(seat));
    let taken = hand | placed.map(|laid| laid.tile()).collect::<TileSet>();
    let draws = view.draws().filter(|&(drawer, _)| drawer == seat).count();
    let limit = view.rules().redeal_doubles();
    limit == 0 || (taken & TileSet::DOUBLES).len() < limit + draws
}

#[test]
fn samples_count_where_most_consistent_deals_do_not() {
    // Three hands share the seven doubles, and one of them has neither 6-6 nor 5-5.
    let rules = rules("partnership redeal_doubles=4 first_lead=seat-0");
    let builder = GameView::builder(rules, 0).hand(0, &tiles("6-5 6-4 6-3 6-2 5-4 5-3 4-3"));
    let view = builder.moves("6-5 pass").build().unwrap();
    let mut rng = FastRng::new(1);
    for effort in [0, 1] {
        let beliefs = Beliefs::with_effort(&view, effort);
        assert_eq!(beliefs.is_exact(), effort == 1);
        for _ in 0..300 {
            let world = beliefs.sample(&mut rng);
            assert!((0..4).all(|seat| could_count(&view, seat, world.hand(seat))), "{world:?}");
        }
    }
}

/// Checks the beliefs of some observer at every so many steps.
fn check_beliefs(rules: &Rules, seed: u64, every: usize) {
    let mut rng = FastRng::new(seed);
    visit_positions(rules, seed, |game, step| {
        if !step.is_multiple_of(every) {
            return;
        }
        let Some(&observer) = observers(game, step).first().filter(|_| game.round() > 0) else {
            return;
        };
        let view = game.view(observer).unwrap();
        let beliefs = Beliefs::new(&view);
        let world = beliefs.sample(&mut rng);
        let mut all: TileSet = world.boneyard().iter().collect();
        for (seat, &hand) in world.hands().iter().enumerate() {
            assert_eq!(hand.len(), view.hand_size(seat), "{view:?}");
            assert!(could_count(&view, seat, hand), "{world:?} in {view:?}");
            assert!(view.hand(seat).is_none_or(|seen| seen == hand), "{view:?}");
            assert!(((hand | game.hand(seat).unwrap()) & view.lacks(seat)).is_empty(), "{view:?}");
            let expected: f64 =
                view.tiles().iter().map(|tile| beliefs.probability(seat, tile)).sum();
            assert!((expected - hand.len() as f64).abs() < 1e-9, "{expected} in {view:?}");
            let possible = |tile| beliefs.probability(seat, tile) > 0.0;
            assert!(!beliefs.is_exact() || game.hand(seat).unwrap().iter().all(possible));
            all |= hand;
        }
        assert_eq!(all.len() + view.table().len(), view.tiles().len(), "{view:?}");
    });
}

#[test]
fn the_recall_of_an_exchanged_deal_survives_undo_files_and_snapshots() {
    let mut game = Game::new(&rules("draw exchange=true rounds=2 target=none"), 4);
    let first_hand: TileSet = game.dealt(0).unwrap().iter().collect();
    while game.round() < 2 {
        game.play(game.legal_moves()[0]).unwrap();
    }
    let view = game.view(0).unwrap();
    assert_eq!(Beliefs::new(&view).sample(&mut FastRng::new(0)).hand(1), first_hand);
    game.play(game.legal_moves()[0]).unwrap();
    game.undo().unwrap();
    assert_eq!(game.view(0).unwrap(), view);
    assert_eq!(Game::from_json(&game.to_json()).unwrap().view(0).unwrap(), view);
    let mut buffer = [0; MAX_SNAPSHOT_SIZE];
    let loaded = Match::from_snapshot(game.snapshot(&mut buffer).unwrap()).unwrap();
    assert_eq!(loaded.view(0).unwrap().to_json(), view.to_json());

    let typed = GameView::builder(game.rules(), 0).round(2).leader(game.leader());
    let typed = typed.hand(0, game.dealt(0).unwrap()).hand(1, game.dealt(1).unwrap());
    let beliefs = Beliefs::new(&typed.build().unwrap());
    assert!(first_hand.iter().all(|tile| beliefs.probability(1, tile) == 1.0));
}

#[test]
fn a_custom_set_needs_its_engine() {
    let set = AnySet::from(TileSet::up_to(6) - TileSet::suit(0));
    let engine = Engine::new(&rules("draw")).with_set(set).unwrap();
    let view =
        Game::builder(engine.clone()).dealer(Dealer::new(1)).build().unwrap().view(1).unwrap();
    assert!(GameView::from_json(&view.to_json()).unwrap_err().to_string().contains("custom set"));
    assert_eq!(GameView::from_text_with(engine, &view.to_json()), Ok(view));
}

/// The path of every number, text, switch and null in `value`.
fn leaves(value: &Value, path: String, found: &mut Vec<String>) {
    match value {
        Value::Array(items) => items
            .iter()
            .enumerate()
            .for_each(|(key, item)| leaves(item, format!("{path}/{key}"), found)),
        Value::Object(items) => {
            items.iter().for_each(|(key, item)| leaves(item, format!("{path}/{key}"), found))
        }
        _ => found.push(path),
    }
}

#[test]
fn a_tampered_view_is_refused_unless_a_game_could_give_it() {
    let others = [
        json!(0),
        json!(1),
        json!(9),
        json!(255),
        json!(u64::MAX),
        json!(null),
        json!("6-6"),
        json!("pass"),
    ];
    for (mix, moves) in
        [("muggins players=3", 9), ("draw exchange=true rounds=2 target=none hand_size=3", 45)]
    {
        let mut game = Game::new(&rules(mix), 5);
        for _ in 0..moves {
            let mv = game.legal_moves().first().copied();
            mv.into_iter().for_each(|mv| _ = game.play(mv).unwrap());
        }
        let original: Value = serde_json::to_value(game.view(1).unwrap()).unwrap();
        let mut paths = Vec::new();
        leaves(&original, String::new(), &mut paths);
        for (path, other) in
            paths.iter().flat_map(|path| others.iter().map(move |other| (path, other)))
        {
            let mut changed = original.clone();
            *changed.pointer_mut(path).unwrap() = other.clone();
            let Ok(view) = serde_json::from_value::<GameView>(changed.clone()) else { continue };
            Beliefs::new(&view).sample(&mut FastRng::new(0));
            let free =
                ["/rules", "/round", "/start/recall"].iter().any(|key| path.starts_with(key));
            assert!(changed == original || free, "{path} was changed to {other}");
        }
    }
}

const HAND: &str = "6-6 6-1 5-4 4-4 3-2 2-0 1-1";

#[test]
fn an_impossible_history_is_refused_where_it_breaks() {
    let cases = [
        ("block", "6-6 pass 6-1 6-2@R", "move 4: seat 1 cannot play 6-2: it has shown earlier"),
        ("block", "6-6 6-1", "move 2: seat 1 cannot play 6-1: seat 0 holds that tile"),
        ("block", "6-6 6-6", "move 2: 6-6 is already on the table"),
        ("block", "6-6 5-5", "move 2: 5-5 does not fit"),
        ("block", "6-6 9-6", "move 2: 9-6 is outside the set"),
        ("block", "6-6 6-3 pass", "move 3: you must play"),
        ("block", "6-6 6-3 6-2", "move 3: 6-2 is not your tile"),
        ("block", "6-6 draw", "move 2: you cannot draw"),
        ("draw", "6-6 0: 6-1", "move 2: seat 1 is to move, not seat 0"),
        ("block", "6-6 six", "move 2: \"six\" is not a move"),
        ("block", "6-1 6-3@L 1-1 3-1", "move 4: 3-1 can be placed in more than one way"),
        ("block", "roll=5,3", "move 1: no roll is due"),
        ("draw", "6-6 pass", "move 2: you must draw"),
        ("draw", "2-0 2-2 3-2 0-0 1: draw", "move 5: seat 0 is to move"),
        ("partnership", "6-6 pass pass pass", "move 4: seat 3 cannot pass: it must hold a tile"),
        ("partnership", "4-4", "move 1: the lead must be 6-6"),
        ("shake-the-bones", "roll=1,2 6-6 6-3", "move 2: no move can be made: the dice"),
        ("block players=3 again_after_double=true", "5-4 5-5 pass", "move 3: this may be the turn"),
    ];
    for (mix, moves, message) in cases {
        let builder = GameView::builder(rules(mix), 0).hand(0, &tiles(HAND)).leader(0);
        let error = builder.moves(moves).build().unwrap_err().to_string();
        assert!(error.starts_with(message), "{moves}: {error}");
    }
}

#[test]
fn what_can_be_worked_out_can_be_left_out() {
    let builder = |mix| GameView::builder(rules(mix), 1).hand(1, &tiles(HAND));
    assert_eq!(builder("block").build().unwrap().leader(), Some(1));
    assert_eq!(builder("block").moves("5-5").build().unwrap().leader(), Some(0));
    let error = builder("block players=3").moves("5-5").build().unwrap_err();
    assert_eq!(error.to_string(), "seat 0 or seat 2 may have moved first: give the leader");
    let view = builder("chicken-foot").starter(Tile::new(7, 7)).build().unwrap();
    assert_eq!((view.round(), view.legal_moves()[0]), (3, Move::Draw));
    let view = builder("professional").scores(&[70, 12]).build().unwrap();
    assert_eq!((view.round(), view.corner_owners().collect()), (2, vec![Some(0), None]));
    assert!(builder("professional").scores(&[70, 80]).build().is_err());
}

#[test]
fn a_transcript_with_unknown_hands_is_a_view() {
    let text = "rules draw\nhand 0: ?\n6-6 pass\nscores 12 0\n\nhand 1: 6-6 6-1 5-4 4-4 3-2 2-0 1-1\n\
                0: 0-0\n1: 2-0\n0: 2-2\n1: 3-2\n0: 3-3\n1: draw=5-5 draw=3-1\n";
    let view = GameView::from_text(text).unwrap();
    assert_eq!((view.round(), view.scores(), view.observer()), (2, &[12, 0][..], 1.into()));
    assert_eq!(view.hand(1), "6-6 6-1 5-4 4-4 1-1 5-5 3-1".parse().ok());
    let error = GameView::from_text(&text.replace("draw=5-5", "draw=2-2")).unwrap_err();
    assert_eq!(error.to_string(), "line 12, move 6: 2-2 is already on the table");

    let game = Game::new(&rules("muggins"), 1);
    assert_eq!(GameView::from_text(&game.to_transcript()).ok(), game.mover_view());
}

/// A line that grows to the right only, where a tile with a blank may be followed.
#[derive(Clone)]
struct Queue;

impl Layout for Queue {
    type State = u8;

    fn start(&self, start: &Start) -> u8 {
        start.placement().showing()
    }
    fn ends(&self, showing: &u8, mut visit: impl FnMut(OpenEnd)) {
        visit(OpenEnd::new(End::RIGHT, *showing));
    }
    fn place(&self, showing: &mut u8, _: usize, placement: Placement) {
        *showing = placement.showing();
    }
    fn turn_after(&self, _: &u8, placement: Placement) -> Turn {
        if placement.tile().low() == 0 { Turn::MayFollow } else { Turn::Next }
    }
}

#[test]
fn a_layout_of_your_own_gives_clues_and_loads() {
    let engine = Engine::new(&rules("draw players=3 hand_size=5")).with_layout(Queue);
    let mut game = Game::builder(engine.clone()).seed(1).build().unwrap();
    let mut bot = RandomBot::new(1);
    let mut lacked = 0;
    while let Some(view) = game.mover_view().filter(|view| view.round() < 4) {
        assert_eq!(GameView::from_text_with(engine.clone(), &view.to_json()).unwrap(), view);
        let beliefs = Beliefs::new(&view);
        for seat in 0..3 {
            assert!(
                game.hand(seat).unwrap().iter().all(|tile| beliefs.probability(seat, tile) > 0.0)
            );
            assert!(view.lacks(seat).iter().all(|tile| beliefs.probability(seat, tile) == 0.0));
            lacked += view.lacks(seat).len();
        }
        game.play(bot.choose(&view).unwrap()).unwrap();
    }
    assert!(lacked > 0);
}
