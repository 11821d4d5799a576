//! Tiles end to end.

use std::ffi::c_char;

use domino_core::pictures::Picture;
use domino_core::puzzles::{self, BestLine, Chain, PuzzleError};
use domino_core::{Budget, Tile};

use super::read_tile_set;
use crate::boundary::{Out, Result, array, guard, or_none, write_array, write_text};
use crate::budget::{domino_budget, domino_stop, with_budget};
use crate::library::DOMINO_NONE;
use crate::pictures::{domino_format, domino_picture_options, draw};
use crate::status::domino_status;
use crate::tiles::{domino_tile, read_number, read_tiles};

/// A tile as it lies in a chain. A chain never has more links than there were tiles to choose from.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_link {
    /// The number that touches the link before.
    pub left: i32,
    /// The number that touches the link after.
    pub right: i32,
}

/// A count of 128 bits: `high * 2^64 + low`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_wide_count {
    /// The lower 64 bits.
    pub low: u64,
    /// The upper 64 bits, which are 0 for every set up to double-six.
    pub high: u64,
}

fn links(chain: &Chain) -> impl ExactSizeIterator<Item = domino_link> {
    chain
        .halves()
        .iter()
        .map(|&[left, right]| domino_link { left: left.into(), right: right.into() })
}

unsafe fn read_chain(links: *const domino_link, count: usize) -> Result<Chain> {
    let halves = |link: &domino_link| Ok([read_number(link.left)?, read_number(link.right)?]);
    let halves: Vec<_> =
        unsafe { array(links, count, "links")? }.iter().map(halves).collect::<Result<_>>()?;
    Ok(Chain::new(&halves)?)
}

type Search = fn(Vec<Tile>, Option<u8>, Budget<'_>) -> std::result::Result<BestLine, PuzzleError>;

unsafe fn best_line(
    search: Search,
    hand: Vec<Tile>,
    from: i32,
    budget: *const domino_budget,
) -> Result<BestLine> {
    let from = (from != DOMINO_NONE).then(|| read_number(from)).transpose()?;
    Ok(unsafe { with_budget(budget, |budget| search(hand, from, budget))?? })
}

unsafe fn write_stop(line: &BestLine, stopped: *mut domino_stop) -> Result {
    let stop = or_none(line.stopped().map(|stop| stop as i32));
    unsafe { Out::optional(stopped) }.map_or(Ok(()), |stopped| stopped.set(stop))
}

/// Succeeds if the links are tiles whose neighbouring halves match, and otherwise says what is
/// wrong. Every chain is laid from at most 500 tiles, which may repeat.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_chain_check(
    links: *const domino_link,
    count: usize,
) -> domino_status {
    guard(|| unsafe { read_chain(links, count).map(drop) })
}

/// One line of all the tiles, or `DOMINO_ERROR_NO_SOLUTION` with the reason. It is a ring if it can
/// be.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_chain_full_line(
    tiles: *const domino_tile,
    count: usize,
    buffer: *mut domino_link,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        write_array(
            links(&Chain::line_of(read_tiles(tiles, count, "tiles")?)?),
            buffer,
            capacity,
            length,
        )
    })
}

/// One ring of all the tiles, or `DOMINO_ERROR_NO_SOLUTION` with the reason.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_chain_full_ring(
    tiles: *const domino_tile,
    count: usize,
    buffer: *mut domino_link,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        write_array(
            links(&Chain::ring_of(read_tiles(tiles, count, "tiles")?)?),
            buffer,
            capacity,
            length,
        )
    })
}

/// The line with the most tiles, and of those the most pips, that starts with the number `from`, or
/// with any for `DOMINO_NONE`. If the budget runs out, this is the best line so far, and `*stopped`
/// says why; otherwise that is `DOMINO_NONE`. `budget` and `stopped` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_chain_longest_line(
    tiles: *const domino_tile,
    count: usize,
    from: i32,
    budget: *const domino_budget,
    buffer: *mut domino_link,
    capacity: usize,
    length: *mut usize,
    stopped: *mut domino_stop,
) -> domino_status {
    guard(|| unsafe {
        let line =
            best_line(BestLine::longest_of, read_tiles(tiles, count, "tiles")?, from, budget)?;
        write_array(links(line.chain()), buffer, capacity, length)?;
        write_stop(&line, stopped)
    })
}

/// As `domino_chain_longest_line`, but with the most pips, and of those the most tiles.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_chain_heaviest_line(
    tiles: *const domino_tile,
    count: usize,
    from: i32,
    budget: *const domino_budget,
    buffer: *mut domino_link,
    capacity: usize,
    length: *mut usize,
    stopped: *mut domino_stop,
) -> domino_status {
    guard(|| unsafe {
        let line =
            best_line(BestLine::heaviest_of, read_tiles(tiles, count, "tiles")?, from, budget)?;
        write_array(links(line.chain()), buffer, capacity, length)?;
        write_stop(&line, stopped)
    })
}

/// How many lines use all the tiles, counting both directions. The tiles must differ, and at most
/// 36 may be other than doubles, unless they form no line at all. `budget` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_chain_count_full_lines(
    tiles: *const domino_tile,
    count: usize,
    budget: *const domino_budget,
    out: *mut domino_wide_count,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        let tiles = read_tile_set(tiles, count)?;
        let lines = with_budget(budget, |budget| puzzles::count_full_lines(tiles, budget))??;
        out.set(domino_wide_count { low: lines as u64, high: (lines >> 64) as u64 })
    })
}

/// A chain, end to end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_picture_chain(
    links: *const domino_link,
    count: usize,
    format: domino_format,
    options: *const domino_picture_options,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        write_text(
            draw(Picture::chain(&read_chain(links, count)?), format, options)?,
            buffer,
            capacity,
            length,
        )
    })
}
