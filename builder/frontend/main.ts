import "./copy";
import "./rows";
import "./slots";
import { startEditor } from "./editor";
import { drawResults } from "./results";

const form = document.querySelector<HTMLFormElement>("#editor");
if (form) startEditor(form);

const charts = document.querySelector("#charts")?.textContent;
if (charts) drawResults(JSON.parse(charts));
