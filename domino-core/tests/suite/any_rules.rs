//! Rules to test with: every variant, and random valid mixes of options.

use domino_core::rand_core::Rng;
use domino_core::rules::{OptionInfo, OptionKind, OptionValue};
use domino_core::scoring::{NumberList, ScoreList};
use domino_core::{FastRng, Rules, Tile, Variant};

pub fn below(rng: &mut FastRng, bound: usize) -> usize {
    (rng.next_u64() % bound as u64) as usize
}

pub fn random_value(info: &OptionInfo, rng: &mut FastRng) -> OptionValue<'static> {
    // Small numbers keep matches short, and make targets, corners and hops meet often.
    let most = match info.name() {
        "target" => 130,
        "rounds" | "rows" => 4,
        _ => 12,
    };
    match info.kind() {
        OptionKind::Bool => OptionValue::Bool(below(rng, 2) == 0),
        OptionKind::Set if below(rng, 3) == 0 => OptionValue::Number(2 + below(rng, 11) as i64),
        OptionKind::Set => OptionValue::Number([6, 9, 12][below(rng, 3)]),
        OptionKind::Choice(names) => OptionValue::Text(names[below(rng, names.len())]),
        OptionKind::NumberOrNone(..) if below(rng, 4) == 0 => OptionValue::None,
        OptionKind::Number(min, max) | OptionKind::NumberOrNone(min, max) => {
            OptionValue::Number(min + below(rng, (max.min(most) - min + 1) as usize) as i64)
        }
        OptionKind::Tiles => {
            OptionValue::Tiles((0..3).filter_map(|_| Tile::from_index(below(rng, 28))).collect())
        }
        OptionKind::Scores(_) => {
            let scores: Vec<_> = (0..=below(rng, 3)).map(|_| 1 + below(rng, 40) as i32).collect();
            OptionValue::Scores(ScoreList::new(&scores).unwrap())
        }
        OptionKind::TileOrNone => {
            Tile::from_index(below(rng, 28)).map_or(OptionValue::None, OptionValue::Tile)
        }
        OptionKind::Numbers(_, min, _) => {
            let numbers: Vec<_> =
                (0..=below(rng, 3)).map(|_| min as i32 + below(rng, 8) as i32).collect();
            OptionValue::Numbers(NumberList::new(&numbers).unwrap())
        }
        kind => panic!("teach this function about {kind:?}"),
    }
}

/// The variant with each of the changes under which the rules still build.
pub fn changed_variant(
    variant: &Variant,
    changes: impl IntoIterator<Item = (&'static str, OptionValue<'static>)>,
) -> Rules {
    let mut builder = Rules::builder(variant.name());
    for (name, value) in changes {
        let changed = builder.clone().option(name, value);
        // Each of these two is refused without the other.
        let paired = match name {
            "divisors" => changed.clone().option("play_points", "multiples-pegged"),
            _ => changed.clone().option("divisors", "3, 7"),
        };
        builder =
            [changed, paired].into_iter().find(|rules| rules.build().is_ok()).unwrap_or(builder);
    }
    builder.build().unwrap()
}

/// A variant with a dozen or so random changes.
pub fn mixed_rules(rng: &mut FastRng) -> Rules {
    let variant = Variant::all()[below(rng, Variant::all().len())];
    let changes = (0..below(rng, 40)).map(|_| {
        let info = &OptionInfo::all()[below(rng, OptionInfo::all().len())];
        (info.name(), random_value(info, rng))
    });
    changed_variant(variant, changes)
}
