/** Lists what the checks found. Each finding leads to its layer, or to its field in the editor. */
import { all } from "../../dom";
import { placeInDesign } from "../../editor/design_places";
import type { Finding } from "../../editor/findings";
import { FRAME_OF, type Orientation, sceneKeys } from "../design";
import { host } from "../host";
import { layersOf, orientation, state, update } from "../state";
import { Icon } from "./controls";

/** Reads which scene, layer and field a finding is about, if it is about a scene at all. */
export function placeOf({ input }: Finding) {
  const place = placeInDesign(input);
  return place && sceneKeys(state.design).includes(place.scene) ? place : null;
}

function show(finding: Finding): void {
  const place = placeOf(finding);
  if (!place) {
    host.dialog.close();
    all("[data-findings] .link")[state.findings.indexOf(finding)]?.click();
    return;
  }
  const { scene, index, field } = place;
  const layer = layersOf(scene)[index];
  const turned = field === orientation() ? undefined : FRAME_OF[field as Orientation];
  const size = finding.message.includes("300×250") ? "300x250" : (turned ?? state.size);
  update({ scene, size, selection: layer ? [layer.id] : [], playing: false });
}

export function Checks() {
  const findings = state.findings.filter((each) => each.level === "error" || placeOf(each));
  return (
    <section class="check-list" aria-label="Checks">
      <div class="panel-head">
        <h2>Checks</h2>
        <small>{findings.length || "Nothing found in the design"}</small>
      </div>
      <ul>
        {findings.map((finding) => (
          <li key={finding.input + finding.message}>
            <button type="button" onClick={() => show(finding)}>
              <span class={finding.level} role="img" aria-label={finding.level}>
                <Icon name={finding.level} />
              </span>
              {finding.message}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
