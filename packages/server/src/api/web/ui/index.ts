export { usePage } from "./current-page.ts";
export { Field, Form, reasonsOf, SearchField, Submit } from "./forms.tsx";
export { AccountFrame, RepoFrame, type Tab, Tabs } from "./frames.tsx";
export { Icon, type IconNode } from "./icon.tsx";
export { Layout } from "./layout.tsx";
export { EmptyState, ListBox, Pagination } from "./lists.tsx";
export { RepoSummary } from "./repo-summary.tsx";
export { Avatar, counted, ExternalLink, type Person, StateTag, Time, type Tone, UserLink } from "./text.tsx";
