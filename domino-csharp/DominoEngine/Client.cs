using System;
using System.Collections.Generic;
using DominoEngine.Native;
using static DominoEngine.Native.Errors;
using static DominoEngine.Native.Imports;

namespace DominoEngine
{
    /// <summary>
    /// Follows one layout game as one observer, from a server's deltas, whatever language wrote them.
    /// </summary>
    public sealed class Client : IDisposable
    {
        private readonly domino_client handle;

        /// <summary>A client that has had no message. The first one settles its game and its observer.</summary>
        public Client() => Check(domino_client_new(out handle));

        /// <summary>The revision of its view, to send with a move or a request; 0 before the first message.</summary>
        public ulong Revision
        {
            get
            {
                Check(domino_client_revision(handle, out ulong revision));
                return revision;
            }
        }

        /// <summary>
        /// Applies a message, and returns the events that are new: none for one that is repeated. On a
        /// <c>GapException</c>, ask the server for the delta since <c>Revision</c>.
        /// </summary>
        public IReadOnlyList<GameEvent> Apply(string message)
        {
            lock (handle)
            {
                CheckMessage(domino_client_apply(handle, message, out nuint count));
                return Read.Each(0, count, Event);
            }
        }

        /// <summary>The game as the last message left it; null before the first.</summary>
        public View? View() => IsReady(domino_client_view(handle, out domino_view view)) ? new View(view) : null;

        /// <summary>
        /// The last round that has ended, on which to animate the move that ended it; null if none has.
        /// </summary>
        public View? FinishedView() =>
            IsReady(domino_client_finished_view(handle, out domino_view view)) ? new View(view) : null;

        /// <inheritdoc cref="MatchState.Dispose"/>
        public void Dispose() => handle.Dispose();

        private GameEvent Event(nuint index)
        {
            Check(domino_client_event(handle, index, out domino_event happened));
            return new GameEvent(
                happened,
                Read.Text(handle, index, domino_client_event_to_text),
                Read.TilesUnlessHidden(handle, index, domino_client_event_tiles),
                Read.Text(handle, index, domino_client_event_label));
        }
    }
}
