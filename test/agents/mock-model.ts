import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import type { Call } from "../../server/src/platforms/platform";
import type { Heard, ModelApi, Say, ToolResult } from "./driver";

/** A model on loopback that makes the calls it is given, one a turn, and then says that it is done. */
export class MockModel {
  /** The body of each turn since the script was last set. */
  requests: unknown[] = [];
  heard: Heard[] = [];
  private script: Say[] = [];
  private rounds = 0;
  private readonly server = createServer((request, response) => void this.serve(request, response));

  constructor(private readonly api: ModelApi) {}

  /** Starts, and gives its address. */
  async listen(): Promise<string> {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  close(): void {
    this.server.close();
    this.server.closeAllConnections();
  }

  /** What it says when it has no call left. It differs each round, so that an old one is never mistaken for it. */
  get lastWords(): string {
    return `Finished${this.rounds}.`;
  }

  /** Sets the calls of the next turns, and gives their ids. */
  willCall(...calls: Call[]): string[] {
    this.rounds++;
    this.requests = [];
    this.heard = [];
    const script = calls.map((call, index) => ({ ...call, id: `call_${this.rounds}_${index}_` }));
    this.script = [...script];
    return script.map(({ id }) => id);
  }

  resultOf(id: string): ToolResult | undefined {
    // Some programs put the tool's name in front of the id.
    return this.heard.flatMap(({ results }) => results).find((result) => result.id.includes(id));
  }

  private async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = request.url ?? "";
    try {
      const body = JSON.parse((await text(request)) || "{}");
      const heard = this.api.hear(path, body);
      if (heard) {
        this.heard.push(heard);
        this.requests.push(body);
      }
      const say = heard ? (this.script.shift() ?? { text: this.lastWords }) : { text: "Fine." };
      const reply = this.api.respond(path, body, say);
      response.writeHead(200, { "content-type": reply.type }).end(reply.body);
    } catch (error) {
      console.error(`The mock model could not answer ${path}: ${error}`);
      response.writeHead(400).end();
    }
  }
}
