import { openDatabase } from "../open-store.ts";
import { createDatabase } from "./postgres.ts";

// With TEST_DATABASE_URL, each world that starts from a snapshot is on PostgreSQL. Loading the snapshot replaces all
// that a database holds, so the next world can use it again.

const idle: string[] = [];
let template: Promise<string> | undefined;

async function createTemplate(serverUrl: string): Promise<string> {
  const url = await createDatabase(serverUrl);
  await (await openDatabase(url)).close();
  return new URL(url).pathname.slice(1);
}

export async function borrowDatabase(): Promise<string | undefined> {
  const serverUrl = process.env.TEST_DATABASE_URL;
  if (!serverUrl) return undefined;
  template ??= createTemplate(serverUrl);
  return idle.pop() ?? createDatabase(serverUrl, await template);
}

export const returnDatabase = (url: string): void => void idle.push(url);
