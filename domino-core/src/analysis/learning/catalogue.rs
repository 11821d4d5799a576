//! Every segment of an observation: which rules have it, its shape, and what it holds.
//!
//! Trained networks depend on all of this, so any change here needs a new `Encoder::VERSION`.

use alloc::vec::Vec;

use super::Segment;
use super::logged::Logged;
use super::observation::{Axes, Observation, REACH, RoundState};
use super::values::{flag, share, squash};
use crate::layouts::Spinners;
use crate::moves::{End, Move, Placement};
use crate::round::Engine;
use crate::rules::{LayoutKind, Rules};
use crate::scoring::{CornerRule, Scorer};
use crate::tiles::{Tile, TileSet};

/// Makes two functions of one table: `plan` from its shapes and conditions, and `write` from the
/// code that fills each segment, which starts as zeros.
macro_rules! segments {
    (
        plan($rules:ident, $axes:ident, $history:ident) { $(let $names:pat = $facts:expr;)+ }
        write($seen:ident, $out:ident);
        $(#[doc = $help:literal] $name:ident $shape:tt $(if $has:expr)? => $write:expr;)+
    ) => {
        /// The size of each segment; 0 for those that the rules do without.
        #[derive(Clone, PartialEq, Eq)]
        pub(super) struct Sizes {
            $($name: usize,)+
        }

        impl Sizes {
            const NONE: Self = Self { $($name: 0,)+ };

            /// The size of an observation.
            #[inline(always)]
            pub const fn total(&self) -> usize {
                0 $(+ self.$name)+
            }
        }

        pub(super) fn plan($rules: &Rules, $axes: &Axes, $history: bool) -> (Vec<Segment>, Sizes) {
            $(let $names = $facts;)+
            let mut list = Vec::<Segment>::new();
            let mut sizes = Sizes::NONE;
            $(if true $(&& $has)? {
                let start = list.last().map_or(0, |last| last.range().end);
                let segment = Segment::new((stringify!($name), $help), start, &$shape);
                sizes.$name = segment.range().len();
                list.push(segment);
            })+
            (list, sizes)
        }

        /// Writes a row for what is `seen` of each of `games`. Going segment by segment, not row by
        /// row, asks only once which segments there are.
        #[inline(always)]
        pub(super) fn write<'a, G, T: RoundState<Bits: 'a>>(
            sizes: &Sizes,
            games: &'a [G],
            seen: impl Fn(&'a G) -> Observation<'a, T>,
            rows: &mut [f32],
        ) {
            rows.fill(0.0);
            let width = sizes.total();
            let mut start = 0;
            $(if sizes.$name > 0 {
                let mut at = start;
                for game in games {
                    let $seen = seen(game);
                    let $out = &mut rows[at..at + sizes.$name];
                    $write;
                    at += width;
                }
            }
            start += sizes.$name;)+
            debug_assert_eq!(start, width);
        }
    };
}

impl Sizes {
    /// Those of the plainest games, on [`Axes::plain`]. With sizes that are known when it is compiled,
    /// `write` has no loops and no checks of bounds.
    pub const fn plain(seats: usize) -> Self {
        let Axes { sides, tiles, numbers, ends, .. } = Axes::plain(seats);
        Self {
            hand: tiles,
            table: tiles,
            placed: seats * tiles,
            last_tile: tiles,
            unseen: tiles,
            lacks: seats * tiles,
            hand_sizes: seats,
            ends: ends * numbers,
            seat: seats,
            to_move: seats,
            leader: seats,
            scores: sides,
            ..Self::NONE
        }
    }
}

segments! {
    plan(rules, axes, history) {
        let &Axes { seats, sides, tiles, numbers, ends, .. } = axes;
        let rows = rules.rows();
        let open = rules.open_hands();
        let corners = rules.corners().len();
        let setup = Engine::new(rules).setup;
        let draws = setup.drawable > 0;
        let counts = rules.scorer().reads().count;
        let layout = rules.layout();
        let trains = layout == LayoutKind::Trains;
        let fans_out = matches!(layout, LayoutKind::ChickenFoot | LayoutKind::Cross);
        let bears = setup.bearings();
        let divisors = setup.named_divisors().len();
        let ends_close = trains || fans_out || rules.one_way() || setup.has_extra_moves();
    }
    write(s, out);

    /// The tiles that the seat holds.
    hand [tiles] => s.tile_row(out, s.round.hand(s.seat));
    /// The tiles that each other seat holds.
    other_hands [seats - 1, tiles] if open => s.tile_rows(out, 1, |seat| s.hand(seat));
    /// The held tiles that have 0, 1, 2 and so on tiles in front of them.
    rows [rows, tiles] if rows > 1 => {
        s.for_each_in_rows(|tile, _, depth| out[depth * s.axes.tiles + tile.index()] = 1.0);
    };
    /// The held tiles in each column, whoever holds them.
    columns [rules.hand_size() / rows, tiles] if rows > 1 => {
        s.for_each_in_rows(|tile, column, _| out[column * s.axes.tiles + tile.index()] = 1.0);
    };
    /// The tiles on the table.
    table [tiles] => s.tile_row(out, s.public.table());
    /// The tiles that each seat has placed in this round.
    placed [seats, tiles] => s.tile_rows(out, 0, |seat| s.public.placed(seat));
    /// The tile that was laid last.
    last_tile [tiles] => {
        let last = s.progress().last.map(|(tile, _)| tile).or_else(|| s.starter());
        if let Some(tile) = last {
            out[tile.index()] = 1.0;
        }
    };
    /// The tiles that are neither on the table nor in a hand that the seat sees during play.
    unseen [tiles] => {
        let mut unseen = s.unplayed() - s.round.hand(s.seat);
        if s.rules().open_hands() {
            unseen = (0..s.axes.seats).fold(unseen, |unseen, seat| unseen - s.hand(seat));
        }
        s.tile_row(out, unseen);
    };
    /// The tiles off the table that each seat is known not to hold.
    lacks [seats, tiles] if !open => s.tile_rows(out, 0, |seat| s.lacks(seat));
    /// How many tiles each seat holds, over the hand size plus the tiles that can be drawn.
    hand_sizes [seats] => {
        let most = s.rules().hand_size() + usize::from(s.round.setup().drawable);
        s.by_seat(out, |seat| share(s.public.lacks.hand_size(seat).into(), most));
    };
    /// The share of the tiles that can be drawn that is still in the boneyard.
    boneyard [1] if draws => {
        let drawable = s.round.setup().drawable;
        out[0] = share((s.progress().drawable - s.progress().drawn).into(), drawable.into());
    };
    /// The number that each open end shows.
    ends [ends, numbers] => s.end_rows(out, |_| true);
    /// The same, for only the ends that the seat to move may use.
    usable_ends [ends, numbers] if ends_close => {
        s.end_rows(out, |closed| closed.is_none());
    };
    /// Whether a double lies at the left end, and at the right.
    end_doubles [2] if counts && layout == LayoutKind::Line => {
        for (out, other) in out.iter_mut().zip([End::RIGHT, End::LEFT]) {
            let tip = s.placements().rfind(|placed| placed.end() != other).map(Placement::tile);
            *out = flag(tip.or_else(|| s.starter()).is_some_and(Tile::is_double));
        }
    };
    /// The numbers whose doubles lie on the table as spinners.
    spinners [numbers] if layout == LayoutKind::Spinner => {
        let laid = s.starter().into_iter().chain(s.placements().map(Placement::tile));
        let mut doubles = laid.filter(|tile| tile.is_double());
        let spinners: TileSet = match s.rules().spinners() {
            Spinners::First => doubles.next().into_iter().collect(),
            Spinners::All => doubles.collect(),
            Spinners::FirstClosed => s.first_closed_double().into_iter().collect(),
        };
        for double in spinners {
            out[usize::from(double.high())] = 1.0;
        }
    };
    /// How many tiles touch the double of each number, over 8.
    branches [numbers] if fans_out || layout == LayoutKind::Spinner => {
        let joints = s.placements().filter_map(|placed| Some([placed.tile(), placed.end().tile()?]));
        for double in joints.flatten().filter(|tile| tile.is_double()) {
            out[usize::from(double.high())] += 0.125;
        }
    };
    /// The numbers that take nothing but their double, since it is not yet on the table.
    awaiting_double [numbers] if bears.doubles_first => {
        for double in s.unplayed() & TileSet::DOUBLES {
            out[usize::from(double.high())] = 1.0;
        }
    };
    /// The number at the end of each seat's train.
    trains [seats, numbers] if trains => {
        s.round.ends(|open, _| {
            if let Some(seat) = open.end().train() {
                out[s.place_of(seat) * s.axes.numbers + usize::from(open.number())] = 1.0;
            }
        });
    };
    /// Whether each seat's train is marked.
    markers [seats] if trains => s.by_seat(out, |seat| flag(s.round.marked(seat)));
    /// For each end whose double is open: 1 for the oldest, 1/2 for the next, and so on.
    open_doubles [ends] if bears.open_doubles => {
        let doubles = s.round.setup().open_doubles(s.placements(), s.public.table());
        for (older, double) in doubles.into_iter().enumerate() {
            out[s.axes.end_row(double.end(), double.showing())] = share(1, older + 1);
        }
    };
    /// The count, over 8 times the set's highest number, and at most 1.
    count [1] if counts => {
        out[0] = share(s.round.count(), 8 * usize::from(s.rules().set()));
    };
    /// What the count leaves when divided by 3, by 4 and by 5.
    count_remainders [3, 5] if counts => {
        let count = s.round.count().unsigned_abs() as usize;
        for at in [count % 3, 5 + count % 4, 10 + count % 5] {
            out[at] = 1.0;
        }
    };
    /// What the count leaves when divided by each of the rules' divisors, over that divisor.
    divisor_remainders [divisors] if divisors > 0 => {
        for (out, &divisor) in out.iter_mut().zip(s.round.setup().named_divisors()) {
            *out = share(s.round.count() % divisor, divisor as usize);
        }
    };
    /// The observing seat's own number, counted from seat 0.
    seat [seats] => out[s.seat] = 1.0;
    /// The seat to move.
    to_move [seats] => {
        if let Some(seat) = s.progress().seat_to_move() {
            out[s.place_of(seat)] = 1.0;
        }
    };
    /// The seat that moved first in this round, or that the lead was passed to.
    leader [seats] => {
        if s.deal.is_some() {
            out[s.place_of(s.progress().leader.into())] = 1.0;
        }
    };
    /// Whether the leader was chosen as in a first round.
    first_lead [1] if bears.first_lead => out[0] = flag(s.standing.leader.is_none());
    /// Whether the seat to move may pass the lead, and whether the lead was passed.
    passed_lead [2] if bears.passed_lead => {
        out[0] = flag(s.progress().may_pass_lead);
        out[1] = flag(s.deal.is_some_and(|deal| deal.leader != s.progress().leader));
    };
    /// The seat that placed the last tile.
    last_placer [seats] if bears.last_placer => {
        s.by_seat(out, |seat| flag(s.progress().last_seat() == Some(seat as u8)));
    };
    /// How many passes there have been since the last placement, over the seats.
    passes [1] if bears.passes_in_a_row => {
        out[0] = share(s.progress().passes_in_a_row.into(), s.axes.seats);
    };
    /// How many of its own turns running each seat has passed since its tally began, over 2.
    own_passes [seats] if bears.own_passes => {
        s.by_seat(out, |seat| share(s.progress().own_passes(seat).into(), 2));
    };
    /// Whether each seat has yet to finish its opening run.
    opening_runs [seats] if bears.opening_runs => {
        let progress = s.progress();
        for later in 0..usize::from(progress.runs_left) {
            out[s.place_of((progress.seat() + later) % s.axes.seats)] = 1.0;
        }
    };
    /// The first seat that emptied its hand in an opening run.
    first_out [seats] if bears.opening_runs => {
        if let Some((_, seat)) = s.progress().first_out {
            out[s.place_of(seat.into())] = 1.0;
        }
    };
    /// Whether the seat to move has had its one draw.
    has_drawn [1] if setup.limits_draws() => {
        out[0] = flag(s.progress().drew_this_turn);
    };
    /// Whether the move that is due is an extra one, after a double or in an opening run.
    extra_move [1] if setup.has_extra_moves() => {
        out[0] = flag(s.progress().follow.is_some());
    };
    /// The faces of the higher die and of the lower, from 1 to 6.
    dice [2, 6] if rules.dice() => {
        if let Some([a, b]) = s.progress().dice.map(|dice| dice.map(usize::from)) {
            out[a.max(b) - 1] = 1.0;
            out[6 + a.min(b) - 1] = 1.0;
        }
    };
    /// Each side's score over the target, within -1 and 1; with no target, over its size plus 100.
    scores [sides] => {
        for (out, side) in out.iter_mut().zip(s.sides()) {
            let score = s.progress().scores()[side];
            *out = match s.rules().target() {
                Some(target) => share(score, target as usize),
                None => squash(score, 100),
            };
        }
    };
    /// How far each side's score is past the target: n points read n / (n + 100).
    past_target [sides] if bears.past_target => {
        let target = s.rules().target().unwrap_or(0);
        for (out, side) in out.iter_mut().zip(s.sides()) {
            *out = squash((s.progress().scores()[side] - target).max(0), 100);
        }
    };
    /// What ties have carried over: n rounds read n / (n + 1), and n pips n / (n + 50).
    carried_tie [1] if bears.usual_carry.is_some() => {
        let usual = s.round.setup().bearings().usual_carry.unwrap_or(1);
        out[0] = squash(s.progress().carry.ties, usual);
    };
    /// Whether the next win is the play-off after one all.
    playoff [1] if bears.playoff => out[0] = flag(s.progress().carry.is_playoff);
    /// Which of the rounds with a bonus of their own this is, if any.
    bonus_round [bears.bonus_rounds] if bears.bonus_rounds > 0 => {
        if let Some(out) = out.get_mut(usize::from(s.standing.rounds_played)) {
            *out = 1.0;
        }
    };
    /// Whether each side is 1, 2 and so on up to 16 points short of an exact target.
    to_target [sides, REACH] if rules.exact() => {
        s.distances(out, s.rules().target().into_iter());
    };
    /// The same for the corners that nobody has claimed.
    to_corners [sides, REACH] if corners > 0 => {
        let corners = s.rules().corners().iter().enumerate();
        let unclaimed = corners.filter(|&(index, _)| s.progress().pegs.owner(index).is_none());
        s.distances(out, unclaimed.map(|(_, &corner)| corner));
    };
    /// The same for the hops.
    to_hops [sides, REACH] if !rules.hops().is_empty() => {
        s.distances(out, s.rules().hops().iter().copied());
    };
    /// The corners that each side holds in a race, or otherwise has reached.
    corners [sides, corners] if corners > 0 => {
        let pegs = &s.progress().pegs;
        let corners = s.rules().corners();
        for (row, side) in out.chunks_exact_mut(corners.len()).zip(s.sides()) {
            for (index, out) in row.iter_mut().enumerate() {
                *out = flag(match s.rules().corner_rule() {
                    CornerRule::Each => pegs.scores[side] >= corners[index],
                    _ => pegs.owner(index) == Some(side),
                });
            }
        }
    };
    /// The number of this round, over the rounds of the match.
    round [1] if rules.rounds().is_some() => {
        let round = i32::from(s.standing.rounds_played) + i32::from(s.deal.is_some());
        out[0] = share(round, s.rules().rounds().unwrap_or(1));
    };
    /// Whether this round repeats the deal before it.
    exchanged [1] if rules.exchange() => {
        out[0] = flag(s.round.setup().exchanges(s.standing));
    };

    // Whether a seat that does not place draws or passes follows from what everyone sees, so the
    // number of each placement fixes the moves between them.
    /// The number of the last move: the round's move n reads n / (n + tiles).
    moves [1] if history => {
        out[0] = s.numbered_moves().last().map_or(0.0, |(number, ..)| number);
    };
    /// The number of the move that placed each tile.
    placed_when [tiles] if history => {
        for (number, _, mv) in s.numbered_moves() {
            if let Some(tile) = mv.tile() {
                out[tile.index()] = number;
            }
        }
    };
    /// The tiles that were placed on each end.
    placed_on [ends, tiles] if history => {
        for placed in s.placements().filter(|placed| !placed.is_lead()) {
            let row = s.axes.end_row(placed.end(), placed.touching());
            out[row * s.axes.tiles + placed.tile().index()] = 1.0;
        }
    };
    /// The tiles that were placed with their low half first.
    placed_low_first [tiles] if history => {
        let turned = s.placements().filter(|placed| placed.low_first());
        s.tile_row(out, turned.map(Placement::tile).collect());
    };
    /// The number of the move that drew each tile, where the seat saw the tile.
    drawn_when [tiles] if history && draws => {
        for (number, tile) in s.seen_draws() {
            out[tile.index()] = number;
        }
    };
    /// The higher die and the lower with which each tile was placed, over 6.
    placed_with [2, tiles] if history && rules.dice() => {
        for steps in s.steps.windows(2) {
            if let [Logged::Roll([a, b]), Logged::Move(_, Move::Place(placed))] = *steps {
                out[placed.tile().index()] = share(a.max(b).into(), 6);
                out[s.axes.tiles + placed.tile().index()] = share(a.min(b).into(), 6);
            }
        }
    };
}
