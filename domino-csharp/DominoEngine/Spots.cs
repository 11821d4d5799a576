using DominoEngine.Native;
using static DominoEngine.Native.Values;

namespace DominoEngine
{
    /// <summary>A place on the table.</summary>
    public readonly struct Point
    {
        internal Point(domino_point point)
        {
            X = point.x;
            Y = point.y;
        }

        /// <summary>To the right.</summary>
        public int X { get; }

        /// <summary>Downward.</summary>
        public int Y { get; }

        /// <summary>As in <c>(200, -50)</c>.</summary>
        public override string ToString() => $"({X}, {Y})";

        internal static (Point, Point) Pair(domino_point[] points) => (new Point(points[0]), new Point(points[1]));
    }

    /// <summary>A rectangle on the table.</summary>
    public readonly struct Box
    {
        internal Box(domino_point topLeft, domino_point bottomRight)
        {
            Left = topLeft.x;
            Top = topLeft.y;
            Right = bottomRight.x;
            Bottom = bottomRight.y;
        }

        /// <summary>The least x.</summary>
        public int Left { get; }

        /// <summary>The least y.</summary>
        public int Top { get; }

        /// <summary>The greatest x.</summary>
        public int Right { get; }

        /// <summary>The greatest y.</summary>
        public int Bottom { get; }

        /// <summary>As in <c>(-100, -50) to (100, 50)</c>.</summary>
        public override string ToString() => $"({Left}, {Top}) to ({Right}, {Bottom})";
    }

    /// <summary>
    /// Where a tile lies. Lay it flat with the first of its numbers at the left, turn it clockwise, and put it on its
    /// centre.
    /// </summary>
    public sealed class TileSpot
    {
        private readonly domino_tile_spot data;

        internal TileSpot(domino_tile_spot data) => this.data = data;

        /// <summary>The tile.</summary>
        public Tile Tile => Tile.Of(data.tile);

        /// <summary>The number that touches its parent, and the one left showing.</summary>
        public (int Touching, int Showing) Numbers => (data.numbers[0], data.numbers[1]);

        /// <summary>Its middle.</summary>
        public Point Centre => new(data.centre);

        /// <summary>Degrees clockwise: a multiple of 90, or of 45 where branches fan out.</summary>
        public int Rotation => data.rotation;

        /// <summary>The middle of the half that shows each of its numbers.</summary>
        public (Point Touching, Point Showing) Halves => Point.Pair(data.halves);

        /// <summary>A line to draw from its parent, if the two do not touch.</summary>
        public (Point From, Point To)? Connector => data.has_connector ? Point.Pair(data.connector) : null;
    }

    /// <summary>The square that the next tile on an open end will cover.</summary>
    public sealed class EndSpot
    {
        private readonly domino_end_spot data;

        internal EndSpot(domino_end_spot data) => this.data = data;

        /// <inheritdoc cref="TableEnd.End"/>
        public string End => EndName(data.end);

        /// <inheritdoc cref="TableEnd.Number"/>
        public int Number => data.number;

        /// <inheritdoc cref="TableEnd.Closed"/>
        public Closed? Closed => (Closed?)OrNull(data.closed);

        /// <summary>The middle of the square.</summary>
        public Point Centre => new(data.centre);

        /// <summary>The rotation that the next tile will have.</summary>
        public int Rotation => data.rotation;

        /// <summary>The connector that the next tile will have.</summary>
        public (Point From, Point To)? Connector => data.has_connector ? Point.Pair(data.connector) : null;
    }

    /// <summary>One train, in a row of its own.</summary>
    public sealed class TrainRow
    {
        private readonly domino_train_row data;

        internal TrainRow(domino_train_row data, EndSpot openEnd)
        {
            this.data = data;
            OpenEnd = openEnd;
        }

        /// <summary>The train, as a move names it.</summary>
        public string Train => EndName(data.train);

        /// <summary>The seat that owns it; null for the Mexican train.</summary>
        public int? Owner => OrNull(data.owner);

        /// <summary>Whether it has its owner's marker on it.</summary>
        public bool Marked => data.marked;

        /// <summary>Whether it ends in a double that must be covered.</summary>
        public bool OpenDouble => data.open_double;

        /// <summary>How many of its first tiles are left out, for want of room.</summary>
        public int Hidden => (int)data.hidden;

        /// <summary>The square after its last tile.</summary>
        public EndSpot OpenEnd { get; }

        /// <summary>The whole row.</summary>
        public Box Bounds => new(data.bounds[0], data.bounds[1]);

        /// <summary>The part that is kept free for a name.</summary>
        public Box Label => new(data.label[0], data.label[1]);
    }
}
