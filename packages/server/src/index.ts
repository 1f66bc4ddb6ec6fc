export { openDataFolder } from "./data-folder.ts";
export { type Forgeline, type ForgelineOptions, openForgeline, type Snapshot } from "./forgeline.ts";
export { type Listener, listen } from "./listen.ts";
export { fileDocument, type InputDocument, objectDocument, textDocument } from "./platform/input-document.ts";
export { parseMasterKey } from "./platform/master-key.ts";
export { readSettings } from "./platform/settings.ts";
export { UserError } from "./platform/user-error.ts";
