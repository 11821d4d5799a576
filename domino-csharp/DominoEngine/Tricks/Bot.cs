using static DominoEngine.Native.Errors;
using static DominoEngine.Native.Imports;

namespace DominoEngine
{
    public sealed partial class Bot
    {
        /// <inheritdoc cref="Choose(View)"/>
        public Tricks.Move Choose(Tricks.View view)
        {
            Check(domino_tricks_bot_choose(handle, Given(view, nameof(view)).Handle, out int code));
            return Tricks.Move.Of(code);
        }

        /// <inheritdoc cref="Search(View)"/>
        public BotSearch<Tricks.Move> Search(Tricks.View view)
        {
            Check(domino_tricks_bot_search_new(handle, Given(view, nameof(view)).Handle, out var search));
            return new BotSearch<Tricks.Move>(search, Tricks.Move.Of);
        }
    }
}
