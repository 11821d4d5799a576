//! What files keep of a custom scorer: its name, what it carries from round to round, and its
//! results, for a client that does not have it.

use domino_core::analysis::simulation::{Simulation, SimulationError, Summary, Watch};
use domino_core::analysis::{Beliefs, BotLevel, BuiltinBot};
use domino_core::play::AnyEngine;
use domino_core::records::{GameView, LoadCause, Update};
use domino_core::round::MoveError;
use domino_core::scoring::{Awards, PassContext, PlacementContext, RoundContext, RoundEnd, Scorer};
use domino_core::{Bot, Engine, FastRng, Game, GreedyBot, Match, Move, Observer, Rules, pictures};
use serde_json::{Value, json};

use crate::positions::rules;
use crate::records_damage::assert_says;
use crate::records_games::{advance, snapshot};

/// Gives no points, so only its name tells it from another.
#[derive(Clone)]
struct Idle {
    name: Option<&'static str>,
    carries: u64,
}

impl Scorer for Idle {
    type State = ();

    fn placement(&self, _: &mut (), _: &PlacementContext<'_>, _: &mut Awards) {}

    fn name(&self) -> Option<&str> {
        self.name
    }

    fn carry_over(&self, _: &()) -> u64 {
        self.carries
    }
}

fn engine_with(
    scorer: Idle,
) -> Engine<domino_core::tiles::AnySet, domino_core::layouts::AnyLayout, Idle> {
    Engine::new(&Rules::builder("block").rounds(2).build().unwrap()).with_scorer(scorer)
}

fn named(name: impl Into<Option<&'static str>>) -> AnyEngine {
    engine_with(Idle { name: name.into(), carries: 0 }).into()
}

fn game_of(engine: AnyEngine) -> Game {
    Game::builder(engine).seed(1).build().unwrap()
}

#[test]
fn a_file_that_names_its_scorer_refuses_any_other() {
    for name in ["streak by 2", " 50% #1:\n\u{a0}é, ", "=\"]"] {
        let game = game_of(named(name));
        let view = game.view(0).unwrap();
        for text in [game.to_json(), game.to_transcript()] {
            assert_eq!(Game::from_text_with(named(name), &text).as_ref(), Ok(&game), "{text}");
        }
        assert_eq!(GameView::from_text_with(named(name), &view.to_json()).as_ref(), Ok(&view));
        Match::from(named(name)).restore(&snapshot(&game)).unwrap();
        for other in [named("other"), named(None)] {
            for text in [game.to_json(), game.to_transcript(), view.to_json()] {
                let error = GameView::from_text_with(&other, &text).unwrap_err();
                assert_eq!(error.cause(), &LoadCause::OtherScorer { name: name.into() });
            }
            assert!(Match::from(other).restore(&snapshot(&game)).is_err());
        }
    }
}

#[test]
fn a_file_of_an_unnamed_scorer_is_as_it_was_and_opens_once_that_has_a_name() {
    let game = game_of(named(None));
    assert_eq!(game_of(named("")).to_json(), game.to_json());
    for text in [game.to_json(), game.to_transcript(), game.view(0).unwrap().to_json()] {
        assert!(!text.contains("scorer_name") && !text.contains("\nscorer"), "{text}");
        GameView::from_text_with(named("later"), &text).unwrap();
    }
    Match::from(named("later")).restore(&snapshot(&game)).unwrap();
}

#[test]
fn summaries_of_different_scorers_do_not_merge() {
    let saved = |engine, matches| {
        let simulation = Simulation::new(engine, [BotLevel::Random; 2]).unwrap();
        simulation.run_part(matches, Watch::new()).unwrap().to_json()
    };
    let part = |engine, matches| Summary::from_json(&saved(engine, matches)).unwrap();
    let mut first = part(named("a"), 0..2);
    for other in [named("b"), named(None)] {
        let refusal = SimulationError::DifferentSettings { setting: "scorer" };
        assert_eq!(first.merge(&part(other, 2..4)), Err(refusal));
    }
    first.merge(&part(named("a"), 2..4)).unwrap();
    assert_eq!(first, part(named("a"), 0..4));
    assert!(!saved(named(None), 0..2).contains("scorer_name"));
}

#[test]
fn what_a_scorer_carries_survives_a_reader_that_keeps_53_bits() {
    const EXACT: u64 = (1 << 53) - 1;
    let cases = [(7, json!(7)), (EXACT, json!(EXACT)), (EXACT + 2, json!("9007199254740993"))];
    for (carries, written) in cases {
        let engine = AnyEngine::from(engine_with(Idle { name: None, carries }));
        let mut game = game_of(engine.clone());
        let mut rng = FastRng::new(1);
        while game.round() < 2 {
            assert!(advance(&mut game, &mut rng));
        }
        let view = game.view(0).unwrap();
        let mut message: Value = serde_json::from_str(&view.to_json()).unwrap();
        assert_eq!(message["start"]["carried"], written);
        // The first release wrote a number, however large.
        for carried in [written, json!(carries)] {
            message["start"]["carried"] = carried;
            assert_eq!(GameView::from_text_with(&engine, &message.to_string()).as_ref(), Ok(&view));
        }
    }
}

#[test]
fn so_do_the_largest_seed_and_match_number_of_a_summary() {
    let simulation = Simulation::new(named(None), [BotLevel::Random; 2]).unwrap().seed(u64::MAX);
    let last = Simulation::MAX_MATCHES - 1..Simulation::MAX_MATCHES;
    let summary = simulation.run_part(last, Watch::new()).unwrap();
    let saved: Value = serde_json::from_str(&summary.to_json()).unwrap();
    assert_eq!(Summary::from_json(&rounded(saved).to_string()), Ok(summary));

    let rng = FastRng::new(1);
    let saved = rounded(serde_json::to_value(&rng).unwrap());
    assert_eq!(serde_json::from_value::<FastRng>(saved).unwrap(), rng);
}

/// As JavaScript would write it back.
fn rounded(value: Value) -> Value {
    match value {
        Value::Number(number) => json!(number.as_f64().unwrap() as i64),
        Value::Array(items) => items.into_iter().map(rounded).collect(),
        Value::Object(map) => map.into_iter().map(|(key, item)| (key, rounded(item))).collect(),
        other => other,
    }
}

/// Uses every hook, and disagrees with the rules in each.
#[derive(Clone)]
struct House;

impl Scorer for House {
    type State = ();

    fn placement(&self, _: &mut (), placed: &PlacementContext<'_>, awards: &mut Awards) {
        awards.give_for(placed.side(), placed.tile().is_double().into(), "a \"mula\" é");
    }

    fn pass(&self, _: &mut (), _: &PassContext<'_>, awards: &mut Awards) {
        awards.give_for(0, 1, "a knock");
    }

    fn round_winner(&self, _: &(), round: &RoundContext<'_>) -> Option<usize> {
        round.winner().map(|side| (side + 1) % round.scores().len())
    }

    fn round_end(&self, _: &mut (), round: &RoundContext<'_>, awards: &mut Awards) {
        awards.give_for(round.winner().unwrap_or(0), 3, "the round");
    }

    fn next_leader(&self, _: &(), _: &RoundContext<'_>) -> Option<usize> {
        Some(1)
    }

    fn name(&self) -> Option<&str> {
        Some("house")
    }

    fn carry_over(&self, _: &()) -> u64 {
        7
    }
}

pub fn house_engine(mix: &str) -> AnyEngine {
    Engine::new(&rules(mix)).with_scorer(House).into()
}

/// Visits a match of `House` before its first deal and after every step.
fn visit_house_match(mix: &str, seed: u64, mut visit: impl FnMut(&Game)) {
    let mut game = Game::manual(house_engine(mix));
    let mut rng = FastRng::new(seed);
    visit(&game);
    while advance(&mut game, &mut rng) {
        visit(&game);
    }
}

#[test]
fn a_client_without_the_scorer_sees_what_the_server_sent() {
    let mixes = [
        "block target=14 next_lead=as-first",
        "draw hand_size=3 target=12 finish_round=true",
        "jamaican hand_size=4 rounds=4",
        "professional rounds=2",
        "fives-and-threes target=9 corners=2,4 corner_rule=race rounds=3",
        "shake-the-bones rounds=1",
    ];
    let mut ends = Vec::new();
    for (mix, seed) in mixes.into_iter().flat_map(|mix| [(mix, 1), (mix, 2), (mix, 3)]) {
        visit_house_match(mix, seed, |game| {
            let observers = [Observer::Seat(0), Observer::Spectator, Observer::Referee];
            let observer = observers[game.history().len() % observers.len()];
            let sent = game.update_since(0, observer).unwrap();
            let loaded: Update = serde_json::from_str(&sent.to_json())
                .unwrap_or_else(|error| panic!("{error}\n{}", game.to_transcript()));
            assert_eq!(loaded.to_json(), sent.to_json());
            assert_eq!(loaded.events, sent.events);
            let drawn = |view: &GameView| pictures::text(view, &pictures::Options::new());
            assert_eq!(drawn(&loaded.view), drawn(&sent.view));
            let with_scorer = GameView::from_text_with(game.engine(), &sent.view.to_json());
            assert_eq!(with_scorer, Ok(sent.view));
            ends.extend(game.round_end());
        });
    }
    assert!([RoundEnd::Out, RoundEnd::Blocked, RoundEnd::Cut].iter().all(|end| ends.contains(end)));
}

#[test]
fn what_needs_an_absent_scorer_fails() {
    let game = game_of(house_engine("block"));
    let sent = game.mover_view().unwrap();
    let view = GameView::from_json(&sent.to_json()).unwrap();
    for &mv in &view.legal_moves() {
        assert!(matches!(view.preview(mv), Err(MoveError::Scorer(_))));
    }
    assert_eq!(GreedyBot::new().choose(&view), None::<Move>);
    assert_eq!(BuiltinBot::new(BotLevel::Skilled, 1).choose(&view), None);
    let mut other = game_of(view.engine());
    assert!(matches!(other.play(other.legal_moves()[0]), Err(MoveError::Scorer(_))));
    let sample = |view: &GameView| Beliefs::new(view).sample(&mut FastRng::new(1));
    assert_eq!(sample(&view), sample(&sent));
    assert!(matches!(
        Game::from_text(&game.to_json()).unwrap_err().cause(),
        LoadCause::CustomParts(_)
    ));
}

#[test]
fn results_that_no_scorer_can_give_are_refused() {
    let mut game = game_of(house_engine("block"));
    game.play(game.legal_moves()[0]).unwrap();
    let cases = [
        ("scores", json!([-1, 0]), "\"scores\""),
        ("scores", json!([0, 0, 0]), "2 sides"),
        ("scores", json!([100, 0]), "\"round_end\""),
        ("round_winner", json!(1), "\"round_winner\""),
        ("phase", json!("over"), "\"phase\""),
        ("legal_moves", json!(["draw"]), "\"legal_moves\""),
    ];
    for (key, value, message) in cases {
        let mut view = serde_json::to_value(game.view(0).unwrap()).unwrap();
        view[key] = value;
        assert_says(&GameView::from_json(&view.to_string()).unwrap_err().to_string(), &[message]);
    }
}
