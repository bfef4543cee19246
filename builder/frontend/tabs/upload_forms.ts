/** Holds back a form's Save until its files have been uploaded. */
import { on } from "../dom";
import { finishUploads, hasUnfinishedUploads } from "../editor/uploads";

on<HTMLFormElement, "submit">("submit", "[data-waits-for-uploads]", async (form, event) => {
  if (!hasUnfinishedUploads()) return;
  event.preventDefault();
  await finishUploads();
  if (!form.querySelector(".slot-notice.error")) form.requestSubmit();
});
