import type { JSX } from "hono/jsx/jsx-runtime";
import type { PageContext } from "./context.ts";

export type Html = JSX.Element;

/** Returns a whole page in one of the frames of `ui/`, a redirect, or any other response. */
export type PageHandler = (page: PageContext) => Promise<Html | Response> | Html | Response;

export interface PageRoute {
  method: "get" | "post";
  /** In Hono's syntax, without the prefix `/-`. */
  path: string;
  handler: PageHandler;
  /** Shows the form's page again after a refusal. It gets the form's path parameters. */
  show?: PageHandler;
  /** The form is also taken from someone who is not signed in. */
  anonymous?: boolean;
  /** Other sites and programs may post it too. Such a post is served as if nobody were signed in. */
  external?: boolean;
}

export const get = (path: string, handler: PageHandler): PageRoute => ({ method: "get", path, handler });

export const post = (
  path: string,
  handler: PageHandler,
  options: Pick<PageRoute, "show" | "anonymous" | "external"> = {},
): PageRoute => ({ method: "post", path, handler, ...options });
