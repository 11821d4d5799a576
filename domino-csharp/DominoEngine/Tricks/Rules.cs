using System.Collections.Generic;
using System.Linq;
using DominoEngine.Native;
using static DominoEngine.Native.Errors;
using static DominoEngine.Native.Imports;
using static DominoEngine.Native.Values;

namespace DominoEngine.Tricks
{
    /// <summary>
    /// A trick game with every option resolved and checked. It never changes, and needs no disposing.
    /// </summary>
    public sealed class Rules
    {
        internal Rules(domino_tricks_rules handle) => Handle = handle;

        /// <inheritdoc cref="DominoEngine.Rules(string, System.ValueTuple{string, object}[])"/>
        public Rules(string variant, params (string Name, object? Value)[] options)
        {
            using var arguments = new Arguments();
            domino_option[] changes = arguments.Options(options);
            Check(domino_tricks_rules_new(variant, changes, (nuint)changes.Length, out domino_tricks_rules handle));
            Handle = handle;
        }

        /// <inheritdoc cref="DominoEngine.Rules.Variant"/>
        public VariantInfo Variant
        {
            get
            {
                Check(domino_tricks_rules_variant(Handle, out domino_variant variant));
                return new VariantInfo(variant);
            }
        }

        /// <summary>The tiles that are played with. One that the set has twice is listed twice.</summary>
        public IReadOnlyList<Tile> Tiles => Read.Tiles(Handle, domino_tricks_rules_tiles);

        /// <summary>Whether the set is the Chinese one, which alone has some tiles twice.</summary>
        public bool IsChinese => Tiles.Distinct().Count() < Tiles.Count;

        /// <inheritdoc cref="DominoEngine.Rules.Title"/>
        public string? Title => OrNull(Read.Text(Handle, domino_tricks_rules_title));

        /// <inheritdoc cref="DominoEngine.Rules.Author"/>
        public string? Author => OrNull(Read.Text(Handle, domino_tricks_rules_author));

        /// <inheritdoc cref="DominoEngine.Rules.Description"/>
        public string? Description => OrNull(Read.Text(Handle, domino_tricks_rules_description));

        internal domino_tricks_rules Handle { get; }

        /// <inheritdoc cref="DominoEngine.Rules.Variants"/>
        public static IReadOnlyList<VariantInfo> Variants() => Read.Each(0, domino_tricks_variant_count(), index =>
        {
            Check(domino_tricks_variant_get(index, out domino_variant variant));
            return new VariantInfo(variant);
        });

        /// <inheritdoc cref="DominoEngine.Rules.FromText"/>
        public static Rules FromText(string text)
        {
            Check(domino_tricks_rules_from_text(text, out domino_tricks_rules handle));
            return new Rules(handle);
        }

        /// <inheritdoc cref="DominoEngine.Rules.WithCredits"/>
        public Rules WithCredits(string? title = null, string? author = null, string? description = null)
        {
            Check(domino_tricks_rules_with_credits(
                Handle, title ?? "", author ?? "", description ?? "", out var credited));
            return new Rules(credited);
        }

        /// <summary>The options that can be set on this variant.</summary>
        public IReadOnlyList<OptionInfo> OptionInfo()
        {
            string[] own = Read.Names(Handle, domino_tricks_rules_options);
            OptionInfo[] all = Read.Each(0, domino_tricks_option_count(), index =>
            {
                Check(domino_tricks_option_get(index, out domino_option_info option));
                return new OptionInfo(option, domino_tricks_option_takes, domino_tricks_option_choices);
            });
            return all.Where(option => own.Contains(option.Name)).ToArray();
        }

        /// <inheritdoc cref="DominoEngine.Rules.Option"/>
        public string Option(string name) => Read.Text(Handle, name, domino_tricks_rules_option);

        /// <inheritdoc cref="DominoEngine.Rules.Number"/>
        public int? Number(string name)
        {
            Check(domino_tricks_rules_number(Handle, name, out int number));
            return OrNull(number);
        }

        /// <inheritdoc cref="DominoEngine.Rules.HowToPlay"/>
        public IReadOnlyList<(string Heading, string Text)> HowToPlay() =>
            Read.Sections(Handle, domino_tricks_rules_headings, domino_tricks_rules_how_to_play);

        /// <inheritdoc cref="DominoEngine.Rules.ToJson"/>
        public string ToJson() => Read.Text(Handle, domino_tricks_rules_to_json);

        /// <inheritdoc cref="DominoEngine.Rules.ToToml"/>
        public string ToToml() => Read.Text(Handle, domino_tricks_rules_to_toml);

        /// <summary>The variant and the options that differ from it, as in <c>texas-42 contracts=nello</c>.</summary>
        public override string ToString() => Read.Text(Handle, domino_tricks_rules_to_text);
    }
}
