import { once } from "node:events";
import { createServer } from "node:http";
import { WebSocketServer } from "ws";
import { clientBundle, respond } from "./http.js";
import { Hub } from "./hub.js";
import { loadSystem } from "./package.js";
import { World } from "./world.js";

/** Serves one system and one world on loopback. `complain` takes what is wrong with the package. */
export async function startServer(options, complain) {
  const { generation = 14, port = 0, routePrefix = "", lenient = false, trace = false, variants = {} } = options;
  const [system] = await Promise.all([loadSystem(options.system, generation, complain), clientBundle()]);
  const world = new World({ ...system, data: options.world, users: options.users, variants, generation });
  const hub = new Hub(world);
  const prefix = routePrefix ? `/${routePrefix.replace(/^\/|\/$/g, "")}` : "";
  const server = { system, world, hub, generation, lenient, trace, variants, prefix, tabs: new Map() };

  const http = createServer((request, response) => {
    respond(server, request, response).catch((error) => response.writeHead(500).end(error.message));
  });
  await once(http.listen(port, "127.0.0.1"), "listening");

  const verifyClient = ({ origin, req }) => origin === `http://${req.headers.host}`;
  const sockets = new WebSocketServer({ server: http, path: `${prefix}/socket`, verifyClient });
  sockets.on("connection", (socket, request) => {
    const query = new URL(request.url, "http://localhost").searchParams;
    const user = world.user(query.get("user"));
    if (user) hub.accept(socket, user._id, server.tabs.get(query.get("tab")) ?? { lag: 0 });
    else socket.close();
  });

  server.url = `http://127.0.0.1:${http.address().port}${prefix}`;
  server.close = async () => {
    for (const socket of sockets.clients) socket.terminate();
    sockets.close();
    http.close().closeAllConnections();
    await once(http, "close");
  };
  return server;
}
