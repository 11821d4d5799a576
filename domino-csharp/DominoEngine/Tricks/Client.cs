using System;
using System.Collections.Generic;
using DominoEngine.Native;
using static DominoEngine.Native.Errors;
using static DominoEngine.Native.Imports;

namespace DominoEngine.Tricks
{
    /// <summary>
    /// Follows one trick game as one observer, from a server's deltas, whatever language wrote them.
    /// </summary>
    public sealed class Client : IDisposable
    {
        private readonly domino_tricks_client handle;

        /// <summary>A client that has had no message. The first one settles its game and its observer.</summary>
        public Client() => Check(domino_tricks_client_new(out handle));

        /// <inheritdoc cref="DominoEngine.Client.Revision"/>
        public ulong Revision
        {
            get
            {
                Check(domino_tricks_client_revision(handle, out ulong revision));
                return revision;
            }
        }

        /// <inheritdoc cref="DominoEngine.Client.Apply"/>
        public IReadOnlyList<GameEvent> Apply(string message)
        {
            lock (handle)
            {
                CheckMessage(domino_tricks_client_apply(handle, message, out nuint count));
                return Read.Each(0, count, Event);
            }
        }

        /// <inheritdoc cref="DominoEngine.Client.View"/>
        public View? View() => IsReady(domino_tricks_client_view(handle, out var view)) ? new View(view) : null;

        /// <inheritdoc cref="DominoEngine.Client.FinishedView"/>
        public View? FinishedView() =>
            IsReady(domino_tricks_client_finished_view(handle, out domino_tricks_view view)) ? new View(view) : null;

        /// <inheritdoc cref="MatchState.Dispose"/>
        public void Dispose() => handle.Dispose();

        private GameEvent Event(nuint index)
        {
            Check(domino_tricks_client_event(handle, index, out domino_tricks_event happened));
            return new GameEvent(happened, Read.Text(handle, index, domino_tricks_client_event_to_text));
        }
    }
}
