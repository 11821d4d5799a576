//! Everything that stands between C and safe Rust: panics, nulls, re-entry, buffers and sizes.
//!
//! The `unsafe` functions here share one contract, which is the header's: a pointer is either null,
//! which they refuse, or valid for its type, for its stated length, and for the whole call.

mod callback;
mod error;
mod growable;
mod handle;
mod input;
mod names;
#[cfg(feature = "learning")]
mod out_slice;
mod output;
mod stack;
mod user_data;

#[cfg(any(feature = "analysis", feature = "simulation"))]
pub(crate) use callback::is_in_callback;
pub(crate) use callback::{call_host, too_deep};
pub(crate) use error::{Error, Result, guard, last_error, last_refusal};
pub(crate) use growable::{
    Growable, OutStruct, padded_end, read_struct, read_struct_or_default, size_through,
};
pub(crate) use handle::{Handle, free, read, write};
pub(crate) use input::{array, index, item, text};
pub(crate) use names::{c_string, name_of};
#[cfg(feature = "learning")]
pub(crate) use out_slice::OutSlice;
pub(crate) use output::{Out, or_none, write_array, write_text};
pub(crate) use user_data::UserData;
