/** Draws the chart of simulated win rates, with a button that sets Starting Moves from it. */
import { chart, INK } from "../charts";
import { one } from "../dom";
import { fillLater, formPoster, setValue } from "./form";

type Memory = "perfect" | "typical" | "none";

interface Answer {
  win_rate: Record<Memory, number>;
  curves: Record<Memory, number[]>;
  moves: number | null;
  suggested: number | null;
}

const LINES: [Memory, string, string, number[]][] = [
  ["perfect", "Perfect memory", "#0d9488", [6, 3]],
  ["typical", "Typical", "#9333ea", []],
  ["none", "No memory", "#d97706", [2, 3]],
];
const RULE_INPUTS = /^(tiles|starting_|score_|triggers-|flip_|reveal_|mismatch_|level|preview_)/;
const percent = (rate: number) => Math.round(rate * 100);

/** Starts the chart, and gives a function that sets Starting Moves so that about 80% win. */
export function startDifficulty(form: HTMLFormElement): () => void {
  const figure = one("[data-chart]");
  const button = one<HTMLButtonElement>("[data-suggest]");
  const plot = chart("line", one("canvas", figure), "Starting Moves", {
    max: 100,
    title: { display: true, text: "% who win", color: INK },
  });
  let suggested: number | null = null;

  function draw({ curves, win_rate, moves }: Answer): void {
    const labels = curves.typical.map((_, index) => index + 1);
    const datasets = LINES.map(([memory, label, colour, borderDash]) => ({
      label,
      borderDash,
      data: curves[memory].map(percent),
      borderColor: colour,
      backgroundColor: colour,
      pointRadius: labels.map((each) => (each === moves ? 4 : 0)),
      clip: false,
    }));
    plot(labels, datasets);
    const typical = `With ${moves ?? "unlimited"} moves, about ${percent(win_rate.typical)}% of typical players win`;
    one("[data-rates]").textContent = `${typical}.`;
    one("[data-rates-in-full]").textContent =
      `${typical}: ${percent(win_rate.perfect)}% with a perfect memory, ${percent(win_rate.none)}% with none.`;
  }

  const refresh = formPoster<Answer>(
    () => form.dataset.difficulty ?? "",
    (answer) => {
      if (answer) draw(answer);
      suggested = answer?.suggested ?? null;
      button.disabled = suggested === null;
    },
  );

  async function setSuggested(): Promise<void> {
    await refresh();
    if (suggested) setValue("starting_moves", suggested);
  }

  const suggest = () => fillLater(setSuggested());
  // The chart asks a little later than the preview, which should have the server to itself.
  let timer = 0;
  form.addEventListener("input", ({ target }) => {
    if (suggested !== null && !RULE_INPUTS.test((target as HTMLInputElement).name)) return;
    clearTimeout(timer);
    timer = setTimeout(refresh, 350);
  });
  button.onclick = suggest;
  timer = setTimeout(refresh, 350);
  return suggest;
}
