import { on, one } from "./dom";

on("click", "[data-copy]", async (button) => {
  const source = one<HTMLTextAreaElement>(`#${button.dataset.copy}`);
  source.select();
  // The clipboard API is missing on plain http, and a browser may refuse it.
  await navigator.clipboard?.writeText(source.value).catch(() => document.execCommand("copy"));
  if (!navigator.clipboard) document.execCommand("copy");
  button.textContent = "Copied";
  setTimeout(() => {
    button.textContent = "Copy";
  }, 1500);
});
