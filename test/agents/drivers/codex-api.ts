import { ABORTED } from "../../../server/src/platforms/codex-plan/dialog";
import { eventStream, type ModelApi, type Say } from "../driver";

interface Item {
  type?: string;
  role?: string;
  call_id: string;
  arguments?: string;
  output: string | { text?: string }[];
  content: { text?: string }[];
}

/** The Responses API, as Codex speaks it. `message` is every answer that the user has sent since the last prompt. */
export const responsesApi: ModelApi = {
  hear(path, body) {
    if (!isTurn(path, body)) return undefined;
    const items: Item[] = body.input;
    const results = items
      .filter(({ type }) => type === "function_call_output")
      .map(({ call_id, output }) => ({
        id: call_id,
        text: steady(
          textOf(output),
          items.find((call) => call.call_id === call_id),
        ),
      }));
    return { results, message: repliesIn(items).join("\n") || undefined };
  },
  respond(path, body, say) {
    const asking =
      isTurn(path, body) && (body.input.at(-1).output === '{"accepted":true}' || repliesIn(body.input).length > 0);
    return eventStream([
      { type: "response.created", response: { id: "mock" } },
      { type: "response.output_item.done", item: asking ? sleep(body.input.length) : itemOf(say) },
      { type: "response.completed", response: { id: "mock" } },
    ]);
  },
};

/** Codex also asks the model for the thread's title, in a format of its own. */
function isTurn(path: string, body: { text?: { format?: unknown } }): boolean {
  return path.endsWith("/responses") && !body.text?.format;
}

function itemOf(say: Say): object {
  if ("text" in say) return { type: "message", role: "assistant", content: [{ type: "output_text", text: say.text }] };
  return { type: "function_call", call_id: say.id, name: say.tool, arguments: JSON.stringify(say.input) };
}

/** The picker lasts only as long as the turn, so the model sleeps on until it is interrupted. */
function sleep(serial: number): object {
  return {
    type: "function_call",
    call_id: `sleep_${serial}`,
    namespace: "clock",
    name: "sleep",
    arguments: '{"duration_ms":600000}',
  };
}

function repliesIn(items: Item[]): string[] {
  const messages = items.filter(({ role }) => role === "user").map(({ content }) => textOf(content));
  return messages.slice(messages.findLastIndex((text) => !text.startsWith("<send_user_message_question_reply>")) + 1);
}

function textOf(content: Item["output"]): string {
  return typeof content === "string" ? content : content.map(({ text }) => text).join("");
}

/** Two things in Plan mode's result differ on every run: the time before an Esc, and the order of the ids. */
function steady(result: string, call: Item | undefined): string {
  if (/^aborted by user after \d+\.\ds$/.test(result)) return ABORTED;
  if (!result.startsWith('{"answers":')) return result;
  const order = JSON.parse(call?.arguments ?? "").questions.map(({ id }: { id: string }) => id);
  const answers = Object.entries(JSON.parse(result).answers).sort(([a], [b]) => order.indexOf(a) - order.indexOf(b));
  return JSON.stringify({ answers: Object.fromEntries(answers) });
}
