// Where a finger can point at something and hide the least. Lengths are in pixels.

/** @typedef {{x: number, y: number, width: number, height: number}} Rect */
/** @typedef {{x: number, y: number, turn: number}} Pose its tip, and degrees from pointing up */

/** What the hand covers when it points up, from its tip, in its own widths. */
const HAND = { left: -0.26, top: -0.05, right: 0.5, bottom: 0.88 };
const TURNS = [0, -90, 90, 180];
/** Places for the tip, across and down the target. */
const SHARES = [0.55, 0.4, 0.7, 0.25, 0.85, 0.1];

/**
 * Of those that hide equally little, the most upright and central.
 * @param {Rect} target
 * @param {number} size the finger's width
 * @param {Rect[]} needed what must stay readable
 * @param {Rect} felt beyond which the finger is cut off
 * @returns {Pose}
 */
export function poseAt(target, size, needed, felt) {
  const poses = TURNS.flatMap((turn) =>
    SHARES.flatMap((across) =>
      SHARES.map((down) => {
        const [x, y] = [target.x + across * target.width, target.y + down * target.height];
        const hand = covered({ x, y, turn }, size);
        const hidden = needed.reduce((sum, each) => sum + overlap(hand, each), 0);
        const cutOff = hand.width * hand.height - overlap(hand, felt);
        const awkward = Math.abs(turn) / 90 + 4 * Math.hypot(across - 0.55, down - 0.55);
        return { pose: { x, y, turn }, cost: 100 * hidden + cutOff / 50 + awkward };
      }),
    ),
  );
  return poses.reduce((best, each) => (each.cost < best.cost ? each : best)).pose;
}

/**
 * @param {Rect} first
 * @param {Rect} second
 */
export function overlap(first, second) {
  const right = Math.min(first.x + first.width, second.x + second.width);
  const bottom = Math.min(first.y + first.height, second.y + second.height);
  const [width, height] = [
    right - Math.max(first.x, second.x),
    bottom - Math.max(first.y, second.y),
  ];
  return Math.max(0, width) * Math.max(0, height);
}

/**
 * @param {Pose} pose
 * @param {number} size
 * @returns {Rect}
 */
function covered({ x, y, turn }, size) {
  const [sin, cos] = [Math.sin, Math.cos].map((part) => size * part((turn * Math.PI) / 180));
  const corner = (/** @type {number} */ across, /** @type {number} */ down) => ({
    x: x + across * cos - down * sin,
    y: y + across * sin + down * cos,
  });
  const [from, to] = [corner(HAND.left, HAND.top), corner(HAND.right, HAND.bottom)];
  const [width, height] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  return { x: Math.min(from.x, to.x), y: Math.min(from.y, to.y), width, height };
}
