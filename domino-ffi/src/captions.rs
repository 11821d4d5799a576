//! The words in pictures, which a host can replace.

use std::ffi::c_char;

use domino_core::pictures::{self, Options};

use crate::boundary::{Error, Out, Result, c_string, guard, item, text};
use crate::status::{DOMINO_ERROR_PARSE, domino_status};

/// Some words that pictures write.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_caption {
    /// Which words, as in `to-move`.
    pub key: *const c_char,
    /// At most 200 characters, with any of the placeholders of the English, as in `Juega {name}`.
    pub text: *const c_char,
}

impl domino_caption {
    pub(crate) unsafe fn add_to(self, options: Options) -> Result<Options> {
        let key = unsafe { text(self.key, "the key of a caption")? };
        let words = unsafe { text(self.text, "the text of a caption")? };
        options.caption(key, words).map_err(|error| Error::new(DOMINO_ERROR_PARSE, error))
    }
}

/// How many captions there are.
#[unsafe(no_mangle)]
pub extern "C" fn domino_caption_count() -> usize {
    pictures::captions().len()
}

/// The caption at `index`, from 0, in English. Its strings are the library's, and last for ever.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_caption_get(
    index: usize,
    out: *mut domino_caption,
) -> domino_status {
    guard(|| unsafe {
        let all: Vec<_> = pictures::captions().collect();
        let &(key, english) = item(&all, index, "caption")?;
        Out::new(out, "out")?.set(domino_caption { key: c_string(key), text: c_string(english) })
    })
}
