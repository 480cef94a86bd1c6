/** Runs in the tab. From now on, each making of a window's markup is noted in `drawings`, and other work in `slices`. */
export function watchDrawings(element) {
  let frame = foundry.applications.instances.get(element.closest(".application").id);
  while (!Object.hasOwn(frame, "_renderHTML")) frame = Object.getPrototypeOf(frame);
  if (Object.hasOwn(frame, "isWatched")) return;
  const draw = frame._renderHTML;
  frame.isWatched = true;
  frame._renderHTML = async function (...given) {
    const start = performance.now();
    const html = await draw.apply(this, given);
    globalThis.drawings?.push({ start, end: performance.now(), html });
    return html;
  };
  // A slice of odds runs in the promise that its timer resolves, so it is over when the next timer fires.
  const later = globalThis.setTimeout;
  globalThis.setTimeout = (work, delay, ...rest) => {
    let start;
    const timer = later((...given) => ((start = performance.now()), work(...given)), delay, ...rest);
    if (delay === 0) later(() => globalThis.slices?.push(performance.now() - start || 0), 0);
    return timer;
  };
}
