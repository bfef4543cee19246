import { isEnter } from "../../text/enter";

/** Makes Enter in a field send the form, which has no submit button. */
export function sendOnEnter(form: HTMLElement, send: () => void): void {
  form.onkeydown = (press) => {
    if (!isEnter(press) || !(press.target instanceof HTMLInputElement)) return;
    press.preventDefault();
    send();
  };
}
