/** Reads an input's name, like "scenes-game-layers-2-text". `index` is -1 for the scene itself. */
export function placeInDesign(input: string) {
  const [, scene, index = -1, field = ""] =
    input.match(/^scenes-(\w+)(?:-layers-(\d+))?(?:-(\w+))?/) ?? [];
  return scene ? { scene, index: +index, field } : null;
}
