import { branchRef, readRef } from "../../../git/refs.ts";
import { found, Invalid, missing } from "../../../kernel/errors.ts";
import { slugOf } from "../../../kernel/slug.ts";
import {
  addReview,
  findPullById,
  mergePull,
  openPull,
  type Pull,
  prepareMerge,
  preparePull,
  prepareReview,
  pullsModule,
  requestReviews,
} from "../../../modules/pulls/index.ts";
import { commitFiles } from "../../../modules/refs/index.ts";
import type { SeedCursor } from "../cursor.ts";
import { assertOnlyIn, editAsMaintainer, type Project, seedConversation } from "./issues.ts";
import type { People, Person } from "./people.ts";
import type { Work } from "./schema.ts";
import { runQueued, type Within } from "./within.ts";

type Entry = Work["pulls"][number];

const current = async ({ tx }: Person, { id }: Pull): Promise<Pull> => found(await findPullById(tx.db, id));

async function commitHead({ head, files, title }: Entry, base: string, { tx, repo }: Person): Promise<void> {
  const tipOf = (branch: string): Promise<string | undefined> => readRef(tx.db, repo.id, branchRef(branch));
  const [start, tip] = [await tipOf(base), await tipOf(head)];
  if (!start) throw missing("base", `branch "${base}"`);
  if (Object.keys(files).length > 0)
    await commitFiles(tx, repo, { branch: head, parent: tip ?? start, files, message: title, author: tx.actor });
  else if (!tip)
    throw new Invalid({ field: "head", message: `There is no branch "${head}". Add \`files\` to make it.` });
}

async function open(entry: Entry, people: People, git: Within): Promise<Pull> {
  const author = await people.reader(entry.author);
  const { tx, viewer, repo } = author;
  const { title, body, head, base = repo.default_branch, draft } = entry;
  if (head.includes(":"))
    throw new Invalid({ field: "head", message: "Expected a branch of this repository. A seed has no forks." });
  await commitHead(entry, base, author);
  const input = { title, body, head, base, draft };
  return openPull(tx, viewer, repo, input, await preparePull(git, viewer, repo, input));
}

async function askReviewers({ reviewers, team_reviewers }: Entry, pull: Pull, people: People): Promise<void> {
  if (reviewers.length + team_reviewers.length === 0) return;
  const asker = await people.maintainer();
  const names = { reviewers, team_reviewers: team_reviewers.map((team) => slugOf(team, "team_reviewers")) };
  await requestReviews(asker.tx, asker.viewer, asker.repo, await current(asker, pull), names);
}

const events = { approved: "APPROVE", changes_requested: "REQUEST_CHANGES", commented: "COMMENT" } as const;

async function review(
  entry: Entry["reviews"][number],
  opened: Pull,
  people: People,
  git: Within,
  cursor: SeedCursor,
): Promise<void> {
  const reviewer = await people.reader(entry.author);
  const pull = await current(reviewer, opened);
  // One at a time, so that a mistake is reported at its comment's line.
  const placed = await cursor.each("comments", entry.comments, (comment) => {
    const isOnFile = [comment.line, comment.start_line, comment.side].every((value) => value === undefined);
    return prepareReview(git, pull, { comments: [{ ...comment, subject_type: isOnFile ? "file" : "line" }] }, () => "");
  });
  const prepared = { commit: pull.head_sha, comments: placed.flatMap(({ comments }) => comments) };
  const { tx, viewer, repo } = reviewer;
  await addReview(tx, viewer, repo, pull, { body: entry.body, event: events[entry.state] }, prepared);
}

async function merge({ merge_method }: Entry, pull: Pull, merger: Person, git: Within): Promise<void> {
  const { tx, viewer, repo } = merger;
  const context = { ...git, actor: tx.actor, viewer, now: tx.now };
  const prepared = await prepareMerge(context, repo, await current(merger, pull), { merge_method });
  await mergePull(tx, viewer, repo, await current(merger, pull), prepared);
}

export async function seedPull(entry: Entry, project: Project, git: Within, cursor: SeedCursor): Promise<void> {
  assertOnlyIn(entry, "merged", ["merge_method", "merged_by"]);
  const { people } = project;
  const pull = await open(entry, people, git);
  // Now, so that the reviews below answer these requests.
  await runQueued(git, ["request-code-owners"]);
  await askReviewers(entry, pull, people);
  await seedConversation(entry, pull, project, cursor);
  await cursor.each("reviews", entry.reviews, (one, inReview) => review(one, pull, people, git, inReview));
  if (entry.state === "closed") await editAsMaintainer(people, pull, { state: "closed" });
  if (entry.state !== "merged") return;
  const merger = await people.writer(entry.merged_by, "merged_by");
  await cursor.at(["state"], () => merge(entry, pull, merger, git));
}

/** Leaves the server nothing to do for them, so the first request, and the first after a reset, finds them settled. */
export const settlePulls = (git: Within): Promise<void> => runQueued(git, Object.keys(pullsModule.jobs));
