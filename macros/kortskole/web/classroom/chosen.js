// The task and step that the address of the projector or the embed names.

import { one } from "../dom.js";
import { query } from "../site/address.js";
import { payloadsInAddress } from "./fragment.js";
import { sayIgnored } from "./stage.js";
import { findTask } from "./tasks.js";

/**
 * An own task goes before a written one.
 * @param {HTMLElement} root is told what could not be used
 * @param {string[]} [ignored] what the caller could not use
 */
export function readChosen(root, ignored = []) {
  const [id, step] = [query("scenario"), query("step")];
  const [payload, ...others] = payloadsInAddress() ?? [];
  const task = payload === undefined ? findTask(id) : undefined;
  const isStep = isNumber(step);
  sayIgnored(root, [
    ...(id && !task ? [id] : []),
    ...(step && !isStep ? [`step=${step}`] : []),
    ...ignored,
    ...others.map((other) => `~${other}`),
  ]);
  return { task, payload, step: isStep ? Number(step) : 0 };
}

/** @param {string | null} written */
export function isNumber(written) {
  return /^\d{1,9}$/.test(written ?? "");
}

/**
 * Say what is wrong with an own task's link, over the tasks that there are to choose from.
 * @param {HTMLElement} root
 * @param {import("./stage.js").Stage} stage
 * @param {string} message
 */
export function refuse(root, stage, message) {
  stage.close();
  one(root, ".ks-left-out").textContent = message;
}
