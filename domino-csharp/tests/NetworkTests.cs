using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using static DominoEngine.Tests.Expect;

namespace DominoEngine.Tests
{
    internal static class NetworkTests
    {
        public static void AClientFollowsAMatch()
        {
            using var server = new Game("blitz", 1);
            using var client = new Client();
            That(client.View() == null && client.FinishedView() == null && client.Revision == 0);
            var told = new List<GameEvent>();
            while (true)
            {
                told.AddRange(client.Apply(server.DeltaSince(client.Revision, 0)));
                using View view = client.View()!;
                using View truth = server.View(0);
                Equal(truth.ToJson(), view.ToJson());
                if (server.ToMove is not int seat) break;
                server.Play(server.LegalMoves()[0].ToString(), seat, client.Revision);
            }
            Same(server.Events(0), told);
            Same(server.Events(0).Select(each => Spelt(each.Tiles)), told.Select(each => Spelt(each.Tiles)));
            using View finished = client.FinishedView()!;
            finished.CheckDeal(server.Commitment(finished.Round), server.Secret(finished.Round));
        }

        public static void ATrickClientFollowsAMatch()
        {
            using var server = new Tricks.Game("tien-gow", 1);
            using var client = new Tricks.Client();
            var told = new List<Tricks.GameEvent>(client.Apply(server.DeltaSince(0, 1)));
            while (server.ToMove is int seat)
            {
                server.Play(server.LegalMoves()[0], seat, client.Revision);
                told.AddRange(client.Apply(server.DeltaSince(client.Revision, 1)));
            }
            Same(server.Events(1), told);
            using Tricks.View finished = client.FinishedView()!;
            Same(server.Winners, finished.Winners);
        }

        public static void ClientsReadTheSavedMessages()
        {
            using var layout = new Client();
            using var tricks = new Tricks.Client();
            That(File.ReadLines("tests/formats/1/deltas.jsonl").Sum(line => layout.Apply(line).Count) > 10);
            That(File.ReadLines("tests/formats/tricks-1/deltas.jsonl").Sum(line => tricks.Apply(line).Count) > 10);
        }

        public static void AMessageMayBeMissedRepeatedOrForAnother()
        {
            using var server = new Game("block", 1);
            using var client = new Client();
            string first = server.DeltaSince(0, 0);
            client.Apply(first);
            Equal(0, client.Apply(first).Count);
            server.Play(server.LegalMoves()[0]);
            ulong missed = server.Revision;
            server.Play(server.LegalMoves()[0]);
            Throws<GapException>(() => client.Apply(server.DeltaSince(missed, 0)));
            Throws<MessageException>(() => client.Apply(server.DeltaSince(0, 1)));
            Throws<MessageException>(() => client.Apply("{"));
            Equal(2, client.Apply(server.DeltaSince(client.Revision, 0)).Count);
            server.Undo();
            GameEvent undone = client.Apply(server.DeltaSince(client.Revision, 0))[0];
            Equal((EventKind.Undone, 1), (undone.Kind, undone.Count));
        }

        public static void AClientReadsAMoveBeforeItIsSent()
        {
            using var server = Game.FromPosition("block; table 6-6 6-3; hands 3-1 5-5 / 6-2; to-move 0", seed: 1);
            using var client = new Client();
            client.Apply(server.DeltaSince(0, 0));
            using View view = client.View()!;
            Equal(view.LegalMoves()[0], view.ReadMove("1-3"));
            Equal("fits-nowhere", Throws<IllegalMoveException>(() => view.ReadMove("5-5")).Code);
        }

        public static void AHostRefusesAMoveOutOfTurnOrStale()
        {
            using var game = Game.FromPosition(PlayTests.Position, seed: 1);
            var outOfTurn = Throws<IllegalMoveException>(() => game.Play("6-6", 1, game.Revision));
            Equal(("not-your-turn", 0), (outOfTurn.Code, outOfTurn.Seat));
            Equal("stale", Throws<IllegalMoveException>(() => game.Play(game.LegalMoves()[0], 0, 0)).Code);
        }

        public static void AMatchCanBeGivenUp()
        {
            using var layout = new Game("block", 1);
            using var tricks = new Tricks.Game("texas-42", 1);
            void Ends(Action ending, OutcomeReason reason, string winners)
            {
                ending();
                Equal((reason, winners), (layout.OutcomeReason, Spelt(layout.Winners)));
                Equal((reason, winners), (tricks.OutcomeReason, Spelt(tricks.Winners)));
                layout.Undo();
                tricks.Undo();
            }

            Ends(() => _ = (layout.Resign(0), tricks.Resign(0)), OutcomeReason.Resigned, "1");
            Ends(() => _ = (layout.Forfeit(1), tricks.Forfeit(1)), OutcomeReason.Forfeited, "0");
            Ends(() => _ = (layout.Abandon(), tricks.Abandon()), OutcomeReason.Abandoned, "");
        }
    }
}
