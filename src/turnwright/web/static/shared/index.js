// All that the screens share, under one import.
export * from "./asking.js";
export * from "./commands.js";
export * from "./preact.js";
export * from "./requests.js";
export * from "./widgets.js";
export * from "./words.js";
