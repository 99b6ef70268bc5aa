// Items or weights, as a small table.

import type { JSX } from "preact";
import { type Hand, Note, Slider } from "./hand";
import type { Control, Field, Row } from "./protocol";

const HELP = "To fill it from a spreadsheet, copy two columns and paste them in a cell.";
const NEW: Row = { name: "", amount: "1", value: "0" };

interface Props {
  id: string;
  field: Field;
  control: Extract<Control, { type: "rows" }>;
  hand: Hand;
}

export function Rows({ id, field: { label, path }, control, hand }: Props): JSX.Element {
  const { of_items, values } = control;
  const rows = hand.draft<Row[]>(id) ?? control.rows;
  const titles: Row = { name: "Name", amount: of_items ? "Copies" : "Weight", value: "Gives" };
  const columns: (keyof Row)[] = values ? ["name", "amount", "value"] : ["name", "amount"];
  const hasSliders = !of_items && !values;
  const send = (rows: Row[], focus?: string): void => {
    hand.send(id, { action: "rows", path, rows, values }, rows);
    if (focus) document.getElementById(`${id}-${focus}`)?.focus();
  };

  const line = (row: Row, index: number): JSX.Element => {
    const set = (column: keyof Row, text: string): void =>
      send(rows.with(index, { ...row, [column]: text }));
    const cell = (column: keyof Row): JSX.Element => (
      <input
        type="text"
        id={`${id}-${column}-${index}`}
        aria-label={`${titles[column]} of row ${index}`}
        aria-describedby={`${id}-note`}
        placeholder={column === "name" ? String(index) : ""}
        value={row[column]}
        onInput={(event) => set(column, event.currentTarget.value)}
        onPaste={(event) => {
          const text = event.clipboardData?.getData("text/plain").trimEnd() ?? "";
          if (!/[\t\n\r]/.test(text)) return;
          event.preventDefault();
          send(pasted(rows, index, columns.slice(columns.indexOf(column)), columns, text));
        }}
      />
    );
    const mover = (way: string, sign: string, to: number): JSX.Element => {
      const other = rows[to];
      const move = (): void => {
        if (other) send(rows.with(to, row).with(index, other), `${way}-${to}`);
      };
      return (
        <button
          type="button"
          id={`${id}-${way}-${index}`}
          aria-label={`Move row ${index} ${way}`}
          aria-disabled={!other}
          onClick={move}
        >
          {sign}
        </button>
      );
    };
    return (
      <div class="row">
        {cell("name")}
        {hasSliders && (
          <Slider
            label={row.name || `Weight of ${index}`}
            stops={control.stops[index] ?? []}
            text={row.amount}
            set={(text) => set("amount", text)}
          />
        )}
        {columns.slice(1).map(cell)}
        <span>
          {mover("up", "↑", index - 1)}
          {mover("down", "↓", index + 1)}
          <button
            type="button"
            aria-label={`Remove row ${index}`}
            onClick={() => send(rows.toSpliced(index, 1))}
          >
            ×
          </button>
        </span>
      </div>
    );
  };

  const shape = hasSliders ? "sliding" : values ? "giving" : "plain";
  return (
    <fieldset class={`rows ${shape} ${hand.complaint(id) ? "wrong" : ""}`}>
      <legend>{label}</legend>
      {rows.length > 0 && (
        <div class="row titles" aria-hidden="true">
          {columns.map((column) => (
            <span>{titles[column]}</span>
          ))}
        </div>
      )}
      <div>{rows.map(line)}</div>
      <div class="action">
        <button
          type="button"
          class="quiet"
          onClick={() => send([...rows, NEW], `name-${rows.length}`)}
        >
          Add a row
        </button>
        <Note id={id} help={HELP} hand={hand} />
      </div>
    </fieldset>
  );
}

/** As in a spreadsheet, the cells go over those from row `first` down, and rows are added. */
function pasted(
  rows: Row[],
  first: number,
  rest: (keyof Row)[],
  all: (keyof Row)[],
  text: string,
): Row[] {
  const isNumber = (cell = ""): boolean => /^[\d.]/.test(cell);
  let lines = text
    .split(/[\r\n]+/)
    .map((line) => line.split("\t").map((cell) => cell.trim()))
    .filter((cells) => cells.some(Boolean));
  const isWide = lines.some((cells) => cells.length > 1);
  const hasTitles = isWide && !lines[0]?.some(isNumber) && lines[1]?.some(isNumber);
  if (hasTitles) lines = lines.slice(1);
  if (isWide && lines.every(([left, right]) => isNumber(left) && !isNumber(right))) {
    lines = lines.map(([amount = "", name = "", ...others]) => [name, amount, ...others]);
  }
  const filled = lines.map((cells, index): Row => {
    const row = { ...(rows[first + index] ?? NEW) };
    for (const [at, column] of (isWide ? all : rest).entries())
      row[column] = cells[at] ?? row[column];
    return row;
  });
  return rows.toSpliced(first, filled.length, ...filled);
}
