import type { PageContext } from "../context.ts";
import type { Html } from "../route.ts";
import { loadPullPage, PullFrame } from "./frame.tsx";
import { mergeBox } from "./merge-box.tsx";
import { linkedIssuesSection, reviewersSection } from "./sidebar.tsx";

export async function conversationPage(page: PageContext): Promise<Html> {
  const of = await loadPullPage(page);
  return (
    <PullFrame of={of} tab="conversation">
      <div class="issue-layout">
        <div>{await mergeBox(page, of)}</div>
        <aside class="issue-side">
          {await reviewersSection(page, of)}
          {await linkedIssuesSection(page, of)}
        </aside>
      </div>
    </PullFrame>
  );
}
