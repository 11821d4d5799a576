//! Who meets whom in a tournament, and what it makes of real results.

use domino_core::Rules;
use domino_core::analysis::BotLevel::{self, Greedy, Random};
use domino_core::analysis::simulation::{Simulation, SimulationError, Tally, Tournament, Watch};

use crate::simulation::rules;

fn play(rules: &Rules, bots: &[BotLevel], tournament: &Tournament) -> Vec<Tally> {
    let tallies = tournament.meetings().iter().map(|meeting| {
        let simulation = Simulation::new(rules, meeting.seats.iter().map(|&bot| bots[bot]));
        let simulation = simulation.unwrap().paired(true).threads(1);
        simulation.run_part(meeting.matches.clone(), Watch::new()).unwrap().tally().clone()
    });
    tallies.collect()
}

fn meetings(rules: &Rules, bots: usize) -> Vec<(Vec<usize>, std::ops::Range<u64>)> {
    let tournament = Tournament::new(rules.seating(), bots, 5).unwrap();
    tournament.meetings().iter().map(|met| (met.seats.clone(), met.matches.clone())).collect()
}

#[test]
fn each_pair_meets_on_deals_of_its_own() {
    let partners =
        [(vec![0, 1, 0, 1], 0..6), (vec![0, 2, 0, 2], 6..12), (vec![1, 2, 1, 2], 12..18)];
    assert_eq!(meetings(&rules("partnership"), 3), partners);
    let three = Rules::builder("block").players(3).build().unwrap();
    assert_eq!(meetings(&three, 2), [(vec![0, 1, 1], 0..6), (vec![1, 0, 0], 6..12)]);
}

#[test]
fn the_stronger_bot_is_rated_higher_and_equals_are_not_told_apart() {
    for players in [2, 3] {
        let rules = Rules::builder("blitz").players(players).build().unwrap();
        let tournament = Tournament::new(rules.seating(), 3, 90).unwrap();
        let tallies = play(&rules, &[Random, Greedy, Random], &tournament);
        let standings = tournament.standings(&tallies).unwrap();
        assert!(standings.difference(1, 0).unwrap().low > 100.0);
        assert!(standings.difference(0, 2).unwrap().contains(0.0));
        assert!((0..3).map(|bot| standings.rating(bot).unwrap().value).sum::<f64>().abs() < 1e-6);
        assert_eq!(standings.share(0, 1), Some(tallies[0].bots()[0].share()));
        assert!(standings.share(1, 0).unwrap().low > 0.5);
        assert_eq!((standings.share(1, 1), standings.rating(3)), (None, None));
    }
}

#[test]
fn bad_sizes_and_wrong_tallies_are_refused() {
    let rules = rules("blitz");
    let new = |bots, matches| Tournament::new(rules.seating(), bots, matches);
    assert_eq!(new(1, 2), Err(SimulationError::Entrants { given: 1 }));
    assert_eq!(new(65, 2), Err(SimulationError::Entrants { given: 65 }));
    assert_eq!(new(2, 0), Err(SimulationError::NoMatches));
    assert_eq!(new(64, u64::MAX), Err(SimulationError::TooManyMatches));
    let tournament = new(3, 2).unwrap();
    let mut tallies = play(&rules, &[Random; 3], &tournament);
    let wrong = |meeting| Err(SimulationError::WrongTally { meeting });
    assert_eq!(tournament.standings(&tallies[..2]), wrong(2));
    tallies.swap(1, 2);
    assert_eq!(tournament.standings(&tallies), wrong(1));
}
