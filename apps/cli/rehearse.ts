// Starts the built server once, and saves the bytecode of all that this has run. See src/chunk-loader.ts.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ChunkLoader } from "./src/chunk-loader.ts";
import type { ServerRecord } from "./src/server-record.ts";

const [dist = "", data = ""] = process.argv.slice(2);
const seed = join(import.meta.dirname, "../../examples/acme.yaml");
const loader = new ChunkLoader(dist);
const { run } = loader.require("./program.cjs") as typeof import("./src/program.ts");

await run(["serve", "--port", "0", "--data", data, "--seed", seed]);
const record = join(data, "server.json");
// The build for a package has no compiled SQLite. There the start ends early, but has loaded most of its code by then.
if (existsSync(record)) {
  const { url }: ServerRecord = JSON.parse(readFileSync(record, "utf8"));
  for (const path of ["/user", "/repos/acme/widgets"]) {
    const response = await fetch(url + path, { headers: { Authorization: "Bearer ada-admin" } });
    await response.arrayBuffer();
  }
}
loader.saveCode();
process.exit(0);
