// The switch between light and dark, inlined after its buttons. The theme's own starts last, and
// then restyles the whole page four times. This keeps the choice where and as the theme does.
{
  const inputs = /** @type {HTMLInputElement[]} */ ([...document.getElementsByName("__palette")]);
  const theme = /** @type {any} */ (window);
  const barColour = Object.assign(document.createElement("meta"), { name: "theme-color" });
  const SYSTEM = "(prefers-color-scheme)";
  const mediaOf = (/** @type {HTMLElement} */ input) => input.dataset.mdColorMedia || "";
  const fits = (/** @type {HTMLElement} */ input) => matchMedia(mediaOf(input)).matches;

  /** @param {HTMLInputElement} chosen */
  const show = (chosen) => {
    const preferred = inputs.find((input) => mediaOf(input) !== SYSTEM && fits(input));
    const { dataset } = (mediaOf(chosen) === SYSTEM && preferred) || chosen;
    Object.assign(document.body.dataset, dataset);
    chosen.checked = true;
    for (const input of inputs) {
      const label = input.nextElementSibling;
      if (label instanceof HTMLLabelElement) label.hidden = input !== chosen;
    }
    const header = getComputedStyle(chosen.closest("header") || document.body);
    barColour.content = header.backgroundColor;
    document.documentElement.style.colorScheme = getComputedStyle(document.body).colorScheme;
    const { mdColorScheme: scheme, mdColorPrimary: primary, mdColorAccent: accent } = dataset;
    return { media: mediaOf(chosen), scheme, primary, accent };
  };
  const showKept = () => {
    const kept = theme.__md_get("__palette");
    show((kept && inputs[kept.index]) || inputs.find(fits) || inputs[0]);
  };

  inputs.forEach((input, index) => {
    input.onchange = () => theme.__md_set("__palette", { index, color: show(input) });
    input.onkeydown = ({ key }) => {
      if (key !== "Enter") return;
      const next = inputs[(index + 1) % inputs.length];
      next.click();
      next.focus();
    };
  });
  document.head.append(barColour);
  matchMedia("(prefers-color-scheme: light)").onchange = showKept;
  showKept();
}
