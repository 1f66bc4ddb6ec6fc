export { deselectActionsOrg } from "./actions-policy/enterprise.ts";
