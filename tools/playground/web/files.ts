// Opening a spec, by the button or by a drop.

import { byId, notify, onClick, reason } from "./dom";

export function watchFiles(mostBytes: number, opened: (text: string, name: string) => void): void {
  const open = async (file: File | undefined): Promise<void> => {
    if (!file) return;
    try {
      const text = await read(file, mostBytes);
      opened(text, file.name);
      if (!text.includes("\uFFFD")) return;
      notify(
        `${file.name} is not in UTF-8, so its accented letters came in as \uFFFD, and Save would ` +
          "write them so. Type them again, or save the file as UTF-8 and open that.",
      );
    } catch (cause) {
      notify(`${file.name} was not opened: ${reason(cause)}. Your spec is as it was.`);
    }
  };
  const picker = byId("file", HTMLInputElement);
  picker.onchange = (): void => {
    void open(picker.files?.[0]);
    picker.value = "";
  };
  onClick("open", () => picker.click());

  const drag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    // Or the browser would leave the page, and the editor would insert the file's text.
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "drop") void open(event.dataTransfer.files[0]);
  };
  addEventListener("dragover", drag, { capture: true });
  addEventListener("drop", drag, { capture: true });
}

async function read(file: File, mostBytes: number): Promise<string> {
  if (file.size > mostBytes) throw new Error("it is over 1 MiB, which is too big for a spec");
  // Unlike `file.text()`, this honours a byte-order mark.
  const reader = new FileReader();
  reader.readAsText(file);
  await new Promise((resolve) => reader.addEventListener("loadend", resolve));
  if (typeof reader.result !== "string") throw reader.error;
  if (reader.result.includes("\0")) {
    throw new Error("it is not text, and a spec is a text file such as pick.toml");
  }
  return reader.result;
}
