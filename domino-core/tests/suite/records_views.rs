//! Views, snapshots and files under house rules, and views that are typed up under them.

use domino_core::play::Step;
use domino_core::records::{GameView, RoundRecord};
use domino_core::scoring::RoundEnd;
use domino_core::{Event, FastRng, Game, Match, Move, Observer, Rules};
use serde_json::{Value, json};

use crate::any_rules::{below, mixed_rules};
use crate::beliefs_views::typed_up;
use crate::positions::{rules, tiles};
use crate::records_damage::assert_says;
use crate::records_games::{check_every_format, played, snapshot};
use crate::situations::{Situations, due_leader, house_rules};

/// How a player would tell of a round that has ended.
fn ending(rules: &Rules, round: RoundRecord<'_>) -> String {
    let mut word = "";
    let mut pips = 0;
    let mut wiped = Vec::new();
    for event in round.events() {
        match *event {
            Event::RoundEnded { winner: None, .. } => word = "tie",
            Event::RoundEnded { end: RoundEnd::Blocked, .. } => word = "block",
            Event::RoundEnded { .. } => word = "win",
            Event::Revealed { tiles, .. } => {
                let has_blank = tiles.iter().any(|tile| tile.high() == 0);
                let blank_counts = match rules.double_blank_when().to_string().as_str() {
                    "always" => has_blank,
                    "alone" => has_blank && tiles.len() == 1,
                    _ => false,
                };
                pips += tiles.pips() + if blank_counts { rules.double_blank() } else { 0 };
            }
            Event::Wiped { lost, .. } => wiped.push(lost),
            _ => {}
        }
    }
    match word {
        "tie" => format!("tie={pips}"),
        _ if wiped.len() < rules.sides() => word.into(),
        _ if wiped.iter().all(|&lost| lost == 1) => "one-all".into(),
        _ => "wipe".into(),
    }
}

/// What a player would say of the rounds before the one on the table.
pub fn after(game: &Game) -> String {
    let earlier = game.rounds().take(game.round() - 1);
    let mut words: Vec<_> = earlier.map(|round| ending(game.rules(), round)).collect();
    let skipped = due_leader(game).filter(|&due| Some(due) != game.leader());
    words.extend(skipped.map(|due| format!("due={due}")));
    words.join(" ")
}

/// The transcript that the seat to move would type, with the other hands unknown.
fn typed_transcript(game: &Game, view: &GameView) -> String {
    let seat = view.to_move().unwrap();
    let words = |items: Vec<String>| items.join(" ");
    let before = game.rounds().nth_back(1).map_or(game.starting_scores(), |round| round.scores());
    let mut text = format!(
        "rules {}\nscores {}\nround {}\nafter {}\nleader {}\nhand {seat}: {}\n",
        game.rules(),
        words(before.iter().map(ToString::to_string).collect()),
        game.round(),
        after(game),
        game.leader().unwrap(),
        words(view.dealt(seat).unwrap().iter().map(ToString::to_string).collect()),
    );
    let mut draws = view.draws();
    for step in view.steps() {
        let Step::Move(mover, mv) = step else { unreachable!() };
        let drawn = (mv == Move::Draw).then(|| draws.next()?.1).flatten();
        text += &match drawn {
            Some(tile) => format!("{mover}: draw={tile}\n"),
            None => format!("{mover}: {mv}\n"),
        };
    }
    text
}

fn check_views(game: &Game, rng: &mut FastRng) {
    let seats = (0..game.rules().players()).map(Observer::Seat);
    let observers: Vec<_> = seats.chain([Observer::Spectator, Observer::Referee]).collect();
    let view = game.view(observers[below(rng, observers.len())]).unwrap();
    assert_eq!(GameView::from_json(&view.to_json()), Ok(view), "{}", game.to_transcript());
    if !game.rules().exchange() {
        let view = game.view(game.to_move().unwrap_or(0)).unwrap();
        assert_eq!(typed_up(game, &view), Ok(view), "{}", game.to_transcript());
    }
}

#[test]
fn every_situation_survives_views_snapshots_files_and_undo() {
    let mut met = Situations::default();
    let mut rng = FastRng::new(1);
    for rules in house_rules() {
        for seed in 0..8 {
            let mut game = Game::new(&rules, seed);
            while let Some(view) = game.mover_view() {
                check_views(&game, &mut rng);
                let text = typed_transcript(&game, &view);
                assert_eq!(GameView::from_text(&text), Ok(view), "{text}");
                let loaded = Match::from_snapshot(&snapshot(&game)).unwrap();
                assert_eq!(loaded.to_json(), Match::clone(&game).to_json());

                let before = game.clone();
                let legal = game.legal_moves();
                met.play(&mut game, legal[below(&mut rng, legal.len())]);
                let mut undone = game.clone();
                undone.undo().unwrap();
                assert_eq!(undone, before);
            }
            check_views(&game, &mut rng);
            check_every_format(&game);
        }
    }
    met.assert_all_met();
}

#[test]
fn views_are_rebuilt_under_mixed_rules() {
    let mut rng = FastRng::new(5);
    for seed in 0..200 {
        let rules = mixed_rules(&mut rng);
        for _ in 0..3 {
            check_views(&played(&rules, seed, below(&mut rng, 70)), &mut rng);
        }
    }
}

#[test]
fn what_a_round_inherits_is_written_only_in_use_and_is_checked() {
    let start = |mix: &str, key: &str, value: Value| {
        let mut view = serde_json::to_value(Game::new(&rules(mix), 1).view(0).unwrap()).unwrap();
        assert!(view["start"].get(key).is_none());
        view["start"][key] = value;
        GameView::from_json(&view.to_string()).unwrap_err().to_string()
    };
    for mix in ["partnership", "jamaican tie_carry=double"] {
        assert_says(&start(mix, "may_pass_lead", json!(true)), &["cannot be passed"]);
        assert_says(&start(mix, "ties", json!(1)), &["cannot have carried"]);
        assert_says(&start(mix, "ties", json!(-1)), &["cannot have carried"]);
        assert_says(&start(mix, "playoff", json!(true)), &["one all"]);
    }
}

const HAND: &str = "6-5 6-1 5-4 4-4 3-2 2-0 2-1";

#[test]
fn a_refusal_under_house_rules_gives_the_true_reason() {
    let cases = [
        ("french", "", "5-5", "seat 1 cannot play 5-5: the lead must be 0-0 if that was dealt"),
        ("kozel", "", "6-6", "the lead must be 1-1 if that was dealt, and otherwise the highest"),
        ("french", "win", "5-3", "the lead must be a double"),
        ("french", "win due=0", "", "no deal with these tiles makes seat 1 the leader"),
        ("jamaican", "wipe", "pass", "seat 1 cannot pass: it must lead a tile"),
        ("haitian", "win", "pass pass", "seat 3 cannot pass: it must lead a tile"),
        ("kozel", "tie", "", "give them, as in tie=23"),
        ("kozel", "wipe", "", "only streak wipe-all"),
        ("kozel", "win due=4", "", "there is no seat 4"),
        ("kozel", "draw", "", "expected win, block, tie"),
    ];
    for (mix, after, moves, message) in cases {
        let builder = GameView::builder(rules(mix), 0).hand(0, &tiles(HAND)).leader(1);
        let error = builder.after(after).moves(moves).build().unwrap_err();
        assert_says(&error.to_string(), &[message]);
    }
    let jamaican = GameView::builder(rules("jamaican"), Observer::Spectator).leader(0);
    let error = jamaican.clone().after("tie tie").round(2).build().unwrap_err();
    assert_says(&error.to_string(), &["more rounds than come before round 2"]);
    let error = jamaican.after("one-all").scores(&[1, 0]).build().unwrap_err();
    assert_says(&error.to_string(), &["every score is 0"]);

    let doubles = tiles("6-6 5-5 4-4 3-3 2-2 2-0 2-1");
    let error = GameView::builder(rules("haitian"), 0).hand(0, &doubles).build().unwrap_err();
    assert_says(&error.to_string(), &["seat 0 has 5 doubles"]);
}

#[test]
fn a_label_implies_a_passed_lead() {
    let builder = GameView::builder(rules("haitian"), 0).hand(0, &tiles(HAND));
    let builder = builder.scores(&[0, 1]).leader(1);
    let view = builder.clone().moves("3: 6-6").build().unwrap();
    assert_eq!(builder.moves("pass 6-6").build().as_ref(), Ok(&view));
    assert!(view.lacks(1).is_empty());
}

#[test]
fn a_whole_transcript_checks_what_it_says_of_the_round_before() {
    let game = played(&rules("jamaican"), 1, 40);
    let with = |words: &str| {
        let text = game.to_transcript().replace("round 2\n", &format!("round 2\nafter {words}\n"));
        Game::from_text(&text)
    };
    let first = ending(game.rules(), game.rounds().next().unwrap());
    assert_eq!(with(&first).as_ref(), Ok(&game));
    let other = if first.starts_with("tie") { "block due=1" } else { "tie" };
    assert_says(&with(other).unwrap_err().to_string(), &["did not end as"]);
}
