import { afterAll, afterEach, expect } from "vitest";
import { runningServers } from "./server.ts";

// Clients often ignore an error, so a test could pass without a route or a field that its client wanted.
afterEach(() => {
  const misses = [...runningServers].flatMap((server) => server.takeMisses());
  expect(misses, "routes and GraphQL fields that a client asked for, and that are not implemented").toEqual([]);
});

afterAll(() => Promise.all([...runningServers].map((server) => server.stop())));
