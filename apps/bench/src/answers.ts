import type { Kind, Step } from "./workloads.ts";

type Json = Record<string, unknown>;

const nameFields = { repository: "name", repositories: "name", users: "login", edit: "name", issue: "title" } as const;

/** What `Step.expected` is compared with. Gitea wraps its users in `data`. */
export function namesIn(kind: Kind, body: Json | Json[]): string[] {
  const records = Array.isArray(body) ? body : Array.isArray(body.data) ? body.data : [body];
  return records.map((record) => String(record[nameFields[kind]]));
}

/** Sends one request, and checks more of its answer than there is time for under load. Gives the answer's text. */
export async function sendChecked(url: string, step: Step): Promise<string> {
  const { kind, method, path, token, body, status, expected, constant } = step;
  const headers = { Authorization: `token ${token}`, ...(body && { "Content-Type": "application/json" }) };
  const response = await fetch(url + path, { method, headers, body: body && JSON.stringify(body) });
  const text = await response.text();
  const wrong = (what: string): Error => new Error(`${method} ${path} got ${what}: ${text.slice(0, 300)}`);
  if (response.status !== status) throw wrong(`the status ${response.status}`);
  const answer = JSON.parse(text);
  if (namesIn(kind, answer).join() !== expected.join()) throw wrong(`other records than ${expected.join()}`);
  const lost = Object.entries(body ?? {}).find(([field, value]) => answer[field] !== value);
  if (lost && !constant) throw wrong(`another ${lost[0]} than was sent`);
  return text;
}
