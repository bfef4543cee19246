// Deals and draws faces that are made of several icons, in reading order.
import { element } from "../../core/elements";
import { dealPatterns } from "../../rules/patterns";

earlyParts.push(({ config }) => {
  config.dealFaces = dealPatterns;
  config.arrangeIcons = (icons) => {
    if (icons.length === 1) return undefined;
    return element("span", icons.length > 4 ? "pattern dense" : "pattern", ...icons);
  };
  // On late levels the rules add a second icon to a game with one item. It is drawn as a dot.
  if (config.items.length === 1) {
    config.items.push({ label: config.words.dot ?? "", faces: [{ text: "•" }] });
  }
});
