//! Plays Ladders with the expert bot, saves and resumes it, solves it, and simulates it.

use domino_core::analysis::simulation::Simulation;
use domino_core::analysis::{BotLevel, BuiltinBot, solve};
use domino_core::{Bot, Game, Observer, pictures};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let engine = ladders::engine(7)?;
    let mut game = Game::builder(engine.clone()).seed(1).build()?;
    let mut expert = BuiltinBot::new(BotLevel::Expert, 1);
    for _ in 0..6 {
        let mv = game.mover_view().and_then(|view| expert.choose(&view)).ok_or("no move")?;
        game.play(mv)?;
    }
    println!("{}", pictures::text(&game.view(Observer::Referee)?, &pictures::Options::new()));

    // A file cannot hold the set, the layout and the scorer, so it is loaded with the engine.
    let resumed = Game::from_text_with(engine.clone(), &game.to_json())?;
    assert_eq!(resumed, game);

    let solution = solve(&resumed)?;
    assert!(solution.is_exact());
    println!("With every hand in sight, {} is worth {}.", solution.best(), solution.value());

    let bots = [BotLevel::Skilled, BotLevel::Random];
    let wins = Simulation::new(engine, bots)?.seed(1).run(40)?.wins();
    assert!(wins[0] > wins[1]);
    println!("Skilled beats random {} to {}.", wins[0], wins[1]);
    Ok(())
}
