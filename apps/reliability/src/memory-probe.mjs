// Loaded into the program under test, whose log it writes its memory to: when asked with SIGUSR2, and at the end.
import { writeSync } from "node:fs";

function report() {
  globalThis.gc();
  const { heapUsed, external, rss } = process.memoryUsage();
  const { maxRSS } = process.resourceUsage();
  const figures = { at: Date.now(), live: heapUsed + external, resident: rss, peak: maxRSS * 1024 };
  writeSync(2, `memory ${JSON.stringify(figures)}\n`);
}

process.on("SIGUSR2", report).on("exit", report);
