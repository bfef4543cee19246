// Says how many rounds an entry has left, and takes away every way to start one more.
import { element } from "../../core/elements";
import { fill } from "../../core/text";
import "./hooks";

parts.push((game, { root, scene: slot }) => {
  const { config } = game;
  const { words, rounds_per_entry: rounds = 0 } = config;
  // A preview deals anew for each scene that it shows, so every round of it is the first.
  const left = () => rounds - (config.report_url ? game.round.number : 1);

  const route = game.route;
  game.route = (due) => {
    if (left() < 0) game.meetLimit?.({ why: "rounds" });
    return route(due);
  };
  game.on("deal", () => root.classList.toggle("last-round", left() < 1));
  game.on("scene", (name) => {
    const outcome = game.outcomeOf(name);
    if (!outcome) return;
    const note = element("div", "rounds");
    slot.append(note);
    if (left() > 0) return note.append(fill(words.rounds_left, { rounds: left() }));
    note.append(words.limit_rounds ?? "");
    if (config.entries_per_day === 1) note.append(element("span", "", words.rounds_tomorrow ?? ""));
    // With these gone, the CTA becomes the scene's main button.
    const again = root.querySelectorAll(".actions [data-action=retry],.actions [data-action=next]");
    for (const button of again) button.remove();
    // A losing scene's text invites another go.
    if (outcome === "lost") root.querySelector(".copy > p")?.remove();
  });
});
