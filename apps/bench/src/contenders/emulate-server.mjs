// The command line of `emulate` needs a later Node than its library does.
import { readFileSync } from "node:fs";

const [library, port, seed] = process.argv.slice(2);
const { createEmulator } = await import(library);
await createEmulator({
  service: "github",
  hostname: "127.0.0.1",
  port: Number(port),
  seed: JSON.parse(readFileSync(seed, "utf8")),
});
