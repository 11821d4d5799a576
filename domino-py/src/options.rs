//! The values of options, from Python and back.

use domino_core::RulesError as Refusal;
use domino_core::rules::{OptionInfo, OptionKind, OptionValue};
use domino_core::scoring::NumberList;
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::arguments::{Any, as_text, items, shown, whole};
use crate::errors::{DominoError, OrRaise, ParseError, Raise, RulesError};
use crate::tile::{PyTile, tile_from, tile_set_from};

/// Room for a name to be given twice, or wrongly, which gets a better message than the limit's.
const MOST_CHOICES: usize = 64;

/// Reads a value for the option `info`, and gives it to `set`.
pub fn set_option(
    info: &OptionInfo,
    value: &Any<'_>,
    set: impl FnOnce(OptionValue<'_>) -> Result<(), Refusal>,
) -> PyResult<()> {
    let py = value.py();
    let text = as_text(value).or_else(|| choices_as_text(info, value).map(Into::into));
    let read = match &text {
        Some(text) => Ok(OptionValue::Text(text)),
        None => option_from(info, value),
    };
    match read {
        Ok(read) => set(read).or_raise(),
        Err(error) if error.is_instance_of::<ParseError>(py) => {
            Err(RulesError::new_err(format!("{}: {}", info.name(), error.value(py))))
        }
        Err(error)
            if error.is_instance_of::<DominoError>(py)
                || error.is_instance_of::<PyTypeError>(py) =>
        {
            Err(info.refuse(shown(value)).raise())
        }
        Err(error) => Err(error),
    }
}

/// A list of names, for an option that takes one.
fn choices_as_text(info: &OptionInfo, value: &Any<'_>) -> Option<String> {
    let OptionKind::Choices(_) = info.kind() else { return None };
    let names = items(value, info.name(), MOST_CHOICES).ok()?;
    let names = names.iter().map(as_text).collect::<Option<Vec<_>>>()?;
    Some(names.join(","))
}

fn option_from(info: &OptionInfo, value: &Any<'_>) -> PyResult<OptionValue<'static>> {
    let name = info.name();
    Ok(match info.kind() {
        _ if value.is_none() => OptionValue::None,
        OptionKind::Bool => OptionValue::Bool(value.extract()?),
        OptionKind::Tiles => OptionValue::Tiles(match value.cast::<PyTile>() {
            Ok(tile) => tile.get().0.into(),
            Err(_) => tile_set_from(value, name)?,
        }),
        OptionKind::TileOrNone => OptionValue::Tile(tile_from(value)?),
        OptionKind::Scores(most) | OptionKind::Numbers(most, ..) => {
            let numbers = items(value, name, most)?;
            let numbers = numbers.iter().map(|number| whole(number, name, i32::MIN..=i32::MAX));
            let numbers = NumberList::new(&numbers.collect::<PyResult<Vec<_>>>()?);
            OptionValue::Numbers(numbers.ok_or_else(|| info.refuse(shown(value)).raise())?)
        }
        _ => OptionValue::Number(whole(value, name, i64::MIN..=i64::MAX)?),
    })
}

pub fn option_to_python<'py>(py: Python<'py>, value: OptionValue<'_>) -> PyResult<Any<'py>> {
    match value {
        OptionValue::None => Ok(py.None().into_bound(py)),
        OptionValue::Bool(on) => on.into_bound_py_any(py),
        OptionValue::Number(number) => number.into_bound_py_any(py),
        OptionValue::Scores(scores) => scores.to_vec().into_bound_py_any(py),
        OptionValue::Numbers(numbers) => numbers.to_vec().into_bound_py_any(py),
        OptionValue::Choices(names) => names.iter().collect::<Vec<_>>().into_bound_py_any(py),
        OptionValue::Tiles(tiles) => {
            tiles.iter().map(|tile| tile.to_string()).collect::<Vec<_>>().into_bound_py_any(py)
        }
        other => other.to_string().into_bound_py_any(py),
    }
}

pub fn dict_of<'a, 'py>(
    py: Python<'py>,
    options: impl Iterator<Item = (&'static str, OptionValue<'a>)>,
) -> PyResult<Bound<'py, PyDict>> {
    let dict = PyDict::new(py);
    for (name, value) in options {
        dict.set_item(name, option_to_python(py, value)?)?;
    }
    Ok(dict)
}
