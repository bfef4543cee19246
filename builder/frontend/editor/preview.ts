/** Shows the real player beside the form, and reloads it on every change. */
import { all, make, on, one } from "../dom";
import { type Elsewhere, type Finding, showFindings } from "./findings";
import { control, formPoster, readDesign } from "./form";
import { Frames } from "./preview_frames";
import { offerStudio } from "./studio_loader";

export interface Answer {
  html: string | null;
  /** Whether that page reads from right to left. */
  mirrored: boolean;
  findings: Finding[];
  elsewhere: Elsewhere[];
  /** A thumbnail of each of the design's pictures, by its upload. */
  pictures: Record<string, string>;
}

const WAITING = "The preview waits until the marked fields are corrected.";
const MARGIN = 24;

/** The preview's scene, language, frame and scale, which the studio steers while it is open. */
export class Preview {
  readonly stage = one("[data-stage]");
  readonly picker = one<HTMLSelectElement>("[data-scene-picker]");
  /** Its first option is the language that the page edits. */
  readonly languages = one<HTMLSelectElement>("[data-language-picker]");
  readonly note = one("[data-layout-note]");
  readonly frames = new Frames(one("[data-device]"));
  readonly refresh: () => Promise<void>;
  /** A fixed scale. With none, the frame shrinks to fit the stage. */
  zoom: number | null = null;
  /** The variant to show, on a page that holds the texts of several. */
  variant = "";
  isMirrored = false;
  /** Hears each answer, and why the preview is out of date if it is. */
  onAnswer?: (answer: Answer | null, problem: string) => void;
  /** The scene of the page that has been asked for, until the answer comes. */
  private asked?: string;
  /** The scene that the frame shows, or that the page which it is loading will. */
  private framed?: string;
  private builtIn = all<HTMLOptionElement>("option", this.picker);

  constructor(form: HTMLFormElement) {
    this.refresh = formPoster<Answer>(
      () => this.address(form.dataset.preview ?? ""),
      (answer, cause) => {
        const problem = answer ? WAITING : `The preview did not load. ${cause}`;
        if (answer) showFindings(answer.findings, answer.elsewhere);
        if (answer?.html) {
          this.isMirrored = answer.mirrored;
          this.framed = this.asked;
          this.frames.load(answer.html);
        } else {
          this.note.textContent = problem;
          this.steerOldPage();
        }
        this.asked = undefined;
        this.onAnswer?.(answer, answer?.html ? "" : problem);
      },
    );
  }

  private address(route: string): string {
    this.asked = this.picker.value;
    const url = new URL(route, location.href);
    const shown = { scene: this.picker.value, lang: this.languages.value, variant: this.variant };
    for (const [name, value] of Object.entries(shown)) if (value) url.searchParams.set(name, value);
    return url.href;
  }

  /** With no new page to show, the last good one goes to the scene that the picker names. */
  private steerOldPage(): void {
    if (this.framed === this.picker.value) return;
    this.framed = this.picker.value;
    this.frames.tell({ scene: this.framed });
  }

  /** Names the scene that play has reached, unless a page with another is on its way. */
  follow(scene: string): void {
    this.framed = scene;
    if (this.asked === undefined) this.picker.value = scene;
  }

  /** The frame's size, such as "390x844". */
  get size(): string {
    return one<HTMLInputElement>("[name=frame]:checked").value;
  }

  set size(size: string) {
    one<HTMLInputElement>(`[name=frame][value="${size}"]`).checked = true;
    this.fit();
  }

  show(scene: string): void {
    if (this.picker.value === scene) return;
    this.picker.value = scene;
    this.refresh();
  }

  fit(): void {
    const [width = 1, height = 1] = this.size.split("x").map(Number);
    const { clientWidth, clientHeight } = this.stage;
    const scale =
      this.zoom ?? Math.min(1, (clientWidth - MARGIN) / width, (clientHeight - MARGIN) / height);
    const transform = `translate(-50%, -50%) scale(${scale})`;
    const { style } = this.frames.device;
    Object.assign(style, { width: `${width}px`, height: `${height}px`, transform });
  }

  /** Adds the game's own scenes to the picker. */
  listScenes(): void {
    const own = Object.entries(readDesign())
      .filter(([key]) => !this.builtIn.some(({ value }) => value === key))
      .map(([key, { title }]) => new Option(title || key, key));
    const { value } = this.picker;
    this.picker.replaceChildren(...this.builtIn, ...own);
    this.picker.value = value;
    this.picker.value ||= "game";
  }
}

export function startPreview(form: HTMLFormElement): Preview {
  const preview = new Preview(form);
  const { frames, picker, note } = preview;
  let animation = "";

  frames.listen((message) => {
    if (message.type === "scene") preview.follow(message.scene);
    if (message.type === "layout") {
      const lowered = message.lowered ? " Tile Size was lowered to fit the board." : "";
      note.textContent = `Cards are ${message.side} px here.${lowered}`;
    }
    if (message.type === "trigger") {
      const entry = make("li", {}, `Trigger “${message.trigger}” fired at score ${message.score}`);
      one("[data-fired]").append(entry);
      setTimeout(() => entry.remove(), 6000);
    }
    // A page carries only the animations it uses, so one that began loading earlier lacks this one.
    if (message.type === "shown" && message.html.includes(`_animation":"${animation}"`)) {
      frames.tell({ animate: animation });
      animation = "";
    }
  });

  // Working on a scene shows that scene.
  on("focusin", "[data-shows]", ({ dataset }, { target }) => {
    if (!(target as Element).matches("summary")) preview.show(dataset.shows ?? "game");
  });
  on<HTMLSelectElement>("input", "[name$=_animation]", (select) => {
    animation = select.value;
  });
  on("change", "[name=frame]", () => preview.fit());
  new ResizeObserver(() => preview.fit()).observe(preview.stage);
  control("design").addEventListener("input", () => preview.listScenes());
  form.addEventListener("input", preview.refresh);
  picker.addEventListener("change", preview.refresh);
  preview.languages.addEventListener("change", preview.refresh);
  preview.listScenes();
  preview.refresh();
  offerStudio(form, preview);
  return preview;
}
