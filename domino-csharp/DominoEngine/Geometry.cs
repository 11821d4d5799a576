using System;
using System.Collections.Generic;
using DominoEngine.Native;
using static DominoEngine.Native.Errors;
using static DominoEngine.Native.Imports;

namespace DominoEngine
{
    /// <summary>How to lay the table out. A size beyond its range becomes the nearest in it.</summary>
    public sealed class GeometryOptions
    {
        /// <summary>
        /// The most that the table measures across, in half tiles, from 12 to 400; null to suit the game.
        /// </summary>
        public int? Width { get; set; }

        /// <summary>The space to fit, in whole units of any size.</summary>
        public (int Width, int Height)? Screen { get; set; }

        /// <summary>Whether each train has a row, with the viewer's at the bottom.</summary>
        public bool TrainRows { get; set; }

        internal static domino_picture_options ForC(GeometryOptions? given)
        {
            // To C, 0 stands for no size at all.
            static nuint Positive(int? size) => size is int number ? (nuint)Math.Max(number, 1) : 0;

            var options = domino_picture_options.Init();
            options.width = Positive(given?.Width);
            options.screen_width = Positive(given?.Screen?.Width);
            options.screen_height = Positive(given?.Screen?.Height);
            options.train_rows = given?.TrainRows ?? false;
            return options;
        }
    }

    /// <summary>
    /// The places of a view's tiles and open ends. A tile measures 200 by 100, and the first is centred on the origin.
    /// </summary>
    public sealed class Geometry
    {
        internal Geometry(domino_view view, domino_picture_options options)
        {
            Check(domino_geometry_new(view, options, out domino_geometry geometry));
            using (geometry)
            {
                Check(domino_geometry_measure(geometry, out domino_geometry_extent extent));
                Tiles = Read.Each(0, extent.tile_count, index => TileAt(geometry, index));
                Ends = Read.Each(0, extent.end_count, index => EndAt(geometry, index));
                Rows = Read.Each(0, extent.row_count, index => RowAt(geometry, index));
                Bounds = new Box(extent.top_left, extent.bottom_right);
                Frame = options.screen_width == 0 ? null : new Box(extent.frame[0], extent.frame[1]);
            }
        }

        /// <summary>The tiles in the order laid, less those that a row hides.</summary>
        public IReadOnlyList<TileSpot> Tiles { get; }

        /// <summary>The open ends.</summary>
        public IReadOnlyList<EndSpot> Ends { get; }

        /// <summary>Under <c>TrainRows</c>, the trains from the top.</summary>
        public IReadOnlyList<TrainRow> Rows { get; }

        /// <summary>The smallest box around the tiles and ends.</summary>
        public Box Bounds { get; }

        /// <summary>With a <c>Screen</c>, the box to show on it.</summary>
        public Box? Frame { get; }

        private static TileSpot TileAt(domino_geometry geometry, nuint index)
        {
            Check(domino_geometry_tile(geometry, index, out domino_tile_spot spot));
            return new TileSpot(spot);
        }

        private static EndSpot EndAt(domino_geometry geometry, nuint index)
        {
            Check(domino_geometry_end(geometry, index, out domino_end_spot spot));
            return new EndSpot(spot);
        }

        private static TrainRow RowAt(domino_geometry geometry, nuint index)
        {
            Check(domino_geometry_row(geometry, index, out domino_train_row row));
            return new TrainRow(row, EndAt(geometry, row.open_end));
        }
    }
}
