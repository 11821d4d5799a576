using System.Collections.Generic;
using DominoEngine.Native;
using static DominoEngine.Native.Errors;
using static DominoEngine.Native.Imports;
using static DominoEngine.Native.Values;

namespace DominoEngine
{
    /// <summary>
    /// What one observer knows of the current round of a layout game. It holds no hidden tile, and never changes.
    /// </summary>
    public sealed class View : MatchState
    {
        internal View(domino_view handle) => Handle = handle;

        /// <summary>What is played.</summary>
        public Rules Rules
        {
            get
            {
                Check(domino_view_rules(Handle, out domino_rules rules));
                return new Rules(rules);
            }
        }

        /// <summary>Whose view this is.</summary>
        public Observer Observer
        {
            get
            {
                Check(domino_view_observer(Handle, out int code));
                return Observer.Of(code);
            }
        }

        /// <inheritdoc/>
        public override IReadOnlyList<int> Scores => Read.Numbers(Handle, domino_view_scores);

        /// <inheritdoc/>
        public override IReadOnlyList<int> Winners => Read.Numbers(Handle, domino_view_winners);

        /// <summary>How many tiles each seat holds.</summary>
        public IReadOnlyList<int> HandSizes => Read.Numbers(Handle, domino_view_hand_sizes);

        /// <summary>The tiles that this observer has not seen.</summary>
        public IReadOnlyList<Tile> Unseen => Read.Tiles(Handle, domino_view_unseen);

        /// <summary>The tiles on the table, in the order laid.</summary>
        public IReadOnlyList<Laid> Table => Read.List(Handle, domino_view_table, (domino_laid laid) => new Laid(laid));

        /// <summary>The open ends; none while the table is empty.</summary>
        public IReadOnlyList<TableEnd> Ends =>
            Read.List(Handle, domino_view_ends, (domino_table_end end) => new TableEnd(end));

        /// <summary>The count of the table.</summary>
        public int? Count => OrNull(State().count);

        /// <summary>The dice rolled for the move that is due.</summary>
        public (int, int)? Dice => DiceOrNull(State().dice);

        /// <summary>How many tiles are in the boneyard.</summary>
        public int BoneyardSize => OrNull(State().boneyard_size) ?? 0;

        /// <summary>How the round on the table ended, if it has.</summary>
        public RoundEnd? RoundEnd => (RoundEnd?)OrNull(State().round_end);

        /// <summary>The side that won that round.</summary>
        public int? RoundWinner => OrNull(State().round_winner);

        /// <summary>The side that holds each of the rules' corners in a race.</summary>
        public IReadOnlyList<int?> CornerOwners =>
            Read.List(Handle, domino_view_corner_owners, (int side) => OrNull(side));

        internal domino_view Handle { get; }

        private protected override Overview Overview => new(State());

        private protected override Handle Owned => Handle;

        /// <summary>
        /// Reads what <c>ToJson</c> wrote, or a scoresheet. A whole game gives the view of the seat to move.
        /// </summary>
        public static View FromText(string text)
        {
            Check(domino_view_from_text(text, out domino_view view));
            return new View(view);
        }

        /// <summary>
        /// The view at a position whose hidden hands are <c>?</c> and a size, as in <c>hands 3-1 5-5 / ?2</c>.
        /// </summary>
        public static View FromPosition(string line)
        {
            Check(domino_view_from_position(line, out domino_view view));
            return new View(view);
        }

        /// <summary>The observer's own tiles, in rising order. The observer must be a seat.</summary>
        public IReadOnlyList<Tile> Hand() => Hand(Observer.OwnSeat)!;

        /// <summary>A seat's tiles, in rising order; null if they are hidden.</summary>
        public IReadOnlyList<Tile>? Hand(int seat) => Read.TilesUnlessHidden(Handle, seat, domino_view_hand);

        /// <summary>
        /// The tiles that a seat was dealt; null if they are hidden. Under <c>rows</c> the front row comes first.
        /// </summary>
        public IReadOnlyList<Tile>? Dealt(int seat) => Read.TilesUnlessHidden(Handle, seat, domino_view_dealt);

        /// <summary>The tiles that everyone has seen a seat to lack in this round.</summary>
        public IReadOnlyList<Tile> Lacks(int seat) => Read.Tiles(Handle, seat, domino_view_lacks);

        /// <summary>Whether a seat's train has its marker on it.</summary>
        public bool IsMarked(int seat)
        {
            Check(domino_view_is_marked(Handle, seat, out bool marked));
            return marked;
        }

        /// <summary>The legal moves of the seat to move; none if the observer cannot see its hand.</summary>
        public IReadOnlyList<Move> LegalMoves() =>
            Read.List(Handle, domino_view_legal_moves, (int code) => Move.Of(code));

        /// <summary>
        /// The legal move that a person's text names, so that a client can refuse a bad one before it is sent.
        /// </summary>
        public Move ReadMove(string notation)
        {
            Check(domino_view_read_move(Handle, notation, out int code));
            return Move.Of(code);
        }

        /// <summary>What a move would score, without making it.</summary>
        public Preview Preview(Move move)
        {
            Check(domino_view_preview(Handle, move.Code, out domino_preview preview));
            return new Preview(preview);
        }

        /// <summary>Where each tile and open end lies.</summary>
        public Geometry Geometry(GeometryOptions? options = null) => new(Handle, GeometryOptions.ForC(options));

        /// <summary>Where the tile of a legal move would lie; null for a draw or a pass.</summary>
        public TileSpot? Landing(Move move, GeometryOptions? options = null)
        {
            if (move.Tile == null) return null;
            Check(domino_view_landing(Handle, move.Code, GeometryOptions.ForC(options), out domino_tile_spot spot));
            return new TileSpot(spot);
        }

        /// <summary>
        /// Ranks every legal move by its chance of winning the match. It takes a million nodes unless told otherwise.
        /// </summary>
        public Advice<Move> Advise(ulong? nodes = null, ulong seed = 0, EquityTable? equity = null) =>
            AdviceSearch(nodes, seed, equity).Conclude();

        /// <summary>
        /// Advice a slice at a time. Without an equity table it first makes one, which takes longer than a frame.
        /// </summary>
        public AdviceSearch<Move> AdviceSearch(ulong? nodes = null, ulong seed = 0, EquityTable? equity = null)
        {
            using var noTable = new domino_equity_table();
            domino_advice_options options = Arguments.Advice(nodes, seed);
            Check(domino_advice_search_new(Handle, equity?.Handle ?? noTable, options, out var search));
            return new AdviceSearch<Move>(search, Move.Of);
        }

        /// <summary>
        /// Throws a <c>SecretException</c> unless the secret is behind the commitment, and gives this round's deal.
        /// </summary>
        public void CheckDeal(string commitment, string secret) =>
            CheckSecret(domino_view_check_deal(Handle, commitment, secret));

        /// <summary>The position as one line, with <c>?</c> for the hidden hands. A round must be in play.</summary>
        public string ToPosition() => Read.Text(Handle, domino_view_to_position);

        /// <summary>The view as one line of JSON.</summary>
        public string ToJson() => Read.Text(Handle, domino_view_to_json);

        /// <summary>The whole scene as text, for a log or a terminal.</summary>
        public override string ToString() => Read.Text((byte[] buffer, nuint capacity, out nuint length) =>
            domino_picture_scene(
                Handle, DOMINO_FORMAT_TEXT, domino_picture_options.Init(), buffer, capacity, out length));

        private domino_state State()
        {
            Check(domino_view_state(Handle, out domino_state state));
            return state;
        }
    }
}
