import type { World } from "@forgeline/server/test-support";

export const mayBeEmpty: Record<string, string> = {};
export async function fillRemainder(world: World): Promise<void> {}
