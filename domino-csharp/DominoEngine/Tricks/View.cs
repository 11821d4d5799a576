using System;
using System.Collections.Generic;
using DominoEngine.Native;
using static DominoEngine.Native.Errors;
using static DominoEngine.Native.Imports;
using static DominoEngine.Native.Values;

namespace DominoEngine.Tricks
{
    /// <summary>
    /// What one observer knows of the current round of a trick game. It holds no hidden tile, and never changes.
    /// </summary>
    public sealed class View : MatchState
    {
        internal View(domino_tricks_view handle) => Handle = handle;

        /// <summary>What is played.</summary>
        public Rules Rules
        {
            get
            {
                Check(domino_tricks_view_rules(Handle, out domino_tricks_rules rules));
                return new Rules(rules);
            }
        }

        /// <summary>Whose view this is.</summary>
        public Observer Observer
        {
            get
            {
                Check(domino_tricks_view_observer(Handle, out int code));
                return Observer.Of(code);
            }
        }

        /// <inheritdoc/>
        public override IReadOnlyList<int> Scores => Read.Numbers(Handle, domino_tricks_view_scores);

        /// <inheritdoc/>
        public override IReadOnlyList<int> Winners => Read.Numbers(Handle, domino_tricks_view_winners);

        /// <summary>How many tiles each seat holds.</summary>
        public IReadOnlyList<int> HandSizes => Read.Numbers(Handle, domino_tricks_view_hand_sizes);

        /// <summary>The tiles that this observer has not seen in this round.</summary>
        public IReadOnlyList<Tile> Unseen => Read.Tiles(Handle, domino_tricks_view_unseen);

        /// <summary>What kind of move is due.</summary>
        public Stage? Stage => (Stage?)OrNull(State().stage);

        /// <summary>The highest bid so far.</summary>
        public (int Seat, int Value, MoveKind Kind)? Bid =>
            State() is { bidder: not DOMINO_NONE } state ? (state.bidder, state.bid, (MoveKind)state.bid_kind) : null;

        /// <summary>The trumps, or nello.</summary>
        public Contract? Contract => (Contract?)OrNull(State().contract);

        /// <summary>The tiles of the set that are trumps; none until the contract has been named.</summary>
        public IReadOnlyList<Tile> Trumps => Read.Tiles(Handle, domino_tricks_view_trumps);

        /// <summary>The widow of Moon, if this observer has seen it.</summary>
        public Tile? Widow
        {
            get
            {
                Check(domino_tricks_view_widow(Handle, out int code));
                return TileOrNull(code);
            }
        }

        /// <summary>The moves of this round.</summary>
        public IReadOnlyList<Turn> Moves =>
            Read.List(Handle, domino_tricks_view_moves, (domino_tricks_turn turn) => new Turn(turn));

        /// <summary>The tricks of this round, the unfinished one last.</summary>
        public IReadOnlyList<Trick> Tricks => Read.Each(0, (nuint)(OrNull(State().trick_count) ?? 0), index =>
        {
            Check(domino_tricks_view_trick(Handle, index, out domino_tricks_trick trick));
            return new Trick(trick);
        });

        /// <summary>How many tricks each seat has taken in this round, or in Tien Gow how many stacks.</summary>
        public IReadOnlyList<int> Taken => Read.Numbers(Handle, domino_tricks_view_taken);

        /// <summary>The points that each side has taken in this round of 42; empty in the other games.</summary>
        public IReadOnlyList<int> Points => Array.FindAll(State().points, points => points != DOMINO_NONE);

        /// <summary>What multiplies the payments to and from the banker of Tien Gow; 1 in the other games.</summary>
        public int Multiplier => State().multiplier;

        /// <summary>How the round on the table ended, if it has.</summary>
        public RoundEnd? RoundEnd => (RoundEnd?)OrNull(State().round_end);

        internal domino_tricks_view Handle { get; }

        private protected override Overview Overview => new(State());

        private protected override Handle Owned => Handle;

        /// <inheritdoc cref="DominoEngine.View.FromText"/>
        public static View FromText(string text)
        {
            Check(domino_tricks_view_from_text(text, out domino_tricks_view view));
            return new View(view);
        }

        /// <inheritdoc cref="DominoEngine.View.Hand()"/>
        public IReadOnlyList<Tile> Hand() => Hand(Observer.OwnSeat)!;

        /// <inheritdoc cref="DominoEngine.View.Hand(int)"/>
        public IReadOnlyList<Tile>? Hand(int seat) => Read.TilesUnlessHidden(Handle, seat, domino_tricks_view_hand);

        /// <summary>The tiles that a seat was dealt, without the widow; null if they are hidden.</summary>
        public IReadOnlyList<Tile>? Dealt(int seat) => Read.TilesUnlessHidden(Handle, seat, domino_tricks_view_dealt);

        /// <summary>The tiles that a seat has shown it does not hold, by failing to follow suit.</summary>
        public IReadOnlyList<Tile> Lacks(int seat) => Read.Tiles(Handle, seat, domino_tricks_view_lacks);

        /// <inheritdoc cref="DominoEngine.View.LegalMoves"/>
        public IReadOnlyList<Move> LegalMoves() =>
            Read.List(Handle, domino_tricks_view_legal_moves, (int code) => Move.Of(code));

        /// <inheritdoc cref="DominoEngine.View.ReadMove"/>
        public Move ReadMove(string notation)
        {
            Check(domino_tricks_view_read_move(Handle, notation, out int code));
            return Move.Of(code);
        }

        /// <inheritdoc cref="DominoEngine.View.Advise"/>
        public Advice<Move> Advise(ulong? nodes = null, ulong seed = 0) => AdviceSearch(nodes, seed).Conclude();

        /// <summary>Advice a slice at a time.</summary>
        public AdviceSearch<Move> AdviceSearch(ulong? nodes = null, ulong seed = 0)
        {
            Check(domino_tricks_advice_search_new(Handle, Arguments.Advice(nodes, seed), out var search));
            return new AdviceSearch<Move>(search, Move.Of);
        }

        /// <inheritdoc cref="DominoEngine.View.CheckDeal"/>
        public void CheckDeal(string commitment, string secret) =>
            CheckSecret(domino_tricks_view_check_deal(Handle, commitment, secret));

        /// <inheritdoc cref="DominoEngine.View.ToJson"/>
        public string ToJson() => Read.Text(Handle, domino_tricks_view_to_json);

        /// <inheritdoc cref="DominoEngine.View.ToString"/>
        public override string ToString() => Read.Text((byte[] buffer, nuint capacity, out nuint length) =>
            domino_tricks_picture_scene(
                Handle, DOMINO_FORMAT_TEXT, domino_picture_options.Init(), buffer, capacity, out length));

        private domino_tricks_state State()
        {
            Check(domino_tricks_view_state(Handle, out domino_tricks_state state));
            return state;
        }
    }
}
