/** Describes the little that the builder uses of Chart.js, which Unfold puts on every page. */
declare const Chart: new (
  canvas: HTMLElement,
  config: object,
) => { data: object; update(mode: "none"): void };

export const INK = "#7c8494";
const GRID = "#8882";

/** Sets a chart up, and gives the function that draws its labels and datasets. */
export function chart(type: "line" | "bar", canvas: HTMLElement, xTitle: string, y = {}) {
  const boxHeight = type === "bar" ? 10 : 1;
  const plot = new Chart(canvas, {
    type,
    options: {
      animation: false,
      maintainAspectRatio: false,
      interaction: { mode: "index", intersect: false },
      elements: { line: { borderWidth: 2 }, point: { radius: 0 } },
      plugins: { legend: { align: "end", labels: { color: INK, boxWidth: 14, boxHeight } } },
      scales: {
        x: {
          title: { display: xTitle !== "", text: xTitle, color: INK },
          grid: { display: false },
          ticks: { color: INK, maxTicksLimit: 12, maxRotation: 0 },
        },
        y: {
          min: 0,
          grid: { color: GRID },
          ticks: { color: INK, maxTicksLimit: 6, precision: 0 },
          ...y,
        },
      },
    },
  });
  return (labels: unknown[], datasets: object[]) => {
    plot.data = { labels, datasets };
    plot.update("none");
  };
}
