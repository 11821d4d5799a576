using System;
using System.Collections.Generic;
using DominoEngine.Native;

namespace DominoEngine
{
    /// <summary>A figure with its 95% interval.</summary>
    public readonly struct Estimate
    {
        internal Estimate(domino_estimate estimate)
        {
            Value = estimate.value;
            Low = estimate.low;
            High = estimate.high;
        }

        /// <summary>What was measured.</summary>
        public double Value { get; }

        /// <summary>The lower end of the interval.</summary>
        public double Low { get; }

        /// <summary>The upper end of the interval.</summary>
        public double High { get; }

        /// <summary>As in <c>0.554 (0.55 to 0.558)</c>.</summary>
        public override string ToString() =>
            FormattableString.Invariant($"{Value:0.###} ({Low:0.###} to {High:0.###})");
    }

    /// <summary>What a move is worth to the side that makes it.</summary>
    public sealed class AdvisedMove<TMove>
    {
        private readonly domino_advised_move data;

        internal AdvisedMove(domino_advised_move data, TMove move)
        {
            this.data = data;
            Move = move;
        }

        /// <summary>The move.</summary>
        public TMove Move { get; }

        /// <summary>The chance that its side wins the match, from 0 to 1.</summary>
        public Estimate Win => new(data.win);

        /// <summary>What its side gains on the others by the end of the round.</summary>
        public Estimate Points => new(data.points);

        /// <summary>How much less its chance is than the best move's.</summary>
        public Estimate Behind => new(data.behind);

        /// <summary>Whether it may be as good as the best move.</summary>
        public bool Close => data.close;

        /// <summary>As in <c>6-5 wins 55.4%</c>.</summary>
        public override string ToString() => FormattableString.Invariant($"{Move} wins {Win.Value:0.0%}");
    }

    /// <summary>How good each legal move is, from what one seat can see.</summary>
    public sealed class Advice<TMove>
    {
        private readonly domino_advice data;
        private readonly string table;

        internal Advice(domino_advice data, AdvisedMove<TMove>[] moves, string table)
        {
            this.data = data;
            this.table = table;
            Moves = moves;
        }

        /// <summary>Every legal move, the best first.</summary>
        public IReadOnlyList<AdvisedMove<TMove>> Moves { get; }

        /// <summary>The first of them.</summary>
        public AdvisedMove<TMove> Best => Moves[0];

        /// <summary>Whether a move of another effect may be as good as the best.</summary>
        public bool TooCloseToCall => data.too_close_to_call;

        /// <summary>Whether the round was solved, and not sampled.</summary>
        public bool Exact => data.exact;

        /// <summary>On how many guesses at the hidden tiles the figures rest.</summary>
        public ulong Worlds => data.worlds;

        /// <summary>How many nodes were searched.</summary>
        public ulong Nodes => data.nodes;

        /// <summary>A table with a line for each move.</summary>
        public override string ToString() => table;
    }
}
