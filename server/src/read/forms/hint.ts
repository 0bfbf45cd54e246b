const HINT = /AskUserQuestion|ask_user|request_user_input|vscode_askQuestions|QUESTIONS[ \t]*[=:]/;

/** False means that the text names no question tool and holds no widget array, so there is nothing to read. */
export function mayHoldForms(text: string): boolean {
  return HINT.test(text);
}
