import { URI, Utils } from "vscode-uri";

/** What is not on disk gets a path like a share's, `//SCHEME:/@AUTHORITY/…`. No host's name has a colon at its end. */
const VIRTUAL = /^\/\/([^/]+):\/@([^/]*)(.*)$/s;

/**
 * One path for each way in which editors spell a file's address: a drive's letter and a host's name are in lower case.
 * Absent for a document that is in no folder, such as an unsaved one, and for a malformed address.
 */
export function pathOf(address: string): string | undefined {
  const uri = /^(?!untitled:)[a-z][a-z\d+.-]*:\//i.test(address) ? parseUri(address) : undefined;
  if (!uri) return undefined;
  const { scheme, authority, path } = uri;
  const rest = path === "/" ? "" : path;
  if (scheme !== "file") return `//${scheme}:/@${authority}${rest}`;
  if (authority !== "" && authority !== "localhost") return `//${authority.toLowerCase()}${rest}`;
  return path.replace(/^\/([a-z]):(?:\/|$)/i, (_, drive: string) => `${drive.toLowerCase()}:/`);
}

function parseUri(address: string): URI | undefined {
  try {
    return Utils.resolvePath(URI.parse(address.replace(/^file:\/{4,}/, "file://")));
  } catch {
    return undefined;
  }
}

export function uriOf(path: string): string {
  const [, scheme, authority, rest] = VIRTUAL.exec(path) ?? [];
  return (scheme ? URI.from({ scheme, authority, path: rest || "/" }) : URI.file(path)).toString();
}

export function isVirtual(path: string): boolean {
  return VIRTUAL.test(path);
}
