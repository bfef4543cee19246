/** Takes what one layer shows and does, which depends on its type. */
import { all } from "../../dom";
import { fieldOf, isOwn, type Layer, type LayerType, MAX_TEXT, withFields } from "../design";
import { setFields } from "../edits/layers";
import { change, withLayers } from "../history";
import { OriginalOnly } from "../language";
import { ACTIONS, COUNTERS, SHAPES, sceneName } from "../names";
import { Choice, Group, Words } from "../panels/controls";
import { Upload } from "../panels/Upload";
import { readSetting } from "../settings";
import { layersOf, say, state } from "../state";
import { PICTURES, uploadPicture } from "../uploads";
import { bind, setting } from "./binding";

const BLOCKS: Partial<Record<LayerType, string>> = {
  board:
    "The cards grow to fill this box. Their number and style are in the editor’s Board section.",
  logo: "It shows the logo from the editor’s Brand section.",
  controls: "It holds the pause, restart and sound buttons that this game has.",
  artwork: "It shows the scene’s picture, or a fan of the game’s cards.",
  reward: "It shows the winner’s prize or code, if the game gives one.",
  leaderboard:
    "A box over 200 px each way shows the table. A smaller one shows a button that opens it.",
  extras: "It shows the level, coins and records that this game keeps.",
};

const fieldName = (layer: Layer, field: string) =>
  `scenes-${state.scene}-layers-${layer.id}-${field}`;

function Art({ layer, label }: { layer: Layer; label: string }) {
  const { scene } = state;
  // The selection may have moved on by the time that the upload ends.
  async function use(file: File): Promise<void> {
    const { id: image } = await uploadPicture(file);
    const layers = layersOf(scene).map((each) =>
      each.id === layer.id ? withFields(each, { image, item: null }) : each,
    );
    change("Change picture", { design: withLayers(scene, layers) });
  }
  const mayGo = layer.image && layer.type === "button";
  return (
    <>
      <OriginalOnly field={fieldName(layer, "image")}>
        <Upload
          label={label}
          accept={PICTURES}
          name={layer.image ? "Replace" : "Choose a picture"}
          thumbnail={state.pictures[layer.image ?? ""]}
          use={use}
          remove={mayGo ? () => setFields("Remove picture", { image: null }) : undefined}
        />
      </OriginalOnly>
      {(layer.image || layer.item) && (
        <Choice
          {...bind("fit", "Fit")}
          choices={{ contain: "Show it whole", cover: "Crop to fill" }}
        />
      )}
    </>
  );
}

function ItemChoice({ layer }: { layer: Layer }) {
  const count = Math.max(all("#editor .item:has([data-filled])").length, layer.item ?? 1);
  const items = Array.from({ length: count }, (_, at) => [at + 1, `Item ${at + 1}`]);
  return (
    <Choice
      label="Shows"
      value={layer.image ? "" : `${layer.item}`}
      choices={{ ...(layer.image && { "": "This picture" }), ...Object.fromEntries(items) }}
      set={(item) => setFields("Show an item", { item: +item, image: null })}
    />
  );
}

function Behaviour({ layer }: { layer: Layer }) {
  const { design } = state;
  const action = fieldOf(layer, "action");
  const targets = Object.keys(design).filter((key) => isOwn(key) && !design[key]?.outcome);
  function setAction(chosen: string): void {
    const scene = chosen === "scene" ? targets[0] : "";
    if (scene === undefined) say("Add a scene of the kind “Information” first.", true);
    else setFields("When pressed", { action: chosen, scene });
  }
  return (
    <>
      <Choice label="When pressed" value={action} set={setAction} choices={ACTIONS} wide />
      {action === "scene" && (
        <Choice
          {...bind("scene", "Scene")}
          choices={Object.fromEntries(targets.map((key) => [key, sceneName(design, key)]))}
        />
      )}
      {action === "cta" && !state.language && (
        <Words {...setting("cta_url", "The game’s link")} most={2000} hint="https://" />
      )}
      {action === "cta" && !readSetting("cta_url") && (
        <p class="help whole">Visitors see this button once the game has a link.</p>
      )}
      {action === "next" && <p class="help whole">Visitors see it while there is a next level.</p>}
    </>
  );
}

export function Content({ layer }: { layer: Layer }) {
  const { type } = layer;
  const label = (
    <OriginalOnly field={fieldName(layer, "text")}>
      <Words
        {...bind("text", "Label")}
        most={MAX_TEXT}
        hint={layer.image ? "None" : "Automatic"}
        main
      />
    </OriginalOnly>
  );
  return (
    <Group title="Content">
      {BLOCKS[type] && <p class="help whole">{BLOCKS[type]}</p>}
      {type === "text" && (
        <OriginalOnly field={fieldName(layer, "text")}>
          <Words {...bind("text", "Words")} most={MAX_TEXT} main />
          <p class="help whole">
            {state.scene === "limit"
              ? "Use {headline}, {text} or {time}, which say whether and when the visitor can play again."
              : "Use {score}, {moves}, {level}, {code} or {prize}."}
          </p>
        </OriginalOnly>
      )}
      {type === "picture" && (
        <>
          <Art layer={layer} label="Picture" />
          <ItemChoice layer={layer} />
        </>
      )}
      {type === "button" && (
        <>
          {label}
          <Behaviour layer={layer} />
          {!state.language && <Art layer={layer} label="Button art" />}
        </>
      )}
      {type === "counter" && (
        <>
          <Choice {...bind("counter", "Counts")} choices={COUNTERS} />
          {label}
        </>
      )}
      {type === "shape" && <Choice {...bind("shape", "Shape")} choices={SHAPES} />}
    </Group>
  );
}
