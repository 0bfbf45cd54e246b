import { useEffect, useState } from "preact/hooks";
import { tellHost } from "../host";

/** Exact text, with a button that copies it. */
export function Copyable({ name, text }: { name: string; text: string }) {
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), 1500);
    return () => clearTimeout(timer);
  }, [copied]);

  function copy() {
    tellHost({ type: "copy", text });
    setCopied(true);
  }

  return (
    <div class="copyable">
      <pre>{text}</pre>
      <button class="quiet" aria-label={`${copied ? "Copied" : "Copy"} ${name}`} onClick={copy}>
        {copied ? "Copied" : "Copy"}
      </button>
    </div>
  );
}
