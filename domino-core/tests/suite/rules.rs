//! The catalogue, its defaults, and the rules that are refused.

use domino_core::{Rules, Variant};

use crate::positions::try_rules;

#[test]
fn every_variant_is_described_and_found_by_all_its_names() {
    assert_eq!(Variant::all().len(), 56);
    for &variant in Variant::all() {
        assert_eq!(Rules::new(variant.name()).unwrap(), variant.rules());
        assert!(variant.summary().ends_with('.') && !variant.inventor().is_empty());
        for name in variant.aliases().iter().chain([&variant.title()]) {
            assert_eq!(Variant::find(&name.to_uppercase()), Ok(variant));
        }
    }
    for (typed, name) in [
        ("4 corners", "four-corners"),
        ("Score .. or", "score-or"),
        ("5s & 3s", "fives-and-threes"),
    ] {
        assert_eq!(Variant::find(typed).unwrap().name(), name);
    }
}

#[test]
fn a_wrong_name_gets_the_nearest_right_one() {
    for (typed, nearest) in [
        ("mugins", "muggins"),
        ("mexican", "mexican-train"),
        ("fives-and-trees", "fives-and-threes"),
        ("blokc", "block"),
        ("block handsiz=3", "hand_size"),
        ("block traget=3", "target"),
    ] {
        let message = try_rules(typed).unwrap_err().to_string();
        assert!(message.ends_with(&format!("did you mean \"{nearest}\"?")), "{message}");
    }
}

#[test]
fn defaults_follow_the_set_the_players_and_the_teams() {
    for (rules, option, value) in [
        ("matador players=3", "hand_size", "6"),
        ("block players=8", "hand_size", "3"),
        ("all-fives players=3", "target", "200"),
        ("five-up players=3", "target", "61"),
        ("mexican-train players=6", "hand_size", "12"),
        ("mexican-train players=8", "hand_size", "10"),
        ("mexican-train set=6", "hand_size", "6"),
        ("chicken-foot set=12", "rounds", "13"),
        ("fives-and-threes set=9 players=4", "hand_size", "10"),
        ("fives-and-threes set=12", "target", "121"),
        ("fives-and-threes players=4 teams=true", "round_ends", "side-out"),
        ("blitz set=9", "target", "31"),
        ("i-see-you players=3", "hand_size", "9"),
        ("i-see-you set=12", "hand_size", "45"),
        ("three-rows set=6", "hand_size", "12"),
        ("three-rows", "target", "91"),
    ] {
        assert_eq!(try_rules(rules).unwrap().option(option).unwrap().to_string(), value, "{rules}");
    }
}

#[test]
fn options_at_odds_are_refused_by_name() {
    for (rules, names) in [
        ("block target=none", "target rounds"),
        ("block hand_size=15", "hand_size players"),
        ("block starter=random hand_size=14", "hand_size 27"),
        ("block round_points=none", "play_points round_points"),
        ("block wild=7-1", "wild 7-1"),
        ("block players=5 teams=true", "teams players"),
        ("mate exact=true", "exact target"),
        ("mate corners=5", "corners target"),
        ("blitz corners=31", "corners target"),
        ("muggins exact=true target=61", "exact 61 5"),
        ("muggins corners=31", "corners 31"),
        ("five-versus-three target=100", "side 1 100 3"),
        ("win-twice goal=low", "race goal"),
        ("blitz corner_rule=race", "race corners"),
        ("win-twice round_points=own", "race round_points"),
        ("three-rows open_hands=false", "rows open_hands"),
        ("three-rows draw=one", "rows draw"),
        ("three-rows hand_size=10", "rows hand_size"),
        ("three-rows starter=none first_lead=highest-double", "rows first_lead"),
        ("block exchange=true rounds=2 players=3", "exchange players"),
        ("mate next_lead=winner", "exchange next_lead"),
        ("mate rounds=3", "exchange rounds"),
        ("mate doubles=true starter=descending-double", "exchange starter"),
        ("block round_ends=first-stuck players=3", "first-stuck players"),
        ("mate draw=one", "first-stuck draw"),
        ("block round_ends=first-stuck again_after_double=true", "first-stuck again_after_double"),
        ("all-fives matching=any", "matching line"),
        ("all-fives wild=5-3", "wild line"),
        ("all-fives dice=true", "dice line"),
        ("all-fives five_three_premium=8", "five_three_premium line"),
        ("all-fives again_after_double=true", "again_after_double line"),
        ("all-fives play_points=mismatch", "mismatch line"),
        ("all-fives play_points=odd-even", "odd-even line"),
        ("matador play_points=fives", "play_points matador"),
        ("mate fours=gift", "fours layout"),
        ("odd-even players=3", "odd-even players"),
        ("bad-neighbor players=3", "gardens players"),
        ("five-versus-three players=3", "five-versus-three sides"),
        ("block play_points=apples", "apples gardens"),
        ("block one_way=true", "one_way brick"),
        ("mate starter=none", "brick starter"),
        ("chicken-foot starter=random", "chicken-foot descending-double"),
        ("mexican-train starter=none", "trains descending-double"),
        ("mexican-train doubles=false", "descending-double doubles"),
        ("mexican-train round_ends=side-out", "trains side-out"),
        ("block players=9", "players 9 2 8"),
        ("block set=13", "set 2 12"),
        ("block draw=twice", "draw until-playable"),
        ("block target=99999999999999999999", "target 1000000"),
    ] {
        let message = try_rules(rules).expect_err(rules).to_string();
        assert!(names.split(' ').all(|name| message.contains(name)), "{rules}: {message}");
    }
}

#[test]
fn the_typed_builder_reports_values_out_of_range() {
    let builder = || Rules::builder("block");
    for refused in [
        builder().players(usize::MAX),
        builder().rows(0),
        builder().target(-1),
        builder().hops(&[1; 33]),
    ] {
        assert!(refused.build().unwrap_err().to_string().contains("it takes"));
    }
    let rules = builder().target(None).rounds(3).hops(&[20, 10, 20]).build().unwrap();
    assert_eq!(rules.to_string(), "block target=none rounds=3 hops=10,20");
}
