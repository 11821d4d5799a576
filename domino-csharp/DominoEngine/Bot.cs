using System;
using System.Collections.Generic;
using DominoEngine.Native;
using static DominoEngine.Native.Errors;
using static DominoEngine.Native.Imports;

namespace DominoEngine
{
    /// <summary>An opponent for any game. It is given a view, so it cannot cheat. Keep one for a whole match.</summary>
    public sealed partial class Bot : IDisposable
    {
        private readonly domino_bot handle;

        /// <summary>A built-in bot.</summary>
        /// <param name="level">
        /// From the weakest: <c>random</c>, <c>casual</c>, <c>greedy</c>, <c>skilled</c>, <c>expert</c>, <c>master</c>.
        /// </param>
        /// <param name="seed">The same seed gives the same choices. The default is a random one.</param>
        /// <param name="nodes">How much it thinks about a move, in place of its level's own number.</param>
        public Bot(string level, ulong? seed = null, ulong? nodes = null)
        {
            seed ??= BitConverter.ToUInt64(Arguments.RandomBytes(sizeof(ulong)), 0);
            Check(domino_bot_new(level, seed.Value, out handle));
            if (nodes != null) Check(domino_bot_set_nodes(handle, nodes.Value));
        }

        /// <summary>The names of the levels. A name keeps its place, so they are not in order of strength.</summary>
        public static IReadOnlyList<string> Levels() => Read.List<IntPtr, string>(domino_bot_levels, Utf8.Decode);

        /// <summary>Its move, from the view of the seat to move.</summary>
        public Move Choose(View view)
        {
            Check(domino_bot_choose(handle, Given(view, nameof(view)).Handle, out int code));
            return Move.Of(code);
        }

        /// <summary>Starts on the move that it would choose, to think a slice at a time.</summary>
        public BotSearch<Move> Search(View view)
        {
            Check(domino_bot_search_new(handle, Given(view, nameof(view)).Handle, out domino_bot_search search));
            return new BotSearch<Move>(search, Move.Of);
        }

        /// <inheritdoc cref="MatchState.Dispose"/>
        public void Dispose() => handle.Dispose();
    }

    /// <summary>A bot's thinking about one move. It needs neither the bot nor the view.</summary>
    public sealed class BotSearch<TMove> : Search
    {
        private readonly domino_bot_search handle;
        private readonly Func<int, TMove> moveOf;

        internal BotSearch(domino_bot_search handle, Func<int, TMove> moveOf) : base(handle)
        {
            this.handle = handle;
            this.moveOf = moveOf;
        }

        /// <summary>The best move so far.</summary>
        public TMove Best
        {
            get
            {
                Check(domino_bot_search_best(handle, out int code));
                return moveOf(code);
            }
        }

        private protected override bool Think(ulong nodes)
        {
            Check(domino_bot_search_advance(handle, nodes, out bool finished));
            return finished;
        }
    }
}
