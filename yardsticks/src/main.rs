//! Loops that play or solve one game with no rules engine around them. They need x86-64 with AVX2
//! and BMI2, and `scripts/bench` builds them for the processor at hand.
//!
//! `yardsticks WORK VARIANT COUNT` prints the seconds that the work took, and a checksum.

mod lanes;
mod random;
mod rounds;
mod set;
mod solver;

use std::process::ExitCode;

use cpu_time::ProcessTime;

#[target_feature(enable = "avx2,bmi2")]
fn run(work: &str, variant: &str, count: u64) -> Option<i64> {
    Some(match (work, variant) {
        ("rounds", "block") => rounds::play::<2>(count),
        ("rounds", "partnership") => rounds::play::<4>(count),
        ("lanes", "block") => lanes::play::<2>(count),
        ("lanes", "partnership") => lanes::play::<4>(count),
        ("solve-round", "partnership") => solver::solve_partnership(count),
        ("solve-round", "i-see-you") => solver::solve_i_see_you(count),
        _ => return None,
    })
}

fn main() -> ExitCode {
    if !(is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2")) {
        eprintln!("the yardsticks need AVX2 and BMI2");
        return ExitCode::FAILURE;
    }
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let started = ProcessTime::now();
    let checksum = match &arguments[..] {
        // SAFETY: the processor has both features.
        [work, variant, count] => count.parse().ok().and_then(|n| unsafe { run(work, variant, n) }),
        _ => None,
    };
    let Some(checksum) = checksum else {
        eprintln!("usage: yardsticks rounds|lanes|solve-round VARIANT COUNT");
        return ExitCode::FAILURE;
    };
    println!("{} {checksum}", started.elapsed().as_secs_f64());
    ExitCode::SUCCESS
}
