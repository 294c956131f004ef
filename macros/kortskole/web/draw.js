// Run by the build under Node: scenes as JSON in, their HTML out.

import { json } from "node:stream/consumers";
import { deckSprite } from "./deck/sprite.js";
import { withCards } from "./html.js";
import { describeTable } from "./table/describe.js";
import { renderTable } from "./table/render.js";

/** @import { CardNames, Scene } from "./types.js" */
/**
 * @typedef {object} Batch
 * @property {Record<string, CardNames>} names by language
 * @property {Record<string, Record<string, string>>} texts by language
 * @property {{language: string, scene: Scene}[]} scenes
 */

const batch = /** @type {Batch} */ (await json(process.stdin));
const scenes = batch.scenes.map(({ language, scene }) => ({
  table: renderTable(scene.view, batch.names[language]),
  description: describeTable(scene.view, batch.names[language], batch.texts[language]),
  task: withCards(scene.task, batch.names[language]),
}));
process.stdout.write(JSON.stringify({ deck: deckSprite(), scenes }));
