use std::io::Write;
use std::process::{Command, Stdio};

use domino_core::FastRng;
use domino_core::analysis::generic::{GameState, Search};
use domino_core::analysis::simulation::{Contestant, Series, SimulationError, Tally, Watch};
use domino_core::analysis::{BotLevel, BuiltinBot};
use inuit::{Error, Game, MAX_PIECES, Move, Piece, Pieces, View};

fn small_game(players: usize) -> Game {
    Game::new(Pieces::new(Piece::all().take(21)).unwrap(), players).unwrap()
}

/// Every state of a match between random bots, with the move that led to it.
fn states(start: Game, seed: u64) -> Vec<(Game, Option<Move>)> {
    let mut states = Vec::new();
    let series = Series::new(start, vec![BotLevel::Random; start.players()]).unwrap().seed(seed);
    series.replay(0, Watch::new(), |state, mv| states.push((*state, mv))).unwrap();
    states
}

#[test]
fn a_sled_matches_a_plain_many_but_not_a_barred_one() {
    let matches = |text: &str| {
        let [a, b] = text.parse::<Piece>().unwrap().halves();
        assert_eq!(a.matches(b), b.matches(a));
        a.matches(b)
    };
    assert!(matches("sled-many") && matches("barred-many") && matches("barred-barred"));
    assert!(!matches("sled-barred") && !matches("kayak-many"));
    assert_eq!(Piece::all().filter(|piece| matches(&piece.to_string())).count(), 12);
}

#[test]
fn sets_and_tables_have_limits() {
    assert_eq!(Pieces::STANDARD.len(), 110);
    assert_eq!(Pieces::new(Piece::all().cycle()), Err(Error::TooManyPieces));
    assert_eq!(Game::new(Pieces::STANDARD, 4), Err(Error::Players(4)));
    assert!("sled-six".parse::<Piece>().unwrap_err().to_string().contains("kayak"));
}

#[test]
fn the_largest_set_is_shared_out_and_played_to_an_end() {
    let set = Pieces::new(Piece::all().cycle().take(MAX_PIECES)).unwrap();
    let states = states(Game::new(set, 3).unwrap(), 1);
    let (dealt, _) = states[0];
    let mut sizes = [0, 1, 2].map(|seat| dealt.hand(seat).unwrap().len());
    sizes.sort_unstable();
    assert_eq!(sizes, [49, 49, 50]);
    let (end, _) = states[states.len() - 1];
    assert!(end.is_blocked() || end.scores().contains(&0));
}

#[test]
fn guesses_agree_with_the_view_and_with_every_pass() {
    let mut rng = FastRng::new(1);
    let mut passes = 0;
    for seed in 0..20 {
        for pair in states(small_game(3), seed).windows(2) {
            let [(before, _), (after, mv)] = pair else { unreachable!() };
            let view = after.view_of(0).unwrap();
            let guess = Game::sampler(&view)(&mut rng);
            assert_eq!(guess.view_of(0), Some(view));
            if *mv == Some(Move::Pass) {
                passes += 1;
                let [left, right] = after.ends().unwrap();
                let hand = guess.hand(before.to_move().unwrap()).unwrap();
                assert!(!hand.iter().any(|piece| piece.fits(left) || piece.fits(right)));
            }
        }
    }
    assert!(passes > 20);
}

#[test]
fn each_level_beats_the_one_below() {
    let greedy = ([BotLevel::Greedy, BotLevel::Random], 1000);
    let skilled = ([BotLevel::Skilled, BotLevel::Greedy], 60);
    for (bots, matches) in [greedy, skilled] {
        let tally = Series::new(small_game(2), bots).unwrap().paired(true).run(matches).unwrap();
        assert!(tally.bots()[0].share().low > 0.5, "{tally}");
    }
}

#[test]
fn a_search_ends_on_the_same_move_whatever_the_slices() {
    let (dealt, _) = states(small_game(3), 1)[0];
    let seat = dealt.to_move().unwrap();
    let view = dealt.view_of(seat).unwrap();
    let mut sliced = Search::<Game>::new(&view, BotLevel::Skilled.nodes(), 5);
    while !sliced.advance(7).unwrap() {}
    let mut bot = BuiltinBot::new(BotLevel::Skilled, 5);
    assert_eq!(sliced.best(), bot.choose_in::<Game>(&view));
    assert!(sliced.best().is_some());
    assert_eq!(bot.choose_in::<Game>(&dealt.view_of((seat + 1) % 3).unwrap()), None);
}

#[test]
fn parts_on_any_threads_merge_into_one_run() {
    let bots = [BotLevel::Greedy, BotLevel::Random, BotLevel::Random];
    let series = Series::new(small_game(3), bots).unwrap().seed(2).paired(true);
    let whole = series.clone().threads(1).run(90).unwrap();
    let mut parts = series.clone().threads(2).run_part(30..90, Watch::new()).unwrap();
    let first = Tally::from_json(&series.run(30).unwrap().to_json()).unwrap();
    parts.merge(&first).unwrap();
    assert_eq!(parts, whole);

    let other = Series::new(Game::new(Pieces::STANDARD, 3).unwrap(), bots).unwrap();
    let refusal = parts.merge(&other.run(1).unwrap());
    assert_eq!(refusal, Err(SimulationError::DifferentSettings { setting: "rules" }));
}

#[test]
fn a_bot_that_breaks_the_rules_stops_the_run() {
    let passer = Contestant::new("passer", |_| |_: &View| Some(Move::Pass));
    let error = Series::new(small_game(2), [passer.clone(), passer]).unwrap().run(1).unwrap_err();
    assert!(error.to_string().ends_with("match 0: pass is not one of the legal moves"), "{error}");
}

#[test]
fn the_command_plays_a_match_and_simulates() {
    let run = |arguments: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_inuit"));
        let command = command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        // A simulation may be over before it has been sent anything.
        let _ = write!(child.stdin.take().unwrap(), "0\nsled\n{}", "1\n".repeat(200));
        String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap()
    };
    assert!(run(&["--seed", "1"]).contains(" wins, with "));
    assert!(run(&["--players", "3", "--bot", "random", "--matches", "6"]).contains("6 matches"));
}
