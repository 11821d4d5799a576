using System;
using System.Collections.Generic;
using System.Linq;
using static DominoEngine.Tests.Expect;

namespace DominoEngine.Tests
{
    internal static class PlayTests
    {
        internal const string Position = "all-fives; table 5-5 5-3; hands 3-0 6-6 / 5-1 2-2; to-move 0";

        /// <summary>Plays the first legal move until the round is over.</summary>
        internal static void FinishRound(Game game)
        {
            int round = game.Round;
            while (game.Round == round && !game.IsOver) game.Play(game.LegalMoves()[0]);
        }

        public static void AMoveGivesItsEvents()
        {
            using var game = Game.FromPosition(Position, seed: 1);
            using View before = game.View(0);
            Equal(10, before.Preview(game.ReadMove("3-0")).Gain);

            IReadOnlyList<GameEvent> events = game.Play("3-0");
            Equal("Placed Awarded", Spelt(events.Select(each => each.Kind)));
            Equal((0, new Tile(3, 0), 10), (events[0].Seat, events[0].Tile, events[0].Count));
            Equal((new Tile(5, 3), Face.Front), (events[0].Laid!.Joint!.Parent, events[0].Laid!.Joint!.Face));
            Equal((0, 10, 10, null), (events[1].Side, events[1].Points, events[1].Score, events[1].Laid));
            Equal(AwardReason.Count, events[1].Reasons.Single());
            Equal("10 0", Spelt(game.Scores));

            game.Undo();
            using View after = game.View(0);
            Equal(before.ToJson(), after.ToJson());
        }

        public static void AViewTellsTheTable()
        {
            using var view = View.FromPosition("all-fives; table 5-5 5-3; hands 3-0 6-6 / ?2; to-move 0");
            Equal((0, 0, 2, 2, Phase.Move), (view.Observer.Seat, view.ToMove, view.Players, view.Sides, view.Phase));
            Equal((13, 22, null, null), (view.Count, view.BoneyardSize, view.Dice, view.RoundEnd));
            Equal("3-0 6-6", Spelt(view.Hand()));
            Equal("2 2", Spelt(view.HandSizes));
            Equal("5-5 5-3", Spelt(view.Table.Select(laid => laid.Tile)));
            Equal("True False", Spelt(view.Table.Select(laid => laid.Crosswise)));
            Equal(null, view.Table[0].Joint);
            Equal(view.LegalMoves().Single().End, view.Ends.Single(end => end.Number == 3).End);
            Equal(24, view.Unseen.Count);
            using var again = View.FromPosition(view.ToPosition());
            Equal(view.ToString(), again.ToString());
        }

        public static void AViewTellsOfDiceCornersAndPasses()
        {
            using var shaken = new Game("shake-the-bones", 1);
            using View rolled = shaken.View(0);
            That(rolled.Dice is ( >= 1 and <= 6, >= 1 and <= 6));
            Equal(shaken.Events(0).Last(each => each.Kind == EventKind.Rolled).Dice, rolled.Dice);

            using var race = new Game("four-corners", 1);
            using View start = race.View(0);
            That(start.CornerOwners.Count > 0 && start.CornerOwners.All(owner => owner == null));

            using var game = Game.FromPosition("block; table 6-6; hands 3-1 5-5 / 6-2 1-1; to-move 0", seed: 1);
            game.Play(Move.Pass);
            using View passed = game.View(1);
            Equal("6-0 6-1 6-2 6-3 6-4 6-5", Spelt(passed.Lacks(0)));
        }

        public static void HiddenTilesAreNull()
        {
            using var game = new Game("block", 1);
            using View seat = game.View(0);
            using View spectator = game.View(null);
            using View referee = game.View(Observer.Referee);
            Same(referee.Hand(0)!, seat.Hand());
            That(seat.Hand(1) == null && seat.Dealt(1) == null && spectator.Hand(0) == null);
            Equal("spectator referee", $"{spectator.Observer} {referee.Observer}");
            GameEvent[] deals = game.Events(0).Where(each => each.Kind == EventKind.Dealt).ToArray();
            Same(seat.Dealt(0)!.OrderBy(tile => tile.Code), deals[0].Tiles!.OrderBy(tile => tile.Code));
            Equal((null, 7), (deals[1].Tiles, deals[1].TileCount));
        }

        public static void ChanceComesFromASeedOrAKey()
        {
            static string Dealt(ulong? seed = null, byte[]? key = null)
            {
                using var game = new Game(new Rules("block"), seed, key);
                using View view = game.View(Observer.Referee);
                return view.ToJson();
            }

            byte[] ones = Enumerable.Repeat((byte)1, 32).ToArray();
            Equal(Dealt(key: ones), Dealt(key: ones));
            That(Dealt(key: ones) != Dealt(key: new byte[32]));
            That(Dealt(ulong.MaxValue) != Dealt(uint.MaxValue));
            That(Dealt() != Dealt());
        }

        public static void TheHistoryCanBeRevisited()
        {
            using var game = new Game("block", 3);
            FinishRound(game);
            using View ended = game.ViewAfterRound(1, Observer.Spectator);
            That(ended.RoundEnd != null && ended.Hand(1) != null);
            Equal(game.Events(null).Single(each => each.Kind == EventKind.RoundEnded).Side, ended.RoundWinner);
            using Game early = game.AfterMoves(2);
            using Game copy = early.Copy();
            copy.Play(game.Moves[2]);
            Same(game.Moves.Take(2), early.Moves);
            Same(game.Moves.Take(3), copy.Moves);
            Equal(0, game.Events(0, game.EventCount + 1).Count);
        }

        public static void FilesKeepEverything()
        {
            using var game = new Game("muggins", 2) { Names = new[] { "Norte", "南 🁣" } };
            game.HostData = new string('é', 100_000);
            FinishRound(game);
            foreach (string file in new[] { game.ToJson(), game.ToTranscript() })
            {
                using var loaded = Game.FromText(file);
                Same(game.Moves, loaded.Moves);
                Equal("Norte 南 🁣", Spelt(loaded.Names));
                Equal(new string('é', 100_000), loaded.HostData);
            }
            using var sheet = View.FromText(game.ToScoresheet(1));
            Equal(1, sheet.Observer.Seat);
            game.Names = Array.Empty<string>();
            Equal(0, game.Names.Count);
        }

        public static void TextOfAnyLengthComesBackWhole()
        {
            using var game = new Game("block", 1);
            foreach (int length in new[] { 0, 1023, 1024, 1025, 2047, 2048 })
            {
                game.HostData = new string('x', length);
                Equal(new string('x', length), game.HostData);
            }
        }
    }
}
