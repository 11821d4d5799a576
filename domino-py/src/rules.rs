//! `Rules`, and rules as an argument. Options pass by name, so none has code of its own here.

use std::hash::{Hash, Hasher};

use domino_core::Rules;
use domino_core::records::Credits;
use domino_core::rules::{OptionInfo, OptionKind, OptionValue, RulesBuilder};
use domino_core::scoring::NumberList;
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::{PyAttributeError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyType};

use crate::arguments::{Any, as_text, items, shown, whole, wrong_type};
use crate::errors::{DominoError, OrRaise, ParseError, Raise, RulesError};
use crate::tile::{PyTile, tile_from, tile_list, tile_set_from};
use crate::values::{Reduced, copies_as_itself};
use crate::variant::PyVariant;

const CREDIT_NAMES: [&str; 3] = ["title", "author", "description"];

impl Raise for domino_core::RulesError {
    fn raise(self) -> PyErr {
        let mut message = self.to_string();
        // Rules are checked before any scorer is seen, so say how Python's takes their place.
        if matches!(self, Self::Conflict { needs, .. } if needs.contains("scorer")) {
            message += ": in Python, keep rules that score and give it replaces_points = True";
        }
        RulesError::new_err(message)
    }
}

/// A variant with every option resolved and checked: `Rules("froggy", players=3, wild=["5-3"])`.
///
/// Each option reads as an attribute, as in `rules.hand_size`; `options()` lists them. Starting
/// from other `Rules` keeps all their options, so no default follows a new `set` or `players`.
///
/// `title`, `author` and `description` name a game of your own. They are kept in rules files, but
/// are no options: `==` ignores them, and a game's `rules` do not have them.
#[pyclass(name = "Rules", module = "domino_engine", frozen, eq, hash)]
pub struct PyRules(pub Rules, pub Credits);

copies_as_itself!(PyRules);

impl From<Rules> for PyRules {
    fn from(rules: Rules) -> Self {
        Self(rules, Credits::default())
    }
}

impl PartialEq for PyRules {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl Hash for PyRules {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.hash(hasher);
    }
}

impl PyRules {
    /// The rules, after setting the options and credits that were given as keywords.
    pub fn build(
        mut builder: RulesBuilder,
        mut credits: Credits,
        keywords: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        for (name, value) in keywords.into_iter().flatten() {
            let name = name.str()?;
            let name = name.to_string_lossy();
            match CREDIT_NAMES.iter().position(|credit| name.eq_ignore_ascii_case(credit)) {
                Some(place) => credits = with_credit(&credits, place, &value)?,
                None => set_option(&mut builder, &name, &value)?,
            }
        }
        Ok(Self(builder.build().or_raise()?, credits))
    }

    /// The name and text of each credit that is given.
    fn credits(&self) -> impl Iterator<Item = (&'static str, OptionValue<'_>)> {
        let all = CREDIT_NAMES.into_iter().zip(credit_texts(&self.1));
        all.filter_map(|(name, text)| Some((name, OptionValue::Text(text?))))
    }
}

#[pymethods]
impl PyRules {
    #[new]
    #[pyo3(signature = (variant, **options))]
    fn new(variant: &Any<'_>, options: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
        let credits = variant.cast::<Self>().map(|rules| rules.get().1.clone());
        Self::build(builder_from(variant)?, credits.unwrap_or_default(), options)
    }

    /// What its author calls this game, if it has a name of its own.
    #[getter]
    fn title(&self) -> Option<&str> {
        self.1.title()
    }

    /// Who invented it, if they say.
    #[getter]
    fn author(&self) -> Option<&str> {
        self.1.author()
    }

    /// What they say about it, if anything.
    #[getter]
    fn description(&self) -> Option<&str> {
        self.1.description()
    }

    /// These rules in plain English: a paragraph for each heading. The wording may change.
    fn how_to_play<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let sections = self.0.how_to_play();
        sections.map(|(heading, paragraph)| (heading, paragraph.to_string())).into_py_dict(py)
    }

    /// The name of the variant that these rules started from.
    #[getter]
    fn variant(&self) -> &'static str {
        self.0.variant().name()
    }

    /// How many sides keep a score: two with teams, otherwise one for each seat.
    #[getter]
    fn sides(&self) -> usize {
        self.0.sides()
    }

    /// The tiles that the game is played with.
    #[getter]
    fn tiles(&self) -> Vec<PyTile> {
        tile_list(self.0.tiles())
    }

    /// The side that `seat` scores for.
    fn side(&self, seat: &Any<'_>) -> PyResult<usize> {
        Ok(self.0.seating().side(crate::arguments::seat_from(seat, self.0.players())?))
    }

    /// The variant, any credits and every option, as plain data that `Rules(**data)` reads back.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let dict =
            dict_of(py, [("variant", self.variant().into())].into_iter().chain(self.credits()))?;
        dict.update(dict_of(py, self.0.options())?.as_mapping())?;
        Ok(dict)
    }

    /// The fewest options that, set on the variant, give these rules.
    fn overrides<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        dict_of(py, self.0.overrides())
    }

    fn __getattr__<'py>(&self, py: Python<'py>, name: &str) -> PyResult<Any<'py>> {
        match self.0.options().find(|(option, _)| *option == name) {
            Some((_, value)) => option_to_python(py, value),
            None => Err(PyAttributeError::new_err(format!("Rules has no option '{name}'"))),
        }
    }

    fn __dir__(slf: &Bound<'_, Self>) -> PyResult<Vec<String>> {
        let mut names: Vec<String> = slf.get_type().dir()?.extract()?;
        names.extend(OptionInfo::all().iter().map(|info| info.name().into()));
        Ok(names)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let mut text = format!("Rules('{}'", self.variant());
        for (name, value) in dict_of(py, self.credits())?.into_iter().chain(self.overrides(py)?) {
            text += &format!(", {name}={}", value.repr()?);
        }
        Ok(text + ")")
    }

    #[classmethod]
    fn _restore<'py>(class: &Bound<'py, PyType>, data: &Bound<'py, PyDict>) -> PyResult<Any<'py>> {
        class.call((), Some(data))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        Ok((py.get_type::<Self>().getattr("_restore")?, (self.to_dict(py)?,).into_pyobject(py)?))
    }
}

/// `Rules`, a `Variant`, or a variant's name.
pub fn rules_from(value: &Any<'_>) -> PyResult<Rules> {
    match value.cast::<PyRules>() {
        Ok(rules) => Ok(rules.get().0.clone()),
        Err(_) => builder_from(value)?.build().or_raise(),
    }
}

fn builder_from(value: &Any<'_>) -> PyResult<RulesBuilder> {
    if let Some(name) = as_text(value) {
        Ok(Rules::builder(&name))
    } else if let Ok(variant) = value.cast::<PyVariant>() {
        Ok(Rules::builder(variant.get().0.name()))
    } else if let Ok(rules) = value.cast::<PyRules>() {
        Ok(rules.get().0.to_builder())
    } else {
        Err(wrong_type(value, "rules", "a variant's name, a Variant or Rules"))
    }
}

fn credit_texts(credits: &Credits) -> [Option<&str>; CREDIT_NAMES.len()] {
    [credits.title(), credits.author(), credits.description()]
}

/// The credits with text or None at this place in `CREDIT_NAMES`.
fn with_credit(credits: &Credits, place: usize, value: &Any<'_>) -> PyResult<Credits> {
    let text = as_text(value);
    if text.is_none() && !value.is_none() {
        let message = format!("{} must be text, not {}", CREDIT_NAMES[place], shown(value));
        return Err(RulesError::new_err(message));
    }
    let mut texts = credit_texts(credits);
    texts[place] = text.as_deref();
    let [title, author, description] = texts.map(Option::unwrap_or_default);
    Credits::new(title, author, description).or_raise()
}

fn set_option(builder: &mut RulesBuilder, name: &str, value: &Any<'_>) -> PyResult<()> {
    let py = value.py();
    let info = OptionInfo::find(name).or_raise()?;
    let text = as_text(value);
    let read = match &text {
        Some(text) => Ok(OptionValue::Text(text)),
        None => option_from(info, value),
    };
    match read {
        Ok(read) => builder.try_option(name, read).or_raise(),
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

fn option_to_python<'py>(py: Python<'py>, value: OptionValue<'_>) -> PyResult<Any<'py>> {
    match value {
        OptionValue::None => Ok(py.None().into_bound(py)),
        OptionValue::Bool(on) => on.into_bound_py_any(py),
        OptionValue::Number(number) => number.into_bound_py_any(py),
        OptionValue::Scores(scores) => scores.to_vec().into_bound_py_any(py),
        OptionValue::Numbers(numbers) => numbers.to_vec().into_bound_py_any(py),
        OptionValue::Tiles(tiles) => {
            tiles.iter().map(|tile| tile.to_string()).collect::<Vec<_>>().into_bound_py_any(py)
        }
        other => other.to_string().into_bound_py_any(py),
    }
}

fn dict_of<'a, 'py>(
    py: Python<'py>,
    options: impl Iterator<Item = (&'static str, OptionValue<'a>)>,
) -> PyResult<Bound<'py, PyDict>> {
    let dict = PyDict::new(py);
    for (name, value) in options {
        dict.set_item(name, option_to_python(py, value)?)?;
    }
    Ok(dict)
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyRules>()
}
