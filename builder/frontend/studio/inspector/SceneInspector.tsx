/** The inspector while nothing is selected: the scene's layout and words, and the brand. */
import type { Asset } from "../../editor/uploads";
import { isOwn, MAX_TEXT } from "../design";
import { customise, makeAutomatic } from "../edits/customising";
import { deleteScene, editScene, setOutcome, triggerTo } from "../edits/scenes";
import { OriginalOnly } from "../language";
import { OUTCOMES, sceneName } from "../names";
import { type Bound, Choice, Group, Tick, Tool, Words } from "../panels/controls";
import { Paint } from "../panels/Paint";
import { Upload } from "../panels/Upload";
import { HAS_INTRO, inputOf, isSwitchedOff } from "../settings";
import { isAutomatic, state } from "../state";
import { FONT_FILES, PICTURES, uploadLike, uploadPicture } from "../uploads";
import { setting } from "./binding";

const WORDS = [
  ["headline", "Headline", 80],
  ["text", "Text", MAX_TEXT],
  ["button", "Button label", 30],
] as const;

function own(name: "title" | "headline" | "text" | "button", label: string): Bound<string> {
  const set = (value: string) => editScene(label, { [name]: value }, `${state.scene} ${name}`);
  return { label, value: state.design[state.scene]?.[name] ?? "", set };
}

function SettingUpload({ name, label, accept }: { name: string; label: string; accept: string }) {
  const { value, set } = setting<Asset | null>(name, label);
  return (
    <Upload
      label={label}
      accept={accept}
      name={value?.name ?? "Choose a file"}
      thumbnail={accept === PICTURES ? value?.thumbnail : undefined}
      use={async (file) => set(await uploadLike(name, file))}
      remove={value ? () => set(null) : undefined}
    />
  );
}

function OwnPicture({ scene }: { scene: string }) {
  const image = state.design[scene]?.image;
  return (
    <Upload
      label="Picture"
      accept={PICTURES}
      name={image ? "Replace" : "Choose a file"}
      thumbnail={state.pictures[image ?? ""]}
      use={async (file) =>
        editScene("Picture", { image: (await uploadPicture(file)).id }, "", scene)
      }
      remove={image ? () => editScene("Remove picture", { image: null }) : undefined}
    />
  );
}

function Layout({ scene }: { scene: string }) {
  const automatic = isAutomatic(scene);
  const hasWords = automatic && scene !== "game" && scene !== "limit";
  return (
    <Group title="Layout">
      <p class="help whole">
        {automatic
          ? "This scene lays itself out. Customise turns it into layers that look the same, which you can then move and style."
          : "This scene is made of layers. Select one to change it."}
      </p>
      <button
        type="button"
        class={`btn whole ${automatic ? "primary" : ""}`}
        onClick={automatic ? customise : makeAutomatic}
      >
        {automatic ? "Customise" : "Back to the automatic layout"}
      </button>
      {hasWords && (
        <OriginalOnly field={`scenes-${scene}-headline`}>
          {WORDS.map(([name, label, most]) => {
            const input = `scenes-${scene}-${name}`;
            if (!isOwn(scene) && !inputOf(input)) return null;
            const bound = isOwn(scene) ? own(name, label) : setting(input, label);
            return <Words key={name} {...bound} most={most} main={name === "text"} />;
          })}
          {isOwn(scene) && <OwnPicture scene={scene} />}
          {!isOwn(scene) && (
            <SettingUpload name={`scenes-${scene}-image`} label="Picture" accept={PICTURES} />
          )}
        </OriginalOnly>
      )}
    </Group>
  );
}

export function SceneInspector() {
  const { scene, design } = state;
  const outcome = design[scene]?.outcome ?? "";
  const isUnopened = outcome && !triggerTo(scene);
  return (
    <>
      <div class="panel-head">
        <h2>{sceneName(design, scene)}</h2>
        {isOwn(scene) && <Tool icon="delete" label="Delete this scene" onClick={deleteScene} />}
      </div>
      {scene === "intro" && (
        <Group title="Scene">
          <Tick {...setting<boolean>(HAS_INTRO, "Show an intro before the board")} />
        </Group>
      )}
      {scene === "limit" && (
        <Group title="Scene">
          <p class="help whole">
            Someone with no entries or rounds left sees it. Change its words in the editor, under
            “Limit reached”.
          </p>
        </Group>
      )}
      {isOwn(scene) && (
        <Group title="Scene">
          <Words {...own("title", "Name")} most={40} />
          <Choice label="Kind" value={outcome} set={setOutcome} choices={OUTCOMES} />
          <p class="help whole">
            {outcome ? "It ends the round." : "A button opens it, and it leads back."}
            {isUnopened && " Choose it in a trigger, in the editor’s Triggers section."}
          </p>
        </Group>
      )}
      {!isSwitchedOff(scene) && <Layout scene={scene} />}
      <Group title="Brand, in every scene">
        <Paint {...setting("brand_colour", "Brand colour")} />
        <Paint {...setting("background_colour", "Background")} />
        <Paint {...setting("card_colour", "Card colour")} />
        {!state.language && (
          <>
            <SettingUpload name="heading_font" label="Heading font" accept={FONT_FILES} />
            <SettingUpload name="font" label="Body font" accept={FONT_FILES} />
          </>
        )}
      </Group>
    </>
  );
}
