//! The geometry, checked in floating point from nothing but centres and rotations.

use domino_core::layouts::{End, Face, Joint, Laid, Layout, OpenEnd, Placement, Start};
use domino_core::pictures::{self, Geometry, Options, Point, TileSpot};
use domino_core::records::GameView;
use domino_core::rules::LayoutKind;
use domino_core::{Bot, Engine, FastRng, Game, RandomBot, Rules, Tile, Variant, View};

use crate::any_rules::{below, mixed_rules};
use crate::positions::rules;

/// The mover's view before each move of a first round played at random.
pub fn first_round(mut game: Game, seed: u64) -> Vec<GameView> {
    let mut bot = RandomBot::new(seed);
    let mut views = Vec::new();
    while let Some(view) = game.mover_view().filter(|view| view.round() == 1) {
        game.play(bot.choose(&view).unwrap()).unwrap();
        views.push(view);
    }
    views
}

/// Two seats that hold nearly all of a double-twelve set, with no target to stop them.
pub fn crowded(variant: &str) -> Rules {
    let rules = Rules::builder(variant).set(12).players(2).hand_size(45).opening_toes(8);
    rules.target(100_000).build().unwrap()
}

/// Tables that no variant has.
pub fn house_tables() -> Vec<Rules> {
    let crosses = (1..=8).flat_map(|arms| {
        let starter = "starter=descending-double lead_double=false";
        ["", starter].map(|start| format!("cyprus opening_toes={arms} {start}"))
    });
    let sets = (2..=12).flat_map(|set| {
        ["", "matching=difference match_number=1", &format!("matching=sum match_number={set}")]
            .map(|matching| format!("draw set={set} hand_size=2 {matching}"))
    });
    let others = [
        "chicken-foot starter=none first_lead=highest-double next_lead=as-first lead_double=true",
        "all-fives spinners=first-closed",
        "all-fives spinners=first-closed set=9 hand_size=20",
        "mexican-train-run cover=never",
    ];
    crosses.chain(sets).chain(others.map(String::from)).map(|mix| rules(&mix)).collect()
}

fn corners(spot: &TileSpot) -> [[f64; 2]; 4] {
    let (sin, cos) = f64::from(spot.rotation).to_radians().sin_cos();
    let x = f64::from(spot.centre.x);
    let y = f64::from(spot.centre.y);
    [[-100., -50.], [100., -50.], [100., 50.], [-100., 50.]]
        .map(|[along, across]| [x + along * cos - across * sin, y + along * sin + across * cos])
}

/// The widest gap between two tiles across any of their edges; negative if they overlap.
pub fn gap(a: &TileSpot, b: &TileSpot) -> f64 {
    let axes = [a.rotation, a.rotation + 90, b.rotation, b.rotation + 90].map(|degrees| {
        let (sin, cos) = f64::from(degrees).to_radians().sin_cos();
        let [a, b] = [a, b].map(|spot| corners(spot).map(|[x, y]| x * cos + y * sin));
        let beyond = |a: [f64; 4], b: [f64; 4]| {
            a.into_iter().fold(f64::MAX, f64::min) - b.into_iter().fold(f64::MIN, f64::max)
        };
        beyond(a, b).max(beyond(b, a))
    });
    axes.into_iter().fold(f64::MIN, f64::max)
}

fn distance(a: Point, b: Point) -> f64 {
    f64::from(a.x - b.x).hypot(f64::from(a.y - b.y))
}

fn check_table(view: &View, geometry: &Geometry, width: usize) {
    let tiles = geometry.tiles();
    let bounds = geometry.bounds();
    assert_eq!((tiles.len(), geometry.ends().len()), (view.table().len(), view.ends().len()));
    assert!(bounds.right.max(-bounds.left) <= width as i32 * 50, "{bounds:?} in {width}: {view:?}");
    for (index, (spot, laid)) in tiles.iter().zip(view.table()).enumerate() {
        let placement = laid.placement();
        assert_eq!(spot.tile, laid.tile());
        assert_eq!(spot.numbers, [placement.touching(), placement.showing()]);
        for [x, y] in corners(spot).map(|corner| corner.map(|at| at.round() as i32)) {
            assert!((bounds.left..=bounds.right).contains(&x));
            assert!((bounds.top..=bounds.bottom).contains(&y));
        }
        for other in
            tiles[..index].iter().filter(|other| distance(other.centre, spot.centre) < 230.)
        {
            assert!(gap(spot, other) > -1e-6, "{spot:?} overlaps {other:?}: {view:?}");
        }
        let Some(joint) = laid.joint().filter(|_| spot.connector.is_none()) else { continue };
        let Some(parent) = tiles[..index].iter().find(|other| other.tile == joint.parent) else {
            continue;
        };
        assert!(gap(spot, parent) < 4., "{spot:?} is off {parent:?}: {view:?}");
        let garden = placement.end().garden().is_some();
        if !laid.crosswise() && !garden && !view.custom_parts().layout {
            // The halves that meet are the ones that the move named.
            let own = usize::from(joint.face != Face::Back);
            let meeting = if parent.tile.is_double() { parent.centre } else { parent.halves[own] };
            let [near, far] = spot.halves.map(|half| distance(half, meeting));
            assert!(near < far && near < 185., "{spot:?} on {parent:?}: {view:?}");
        }
    }
}

/// Checks a round move by move, and returns its last geometry.
fn check_round(views: &[GameView], width: usize) -> Geometry {
    let options = Options::new().width(width);
    let mut before = Geometry::default();
    for view in views {
        let after = pictures::geometry(view, &options);
        assert!(after.tiles().starts_with(before.tiles()), "a tile moved: {view:?}");
        let added = after.tiles().iter().zip(view.table()).nth(before.tiles().len());
        if let Some((spot, laid)) = added.filter(|(spot, _)| !spot.tile.is_double()) {
            let mut promised = before.ends().iter().filter(|end| end.end == laid.placement().end());
            let kept = promised.any(|end| {
                (end.centre, end.rotation, end.connector)
                    == (spot.halves[0], spot.rotation, spot.connector)
            });
            assert!(kept || laid.joint().is_none() || view.custom_parts().layout, "{view:?}");
        }
        before = after;
    }
    views.last().into_iter().for_each(|view| check_table(view, &before, width));
    before
}

#[test]
fn every_variant_lies_well_at_any_width() {
    for (variant, seed) in Variant::all().iter().zip(0..) {
        for width in [12, 17, 40] {
            let seed = seed * 100 + width as u64;
            check_round(&first_round(Game::new(&variant.rules(), seed), seed), width);
        }
    }
}

#[test]
fn house_tables_lie_well() {
    for (rules, seed) in house_tables().iter().zip(0..) {
        for width in [14, 40] {
            check_round(&first_round(Game::new(rules, seed), seed), width);
        }
    }
}

#[test]
fn the_four_arms_of_a_cross_leave_it_at_right_angles() {
    let view = first_round(Game::new(&rules("sebastopol"), 1), 1).pop().unwrap();
    let geometry = pictures::geometry(&view, &Options::new());
    let arms: Vec<_> = geometry.tiles()[1..5].iter().map(|spot| spot.rotation).collect();
    assert_eq!(arms, [0, 180, 270, 90]);
    assert!(geometry.tiles().iter().all(|spot| spot.rotation % 90 == 0));
}

#[test]
fn mixed_rules_lie_well() {
    let mut rng = FastRng::new(3);
    for seed in 0..150 {
        let views = first_round(Game::new(&mixed_rules(&mut rng), seed), seed);
        check_round(&views, 12 + below(&mut rng, 50));
    }
}

#[test]
fn full_double_twelve_tables_never_overlap_and_seldom_need_a_connector() {
    for variant in ["five-up", "chicken-foot", "mexican-train", "cyprus"] {
        let mut tiles = 0;
        let mut far = 0;
        let mut fullest = 0;
        for seed in 0..24 {
            let views = first_round(Game::new(&crowded(variant), seed), seed);
            let views = &views[if seed < 2 { 0 } else { views.len() - 1 }..];
            check_round(&views[views.len() - 1..], 12 + seed as usize);
            let geometry = check_round(views, 60);
            let connectors = geometry.tiles().iter().filter_map(|spot| spot.connector);
            far += connectors.filter(|&[from, to]| distance(from, to) > 50.).count();
            tiles += geometry.tiles().len();
            fullest = fullest.max(geometry.tiles().len());
        }
        assert!(fullest >= 85, "{variant} only reached {fullest} tiles");
        assert!(far * 25 < tiles, "{variant}: {far} connectors for {tiles} tiles");
    }
}

#[test]
fn a_line_folds_without_connectors_even_when_doubles_follow_doubles() {
    for seed in 0..200 {
        let variant = ["block", "false-stone", "matador"][seed as usize % 3];
        let views = first_round(Game::new(&crowded(variant), seed), seed);
        let geometry = check_round(&views[views.len() - 1..], 12 + seed as usize % 17);
        assert!(geometry.tiles().iter().all(|spot| spot.connector.is_none()));
    }
}

#[test]
fn doubles_lie_across_a_line_except_in_matador() {
    for (variant, across) in [("block", true), ("matador", false)] {
        let view = first_round(Game::new(&crowded(variant), 1), 1).pop().unwrap();
        let geometry = pictures::geometry(&view, &Options::new().width(400));
        assert!(geometry.tiles().iter().any(|spot| spot.tile.is_double()));
        for spot in geometry.tiles() {
            assert_eq!(spot.rotation % 180 == 90, across && spot.tile.is_double());
        }
    }
}

#[test]
fn each_seat_has_the_layer_or_garden_nearer_to_it() {
    for seed in 0..20 {
        let view = first_round(Game::new(&Rules::new("mate").unwrap(), seed), seed).pop().unwrap();
        let geometry = pictures::geometry(&view, &Options::new());
        for (pair, laid) in geometry.tiles().windows(2).zip(&view.table()[1..]) {
            let last = pair[0].centre;
            let next = pair[1].centre;
            let down = if laid.seat() == Some(0) { 100 } else { -100 };
            assert_eq!(((next.x - last.x).abs(), next.y - last.y), (100, down));
        }

        let rules = Rules::new("bad-neighbor").unwrap();
        assert_eq!(rules.layout(), LayoutKind::Gardens);
        let view = first_round(Game::new(&rules, seed), seed).pop().unwrap();
        let geometry = pictures::geometry(&view, &Options::new());
        for end in geometry.ends() {
            let inward = if end.end.is_right() { -100 } else { 100 };
            let beside = Point { x: end.centre.x + inward, y: end.centre.y };
            let mut halves =
                geometry.tiles().iter().flat_map(|t| t.halves.into_iter().zip(t.numbers));
            assert_eq!(halves.find(|(at, _)| *at == beside).unwrap().1, end.number);
            assert_eq!(end.centre.y, if end.end.garden() == Some(0) { 50 } else { -50 });
        }
    }
}

#[test]
fn nine_trains_start_from_nine_places() {
    let rules = Rules::builder("mexican-train").players(8).build().unwrap();
    let geometry = pictures::geometry(&Game::new(&rules, 1).view(0).unwrap(), &Options::new());
    let ends = geometry.ends();
    assert_eq!(ends.len(), 9);
    for (index, end) in ends.iter().enumerate() {
        assert!(ends[..index].iter().all(|other| distance(other.centre, end.centre) > 100.));
    }
}

#[test]
fn widths_out_of_range_are_clamped() {
    assert_eq!(Options::new().width(0), Options::new().width(12));
    assert_eq!(Options::new().width(usize::MAX), Options::new().width(400));
    assert_eq!(Options::new().columns(0), Options::new().columns(40));
    assert_eq!(Options::new().columns(usize::MAX), Options::new().columns(1000));
}

/// Takes any tile anywhere, and tells tales about where it joins.
#[derive(Clone)]
pub struct Unruly(pub usize);

impl Layout for Unruly {
    type State = ();

    fn start(&self, _: &Start) {}

    fn ends(&self, _: &(), mut visit: impl FnMut(OpenEnd)) {
        for (&end, number) in End::CUSTOM.iter().zip((0..13).chain([255])) {
            visit(OpenEnd::new(end, number));
        }
    }

    fn place(&self, _: &mut (), _: usize, _: Placement) {}

    fn crosswise(&self, tile: Tile) -> bool {
        (tile.index() + self.0).is_multiple_of(3)
    }

    fn joint(&self, table: &[Laid], end: End, _: u8) -> Joint {
        let chance = (table.len() * 31 + usize::from(end.code())) * self.0;
        let faces = [Face::Front, Face::Back, Face::Tip(chance as u8), Face::Toe(chance as u8)];
        Joint::new(Tile::from_index(chance % Tile::COUNT).unwrap(), faces[chance / 7 % 4])
    }
}

#[test]
fn a_strangers_layout_is_drawn_whatever_it_returns() {
    for seed in 0..6 {
        let engine = Engine::new(&crowded("block")).with_layout(Unruly(seed as usize));
        let views = first_round(Game::builder(engine).seed(seed).build().unwrap(), seed);
        let last = &views[views.len() - 1..];
        assert!(check_round(last, 12 + 9 * seed as usize).tiles().len() > 80);
        crate::pictures_drawn::check_pictures(&last[0], 80);
    }
}
