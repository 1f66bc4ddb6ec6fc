import { isDeepStrictEqual } from "node:util";
import type { World } from "@forgeline/server/test-support";

export interface Question {
  line: string;
  token?: string;
  headers?: Record<string, string>;
}

export interface Answer extends Question {
  status: number;
  body: unknown;
}

/** Sends the requests in order, and closes the world. */
export async function ask(world: World, questions: Question[]): Promise<Answer[]> {
  const answers: Answer[] = [];
  try {
    for (const { line, token, headers } of questions) {
      const { status, body, text } = await world.request(line, { token, headers });
      answers.push({ line, token, headers, status, body: body ?? text });
    }
  } finally {
    await world.close();
  }
  return answers;
}

/** The successes that two separate starts agree on, which leaves out whatever is random. */
export async function record(open: () => Promise<World>, questions: Question[]): Promise<Answer[]> {
  const first = await ask(await open(), questions);
  const second = await ask(await open(), questions);
  return first.filter((answer, index) => answer.status < 300 && isDeepStrictEqual(answer, second[index]));
}

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

/** How `now` differs from `then`. An object may gain fields, but a list keeps its length and order. */
export function changes(then: unknown, now: unknown, place: string): string[] {
  if (!isObject(then) || !isObject(now) || Array.isArray(then) !== Array.isArray(now)) {
    return then === now ? [] : [`${place}: was ${JSON.stringify(then)}, is ${JSON.stringify(now)}`];
  }
  if (Array.isArray(then) && then.length !== now.length) return [`${place}: had ${then.length}, has ${now.length}`];
  return Object.keys(then).flatMap((key) => changes(then[key], now[key], `${place}.${key}`));
}

/** Changed on purpose, in stores and archives alike: a pattern for the complaint, and the reason. */
export const changedSince32: [RegExp, string][] = [
  [/\.download_url: was null, is ".*\/-\/raw\//, "A file can be downloaded."],
  [/\.raw_url: was ".*\/raw\/.*", is ".*\/-\/raw\//, "The URL now serves the file."],
  [/\.license\.url: was "https:\/\/spdx\.org.*", is ".*\/licenses\//, "The server has the licence's text."],
  [/_pattern_overrides\.\d+\.setting: was "enabled", is "disabled"/, "The server has no such pattern."],
  [/pushed_at: was null, is "/, "An empty repository has the time of its creation."],
  [
    /\.(html|external)_url: was "([^"]*)\/((orgs|apps|advisories)\/[^"]*)", is "\2\/-\/\3"$/,
    "The API has that address, so the page has another.",
  ],
];
