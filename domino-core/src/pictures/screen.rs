//! The shape of the space that a picture is for.

/// The least that the shorter side shows, so that a first tile does not fill the screen: six tiles.
const CLOSEST: i32 = 1200;
const LONGEST_SIDE: usize = 100_000;
const MOST_OBLONG: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Screen {
    pub width: i32,
    pub height: i32,
}

impl Screen {
    pub fn new(width: usize, height: usize) -> Self {
        let width = width.clamp(1, LONGEST_SIDE);
        let height = height.clamp(1, LONGEST_SIDE);
        Self {
            width: width.min(height * MOST_OBLONG) as i32,
            height: height.min(width * MOST_OBLONG) as i32,
        }
    }

    /// The width of a box of this shape and that height, rounded up.
    pub fn width_at(self, height: i32) -> i32 {
        scaled(height, self.width, self.height)
    }

    /// The height of a box of this shape and that width, rounded up.
    pub fn height_at(self, width: i32) -> i32 {
        scaled(width, self.height, self.width)
    }

    /// The width and height of the smallest box of this shape that holds one of that size.
    pub fn around(self, width: i32, height: i32) -> [i32; 2] {
        let width = width.max(CLOSEST).max(self.width_at(height.max(CLOSEST)));
        [width, self.height_at(width)]
    }
}

fn scaled(length: i32, times: i32, over: i32) -> i32 {
    let product = u64::from(length.unsigned_abs()) * u64::from(times.unsigned_abs());
    product.div_ceil(over.unsigned_abs().into()) as i32
}
