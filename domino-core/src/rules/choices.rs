//! The values of the options that concern the deal, the turn and the table.

use crate::base::names::named_enum;

named_enum! {
    /// The tile that the deal puts on the table.
    pub enum Starter("value of starter") {
        /// None: the first seat leads.
        None = "none",
        /// Any tile.
        Random = "random",
        /// The highest double in round 1, the next lower in round 2, and so on, wrapping round.
        DescendingDouble = "descending-double",
    }
}

named_enum! {
    /// Who moves first in round 1.
    pub enum FirstLead("value of first_lead") {
        /// A random seat.
        Lot = "lot",
        /// Seat 0.
        Seat0 = "seat-0",
        /// The holder of the highest double, or else of the heaviest tile. Without a starter it
        /// must lead that tile, unless `free_lead` is on.
        HighestDouble = "highest-double",
        /// The holder of the lowest double, or else of the lightest tile.
        LowestDouble = "lowest-double",
    }
}

named_enum! {
    /// Who moves first in later rounds.
    pub enum NextLead("value of next_lead") {
        /// The seat after the last round's first.
        Rotate = "rotate",
        /// The lightest hand of the side that won the last round.
        Winner = "winner",
        /// As `first_lead` says.
        AsFirst = "as-first",
    }
}

named_enum! {
    /// Who moves first after a round with no winner, where winners lead.
    pub enum LeadAfterTie("value of lead_after_tie") {
        /// The seat after the last round's leader.
        Usual = "usual",
        /// As `first_lead` says.
        AsFirst = "as-first",
        /// The same leader, with any tile.
        Same = "same",
    }
}

named_enum! {
    /// Who moves first after a blocked round with a winner, where winners lead.
    pub enum LeadAfterBlock("value of lead_after_block") {
        /// The winner.
        Usual = "usual",
        /// As `first_lead` says.
        AsFirst = "as-first",
        /// The seat that placed last, if any did, with any tile.
        Blocker = "blocker",
    }
}

named_enum! {
    /// Whether a seat that cannot place a tile draws.
    pub enum Draw("value of draw") {
        /// Never.
        None = "none",
        /// Until it can place one.
        UntilPlayable = "until-playable",
        /// Once a turn.
        One = "one",
        /// At will once a tile is down, and it must when it cannot place.
        Free = "free",
    }
}

named_enum! {
    /// What ends a round.
    pub enum RoundEnds("value of round_ends") {
        /// A seat goes out, or nobody can place.
        FirstOut = "first-out",
        /// Every seat of a side has gone out, or nobody can place.
        SideOut = "side-out",
        /// The seat to move cannot place.
        FirstStuck = "first-stuck",
    }
}

named_enum! {
    /// The built-in layouts.
    pub enum LayoutKind("layout") {
        /// Two ends.
        Line = "line",
        /// Doubles can branch four ways.
        Spinner = "spinner",
        /// Two layers, offset by half a tile.
        Brick = "brick",
        /// A row of upright tiles.
        Gardens = "gardens",
        /// Doubles sprout toes.
        ChickenFoot = "chicken-foot",
        /// A train per seat, and the Mexican train.
        Trains = "trains",
        /// Arms that grow from the first double.
        Cross = "cross",
    }
}

named_enum! {
    /// Which numbers may touch.
    pub enum Matching("value of matching") {
        /// Equal ones.
        Equal = "equal",
        /// Those that add up to one more than the highest number.
        Matador = "matador",
        /// Any.
        Any = "any",
        /// Those that add up to `match_number`.
        Sum = "sum",
        /// Those that differ by `match_number`.
        Difference = "difference",
    }
}
