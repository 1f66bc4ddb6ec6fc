/** Its page. gh takes a gist's id from the second segment of a URL, and clones from this path with `.git`. */
export const gistPath = (name: string): string => `/gist/${name}`;
