// What the panels of the table share.
import { createContext, useContext } from "../shared/index.js";

/** @import { Table } from "./types.js" */

export const TableContext = createContext(/** @type {Table} */ (/** @type {unknown} */ (null)));
export const useTable = () => useContext(TableContext);
