// Stops a list that is too big before it is sent, since the server could not hand it back.
document.addEventListener("input", ({ target }) => {
  if (!target.dataset.most) return;
  const sent = target.files?.[0] ?? new Blob([target.value.replaceAll("\n", "\r\n")]);
  target.setCustomValidity(sent.size > Number(target.dataset.most) ? target.dataset.over : "");
});
