import type { Schemas } from "@forgeline/contract";
import type { Child } from "hono/jsx";
import { Code, FileCode, GitFork, History, Lock } from "lucide";
import { pagePath } from "../../../kernel/http/page-paths.ts";
import { gistPath } from "../../../modules/gists/index.ts";
import type { PageContext } from "../context.ts";
import type { Html } from "../route.ts";
import { Icon, Layout, StateTag, Tabs } from "../ui/index.ts";

export const userGistsPath = (login: string): string => pagePath(`/users/${encodeURIComponent(login)}/gists`);

export const gistParams = (page: PageContext): { gist_id: string } => ({ gist_id: page.param("gist") });

/** A gist goes by the name of its first file. */
export const titleOf = ({ files, id }: Schemas["GistSummary"]): string => Object.keys(files)[0] ?? id;

const tabs = [
  { label: "Files", href: "", icon: Code },
  { label: "Revisions", href: "/revisions", icon: History },
  { label: "Forks", href: "/forks", icon: GitFork },
] as const;

interface FrameProps {
  gist: Schemas["Gist"];
  tab: (typeof tabs)[number]["label"];
  children?: Child;
}

export function GistFrame({ gist, tab, children }: FrameProps): Html {
  const { owner, fork_of } = gist;
  const path = gistPath(gist.id);
  const banner = (
    <>
      <div class="banner-title">
        <Icon of={gist.public ? FileCode : Lock} class="muted" />
        <span>
          <a href={userGistsPath(owner.login)}>{owner.login}</a> <span class="muted">/</span>{" "}
          <a href={path} class="has-text-weight-semibold">
            <bdi>{titleOf(gist)}</bdi>
          </a>
        </span>
        <StateTag>{gist.public ? "public gist" : "secret gist"}</StateTag>
        {fork_of && (
          <span class="muted is-size-7">
            forked from <a href={gistPath(fork_of.id)}>{fork_of.owner.login}</a>
          </span>
        )}
      </div>
      <Tabs
        label="Gist"
        tabs={tabs.map((each) => ({ ...each, href: path + each.href, current: each.label === tab }))}
      />
    </>
  );
  const head = !gist.public && <meta name="robots" content="noindex" />;
  return (
    <Layout title={`${tab} · ${titleOf(gist)}`} banner={banner} head={head}>
      {children}
    </Layout>
  );
}
