// Runs a form's fields. Each checks itself, and shows what is wrong just below it.
import { setChildren } from "../../core/elements";
import { cleanLine } from "../../text/lines";

/** Returns a field's text as the server will store it, or nothing if it would be refused. */
type Cleaner = (typed: string) => string | undefined;
type Control = HTMLInputElement | HTMLSelectElement;

export interface Field {
  /** The name that the server uses when it refuses this field. */
  name: string;
  element: HTMLElement;
  control: Control;
  value(): string | boolean;
  /** Shows what is wrong, if anything. `refused` is the server's verdict, or its reason. */
  check(refused?: boolean | string): boolean;
}

export interface Messages {
  /** The message for an empty field that is required. */
  missing?: string;
  invalid?: string;
}

/** `control` stands in a `.lead-field`, whose last child takes the message. */
export function fieldOf(control: Control, messages: Messages, clean: Cleaner = cleanLine): Field {
  const element = control.closest(".lead-field") as HTMLElement;
  const missing = control.required ? messages.missing : "";
  const isTyped = control.matches("input:not([type=checkbox])");
  const value = () => {
    if (isTyped) return clean(control.value) ?? cleanLine(control.value);
    return "checked" in control ? control.checked : control.value;
  };
  const say = (message = "") => {
    setChildren(element.lastElementChild as Element, message);
    control.setAttribute("aria-invalid", `${!!message}`);
    return !message;
  };
  control.oninput = () => say();
  return {
    name: control.name,
    element,
    control,
    value,
    check(refused) {
      const given = value();
      if (!given && missing) return say(missing);
      if (refused && refused !== true) return say(refused);
      const wrong = refused || (given && isTyped && clean(control.value) === undefined);
      return say(wrong ? (messages.invalid ?? missing) : "");
    },
  };
}
