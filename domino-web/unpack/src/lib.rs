//! Decompresses the engine's module, which LZMA makes a quarter smaller than gzip does.
//!
//! `ts/engine.ts` writes the packed bytes to `reserve(length)`, calls `unpack`, and reads the result.

use std::io::Read;
use std::sync::Mutex;

use lzma_rust2::LzmaReader;

static PACKED: Mutex<Vec<u8>> = Mutex::new(Vec::new());

#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) -> *mut u8 {
    let Ok(mut packed) = PACKED.lock() else { return std::ptr::null_mut() };
    packed.resize(length, 0);
    packed.as_mut_ptr()
}

/// The `length` bytes of the module, or null if the packed ones are damaged.
#[unsafe(no_mangle)]
extern "C" fn unpack(length: usize) -> *const u8 {
    let unpacked = || {
        let packed = PACKED.lock().ok()?;
        let mut module = vec![0; length];
        LzmaReader::new_mem_limit(&packed[..], u32::MAX, None)
            .ok()?
            .read_exact(&mut module)
            .ok()?;
        Some(module.leak().as_ptr())
    };
    unpacked().unwrap_or(std::ptr::null())
}
