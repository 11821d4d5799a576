//! The games of Africa and the Middle East.

use super::traditional::{PARTNERSHIP, TRADITIONAL};
use crate::rules::options::Setting::*;
use crate::rules::{self, Variant};
use crate::scoring;

const AFRICA: Variant = Variant { region: "Africa and the Middle East", ..TRADITIONAL };

pub(super) static EGYPTIAN: Variant = Variant {
    name: "egyptian",
    title: "Egyptian",
    summary: "Partnership as Egypt plays it: to 101, and the winner leads.",
    base: Some(&PARTNERSHIP),
    settings: &[NextLead(rules::NextLead::Winner), Target(Some(101))],
    ..AFRICA
};

pub(super) static MILO: Variant = Variant {
    name: "milo",
    title: "Milo",
    summary: "Partnership to five wins, known in Africa and Indonesia; out on both ends counts two.",
    base: Some(&PARTNERSHIP),
    settings: &[RoundPoints(scoring::RoundPoints::Win), Target(Some(5)), BothEndsBonus(1)],
    ..AFRICA
};
