import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Question } from "../../../../server/src/questions/model";
import type { Move } from "./moves";

const HINTS: Record<Question["kind"], string> = {
  choice: "A number, a label, your own words, or “use defaults”",
  "multi-choice": "Numbers, labels, your own words, or “use defaults”",
  text: "Your answer, or “use defaults”",
};

interface Props {
  question?: Question;
  /** Why the last reply was not taken. */
  notice?: string;
  onMove(move: Move): void;
}

export function ReplyBox({ question, notice, onMove }: Props) {
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const [sent, setSent] = useState({ reply: "" });

  // A reply that was not taken stays, to be put right.
  useLayoutEffect(() => {
    if (box.current) box.current.value = notice ? sent.reply : "";
  }, [sent]);

  function send(reply = box.current?.value ?? "") {
    setSent({ reply });
    onMove({ reply });
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.isComposing || event.shiftKey) return;
    if (event.key === "Enter") send();
    else if (event.key === "Escape") onMove({ keys: ["Escape"] });
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <div class="reply">
      <label for={id} class={question?.kind === "text" ? "caption" : "unseen"}>
        Reply to: {question?.text}
      </label>
      <div class="fields">
        <textarea
          id={id}
          ref={box}
          rows={1}
          data-next
          spellcheck={false}
          placeholder={question && HINTS[question.kind]}
          aria-invalid={notice !== undefined}
          onKeyDown={onKeyDown}
        />
        <button class="primary" onClick={() => send()}>
          Send
        </button>
        <button class="secondary" title="See what happens when nobody answers" onClick={() => send("")}>
          No reply
        </button>
      </div>
      <p class="refusal" role="alert">
        {notice}
      </p>
    </div>
  );
}
