// Makes the lead form's fields. Each checks itself, and shows what is wrong just below it.
import { element, setChildren } from "../../core/elements";
import { cleanLine } from "../../text/lines";

/** Returns a field's text as the server will store it, or nothing if it would be refused. */
type Cleaner = (typed: string) => string | undefined;

export interface Field {
  /** The name that the server uses when it refuses this field. */
  name: string;
  element: HTMLElement;
  control: HTMLInputElement | HTMLSelectElement;
  value(): string | boolean;
  /** Shows what is wrong, if anything. `refused` is the server's verdict, or its reason. */
  check(refused?: boolean | string): boolean;
}

export interface Messages {
  /** The message for an empty field. An optional field has none. */
  missing?: string;
  invalid?: string;
}

function field(
  name: string,
  label: HTMLElement,
  control: Field["control"],
  value: Field["value"],
  { missing, invalid }: Messages,
  isValid = () => true,
): Field {
  const note = element("div", "lead-error");
  const say = (message = "") => {
    setChildren(note, message);
    control.setAttribute("aria-invalid", `${!!message}`);
    return !message;
  };
  note.id = `error-${name}`;
  control.name = name;
  control.required = !!missing;
  control.setAttribute("aria-describedby", note.id);
  control.oninput = () => say();
  return {
    name,
    element: element("div", "lead-field", label, note),
    control,
    value,
    check(refused) {
      const given = value();
      if (!given && missing) return say(missing);
      if (refused && refused !== true) return say(refused);
      const wrong = refused || (given && !isValid());
      return say(wrong ? (invalid ?? missing) : "");
    },
  };
}

export function textField(
  name: string,
  title: string,
  attributes: Record<string, string>,
  messages: Messages,
  clean: Cleaner = cleanLine,
): Field {
  const input = element("input");
  for (const [key, value] of Object.entries(attributes)) input.setAttribute(key, value);
  const label = element("label", "", element("span", "", title), input);
  const value = () => clean(input.value) ?? cleanLine(input.value);
  return field(name, label, input, value, messages, () => clean(input.value) !== undefined);
}

export function choiceField(
  name: string,
  title: string,
  prompt: string,
  choices: string[],
  messages: Messages,
): Field {
  const options = choices.map((choice) => new Option(choice, choice));
  const select = element("select", "", new Option(prompt, ""), ...options);
  const label = element("label", "lead-choice", element("span", "", title), select);
  return field(name, label, select, () => select.value, messages);
}

export function tickField(name: string, text: string, missing?: string): Field {
  const box = Object.assign(element("input"), { type: "checkbox" });
  const label = element("label", "lead-tick", box, element("span", "", text));
  return field(name, label, box, () => box.checked, { missing });
}
