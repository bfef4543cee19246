import "./tabs/code_preview";
import "./tabs/copy";
import "./tabs/new_game";
import "./editor/rows";
import "./tabs/size_limits";
import "./editor/slots";
import "./tabs/submitting";
import "./tabs/upload_forms";
import "./tabs/variants";
import "./tabs/webhooks";
import { startEditor } from "./editor/editor";
import { startExports } from "./tabs/exports";
import { drawResults, drawVariantRates } from "./tabs/results";
import { startTranslating } from "./tabs/translating";

const form = document.querySelector<HTMLFormElement>("#editor");
if (form) ("translating" in form.dataset ? startTranslating : startEditor)(form);

const charts = document.querySelector("#charts")?.textContent;
if (charts) drawResults(JSON.parse(charts));
const variantRates = document.querySelector("#variant-rates")?.textContent;
if (variantRates) drawVariantRates(JSON.parse(variantRates));

const packages = document.querySelector<HTMLElement>("[data-exports]");
if (packages) startExports(packages);
