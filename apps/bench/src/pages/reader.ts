import { giteaPassword } from "../contenders/gitea-data.ts";
import type { Running } from "../git/meters.ts";
import { check } from "../git/steps.ts";
import type { PullServerName } from "../pulls/session.ts";
import type { LargeChange } from "./changes.ts";

/** Where the two servers' pages differ. */
const sites = {
  forgeline: {
    login: "/login",
    fields: ({ colleagueToken = "" }: Running) => ({ token: colleagueToken }),
    pulls: "pull",
    algorithm: "myers",
    file: 'class="diff-file"',
    addedLine: '<tr class="add"',
    colour: '<span class="hljs-',
  },
  gitea: {
    login: "/user/login",
    fields: () => ({ user_name: "colleague", password: giteaPassword }),
    pulls: "pulls",
    algorithm: "histogram",
    file: 'class="diff-file-box',
    addedLine: '<tr class="add-code',
    colour: '<span class="nx">',
  },
};

/** A reviewer's browser, which asks for the page alone. */
export class Reader {
  readonly #server: Running;
  readonly #site: (typeof sites)[PullServerName];
  readonly #cookies = new Map<string, string>();

  constructor(name: PullServerName, server: Running) {
    this.#server = server;
    this.#site = sites[name];
  }

  async signIn(): Promise<void> {
    const { login, fields } = this.#site;
    const form = await (await this.#fetch(login)).text();
    const hidden = [...form.matchAll(/<input type="hidden" name="(\w+)" value="([^"]*)"/g)];
    const body = new URLSearchParams(fields(this.#server));
    for (const [, name = "", value = ""] of hidden) body.set(name, value);
    check("The status of signing in", (await this.#fetch(login, body)).status, 303);
  }

  /** Every file must be there, in colour and with all of its new lines. */
  async readFiles(number: number, { paths, addedLines }: LargeChange): Promise<void> {
    const { pulls, algorithm, file, addedLine, colour } = this.#site;
    const response = await this.#fetch(`/bench/project/${pulls}/${number}/files`);
    check("The status of the page", response.status, 200);
    const page = await response.text();
    const coloured = page
      .split(file)
      .slice(1)
      .filter((part) => part.includes(colour));
    const shown = paths.filter((path) => coloured.some((part) => part.includes(path)));
    check("The number of highlighted files", shown.length, paths.length);
    check("The number of added lines", page.split(addedLine).length - 1, addedLines[algorithm]);
  }

  async #fetch(path: string, body?: URLSearchParams): Promise<Response> {
    const { url } = this.#server;
    const headers = {
      Accept: "text/html",
      Cookie: [...this.#cookies.values()].join("; "),
      ...(body && { Origin: url }),
    };
    const response = await fetch(url + path, { method: body ? "POST" : "GET", headers, body, redirect: "manual" });
    for (const cookie of response.headers.getSetCookie())
      this.#cookies.set(cookie.replace(/=.*/, ""), cookie.replace(/;.*/, ""));
    return response;
  }
}
