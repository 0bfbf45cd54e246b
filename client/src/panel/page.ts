import * as vscode from "vscode";

/** Loads the page, once. It holds no author's text: that arrives in messages, and only ever becomes text nodes. */
export function loadPage(webview: vscode.Webview, extension: vscode.Uri): void {
  const dist = vscode.Uri.joinPath(extension, "dist");
  const address = (file: string) => webview.asWebviewUri(vscode.Uri.joinPath(dist, file)).toString();
  // Node 18 and a browser share no source of random bytes, and no markup of an author's is here to guess it.
  const nonce = [Math.random(), Math.random()].map((part) => part.toString(36).slice(2)).join("");
  const policy = `default-src 'none'; base-uri 'none'; form-action 'none'; style-src ${webview.cspSource}; script-src 'nonce-${nonce}'`;

  webview.options = { enableScripts: true, enableCommandUris: false, localResourceRoots: [dist] };
  webview.html = `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta http-equiv="Content-Security-Policy" content="${policy}" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>Question preview</title>
    <link rel="stylesheet" href="${address("webview.css")}" />
  </head>
  <body>
    <script nonce="${nonce}" src="${address("webview.js")}"></script>
  </body>
</html>`;
}
