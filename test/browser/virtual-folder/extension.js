// Serves the files on disk under the scheme `virtual`, so that the editor takes them for a virtual workspace.
const { EventEmitter, FileChangeType, Uri, workspace } = require("vscode");

exports.activate = () => {
  const changes = new EventEmitter();
  const onDisk = (method) => (uri, content) => workspace.fs[method](Uri.file(uri.path), content);
  workspace.registerFileSystemProvider(
    "virtual",
    {
      onDidChangeFile: changes.event,
      watch: () => ({ dispose() {} }),
      stat: onDisk("stat"),
      readDirectory: onDisk("readDirectory"),
      createDirectory: onDisk("createDirectory"),
      readFile: onDisk("readFile"),
      delete: onDisk("delete"),
      rename: (from, to) => workspace.fs.rename(Uri.file(from.path), Uri.file(to.path)),
      async writeFile(uri, content) {
        await onDisk("writeFile")(uri, content);
        changes.fire([{ type: FileChangeType.Changed, uri }]);
      },
    },
    { isCaseSensitive: true },
  );
};
