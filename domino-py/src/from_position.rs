//! `Game.from_position`, `View.from_position` and `to_position`.
//!
//! Each keyword becomes a field of the position's line, which the core reads and checks.

use domino_core::records::GameView;
use domino_core::{Game, MAX_SEATS, Observer, Rules, Tile};
use pyo3::prelude::*;
use pyo3::types::PyMapping;

use crate::arguments::{Any, as_text, items, observer_from, whole, wrong_type};
use crate::errors::{DominoError, OrRaise};
use crate::game::{PyGame, dealer_from, scores_from};
use crate::hooks::Hooks;
use crate::moves::PyMove;
use crate::rules::rules_from;
use crate::table::PyLaid;
use crate::tile::{tile_from, tiles_from};
use crate::view::PyView;

/// Room for every tile, and for enough more that the core can name one that is repeated.
const MOST_TILES: usize = 2 * Tile::COUNT;

/// A position's line, as far as it has been put together.
struct Line {
    rules: Rules,
    text: String,
}

fn spaced<T: ToString>(words: impl IntoIterator<Item = T>) -> String {
    words.into_iter().map(|word| word.to_string()).collect::<Vec<_>>().join(" ")
}

/// The text as it is, or else each item of the list in words.
fn words_of(
    value: &Any<'_>,
    what: &str,
    word: fn(&Any<'_>) -> PyResult<String>,
) -> PyResult<String> {
    match as_text(value) {
        Some(text) => Ok(text.into()),
        None => {
            let items = items(value, what, MOST_TILES)?;
            items.iter().map(word).collect::<PyResult<Vec<_>>>().map(spaced)
        }
    }
}

fn placement_word(item: &Any<'_>) -> PyResult<String> {
    if let Ok(laid) = item.cast::<PyLaid>() {
        Ok(laid.get().0.placement().to_string())
    } else if item.is_instance_of::<PyMove>() || as_text(item).is_some() {
        Ok(item.str()?.to_string_lossy().into())
    } else {
        Ok(tile_from(item)?.to_string())
    }
}

/// None is a gap in a hand's rows.
fn held_word(item: &Any<'_>) -> PyResult<String> {
    if item.is_none() { Ok("_".into()) } else { Ok(tile_from(item)?.to_string()) }
}

fn lack_word(item: &Any<'_>) -> PyResult<String> {
    if item.hasattr("__index__")? && !item.is_instance_of::<crate::tile::PyTile>() {
        return Ok(whole(item, "a number that a seat lacks", 0..=Tile::MAX_NUMBER)?.to_string());
    }
    Ok(tile_from(item)?.to_string())
}

impl Line {
    /// From rules, or from a line that names them.
    fn new(source: &Any<'_>) -> PyResult<Self> {
        match as_text(source).filter(|text| text.contains(';')) {
            Some(text) => {
                let rules = Rules::from_position(&text).or_raise()?;
                Ok(Self { rules, text: text.into() })
            }
            None => Ok(Self { rules: rules_from(source)?, text: String::new() }),
        }
    }

    fn add(&mut self, name: &str, value: Option<impl std::fmt::Display>) {
        self.text.extend(value.map(|value| format!("; {name} {value}")));
    }

    /// The core says which seats there are.
    fn seat(seat: &Any<'_>) -> PyResult<usize> {
        whole(seat, "a seat", 0..=MAX_SEATS - 1)
    }

    fn add_hands(&mut self, hands: &[Option<String>], sizes: Option<&Any<'_>>) -> PyResult<()> {
        let sizes = sizes.map(|sizes| items(sizes, "hand_sizes", MAX_SEATS)).transpose()?;
        let players = self.rules.players();
        if sizes.as_ref().is_some_and(|sizes| sizes.len() != players) {
            let error = format!("hand_sizes needs a number for each of the {players} seats");
            return Err(DominoError::new_err(error));
        }
        let hand = |(seat, tiles): (usize, &Option<String>)| {
            let size = sizes.iter().flatten().nth(seat).filter(|size| !size.is_none());
            let size =
                size.map(|size| whole(size, "a hand's size", 0..=Tile::COUNT)).transpose()?;
            let Some(tiles) = tiles else { return Ok(format!("?{}", spaced(size))) };
            let held = domino_core::tiles::parse_tiles(&tiles.replace('_', " ")).count();
            match size.filter(|&size| size != held) {
                Some(size) => Err(DominoError::new_err(format!(
                    "hand_sizes gives seat {seat} {size} tiles, but its hand has {held}"
                ))),
                None => Ok(tiles.clone()),
            }
        };
        let hands = hands.iter().enumerate().map(hand).collect::<PyResult<Vec<_>>>()?;
        self.add("hands", Some(hands.join(" / ")));
        Ok(())
    }

    fn add_lacks(&mut self, lacks: &Any<'_>) -> PyResult<()> {
        let wrong = |_| wrong_type(lacks, "lacks", "a dict by seat, as in {1: [3, 5]}");
        for entry in
            items(lacks.cast::<PyMapping>().map_err(wrong)?.items()?.as_any(), "lacks", MAX_SEATS)?
        {
            let (seat, lacking): (Any<'_>, Any<'_>) = entry.extract()?;
            let lacking = words_of(&lacking, "what a seat lacks", lack_word)?;
            self.add("lacks", Some(format!("{}: {lacking}", Self::seat(&seat)?)));
        }
        Ok(())
    }

    /// The keywords that a game and a view share.
    fn add_public(
        &mut self,
        [table, to_move, marked, scores, round, lacks]: [Option<&Any<'_>>; 6],
    ) -> PyResult<()> {
        self.add("table", table.map(|table| words_of(table, "table", placement_word)).transpose()?);
        self.add("to-move", to_move.map(Self::seat).transpose()?);
        if let Some(marked) = marked {
            let seats = items(marked, "marked", MAX_SEATS)?;
            let seats = seats.iter().map(Self::seat).collect::<PyResult<Vec<_>>>()?;
            self.add("marked", Some(spaced(seats)));
        }
        self.add("scores", scores.map(scores_from).transpose()?.map(spaced));
        self.add("round", round.map(|round| whole(round, "round", 1..=u16::MAX)).transpose()?);
        lacks.map_or(Ok(()), |lacks| self.add_lacks(lacks))
    }
}

/// Hands by seat, with none for one that is hidden.
fn hands_from(hands: &Any<'_>) -> PyResult<Vec<Option<String>>> {
    let hand = |hand: &Any<'_>| (!hand.is_none()).then(|| words_of(hand, "a hand", held_word));
    items(hands, "hands", MAX_SEATS)?.iter().map(|each| hand(each).transpose()).collect()
}

#[pymethods]
impl PyGame {
    /// A game that starts at a position, and deals on by itself as `Game(...)` does.
    ///
    /// `table` is the first tile and then the placements, as in "6-6 6-3@R". `hands` is by seat,
    /// `marked` the seats whose trains are marked, and `lacks` the numbers or tiles that everyone
    /// knows a seat to lack. The other tiles are the boneyard, shuffled behind any that `boneyard`
    /// puts first. In place of `rules`, give a line from `to_position`. A position that cannot be
    /// is a `LoadError`.
    #[staticmethod]
    #[pyo3(signature = (
        rules, table=None, hands=None, to_move=None, marked=None, scores=None, seed=None, *,
        round=None, lacks=None, boneyard=None, key=None, manual=false, scorer=None,
    ))]
    #[allow(clippy::too_many_arguments, reason = "they are keywords in Python")]
    fn from_position(
        rules: &Any<'_>,
        table: Option<&Any<'_>>,
        hands: Option<&Any<'_>>,
        to_move: Option<&Any<'_>>,
        marked: Option<&Any<'_>>,
        scores: Option<&Any<'_>>,
        seed: Option<&Any<'_>>,
        round: Option<&Any<'_>>,
        lacks: Option<&Any<'_>>,
        boneyard: Option<&Any<'_>>,
        key: Option<&Any<'_>>,
        manual: bool,
        scorer: Option<&Any<'_>>,
    ) -> PyResult<Self> {
        let mut line = Line::new(rules)?;
        line.add_public([table, to_move, marked, scores, round, lacks])?;
        if let Some(hands) = hands {
            line.add_hands(&hands_from(hands)?, None)?;
        }
        let boneyard = boneyard.map(|tiles| tiles_from(tiles, "boneyard")).transpose()?;
        line.add("boneyard", boneyard.map(spaced));
        let dealer = dealer_from(seed, key, manual)?;
        let (engine, hooks) = Hooks::engine(&line.rules, scorer)?;
        let game = hooks.guard(|| Game::from_position_with(engine, &line.text, dealer))?;
        Ok(Self::wrap(game.or_raise()?, hooks))
    }

    /// The position as one line of text, which shows every hand; None unless a round is in play.
    fn to_position(&self) -> PyResult<Option<String>> {
        Ok(self.read()?.to_position())
    }
}

#[pymethods]
impl PyView {
    /// The view of `seat` at a position, with no history.
    ///
    /// `hand` is what the seat holds now, or `hands` by seat if they are open. `hand_sizes` has a
    /// number for every seat. The rest is as for `Game.from_position`. With a line in place of
    /// `rules`, `seat` defaults to the one whose tiles it gives.
    #[staticmethod]
    #[pyo3(signature = (
        rules, seat=None, table=None, hand=None, hand_sizes=None, to_move=None, lacks=None, *,
        marked=None, scores=None, round=None, hands=None, scorer=None,
    ))]
    #[allow(clippy::too_many_arguments, reason = "they are keywords in Python")]
    fn from_position(
        rules: &Any<'_>,
        seat: Option<&Any<'_>>,
        table: Option<&Any<'_>>,
        hand: Option<&Any<'_>>,
        hand_sizes: Option<&Any<'_>>,
        to_move: Option<&Any<'_>>,
        lacks: Option<&Any<'_>>,
        marked: Option<&Any<'_>>,
        scores: Option<&Any<'_>>,
        round: Option<&Any<'_>>,
        hands: Option<&Any<'_>>,
        scorer: Option<&Any<'_>>,
    ) -> PyResult<Self> {
        let mut line = Line::new(rules)?;
        let players = line.rules.players();
        let observer = seat.map(|seat| observer_from(seat, players)).transpose()?;
        let has_own_hands = !line.text.is_empty() && hand.or(hands).or(hand_sizes).is_none();
        line.add_public([table, to_move, marked, scores, round, lacks])?;
        let mut hands = hands.map_or_else(|| Ok(vec![None; players]), hands_from)?;
        if let Some(hand) = hand {
            let Some(Observer::Seat(seat)) = observer else {
                return Err(DominoError::new_err("only a seat has a hand: give its number"));
            };
            hands.resize(hands.len().max(seat + 1), None);
            hands[seat] = Some(words_of(hand, "hand", held_word)?);
        }
        if !has_own_hands {
            line.add_hands(&hands, hand_sizes)?;
        }
        let (engine, hooks) = Hooks::engine(&line.rules, scorer)?;
        let view = hooks.guard(|| GameView::from_position_with(engine, &line.text, observer))?;
        Ok(Self { view: view.or_raise()?, hooks })
    }

    /// The position as one line of text, with ? for hidden hands; None unless a round is in play.
    fn to_position(&self) -> Option<String> {
        self.view.to_position()
    }
}
