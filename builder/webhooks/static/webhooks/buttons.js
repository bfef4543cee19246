// The buttons act on what is saved and then reload the page, which would drop an edit.
document.addEventListener("input", ({ target }) => {
  const buttons = document.forms["webhooks-buttons"];
  if (!buttons || target.form?.id !== "endpoint_form") return;
  buttons.querySelector("[data-unsaved-note]").hidden = false;
  for (const button of buttons.elements) button.disabled = true;
});

// A second click would replace the secret twice, and so end the day's overlap.
document.addEventListener("submit", ({ target, submitter }) => {
  if (target.id !== "webhooks-buttons") return;
  submitter.disabled = true;
  submitter.textContent = submitter.dataset.busy ?? submitter.textContent;
});
