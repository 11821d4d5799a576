using System;
using DominoEngine.Native;
using static DominoEngine.Native.Errors;
using static DominoEngine.Native.Imports;

namespace DominoEngine
{
    /// <summary>Advice being worked out. It does not need its view.</summary>
    public sealed class AdviceSearch<TMove> : Search
    {
        private readonly domino_advice_search handle;
        private readonly Func<int, TMove> moveOf;

        internal AdviceSearch(domino_advice_search handle, Func<int, TMove> moveOf) : base(handle)
        {
            this.handle = handle;
            this.moveOf = moveOf;
        }

        /// <summary>The advice so far, whose intervals narrow as the search goes.</summary>
        public Advice<TMove> Advice
        {
            get
            {
                lock (handle)
                {
                    Check(domino_advice_search_advice(handle, out domino_advice advice));
                    string table = Read.Text(handle, domino_advice_search_to_text);
                    return new Advice<TMove>(advice, Read.Each(0, advice.move_count, MoveAt), table);
                }
            }
        }

        /// <summary>Searches to the end, and keeps only the advice.</summary>
        internal Advice<TMove> Conclude()
        {
            using (this)
            {
                Run();
                return Advice;
            }
        }

        private protected override bool Think(ulong nodes)
        {
            Check(domino_advice_search_advance(handle, nodes, out bool finished));
            return finished;
        }

        private AdvisedMove<TMove> MoveAt(nuint index)
        {
            Check(domino_advice_search_move(handle, index, out domino_advised_move advised));
            return new AdvisedMove<TMove>(advised, moveOf(advised.move));
        }
    }
}
