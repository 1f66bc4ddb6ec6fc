import { type Context, createContext, useContext } from "hono/jsx";
import type { PageContext } from "../context.ts";

export const CurrentPage: Context<PageContext | undefined> = createContext<PageContext | undefined>(undefined);

/** The context of the page that a component is rendered in. */
export function usePage(): PageContext {
  const page = useContext(CurrentPage);
  if (!page) throw new Error("This component was rendered outside a page.");
  return page;
}
