import { NotFound } from "../../../kernel/errors.ts";
import type { CommonContext, Handler, Reply } from "../../../kernel/http/handler.ts";
import { pollHeaders } from "../../../kernel/http/polling.ts";
import { timestamp } from "../../../platform/clock.ts";
import { type Page, pageOfList } from "../../../platform/db/paging.ts";
import { holdsLevel, publicVisibility, type Visibility } from "../../access/index.ts";
import { holdsPermissionFor } from "../../issues/index.ts";
import { networkRootOf } from "../../repos/index.ts";
import { presentEvents } from "./presenters.ts";
import { type FeedSource, feedEntries, loadEvents } from "./queries.ts";
import { oldestEventTime } from "./record.ts";

async function feed(
  context: CommonContext & { page: Page },
  source: FeedSource,
  visibility: Visibility = publicVisibility,
): Promise<Reply<"listPublicEvents">> {
  const { db, viewer, view, page, services, now } = context;
  const lag = services.settings.feed_lag_seconds * 1000;
  const until = timestamp(Date.parse(now) - lag);
  const reads = {
    readsIssues: holdsPermissionFor(viewer, { is_pull: 0 }, "read"),
    readsPulls: holdsPermissionFor(viewer, { is_pull: 1 }, "read"),
    readsContents: viewer.permissions === null || holdsLevel(viewer.permissions, "contents", "read"),
  };
  const entries = await feedEntries(db, { ...source, ...visibility, ...reads, from: oldestEventTime(now), until });
  const { rows, total } = pageOfList(entries, page);
  const loaded = await loadEvents(
    db,
    view,
    rows.map(({ id }) => id),
  );
  return { status: 200, body: presentEvents(loaded, view), total, headers: pollHeaders(services.settings) };
}

export const listPublicEvents: Handler<"listPublicEvents"> = (context) => feed(context, { by: "all", id: 0 });

export const listNetworkEvents: Handler<"listNetworkEvents"> = (context) =>
  feed(context, { by: "network", id: networkRootOf(context.repo) });

export const listOrgEvents: Handler<"listOrgEvents"> = (context) =>
  feed(context, { by: "owner_id", id: context.org.id });

export const listRepoEvents: Handler<"listRepoEvents"> = (context) =>
  feed(context, { by: "repo_id", id: context.repo.id }, context.viewer.visibility);

/** Only the user sees the private events in a feed of theirs. */
const visibilityFor = ({ account, viewer }: CommonContext & { account: { id: number } }): Visibility =>
  account.id === viewer.visibility.userId ? viewer.visibility : publicVisibility;

export const listUserEvents: Handler<"listUserEvents"> = (context) =>
  feed(context, { by: "actor_id", id: context.account.id }, visibilityFor(context));

export const listReceivedEvents: Handler<"listReceivedEvents"> = (context) =>
  feed(context, { by: "receiver", id: context.account.id }, visibilityFor(context));

export const listReceivedPublicEvents: Handler<"listReceivedPublicEvents"> = (context) =>
  feed(context, { by: "receiver", id: context.account.id });

export const listUserPublicEvents: Handler<"listUserPublicEvents"> = (context) =>
  feed(context, { by: "actor_id", id: context.account.id });

export const listOwnOrgEvents: Handler<"listOwnOrgEvents"> = (context) => {
  if (context.account.id !== context.actor.id) throw new NotFound();
  return feed(context, { by: "owner_id", id: context.org.id }, context.viewer.visibility);
};
