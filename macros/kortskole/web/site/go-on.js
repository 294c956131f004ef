// A reader who comes back is offered "Go on", on the home page and on the buttons that lead to Learn.

import { all, fromHtml } from "../dom.js";
import { escaped, icon, tag } from "../html.js";
import { pageOf, query, withQueries } from "./address.js";
import { begunGames, learnt } from "./learning.js";
import { howFar, scenariosOf, solvedIds, tasksAt } from "./progress.js";
import { settings, siteUrl, texts } from "./settings.js";

/** It must run before the home page's table is started. */
export function offerToGoOn() {
  const games = begun();
  for (const link of all(document, "article a.md-button")) {
    const game = games.find((each) => leadsToLearn(link, each));
    if (!game || isFinished(game)) continue;
    link.textContent = texts.go_on;
    link.setAttribute("href", onward(game).href);
  }
  const table = document.querySelector(".ks-home + .ks-lessons");
  const latest = games.at(-1);
  if (table && latest && !query("scenario")) table.replaceWith(fromHtml(welcome(latest)));
}

/** The latest last. Ticks from before there was a record of learning tell it too. */
function begun() {
  const games = Object.keys(settings.games);
  const owners = new Map(games.flatMap((game) => scenariosOf(game).map((id) => [id, game])));
  const ticked = solvedIds().flatMap((id) => owners.get(id) ?? []);
  const touched = begunGames().filter((game) => games.includes(game));
  const hasBegun = (/** @type {string} */ game) =>
    ticked.includes(game) || learnt(game).seen.length > 0;
  return [...ticked, ...touched.filter(hasBegun)];
}

/** @param {string} game */
function welcome(game) {
  const { done, total, text } = howFar(game);
  const { stars } = learnt(game);
  const starred = tasksAt(siteUrl(settings.games[game].rules)).filter((id) => stars.includes(id));
  const count = `${starred.length}${tag("span", { class: "ks-unseen" }, ` ${escaped(texts.star)}`)}`;
  const parts = [
    tag("p", {}, escaped(texts.go_on_welcome)),
    tag("h2", {}, escaped(settings.games[game].name)),
    tag("progress", { max: total, value: done, "aria-hidden": "true" }),
    tag(
      "p",
      {},
      escaped(text) +
        (starred.length > 0 ? tag("b", { class: "ks-star-count" }, icon("solved") + count) : ""),
    ),
    tag(
      "a",
      { class: "ks-control ks-next", "data-control": "go_on", href: onward(game).href },
      tag("span", {}, escaped(texts.go_on)) + icon("forward"),
    ),
  ];
  return tag("section", { class: "ks-go-on" }, parts.join(""));
}

/** @param {string} game */
function onward(game) {
  const { learn, practice, rules } = settings.games[game];
  if (practice && isFinished(game)) return siteUrl(practice);
  if (learn) return withQueries(siteUrl(learn), { at: "next" });
  const scenario = tasksAt(siteUrl(rules)).find((id) => !solvedIds().includes(id)) ?? null;
  return withQueries(siteUrl(rules), { scenario });
}

/** @param {string} game */
function isFinished(game) {
  return learnt(game).seen.includes("finish");
}

/**
 * @param {HTMLElement} link
 * @param {string} game
 */
function leadsToLearn(link, game) {
  const { learn } = settings.games[game];
  return learn && link instanceof HTMLAnchorElement && pageOf(link) === pageOf(siteUrl(learn));
}
