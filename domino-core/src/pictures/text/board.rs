//! The scores, and the cribbage board.

use alloc::{format, string::String, vec::Vec};
use core::ops::RangeInclusive;

use unicode_width::UnicodeWidthStr;

use super::page::{Page, clipped, padded};
use crate::pictures::captions::Caption;
use crate::pictures::facts;
use crate::play::View;

pub(super) fn board(page: &mut Page<'_>, view: &View) {
    let name = |side| page.options.side_name(view.rules().seating(), side);
    let names = page.aligned((0..view.scores().len()).map(name));
    let scores = names.iter().zip(view.scores());
    let scores = scores.map(|(name, score)| format!("{}: {score}", name.trim_end()));
    page.wrap("", scores.chain([format!("({})", facts::aim(view, page.options))]), "   ");
    if let Some(stake) = facts::stake(view, page.options) {
        page.sentence(&stake);
    }
    if let Some(last) = facts::last_hole(view) {
        let names: Vec<_> = names.iter().map(|name| clipped(name.trim_end(), 15)).collect();
        let street = if page.options.columns >= 78 { 60 } else { 20 };
        let streets = facts::streets(last, street);
        for index in 0..streets {
            let to = if index + 1 == streets { last } else { (index + 1) * street };
            draw_street(page, view, &names, index * street + 1..=to);
        }
    }
    let corners = facts::corners(view).map(|(corner, owner)| match owner {
        Some(side) => format!("{corner} ({})", names[side].trim_end()),
        None => format!("{corner}"),
    });
    if !view.rules().corners().is_empty() {
        page.wrap(&page.label(Caption::Corners), corners, "  ");
    }
}

/// A line of numbers, and below it a lane of holes for each side.
fn draw_street(page: &mut Page<'_>, view: &View, names: &[String], holes: RangeInclusive<i32>) {
    let rules = view.rules();
    let from = *holes.start();
    let indent = names.iter().map(|name| name.width()).max().unwrap_or(0) + 1;
    let tens = holes.clone().filter(|hole| hole % 10 == 0).map(|hole| format!("{hole:>10}"));
    page.filled_lines(&[" ".repeat(indent + 1) + &tens.collect::<String>()]);
    for (name, &score) in names.iter().zip(view.scores()) {
        let mut lane = padded(name, indent);
        lane.push(if from == 1 && score <= 0 { '●' } else { ' ' });
        lane.extend(holes.clone().map(|hole| match hole {
            _ if score.min(rules.target().unwrap_or(score)) == hole => '●',
            _ if rules.corners().contains(&hole) || rules.target() == Some(hole) => '#',
            _ if rules.hops().contains(&hole) => '^',
            _ if hole % 5 == 0 => ':',
            _ => '·',
        }));
        page.line(&lane);
    }
}
