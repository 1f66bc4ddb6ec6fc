import type { Child } from "hono/jsx";
import { Check, ChevronDown, GitBranch, GitCommitHorizontal, Tag } from "lucide";
import { type NamedRef, searchRefs } from "../../../modules/refs/index.ts";
import type { Paged } from "../../../platform/db/paging.ts";
import type { Html } from "../route.ts";
import { counted, Icon } from "../ui/index.ts";
import { type CodeView, codePath, type Place, pathTo } from "./place.ts";

export type RefChoices = Record<"branch" | "tag", Paged<NamedRef>>;

export const refKinds = {
  branch: { icon: GitBranch, title: "Branches", plural: "branches" },
  tag: { icon: Tag, title: "Tags", plural: "tags" },
};

export async function loadRefChoices({ reader: { db, repo } }: Place): Promise<RefChoices> {
  const first = { number: 1, size: 20 };
  return { branch: await searchRefs(db, repo, "branch", "", first), tag: await searchRefs(db, repo, "tag", "", first) };
}

interface ChooserProps {
  place: Place;
  choices: RefChoices;
  view: CodeView;
}

/** Leads to the same view of the same path at another ref. */
export function RefChooser({ place: { repo, revision }, choices, view }: ChooserProps): Html {
  const isCommit = revision.kind === "commit";
  return (
    <details class="popover ref-chooser">
      <summary class="button" title="Switch to a branch or tag">
        <Icon of={revision.kind === "commit" ? GitCommitHorizontal : refKinds[revision.kind].icon} />
        <bdi>{isCommit ? revision.sha.slice(0, 7) : revision.name}</bdi>
        <Icon of={ChevronDown} />
      </summary>
      <div class="popover-body">
        {(["branch", "tag"] as const).map((kind) => {
          const [{ rows, total }, { title, plural }] = [choices[kind], refKinds[kind]];
          return (
            total > 0 && (
              <>
                <div class="ref-group">{title}</div>
                {rows.map(({ name, ref }) => (
                  <a href={codePath(repo, view, ref, revision.path)}>
                    <bdi>{name}</bdi>{" "}
                    {kind === revision.kind && name === revision.name && <Icon of={Check} label="Current" />}
                  </a>
                ))}
                {total > rows.length && (
                  <a href={`${repo.path}/${plural}`}>Search all {counted(total, kind, plural)}…</a>
                )}
              </>
            )
          );
        })}
      </div>
    </details>
  );
}

/** Each link repeats the path before it, so deeper folders are plain text. */
const maxLinkedDepth = 30;

/** The chooser, and the path as the page's heading. The children go to the right. */
export function PathBar({ prefix, children, ...chooser }: ChooserProps & { prefix?: string; children?: Child }): Html {
  const { place } = chooser;
  const all = place.revision.path.split("/").filter(Boolean);
  const parts = [...all.slice(0, maxLinkedDepth), all.slice(maxLinkedDepth).join("/")].filter(Boolean);
  return (
    <div class="spread mb-4">
      <div class="cluster">
        <RefChooser {...chooser} />
        <h1 class="path-heading">
          {prefix && <span class="muted">{prefix} </span>}
          {[place.repo.name, ...parts].map((name, depth) =>
            depth === parts.length ? (
              <bdi class="has-text-weight-semibold">{name}</bdi>
            ) : (
              <>
                <a href={pathTo(place, "tree", parts.slice(0, depth).join("/"))}>
                  <bdi>{name}</bdi>
                </a>
                <span class="muted"> / </span>
              </>
            ),
          )}
        </h1>
      </div>
      {children}
    </div>
  );
}
