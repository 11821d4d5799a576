using System;
using System.Collections.Generic;
using System.Linq;
using DominoEngine.Native;
using static DominoEngine.Native.Errors;
using static DominoEngine.Native.Imports;
using static DominoEngine.Native.Values;

namespace DominoEngine
{
    /// <summary>
    /// The chance that each of evenly matched sides wins a layout game, from the scores between two rounds.
    /// </summary>
    public sealed class EquityTable : IDisposable
    {
        /// <summary>Learns the table, which takes longer than a frame, so keep it.</summary>
        public EquityTable(Rules rules)
        {
            Check(domino_equity_table_new(Given(rules, nameof(rules)).Handle, out domino_equity_table handle));
            Handle = handle;
        }

        internal domino_equity_table Handle { get; }

        /// <summary>Each side's chance of winning.</summary>
        /// <param name="scores">By side.</param>
        /// <param name="leader">The side that leads the next round; null if the tiles or a lot will decide.</param>
        /// <param name="roundsPlayed">It matters only in a match of so many rounds.</param>
        public IReadOnlyList<double> Chances(IEnumerable<int> scores, int? leader = null, int roundsPlayed = 0)
        {
            int[] sides = Given(scores, nameof(scores)).ToArray();
            nuint played = Size(roundsPlayed, nameof(roundsPlayed));
            return Read.List(
                (double[] buffer, nuint capacity, out nuint length) => domino_equity_table_chances(
                    Handle, sides, (nuint)sides.Length, leader ?? DOMINO_NONE, played, buffer, capacity, out length),
                chance => chance);
        }

        /// <inheritdoc cref="MatchState.Dispose"/>
        public void Dispose() => Handle.Dispose();
    }
}
