"""The screens that pupils have, and what of a scenario they leave out of sight."""

from playwright.sync_api import Page

from tests.browser.reader import PHONE

SCREENS = {
    "360x640": PHONE,
    "640x360": PHONE | {"viewport": {"width": 640, "height": 360}},
    "844x390": PHONE | {"viewport": {"width": 844, "height": 390}},
    "1366x683": {"viewport": {"width": 1366, "height": 683}},
}
_MISFITS = """async (id) => {
  // A section that has come into sight is laid out in the next frames.
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  const root = document.getElementById(id);
  if (!root.checkVisibility()) return ["it is not shown"];
  const header = document.querySelector(".md-header").getBoundingClientRect();
  const parts = root.querySelectorAll(".ks-task, .ks-table, .ks-response, .ks-controls > *");
  const misfits = [...parts].filter((part) => part.checkVisibility()).flatMap((part) => {
    const { top, right, bottom, left } = part.getBoundingClientRect();
    const ceiling = header.left < right && left < header.right ? Math.max(0, header.bottom) : 0;
    const spill = part.matches(".ks-table") ? 0 : part.scrollWidth - part.clientWidth;
    const beyond = Math.max(ceiling - top, bottom - innerHeight, -left, right - innerWidth, spill);
    const name = part.dataset.control ?? part.className;
    return beyond >= 1 ? [`${name} is cut off by ${Math.round(beyond)} px`] : [];
  });
  const cards = root.querySelectorAll("button.ks-card:not([aria-disabled])");
  const smallest = Math.min(...[...cards].map((card) => parseFloat(getComputedStyle(card).width)));
  if (smallest < 44) misfits.push(`a card is ${smallest} px wide`);
  if (document.documentElement.scrollWidth > innerWidth) misfits.push("the page is too wide");
  return misfits;
}"""


def misfits(page: Page, name: str) -> list[str]:
    """Empty if task, table, answer and buttons are in sight, with cards of at least 44 px."""
    return [f"{name}: {misfit}" for misfit in page.evaluate(_MISFITS, name)]
