/** Lists the game's scenes, and adds one of its own. */
import { useRef, useState } from "preact/hooks";
import { isOwn } from "../design";
import { addScene, sceneRefusal } from "../edits/scenes";
import { OUTCOMES, sceneName } from "../names";
import { isSwitchedOff, offeredScenes } from "../settings";
import { layersOf, say, state, update } from "../state";
import { Choice, Icon, Tool, Words } from "./controls";

const ICONS: Record<string, string> = {
  intro: "play_circle",
  game: "grid_view",
  end_card: "trophy",
  retry: "replay",
  coming_soon: "schedule",
  ended: "event_busy",
  limit: "hourglass_empty",
};
const OWN_ICONS: Record<string, string> = { won: "trophy", lost: "replay", "": "info" };

export function Scenes() {
  const { design } = state;
  const dialog = useRef<HTMLDialogElement>(null);
  const [title, setTitle] = useState("");
  const [outcome, setOutcome] = useState("won");

  function ask(): void {
    if (sceneRefusal()) say(sceneRefusal(), true);
    else dialog.current?.showModal();
  }

  function add(): void {
    addScene(title.trim() || "New scene", outcome);
    setTitle("");
  }

  return (
    <nav class="scene-list" aria-label="Scenes">
      <div class="panel-head">
        <h2>Scenes</h2>
        <Tool icon="add" label="Add a scene" disabled={!state.mayEdit} onClick={ask} />
      </div>
      <ul>
        {offeredScenes(design).map((key) => (
          <li key={key} class={key === state.scene ? "entry chosen" : "entry"}>
            <button
              type="button"
              aria-current={key === state.scene}
              onClick={() => update({ scene: key, selection: [] })}
            >
              <Icon
                name={(isOwn(key) ? OWN_ICONS[design[key]?.outcome ?? ""] : ICONS[key]) ?? ""}
              />
              <span class="name">{sceneName(design, key)}</span>
              <small>{isSwitchedOff(key) ? "Off" : layersOf(key).length || ""}</small>
            </button>
          </li>
        ))}
      </ul>
      <dialog ref={dialog} class="over" aria-label="Add a scene">
        <form method="dialog" class="property-group" onSubmit={add}>
          <h2>Add a scene</h2>
          <Words label="Name" value={title} set={setTitle} most={40} hint="Gold end card" />
          <Choice label="Kind" value={outcome} set={setOutcome} choices={OUTCOMES} />
          <p class="help whole">
            A trigger opens a win or a loss, which ends the round. A button opens information, such
            as how to play.
          </p>
          <button type="button" class="btn" onClick={() => dialog.current?.close()}>
            Cancel
          </button>
          <button type="submit" class="btn primary">
            Add the scene
          </button>
        </form>
      </dialog>
    </nav>
  );
}
