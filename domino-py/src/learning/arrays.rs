//! NumPy arrays, made through Python so that the wheel builds and imports without NumPy.

use bytemuck::Pod;
use domino_core::analysis::learning::LearningError;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyByteArray, PyBytes, PyTuple};

use crate::arguments::Any;
use crate::errors::{DominoError, IllegalMoveError, Raise};

fn numpy(py: Python<'_>) -> PyResult<&Any<'_>> {
    static NUMPY: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let import = || py.import("domino_engine._extras")?.call_method1("require", ("numpy", "rl"));
    Ok(NUMPY.get_or_try_init(py, || import().map(Bound::unbind))?.bind(py))
}

/// A new array of zeros, which `fill` writes before Python can see it. `dtype` names a `T`.
pub fn new_array<'py, T: Pod>(
    py: Python<'py>,
    dtype: &str,
    shape: &[usize],
    fill: impl FnOnce(&mut [T]) -> PyResult<()>,
) -> PyResult<Any<'py>> {
    let size = shape.iter().product::<usize>() * size_of::<T>();
    wrap(PyByteArray::new_with(py, size, |bytes| fill(values(bytes)))?, dtype, shape)
}

/// The memory of the last few arrays of one size. Getting megabytes afresh from the system at each
/// step takes as long as filling them, so memory that Python has let go of is used again.
#[derive(Default)]
pub struct Buffers(Vec<Py<PyByteArray>>);

impl Buffers {
    /// A loop holds the last step's array while it makes the next.
    const KEPT: usize = 3;

    /// As [`new_array`], but `fill` must write every value.
    pub fn array<'py, T: Pod>(
        &mut self,
        py: Python<'py>,
        dtype: &str,
        shape: &[usize],
        fill: impl FnOnce(&mut [T]) -> PyResult<()>,
    ) -> PyResult<Any<'py>> {
        let size = shape.iter().product::<usize>() * size_of::<T>();
        // SAFETY: the object is alive, since this list holds a reference to it.
        let is_free =
            |buffer: &Py<PyByteArray>| unsafe { pyo3::ffi::Py_REFCNT(buffer.as_ptr()) } == 1;
        let free =
            self.0.iter().rposition(is_free).map(|place| self.0.remove(place).into_bound(py));
        let buffer = match free.filter(|buffer| buffer.len() == size) {
            Some(buffer) => buffer,
            None => PyByteArray::new_with(py, size, |_| Ok(()))?,
        };
        // SAFETY: this is the only reference, so no other code can read or resize the bytes.
        fill(values(unsafe { buffer.as_bytes_mut() }))?;
        if self.0.len() == Self::KEPT {
            self.0.remove(0);
        }
        self.0.push(buffer.clone().unbind());
        wrap(buffer, dtype, shape)
    }
}

/// Only an empty buffer can be misaligned.
fn values<T: Pod>(bytes: &mut [u8]) -> &mut [T] {
    bytemuck::try_cast_slice_mut(bytes).unwrap_or_default()
}

fn wrap<'py>(buffer: Bound<'py, PyByteArray>, dtype: &str, shape: &[usize]) -> PyResult<Any<'py>> {
    let py = buffer.py();
    numpy(py)?.call_method1("ndarray", (PyTuple::new(py, shape)?, dtype, buffer))
}

/// A new array with these values.
pub fn array_of<'py, T: Pod>(
    py: Python<'py>,
    dtype: &str,
    shape: &[usize],
    values: impl IntoIterator<Item = T>,
) -> PyResult<Any<'py>> {
    new_array(py, dtype, shape, |out| {
        out.iter_mut().zip(values).for_each(|(out, value)| *out = value);
        Ok(())
    })
}

/// One action for each of `games`, from an array or a list of integers.
pub fn actions_from(actions: &Any<'_>, games: usize) -> PyResult<Vec<usize>> {
    let wrong_shape = |found: String| {
        DominoError::new_err(format!("actions must have the shape ({games},), not {found}"))
    };
    if let Some(length) = actions.len().ok().filter(|&length| length != games) {
        return Err(wrong_shape(format!("a length of {length}")));
    }
    let array = numpy(actions.py())?.call_method1("asarray", (actions,))?;
    let dtype = array.getattr("dtype")?;
    let shape = array.getattr("shape")?;
    if !matches!(dtype.getattr("kind")?.extract()?, 'i' | 'u') {
        return Err(PyTypeError::new_err(format!("actions must be integers, not {dtype}")));
    }
    if !shape.eq((games,))? {
        return Err(wrong_shape(shape.to_string()));
    }
    let bytes = array.call_method1("astype", ("int64",))?.call_method0("tobytes")?;
    let numbers = bytes.cast::<PyBytes>()?.as_bytes().as_chunks().0.iter();
    let action = |(game, &bytes)| {
        usize::try_from(i64::from_ne_bytes(bytes)).or_else(|_| {
            let action = array.get_item(game)?;
            let message = format!("game {game} cannot take action {action}: there is none");
            Err(IllegalMoveError::new_err(message))
        })
    };
    let mut checked = Vec::new();
    checked.try_reserve_exact(games).map_err(|_| LearningError::OutOfMemory { games }.raise())?;
    for number in numbers.enumerate() {
        checked.push(action(number)?);
    }
    Ok(checked)
}
