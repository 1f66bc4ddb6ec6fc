import timers from "node:timers/promises";

// Taken once, as a test that runs the server in its own process may later replace these, or the global ones, with fakes.
export const { setImmediate: nextTurn, setTimeout: sleep } = timers;
