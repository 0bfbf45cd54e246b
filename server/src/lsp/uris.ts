import { URI } from "vscode-uri";
import { absolute } from "../node/disk";

/** Absent for a document that is not on disk. */
export function pathOf(uri: string): string | undefined {
  return uri.startsWith("file:") ? absolute(URI.parse(uri).fsPath) : undefined;
}

export function uriOf(path: string): string {
  return URI.file(path).toString();
}
