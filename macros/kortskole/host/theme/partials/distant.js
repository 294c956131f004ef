// Inlined ahead of the deck. A browser copies a card's picture for every `use`, whether or not it
// is in sight, so the cards of distant tables name theirs only when the reader comes near.
{
  const sections = document.querySelectorAll(".ks-lessons ~ .ks-lessons");
  /** @type {(section: Element, from: string, to: string) => void} */
  const rename = (section, from, to) => {
    for (const use of section.querySelectorAll(`.ks-card use[${from}]`)) {
      use.setAttribute(to, use.getAttribute(from) || "");
      use.removeAttribute(from);
    }
  };
  const draw = (/** @type {Element} */ section) => rename(section, "data-href", "href");
  const nearScreen = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) if (isIntersecting) draw(target);
    },
    { rootMargin: "100%" },
  );
  for (const section of sections) {
    rename(section, "href", "data-href");
    nearScreen.observe(section);
  }
  window.addEventListener("beforeprint", () => sections.forEach(draw));
}
