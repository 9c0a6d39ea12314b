// A line for typing what the terminal takes: commands, and the questions that change nothing.
import { Field, Form, get, html, Problem, post, slug, useAnswer, useAttempt, useState } from "../shared/index.js";
import { useTable } from "./context.js";
import { summary } from "./outlook.js";

/** @import { Changed, Table } from "./types.js" */
/** @typedef {(table: Table, rest: string) => unknown} Question It gives something if it was answered. */

const LOG_LINES = 20;
const OWN_HELP = [
  "odds ACTION ...  The chances of an action, without taking it.",
  "preview ACTION ...  Its cost, and whom it would catch or provoke.",
  "options [CREATURE] [ACTION]  All that can be done now.",
  "look [CREATURE]  Open its sheet, or the order.",
  "log [COUNT | all]  What has happened.",
];
const FACES = /^[\d\s,]+$/;

const lines = (/** @type {string[]} */ texts) => texts.map((text) => ({ text, rule: "" }));

/** The creature that is named, by its id or its name, or else the one in hand. */
function creatureIn(/** @type {Table} */ { everyone, acting }, /** @type {string} */ words) {
  const bare = (/** @type {string} */ name) => slug(name).replaceAll("-", "");
  const id = words ? Object.keys(everyone).find((each) => [each, everyone[each].name].map(bare).includes(bare(words))) : acting.who;
  if (!id) throw new Error(`There is no creature "${words}".`);
  return id;
}

/** The command in full. What the prompt says already can be left out. */
function inFull(/** @type {Table} */ { prompt, acting, everyone, game }, /** @type {string} */ line) {
  const first = line.split(/[\s;]/)[0].toLowerCase();
  if (Object.hasOwn(everyone, first)) return line;
  if (prompt.kind === "roll" && FACES.test(line)) return `roll ${line}`;
  if (prompt.kind === "ruling" && ["yes", "no", "mark", ...game.rules.rolls].includes(first)) return `rule ${line}`;
  const action = acting.offer.actions.find(({ name }) => name === first);
  return action ? `${acting.who} ${action.lead}${line}` : first === "declare" ? `${acting.who} ${line}` : line;
}

/** @type {Record<string, Question>} */
const QUESTIONS = {
  async help(table, rest) {
    const own = OWN_HELP.filter((line) => line.startsWith(`${rest.toLowerCase()} `));
    if (rest && !own.length) return table.ask("Help", `help ${rest}`, false);
    const { events } = rest ? { events: [] } : await post("questions", { command: "help" }, { again: true });
    table.tell({ title: "Help", events: [...events, ...lines(rest ? own : OWN_HELP)] });
    return true;
  },
  why: (table) => table.ask("Why", "why", true),
  odds: (table, rest) => table.ask("Odds", `odds ${rest && inFull(table, rest)}`, true),
  look(table, rest) {
    const id = creatureIn(table, rest.replace(/^at\s+/i, ""));
    if (rest) table.open(id);
    else table.showTab("order");
    return true;
  },
  map(table) {
    table.showTab("map");
    return true;
  },
  async log({ tell }, rest) {
    const { passages } = await get("story", /^all$/i.test(rest) ? {} : { last: Math.abs(Number.parseInt(rest, 10)) || LOG_LINES });
    tell({ title: "Log", events: passages.map(({ text, result = "", depth }) => ({ text: `${text} ${result}`, rule: "", depth })) });
    return true;
  },
  async options(table, rest) {
    const [first, ...more] = rest.toLowerCase().split(/\s+/);
    const isAction = !more.length && table.acting.offer.actions.some(({ name }) => name === first);
    const [who, wanted] = isAction ? [table.acting.who, first] : [creatureIn(table, first), more[0]];
    const { actions } = await get("actions", { who });
    const found = actions.filter(({ name }) => !wanted || name === wanted).flatMap(({ options }) => options.map(({ command }) => command));
    table.tell({ title: `Options for ${table.nameOf(who)}`, events: lines(found.length ? found : ["There are none now."]) });
    return true;
  },
  async preview(table, rest) {
    if (!rest) throw new Error("A preview of what? Put an action after it.");
    const preview = await post("preview", { command: inFull(table, rest) }, { again: true });
    if (preview.refusal) throw new Error(preview.refusal.message);
    table.tell({ title: "Preview", events: lines((summary({ preview }, table) || "It costs nothing.").split(" · ")) });
    return true;
  },
  quit({ tell }) {
    tell({ title: "Leaving", events: lines(["Close the page when you like. The game stays as it is."]) });
    return true;
  },
};

export function CommandLine() {
  const table = useTable();
  const [line, setLine] = useState("");
  const [problem, attempt] = useAttempt();
  const typed = line.replace(/^\s*(odds|preview)\s+/i, "");
  const found = useAnswer(() => typed && get("completions", { line: typed }), [typed, table.prompt.id], 120);
  const own = Object.keys(QUESTIONS).filter((name) => line && name.startsWith(line.toLowerCase()));
  const suggestions = [...new Set([...own, ...(found?.words ?? [])])].map((word) => line.replace(/\S*$/, () => word));

  function carryOut() {
    const [, slash, word, rest] = line.trim().match(/^(\/?)(\S*)\s*(.*)$/) ?? [];
    const name = word === "?" ? "help" : word.toLowerCase();
    // The game's own names come first. With a slash before it, the word is always the page's.
    const isTaken =
      Object.hasOwn(table.everyone, name) || (name !== "help" && table.acting.offer.actions.some((action) => action.name === name));
    if (Object.hasOwn(QUESTIONS, name) && (slash || !isTaken)) return QUESTIONS[name](table, rest);
    return table.send(inFull(table, line.trim()), { typed: true });
  }

  return html`<${Problem} text=${problem} />
    <${Form} onSend=${async () => (await attempt(carryOut)) && setLine("")}>
      <${Field} label="Command" wide required placeholder="help" spellcheck=${false} value=${line} suggestions=${suggestions}
        onInput=${(/** @type {Changed} */ { target }) => setLine(target.value)} />
      <button>Send</button>
    <//>`;
}
