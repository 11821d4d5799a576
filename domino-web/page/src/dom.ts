/** Making elements. Strings always become text, so no name or title can become markup. */
import { DominoError } from "domino-engine";

type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number | boolean | undefined | ((event: never) => void)>;

function fill<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value as () => void);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== undefined) element.setAttribute(name, String(value));
  }
  setChildren(element, ...children);
  return element;
}

export function setChildren(element: Element, ...children: Child[]): void {
  element.replaceChildren(...(children.filter((child) => child || child === "") as Node[]));
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(label: Child, onclick: () => void, attributes: Attributes = {}) {
  return html("button", { type: "button", onclick, ...attributes }, label);
}

export function sentence(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1) + (/[.?!]$/.test(words) ? "" : ".");
}

export function showDialog(title: string, ...content: Child[]): HTMLDialogElement {
  const dialog = html("dialog", { "aria-label": title, onclose: () => dialog.remove() });
  const close = button("Close", () => dialog.close());
  setChildren(dialog, html("header", {}, html("h2", {}, title), close), ...content);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function showProblem(message: string | null): void {
  const place = document.getElementById("problem");
  if (!place) return;
  if (message === null) place.replaceChildren();
  else
    setChildren(
      place,
      html("p", {}, message),
      button("Dismiss", () => showProblem(null)),
    );
}

/** The engine's reason for a refusal. Any other error is a fault, and is thrown on. */
export function reasonOf(error: unknown): string {
  if (error instanceof DominoError) return sentence(error.message);
  throw error;
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text]));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
