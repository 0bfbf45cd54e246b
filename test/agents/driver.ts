import type { Json, PlatformId } from "../../server/src/questions/model";
import type { Call } from "../../server/src/platforms/platform";
import type { Agent } from "./agent";
import type { Case, Recording } from "./recording";
import type { Terminal } from "./terminal";

/** All that the harness must know of one real program. Each is the default export of drivers/<id>.ts. */
export interface Driver {
  readonly id: PlatformId;
  /** The npm package, and its command in node_modules/.bin. */
  readonly package: string;
  readonly bin: string;
  readonly api: ModelApi;
  /** Writes the program's settings into the new home, and says how to start it. */
  launch(place: Place): { args: string[]; env: Record<string, string> };
  /** The program waits for a prompt. */
  idle(screen: string[]): boolean;
  /** Keys to press once it is idle, such as those that enter Plan mode. */
  prepare?(terminal: Terminal): Promise<void>;
  /** Called on each look while the start, a dialog or a result is awaited: opens a collapsed picker, grants a permission. */
  nudge?(screen: string[], terminal: Terminal): Promise<void>;
  /** The dialog's own lines, cut out of the whole screen, while one is open. */
  dialog(screen: string[]): string[] | undefined;
  /** The tool answers at once and the user's reply follows as a message, so a result does not end the dialog. */
  readonly asynchronous?: boolean;
  /** Ends an asynchronous tool's turn once its dialog has gone, and says what the model got. */
  finish?(agent: Agent): Promise<Recording["end"]>;
  /** How it loads a skill. */
  readonly skills?: {
    /** Where skills go, relative to the project. */
    readonly folder: string;
    /** What the user types to start a skill, and the call with which the model loads it, if it must. */
    load(name: string, folder: string): { prompt: string; call?: Call };
    /** The call with which the model reads a file. */
    read(path: string): Call;
  };
  /** The calls with which the model writes a new file, and changes one line of it. Absent where another driver covers that. */
  readonly files?: {
    write(path: string, text: string): Call;
    edit(path: string, line: string, newLine: string): Call;
  };
  /** Sent besides those that every agent gets. */
  readonly cases?: readonly Case[];
}

/** The same for an agent that lives in an editor, and so installs and plays its program by itself. */
export interface EditorDriver {
  readonly id: PlatformId;
  /** Installs the program, and gives the variables by which the isolated run finds it. */
  install(latest: boolean): Record<string, string>;
  installedVersion(): string;
  /** Sent besides those that every agent gets. */
  readonly cases: readonly Case[];
  recordAll(cases: readonly Case[]): Promise<Recording[]>;
}

export interface Place {
  /** Its `bin` is on the PATH. */
  readonly home: string;
  /** An empty project, where the program starts. */
  readonly project: string;
  /** The mock model, as http://127.0.0.1:PORT. */
  readonly url: string;
}

/** One vendor's wire format. */
export interface ModelApi {
  /** What a request tells the model. Absent when it is not a turn of the conversation. */
  hear(path: string, body: RequestBody): Heard | undefined;
  /** The response to any request. Outside the conversation, `say` is a short text. */
  respond(path: string, body: RequestBody, say: Say): { type: string; body: string };
}

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- each vendor's JSON has a shape of its own
type RequestBody = any;

export interface Heard {
  /** Every tool result in the conversation so far. */
  readonly results: readonly ToolResult[];
  /** The text of the user's last message. Needed only for an asynchronous tool. */
  readonly message?: string;
}

export interface ToolResult {
  /** The id that the mock gave the call. */
  readonly id: string;
  readonly text: string;
  readonly isError?: boolean;
}

export type Say = { readonly text: string } | { readonly id: string; readonly tool: string; readonly input: Json };

/** Server-sent events, each named by its `type` where it has one. */
export function eventStream(events: readonly (object | string)[]): { type: string; body: string } {
  const frame = (event: object | string) => {
    if (typeof event === "string") return `data: ${event}\n\n`;
    return `${"type" in event ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`;
  };
  return { type: "text/event-stream", body: events.map(frame).join("") };
}
