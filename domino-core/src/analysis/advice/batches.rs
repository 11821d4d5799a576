//! The rollouts of every root move on common worlds, added up so that their errors can be told.
//!
//! A world may resemble the one before it, so errors come from the means of long batches of worlds:
//! the method of batch means. The first batches are left out, since the search was still learning.

use alloc::{vec, vec::Vec};

use super::{Advice, AdvisedMove};
use crate::analysis::simulation::Estimate;

/// On reaching this many, the batches are joined in pairs.
const MOST_BATCHES: usize = 32;
/// One batch in this many is left out.
const WARM_UP: usize = 4;

#[derive(Clone, Copy, Debug, Default)]
struct Sums {
    win: f64,
    points: f64,
}

/// The sums of each arm over some worlds in a row.
type Batch = Vec<Sums>;

/// Every arm must be tried on every world.
#[derive(Clone, Debug)]
pub(crate) struct Batches {
    full: Vec<Batch>,
    open: Batch,
    worlds_in_open: u64,
    batch_size: u64,
    /// How many worlds are left out, once that has stopped growing.
    left_out: Option<u64>,
}

impl Batches {
    /// Fewer say nothing of how much the worlds vary.
    pub const FEWEST_WORLDS: usize = 4;

    pub fn new(arms: usize) -> Self {
        let open = vec![Sums::default(); arms];
        Self { full: Vec::new(), open, worlds_in_open: 0, batch_size: 1, left_out: None }
    }

    /// Notes the chance of winning the match and the points gained at the end of a rollout.
    pub fn note(&mut self, arm: usize, win: f64, points: f64) {
        self.open[arm].win += win;
        self.open[arm].points += points;
    }

    pub fn end_world(&mut self) {
        self.worlds_in_open += 1;
        if self.worlds_in_open < self.batch_size {
            return;
        }
        self.full.push(self.open.clone());
        self.open.fill(Sums::default());
        self.worlds_in_open = 0;
        if self.full.len() == MOST_BATCHES {
            let add =
                |(a, b): (&Sums, &Sums)| Sums { win: a.win + b.win, points: a.points + b.points };
            let join = |pair: &[Batch]| pair[0].iter().zip(&pair[1]).map(add).collect();
            self.full = self.full.chunks(2).map(join).collect();
            self.batch_size *= 2;
        }
    }

    /// Leaves out no more worlds than it does now: the search will note none while it learns.
    pub fn end_warm_up(&mut self) {
        self.left_out.get_or_insert((self.full.len() / WARM_UP) as u64 * self.batch_size);
    }

    /// Ranks `moves`, each given with the arm that stands for it. It needs
    /// [`FEWEST_WORLDS`](Self::FEWEST_WORLDS).
    pub fn advice<M: Copy>(&self, moves: &[(M, usize)], nodes: u64) -> Advice<M> {
        let arms = 0..self.open.len();
        let wins: Vec<_> = arms.clone().map(|arm| self.means(|batch| batch[arm].win)).collect();
        let points: Vec<_> =
            arms.clone().map(|arm| self.means(|batch| batch[arm].points)).collect();
        let mut figures: Vec<_> = (wins.iter().zip(&points))
            .map(|(wins, points)| AdvisedMove {
                mv: (),
                win: Estimate::chance_of_batches(wins, self.batch_size),
                points: Estimate::mean_of_batches(points),
                behind: Estimate::around(0.0, 0.0),
            })
            .collect();
        let merit = |arm: usize| (figures[arm].win.value, figures[arm].points.value);
        let best =
            arms.clone().fold(0, |best, arm| if merit(arm) > merit(best) { arm } else { best });
        let worlds = self.kept().len() as u64 * self.batch_size;
        for arm in arms.filter(|&arm| arm != best) {
            let gaps = self.means(|batch| batch[best].win - batch[arm].win);
            figures[arm].behind = Estimate::mean_of_batches(&gaps).allowing_for_rarities(worlds);
        }
        Advice::new(&figures, moves, worlds, nodes)
    }

    fn kept(&self) -> &[Batch] {
        let fixed = self.left_out.map(|worlds| worlds.div_ceil(self.batch_size) as usize);
        &self.full[fixed.unwrap_or(self.full.len() / WARM_UP)..]
    }

    fn means(&self, sum: impl Fn(&Batch) -> f64) -> Vec<f64> {
        self.kept().iter().map(|batch| sum(batch) / self.batch_size as f64).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::random::{FastRng, below};

    /// The advice on two arms, from the chances that `world` gives them.
    fn advice(worlds: usize, mut world: impl FnMut() -> [f64; 2]) -> Advice<char> {
        let mut batches = Batches::new(2);
        for _ in 0..worlds {
            for (arm, win) in world().into_iter().enumerate() {
                batches.note(arm, win, 10.0 * win);
            }
            batches.end_world();
        }
        batches.advice(&[('a', 0), ('b', 1), ('B', 1)], 0)
    }

    #[test]
    fn a_small_steady_lead_is_called_though_the_intervals_overlap() {
        let mut rng = FastRng::new(1);
        let advice = advice(1000, || {
            let luck = below(&mut rng, 90) as f64 / 100.0;
            [luck, luck + 0.01]
        });
        let [best, twin, worse] = advice.moves() else { panic!("three moves") };
        assert_eq!([best.mv, twin.mv, worse.mv], ['b', 'B', 'a']);
        assert!(best.win.contains(worse.win.value));
        assert!(twin.is_close() && !worse.is_close() && !advice.is_too_close_to_call());
    }

    #[test]
    fn a_few_worlds_that_agree_prove_nothing() {
        let advice = advice(Batches::FEWEST_WORLDS, || [1.0, 0.9]);
        assert!(advice.is_too_close_to_call() && advice.best().win.low < 0.7, "{advice}");
    }

    #[test]
    fn intervals_hold_when_each_world_is_met_many_times_running() {
        let covers = |&seed: &u64| {
            let mut rng = FastRng::new(seed);
            let mut luck = 0.0;
            let advice = advice(2000, || {
                if below(&mut rng, 10) == 0 {
                    luck = below(&mut rng, 2) as f64;
                }
                [luck, 0.0]
            });
            advice.best().win.contains(0.5) && advice.best().points.contains(5.0)
        };
        let covered = (0..200).filter(covers).count();
        assert!((180..200).contains(&covered), "{covered}");
    }
}
