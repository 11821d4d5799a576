//! A built-in layout chosen at run time.

use super::{
    Brick, ChickenFoot, Closed, Cross, Gardens, Joint, Laid, Layout, Line, OpenEnd, Reads, Resume,
    Spinner, Start, Trains, Turn,
};
use crate::moves::{End, Placement};
use crate::tiles::{Tile, TileSet};

/// Forwards methods that take a state to the layout inside, giving `$otherwise` for a state that
/// another layout made.
macro_rules! forward {
    ([$($kind:ident)+] $method:ident $state:ident: $state_type:ty, $params:tt -> $result:ty, $otherwise:expr) => {
        forward!(@arms [$($kind)+] $method $state: $state_type, $params $params -> $result, $otherwise);
    };
    (@arms [$($kind:ident)+] $method:ident $state:ident: $state_type:ty, ($($name:ident: $type:ty),*) $params:tt -> $result:ty, $otherwise:expr) => {
        #[inline]
        fn $method(&self, $state: $state_type, $($name: $type),*) -> $result {
            match (self, $state) {
                $((Self::$kind(layout), AnyLayoutState(Inner::$kind(inner))) => {
                    forward!(@call layout.$method inner $params)
                })+
                _ => $otherwise,
            }
        }
    };
    (@call $layout:ident.$method:ident $inner:ident ($($name:ident: $type:ty),*)) => {
        $layout.$method($inner, $($name),*)
    };
}

macro_rules! any_layout {
    ($($kind:ident)+) => {
        /// Any of the built-in layouts.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        #[allow(clippy::large_enum_variant, reason = "there is no allocator to box a line with")]
        pub enum AnyLayout {
            $(#[doc = concat!("A [`", stringify!($kind), "`].")] $kind($kind),)+
        }

        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        enum Inner {
            $($kind(<$kind as Layout>::State),)+
        }

        $(impl TryFrom<AnyLayout> for $kind {
            type Error = AnyLayout;

            fn try_from(any: AnyLayout) -> Result<Self, AnyLayout> {
                if let AnyLayout::$kind(layout) = any { Ok(layout) } else { Err(any) }
            }
        })+

        impl Layout for AnyLayout {
            type State = AnyLayoutState;

            fn start(&self, start: &Start) -> AnyLayoutState {
                AnyLayoutState(match self { $(Self::$kind(layout) => Inner::$kind(layout.start(start)),)+ })
            }

            fn crosswise(&self, tile: Tile) -> bool {
                match self { $(Self::$kind(layout) => layout.crosswise(tile),)+ }
            }

            fn joint(&self, table: &[Laid], end: End, number: u8) -> Joint {
                match self { $(Self::$kind(layout) => layout.joint(table, end, number),)+ }
            }

            // It is asked for each end, and in line shares the match on the layout with `ends`.
            #[cfg_attr(not(optimize_for_size), inline(always))]
            fn closed(&self, state: &AnyLayoutState, seat: usize, end: End) -> Option<Closed> {
                match (self, &state.0) {
                    $((Self::$kind(layout), Inner::$kind(inner)) => layout.closed(inner, seat, end),)+
                    _ => None,
                }
            }

            #[inline]
            fn key(&self, state: &AnyLayoutState, reads: Reads) -> AnyLayoutState {
                match (self, &state.0) {
                    $((Self::$kind(layout), Inner::$kind(inner)) => {
                        AnyLayoutState(Inner::$kind(layout.key(inner, reads)))
                    })+
                    _ => *state,
                }
            }

            forward!([$($kind)+] ends state: &AnyLayoutState, (visit: impl FnMut(OpenEnd)) -> (), ());
            forward!([$($kind)+] place state: &mut AnyLayoutState, (seat: usize, placement: Placement) -> (), ());
            forward!([$($kind)+] fits state: &AnyLayoutState, (placement: Placement) -> bool, false);
            forward!([$($kind)+] placeable state: &AnyLayoutState, (seat: usize) -> TileSet, TileSet::EMPTY);
            forward!([$($kind)+] ever_placeable state: &AnyLayoutState, (players: usize) -> TileSet, TileSet::EMPTY);
            forward!([$($kind)+] turn_after state: &AnyLayoutState, (placement: Placement) -> Turn, Turn::Next);
            forward!([$($kind)+] pass state: &mut AnyLayoutState, (seat: usize) -> (), ());
            forward!([$($kind)+] resume state: &mut AnyLayoutState, (resume: &Resume) -> (), ());
            forward!([$($kind)+] marked state: &AnyLayoutState, (seat: usize) -> bool, false);
            forward!([$($kind)+] count state: &AnyLayoutState, () -> u16, 0);
            forward!([$($kind)+] two_ends state: &AnyLayoutState, () -> Option<[u8; 2]>, None);
            forward!([$($kind)+] has_double_at_an_end state: &AnyLayoutState, () -> bool, false);
            forward!([$($kind)+] touched state: &AnyLayoutState, (placement: Placement) -> u8, 0);
        }
    };
}
any_layout!(Line Spinner Brick Gardens ChickenFoot Trains Cross);

/// The table of an [`AnyLayout`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AnyLayoutState(Inner);
