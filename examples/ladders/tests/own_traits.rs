//! A stranger's set, layout and scorer get play, views, bots and undo.

use domino_core::layouts::{End, Layout, OpenEnd, Placement, Start};
use domino_core::round::MoveError;
use domino_core::scoring::{AwardReason, Awards, PlacementContext, RoundContext, RoundEnd, Scorer};
use domino_core::tiles::{DoubleNine, parse_tiles};
use domino_core::{
    Bot, Dealer, Engine, Game, GreedyBot, ManualDeal, Match, Move, RandomBot, Rules, Tile, TileSet,
};
use ladders::{OneToSeven, engine as ladders};

fn hands(texts: [&str; 2]) -> [Vec<Tile>; 2] {
    texts.map(|text| parse_tiles(text).map(Result::unwrap).collect())
}

#[test]
fn the_layout_decides_what_fits_and_the_scorer_remembers_across_rounds() {
    let mut game = Game::manual(ladders(2).unwrap());
    game.deal(&ManualDeal::new(&hands(["2-1 6-4", "5-3 7-7"])).leader(0)).unwrap();
    game.play_text("2-1").unwrap();
    assert_eq!(format!("{:?}", game.legal_moves()), "[3-5@E0]");
    game.play_text("5-3").unwrap();
    assert_eq!(format!("{:?}", game.legal_moves()), "[6-4@E0, 4-6@E0]");
    game.play_text("4-6@E0").unwrap();
    assert_eq!(game.scores(), [1 + 3 + 5, 2]);

    game.deal(&ManualDeal::new(&hands(["2-1 6-4", "6-5 7-7"]))).unwrap();
    game.play_text("6-5").unwrap();
    assert_eq!(game.scores(), [9, 2 + 4]);
    game.undo().unwrap();
    game.play_text("7-7").unwrap();
    assert_eq!(game.scores(), [9, 2 + 4]);
}

#[test]
fn greedy_beats_random_at_an_invented_game() {
    let greedy_wins = |&seed: &u64| {
        let mut game = Match::from(ladders(7).unwrap());
        let dealer = Dealer::new(seed);
        let bots: [&mut dyn Bot; 2] = [&mut GreedyBot::new(), &mut RandomBot::new(seed)];
        dealer.serve(&mut game, |_| {}).unwrap();
        while let Some(view) = game.mover_view() {
            assert!((view.unseen() & TileSet::suit(0)).is_empty());
            game.play(bots[view.to_move().unwrap()].choose(&view).unwrap(), |_| {}).unwrap();
            dealer.serve(&mut game, |_| {}).unwrap();
        }
        game.outcome().unwrap().winner() == Some(0)
    };
    assert!((0..200).filter(greedy_wins).count() > 115);
}

#[test]
fn a_set_must_suit_the_rules() {
    let engine = Engine::new(&Rules::new("block").unwrap());
    assert!(engine.clone().with_set(DoubleNine).unwrap_err().to_string().contains("set option"));
    let cuban = Engine::new(&Rules::new("cuban").unwrap());
    assert!(cuban.with_set(OneToSeven).unwrap_err().to_string().contains("hand_size of at most 7"));
}

/// Scores every tile, and then names a side that does not exist.
#[derive(Clone)]
struct BadRoundEnd;

impl Scorer for BadRoundEnd {
    type State = ();

    fn placement(&self, _: &mut (), placed: &PlacementContext<'_>, awards: &mut Awards) {
        awards.give(placed.side(), 1, AwardReason::Custom);
    }

    fn round_end(&self, _: &mut (), _: &RoundContext<'_>, awards: &mut Awards) {
        awards.give(2, 1, AwardReason::Custom);
    }
}

#[test]
fn a_failing_scorer_changes_nothing() {
    let rules = Rules::builder("block").hand_size(1).build().unwrap();
    let engine = Engine::new(&rules).with_scorer(BadRoundEnd);
    let mut game = Game::builder(engine.clone()).seed(1).build().unwrap();
    let before = game.clone();
    let mv = game.legal_moves()[0];
    assert!(matches!(game.play(mv), Err(MoveError::Scorer(_))));
    assert_eq!(game, before);

    let deal = game.rounds().next().unwrap().deal();
    let mut position = engine.start(deal).unwrap();
    assert!(matches!(engine.play(&mut position, deal, mv), Err(MoveError::Scorer(_))));
    assert_eq!(position, engine.start(deal).unwrap());
}

/// Has no ends, yet claims that any tile could be placed.
#[derive(Clone)]
struct Overstated;

impl Layout for Overstated {
    type State = ();

    fn start(&self, _: &Start) {}
    fn ends(&self, _: &(), _: impl FnMut(OpenEnd)) {}
    fn place(&self, _: &mut (), _: usize, _: Placement) {}
    fn ever_placeable(&self, _: &(), _: usize) -> TileSet {
        TileSet::ALL
    }
}

#[test]
fn a_layout_cannot_make_a_round_last_for_ever() {
    let mut game = Match::from(Engine::new(&Rules::new("block").unwrap()).with_layout(Overstated));
    Dealer::new(1).serve(&mut game, |_| {}).unwrap();
    let lead = game.legal_moves()[0];
    assert_eq!(lead.placement().unwrap().end(), End::LEAD);
    for mv in [lead, Move::Pass, Move::Pass, Move::Pass, Move::Pass] {
        game.play(mv, |_| {}).unwrap();
    }
    assert_eq!(game.round_end(), Some(RoundEnd::Blocked));
}
