import "./copy";
import "./rows";
import "./sizes";
import "./slots";
import "./webhooks";
import { startEditor } from "./editor";
import { startExports } from "./exports";
import { drawResults } from "./results";

const form = document.querySelector<HTMLFormElement>("#editor");
if (form) startEditor(form);

const charts = document.querySelector("#charts")?.textContent;
if (charts) drawResults(JSON.parse(charts));

const packages = document.querySelector<HTMLElement>("[data-exports]");
if (packages) startExports(packages);
