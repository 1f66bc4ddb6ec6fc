// Loaded into the program under test, whose log it writes its memory to: when asked with SIGUSR2, and at the end.
import { writeSync } from "node:fs";

function report() {
  globalThis.gc();
  const { heapUsed, external, rss } = process.memoryUsage();
  const { maxRSS } = process.resourceUsage();
  const figures = { at: Date.now(), live: heapUsed + external, resident: rss, peak: maxRSS * 1024 };
  writeSync(2, `memory ${JSON.stringify(figures)}\n`);
}

/** Blocks the main thread for 1.5 seconds of CPU time, to show that the limits proof's bystander notices. */
function block() {
  const start = process.cpuUsage();
  for (let used = 0; used < 1.5e6; ) {
    const { user, system } = process.cpuUsage(start);
    used = user + system;
  }
}

process.on("SIGUSR2", report).on("exit", report).on("SIGALRM", block);
