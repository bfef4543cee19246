// Finishes the intro that the server sent, and lets Start lead on before the runtime has come.
import { setChildren } from "../../core/elements";
import { fitScene } from "../../core/scene_fit";
import { fill, startingValues } from "../../core/text";

earlyParts.push((early) => {
  const { config, root, press } = early;
  early.onScene.push((scene) => {
    if (scene !== "intro") return;
    for (const text of root.querySelectorAll(".copy>h1,.copy>p")) {
      setChildren(text, fill(text.textContent, startingValues(config)));
    }
    fitScene(early.sent(".stage>:last-child"), early.sent(".extras"));
  });
  early.press = (button) => {
    if (early.pastIntro || button.dataset.action !== "start") return press(button);
    early.pastIntro = true;
    early.show(config.lead_form === "before_play" ? "lead" : "game");
  };
});
