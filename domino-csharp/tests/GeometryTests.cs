using System.Linq;
using static DominoEngine.Tests.Expect;

namespace DominoEngine.Tests
{
    internal static class GeometryTests
    {
        public static void ATileLiesWhereItWasToLand()
        {
            var phone = new GeometryOptions { Screen = (390, 600) };
            using var game = new Game("block", 1);
            while (game.Round == 1)
            {
                int? seat = game.ToMove;
                Move move = game.LegalMoves()[0];
                using View before = game.View(seat);
                TileSpot? landing = before.Landing(move, phone);
                game.Play(move);
                Equal(move == Move.Pass, landing == null);
                if (landing == null || game.Round > 1) continue;
                using View after = game.View(seat);
                TileSpot last = after.Geometry(phone).Tiles[^1];
                Equal((move.Tile, landing.Centre, landing.Rotation), (last.Tile, last.Centre, last.Rotation));
                Equal((move.Touching, move.Showing), last.Numbers);
            }
        }

        public static void TheFirstTileIsOnTheOrigin()
        {
            using var view = View.FromPosition("block; table 6-3; hands 3-1 / ?2; to-move 0");
            Geometry geometry = view.Geometry();
            TileSpot tile = geometry.Tiles.Single();
            Equal("(0, 0) (-50, 0) (50, 0)", $"{tile.Centre} {tile.Halves.Touching} {tile.Halves.Showing}");
            Equal("L 6 (-150, 0) R 3 (150, 0)", Spelt(geometry.Ends.Select(end => $"{end.End} {end.Number} {end.Centre}")));
            Box bounds = geometry.Bounds;
            Equal((-200, -50, 200, 50), (bounds.Left, bounds.Top, bounds.Right, bounds.Bottom));
            That(geometry.Frame == null && geometry.Rows.Count == 0 && tile.Connector == null);
        }

        public static void TrainsHaveRows()
        {
            using var game = new Game("mexican-train", 1);
            using View view = game.View(1);
            Geometry geometry = view.Geometry(new GeometryOptions { Screen = (390, 600), TrainRows = true });
            Equal(game.Players + 1, geometry.Rows.Count);
            TrainRow own = geometry.Rows[^1];
            Equal((1, "T1", "T1", view.IsMarked(1)), (own.Owner, own.Train, own.OpenEnd.End, own.Marked));
            Equal("M", geometry.Rows.Single(row => row.Owner == null).Train);
            That(geometry.Frame is Box frame && frame.Bottom >= own.Bounds.Bottom && own.Label.Left < own.Label.Right);
        }

        public static void ASizeOutOfRangeBecomesTheNearest()
        {
            using var game = new Game("block", 1);
            PlayTests.FinishRound(game);
            using View view = game.ViewAfterRound(1, null);
            Box Laid(int width) => view.Geometry(new GeometryOptions { Width = width }).Bounds;
            Equal(Laid(12).Right, Laid(-1).Right);
            That(Laid(int.MaxValue).Right - Laid(int.MaxValue).Left > Laid(12).Right - Laid(12).Left);
            That(view.Geometry(new GeometryOptions { Screen = (0, -5) }).Frame != null);
        }
    }
}
