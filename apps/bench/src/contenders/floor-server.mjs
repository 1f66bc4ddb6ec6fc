// The least that an answer of the same size can cost on Hono. It is JavaScript so that it starts without a compiler.
import { readFileSync } from "node:fs";
import { serve } from "@hono/node-server";
import { Hono } from "hono";

const [port, file] = process.argv.slice(2);
const app = new Hono();
for (const [method, path, { status, text }] of JSON.parse(readFileSync(file, "utf8"))) {
  const bytes = Buffer.from(text);
  const answer = () => new Response(bytes, { status, headers: { "Content-Type": "application/json" } });
  app.on(method, path.replace(/\{(\w+)\}/g, ":$1"), method === "get" ? answer : (c) => c.req.json().then(answer));
}
serve({ fetch: app.fetch, port: Number(port), hostname: "127.0.0.1" });
