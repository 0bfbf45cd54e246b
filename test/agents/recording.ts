import { readdirSync } from "node:fs";
import { join, parse } from "node:path";
import type { Key } from "../../server/src/platforms/dialog";
import { PLATFORM_IDS, type Json, type PlatformId } from "../../server/src/questions/model";

const DRIVERS = readdirSync(join(__dirname, "drivers")).map((file) => parse(file).name);

/** The agents that can be run. */
export const AGENT_IDS = PLATFORM_IDS.filter((id) => DRIVERS.includes(id));

/** A call to send, and the keys to play on its dialog. */
export interface Case {
  readonly name: string;
  readonly input: Json;
  readonly columns: number;
  readonly keys: readonly Key[];
}

/** What a real program did with a case. */
export interface Recording extends Case {
  /** Why it refused the call. */
  readonly error?: string;
  /** The first screen, then one after each key, until the dialog closed. */
  readonly screens: readonly (readonly string[])[];
  /** Absent when the dialog was still open after the last key. */
  readonly end?: { readonly result?: string; readonly isError?: boolean; readonly turnEnded: boolean };
}

export interface Recordings {
  readonly agent: PlatformId;
  readonly version: string;
  readonly date: string;
  readonly recordings: readonly Recording[];
}

export function fixtureOf(id: PlatformId): string {
  return join(__dirname, "recordings", `${id}.json`);
}
