//! Decompresses the engine's module, which LZMA makes a quarter smaller than gzip does.
//!
//! `ts/engine.ts` writes the packed bytes to `reserve(length)`, calls `unpack`, and reads the result.
//! This module is not packed itself, and the standard library would double its size.
#![cfg_attr(target_family = "wasm", no_std)]

extern crate alloc;

use alloc::{vec, vec::Vec};
#[cfg(not(target_family = "wasm"))]
use std::io::Read;

use lzma_rust2::LzmaReader;
#[cfg(target_family = "wasm")]
use lzma_rust2::Read;

/// It never frees, since the whole module is dropped after one use.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: lol_alloc::LeakingPageAllocator = lol_alloc::LeakingPageAllocator;

#[cfg(target_family = "wasm")]
#[panic_handler]
fn trap(_: &core::panic::PanicInfo<'_>) -> ! {
    core::arch::wasm32::unreachable()
}

static PACKED: spin::Mutex<Vec<u8>> = spin::Mutex::new(Vec::new());

#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) -> *mut u8 {
    let mut packed = PACKED.lock();
    packed.resize(length, 0);
    packed.as_mut_ptr()
}

/// The `length` bytes of the module, or null if the packed ones are damaged.
#[unsafe(no_mangle)]
extern "C" fn unpack(length: usize) -> *const u8 {
    let unpacked = || {
        let packed = PACKED.lock();
        let mut module = vec![0; length];
        LzmaReader::new_mem_limit(&packed[..], u32::MAX, None)
            .ok()?
            .read_exact(&mut module)
            .ok()?;
        Some(module.leak().as_ptr())
    };
    unpacked().unwrap_or(core::ptr::null())
}
