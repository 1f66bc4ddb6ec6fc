import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { replaceFile, UserError } from "@forgeline/server";

/** What `serve` leaves in the data folder for `env`, while it runs. */
export interface ServerRecord {
  pid: number;
  url: string;
  inMemory: boolean;
  /** The certificates that a client must be told to trust, in PEM. */
  roots: string;
  /** The path of the socket for gh. */
  socket?: string;
}

const recordFile = (data: string): string => join(data, "server.json");

export const ghFolder = (data: string): string => join(data, "gh");

function read(data: string): ServerRecord | undefined {
  try {
    return JSON.parse(readFileSync(recordFile(data), "utf8"));
  } catch {
    return undefined;
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

export function writeServerRecord(data: string, record: Omit<ServerRecord, "pid">): void {
  replaceFile(recordFile(data), `${JSON.stringify({ pid: process.pid, ...record })}\n`);
}

/** A server that started later on the same folder keeps its record. */
export function removeServerRecord(data: string): void {
  if (read(data)?.pid === process.pid) rmSync(recordFile(data), { force: true });
}

export function runningServer(data: string): ServerRecord {
  const record = read(data);
  if (record && isRunning(record.pid)) return record;
  throw new UserError(
    `No server is running from ${data}. Start \`forgeline serve --tls\` there, or name another folder with --data.`,
  );
}
