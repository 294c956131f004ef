// What the build tells the editor.

import { one } from "../dom.js";

/**
 * @type {{
 *   words: Record<string, string>,
 *   languages: string[],
 *   pages: Record<"task" | "assign" | "projector" | "embed", string | null>,
 *   worksheets: Record<string, string | null>,
 *   sections: Record<string, {page: string, anchor: string}>,
 * }}
 */
export const maker = JSON.parse(one(document, "[data-maker]").textContent ?? "");
export const { words } = maker;
