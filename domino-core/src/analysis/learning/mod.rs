//! Games as numbers, for learning programs: fixed action numbers, masks and observations from an
//! [`Encoder`], the [`information_key`] of a view, and a [`Batch`] of games stepped together.

mod actions;
mod batch;
mod catalogue;
mod encoder;
mod error;
mod games;
mod key;
mod logged;
mod observation;
mod only_round;
mod opponents;
#[cfg(feature = "parallel")]
mod pool;
mod public_state;
mod reward;
mod segment;
mod shard;
mod slot;
mod values;
mod workers;

pub use batch::Batch;
pub use encoder::Encoder;
pub use error::LearningError;
pub use key::information_key;
pub use reward::Reward;
pub use segment::Segment;
