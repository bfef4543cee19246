import "./copy";
import "./rows";
import "./slots";
import { startEditor } from "./editor";

const form = document.querySelector<HTMLFormElement>("#editor");
if (form) startEditor(form);
