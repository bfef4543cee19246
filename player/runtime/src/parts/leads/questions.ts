// Takes up the fields that player/page/form.py asks for, and turns their answers into a lead.
import type { Config } from "../../core/config";
import { cleanEmail } from "../../text/emails";
import { cleanPhone } from "../../text/phones";
import { type Field, fieldOf } from "./fields";

export function fieldsIn(form: HTMLElement, { words }: Config): Field[] {
  return [...form.querySelectorAll<HTMLInputElement>("input,select")].map((control) => {
    const { name, type } = control;
    if (type === "checkbox") return fieldOf(control, { missing: words.lead_unticked });
    const kind = name.startsWith("answers.") ? "answer" : name;
    const messages = { missing: words.lead_missing, invalid: words[`lead_bad_${kind}`] };
    return fieldOf(control, messages, { email: cleanEmail, phone: cleanPhone }[kind]);
  });
}

export function leadFrom(fields: Field[]): object {
  const answers: unknown[] = [];
  const lead: Record<string, unknown> = { name: "", phone: "", marketing: false, age: false };
  for (const { name, value } of fields) {
    if (name.startsWith("answers.")) answers.push(value());
    else lead[name] = value();
  }
  return { ...lead, answers };
}
