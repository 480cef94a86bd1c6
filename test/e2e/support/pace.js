// A test clicks faster than a person, and the system takes two quick presses for one double click.

function addPauses() {
  const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
  let paused = 0;
  const pause = ({ repeat }) => (paused += repeat || globalThis.hurried ? 0 : 1000);
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, pause, true);
  Object.defineProperty(Event.prototype, "timeStamp", {
    get() {
      return get.call(this) + paused;
    },
  });
}

/** Dates each of a page's clicks and keys a second after the one before, with no waiting. `dblclick` stays double. */
export async function keepHumanPace(page) {
  await page.addInitScript(addPauses);
  await page.evaluate(addPauses);
}

/** Leaves the clicks and keys of `action` their true times. */
export async function inAHurry(page, action) {
  await page.evaluate(() => (globalThis.hurried = true));
  try {
    await action();
  } finally {
    await page.evaluate(() => (globalThis.hurried = false));
  }
}
