// Presses that carry their own times, so that a test can wait between the halves of a double click.
import { inAHurry } from "../support/pace.js";

const GAP = 0.15;

async function click(session, spot, timestamp) {
  for (const type of ["mousePressed", "mouseReleased"])
    await session.send("Input.dispatchMouseEvent", { type, timestamp, button: "left", clickCount: 1, ...spot });
}

/** `action` gets a session to press with, and the time at which it starts. */
async function hurry(seat, action) {
  const session = await seat.page.context().newCDPSession(seat.page);
  await inAHurry(seat.page, () => action(session, Date.now() / 1000));
  await session.detach();
  await seat.table.settled();
}

const twice = (seat, press, between) =>
  hurry(seat, async (session, timestamp) => {
    await press(session, timestamp, false);
    await (between?.() ?? seat.table.settled());
    await press(session, timestamp + GAP, true);
  });

export async function centreOf(locator) {
  await locator.hover();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Two single clicks on one spot, dated 150 ms apart. By default the first has had its whole effect before the second. */
export async function clickTwice(seat, locator, { between, shift = false } = {}) {
  const spot = { ...(await centreOf(locator)), modifiers: shift ? 8 : 0 };
  await twice(seat, (session, timestamp) => click(session, spot, timestamp), between && (() => between(spot)));
}

/** One click, dated from before `meanwhile`. */
export const clickLate = (seat, spot, meanwhile) =>
  hurry(seat, async (session, timestamp) => {
    await meanwhile();
    await click(session, spot, timestamp);
  });

const KEYS = {
  Enter: { key: "Enter", code: "Enter", text: "\r", windowsVirtualKeyCode: 13 },
  Space: { key: " ", code: "Space", text: " ", windowsVirtualKeyCode: 32 },
};

/** The same for a key. If it is `held`, the second press is the keyboard's repeat, which comes later. */
export async function keyTwice(seat, locator, name, { between, held = false } = {}) {
  await locator.focus();
  const press = async (session, timestamp, second) => {
    const autoRepeat = held && second;
    const key = { ...KEYS[name], timestamp: timestamp + (autoRepeat ? 0.5 : 0) };
    await session.send("Input.dispatchKeyEvent", { type: "keyDown", autoRepeat, ...key });
    if (second || !held) await session.send("Input.dispatchKeyEvent", { type: "keyUp", ...key });
  };
  await twice(seat, press, between);
}

/** Waits for a control, and moves its window so that the control lies under a spot. */
export async function moveUnder(locator, spot) {
  await locator.evaluate((control, { x, y }) => {
    const { left, top, width, height } = control.getBoundingClientRect();
    control.closest(".application").style.translate = `${x - left - width / 2}px ${y - top - height / 2}px`;
  }, spot);
}
