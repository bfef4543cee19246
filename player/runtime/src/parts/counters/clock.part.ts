// Shows the clock or the countdown. It wakes once a second, and only while the round's time runs.
import { counter } from "../../core/controls";
import { limitOf } from "../../core/limits";

declare module "../../core/config" {
  interface Config {
    clock: "none" | "clock" | "countdown";
  }
}

const URGENT_SECONDS = 5;

const asMinutes = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

parts.push((game, { hud }) => {
  const { config } = game;
  const clock = counter(hud, "time");
  let timer = 0;

  game.on("change", () => {
    const { time, started, paused, outcome } = game.round;
    const seconds = Math.floor(time / 1000);
    const left = config.clock === "countdown" ? limitOf(game, "time") - seconds : Infinity;
    clock.set(asMinutes(left < Infinity ? left : seconds));
    clock.element?.classList.toggle("urgent", started && left <= URGENT_SECONDS);
    clearTimeout(timer);
    // `game.after` would freeze in a pause, but with a leaderboard the time runs on.
    if (started && !outcome && (!paused || (config.leaderboard && !document.hidden))) {
      timer = setTimeout(() => game.input("tick"), 1000 - (time % 1000));
    }
  });
});
