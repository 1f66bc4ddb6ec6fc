import { type Permission, permissionTable, type Scope } from "@forgeline/contract";
import type { Permissions } from "../../../modules/access/index.ts";
import type { Html } from "../route.ts";
import { ListBox, StateTag } from "../ui/index.ts";
import { scopeDescriptions } from "./scopes.ts";

export const levelNames = { read: "read", write: "read and write", admin: "admin" } as const;

export function PermissionList({ permissions }: { permissions: Permissions }): Html {
  return (
    <ListBox header="Permissions">
      {Object.entries(permissions).map(([name, level = "read"]) => {
        const { title, target } = permissionTable[name as Permission];
        return (
          <div class="spread">
            <span>
              {title} <span class="muted">({target})</span>{" "}
            </span>
            <StateTag tone={level === "read" ? "neutral" : "warning"}>{levelNames[level]}</StateTag>
          </div>
        );
      })}
    </ListBox>
  );
}

export function ScopeList({ scopes }: { scopes: string[] }): Html {
  return (
    <ListBox header="Scopes" empty={<p class="list-row">It asks for no scope, and can read only public data.</p>}>
      {scopes.map((scope) => (
        <>
          <code>{scope}</code> {scopeDescriptions[scope as Scope]}
        </>
      ))}
    </ListBox>
  );
}
