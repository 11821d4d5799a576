using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text;
using static DominoEngine.Tests.Expect;

namespace DominoEngine.Tests
{
    internal static class ConformanceTests
    {
        public static void EveryCaseIsPlayed()
        {
            var lines = new List<string[]>();
            int played = 0;
            foreach (string[] fields in File.ReadLines(Program.CasesPath).Select(line => line.Split('\t')))
            {
                lines.Add(fields);
                if (fields[0] != "winners") continue;
                Play(lines);
                lines.Clear();
                played++;
            }
            string[] files = Directory.GetFiles("tests/cases", "*.jsonl", SearchOption.AllDirectories);
            Equal(files.Sum(file => File.ReadAllLines(file).Length), played);
            Console.WriteLine($"{played} conformance cases passed");
        }

        public static void ASeedGivesTheFileOfEveryOtherLanguage()
        {
            string[] rows = File.ReadLines("tests/formats/1/checksums.txt").Where(row => row[0] != '#').ToArray();
            That(rows.Length >= 30);
            foreach (string[] row in rows.Select(row => row.Split(' ')))
            {
                using var game = new Game(row[0], (ulong)Number(row[1]));
                for (int moves = 0; moves < 200 && !game.IsOver; moves++)
                {
                    game.Play(game.LegalMoves().OrderBy(move => move.ToString(), StringComparer.Ordinal).First());
                }
                Equal($"{row[0]} {row[2]}", $"{row[0]} {Crc32(game.ToJson()):x8}");
            }
        }

        private static void Play(List<string[]> lines)
        {
            string[] head = lines[0];
            try
            {
                using MatchState game = head[0] == "tricks"
                    ? new Tricks.Game(Tricks.Rules.FromText(head[2]), manual: true, scores: Numbers(head[3]))
                    : new Game(Rules.FromText(head[2]), manual: true, scores: Numbers(head[3]));
                foreach (string[] step in lines.GetRange(1, lines.Count - 2))
                {
                    if (step[0] == "deal") Deal(game, step);
                    else if (step[0] == "roll") ((Game)game).Roll(Numbers(step[1])[0], Numbers(step[1])[1]);
                    else Move(game, step);
                }
                Same(Numbers(lines[^1][1]), game.Winners);
            }
            catch (Exception failure)
            {
                throw new InvalidOperationException($"in the case {head[1]}", failure);
            }
        }

        private static void Deal(MatchState game, string[] step)
        {
            int? leader = step[1] == "" ? null : Number(step[1]);
            Tile? starter = step[2] == "" ? null : Tile.Parse(step[2]);
            var hands = step.Skip(4).Select(Tile.ParseList);
            if (game is Game layout) layout.Deal(hands, Tile.ParseList(step[3]), starter, leader);
            else ((Tricks.Game)game).Deal(hands, leader);
        }

        private static void Move(MatchState game, string[] step)
        {
            Equal(Number(step[1]), game.ToMove);
            string[] legal = step[2].Split(' ');
            if (game is Game layout)
            {
                SameInAnyOrder(legal.Select(DominoEngine.Move.Parse), layout.LegalMoves());
                layout.Play(DominoEngine.Move.Parse(step[3]));
            }
            else
            {
                var tricks = (Tricks.Game)game;
                SameInAnyOrder(legal.Select(Tricks.Move.Parse), tricks.LegalMoves());
                tricks.Play(Tricks.Move.Parse(step[3]));
            }
            Same(Numbers(step[4]), game.Scores);
        }

        private static void SameInAnyOrder<T>(IEnumerable<T> expected, IReadOnlyList<T> found)
        {
            var wanted = new HashSet<T>(expected);
            if (wanted.Count != found.Count || !wanted.SetEquals(found)) Same(wanted, found);
        }

        private static int Number(string text) => int.Parse(text, CultureInfo.InvariantCulture);

        private static int[] Numbers(string text) =>
            Array.ConvertAll(text.Split(' ', StringSplitOptions.RemoveEmptyEntries), Number);

        private static uint Crc32(string text)
        {
            uint crc = uint.MaxValue;
            foreach (byte each in Encoding.UTF8.GetBytes(text))
            {
                crc ^= each;
                for (int bit = 0; bit < 8; bit++) crc = (crc >> 1) ^ ((crc & 1) * 0xEDB88320);
            }
            return ~crc;
        }
    }
}
