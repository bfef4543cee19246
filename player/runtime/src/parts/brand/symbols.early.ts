// Draws the built-in symbols that fill a board up.
interface SymbolFace {
  symbol?: { path: string; colour: string };
}

const SVG = "http://www.w3.org/2000/svg";

earlyParts.push(({ config }) => {
  config.drawFace = (face) => {
    const symbol = (face as SymbolFace | undefined)?.symbol;
    if (!symbol) return undefined;
    const picture = document.createElementNS(SVG, "svg");
    const shape = picture.appendChild(document.createElementNS(SVG, "path"));
    picture.setAttribute("class", "symbol");
    picture.setAttribute("viewBox", "0 0 24 24");
    shape.setAttribute("d", symbol.path);
    shape.setAttribute("fill", symbol.colour);
    return picture;
  };
});
