import type { Settings } from "../rules";

export type Values = Record<string, string | number | null>;

/** Writes a number, or a figure such as 1:05.20 or 3/10, as the page's language does. */
export const local = (figure: string | number) => (parts.writeFigure || String)(figure);

/** Gives the placeholders' values before the first move. */
export function startingValues({ starting_score, starting_moves }: Settings): Values {
  return { score: starting_score, moves: starting_moves, level: 1 };
}

/** Replaces each {name} that has a value, and leaves any other braces as written. */
export function fill(text = "", values: Values): string {
  return (parts.inflect || String)(text, values).replace(/\{(\w+)\}/g, (written, name) => {
    const value = Object.keys(values).includes(name) ? (values[name] ?? "∞") : written;
    return typeof value === "number" ? local(value) : value;
  });
}
