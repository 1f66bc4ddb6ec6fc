/** Planted in all private data, and in nothing else. */
export const marker = "tangerine";
