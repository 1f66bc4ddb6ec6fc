import type { Child } from "hono/jsx";
import { accountPath } from "../../../kernel/http/page-paths.ts";
import type { Html } from "../route.ts";
import { usePage } from "./current-page.ts";
import { Icon, type IconNode } from "./icon.tsx";

export interface Person {
  login: string;
  avatar_url: string;
}

/** As in "1 issue" and "1,200 issues". */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

export function Avatar({ of, size = 20 }: { of: Pick<Person, "avatar_url"> | null | undefined; size?: number }): Html {
  if (!of?.avatar_url) return <svg class="avatar" width={size} height={size} aria-hidden="true" />;
  // The policy allows images only from the origin that the browser used, which may not be the base URL's.
  const { web } = usePage().call;
  const src = of.avatar_url.startsWith(`${web}/`) ? of.avatar_url.slice(web.length) : of.avatar_url;
  return <img class="avatar" src={src} width={size} height={size} alt="" />;
}

/** A deleted account is null. */
export function UserLink({ user, avatar }: { user: Person | null | undefined; avatar?: boolean }): Html {
  if (!user) return <span class="user-link">ghost</span>;
  return (
    <a class="user-link" href={accountPath(user.login)}>
      {avatar && <Avatar of={user} />}
      <bdi>{user.login}</bdi>
    </a>
  );
}

const relative = new Intl.RelativeTimeFormat("en");
const absolute = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeZone: "UTC" });
const units = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

/** As in "3 hours ago", or "on Jan 5, 2026" beyond a month. */
export function Time({ at }: { at: string | null | undefined }): Html {
  const time = Date.parse(at ?? "");
  if (!at || Number.isNaN(time)) return <span>{at}</span>;
  const seconds = (time - usePage().services.clock.now()) / 1000;
  const [unit, length = 1] = units.find(([, each]) => Math.abs(seconds) >= each) ?? [];
  const near = unit ? relative.format(Math.trunc(seconds / length), unit) : "just now";
  return (
    <time datetime={at} title={at.replace("T", " ").replace("Z", " UTC")}>
      {Math.abs(seconds) > 30 * 86_400 ? `on ${absolute.format(time)}` : near}
    </time>
  );
}

/** Each is also a class `tone-…`, which colours text or an icon. */
export type Tone = "success" | "danger" | "warning" | "done" | "info" | "neutral";

export function StateTag({
  tone = "neutral",
  icon,
  children,
}: {
  tone?: Tone;
  icon?: IconNode;
  children: Child;
}): Html {
  return (
    <span class={`state-tag tone-${tone}`}>
      {icon && <Icon of={icon} />}
      {children}
    </span>
  );
}

/** For a URL that a user gave. Any but an HTTP one stays text. */
export function ExternalLink(props: { href: string | null | undefined; class?: string; children?: Child }): Html {
  const { href, children = href } = props;
  if (!href || !/^https?:\/\//i.test(href) || !URL.canParse(href)) return <bdi>{children}</bdi>;
  return (
    <a href={new URL(href).href} class={props.class} rel="nofollow noreferrer">
      <bdi>{children}</bdi>
    </a>
  );
}
