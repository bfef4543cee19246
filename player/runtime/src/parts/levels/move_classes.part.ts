// Counts the moves of each class, and shows on the cleared board how each pair was found.
import { setChildren } from "../../core/elements";
import { fill, local } from "../../core/text";
import { countClasses, type MoveClass } from "../../rules/move_classes";
import { NEW_GAME, watchMoves } from "./moves";

/** How long the cleared board shows before the end card. */
const REVIEW_TIME = 2500;

parts.push((game, { early, root, board, scene }) => {
  const { words } = game.config;
  const tally = early.sent(".tally");
  let level: MoveClass[] = [];
  let visit: MoveClass[] = [];

  function draw(): void {
    const [inLevel, inVisit] = [countClasses(level), countClasses(visit)];
    tally.querySelectorAll("b").forEach((figure, at) => {
      const total = fill(words.visit_count, { count: inVisit[at] ?? 0 });
      setChildren(figure, local(inLevel[at] ?? 0));
      setChildren(figure.nextElementSibling as Element, total);
    });
  }

  function review(moves: number[][]): void {
    game.linger = Math.max(game.linger, REVIEW_TIME);
    level.forEach((name, at) => {
      if (name !== "remembered" && name !== "guess") return;
      for (const card of moves[at] ?? []) {
        const button = board.tiles[card]?.button;
        button?.setAttribute("data-class", name);
        button?.setAttribute("title", words[name] ?? "");
      }
    });
  }

  watchMoves(game, (classes, moves) => {
    level = classes;
    visit.push(...classes.slice(-1));
    draw();
    if (game.round.matches === game.round.pairs) review(moves);
  });
  root.addEventListener(NEW_GAME, () => {
    visit = [];
  });
  game.on("scene", (name) => {
    if (game.outcomeOf(name)) scene.append(tally.cloneNode(true));
  });
});
