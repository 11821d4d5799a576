//! Following a trick game from a server's messages.

use std::ffi::c_char;

use domino_tricks::{Client, Event, View};

use super::events::domino_tricks_event;
use super::view::domino_tricks_view;
use crate::boundary::{
    Error, Out, OutStruct, Result, free, guard, item, read, text, write, write_text,
};
use crate::status::{DOMINO_ERROR_PHASE, domino_status};

/// Follows one trick game as one observer, from the messages of `domino_tricks_game_delta_since`.
/// After each message that it accepts, its view is exactly the server's.
#[derive(Clone, Default)]
pub struct domino_tricks_client {
    client: Client,
    /// Those of the last message.
    events: Vec<Event>,
}

fn copy_of(view: Option<&View>, otherwise: &str) -> Result<domino_tricks_view> {
    view.copied().map(domino_tricks_view).ok_or_else(|| Error::new(DOMINO_ERROR_PHASE, otherwise))
}

unsafe fn read_event(client: *const domino_tricks_client, index: usize) -> Result<Event> {
    item(&unsafe { read(client)? }.events, index, "event").copied()
}

/// A client that has had no message. The first one settles its game and its observer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_client_new(
    out: *mut *mut domino_tricks_client,
) -> domino_status {
    guard(|| unsafe { Out::new(out, "out")?.set_handle(domino_tricks_client::default()) })
}

/// A separate client at the same revision.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_client_copy(
    client: *const domino_tricks_client,
    out: *mut *mut domino_tricks_client,
) -> domino_status {
    guard(|| unsafe { Out::new(out, "out")?.set_handle(read(client)?.clone()) })
}

/// Frees a client, which may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_client_free(
    client: *mut domino_tricks_client,
) -> domino_status {
    unsafe { free(client) }
}

/// Applies a message, and says how many events are new: none for one that is repeated or overtaken.
/// On `DOMINO_ERROR_GAP`, ask the server for the delta since the client's revision. A message that
/// is damaged, or for another game or observer, gives `DOMINO_ERROR_LOAD` or `DOMINO_ERROR_MISMATCH`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_client_apply(
    client: *mut domino_tricks_client,
    message: *const c_char,
    event_count: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let event_count = Out::new(event_count, "event_count")?;
        let mut client = write(client)?;
        client.events = client.client.apply(text(message, "message")?)?;
        event_count.set(client.events.len())
    })
}

/// The revision of its view, to send with a move or a request for a delta; 0 without a view.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_client_revision(
    client: *const domino_tricks_client,
    out: *mut u64,
) -> domino_status {
    guard(|| unsafe { Out::new(out, "out")?.set(read(client)?.client.revision()) })
}

/// The game as the last message left it, or `DOMINO_ERROR_PHASE` before the first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_client_view(
    client: *const domino_tricks_client,
    out: *mut *mut domino_tricks_view,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        out.set_handle(copy_of(read(client)?.client.view(), "there is no view: apply a message")?)
    })
}

/// The last round that has ended, or `DOMINO_ERROR_PHASE` if none has. Animate the move that ends a
/// round on this, since the view may already have the next deal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_client_finished_view(
    client: *const domino_tricks_client,
    out: *mut *mut domino_tricks_view,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        out.set_handle(copy_of(read(client)?.client.finished_view(), "no round has ended yet")?)
    })
}

/// The new event at `index`, of those of the last message that was accepted.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_client_event(
    client: *const domino_tricks_client,
    index: usize,
    out: *mut domino_tricks_event,
) -> domino_status {
    guard(|| unsafe { OutStruct::new(out, "out")?.set(read_event(client, index)?.into()) })
}

/// The event in words.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_client_event_to_text(
    client: *const domino_tricks_client,
    index: usize,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe { write_text(read_event(client, index)?, buffer, capacity, length) })
}
