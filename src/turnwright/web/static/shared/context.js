// What the panels of the table share.
import { createContext, useContext } from "./preact.js";

export const TableContext = createContext(/** @type {any} */ (null));
export const useTable = () => useContext(TableContext);
