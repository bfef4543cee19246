/** Uploads many pictures at once, and then places them. One bad file does not stop the rest. */
import { announceChange, make, on, one } from "../dom";
import { place, slotOf } from "./placing";
import { reveal } from "./sections";
import { assetIn, fill, upload } from "./slots";
import { delaySaveUntil, send, setRetry } from "./uploads";

const MOST_FILES = 100;

/** Only a file that the server took as a picture counts, so a stray PDF shifts nothing. */
async function placeFiles(dropped: File[]): Promise<void> {
  const files = dropped
    .filter((file) => !/^(\.|thumbs\.db$|desktop\.ini$)/i.test(file.name))
    .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  const refusals = one("[data-refusals]");
  const refuse = (causes: string[]) =>
    refusals.replaceChildren(...causes.map((cause) => make("li", {}, cause)));
  reveal(refusals);
  if (files.length > MOST_FILES)
    return refuse([`That is ${files.length} files. Drop ${MOST_FILES} at most.`]);

  const bars = files.map(({ name }) => make("progress", { max: 1, value: 0, ariaLabel: name }));
  one("[data-sending]").append(...bars);
  const answers = await Promise.all(
    files.map((file, index) =>
      send(slotOf("logo"), file, (done) => bars[index]?.setAttribute("value", `${done}`)),
    ),
  );
  for (const bar of bars) bar.remove();
  const failures = answers.flatMap((sent) => ("failure" in sent ? sent.failure : []));
  const unsent = files.filter((_, index) => {
    const sent = answers[index];
    return sent && "failure" in sent && sent.mayPass;
  });
  if (unsent.length) setRetry(unsent, () => placeFiles(unsent));
  refuse(failures);
  const leftOver = await place(answers.flatMap((sent) => ("asset" in sent ? sent.asset : [])));
  refuse([...failures, ...leftOver]);
}

async function filesIn(entry: FileSystemEntry, depth = 0): Promise<File[]> {
  if (entry.isFile)
    return [await new Promise((done, fail) => (entry as FileSystemFileEntry).file(done, fail))];
  if (depth) return [];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const inside = await new Promise<FileSystemEntry[]>((done, fail) =>
    reader.readEntries(done, fail),
  );
  return (await Promise.all(inside.map((each) => filesIn(each, 1)))).flat();
}

async function droppedFiles({ items, files }: DataTransfer): Promise<File[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return [...files];
  return (await Promise.all(entries.map((entry) => filesIn(entry)))).flat();
}

function swapWithBack(button: HTMLElement): void {
  const item = button.closest(".item") as HTMLElement;
  const slots = [one("[data-slot]", item), slotOf("item_background")];
  const assets = slots.map(assetIn);
  for (const slot of slots) fill(slot, assets.pop() ?? null);
  announceChange(item);
}

export function startDropping(): void {
  const many = one<HTMLInputElement>("[data-many]");
  // The whole page takes a drop, so that a near miss does not replace the editor with the picture.
  on("dragover", "body", (body, event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    body.toggleAttribute("data-dragging", true);
  });
  on("dragleave", "body", (body) => body.removeAttribute("data-dragging"));
  on("drop", "body", (body, event) => {
    const data = event.dataTransfer;
    body.removeAttribute("data-dragging");
    if (!data?.files.length || event.defaultPrevented) return; // the studio takes its own drops
    event.preventDefault();
    if (many.matches(":disabled")) return;
    const slot = (event.target as Element).closest<HTMLElement>("[data-slot]");
    const [first, second] = data.files;
    if (slot && first && !second) delaySaveUntil(upload(slot, first));
    else delaySaveUntil(droppedFiles(data).then(placeFiles));
  });
  many.addEventListener("chosen", () => {
    delaySaveUntil(placeFiles([...(many.files ?? [])]));
    many.value = "";
  });
  on("click", "[data-swap-back]", swapWithBack);
}
