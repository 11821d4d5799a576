using System;
using System.Collections.Generic;
using DominoEngine.Native;
using static DominoEngine.Native.Errors;
using static DominoEngine.Native.Imports;
using static DominoEngine.Native.Values;

namespace DominoEngine.Tricks
{
    /// <summary>
    /// A match of a trick game, with its full history. It is the referee: it knows every hand, and so do its saved
    /// form and the events that its steps return. Give a player only <c>View(seat)</c>, <c>Events(seat)</c> or
    /// <c>DeltaSince</c>.
    /// </summary>
    public sealed partial class Game : MatchState
    {
        private readonly domino_tricks_game handle;

        private Game(domino_tricks_game handle) => this.handle = handle;

        /// <summary>Starts a match. With no seed or key, and unless it is manual, it takes a random key.</summary>
        /// <param name="rules">What is played.</param>
        /// <param name="seed">Gives the same deals in every language. Players can guess a small one.</param>
        /// <param name="key">32 secret bytes, in place of a seed.</param>
        /// <param name="manual">Whether the host supplies each deal.</param>
        /// <param name="scores">The scores to start from, by side.</param>
        public Game(
            Rules rules, ulong? seed = null, byte[]? key = null, bool manual = false, IEnumerable<int>? scores = null)
        {
            using var arguments = new Arguments();
            domino_game_options start = arguments.Start(seed, key, manual, scores);
            Check(domino_tricks_game_new_with(Given(rules, nameof(rules)).Handle, start, out handle));
        }

        /// <summary>Starts a match of a variant as it stands in the catalogue.</summary>
        public Game(string variant, ulong? seed = null) : this(new Rules(variant), seed) { }

        /// <summary>What is played.</summary>
        public Rules Rules
        {
            get
            {
                Check(domino_tricks_game_rules(handle, out domino_tricks_rules rules));
                return new Rules(rules);
            }
        }

        /// <inheritdoc/>
        public override IReadOnlyList<int> Scores => Read.Numbers(handle, domino_tricks_game_scores);

        /// <inheritdoc/>
        public override IReadOnlyList<int> Winners => Read.Numbers(handle, domino_tricks_game_winners);

        /// <inheritdoc cref="DominoEngine.Game.Moves"/>
        public IReadOnlyList<Move> Moves => Read.List(handle, domino_tricks_game_moves, (int code) => Move.Of(code));

        /// <inheritdoc cref="DominoEngine.Game.EventCount"/>
        public int EventCount
        {
            get
            {
                Check(domino_tricks_game_event_count(handle, out nuint count));
                return (int)count;
            }
        }

        private protected override Overview Overview
        {
            get
            {
                Check(domino_tricks_game_state(handle, out domino_tricks_state state));
                return new Overview(state);
            }
        }

        private protected override Handle Owned => handle;

        /// <inheritdoc cref="DominoEngine.Game.FromText"/>
        public static Game FromText(string text)
        {
            Check(domino_tricks_game_from_text(text, out domino_tricks_game game));
            return new Game(game);
        }

        /// <inheritdoc cref="DominoEngine.Game.LegalMoves"/>
        public IReadOnlyList<Move> LegalMoves() =>
            Read.List(handle, domino_tricks_game_legal_moves, (int code) => Move.Of(code));

        /// <inheritdoc cref="DominoEngine.Game.ReadMove"/>
        public Move ReadMove(string notation)
        {
            Check(domino_tricks_game_read_move(handle, notation, out int code));
            return Move.Of(code);
        }

        /// <inheritdoc cref="DominoEngine.Game.Play(DominoEngine.Move)"/>
        public IReadOnlyList<GameEvent> Play(Move move) =>
            Step(() => Check(domino_tricks_game_play(handle, move.Code)));

        /// <inheritdoc cref="DominoEngine.Game.Play(string)"/>
        public IReadOnlyList<GameEvent> Play(string notation) =>
            Step(() => Check(domino_tricks_game_play(handle, ReadMove(notation).Code)));

        /// <summary>Supplies the deal of a manual game: full hands, and in round 1 the leader.</summary>
        public IReadOnlyList<GameEvent> Deal(IEnumerable<IEnumerable<Tile>> hands, int? leader = null)
        {
            using var arguments = new Arguments();
            domino_deal deal = arguments.Deal(hands, null, null, leader);
            return Step(() => CheckDeal(domino_tricks_game_deal(handle, deal)));
        }

        /// <summary>Takes back the last move, with any deal that followed by itself.</summary>
        public void Undo() => CheckHistory(domino_tricks_game_undo(handle));

        /// <inheritdoc cref="DominoEngine.Game.View"/>
        public View View(Observer observer)
        {
            Check(domino_tricks_game_view(handle, observer.Code, out domino_tricks_view view));
            return new View(view);
        }

        /// <inheritdoc cref="DominoEngine.Game.ViewAfterRound"/>
        public View ViewAfterRound(int round, Observer observer)
        {
            CheckHistory(domino_tricks_game_view_after_round(handle, round, observer.Code, out var view));
            return new View(view);
        }

        /// <inheritdoc cref="DominoEngine.Game.Events"/>
        public IReadOnlyList<GameEvent> Events(Observer observer, int first = 0)
        {
            int viewer = observer.Code;
            lock (handle)
            {
                return Read.Each(Size(first, nameof(first)), (nuint)EventCount, index => Event(index, viewer));
            }
        }

        /// <inheritdoc cref="DominoEngine.Game.AfterMoves"/>
        public Game AfterMoves(int count)
        {
            CheckHistory(domino_tricks_game_after_moves(handle, Size(count, nameof(count)), out var game));
            return new Game(game);
        }

        /// <inheritdoc cref="DominoEngine.Game.Copy"/>
        public Game Copy()
        {
            Check(domino_tricks_game_copy(handle, out domino_tricks_game game));
            return new Game(game);
        }

        /// <inheritdoc cref="DominoEngine.Game.ToJson"/>
        public string ToJson() => Read.Text(handle, domino_tricks_game_to_json);

        /// <inheritdoc cref="DominoEngine.Game.ToTranscript"/>
        public string ToTranscript() => Read.Text(handle, domino_tricks_game_to_transcript);

        /// <summary>The transcript through one seat's eyes, which <c>View.FromText</c> reads.</summary>
        public string ToScoresheet(int seat) =>
            Read.Text(handle, ((Observer)seat).Code, domino_tricks_game_to_scoresheet);

        private IReadOnlyList<GameEvent> Step(Action step)
        {
            lock (handle)
            {
                int first = EventCount;
                step();
                return Events(Observer.Referee, first);
            }
        }

        private GameEvent Event(nuint index, int viewer)
        {
            Check(domino_tricks_game_event(handle, index, viewer, out domino_tricks_event happened));
            return new GameEvent(happened, Read.Text(handle, index, viewer, domino_tricks_game_event_to_text));
        }
    }
}
