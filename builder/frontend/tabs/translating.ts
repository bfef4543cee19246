/** Runs the page of one language, with the editor's own preview, saving and kept copies. */
import { all, on, one } from "../dom";
import { control } from "../editor/form";
import { keepWork } from "../editor/keeping_work";
import { type Preview, startPreview } from "../editor/preview";
import { goTo } from "../editor/sections";

const rows = () => all(".phrase");
const filters = () => all<HTMLInputElement>("[name=showing]");

/** Marks a row as the server would, were it saved now. */
function mark(row: HTMLElement): void {
  const { field = "", whenEmpty, outdated } = row.dataset;
  const { value } = control(field);
  const isStale = value.trim() === outdated && !row.querySelector(":checked");
  row.dataset.status = value.trim() ? (isStale ? "outdated" : "translated") : whenEmpty;
}

function count(): void {
  for (const filter of filters()) {
    const found = rows().filter((row) => !filter.value || row.dataset.status === filter.value);
    one("b", filter.parentElement as HTMLElement).textContent = `${found.length}`;
  }
}

/** Runs only when the filter changes, so that a row does not vanish while it is being typed in. */
function narrow(): void {
  const status = one<HTMLInputElement>("[name=showing]:checked").value;
  const sought = one<HTMLInputElement>("[data-find-text]").value.trim().toLowerCase();
  for (const row of rows()) {
    const said = all("label[for], .original", row).map((each) => each.textContent);
    const text = [...said, control(row.dataset.field ?? "").value].join(" ").toLowerCase();
    row.hidden = Boolean(status && row.dataset.status !== status) || !text.includes(sought);
  }
  one("[data-none-found]").hidden = rows().some((row) => !row.hidden);
}

function showAll(): void {
  one<HTMLInputElement>("[name=showing]").checked = true;
  one<HTMLInputElement>("[data-find-text]").value = "";
  narrow();
}

function follow(preview: Preview, { scene, variant = "" }: DOMStringMap): void {
  if (scene) preview.show(scene);
  if (preview.variant === variant) return;
  preview.variant = variant;
  preview.refresh();
}

export function startTranslating(form: HTMLFormElement): void {
  const preview = startPreview(form);
  on("focusin", ".phrase", (row) => follow(preview, row.dataset));
  on("input", ".phrase", (row) => {
    mark(row);
    count();
  });
  on("input", "[name=showing], [data-find-text]", narrow);
  // A finding may lead to a row that the filter hides.
  one("[data-findings]").addEventListener("click", showAll, { capture: true });
  rows().forEach(mark);
  count();
  const rowAt = (hash: string) => rows().find((row) => `#${row.dataset.field}` === hash);
  // A text that a variant leaves as it is has only the game's row.
  const linked = rowAt(location.hash) ?? rowAt(location.hash.replace(/variants-[^-]+-/, ""));
  if (linked) goTo(linked);
  keepWork(form);
}
