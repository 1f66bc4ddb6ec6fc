import { once } from "node:events";
import type { IncomingHttpHeaders, IncomingMessage } from "node:http";
import { request } from "node:https";
import { text } from "node:stream/consumers";

export interface Answer {
  status: number;
  headers: IncomingHttpHeaders;
  /** Parsed, if it is JSON. */
  body: unknown;
}

/** `line` is as in `GET /user`. */
export type Api = (line: string, body?: unknown, token?: string) => Promise<Answer>;

// Node's own `fetch` cannot be given a CA once the process runs.
export function createApi(url: string, ca: Buffer, defaultToken: string): Api {
  return async (line, body, token = defaultToken) => {
    const [method, ...path] = line.split(" ");
    const payload = body === undefined ? "" : JSON.stringify(body);
    const headers = { Authorization: `Bearer ${token}`, "Content-Length": Buffer.byteLength(payload) };
    const sent = request(url + path.join(" "), { method, headers, ca, agent: false }).end(payload);
    const [response] = (await once(sent, "response")) as [IncomingMessage];
    const content = await text(response);
    const isJson = content !== "" && response.headers["content-type"]?.includes("json");
    return {
      status: response.statusCode ?? 0,
      headers: response.headers,
      body: isJson ? JSON.parse(content) : content,
    };
  };
}
