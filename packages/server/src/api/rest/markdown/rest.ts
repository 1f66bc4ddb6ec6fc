import { nameToEmoji } from "gemoji";
import { type Context, type Handler, handlerWith } from "../../../kernel/http/handler.ts";
import { renderMarkdown as render } from "../../../kernel/markup/index.ts";
import { emojiPath } from "../../images/emoji.ts";
import { inertHeaders } from "../../images/headers.ts";

const htmlReply = ({ prepared }: { prepared: string }) => ({
  status: 200 as const,
  body: prepared,
  // Another site's form can post here.
  headers: inertHeaders,
});

export const renderMarkdown: Handler<"renderMarkdown"> = handlerWith(
  {
    heavy: true,
    prepare: ({ body: { text, mode, context }, view: { web }, callerKey }: Context<"renderMarkdown">) =>
      render(
        text,
        {
          mode: mode === "gfm" ? "comment" : "document",
          web,
          repo: context || undefined,
          keepOutsideImages: true,
        },
        { callerKey },
      ),
  },
  htmlReply,
);

export const renderRawMarkdown: Handler<"renderRawMarkdown"> = handlerWith(
  {
    heavy: true,
    prepare: ({ body, view: { web }, callerKey }: Context<"renderRawMarkdown">) =>
      render(body, { mode: "document", web, keepOutsideImages: true }, { callerKey }),
  },
  htmlReply,
);

export const listEmojis: Handler<"listEmojis"> = ({ view }) => ({
  status: 200,
  body: Object.fromEntries(Object.entries(nameToEmoji).map(([name, emoji]) => [name, view.web + emojiPath(emoji)])),
});
