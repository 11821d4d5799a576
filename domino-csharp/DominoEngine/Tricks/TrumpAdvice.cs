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
        private const int TrumpCount = 9;

        private TrumpAdvice(domino_tricks_trump_advice advice)
        {
            Contract = (Contract)advice.contract;
            Points = new Estimate(advice.points);
            Chances = Enumerable.Range(LowestBid, advice.chances.Length)
                .ToDictionary(bid => bid, bid => new Estimate(advice.chances[bid - LowestBid]));
        }

        /// <summary>The trumps.</summary>
        public Contract Contract { get; }

        /// <summary>The points that the bidder's side takes.</summary>
        public Estimate Points { get; }

        /// <summary>The chance of making each bid from 30 to 42.</summary>
        public IReadOnlyDictionary<int, Estimate> Chances { get; }

        /// <summary>
        /// Rates seven tiles under each trump, the likeliest to make 30 first. It plays out 2,500 deals unless told
        /// otherwise.
        /// </summary>
        public static IReadOnlyList<TrumpAdvice> AdviseHand(IEnumerable<Tile> hand, uint? deals = null, ulong seed = 0)
        {
            int[] tiles = Arguments.Codes(hand, nameof(hand));
            Check(domino_tricks_hand_advice_new(tiles, (nuint)tiles.Length, deals ?? 0, seed, out var advice));
            using (advice)
            {
                return Read.Each(0, TrumpCount, index =>
                {
                    Check(domino_tricks_hand_advice_trump(advice, index, out domino_tricks_trump_advice trump));
                    return new TrumpAdvice(trump);
                });
            }
        }
    }
}
