// What all controls share.

import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Edit } from "./protocol";

/** The form, as one of its controls sees it. */
export interface Hand {
  /** Every keystroke is sent, so that no box holds what the spec does not. */
  send(id: string, edit: Edit, draft?: unknown): void;
  /** What the control last sent as its draft, until the spec is changed from elsewhere. */
  draft<T>(id: string): T | undefined;
  complaint(id: string): string | undefined;
}

interface Noted {
  id: string;
  help: string;
  hand: Hand;
}

/** A mistake lies over the help, so that no control moves. */
export function Note({ id, help, hand }: Noted): JSX.Element {
  const complaint = hand.complaint(id);
  return (
    <small id={`${id}-note`}>
      <span aria-hidden={complaint !== undefined}>{help}</span>
      {complaint && <span class="complaint">{complaint}</span>}
    </small>
  );
}

export function Labelled(
  props: Noted & { label: string; children: ComponentChildren },
): JSX.Element {
  return (
    <div class={props.hand.complaint(props.id) ? "field wrong" : "field"}>
      <label for={props.id}>{props.label}</label>
      {props.children}
      <Note {...props} />
    </div>
  );
}

interface SliderProps {
  label: string;
  /** With none, no value would do. */
  stops: number[];
  text: string;
  set(text: string): void;
}

export function Slider({ label, stops, text, set }: SliderProps): JSX.Element {
  // The scale must not change under a drag.
  const dragged = useRef<number[] | undefined>(undefined);
  const scale = dragged.current ?? stops;
  const [above = 0, below] = text.split("/").map(Number.parseFloat);
  const value = below ? (100 * above) / below : above;
  const notch = scale.findLastIndex((stop) => stop <= value);
  const hold = (held: number[] | undefined) => (): void => {
    dragged.current = held;
  };
  return (
    <input
      type="range"
      aria-label={label}
      aria-valuetext={text || "unset"}
      disabled={scale.length === 0}
      max={Math.max(scale.length - 1, 1)}
      value={Math.max(notch, 0)}
      onPointerDown={hold(stops)}
      onPointerUp={hold(undefined)}
      onPointerCancel={hold(undefined)}
      onBlur={hold(undefined)}
      onInput={(event) => set(String(scale[event.currentTarget.valueAsNumber] ?? scale[0]))}
    />
  );
}
