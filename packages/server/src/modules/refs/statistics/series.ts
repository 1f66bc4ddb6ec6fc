import type { Schemas } from "@forgeline/contract";
import { batches, type Db } from "../../../kernel/db.ts";
import { type AccountRef, accountsByAddress } from "../../accounts/index.ts";
import { type Day, firstWeekday, type Summary, secondsPerDay } from "./summary.ts";

// Turns a summary into series that end today. A commit that is dated later counts for today, so no total loses it.

const weeksPerYear = 52;
/** Reaches back to 1970. Only a clock that is far ahead meets it, and older commits then count for the first week. */
const maxWeeks = 4000;
const maxContributors = 100;

export const dayOf = (time: string): number => Math.floor(Date.parse(time) / 1000 / secondsPerDay);

const sundayOf = (day: number): number => day - ((day + firstWeekday) % 7);
const allDays = ({ authors }: Summary): Day[] => authors.flatMap(([, days]) => days);
const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

/** The commits on each of the 52 weeks' days from `first` on, week by week. */
function yearOfCommits(days: Day[], first: number, today: number): number[][] {
  const counts: number[] = Array(7 * weeksPerYear).fill(0);
  for (const [day, commits] of days) {
    const index = Math.min(day, today) - first;
    if (index >= 0) counts[index] = (counts[index] ?? 0) + commits;
  }
  return [...batches(counts, 7)];
}

function firstSunday(days: Day[], today: number): number {
  const first = days.reduce((earliest, [day]) => Math.min(earliest, day), today);
  return sundayOf(Math.max(first, today - 7 * maxWeeks));
}

type Week = Schemas["ContributorStatistics"]["weeks"][number];

function weeksOf(days: Day[], sunday: number, today: number): Week[] {
  const indexOf = (day: number): number => Math.max(0, Math.floor((Math.min(day, today) - sunday) / 7));
  const weeks = Array.from({ length: indexOf(today) + 1 }, (_, index) => ({
    w: (sunday + 7 * index) * secondsPerDay,
    a: 0,
    d: 0,
    c: 0,
  }));
  for (const [day, commits, emptyCommits, additions, deletions] of days) {
    const week = weeks[indexOf(day)] as Week;
    week.a += additions;
    week.d += deletions;
    week.c += commits - emptyCommits;
  }
  return weeks;
}

async function daysByAccount(db: Db, { authors }: Summary): Promise<Map<number, { account: AccountRef; days: Day[] }>> {
  const byId = new Map<number, { account: AccountRef; days: Day[] }>();
  for (const batch of batches(authors)) {
    const addresses = batch.map(([address]) => address);
    const accounts = await accountsByAddress(db, addresses);
    for (const [address, days] of batch) {
      const account = accounts.get(address);
      if (account) byId.set(account.id, { account, days: days.concat(byId.get(account.id)?.days ?? []) });
    }
  }
  return byId;
}

export function codeFrequency(summary: Summary, today: number): number[][] {
  const days = allDays(summary);
  return weeksOf(days, firstSunday(days, today), today).map(({ w, a, d }) => [w, a, -d]);
}

export function commitActivity(summary: Summary, today: number): Schemas["WeekOfCommits"][] {
  const first = sundayOf(today) - 7 * (weeksPerYear - 1);
  return yearOfCommits(allDays(summary), first, today).map((days, index) => ({
    days,
    total: sum(days),
    week: (first + 7 * index) * secondsPerDay,
  }));
}

/** The accounts with the most commits, those with the fewest first. */
export async function contributorWeeks(
  db: Db,
  summary: Summary,
  today: number,
): Promise<{ account: AccountRef; total: number; weeks: Week[] }[]> {
  const sunday = firstSunday(allDays(summary), today);
  return [...(await daysByAccount(db, summary)).values()]
    .map(({ account, days }) => ({ account, days, total: sum(days.map(([, commits, empty]) => commits - empty)) }))
    .filter(({ total }) => total > 0)
    .sort((a, b) => a.total - b.total || b.account.id - a.account.id)
    .slice(-maxContributors)
    .map(({ account, total, days }) => ({ account, total, weeks: weeksOf(days, sunday, today) }));
}

export async function participation(
  db: Db,
  summary: Summary,
  today: number,
  ownerId: number,
): Promise<Schemas["Participation"]> {
  const weekly = (days: Day[]): number[] => yearOfCommits(days, today + 1 - 7 * weeksPerYear, today).map(sum);
  return { all: weekly(allDays(summary)), owner: weekly((await daysByAccount(db, summary)).get(ownerId)?.days ?? []) };
}

export const punchCard = ({ hours }: Summary): number[][] =>
  hours.map((commits, index) => [Math.floor(index / 24), index % 24, commits]);
