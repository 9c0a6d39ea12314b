// What the table's panels pass to one another. The protocol's `state` and `prompt` are described in docs/protocol.md.
import type { Shape } from "../shared/types.js";
import type { useActing } from "./acting.js";
import type { usePreferences } from "./preferences.js";

export type Square = number[];
export type Action = Shape<"Action"> & { way?: string; title?: string; tail?: string };
export type Use = Shape<"Use">;
export type Option = Shape<"Offered">;
export type Passage = Shape<"Passage">;
export type Preview = Shape<"Outlook">;
export type Counts = Record<string, number>;

/** A button: an action, perhaps with one weapon, spell or ability. */
export type Entry = { action: Action; use?: Use };
/** A place on the map, or a figure where there is no map. */
export type Spot = { id?: string; square?: Square; site?: string; via?: boolean };

/** A part of a form. An optional one of bare keywords is a `flag`, named by them. */
export type Group = { parts: string[]; optional: boolean; flag: string };
export type Draft = {
  who: string;
  action: Action;
  forms: Group[][];
  form: Group[];
  values: Record<string, string>;
  /** The action that it readies. */
  inner?: Draft;
  /** The page chose the action, from a click on the map. */
  guessed?: boolean;
  /** The page chose the target. */
  suggested?: boolean;
  /** That target is a friend, who stays when more are picked. A suggested foe gives way. */
  friendly?: boolean;
  /** It is done as soon as its preview shows nothing to think twice about. */
  eager?: boolean;
  /** The next click on the map is a square to go by way of. */
  waypoint?: boolean;
  /** What the click may have meant, should this be refused. */
  otherwise?: Draft[];
};

export type Effect = { name: string; note?: string; ends?: string };
export type Creature = {
  name: string;
  side: string;
  at: Square | null;
  conditions: string[];
  hp?: number;
  height?: number;
  tracks?: Record<string, { value: number; max: number; counts?: "down" }>;
  effects?: Effect[];
  levels?: Counts;
  budget?: Counts;
  resources?: Counts;
  stats?: Counts;
  declared?: string[];
  lights?: Record<string, number | null>;
} & Record<string, any>;

export type State = {
  round: number;
  seconds: number;
  order: string[];
  acting: string[];
  creatures: Record<string, Creature>;
  objects: Record<string, Creature>;
  ground: { item: string; at: Square | null }[];
  entries?: { name: string; count: number; text: string; before: string | null }[];
  lights?: { item: string; at: Square | null; left: number | null }[];
} & Record<string, any>;

export type Layer = { who: string; what: string; interrupted: string; item: string; target: string; next: boolean };
export type Prompt = {
  kind: string;
  id: string;
  text: string;
  who: string[];
  options: Option[];
  dice?: string;
  stack?: Layer[];
  claims?: Option[];
  rolls?: { who: string; dice: string; text: string }[];
  reminders?: string[];
  edges?: string[];
};

export type Rules = {
  budgets: Record<string, string>;
  conditions: Record<string, string>;
  features: Record<string, string>;
  clauses: Record<string, { text: string; house: string }>;
  options: Record<string, { default: number | boolean; text: string; clause: string }>;
} & Record<"rolled" | "rolls" | "reactions" | "standing" | "skills" | "types" | "cues", string[]> &
  Record<string, any>;
export type Game = Omit<Shape<"About">, "rules"> & { rules: Rules };

/** It gives something if the command was done. */
export type Send = (command: string, options?: { typed?: boolean }) => Promise<unknown>;
export type Tab = "map" | "sheet" | "order" | "log";
export type Answer = { title: string; events: Shape<"Event">[] };

/** What is known before anyone is being played. */
export type Seat = {
  game: Game;
  prompt: Prompt;
  state: State;
  story: Passage[];
  role: string;
  isNarrator: boolean;
  own: string[];
  everyone: Record<string, Creature>;
  offstage: Record<string, string>;
  plays: (id: string) => boolean;
  nameOf: (id: string) => string;
  /** An id, a command or a sentence, with names and words in place of ids. */
  say: (text: string) => string;
  send: Send;
  preferences: ReturnType<typeof usePreferences>;
};

export type Table = Seat & {
  asked: string;
  acting: ReturnType<typeof useActing>;
  opened: string | null;
  open: (id: string | null) => void;
  showTab: (tab: Tab) => void;
  tell: (answer: Answer) => void;
  /** Put a question to the server and show the answer. True if there was one. */
  ask: (title: string, question: string, plain: boolean) => Promise<unknown>;
};

export type Changed = { target: HTMLInputElement };
export type Fields = Record<string, string>;
/** It sends a command, and closes the dialog if that went well. */
export type Done = { done: (command: string) => Promise<unknown> };
