//! Files and messages, with the games that their tests share.

mod fair_deals;
mod hosting;
mod mutations;
mod online;
mod round_trips;
mod rules_files;
mod samples;
mod secrecy;
mod transcripts;
mod views;

use domino_core::FastRng;
use domino_core::rand_core::Rng;
use domino_tricks::{Contract, Game, Move, Observer, Phase, Rules, Tile, TileBag};

/// Short matches of every variant, with and without their options.
pub fn tables() -> Vec<Rules> {
    let files = [
        "variant = 42\nrounds = 3",
        "variant = 42\nrounds = 3\nscoring = points\ncontracts = [nello, plunge, splash]",
        "variant = moon\nrounds = 3\novertricks = true",
        "variant = tien-gow\nrounds = 3",
        "variant = tien-gow\nrounds = 2\nbonuses = []\nbanker = even",
        "variant = pai-gow\nplayers = 3",
        "variant = pai-gow\nplayers = 8\nrounds = 2\nbank = fixed",
    ];
    files.iter().map(|file| Rules::from_text(file).unwrap()).collect()
}

fn rules(variant: &str) -> Rules {
    Rules::new(variant).unwrap()
}

fn below(rng: &mut FastRng, count: usize) -> usize {
    rng.next_u32() as usize % count
}

pub fn observers(game: &Game) -> impl Iterator<Item = Observer> + use<> {
    let seats = (0..game.rules().players()).map(Observer::Seat);
    seats.chain([Observer::Spectator, Observer::Referee])
}

fn listed(tiles: TileBag) -> Vec<Tile> {
    tiles.iter().collect()
}

/// Makes a random deal or move, favouring passes and rare contracts. False once the match is over.
fn step(game: &mut Game, rng: &mut FastRng) -> bool {
    match game.phase() {
        Phase::Over => return false,
        Phase::Deal => {
            let dealt = Game::new(game.rules(), rng.next_u64());
            let hands: Vec<_> = dealt.rounds().flat_map(|round| round.hands()).copied().collect();
            let hands: Vec<_> = hands.into_iter().map(listed).collect();
            let leader = dealt.leader().filter(|_| game.round() == 0);
            game.deal(&hands, leader).unwrap();
        }
        _ => {
            let moves = game.legal_moves();
            let favoured =
                [Move::Plunge, Move::Splash, Move::Contract(Contract::Nello), Move::Pass];
            let favoured = favoured.into_iter().find(|mv| moves.contains(mv));
            let favoured = favoured.filter(|_| below(rng, 3) > 0);
            game.play(favoured.unwrap_or(moves[below(rng, moves.len())])).unwrap();
        }
    }
    true
}

/// A game that is seeded or manual, from zero or not, by turns.
fn fresh(rules: &Rules, seed: u64) -> Game {
    let scores: Vec<i32> = (0..rules.sides() as i32).map(|side| side - 2).collect();
    let builder = Game::builder(rules);
    let builder = if seed % 2 == 1 { builder.seed(seed) } else { builder };
    let builder = if seed % 3 == 1 { builder.scores(&scores) } else { builder };
    builder.build().unwrap()
}

/// The game at each point of a random match.
pub fn course(rules: &Rules, seed: u64) -> Vec<Game> {
    let mut rng = FastRng::new(seed);
    let mut game = fresh(rules, seed);
    let mut games = vec![game.clone()];
    while step(&mut game, &mut rng) {
        games.push(game.clone());
    }
    games
}

/// Tien Gow with one trick to go, which seat 0 will take for a sweep. Seat 1 has kept a tile that
/// is higher than seat 0's last, or has not.
fn before_a_sweep(keeps_higher: bool) -> Game {
    let (earlier, kept) = if keeps_higher { ("2-2", "3-1") } else { ("3-1", "2-2") };
    Game::from_transcript(&format!(
        "rules tien-gow rounds=2
         hand 6-6 6-6 1-1 1-1 4-4 4-4 3-1 5-5
         hand 6-5 6-5 6-4 6-4 6-1 6-1 3-1 2-2
         hand 6-3 5-4 6-2 5-3 5-2 4-3 4-2 4-1
         hand 5-1 5-1 3-3 3-3 3-2 2-1 5-5 2-2
         0: 6-6+6-6 down:6-5+6-5 down:6-3+5-4 down:5-1+5-1
         0: 1-1+1-1 down:6-4+6-4 down:6-2+5-3 down:3-3+3-3
         0: 4-4+4-4 down:6-1+6-1 down:5-2+4-3 down:3-2+2-1
         0: 3-1 down:{earlier} down:4-2 down:5-5
         0: 5-5 down:{kept} down:4-1"
    ))
    .unwrap()
}
