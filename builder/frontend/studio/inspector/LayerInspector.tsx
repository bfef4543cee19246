/** The inspector while layers are selected. */
import { type Layer, TYPES } from "../design";
import { copyTo, duplicate, refusal } from "../edits/adding";
import { deleteSelected, raise } from "../edits/layers";
import { sceneName } from "../names";
import { Menu, Tool } from "../panels/controls";
import { offeredScenes } from "../settings";
import { selected, state } from "../state";
import { Content } from "./Content";
import { Alignment, Placement } from "./Placement";
import { Access, Lettering, Motion, Surface } from "./Styles";

export function LayerInspector({ layer }: { layer: Layer }) {
  const layers = selected();
  const isAlone = layers.length === 1;
  const destinations = offeredScenes(state.design)
    .filter((key) => key !== state.scene)
    .map((key) => ({
      label: sceneName(state.design, key),
      refusal: layers.map(({ type }) => refusal(type, key)).find(Boolean),
      choose: () => copyTo(key),
    }));
  return (
    <>
      <div class="panel-head">
        <h2>{isAlone ? TYPES[layer.type].name : `${layers.length} layers`}</h2>
        <Tool icon="flip_to_front" label="Bring forward" keys="]" onClick={() => raise(1)} />
        <Tool icon="flip_to_back" label="Send backward" keys="[" onClick={() => raise(-1)} />
        <Tool icon="content_copy" label="Duplicate" keys="Ctrl+D" onClick={duplicate} />
        <Menu icon="move_group" label="Copy to another scene" entries={destinations} />
        <Tool icon="delete" label="Delete" onClick={deleteSelected} />
      </div>
      <Alignment />
      {isAlone && <Content layer={layer} />}
      {isAlone && <Placement layer={layer} />}
      <Lettering layer={layer} />
      <Surface layer={layer} />
      <Motion layer={layer} />
      <Access />
    </>
  );
}
