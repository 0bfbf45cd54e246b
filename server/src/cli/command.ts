import type { ParseArgsConfig } from "node:util";

export const EXIT = { fine: 0, errors: 1, wrongUse: 2, awaiting: 3 } as const;

export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];

/** One verb of the command line. */
export interface Command {
  /** What `skill-questions VERB --help` prints. */
  readonly help: string;
  readonly flags: NonNullable<ParseArgsConfig["options"]>;
  /** Its status when it is misused or fails, where that is not 2. */
  readonly failure?: ExitStatus;
  run(args: Arguments): ExitStatus | Promise<ExitStatus>;
}

/** Wrong use or unreadable input: its message is printed, and the exit status is 2. */
export class UsageError extends Error {}

/** The parsed command line, with each flag checked as it is read. */
export class Arguments {
  constructor(
    readonly positionals: readonly string[],
    private readonly values: Readonly<Record<string, string | boolean | (string | boolean)[] | undefined>>,
  ) {}

  /** The one positional argument that the verb takes. */
  only(name: string): string {
    const [first, second] = this.positionals;
    if (first === undefined) throw new UsageError(`${name} is missing.`);
    if (second !== undefined) throw new UsageError(`Only one ${name} is taken, and "${second}" is a second.`);
    return first;
  }

  has(flag: string): boolean {
    return this.values[flag] !== undefined;
  }

  texts(flag: string): string[] {
    return [this.values[flag] ?? []].flat().map(String);
  }

  text(flag: string): string | undefined {
    return this.texts(flag).at(-1);
  }

  choices<T extends string>(flag: string, allowed: readonly T[]): T[] {
    return this.texts(flag).map((value) => {
      const known = allowed.find((choice) => choice === value);
      if (!known) throw new UsageError(`--${flag} "${value}" is not one of: ${allowed.join(", ")}.`);
      return known;
    });
  }

  choice<T extends string>(flag: string, allowed: readonly T[]): T | undefined {
    return this.choices(flag, allowed).at(-1);
  }

  numbers(flag: string, least: number, most = Number.MAX_SAFE_INTEGER): number[] {
    return this.texts(flag).map((value) => {
      if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
      const range = most === Number.MAX_SAFE_INTEGER ? `from ${least} up` : `from ${least} to ${most}`;
      throw new UsageError(`--${flag} takes a whole number ${range}, not "${value}".`);
    });
  }

  number(flag: string, least: number, most?: number): number | undefined {
    return this.numbers(flag, least, most).at(-1);
  }
}
