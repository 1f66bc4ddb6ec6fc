// Images that are drawn from their address alone. Nothing is looked up, so they reveal nothing, and the mock serves them too.
import { NotFound } from "../../kernel/errors.ts";
import type { Call, RawRoute } from "../../kernel/http/call.ts";
import { drawEmoji } from "./emoji.ts";
import { svgResponse } from "./headers.ts";

const maxAvatarSize = 460;
const forAnyone = { "Cache-Control": "public, max-age=86400", "Access-Control-Allow-Origin": "*" };

async function serveAvatar({ target }: Call): Promise<Response> {
  const { toSvg } = await import("jdenticon");
  const query = new URLSearchParams(target.query);
  const asked = Number.parseInt(query.get("s") ?? query.get("size") ?? "", 10);
  const size = asked > 0 ? Math.min(asked, maxAvatarSize) : maxAvatarSize;
  // The library rounds to whole pixels, so a small drawing would be another picture.
  const svg = toSvg(target.path, maxAvatarSize, { backColor: "#f0f1f4", padding: 0.14 });
  return svgResponse(svg.replace(/width="\d+" height="\d+"/, `width="${size}" height="${size}"`), forAnyone);
}

async function serveEmoji({ target }: Call): Promise<Response> {
  const svg = await drawEmoji(target.path);
  if (!svg) throw new NotFound();
  return svgResponse(svg, forAnyone);
}

export const imageRoutes: RawRoute[] = [
  { method: "get", path: "/avatars/u/:id{[0-9]+}", serve: serveAvatar },
  { method: "get", path: "/avatars/e/:id{[0-9]+}", serve: serveAvatar },
  { method: "get", path: "/-/emoji/unicode/:file", serve: serveEmoji },
];
