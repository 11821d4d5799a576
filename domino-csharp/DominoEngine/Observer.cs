using static DominoEngine.Native.Imports;

namespace DominoEngine
{
    /// <summary>
    /// Whose eyes something is seen through. A seat's number converts to one, and the default is a spectator.
    /// </summary>
    public readonly struct Observer
    {
        private Observer(int? seat, bool isReferee)
        {
            Seat = seat;
            IsReferee = isReferee;
        }

        /// <summary>Sees only what every player does.</summary>
        public static Observer Spectator => default;

        /// <summary>Sees every hand and the boneyard.</summary>
        public static Observer Referee => new(null, isReferee: true);

        /// <summary>Its seat; null for a spectator and the referee.</summary>
        public int? Seat { get; }

        /// <summary>Whether it is the referee.</summary>
        public bool IsReferee { get; }

        // C's referee is a negative number, which a seat from a client's message must not turn into.
        internal int Code => Seat switch
        {
            null => IsReferee ? DOMINO_REFEREE : DOMINO_SPECTATOR,
            < 0 => throw new DominoException($"a seat must be 0 or more, not {Seat}"),
            int seat => seat,
        };

        internal int OwnSeat => Seat ?? throw new DominoException($"the {this} has no hand: name a seat");

        /// <summary>A seat. Null, as <c>ToMove</c> is at the end of a match, stands for a spectator.</summary>
        public static implicit operator Observer(int? seat) => new(seat, isReferee: false);

        /// <summary>As in <c>seat 1</c>, <c>spectator</c> or <c>referee</c>.</summary>
        public override string ToString() => Seat != null ? $"seat {Seat}" : IsReferee ? "referee" : "spectator";

        internal static Observer Of(int code) => new(code >= 0 ? code : null, code == DOMINO_REFEREE);
    }
}
