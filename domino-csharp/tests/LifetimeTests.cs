using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;
using System.Threading;
using static DominoEngine.Tests.Expect;

namespace DominoEngine.Tests
{
    internal static class LifetimeTests
    {
        private const int Megabyte = 1 << 20;
        private const int Games = 64;

        public static void WhatIsDisposedCannotBeUsed()
        {
            var game = new Game("block", 1);
            var tricks = new Tricks.Game("moon", 1);
            var bot = new Bot("greedy");
            var client = new Client();
            var equity = new EquityTable(game.Rules);
            View view = game.View(game.ToMove);
            using View live = game.View(game.ToMove);
            using var liveBot = new Bot("greedy");
            BotSearch<Move> search = bot.Search(view);
            AdviceSearch<Move> advice = view.AdviceSearch(equity: equity);
            foreach (var each in new IDisposable[] { game, tricks, bot, client, equity, view, search, advice })
            {
                each.Dispose();
                each.Dispose();
            }
            Action[] uses =
            {
                () => game.Play(Move.Pass),
                () => tricks.ToJson(),
                () => bot.Choose(live),
                () => liveBot.Choose(view),
                () => client.Apply("{}"),
                () => live.Advise(equity: equity),
                () => view.Geometry(),
                () => search.Advance(1),
                () => _ = advice.Advice,
            };
            foreach (Action use in uses) Throws<ObjectDisposedException>(use);
        }

        public static void NothingNeedsWhatItWasMadeFrom()
        {
            var game = new Game("muggins", 1);
            var bot = new Bot("skilled", nodes: 5000);
            View view = game.View(game.ToMove);
            IReadOnlyList<Move> legal = game.LegalMoves();
            Rules rules = game.Rules;
            game.Dispose();
            using BotSearch<Move> search = bot.Search(view);
            view.Dispose();
            bot.Dispose();
            Collect();
            That(search.Run() && legal.Contains(search.Best));
            Equal("muggins", rules.ToString());
        }

        public static void DisposeFreesAtOnce()
        {
            long before = NativeMegabytes();
            List<Game> games = HeavyGames();
            That(NativeMegabytes() > before + (Games / 2));
            games.ForEach(game => game.Dispose());
            That(NativeMegabytes() < before + (Games / 4));
            GC.KeepAlive(games);
        }

        public static void TheCollectorFreesWhatIsForgotten()
        {
            long before = NativeMegabytes();
            long held = 0;
            // On a thread of its own, since Mono takes what is left on a stack for a reference.
            OnThreads(1, () =>
            {
                List<Game> games = HeavyGames();
                held = NativeMegabytes();
                GC.KeepAlive(games);
            });
            That(held > before + (Games / 2));
            Collect();
            That(NativeMegabytes() < before + (Games / 4));
        }

        public static void ThreadsThatShareAGameTakeTurns()
        {
            using var game = new Game("mexican-train", 1);
            int made = 0;
            OnThreads(4, () =>
            {
                for (int attempt = 0; attempt < 100; attempt++)
                {
                    ulong revision = game.Revision;
                    using View view = game.View(Observer.Referee);
                    if (view.ToMove is not int seat) return;
                    try
                    {
                        game.Play(view.LegalMoves()[0], seat, revision);
                        Interlocked.Increment(ref made);
                    }
                    catch (IllegalMoveException refusal) when (refusal.Code is "stale" or "not-your-turn")
                    {
                        // Another thread moved first.
                    }
                }
            });
            using var loaded = Game.FromText(game.ToJson());
            That(made >= 100);
            Equal(made, loaded.Moves.Count);
        }

        public static void ASearchCanBeDisposedWhileItRuns()
        {
            using var game = new Game("fives-and-threes", 1);
            using View view = game.View(game.ToMove);
            AdviceSearch<Move> search = view.AdviceSearch(nodes: 1_000_000_000);
            var disposer = new Thread(() =>
            {
                while (search.Advice.Nodes < 20_000) Thread.Sleep(1);
                search.Dispose();
            });
            disposer.Start();
            Throws<ObjectDisposedException>(() => search.Run());
            disposer.Join();
        }

        private static List<Game> HeavyGames()
        {
            string data = new('x', Megabyte);
            return Enumerable.Range(0, Games).Select(_ => new Game("block", 1) { HostData = data }).ToList();
        }

        private static void OnThreads(int count, ThreadStart work)
        {
            Thread[] threads = Enumerable.Range(0, count).Select(_ => new Thread(work)).ToArray();
            foreach (Thread thread in threads) thread.Start();
            foreach (Thread thread in threads) thread.Join();
        }

        private static void Collect()
        {
            GC.Collect();
            GC.WaitForPendingFinalizers();
        }

        /// <summary>What glibc has allocated, which is where the library's memory comes from.</summary>
        private static long NativeMegabytes()
        {
            Heap heap = mallinfo2();
            return (long)(heap.Mapped + heap.InUse) / Megabyte;
        }

        [DllImport("libc.so.6")]
        private static extern Heap mallinfo2();

        [StructLayout(LayoutKind.Explicit, Size = 80)]
        private struct Heap
        {
            [FieldOffset(32)] public ulong Mapped;
            [FieldOffset(56)] public ulong InUse;
        }
    }
}
