import { rmSync } from "node:fs";

// Loaded into the server. Vitest runs no `afterAll` in a file whose tests are all filtered out, nor when it is killed.
process.stdin.resume().once("end", () => {
  rmSync(process.env.SCRATCH_FOLDER, { recursive: true, force: true });
  process.exit();
});
