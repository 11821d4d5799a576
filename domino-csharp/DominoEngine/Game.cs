using System;
using System.Collections.Generic;
using DominoEngine.Native;
using static DominoEngine.Native.Errors;
using static DominoEngine.Native.Imports;
using static DominoEngine.Native.Values;

namespace DominoEngine
{
    /// <summary>
    /// A match of a layout game, with its full history. It is the referee: it knows every hand, and so do its saved
    /// form and the events that its steps return. Give a player only <c>View(seat)</c>, <c>Events(seat)</c> or
    /// <c>DeltaSince</c>.
    /// </summary>
    public sealed partial class Game : MatchState
    {
        private readonly domino_game handle;

        private Game(domino_game handle) => this.handle = handle;

        /// <summary>Starts a match. With no seed or key, and unless it is manual, it takes a random key.</summary>
        /// <param name="rules">What is played.</param>
        /// <param name="seed">Gives the same deals in every language. Players can guess a small one.</param>
        /// <param name="key">32 secret bytes, in place of a seed.</param>
        /// <param name="manual">Whether the host supplies each deal and roll.</param>
        /// <param name="scores">The scores to start from, by side.</param>
        public Game(
            Rules rules, ulong? seed = null, byte[]? key = null, bool manual = false, IEnumerable<int>? scores = null)
        {
            using var arguments = new Arguments();
            domino_game_options start = arguments.Start(seed, key, manual, scores);
            Check(domino_game_new_with(Given(rules, nameof(rules)).Handle, start, out handle));
        }

        /// <summary>Starts a match of a variant as it stands in the catalogue.</summary>
        public Game(string variant, ulong? seed = null) : this(new Rules(variant), seed) { }

        /// <summary>What is played.</summary>
        public Rules Rules
        {
            get
            {
                Check(domino_game_rules(handle, out domino_rules rules));
                return new Rules(rules);
            }
        }

        /// <inheritdoc/>
        public override IReadOnlyList<int> Scores => Read.Numbers(handle, domino_game_scores);

        /// <inheritdoc/>
        public override IReadOnlyList<int> Winners => Read.Numbers(handle, domino_game_winners);

        /// <summary>Every move of the match, with nothing hidden.</summary>
        public IReadOnlyList<Move> Moves => Read.List(handle, domino_game_moves, (int code) => Move.Of(code));

        /// <summary>
        /// How many events there have been. Every observer has the same number, and an undo lowers it.
        /// </summary>
        public int EventCount
        {
            get
            {
                Check(domino_game_event_count(handle, out nuint count));
                return (int)count;
            }
        }

        private protected override Overview Overview
        {
            get
            {
                Check(domino_game_state(handle, out domino_state state));
                return new Overview(state);
            }
        }

        private protected override Handle Owned => handle;

        /// <summary>Loads a saved game or a transcript, checking every deal, move and score.</summary>
        public static Game FromText(string text)
        {
            Check(domino_game_from_text(text, out domino_game game));
            return new Game(game);
        }

        /// <summary>
        /// A game that starts at a position, as in <c>block; table 6-6 6-3; hands 3-1 5-5 / 6-2; to-move 0</c>.
        /// </summary>
        public static Game FromPosition(string line, ulong? seed = null, byte[]? key = null, bool manual = false)
        {
            using var arguments = new Arguments();
            using var noRules = new domino_rules();
            Check(domino_game_from_position(noRules, line, arguments.Start(seed, key, manual, null), out var game));
            return new Game(game);
        }

        /// <summary>The legal moves of the seat to move; none unless a move is due.</summary>
        public IReadOnlyList<Move> LegalMoves() =>
            Read.List(handle, domino_game_legal_moves, (int code) => Move.Of(code));

        /// <summary>
        /// The legal move that a person's text names. A tile alone is enough where that leaves no doubt.
        /// </summary>
        public Move ReadMove(string notation)
        {
            Check(domino_game_read_move(handle, notation, out int code));
            return Move.Of(code);
        }

        /// <summary>Makes a move for the seat to move, and any deal or roll that follows by itself.</summary>
        public IReadOnlyList<GameEvent> Play(Move move) => Step(() => Check(domino_game_play(handle, move.Code)));

        /// <summary>Makes the move that a person's text names.</summary>
        public IReadOnlyList<GameEvent> Play(string notation) =>
            Step(() => Check(domino_game_play(handle, ReadMove(notation).Code)));

        /// <summary>
        /// Supplies the deal that a manual game is waiting for. Only what the rules leave to chance is needed.
        /// </summary>
        public IReadOnlyList<GameEvent> Deal(
            IEnumerable<IEnumerable<Tile>> hands,
            IEnumerable<Tile>? boneyard = null,
            Tile? starter = null,
            int? leader = null)
        {
            using var arguments = new Arguments();
            domino_deal deal = arguments.Deal(hands, boneyard, starter, leader);
            return Step(() => CheckDeal(domino_game_deal(handle, deal)));
        }

        /// <summary>Supplies the roll that a manual game is waiting for.</summary>
        public IReadOnlyList<GameEvent> Roll(int first, int second) =>
            Step(() => CheckRoll(domino_game_roll(handle, first, second)));

        /// <summary>Takes back the last move, with any deal or roll that followed by itself.</summary>
        public void Undo() => CheckHistory(domino_game_undo(handle));

        /// <summary>The game as an observer sees it now.</summary>
        public View View(Observer observer)
        {
            Check(domino_game_view(handle, observer.Code, out domino_view view));
            return new View(view);
        }

        /// <summary>The view at the end of a round, which is how to show it once the next has been dealt.</summary>
        public View ViewAfterRound(int round, Observer observer)
        {
            CheckHistory(domino_game_view_after_round(handle, round, observer.Code, out domino_view view));
            return new View(view);
        }

        /// <summary>The events from number <c>first</c> on, as an observer saw them.</summary>
        public IReadOnlyList<GameEvent> Events(Observer observer, int first = 0)
        {
            int viewer = observer.Code;
            lock (handle)
            {
                return Read.Each(Size(first, nameof(first)), (nuint)EventCount, index => Event(index, viewer));
            }
        }

        /// <summary>A separate game, as this one stood after that many moves.</summary>
        public Game AfterMoves(int count)
        {
            CheckHistory(domino_game_after_moves(handle, Size(count, nameof(count)), out domino_game game));
            return new Game(game);
        }

        /// <summary>A separate game with the same past and the same deals to come.</summary>
        public Game Copy()
        {
            Check(domino_game_copy(handle, out domino_game game));
            return new Game(game);
        }

        /// <summary>The saved game, which is the same in every language. It holds every hand and the key.</summary>
        public string ToJson() => Read.Text(handle, domino_game_to_json);

        /// <summary>The saved game as text for people to read.</summary>
        public string ToTranscript() => Read.Text(handle, domino_game_to_transcript);

        /// <summary>The transcript through one seat's eyes, which <c>View.FromText</c> reads.</summary>
        public string ToScoresheet(int seat) => Read.Text(handle, seat, domino_game_to_scoresheet);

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
            Check(domino_game_event(handle, index, viewer, out domino_event happened));
            return new GameEvent(
                happened,
                Read.Text(handle, index, viewer, domino_game_event_to_text),
                Read.TilesUnlessHidden(handle, index, viewer, domino_game_event_tiles),
                Read.Text(handle, index, domino_game_event_label));
        }
    }
}
