//! A name for all that an observer knows of a round.

use alloc::string::{String, ToString};
use core::fmt;

use crate::base::parse_error::Joined;
use crate::moves::Move;
use crate::play::{Step, View};
use crate::round::{Observer, Recall};
use crate::tiles::TileSet;

/// One line of text that is the same for two views of the same rules exactly when their observer
/// cannot tell the current rounds apart.
///
/// It has perfect recall for the round: the hands seen at the deal, every move and roll in order,
/// each tile seen drawn, and the hands shown at the end. Of earlier rounds it keeps their number,
/// the scores, corners, carried ties and right to lead that they left, a custom scorer's memory,
/// and what the view recalls of a deal that is being repeated. It leaves out the order of
/// a roll's two dice, and of a hand that is not in rows. A spectator's key names the public state.
///
/// ```
/// use domino_core::{Game, Rules, analysis::learning::information_key};
///
/// let game = Game::new(&Rules::new("block")?, 1);
/// assert!(information_key(&game.view(0)?).starts_with("seat 0; round 1; scores 0 0; leader"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn information_key(view: &View) -> String {
    Key(view).to_string()
}

struct Key<'a>(&'a View);

impl fmt::Display for Key<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.observer() {
            Observer::Seat(seat) => write!(f, "seat {seat}")?,
            Observer::Spectator => f.write_str("spectator")?,
            Observer::Referee => f.write_str("referee")?,
        }
        self.standing(f)?;
        self.deal(f)?;
        self.steps(f)?;
        if self.0.round_end().is_some() {
            for seat in 0..self.0.rules().players() {
                let left = self.0.hand(seat).filter(|left| !left.is_empty());
                left.map_or(Ok(()), |left| write!(f, "; left {seat}: {left}"))?;
            }
        }
        Ok(())
    }
}

impl Key<'_> {
    fn standing(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = self.0.rules();
        let standing = &self.0.standing;
        let scores = Joined(&standing.pegs.scores[..rules.sides()], " ");
        write!(f, "; round {}; scores {scores}", self.0.round())?;
        for (index, corner) in rules.corners().iter().enumerate() {
            if let Some(side) = standing.pegs.owner(index) {
                write!(f, "; corner {corner}: {side}")?;
            }
        }
        if let Some(recall) = &standing.recall {
            f.write_str("; recalls")?;
            recall.drawers().try_for_each(|seat| write!(f, " {seat}"))?;
            self.recalled_places(recall, f)?;
        }
        if standing.carried != 0 {
            write!(f, "; carried {}", standing.carried)?;
        }
        if standing.carry.ties != 0 {
            write!(f, "; tied {}", standing.carry.ties)?;
        }
        if standing.carry.is_playoff {
            f.write_str("; play-off")?;
        }
        self.right_to_lead(f)
    }

    /// How the leader was chosen, where the rules and the round's number leave that open.
    fn right_to_lead(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let standing = &self.0.standing;
        if self.0.setup().first_lead_has_recurred(standing) {
            f.write_str("; first lead")?;
        }
        if standing.may_pass_lead {
            f.write_str("; may pass")?;
        }
        let skipped = standing.leader.filter(|&due| due != self.0.deal.leader);
        skipped.map_or(Ok(()), |due| write!(f, "; due {due}"))
    }

    /// A seat recalls the very place in its hand of each tile that it was dealt. The order of a hand
    /// means nothing unless it is in rows, so the places are written as if it had been sorted.
    fn recalled_places(&self, recall: &Recall, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = self.0.rules();
        let size = rules.hand_size();
        let mut next_places = [0, size];
        for tile in self.0.tiles() {
            let [mut first, mut last] = recall.windows[tile.index()].map(usize::from);
            if first == last
                && rules.rows() == 1
                && let Some(next) = next_places.get_mut(first / size)
            {
                first = *next;
                last = *next;
                *next += 1;
            }
            write!(f, " {tile}:{first}..{last}")?;
        }
        Ok(())
    }

    fn deal(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let view = self.0;
        let rules = self.0.rules();
        if let Some(position) = view.origin_in_words() {
            return write!(f, "; from {position}");
        }
        view.leader().map_or(Ok(()), |leader| write!(f, "; leader {leader}"))?;
        for seat in 0..rules.players() {
            match view.dealt(seat) {
                Some(tiles) if rules.rows() > 1 => {
                    write!(f, "; hand {seat}: {}", Joined(tiles, " "))?
                }
                Some(tiles) => write!(f, "; hand {seat}: {}", tiles.iter().collect::<TileSet>())?,
                None => {}
            }
        }
        let starter = view.table().first().filter(|first| first.seat().is_none());
        starter.map_or(Ok(()), |starter| write!(f, "; starter {}", starter.tile()))
    }

    /// Whose move each was follows from the moves before it, unless a hand can earn an extra move.
    fn steps(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names_seats = self.0.setup().keys_name_seats();
        let mut drawn = self.0.draws().map(|(_, tile)| tile);
        for (index, step) in self.0.steps().enumerate() {
            f.write_str(if index == 0 { "; " } else { ", " })?;
            if names_seats && let Step::Move(seat, _) = step {
                write!(f, "{seat}: ")?;
            }
            match step {
                Step::Move(_, Move::Draw) => match drawn.next().flatten() {
                    Some(tile) => write!(f, "draw {tile}")?,
                    None => f.write_str("draw")?,
                },
                Step::Move(_, mv) => write!(f, "{mv}")?,
                Step::Roll([a, b]) => write!(f, "roll {} {}", a.max(b), a.min(b))?,
                _ => {}
            }
        }
        let due = self.0.to_move().filter(|_| names_seats);
        due.map_or(Ok(()), |seat| write!(f, "; to move {seat}"))
    }
}
