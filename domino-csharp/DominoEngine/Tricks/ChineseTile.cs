using DominoEngine.Native;
using static DominoEngine.Native.Errors;
using static DominoEngine.Native.Imports;

namespace DominoEngine.Tricks
{
    /// <summary>The names and the look of a tile of the Chinese set.</summary>
    public sealed class ChineseTile
    {
        private readonly domino_tricks_chinese_tile data;

        /// <summary>Looks a tile up. It must have no blank, and no number above 6.</summary>
        public ChineseTile(Tile tile) => Check(domino_tricks_chinese_get(tile.Code, out data));

        /// <summary>Its English name, as in <c>Heaven</c>.</summary>
        public string Name => Utf8.Decode(data.name);

        /// <summary>Its Chinese name, in traditional characters.</summary>
        public string Characters => Utf8.Decode(data.characters);

        /// <summary>How many of its pips are red.</summary>
        public int RedPips => data.red_pips;

        /// <summary>Whether it is one of the eleven that the set has twice. The other ten are military.</summary>
        public bool Civil => data.civil;

        /// <summary>The strength of a Pai Gow hand. The higher wins, and the numbers mean nothing else.</summary>
        public static int Strength(Tile first, Tile second)
        {
            Check(domino_tricks_chinese_strength(first.Code, second.Code, out int strength));
            return strength;
        }
    }
}
