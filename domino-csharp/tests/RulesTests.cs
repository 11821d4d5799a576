using System;
using System.Linq;
using static DominoEngine.Tests.Expect;

namespace DominoEngine.Tests
{
    internal static class RulesTests
    {
        public static void OptionsTakeEveryKindOfValue()
        {
            var rules = new Rules(
                "draw",
                ("players", 4),
                ("teams", true),
                ("handSize", "5"),
                ("wild", new[] { new Tile(3, 5), new Tile(6, 1) }),
                ("target", null),
                ("rounds", 3));
            Equal(4, rules.Number("players"));
            Equal("true", rules.Option("teams"));
            Equal(5, rules.Number("hand_size"));
            Equal("5-3,6-1", rules.Option("wild"));
            Equal(null, rules.Number("target"));
            Equal(28, rules.Tiles.Count);
            Equal(rules.ToString(), Rules.FromText(rules.ToToml()).ToString());
            Equal(rules.ToJson(), Rules.FromText(rules.ToJson()).ToJson());
        }

        public static void AFileHasCredits()
        {
            var rules = Rules.FromText("variant = \"block\"\ntitle = \"Dominó 天九\"\nauthor = \"the club\"");
            Equal("Dominó 天九", rules.Title);
            Equal("the club", rules.Author);
            Equal(null, rules.Description);
        }

        public static void CreditsAreWrittenToAFile()
        {
            var layout = Rules.FromText(new Rules("block").WithCredits("Sevens", description: "Two\nlines").ToToml());
            Equal(("Sevens", null, "Two\nlines"), (layout.Title, layout.Author, layout.Description));
            var tricks = Tricks.Rules.FromText(new Tricks.Rules("moon").WithCredits("Half Moon", "the club").ToJson());
            Equal(("Half Moon", "the club", null), (tricks.Title, tricks.Author, tricks.Description));
            Throws<RulesException>(() => layout.WithCredits(new string('a', 81)), "80");
            Throws<RulesException>(() => tricks.WithCredits(author: new string('a', 81)), "80");
        }

        public static void AGameOfTheOtherFamilyIsPointedTo()
        {
            Throws<RulesException>(() => _ = new Rules("texas-42"), "DominoEngine.Tricks in C#");
            Throws<RulesException>(() => _ = new Tricks.Rules("block"), "DominoEngine in C#");
        }

        public static void EveryVariantIsListedAndExplained()
        {
            That(Rules.Variants().Count >= 56);
            foreach (VariantInfo variant in Rules.Variants())
            {
                var rules = new Rules(variant.Name);
                Equal(variant.Title, rules.Variant.Title);
                That(rules.HowToPlay().Any(section => section.Heading == "Winning" && section.Text != ""));
            }
            VariantInfo block = new Rules("block").Variant;
            Equal(("traditional", "Worldwide", null), (block.Inventor, block.Region, block.Base));
            That(Rules.OptionInfo().Single(option => option.Name == "layout").Choices.Contains("spinner"));
        }

        public static void TrickGamesHaveOptionsOfTheirOwn()
        {
            Equal("texas-42 moon tien-gow pai-gow", Spelt(Tricks.Rules.Variants().Select(variant => variant.Name)));
            var moon = new Tricks.Rules("moon");
            Equal("players target rounds overtricks", Spelt(moon.OptionInfo().Select(option => option.Name)));
            var rules = new Tricks.Rules("42", ("contracts", new[] { "nello", "plunge" }), ("scoring", "points"));
            Equal("nello,plunge", rules.Option("contracts"));
            Equal(250, rules.Number("target"));
            Equal(rules.ToJson(), Tricks.Rules.FromText(rules.ToToml()).ToJson());
            That(rules.HowToPlay().Any(section => section.Text.Contains("250", StringComparison.Ordinal)));
            Equal(32, new Tricks.Rules("pai-gow").Tiles.Count);
            var chinese = Tricks.Rules.Variants().Where(variant => new Tricks.Rules(variant.Name).IsChinese);
            Equal("tien-gow pai-gow", Spelt(chinese));
        }

        public static void TilesAndMovesHaveParts()
        {
            var tile = Tile.Parse("[4|6]");
            Equal((6, 4, 10, false, 25), (tile.High, tile.Low, tile.Pips, tile.IsDouble, tile.Code));
            That(tile == new Tile(4, 6) && tile != default);
            var move = Move.Parse("3-5@R");
            Equal((new Tile(5, 3), "R", 3, 5), (move.Tile, move.End, move.Touching, move.Showing));
            Equal(null, Move.Parse("6-3").End);
            Equal(null, Move.Draw.Tile);
            That(Move.Parse("pass") == Move.Pass && Move.Pass != Move.Draw);
        }
    }
}
