using System;
using DominoEngine.Native;
using static DominoEngine.Native.Imports;
using static DominoEngine.Native.Values;

namespace DominoEngine
{
    /// <summary>Anything that the engine refuses. A refusal changes nothing.</summary>
    public class DominoException : Exception
    {
        internal DominoException(string message) : base(message) { }
    }

    /// <summary>An unknown variant or option, or a value or a mix of options that cannot be played.</summary>
    public sealed class RulesException : DominoException
    {
        internal RulesException(string message) : base(message) { }
    }

    /// <summary>Text that is not a tile, a move or a bot's level, or is not well-formed text at all.</summary>
    public sealed class ParseException : DominoException
    {
        internal ParseException(string message) : base(message) { }
    }

    /// <summary>A move that cannot be made. What does not apply to its code is null.</summary>
    public sealed class IllegalMoveException : DominoException
    {
        internal IllegalMoveException(string message, domino_refusal refusal) : base(message)
        {
            Code = Utf8.Decode(refusal.code);
            Seat = OrNull(refusal.seat);
            Tile = TileOrNull(refusal.tile);
            End = refusal.end == DOMINO_NONE ? null : EndName(refusal.end);
            Number = OrNull(refusal.number);
            Closed = (Closed?)OrNull(refusal.closed);
            Phase = (Phase?)OrNull(refusal.phase);
        }

        /// <summary>
        /// The kind of refusal, such as <c>not-your-turn</c>. It never changes, so an app can translate it.
        /// </summary>
        public string Code { get; }

        /// <summary>The seat that is to move.</summary>
        public int? Seat { get; }

        /// <summary>The tile that was refused, or the one that must be played.</summary>
        public Tile? Tile { get; }

        /// <summary>The end that was named.</summary>
        public string? End { get; }

        /// <summary>The number that the end shows. In a trick game, the bid or the count that is needed.</summary>
        public int? Number { get; }

        /// <summary>Why the end is closed.</summary>
        public Closed? Closed { get; }

        /// <summary>What the match is waiting for.</summary>
        public Phase? Phase { get; }
    }

    /// <summary>A manual deal that is not due, or that the rules do not allow.</summary>
    public sealed class DealException : DominoException
    {
        internal DealException(string message) : base(message) { }
    }

    /// <summary>A manual roll that is not due, or that no dice can show.</summary>
    public sealed class RollException : DominoException
    {
        internal RollException(string message) : base(message) { }
    }

    /// <summary>There is nothing to undo, or no such move or round.</summary>
    public sealed class HistoryException : DominoException
    {
        internal HistoryException(string message) : base(message) { }
    }

    /// <summary>A file or a position that cannot be read, or that no play could give.</summary>
    public sealed class LoadException : DominoException
    {
        internal LoadException(string message) : base(message) { }
    }

    /// <summary>A message that is damaged, or is for another game or observer.</summary>
    public class MessageException : DominoException
    {
        internal MessageException(string message) : base(message) { }
    }

    /// <summary>A client has missed a message: ask the server for the delta since its revision.</summary>
    public sealed class GapException : MessageException
    {
        internal GapException(string message) : base(message) { }
    }

    /// <summary>A secret that cannot be given yet, or that fails its check.</summary>
    public sealed class SecretException : DominoException
    {
        internal SecretException(string message) : base(message) { }
    }
}
