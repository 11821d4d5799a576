//! The built-in bots of a batch, which move whenever it is not a learner's turn.

use rand_core::Rng;

use super::LearningError;
use super::slot::{Host, Slot};
use crate::analysis::{BotLevel, BuiltinBot};
use crate::base::MAX_SEATS;
use crate::layouts::Layout;
use crate::moves::Move;
use crate::play::Bot;
use crate::round::Phase;
use crate::tiles::DominoSet;

/// The level and the nodes of each seat's bot; none where a learner sits.
#[derive(Clone, Copy, Default)]
pub(super) struct Opponents([Option<(BotLevel, u64)>; MAX_SEATS]);

impl Opponents {
    pub fn new(bots: &[Option<BuiltinBot>], players: usize) -> Result<Self, LearningError> {
        if bots.len() != players {
            return Err(LearningError::OpponentCount { given: bots.len(), players });
        }
        if bots.iter().all(Option::is_some) {
            return Err(LearningError::NoLearner);
        }
        let in_seat = |seat: usize| bots.get(seat)?.as_ref().map(|bot| (bot.level(), bot.nodes()));
        Ok(Self(core::array::from_fn(in_seat)))
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(Option::is_none)
    }

    /// Starts the slot's next match in which a learner gets to move.
    pub fn restart<S: DominoSet, L: Layout>(&self, host: &mut Host<S, L>, slot: &mut Slot<S, L>) {
        loop {
            let seed = slot.later_seeds.next_u64();
            if self.start(host, slot, seed) {
                return;
            }
        }
    }

    /// Starts the match of this seed, and says whether a learner gets to move in it.
    pub fn start<S: DominoSet, L: Layout>(
        &self,
        host: &mut Host<S, L>,
        slot: &mut Slot<S, L>,
        seed: u64,
    ) -> bool {
        host.start(slot, seed);
        self.reply(host, slot);
        slot.position.phase() == Phase::Move
    }

    /// Plays until a learner is to move or the match is over.
    #[inline]
    pub fn reply<S: DominoSet, L: Layout>(&self, host: &mut Host<S, L>, slot: &mut Slot<S, L>) {
        while let Some((level, nodes)) = self.0[slot.position.progress.seat()]
            && slot.position.phase() == Phase::Move
            && make_move(level, nodes, host, slot).is_some()
        {}
    }
}

/// Only a scorer of the user's could leave a bot without a move, and a batch has none.
fn make_move<S: DominoSet, L: Layout>(
    level: BotLevel,
    nodes: u64,
    host: &mut Host<S, L>,
    slot: &mut Slot<S, L>,
) -> Option<Move> {
    let mut choices = 0;
    host.engine().for_each_move(&slot.position, |_| choices += 1);
    // These need no view, for which the round must be replayed.
    let mv = if level == BotLevel::Random || choices == 1 {
        host.engine().random_move(&slot.position, &mut slot.whims)?
    } else {
        host.replay(slot);
        let mut bot = BuiltinBot::new(level, slot.whims.next_u64()).with_nodes(nodes);
        bot.choose(&host.0.mover_view()?)?
    };
    host.play(slot, mv);
    Some(mv)
}
