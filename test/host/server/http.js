import { readFile, stat } from "node:fs/promises";
import { createRequire } from "node:module";
import path from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as delay } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { BUILDS, exactPath } from "./package.js";
import { gamePage, joinPage } from "./pages.js";

const HOST = fileURLToPath(new URL("..", import.meta.url));
const FONT_AWESOME = path.dirname(createRequire(import.meta.url).resolve("@fortawesome/fontawesome-free/package.json"));
const TEMPLATE_DELAY_MS = 25;
/** Where a hosting provider might keep the system's files. */
const MIRROR = "/mirror";
const MIME = {
  ".html": "text/html; charset=utf-8",
  ".hbs": "text/plain; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".mjs": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".json": "application/json",
  ".svg": "image/svg+xml",
};

let bundle;
export function clientBundle() {
  bundle ??= build({
    entryPoints: [path.join(HOST, "client/main.js")],
    bundle: true,
    write: false,
    format: "esm",
    keepNames: true,
    loader: { ".hbs": "text" },
    logLevel: "silent",
  }).then(({ outputFiles }) => outputFiles[0].text);
  return bundle;
}

function game({ system: { manifest }, world, generation, lenient, trace, prefix, variants }, user, tab) {
  const query = variants.entry === "query" ? `?v=${manifest.version}` : "";
  const system = { ...manifest, esmodules: manifest.esmodules.map((script) => script + query) };
  const boot = {
    ...{ generation, build: BUILDS[generation], lenient, trace, prefix, variants, system },
    ...{ userId: user._id, tabId: tab?.id, options: tab?.options ?? {} },
    world: { id: world.data.id, title: world.data.title },
    users: world.data.users.map(({ _id, name }) => ({ _id, name })),
  };
  const styles = manifest.styles.map(
    ({ src, layer }) => `@import "systems/${manifest.id}/${src}"${layer ? ` layer(${layer})` : ""};`,
  );
  const json = JSON.stringify(boot).replaceAll("<", "\\u003c");
  return gamePage({ prefix, title: world.data.title, styles: styles.join("\n"), boot: json });
}

function findFile({ root, manifest }, route) {
  const folders = {
    [`/systems/${manifest.id}/`]: root,
    "/host/styles/": path.join(HOST, "styles"),
    "/host/fontawesome/": FONT_AWESOME,
  };
  if (/^\/icons\/.*\.(svg|webp|png)$/.test(route)) return exactPath(HOST, "styles/icon.svg");
  const start = Object.keys(folders).find((key) => route.startsWith(key));
  return start && exactPath(folders[start], route.slice(start.length));
}

export async function respond(server, request, response) {
  const { prefix, world, tabs, system, variants } = server;
  const url = new URL(request.url, "http://localhost");
  const send = (extension, body) =>
    response.writeHead(200, { "content-type": MIME[extension] ?? "application/octet-stream" }).end(body);
  const redirect = (to, headers) => response.writeHead(303, { location: `${prefix}${to}`, ...headers }).end();
  if (!`${url.pathname}/`.startsWith(`${prefix}/`)) return response.writeHead(404).end("Not found");
  const route = decodeURIComponent(url.pathname.slice(prefix.length));

  if (route === "" || route === "/") return redirect("/join");
  if (route === "/join" && request.method === "POST") {
    const user = world.user(new URLSearchParams(await text(request)).get("userid"));
    if (!user) return redirect("/join");
    return redirect("/game", { "set-cookie": `session=${user._id}; Path=${prefix}/; SameSite=Strict` });
  }
  if (route === "/join") return send(".html", joinPage(world.data));
  if (route === "/game") {
    const user = world.user(url.searchParams.get("user") ?? request.headers.cookie?.match(/\bsession=(\w+)/)?.[1]);
    return user ? send(".html", game(server, user, tabs.get(url.searchParams.get("tab")))) : redirect("/join");
  }
  if (route === "/host/client.js") return send(".js", await clientBundle());

  const { id, esmodules } = system.manifest;
  const mirrored = variants.entry === "redirect";
  if (mirrored && esmodules.some((script) => route === `/systems/${id}/${script}`)) return redirect(MIRROR + route);
  const file = findFile(system, mirrored && route.startsWith(`${MIRROR}/`) ? route.slice(MIRROR.length) : route);
  if (!file || !(await stat(file)).isFile()) return response.writeHead(404).end("Not found");
  if (/\.(hbs|html)$/.test(file)) await delay(TEMPLATE_DELAY_MS);
  return send(path.extname(file), await readFile(file));
}
