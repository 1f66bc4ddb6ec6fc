import { type Context, type Handler, handlerWith } from "../../../kernel/http/handler.ts";
import { generateNotes } from "./generate.ts";

export const generateReleaseNotes: Handler<"generateReleaseNotes"> = handlerWith(
  { heavy: true, prepare: (context: Context<"generateReleaseNotes">) => generateNotes(context, context.body) },
  ({ prepared }) => ({ status: 200 as const, body: prepared }),
);
