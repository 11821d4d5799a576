using System.Collections.Generic;
using DominoEngine.Native;
using static DominoEngine.Native.Errors;
using static DominoEngine.Native.Imports;
using static DominoEngine.Native.Values;

namespace DominoEngine
{
    /// <summary>
    /// A layout game with every option resolved and checked. It never changes, and needs no disposing.
    /// </summary>
    public sealed class Rules
    {
        internal Rules(domino_rules handle) => Handle = handle;

        /// <summary>
        /// A variant with some options changed, as in <c>("players", 3)</c>. A value is a number, a bool, a tile, a
        /// list of those, null for none, or text such as <c>"5-3,6-1"</c>.
        /// </summary>
        public Rules(string variant, params (string Name, object? Value)[] options)
        {
            using var arguments = new Arguments();
            domino_option[] changes = arguments.Options(options);
            Check(domino_rules_new(variant, changes, (nuint)changes.Length, out domino_rules handle));
            Handle = handle;
        }

        /// <summary>The variant that these rules started from.</summary>
        public VariantInfo Variant
        {
            get
            {
                Check(domino_rules_variant(Handle, out domino_variant variant));
                return new VariantInfo(variant);
            }
        }

        /// <summary>The tiles that are played with.</summary>
        public IReadOnlyList<Tile> Tiles => Read.Tiles(Handle, domino_rules_tiles);

        /// <summary>What a rules file calls these rules. A game does not keep the credits.</summary>
        public string? Title => OrNull(Read.Text(Handle, domino_rules_title));

        /// <summary>Who the rules file says invented them.</summary>
        public string? Author => OrNull(Read.Text(Handle, domino_rules_author));

        /// <summary>What the rules file says about them.</summary>
        public string? Description => OrNull(Read.Text(Handle, domino_rules_description));

        internal domino_rules Handle { get; }

        /// <summary>Every game of this family.</summary>
        public static IReadOnlyList<VariantInfo> Variants() => Read.Each(0, domino_variant_count(), index =>
        {
            Check(domino_variant_get(index, out domino_variant variant));
            return new VariantInfo(variant);
        });

        /// <summary>The options that can be set, which are the same for every layout game.</summary>
        public static IReadOnlyList<OptionInfo> OptionInfo() => Read.Each(0, domino_option_count(), index =>
        {
            Check(domino_option_get(index, out domino_option_info option));
            return new OptionInfo(option, domino_option_takes, domino_option_choices);
        });

        /// <summary>Reads a rules file in JSON or TOML.</summary>
        public static Rules FromText(string text)
        {
            Check(domino_rules_from_text(text, out domino_rules handle));
            return new Rules(handle);
        }

        /// <summary>
        /// The same rules with other credits, for writing a rules file. A title and an author have at most 80
        /// characters, and a description 2000.
        /// </summary>
        public Rules WithCredits(string? title = null, string? author = null, string? description = null)
        {
            Check(domino_rules_with_credits(Handle, title ?? "", author ?? "", description ?? "", out var credited));
            return new Rules(credited);
        }

        /// <summary>The value of an option, as text that sets it to the same value.</summary>
        public string Option(string name) => Read.Text(Handle, name, domino_rules_option);

        /// <summary>The value of an option that is a number, or a switch as 0 or 1; null for none.</summary>
        public int? Number(string name)
        {
            Check(domino_rules_number(Handle, name, out int number));
            return OrNull(number);
        }

        /// <summary>These rules in plain English. The wording may change between releases.</summary>
        public IReadOnlyList<(string Heading, string Text)> HowToPlay() =>
            Read.Sections(Handle, domino_rules_headings, domino_rules_how_to_play);

        /// <summary>The rules file in JSON.</summary>
        public string ToJson() => Read.Text(Handle, domino_rules_to_json);

        /// <summary>The rules file in TOML.</summary>
        public string ToToml() => Read.Text(Handle, domino_rules_to_toml);

        /// <summary>The variant and the options that differ from it, as in <c>froggy players=3</c>.</summary>
        public override string ToString() => Read.Text(Handle, domino_rules_to_text);
    }
}
