// The scenario and step that the address of the projector or the embed names.

import { query } from "../site/address.js";
import { sayIgnored } from "./stage.js";
import { findTask } from "./tasks.js";

/** @param {HTMLElement} root is told what could not be used */
export function readChosen(root) {
  const [id, step] = [query("scenario"), query("step")];
  const task = findTask(id);
  const isStep = /^\d{1,9}$/.test(step ?? "");
  sayIgnored(root, [...(id && !task ? [id] : []), ...(step && !isStep ? [`step=${step}`] : [])]);
  return { task, step: isStep ? Number(step) : 0 };
}
