// Reading the HTML that the scripts write, in which every attribute has a quoted value.

const decoded = (text) => text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));

/** The attributes of each element, and its `tag`. */
export function elements(html) {
  return [...html.matchAll(/<(\w+)([^>]*)>/g)].map(([, tag, rest]) => {
    const attributes = [...rest.matchAll(/([\w-]+)="([^"]*)"/g)];
    return {
      tag,
      ...Object.fromEntries(attributes.map(([, name, text]) => [name, decoded(text)])),
    };
  });
}

export function withClass(html, name) {
  return elements(html).filter((each) => each.class?.split(" ").includes(name));
}

/** The runs of text between the tags. */
export function words(html) {
  return html
    .split(/<[^>]*>/)
    .map((run) => decoded(run).trim())
    .filter(Boolean);
}

/** A text that must stay text. If it does not, it makes an `i` element. */
export const MARKUP = `"'><i>$& &amp;`;
export const isInjected = (html) => elements(html).some(({ tag }) => tag === "i");
