using System;
using System.Collections.Generic;
using DominoEngine.Native;
using static DominoEngine.Native.Values;

namespace DominoEngine.Tricks
{
    /// <summary>A move, and the seat that made it.</summary>
    public sealed class Turn
    {
        private readonly domino_tricks_turn data;

        internal Turn(domino_tricks_turn data) => this.data = data;

        /// <summary>The seat.</summary>
        public int Seat => data.seat;

        /// <summary>The move, without any tiles that the observer cannot see.</summary>
        public Move Move => Move.Of(data.move);
    }

    /// <summary>A trick, finished or not.</summary>
    public sealed class Trick
    {
        private readonly domino_tricks_trick data;

        internal Trick(domino_tricks_trick data) => this.data = data;

        /// <summary>The plays to it, from the lead on.</summary>
        public IReadOnlyList<Turn> Moves => Array.ConvertAll(Take(data.moves, data.move_count), turn => new Turn(turn));

        /// <summary>The seat that took it, or is taking it so far.</summary>
        public int Winner => data.winner;

        /// <summary>What it is worth so far: points in 42, stacks in Tien Gow, and 1 in Moon.</summary>
        public int Worth => data.worth;

        /// <summary>Whether every seat has played to it.</summary>
        public bool Complete => data.complete;
    }
}
