//! The samples of what a host, an inventor or an analyst saves. Never edit a sample: add one.

use domino_core::analysis::simulation::{Summary, Tally, Tournament};
use domino_core::pictures::Geometry;
use domino_core::play::Refusal;
use domino_core::records::{GameView, LoadCause, Scoresheet, Update};
use domino_core::round::OutcomeReason;
use domino_core::scoring::{Awards, PlacementContext, Scorer};
use domino_core::{Engine, Event, Game, Observer, Rules};

use crate::records_formats::{assert_keeps, bytes, game, text};

#[test]
fn the_hosted_game_opens_whole_from_each_format() {
    let saved = game("hosted.json");
    assert_eq!(saved.names(), ["Ann", "Bo"]);
    assert_eq!(saved.host_data(), "{\"table\": 12}\n100%");
    assert_eq!(saved.outcome().unwrap().reason(), OutcomeReason::Forfeited);
    assert_keeps(&saved.to_json(), "hosted.json");
    assert_eq!(saved.to_transcript(), text("hosted.txt"));
    let binary: Game = postcard::from_bytes(&bytes("hosted.postcard")).unwrap();
    for other in [game("hosted.txt"), binary] {
        assert_eq!(other, saved);
        assert_eq!(other.revision(), 23);
        assert_eq!(other.host_data(), saved.host_data());
    }
}

#[test]
fn the_secret_shows_the_deal_and_the_dice_of_its_game() {
    let saved = game("hosted.json");
    let sample = text("secret.txt");
    let (commitment, secret) = sample.trim_end().split_once('\n').unwrap();
    assert!(saved.view(0).unwrap().check_deal(commitment, secret).is_ok());
    assert_eq!(saved.commitment(1).unwrap(), commitment);
    assert_eq!(saved.secret(1).unwrap(), secret);
}

#[test]
fn the_credits_open_whole() {
    for name in ["credits.toml", "credits.json"] {
        let credits = Rules::credits_in(&text(name)).unwrap();
        assert_eq!(credits.title(), Some("Long Fives"));
        assert_eq!(credits.author(), Some("The club"));
        assert_eq!(credits.description(), Some("Muggins.\nTo 500."));
        let rules = Rules::from_text(&text(name)).unwrap();
        assert_eq!(rules.to_string(), "muggins target=500");
        assert_keeps(&rules.to_json_with(&credits), "credits.json");
    }
}

/// Gives a point for each tile, under this name.
#[derive(Clone, Debug)]
struct PerTile(&'static str);

impl Scorer for PerTile {
    type State = ();

    fn placement(&self, _: &mut (), placed: &PlacementContext<'_>, awards: &mut Awards) {
        awards.give_for(placed.side(), 1, "a tile");
    }

    fn name(&self) -> Option<&str> {
        Some(self.0)
    }
}

#[test]
fn the_game_of_a_named_scorer_opens_with_that_scorer_alone() {
    let block = Rules::new("block").unwrap();
    let engine = Engine::new(&block).with_scorer(PerTile("per tile"));
    let other = Engine::new(&block).with_scorer(PerTile("another"));
    for name in ["scorer.json", "scorer.txt"] {
        let saved = Game::from_text_with(engine.clone(), &text(name)).unwrap();
        assert_keeps(&saved.to_json(), "scorer.json");
        let refusal = Game::from_text_with(other.clone(), &text(name)).unwrap_err();
        assert!(matches!(refusal.cause(), LoadCause::OtherScorer { .. }), "{refusal}");
    }
    let update: Update = serde_json::from_str(&text("scorer-update.json")).unwrap();
    assert!(update.events.iter().any(|numbered| match numbered.event {
        Event::Awarded { award, .. } => award.label() == Some("a tile"),
        _ => false,
    }));
}

#[test]
fn the_positions_are_written_as_they_were_read() {
    for line in text("positions.txt").lines() {
        let written = match line.contains('?') {
            true => GameView::from_position(line).unwrap().to_position(),
            false => Game::from_position(line, 1).unwrap().to_position(),
        };
        assert_eq!(written.as_deref(), Some(line));
    }
}

#[test]
fn the_scoresheet_of_several_rounds_opens_whole() {
    let sheet = Scoresheet::from_text(&text("scoresheet-rounds.txt")).unwrap();
    assert_eq!(sheet.observer(), Observer::Seat(0));
    assert_eq!(sheet.move_count(), 13);
    assert_eq!(sheet.after_round(1).unwrap().scores(), [0, 6]);
    assert_eq!(sheet.view().round(), 2);
}

#[test]
fn the_rows_of_a_geometry_open_whole() {
    let geometry: Geometry = serde_json::from_str(&text("geometry.json")).unwrap();
    assert_eq!(geometry.rows().len(), 5);
    assert!(geometry.frame().is_some());
    assert_keeps(&serde_json::to_string(&geometry).unwrap(), "geometry.json");
}

#[test]
fn a_refusal_keeps_its_keys_and_values() {
    let game = Game::from_position("block; table 6-6; hands 6-1 2-0 / 5-5", 1).unwrap();
    let refusal = Refusal::from(game.read_move("2-0").unwrap_err());
    assert_keeps(&serde_json::to_string(&refusal).unwrap(), "refusal.json");
}

#[test]
fn the_summary_from_a_starting_point_opens_whole() {
    let summary = Summary::from_json(&text("later-summary.json")).unwrap();
    assert!(summary.tally().starting_point().is_some());
    assert_eq!(summary.wins(), [6, 4]);
    assert_keeps(&summary.to_json(), "later-summary.json");
}

#[test]
fn the_tallies_of_a_tournament_give_its_standings() {
    let sample = text("tournament.jsonl");
    let tallies: Vec<_> = sample.lines().map(|line| Tally::from_json(line).unwrap()).collect();
    assert!(tallies.iter().map(Tally::to_json).eq(sample.lines()));
    let tournament = Tournament::new(tallies[0].seating(), 3, 20).unwrap();
    let share = tournament.standings(&tallies).unwrap().share(2, 0).unwrap();
    assert_eq!(share.value, 1.0);
}
