// The finished task: its link and code, and the ways into a classroom.

import { all, one } from "../dom.js";
import { escaped, tag, withCards } from "../html.js";
import { copy } from "../sharing/copy.js";
import { openShare } from "../sharing/dialog.js";
import { symbol } from "../sharing/icons.js";
import { qrSvg } from "../sharing/qr.js";
import { settings, texts } from "../site/settings.js";
import { keepMade } from "../task/made.js";
import { BadLink, writePayload } from "../task/payload.js";
import { filled } from "../text.js";
import { field, tell } from "./editor.js";
import { maker, words } from "./page.js";

/** @import { Editor } from "./editor.js" */
/** @import { Proved } from "./types.js" */

/** Past this, a code has too many squares for a camera across a classroom. */
const EASILY_SCANNED = 900;

/** @param {Editor} editor */
export async function showDone(editor) {
  const proved = await editor.prove();
  if (proved.fault) return editor.go("words", true);
  const { game, rule, scene, written } = proved;
  const payload = await writePayload(written).catch((error) => {
    if (!(error instanceof BadLink)) throw error;
  });
  if (!payload) {
    editor.go("story", true);
    return editor.notify(words.too_large);
  }
  if (!editor.entry.isDone) editor.keep({ ...editor.entry, isDone: true });
  keepMade({ payload, text: scene.task, game, rule, draft: editor.entry.id });

  const address = (/** @type {string | null} */ page, mark = "task=") =>
    page ? new URL(`${page}#${mark}${payload}`, location.href).href : "";
  const link = address(maker.pages.task, "");
  const file = lessonFile(proved, payload);
  const screen = editor.show("done", {
    copy: () => copyField(screen, "link", texts.share_copied),
    copy_embed: () => copyField(screen, "embed", texts.share_embed_copied),
    share: () => openShare({ url: link, title: scene.task }),
    download: () => editor.run(() => download(editor, written, file)),
    try: () => editor.go("try"),
    back: () => editor.go("words"),
    another: () => editor.go(),
  });
  one(screen, ".ks-make-title").innerHTML = withCards(scene.task, settings.cardNames);
  field(screen, "link").value = link;
  // A worked example has nothing to fill in.
  const worksheet = scene.step ? null : maker.worksheets[game];
  /** @type {Record<string, string | null>} */
  const pages = { ...maker.pages, worksheet };
  for (const way of all(screen, "[data-way]")) {
    const href = address(pages[way.dataset.way ?? ""]);
    if (href) way.setAttribute("href", href);
    else way.remove();
  }
  one(screen, "[data-embedding]").hidden = !maker.pages.embed;
  field(screen, "embed").value = frame(address(maker.pages.embed), scene.task);
  one(screen, "[data-filing] span").textContent = file.how;
  for (const name of ["link", "embed"]) {
    field(screen, name).addEventListener("click", () => field(screen, name).select());
  }
  if (link.length > EASILY_SCANNED) tell(screen, words.long_link, "note");
  await showCode(one(screen, ".ks-felt"), link);
}

/**
 * @param {HTMLElement} place
 * @param {string} link
 */
async function showCode(place, link) {
  const code = await qrSvg(link).catch(() => "");
  const caption = tag("small", {}, symbol("share") + escaped(texts.share));
  const button = tag("button", { type: "button", "data-job": "share" }, code + caption);
  place.innerHTML = code ? button : tag("p", {}, escaped(texts.share_no_code));
}

/**
 * @param {string} src
 * @param {string} title
 */
function frame(src, title) {
  const style = "width:100%;max-width:720px;border:0";
  return tag("iframe", { src, title, height: 640, style, loading: "lazy" });
}

/**
 * @param {HTMLElement} screen
 * @param {string} name
 * @param {string} done
 */
async function copyField(screen, name, done) {
  const isCopied = await copy(field(screen, name));
  tell(screen, isCopied ? done : texts.share_copy_by_hand, isCopied ? "good" : "note");
}

/**
 * Its id, which ends in some of the link's checksum, and where it must be put and shown.
 * @param {Proved} proved
 * @param {string} payload
 */
function lessonFile({ game, rule }, payload) {
  const { page, anchor } = maker.sections[rule] ?? { page: `${game}/index.md`, anchor: "top" };
  const mark = payload
    .toLowerCase()
    .replace(/[^a-z0-9]/g, "")
    .slice(-6, -1);
  const id = `${rule.replace(/[^a-z0-9]+/g, "-")}-${mark}`;
  const call = `{{ scenarios("${id}") }}`;
  return { id, how: filled(words.file_how, { game, id, page, anchor, call }) };
}

/**
 * @param {Editor} editor
 * @param {string} written
 * @param {{id: string, how: string}} file
 */
async function download(editor, written, { id, how }) {
  const remark = how.replaceAll(". ", ".\n");
  const { file } = await editor.ask("file", { written, languages: maker.languages, remark });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([file], { type: "application/yaml" }));
  link.download = `${id}.yml`;
  link.click();
  // Safari reads the file only after the reader has answered its question.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
