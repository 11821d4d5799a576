using System;
using static DominoEngine.Tests.Expect;

namespace DominoEngine.Tests
{
    internal static class BadInputTests
    {
        public static void BadRulesAreRefused()
        {
            Throws<RulesException>(() => new Rules("mugins"), "muggins");
            Throws<RulesException>(() => new Rules("block", ("players", 99)), "players");
            Throws<RulesException>(() => new Rules("block", ("players", 2.5)), "players");
            Throws<RulesException>(() => new Rules("block", ("colour", "red")), "colour");
            Throws<RulesException>(() => new Rules("block").Option("colour"), "colour");
            Throws<RulesException>(() => new Game("moon"), "trick game");
            Throws<RulesException>(() => new Tricks.Game("block"), "block");
        }

        public static void BadTextIsRefused()
        {
            Throws<ParseException>(() => Tile.Parse("six"), "six");
            Throws<ParseException>(() => Move.Parse("6-3@"));
            Throws<ParseException>(() => Tricks.Move.Parse("bid:"));
            Throws<ParseException>(() => new Bot("genius"), "expert");
            Throws<ParseException>(() => Tile.Parse("6-3\0 and more"), "zero character");
            Throws<ParseException>(() => Tile.Parse("\ud83c"), "surrogate");
            Throws<LoadException>(() => Game.FromText("{"));
            Throws<LoadException>(() => Tricks.Game.FromText(""));
            Throws<LoadException>(() => View.FromText(new string('[', 100_000)));
            Throws<LoadException>(() => Game.FromPosition("block; table 6-6 6-6; hands 3-1 / 6-2; to-move 0"));
        }

        public static void NullIsRefused()
        {
            using var game = new Game("block", 1);
            using var bot = new Bot("random");
            Action[] calls =
            {
                () => new Rules(null!),
                () => new Rules("block", null!),
                () => new Rules("block", (null!, 1)),
                () => new Game((Rules)null!),
                () => game.Play(null!),
                () => game.Deal(new Tile[][] { null! }),
                () => game.Names = new string[2],
                () => game.HostData = null!,
                () => bot.Choose((View)null!),
                () => bot.Search((Tricks.View)null!),
                () => new EquityTable(null!),
            };
            foreach (Action call in calls) Throws<ArgumentNullException>(call);
        }

        public static void NoSeatNumberGivesTheRefereesView()
        {
            using var layout = new Game("block", 1);
            using var tricks = new Tricks.Game("moon", 1);
            foreach (int seat in new[] { -1, -2, -3, int.MinValue, 8, int.MaxValue })
            {
                Throws<DominoException>(() => layout.View(seat));
                Throws<DominoException>(() => layout.Events(seat));
                Throws<DominoException>(() => layout.DeltaSince(0, seat));
                Throws<DominoException>(() => layout.ToScoresheet(seat));
                Throws<DominoException>(() => tricks.DeltaSince(0, seat));
                Throws<DominoException>(() => tricks.ToScoresheet(seat));
            }
        }

        public static void ABadStartIsRefused()
        {
            var rules = new Rules("block");
            Throws<DominoException>(() => new Game(rules, key: Array.Empty<byte>()), "32 bytes");
            Throws<DominoException>(() => new Game(rules, seed: 0, manual: true), "only one");
            Throws<DominoException>(() => new Game(rules, scores: new[] { 1, 2, 3 }));
            Throws<DominoException>(() => new Tile(13, 0));
            using var game = new Game(rules, manual: true);
            Throws<DealException>(() => game.Deal(new[] { Tile.ParseList("6-6"), Tile.ParseList("6-6") }));
            Throws<RollException>(() => game.Roll(1, 2));
            Equal(Phase.Deal, Throws<IllegalMoveException>(() => game.Play(Move.Pass)).Phase);
        }

        public static void ARefusalHasItsCodeAndChangesNothing()
        {
            using var game = Game.FromPosition("block; table 6-3; hands 3-1 5-5 / 6-2; to-move 0", seed: 1);
            string saved = game.ToJson();
            var misfit = Throws<IllegalMoveException>(() => game.Play("5-5@L"), "5-5");
            Equal(("does-not-fit", new Tile(5, 5), "L", 6), (misfit.Code, misfit.Tile, misfit.End, misfit.Number));
            Equal("must-play", Throws<IllegalMoveException>(() => game.Play(Move.Pass)).Code);
            Equal("unreadable", Throws<IllegalMoveException>(() => game.Play("six")).Code);
            Throws<HistoryException>(game.Undo);
            Throws<HistoryException>(() => game.AfterMoves(1));
            Throws<HistoryException>(() => game.ViewAfterRound(2, 0));
            Throws<DominoException>(() => game.AfterMoves(-1), "0 or more");
            Throws<DominoException>(() => game.Events(0, -1), "0 or more");
            Throws<DominoException>(() => game.Resign(2));
            Throws<DominoException>(() => game.HostData = new string('x', 2 << 20));
            Equal(saved, game.ToJson());

            using var tricks = new Tricks.Game("texas-42", 1);
            Equal(30, Throws<IllegalMoveException>(() => tricks.Play("bid:29")).Number);
        }

        public static void AViewMustSuitItsUse()
        {
            using var game = new Game("block", 1);
            using var bot = new Bot("greedy");
            using View spectator = game.View(Observer.Spectator);
            Throws<DominoException>(() => spectator.Hand(), "name a seat");
            Throws<DominoException>(() => spectator.Hand(2));
            Throws<DominoException>(() => bot.Choose(spectator));
            Throws<DominoException>(() => spectator.Advise(nodes: 100));
            Throws<SecretException>(() => game.Secret(1));
            Throws<SecretException>(() => spectator.CheckDeal(game.Commitment(1), "guess"));
        }
    }
}
