/** Draws the charts of the Results tab. */
import { chart } from "../charts";
import { one } from "../dom";

interface Charts {
  days: string[];
  steps: Record<string, number[]>;
  moves: string[];
  gave_up: number[];
}

const COLOURS = ["#94a3b8", "#9333ea", "#2563eb", "#0d9488", "#d97706", "#e11d48"];
const FEWEST_FOR_LINES = 4;

export function drawResults({ days, steps, moves, gave_up }: Charts): void {
  const byDay = chart(days.length < FEWEST_FOR_LINES ? "bar" : "line", one("[data-days]"), "");
  const datasets = Object.entries(steps).map(([label, data], index) => ({
    label,
    data,
    borderColor: COLOURS[index],
    backgroundColor: COLOURS[index],
    maxBarThickness: 48,
  }));
  byDay(days, datasets);

  if (!gave_up.length) return;
  const byMove = chart("bar", one("[data-gave-up]"), "Moves made");
  const plays = { label: "Plays", data: gave_up, backgroundColor: COLOURS[1], maxBarThickness: 32 };
  byMove(moves, [plays]);
}

interface VariantRates {
  days: string[];
  variants: { label: string; data: (number | null)[] }[];
}

/** Draws each variant's daily rate, in the colour that its row has. */
export function drawVariantRates({ days, variants }: VariantRates): void {
  const canvas = one("[data-variant-rates]");
  const style = getComputedStyle(canvas);
  const plot = chart("line", canvas, "", { title: { display: true, text: "% of views" } });
  const datasets = variants.map((variant, index) => {
    const colour = style.getPropertyValue(`--variant-${index}`);
    return { ...variant, borderColor: colour, backgroundColor: colour, pointRadius: 2 };
  });
  plot(days, datasets);
}
