//! What lies between the players, for text and SVG alike.

use alloc::{string::String, string::ToString, vec, vec::Vec};

use domino_core::Tile;
use domino_core::internal::Caption;

use super::facts::{Face, Facts};
use crate::moves::Move;
use crate::play::Trick;
use crate::round::{RoundEnd, Stage, stake_won};
use crate::rules::System;
use crate::tiles::chinese::HandClass;

/// Some tiles under a title, in a heap for each seat that played them.
pub(super) struct Spread {
    pub title: String,
    pub heaps: Vec<Heap>,
    /// Whether it is of less interest than the trick in hand.
    pub is_aside: bool,
}

/// Tiles that were laid together.
pub(super) struct Heap {
    pub seat: Option<usize>,
    pub faces: Vec<Face>,
    /// Whether they took the trick, or are taking it.
    pub is_best: bool,
}

/// The two hands of a Pai Gow seat, each with what it is worth if that can be seen.
pub(super) struct LaidSplit {
    pub seat: usize,
    pub hands: [([Face; 2], Option<String>); 2],
    /// That it is the banker's, or how it fared against the banker's.
    pub note: Option<String>,
}

impl Facts<'_> {
    /// Each seat that has spoken in the auction, with its call.
    pub fn calls(self) -> Vec<(usize, String)> {
        let call = |(seat, mv)| match mv {
            Move::Pass => Some((seat, self.words.word(Caption::Pass))),
            Move::Plunge => Some((seat, self.words.word(Caption::Plunge))),
            Move::Splash => Some((seat, self.words.word(Caption::Splash))),
            Move::Bid(bid) => Some((seat, bid.to_string())),
            _ => None,
        };
        self.view.moves().map_while(call).collect()
    }

    /// The widow, the last trick and this one, as far as there are any.
    pub fn spreads(self) -> Vec<Spread> {
        let last = self.view.tricks().rfind(Trick::is_complete);
        let last = last.map(|trick| self.trick(Caption::LastTrick, trick));
        let current = self.view.trick().map(|trick| self.trick(Caption::ThisTrick, trick));
        [self.widow(), last, current].into_iter().flatten().collect()
    }

    /// The widow of Moon, and then the tile that is put down in its place.
    fn widow(self) -> Option<Spread> {
        let view = self.view;
        if !view.rules().has_widow() || view.round() == 0 {
            return None;
        }
        let (caption, faces) = match view.moves().find(|(_, mv)| mv.size() > 0) {
            Some((_, discard)) => (Caption::PutDown, self.faces(discard)),
            None if view.widow_taker().is_some() => return None,
            None => (Caption::Widow, vec![view.widow()]),
        };
        let heaps = vec![Heap { seat: None, faces, is_best: false }];
        Some(Spread {
            title: self.words.word(caption),
            heaps,
            is_aside: view.stage == Stage::Trick,
        })
    }

    fn trick(self, caption: Caption, trick: Trick<'_>) -> Spread {
        let mut title = self.words.word(caption);
        if self.view.rules().system() == System::Counters {
            title = self.words.phrase(Caption::Worth, &[&title, &trick.worth()]);
        }
        let heap = |(seat, mv)| {
            // Tiles that were put down show their backs to all, so that none seems to be in play.
            let faces = self.faces(Move::hidden(mv));
            Heap { seat: Some(seat), faces, is_best: seat == trick.winner() }
        };
        let is_aside = trick.is_complete() && self.view.trick().is_some();
        Spread { title, heaps: trick.moves().map(heap).collect(), is_aside }
    }

    fn faces(self, mv: Move) -> Vec<Face> {
        let mut faces = self.sorted(mv.tiles());
        faces.resize(mv.size(), None);
        faces
    }

    /// The splits of Pai Gow that have been made.
    pub fn splits(self) -> Vec<LaidSplit> {
        let laid = |(seat, mv)| {
            let hands = match mv {
                Move::Split(split) => {
                    split.hands().map(|hand| (hand.map(Some), Some(self.worth_of(hand))))
                }
                Move::HiddenSplit => Default::default(),
                _ => return None,
            };
            Some(LaidSplit { seat, hands, note: self.as_banker(seat).or_else(|| self.fate(mv)) })
        };
        self.view.moves().filter_map(laid).collect()
    }

    fn worth_of(self, hand: [Tile; 2]) -> String {
        match HandClass::of(hand) {
            HandClass::SupremePair => self.words.word(Caption::SupremePair),
            HandClass::Pair => self.words.word(Caption::Pair),
            HandClass::Wong => self.words.word(Caption::Wong),
            HandClass::Gong => self.words.word(Caption::Gong),
            HandClass::Digit(digit) => digit.to_string(),
        }
    }

    /// How a split fared, once all are shown.
    fn fate(self, mv: Move) -> Option<String> {
        let is_shown = self.view.round_end() == Some(RoundEnd::Showdown);
        let (_, bankers) = self.view.moves().next_back().filter(|_| is_shown)?;
        let (Move::Split(split), Move::Split(bankers)) = (mv, bankers) else { return None };
        Some(self.words.word(match stake_won(split, bankers) {
            1 => Caption::BeatsBanker,
            0 => Caption::Push,
            _ => Caption::LosesToBanker,
        }))
    }
}
