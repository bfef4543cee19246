document.addEventListener("click", async ({ target }) => {
  if (!target.matches("[data-copy-secret]")) return;
  const field = target.previousElementSibling;
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    document.execCommand("copy"); // a page on plain http has no navigator.clipboard
  }
  target.textContent = "Copied";
  setTimeout(() => {
    target.textContent = "Copy";
  }, 2000);
});
