// A test clicks faster than a person, and the system takes two quick presses for one double click.

function addPauses() {
  const { timeOrigin } = performance;
  const pace = (globalThis.pace = { paused: 0, hurried: false });
  const pause = () => (pace.paused += pace.hurried ? 0 : 1000);
  for (const type of ["pointerdown", "click", "keyup"]) addEventListener(type, pause);
  Object.defineProperty(performance, "timeOrigin", { get: () => timeOrigin + pace.paused });
}

/** Dates each of a page's clicks and keys a second or more after the last, with no waiting. `dblclick` stays double. */
export async function keepHumanPace(page) {
  await page.addInitScript(addPauses);
  await page.evaluate(addPauses);
}

/** Leaves the clicks and keys of `action` their true times. */
export async function inAHurry(page, action) {
  await page.evaluate(() => Object.assign(globalThis.pace, { hurried: true, paused: globalThis.pace.paused + 2000 }));
  try {
    await action();
  } finally {
    await page.evaluate(() =>
      Object.assign(globalThis.pace, { hurried: false, paused: globalThis.pace.paused + 2000 }),
    );
  }
}
