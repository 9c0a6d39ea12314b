// What the map draws. The API's description leaves these as plain data.

/** A column and a row. Zone n of a map of zones is [n, 0]. */
export type Square = number[];
/** A place in the drawing, where a square is 1 across. */
export type Point = number[];

export interface Door {
  segment: number[];
  squares: Square[];
  fills: boolean;
  open?: boolean;
  locked?: boolean;
  secret?: boolean;
}

/** One of a map's named zones. */
export interface Site {
  id: string;
  name: string;
  text?: string;
  links: number[];
  position: number[];
  cover?: number;
  difficult?: boolean;
  enclosed?: boolean;
}

export interface MapData {
  width: number;
  height: number;
  rows: string[];
  walls: number[][];
  doors: Door[];
  lights: number[][];
  layout?: "hex-rows" | "hex-columns" | "zones";
  sites?: Site[];
  windows?: Door[];
  water?: Square[];
  climbable?: Square[];
  obscured?: Square[];
  floors?: number[][];
}

export interface LastingArea {
  name: string;
  squares: Square[];
  difficult?: boolean;
  obscures?: boolean;
  blocks?: boolean;
  acts?: boolean;
  ends?: string;
}

export interface MapState {
  sight?: string[];
  dark?: boolean;
  "alternate-diagonals"?: boolean;
  zones?: LastingArea[];
  ground?: { item: string; at: Square | null }[];
  "open-doors"?: number[];
  "locked-doors"?: number[];
  "secret-doors"?: number[];
}

export interface Creature {
  name: string;
  side?: string;
  size?: string;
  at?: Square | null;
  fills?: Square[];
  conditions?: string[];
  height?: number;
  hp?: number;
  "max-hp"?: number;
  tracks?: Record<string, { value: number; max: number; counts?: string }>;
  out?: boolean;
  bloodied?: boolean;
  hidden?: boolean;
  /** An address. */
  picture?: string;
}

/** A square, whoever is pointed at there, and on a map of zones the zone's id. */
export interface Spot {
  square: Square;
  id?: string;
  site?: string;
  via?: boolean;
}

/** Where a token is drawn: its middle, and how wide it is. */
export interface Stand {
  id: string;
  creature: Creature;
  x: number;
  y: number;
  size: number;
}

export interface Marks {
  acting?: string[];
  /** Creatures' ids, and squares as "x,y". */
  aims?: string[];
  reachable?: Square[];
  from?: Square | null;
  range?: { from: Square; feet: number; long?: number; clear?: string[] | null } | null;
  preview?: { area?: Square[]; path?: Square[]; provokes?: { square?: Square }[]; refusal?: unknown } | null;
}

/** How a map's squares lie in the drawing. */
export interface Layout {
  width: number;
  height: number;
  centre(square: Square): Point;
  squareAt(point: Point): Square | null;
  /** The square that an arrow key leads to. */
  next(square: Square, step: number[]): Square;
  /** A path that fills these squares. */
  cells(squares: Square[]): string;
  /** A path that fills the squares with one of these signs. */
  signed(rows: string[], signs: string): string;
  /** A path round these squares. */
  rim(squares: Square[]): string;
  /** In squares. */
  apart(from: Square, to: Square, alternate: boolean): number;
  /** The squares that a creature fills. */
  body(creature: Creature & { at: Square }): Square[];
  /** The tokens of those who are on the map, the topmost last. */
  stands(placed: [string, Creature & { at: Square }][]): Stand[];
}
