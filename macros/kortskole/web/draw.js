// Run by the build under Node: scenes as JSON in, their HTML out.

import { json } from "node:stream/consumers";
import { deckSprite } from "./deck/sprite.js";
import { withCards } from "./html.js";
import { renderTable } from "./table/render.js";

/** @import { CardNames, Scene } from "./types.js" */
/** @typedef {{names: Record<string, CardNames>, scenes: {language: string, scene: Scene}[]}} Batch */

const batch = /** @type {Batch} */ (await json(process.stdin));
const scenes = batch.scenes.map(({ language, scene }) => ({
  table: renderTable(scene.view, batch.names[language]),
  task: withCards(scene.task, batch.names[language]),
}));
process.stdout.write(JSON.stringify({ deck: deckSprite(), scenes }));
