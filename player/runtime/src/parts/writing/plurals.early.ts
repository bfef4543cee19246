// Picks the form of a text that its count asks for, by the plural rules of the text's language.
export {};

declare module "../../core/config" {
  interface Config {
    plural_locale: string;
    /** For each text in its most general form, the forms that differ. */
    plurals: Record<string, Partial<Record<Intl.LDMLPluralRule, string>>>;
  }
}

earlyParts.push(({ config }) => {
  parts.inflect = (text, values) => {
    const forms = config.plurals[text];
    if (!forms) return text;
    const count = values[/\{(\w+)/.exec(text)?.[1] ?? ""];
    return forms[new Intl.PluralRules(config.plural_locale).select(Number(count))] ?? text;
  };
});
