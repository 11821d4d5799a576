using System;
using static DominoEngine.Native.Imports;

namespace DominoEngine.Native
{
    /// <summary>Turns a status into an exception.</summary>
    internal static class Errors
    {
        internal static T Given<T>(T? argument, string name) where T : class =>
            argument ?? throw new ArgumentNullException(name);

        internal static void Check(int status)
        {
            if (status == DOMINO_OK) return;
            string message = Utf8.Decode(domino_last_error());
            Check(domino_last_refusal(out domino_refusal refusal));
            if (Utf8.Decode(refusal.code).Length > 0) throw new IllegalMoveException(message, refusal);
            throw status switch
            {
                DOMINO_ERROR_RULES => new RulesException(message),
                DOMINO_ERROR_PARSE => new ParseException(message),
                DOMINO_ERROR_LOAD => new LoadException(message),
                _ => new DominoException(message),
            };
        }

        /// <summary>False if the call came before there was anything to give.</summary>
        internal static bool IsReady(int status)
        {
            if (status != DOMINO_ERROR_PHASE) Check(status);
            return status == DOMINO_OK;
        }

        internal static void CheckDeal(int status) => Check(status, message => new DealException(message));

        internal static void CheckRoll(int status) => Check(status, message => new RollException(message));

        internal static void CheckHistory(int status) => Check(status, message => new HistoryException(message));

        internal static void CheckSecret(int status) => Check(status, message => new SecretException(message));

        internal static void CheckMessage(int status) => Check(
            status,
            message => status == DOMINO_ERROR_GAP ? new GapException(message) : new MessageException(message));

        /// <summary>For a call whose refusals are all of one kind, whatever their status.</summary>
        private static void Check(int status, Func<string, DominoException> refusal)
        {
            if (status is DOMINO_OK or DOMINO_ERROR_INTERNAL) Check(status);
            else throw refusal(Utf8.Decode(domino_last_error()));
        }
    }
}
