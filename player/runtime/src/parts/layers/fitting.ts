/** Below this size in pixels, a long word breaks rather than shrink further. */
const BREAKS_BELOW = 9;
/** So many halvings find a size to within 1% of the largest. */
const STEPS = 8;

/**
 * Scales each content to the largest text that its skin holds, up to the size in the CSS.
 * All are resized before any is measured, so that 40 layers cost as few layouts as one.
 */
export function fitContents(contents: HTMLElement[]): void {
  const filled = contents.filter((content) => content.firstChild);
  let searches = filled.map((content) => {
    const skin = content.parentNode as HTMLElement;
    const largest = parseFloat(getComputedStyle(skin).fontSize);
    return { content, skin, largest, size: largest, best: 1 };
  });
  const resize = ({ style }: HTMLElement, size: number) => {
    style.fontSize = `${size}px`;
    style.wordBreak = size < BREAKS_BELOW ? "break-word" : "";
  };
  for (let step = 1; step <= STEPS; step++) {
    for (const { content, size } of searches) resize(content, size);
    searches = searches.filter((search) => {
      const { content, skin, size, largest } = search;
      const fits =
        content.offsetHeight <= skin.clientHeight && content.offsetWidth <= skin.clientWidth;
      if (fits) search.best = size;
      search.size += (fits ? largest : -largest) / 2 ** step;
      return search.best < largest;
    });
  }
  for (const { content, best } of searches) resize(content, best);
}
