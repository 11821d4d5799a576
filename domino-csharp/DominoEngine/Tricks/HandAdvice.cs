using System;
using System.Collections.Generic;
using System.Linq;
using DominoEngine.Native;
using static DominoEngine.Native.Errors;
using static DominoEngine.Native.Imports;

namespace DominoEngine.Tricks
{
    /// <summary>How a hand of Texas 42 fares under one trump.</summary>
    public sealed class TrumpAdvice
    {
        private const int LowestBid = 30;

        private readonly domino_tricks_trump_advice data;

        internal TrumpAdvice(domino_tricks_trump_advice data) => this.data = data;

        /// <summary>The trumps.</summary>
        public Contract Contract => (Contract)data.contract;

        /// <summary>The points that the bidder's side takes.</summary>
        public Estimate Points => new(data.points);

        /// <summary>The chance of making a bid of 30 or more. One above 42 has the chance of 42.</summary>
        public Estimate Chance(int bid) => bid >= LowestBid
            ? new Estimate(data.chances[Math.Min(bid - LowestBid, data.chances.Length - 1)])
            : throw new DominoException($"a bid must be {LowestBid} or more, not {bid}");
    }

    /// <summary>How a hand of Texas 42 that has won the auction fares under each trump.</summary>
    public sealed class HandAdvice
    {
        private const int TrumpCount = 9;

        private readonly string table;

        /// <summary>Rates seven tiles. It plays out 2,500 deals unless told otherwise.</summary>
        public HandAdvice(IEnumerable<Tile> hand, uint? deals = null, ulong seed = 0)
        {
            int[] tiles = Arguments.Codes(hand, nameof(hand));
            Check(domino_tricks_hand_advice_new(tiles, (nuint)tiles.Length, deals ?? 0, seed, out var advice));
            using (advice)
            {
                table = Read.Text(advice, domino_tricks_hand_advice_to_text);
                Trumps = Read.Each(0, TrumpCount, index =>
                {
                    Check(domino_tricks_hand_advice_trump(advice, index, out domino_tricks_trump_advice trump));
                    return new TrumpAdvice(trump);
                });
            }
        }

        /// <summary>The nine trumps, the likeliest to make 30 first.</summary>
        public IReadOnlyList<TrumpAdvice> Trumps { get; }

        /// <summary>The trump that is likeliest to make a bid.</summary>
        public TrumpAdvice Best(int bid) => Trumps.OrderByDescending(trump => trump.Chance(bid).Value).First();

        /// <summary>A table with a line for each trump.</summary>
        public override string ToString() => table;
    }
}
