using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Runtime.InteropServices;
using System.Security.Cryptography;
using static DominoEngine.Native.Errors;

namespace DominoEngine.Native
{
    /// <summary>Builds the arguments that hold pointers, and keeps what they point at in place for one call.</summary>
    internal sealed class Arguments : IDisposable
    {
        private const int KeyLength = 32;

        private readonly List<GCHandle> pins = new();

        internal static byte[] RandomBytes(int count)
        {
            var bytes = new byte[count];
            using var generator = RandomNumberGenerator.Create();
            generator.GetBytes(bytes);
            return bytes;
        }

        internal static int[] Codes(IEnumerable<Tile> tiles, string name) =>
            Given(tiles, name).Select(tile => tile.Code).ToArray();

        internal static domino_advice_options Advice(ulong? nodes, ulong seed)
        {
            var options = domino_advice_options.Init();
            options.nodes = nodes ?? 0;
            options.seed = seed;
            return options;
        }

        internal IntPtr[] Names(IEnumerable<string> names) =>
            Given(names, nameof(names)).Select(name => Text(name, nameof(name))).ToArray();

        internal domino_option[] Options((string Name, object? Value)[] options) =>
            Array.ConvertAll(Given(options, nameof(options)), option => new domino_option
            {
                name = Text(option.Name, "option's name"),
                value = Text(Spell(option.Value), "option's value"),
            });

        internal domino_game_options Start(ulong? seed, byte[]? key, bool manual, IEnumerable<int>? scores)
        {
            if (new[] { seed != null, key != null, manual }.Count(given => given) > 1)
            {
                throw new DominoException("give only one of seed, key and manual");
            }
            if (key != null && key.Length != KeyLength)
            {
                throw new DominoException($"a key has {KeyLength} bytes, not {key.Length}");
            }
            var options = domino_game_options.Init();
            options.seed = seed ?? 0;
            options.manual = manual;
            if (seed == null && !manual)
            {
                options.key = Pin(key ?? RandomBytes(KeyLength));
                options.key_length = KeyLength;
            }
            if (scores?.ToArray() is int[] start)
            {
                options.scores = Pin(start);
                options.score_count = (nuint)start.Length;
            }
            return options;
        }

        internal domino_deal Deal(
            IEnumerable<IEnumerable<Tile>> hands, IEnumerable<Tile>? boneyard, Tile? starter, int? leader)
        {
            domino_tiles[] dealt = Given(hands, nameof(hands)).Select(hand => Tiles(hand, nameof(hands))).ToArray();
            var deal = domino_deal.Init();
            deal.hands = Pin(dealt);
            deal.hand_count = (nuint)dealt.Length;
            deal.boneyard = Tiles(boneyard ?? Array.Empty<Tile>(), nameof(boneyard));
            deal.has_starter = starter != null;
            deal.starter = starter?.Code ?? 0;
            deal.has_leader = leader != null;
            deal.leader = leader ?? 0;
            return deal;
        }

        public void Dispose()
        {
            foreach (GCHandle pin in pins) pin.Free();
            pins.Clear();
        }

        /// <summary>An option's value as the library reads it, in any culture.</summary>
        private static string Spell(object? value) => value switch
        {
            string text => text,
            IEnumerable items => string.Join(",", items.Cast<object?>().Select(SpellItem)),
            _ => SpellItem(value),
        };

        private static string SpellItem(object? value) => value switch
        {
            null => "none",
            bool on => on ? "true" : "false",
            _ => Convert.ToString(value, CultureInfo.InvariantCulture),
        };

        private IntPtr Text(string text, string name) => Pin(Utf8.Encode(text, name));

        private domino_tiles Tiles(IEnumerable<Tile> tiles, string name)
        {
            int[] codes = Codes(tiles, name);
            return new domino_tiles { tiles = Pin(codes), count = (nuint)codes.Length };
        }

        private IntPtr Pin(Array items)
        {
            var pin = GCHandle.Alloc(items, GCHandleType.Pinned);
            pins.Add(pin);
            return pin.AddrOfPinnedObject();
        }
    }
}
