import type { Element, Nodes } from "hast";
import { fromHtml } from "hast-util-from-html";
import { origin, type World } from "./world.ts";

type Fields = Record<string, string | string[]>;

export interface Visit {
  status: number;
  headers: Headers;
  /** The path and query that the redirects ended at. */
  path: string;
  html: string;
  /** What a person reads in the `main` element, with single spaces. */
  text: string;
  /** Every `href` of a link. */
  links: string[];
  /** What a browser loads or can go to besides: images, scripts, stylesheets and the forms that only ask. */
  resources: string[];
  /** What a fragment can name. */
  ids: string[];
  /** The `action` of every form that posts. */
  forms: string[];
  /**
   * Posts a form with the values that it has, and `fields` over them. `which` is the text of its button, whose name
   * and value go along, or the end of its `action`.
   */
  submit(which: string, fields?: Fields): Promise<Visit>;
}

const childrenOf = (node: Nodes): Nodes[] => ("children" in node ? node.children : []);
const textOf = (node: Nodes): string => (node.type === "text" ? node.value : childrenOf(node).map(textOf).join(""));
const squeezed = (node: Nodes): string => textOf(node).replace(/\s+/g, " ").trim();

/** Without tags, every element. */
function elementsIn(node: Nodes, ...tags: string[]): Element[] {
  const below = childrenOf(node).flatMap((child) => elementsIn(child, ...tags));
  return node.type === "element" && (tags.length === 0 || tags.includes(node.tagName)) ? [node, ...below] : below;
}

const formsIn = (node: Nodes, method: "get" | "post"): Element[] =>
  elementsIn(node, "form").filter(({ properties }) => (properties.method ?? "get") === method);

const attributes = (elements: Element[], ...names: string[]): string[] =>
  elements.flatMap(({ properties }) => names.flatMap((name) => (properties[name] ? [String(properties[name])] : [])));

function valuesOf(control: Element): string[] {
  const { type, value, checked, disabled } = control.properties;
  if (disabled) return [];
  if (control.tagName === "textarea") return [textOf(control)];
  if (control.tagName === "select") {
    const options = elementsIn(control, "option");
    const selected = options.filter(({ properties }) => properties.selected);
    const sent = selected.length > 0 || control.properties.multiple ? selected : options.slice(0, 1);
    return sent.map((option) => String(option.properties.value ?? textOf(option)));
  }
  if (type === "checkbox" || type === "radio") return checked ? [String(value ?? "on")] : [];
  return [String(value ?? "")];
}

function fillIn(document: Nodes, which: string): { action: string; fields: Record<string, string[]> } {
  const forms = formsIn(document, "post");
  const buttonIn = (form: Element): Element | undefined =>
    elementsIn(form, "button").find((button) => squeezed(button) === which);
  const form = forms.find(buttonIn) ?? forms.find(({ properties }) => String(properties.action).endsWith(which));
  if (!form)
    throw new Error(`No form "${which}" among: ${forms.map(({ properties }) => properties.action).join(", ")}`);
  const button = buttonIn(form);
  const fields: Record<string, string[]> = {};
  for (const control of [...elementsIn(form, "input", "textarea", "select"), ...(button ? [button] : [])]) {
    const name = control.properties.name;
    if (name) fields[String(name)] = [...(fields[String(name)] ?? []), ...valuesOf(control)];
  }
  return { action: String(button?.properties.formAction ?? form.properties.action), fields };
}

/** Keeps cookies, follows redirects on this server and posts forms, as a browser does. */
export class Visitor {
  readonly cookies = new Map<string, string>();
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
  }

  get cookie(): string {
    return [...this.cookies].map((pair) => pair.join("=")).join("; ");
  }

  /** Takes a path or a whole URL. */
  get(address: string, headers: Record<string, string> = {}): Promise<Visit> {
    return this.#visit(address, headers);
  }

  /** For a form that the page does not offer. It has the protection that a real one would. */
  async post(address: string, fields: Fields = {}, headers: Record<string, string> = {}): Promise<Visit> {
    const { authenticity_token = [] } = fillIn(fromHtml((await this.get("/login")).html), "/login").fields;
    return this.#post(address, { authenticity_token, ...fields }, headers);
  }

  #post(address: string, fields: Fields, headers: Record<string, string> = {}): Promise<Visit> {
    const body = new URLSearchParams();
    for (const [name, values] of Object.entries(fields))
      for (const value of [values].flat()) body.append(name, value.replace(/\r?\n/g, "\r\n"));
    const type = "application/x-www-form-urlencoded";
    return this.#visit(address, { "Content-Type": type, Origin: origin, ...headers }, String(body));
  }

  async #visit(address: string, sent: Record<string, string>, body?: string): Promise<Visit> {
    const url = new URL(address, origin);
    url.hash = "";
    const {
      status,
      headers,
      text: html,
    } = await this.#world.request(`${body === undefined ? "GET" : "POST"} ${url}`, {
      headers: { Accept: "text/html,*/*;q=0.8", Cookie: this.cookie, ...sent },
      body,
    });
    for (const line of headers.getSetCookie()) {
      const [, name = "", value] = /^([^=]+)=([^;]*)/.exec(line) ?? [];
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
    }
    const next = headers.has("location") && new URL(headers.get("location") ?? "", url);
    if (next && next.origin === url.origin)
      return status === 307 ? this.#visit(next.href, sent, body) : this.#visit(next.href, {});
    // Parsing costs more than rendering, so it waits until a test looks inside.
    let parsed: Nodes | undefined;
    const document = (): Nodes => (parsed ??= fromHtml(html));
    return {
      status,
      headers,
      path: url.pathname + url.search,
      html,
      get text() {
        return squeezed(elementsIn(document(), "main")[0] ?? document());
      },
      get links() {
        return attributes(elementsIn(document(), "a"), "href");
      },
      get resources() {
        const loaded = elementsIn(document(), "img", "script", "link");
        return [...attributes(loaded, "src", "href"), ...attributes(formsIn(document(), "get"), "action")];
      },
      get ids() {
        return attributes(elementsIn(document()), "id");
      },
      get forms() {
        return attributes(formsIn(document(), "post"), "action");
      },
      submit: (which, fields) => {
        const form = fillIn(document(), which);
        return this.#post(new URL(form.action, url).href, { ...form.fields, ...fields });
      },
    };
  }
}

/** Someone who is not signed in. */
export const visitor = (world: World): Visitor => new Visitor(world);

export async function signIn(world: World, token: string): Promise<Visitor> {
  const browser = visitor(world);
  const { status, text } = await (await browser.get("/login?return_to=/healthz")).submit("/login", { token });
  if (browser.cookies.size === 0) throw new Error(`Signing in answered ${status}: ${text}`);
  return browser;
}
