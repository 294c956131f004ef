// House rules as values: how they are written, and how they are turned without a clash.
// In an address they read `rules=speed.same_rank,vandtia.two_plays_again:off,eights.draw_limit:1`,
// or `rules=usual`.

import { filled } from "../text.js";
import { settings, texts } from "./settings.js";

/** @typedef {boolean | number | string} Value */
/** @typedef {Record<string, Value>} Switches by `game.name` */

export const usual = byId(settings.houseRules);
/** For a reader who has neither a link's nor their own. */
export const sites = { ...usual, ...byId(settings.siteRules) };

/**
 * @param {Record<string, Record<string, Value>>} byGame
 * @returns {Switches}
 */
export function byId(byGame) {
  const entries = Object.entries(byGame).flatMap(([game, switches]) =>
    Object.entries(switches).map(([name, value]) => [`${game}.${name}`, value]),
  );
  return Object.fromEntries(entries);
}

/**
 * @param {Switches} switches
 * @param {string} game
 */
export function ofGame(switches, game) {
  return Object.fromEntries(Object.entries(switches).filter(([id]) => gameOf(id) === game));
}

/** @param {string} id */
export function gameOf(id) {
  return id.split(".")[0];
}

/**
 * The ids that are set otherwise in the one than in the other, in the settings' order.
 * @param {Switches} switches
 * @param {Switches} others
 */
export function differing(switches, others) {
  return Object.keys(usual).filter((id) => id in switches && switches[id] !== others[id]);
}

/**
 * Words that name no switch are ignored. A name with no game counts for each game that has it.
 * @param {string} written
 * @returns {Switches}
 */
export function parsed(written) {
  const entries = written.split(",").flatMap((word) => {
    const [name, setting = "on"] = word.trim().split(":");
    const ids = Object.keys(usual).filter((id) => id === name || id.endsWith(`.${name}`));
    const isMeant = (/** @type {Value} */ value) =>
      wordFor(value).toLowerCase() === setting.toLowerCase();
    return ids.flatMap((id) =>
      valuesOf(id)
        .filter(isMeant)
        .map((value) => [id, value]),
    );
  });
  return Object.fromEntries(entries);
}

/** @param {Switches} switches */
export function written(switches) {
  const words = differing(switches, usual).map((id) => spelt(id, switches[id]));
  return words.join(",") || "usual";
}

/**
 * @param {string} name
 * @param {Value} value
 */
export function spelt(name, value) {
  return value === true ? name : `${name}:${wordFor(value)}`;
}

/** @param {Value} value */
export function wordFor(value) {
  if (typeof value === "boolean") return value ? "on" : "off";
  return `${value}`;
}

/**
 * @param {string} id
 * @returns {Value[]}
 */
export function valuesOf(id) {
  return settings.houseRuleValues[id] ?? [true, false];
}

/**
 * A switch's name, with its value unless that is plainly on.
 * @param {string} id
 * @param {Value} value
 */
export function titleOf(id, value) {
  const { name, labels } = settings.switches[id];
  return value === true ? name : `${name}: ${labels?.[wordFor(value)] ?? texts.house_off}`;
}

/**
 * The rank that this switch gives a power.
 * @param {Switches} switches
 * @param {string} id
 */
export function rankOf(switches, id) {
  return settings.switches[id].ranks?.[wordFor(switches[id])];
}

/**
 * @param {Switches} switches
 * @param {string} id
 */
function neededBy(switches, id) {
  return settings.switches[id].needs?.[wordFor(switches[id])];
}

/**
 * The other switches that give the same rank a power.
 * @param {Switches} switches
 * @param {string} id
 */
function rivals(switches, id) {
  const rank = rankOf(switches, id);
  const others = Object.keys(ofGame(usual, gameOf(id))).filter((other) => other !== id);
  return rank ? others.filter((other) => rankOf(switches, other) === rank) : [];
}

/**
 * As the engine's `turned`: a rank loses any other power, and jokers come and go with their powers.
 * @param {Switches} switches
 * @param {Switches} changes
 */
export function turned(switches, changes) {
  const after = { ...switches };
  for (const [id, value] of Object.entries(changes)) {
    after[id] = value;
    const needed = neededBy(after, id);
    if (needed) after[needed] = true;
    const needing = Object.keys(usual).filter((other) => neededBy(after, other) === id);
    for (const other of value === false ? needing : rivals(after, id)) after[other] = false;
  }
  return after;
}

/**
 * What else these changes bring about, in words.
 * @param {Switches} before
 * @param {Switches} changes
 */
export function sideEffects(before, changes) {
  const after = turned(before, changes);
  const power = Object.keys(changes).find((id) => rankOf(after, id));
  const [old, card] = [before, after].map((each) => cardOf(each, power));
  const name = power && settings.switches[power].name;
  const others = differing(after, before).filter((id) => !(id in changes));
  const told = others.map((id) => {
    const lost = power ? texts.house_replaced : texts.house_taken;
    const other = settings.switches[id].name;
    return after[id] ? texts.house_brought : filled(lost, { name, other });
  });
  if (old && old !== card) told.unshift(filled(texts.house_moved, { name, old, card }));
  return told.join(" ");
}

/**
 * Rules from a link or from storage may clash, and the engine refuses those.
 * @param {Switches} switches
 * @returns {{sound: Switches, clashes: Record<string, string>}} with why each was turned off
 */
export function mended(switches) {
  const sound = { ...switches };
  /** @type {Record<string, string>} */
  const clashes = {};
  for (const id of Object.keys(usual).reverse()) {
    const [needed, [rival]] = [neededBy(sound, id), rivals(sound, id)];
    const isLacking = needed && !sound[needed];
    if (!isLacking && !rival) continue;
    const [name, other] = [id, rival].map((each) => settings.switches[each]?.name);
    const text = isLacking ? texts.house_lacks_jokers : texts.house_two_powers;
    clashes[id] = filled(text, { name, other, card: cardOf(sound, id) });
    sound[id] = false;
  }
  return { sound, clashes };
}

/**
 * @param {Switches} switches
 * @param {string} [id]
 */
export function cardOf(switches, id) {
  return id && settings.rankNames[rankOf(switches, id) ?? ""];
}
