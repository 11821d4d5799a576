//! Trains in a row each.

use domino_core::layouts::End;
use domino_core::pictures::{self, Geometry, Options, Picture, TileSpot, TrainRow};
use domino_core::{Game, Observer, Rules, View};
use roxmltree::Document;

use crate::pictures_drawn::{sorted, texts_in_svg, tiles_in_svg};
use crate::pictures_geometry::{first_round, gap};
use crate::pictures_screens::{each_move, holds};
use crate::positions::{position, rules};

fn trains(players: usize, seed: u64) -> Game {
    Game::new(&Rules::builder("mexican-train").players(players).build().unwrap(), seed)
}

fn phone() -> Options {
    Options::new().train_rows(true).screen(390, 600)
}

fn tiles_in(row: &TrainRow, geometry: &Geometry) -> Vec<TileSpot> {
    let inside = |spot: &&TileSpot| (row.bounds.top..row.bounds.bottom).contains(&spot.centre.y);
    geometry.tiles().iter().filter(inside).copied().collect()
}

fn check_row(view: &View, geometry: &Geometry, row: &TrainRow) {
    let train = view.table().iter().filter(|laid| laid.placement().end() == row.train);
    let shown = tiles_in(row, geometry);
    assert!(train.skip(row.hidden).map(|laid| laid.tile()).eq(shown.iter().map(|spot| spot.tile)));
    assert!(row.hidden == 0 || shown.len() >= 4);
    for pair in shown.windows(2) {
        assert!(gap(&pair[0], &pair[1]).abs() < 1e-6 && pair[0].centre.x < pair[1].centre.x);
        assert_eq!(pair[0].numbers[1], pair[1].numbers[0]);
    }
    let free = row.label.right + 50..=row.open_end.centre.x - 100;
    for spot in &shown {
        assert_eq!(spot.rotation, if spot.tile.is_double() { 90 } else { 0 });
        assert!(spot.halves.iter().all(|half| free.contains(&half.x)));
    }
    assert!(row.open_end.centre.x + 50 <= row.bounds.right);
    assert_eq!(row.owner, row.train.train());
    assert_eq!(row.marked, row.owner.is_some_and(|seat| view.is_marked(seat)));
    let open = view.ends().position(|open| open.end == row.train).unwrap();
    assert_eq!(geometry.ends()[open], row.open_end);
    assert_eq!(row.open_end.number, shown.last().unwrap_or(&geometry.tiles()[0]).numbers[1]);
}

#[test]
fn each_train_has_a_row_with_its_last_tiles_and_the_viewers_is_lowest() {
    let mut most_hidden = 0;
    for players in 2..=8 {
        let options = phone().width(10 + players);
        each_move(trains(players, 1), 1, |before, mv, view| {
            let geometry = pictures::geometry(view, &options);
            let rows = geometry.rows();
            assert_eq!(rows.len(), players + 1);
            assert_eq!(rows[0].train, End::MEXICAN);
            assert_eq!(rows[players].owner, before.to_move());
            assert!(rows.windows(2).all(|pair| pair[0].bounds.bottom <= pair[1].bounds.top));
            let landing = pictures::landing(before, mv, &options).unwrap();
            assert_eq!(landing, mv.tile().and(geometry.tiles().last().copied()));

            let earlier = pictures::geometry(before, &options);
            assert_eq!(earlier.frame(), geometry.frame());
            for (row, was) in rows.iter().zip(earlier.rows()) {
                check_row(view, &geometry, row);
                let stayed = tiles_in(row, &geometry).starts_with(&tiles_in(was, &earlier));
                assert!(stayed || row.hidden > was.hidden, "a row slid without need: {view:?}");
                most_hidden = most_hidden.max(row.hidden);
            }
        });
    }
    assert!(most_hidden > 5);
}

/// With `--nocapture` it prints the figures of the manual.
#[test]
fn half_a_tile_is_at_least_24_points_on_a_phone() {
    for players in 2..=8 {
        let mut least = [f64::MAX; 2];
        for view in first_round(trains(players, 2), 2) {
            let geometry = pictures::geometry(&view, &phone());
            let frame = geometry.frame().unwrap();
            assert!(holds(frame, geometry.bounds()));
            assert!(geometry.tiles().iter().all(|spot| spot.connector.is_none()));
            least[0] = least[0].min(points_per_half([frame.width(), frame.height()]));

            let svg = Picture::table(&view).svg(&phone());
            let document = Document::parse(&svg).unwrap();
            let view_box = document.root_element().attribute("viewBox").unwrap();
            let numbers: Vec<_> = view_box.split(' ').map(|n| n.parse().unwrap()).collect();
            least[1] = least[1].min(points_per_half([numbers[2], numbers[3]]));
            assert_eq!(tiles_in_svg(&svg), sorted(geometry.tiles().iter().map(|spot| spot.tile)));
        }
        println!("{players} players: {:.1} points in the frame, {:.1} in SVG", least[0], least[1]);
        assert!(least.iter().all(|&points| points >= 24.));
    }
}

fn points_per_half([width, height]: [i32; 2]) -> f64 {
    f64::from(Geometry::HALF) * (390. / f64::from(width)).min(600. / f64::from(height))
}

#[test]
fn a_row_says_what_it_hides_and_what_must_be_covered() {
    let hands = "6-1 2-1 3-2 4-3 5-4 5-5 0-0 / 6-2 2-2 4-0 5-0 5-1 5-2 5-3";
    let moves = "6-1@T0 1-2@T0 2-3@T0 3-4@T0 4-5@T0 5-5@T0";
    let view = position("mexican-train-run set=6", &[], hands, moves).view(0).unwrap();
    let options = phone().names(["Ann", "Bartholomew the Second"]);
    let geometry = pictures::geometry(&view, &options);
    let facts: Vec<_> = geometry.rows().iter().map(|row| (row.hidden, row.open_double)).collect();
    assert_eq!(facts, [(0, false), (0, false), (1, true)]);
    let labels = texts_in_svg(&Picture::table(&view).svg(&options));
    assert_eq!(labels, ["Mexican", "M", "Barthol…", "T1", "Ann", "+1", "T0"]);
}

#[test]
fn only_trains_that_have_started_lie_in_rows() {
    let options = Options::new().train_rows(true);
    let line = first_round(Game::new(&rules("draw"), 1), 1).pop().unwrap();
    assert_eq!(pictures::geometry(&line, &options), pictures::geometry(&line, &Options::new()));
    let undealt = Game::manual(rules("mexican-train")).view(0).unwrap();
    assert_eq!(pictures::geometry(&undealt, &options), Geometry::default());
    let watched = trains(3, 1).view(Observer::Spectator).unwrap();
    assert_eq!(pictures::geometry(&watched, &options).rows()[3].owner, Some(0));
}
