/** Asks the Worker for moves and advice. A question that is withdrawn is never answered. */
import type { Advice, BotLevel, Move, View } from "domino-engine";

import { showProblem } from "./dom.js";
import type { Question } from "./worker.js";

const worker = new Worker("worker.js", { type: "module" });
const waiting = new Map<number, (answer: never) => void>();
let lastId = 0;

worker.onerror = () => showProblem("The bots have stopped. Reload the page: the match is kept.");
worker.onmessage = ({ data: { id, answer } }: MessageEvent<{ id: number; answer: never }>) => {
  waiting.get(id)?.(answer);
  waiting.delete(id);
};

function ask<Answer>(question: Question, withdrawn: AbortSignal): Promise<Answer> {
  const id = ++lastId;
  return new Promise((resolve) => {
    if (withdrawn.aborted) return;
    waiting.set(id, resolve);
    worker.postMessage({ id, question });
    withdrawn.addEventListener("abort", () => {
      if (waiting.delete(id)) worker.postMessage({ id });
    });
  });
}

export function botMove(view: View, level: BotLevel, withdrawn: AbortSignal): Promise<Move> {
  return ask({ view: view.toJson(), level }, withdrawn);
}

export function adviceOn(view: View, nodes: number, withdrawn: AbortSignal): Promise<Advice> {
  return ask({ view: view.toJson(), nodes }, withdrawn);
}
