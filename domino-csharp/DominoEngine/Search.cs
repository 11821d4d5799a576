using System;
using System.Diagnostics;
using System.Threading;
using DominoEngine.Native;

namespace DominoEngine
{
    /// <summary>A search that goes a slice at a time, and ends on the same answer whatever the slices.</summary>
    public abstract class Search : IDisposable
    {
        // A fraction of a millisecond. The clock is read here, so the library never calls back into C#.
        private const ulong NodesBetweenClocks = 4096;

        private readonly Handle handle;

        private protected Search(Handle handle) => this.handle = handle;

        /// <summary>Whether a slice has brought it to its end.</summary>
        public bool Finished { get; private set; }

        /// <summary>Thinks for about this many nodes, and says whether the search has finished.</summary>
        public bool Advance(ulong nodes) => Finished = Think(nodes);

        /// <summary>
        /// Thinks for about this long, and says whether the search has finished. It always makes some progress.
        /// </summary>
        public bool Run(TimeSpan time)
        {
            var clock = Stopwatch.StartNew();
            while (!Advance(NodesBetweenClocks))
            {
                if (clock.Elapsed >= time) return false;
            }
            return true;
        }

        /// <summary>Thinks to the end, or until it is cancelled, and says whether the search has finished.</summary>
        public bool Run(CancellationToken cancellation = default)
        {
            while (!Finished && !cancellation.IsCancellationRequested) Advance(NodesBetweenClocks);
            return Finished;
        }

        /// <inheritdoc cref="MatchState.Dispose"/>
        public void Dispose()
        {
            handle.Dispose();
            GC.SuppressFinalize(this);
        }

        private protected abstract bool Think(ulong nodes);
    }
}
