//! The rules in a snapshot: the variant's place in the catalogue, and the options in order, up to
//! the last that must be stated. The rest are plain.

use arrayvec::ArrayVec;

use super::bytes::{Reader, Writer};
use super::error::SnapshotError::{self, Invalid};
use crate::rules::{ChoiceList, OptionInfo, OptionKind, OptionValue, Rules, Variant};
use crate::scoring::NumberList;
use crate::tiles::TileSet;

/// Stands for no value, which no option has as a number.
const NONE: i32 = i32::MIN;

/// No rules take more bytes.
pub const MAX_RULES_SIZE: usize = 1024;

pub fn write(rules: &Rules, out: &mut Writer<'_>) {
    let variant = Variant::all().iter().position(|&variant| variant == rules.variant());
    let stated = rules.is_stated().zip(1..).filter(|&(is_stated, _)| is_stated);
    let count = stated.last().map_or(0, |(_, count)| count);
    out.put([variant.unwrap_or(0) as u8, count as u8]);
    for (info, (_, value)) in OptionInfo::all()[..count].iter().zip(rules.options()) {
        match value {
            OptionValue::None if info.kind() == OptionKind::TileOrNone => {
                out.tile_set(TileSet::EMPTY);
            }
            OptionValue::Tile(tile) => out.tile_set(tile.into()),
            OptionValue::None => out.put(NONE.to_le_bytes()),
            OptionValue::Bool(on) => out.put([on.into()]),
            OptionValue::Number(number) => out.put((number as i32).to_le_bytes()),
            OptionValue::Text(name) => {
                let names = if let OptionKind::Choice(names) = info.kind() { names } else { &[] };
                out.put([names.iter().position(|&known| known == name).unwrap_or(0) as u8]);
            }
            OptionValue::Tiles(tiles) => out.tile_set(tiles),
            OptionValue::Scores(scores) => write_numbers(&scores, out),
            OptionValue::Numbers(numbers) => write_numbers(&numbers, out),
            OptionValue::Choices(choices) => out.put([choices.chosen]),
        }
    }
}

fn write_numbers(numbers: &[i32], out: &mut Writer<'_>) {
    out.put([numbers.len() as u8]);
    out.put(numbers.iter().flat_map(|number| number.to_le_bytes()));
}

pub fn read(body: &mut Reader<'_>) -> Result<Rules, SnapshotError> {
    let variant = body.pick(Variant::all(), "its variant is newer than this release")?;
    let (stated, rest) = OptionInfo::all()
        .split_at_checked(body.byte()?.into())
        .ok_or(Invalid("it has options that are newer than this release"))?;
    let mut builder = Rules::builder(variant.name());
    for info in stated {
        builder.try_option(info.name(), read_value(info.kind(), body)?)?;
    }
    for info in rest {
        builder.try_option(info.name(), info.plain())?;
    }
    Ok(builder.build()?)
}

fn read_value(
    kind: OptionKind,
    body: &mut Reader<'_>,
) -> Result<OptionValue<'static>, SnapshotError> {
    Ok(match kind {
        OptionKind::Bool => OptionValue::Bool(body.flag()?),
        OptionKind::Number(..) | OptionKind::NumberOrNone(..) | OptionKind::Set => {
            match body.number()? {
                NONE => OptionValue::None,
                number => OptionValue::Number(number.into()),
            }
        }
        OptionKind::Choice(names) => {
            OptionValue::Text(body.pick(names, "an option's value is newer than this release")?)
        }
        OptionKind::Choices(names) => OptionValue::Choices(ChoiceList::new(names, body.byte()?)),
        OptionKind::Tiles => OptionValue::Tiles(body.tile_set()?),
        OptionKind::TileOrNone => {
            body.tile_set()?.iter().next().map_or(OptionValue::None, OptionValue::Tile)
        }
        OptionKind::Scores(_) | OptionKind::Numbers(..) => {
            let too_long = Invalid("a list of scores is too long");
            let mut scores = ArrayVec::<_, { NumberList::CAPACITY }>::new();
            for _ in 0..body.byte()? {
                scores.try_push(body.number()?).map_err(|_| too_long)?;
            }
            OptionValue::Numbers(NumberList::new(&scores).ok_or(too_long)?)
        }
    })
}

#[test]
fn the_largest_rules_fit() {
    let widest = |info: &OptionInfo| match info.kind() {
        OptionKind::Bool | OptionKind::Choice(_) | OptionKind::Choices(_) => 1,
        OptionKind::TileOrNone => 2,
        OptionKind::Number(..) | OptionKind::NumberOrNone(..) | OptionKind::Set => 4,
        OptionKind::Tiles => 1 + TileSet::ALL.len(),
        OptionKind::Scores(_) | OptionKind::Numbers(..) => 1 + 4 * NumberList::CAPACITY,
    };
    assert!(2 + OptionInfo::all().iter().map(widest).sum::<usize>() <= MAX_RULES_SIZE);
    assert!(OptionInfo::all().len().max(Variant::all().len()) <= u8::MAX.into());
}
