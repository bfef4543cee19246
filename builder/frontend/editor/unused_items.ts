/** Marks the items that the board has no room for, and offers a board that fits them all. */
import { all, one } from "../dom";
import { control, setValue } from "./form";

/** Lists the items that have a picture or a text. */
export function filledItems(): HTMLElement[] {
  const faces = "[name$=image], [name$=text]";
  return all(".item").filter((item) =>
    all<HTMLInputElement>(faces, item).some(({ value }) => value),
  );
}

export function markUnused(): void {
  const hasLevels = control("level_mode").value !== "single";
  const pairs = hasLevels ? Infinity : Math.floor(Number(control("tiles").value) / 2);
  const filled = filledItems();
  for (const item of all(".item")) item.classList.toggle("unused", filled.indexOf(item) >= pairs);
  const button = one("[data-use-all]");
  button.hidden = filled.length <= pairs;
  button.textContent = `Use all ${filled.length} items`;
}

export function offerToUseAll(suggestMoves: () => void): void {
  one("[data-use-all]").onclick = () => {
    const tiles = filledItems().length * 2;
    const across = Math.max(2, Math.floor(Math.sqrt(tiles)));
    setValue("tiles", tiles);
    setValue("columns_portrait", across);
    setValue("columns_landscape", Math.min(10, Math.ceil(tiles / across)));
    if (control("starting_moves").value) suggestMoves();
  };
}
