/** Shows the screen that the address names. */
import { chooseScreen } from "./choose.js";
import { reasonOf, showProblem } from "./dom.js";
import { Match } from "./match.js";
import { PlayScreen } from "./play.js";
import { reviewScreen } from "./review.js";
import { setUpScreen } from "./set-up.js";
import { squareScreen } from "./square.js";

let visit = new AbortController();

function screenFor(address: URLSearchParams, left: AbortSignal): HTMLElement {
  const rules = address.get("rules");
  const play = address.get("play");
  const review = address.get("review");
  if (rules !== null) return setUpScreen(rules);
  if (play !== null) return new PlayScreen(Match.load(play), left, show).element;
  if (review !== null) return reviewScreen(Match.load(review), left);
  return address.has("square") ? squareScreen() : chooseScreen();
}

function show(): void {
  visit.abort();
  visit = new AbortController();
  showProblem(null);
  document.querySelector("dialog")?.close();
  let screen: HTMLElement;
  try {
    screen = screenFor(new URLSearchParams(location.hash.slice(1)), visit.signal);
  } catch (error) {
    showProblem(`That link cannot be opened. ${reasonOf(error)}`);
    screen = chooseScreen();
  }
  document.querySelector("main")?.replaceChildren(screen);
  const heading = screen.querySelector("h1");
  document.title = heading?.textContent ?? "Dominoes";
  heading?.setAttribute("tabindex", "-1");
  heading?.focus();
  scrollTo(0, 0);
}

addEventListener("hashchange", show);
show();
