/** Does the thinking, so that the page never stalls. It is sent views, never a game. */
import { AdviceSearch, Bot, type BotLevel, View } from "domino-engine";

export type Question = { view: string } & ({ level: BotLevel } | { nodes: number });

const SLICE_MILLISECONDS = 25;

const bots = new Map<BotLevel, Bot>();
/** The questions whose answers are still wanted. */
const wanted = new Set<number>();

function searchFor(question: Question) {
  const view = View.fromText(question.view);
  if ("nodes" in question) return new AdviceSearch(view, { nodes: question.nodes });
  const bot = bots.get(question.level) ?? new Bot(question.level);
  bots.set(question.level, bot);
  return bot.search(view);
}

async function answer(id: number, question: Question): Promise<void> {
  wanted.add(id);
  const search = searchFor(question);
  while (!search.run(SLICE_MILLISECONDS)) {
    await new Promise((resume) => setTimeout(resume));
    if (!wanted.has(id)) return;
  }
  wanted.delete(id);
  postMessage({ id, answer: search instanceof AdviceSearch ? search.advice : search.best });
}

onmessage = ({ data: { id, question } }: MessageEvent<{ id: number; question?: Question }>) => {
  if (question) answer(id, question).catch(reportError);
  else wanted.delete(id);
};
