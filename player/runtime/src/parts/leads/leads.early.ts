// Remembers an Enter in the form as a tap on its button, which the runtime will answer.
import { sendOnEnter } from "./enter";

earlyParts.push((early) =>
  sendOnEnter(early.sent(".lead form"), () => early.press(early.sent("[data-action=send]"))),
);
