//! A scorer of the host's, as callbacks.

use std::ffi::{c_char, c_void};
use std::sync::Arc;

use domino_core::Engine;
use domino_core::scoring::{
    Awards, PassContext, PlacementContext, RoundContext, Scorer, StandardScorer,
};

use crate::awards::domino_awards;
use crate::boundary::{
    Growable, Out, UserData, call_host, guard, or_none, read, read_struct, size_through, text,
};
use crate::library::DOMINO_NONE;
use crate::rules::domino_rules;
use crate::scorer_contexts::{domino_pass_context, domino_placement_context, domino_round_context};
use crate::status::{DOMINO_OK, domino_status};

/// A scorer of your own. The target, corners and hops apply to its awards as to any others.
///
/// Undo, loading, bots and searches call it again for moves past and moves never made, so it must
/// depend on its arguments alone. Keep what it remembers in `*memory`, which starts a match at 0,
/// lasts from round to round, and follows undo and search. A callback returns `DOMINO_OK`, or
/// anything else to refuse the move. It runs on whichever threads use the games and views made with
/// it, so on several at once if they do.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_scorer {
    /// Set by `DOMINO_INIT`.
    pub struct_size: usize,
    /// Passed to each callback.
    pub user_data: *mut c_void,
    /// Gives the awards for a placement. It may be null.
    pub placement: Option<
        unsafe extern "C" fn(
            user_data: *mut c_void,
            placed: *const domino_placement_context,
            memory: *mut u64,
            awards: *mut domino_awards,
        ) -> domino_status,
    >,
    /// Gives the awards for a round that was played out. It may be null.
    pub round_end: Option<
        unsafe extern "C" fn(
            user_data: *mut c_void,
            round: *const domino_round_context,
            memory: *mut u64,
            awards: *mut domino_awards,
        ) -> domino_status,
    >,
    /// Called exactly once, when the last rules, game or view that uses the scorer is freed. It may
    /// be null.
    pub destroy: Option<unsafe extern "C" fn(user_data: *mut c_void)>,
    /// If true, only these callbacks give points. If false, the rules give theirs first.
    pub replaces: bool,
    /// A short name, which is copied. Saved games, views and summaries keep it, and refuse another
    /// scorer. It may be null.
    pub name: *const c_char,
    /// Gives the awards for a pass. It may be null.
    pub pass: Option<
        unsafe extern "C" fn(
            user_data: *mut c_void,
            passed: *const domino_pass_context,
            memory: *mut u64,
            awards: *mut domino_awards,
        ) -> domino_status,
    >,
    /// Names the side that wins a round that was played out, or `DOMINO_NONE` for a tie. `*side`
    /// starts as the winner by the rules. The events, the round's points and the next lead go by
    /// the answer, and a side that does not exist refuses the move. It may be null.
    pub round_winner: Option<
        unsafe extern "C" fn(
            user_data: *mut c_void,
            round: *const domino_round_context,
            memory: u64,
            side: *mut i32,
        ) -> domino_status,
    >,
    /// Names the seat that moves first in the next round, after `round_end`. `*seat` starts as
    /// `DOMINO_NONE`, which leaves that to the rules. A seat that does not exist refuses the move. A
    /// round that repeats a deal keeps its leader, and `lead_double` still skips a seat that has no
    /// double. It may be null.
    pub next_leader: Option<
        unsafe extern "C" fn(
            user_data: *mut c_void,
            round: *const domino_round_context,
            memory: u64,
            seat: *mut i32,
        ) -> domino_status,
    >,
}

unsafe impl Growable for domino_scorer {
    const FIRST_SIZE: usize = size_through!(replaces);
}

type Callback<Context> = unsafe extern "C" fn(
    *mut c_void,
    *const Context,
    *mut u64,
    *mut domino_awards,
) -> domino_status;

/// A callback that names a side or a seat.
type Question =
    unsafe extern "C" fn(*mut c_void, *const domino_round_context, u64, *mut i32) -> domino_status;

/// An answer that is no side and no seat, which is how a scorer refuses the move.
const NO_SUCH_NUMBER: usize = usize::MAX;

#[derive(Clone)]
struct HostScorer {
    user_data: Arc<UserData>,
    name: Option<Arc<str>>,
    standard: Option<StandardScorer>,
    placement: Option<Callback<domino_placement_context>>,
    pass: Option<Callback<domino_pass_context>>,
    round_winner: Option<Question>,
    round_end: Option<Callback<domino_round_context>>,
    next_leader: Option<Question>,
}

impl HostScorer {
    fn call<Context>(
        &self,
        callback: Callback<Context>,
        context: &Context,
        sides: usize,
        memory: &mut u64,
        awards: &mut Awards,
    ) {
        // SAFETY: the host gave this function for this pointer.
        let status = domino_awards::lend(awards, sides, |awards| {
            call_host(|| unsafe { callback(self.user_data.pointer, context, memory, awards) })
        });
        if status != Some(DOMINO_OK) {
            awards.fail();
        }
    }

    fn ask(
        &self,
        question: Option<Question>,
        round: &RoundContext<'_>,
        memory: u64,
        by_the_rules: Option<usize>,
    ) -> Option<usize> {
        let Some(question) = question else { return by_the_rules };
        let mut answer = or_none(by_the_rules);
        // SAFETY: the host gave this function for this pointer.
        let status = domino_round_context::lend(round, |round| {
            call_host(|| unsafe { question(self.user_data.pointer, round, memory, &mut answer) })
        });
        match (status, answer) {
            (Some(DOMINO_OK), DOMINO_NONE) => None,
            (Some(DOMINO_OK), number) => Some(number.try_into().unwrap_or(NO_SUCH_NUMBER)),
            _ => Some(NO_SUCH_NUMBER),
        }
    }
}

impl Scorer for HostScorer {
    type State = u64;

    fn placement(&self, memory: &mut u64, placed: &PlacementContext<'_>, awards: &mut Awards) {
        if let Some(standard) = &self.standard {
            standard.placement(&mut (), placed, awards);
        }
        let Some(callback) = self.placement else { return };
        let context = domino_placement_context::of(placed);
        self.call(callback, &context, placed.seating().sides(), memory, awards);
    }

    fn pass(&self, memory: &mut u64, passed: &PassContext<'_>, awards: &mut Awards) {
        if let Some(standard) = &self.standard {
            standard.pass(&mut (), passed, awards);
        }
        let Some(callback) = self.pass else { return };
        let context = domino_pass_context::of(passed);
        self.call(callback, &context, passed.seating().sides(), memory, awards);
    }

    fn round_winner(&self, memory: &u64, round: &RoundContext<'_>) -> Option<usize> {
        self.ask(self.round_winner, round, *memory, round.winner())
    }

    fn round_end(&self, memory: &mut u64, round: &RoundContext<'_>, awards: &mut Awards) {
        if let Some(standard) = &self.standard {
            standard.round_end(&mut (), round, awards);
        }
        let Some(callback) = self.round_end else { return };
        domino_round_context::lend(round, |context| {
            self.call(callback, context, round.seating().sides(), memory, awards);
        });
    }

    fn next_leader(&self, memory: &u64, round: &RoundContext<'_>) -> Option<usize> {
        self.ask(self.next_leader, round, *memory, None)
    }

    fn scores_placements(&self) -> bool {
        self.placement.is_some() || self.standard.as_ref().is_some_and(Scorer::scores_placements)
    }

    fn scores_passes(&self) -> bool {
        self.pass.is_some() || self.standard.as_ref().is_some_and(Scorer::scores_passes)
    }

    fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    fn carry_over(&self, memory: &u64) -> u64 {
        *memory
    }

    fn start_round(&self, carried: u64) -> u64 {
        carried
    }
}

/// The same rules with a scorer of your own, in place of any that they had. The library takes over
/// the user data even if the call fails, and then destroys it at once, unless `scorer` itself is
/// null or has a wrong `struct_size`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_rules_with_scorer(
    rules: *const domino_rules,
    scorer: *const domino_scorer,
    out: *mut *mut domino_rules,
) -> domino_status {
    guard(|| unsafe {
        let scorer = read_struct(scorer, "scorer")?;
        let user_data = Arc::new(UserData { pointer: scorer.user_data, destroy: scorer.destroy });
        let out = Out::new(out, "out")?;
        let plain = read(rules)?;
        let rules = plain.0.rules();
        let standard = (!scorer.replaces).then(|| rules.scorer());
        let name = (!scorer.name.is_null()).then(|| text(scorer.name, "name")).transpose()?;
        let scorer = HostScorer {
            user_data,
            name: name.map(Arc::from),
            standard,
            placement: scorer.placement,
            pass: scorer.pass,
            round_winner: scorer.round_winner,
            round_end: scorer.round_end,
            next_leader: scorer.next_leader,
        };
        let scored = domino_rules::new(Engine::new(rules).with_scorer(scorer));
        #[cfg(feature = "files")]
        let scored = scored.with_credits(plain.credits().clone());
        out.set_handle(scored)
    })
}

#[test]
fn a_scorer_says_truly_what_it_scores() {
    extern "C" fn callback<Context>(
        _: *mut c_void,
        _: *const Context,
        _: *mut u64,
        _: *mut domino_awards,
    ) -> domino_status {
        DOMINO_OK
    }
    let on_top_of = |variant: Option<&str>| HostScorer {
        user_data: Arc::new(UserData { pointer: std::ptr::null_mut(), destroy: None }),
        name: None,
        standard: variant.map(|name| domino_core::Variant::find(name).unwrap().rules().scorer()),
        placement: None,
        pass: None,
        round_winner: None,
        round_end: Some(callback),
        next_leader: None,
    };
    let scores = |scorer: HostScorer| [scorer.scores_placements(), scorer.scores_passes()];
    assert_eq!(scores(on_top_of(None)), [false, false]);
    assert_eq!(scores(on_top_of(Some("block"))), [false, false]);
    assert_eq!(scores(on_top_of(Some("muggins"))), [true, false]);
    assert_eq!(scores(on_top_of(Some("manaus"))), [true, true]);
    assert_eq!(scores(HostScorer { placement: Some(callback), ..on_top_of(None) }), [true, false]);
    assert_eq!(scores(HostScorer { pass: Some(callback), ..on_top_of(None) }), [false, true]);
}
