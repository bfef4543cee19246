/** Replaces each {name} that has a value, and leaves any other braces as written. */
export function fill(text = "", values: Record<string, string | number | null>): string {
  return text.replace(/\{(\w+)\}/g, (written, name) =>
    Object.keys(values).includes(name) ? String(values[name] ?? "∞") : written,
  );
}
