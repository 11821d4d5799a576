//! What the house rules need of the other options, and what they refuse in play.

use domino_core::round::{DealError, MoveError};
use domino_core::{Engine, FastRng, Game, ManualDeal, Match, TileSet, Variant};

use crate::any_rules::mixed_rules;
use crate::positions::{position, rules, tiles, try_rules};

#[test]
fn options_at_odds_are_refused_by_name() {
    for (rules, names) in [
        ("block without=7-1", "without 7-1"),
        ("partnership without=0-0 hand_size=7", "hand_size 27"),
        ("joker-53 without=5-3", "wild 5-3 without"),
        ("kozel without=1-1", "lead_tile 1-1 without"),
        ("chicken-foot without=0-0", "descending-double without"),
        ("sebastopol without=1-1", "lead_double without"),
        ("partnership redeal_doubles=3", "redeal_doubles 4"),
        ("block hand_size=14 redeal_doubles=6", "redeal_doubles twice"),
        ("kozel lead_tile=7-7", "lead_tile 7-7"),
        ("kozel first_lead=lot", "lead_tile first_lead"),
        ("kozel starter=random", "lead_tile starter"),
        ("i-see-you rows=2 lead_tile=1-1 free_lead=true", "lead_tile rows"),
        ("gaple lead_tile=1-0", "lead_double lead_tile"),
        ("block lead_double=true doubles=false", "lead_double doubles"),
        ("block lead_double=true starter=random", "lead_double starter"),
        ("i-see-you lead_double=true rows=2", "lead_double rows"),
        ("block lead_double=true exchange=true rounds=2", "lead_double exchange"),
        ("block lead_after_tie=same", "lead_after_tie next_lead"),
        ("block lead_after_block=blocker", "lead_after_block next_lead"),
        ("muggins pass_lead=true", "pass_lead teams"),
        ("partnership pass_lead=true", "pass_lead next_lead"),
        ("cuban pass_lead=true starter=random", "pass_lead starter"),
        ("cuban pass_lead=true lead_double=true", "pass_lead lead_double"),
        ("cuban pass_lead=true dice=true", "pass_lead dice"),
        ("shake-the-bones draw=free", "free dice"),
        ("draw draw=free again_after_double=true", "free again_after_double"),
        ("block cover=never", "cover trains"),
        ("block opening_run=true", "opening_run trains"),
        ("mexican-train-run players=2 draw=none round_ends=first-stuck", "cover first-stuck"),
        ("block arms=double-first", "arms cross"),
        ("muggins spinner_counts=true", "spinner_counts spinner"),
        ("cross lead_double=false", "cross descending-double lead_double"),
        ("bergen layout=spinner", "headers line"),
        ("milo matching=any", "both_ends_bonus matching"),
        ("jamaican wild=5-3", "key_bonus wild"),
        ("all-fives double_both_bonus=1", "double_both_bonus line"),
        ("blitz double_bonus=1", "double_bonus round_points"),
        ("mate blank_bonus=1", "blank_bonus round_points"),
        ("chicken-foot round_bonuses=5", "round_bonuses round_points"),
        ("blitz tie_carry=double", "tie_carry round_points"),
        ("block held_double_doubles=true", "held_double_doubles own"),
        ("block double_out_doubles=true", "double_out_doubles own"),
        ("draw pass_points=1", "pass_points draw"),
        ("dominican round_ends=side-out", "all_pass first-out"),
        ("dominican again_after_double=true", "all_pass again_after_double"),
        ("mexican-train draw=none all_pass=1", "all_pass trains"),
        ("manaus goal=low", "pass_points goal"),
        ("dominican goal=low", "opening_pass goal"),
        ("kozel goal=low", "opening_score goal"),
        ("block opening_pass=1", "opening_pass players"),
        ("dominican starter=random", "opening_pass starter"),
        ("french goal=high", "third_pass goal"),
        ("mate finish_round=true", "finish_round target"),
        ("blitz finish_round=true", "finish_round exact"),
        ("block finish_round=true corners=50", "finish_round corners"),
        ("block streak=wipe-all", "streak round_points"),
        ("chiva target=none rounds=3", "streak target"),
        ("chiva goal=low", "streak goal"),
        ("chiva play_points=fives", "streak placements"),
        ("chiva all_pass=1", "streak passes"),
        ("chiva exact=true", "streak exact"),
        ("chiva corners=2", "streak corners"),
        ("chiva hops=2", "streak hops"),
        ("jamaican opening_score=2", "streak opening_score"),
        ("block round_points=win streak=wipe-all exchange=true rounds=2", "streak exchange"),
        ("block round_points=own-subtracted", "own-subtracted rounds"),
        ("kozel opening_score=102", "opening_score target"),
        ("block round_points=win opening_score=2", "opening_score win"),
        ("muggins play_points=multiples", "play_points divisors"),
        ("muggins divisors=7", "divisors multiples"),
        ("muggins play_points=multiples divisors=1", "divisors 2"),
        ("muggins play_points=multiples divisors=7,7", "divisors differ"),
        ("muggins play_points=multiples divisors=2,3,4,5,6,7,8,9,10", "divisors 8"),
        ("blitz play_points=multiples divisors=14,21 round_points=none", "31 7"),
        ("all-fives matching=sum", "matching line"),
        ("block set=1", "set 2 12"),
    ] {
        let message = try_rules(rules).expect_err(rules).to_string();
        assert!(names.split(' ').all(|name| message.contains(name)), "{rules}: {message}");
    }
}

#[test]
fn defaults_follow_the_table() {
    for (text, option, value) in [
        ("cut-throat", "without", "0-0"),
        ("cut-throat players=4", "without", "none"),
        ("cut-throat players=2", "hand_size", "14"),
        ("cut-throat", "pass_lead", "false"),
        ("dominican players=2 teams=false", "opening_pass", "0"),
        ("mexican-train-run set=9 players=3", "hand_size", "11"),
        ("mexican-train-run set=double-eleven", "hand_size", "10"),
        ("mexican-train-run set=d11", "rounds", "12"),
        ("fives-and-threes set=8", "target", "61"),
        ("fives-and-threes set=10", "target", "91"),
        ("fives-and-threes set=3", "hand_size", "5"),
        ("pub-league set=12", "hand_size", "9"),
        ("cyprus players=7", "hand_size", "7"),
        ("block round_bonuses=5,0,5,20", "round_bonuses", "5,0,5,20"),
    ] {
        assert_eq!(rules(text).option(option).unwrap().to_string(), value, "{text}");
    }
}

#[test]
fn the_overrides_give_the_rules_back() {
    let rng = &mut FastRng::new(8);
    let awkward = ["cut-throat players=4 without=0-0", "cut-throat set=4 without=none"].map(rules);
    for rules in awkward.into_iter().chain((0..2000).map(|_| mixed_rules(rng))) {
        let builder = domino_core::Rules::builder(rules.variant().name());
        let builder = rules.overrides().fold(builder, |all, (name, value)| all.option(name, value));
        assert_eq!(builder.build().as_ref(), Ok(&rules));
    }
}

#[test]
fn a_deal_that_does_not_count_is_refused() {
    let refusal = |text, hands: [&str; 2]| {
        Game::manual(rules(text)).deal(&ManualDeal::new(&hands.map(tiles)).leader(0)).unwrap_err()
    };
    assert_eq!(
        refusal("block hand_size=4 redeal_doubles=4", ["6-5 6-4 6-3 6-2", "0-0 1-1 2-2 3-3"]),
        DealError::TooManyDoubles { seat: 1, doubles: 4, limit: 4 }
    );
    let must_lead_a_double = "block hand_size=1 lead_double=true";
    assert_eq!(refusal(must_lead_a_double, ["6-5", "6-4"]), DealError::NoDouble);
    assert_eq!(
        refusal(must_lead_a_double, ["6-5", "1-1"]),
        DealError::WrongLeader { given: 0, required: 1 }
    );
}

#[test]
fn a_dealer_shuffles_until_the_deal_counts_even_with_a_broken_generator() {
    use domino_core::rand_core::{Infallible, TryRng};
    struct Stuck;
    impl TryRng for Stuck {
        type Error = Infallible;
        fn try_next_u32(&mut self) -> Result<u32, Infallible> {
            Ok(0)
        }
        fn try_next_u64(&mut self) -> Result<u64, Infallible> {
            Ok(0)
        }
        fn try_fill_bytes(&mut self, _: &mut [u8]) -> Result<(), Infallible> {
            Ok(())
        }
    }
    // This generator always deals the first tiles of the set, which are 1-0 and 2-0 here.
    let set = domino_core::tiles::AnySet::from("1-0 2-0 2-1 2-2".parse::<TileSet>().unwrap());
    let engine = Engine::new(&rules("block hand_size=1 lead_double=true")).with_set(set).unwrap();
    let mut game = Match::from(engine);
    game.deal_from(&mut Stuck, |_| {}).unwrap();
    assert_eq!(game.legal_moves()[0].to_string(), "2-2");

    let haitian = Variant::find("haitian").unwrap().rules();
    for seed in 0..500 {
        let game = Game::new(&haitian, seed);
        let doubles = |seat| game.hand(seat).unwrap().iter().filter(|t| t.is_double()).count();
        assert!((0..4).all(|seat| doubles(seat) < 5));
    }
}

#[test]
fn refused_moves_say_why() {
    let refusal = |rules, hands, moves, mv: &str| {
        position(rules, &[], hands, moves).check(mv.parse().unwrap()).unwrap_err()
    };
    let lead = refusal("block lead_double=true", "1-1 2-2 6-5 / 6-4 6-3 6-2", "", "6-5");
    assert_eq!(lead, MoveError::MustLeadDouble);
    let french = "french opening_toes=1";
    let hands = "0-0 3-1 3-3 / 3-0 6-6 5-2";
    let arm = refusal(french, hands, "0-0 0-3@0-0", "3-1@3-0");
    assert_eq!(arm, MoveError::DoubleFirst { number: 3 });
    let run = refusal("mexican-train-run set=6", "6-1 6-2 / 6-3 6-4", "", "6-1@M");
    assert!(run.to_string().contains("own train"), "{run}");
    let free = refusal("draw draw=free", "6-1 6-2 / 5-3 5-4", "6-1", "pass");
    assert_eq!(free, MoveError::MustDraw);
}
