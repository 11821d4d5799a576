using System;
using System.Collections.Generic;
using DominoEngine.Native;
using static DominoEngine.Native.Values;

namespace DominoEngine
{
    /// <summary>How a match stands, as a game or a view of either family tells it.</summary>
    public abstract class MatchState : IDisposable
    {
        private protected MatchState() { }

        /// <summary>What the match is waiting for.</summary>
        public Phase Phase => (Phase)Overview.Phase;

        /// <summary>Whether the match has ended.</summary>
        public bool IsOver => Phase == Phase.Over;

        /// <summary>The seat whose turn it is.</summary>
        public int? ToMove => OrNull(Overview.ToMove);

        /// <summary>How many seats there are.</summary>
        public int Players => Overview.Players;

        /// <summary>How many keep a score. Seat <c>s</c> scores for side <c>s % Sides</c>.</summary>
        public int Sides => Overview.Sides;

        /// <summary>The round on the table, counted from 1; 0 before the first deal.</summary>
        public int Round => Overview.Round;

        /// <summary>The seat that moves first in this round, or is its banker.</summary>
        public int? Leader => OrNull(Overview.Leader);

        /// <summary>What ended the match.</summary>
        public OutcomeReason? OutcomeReason => (OutcomeReason?)OrNull(Overview.OutcomeReason);

        /// <summary>The scores, by side.</summary>
        public abstract IReadOnlyList<int> Scores { get; }

        /// <summary>The sides that won: none until the match is over, and several after a draw.</summary>
        public abstract IReadOnlyList<int> Winners { get; }

        private protected abstract Overview Overview { get; }

        private protected abstract Handle Owned { get; }

        /// <summary>Frees its memory now, and not when it is collected. What was made from it lives on.</summary>
        public void Dispose()
        {
            Owned.Dispose();
            GC.SuppressFinalize(this);
        }
    }
}
