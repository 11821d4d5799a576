//! Many matches between bots, and the lab.

use std::ffi::{c_char, c_void};
use std::ops::ControlFlow::{Break, Continue};

use domino_core::analysis::BotLevel;
use domino_core::analysis::simulation::{
    BotFactory, Lab, MatchRow, Simulation, SimulationError, Summary, Watch,
};
use domino_core::play::AnyEngine;
use domino_core::{Bot, Move, View};

use crate::bots::domino_bot;
use crate::boundary::{
    Error, Growable, Out, Result, UserData, array, call_host, free, guard, is_in_callback, or_none,
    read, read_struct, size_through, text, write,
};
use crate::game::domino_game;
use crate::rules::domino_rules;
use crate::status::{
    DOMINO_ERROR_CALLBACK, DOMINO_ERROR_LOAD, DOMINO_ERROR_RANGE, DOMINO_ERROR_STOPPED, DOMINO_OK,
    domino_status,
};
use crate::summary::domino_summary;

/// A bot of a simulation, which is made afresh for each match.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_bot_factory {
    /// A built-in bot such as `greedy`, or with `make` any name for your own.
    pub name: *const c_char,
    /// Null for a built-in bot. It writes a new bot to `*out`, which the library frees after the
    /// match, and returns `DOMINO_OK`. It runs on the thread that plays the match.
    pub make: Option<
        unsafe extern "C" fn(
            user_data: *mut c_void,
            seed: u64,
            out: *mut *mut domino_bot,
        ) -> domino_status,
    >,
    /// Passed to `make`. It stays the caller's, and is not used after the call.
    pub user_data: *mut c_void,
}

/// The result of one simulated match.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_match_row {
    /// Set by the library.
    pub struct_size: usize,
    /// The match's number, with which it can be replayed.
    pub index: u64,
    /// The bot named for seat `s` sat in seat `(s + rotation) % players`.
    pub rotation: i32,
    /// The seat that moved first in the first round.
    pub first_mover: i32,
    /// The side that won alone, or `DOMINO_NONE` after a draw.
    pub winner: i32,
    /// The first of the winner's bots in the order named, or `DOMINO_NONE`.
    pub winning_bot: i32,
    /// How many rounds were dealt.
    pub rounds: usize,
    /// How many of them were blocked.
    pub blocked_rounds: usize,
    /// How many moves were made, draws and passes included.
    pub moves: usize,
    /// The final scores, by side.
    pub scores: *const i32,
    /// How many sides there are.
    pub score_count: usize,
}

/// What to simulate. Each match depends on the seed and its own number alone.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_simulation {
    /// Set by `DOMINO_INIT`.
    pub struct_size: usize,
    /// A bot for each seat.
    pub bots: *const domino_bot_factory,
    /// How many bots there are.
    pub bot_count: usize,
    /// Decides every deal, roll and choice.
    pub seed: u64,
    /// The number of the first match.
    pub start: u64,
    /// How many matches to play.
    pub matches: u64,
    /// At most 1,024. 0 means one per core or, if a bot or the scorer is yours, the calling thread
    /// alone. With more than 1, your bots and scorer are called on several threads at once,
    /// unless the run is started from a callback. A library without threads uses the caller's.
    pub threads: usize,
    /// Plays the same deals once for each side, with every bot moved on by one seat each time.
    /// `start` and `matches` must then be multiples of the number of sides.
    pub paired: bool,
    /// Told how many matches are done, about 20 times a second, on the calling thread. Returning
    /// true stops the run. It may be null.
    pub progress: Option<unsafe extern "C" fn(user_data: *mut c_void, done: u64) -> bool>,
    /// Given each match in order, on the calling thread. The row lasts until it returns. Returning
    /// true stops the run. It may be null.
    pub row:
        Option<unsafe extern "C" fn(user_data: *mut c_void, row: *const domino_match_row) -> bool>,
    /// Passed to `progress` and `row`. It stays the caller's, and is not used after the call.
    pub user_data: *mut c_void,
}

unsafe impl Growable for domino_simulation {
    const FIRST_SIZE: usize = size_through!(user_data);
}

/// What `domino_compare` plays.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_lab {
    /// Set by `DOMINO_INIT`.
    pub struct_size: usize,
    /// The bot that plays one side against the weaker.
    pub stronger: domino_bot_factory,
    /// Its opponent, which also plays itself.
    pub weaker: domino_bot_factory,
    /// How many matches have the weaker bot in every seat.
    pub matches: u64,
    /// How many the stronger plays, on paired deals; rounded up to a multiple of the sides.
    pub skill_matches: u64,
    /// As in `domino_simulation`.
    pub seed: u64,
    /// As in `domino_simulation`.
    pub threads: usize,
    /// As in `domino_simulation`, counting both kinds of match.
    pub progress: Option<unsafe extern "C" fn(user_data: *mut c_void, done: u64) -> bool>,
    /// Passed to `progress`.
    pub user_data: *mut c_void,
}

unsafe impl Growable for domino_lab {
    const FIRST_SIZE: usize = size_through!(user_data);
}

impl From<SimulationError> for Error {
    fn from(error: SimulationError) -> Self {
        use SimulationError::{Cancelled, IllegalMove, NoMove, Scorer, Unreadable};
        match error {
            NoMove { .. } | IllegalMove { .. } | Scorer { .. } => {
                Self::new(DOMINO_ERROR_CALLBACK, error)
            }
            Cancelled => Self::new(DOMINO_ERROR_STOPPED, error),
            Unreadable { .. } => Self::new(DOMINO_ERROR_LOAD, error),
            _ => Self::new(DOMINO_ERROR_RANGE, error),
        }
    }
}

/// A handle from the host's `make`; null if that failed.
struct MadeBot(*mut domino_bot);

impl Bot for MadeBot {
    fn choose(&mut self, view: &View) -> Option<Move> {
        // SAFETY: the host has handed this bot over.
        unsafe { write(self.0) }.ok()?.0.choose(view).ok()
    }
}

impl Drop for MadeBot {
    fn drop(&mut self) {
        // SAFETY: as above.
        unsafe { free(self.0) };
    }
}

impl domino_bot_factory {
    unsafe fn open(&self) -> Result<BotFactory> {
        let name = unsafe { text(self.name, "a bot's name")? };
        let Some(make) = self.make else { return Ok(name.parse::<BotLevel>()?.into()) };
        let user_data = UserData { pointer: self.user_data, destroy: None };
        Ok(BotFactory::new(name, move |seed| {
            let user_data = &user_data;
            let mut bot = std::ptr::null_mut();
            // SAFETY: the host gave this function for this pointer.
            let made = call_host(|| {
                let status = unsafe { make(user_data.pointer, seed, &raw mut bot) };
                (status == DOMINO_OK).then(|| MadeBot(bot))
            });
            made.flatten().unwrap_or(MadeBot(std::ptr::null_mut()))
        }))
    }
}

/// The host's callbacks meet other threads only if it asks for them, and not from a callback, where
/// new threads would escape the limit on nesting.
fn threads_for(asked: usize, engine: &AnyEngine, bots: &[domino_bot_factory]) -> usize {
    let calls_host = engine.custom_parts().scorer || bots.iter().any(|bot| bot.make.is_some());
    if calls_host && (asked == 0 || is_in_callback()) { 1 } else { asked }
}

impl domino_simulation {
    unsafe fn open(&self, engine: &AnyEngine) -> Result<Simulation> {
        let named = unsafe { array(self.bots, self.bot_count, "bots")? };
        let bots = named.iter().map(|bot| unsafe { bot.open() }).collect::<Result<Vec<_>>>()?;
        let threads = threads_for(self.threads, engine, named);
        Ok(Simulation::new(engine, bots)?.seed(self.seed).paired(self.paired).threads(threads))
    }

    /// Calls `play` with a watch that tells the host, who knows of `before` matches already.
    unsafe fn watched<T>(&self, before: u64, play: impl FnOnce(Watch<'_>) -> T) -> T {
        let flow = |stop| if stop == Some(false) { Continue(()) } else { Break(()) };
        let mut on_progress = |done| {
            let Some(callback) = self.progress else { return Continue(()) };
            flow(call_host(|| unsafe { callback(self.user_data, before + done) }))
        };
        let mut on_row = |row: &MatchRow| {
            let Some(callback) = self.row else { return Continue(()) };
            let row = row.into();
            flow(call_host(|| unsafe { callback(self.user_data, &row) }))
        };
        let watch = Watch::new().progress(&mut on_progress);
        play(if self.row.is_some() { watch.rows(&mut on_row) } else { watch })
    }
}

impl From<&MatchRow> for domino_match_row {
    fn from(row: &MatchRow) -> Self {
        Self {
            struct_size: size_of::<Self>(),
            index: row.index(),
            rotation: row.rotation() as i32,
            first_mover: row.first_mover() as i32,
            winner: or_none(row.winner()),
            winning_bot: or_none(row.winning_bot()),
            rounds: row.rounds(),
            blocked_rounds: row.blocked_rounds(),
            moves: row.moves(),
            scores: row.scores().as_ptr(),
            score_count: row.scores().len(),
        }
    }
}

/// Plays many matches. The result does not depend on the threads, and memory does not grow with the
/// matches. A run that a callback stops gives `DOMINO_ERROR_STOPPED`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_simulate(
    rules: *const domino_rules,
    simulation: *const domino_simulation,
    out: *mut *mut domino_summary,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        let rules = read(rules)?;
        let asked = read_struct(simulation, "simulation")?;
        let simulation = asked.open(&rules.0)?;
        let matches = asked.start..asked.start.saturating_add(asked.matches);
        let summary = asked.watched(0, |watch| simulation.run_part(matches, watch))?;
        out.set_handle(domino_summary(summary))
    })
}

/// The match with this number again, as a manual game that can be read, drawn and saved. It takes
/// no notice of `start`, `matches`, `threads` or `row`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_simulation_replay(
    rules: *const domino_rules,
    simulation: *const domino_simulation,
    index: u64,
    out: *mut *mut domino_game,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        let rules = read(rules)?;
        let asked = read_struct(simulation, "simulation")?;
        let simulation = asked.open(&rules.0)?;
        let game = asked.watched(0, |watch| simulation.replay_watched(index, watch))?;
        out.set_handle(domino_game(game))
    })
}

/// Describes a game with two simulations. `*even` has the weaker bot in every seat, and shows how
/// fair and how long the game is. In `*skill`, bot 0 is the stronger.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_compare(
    rules: *const domino_rules,
    lab: *const domino_lab,
    even: *mut *mut domino_summary,
    skill: *mut *mut domino_summary,
) -> domino_status {
    guard(|| unsafe {
        let even = Out::new(even, "even")?;
        let skill = Out::new(skill, "skill")?;
        let rules = read(rules)?;
        let asked = read_struct(lab, "lab")?;
        let lab = Lab::new(asked.stronger.open()?, asked.weaker.open()?)
            .matches(asked.matches)
            .skill_matches(asked.skill_matches)
            .seed(asked.seed)
            .threads(threads_for(asked.threads, &rules.0, &[asked.stronger, asked.weaker]));
        let progress = asked.progress;
        let user_data = asked.user_data;
        let mut done = 0;
        let host = domino_simulation { progress, user_data, ..Growable::init() };
        let report = lab.run_with(&rules.0, |simulation, matches| -> Result<Summary> {
            let summary = host.watched(done, |watch| simulation.run_part(0..matches, watch))?;
            done += matches;
            Ok(summary)
        })?;
        even.set_handle(domino_summary(report.even().clone()))?;
        skill.set_handle(domino_summary(report.skill().clone()))
    })
}
