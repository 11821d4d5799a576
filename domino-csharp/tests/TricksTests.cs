using System.Linq;
using static DominoEngine.Tests.Expect;

namespace DominoEngine.Tests
{
    internal static class TricksTests
    {
        public static void AViewFollowsAnAuctionAndATrick()
        {
            using var game = new Tricks.Game("texas-42", 1);
            using Tricks.View start = game.View(0);
            Equal((Tricks.Stage.Auction, null, null), (start.Stage, start.Bid, start.Contract));
            Equal("2-0 2-1 3-0 4-2 6-1 6-4 6-6", Spelt(start.Hand()));
            Equal(null, start.Hand(1));
            foreach (string move in "bid:31 pass pass pass trump:6 6-6".Split(' ')) game.Play(move);
            for (int seat = 1; seat < 4; seat++) game.Play(game.LegalMoves()[0]);

            using Tricks.View view = game.View(0);
            Equal((0, 31, Tricks.MoveKind.Bid), view.Bid);
            Equal((Tricks.Contract.Sixes, 7), (view.Contract, view.Trumps.Count));
            Tricks.Trick trick = view.Tricks.Single();
            Equal((0, true), (trick.Winner, trick.Complete));
            Equal("0 1 2 3", Spelt(trick.Moves.Select(turn => turn.Seat)));
            Same(game.Moves.Skip(5), trick.Moves.Select(turn => turn.Move));
            Same(game.Moves, view.Moves.Select(turn => turn.Move));
            Equal($"{trick.Worth} 0", Spelt(view.Points));
            Equal("1 0 0 0", Spelt(view.Taken));
            Tricks.GameEvent last = game.Events(null)[^1];
            Equal((Tricks.EventKind.TrickTaken, 0, trick.Worth), (last.Kind, last.Seat, last.Worth));
            Equal((null, null), (last.Tiles, last.TileCount));
        }

        public static void OnlyTheBidderSeesTheWidow()
        {
            using var game = new Tricks.Game("moon", 1);
            int bidder = game.ToMove!.Value;
            foreach (string move in "bid:4 pass pass".Split(' ')) game.Play(move);
            using Tricks.View own = game.View(bidder);
            using Tricks.View other = game.View((bidder + 1) % 3);
            Equal(own.Hand().Except(own.Dealt(bidder)!).Single(), own.Widow);
            Equal((null, Tricks.Stage.Discard), (other.Widow, other.Stage));
            Equal(Tricks.MoveKind.Down, own.ReadMove($"down:{own.Widow}").Kind);
        }

        public static void ASplitIsHiddenFromOtherSeats()
        {
            using var game = new Tricks.Game("pai-gow", 1);
            int seat = game.ToMove!.Value;
            Tricks.Move split = game.LegalMoves()[0];
            Equal(split, game.Play(split)[0].Move);
            Equal((Tricks.MoveKind.Split, 4), (split.Kind, split.Tiles!.Count));
            Tricks.Move seen = game.Events(Observer.Spectator)[^1].Move!.Value;
            Equal(("?+?/?+?", null, 4), (seen.ToString(), seen.Tiles, seen.TileCount));
            var deals = game.Events(seat).Where(each => each.Kind == Tricks.EventKind.Dealt);
            That(deals.All(deal => deal.TileCount == 4 && (deal.Tiles != null) == (deal.Seat == seat)));
        }

        public static void FilesAndHistoryKeepAMatch()
        {
            using var game = new Tricks.Game("moon", 1) { Names = new[] { "N", "E", "W" }, HostData = "table 4" };
            while (game.Round == 1) game.Play(game.LegalMoves()[^1]);
            using var loaded = Tricks.Game.FromText(game.ToTranscript());
            Equal(game.ToJson(), loaded.ToJson());
            Equal(("N E W", "table 4"), (Spelt(loaded.Names), loaded.HostData));
            using Tricks.View ended = game.ViewAfterRound(1, 2);
            That(ended.RoundEnd != null);
            ended.CheckDeal(game.Commitment(1), game.Secret(1));
            using Tricks.Game before = game.AfterMoves(game.Moves.Count - 1);
            game.Undo();
            Same(before.Moves, game.Moves);
            using var sheet = Tricks.View.FromText(game.ToScoresheet(2));
            Equal(2, sheet.Observer.Seat);
        }

        public static void ChineseTilesHaveNames()
        {
            var heaven = new Tricks.ChineseTile(new Tile(6, 6));
            Equal(("Heaven", "天", 6, true), (heaven.Name, heaven.Characters, heaven.RedPips, heaven.Civil));
            int supreme = Tricks.ChineseTile.Strength(new Tile(2, 1), new Tile(4, 2));
            That(supreme > Tricks.ChineseTile.Strength(new Tile(6, 6), new Tile(6, 6)));
        }
    }
}
