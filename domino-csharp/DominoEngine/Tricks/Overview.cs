namespace DominoEngine.Native
{
    internal readonly partial struct Overview
    {
        internal Overview(domino_tricks_state state)
        {
            Phase = state.phase;
            ToMove = state.to_move;
            Players = state.players;
            Sides = state.sides;
            Round = state.round;
            Leader = state.leader;
            OutcomeReason = state.outcome_reason;
        }
    }
}
