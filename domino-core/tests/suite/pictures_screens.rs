//! Landings, and tables that fit a screen.

use domino_core::pictures::{self, Bounds, Options, Picture};
use domino_core::records::GameView;
use domino_core::round::MoveError;
use domino_core::{Bot, Engine, FastRng, Game, Move, RandomBot, Rules, Variant};
use roxmltree::Document;

use crate::any_rules::mixed_rules;
use crate::pictures_geometry::{Unruly, crowded, first_round, house_tables};
use crate::positions::{position, rules};

const SCREENS: [[usize; 2]; 4] = [[390, 600], [844, 330], [1, 1], [100, 2000]];

/// Plays a first round at random, and shows `visit` each move between its mover's views.
pub fn each_move(mut game: Game, seed: u64, mut visit: impl FnMut(&GameView, Move, &GameView)) {
    let mut bot = RandomBot::new(seed);
    while let Some(before) = game.mover_view().filter(|view| view.round() == 1) {
        let mv = bot.choose(&before).unwrap();
        game.play(mv).unwrap();
        let after = match game.round() {
            1 => game.view(before.observer()),
            _ => game.after_round(1).unwrap().view(before.observer()),
        };
        visit(&before, mv, &after.unwrap());
    }
}

pub fn holds(outer: Bounds, inner: Bounds) -> bool {
    (outer.left <= inner.left && inner.right <= outer.right)
        && (outer.top <= inner.top && inner.bottom <= outer.bottom)
}

fn check_landings(game: Game, seed: u64, options: &Options) {
    each_move(game, seed, |before, mv, after| {
        let landing = pictures::landing(before, mv, options).unwrap();
        let laid = mv.tile().map(|_| *pictures::geometry(after, options).tiles().last().unwrap());
        assert_eq!(landing, laid, "{mv} in {before:?} with {options:?}");
        assert_eq!(landing.map(|spot| spot.tile), mv.tile());
    });
}

#[test]
fn a_tile_lands_where_it_was_said_to() {
    let shapes = [
        Options::new(),
        Options::new().width(12),
        Options::new().screen(390, 600),
        Options::new().screen(844, 330).width(17),
        Options::new().train_rows(true).width(13),
        Options::new().train_rows(true).screen(390, 600),
    ];
    for (variant, seed) in Variant::all().iter().zip(0..) {
        for options in &shapes {
            check_landings(Game::new(&variant.rules(), seed), seed, options);
        }
    }
    let mut rng = FastRng::new(5);
    let mixed: Vec<_> = (0..30).map(|_| mixed_rules(&mut rng)).collect();
    for (rules, seed) in house_tables().iter().chain(&mixed).zip(0..) {
        check_landings(Game::new(rules, seed), seed, &shapes[seed as usize % shapes.len()]);
    }
    let strangers = Engine::new(&rules("draw")).with_layout(Unruly(2));
    check_landings(Game::builder(strangers).seed(1).build().unwrap(), 1, &shapes[2]);
}

#[test]
fn a_double_lands_crosswise_and_an_illegal_move_nowhere() {
    let game = position("block", &[], "6-3 2-1 / 3-3 5-0", "6-3");
    let landing = |seat: usize, mv: &str| {
        pictures::landing(&game.view(seat).unwrap(), mv.parse().unwrap(), &Options::new())
    };
    let spot = landing(1, "3-3@R").unwrap().unwrap();
    assert_eq!((spot.centre.x, spot.centre.y, spot.rotation), (150, 0, 90));
    assert!(matches!(landing(1, "5-0@R"), Err(MoveError::DoesNotFit { .. })));
    // Whether the move is legal would tell seat 0 what seat 1 holds.
    assert_eq!(landing(0, "3-3@R"), Err(MoveError::NotYourTurn { seat: 1 }));
    assert_eq!(landing(0, "4-3@R"), Err(MoveError::NotYourTurn { seat: 1 }));
}

#[test]
fn a_frame_has_the_screens_shape_and_holds_tiles_that_never_move() {
    for (variant, seed) in Variant::all().iter().zip(0..) {
        let [width, height] = SCREENS[seed as usize % SCREENS.len()];
        let options = Options::new().screen(width, height);
        let mut before = Vec::new();
        for view in first_round(Game::new(&variant.rules(), seed), seed) {
            let geometry = pictures::geometry(&view, &options);
            let frame = geometry.frame().unwrap();
            assert!(holds(frame, geometry.bounds()), "{view:?}");
            let exact = f64::from(frame.width()) * height as f64 / width as f64;
            assert!((f64::from(frame.height()) - exact).abs() < 1., "{frame:?}");
            assert!(geometry.tiles().starts_with(&before), "a tile moved: {view:?}");
            before = geometry.tiles().to_vec();
        }
    }
}

#[test]
fn a_table_takes_the_shape_of_its_screen() {
    for variant in ["block", "five-up", "chicken-foot", "bad-neighbor"] {
        let view = first_round(Game::new(&crowded(variant), 1), 1).pop().unwrap();
        let bounds = |options: Options| pictures::geometry(&view, &options).bounds();
        let upright = bounds(Options::new().screen(390, 844));
        let level = bounds(Options::new().screen(844, 390));
        assert!(upright.height() > upright.width(), "{variant}: {upright:?}");
        assert!(level.height() < level.width(), "{variant}: {level:?}");
        assert!(bounds(Options::new().screen(844, 390).width(12)).width() <= 1200);
        assert_eq!(pictures::geometry(&view, &Options::new()).frame(), None);
    }
}

#[test]
fn an_svg_has_the_size_of_its_screen_whatever_that_is() {
    let view = first_round(Game::new(&crowded("five-up"), 1), 1).pop().unwrap();
    let asked = [[390, 600], [0, 0], [usize::MAX, 1], [1, usize::MAX], [usize::MAX; 2]];
    let given = [[390, 600], [1, 1], [20, 1], [1, 20], [100_000; 2]];
    for ([width, height], size) in asked.into_iter().zip(given) {
        for picture in [Picture::scene(&view), Picture::table(&view), Picture::board(&view)] {
            let svg = picture.svg(&Options::new().screen(width, height));
            let document = Document::parse(&svg).unwrap();
            let read = |name| document.root_element().attribute(name).unwrap().parse().unwrap();
            assert_eq!(["width", "height"].map::<_, usize>(read), size);
        }
    }
}

/// With `--nocapture` it prints the figures of the manual.
#[test]
fn all_fives_at_the_least_width_seldom_cuts_a_tile_off() {
    const ROUNDS: u64 = 2000;
    for players in 2..=4 {
        let rules = Rules::builder("all-fives").players(players).build().unwrap();
        let is_cut_off = |&seed: &u64| {
            let mut game = Game::new(&rules, seed);
            let mut bot = RandomBot::new(seed);
            while let Some(view) = game.mover_view().filter(|view| view.round() == 1) {
                game.play(bot.choose(&view).unwrap()).unwrap();
            }
            let table = game.after_round(1).unwrap().view(0).unwrap();
            let geometry = pictures::geometry(&table, &Options::new().width(12));
            geometry.tiles().iter().any(|spot| spot.connector.is_some())
        };
        let cut_off = (0..ROUNDS).filter(is_cut_off).count() as u64;
        println!("{players} players: a connector in {cut_off} of {ROUNDS} rounds");
        assert!(cut_off * 100 < ROUNDS);
    }
}
