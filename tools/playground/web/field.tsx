// One labelled control.

import type { JSX } from "preact";
import { type Hand, Labelled, Note, Slider } from "./hand";
import type { Field, Reading } from "./protocol";
import { Rows } from "./rows";

interface Props {
  id: string;
  field: Field;
  hand: Hand;
}

/** It goes by the selector's place, so that it outlasts a change of name. */
export function fieldId({ path, control }: Field, selector: number | undefined): string {
  const steps = selector === undefined ? path : [selector, ...path.slice(2)];
  return ["field", ...steps, control.type].join("-");
}

export function FieldRow({ id, field, hand }: Props): JSX.Element {
  const { label, help, path, control } = field;
  const set = (text: string, reading: Reading = "toml"): void =>
    hand.send(id, { action: "set", path, text, reading }, text);
  const common = {
    id,
    "aria-describedby": `${id}-note`,
    "aria-invalid": hand.complaint(id) !== undefined,
  };
  const labelled = (inputs: JSX.Element): JSX.Element => (
    <Labelled id={id} label={label} help={help} hand={hand}>
      {inputs}
    </Labelled>
  );
  switch (control.type) {
    case "box": {
      const { stops, reading, example } = control;
      const text = hand.draft<string>(id) ?? control.text;
      const type = (typed: string): void => set(typed, reading);
      // A box that takes a list has the whole width, so that it keeps its size as the list is typed.
      const isWide = reading !== "one" || stops === null;
      return labelled(
        <>
          {stops && !isWide && <Slider label={label} stops={stops} text={text} set={type} />}
          <input
            {...common}
            type="text"
            class={isWide ? undefined : "short"}
            placeholder={isWide ? `such as ${example}` : "unset"}
            value={text}
            onInput={(event) => type(event.currentTarget.value)}
          />
          {stops && isWide && <Slider label={label} stops={stops} text={text} set={type} />}
        </>,
      );
    }
    case "flag":
      return labelled(
        <input
          {...common}
          type="checkbox"
          checked={control.on}
          onChange={(event) => set(String(event.currentTarget.checked))}
        />,
      );
    case "choice":
      return labelled(
        <select {...common} value={control.chosen} onChange={(it) => set(it.currentTarget.value)}>
          {control.options.map(([name, toml]) => (
            <option value={toml}>{name}</option>
          ))}
        </select>,
      );
    case "button":
      return (
        <div class="action">
          <button type="button" class="quiet" onClick={() => hand.send(id, control.edit)}>
            {label}
          </button>
          {help && <Note id={id} help={help} hand={hand} />}
        </div>
      );
    case "rows":
      return <Rows id={id} field={field} control={control} hand={hand} />;
  }
}
