// What the pages of pull requests share with those of issues. `issue.tsx` shows how the parts go together.

export { CommentCard, RenderedText } from "./comment-card.tsx";
export { CommentForm } from "./comment-form.tsx";
export { type Conversation, loadConversation, renderComment } from "./conversation.ts";
export { TimelineRow } from "./events.tsx";
export { conversationRoutes } from "./forms.ts";
export { LabelChip } from "./label-chip.tsx";
export { TitleForm } from "./post.tsx";
export { Reactions } from "./reactions.tsx";
export { Sidebar, SidebarSection } from "./sidebar.tsx";
export { IssueStateIcon, IssueStateTag } from "./state.tsx";
export { Timeline } from "./timeline.tsx";
