//! The emulated board: text and the exit code go to the host by semihosting.

use core::fmt::{self, Write};

use cortex_m_rt::STACK_PAINT_VALUE;
use semihosting::io::{self, Write as _};
use semihosting::process::exit;

// The linker script's bounds of the stack, which grows down from its start.
unsafe extern "C" {
    static _stack_start: u32;
    static _stack_end: u32;
}

struct Console(io::Stdout);

impl Write for Console {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.write_all(text.as_bytes()).or(Err(fmt::Error))
    }
}

/// Runs `program`, reports how much stack has been used since reset, and stops the board.
pub fn run(program: impl FnOnce(&mut dyn Write) -> fmt::Result) -> ! {
    let Ok(mut console) = io::stdout().map(Console) else { exit(1) };
    let result = program(&mut console).and_then(|()| report_stack(&mut console));
    exit(result.is_err().into())
}

fn report_stack(console: &mut Console) -> fmt::Result {
    console.write_str("stack ")?;
    console.write_str(itoa::Buffer::new().format(deepest_stack()))?;
    console.write_str("\n")
}

/// The bytes down to the lowest word that has lost the paint which cortex-m-rt applies at reset.
fn deepest_stack() -> usize {
    let start = &raw const _stack_start;
    let mut word = &raw const _stack_end;
    // SAFETY: every word between the two bounds is RAM, and has been written.
    while word < start && unsafe { word.read_volatile() } == STACK_PAINT_VALUE {
        word = word.wrapping_add(1);
    }
    start.addr() - word.addr()
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    exit(2)
}
