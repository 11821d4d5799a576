using System.Collections.Generic;
using DominoEngine.Native;
using static DominoEngine.Native.Values;

namespace DominoEngine.Tricks
{
    /// <summary>One thing that happened in a trick game. Its kind says which properties are set.</summary>
    public sealed class GameEvent
    {
        private readonly domino_tricks_event data;

        internal GameEvent(domino_tricks_event data, string text)
        {
            this.data = data;
            Text = text;
        }

        /// <inheritdoc cref="DominoEngine.GameEvent.Kind"/>
        public EventKind Kind => (EventKind)data.kind;

        /// <summary>The event in words, as in <c>seat 1 bids 31</c>.</summary>
        public string Text { get; }

        /// <summary>The seat concerned.</summary>
        public int? Seat => OrNull(data.seat);

        /// <summary>The side concerned.</summary>
        public int? Side => OrNull(data.side);

        /// <summary>The round that begins, counted from 1.</summary>
        public int? Round => OrNull(data.round);

        /// <summary>The move, without any tiles that the observer cannot see.</summary>
        public Move? Move => OrNull(data.move) is int code ? Tricks.Move.Of(code) : null;

        /// <summary>The tiles that the seat got; null if they are hidden.</summary>
        public IReadOnlyList<Tile>? Tiles => TileCount is int count ? TilesOrNull(data.tiles, count) : null;

        /// <summary>How many tiles it got, hidden or not.</summary>
        public int? TileCount => data.tile_count > 0 ? data.tile_count : null;

        /// <summary>The winning bid.</summary>
        public int? Bid => OrNull(data.bid);

        /// <summary>What the trick is worth.</summary>
        public int? Worth => OrNull(data.worth);

        /// <summary>The points of an award; negative for a loss.</summary>
        public int Points => data.points;

        /// <summary>The side's score after it.</summary>
        public int Score => data.score;

        /// <summary>The reason for it.</summary>
        public AwardReason? Reason => (AwardReason?)OrNull(data.reason);

        /// <summary>How the round ended.</summary>
        public RoundEnd? RoundEnd => (RoundEnd?)OrNull(data.round_end);

        /// <summary>What ended the match.</summary>
        public OutcomeReason? OutcomeReason => (OutcomeReason?)OrNull(data.outcome_reason);

        /// <summary>How many events an undo took back.</summary>
        public int? Count => OrNull(data.count);

        /// <inheritdoc cref="Text"/>
        public override string ToString() => Text;
    }
}
