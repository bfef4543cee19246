// Draws the layers of the first screen. Their text is fitted by script, so they are made here.
import { element } from "../../core/elements";
import { fill, startingValues } from "../../core/text";
import "./hooks";
import { createSheet } from "./sheet";

earlyParts.push((early) => {
  const sheet = createSheet(early);
  const values = { ...startingValues(early.config), code: "", prize: "" };
  early.sheet = sheet;
  early.root.classList.add("layered");
  // This comes first, so that no other part lays out an automatic scene that layers replace.
  early.onScene.unshift((scene) => {
    if (!sheet.compose(scene)) return;
    sheet.write((text, { layer }) =>
      layer.counter ? [] : [element("span", "", fill(text, values))],
    );
    sheet.fit();
  });
});
