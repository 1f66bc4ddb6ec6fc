/** One word for a POSIX shell, in which nothing is expanded. */
export const quote = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;
