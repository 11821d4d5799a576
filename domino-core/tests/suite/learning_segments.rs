//! What each segment holds, in positions small enough to work out on paper.

use domino_core::analysis::learning::{Encoder, information_key};
use domino_core::rules::Starter;
use domino_core::{Game, ManualDeal, Tile, Variant};

use crate::learning_encoder::{every_kind, observe};
use crate::positions::{rules, tiles};

struct Position(Game);

impl Position {
    /// Seat 0 leads. The last of `hands` is the front of the boneyard.
    fn new(kind: &str, scores: &[i32], hands: &[&str], moves: &str) -> Self {
        let rules = rules(&format!("{kind} first_lead=seat-0"));
        let mut game = Game::builder(&rules).scores(scores).build().unwrap();
        let mut hands: Vec<_> = hands.iter().map(|hand| tiles(hand)).collect();
        let boneyard = hands.pop().unwrap();
        let starter = Tile::new(6, 6).filter(|_| rules.starter() != Starter::None);
        game.deal(&ManualDeal::new(&hands).boneyard_front(&boneyard).starter(starter)).unwrap();
        let mut position = Self(game);
        position.play(moves);
        position
    }

    /// Deals these hands for the next round.
    fn deal(&mut self, hands: &[&str]) {
        let hands: Vec<_> = hands.iter().map(|hand| tiles(hand)).collect();
        self.0.deal(&ManualDeal::new(&hands)).unwrap();
    }

    fn play(&mut self, moves: &str) {
        for mv in moves.split_whitespace() {
            self.0.play_text(mv).unwrap();
        }
    }

    fn key(&self) -> String {
        information_key(&self.0.view(0).unwrap())
    }

    fn values(&self, seat: usize, name: &str) -> Vec<f32> {
        let encoder = Encoder::with_history(self.0.rules());
        let segment = encoder.segments().iter().find(|segment| segment.name() == name).unwrap();
        observe(&encoder, &self.0.view(seat).unwrap())[segment.range()].to_vec()
    }

    /// The columns that are set in each row of a segment `width` wide, with `|` between rows.
    fn listed(&self, seat: usize, name: &str, width: usize) -> String {
        let show = |at| {
            if width == 28 { Tile::from_index(at).unwrap().to_string() } else { at.to_string() }
        };
        let row = |row: &[f32]| {
            (0..width).filter(|&at| row[at] != 0.0).map(show).collect::<Vec<_>>().join(" ")
        };
        self.values(seat, name).chunks(width).map(row).collect::<Vec<_>>().join("|")
    }
}

#[test]
fn a_line_is_seen_from_each_seat() {
    let hands = ["5-5 6-1 2-0", "5-3 3-3 1-0", "6-6 4-4 4-2", ""];
    let position =
        Position::new("froggy players=3 hand_size=3", &[0, 30, 115], &hands, "5-5 5-3@R pass");
    assert_eq!(position.listed(1, "hand", 28), "1-0 3-3");
    assert_eq!(position.listed(1, "placed", 28), "5-3||5-5");
    assert_eq!(position.listed(0, "placed", 28), "5-5|5-3|");
    assert_eq!(position.listed(1, "last_tile", 28), "5-3");
    assert_eq!(position.listed(1, "lacks", 28), "|3-0 3-1 3-2 3-3 4-3 5-0 5-1 5-2 5-4 6-3 6-5|");
    assert_eq!(position.values(1, "unseen").iter().sum::<f32>(), 24.0);
    assert_eq!(position.listed(1, "ends", 7), "5|3");
    assert_eq!(position.values(1, "end_doubles"), [1.0, 0.0]);
    assert_eq!(position.values(1, "count"), [13.0 / 48.0]);
    assert_eq!(position.listed(1, "count_remainders", 5), "1|1|3");
    assert_eq!(position.values(1, "hand_sizes"), [2.0 / 3.0, 1.0, 2.0 / 3.0]);
    assert_eq!(position.values(1, "seat"), [0.0, 1.0, 0.0]);
    assert_eq!(position.values(1, "to_move"), [0.0, 0.0, 1.0]);
    assert_eq!(position.values(1, "scores"), [30.0, 115.0, 2.0].map(|score| score / 121.0));
    assert_eq!(position.listed(1, "to_target", 16), "|5|");
    assert_eq!(position.listed(1, "to_hops", 16), "0 10||8");
    assert_eq!(position.values(1, "moves"), [3.0 / 31.0]);
    assert_eq!(position.listed(1, "placed_on", 28), "|5-3");
}

#[test]
fn a_spinner_shows_its_ends_by_their_tiles() {
    let hands = ["5-5 5-2 6-1", "5-3 2-2 1-0", ""];
    let position =
        Position::new("all-fives hand_size=3", &[0, 0], &hands, "5-5 5-3@5-5 5-2@5-5 2-2@5-2");
    assert_eq!(position.listed(0, "ends", 7), "||2|||3 5|");
    assert_eq!(position.listed(0, "spinners", 7), "5");
    assert_eq!(position.values(0, "branches"), [0.0, 0.0, 0.125, 0.0, 0.0, 0.25, 0.0]);
}

#[test]
fn trains_markers_and_draws_are_seen_from_each_seat() {
    let hands = ["6-1 6-2", "3-2 4-4", "5-0"];
    let kind = "mexican-train set=6 players=2 hand_size=2";
    let position = Position::new(kind, &[0, 0], &hands, "6-1@T0 draw pass");
    assert_eq!(position.listed(1, "ends", 7), "6|1|6");
    assert_eq!(position.listed(1, "trains", 7), "6|1");
    assert_eq!(position.values(1, "markers"), [1.0, 0.0]);
    assert_eq!(position.values(0, "markers"), [0.0, 1.0]);
    assert_eq!(position.values(0, "boneyard"), [22.0 / 23.0]);
    assert_eq!([0, 1].map(|seat| position.listed(seat, "drawn_when", 28)), ["", "5-0"]);
    let keys = [
        "seat 0; round 1; scores 0 0; leader 0; hand 0: 6-1 6-2; starter 6-6; 6-1@T0, draw, pass",
        "seat 1; round 1; scores 0 0; leader 0; hand 1: 3-2 4-4; starter 6-6; 6-1@T0, draw 5-0, pass",
    ];
    assert_eq!([0, 1].map(|seat| information_key(&position.0.view(seat).unwrap())), keys);
    let position = Position::new(kind, &[0, 0], &hands, "6-1@T0");
    assert_eq!(position.listed(1, "usable_ends", 7), "6||6");
}

#[test]
fn rows_move_up_as_tiles_leave() {
    let hands = ["6-1 2-0 3-3 4-0", "1-1 5-2 5-4 3-0", ""];
    let position = Position::new("three-rows set=6 hand_size=4 rows=2", &[0, 0], &hands, "6-1@L");
    assert_eq!(position.listed(1, "other_hands", 28), "2-0 3-3 4-0");
    assert_eq!(position.listed(1, "rows", 28), "1-1 2-0 3-3 5-2|3-0 4-0 5-4");
    assert_eq!(position.listed(1, "columns", 28), "1-1 3-3 5-4|2-0 3-0 4-0 5-2");
}

#[test]
fn dice_and_corners_are_shown() {
    let kind = "professional hand_size=2 dice=true";
    let hands = ["6-3 2-0", "3-1 5-2", ""];
    let mut position = Position::new(kind, &[58, 50], &hands, "");
    assert_eq!(position.listed(1, "to_corners", 16), "10|2");
    position.0.roll([2, 5]).unwrap();
    assert_eq!(position.listed(1, "dice", 6), "4|1");
    position.0.play_text("6-3").unwrap();
    assert_eq!(position.listed(1, "corners", 2), "|0");
    assert_eq!(position.listed(1, "to_corners", 16), "|");
}

#[test]
fn a_spinner_that_must_be_closed_is_not_the_first_double() {
    let hands = ["5-5 2-2 6-1", "5-2 2-1 1-0", ""];
    let kind = "all-fives hand_size=3 spinners=first-closed";
    let mut position = Position::new(kind, &[0, 0], &hands, "5-5 5-2@5-5 2-2@5-2");
    assert_eq!(position.listed(0, "spinners", 7), "");
    position.play("2-1@2-2");
    assert_eq!(position.listed(0, "spinners", 7), "2");
}

#[test]
fn a_cross_shows_its_arms_and_the_tallies_of_passes() {
    let hands = ["0-0 4-0 3-3", "1-0 6-6 5-2", "2-0 6-5 4-1", "3-0 6-2 2-1", ""];
    let kind = "french hand_size=3 lead_tile=none";
    let mut position = Position::new(kind, &[0; 4], &hands, "0-0 1-0");
    assert_eq!(position.listed(0, "ends", 7), "0 1||||||");
    assert_eq!(position.listed(0, "usable_ends", 7), "0||||||");
    position.play("2-0 3-0 4-0 pass pass");
    assert_eq!(position.values(0, "branches")[0], 0.5);
    assert_eq!(position.listed(0, "awaiting_double", 7), "1 2 3 4 5 6");
    assert_eq!(position.values(1, "own_passes"), [0.5, 0.5, 0.0, 0.0]);
    assert_eq!(position.values(1, "last_placer"), [0.0, 0.0, 0.0, 1.0]);
    assert_eq!(position.values(1, "passes"), [0.5]);
}

#[test]
fn opening_runs_and_their_open_doubles_are_shown() {
    let hands = ["6-1 1-1 5-0", "6-2 2-2 4-0", "6-3 3-0 0-0", ""];
    let kind = "mexican-train-run set=6 players=3 hand_size=3";
    let mut position = Position::new(kind, &[0; 3], &hands, "6-1@T0 1-1@T0 6-2@T1");
    assert_eq!(position.values(1, "opening_runs"), [1.0, 1.0, 0.0]);
    assert_eq!(position.values(1, "extra_move"), [1.0]);
    position.play("2-2@T1");
    assert_eq!(position.values(1, "open_doubles"), [0.0, 1.0, 0.5, 0.0]);

    let hands = ["6-1", "6-2", "6-3", ""];
    let position = Position::new(&format!("{kind} hand_size=1"), &[0; 3], &hands, "6-1@T0 6-2@T1");
    assert_eq!(position.values(1, "first_out"), [0.0, 0.0, 1.0]);
}

#[test]
fn what_a_round_hands_on_is_shown() {
    let tied = ["6-6 5-0", "3-2 4-0", "1-0 5-2", "1-1 2-0", ""];
    let kind = "puerto-rican hand_size=2 tie_carry=pips";
    let mut position = Position::new(kind, &[0, 0], &tied, "");
    assert_eq!(position.listed(0, "bonus_round", 4), "0");
    position.play("6-6");
    position.deal(&tied[..4]);
    assert_eq!(position.listed(0, "bonus_round", 4), "1");
    assert_eq!(position.values(0, "carried_tie"), [26.0 / 76.0]);
    assert_eq!(position.values(0, "first_lead"), [1.0]);
    assert!(position.key().contains("; tied 26; first lead; "), "{}", position.key());

    let hands = ["6-6", "3-2", "2-2", "1-1", ""];
    let mut position = Position::new("jamaican hand_size=1", &[0, 1], &hands, "6-6");
    position.deal(&hands[..4]);
    assert_eq!(position.values(0, "playoff"), [1.0]);
    assert!(position.key().contains("; play-off; "));
    position.play("6-6");
    position.deal(&hands[..4]);
    assert_eq!(position.values(0, "passed_lead"), [1.0, 0.0]);
    assert!(position.key().contains("; scores 2 0; may pass; "));
    position.play("pass");
    assert_eq!(position.values(0, "passed_lead"), [0.0, 1.0]);
    assert_eq!(position.values(0, "leader"), [0.0, 0.0, 1.0, 0.0]);
}

#[test]
fn a_key_names_the_seat_that_could_not_lead() {
    let kind = "block hand_size=1 lead_double=true next_lead=winner";
    let mut position = Position::new(kind, &[0, 0], &["6-6", "3-2", ""], "6-6");
    position.deal(&["3-2", "6-6"]);
    assert!(position.key().contains("; due 0; leader 1; "), "{}", position.key());
}

#[test]
fn named_divisors_and_scores_past_the_target_are_shown() {
    let kind = "block hand_size=2 play_points=multiples divisors=4,7 target=10 finish_round=true";
    let position = Position::new(kind, &[9, 0], &["6-1 2-0", "6-3 3-3", ""], "6-1");
    assert_eq!(position.values(0, "divisor_remainders"), [0.75, 0.0]);
    assert_eq!(position.values(1, "past_target"), [0.0, 6.0 / 106.0]);
}

#[test]
fn the_first_thirty_variants_have_no_later_segment() {
    let later = "awaiting_double open_doubles divisor_remainders first_lead passed_lead \
        last_placer passes own_passes opening_runs first_out past_target carried_tie playoff \
        bonus_round";
    for variant in &Variant::all()[..30] {
        for segment in Encoder::with_history(&variant.rules()).segments() {
            assert!(later.split(' ').all(|name| name != segment.name()), "{segment:?}");
        }
    }
}

#[test]
fn segments_fill_the_observation_and_the_manual_describes_each() {
    let manual =
        std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/learning.md"));
    let manual = manual.unwrap();
    for rules in every_kind() {
        let encoder = Encoder::with_history(&rules);
        let mut end = 0;
        for segment in encoder.segments() {
            assert_eq!(segment.range(), end..end + segment.shape().iter().product::<usize>());
            let name = format!("| `{}` |", segment.name());
            let help = segment.help();
            assert!(
                manual.lines().any(|row| row.starts_with(&name) && row.contains(help)),
                "{name}"
            );
            end = segment.range().end;
        }
        assert_eq!(end, encoder.observation_size());
    }
}
