import { Bot, Game } from "domino-engine";

/** A first round at seat 0's first real choice after that many moves, or else its last one. */
export function midRound(rules, moves, seed = 1) {
  const game = new Game(rules, { seed });
  const bot = new Bot("greedy", { seed });
  let found = null;
  game.names = Array.from({ length: game.rules.players }, (_, s) =>
    s ? `Bot ${s + 1}` : "Player 1",
  );
  while (game.round === 1 && !game.isOver && !(found?.moveCount >= moves)) {
    if (game.toMove === 0 && game.legalMoves().length > 1) found = game.copy();
    game.play(bot.choose(game.view(game.toMove)));
  }
  return found ?? midRound(rules, moves, seed + 1);
}
