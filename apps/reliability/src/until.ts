import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

export async function until(what: string, holds: () => boolean | Promise<boolean>, seconds = 120): Promise<void> {
  const deadline = Date.now() + seconds * 1000;
  while (!(await holds())) {
    assert(Date.now() < deadline, `Waited ${seconds} seconds in vain until ${what}.`);
    await sleep(10);
  }
}
