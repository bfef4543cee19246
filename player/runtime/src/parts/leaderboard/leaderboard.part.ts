// Shows the leaderboard after a win: in the scene if there is room, or else in a panel that opens.
// Once a visitor has given a nickname, each of their wins is entered under it.

import { actionButton, element, moveFocus, setChildren } from "../../core/elements";
import { fill, local } from "../../core/text";
import { isComposing, isEnter } from "../../text/enter";
import { cleanLine, cleanNickname } from "../../text/lines";
import { reportOf, WAITING } from "../hosting/calls";
import { Outbox, type Reply, type Result } from "./outbox";
import { type Standing, seconds, tableOf } from "./standing";

const LONGEST_NAME = 20;
const SMALLEST_TEXT = 0.9; // in rem; if the scene's text must shrink further, use the panel
const TAKEN = 409;
const BAD_NAME = 422;

parts.push((game, slots) => {
  const word = (key: string, values = {}) => fill(game.config.words[`leaderboard_${key}`], values);
  const button = (action: string, label: string, act: () => void) =>
    actionButton(action, word(label), act, "");
  const classes = slots.root.classList;

  const own = element("b");
  const status = element("div", "ranking-status");
  const rows = element("div", "ranking-rows");
  const field = element("input");
  // This is not a <form>, which a sandboxed frame may not submit.
  const joining = element("div", "ranking-join", field, button("join", "join", join));
  const shownName = element("bdi");
  const choices = [button("rename", "rename", rename), button("leave", "leave", leave)];
  const joined = element("div", "ranking-joined", shownName, ...choices);
  const opener = button("leaderboard", "title", () => open(true));
  const closer = button("close", "close", () => open(false));
  const head = element("div", "ranking-head", element("h2", "", word("title")), own, closer);
  const panel = element("div", "ranking", head, rows, status, joining, joined);
  const outbox = new Outbox(game, hear);
  /** This round's result, once it is won, and what the server last said of it. */
  let current: Result | undefined;
  let standing: Standing | undefined;
  let sending = false;
  /** Whether the visitor still has to be told that their nickname was turned down. */
  let nameRefused = false;

  status.setAttribute("aria-live", "polite");
  field.setAttribute("aria-label", word("name"));
  field.setAttribute("autocomplete", "nickname");
  // The browser would count an emoji as several characters, so `join` checks the true length.
  Object.assign(field, { placeholder: word("name"), maxLength: LONGEST_NAME * 10, dir: "auto" });
  field.onkeydown = (press) => {
    if (isEnter(press)) join();
  };
  panel.onkeydown = (press) => {
    if (press.key !== "Escape" || isComposing(press)) return;
    if (classes.contains("ranking-open")) open(false);
  };
  rows.tabIndex = 0; // so that the keyboard can scroll it

  function nickname(): string {
    const saved = game.store.read("nickname");
    return (typeof saved === "string" && cleanNickname(saved, LONGEST_NAME)) || "";
  }

  function open(wanted: boolean): void {
    classes.toggle("ranking-open", wanted);
    moveFocus(wanted ? closer : opener);
    if (wanted) outbox.flush();
    showOwnRow();
  }

  /** Shows the field for a nickname or, given one, the buttons that change and drop it. */
  function showName(name: string): void {
    if (name && joining.contains(document.activeElement)) moveFocus(rows);
    joining.hidden = !!name;
    joined.hidden = !name;
    setChildren(shownName, name);
  }

  function join(): void {
    const name = cleanNickname(field.value, LONGEST_NAME);
    if (!name) {
      const problem = cleanLine(field.value) ? "long" : "refused";
      if (field.value) tell(word(problem, { limit: LONGEST_NAME }), word("join"));
      moveFocus(field);
    } else if (!sending || name !== current?.name) {
      nameRefused = false;
      // It is kept at once, so that later wins are entered even if this call gets no answer.
      game.store.write("nickname", name);
      send(name);
    }
  }

  function rename(): void {
    showName("");
    moveFocus(field);
    field.select();
  }

  function leave(): void {
    game.store.write("nickname", "");
    outbox.clear();
    sending = false;
    field.value = "";
    showName("");
    if (standing) tell(word("left"));
    else send("");
    moveFocus(rows);
  }

  function send(name: string): void {
    current = { ...reportOf(game), release: game.config.release, name };
    sending = true;
    tell(word("sending"), word("sending"));
    outbox.add(current);
  }

  /** Sets the status line, and the note on the button, which is all that a small frame shows. */
  function tell(text: string, note = ""): void {
    const title = standing ? word("open", { result: seconds(standing.result) }) : word("title");
    if (status.textContent !== text) setChildren(status, text);
    setChildren(opener, title, ...(note ? [" ", element("b", "", note)] : []));
    if (opener.isConnected) slots.fit();
  }

  function hear(result: Result, reply: Reply): void {
    const { name } = result;
    if (reply === BAD_NAME && name === nickname()) game.store.write("nickname", "");
    if (result !== current) return;
    sending = false;
    if (!reply) {
      tell(word("offline"), word("unsent"));
    } else if (typeof reply === "object") {
      show(reply, name);
    } else if (reply === WAITING) {
      joining.hidden = true;
      tell(game.config.words.kiosk_saved ?? "", word("unsent"));
    } else if (reply === BAD_NAME) {
      nameRefused = true;
      showName("");
      if (standing) tell(word("refused"), word("join"));
      else send(""); // a guest still sees the leaderboard
    } else if (reply === TAKEN && name) {
      showName(name);
      tell(word("taken"));
    } else {
      joining.hidden = true;
      tell(word("unranked"), word("no_rank"));
    }
  }

  function show(heard: Standing, name: string): void {
    const { result, time, errors, best, top } = heard;
    const values = { rank: local(heard.rank ?? "1000+"), result: seconds((best ?? heard).result) };
    const penalty = (result - time) / errors / 1000;
    const sum = penalty ? word("sum", { time: seconds(time), errors, penalty }) : "";
    const titles = ["name", "time", "errors", "result"].map((key) => word(key));
    standing = heard;
    setChildren(own, word("own", { result: seconds(result) }), element("small", "", sum));
    setChildren(rows, top.length ? tableOf(heard, titles) : element("span", "", word("empty")));
    showName(name);
    const note = name ? best && `#${values.rank}` : word("join");
    tell(word(nameRefused ? "refused" : best ? "rank" : "guest", values), note ?? "");
    showOwnRow();
  }

  function showOwnRow(): void {
    const line = rows.querySelector<HTMLElement>(".own");
    rows.scrollTop = line ? line.offsetTop - rows.clientHeight / 2 : 0;
  }

  function arrange(): void {
    // A phone's keyboard resizes the frame, which may hide the field that is being typed in.
    const busy = document.activeElement === field || classes.contains("ranking-open");
    const copy = panel.closest<HTMLElement>(".copy");
    if (!copy || busy) return;
    classes.add("ranking-inline");
    slots.fit();
    classes.toggle("ranking-inline", Number.parseFloat(copy.style.fontSize) > SMALLEST_TEXT - 0.01);
    slots.fit();
    showOwnRow();
  }

  game.on("ready", () => outbox.flush());
  game.on("deal", () => {
    current = standing = undefined;
  });
  // A win is sent at once, as the visitor may leave at a form or restart before the end card.
  game.on("end", ({ outcome }) => {
    if (outcome !== "won") return;
    const name = nickname();
    nameRefused = false;
    if (name) field.value = name;
    for (const each of [own, rows]) setChildren(each);
    showName(name);
    send(name);
  });
  game.on("scene", (name) => {
    classes.remove("ranking-inline", "ranking-open");
    if (!game.outcomeOf(name) || !current) return;
    slots.scene.append(opener, panel);
    Promise.resolve().then(arrange); // once every other part has added its share
  });
  addEventListener("resize", arrange);
});
