import type { Dialog } from "../dialog";
export const claudeCodeDialog: Dialog = { open: () => 0, press: (s) => s, draw: () => [], outcome: () => undefined };
