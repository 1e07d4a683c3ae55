import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/** Serves a folder on a free port of loopback, under a sub-path, as a static host would. */
export async function serveFolder(folder, subPath = "/a/b/") {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(subPath)) return response.writeHead(404).end();
    request.url = request.url.slice(subPath.length - 1);
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${server.address().port}${subPath}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
