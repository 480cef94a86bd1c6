import { getOrCreate } from "../../rules/core";
import { t } from "../i18n/localize";
import { notify } from "../i18n/notify";
import { pause } from "./pause";
import { whilePressed } from "./work";

const RETRIES = [300, 1000];
/** One message serves all the loads that fail together, such as a page of links. */
const QUIET = 5000;

const fetched = new Map<string, Promise<void>>();
let notifiedAt = -Infinity;

async function download(url: URL, [wait, ...later] = RETRIES): Promise<void> {
  try {
    const response = await fetch(url);
    await response.blob();
    if (!response.ok) throw new Error(`${url.href} answered ${response.status}`);
  } catch (error) {
    if (wait === undefined) throw error;
    await pause(wait);
    await download(url, later);
  }
}

function fetchOnce(file: string): Promise<void> {
  const pending = getOrCreate(fetched, file, () => download(new URL(file, import.meta.url)));
  pending.catch(() => fetched.delete(file));
  return pending;
}

/**
 * The build passes every `import()` through here, with the files that it needs (tools/build/chunks.js).
 * A browser remembers a failed import until the page is reloaded, so the files are first fetched, which can be retried.
 */
export async function loadChunk<Module>(load: () => Promise<Module>, files: string[]): Promise<Module> {
  try {
    return await whilePressed(Promise.all(files.map(fetchOnce)).then(load));
  } catch (error) {
    if (performance.now() - notifiedAt > QUIET) {
      notifiedAt = performance.now();
      notify(t("loading.failed"), "error");
    }
    throw error;
  }
}
