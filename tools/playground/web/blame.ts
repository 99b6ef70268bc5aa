// Finds the control that a mistake belongs beside. The engine's message starts with its key.

import { fieldId } from "./field";
import type { Field, Form, Mistake } from "./protocol";

export interface Blame {
  id: string;
  /** Which selector has that control. */
  index: number | undefined;
  message: string;
}

/** Where several controls could be meant, it is the one last `used`. */
export function blame(form: Form, mistake: Mistake | null, used?: string): Blame | undefined {
  const [, place, message] = mistake?.message.match(/^([^`]*?): (.*)/s) ?? [];
  if (place === undefined || message === undefined) return undefined;
  const missing = message.match(/^`(\w+)` is missing/)?.[1];
  const key = `${place}.${missing ? `${missing}.` : ""}`;
  const found = form.selectors.findIndex(({ name }) => key.startsWith(`selectors.${name}.`));
  const index = found < 0 ? undefined : found;
  const keyOf = ({ path }: Field): string =>
    `${path.filter((step) => typeof step === "string").join(".")}.`;
  const fields = (form.selectors[found]?.fields ?? form.settings)
    .filter((field) => key.startsWith(keyOf(field)))
    .sort((a, b) => keyOf(b).length - keyOf(a).length);
  const field = fields.find((field) => fieldId(field, index) === used) ?? fields[0];
  if (field) {
    const row = key.slice(keyOf(field).length, -1);
    return { id: fieldId(field, index), index, message: row ? `${row}: ${message}` : message };
  }
  if (index === undefined) return undefined;
  const isWhole = key === `selectors.${form.selectors[index]?.name}.`;
  if (!isWhole) return { id: `kind-${index}`, index, message: mistake?.message ?? message };
  return { id: used?.startsWith(`field-${index}-`) ? used : `name-${index}`, index, message };
}
