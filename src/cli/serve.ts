import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import sirv from "sirv";
import { PACKAGE_ROOT } from "./disk";
import { UsageError } from "./usage-error";

const LOOPBACK = "127.0.0.1";
/** Browsers keep scores by address, so a taken port is refused, never swapped for another. */
const USUAL_PORT = 4173;

export async function serve(port: number = USUAL_PORT): Promise<void> {
  const site = join(PACKAGE_ROOT, "dist");
  if (!existsSync(join(site, "index.html")))
    throw new UsageError('the game is not built: run "npm run build"');

  const files = sirv(site, { dev: true });
  const server: Server = createServer((request, response) => {
    // sirv throws on a range that ends before it starts. The files are small, so each is sent whole.
    delete request.headers.range;
    files(request, response);
  });
  await once(server.listen(port, LOOPBACK), "listening").catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === "EADDRINUSE" ? "is in use" : `cannot be opened (${error.code})`;
    throw new UsageError(`port ${port} ${cause}: choose another with --port`);
  });

  console.log(`Farside Arcade is at http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`);
}
