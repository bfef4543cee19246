/** Writes each of a trigger's actions as a line, such as “and show Nice! for 1.5 seconds”. */
import type { Action } from "../../../../player/runtime/src/rules/settings";
import { make, one } from "../../dom";
import { LOOPS } from "../../studio/names";
import type { LayerChoice } from "./subjects";
import { Clause, choices, iconButton, numberInput, picker } from "./words";

const MAX_ACTIONS = 8;
const SECONDS = 1.5;
const VERBS = choices({
  show: "show",
  hide: "hide",
  animate: "animate",
  sound: "play the sound",
  confetti: "throw confetti",
  add: "add",
});
const ON_LAYERS = ["show", "hide", "animate"];
const ANIMATIONS = Object.keys(LOOPS)
  .filter((value) => value !== "none")
  .map((value) => ({ value, label: value }));
const SOUNDS = choices({
  fanfare: "Fanfare",
  match: "Match",
  mismatch: "Mismatch",
  flip: "Flip",
  gain: "Points gained",
  loss: "Points lost",
});
const SPANS = choices({ timed: "for", lasting: "until the round ends" });
const COUNTERS = choices({ moves: "Moves", score: "Score" });

function fresh(type: string, layer: string): Action {
  if (type === "show") return { type, layer, seconds: SECONDS };
  if (type === "hide") return { type, layer };
  if (type === "animate") return { type, layer, animation: "pulse" };
  if (type === "sound") return { type, sound: "fanfare" };
  return type === "add" ? { type, variable: "moves", amount: 3 } : { type: "confetti" };
}

export function phraseActions(row: HTMLElement, layers: LayerChoice[]): void {
  const clause = new Clause<Action[]>(row, "actions", one(".trigger-actions", row));
  const adder = one("[data-add-action]", row);
  const likeliest = (layers.find(({ hidden }) => hidden) ?? layers[0])?.value ?? "";
  const verbs = VERBS.map((verb) =>
    !likeliest && ON_LAYERS.includes(verb.value)
      ? { ...verb, disabled: true, group: "Design a layer first" }
      : verb,
  );

  function details(action: Action, actions: Action[], name: string): (Node | string)[] {
    const pick = (key: string) => (value?: string | number) =>
      clause.change(actions.map((each) => (each === action ? { ...each, [key]: value } : each)));
    const type = (key: string) => (value: number) => {
      Object.assign(action, { [key]: value });
      clause.keep(actions);
    };
    if (action.type === "confetti") return [];
    if (action.type === "sound") {
      return [picker(`${name}, sound`, SOUNDS, action.sound ?? "match", pick("sound"))];
    }
    if (action.type === "add") {
      const counter = picker(`${name}, counter`, COUNTERS, action.variable, pick("variable"));
      return [numberInput(`${name}, amount`, action.amount, type("amount")), "to", counter];
    }
    const layer = picker(`${name}, layer`, layers, action.layer, pick("layer"));
    if (action.type === "animate") {
      const animation = picker(
        `${name}, animation`,
        ANIMATIONS,
        action.animation,
        pick("animation"),
      );
      return [layer, "with a", animation];
    }
    if (action.type === "hide") return [layer];
    const span = picker(`${name}, how long`, SPANS, action.seconds ? "timed" : "lasting", (value) =>
      pick("seconds")(value === "timed" ? SECONDS : undefined),
    );
    if (!action.seconds) return [layer, span];
    const limits = { min: "0.1", step: "any" };
    const seconds = numberInput(`${name}, seconds`, action.seconds, type("seconds"), limits);
    return [layer, make("span", { className: "clause" }, span, seconds, "s")];
  }

  function line(action: Action, place: number, actions: Action[]): HTMLElement {
    const name = `Action ${place + 1}`;
    const others = actions.toSpliced(place, 1);
    const verb = picker(name, verbs, action.type, (type) => {
      const layer = "layer" in action ? action.layer : likeliest;
      clause.change(actions.with(place, fresh(type, layer)));
    });
    const up = iconButton("↑", `Move action ${place + 1} up`, () => {
      clause.change(others.toSpliced(place - 1, 0, action));
      clause.focus(place > 1 ? `Move action ${place} up` : "Action 1");
    });
    const remove = iconButton("×", `Remove action ${place + 1}`, () => {
      clause.change(others);
      adder.focus();
    });
    const tools = make("span", { className: "action-tools" }, ...(place ? [up] : []), remove);
    const words = make(
      "p",
      { className: "sentence" },
      "and",
      verb,
      ...details(action, actions, name),
    );
    return make("li", {}, words, tools);
  }

  clause.draw((actions) => actions.map(line), JSON.stringify(layers));
  adder.hidden = (clause.read() ?? []).length >= MAX_ACTIONS;
  adder.onclick = () => {
    const actions = [...(clause.read() ?? []), fresh(likeliest ? "show" : "confetti", likeliest)];
    clause.change(actions);
    clause.focus(`Action ${actions.length}`);
  };
}
