import { tellHost } from "../host";

export function NoFile({ name }: { name?: string }) {
  return (
    <section class="empty">
      <h2>{name ? `${name} is no longer there` : "No file to preview"}</h2>
      <p>
        {name && "It was closed unsaved, moved or deleted, or it cannot be read. "}
        Open a skill or any other Markdown file, and its questions appear here.
      </p>
    </section>
  );
}

export function NoQuestions({ name }: { name?: string }) {
  return (
    <main>
      <section class="empty">
        <h2>No questions in {name} yet</h2>
        <p>
          Type <code>{"<!-- query"}</code> or <code>{"<!-- gather"}</code> on a line of its own, or insert one at the
          cursor. It appears here as each agent shows it.
        </p>
        <div class="starters">
          <button class="primary" onClick={() => tellHost({ type: "insert", form: "query" })}>
            Insert a query
          </button>
          <span>The user picks from 2 to 4 options.</span>
          <button class="secondary" onClick={() => tellHost({ type: "insert", form: "gather" })}>
            Insert a gather
          </button>
          <span>The user types a few details.</span>
        </div>
        <p>
          Calls such as <code>AskUserQuestion(…)</code> are previewed too.
        </p>
      </section>
    </main>
  );
}
