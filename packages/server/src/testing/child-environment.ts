import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as z from "zod";
import { check } from "../api/controls/input.ts";
import type { Forgeline } from "../app/forgeline.ts";
import { type GhSocket, openGhSocket } from "../app/gh-socket.ts";
import { clientVariables } from "../commands/client-env/variables.ts";
import { section } from "../platform/input/input-document.ts";
import type { TestServer } from "./types.ts";

const optionsSchema = section({
  token: z.string(),
  // `process.env` is no plain object.
  base: z.custom<NodeJS.ProcessEnv>((value) => typeof value === "object" && value, "Expected an object.").optional(),
});

/** gh's socket and its folder are made on first use, so a test that starts no program leaves the disk alone. */
export function childEnvironment(forgeline: Forgeline, url: string): Pick<TestServer, "env" | "close"> {
  let opened: { folder: string; socket: Promise<GhSocket | undefined> } | undefined;
  let closed = false;

  function open(): NonNullable<typeof opened> {
    const folder = mkdtempSync(join(tmpdir(), "forgeline-gh-"));
    return { folder, socket: openGhSocket(forgeline, { url, folder, closeGrace: 0 }) };
  }

  return {
    async env(options) {
      const { token, base = process.env } = check("options", options, optionsSchema);
      if (closed) throw new Error("This server has been closed.");
      opened ??= open();
      const socket = await opened.socket;
      const gh = socket && { socket: socket.path, folder: opened.folder };
      const entries = Object.entries({ ...base, ...(await clientVariables({ url, token, gh }, base)) });
      return Object.fromEntries(entries.filter((entry): entry is [string, string] => entry[1] !== undefined));
    },
    async close() {
      closed = true;
      if (!opened) return;
      await (await opened.socket)?.close();
      rmSync(opened.folder, { recursive: true, force: true });
    },
  };
}
