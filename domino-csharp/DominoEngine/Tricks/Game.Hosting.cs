using System;
using System.Collections.Generic;
using DominoEngine.Native;
using static DominoEngine.Native.Errors;
using static DominoEngine.Native.Imports;

namespace DominoEngine.Tricks
{
    public sealed partial class Game
    {
        /// <inheritdoc cref="DominoEngine.Game.Revision"/>
        public ulong Revision
        {
            get
            {
                Check(domino_tricks_game_revision(handle, out ulong revision));
                return revision;
            }
        }

        /// <inheritdoc cref="DominoEngine.Game.HostData"/>
        public string HostData
        {
            get => Read.Text(handle, domino_tricks_game_host_data);
            set => Check(domino_tricks_game_set_host_data(handle, value));
        }

        /// <inheritdoc cref="DominoEngine.Game.Names"/>
        public IReadOnlyList<string> Names
        {
            get => Read.PlayerNames(handle, Players, domino_tricks_game_name);
            set
            {
                using var arguments = new Arguments();
                IntPtr[] names = arguments.Names(value);
                Check(domino_tricks_game_set_names(handle, names, (nuint)names.Length));
            }
        }

        /// <inheritdoc cref="DominoEngine.Game.Play(DominoEngine.Move, int, ulong)"/>
        public IReadOnlyList<GameEvent> Play(Move move, int seat, ulong revision) =>
            Step(() => Check(domino_tricks_game_play_as(handle, move.Code, seat, revision)));

        /// <inheritdoc cref="DominoEngine.Game.Play(string, int, ulong)"/>
        public IReadOnlyList<GameEvent> Play(string notation, int seat, ulong revision) =>
            Step(() => Check(domino_tricks_game_play_text_as(handle, notation, seat, revision)));

        /// <inheritdoc cref="DominoEngine.Game.DeltaSince"/>
        public string DeltaSince(ulong revision, Observer observer) =>
            Read.Text(handle, revision, observer.Code, domino_tricks_game_delta_since);

        /// <inheritdoc cref="DominoEngine.Game.Resign"/>
        public IReadOnlyList<GameEvent> Resign(int seat) => Step(() => Check(domino_tricks_game_resign(handle, seat)));

        /// <inheritdoc cref="DominoEngine.Game.Forfeit"/>
        public IReadOnlyList<GameEvent> Forfeit(int seat) =>
            Step(() => Check(domino_tricks_game_forfeit(handle, seat)));

        /// <inheritdoc cref="DominoEngine.Game.Abandon"/>
        public IReadOnlyList<GameEvent> Abandon() => Step(() => Check(domino_tricks_game_abandon(handle)));

        /// <inheritdoc cref="DominoEngine.Game.Commitment"/>
        public string Commitment(int round) => Read.Text(handle, round, domino_tricks_game_commitment, CheckSecret);

        /// <inheritdoc cref="DominoEngine.Game.Secret"/>
        public string Secret(int round) => Read.Text(handle, round, domino_tricks_game_secret, CheckSecret);
    }
}
