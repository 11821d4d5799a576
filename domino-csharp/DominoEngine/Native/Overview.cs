namespace DominoEngine.Native
{
    /// <summary>What the states of the two families share.</summary>
    internal readonly partial struct Overview
    {
        internal readonly int Phase;
        internal readonly int ToMove;
        internal readonly int Players;
        internal readonly int Sides;
        internal readonly int Round;
        internal readonly int Leader;
        internal readonly int OutcomeReason;

        internal Overview(domino_state state)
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
