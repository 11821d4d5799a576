using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using static DominoEngine.Tests.Expect;

namespace DominoEngine.Tests
{
    internal static class ThinkingTests
    {
        public static void SlicesEndOnTheSameMove()
        {
            using var game = new Game("fives-and-threes", 1);
            using View view = game.View(game.ToMove);
            using var whole = new Bot("expert", seed: 5, nodes: 50_000);
            using var sliced = new Bot("expert", seed: 5, nodes: 50_000);
            using BotSearch<Move> search = sliced.Search(view);
            That(!search.Run(new CancellationToken(canceled: true)));
            That(!search.Advance(100) && view.LegalMoves().Contains(search.Best));
            int slices = 1;
            while (!search.Run(TimeSpan.Zero)) slices++;
            That(search.Finished && slices > 2);
            Equal(whole.Choose(view), search.Best);
        }

        public static void EveryLevelPlaysBothFamilies()
        {
            using var layout = new Game("muggins", 1);
            using var tricks = new Tricks.Game("moon", 1);
            using View table = layout.View(layout.ToMove);
            using Tricks.View auction = tricks.View(tricks.ToMove);
            That(Bot.Levels().Contains("master"));
            foreach (string level in Bot.Levels())
            {
                using var bot = new Bot(level, nodes: 2000);
                using BotSearch<Tricks.Move> search = bot.Search(auction);
                That(table.LegalMoves().Contains(bot.Choose(table)));
                That(auction.LegalMoves().Contains(bot.Choose(auction)));
                That(search.Run() && auction.LegalMoves().Contains(search.Best));
            }
        }

        public static void AdviceRanksEveryMoveWhateverTheSlices()
        {
            using var game = new Game("fives-and-threes", 1);
            using View view = game.View(game.ToMove);
            using var equity = new EquityTable(game.Rules);
            Advice<Move> advice = view.Advise(nodes: 20_000, seed: 3);
            Equal(view.LegalMoves().Count, advice.Moves.Count);
            That(advice.Best.ToString().StartsWith($"{advice.Best.Move} wins ", StringComparison.Ordinal));
            Estimate win = advice.Best.Win;
            That(0 < win.Low && win.Low < win.Value && win.Value < win.High && win.High < 1);
            That(advice.Best.Close && advice.Moves[^1].Behind.Value > 0 && advice.Worlds > 0 && !advice.Exact);

            using AdviceSearch<Move> search = view.AdviceSearch(nodes: 20_000, seed: 3, equity);
            while (!search.Advance(1000)) That(search.Advice.Nodes <= advice.Nodes);
            Equal(advice.ToString(), search.Advice.ToString());
            That(view.Advise(nodes: 20_000, seed: 4, equity).ToString() != advice.ToString());
        }

        public static void TheSideAheadIsLikelierToWin()
        {
            using var equity = new EquityTable(new Rules("block"));
            IReadOnlyList<double> chances = equity.Chances(new[] { 80, 10 }, leader: 0);
            That(chances[0] > 0.7 && Math.Abs(chances.Sum() - 1) < 1e-6);
        }

        public static void TrickGamesHaveAdvice()
        {
            using var game = new Tricks.Game("tien-gow", 1);
            using Tricks.View view = game.View(game.ToMove);
            Equal(view.LegalMoves().Count, view.Advise(nodes: 2000).Moves.Count);

            var hand = new Tricks.HandAdvice(Tile.ParseList("6-6 6-5 6-4 6-3 6-2 6-1 6-0"), deals: 20);
            Equal(9, hand.Trumps.Count);
            Tricks.TrumpAdvice sixes = hand.Trumps.Single(trump => trump.Contract == Tricks.Contract.Sixes);
            Equal((42.0, 1.0, 1.0), (sixes.Points.Value, sixes.Chance(30).Value, sixes.Chance(84).Value));
            Equal(1.0, hand.Best(42).Chance(42).Value);
            That(sixes.Chance(42).ToString().StartsWith("1 (0.", StringComparison.Ordinal));
            That(hand.ToString().Contains("trump:6", StringComparison.Ordinal));
            Throws<DominoException>(() => sixes.Chance(29), "30 or more");
        }
    }
}
