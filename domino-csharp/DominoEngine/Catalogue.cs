using System;
using System.Collections.Generic;
using DominoEngine.Native;
using static DominoEngine.Native.Values;

namespace DominoEngine
{
    /// <summary>A named game.</summary>
    public sealed class VariantInfo
    {
        internal VariantInfo(domino_variant variant)
        {
            Name = Utf8.Decode(variant.name);
            Title = Utf8.Decode(variant.title);
            Summary = Utf8.Decode(variant.summary);
            Inventor = Utf8.Decode(variant.inventor);
            Base = OrNull(Utf8.Decode(variant.@base));
            Region = Utf8.Decode(variant.region);
        }

        /// <summary>The name used in code and files, as in <c>fives-and-threes</c>.</summary>
        public string Name { get; }

        /// <summary>The name to show people.</summary>
        public string Title { get; }

        /// <summary>The game in one sentence.</summary>
        public string Summary { get; }

        /// <summary>Who invented it, or <c>traditional</c>.</summary>
        public string Inventor { get; }

        /// <summary>The name of the variant that this one is a twist on.</summary>
        public string? Base { get; }

        /// <summary>Where it is played, as in <c>Caribbean</c>; or <c>Worldwide</c>, or <c>Invented</c>.</summary>
        public string Region { get; }

        /// <inheritdoc cref="Name"/>
        public override string ToString() => Name;
    }

    /// <summary>An option of the rules, for a menu.</summary>
    public sealed class OptionInfo
    {
        internal OptionInfo(domino_option_info option, Fill<string, byte> takes, Fill<string, IntPtr> choices)
        {
            Name = Utf8.Decode(option.name);
            Help = Utf8.Decode(option.help);
            Takes = Read.Text(Name, takes);
            Choices = Read.Names(Name, choices);
        }

        /// <summary>Its name, as in <c>hand_size</c>.</summary>
        public string Name { get; }

        /// <summary>What it means, in a sentence.</summary>
        public string Help { get; }

        /// <summary>Its values, in words.</summary>
        public string Takes { get; }

        /// <summary>The names that it takes, if it is a choice among names.</summary>
        public IReadOnlyList<string> Choices { get; }
    }
}
