export const logLevels = ["debug", "info", "warn", "error", "silent"] as const;
export type LogLevel = (typeof logLevels)[number];

type Log = (message: string, fields?: Record<string, unknown>) => void;
export type Logger = Record<Exclude<LogLevel, "silent">, Log>;

/** Writes one JSON object a line to standard error. */
export function createLogger(threshold: LogLevel): Logger {
  const at = (level: LogLevel): Log => {
    if (logLevels.indexOf(level) < logLevels.indexOf(threshold)) return () => {};
    return (message, fields) => {
      process.stderr.write(`${JSON.stringify({ time: new Date().toISOString(), level, message, ...fields })}\n`);
    };
  };
  return { debug: at("debug"), info: at("info"), warn: at("warn"), error: at("error") };
}
