// Writes numbers as the page's language does: its digits, its decimal mark and its grouping.
export {};

declare module "../../core/config" {
  interface Config {
    /** The language, cut to what `Intl` is sure to accept. */
    number_locale: string;
  }
}

const NUMBER = /-?(\d+)(?:\.(\d+))?/g;

earlyParts.push(({ config }) => {
  /** A format is slow to make, so each is kept, by its least digits before and after the mark. */
  const formats: Record<string, Intl.NumberFormat> = {};

  // Zeros are kept, as in the time 1:05.20.
  function rewrite(written: string, whole: string, fraction = ""): string {
    const padding = whole[0] === "0" ? whole.length : 1;
    const key = `${padding}.${fraction.length}`;
    formats[key] ??= new Intl.NumberFormat(config.number_locale, {
      minimumIntegerDigits: padding,
      minimumFractionDigits: Math.min(fraction.length, 3),
    });
    return formats[key].format(+written);
  }

  parts.writeFigure = (figure) => `${figure}`.replace(NUMBER, rewrite);
});
