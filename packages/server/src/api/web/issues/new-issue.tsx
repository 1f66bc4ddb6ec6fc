import { Info } from "lucide";
import { assertIssuesEnabled, assertIssuesWritable } from "../../../modules/issues/index.ts";
import { type PageContext, type PageRepo, unlessRefused } from "../context.ts";
import type { Html } from "../route.ts";
import { Field, Form, RepoFrame, Submit } from "../ui/index.ts";
import { Note } from "./comment-form.tsx";
import { conversationPath, loadChoices, mayTriage } from "./conversation.ts";
import { AssigneePicker, LabelPicker, MilestonePicker, picked } from "./pickers.tsx";
import { SidebarSection } from "./sidebar.tsx";

export async function mayOpenIssue(page: PageContext, { params }: PageRepo): Promise<boolean> {
  const admitted = page.admit("createIssue", { params }).then(({ repo }) => assertIssuesWritable(repo));
  return (await unlessRefused(admitted.then(() => true))) ?? false;
}

/** As on GitHub, the query can fill in `title`, `body`, `labels` and `assignees`. */
export async function newIssuePage(page: PageContext): Promise<Html> {
  const repo = await page.repo();
  assertIssuesEnabled((await page.admit("getRepo", { params: repo.params })).repo);
  page.requireUser();
  const showsForm = page.refusal !== undefined || (await mayOpenIssue(page, repo));
  const choices = showsForm && (await mayTriage(page, repo)) && (await loadChoices(page, repo));
  const isAsked = (field: string, value: string): boolean => (page.query.get(field) ?? "").split(",").includes(value);
  return (
    <RepoFrame repo={repo} tab="issues" title="New issue">
      <h1 class="title is-4">New issue</h1>
      {showsForm ? (
        <Form action={`${repo.path}/issues/new`}>
          <div class="with-sidebar issue-layout">
            <div>
              <Field name="title" label="Title" required value={page.query.get("title")} />
              <Field
                name="body"
                label="Description"
                rows={14}
                placeholder="Markdown is supported"
                value={page.query.get("body")}
              />
              <Submit>Open issue</Submit>
            </div>
            {choices && (
              <div class="issue-side">
                <SidebarSection title="Assignees">
                  <AssigneePicker
                    all={choices.assignees}
                    chosen={choices.assignees.filter(({ login }) => isAsked("assignees", login))}
                  />
                </SidebarSection>
                <SidebarSection title="Labels">
                  <LabelPicker
                    all={choices.labels}
                    chosen={choices.labels.filter(({ name }) => isAsked("labels", name))}
                  />
                </SidebarSection>
                <SidebarSection title="Milestone">
                  <MilestonePicker all={choices.milestones} chosen={null} />
                </SidebarSection>
              </div>
            )}
          </div>
        </Form>
      ) : (
        <Note icon={Info}>
          {repo.archived
            ? "This repository is archived, so it takes no new issues."
            : "The token that you signed in with cannot open issues here."}
        </Note>
      )}
    </RepoFrame>
  );
}

export async function openIssue(page: PageContext): Promise<Response> {
  const repo = await page.repo();
  const body = {
    title: page.field("title").trim(),
    body: page.field("body"),
    labels: picked(page, "label"),
    assignees: picked(page, "assignee"),
    milestone: page.field("milestone"),
  };
  return page.redirect(conversationPath(repo, await page.send("createIssue", { params: repo.params, body })));
}
