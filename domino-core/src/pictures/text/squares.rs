//! Magic squares, with a wall around each tile.

use alloc::{format, string::String, vec, vec::Vec};

use super::page::{Page, flat};
use crate::pictures::captions::Caption;
use crate::puzzles::{Family, MagicSquare, SquarePlacement, SquarePuzzle};

pub(super) fn square(page: &mut Page<'_>, square: &MagicSquare) {
    grid(page, square.side(), square.placements());
    page.sentence(&page.options.phrase(Caption::SquareMakes, &[&square.sum()]));
}

pub(super) fn puzzle(page: &mut Page<'_>, puzzle: &SquarePuzzle) {
    grid(page, puzzle.side(), puzzle.placements());
    page.sentence(&page.options.phrase(Caption::SquareMustMake, &[&puzzle.sum()]));
    if !puzzle.tiles_left().is_empty() {
        page.wrap(
            &page.label(Caption::ToPlace),
            puzzle.tile_list_left().into_iter().rev().map(flat),
            " ",
        );
    }
}

pub(super) fn family(page: &mut Page<'_>, family: &Family) {
    grid(page, 12, &family.placements());
    page.sentence(&format!("{}:", page.options.word(Caption::Sums)));
    for (row, sums) in family.sums().iter().enumerate() {
        let star = |column| if 3 * row + column == family.known_index() { '*' } else { ' ' };
        page.wrap("", (0..3).map(|column| format!("{:>4}{}", sums[column], star(column))), "");
    }
    page.sentence(&page.options.word(Caption::FamilyCredit));
}

fn grid(page: &mut Page<'_>, side: usize, placements: &[SquarePlacement]) {
    // Each cell's tile and number. A border of cells outside the square saves checking the edges.
    let mut cells = vec![vec![None; side + 2]; side + 2];
    for (index, placement) in placements.iter().enumerate() {
        for (cell, number) in placement.cells().into_iter().zip(placement.numbers()) {
            cells[usize::from(cell.row) + 1][usize::from(cell.column) + 1] = Some((index, number));
        }
    }
    let region = |row: usize, column: usize| {
        let inside = [row, column].iter().all(|at| (1..=side).contains(at));
        (inside, cells[row][column].map(|(index, _)| index))
    };
    let number = |row: usize, column: usize| cells[row][column].map(|(_, number)| number);
    let wall_after = |row, column| region(row, column) != region(row, column + 1);
    let wall_below = |row, column| region(row, column) != region(row + 1, column);
    let width = if 4 * side < page.options.columns { 3 } else { 2 };
    let joints: Vec<char> = " ───│┌┐┬│└┘┴│├┤┼".chars().collect();
    for row in 0..=side {
        let mut numbers = String::new();
        let mut walls = String::new();
        for column in 0..=side {
            if column > 0 {
                let number = number(row, column).map_or("·".into(), |n| format!("{n}"));
                numbers += &format!("{:width$}", format!("{number:>2}"));
                walls += &(if wall_below(row, column) { "─" } else { " " }).repeat(width);
            }
            numbers.push(if wall_after(row, column) { '│' } else { ' ' });
            let arms = [
                wall_below(row, column + 1),
                wall_below(row, column),
                wall_after(row + 1, column),
                wall_after(row, column),
            ];
            walls.push(joints[arms.iter().rfold(0, |index, &arm| 2 * index + usize::from(arm))]);
        }
        if row > 0 {
            page.line(&numbers);
        }
        page.line(&walls);
    }
}
