//! Packed rows as CSV, which Python would take twenty times as long to write.

use pyo3::prelude::*;

use crate::errors::SimulationError;

/// A line for each packed row. `codes` has that of each column. No label needs quoting.
#[pyfunction]
pub fn _csv_lines(codes: &str, mut packed: &[u8], labels: Vec<String>) -> PyResult<String> {
    let mut lines = String::with_capacity(2 * packed.len());
    while !packed.is_empty() {
        write_line(codes, &mut packed, &labels, &mut lines)
            .ok_or_else(|| SimulationError::new_err("these rows do not have these columns"))?;
    }
    Ok(lines)
}

fn write_line(codes: &str, packed: &mut &[u8], labels: &[String], line: &mut String) -> Option<()> {
    let mut digits = itoa::Buffer::new();
    let last = codes.len().checked_sub(1)?;
    for (column, code) in codes.bytes().enumerate() {
        line.push_str(match code {
            b'q' => digits.format(i64::from_le_bytes(read(packed)?)),
            b'i' => digits.format(i32::from_le_bytes(read(packed)?)),
            b'b' => digits.format(i8::from_le_bytes(read(packed)?)),
            b'?' => ["false", "true"].get(usize::from(u8::from_le_bytes(read(packed)?)))?,
            b'I' => labels.get(u32::from_le_bytes(read(packed)?) as usize)?,
            _ => return None,
        });
        line.push(if column == last { '\n' } else { ',' });
    }
    Some(())
}

fn read<const N: usize>(packed: &mut &[u8]) -> Option<[u8; N]> {
    let (field, rest) = packed.split_first_chunk()?;
    *packed = rest;
    Some(*field)
}
