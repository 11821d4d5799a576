//! Every call fits in a stack of 64 KiB. One that does not aborts the tests, and names its thread.

use domino_core::analysis::learning::{Batch, Encoder, Reward};
use domino_core::analysis::simulation::{Simulation, Summary};
use domino_core::analysis::{Beliefs, BotLevel, BuiltinBot, Solver};
use domino_core::pictures::{self, Options};
use domino_core::play::MAX_SNAPSHOT_SIZE;
use domino_core::puzzles::{
    SquarePuzzle, count_full_lines, full_ring, generate_square, heaviest_line, longest_line,
};
use domino_core::records::{GameView, Update};
use domino_core::{Bot, Budget, FastRng, Game, Match, Rules, TileSet};

use crate::records_games::played;
use crate::records_scorers::house_engine;

/// The rest of the 64 KiB is left for the bindings, and for whoever calls them.
const STACK_SIZE: usize = 52 << 10;

fn on_a_small_stack<T>(name: &str, call: impl FnOnce() -> T + Send) {
    let thread = std::thread::Builder::new().name(name.into()).stack_size(STACK_SIZE);
    std::thread::scope(|scope| {
        let work = || drop(std::hint::black_box(call()));
        thread.spawn_scoped(scope, work).unwrap();
    });
}

/// Between them they have each layout, dice, rows, an exchanged deal and the longest rounds.
fn games() -> Vec<Game> {
    let start = |variant, set, moves| {
        let rules = Rules::builder(variant)
            .set(set)
            .players(2)
            .teams(false)
            .exchange(false)
            .build()
            .unwrap();
        played(&rules, 1, moves)
    };
    let exchange = Rules::builder("draw")
        .exchange(true)
        .option("next_lead", "rotate")
        .rounds(2)
        .target(None)
        .build()
        .unwrap();
    vec![
        start("muggins", 12, 6),
        start("five-up", 12, 6),
        start("chicken-foot", 12, 60),
        start("mexican-train", 12, 20),
        start("shake-the-bones", 6, 5),
        start("i-see-you", 12, 2),
        start("three-rows", 9, 4),
        start("bad-neighbor", 6, 4),
        start("false-stone", 6, 4),
        start("mexican-train-run", 12, 8),
        start("cyprus", 12, 12),
        start("kozel", 6, 40),
        played(&exchange, 1, 45),
    ]
}

fn nodes(nodes: u64) -> Budget<'static> {
    Budget::unlimited().nodes(nodes)
}

#[test]
fn files_are_written_and_read() {
    for game in games() {
        let view = game.view(0).unwrap();
        let rules = game.rules();
        on_a_small_stack("JSON rules", || Rules::from_text(&rules.to_json()).unwrap());
        on_a_small_stack("TOML rules", || Rules::from_text(&rules.to_toml()).unwrap());
        on_a_small_stack("saved game", || Game::from_text(&game.to_json()).unwrap());
        on_a_small_stack("transcript", || Game::from_text(&game.to_transcript()).unwrap());
        on_a_small_stack("view", || GameView::from_text(&view.to_json()).unwrap());
        on_a_small_stack("view of a game", || GameView::from_text(&game.to_json()).unwrap());
        on_a_small_stack("view of a transcript", || {
            GameView::from_text(&game.to_transcript()).unwrap()
        });
        let update = game.update_since(0, 0).unwrap().to_json();
        on_a_small_stack("update", || serde_json::from_str::<Update>(&update).unwrap());
        let mut buffer = vec![0; MAX_SNAPSHOT_SIZE];
        on_a_small_stack("snapshot", || {
            Match::from_snapshot(game.snapshot(&mut buffer).unwrap()).unwrap()
        });
    }
}

#[test]
fn a_view_is_rebuilt_from_one_hand() {
    let start = "rules draw hand_size=3\nhand 0: ?\nhand 1: 6-5 4-4 3-0\n";
    on_a_small_stack("one hand", || {
        GameView::from_text(&format!("{start}0: 5-5 6-5 draw draw 6-1 draw=1-0 1-0")).unwrap()
    });
    on_a_small_stack("one hand, refused", || {
        GameView::from_text(&format!("{start}0: 5-5 6-5 draw 4-4")).unwrap_err()
    });
}

#[test]
fn positions_and_scoresheets_are_read() {
    for game in games() {
        let sheet = game.to_scoresheet(0).unwrap();
        on_a_small_stack("scoresheet", || GameView::from_text(&sheet).unwrap());
        let Some(line) = game.to_position() else { continue };
        on_a_small_stack("position", || Game::from_position(&line, 1).unwrap());
        let line = game.view(0).unwrap().to_position().unwrap();
        on_a_small_stack("view of a position", || GameView::from_position(&line).unwrap());
    }
}

#[test]
fn a_view_is_loaded_without_its_scorer() {
    let mut game = Game::builder(house_engine("draw set=12")).seed(1).build().unwrap();
    for _ in 0..20 {
        game.play(game.legal_moves()[0]).unwrap();
    }
    let update = game.update_since(0, 0).unwrap();
    let view = update.view.to_json();
    let update = update.to_json();
    on_a_small_stack("view without scorer", || GameView::from_text(&view).unwrap());
    on_a_small_stack("update without scorer", || serde_json::from_str::<Update>(&update).unwrap());
}

#[test]
fn deep_nesting_is_refused() {
    let nests = [("[", "", "]"), ("{a = ", "1", "}"), ("{\"a\": ", "1", "}")];
    for depth in [30, 79, 127, 200, 5000] {
        for (open, middle, close) in nests {
            let nest = format!("{}{middle}{}", open.repeat(depth), close.repeat(depth));
            let toml = format!("variant = 'block'\nwild = {nest}");
            on_a_small_stack("nested TOML", || Rules::from_text(&toml).unwrap_err());
            let json = format!("{{\"variant\": \"block\", \"wild\": {nest}}}");
            on_a_small_stack("nested JSON", || Rules::from_text(&json).unwrap_err());
            let step = format!("{{\"format\": 1, \"steps\": [{{\"other\": {nest}}}]}}");
            on_a_small_stack("nested view", || GameView::from_text(&step).unwrap_err());
            on_a_small_stack("nested game", || Game::from_text(&step).unwrap_err());
            on_a_small_stack("nested summary", || Summary::from_json(&step).unwrap_err());
        }
        let key = vec!["a"; depth].join(".");
        for toml in [format!("{key} = 1"), format!("[{key}]\n{key} = 1")] {
            on_a_small_stack("dotted TOML", || Rules::from_text(&toml).unwrap_err());
        }
    }
}

#[test]
fn games_are_played_and_drawn() {
    for game in games() {
        let view = game.view(0).unwrap();
        on_a_small_stack("play", || played(game.rules(), 1, 150).undo().unwrap());
        on_a_small_stack("history", || game.after_moves(1).unwrap());
        on_a_small_stack("text", || pictures::text(&view, &Options::new()));
        on_a_small_stack("SVG", || pictures::svg(&view, &Options::new()));
    }
}

#[test]
fn master_thinks() {
    for variant in ["partnership", "all-fives"] {
        let view = played(&Rules::new(variant).unwrap(), 1, 1).mover_view().unwrap();
        let mut bot = BuiltinBot::new(BotLevel::Master, 1);
        on_a_small_stack(variant, || bot.choose(&view).unwrap());
    }
}

#[test]
fn long_simulations_take_their_short_cuts() {
    for variant in ["win-twice", "all-fives"] {
        let bots = [BotLevel::Greedy, BotLevel::Random];
        let simulation = Simulation::new(Rules::new(variant).unwrap(), bots).unwrap().threads(1);
        on_a_small_stack(variant, || simulation.run(200).unwrap());
    }
}

#[test]
fn games_are_analysed() {
    for game in games() {
        let view = game.mover_view().unwrap();
        on_a_small_stack("solver", || {
            Solver::new(&game).map(|solver| solver.memory(1 << 16).run(nodes(20_000)))
        });
        on_a_small_stack("beliefs", || Beliefs::new(&view).sample(&mut FastRng::new(1)));
        on_a_small_stack("bot", || BuiltinBot::new(BotLevel::Skilled, 1).choose(&view).unwrap());
        on_a_small_stack("simulation", || {
            let bots = [BotLevel::Greedy, BotLevel::Random];
            let simulation = Simulation::new(game.rules(), bots).unwrap().threads(1);
            Summary::from_json(&simulation.run(1).unwrap().to_json()).unwrap();
            simulation.replay(0).unwrap()
        });
        on_a_small_stack("learning", || {
            let encoder = Encoder::new(game.rules());
            let mut observation = vec![0.0; encoder.observation_size()];
            let mut mask = vec![0; encoder.action_count()];
            let mut batch = Batch::new(encoder, 1, Reward::Points, 1).unwrap();
            batch.observe(&mut observation, &mut mask).unwrap();
            batch.step(&[mask.iter().position(|&on| on == 1).unwrap()]).unwrap();
        });
    }
}

#[test]
fn puzzles_are_solved() {
    let all = TileSet::up_to(12);
    on_a_small_stack("square", || SquarePuzzle::known().solve(nodes(20_000)));
    on_a_small_stack("new square", || generate_square(6, 13, TileSet::up_to(6), 7, nodes(20_000)));
    on_a_small_stack("ring", || full_ring(all).unwrap());
    on_a_small_stack("longest line", || longest_line(TileSet::up_to(11), None, nodes(20_000)));
    on_a_small_stack("heaviest line", || heaviest_line(TileSet::up_to(11), None, nodes(20_000)));
    on_a_small_stack("count of lines", || count_full_lines(all, nodes(20_000)));
}
