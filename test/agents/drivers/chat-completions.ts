import { eventStream, type ModelApi } from "../driver";

interface Message {
  role: string;
  tool_call_id: string;
  content: string;
}

/** The Chat Completions API, which Copilot CLI and OpenCode speak. */
export const chatCompletionsApi: ModelApi = {
  hear(path, body) {
    if (!path.endsWith("/chat/completions") || !body.tools?.length) return undefined;
    const results = (body.messages as Message[]).filter(({ role }) => role === "tool");
    return { results: results.map(({ tool_call_id, content }) => ({ id: tool_call_id, text: content })) };
  },
  respond(_path, body, say) {
    const call = "text" in say ? undefined : { name: say.tool, arguments: JSON.stringify(say.input) };
    const message =
      "text" in say
        ? { role: "assistant", content: say.text }
        : { role: "assistant", tool_calls: [{ index: 0, id: say.id, type: "function", function: call }] };
    const choice = { index: 0, finish_reason: call ? "tool_calls" : "stop" };
    const usage = { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 };
    const reply = { id: "mock", created: 0, model: body.model, usage };
    if (!body.stream) {
      const whole = { ...reply, object: "chat.completion", choices: [{ ...choice, message }] };
      return { type: "application/json", body: JSON.stringify(whole) };
    }
    return eventStream([
      { ...reply, object: "chat.completion.chunk", choices: [{ ...choice, delta: message }] },
      "[DONE]",
    ]);
  },
};
