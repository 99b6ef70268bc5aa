// Small helpers. Text given to them becomes text nodes, never markup.

const CONFIRMATION_MS = 1500;
const DOWNLOAD_MS = 60_000;
const FOCUSABLE = ":is(button, input, select, summary, [tabindex]):not(:disabled)";

export function byId<T extends HTMLElement>(id: string, type: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${id}`);
  return found;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function onClick(id: string, action: (button: HTMLButtonElement) => void): void {
  const button = byId(id, HTMLButtonElement);
  button.onclick = (): void => action(button);
}

/** If `change` removes what has the focus, whatever takes its place in `parent` gets it. */
export function keepingFocus(parent: HTMLElement, change: () => void): void {
  const stops = (): HTMLElement[] => [...parent.querySelectorAll<HTMLElement>(FOCUSABLE)];
  const focused = document.activeElement;
  const place = parent.contains(focused) ? stops().indexOf(focused as HTMLElement) : -1;
  change();
  if (place < 0 || parent.contains(document.activeElement)) return;
  const now = stops();
  (now[place] ?? now.at(-1) ?? parent).focus({ preventScroll: true });
}

export function reason(cause: unknown): string {
  return cause instanceof Error ? cause.message : String(cause);
}

/** Tells of trouble that is not a mistake in the spec. */
export function notify(message: string | null): void {
  const notice = byId("notice", HTMLElement);
  byId("notice-text", HTMLElement).textContent = message;
  notice.hidden = message === null;
  if (message !== null) notice.scrollIntoView({ block: "nearest" });
}

export function download(name: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

export async function copy(text: string, button: HTMLButtonElement): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    notify("The browser did not allow copying. Select the text or address, and copy it by hand.");
    return;
  }
  button.dataset.label ??= button.textContent;
  button.textContent = "Copied";
  setTimeout(() => button.replaceChildren(button.dataset.label ?? ""), CONFIRMATION_MS);
}
