using System;
using System.Collections.Generic;
using DominoEngine.Native;
using static DominoEngine.Native.Errors;
using static DominoEngine.Native.Imports;

namespace DominoEngine
{
    public sealed partial class Game
    {
        /// <summary>A number for the present state, which never repeats, even after an undo.</summary>
        public ulong Revision
        {
            get
            {
                Check(domino_game_revision(handle, out ulong revision));
                return revision;
            }
        }

        /// <summary>
        /// Up to 1 MiB of the host's own text. It is saved with the game, and never sent to a client.
        /// </summary>
        public string HostData
        {
            get => Read.Text(handle, domino_game_host_data);
            set => Check(domino_game_set_host_data(handle, value));
        }

        /// <summary>The players' names by seat, which files keep; empty if they have none.</summary>
        public IReadOnlyList<string> Names
        {
            get => Read.PlayerNames(handle, Players, domino_game_name);
            set
            {
                using var arguments = new Arguments();
                IntPtr[] names = arguments.Names(value);
                Check(domino_game_set_names(handle, names, (nuint)names.Length));
            }
        }

        /// <summary>Makes a move for a seat, unless it is out of turn or was chosen at another revision.</summary>
        public IReadOnlyList<GameEvent> Play(Move move, int seat, ulong revision) =>
            Step(() => Check(domino_game_play_as(handle, move.Code, seat, revision)));

        /// <summary>
        /// Makes the move that a client sent. The turn is checked first, so no refusal tells of another seat's hand.
        /// </summary>
        public IReadOnlyList<GameEvent> Play(string notation, int seat, ulong revision) =>
            Step(() => Check(domino_game_play_text_as(handle, notation, seat, revision)));

        /// <summary>The message that brings a <c>Client</c> at that revision up to date.</summary>
        public string DeltaSince(ulong revision, Observer observer) =>
            Read.Text(handle, revision, observer.Code, domino_game_delta_since);

        /// <summary>Gives up the match for a seat and its side.</summary>
        public IReadOnlyList<GameEvent> Resign(int seat) => Step(() => Check(domino_game_resign(handle, seat)));

        /// <summary>Rules that a seat has lost, as when it runs out of time.</summary>
        public IReadOnlyList<GameEvent> Forfeit(int seat) => Step(() => Check(domino_game_forfeit(handle, seat)));

        /// <summary>Ends the match with no winner.</summary>
        public IReadOnlyList<GameEvent> Abandon() => Step(() => Check(domino_game_abandon(handle)));

        /// <summary>A hash that fixes a round's deal. Publish it before the round.</summary>
        public string Commitment(int round) => Read.Text(handle, round, domino_game_commitment, CheckSecret);

        /// <summary>The text behind a commitment, once its round has ended.</summary>
        public string Secret(int round) => Read.Text(handle, round, domino_game_secret, CheckSecret);
    }
}
