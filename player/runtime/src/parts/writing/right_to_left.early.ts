// Lets a text that is all in a left-to-right script, such as a slogan, keep its own punctuation.
// `dir="auto"` would also turn an Arabic sentence that merely begins with a brand's Latin name.
export {};

const TEXTS = "h1, p, .action, .layer-text span, .layer-button span, label span, .front span";
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const LATIN = /[a-z]/i;

earlyParts.push(({ root, afterFit }) => {
  afterFit.push(() => {
    for (const each of root.querySelectorAll(TEXTS)) {
      const text = each.textContent ?? "";
      each.classList.toggle("latin", LATIN.test(text) && !RIGHT_TO_LEFT.test(text));
    }
  });
});
